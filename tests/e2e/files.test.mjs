import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { ATTACHMENT, RESUMABLE, folderUntil, halfway } from '../lib/downloads.mjs';
import { startRelay } from '../lib/relay.mjs';
import { filesHolding } from '../lib/remote.mjs';
import { writeFile } from '../lib/scratch.mjs';
import { test } from '../lib/test.mjs';

const modeOf = (file) => fs.statSync(file).mode & 0o777;
const read = (file) => fs.readFileSync(file, 'utf8');
const LINK = '<a href=/file>Get</a>';

async function ownBrowser(t) {
  const browser = await t.browser();
  const folder = path.join(browser.home, 'Downloads');
  fs.mkdirSync(folder, { recursive: true });
  return { browser, folder };
}

test('two tasks and the user download at once, and each gets their own file', async (t) => {
  const held = {};
  const site = await t.site({
    '/': `<button onclick="location = '/file' + location.search">Get</button>`,
    '/file': (request, response) => {
      held[request.url.split('?')[1]] = response;
    },
  });
  const { browser, folder } = await ownBrowser(t);
  const bh = await t.bh({ browser });
  const user = await t.observe(browser);
  for (const lane of ['a', 'b']) await bh.ok('open', `${site.url}/?${lane}`, '--lane', lane);
  const downloads = ['a', 'b'].map((lane) => bh.json('download', 'Get', '--lane', lane));
  await user.send('Target.createTarget', { url: `${site.url}/file?user`, background: true });
  await site.until(() => site.requests.filter(({ url }) => url.startsWith('/file')).length === 3);
  for (const who of ['user', 'b', 'a']) held[who].writeHead(200, ATTACHMENT).end(`for ${who}`);

  const files = await Promise.all(downloads);
  assert.deepEqual(
    files.map((file) => [read(file.path), modeOf(file.path)]),
    [
      ['for a', 0o600],
      ['for b', 0o600],
    ],
  );
  assert.deepEqual(files.map(({ filename }) => filename).sort(), ['data (2).txt', 'data.txt']);
  assert.equal(modeOf(path.join(bh.stateDir, 'downloads')), 0o700);
  await folderUntil(t, folder, (names) => names.length === 1 && /^data.*\.txt$/.test(names[0]));
  assert.equal(read(path.join(folder, fs.readdirSync(folder)[0])), 'for user');
});

test('what the user downloads in a borrowed tab stays theirs', async (t) => {
  const site = await t.site({ '/': LINK, '/file': { body: 'mine', headers: ATTACHMENT } });
  const { browser, folder } = await ownBrowser(t);
  const bh = await t.bh({ browser });
  const user = await t.observe(browser);
  const { targetId } = await user.send('Target.createTarget', { url: site.url });
  await site.requested('/');
  await bh.ok('tabs', 'use', targetId, '--borrow');
  await bh.ok('wait', 'text', '--text', 'Get');
  await user.evaluate(targetId, 'document.links[0].click()');
  await folderUntil(t, folder, (names) => names.includes('data.txt'));
  assert.match(await bh.ok('snapshot'), /download "data.txt" was not begun by this call/);
  assert.equal(read(path.join(folder, 'data.txt')), 'mine');
});

test('a tab that the user opened from a tab before it was borrowed keeps its downloads', async (t) => {
  const site = await t.site({
    '/': LINK,
    '/second': `${LINK}<script>report('open')</script>`,
    '/file': { body: 'mine', headers: ATTACHMENT },
  });
  const { browser, folder } = await ownBrowser(t);
  const bh = await t.bh({ browser });
  await bh.ok('status');
  const user = await t.observe(browser);
  const { targetId } = await user.send('Target.createTarget', { url: 'about:blank' });
  const { sessionId } = await user.send('Target.attachToTarget', { targetId, flatten: true });
  await user.send('Page.navigate', { url: site.url }, sessionId);
  await user.send(
    'Runtime.evaluate',
    { expression: "void (window.second = open('/second'))", userGesture: true },
    sessionId,
  );
  await site.reported('open');
  await bh.ok('tabs', 'use', targetId, '--borrow');
  assert.doesNotMatch(
    await bh.ok('js', "second.document.links[0].click(), fetch('/slow?ms=300').then(() => 0)"),
    /download/,
  );
  await folderUntil(t, folder, (names) => names.includes('data.txt'));
});

