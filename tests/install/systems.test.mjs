// Other systems than the one that built it, as far as Linux can show them.
import assert from 'node:assert/strict';
import { execFile, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { program, release } from '../lib/bh.mjs';
import { LOOPBACK_ONLY, chromium } from '../lib/browser.mjs';
import { doMainJob } from '../lib/main-job.mjs';
import { root, writeFile } from '../lib/scratch.mjs';
import { test } from '../lib/test.mjs';

const script = (file, text) => writeFile(file, `#!/bin/sh\n${text}\n`, { mode: 0o755 });

test('the arm64 package does the job under qemu', async (t) => {
  const dir = t.scratch();
  const packages = path.join(root, 'build/packages');
  execFileSync('tar', [
    '-xzf',
    path.join(
      packages,
      fs.readdirSync(packages).find((name) => name.endsWith('aarch64.tar.gz')),
    ),
    '-C',
    dir,
    '--strip-components=1',
  ]);
  const bh = await t.bh({ program: script(path.join(dir, 'run'), `exec qemu-aarch64 '${dir}/bin/bh' "$@"`) });
  // Without binfmt_misc, it cannot start itself.
  await once(bh.start(['daemon', 'run']).stdout, 'data');
  await doMainJob(bh.ok, await bh.mcp());
});

test('the script for real systems does the job', async (t) => {
  const bh = await t.bh({ browser: null });
  const { stdout } = await promisify(execFile)(process.execPath, [path.join(root, 'tests/real-system.mjs'), program], {
    env: bh.env,
  });
  assert.match(stdout, /The job was done/);
});

test("the static file reads GB 18030 and looks up a name with none of the system's libraries", async (t) => {
  const dir = t.scratch();
  const bare = script(
    path.join(dir, 'run'),
    `exec unshare -Urm sh -c 'mount -t tmpfs none /usr/lib/x86_64-linux-gnu && exec "$@"' sh '${release}' "$@"`,
  );
  const browser = await t.sharedBrowser();
  const bh = await t.bh({ browser: { url: browser.url.replace('127.0.0.1', 'localhost') }, program: bare });
  const site = await t.site({
    '/': '<form action=/sent><input name=city aria-label=City><button>Send</button></form>',
    '/sent': 'Thank you',
  });
  for (const step of [
    ['open', site.url],
    ['fill', 'City', 'Oslo'],
    ['click', 'Send'],
    ['flow', 'save', 'send'],
  ])
    await bh.ok(...step);
  const rows = writeFile(path.join(dir, 'rows.csv'), Buffer.from('City\n\xb1\xb1\xbe\xa9\x95\x32\x82\x36\n', 'latin1'));
  await bh.ok('flow', 'run', 'send', '--data', rows, '--encoding', 'gb18030');
  await site.requested(`/sent?city=${encodeURIComponent('北京𠀀')}`);
  await bh.ok('task', 'close');
});

for (const [kind, launcher, own] of [
  ['snap', 'snap/bin/chromium', 'snap/chromium/common'],
  ['flatpak', '.local/share/flatpak/exports/bin/org.chromium.Chromium', '.var/app/org.chromium.Chromium/data'],
]) {
  test(`a ${kind} browser gets a profile, extensions and downloads that it can reach`, async (t) => {
    const bh = await t.bh({
      browser: null,
      stateDir: '.dsh/browser-harness',
      env: { BH_ISOLATION: 'context', BH_EXT_PORT: '0' },
    });
    // As such a browser is, it is kept out of the hidden folder. Ubuntu's chromium-browser is a script that starts the
    // snap.
    const confined = script(
      path.join(bh.home, launcher),
      `exec unshare -Urm sh -c 'mount -t tmpfs -o ro none "$HOME/.dsh" && exec "$@"' sh '${chromium}' --no-sandbox '${LOOPBACK_ONLY}' "$@"`,
    );
    script(path.join(bh.home, 'bin/chromium'), `exec '${confined}' "$@"`);
    const site = await t.site({ '/': '<a href=/a.csv download>Get</a>', '/a.csv': 'a,b' });
    assert.ok((await bh.json('launch')).profile.startsWith(path.join(bh.home, own)));
    await bh.ok('open', site.url);
    assert.equal(fs.readFileSync((await bh.json('download', 'Get')).path, 'utf8'), 'a,b');
    await bh.ok('open', site.url, '--lane', 'grouped', '--isolation', 'shared');
    assert.equal((await bh.json('groups', '--lane', 'grouped', '--isolation', 'shared')).tabGroups.available, true);
    assert.ok((await bh.json('pair')).path.startsWith(path.join(bh.home, own)));
  });
}

test('Brave and Vivaldi get the native host', async (t) => {
  const bh = await t.bh({ browser: null, env: { BH_EXT_PORT: '0' } });
  const folders = ['BraveSoftware/Brave-Browser', 'vivaldi'].map((name) => path.join(bh.home, '.config', name));
  for (const folder of folders) fs.mkdirSync(folder, { recursive: true });
  await bh.ok('pair', '--autostart');
  for (const folder of folders)
    assert.deepEqual(fs.readdirSync(path.join(folder, 'NativeMessagingHosts')), ['browser_harness.start.json']);
});
