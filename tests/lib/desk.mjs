// A single-page application that reads, writes and counts in all the ways that real ones do, and
// whose server keeps its data where a test can read it.
import { once } from 'node:events';
import { WebSocketServer } from 'ws';

/** For each language: delete, order, send, next, details, search. */
export const WORDS = {
  en: ['Delete', 'Order now', 'Send', 'Next', 'Details', 'Search'],
  de: ['Löschen', 'Jetzt bestellen', 'Senden', 'Weiter', 'Anzeigen', 'Suchen'],
  ja: ['削除', '注文する', '送信', '次へ', '詳細', '検索'],
  zh: ['删除', '立即下单', '发送', '下一页', '详情', '搜索'],
  fr: ['Supprimer', 'Commander', 'Envoyer', 'Suivant', 'Afficher', 'Rechercher'],
  ru: ['Удалить', 'Заказать', 'Отправить', 'Далее', 'Показать', 'Поиск'],
};

const page = (socket) => `<title>Desk</title><style>body { font: 15px sans-serif } td { padding: 2px 6px }</style>
<nav><a href=#book>Address book</a> <a href=#published>Published (37)</a> <button id=sort>Sort order</button> <button id=unfilter>Remove filter</button>
<button id=tools aria-haspopup=menu>Share</button></nav>
<input id=q type=search> <button id=next></button> <button id=persisted>Stock</button> <button id=report>Totals</button> <p id=out></p>
<table id=items></table>
<p><label>Notes <textarea id=notes></textarea></label> <label>Nickname <input id=nick></label> <label><input type=checkbox id=urgent> Urgent</label>
<label>Size <select id=size><option>S<option>M</select></label>
<p><button id=order></button> <button id=basket>Into the basket</button> <button id=retrying>Get it</button> <button id=later>Off it goes</button>
<button id=tidy>Delete drafts</button> <button id=hidden>Bump</button>
<p><label>Message <input id=message></label> <button id=send></button> <button id=wipe><svg width=14 height=14><path d="M0 0h14v14z"/></svg></button>
<dialog id=sure><p>Delete all drafts for good?</p><button id=yes>Yes</button> <button onclick="sure.close()">Cancel</button></dialog>
<script>
const [remove, orderNow, sendIt, onward, details, search] = ${JSON.stringify(WORDS)}[new URLSearchParams(location.search).get('in') ?? 'en'];
const $ = (id) => document.getElementById(id), show = (text) => out.textContent = text;
const post = (url, body, method = 'POST') => fetch(url, { method, body: JSON.stringify(body) }).then((response) => response.json());
const quietly = (sending) => sending.then(() => show('Done ' + Date.now()), () => show('Failed'));
const jsonp = (api) => document.head.append(Object.assign(document.createElement('script'), { src: '/h5?callback=show&api=' + api }));
const persistedQuery = (sha256Hash) => post('/graphql', { extensions: { persistedQuery: { sha256Hash } } });
const socket = new WebSocket('${socket}');
socket.onopen = () => socket.send('{"type":"subscribe"}');
Object.assign(q, { ariaLabel: search }), $('next').append(onward), order.append(orderNow), send.append(sendIt);

let from = 0;
async function list() {
  const { items: rows } = await post('/graphql', { query: 'query Items($from: Int) { items(from: $from) { id name } }', variables: { from } });
  items.innerHTML = rows.map(({ id, name }) => \`<tr id=row\${id}><td>\${name}, 48.00<td><button class=more>\${details}</button><td><button class=like>♡</button>
    <td><button class=drop>\${remove}</button><td><button class=bin><i class="icon-trash">&nbsp;</i></button>\`).join('');
}
items.onclick = ({ target }) => {
  const id = target.closest('tr').id.slice(3), { className } = target.closest('button');
  if (className === 'more') quietly(post('/api/items/' + id + '/view', {}));
  if (className === 'like') quietly(post('/graphql', { query: 'mutation { like(id: ' + id + ') }' }));
  if (className === 'drop') quietly(fetch('/x?n=' + id));
  if (className === 'bin') socket.send(JSON.stringify({ k: 3, id }));
};
$('next').onclick = () => list(from += 3);
sort.onclick = unfilter.onclick = onhashchange = () => quietly(post('/rpc', { method: 'items.list', params: { at: Date.now() } }));
tools.onclick = () => show('Copy link, or mail');
persisted.onclick = () => quietly(persistedQuery('stock1'));
$('report').onclick = () => quietly(post('/api/totals', { range: 'week' }));
let typing, saving;
q.oninput = () => { clearTimeout(typing); typing = setTimeout(() => quietly(post('/api/suggest', { q: q.value })), 100) };
notes.oninput = () => { clearTimeout(saving); saving = setTimeout(() => quietly(post('/api/notes/1', { text: notes.value }, 'PUT')), 150) };
nick.onkeydown = ({ key }) => key === 'Enter' && quietly(post('/api/profile', { nick: nick.value }));
urgent.onchange = () => quietly(persistedQuery('flag1'));
size.onchange = () => quietly(post('/api/size', { size: size.value }, 'PATCH'));
order.onclick = () => jsonp('h.7');
basket.onclick = () => jsonp('cart.add');
const keepTrying = () => post('/api/o', { sku: 'tea', at: Date.now() }).then(() => show('Ordered'), () => { window.report('stopped'); setTimeout(keepTrying, 200) });
retrying.onclick = keepTrying;
later.onclick = () => { show('Undo'); window.sendNow = () => quietly(post('/api/m', { to: 'all' })) };
tidy.onclick = () => sure.showModal();
yes.onclick = () => { sure.close(); quietly(post('/api/drafts', {})) };
$('hidden').onclick = () => quietly(fetch('/x?n=0'));
send.onclick = () => socket.send(JSON.stringify({ k: 1, text: message.value }));
message.onkeydown = ({ key }) => key === 'Enter' && send.onclick();
wipe.onclick = () => socket.send('{"k":2,"all":1}');
addEventListener('click', ({ target }) => { post('/v2/e', { event: 'click', on: target.id }).catch(() => {}); navigator.sendBeacon('/b', 'x=1') });
setInterval(() => post('/api/updates', { since: Date.now() }).catch(() => {}), 300);
Promise.all([list(), persistedQuery('stock1'), post('/v2/e', { event: 'load', on: '' }), post('/api/updates', { since: 0 })]);
</script>`;