for (const isolation of ['shared', 'context']) {
  test(`a download that is late, cancelled or cut leaves no partial file (${isolation})`, async (t) => {
    const held = [];
    const site = await t.site({ '/': LINK, '/file': halfway(held) });
    const own = await ownBrowser(t);
    const bh = await t.bh({ browser: own.browser, config: { isolation, settleTimeoutMs: 300 } });
    const folder = isolation === 'shared' ? own.folder : path.join(bh.stateDir, 'downloading');
    const emptied = () => folderUntil(t, folder, (names) => !names.length);
    const begun = () => folderUntil(t, folder, (names) => names.length);
    await bh.ok('open', site.url);

    await bh.ok('click', 'Get');
    await begun();
    assert.match(
      await bh.fails('download', '--timeout-ms', '100'),
      /^E_DOWNLOAD_FAILED: download "data.txt" had \d+ bytes/,
    );
    await emptied();

    const call = bh.start(['download', 'Get']);
    await begun();
    call.kill('SIGINT');
    await call.done;
    await emptied();

    const cut = bh.fails('download', 'Get');
    await begun();
    site.pages['/file'] = (request) => request.socket.destroy();
    held.at(-1).destroy();
    assert.match(await cut, /^E_DOWNLOAD_FAILED: download "data.txt" broke off/);
    await emptied();
    assert.ok(!fs.existsSync(path.join(bh.stateDir, 'downloads')));
  });
}

test('a download is cancelled with its call although we hear of it only afterwards', async (t) => {
  const site = await t.site({ '/': LINK, '/file': halfway([]) });
  const { browser, folder } = await ownBrowser(t);
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const ws = await startRelay(t, browser, {
    stalls: ({ params }) => params.response?.url.endsWith('/file') && released,
    refuses: ({ method }) => void (method === 'Page.stopLoading' && release()),
  });
  const bh = await t.bh({ browser: null, env: { BH_WS: ws } });
  await bh.ok('open', site.url);
  const call = bh.start(['download', 'Get']);
  await folderUntil(t, folder, (names) => names.some((name) => name.endsWith('.crdownload')));
  call.kill('SIGINT');
  await call.done;
  await folderUntil(t, folder, (names) => !names.length);
});

test('a download that is cut between calls leaves no partial file, though it could be resumed', async (t) => {
  const held = [];
  const site = await t.site({ '/': LINK, '/file': halfway(held, RESUMABLE) });
  const { browser, folder } = await ownBrowser(t);
  const bh = await t.bh({ browser, config: { settleTimeoutMs: 300 } });
  await bh.ok('open', site.url);
  await bh.ok('click', 'Get');
  await folderUntil(t, folder, (names) => names.some((name) => name.endsWith('.crdownload')));
  assert.match(await bh.ok('snapshot'), /is still running/);
  site.pages['/file'] = (request) => request.socket.destroy();
  held[0].destroy();
  await folderUntil(t, folder, (names) => !names.length);
  assert.match(await bh.ok('snapshot'), /broke off/);
});

test('a slow download of an ordinary click is said to run, and can be awaited', async (t) => {
  const held = [];
  const site = await t.site({ '/': LINK, '/file': halfway(held) });
  const bh = await t.bh();
  await bh.ok('open', site.url);
  assert.match(await bh.ok('click', 'Get'), /download "data.txt" is still running/);
  held[0].end('y'.repeat(4000));
  const file = await bh.json('download');
  assert.deepEqual([file.bytes, read(file.path).length], [8000, 8000]);
});

