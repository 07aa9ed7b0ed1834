function rank(price) { // the slow function
  let sum = 0;
  for (const end = performance.now() + 30; performance.now() < end;) sum += Math.sqrt(price);
  return sum;
}

export function sortByPrice() {
  return `Sorted ${[5, 3, 8, 1, 9, 2, 7, 4, 6, 10].map(rank).length} teas`;
}

export function discountOf(coupon) {
  return coupon.percent; // the error
}
