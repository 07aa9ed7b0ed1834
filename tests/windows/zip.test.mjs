// From the zip, in an empty prefix.
import assert from 'node:assert/strict';
import { execFile, execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { doMainJob } from '../lib/main-job.mjs';
import { ended, listeningPorts, processesWith } from '../lib/processes.mjs';
import { root, writeFile } from '../lib/scratch.mjs';
import { test } from '../lib/test.mjs';
import { startUser } from '../lib/user.mjs';
import { startWine, toLinux } from '../lib/wine.mjs';

async function fromZip(t, options) {
  const wine = await startWine(t);
  const packages = path.join(root, 'build/packages');
  const folder = path.join(wine.prefix, 'drive_c/My 程序');
  execFileSync('unzip', [
    '-qj',
    path.join(
      packages,
      fs.readdirSync(packages).find((name) => name.includes('windows')),
    ),
    '*/bh.exe',
    '-d',
    folder,
  ]);
  return { wine, bh: await wine.bh({ exe: path.join(folder, 'bh.exe'), ...options }) };
}

test('bh.exe finds Chrome, and does the job from the command line and over MCP', async (t) => {
  const { bh } = await fromZip(t);
  assert.match(await bh.ok('launch'), /^launched C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe/);
  await doMainJob(bh.ok, await bh.mcp());
  assert.match(
    await bh.ok('setup', 'claude'),
    /^claude mcp add --scope user bh '--' 'C:\\My 程序\\bh.exe' mcp --launch$/m,
  );
});

for (const debuggingPort of [false, true]) {
  test(`over a ${debuggingPort ? 'port' : 'pipe'}, a killed daemon loses no tab, a killed keeper leaves no browser, and a stop saves the cookies`, async (t) => {
    const { wine, bh } = await fromZip(t, { config: { launch: true, ...(debuggingPort && { debuggingPort }) } });
    const site = await t.site({
      '/': { body: 'Kept', headers: { 'set-cookie': 'seen=1; Max-Age=999' } },
      '/again': 'Again',
    });
    const kill = (pid) => promisify(execFile)(wine.launcher('taskkill'), ['/f', '/pid', String(pid)]);
    await bh.ok('open', site.url);
    await kill((await bh.daemon()).pid);
    assert.match(await bh.ok('snapshot'), /Kept/);

    await bh.ok('daemon', 'stop');
    await bh.ok('open', `${site.url}/again`);
    assert.equal(site.requests.at(-1).headers.cookie, 'seen=1');

    const { browser } = await bh.daemon();
    const processes = processesWith(`--user-data-dir=${bh.stateDir}`);
    assert.notDeepEqual(processes, []);
    assert.deepEqual(listeningPorts(processes), debuggingPort ? [Number(new URL(browser.cdpUrl).port)] : []);
    await kill(browser.keeperPid);
    await ended(...processes);
  });
}

test('bh.exe pairs with the real extension, and registers a host that starts the daemon', async (t) => {
  const { wine, bh } = await fromZip(t, { config: { extPort: 0, browser: 'user' } });
  const pairing = await bh.json('pair', '--autostart');
  const site = await t.site({ '/': `<button onclick="report('pressed')">Press</button>` });
  const user = await startUser(t, bh, pairing);
  await user.allowAll();
  await bh.ok('open', site.url);
  await bh.ok('click', 'Press');
  await site.reported('pressed');
  await bh.ok('task', 'close');

  const query = () =>
    promisify(execFile)(wine.launcher('reg'), [
      'query',
      'HKCU\\Software\\Microsoft\\Edge\\NativeMessagingHosts\\browser_harness.start',
    ]);
  const manifest = JSON.parse(fs.readFileSync(toLinux(/Z:\S+/.exec((await query()).stdout)[0])));
  assert.match(manifest.path, /^Z:.*native-host\.cmd$/);
  await bh.ok('unpair');
  await assert.rejects(query());
});

test('the DSH plugin reaches bh.exe from Node for Windows', async (t) => {
  const { wine, bh } = await fromZip(t, { env: { BH_LAUNCH: 'true' } });
  const site = await t.site({ '/': 'From the plugin' });
  assert.match(await bh.ok('setup', 'dsh'), /^installed/);
  const script = writeFile(
    path.join(bh.home, '.dsh/browser-harness-plugin/try.js'),
    `
    import fs from 'node:fs';
    import { Daemon } from './daemon.js';
    import { ask } from './program.js';
    const manifest = await ask('manifest', {}, process.env);
    const daemon = new Daemon(manifest, () => ask('connect', {}, process.env));
    const call = { op: 'call', settings: manifest.settings, tool: 'browser_navigate', args: { url: process.argv[2] } };
    fs.writeFileSync('reply', (await daemon.request(call, new AbortController().signal)).text);
    daemon.close();`,
  );
  // Under Wine, that Node cannot write to a pipe.
  await promisify(execFile)(
    'sh',
    [
      '-c',
      '"$@" </dev/null >out 2>&1 || { cat out >&2; exit 1; }',
      'sh',
      wine.launcher(process.env.WINDOWS_NODE),
      script,
      site.url,
    ],
    { env: bh.env, cwd: bh.home },
  );
  assert.match(fs.readFileSync(path.join(bh.home, 'reply'), 'utf8'), /From the plugin/);
});