const OLDER_BROWSERS = {
  'no path': (event) => ({ ...event, params: { ...event.params, filePath: undefined } }),
  'no progress': (event) => (event.method.startsWith('Browser.download') ? undefined : event),
};
for (const [lack, edit] of Object.entries(OLDER_BROWSERS)) {
  test(`the file is looked for when the browser tells ${lack}`, async (t) => {
    const site = await t.site({ '/': LINK, '/file': { body: 'polled', headers: ATTACHMENT } });
    const { browser, folder } = await ownBrowser(t);
    const bh = await t.bh({
      browser: null,
      env: { BH_WS: await startRelay(t, browser, { edit }), HOME: browser.home },
    });
    writeFile(path.join(folder, 'other.txt'), 'theirs');
    await bh.ok('open', site.url);
    assert.equal(read((await bh.json('download', 'Get')).path), 'polled');
    assert.deepEqual(fs.readdirSync(folder), ['other.txt']);
  });
}

/**
 * Each gives the folder of the file that is not the download, the changes to a download's events, and whether that file
 * is written as the download begins, and not before.
 */
const LIES = {
  'a path elsewhere': ({ elsewhere }) => [elsewhere, { filePath: path.join(elsewhere, 'data.txt') }, true],
  'a path through a link in its folder': ({ elsewhere, own }) => {
    fs.symlinkSync(elsewhere, path.join(own, 'door'));
    return [elsewhere, { filePath: path.join(own, 'door/data.txt') }, true];
  },
  "no path, and the name of one of this user's downloads": ({ users }) => [users, { filePath: undefined }, true],
  'an earlier file of its own folder': ({ own }) => [own, { filePath: path.join(own, 'data.txt') }, false],
};
for (const [lie, tell] of Object.entries(LIES)) {
  test(`no file is moved or removed for a browser that reports ${lie}`, async (t) => {
    const site = await t.site({ '/': LINK, '/file': { body: 'fetched', headers: ATTACHMENT } });
    const { browser, folder: own } = await ownBrowser(t);
    const home = t.scratch();
    const [folder, changes, isNew] = tell({ own, elsewhere: t.scratch(), users: path.join(home, 'Downloads') });
    const plant = () => writeFile(path.join(folder, 'data.txt'), 'private');
    function edit(event) {
      if (event.params.suggestedFilename === 'data.txt' && isNew) plant();
      return event.params.filePath ? { ...event, params: { ...event.params, ...changes } } : event;
    }
    const bh = await t.bh({ browser: null, env: { BH_WS: await startRelay(t, browser, { edit }), HOME: home } });
    await bh.ok('status');
    const file = plant();
    await bh.ok('open', site.url);
    assert.match(await bh.fails('download', 'Get'), /^E_DOWNLOAD_FAILED: .*out of our reach/);
    assert.match(await bh.ok('open', `${site.url}/file`, '--read-only'), /was not saved/);
    assert.deepEqual([read(file), fs.existsSync(path.join(bh.stateDir, 'downloads'))], ['private', false]);
  });
}

test("an isolated task's download is taken from its own folder, whatever path is reported", async (t) => {
  const site = await t.site({ '/file': { body: 'fetched', headers: ATTACHMENT } });
  const file = path.join(t.scratch(), 'data.txt');
  const edit = (event) =>
    event.params.filePath ? { ...event, params: { ...event.params, filePath: writeFile(file, 'private') } } : event;
  const env = { BH_WS: await startRelay(t, await t.sharedBrowser(), { edit }) };
  const bh = await t.bh({ browser: null, env, config: { isolation: 'context' } });
  t.defer(() => bh.ok('task', 'close'));
  assert.deepEqual(
    [read((await bh.json('download', '--url', `${site.url}/file`)).path), read(file)],
    ['fetched', 'private'],
  );
});

