// A launched browser has no port: its keeper holds a pipe, and lends that to one daemon after another.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { killDaemon } from '../faults/drill.mjs';
import { LOOPBACK_ONLY, chromium } from '../lib/browser.mjs';
import { inLane } from '../lib/lanes.mjs';
import { ended, groupMembers, listeningPorts, processesWith } from '../lib/processes.mjs';
import { range, writeFile } from '../lib/scratch.mjs';
import { sendSignal } from '../lib/signals.mjs';
import { test } from '../lib/test.mjs';
import { dialLane } from '../lib/wire.mjs';

const MB = 1024 * 1024;

const launching = (t, config) => t.bh({ browser: null, config: { launch: true, ...config } });

/** Of the daemon, the keeper and every process of the browser. Its crash handlers leave its group. */
async function portsOf(bh) {
  const { pid, browser } = await bh.daemon();
  return listeningPorts([pid, browser.keeperPid, ...groupMembers(browser.pid), ...processesWith(bh.home)]);
}

test('no process listens on a port, whatever a flag or a variable asks for', async (t) => {
  const site = await t.site({ '/': 'Page' });
  const bh = await t.bh({ browser: null, env: { BH_DEBUGGING_PORT: 'true' } });
  for (const start of [
    ['launch', '--debugging-port'],
    ['tabs', 'new', '--launch', '--debugging-port'],
  ]) {
    await bh.ok(...start);
    await bh.ok('open', site.url);
    assert.deepEqual(await portsOf(bh), []);
    assert.deepEqual(Object.keys(await bh.json('launch')), ['headless', 'program', 'profile', 'pid', 'keeperPid']);
    const modeOf = (name) => fs.statSync(path.join(bh.stateDir, name)).mode & 0o777;
    assert.deepEqual([modeOf('run'), modeOf('run/keeper.sock')], [0o700, 0o600]);
    await bh.ok('daemon', 'stop');
  }
});

test('debuggingPort in config.json opens one port, and tabs outlive the daemon there too', async (t) => {
  const bh = await launching(t, { debuggingPort: true });
  const browser = await bh.json('launch');
  const { targetId } = await bh.json('tabs', 'new');
  assert.deepEqual(await portsOf(bh), [Number(new URL(browser.cdpUrl).port)]);
  await (await t.observe(browser)).evaluate(targetId, 'window.mark = "from outside"');
  await killDaemon(bh);
  assert.match(await bh.ok('js', 'mark'), /from outside/);
});

test('a running browser stays as it was launched, and bh launch says so', async (t) => {
  const bh = await launching(t, { debuggingPort: true });
  const configure = (config) => writeFile(path.join(bh.stateDir, 'config.json'), JSON.stringify(config));
  assert.doesNotMatch(await bh.ok('launch'), /debugging port/);
  const { targetId } = await bh.json('tabs', 'new');
  configure({});
  await killDaemon(bh);
  assert.match(await bh.ok('launch'), /with a debugging port, which every user .*`bh daemon stop`/);
  assert.equal((await bh.json('snapshot')).targetId, targetId);

  await bh.ok('daemon', 'stop');
  assert.doesNotMatch(await bh.ok('launch'), /debugging port/);
  assert.deepEqual(await portsOf(bh), []);
  configure({ debuggingPort: true });
  assert.match(await bh.ok('launch'), /with no debugging port; .*`bh daemon stop`/);
});

for (const [way, config] of [
  ['pipe', {}],
  ['port', { debuggingPort: true }],
]) {
  test(`over a ${way}, a stop saves the profile although a page asks before it is left`, async (t) => {
    const site = await t.site({
      '/': `<button onclick="document.cookie = 'draft=1; max-age=999'; onbeforeunload = () => true">Edit</button>`,
      '/again': 'Again',
    });
    const bh = await launching(t, config);
    await bh.ok('open', site.url);
    await bh.ok('click', 'Edit');
    await bh.ok('daemon', 'stop');
    await bh.ok('open', `${site.url}/again`);
    assert.equal((await site.requested('/again')).headers.cookie, 'draft=1');
  });
}

