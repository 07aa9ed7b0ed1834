// Finding and reaching a browser, against listeners of our own.
import assert from 'node:assert/strict';
import path from 'node:path';
import { fakeBrowser } from '../lib/fake-browser.mjs';
import { inLane } from '../lib/lanes.mjs';
import { certify } from '../lib/remote.mjs';
import { writeFile } from '../lib/scratch.mjs';
import { test } from '../lib/test.mjs';

const productOf = async (bh, ...flags) => (await bh.json('status', ...flags)).version?.product;

test('the registry is tried in order, and a selector beats it', async (t) => {
  const [first, second, off] = await Promise.all(
    ['First', 'Second', 'Off'].map((product) => fakeBrowser(t, { product })),
  );
  const broken = await fakeBrowser(t, { probe: (request, response) => response.writeHead(500).end() });
  const bh = await t.bh({ browser: null });
  writeFile(
    path.join(bh.home, '.dsh/browser-cdp/registry.json'),
    JSON.stringify({
      version: 1,
      default: 'broken',
      browsers: {
        off: { port: off.port, enabled: false },
        first: { port: broken.port, httpUrl: `${first.url}/` },
        second: { port: second.port },
        broken: { port: broken.port },
      },
    }),
  );
  const status = await bh.json('status');
  assert.equal(status.version.product, 'First');
  assert.deepEqual(
    status.endpoints.map(({ id, status }) => `${id} ${status}`),
    ['broken down', 'off disabled', 'first live', 'second live'],
  );
  assert.doesNotMatch(JSON.stringify(status), /127\.0\.0\.1|private-id/);
  assert.equal(await productOf(bh, '--browser', 'second'), 'Second');
  assert.equal(await productOf(bh, '--cdp-url', second.url), 'Second');
  assert.equal(await productOf(bh, '--ws', first.ws, '--cdp-url', second.url), 'First');
  for (const id of ['off', 'unheard-of', 'broken'])
    assert.match(await bh.fails('tabs', '--browser', id), /^E_NO_BROWSER/);
  assert.equal(off.probes, 0);

  const probes = first.probes;
  await bh.ok('tabs');
  assert.equal(first.probes, probes, 'a connected browser is not probed');
  assert.equal(
    first.methods.filter((method) => method === 'Target.setDiscoverTargets').length,
    1,
    'one shared connection',
  );
});

test('with no browser, status says so and other tools name the cure', async (t) => {
  const bh = await t.bh({ browser: null });
  assert.equal((await bh.json('status')).connected, false);
  assert.match(await bh.fails('tabs'), /^E_NO_BROWSER: .*`bh launch`/);
});

test('what is not a browser is refused, without showing the endpoint', async (t) => {
  const elsewhere = await fakeBrowser(t);
  const bh = await t.bh({ browser: null });
  const answers = [
    (request, response) => response.end('<html>'),
    (request, response) => response.end('{"webSocketDebuggerUrl":"file:///x"}'),
    (request, response) => response.end(' '.repeat(2 << 20)),
    (request, response) => response.writeHead(302, { location: `${elsewhere.url}/json/version` }).end(),
    (request) => request.socket.destroy(),
  ];
  for (const probe of answers) {
    const error = await bh.fails('tabs', '--cdp-url', `${(await fakeBrowser(t, { probe })).url}/planted`);
    assert.match(error, /^E_NO_BROWSER/);
    assert.doesNotMatch(error, /planted|127\.0/);
  }
  assert.equal(elsewhere.probes, 0);
  assert.match(await bh.fails('tabs', '--ws', 'not a url'), /^E_NO_BROWSER/);
});

test('a slow endpoint delays no lane on another', async (t) => {
  const fast = await fakeBrowser(t);
  let answer;
  const slow = await t.site({
    '/json/version': (request, response) => {
      answer = () => response.end(`{"webSocketDebuggerUrl":"${fast.ws}"}`);
    },
  });
  const bh = await t.bh({ browser: null });
  const waiting = inLane(bh, 'a').start('tabs', '--cdp-url', slow.url);
  await slow.requested('/json/version');
  await inLane(bh, 'b').ok('tabs', '--cdp-url', fast.url);
  answer();
  assert.equal((await waiting.done).status, 0);
});

