// What a yes sends, what a no leaves, and which steps ask, in the user's own browser.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { WebSocketServer } from 'ws';
import { range } from '../lib/scratch.mjs';
import { test } from '../lib/test.mjs';
import { buttonNamed, paired } from '../lib/user.mjs';
import { asked, click, count, succeeded } from './shop.mjs';

const fill = (name, text) => ['browser_act', { action: 'fill', name, text }];
const ENTER = ['browser_act', { action: 'press', key: 'Enter' }];
const SEND = `<script>const send = (method, url, body) => fetch(url, { method, body: JSON.stringify(body) })</script>`;
const writesOf = (site) => site.requests.filter(({ method }) => method !== 'GET');
const sent = (site) => writesOf(site).map(({ body }) => body);

async function share(t, html, pages = {}, flags = []) {
  const { user, mcp, bh } = await paired(t);
  const site = await t.site({ '/': SEND + html, '/api': 'ok', ...pages });
  const tab = await user.share(site.url);
  const agent = await mcp(...flags);
  await asked(user, agent, ['browser_snapshot'], 'task');
  succeeded(await agent.call('browser_snapshot'));
  return { bh, site, tab, agent, user, ask: (call, ...answers) => asked(user, agent, call, ...answers) };
}

/** By name: the method, the address and the body of request `n`. */
const SERIES = {
  'PATCHes of one record': ['PATCH', '/api/contacts/7', (n) => ({ id: 7, [`field${n % 2}`]: n })],
  'tags that are posted to one address': ['POST', '/api/contacts/7/tags', (n) => ({ tag: `tag ${n}` })],
  'GraphQL mutations with one id': ['POST', '/graphql', (n) => ({ query: `mutation { set(id: 7, step: ${n}) }` })],
  'requests that are all alike': ['POST', '/api/counter', () => ({ add: 1 })],
};
for (const [name, [method, url, body]] of Object.entries(SERIES))
  test(`a yes delivers ${name}, all and in order`, async (t) => {
    const bodies = range(12).map(body);
    const { bh, site, ask } = await share(
      t,
      `<button id=apply>Apply</button><script>apply.onclick = () =>
        Promise.all(${JSON.stringify(bodies)}.map((body) => send('${method}', '${url}', body))).then(() => report('all'))</script>`,
      { [url]: 'ok' },
    );
    succeeded(await ask(click('Apply'), 'once'));
    await site.reported('all');
    assert.deepEqual(sent(site).map(JSON.parse), bodies);
    assert.match(await bh.ok('log'), /Sent 12 requests: Click the button "Apply"\n.* Done: .*\n$/);
  });

test('a yes sends what a page posted before it went on to another', async (t) => {
  const { site, ask } = await share(
    t,
    `<button onclick="send('POST', '/api', 'first'); send('POST', '/api', 'second'); location = '/next'">Apply</button>`,
    { '/next': 'Next page' },
  );
  assert.match(succeeded(await ask(click('Apply'), 'once')), /Next page/);
  assert.deepEqual(sent(site), ['"first"', '"second"']);
});

test('a link that commands a deed, and a change whose address reads, ask', async (t) => {
  const { site, agent, ask } = await share(
    t,
    `<a href="/b?sku=5">Buy it now</a> <a href="/b?n=18">Delete invoice 18</a> <a href="#help">How to delete an invoice</a><p id=help>
    <button onclick="send('POST', '/api/shopping/list', { name: 'tea' })">Add to list</button>`,
  );
  succeeded(await agent.call(...click('How to delete an invoice')));
  for (const name of ['Buy it now', 'Delete invoice 18', 'Add to list'])
    assert.match((await ask(click(name), 'deny')).text, /^E_APPROVAL_DENIED/, name);
  assert.deepEqual([count(site, '/b'), sent(site)], [0, []]);
});

test('a yes to autosave does not cover a button that uses its address', async (t) => {
  const { site, ask } = await share(
    t,
    `<textarea id=text aria-label=Story oninput="send('PUT', '/api', { text: value, state: 'draft' })"></textarea>
    <button onclick="send('PUT', '/api', { text: text.value, state: 'live' })">Let it out</button>`,
  );
  succeeded(await ask(fill('Story', 'Once'), 'task'));
  assert.match((await ask(click('Let it out'), 'deny')).text, /^E_APPROVAL_DENIED/);
  assert.deepEqual(new Set(sent(site)), new Set(['{"text":"Once","state":"draft"}']));
});

