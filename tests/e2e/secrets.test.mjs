import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { program } from '../lib/bh.mjs';
import { readPng } from '../lib/png.mjs';
import { test } from '../lib/test.mjs';

const VALUE = 'Zq7x "&%\\ 密é+Wk9v';
const LOGIN = `<body style="margin:0"><p id=echo style="margin:0;height:40px;font-size:30px;color:red"></p>
  <input aria-label=Key id=key><input aria-label=Password type=password><button onclick="
    const { value } = key, json = JSON.stringify({ note: value });
    echo.textContent = value;
    forms.textContent = [encodeURIComponent(value), new URLSearchParams({ q: value }), json, json.replace('密', '\\\\u5bc6')].join(' ');
    console.log(json);
    fetch('/in?q=' + encodeURIComponent(value), { method: 'POST', body: value });
  ">Enter</button><p id=forms></p>`;

async function start(t) {
  const site = await t.site({
    '/': LOGIN,
    '/in': (request, response, body) => response.end(body),
    '/framed': '<iframe src="{{other}}/"></iframe>',
  });
  const bh = await t.bh();
  t.defer(() => bh.ok('task', 'close'));
  const store = (value, ...args) => {
    const child = bh.start(['secret', 'set', ...args]);
    child.stdin.on('error', () => {}).end(value); // a refusal may come before the value is read
    return child.done;
  };
  assert.equal(
    (await store(`${VALUE}\n`, 'shop', '--origin', `${site.url}/login`)).stdout,
    `shop is for ${site.url}\n`,
  );
  return { site, bh, store };
}

test('secrets: the server gets the value, and no reply or file does', async (t) => {
  const { site, bh } = await start(t);
  let shown = '';
  for (const args of [
    ['open', site.url],
    ['fill', 'Key', '--secret', 'shop'],
    ['fill', 'Password', 'Zq7x typed'],
    ['click', 'Enter'],
    ['snapshot'],
    ['text'],
    ['extract', 'html'],
    ['extract', 'markdown'],
    ['extract', 'console'],
    ['--json', 'extract', 'network', '--include-body'],
    ['text', '--path', 'page.txt'],
    ['diagnose'],
    ['click', 'Absent', '--action-timeout-ms', '0'],
    ['flow', 'save', 'login'],
    ['secret', 'list'],
  ])
    shown += (await bh.run(...args)).output;
  assert.equal((await site.requested('/in')).body, VALUE);
  assert.match(shown, /\[secret\]/);
  assert.doesNotMatch(shown, /Zq7x|Wk9v/);
  const files = fs
    .readdirSync(bh.stateDir, { recursive: true })
    .filter((name) => fs.statSync(path.join(bh.stateDir, name)).isFile());
  assert.deepEqual(
    files.filter((name) => /Zq7x|Wk9v/.test(fs.readFileSync(path.join(bh.stateDir, name), 'utf8'))),
    ['secrets.json'],
  );
  assert.equal(fs.statSync(path.join(bh.stateDir, 'secrets.json')).mode & 0o777, 0o600);

  const picture = readPng(fs.readFileSync((await bh.json('screenshot')).path));
  for (let x = 2; x < 150; x++) assert.equal(picture.at(x, 20), '0,0,0');
  assert.match(await bh.fails('js', 'btoa(encodeURI(key.value))'), /^E_POLICY_DENIED.*holds a secret/);
  assert.match(await bh.fails('pdf'), /^E_POLICY_DENIED/);

  assert.match(await bh.fails('flow', 'run', 'login'), /^E_BAD_ARG.*no value for "Password"/);
  await bh.ok('flow', 'run', 'login', 'Password=other');
  assert.deepEqual(
    site.requests.filter(({ method }) => method === 'POST').map(({ body }) => body),
    [VALUE, VALUE],
  );
  await bh.ok('reload');
  assert.equal(await bh.ok('js', '1 + 1'), '2\n');
});

test('secrets: a terminal is asked, and does not echo', async (t) => {
  const { site, bh } = await start(t);
  const terminal = spawn('script', ['-qec', `"$PROGRAM" secret set typed --origin ${site.url}`, '/dev/null'], {
    env: { ...bh.env, PROGRAM: program },
  });
  const ended = once(terminal, 'close');
  let shown = '';
  terminal.stdout.on('data', (chunk) => {
    shown += chunk;
  });
  await once(terminal.stdout, 'data');
  terminal.stdin.write('at the prompt\n');
  assert.deepEqual(await ended, [0, null]);
  assert.match(shown, /typed is for/);
  assert.doesNotMatch(shown, /at the prompt/);
  await bh.ok('open', site.url);
  await bh.ok('fill', 'Key', '--secret', 'typed');
  await bh.ok('click', 'Enter');
  assert.equal((await site.requested('/in')).body, 'at the prompt');
});

test('secrets: only for their own origin, and not where a script could be listening', async (t) => {
  const { site, bh, store } = await start(t);
  const fill = ['fill', 'Key', '--secret', 'shop'];
  await bh.ok('open', `${site.url}/framed`);
  assert.match(await bh.fails(...fill), /^E_POLICY_DENIED.*in a frame of http:\/\/localhost.*acted: no/);
  await store('frame-value', 'framed', '--origin', site.other);
  await bh.ok('fill', 'Key', '--secret', 'framed');
  await bh.ok('click', 'Enter');
  assert.equal((await site.requested('/in')).body, 'frame-value');
  await bh.ok('open', site.url);
  await bh.ok('js', '1');
  assert.match(await bh.fails(...fill), /^E_POLICY_DENIED.*reload/);
  assert.match(await bh.fails('fill', 'Key', '--secret', 'absent'), /^E_BAD_ARG.*\nshop is for/);
  assert.match((await store('abc', 'short', '--origin', site.url)).stderr, /^E_BAD_ARG/);
  assert.match((await store('long enough', 'nowhere')).stderr, /^E_BAD_ARG.*origin/);
  assert.doesNotMatch(await bh.ok('secret', 'remove', 'shop'), /shop/);
  const file = path.join(bh.stateDir, 'secrets.json');
  fs.writeFileSync(file, '{"version": 2}');
  assert.match(await bh.fails('snapshot'), /^E_IO.*secrets.json/);
  fs.rmSync(file);
});

test('secrets: one that is shown can be neither copied nor shortened, and a GBK form does not spell it out', async (t) => {
  const { site, bh, store } = await start(t);
  await store('Wk9v密码', 'gbk', '--origin', site.url);
  site.pages['/shown'] =
    `<form accept-charset=gbk action=/in><input id=word name=q type=password aria-label=Word><button>Go</button></form>
    <button onclick="word.outerHTML = '<input aria-label=Plain name=q value=' + word.value + '>'">Show</button>`;
  for (const step of [
    ['open', `${site.url}/shown`],
    ['fill', 'Word', '--secret', 'gbk'],
    ['click', 'Show'],
  ])
    await bh.ok(...step);
  for (const step of [
    ['press', 'Plain', 'Backspace'],
    ['type', 'Plain', 'x'],
    ['press', 'Show', 'Control+c'],
  ])
    assert.match(await bh.fails(...step), /^E_POLICY_DENIED/);
  assert.doesNotMatch(await bh.ok('press', 'Plain', 'Enter'), /Wk9v|%C3/);
  assert.equal((await site.requested('/in')).url, '/in?q=Wk9v%C3%DC%C2%EB');
});