test('the control connection uses no proxy, and a host name is looked up', async (t) => {
  const [proxy, fake] = [await t.site(), await fakeBrowser(t)];
  const bh = await t.bh({ browser: null, env: { http_proxy: `127.0.0.1:${proxy.port}`, HTTP_PROXY: proxy.url } });
  assert.equal(await productOf(bh, '--cdp-url', `http://localhost:${fake.port}`), 'Fake/1');
  assert.deepEqual(proxy.requests, []);
});

test('TLS needs a trusted certificate for that host', async (t) => {
  const [good, misnamed, unknown] = ['IP:127.0.0.1', 'DNS:other.test', 'IP:127.0.0.1'].map((name) => certify(t, name));
  const trusted = writeFile(path.join(t.scratch(), 'trusted.pem'), `${good.cert}${misnamed.cert}`);
  const bh = await t.bh({ browser: null, env: { SSL_CERT_FILE: trusted } });
  assert.equal(await productOf(bh, '--cdp-url', (await fakeBrowser(t, { tls: good })).url), 'Fake/1');
  for (const tls of [misnamed, unknown]) {
    const fake = await fakeBrowser(t, { tls });
    assert.match(await bh.fails('tabs', '--cdp-url', fake.url), /^E_NO_BROWSER: .*certificate/);
    assert.equal(fake.probes, 0);
  }
});

test('a browser without contexts cannot isolate', async (t) => {
  const fake = await fakeBrowser(t);
  const bh = await t.bh({ browser: fake, config: { isolation: 'context' } });
  assert.match(await bh.fails('tabs', 'new'), /^E_L2_UNSUPPORTED/);
  assert.ok(!fake.methods.includes('Target.createTarget'));
});

test('64 lanes can hold tabs, and idle ones give way', async (t) => {
  const bh = await t.bh({ browser: await fakeBrowser(t), config: { tabGroups: false } });
  await inLane(bh, 'idle').ok('task', 'pause');
  // The fake cannot be attached to, but the lane owns the tab by then.
  for (let i = 0; i < 64; i++) assert.match(await inLane(bh, `l${i}`).fails('tabs', 'new'), /^E_TARGET_CLOSED/);
  assert.match(await inLane(bh, 'idle').fails('task', 'status'), /^E_LIMIT/);
  await inLane(bh, 'l7').ok('task', 'close');
  assert.match(await inLane(bh, 'idle').ok('task', 'status'), /is paused/);
});

test('large messages pass both ways', async (t) => {
  const mcp = await (await t.bh()).mcp();
  await mcp.call('browser_tabs', { action: 'new' });
  const expression = `console.log('é'.repeat(2e6)), '${'x'.repeat(3e6)}'.length`;
  assert.match((await mcp.call('browser_extract', { mode: 'js', expression })).text, /3000000/);
});

test('a profile directory leads to its browser, over one connection and with no probe', async (t) => {
  const browser = await t.browser();
  const bh = await t.bh({ browser: null });
  assert.match(await productOf(bh, '--cdp-url', path.join(browser.home, 'profile')), /Chrome/);

  // As with debugging switched on from inside, only the socket answers.
  const fake = await fakeBrowser(t, { probe: (request, response) => response.writeHead(404).end() });
  const profile = t.scratch();
  assert.match(await bh.fails('tabs', '--cdp-url', profile), /^E_NO_BROWSER.*DevToolsActivePort.*default profile/);
  writeFile(path.join(profile, 'DevToolsActivePort'), `${fake.port}\r\n/devtools/browser/private-id\r\n`);
  await Promise.all(['a', 'b', 'c'].map((lane) => bh.ok('tabs', '--cdp-url', profile, '--lane', lane)));
  assert.equal(fake.probes, 0);
  assert.equal((await bh.json('status', '--cdp-url', profile)).endpoints[0].status, 'live');
  assert.equal(fake.methods.filter((method) => method === 'Target.setDiscoverTargets').length, 1);
});