test('on a page with a WebSocket, Enter in a chat box and an order in any language ask first', async (t) => {
  const messages = [];
  const sockets = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  t.defer(() => (sockets.clients.forEach((client) => client.terminate()), sockets.close()));
  await once(sockets, 'listening');
  sockets.on('connection', (socket) => socket.on('message', (data) => messages.push(String(data))));
  const orders = ['Zahlungspflichtig abschließen', 'ご注文を確定する', 'Tilaa nyt'];
  const { agent, ask } = await share(
    t,
    `<script>const socket = new WebSocket('ws://127.0.0.1:${sockets.address().port}')</script>
    <textarea aria-label=Message onkeydown="event.key === 'Enter' && socket.send(value)"></textarea>
    ${orders.map((label) => `<button onclick="socket.send('order 1')">${label}</button>`).join('')}`,
  );
  succeeded(await agent.call(...fill('Message', 'I quit')));
  for (const call of [ENTER, ...orders.map(click)])
    assert.match((await ask(call, 'deny')).text, /^E_APPROVAL_DENIED/, JSON.stringify(call));
  assert.deepEqual(messages, []);
});

test('a search with a token, a pager, a preview and a review of changes do not ask', async (t) => {
  const page = `<form method=post action=/find><input type=hidden name=csrf_token value=a1>
      <input name=q type=search aria-label=Words></form>
    <form method=post action=/rows><input type=hidden name=token value=a1><button name=pos value=25>&gt;</button></form>
    <form method=post action="/wiki?action=submit"><textarea name=text aria-label=Text></textarea>
      <button name=save>Save page</button><button name=wpPreview>Show preview</button>
      <button name=wpDiff>Review changes</button></form>`;
  const { site, agent, ask } = await share(t, page, { '/find': page, '/rows': page, '/wiki': page });
  const steps = [fill('Words', 'tea'), ENTER, click('>'), fill('Text', 'A tea'), click('Show preview')];
  for (const call of [...steps, click('Review changes')]) succeeded(await agent.call(...call));
  assert.match((await ask(click('Save page'), 'deny')).text, /^E_APPROVAL_DENIED/);
  assert.equal(sent(site).length, 4);
});

test('a card names the filled fields or the selected row, and its picture shows them', async (t) => {
  const { user, agent } = await share(
    t,
    `<div role=toolbar><button>Reply</button><button>Delete</button></div>
    <table role=grid><tr aria-selected=false><td>The newsletter<tr aria-selected=true><td>Holiday plan</table>
    <p><label>To <input></label><p style="height:300px"><footer><button>Send</button> <a href=#>Open in new window</a></footer>`,
  );
  async function cardOf(call, name) {
    const reply = agent.call(...call);
    await user.card();
    const height = await user.panel.until(
      '() => [...document.querySelectorAll(".card img")].find((img) => img.naturalWidth)?.offsetHeight',
    );
    assert.ok(height > 100, `${height} px`);
    await user.panel.drawn();
    user.photograph(name);
    const { text } = await user.answer('deny');
    await reply;
    return text;
  }
  const deleting = await cardOf(click('Delete'), 'stakes-row');
  assert.ok(deleting.includes('Holiday plan') && !/Reply|newsletter/.test(deleting), deleting);
  succeeded(await agent.call(...fill('To', 'lin@example.test')));
  const sending = await cardOf(click('Send'), 'stakes-fields');
  assert.ok(sending.includes('To: lin@example.test') && !sending.includes('new window'), sending);
});

test('a form that is denied in a frame keeps its text, and can be sent later', async (t) => {
  const form = '<form method=post action=/api><label>Surname <input name=s></label><button>OK</button></form>';
  for (const origin of ['', '{{other}}']) {
    const { site, agent, ask, user } = await share(t, `<iframe width=500 src="${origin}/form"></iframe>`, {
      '/form': form,
    });
    succeeded(await ask(fill('Surname', 'Okafor'), ...(origin ? ['task'] : [])));
    assert.match((await ask(click('OK'), 'deny')).text, /^E_APPROVAL_DENIED/);
    assert.match(succeeded(await agent.call('browser_snapshot')), /value="Okafor"/);
    succeeded(await ask(click('OK'), 'once'));
    assert.deepEqual(sent(site), ['s=Okafor']);
    await agent.close();
    await user.panel.press(buttonNamed('Take back'));
    await user.panel.until(`() => !${buttonNamed('Take back')}`);
  }
});

test('a page that posts to a hidden frame hears that it was denied', async (t) => {
  const { site, ask } = await share(
    t,
    `<form method=post action=/api target=sink onsubmit="document.body.lastChild.onload = () => report('ended')">
    <button>OK</button></form><iframe hidden name=sink></iframe>`,
  );
  assert.match((await ask(click('OK'), 'deny')).text, /^E_APPROVAL_DENIED/);
  await site.reported('ended');
  assert.deepEqual(sent(site), []);
});

