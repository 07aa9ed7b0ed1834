export function placeOrder(count) {
  const body = JSON.stringify({ count: String(count), password: 'not-for-a-report' });
  return fetch('/api/orders', { method: 'POST', body }); // the failing request
}

export function readRates() {
  return fetch(`http://localhost:${location.port}/api/rates`).catch(() => {}); // the request to another origin
}