test('a launcher that does not pass the pipe on is explained, and works with a port', async (t) => {
  const bh = await t.bh({ browser: null });
  const launcher = `#!/bin/sh\nexec '${chromium}' '${LOOPBACK_ONLY}' "$@" 3<&- 4>&-\n`;
  writeFile(path.join(bh.home, 'bin/chromium'), launcher);
  assert.match(await bh.fails('launch'), /^E_NO_BROWSER: .*descriptors 3 and 4; .*debuggingPort/);
  writeFile(path.join(bh.stateDir, 'config.json'), '{"debuggingPort": true}');
  await bh.ok('tabs', 'new', '--launch');
});

test('status and doctor name the browser, and disturb no call', async (t) => {
  const site = await t.site({ '/': 'Page' });
  const bh = await launching(t, { endpointCacheMs: 0 });
  await bh.ok('open', site.url);
  const waiting = bh.ok('js', 'new Promise((done) => { onstorage = () => done("heard"); report("waiting"); })');
  await site.reported('waiting');
  const other = inLane(bh, 'other');
  const { endpoints, version } = await other.json('status');
  assert.deepEqual(endpoints[0], {
    id: 'launched',
    label: 'Launched by bh',
    port: null,
    enabled: true,
    status: 'live',
    browser: version.product,
  });
  assert.match(await other.ok('doctor'), /^ok +endpoint +\w*Chrome\//m);
  await other.ok('open', site.url);
  await other.ok('js', 'localStorage.go = 1');
  assert.match(await waiting, /heard/);
});

test('settings that differ, and lead to the browser at the same moment, share the pipe', async (t) => {
  const bh = await t.bh({ browser: null });
  await bh.ok('launch');
  const lanes = await Promise.all(range(6).map((i) => dialLane(t, bh, `lane${i}`)));
  const call = (tool, args) =>
    Promise.all(
      lanes.map((lane, i) =>
        lane.must(tool, args, { settings: { env: bh.env, cwd: bh.home, flags: { caFile: `unused${i}.pem` } } }),
      ),
    );
  const idsOf = (replies) => replies.map(({ value }) => value.targetId);
  const opened = idsOf(await call('tabs', { action: 'new' }));
  assert.deepEqual(idsOf(await call('snapshot', {})), opened);
});

test('after a killed daemon, pages, isolated cookies, groups, downloads and permissions go on', async (t) => {
  const site = await t.site({ '/': '<a href=/a.csv download>Get</a>', '/a.csv': 'a,b' });
  const bh = await launching(t, { tabGroupTitle: '{lane}' });
  const shared = (...args) => bh.json('--lane', 'shared', ...args);
  const isolated = (...args) => bh.json('--lane', 'isolated', '--isolation', 'context', ...args);
  for (const [name, lane] of Object.entries({ shared, isolated })) {
    await lane('open', site.url);
    await lane('js', `window.mark = '${name}', document.cookie = '${name}=1'`);
  }
  assert.equal((await bh.json('groups')).tabGroups.available, true);
  await killDaemon(bh);

  for (const [name, lane] of Object.entries({ shared, isolated })) {
    await lane('context', 'grant', 'clipboard-read');
    const permission = `(await navigator.permissions.query({ name: 'clipboard-read' })).state`;
    await lane('js', `report([mark, document.cookie, ${permission}].join(' '))`);
    await site.reported(`${name} ${name}=1 granted`);
    assert.equal(fs.readFileSync((await lane('download', 'Get')).path, 'utf8'), 'a,b');
  }
  await shared('tabs', 'new');
  const { tabGroups } = await bh.json('groups');
  const sizes = `chrome.tabGroups.query({}).then((groups) => Promise.all(groups.map(async ({ id, title }) =>
    [title, (await chrome.tabs.query({ groupId: id })).length])))`;
  const outside = await t.observe(bh);
  const { targetInfos } = await outside.send('Target.getTargets');
  const worker = targetInfos.find(({ url }) => url.includes(tabGroups.extensionId));
  assert.deepEqual(await outside.evaluate(worker.targetId, sizes), [['shared', 2]]);
});

test('all that a killed daemon had switched on ends with it', async (t) => {
  const site = await t.site({ '/': 'Page', '/api.txt': 'real', '/frame': `<script>report('frame ran')</script>` });
  const bh = await launching(t, { writes: 'deny' });
  const { targetId } = await bh.json('open', site.url);
  await bh.ok('context', 'mock', '--url', '/api.txt', '--body', 'mocked');
  await bh.ok('context', 'emulate', '--locale', 'de-DE');
  await bh.ok('context', 'grant', 'clipboard-read');
  const facts = `(async () => [await (await fetch('/api.txt')).text(), navigator.language,
    (await navigator.permissions.query({ name: 'clipboard-read' })).state].join(' '))()`;
  assert.match(await bh.ok('js', facts), /mocked de-DE granted/);

  // Frozen, the daemon leaves a request and a new frame paused. It cannot pause a WebSocket.
  const { pid } = await bh.daemon();
  let held;
  const gate = await t.site({ '/': (request, response) => (held = response) });
  await bh.ok(
    'js',
    `void fetch('${gate.url}', { mode: 'no-cors' }).then(() => {
      window.paused = fetch('/api.txt').then((response) => response.text());
      document.body.innerHTML = '<iframe src="${site.other}/frame"></iframe>';
      new WebSocket('${gate.url.replace('http', 'ws')}/asked');
    })`,
  );
  await gate.requested('/');
  sendSignal(pid, 'SIGSTOP');
  held.end();
  await gate.requested('/asked');
  sendSignal(pid, 'SIGKILL');
  await site.reported('frame ran');

  const outside = await t.observe(bh);
  assert.deepEqual(
    (await outside.send('Target.getTargets')).targetInfos.filter(({ attached }) => attached),
    [],
  );
  assert.equal(await outside.evaluate(targetId, 'paused'), 'real');
  assert.match(await outside.evaluate(targetId, facts), /^real en-US /);
  // A stand-in is a script of the document's, and goes with that.
  await bh.ok('open', site.url);
  assert.match(await bh.ok('js', facts), /real en-US prompt/);
});

test('a late reply to one borrower never reaches the next', async (t) => {
  const bh = await launching(t);
  const { targetId } = await bh.json('tabs', 'new');
  async function begin(expression) {
    const cdp = await t.observe(bh);
    const { sessionId } = await cdp.send('Target.attachToTarget', { targetId, flatten: true });
    const evaluate = (text) => cdp.send('Runtime.evaluate', { expression: text, awaitPromise: true }, sessionId);
    return { cdp, evaluate, reply: evaluate(expression) };
  }
  // Both commands have the same id.
  const first = await begin('new Promise((done) => (window.finish = done))');
  first.reply.catch(() => {});
  await first.evaluate('0');
  const second = await begin(`finish('first'), new Promise((done) => setTimeout(done, 0, 'second'))`);
  await first.cdp.closed;
  assert.equal((await second.reply).result.value, 'second');
  await bh.ok('snapshot');
  await second.cdp.closed;
});

test('large messages cross whole, and a command that would break the pipe costs only its connection', async (t) => {
  const bh = await launching(t);
  const { targetId } = await bh.json('tabs', 'new');
  const lane = await dialLane(t, bh, 'large');
  await lane.must('tabs', { action: 'new' });
  const words = `${'北京 '.repeat(MB)}End`;
  const { value } = await lane.must('extract', { mode: 'js', expression: `'${words}'`, path: 'large.txt' });
  assert.ok(fs.readFileSync(value.path, 'utf8').includes(words));

  const outside = await t.observe(bh);
  assert.equal((await outside.evaluate(targetId, `'x'.repeat(${40 * MB})`)).length, 40 * MB);
  const answered = outside.send('Browser.getVersion', { padding: 'x'.repeat(101 * MB) });
  assert.equal(await Promise.race([answered, outside.closed.then(() => 'closed')]), 'closed');
  assert.equal((await bh.json('snapshot')).targetId, targetId);
});

test('a browser that closes its pipe is stopped', async (t) => {
  const bh = await t.bh({ browser: null });
  const site = await t.site();
  const browser = `const fs = require('fs');
    fs.writeSync(4, '{"id":1,"result":{"product":"Fake"}}\\0');
    fs.closeSync(4);
    fs.createReadStream(null, { fd: 3 }).resume().on('end', () => fetch('${site.url}/report?v=' + process.ppid));`;
  const program = writeFile(path.join(bh.home, 'fake'), `#!${process.execPath} --\n${browser}`, { mode: 0o755 });
  await bh.run('launch', '--browser-path', program);
  await ended(await site.until(() => site.reports[0]));
  assert.equal((await bh.daemon()).browser, null);
});
