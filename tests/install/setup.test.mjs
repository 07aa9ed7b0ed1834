// bh setup, on files as people save them. DSH's own YAML parser judges what is written.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { parse as parseToml } from 'smol-toml';
import { program } from '../lib/bh.mjs';
import { writeFile } from '../lib/scratch.mjs';
import { test } from '../lib/test.mjs';

const yaml = createRequire(`${process.env.DSH_PATH.split(':')[1]}/`)('js-yaml');
const schema = yaml.JSON_SCHEMA.extend(new yaml.Type('tag:yaml.org,2002:js', { kind: 'scalar' }));
const read = (file) => fs.readFileSync(file, 'utf8');

async function start(t) {
  const home = path.join(t.scratch(), `it's "#1" 家?`);
  const bh = await t.bh({ env: { DSH_HOME: home } });
  const check = async () =>
    JSON.parse((await bh.run('doctor', '--json')).stdout).checks.find(({ name }) => name === 'dsh');
  return {
    bh,
    home,
    check,
    file: path.join(home, 'cordis.patch.yml'),
    folder: path.join(home, 'browser-harness-plugin'),
  };
}

const SAVED = {
  'comments, and no last newline': '# 我的设置\n- id: tools # why\n  config: {mode: !!js process.env.MODE}',
  'a BOM and CRLF': '\ufeff# mine\r\n- id: a\r\n  disabled: true\r\n',
  'the template of a profile': '# Your patch layer\n[]\n',
  'an indented list in a marked document': '%YAML 1.2\n# 头\n--- # start\n  - id: a\n  - id: b\n...\n',
  'settings for the plugin': '- id: browser-harness\n  config:\n    readOnly: true\n',
  'a text that looks like a list': '- id: a\n  config:\n    persona: |\n      []\n      - insert: x\n',
};
const RESHAPED = {
  'an empty file': '',
  'only a comment': '# nothing yet',
  'a lone marker': '---\n',
  'empty brackets with a comment': '[] # none\n',
  'brackets with space inside': '[\n]\n',
  JSON: '# 注\n[{"id": "a", "disabled": true}, {"id": "b"}]',
};

