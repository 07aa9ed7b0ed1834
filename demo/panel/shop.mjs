// A single-page shop that needs a login, scrambles its class names at each load, fills its feed as
// it is scrolled, and forbids frames and inline code.
import { randomBytes } from 'node:crypto';
import fs from 'node:fs';

const POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; frame-src 'none'";
const PAGE_SIZE = 8;
const TEAS = {
  en: [
    'Jasmine Pearl',
    'Dragon Well',
    'Iron Goddess',
    'Big Red Robe',
    'Silver Needle',
    'Keemun',
    'Ripe Pu-erh',
    'Green Snail',
    'White Peony',
    'Milk Oolong',
    'Yunnan Gold',
    'Lapsang',
    'Osmanthus Oolong',
    'Yellow Bud',
    'Monkey King',
    'Phoenix Oolong',
  ],
  zh: [
    '茉莉龙珠',
    '西湖龙井',
    '铁观音',
    '大红袍',
    '白毫银针',
    '祁门红茶',
    '普洱熟茶',
    '碧螺春',
    '白牡丹',
    '金萱乌龙',
    '滇红金芽',
    '正山小种',
    '桂花乌龙',
    '蒙顶黄芽',
    '太平猴魁',
    '凤凰单丛',
  ],
};
const PRICES = [68, 128, 88, 156, 142, 76, 98, 112, 84, 72, 66, 92, 48, 134, 168, 118];

const read = (name) => fs.readFileSync(new URL(`site/${name}`, import.meta.url), 'utf8');

/** Resolves to a site of tests/lib/site.mjs, with the `orders` that it has taken. */
export async function startShop(t, language = 'en') {
  const orders = [];
  const teas = TEAS[language].map((name, id) => ({ id, name, price: PRICES[id] }));
  const send = (response, type, body) =>
    response.writeHead(200, { 'content-type': `${type}; charset=utf-8`, 'content-security-policy': POLICY }).end(body);
  const query = (request, name) => new URL(request.url, 'http://shop').searchParams.get(name);
  const signedIn = (serve) => (request, response, body) =>
    request.headers.cookie?.includes('teahouse=member')
      ? serve(request, response, body)
      : response.writeHead(401).end('Sign in first');
  const api = (answer) =>
    signedIn((request, response, body) => send(response, 'application/json', JSON.stringify(answer(request, body))));
  const scrambled = (name, type) => (request, response) =>
    send(
      response,
      type,
      read(name).replace(/\bc-(\w+)/g, (_, word) => `_${Buffer.from(word).toString('hex')}${query(request, 'salt')}`),
    );
  const page = signedIn((_, response) => {
    const salt = randomBytes(3).toString('hex');
    send(
      response,
      'text/html',
      `<!doctype html><html lang="${language}"><link rel="stylesheet" href="/shop.css?salt=${salt}">
      <script type="module" src="/shop.js?salt=${salt}"></script><body></body></html>`,
    );
  });
  const site = await t.site({
    '/login': { status: 303, headers: { 'set-cookie': 'teahouse=member; HttpOnly', location: '/' } },
    '/': page,
    '/tea': page,
    '/orders': page,
    '/shop.js': scrambled('shop.js', 'text/javascript'),
    '/shop.css': scrambled('shop.css', 'text/css'),
    '/api/feed': api((request) => teas.slice(Number(query(request, 'from'))).slice(0, PAGE_SIZE)),
    '/api/tea': api((request) => teas[query(request, 'id')]),
    '/api/orders': api((request, body) => {
      if (request.method === 'POST')
        orders.push({ number: 1001 + orders.length, ...teas[JSON.parse(body).id], note: JSON.parse(body).note });
      return orders;
    }),
  });
  return Object.assign(site, { orders, teas });
}
