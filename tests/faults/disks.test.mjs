// A disk that takes nothing, and files that were damaged.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { program } from '../lib/bh.mjs';
import { limit } from '../lib/processes.mjs';
import { range, writeFile } from '../lib/scratch.mjs';
import { test } from '../lib/test.mjs';
import { CONFIG, checkNothingLeft, drill, filesUnder, killDaemon, startRig } from './drill.mjs';
import { startTill } from './till.mjs';

/**
 * Neither needs the right to mount. Under a limit on file size, as on a full disk, a file can be made but not written.
 */
const DISKS = {
  full: async (bh, broken) => limit((await bh.daemon()).pid, 'fsize', broken ? 0 : 'unlimited'),
  'read-only': (bh, broken) => execFileSync('chmod', ['-R', broken ? 'u-w' : 'u+w', bh.home]),
};

/** Root writes whatever the permissions say, so its daemon gives up that right. */
function startDaemon(bh) {
  const command = [
    ...(process.getuid() ? [] : ['setpriv', '--bounding-set=-dac_override']),
    program,
    'daemon',
    'start',
  ];
  execFileSync(command[0], command.slice(1), { env: bh.env });
}

/** A flow's journal is its lock too, so an empty one stays. The daemon's log tells of what was lost. */
const isData = (file) =>
  fs.statSync(file).isFile() && !file.endsWith('daemon.log') && (!file.endsWith('.journal') || fs.statSync(file).size);
const contents = (bh) =>
  Object.fromEntries(
    filesUnder(bh.home)
      .filter(isData)
      .map((file) => [file, fs.readFileSync(file, 'base64')]),
  );

for (const [disk, set] of Object.entries(DISKS)) {
  (disk === 'full' ? test : test.slow)(`the disk is ${disk}`, async (t) => {
    const rig = await startRig(t);
    startDaemon(rig.bh);
    await drill(t, rig, {
      inject: ({ bh }) => set(bh, true),
      replies: /^ok, ok, ok$/,
      mend: ({ bh }) => set(bh, false),
    });
  });

  test(`on a disk that is ${disk}, what writes says so, and no file is lost or left`, async (t) => {
    const bh = await t.bh({ config: { tabGroups: false } });
    startDaemon(bh);
    const till = await startTill(t, bh, 'a');
    const rows = writeFile(path.join(bh.home, 'rows.csv'), 'Note\nFirst\n');
    await till.open();
    await till.order();
    await till.must('flow', 'save', 'order');
    await till.must('js', `heap.innerHTML = '<table><tr><th>Id<tr><td>1<tr><td>2</table>', 0`);
    await till.must('page-notes', 'An old note');
    await till.must('screenshot');
    const stored = contents(bh);
    const { pid } = await bh.daemon();

    await set(bh, true);
    t.defer(() => DISKS['read-only'](bh, false));
    for (const [code, ...command] of [
      ['E_IO', 'screenshot'],
      ['E_IO', 'pdf'],
      ['E_IO', 'extract', 'text', '--path', 'text.txt'],
      ['E_IO', 'extract', 'rows', '--path', 'rows.csv'],
      ['E_IO', 'flow', 'save', 'order', '--replace'],
      ['E_IO', 'flow', 'run', 'order', '--data', rows],
      ['E_IO', 'page-notes', 'A new note'],
      ['E_LEASE_FAILED', 'tabs', 'new'],
    ]) {
      const reply = await till.call(...command);
      assert.equal(reply.code, code, `${command.join(' ')}: ${reply.text}`);
    }
    assert.deepEqual(contents(bh), stored);

    await set(bh, false);
    await till.order();
    await till.must('pdf');
    await till.must('task', 'close');
    await till.audit();
    assert.equal((await bh.daemon()).pid, pid);
    await checkNothingLeft(bh);
  });
}

