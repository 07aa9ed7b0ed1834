import assert from 'node:assert/strict';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { chromium as playwright } from 'playwright-core';
import { writeFile } from '../lib/scratch.mjs';
import { test } from '../lib/test.mjs';

const FACTS = `(async () => [innerWidth, Intl.DateTimeFormat().resolvedOptions().timeZone, navigator.language, navigator.userAgent,
  navigator.maxTouchPoints, matchMedia('(prefers-color-scheme: dark)').matches, navigator.onLine,
  (await navigator.permissions.query({ name: 'geolocation' })).state, await fetch('/api').then((r) => r.text(), () => 'failed')])()`;
const PLACE = ['--latitude', '1', '--longitude', '2'];

for (const letGo of [
  ['tabs', 'return'],
  ['task', 'close'],
]) {
  test(`every override of a borrowed tab ends with ${letGo.join(' ')}`, async (t) => {
    const site = await t.site({ '/': '<p>Mine</p>', '/api': { body: 'real', raw: true } });
    const user = await t.observe(await t.sharedBrowser());
    const bh = await t.bh();
    const { targetId } = await user.send('Target.createTarget', { url: site.url });
    t.defer(() => user.send('Target.closeTarget', { targetId }));
    await site.requested('/');
    await bh.ok('tabs', 'use', targetId, '--borrow');
    await bh.ok('wait', 'text', '--text', 'Mine');
    const before = await user.evaluate(targetId, FACTS);
    await bh.ok('context', 'mock', '--url', '/api', '--body', 'mocked');
    await bh.ok(
      'context',
      'emulate',
      '--device',
      'phone',
      '--timezone',
      'Asia/Tokyo',
      '--locale',
      'ja-JP',
      '--color-scheme',
      'dark',
      '--offline',
      ...PLACE,
    );
    (await bh.json('js', FACTS)).value.forEach((fact, i) => assert.notEqual(fact, before[i]));
    await bh.ok(...letGo);
    await bh.ok('status');
    assert.deepEqual(await user.evaluate(targetId, FACTS), before);
  });
}

test('a login passes from Playwright to bh and back unchanged', async (t) => {
  const site = await t.site({
    '/in': {
      body: "<script>localStorage.user = 'Åse'</script>",
      headers: {
        'set-cookie': ['sid=1; HttpOnly; SameSite=Strict', 'keep=2; Path=/app; Expires=Fri, 01 Jan 2100 00:00:00 GMT'],
      },
    },
    '/app/': '<p>App</p>',
  });
  const browser = await t.browser();
  const theirs = await playwright.connectOverCDP(browser.url);
  const first = await theirs.newContext();
  const page = await first.newPage();
  for (const origin of [site.url, site.other]) await page.goto(`${origin}/in`);
  const state = await first.storageState();
  await theirs.close();

  const bh = await t.bh({ browser, config: { isolation: 'context' } });
  writeFile(path.join(bh.stateDir, 'logins/theirs.json'), JSON.stringify(state));
  const requests = site.requests.length;
  await bh.ok('context', 'load', '--path', 'theirs.json');
  assert.equal(site.requests.length, requests);
  for (const origin of [site.url, site.other]) await bh.ok('open', `${origin}/app/`);
  assert.equal((await site.requested('/app/')).headers.cookie, 'keep=2; sid=1');
  const saved = await bh.json('context', 'save');
  await bh.ok('daemon', 'stop');

  // Expiry is rounded to a hundredth of a second, and the order of cookies means nothing.
  const plain = ({ cookies, origins }) => ({
    cookies: cookies
      .map((cookie) =>
        JSON.stringify({ ...cookie, expires: Math.round(cookie.expires / 1e5) }, Object.keys(cookie).sort()),
      )
      .sort(),
    origins: origins.map((origin) => JSON.stringify(origin)).sort(),
  });
  assert.deepEqual(plain(JSON.parse(fs.readFileSync(saved.path, 'utf8'))), plain(state));
  const again = await playwright.connectOverCDP(browser.url);
  t.defer(() => again.close());
  assert.deepEqual(plain(await (await again.newContext({ storageState: saved.path })).storageState()), plain(state));
});

test("a login saved from a shared profile leaves out other sites' cookies", async (t) => {
  const site = await t.site({ '/': { headers: { 'set-cookie': 'ctx_own=1' } } });
  const bh = await t.bh();
  await bh.ok('open', site.other, '--lane', 'user');
  await bh.ok('open', site.url);
  const { cookies } = JSON.parse(fs.readFileSync((await bh.json('context', 'save')).path, 'utf8'));
  assert.deepEqual([...new Set(cookies.map(({ domain }) => domain))], ['127.0.0.1']);
});

/** Serves every site itself, to the user `ada`. Its sites ask for a login of their own at /private. */
async function startProxy(t, password) {
  const siteLogins = [];
  const server = http.createServer(({ url, headers }, response) => {
    if (headers.authorization) siteLogins.push(headers.authorization);
    response.setHeader('content-type', 'text/html');
    if (headers['proxy-authorization'] !== `Basic ${btoa(`ada:${password}`)}`)
      response.writeHead(407, { 'proxy-authenticate': 'Basic realm="p"' }).end('Who?');
    else if (url.endsWith('/private'))
      response.writeHead(401, { 'www-authenticate': 'Basic realm="s"' }).end('Private');
    else response.end(`<p>Proxied ${url}</p>`);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.defer(() => {
    server.close();
    server.closeAllConnections();
  });
  return { address: `127.0.0.1:${server.address().port}`, siteLogins };
}

test('a proxy gets its password, and no site, reply or command line does', async (t) => {
  const proxy = await startProxy(t, 'p@ss-w0rd');
  const bh = await t.bh({ browser: null });
  const launched = await bh.json('launch', '--proxy', `http://ada:p%40ss-w0rd@${proxy.address}`);
  const outputs = [
    JSON.stringify(launched),
    fs.readFileSync(`/proc/${launched.pid}/cmdline`, 'utf8'),
    await bh.ok('open', 'http://shop.test/'),
  ];
  assert.match(outputs.at(-1), /Proxied http:\/\/shop.test\//);
  for (const command of [
    ['status'],
    ['daemon', 'status'],
    ['doctor'],
    ['extract', 'network'],
    ['open', 'http://shop.test/private'],
  ]) {
    outputs.push((await bh.run('--json', ...command)).output);
  }
  assert.deepEqual(proxy.siteLogins, []);
  assert.doesNotMatch(outputs.join() + fs.readFileSync(path.join(bh.stateDir, 'run/daemon.log')), /ss-w0rd|YWRhO/);
});

test('a wrong proxy password fails the page, and a bad setting is not quoted', async (t) => {
  const proxy = await startProxy(t, 'right');
  const bh = await t.bh({ browser: null });
  for (const bad of ['ftp://ada:w0rd@host', 'socks5://ada:w0rd@host'])
    assert.match(await bh.fails('launch', '--proxy', bad), /^E_BAD_ARG(?!.*w0rd)/);
  await bh.ok('launch', '--proxy', `ada:wrong@${proxy.address}`);
  assert.match((await bh.run('open', 'http://shop.test/')).output, /407|ERR_/);
});
