// What scripts/package made, installed outside the checkout with a fresh home, and put to work.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { configured, startDsh } from '../lib/dsh.mjs';
import { root } from '../lib/scratch.mjs';
import { test } from '../lib/test.mjs';

const packages = path.join(root, 'build/packages');
const { version } = JSON.parse(fs.readFileSync(path.join(root, 'package.json')));
const made = (suffix) =>
  path.join(
    packages,
    fs.readdirSync(packages).find((name) => name.includes(version) && name.endsWith(suffix)),
  );
const run = async (options, file, ...args) => (await promisify(execFile)(file, args, options)).stdout;

const NOBODY = 65534;
const FORM = {
  '/': '<form action=/sent><input name=city aria-label=City><button>Send</button></form>',
  '/sent': 'Thank you',
};
const SHARED_FILES = [
  'bash-completion/completions/bh',
  'fish/vendor_completions.d/bh.fish',
  'doc/bh/THIRD-PARTY.md',
  'doc/bh/licenses/LGPL-2.1.txt',
];

/** Launches a browser and sends a form, as a user who is not root. */
async function doTheJob(t, bh, program) {
  const site = await t.site(FORM);
  const user = process.getuid() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  if (user.uid) await run({}, 'chown', '-R', `${NOBODY}:${NOBODY}`, bh.home);
  const env = { ...bh.env, BH_STATE_DIR: '' };
  const installed = (...args) => run({ ...user, env, cwd: bh.home }, program, ...args);
  t.defer(() => installed('daemon', 'stop'));
  assert.equal(await installed('--version'), `bh ${version}\n`);
  assert.match(await installed('setup', 'dsh'), /^installed/);
  assert.match(await installed('doctor'), /^note +endpoint .*first call launches.*\nok +dsh /m);

  // Many containers allow no sandbox. There the error must say so, and the job is done in the
  // browser of the tests.
  const refusal = await installed('launch').then(
    () => {},
    (error) => error.stderr,
  );
  if (refusal !== undefined) {
    assert.match(refusal, /^E_NO_BROWSER: .*sandbox cannot start here/);
    env.BH_CDP_URL = (await t.sharedBrowser()).url;
  }
  await installed('open', site.url);
  await installed('fill', 'City', 'Oslo');
  assert.match(await installed('click', 'Send'), /Thank you/);
  await site.requested('/sent?city=Oslo');
  await installed('task', 'close');
}

async function emptyPrefix(t) {
  const bh = await t.bh({ browser: null });
  const prefix = path.join(bh.home, 'prefix');
  fs.mkdirSync(prefix);
  return { bh, prefix, options: { env: bh.env, cwd: bh.home } };
}

function assertHas(directory, files) {
  for (const file of files) assert.ok(fs.statSync(path.join(directory, file)).size, file);
}

test('the checksums are right, and the tarball does the job', async (t) => {
  assert.equal((await run({ cwd: packages }, 'sha256sum', '--check', 'SHA256SUMS')).match(/: OK$/gm).length, 8);
  const { bh, prefix, options } = await emptyPrefix(t);
  await run(options, 'tar', '-xzf', made('x86_64.tar.gz'), '-C', prefix, '--strip-components=1');
  assertHas(path.join(prefix, 'share'), [...SHARED_FILES, 'man/man1/bh.1', 'zsh/site-functions/_bh']);
  await doTheJob(t, bh, path.join(prefix, 'bin/bh'));
});

test('the .deb does the job', async (t) => {
  const { bh, prefix, options } = await emptyPrefix(t);
  fs.mkdirSync(path.join(prefix, 'var/lib/dpkg'), { recursive: true });
  await run(
    options,
    'dpkg',
    `--root=${prefix}`,
    `--log=${prefix}/log`,
    '--force-not-root',
    '--force-bad-path',
    '--path-include=*',
    '--install',
    made('amd64.deb'),
  );
  assertHas(path.join(prefix, 'usr/share'), [
    ...SHARED_FILES,
    'man/man1/bh.1.gz',
    'zsh/vendor-completions/_bh',
    'doc/bh/copyright',
  ]);
  await doTheJob(t, bh, path.join(prefix, 'usr/bin/bh'));
});

test('the npm package does the job with no script and no network, and npx runs it', async (t) => {
  const { bh, prefix, options } = await emptyPrefix(t);
  assert.equal(
    await run(options, 'npx', '--offline', '--yes', `--package=${made('.tgz')}`, 'bh', '--version'),
    `bh ${version}\n`,
  );
  await run(options, 'npm', 'install', '--global', '--offline', '--ignore-scripts', '--prefix', prefix, made('.tgz'));
  await doTheJob(t, bh, path.join(prefix, 'bin/bh'));
});

