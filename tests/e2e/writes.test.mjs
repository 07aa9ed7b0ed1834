import assert from 'node:assert/strict';
import { once } from 'node:events';
import { WebSocketServer } from 'ws';
import { killDaemon } from '../faults/drill.mjs';
import { writeFile } from '../lib/scratch.mjs';
import { test } from '../lib/test.mjs';
import { WRITER, writesTo } from '../lib/writer.mjs';

async function start(t, options) {
  const [site, bh] = [await t.site(WRITER), await t.bh(options)];
  t.defer(() => bh.ok('task', 'close'));
  const user = await t.observe(await t.sharedBrowser());
  const { targetId } = await bh.json('open', site.url);
  return { site, bh, user, targetId };
}

test('writes: deny holds calls, forms, frames, popups and beacons, and lists them', async (t) => {
  const { site, bh } = await start(t);
  const dry = (name) => bh.ok('click', name, '--writes', 'deny');
  const form = await dry('By form');
  assert.match(form, /held, not sent: POST \S+\/form "city=北京\\npassword=\[redacted\]"/);
  assert.doesNotMatch(form, /may have got it|hunter2/);
  assert.match(await dry('By call'), /held, not sent: PUT \S+\/call .*Oslo/);
  assert.match(await dry('In frame'), /held, not sent: POST http:\/\/localhost\S+\/framed/);
  await dry('By beacon');
  await dry('By worker');
  await site.reported('worker ended');
  await dry('By popup');
  await dry('By link');
  await site.requested('/unseen');
  assert.deepEqual(writesTo(site), []);
  await bh.ok('click', 'By call');
  assert.deepEqual(writesTo(site), ['/call']);
});

test('writes: the setting stays between calls, and config.json is never loosened', async (t) => {
  const { site, bh, user, targetId } = await start(t, { config: { writes: 'deny' } });
  assert.match(await bh.ok('click', 'By call', '--writes', 'allow'), /held, not sent/);
  const late = () => user.evaluate(targetId, 'fetch("/late", { method: "POST" }).then(() => "sent", () => "held")');
  assert.equal(await late(), 'held');
  assert.match(await bh.ok('snapshot'), /held, not sent: POST \S+\/late/);
  assert.deepEqual(writesTo(site), []);
  await bh.ok('task', 'close', '--cleanup', 'leave');
  t.defer(() => user.send('Target.closeTarget', { targetId }));
  assert.equal(await late(), 'sent');
});

test('writes: what it cannot see', async (t) => {
  const { site, bh } = await start(t, { config: { writes: 'deny' } });
  await bh.ok('click', 'By service worker');
  await site.requested('/from-service');
  await bh.ok('click', 'By link');
  await site.requested('/unseen');
  assert.deepEqual(writesTo(site), ['/from-service']);

  const sockets = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  t.defer(() => sockets.close());
  await once(sockets, 'listening');
  const heard = once(sockets, 'connection').then(([socket]) => once(socket, 'message'));
  await bh.ok(
    'js',
    `new WebSocket('ws://127.0.0.1:${sockets.address().port}').onopen = ({ target }) => { target.send('delete'); target.close(); }`,
  );
  assert.equal(String((await heard)[0]), 'delete');
});

test('writes: with ask and nobody to ask, nothing is sent; a dry run of a flow sends and marks nothing', async (t) => {
  const { site, bh } = await start(t);
  await bh.ok('fill', 'City', 'Oslo');
  await bh.ok('click', 'By form');
  await bh.ok('flow', 'save', 'city');
  await bh.ok('open', site.url);
  assert.match(
    await bh.fails('click', 'By form', '--writes', 'ask'),
    /^E_APPROVAL_DENIED: the step happened[^]*held, not sent/,
  );
  writeFile(`${bh.home}/rows.csv`, 'City\nRome\nBern\n');
  assert.equal((await bh.json('flow', 'run', 'city', '--data', 'rows.csv', '--writes', 'deny')).held, 2);
  assert.deepEqual(writesTo(site), ['/form']);
  assert.equal((await bh.json('flow', 'run', 'city', '--data', 'rows.csv')).done, 2);
  assert.equal(writesTo(site).length, 3);
});