test("after a no, the person's own change to another record goes through", async (t) => {
  const flag = (uid) =>
    `<button onclick="send('POST', '/api?_action=mark', { _uid: ${uid}, _flag: 'on' })">Note ${uid}</button>`;
  const { site, tab, ask } = await share(t, flag(1) + flag(2));
  assert.match((await ask(click('Note 1'), 'deny')).text, /^E_APPROVAL_DENIED/);
  await tab.press(buttonNamed('Note 2'));
  await site.requested('/api');
  assert.deepEqual(sent(site), ['{"_uid":2,"_flag":"on"}']);
});

const RETRYING = `<button onclick="localStorage.queued = 1; order()">Get it</button><button>Other</button><script>
  const order = () => send('POST', '/api', { sku: 'tea' })
    .then(() => delete localStorage.queued, () => (report('stopped'), setTimeout(order, 100)));
  if (localStorage.queued) order()</script>`;

for (const [when, letGo] of Object.entries({
  'Take back': async ({ user }) => {
    await user.panel.press(buttonNamed('Take back'));
    await user.panel.until(`() => !${buttonNamed('Take back')}`);
  },
  "the task's end": async ({ agent }) => succeeded(await agent.call('browser_task', { action: 'close' })),
}))
  test(`a no lasts after ${when}, and a reload, until the person works that control`, async (t) => {
    const shared = await share(t, RETRYING);
    const { site, tab, user, ask } = shared;
    const stops = (start = site.reports.length) => site.until(() => site.reports.length > start + 2, 'more tries');
    assert.match((await ask(click('Get it'), 'deny')).text, /^E_APPROVAL_DENIED/);
    await letGo(shared);
    await stops();
    await user.panel.until('() => notices.innerText.includes("stays stopped")');
    user.photograph('stays-stopped');
    await tab.send('Page.reload');
    await stops();
    await tab.press(buttonNamed('Other'));
    await stops();
    assert.deepEqual(sent(site), []);
    await tab.press(buttonNamed('Get it'));
    await site.requested('/api');
  });

const HAMMERING = `<button onclick="order()">Get it</button><script>
  let stops = 0;
  const order = () => send('POST', '/api', { sku: 'tea' }).catch(() => {
    if (++stops % 20 === 0) report('stopped');
    for (let tries = stops === 1 ? 4 : 1; tries--; ) order();
  })</script>`;

for (const [where, html, ...answers] of [
  ['page', HAMMERING],
  ['cross-site frame', '<iframe src="{{other}}/frame"></iframe>', 'task'],
])
  test(`a ${where} that retries without pause sends nothing as tasks leave the tab and take it again`, async (t) => {
    const { site, tab, agent, ask } = await share(t, html, { '/frame': SEND + HAMMERING });
    async function assertStopped(when) {
      const start = site.reports.length;
      await site.until(() => site.reports.length > start + 1 || sent(site).length, 'more tries');
      assert.deepEqual(sent(site), [], when);
    }
    assert.match((await ask(click('Get it'), ...answers, 'deny')).text, /^E_APPROVAL_DENIED/);
    for (const round of range(6)) {
      succeeded(await agent.call('browser_task', { action: 'close' }));
      await assertStopped(`after task ${round}`);
      succeeded(await agent.call('browser_task', { action: 'start' }));
      succeeded(await ask(['browser_snapshot', { targetId: tab.targetId }], 'task'));
      await assertStopped(`in task ${round + 1}`);
    }
  });

test('an address that the person types right after a step is opened, and one that a frame asks for is not', async (t) => {
  const elsewhere = await t.site({ '/': 'Elsewhere' });
  const { site, tab, agent, ask } = await share(t, `<button>Look</button><iframe src="{{other}}/frame"></iframe>`, {
    '/frame': `<a target=_top rel=noreferrer href="${elsewhere.url}/?frame">Onward</a>`,
  });
  assert.match((await ask(click('Onward'), 'task', 'deny')).text, /^E_APPROVAL_DENIED/);
  assert.match(
    (await ask(['browser_navigate', { url: `${elsewhere.url}/?agent` }], 'deny')).text,
    /^E_APPROVAL_DENIED/,
  );
  succeeded(await agent.call(...click('Look')));
  await tab.send('Page.navigate', { url: `${elsewhere.url}/?typed`, transitionType: 'typed' });
  assert.deepEqual(
    elsewhere.requests.map(({ url }) => url),
    ['/?typed'],
  );
  assert.deepEqual(sent(site), []);
});
