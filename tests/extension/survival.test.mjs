// Losing the daemon, the worker or the debugger; and what the extension refuses by itself.
import assert from 'node:assert/strict';
import { createHmac } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import http from 'node:http';
import path from 'node:path';
import { WebSocketServer } from 'ws';
import { until, writeFile } from '../lib/scratch.mjs';
import { sendSignal } from '../lib/signals.mjs';
import { test } from '../lib/test.mjs';
import { buttonNamed, paired, startPaired } from '../lib/user.mjs';
import { dial } from '../lib/wire.mjs';
import { SHOP, asked, atShop, click, count, succeeded } from './shop.mjs';

const LONG_CLICK = [
  'browser_act',
  { action: 'click', name: 'Save', expectText: 'Never shown', expectTimeoutMs: 30_000 },
];

test('a restarted daemon and a stopped worker fail the waiting call, replay nothing, and keep the tab', async (t) => {
  const pair = await paired(t);
  const { site, agent, user } = await atShop(t, pair);
  let reply = agent.call(...LONG_CLICK);
  await user.answer('once');
  await site.requested('/save');
  sendSignal((await pair.bh.daemon()).pid, 'SIGKILL');
  assert.match((await reply).text, /^E_DAEMON/);
  assert.match(succeeded(await asked(user, agent, ['browser_snapshot'], 'task')), /Saved/);

  reply = agent.call(...LONG_CLICK);
  await user.answer('once');
  await site.until(() => count(site, '/save') === 2);
  await user.settings.send('ServiceWorker.enable');
  await user.settings.send('ServiceWorker.stopAllWorkers');
  assert.match((await reply).text, /^E_NOT_CONNECTED/);
  succeeded(await asked(user, agent, click('Save'), 'task', 'once'));
  await site.until(() => count(site, '/save') === 3);
});

/** Stands in for the daemon on its port, knowing `token`. */
async function impersonate(t, port, token) {
  const server = http.createServer((request, response) => response.writeHead(401).end());
  const sockets = new WebSocketServer({ server });
  const arrivals = new EventEmitter();
  const frames = [];
  let socket;
  sockets.on('connection', (newest) =>
    (socket = newest).on('message', (data) => {
      const frame = JSON.parse(data);
      frames.push(frame);
      const proof = createHmac('sha256', token).update(`daemon ${port} ${frame.nonce} ours`).digest('hex');
      if (frame.kind === 'hello') newest.send(JSON.stringify({ kind: 'challenge', version: 1, nonce: 'ours', proof }));
      if (frame.kind === 'proof') newest.send('{"kind":"ready"}');
      arrivals.emit('frame');
    }),
  );
  await once(server.listen(port, '127.0.0.1'), 'listening');
  function stop() {
    for (const client of sockets.clients) client.terminate();
    server.close();
    server.closeAllConnections();
  }
  t.defer(stop);
  let lastId = 0;
  return {
    frames,
    stop,
    send(method, params, sessionId) {
      const id = ++lastId;
      socket.send(JSON.stringify({ id, method, params, sessionId }));
      return until(
        arrivals,
        'frame',
        () => frames.find((frame) => frame.id === id),
        () => `no reply to ${method}`,
      );
    },
  };
}