async function sendTheForm(t, job) {
  const site = await t.site(FORM);
  await job.ok('browser_navigate', { url: site.url });
  await job.ok('browser_act', { action: 'fill', name: 'City', text: 'Oslo' });
  await job.ok('browser_act', { action: 'click', name: 'Send' });
  await site.requested('/sent?city=Oslo');
  assert.equal(await job.finish(), 'All done.\n');
}

test('dsh plugin add takes the npm package, and bh setup dsh notices it', async (t) => {
  const bh = await t.bh();
  const dsh = await startDsh(t, bh);
  await dsh.ok('plugin', '--profile', 'headless', 'add', made('.tgz'));
  assert.match(await bh.ok('doctor'), /^ok +dsh +the plugin is in these profiles: headless/m);
  assert.match(
    await bh.fails('setup', 'dsh'),
    /profile headless has this plugin already.*dsh plugin --profile headless remove bh-browser/,
  );
  await sendTheForm(t, dsh.headless());

  const looking = dsh.headless({ patches: [configured({ readOnly: true })] });
  assert.match(await looking.call('browser_act', { action: 'press' }), /E_READ_ONLY/);
  await looking.finish();
});

test('dsh plugin add takes a git URL, with bh from meson install, and DSH boots with both routes', async (t) => {
  const bh = await t.bh();
  const dsh = await startDsh(t, bh);
  const options = { env: bh.env, cwd: bh.home };
  await run(
    {},
    'meson',
    'install',
    '-C',
    path.join(root, 'build'),
    '--no-rebuild',
    '--destdir',
    path.join(bh.home, 'root'),
  );
  const bin = path.join(bh.home, 'root/usr/local/bin');

  // The working tree, and not the last commit, is what is being tested.
  const git = (...args) =>
    run(
      options,
      'git',
      '--git-dir=clone',
      `--work-tree=${root}`,
      '-c',
      'user.name=Test',
      '-c',
      'user.email=test@localhost',
      ...args,
    );
  await run(options, 'git', 'init', '--bare', 'clone');
  await git('add', '--all');
  await git('commit', '--message=Test');
  await dsh.ok('plugin', '--profile', 'headless', 'add', `git+file://${bh.home}/clone`);
  const env = { PATH: `${process.env.DSH_PATH}:${bin}` };
  await sendTheForm(t, dsh.headless({ env }));

  // As if `bh setup dsh` had come first.
  const profiles = path.join(dsh.home, 'profiles');
  fs.renameSync(profiles, `${profiles}.later`);
  await bh.ok('setup', 'dsh');
  fs.renameSync(`${profiles}.later`, profiles);
  await sendTheForm(t, dsh.headless({ env }));
  assert.match((await bh.run('doctor')).stdout, /^FAIL +dsh +the profile headless has the plugin twice/m);
});

test('installed from a git URL, bh says how to get the program, and runs one that is further along PATH', async (t) => {
  const { bh, prefix, options } = await emptyPrefix(t);
  const source = path.join(bh.home, 'source');
  for (const name of ['package.json', 'packaging', 'plugin'])
    fs.cpSync(path.join(root, name), path.join(source, name), { recursive: true });
  for (const step of [
    ['init'],
    ['add', '.'],
    ['-c', 'user.name=tests', '-c', 'user.email=tests@localhost', 'commit', '-m', 'Source'],
  ])
    await run({ ...options, cwd: source }, 'git', ...step);
  await run(options, 'npm', 'install', '--global', '--offline', '--prefix', prefix, `git+file://${source}`);
  const withPath = (...dirs) =>
    run({ env: { PATH: [`${prefix}/bin`, ...dirs].join(':') } }, `${prefix}/bin/bh`, '--version');
  fs.mkdirSync(path.join(bh.home, 'tools'));
  for (const tool of ['realpath', 'basename']) fs.symlinkSync(`/usr/bin/${tool}`, path.join(bh.home, 'tools', tool));
  await assert.rejects(withPath(`${bh.home}/tools`), ({ stderr }) => /^E_DAEMON: .*scripts\/package/.test(stderr));
  assert.equal(await withPath(path.join(root, 'build'), `${bh.home}/tools`), `bh ${version}\n`);
});