test('writes: ask lets through what the page sends by itself, and stops a late write that nobody can be asked about', async (t) => {
  const { site, bh, user, targetId } = await start(t, { config: { writes: 'ask' } });
  const post = (body) =>
    user.evaluate(targetId, `fetch('/api', { method: 'POST', body: '${body}' }).then(() => 'sent', () => 'stopped')`);
  assert.equal(await post('since=1'), 'sent');
  await bh.ok('click', 'By link');
  assert.deepEqual(
    [await post('since=2'), await post('item=7'), await post('since=3&action=delete')],
    ['sent', 'stopped', 'stopped'],
  );
  assert.match(await bh.ok('snapshot'), /held, not sent: POST \S+\/api "item=7" \(nobody could be asked\)/);
  assert.deepEqual(writesTo(site), ['/api', '/api']);
});

const LEAVER = {
  '/': `<button onclick="(function again() { fetch('/order', { method: 'POST' }).catch(() => { report('stopped'); setTimeout(again, 100) }) })()">Go</button>
    <a href="/post?action=trash&id=7">Away</a> <a href="/p/7">Delete</a> <form method=post action=/form><button>By form</button></form><script>
    onpagehide = () => { navigator.sendBeacon('/beacon', 'x'); fetch('/keepalive', { method: 'POST', keepalive: true }); report('left') };
    navigator.serviceWorker.register('/service.js').then(() => navigator.serviceWorker.ready).then(() => report('served'))</script>`,
  '/service.js':
    'onactivate = (event) => event.waitUntil(clients.claim()); onfetch = (event) => event.respondWith(fetch(event.request))',
};

test('writes: deny stops links that are deeds, forms under a service worker, and what a closing tab sends', async (t) => {
  const [site, bh] = [await t.site(LEAVER), await t.bh({ config: { writes: 'deny' } })];
  await bh.ok('open', site.url);
  await site.reported('served');
  for (const name of ['Away', 'Delete', 'By form']) assert.match(await bh.ok('click', name), /held, not sent/, name);
  assert.match(await bh.ok('click', 'Go'), /not held on this page: what its service worker sends/);
  await bh.ok('open', `${site.url}/?again`);
  await bh.ok('task', 'close');
  await site.until(() => site.reports.includes('left'));
  assert.deepEqual(
    site.requests.filter(({ url }) => !/^\/(\?again|service\.js|)$/.test(url)),
    [],
  );
});

test('writes: deny holds when the daemon is killed', async (t) => {
  const [site, bh] = [await t.site(LEAVER), await t.bh({ config: { writes: 'deny' } })];
  t.defer(() => bh.ok('task', 'close'));
  await bh.ok('open', site.url);
  await bh.ok('click', 'Go');
  await killDaemon(bh);
  const tries = site.reports.length;
  await site.until(() => site.reports.length > tries + 3 || writesTo(site).length, 'more tries');
  assert.deepEqual(writesTo(site), []);
});

test('handover: the task pauses, and resuming tells what the person did', async (t) => {
  const { site, bh, user, targetId } = await start(t, { config: { writes: 'deny' } });
  assert.match(await bh.fails('task', 'handover'), /^E_BAD_ARG/);
  assert.match(await bh.ok('handover', 'Please sign in'), /is paused/);
  assert.match(await bh.fails('click', 'By call'), /^E_TASK_PAUSED/);
  await user.evaluate(
    targetId,
    'fetch("/login", { method: "POST" }).then(() => { note.textContent = "Welcome, Ada" })',
  );
  assert.match(await bh.ok('task', 'resume'), /\+ "Welcome, Ada"/);
  assert.deepEqual(writesTo(site), ['/login']);
});

test('handover: the agent yields to a person who types in its tab', async (t) => {
  const { site, bh, user, targetId } = await start(t);
  await bh.ok('type', 'City', 'ab');
  await bh.ok('press', 'Control+a');
  const { sessionId } = await user.send('Target.attachToTarget', { targetId, flatten: true });
  await user.send('Input.dispatchKeyEvent', { type: 'keyDown', key: 'z', text: 'z' }, sessionId);
  assert.match(await bh.fails('click', 'By call'), /^E_USER_ACTIVE.*acted: no/);
  assert.match(await bh.fails('click', 'By call'), /^E_TASK_PAUSED/);
  assert.deepEqual(writesTo(site), []);
  assert.match(await bh.ok('task', 'resume'), /textbox "City" value="z"/);
  await bh.ok('click', 'By call');
  assert.deepEqual(writesTo(site), ['/call']);
});
