import assert from 'node:assert/strict';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { ended, groupMembers, isAlive } from '../lib/processes.mjs';
import { PATIENCE_MS, writeFile } from '../lib/scratch.mjs';
import { sendSignal } from '../lib/signals.mjs';
import { test } from '../lib/test.mjs';
import { dial } from '../lib/wire.mjs';

const fakeBrowser = (bh, script) => writeFile(path.join(bh.home, 'fake'), `#!/bin/sh\n${script}\n`, { mode: 0o755 });

/** Resolves when a new daemon makes its socket. */
async function nextSocket(t, bh) {
  const watcher = fs.watch(path.dirname(bh.socket));
  t.defer(() => watcher.close());
  const signal = AbortSignal.timeout(PATIENCE_MS);
  while ((await once(watcher, 'change', { signal }))[1] !== path.basename(bh.socket));
}

test('with no browser, the error names the command that mends it', async (t) => {
  const bh = await t.bh({ browser: null });
  assert.match(await bh.fails('tabs', 'new'), /^E_NO_BROWSER: .*bh launch/);
});

test('launches at once share one browser, which becomes the endpoint; stop ends it', async (t) => {
  const bh = await t.bh({ browser: null });
  const [browser, ...others] = await Promise.all([1, 2, 3].map(() => bh.json('launch')));
  assert.deepEqual(others, [browser, browser]);
  assert.equal(browser.headless, true);
  assert.match(await bh.ok('launch'), /^already running/);
  assert.equal((await bh.json('status')).connected, true);

  await bh.ok('daemon', 'stop');
  assert.deepEqual(groupMembers(browser.pid), []);
  assert.ok(!isAlive(browser.keeperPid));
  assert.deepEqual(await bh.daemon().then(({ pid, browser: left }) => [pid, left]), [null, null]);
});

test('the launch setting starts it on first use, and its profile lasts', async (t) => {
  const site = await t.site({
    '/in': { headers: { 'set-cookie': 'who=ada; Max-Age=3600' }, body: 'In' },
    '/who': 'Who',
  });
  const bh = await t.bh({ browser: null, config: { launch: true } });
  await bh.ok('tabs', 'new', `${site.url}/in`);
  await bh.ok('daemon', 'stop');
  await bh.ok('tabs', 'new', `${site.url}/who`);
  assert.equal((await site.requested('/who')).headers.cookie, 'who=ada');
});

test('with a display it has a window', async (t) => {
  const display = await t.display();
  const bh = await t.bh({ browser: null, env: { DISPLAY: display.name } });
  const browser = await bh.json('launch');
  assert.equal(browser.headless, false);
  const cdp = await t.observe(bh);
  const { targetInfo } = await cdp.event('Target.targetCreated', (event) => event.targetInfo.type === 'page');
  const { bounds } = await cdp.send('Browser.getWindowForTarget', { targetId: targetInfo.targetId });
  assert.deepEqual([bounds.width, bounds.height], [1280, 860]);
});

test('a killed daemon is restarted, and loses no tab', async (t) => {
  const bh = await t.bh({ browser: null });
  const browser = await bh.json('launch');
  const { targetId } = await bh.json('tabs', 'new');
  const { pid } = await bh.daemon();
  const restarted = nextSocket(t, bh);
  sendSignal(pid, 'SIGKILL');
  await restarted;

  assert.equal((await bh.json('task', 'status')).current.targetId, targetId);
  assert.equal((await bh.daemon()).browser.pid, browser.pid);
  await bh.ok('daemon', 'stop');
  assert.ok(!isAlive(browser.pid));
});

test('a handover keeps the browser', async (t) => {
  const bh = await t.bh({ browser: null });
  const browser = await bh.json('launch');
  const stranger = await dial(t, bh, 99);
  assert.ok((await stranger.ask({ op: 'handover' })).ok);
  await ended(stranger.hello.pid);
  assert.equal((await bh.json('launch')).pid, browser.pid);
});

