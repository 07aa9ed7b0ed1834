// Endpoints behind TLS and a token.
import assert from 'node:assert/strict';
import path from 'node:path';
import { fakeBrowser } from '../lib/fake-browser.mjs';
import { certify, filesHolding, startGateway } from '../lib/remote.mjs';
import { writeFile } from '../lib/scratch.mjs';
import { test } from '../lib/test.mjs';

const TOKEN = 'q7Zk2Vw9Jp4Xm1Rt';
const authorization = `Bearer ${TOKEN}`;
const HEADER = `Authorization: ${authorization}`;

test('a real browser is driven over https and wss, and the token is never shown', async (t) => {
  const browser = await t.sharedBrowser();
  const site = await t.site({ '/': `<p>Leaked ${TOKEN}</p><button onclick="report('saved')">Save</button>` });
  const tls = certify(t, 'IP:127.0.0.1');
  const gateway = await startGateway(t, browser.url, { tls, authorization, prefix: '/pool/7' });
  const socket = gateway.url.replace('https', 'wss') + new URL(browser.ws).pathname;
  for (const endpoint of [
    ['--cdp-url', `${gateway.url}/?plan=big`],
    ['--ws', `${socket}?plan=big`],
  ]) {
    const bh = await t.bh({ browser: null, env: { BH_HEADERS: `${HEADER}, X-Zone: a\\,b`, BH_CA_FILE: tls.file } });
    let shown = '';
    for (const args of [
      ['open', site.url],
      ['click', 'Save'],
      ['status', '--json'],
      ['doctor'],
      ['task', 'close'],
      ['log'],
    ]) {
      shown += await bh.ok(...args, ...endpoint);
    }
    assert.match(shown, /"Leaked \[secret\]"/);
    assert.ok(!shown.includes(TOKEN) && !shown.includes('/pool/7'), shown);
    assert.deepEqual(filesHolding(bh.stateDir, TOKEN), []);
  }
  await site.until(() => site.reports.length === 2);
  assert.deepEqual(
    gateway.seen.filter(({ headers }) => headers.upgrade).map(({ url }) => url),
    Array(2).fill(`/pool/7${new URL(browser.ws).pathname}?plan=big`),
  );
  assert.ok(
    gateway.seen.every(({ headers }) => headers.authorization === authorization && headers['x-zone'] === 'a,b'),
  );
  assert.ok(site.requests.every(({ headers }) => !headers.authorization));
});

test('a certificate is checked against an IPv6 address', async (t) => {
  const fake = await fakeBrowser(t);
  const bh = await t.bh({ browser: null });
  const tabs = async (tls) =>
    bh.run('tabs', '--cdp-url', (await startGateway(t, fake.url, { tls, host: '[::1]' })).url, '--ca-file', tls.file);
  assert.equal((await tabs(certify(t, 'IP:::1'))).stderr, '');
  assert.match((await tabs(certify(t, 'IP:::2'))).stderr, /certificate is not trusted \(IP address mismatch/);
});

test('a server that cannot prove its name gets no request', async (t) => {
  const fake = await fakeBrowser(t);
  const bh = await t.bh({ browser: null, env: { BH_HEADERS: HEADER } });
  const [good, misnamed] = ['DNS:localhost', 'DNS:other.test'].map((name) => certify(t, name));
  const named = async (tls) => {
    const gateway = await startGateway(t, fake.url, { tls, authorization });
    return { ...gateway, url: gateway.url.replace('127.0.0.1', 'localhost') };
  };
  await bh.ok('tabs', '--cdp-url', (await named(good)).url, '--ca-file', good.file);

  for (const [tls, trust, fault] of [
    [good, [], /self.signed/],
    [misnamed, ['--ca-file', misnamed.file], /hostname mismatch/],
  ]) {
    const { url, seen } = await named(tls);
    for (const endpoint of [
      ['--cdp-url', url],
      ['--ws', url.replace('https', 'wss')],
      ['--webdriver', url],
    ]) {
      const refusal = await bh.fails('tabs', ...endpoint, ...trust);
      assert.match(refusal, /^E_NO_BROWSER: .*certificate is not trusted/);
      assert.match(refusal, fault);
    }
    assert.deepEqual(seen, []);
  }
  const { url } = await named(good);
  for (const file of [writeFile(path.join(t.scratch(), 'empty.pem'), 'no'), path.join(bh.home, 'absent'), bh.home]) {
    assert.match(await bh.fails('tabs', '--cdp-url', url, '--ca-file', file), /caFile is not a readable file of PEM/);
  }
  assert.match(await bh.fails('tabs', '--cdp-url', fake.url.replace('http', 'https')), /does not speak TLS/);
});

test('a missing token is named, and a password in the URL logs in', async (t) => {
  const fake = await fakeBrowser(t);
  const bh = await t.bh({ browser: null });
  const { url } = await startGateway(t, fake.url, { authorization: `Basic ${btoa('ada:p@ss:word')}` });
  for (const endpoint of [
    ['--cdp-url', url],
    ['--ws', url.replace('http', 'ws')],
    ['--webdriver', url],
  ]) {
    assert.match(await bh.fails('tabs', ...endpoint), /^E_NO_BROWSER: .*HTTP status 401.*headers/);
  }
  await bh.ok('tabs', '--ws', url.replace('http://', 'ws://ada:p%40ss:word@') + new URL(fake.ws).pathname);
});

test('headers go only to the server that they were set for', async (t) => {
  const fake = await fakeBrowser(t);
  const other = await startGateway(t, fake.url);
  const edit = (request, json) => {
    json.webSocketDebuggerUrl = other.url.replace('http', 'ws') + new URL(fake.ws).pathname;
  };
  const first = await startGateway(t, fake.url, { authorization, edit });
  const bh = await t.bh({ browser: null, config: { cdpUrl: first.url, headers: [HEADER] } });
  await bh.ok('tabs');
  await bh.ok('tabs', '--cdp-url', other.url);
  assert.deepEqual([first.seen.length, other.seen.length > 1], [1, true]);
  assert.ok(other.seen.every(({ headers }) => !headers.authorization));

  for (const header of [`X-Key: ${TOKEN}\r\nX-Other: 1`, TOKEN, `Host: ${TOKEN}`, `X-Key: ${TOKEN}é`]) {
    const { output } = await bh.run('tabs', '--headers', header);
    assert.match(output, /^E_BAD_ARG: headers in the flags is not valid/);
    assert.ok(!output.includes(TOKEN));
  }
  assert.match(await bh.fails('tabs', '--headers', `X-Key: ${'x'.repeat(20_000)}`), /longer than 16 KB/);
});
