// The listener, and what bh pair and bh unpair leave on disk. No browser takes part.
import assert from 'node:assert/strict';
import { createHmac } from 'node:crypto';
import { on, once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import net from 'node:net';
import path from 'node:path';
import WebSocket from 'ws';
import { test } from '../lib/test.mjs';

const EXTENSION = `chrome-extension://${'a'.repeat(32)}`;
const start = (t) => t.bh({ browser: null, config: { extPort: 0 } });

async function request(port, url, { method = 'GET', headers = {}, body } = {}) {
  const [response] = await once(
    http.request({ host: '127.0.0.1', port, path: url, method, headers, agent: false }).end(body),
    'response',
  );
  return { status: response.statusCode, headers: response.headers, text: (await response.toArray()).join('') };
}

/** The addresses on which that port listens, as the kernel writes them. */
const listening = (port) =>
  ['tcp', 'tcp6']
    .map((table) => `/proc/net/${table}`)
    .filter(fs.existsSync)
    .flatMap((file) => fs.readFileSync(file, 'utf8').split('\n'))
    .map((line) => line.trim().split(/\s+/))
    .filter(([, local, , state]) => state === '0A' && parseInt(local.split(':')[1], 16) === port)
    .map(([, local]) => local.split(':')[0]);

test('the routes want the token, and refuse a web origin and a foreign host', async (t) => {
  const bh = await start(t);
  const { port, token } = await bh.json('pair');
  assert.deepEqual(listening(port), ['0100007F']);
  const authorization = `Bearer ${token}`;
  const rpc = { method: 'POST', headers: { authorization, 'content-type': 'application/json' } };
  const envelope = (method) => JSON.stringify({ rpcId: '7', method, payload: {} });
  for (const [status, url, options] of [
    [200, '/ext-api-health', { headers: { authorization } }],
    [200, '/ext-api-health', { headers: { authorization, origin: EXTENSION } }],
    [401, '/ext-api-health'],
    [401, `/ext-api-health?token=${token}`],
    [401, '/ext-api-health', { headers: { authorization: `Bearer ${'0'.repeat(64)}` } }],
    [403, '/ext-api-health', { headers: { authorization, origin: 'https://shop.test' } }],
    [403, '/ext-api-health', { headers: { authorization, origin: 'null' } }],
    [403, '/ext-api-health', { headers: { authorization, host: `shop.test:${port}` } }],
    [405, '/ext-api-health', { method: 'DELETE', headers: { authorization } }],
    [404, '/', { headers: { authorization } }],
    [426, '/ext-api-control'],
    [204, '/ext-api/host.status', { method: 'OPTIONS', headers: { origin: EXTENSION } }],
    [403, '/ext-api/host.status', { method: 'OPTIONS', headers: { origin: 'https://shop.test' } }],
    [200, '/ext-api/host.status', { ...rpc, body: envelope('host.status') }],
    [400, '/ext-api/host.status', { ...rpc, body: '{' }],
    [404, '/ext-api/other', { ...rpc, body: envelope('other') }],
    [405, '/ext-api/host.status', { headers: { authorization } }],
    [415, '/ext-api/host.status', { method: 'POST', headers: { authorization }, body: envelope('host.status') }],
  ]) {
    const response = await request(port, url, options);
    assert.equal(response.status, status, `${url} ${JSON.stringify(options)}`);
    assert.equal(
      response.headers['access-control-allow-origin'],
      options?.headers?.origin === EXTENSION ? EXTENSION : undefined,
    );
    assert.ok(!response.text.includes(token.slice(0, 8)));
  }
});

test('the socket is for whoever proves the token, one at a time', async (t) => {
  const bh = await start(t);
  const { port, token } = await bh.json('pair');
  const url = `ws://127.0.0.1:${port}/ext-api-control`;
  for (const options of [{ origin: 'https://shop.test' }, { headers: { host: 'shop.test' } }]) {
    await assert.rejects(once(new WebSocket(url, options), 'open'), /403/);
  }

  async function dial(key) {
    const socket = new WebSocket(url, { origin: EXTENSION });
    t.defer(() => socket.terminate());
    const frames = on(socket, 'message');
    const next = async () => JSON.parse((await frames.next()).value[0]);
    const closed = once(socket, 'close');
    await once(socket, 'open');
    if (!key) return { socket, closed };
    const nonce = '1'.repeat(64);
    socket.send(JSON.stringify({ kind: 'hello', nonce }));
    const challenge = await next();
    const proof = createHmac('sha256', key).update(`extension ${port} ${nonce} ${challenge.nonce}`).digest('hex');
    socket.send(JSON.stringify({ kind: 'proof', proof }));
    return { socket, closed, next };
  }
  for (const first of ['{"id":1,"result":{}}', '{"kind":"proof","proof":""}', 'x'.repeat(5000)]) {
    const { socket, closed } = await dial();
    socket.send(first);
    await closed;
  }
  await (
    await dial('wrong')
  ).closed;
  assert.equal((await bh.daemon()).extension.connected, false);

  const first = await dial(token);
  assert.equal((await first.next()).kind, 'ready');
  const second = await dial(token);
  assert.deepEqual([(await first.next()).kind, (await second.next()).kind], ['evicted', 'ready']);
  await first.closed;
  assert.equal((await bh.daemon()).extension.connected, true);
  await bh.ok('unpair');
  await second.closed;
});

test('nothing listens before pair or after unpair, and the pairing outlives the daemon', async (t) => {
  const bh = await start(t);
  assert.match(await bh.fails('--browser', 'user', 'snapshot'), /^E_NO_BROWSER: extension not connected.*bh pair/);
  assert.deepEqual((await bh.daemon()).extension, { paired: false, port: null, connected: false });
  const host = path.join(bh.home, '.config/google-chrome/NativeMessagingHosts/browser_harness.start.json');
  const { port, token, path: folder } = await bh.json('pair');
  assert.match(token, /^[0-9a-f]{64}$/);
  assert.ok(!fs.existsSync(host));
  for (const dir of [bh.stateDir, folder])
    assert.equal(fs.statSync(path.join(dir, 'pairing.json')).mode & 0o777, 0o600);
  const { background } = JSON.parse(fs.readFileSync(path.join(folder, 'manifest.json')));
  assert.ok(fs.existsSync(path.join(folder, background.service_worker)));
  for (const command of [['pair', '--autostart'], ['doctor'], ['daemon', 'status', '--json']]) {
    assert.ok(!(await bh.run(...command)).output.includes(token));
  }
  assert.ok(fs.existsSync(host));

  await bh.ok('daemon', 'stop');
  await bh.ok('daemon', 'start');
  assert.equal((await request(port, '/ext-api-health', { headers: { authorization: `Bearer ${token}` } })).status, 200);

  const taken = net.createServer();
  t.defer(() => taken.close());
  await once(taken.listen(0, '127.0.0.1'), 'listening');
  assert.match(await bh.fails('pair', '--ext-port', String(taken.address().port)), /^E_IO: cannot listen.*--ext-port/);
  assert.equal((await bh.daemon()).extension.port, port);

  await bh.ok('unpair');
  assert.deepEqual(
    [
      listening(port),
      [
        host,
        path.join(folder, 'pairing.json'),
        path.join(bh.stateDir, 'pairing.json'),
        path.join(bh.stateDir, 'native-host'),
      ].filter(fs.existsSync),
    ],
    [[], []],
  );
  assert.notEqual((await bh.json('pair')).token, token);

  fs.writeFileSync(path.join(bh.stateDir, 'pairing.json'), '{"version":2}');
  assert.match(await bh.fails('pair'), /^E_IO: .*another version.*bh unpair/);
});