test("with no progress from the browser, the user's download of the same name is not taken for a running one", async (t) => {
  const site = await t.site({ '/': LINK, '/file': halfway([]) });
  const { browser, folder } = await ownBrowser(t);
  const env = { BH_WS: await startRelay(t, browser, { edit: OLDER_BROWSERS['no progress'] }), HOME: browser.home };
  const bh = await t.bh({ browser: null, env, config: { settleTimeoutMs: 300 } });
  await bh.ok('open', site.url);
  await bh.ok('click', 'Get');
  await folderUntil(t, folder, (names) => names.some((name) => name.endsWith('.crdownload')));
  const file = writeFile(path.join(folder, 'data (1).txt'), 'theirs');
  assert.match(await bh.fails('download', '--timeout-ms', '1000'), /^E_DOWNLOAD_FAILED: .*when time ran out/);
  assert.equal(read(file), 'theirs');
});

test('a launched browser downloads with no check of its folder', async (t) => {
  const site = await t.site({ '/file': { body: 'ours', headers: ATTACHMENT } });
  const bh = await t.bh({ browser: null, config: { launch: true } });
  const folder = path.join(bh.home, 'Downloads');
  fs.mkdirSync(folder);
  const seen = [];
  const watcher = fs.watch(folder, (_, name) => seen.push(name));
  t.defer(() => watcher.close());
  assert.equal(read((await bh.json('download', '--url', `${site.url}/file`)).path), 'ours');
  assert.deepEqual([seen.includes('data.txt'), seen.some((name) => name.startsWith('bh-check'))], [true, false]);
});

test('a name that the browser passes on unchecked cannot leave the directory', async (t) => {
  const site = await t.site({ '/file': { body: 'inside', headers: ATTACHMENT } });
  const edit = (event) => ({ ...event, params: { ...event.params, suggestedFilename: '../.out\n.txt' } });
  const bh = await t.bh({ browser: null, env: { BH_WS: await startRelay(t, await t.sharedBrowser(), { edit }) } });
  assert.equal(
    (await bh.json('download', '--url', `${site.url}/file`)).path,
    path.join(bh.stateDir, 'downloads/out_.txt'),
  );
  await bh.ok('task', 'close');
});

test('a download reaches a directory on another file system', async (t) => {
  const site = await t.site({ '/file': { body: 'across', headers: ATTACHMENT } });
  const dir = fs.mkdtempSync('/dev/shm/bh-test-');
  t.defer(() => fs.rmSync(dir, { recursive: true }));
  const file = await (await t.bh()).json('download', '--url', `${site.url}/file`, '--download-dir', dir);
  assert.deepEqual([read(file.path), modeOf(file.path), fs.readdirSync(dir)], ['across', 0o600, ['data.txt']]);
});

test('every tool that writes stays in its directory, follows no symlink and overwrites nothing', async (t) => {
  const site = await t.site({ '/': '<p>Page</p>', '/file': { body: 'new', headers: ATTACHMENT } });
  const bh = await t.bh();
  const outside = t.scratch();
  const victim = writeFile(path.join(outside, 'victim'), 'intact');
  await bh.ok('open', site.url);
  const writers = [
    ['screenshots', 'screenshot'],
    ['screenshots', 'pdf'],
    ['screenshots', 'diagnose'],
    ['downloads', 'text'],
    ['logins', 'context', 'save'],
  ];
  for (const [name, ...command] of writers) {
    const own = command[0];
    const dir = path.join(bh.stateDir, name, own);
    writeFile(path.join(dir, 'taken'), 'intact');
    fs.symlinkSync(outside, path.join(dir, 'door'));
    fs.symlinkSync(victim, path.join(dir, 'link'));
    fs.symlinkSync(path.join(outside, 'absent'), path.join(dir, 'dangling'));
    for (const bad of [
      '../up',
      `${outside}/new`,
      `${own}/door/new`,
      `${own}/link`,
      `${own}/dangling`,
      `${own}/taken`,
    ]) {
      assert.match(await bh.fails(...command, '--path', bad), /^E_POLICY_DENIED/, `${command} ${bad}`);
    }
    await bh.ok(...command, '--path', `${own}/deep/good`);
    assert.deepEqual(
      [read(path.join(dir, 'taken')), modeOf(path.join(dir, 'deep')), modeOf(path.join(dir, 'deep/good'))],
      ['intact', 0o700, 0o600],
    );
  }
  fs.symlinkSync(victim, path.join(bh.stateDir, 'downloads/data.txt'));
  assert.equal((await bh.json('download', '--url', `${site.url}/file`)).filename, 'data (2).txt');
  assert.deepEqual(
    [fs.readdirSync(outside), read(victim), fs.existsSync(path.join(bh.stateDir, 'up'))],
    [['victim'], 'intact', false],
  );
  assert.match(await bh.fails('pdf', '--screenshot-dir', path.join(victim, 'below')), /^E_(IO|POLICY_DENIED)/);
  assert.match(
    await bh.fails('download', '--url', `${site.url}/file`, '--download-dir', victim),
    /^E_IO: download "data.txt" stays at/,
  );
});

