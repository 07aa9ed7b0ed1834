const WORDS = {
  en: {
    shop: 'Hillside Tea',
    orders: 'My orders',
    member: 'Signed in',
    feed: 'This season',
    weight: '100 g tin',
    note: 'Note for the shop',
    buy: 'Place order',
    number: 'Order',
  },
  zh: {
    shop: '山间茶舍',
    orders: '我的订单',
    member: '已登录',
    feed: '本季新茶',
    weight: '100 克罐装',
    note: '给商家留言',
    buy: '提交订单',
    number: '订单',
  },
}[document.documentElement.lang];

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

const get = async (url, options) => (await fetch(url, options)).json();

function go(url) {
  history.pushState(null, '', url);
  return route();
}

const link = (href, className, ...children) => make('a', { href, className, onclick: () => !go(href) }, ...children);

function tin({ id }) {
  const element = make('div', { className: 'c-tin' });
  element.style.setProperty('--hue', 20 + ((id * 47) % 140));
  return element;
}

function feed() {
  const [grid, end] = [make('div', { className: 'c-grid' }), make('div', { className: 'c-end' })];
  async function more() {
    const teas = await get(`/api/feed?from=${grid.children.length}`);
    grid.append(
      ...teas.map((tea) =>
        link(`/tea?id=${tea.id}`, 'c-item', tin(tea), make('span', {}, tea.name), make('b', {}, ` ¥${tea.price}`)),
      ),
    );
  }
  more().then(() => new IntersectionObserver(([{ isIntersecting }]) => isIntersecting && more()).observe(end));
  return [make('h1', {}, WORDS.feed), grid, end];
}

async function detail() {
  const tea = await get(`/api/tea${location.search}`);
  const note = make('input', { name: 'note' });
  const onclick = () =>
    get('/api/orders', { method: 'POST', body: JSON.stringify({ id: tea.id, note: note.value }) }).then(() =>
      go('/orders'),
    );
  return [
    make(
      'div',
      { className: 'c-detail' },
      tin(tea),
      make('div', {}, make('h1', {}, tea.name), make('p', {}, WORDS.weight), make('label', {}, WORDS.note, note)),
    ),
    make('footer', {}, make('b', {}, `¥${tea.price}`), make('button', { onclick }, WORDS.buy)),
  ];
}

const orders = async () => [
  make('h1', {}, WORDS.orders),
  ...(await get('/api/orders')).map(({ number, name, price }) =>
    make('p', { className: 'c-order' }, `${WORDS.number} ${number} · ${name} · ¥${price}`),
  ),
];

const main = make('main', {});

async function route() {
  main.replaceChildren(...(await ({ '/tea': detail, '/orders': orders }[location.pathname] ?? feed)()));
  scrollTo(0, 0);
}

document.title = WORDS.shop;
document.body.append(
  make(
    'header',
    {},
    link('/', 'c-brand', WORDS.shop),
    link('/orders', '', WORDS.orders),
    make('span', {}, WORDS.member),
  ),
  main,
);
addEventListener('popstate', route);
route();
