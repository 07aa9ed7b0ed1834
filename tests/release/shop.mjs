// The site that the stored things of a release speak of. A browser knows it as shop.test, so that
// they hold no port.
import { LOOPBACK_ONLY } from '../lib/browser.mjs';

export const SHOP = 'http://shop.test';
export const PIN = 'correct-horse-42';

const FORM = `<h1>Order form</h1><form onsubmit="fetch('/orders', { method: 'POST', body: new URLSearchParams(new FormData(this)) })
    .then(async (reply) => { note.textContent = await reply.text() }); return false">
  <label>Name <input name=name></label><label>City <select name=city><option>Oslo<option>北京</select></label>
  <label>Password <input name=password type=password></label><button>Place order</button></form><p id=note></p>`;

/** {site, orders, args}, where `args` lead a browser to it. */
export async function startShop(t) {
  const orders = [];
  const site = await t.site({
    '/': FORM,
    '/in': {
      headers: { 'set-cookie': 'who=ada; Max-Age=34000000' },
      body: `In<script>localStorage.basket = '3 pears'</script>`,
    },
    '/who': `<script>report(document.cookie + ', ' + localStorage.basket)</script>`,
    '/orders': (request, response, body) => {
      const { name, city, password } = Object.fromEntries(new URLSearchParams(body));
      orders.push(`${name} ${city} ${password}`);
      response
        .writeHead(name === 'Refused' ? 422 : 200)
        .end(name === 'Refused' ? 'Not accepted' : 'Thanks, we have saved the order');
    },
  });
  return { site, orders, args: [LOOPBACK_ONLY.replace('=', `=MAP shop.test 127.0.0.1:${site.port}, `)] };
}

/** Runs `use`, the source of a function, on the extension's object store in its settings page. */
export const withRecords = (user, use) =>
  user.settings.evaluate(`new Promise((resolve) => { indexedDB.open('bh').onsuccess = ({ target }) => {
  const work = target.result.transaction('records', 'readwrite'), result = (${use})(work.objectStore('records'));
  work.oncomplete = () => resolve(result?.map((request) => request.result)); }; })`);