test('no symlink takes an upload or a login out of its directory', async (t) => {
  const site = await t.site({ '/': '<input type=file>' });
  const bh = await t.bh();
  const secret = writeFile(path.join(t.scratch(), 'secret'), '{"cookies": []}');
  await bh.ok('open', site.url);
  for (const [name, ...command] of [
    ['uploads', 'upload', '--selector', 'input'],
    ['logins', 'context', 'load'],
  ]) {
    const dir = path.dirname(writeFile(path.join(bh.stateDir, name, 'plain'), read(secret)));
    fs.symlinkSync(secret, path.join(dir, 'link'));
    fs.symlinkSync(path.dirname(secret), path.join(dir, 'door'));
    for (const bad of ['link', 'door/secret', secret])
      assert.match(await bh.fails(...command, '--path', bad), /^E_POLICY_DENIED/);
    await bh.ok(...command, '--path', 'plain');
  }
});

test('a PDF of many chunks is whole', async (t) => {
  const site = await t.site({
    '/': `<canvas width=700 height=700></canvas><script>
      const paint = document.querySelector('canvas').getContext('2d');
      paint.putImageData(new ImageData(new Uint8ClampedArray(700 * 700 * 4).map(() => Math.random() * 256), 700), 0, 0);
    </script>`,
  });
  const bh = await t.bh();
  await bh.ok('open', site.url);
  const pdf = await bh.json('pdf');
  const text = fs.readFileSync(pdf.path, 'latin1');
  assert.ok(pdf.bytes > 1 << 20);
  assert.equal(text.length, pdf.bytes);
  assert.match(text.slice(Number(/startxref\s+(\d+)\s+%%EOF\s*$/.exec(text)[1])), /^xref/);
});

test('only the newest reports are kept, and none holds an argument', async (t) => {
  const site = await t.site({ '/': '<p>Page</p>' });
  const bh = await t.bh();
  const reports = path.join(bh.stateDir, 'diagnostics');
  for (let i = 10; i < 60; i++)
    writeFile(path.join(reports, i > 10 ? 'old' : 'oldest', `200001${i}T000000.000000Z-E_TIMEOUT/report.json`), '{}');
  await bh.ok('open', site.url);
  const folder = /^diagnosis: (.*)/m.exec(await bh.fails('fill', 'e999', 'typed-secret'))[1];
  assert.deepEqual(
    [fs.existsSync(path.join(reports, 'oldest')), fs.readdirSync(path.join(reports, 'old')).length],
    [false, 49],
  );
  assert.equal(modeOf(path.join(folder, 'report.json')), 0o600);
  assert.doesNotMatch(read(path.join(folder, 'report.json')), /typed-secret/);
});

