// Fourteen everyday jobs, done through the tools as a model would call them.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { readPng } from '../lib/png.mjs';
import { writeFile } from '../lib/scratch.mjs';
import { refOf, test } from '../lib/test.mjs';

/** `use('act', args)` gives the text of a call that must succeed. */
async function begin(t, pages, config = {}) {
  const site = await t.site(pages);
  const bh = await t.bh({ config });
  const mcp = await bh.mcp();
  async function use(tool, args) {
    const { ok, text } = await mcp.call(`browser_${tool}`, args);
    assert.ok(ok, text);
    return text;
  }
  return { site, bh, mcp, use, view: await use('navigate', { url: site.url }) };
}

const html = (response, body) => response.writeHead(200, { 'content-type': 'text/html' }).end(body);
const home = (response, cookie) => response.writeHead(303, { location: '/', 'set-cookie': cookie }).end();
const ACCOUNT = {
  '/': (request, response) =>
    html(
      response,
      request.headers.cookie?.includes('login=s3cret')
        ? '<h1>Welcome</h1><a href=/out>Log out</a>'
        : '<form method=post action=/in><label>User <input name=u></label><label>Password <input name=p type=password></label><button>Sign in</button></form>',
    ),
  '/in': (request, response, body) => home(response, body === 'u=ada&p=pw' ? 'login=s3cret; HttpOnly' : []),
  '/out': (request, response) => home(response, 'login=; Max-Age=0'),
};

async function logIn({ use, view }) {
  await use('act', { action: 'fill', ref: refOf(view, '"User"'), text: 'ada' });
  await use('act', { action: 'fill', ref: refOf(view, '"Password"'), text: 'pw' });
  assert.match(await use('act', { action: 'click', ref: refOf(view, '"Sign in"') }), /Welcome/);
}

test('S01 a login survives a reload, until logging out', async (t) => {
  const job = await begin(t, ACCOUNT);
  await logIn(job);
  const view = await job.use('navigate', { action: 'reload' });
  assert.match(await job.use('act', { action: 'click', ref: refOf(view, '"Log out"') }), /Sign in/);
});

test('S02 rows that come late are awaited, read and seen', async (t) => {
  const { use, view } = await begin(t, {
    '/': "<ul></ul><script>onmessage = () => setTimeout(() => { document.querySelector('ul').innerHTML = [1, 2, 3, 4, 5].map((n) => `<li>Row ${n}`).join(''); }, 300)</script>",
  });
  assert.doesNotMatch(view, /Row/);
  await use('extract', { mode: 'js', expression: 'postMessage(0)' });
  await use('wait', { mode: 'selector', selector: 'li:nth-child(5)' });
  assert.equal(await use('extract', { mode: 'text', selector: 'ul' }), 'Row 1\nRow 2\nRow 3\nRow 4\nRow 5');
  assert.equal((await use('snapshot', {})).match(/Row \d/g).length, 5);
});

test('S03 tabs are opened, switched and closed', async (t) => {
  const { site, use } = await begin(t, { '/': '', '/a': '<p>First</p>', '/b': '<p>Second</p>' });
  const ids = [];
  for (const page of ['a', 'b'])
    ids.push(/[0-9A-F]{32}/.exec(await use('navigate', { url: `${site.url}/${page}`, newTab: true }))[0]);
  await use('tabs', { action: 'use', targetId: ids[0] });
  assert.equal(await use('extract', { mode: 'text' }), 'First');
  await use('tabs', { action: 'close', targetId: ids[1] });
  const list = await use('tabs', { action: 'list' });
  assert.deepEqual(
    ids.map((id) => list.includes(id)),
    [true, false],
  );
});

test('S04 a frame is listed, and script runs in it', async (t) => {
  const { use } = await begin(t, {
    '/': '<iframe src=/child></iframe>',
    '/child': `<button id=b onclick="this.textContent = 'Pressed'">Press</button>`,
  });
  const frameId = /^(\w+) .*\/child$/m.exec(await use('extract', { mode: 'frames' }))[1];
  assert.equal(await use('extract', { mode: 'js', frameId, expression: 'b.click(), b.textContent' }), '"Pressed"');
});

test('S05 a button in a shadow root has a ref that clicks', async (t) => {
  const { site, use, view } = await begin(t, {
    '/': `<div><template shadowrootmode=open><button onclick="report('inside')">Deep</button></template></div>`,
  });
  await use('act', { action: 'click', ref: refOf(view, '"Deep"') });
  await site.reported('inside');
});

test('S06 a CSV is downloaded', async (t) => {
  const { bh, use, view } = await begin(t, {
    '/': '<a href=/e.csv download=报告.csv>Export</a>',
    '/e.csv': 'id,name\n1,Ada\n',
  });
  const file = path.join(bh.stateDir, 'downloads/报告.csv');
  assert.ok((await use('download', { ref: refOf(view, '"Export"') })).includes(file));
  assert.equal(fs.readFileSync(file, 'utf8'), 'id,name\n1,Ada\n');
});

