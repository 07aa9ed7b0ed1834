// The records that each pages/tables-*.js shows, and that the tests compare a harvest with.

export const PAGE_SIZE = 10;
export const SIZES = ['Small', 'Large'];

export const orders = (count) =>
  Array.from({ length: count }, (_, n) => ({
    no: `PO-${1000 + n}`,
    item: `物料 ${n}`,
    note: `Deliver to the north gate before noon, and ask for desk ${n}`,
    active: n % 3 === 0,
    size: SIZES[n % 2],
  }));

/** Four orders, each with two under it. Read from the top, they are `orders(12)`. */
export const orderTree = () =>
  orders(12).flatMap((order, n, all) => (n % 3 ? [] : { ...order, children: all.slice(n + 1, n + 3) }));

/** Which of its tables a page shows. */
export const wanted = () => globalThis.location.search.slice(1);

/** {rows, total} from the test's server. */
export const fetchOrders = (page) =>
  fetch('/api/orders', { method: 'POST', body: JSON.stringify({ page, size: PAGE_SIZE }) }).then((got) => got.json());