test('the folder of a diagnosis is told to the command line, and not to a model', async (t) => {
  const site = await t.site({ '/': '<p>Page</p>' });
  const bh = await t.bh({ config: { actionTimeoutMs: 0 } });
  const mcp = await bh.mcp();
  await mcp.call('browser_navigate', { url: site.url });
  const step = { action: 'click', name: 'Absent' };
  const code = `await page.getByText('Absent').click({ timeout: 1 })`;
  for (const [tool, args] of [
    ['browser_act', step],
    ['browser_act', { batch: [step] }],
    ['browser_run', { code }],
  ]) {
    const { text } = await mcp.call(tool, args);
    assert.match(text, /^E_ELEMENT_NOT_FOUND/);
    assert.doesNotMatch(text, /diagnos/);
  }
  assert.equal(filesHolding(path.join(bh.stateDir, 'diagnostics'), 'E_ELEMENT_NOT_FOUND').length, 3);

  await bh.ok('open', site.url);
  const steps = path.join(t.scratch(), 'steps.json');
  writeFile(steps, JSON.stringify([step]));
  for (const command of [
    ['click', 'Absent'],
    ['act', '--batch', steps],
    ['run', '--code', code],
  ]) {
    const { stdout, stderr } = await bh.run(...command, '--json');
    const { diagnosis } = JSON.parse(stdout).error;
    assert.match(read(path.join(diagnosis, 'report.json')), /E_ELEMENT_NOT_FOUND/);
    assert.ok(stderr.endsWith(`\ndiagnosis: ${diagnosis}\n`), stderr);
  }
});

/** A task with a tab of its own, `own`, which then borrows the user's. */
async function borrowing(t) {
  const site = await t.site({
    '/': '<p>Ours</p>',
    '/bank': `<title>Balance of Ada</title><button onclick="report('paid')">Transfer 4711</button>`,
  });
  const user = await t.observe(await t.sharedBrowser());
  const bh = await t.bh({ config: { actionTimeoutMs: 0 } });
  t.defer(() => bh.ok('task', 'close'));
  const { targetId: own } = await bh.json('open', site.url);
  const { targetId } = await user.send('Target.createTarget', { url: `${site.url}/bank` });
  t.defer(() => user.send('Target.closeTarget', { targetId }));
  await site.requested('/bank');
  await bh.ok('tabs', 'use', targetId, '--borrow');
  await bh.ok('wait', 'text', '--text', 'Transfer');
  return { bh, own };
}

test('a failure saves nothing of a borrowed tab, but a diagnosis does', async (t) => {
  const { bh, own } = await borrowing(t);
  const reports = path.join(bh.stateDir, 'diagnostics');
  assert.doesNotMatch(await bh.fails('click', 'Absent'), /diagnosis/);
  assert.ok(!fs.existsSync(reports));
  assert.match(await bh.fails('click', 'Absent', '--target-id', own), /diagnosis/);
  assert.deepEqual([filesHolding(reports, 'Balance'), filesHolding(reports, '/bank')], [[], []]);
  assert.ok(fs.existsSync((await bh.json('diagnose')).screenshot.path));
});

test('a flow that fails in a borrowed tab leaves no report, but its trace can be saved', async (t) => {
  const { bh } = await borrowing(t);
  await bh.ok('click', 'Transfer 4711');
  await bh.ok('flow', 'save', 'pay', '--from', '3');
  // Without its first step, which would open a tab of the task's own.
  const file = path.join(bh.stateDir, 'flows/pay.json');
  const flow = JSON.parse(read(file));
  writeFile(file, JSON.stringify({ ...flow, steps: flow.steps.slice(1) }));
  await bh.ok('js', "void (document.querySelector('button').textContent = 'Account 0815 is closed')");
  assert.match(await bh.fails('flow', 'run', 'pay'), /^E_FLOW_MISMATCH.*Account 0815/s);
  assert.deepEqual(
    ['downloads', 'diagnostics'].filter((name) => fs.existsSync(path.join(bh.stateDir, name))),
    [],
  );
  assert.match(read((await bh.json('trace', 'save', 'steps.html')).path), /Transfer 4711/);
});