test('a harvest that fills the disk leaves whole rows, and is resumed', async (t) => {
  const lines = range(900).map((n) => `"Item ${n}","${'tea '.repeat(10)}${n}"\r\n`);
  const site = await t.site({
    '/': `<table><tr><th>Name<th>Note${lines.map((line) => `<tr><td>${JSON.parse(`[${line}]`).join('<td>')}`).join('')}</table>`,
  });
  const bh = await t.bh({ config: { tabGroups: false } });
  const read = (name) => fs.readFileSync(path.join(bh.stateDir, 'downloads', name), 'utf8');
  const csvOf = (count) => `\ufeff"Name","Note"\r\n${lines.slice(0, count).join('')}`;
  await bh.ok('open', site.url);
  limit((await bh.daemon()).pid, 'fsize', 20000);
  async function savedTo(name) {
    const { output } = await bh.run('extract', 'rows', '--path', name);
    assert.match(output, /E_IO/);
    return Number(/saved (\d{3}) rows/.exec(output)?.[1] ?? assert.fail(output));
  }
  const [inCsv, inJson] = [await savedTo('rows.csv'), await savedTo('rows.json')];
  assert.equal(read('rows.csv'), csvOf(inCsv));
  assert.equal(JSON.parse(read('rows.json')).length, inJson);

  await DISKS.full(bh, false);
  assert.match(await bh.ok('extract', 'rows', '--path', 'rows.csv', '--resume'), /saved 900 rows.*\ncomplete/);
  assert.equal(read('rows.csv'), csvOf(900));
  await bh.ok('task', 'close');
});

test('a ref that could not be stored is never shown, so the next daemon cannot give it again', async (t) => {
  const site = await t.site({ '/': '<button>Buy</button>' });
  const bh = await t.bh({ config: { tabGroups: false } });
  const look = () => bh.run('snapshot', '--scope', 'page', '--max-tokens', '20000');
  await bh.ok('open', site.url);
  await DISKS.full(bh, true);
  const codes = [];
  for (let page = 0; page < 5; page++) {
    await bh.ok('js', `document.body.innerHTML = '<button>Buy</button>'.repeat(220), 0`);
    codes.push((await look()).stderr.split(':')[0]);
  }
  assert.deepEqual(codes, ['', '', '', '', 'E_LEASE_FAILED']);
  assert.match((await look()).output.slice(0, 1000), /^E_LEASE_FAILED[^"]*$/);
  await DISKS.full(bh, false);
  const numbers = async () => (await look()).stdout.match(/(?<=^e)\d+/gm).map(Number);
  const given = await numbers();
  await killDaemon(bh);
  assert.ok(Math.min(...(await numbers())) > Math.max(...given));
  await bh.ok('task', 'close');
});

const damage = (file) => fs.truncateSync(file, fs.statSync(file).size >> 1);
const stateOf = (bh, lane) => path.join(bh.stateDir, `state-${lane}.json`);

test.slow('the settings file is damaged', async (t) =>
  drill(t, await startRig(t), {
    everyone: true,
    inject: ({ bh }) => damage(path.join(bh.stateDir, 'config.json')),
    replies: /^E_BAD_ARG no, ok, ok$/,
    mend: ({ bh }) => writeFile(path.join(bh.stateDir, 'config.json'), JSON.stringify(CONFIG)),
  }),
);

test('state files are damaged, and then the daemon is killed', async (t) =>
  drill(t, await startRig(t, { config: { ...CONFIG, tabGroups: false } }), {
    losesTabs: true,
    strays: true,
    inject: ({ bh, victims }) => victims.forEach(({ lane }) => damage(stateOf(bh, lane))),
    replies: /^ok, ok, ok$/,
    async mend({ bh, victims }) {
      await killDaemon(bh);
      for (const { lane, call, noteRef } of victims) {
        const remains = fs.readFileSync(stateOf(bh, lane), 'utf8');
        const { text } = await call('click', noteRef);
        assert.equal(
          fs.readFileSync(/^E_NO_TAB[^]*set aside as (\S+);/.exec(text)?.[1] ?? assert.fail(text), 'utf8'),
          remains,
        );
      }
    },
  }));
