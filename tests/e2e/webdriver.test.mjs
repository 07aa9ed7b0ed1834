// The webdriver setting, on the real ChromeDriver. The Grid is a gateway before it.
import assert from 'node:assert/strict';
import { EventEmitter, once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { ended } from '../lib/processes.mjs';
import { certify, filesHolding, startDriver, startGateway } from '../lib/remote.mjs';
import { writeFile } from '../lib/scratch.mjs';
import { sendSignal } from '../lib/signals.mjs';
import { refOf, test } from '../lib/test.mjs';

const PAGES = {
  '/': `<button onclick="report('saw ' + document.cookie); document.cookie = 'who=' + location.search.slice(1)">Save</button>
    <button onclick="report(confirm('Sure?'))">Ask</button><a href="/report.csv" download>Export</a>
    <input type=file multiple onchange="[...this.files].forEach(async (f) => report(f.name + ' ' + await f.text()))">`,
  '/report.csv': 'a,b\n',
};

test('each task has a session, which outlives the daemon and ends with the task', async (t) => {
  const [site, driver] = [await t.site(PAGES), await startDriver(t)];
  const bh = await t.bh({ browser: null, config: driver.config });
  assert.match(await bh.ok('doctor'), /the WebDriver server answers/);
  assert.match(await bh.ok('status'), /no WebDriver session yet.*\n.*webdriver live/);
  assert.deepEqual(await driver.sessions(), []);

  const save = refOf(await bh.ok('open', `${site.url}/?a`), 'Save');
  await bh.ok('click', save);
  const [first] = await driver.sessions();
  const mcp = await bh.mcp();
  assert.ok((await mcp.call('browser_navigate', { url: `${site.url}/?b` })).ok);
  assert.ok((await mcp.call('browser_act', { action: 'click', name: 'Save' })).ok);
  await site.until(() => site.reports.length === 2);
  assert.deepEqual(site.reports, ['saw ', 'saw ']);
  assert.equal((await driver.sessions()).length, 2);
  await mcp.close();
  await ended(mcp.pid);
  assert.deepEqual(await driver.sessions(), [first]);

  const { pid } = await bh.daemon();
  sendSignal(pid, 'SIGKILL');
  await ended(pid);
  await bh.ok('click', 'Save');
  await site.reported('saw who=a');
  await bh.ok('click', 'Ask');
  await bh.ok('dialog', 'accept');
  await site.reported('true');
  assert.equal(fs.readFileSync((await bh.json('download', 'Export')).path, 'utf8'), 'a,b\n');

  // The server ends it.
  const observer = await t.observe({
    cdpUrl: `http://${
      JSON.parse(
        fs.readFileSync(path.join(bh.stateDir, 'webdriver', fs.readdirSync(path.join(bh.stateDir, 'webdriver'))[0])),
      ).debugger
    }`,
  });
  await fetch(`${driver.url}/session/${first}`, { method: 'DELETE' });
  await observer.closed;
  assert.match(await bh.fails('click', 'Save'), /^E_NO_TAB/);
  await bh.ok('open', site.url);
  assert.equal((await driver.sessions()).length, 1);
  assert.match(await bh.ok('task', 'close'), /tabs closed: 1/);
  assert.deepEqual([await driver.sessions(), fs.readdirSync(path.join(bh.stateDir, 'webdriver'))], [[], []]);
});

test('a browser with another disk is sent an upload, and refuses a download', async (t) => {
  const [site, uploadDir] = [await t.site(PAGES), t.scratch()];
  const driver = await startDriver(t, { hiding: uploadDir });
  const bh = await t.bh({ browser: null, config: { ...driver.config, uploadDir } });
  writeFile(path.join(uploadDir, 'résumé.txt'), 'Ada');
  writeFile(path.join(uploadDir, 'empty.txt'), '');
  fs.utimesSync(path.join(uploadDir, 'empty.txt'), 1e9, 1e9);
  fs.truncateSync(writeFile(path.join(uploadDir, 'big.bin'), ''), 33 << 20);
  await bh.ok('open', site.url);
  assert.match(await bh.fails('upload', '--selector', 'input', 'big.bin'), /^E_LIMIT: .*32 MB.*acted: no/);
  for (const name of ['résumé.txt', 'empty.txt']) await bh.ok('upload', '--selector', 'input', name);
  await site.until(() => site.reports.length === 2);
  assert.deepEqual(site.reports, ['résumé.txt Ada', 'empty.txt ']);
  assert.match(await bh.fails('download', 'Export'), /^E_DOWNLOAD_FAILED: .*on another machine/);
  assert.ok(fs.statSync((await bh.json('screenshot')).path).size > 1000);
});

test.slow('behind a Grid, se:cdp is reached through the address and login that were set', async (t) => {
  const [site, driver, tls] = [await t.site(PAGES), await startDriver(t), certify(t, 'IP:127.0.0.1')];
  const sockets = new Map();
  let cdpEnabled = true;
  async function edit({ method }, { value }) {
    if (method !== 'POST') return;
    const version = await fetch(`http://${value.capabilities['goog:chromeOptions'].debuggerAddress}/json/version`);
    const route = `/session/${value.sessionId}/se/cdp`;
    sockets.set(route, (await version.json()).webSocketDebuggerUrl);
    // A node names itself by an address that only its own network has. This one has no socket.
    Object.assign(
      value.capabilities,
      cdpEnabled ? { 'se:cdp': site.url.replace('http', 'ws') + route } : { 'se:cdpEnabled': false },
    );
  }
  const grid = await startGateway(t, driver.url, {
    tls,
    edit,
    prefix: '/wd/hub',
    authorization: `Basic ${btoa('ada:Kd83Zq7Xk2')}`,
    socket: (route) => sockets.get(route),
  });
  const bh = await t.bh({
    browser: null,
    config: { ...driver.config, webdriver: undefined, caFile: tls.file },
    env: { BH_WEBDRIVER: grid.url.replace('//', '//ada:Kd83Zq7Xk2@') },
  });
  await bh.ok('open', site.url);
  await bh.ok('click', 'Save');
  await site.reported('saw ');
  assert.deepEqual(filesHolding(bh.stateDir, 'Kd83Zq7Xk2'), []);
  await bh.ok('task', 'close');
  assert.deepEqual(
    grid.seen.map(({ method, url }) => `${method} ${url.replace(/\w{32}/, 'ID')}`),
    ['POST /wd/hub/session', 'GET /wd/hub/session/ID/se/cdp', 'DELETE /wd/hub/session/ID'],
  );

  await bh.ok('task', 'start');
  await bh.ok('open', site.url);
  await fetch(`${driver.url}/session/${(await driver.sessions())[0]}`, { method: 'DELETE' });
  assert.match(await bh.fails('click', 'Save'), /^E_NO_TAB/);
  await bh.ok('open', site.url);
  await bh.ok('task', 'close');

  cdpEnabled = false;
  assert.match(await bh.fails('--lane', 'b', 'open', site.url), /^E_NO_BROWSER: .*--enable-cdp/);
  assert.deepEqual(await driver.sessions(), []);
});

test('a session that comes after its caller has gone is deleted', async (t) => {
  const [site, driver, gate] = [await t.site(PAGES), await startDriver(t), new EventEmitter()];
  const edit = ({ method }) => method === 'POST' && gate.emit('started') && once(gate, 'open');
  const gateway = await startGateway(t, driver.url, { edit });
  const bh = await t.bh({ browser: null, config: { ...driver.config, webdriver: gateway.url } });
  const mcp = await bh.mcp();
  const giveUp = new AbortController();
  const call = assert.rejects(mcp.call('browser_navigate', { url: site.url }, { signal: giveUp.signal }));
  await once(gate, 'started');
  giveUp.abort();
  await call;
  await mcp.close();
  await ended(mcp.pid);
  gate.emit('open');
  await gateway.answered('DELETE');
  assert.deepEqual(await driver.sessions(), []);
});

test('a server that gives no browser says why', async (t) => {
  const [site, driver] = [await t.site(PAGES), await startDriver(t)];
  const bh = await t.bh({ browser: null, config: driver.config });
  const refusal = (...flags) => bh.fails('open', site.url, ...flags);
  assert.match(
    await refusal('--capabilities', '{"browserName":"firefox"}'),
    /^E_NO_BROWSER: .*it says "session not created.*matching/i,
  );
  assert.match(
    (await bh.run('open', site.url, '--capabilities', '[]')).output,
    /^E_BAD_ARG: capabilities.*a JSON object/,
  );
  assert.match(await refusal('--webdriver', site.url), /^E_NO_BROWSER: .*HTTP status 404 and no session/);
  assert.match(await refusal('--webdriver', 'grid'), /^E_NO_BROWSER: .*not a valid http/);
  await driver.stop();
  assert.match(await refusal(), /^E_NO_BROWSER: the WebDriver server gave no browser: it did not answer/);
  assert.match((await bh.run('doctor')).output, /endpoint.*it did not answer/);
});