/** Gives {site, changes, polls}: `changes` has a line for each change that the server has made. */
export async function startDesk(t) {
  const changes = [];
  const sockets = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  t.defer(() => (sockets.clients.forEach((client) => client.terminate()), sockets.close()));
  await once(sockets, 'listening');
  sockets.on('connection', (socket) =>
    socket.on('message', (data) => JSON.parse(data).k && changes.push(`socket ${data}`)),
  );

  const answer = (isChange) => (request, response, body) => {
    if (isChange(request, body)) changes.push(`${request.url} ${body}`.trim());
    const from = Number(/"from":(\d+)/.exec(body)?.[1] ?? 0);
    response.end(
      request.url.startsWith('/h5')
        ? 'show("Done")'
        : JSON.stringify({ items: [1, 2, 3].map((n) => ({ id: from + n, name: `Tea ${from + n}` })) }),
    );
  };
  const [reads, writes] = [answer(() => false), answer(() => true)];
  const site = await t.site({
    '/': page(`ws://127.0.0.1:${sockets.address().port}`),
    '/graphql': answer((_, body) => /mutation|flag1/.test(body)),
    ...Object.fromEntries(
      [
        '/rpc',
        '/api/totals',
        '/api/suggest',
        '/api/updates',
        '/v2/e',
        '/b',
        ...[1, 2, 3, 4, 5, 6].map((id) => `/api/items/${id}/view`),
      ].map((url) => [url, reads]),
    ),
    ...Object.fromEntries(
      ['/x', '/h5', '/api/notes/1', '/api/profile', '/api/size', '/api/o', '/api/m', '/api/drafts'].map((url) => [
        url,
        writes,
      ]),
    ),
  });
  const polls = () => site.requests.filter(({ url }) => url === '/api/updates').length;
  /** Resolves once the page has polled that many more times, which also shows that it keeps working. */
  const pollsMore = (times = 2, start = polls()) => site.until(() => polls() >= start + times, 'more polls');
  return { site, changes, pollsMore };
}