test('the extension obeys no daemon without the token, and none outside its list', async (t) => {
  const { bh, user, pairing } = await paired(t);
  t.defer(() => bh.ok('daemon', 'start').then(user.connected));
  const site = await t.site(SHOP);
  const unshared = await user.open(`${site.other}/login`);
  const { targetId } = await user.share(`${site.url}/login`);
  await bh.ok('daemon', 'stop');

  const stranger = await impersonate(t, pairing.port, 'another token');
  await user.panel.until('() => !!document.querySelector(".state.refused")');
  user.photograph('refused');
  assert.ok(
    stranger.frames.every(({ kind }) => kind === 'hello') && !JSON.stringify(stranger.frames).includes(pairing.token),
  );
  stranger.stop();

  const daemon = await impersonate(t, pairing.port, pairing.token);
  await user.connected();
  assert.deepEqual(
    (await daemon.send('Target.getTargets')).result.targetInfos.map((tab) => tab.targetId),
    [targetId],
  );
  const { sessionId } = (await daemon.send('Target.attachToTarget', { targetId })).result;
  assert.equal(
    (await daemon.send('Runtime.evaluate', { expression: 'document.title' }, sessionId)).result.result.value,
    'Tea shop',
  );
  for (const command of [
    ['Storage.getCookies', {}],
    ['Target.attachToTarget', { targetId: unshared.targetId }],
    ['Target.attachToTarget', { targetId: user.panel.targetId }],
    ['Target.closeTarget', { targetId }],
    ...[
      ['Storage.getCookies', {}],
      ['Network.getCookies', { urls: [site.other] }],
      ['DOM.setFileInputFiles', {}],
      ['Fetch.fulfillRequest', {}],
      ['Target.createTarget', { url: site.other }],
      ['Runtime.evaluate', { expression: '1', contextId: 99 }],
      ['Page.addScriptToEvaluateOnNewDocument', { source: '1', worldName: 'other' }],
      ['Page.navigate', { url: `${user.origin}/panel.html` }],
      ['Page.navigate', { url: `file://${pairing.path}/pairing.json` }],
    ].map((inTab) => [...inTab, sessionId]),
  ])
    assert.match((await daemon.send(...command)).error?.message ?? command[0], /^the extension refuses/);
});

test("another extension's frame is named and got past; the browser starts the daemon; unpair ends it all", async (t) => {
  const other = t.scratch();
  writeFile(
    path.join(other, 'manifest.json'),
    JSON.stringify({
      manifest_version: 3,
      name: 'Passwords',
      version: '1',
      content_scripts: [{ matches: ['http://127.0.0.1/*'], js: ['content.js'] }],
      web_accessible_resources: [{ resources: ['menu.html'], matches: ['http://127.0.0.1/*'] }],
    }),
  );
  writeFile(path.join(other, 'menu.html'), 'Fill in?');
  writeFile(
    path.join(other, 'content.js'),
    `addEventListener('input', () => document.body.appendChild(document.createElement('div'))
    .attachShadow({ mode: 'closed' }).append(Object.assign(document.createElement('iframe'), { src: chrome.runtime.getURL('menu.html') })), { once: true });`,
  );
  const { bh, user } = await startPaired(t, { extensions: [other], pairFlags: ['--autostart'] });
  const { site, agent } = await atShop(t, { user, mcp: bh.mcp });
  const typing = await agent.call('browser_act', {
    action: 'type',
    name: 'Note',
    text: 'a',
    expectText: 'Never shown',
    expectTimeoutMs: 30_000,
  });
  assert.match(typing.text, /^E_EXTENSION_CONFLICT/);
  succeeded(await asked(user, agent, click('Save'), 'once'));
  assert.equal((await site.requested('/save')).body, 'a');

  await bh.ok('daemon', 'stop');
  await user.panel.press(buttonNamed('Connect'));
  await user.connected();
  assert.equal((await bh.daemon()).extension.connected, true);

  succeeded(await asked(user, agent, ['browser_snapshot'], 'always'));
  await bh.ok('unpair');
  await user.panel.until(`() => document.querySelector('.state.unpaired') && !${buttonNamed('Take back')}`);
  assert.match((await agent.call('browser_snapshot')).text, /^E_NO_BROWSER: extension not connected.*bh pair/);

  // The daemon's own request writes no folder, as with an extension that was installed from a package.
  const { value } = await (await dial(t, bh)).ask({ op: 'pair', id: 1, settings: { env: bh.env } });
  await user.settings.evaluate(
    `pairing.pasted.value = ${JSON.stringify(JSON.stringify(value))}; pairing.requestSubmit()`,
  );
  await user.connected();
  await user.settings.until(`() => !${buttonNamed('Revoke')}`);
});