test('S07 a visible and a hidden input each get a file', async (t) => {
  const input = (more) =>
    `<input type=file ${more} onchange="files[0].text().then((text) => report(id + ' ' + text))">`;
  const { site, bh, use } = await begin(t, { '/': input('id=seen') + input('id=unseen hidden') });
  writeFile(path.join(bh.stateDir, 'uploads/note.txt'), 'hello');
  for (const id of ['seen', 'unseen']) {
    await use('upload', { selector: `#${id}`, path: 'note.txt' });
    await site.reported(`${id} hello`);
  }
});

test('S08 dialogs are dismissed and logged', async (t) => {
  const { site, use } = await begin(
    t,
    { '/': `<button onclick="alert('Hi'); report(confirm('Sure?'))">Ask</button>` },
    { dialogPolicy: 'auto-dismiss' },
  );
  assert.match(await use('act', { action: 'click', name: 'Ask' }), /confirm dialog "Sure\?" dismissed/);
  await site.reported('false');
  assert.match(await use('extract', { mode: 'console' }), /alert dialog: Hi.*confirm dialog: Sure/s);
});

test('S09 a form shows its error, and then succeeds', async (t) => {
  const { use } = await begin(t, {
    '/': `<form onsubmit="out.textContent = city.value ? 'Saved ' + city.value : 'City is missing'; return false">
      <input id=city aria-label=City><button>Send</button></form><p id=out></p>`,
  });
  assert.match(await use('act', { action: 'click', name: 'Send' }), /City is missing/);
  await use('act', { action: 'fill', name: 'City', text: 'Oslo' });
  assert.match(await use('act', { action: 'click', name: 'Send' }), /Saved Oslo/);
});

test('S10 a wait that runs out names its selector', async (t) => {
  const { mcp } = await begin(t, { '/': '' });
  assert.match(
    (await mcp.call('browser_wait', { mode: 'selector', selector: '#never', timeoutMs: 300 })).text,
    /^E_SELECTOR_TIMEOUT: .*#never/,
  );
});

test('S11 a tab that another client closed is forgotten', async (t) => {
  const site = await t.site({ '/': '<p>Here</p>' });
  const bh = await t.bh();
  const other = await t.observe(await t.sharedBrowser());
  const { targetId } = await bh.json('open', site.url);
  await other.send('Target.closeTarget', { targetId });
  await other.event('Target.targetDestroyed', (gone) => gone.targetId === targetId);
  assert.equal((await bh.json('status')).current, null);
  assert.match(await bh.ok('open', site.url), /Here/);
  await bh.ok('task', 'close');
});

test('S12 a screenshot has the size of the viewport', async (t) => {
  const { use } = await begin(t, { '/': '<body style="background:#00f">' });
  await use('context', { action: 'emulate', width: 400, height: 300 });
  const png = readPng(fs.readFileSync((await use('screenshot', {})).split(' ')[0]));
  assert.deepEqual([png.width, png.height, png.at(399, 299)], [400, 300, '0,0,255']);
});

test('S13 a slow response is awaited, with its body', async (t) => {
  const { use } = await begin(t, { '/': '' });
  await use('extract', { mode: 'js', expression: "void fetch('/slow?ms=400&text=done').then((r) => r.text())" });
  assert.match(await use('wait', { mode: 'response', url: '/slow', includeBody: true }), /GET \/slow\S* 200\n +"done"/);
});

test('S14 cookies are hidden unless allowed, and clearing them logs out', async (t) => {
  for (const revealCookies of [false, true]) {
    const job = await begin(t, ACCOUNT, { revealCookies });
    await logIn(job);
    assert.match(
      await job.use('context', { action: 'cookies' }),
      revealCookies ? /"login"="s3cret"/ : /"login"=\[hidden\]/,
    );
    await job.use('context', { action: 'clearCookies' });
    assert.match(await job.use('navigate', { action: 'reload' }), /Sign in/);
  }
});

test('an event stream that a click opened is read for a moment, and said to go on', async (t) => {
  const site = await t.site({
    '/': '<button onclick="new EventSource(\'/answer\').onmessage = ({ data }) => out.append(data)">Ask</button><p id=out></p>',
    '/answer': (request, response) =>
      response.writeHead(200, { 'content-type': 'text/event-stream' }).write('data: First words\n\n'),
  });
  const mcp = await (await t.bh()).mcp();
  await mcp.call('browser_navigate', { url: site.url });
  assert.match(
    (await mcp.call('browser_act', { action: 'click', name: 'Ask' })).text,
    /^GET \/answer 200, still streaming\n\+ "First words"/m,
  );
});