test('bh setup dsh goes before the patches that are there, twice is once, and --remove undoes it', async (t) => {
  const { bh, file, folder } = await start(t);
  const row = { id: 'browser-harness', name: pathToFileURL(path.join(folder, 'index.js')).href };
  for (const [what, text] of Object.entries({ ...SAVED, ...RESHAPED })) {
    const theirs = yaml.load(text, { schema }) ?? [];
    writeFile(file, text);
    assert.match(await bh.ok('setup', 'dsh'), /^installed/, what);
    const written = read(file);
    const [
      ,
      {
        insert: [ours],
      },
      ...rest
    ] = yaml.load(written, { schema });
    assert.deepEqual(
      [{ ...ours, name: decodeURIComponent(ours.name) }, rest],
      [{ ...row, name: decodeURIComponent(row.name) }, theirs],
      what,
    );
    assert.equal(/[^\r]\n/.test(written), !text.includes('\r\n'), what);
    assert.match(await bh.ok('setup', 'dsh'), /^updated/, what);
    assert.equal(read(file), written, what);

    await bh.ok('setup', 'dsh', '--remove');
    assert.ok(!fs.existsSync(folder), what);
    if (what in SAVED) assert.equal(read(file), text, what);
    else assert.deepEqual(fs.existsSync(file) ? yaml.load(read(file)) : [], theirs, what);
    for (const comment of text.match(/#.*/g) ?? []) assert.ok(read(file).includes(comment), what);
  }
});

test('bh setup dsh changes nothing in a file that it cannot use, and names the cause', async (t) => {
  const { bh, file, folder } = await start(t);
  for (const [text, cause] of [
    ['- id: a\n\tdisabled: true\n', /not valid YAML at line 2/],
    ['id: a\n', /not a list of patches/],
    ['- id: a\n---\n- id: b\n', /several YAML documents/],
    [Buffer.from('\ufeff- id: a\n', 'utf16le'), /not UTF-8/],
    ['- insert:\n  - {id: browser-harness, name: another}\n', /has a row browser-harness outside/],
  ]) {
    writeFile(file, text);
    assert.match(await bh.fails('setup', 'dsh'), new RegExp(`^E_BAD_ARG: .*cordis.patch.yml .*${cause.source}`));
    assert.deepEqual([fs.readFileSync(file), fs.existsSync(folder)], [Buffer.from(text), false]);
  }
  assert.match(await bh.fails('setup', 'dsh', '--read-only'), /stores no settings/);
});

test('bh setup dsh keeps links, modes and edits, and bh doctor follows each state', async (t) => {
  const { bh, home, check, file, folder } = await start(t);
  assert.match((await check()).detail, /not installed.*bh setup dsh/);
  const dotfile = writeFile(path.join(bh.home, 'dotfiles/patch.yml'), '- id: a\n', { mode: 0o640 });
  fs.mkdirSync(home);
  fs.symlinkSync(dotfile, file);
  await bh.ok('setup', 'dsh');
  assert.deepEqual(
    [fs.readlinkSync(file), fs.statSync(dotfile).mode & 0o777, (await check()).ok],
    [dotfile, 0o640, true],
  );

  fs.appendFileSync(path.join(folder, 'host.js'), '// of another version\n');
  assert.match((await check()).detail, /another version; run `bh setup dsh` again/);
  fs.writeFileSync(file, read(file).replace('# <<<', '- {id: b}\n# <<<'));
  await bh.ok('setup', 'dsh');
  assert.ok((await check()).ok);
  assert.match(read(file), /^- \{id: b\}$/m);

  const theirs = writeFile(
    path.join(home, 'profiles/web/cordis.patch.yml'),
    '- insert: [{id: browser-harness, name: another}]\n',
  );
  assert.match((await check()).detail, /profile web has the plugin twice, so it cannot boot/);
  assert.ok((await bh.fails('setup', 'dsh')).includes(`delete its row from ${theirs}`));

  writeFile(path.join(folder, 'notes.txt'), 'mine');
  await bh.ok('setup', 'dsh', '--remove');
  assert.deepEqual([read(dotfile), fs.readdirSync(folder)], ['# - {id: b}\n- id: a\n', ['notes.txt']]);
});

test('what bh setup prints for each client names this program, wherever it is', async (t) => {
  const bh = await t.bh();
  const odd = path.join(bh.home, `a "b" 'c' $d \\e 家/bh`);
  writeFile(odd, fs.readFileSync(program), { mode: 0o755 });
  const run = (file, ...args) => execFileSync(file, args, { env: bh.env, encoding: 'utf8' });
  const steps = (client) =>
    JSON.parse(run(odd, 'setup', client, '--json', '--read-only', '--blocked-origins', 'a.test,*.b.test'));
  const args = ['mcp', '--launch', '--read-only', '--blocked-origins', 'a.test', '--blocked-origins', '*.b.test'];

  const words = run('sh', '-c', `claude() { printf '%s\\n' "$@"; }; ${steps('claude').command}`)
    .trim()
    .split('\n');
  assert.deepEqual(words, ['mcp', 'add', '--scope', 'user', 'bh', '--', odd, ...args]);
  assert.deepEqual(JSON.parse(steps('cursor').entry), { mcpServers: { bh: { type: 'stdio', command: odd, args } } });
  const toml = parseToml(steps('codex').entry).mcp_servers.bh;
  assert.deepEqual([toml.command, toml.args, toml.env_vars[0]], [odd, args, 'DISPLAY']);

  for (const [client, folder] of [
    ['claude', '.claude'],
    ['codex', '.agents'],
    ['cursor', '.cursor'],
  ]) {
    run('sh', '-c', steps(client).skillCommand);
    assert.equal(read(path.join(bh.home, folder, 'skills/browser-harness/SKILL.md')), await bh.ok('skill'));
  }
});