test('the browser is stopped when no daemon can be started', async (t) => {
  const bh = await t.bh({ browser: null });
  const browser = await bh.json('launch');
  const { pid } = await bh.daemon();
  fs.rmSync(bh.socket);
  fs.mkdirSync(bh.socket);
  sendSignal(pid, 'SIGKILL');
  await ended(browser.keeperPid);
  assert.deepEqual(groupMembers(browser.pid), []);
});

for (const [how, remade] of [
  ['deleted', false],
  ['deleted and made again', true],
]) {
  test(`with the state directory ${how}, the daemon, the keeper and the browser end`, async (t) => {
    const bh = await t.bh({ browser: null, clock: true });
    const browser = await bh.json('launch');
    const mcp = await bh.mcp();
    assert.ok((await mcp.call('browser_tabs', { action: 'new' })).ok);
    const { pid } = await bh.daemon();
    const processes = groupMembers(browser.pid);
    fs.renameSync(bh.stateDir, `${bh.stateDir}-gone`);
    const successor = remade && (await bh.json('daemon', 'start'));
    await ended(pid, browser.keeperPid, ...processes);
    assert.equal((await bh.daemon()).pid, successor ? successor.pid : null);
    assert.deepEqual(
      fs.existsSync(bh.stateDir) ? fs.readdirSync(bh.stateDir).filter((name) => name.startsWith('state-')) : [],
      [],
    );
  });
}

test('a killed keeper leaves no browser, and the next launch works', async (t) => {
  const bh = await t.bh({ browser: null });
  const browser = await bh.json('launch');
  await bh.ok('tabs', 'new');
  const processes = groupMembers(browser.pid);
  sendSignal(browser.keeperPid, 'SIGKILL');
  await ended(browser.keeperPid, ...processes);
  assert.equal((await bh.daemon()).browser, null);
  assert.notEqual((await bh.json('launch')).pid, browser.pid);
  await bh.ok('tabs', 'new');
});

test('the keeper goes when its browser does', async (t) => {
  const bh = await t.bh({ browser: null });
  const browser = await bh.json('launch');
  sendSignal(browser.pid, 'SIGKILL');
  await ended(browser.keeperPid);
  assert.equal((await bh.json('status')).connected, false);
});

test('a browser that cannot start is explained', async (t) => {
  const bh = await t.bh({ browser: null });
  const failure = (script) => bh.fails('launch', '--browser-path', fakeBrowser(bh, script));
  assert.match(await failure('echo "FATAL: No usable sandbox!" >&2; exit 1'), /^E_NO_BROWSER: .*sandbox cannot start/);
  assert.match(await failure('echo "libfoo.so: not found" >&2'), /^E_NO_BROWSER: .*"libfoo.so: not found"/);
  assert.match(await bh.fails('launch', '--browser-path', './absent'), /^E_NO_BROWSER: browserPath names no program/);
  assert.match(
    (await bh.start(['launch'], { env: { PATH: bh.home } }).done).stderr,
    /^E_NO_BROWSER: no Chromium.*apt install/,
  );
});

test("the browser gets its sandbox unless we are root, and none of the client's secrets", async (t) => {
  const bh = await t.bh({ browser: null, env: { API_KEY: 'secret', LANG: 'nb_NO.UTF-8' } });
  await bh.fails('launch', '--browser-path', fakeBrowser(bh, 'echo "$@" $API_KEY $LANG > "$HOME/seen"'));
  const seen = fs.readFileSync(path.join(bh.home, 'seen'), 'utf8');
  assert.equal(seen.includes('--no-sandbox'), process.getuid() === 0);
  assert.match(seen, /--disable-background-networking.* about:blank nb_NO.UTF-8\n$/);
});

test('an abandoned launch is stopped', async (t) => {
  const bh = await t.bh({ browser: null });
  const site = await t.site();
  const script = `exec '${process.execPath}' -e "fetch('${site.url}/report?v=' + process.pid); setInterval(() => {}, 1e6)"`;
  const launch = bh.start(['launch', '--browser-path', fakeBrowser(bh, script)]);
  const pid = await site.until(() => site.reports[0]);
  launch.kill('SIGINT');
  await ended(pid);
  assert.equal((await bh.daemon()).browser, null);
});
