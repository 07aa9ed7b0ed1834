// Failures that a healthy browser never gives.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { startRelay } from '../lib/relay.mjs';
import { test } from '../lib/test.mjs';

test('a socket that never opens is E_CONNECT_TIMEOUT', async (t) => {
  const silent = net.createServer((socket) => {
    t.defer(() => socket.destroy());
    socket.once('data', () => bh.pass(60_000));
  });
  await once(silent.listen(0, '127.0.0.1'), 'listening');
  t.defer(() => silent.close());
  const bh = await t.bh({
    browser: null,
    clock: true,
    env: { BH_WS: `ws://127.0.0.1:${silent.address().port}/devtools/browser/x` },
  });
  assert.match(await bh.fails('open', 'about:blank'), /^E_CONNECT_TIMEOUT/);
});

test('a refused command is E_CDP, and a lost script context E_STALE_TARGET', async (t) => {
  const site = await t.site({ '/': '<p>Page</p>' });
  let refused = 'IO.read';
  const ws = await startRelay(t, await t.sharedBrowser(), { refuses: ({ method }) => method === refused });
  const bh = await t.bh({ browser: null, env: { BH_WS: ws } });
  await bh.ok('open', site.url);
  assert.match(await bh.fails('pdf'), /^E_CDP/);
  assert.deepEqual(fs.readdirSync(path.join(bh.stateDir, 'screenshots')), []);
  refused = 'Runtime.callFunctionOn';
  assert.match(await bh.fails('text'), /^E_STALE_TARGET/);
  refused = undefined;
  assert.equal(await bh.ok('text'), 'Page\n');
  await bh.ok('task', 'close');
});

test('a browser that is lost during an expectation is no verdict on the page', async (t) => {
  const site = await t.site({ '/': `<button onclick="this.after('Saved')">Save</button>` });
  const ws = await startRelay(t, await t.sharedBrowser(), {
    cuts: ({ params }) => params?.arguments?.[0].value === 'readPresence',
  });
  const bh = await t.bh({ browser: null, env: { BH_WS: ws } });
  await bh.ok('open', site.url);
  assert.match(await bh.fails('click', 'Save', '--expect-text', 'Saved'), /^E_NOT_CONNECTED[^]*acted: yes/);
  await bh.ok('task', 'close');
});
