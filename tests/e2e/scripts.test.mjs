// Scripts as jobs: their process, their tabs and their guide. What a script finds and says is in cases/script.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { succeeded } from '../extension/shop.mjs';
import { ended, isAlive } from '../lib/processes.mjs';
import { range, root } from '../lib/scratch.mjs';
import { sendSignal } from '../lib/signals.mjs';
import { test } from '../lib/test.mjs';

const run = (code, more) => ['browser_run', { code: `${code}`, ...more }];

const childrenOf = (pid) =>
  fs
    .readdirSync(`/proc/${pid}/task`)
    .flatMap((thread) => fs.readFileSync(`/proc/${pid}/task/${thread}/children`, 'utf8').split(' '))
    .filter(Boolean)
    .map(Number);

/** Starts a script that clicks and then does `rest`, and resolves once it has clicked. */
async function startScript(t, rest, options) {
  const site = await t.site({ '/': `<button onclick="report('began')">Begin</button>` });
  const bh = await t.bh();
  const agent = await bh.mcp();
  succeeded(await agent.call('browser_navigate', { url: site.url }));
  const reply = agent.call(...run(`console.log('kept'); await page.click('button'); ${rest}`), options);
  await site.reported('began');
  const { pid } = await bh.daemon();
  const children = childrenOf(pid);
  const engine = children.find((child) => fs.readFileSync(`/proc/${child}/cmdline`, 'utf8').includes('script-engine'));
  return { site, bh, agent, reply, daemon: pid, children, engine };
}

test('a script has no environment and can open nothing, and its crash takes nothing else down', async (t) => {
  const { agent, reply, engine, children } = await startScript(t, 'await page.waitForTimeout(60_000)');
  assert.equal(fs.readFileSync(`/proc/${engine}/environ`, 'utf8'), '');
  assert.deepEqual(fs.readdirSync(`/proc/${engine}/fd`), ['0', '1', '2']);
  assert.match(fs.readFileSync(`/proc/${engine}/limits`, 'utf8'), /Max open files +3 +3 /);
  sendSignal(engine, 'SIGKILL');
  assert.match((await reply).text, /^E_EVAL: the script's process crashed[^]*clicked e\d+ button "Begin"\nkept/);
  assert.deepEqual(children.filter(isAlive), []);
  assert.equal(succeeded(await agent.call(...run('page.title()'))), 'Case');
});

test('a script that spins is stopped, catch as it may, while other tasks go on', async (t) => {
  const { site, bh, reply, children } = await startScript(
    t,
    'for (;;) try { /(a+)+$/.test("a".repeat(40) + "b") } catch {}',
  );
  assert.match(await bh.ok('--lane', 'other', 'open', site.url), /Begin/);
  await bh.ok('--lane', 'other', 'task', 'close');
  assert.match((await reply).text, /^E_LIMIT: the script computed for 5 s[^]*\nkept/);
  assert.deepEqual(children.filter(isAlive), []);
});

test('a cancel ends a script, and so does the death of its daemon', async (t) => {
  const cancel = new AbortController();
  const first = await startScript(t, 'for (;;) await page.title().catch(() => {})', { signal: cancel.signal });
  cancel.abort();
  await assert.rejects(first.reply);
  await ended(...first.children);

  const second = await startScript(t, 'await page.waitForTimeout(60_000)');
  sendSignal(second.daemon, 'SIGKILL');
  await ended(...second.children);
  assert.equal((await second.reply).ok, false);
});

test('a pending script tells its steps, and is picked up', async (t) => {
  let open;
  const opened = new Promise((resolve) => (open = resolve));
  const site = await t.site({
    '/': `<button onclick="report('pressed')">Press</button><p id=out></p>
      <script>setTimeout(async () => (out.textContent = await (await fetch('/news')).text()), 600)</script>`,
    '/news': (request, response) => opened.then(() => response.end('Go on')),
  });
  const agent = await (await t.bh()).mcp('--pending-after-ms', '1000');
  const call = run(
    `await page.goto('${site.url}'); await page.click('button'); await page.getByText('Go on').waitFor(); return 7`,
  );
  let text;
  do text = (await agent.call(...call)).text;
  while (text.startsWith('E_JOB_PENDING') && !text.includes('clicked'));
  assert.match(text, /^E_JOB_PENDING: 2 actions[^]*clicked e\d+ button "Press"/);
  open();
  do text = (await agent.call(...call)).text;
  while (text.startsWith('E_JOB_PENDING'));
  assert.match(text, /returned: 7/);
  assert.deepEqual(site.reports, ['pressed']);
});

test("pages load side by side in tabs of the task's own, and the task stays where it was", async (t) => {
  // No page is answered until all have been asked for. A browser opens six connections to a site.
  const waiting = [];
  const page = (n) => (request, response) => {
    waiting.push(() => response.writeHead(200, { 'content-type': 'text/html' }).end(`<b>${n}</b>`));
    if (waiting.length === 5) for (const answer of waiting) answer();
  };
  const site = await t.site({
    '/': range(5)
      .map((n) => `<a href=/p${n}>Page</a>`)
      .join(''),
    ...Object.fromEntries(range(5).map((n) => [`/p${n}`, page(n)])),
  });
  const agent = await (await t.bh()).mcp();
  succeeded(await agent.call('browser_navigate', { url: site.url }));
  const read = async (page) => {
    const urls = await page.getByRole('link').evaluateAll((links) => links.map((link) => link.href));
    return Promise.all(
      urls.map(async (url, index) => {
        const tab = await page.context().newPage();
        await tab.goto(url);
        const text = await tab.locator('b').innerText();
        if (index) await tab.close();
        return text;
      }),
    );
  };
  assert.equal(succeeded(await agent.call(...run(read))), '["0","1","2","3","4"]\n1 tab that it opened is still open');
  assert.match(succeeded(await agent.call('browser_snapshot')), /link "Page"/);
  assert.match(succeeded(await agent.call('browser_task', { action: 'close' })), /tabs closed: 2/);
});

test('a script may have 40 tabs open', async (t) => {
  const agent = await (await t.bh()).mcp();
  const { text } = await agent.call(...run('for (;;) await page.context().newPage().catch(() => {})'));
  assert.match(text, /^E_LIMIT: line 1: the script has 40 tabs open/);
  assert.match(succeeded(await agent.call('browser_task', { action: 'close' })), /tabs closed: 40/);
});

test('a stored secret is filled in by a script that cannot read it back', async (t) => {
  const site = await t.site({
    '/': `<input aria-label=Key oninput="report(value); echo.textContent = value"><p id=echo>`,
  });
  const bh = await t.bh();
  const child = bh.start(['secret', 'set', 'shop', '--origin', site.url]);
  child.stdin.end('open-sesame-42');
  assert.equal((await child.done).status, 0);
  const agent = await bh.mcp();
  const { text } = await agent.call(
    ...run(`await page.goto('${site.url}'); await page.getByLabel('Key').fill('', { secret: 'shop' });
      for (const read of [page.getByLabel('Key').inputValue(), page.innerText('#echo')]) console.log([...(await read)].reverse().join(''));
      await page.evaluate(() => btoa(echo.textContent)).catch(() => {})`),
  );
  await site.reported('open-sesame-42');
  assert.match(text, /^E_POLICY_DENIED: line 3: this page holds a secret/);
  assert.doesNotMatch(text, /sesame|emases/);
});

const OFFICE = {
  '/invoices': `<table><tr><th>Customer<th>State<th>Sum<th>${[
    ['Ahn', 'Overdue', 120],
    ['Berg', 'Paid', 80],
    ['Cruz', 'Overdue', 45],
  ]
    .map(
      ([name, state, sum]) =>
        `<tr><td><a href=/invoices/${name}>${name}</a><td>${state}<td>${sum}<td><button onclick="report('remind ${name}')">Remind</button>`,
    )
    .join('')}</table><a href=/new>New invoice</a>`,
  ...Object.fromEntries(
    ['Ahn', 'Berg', 'Cruz'].map((name) => [`/invoices/${name}`, `<p data-testid=note>Call ${name}</p>`]),
  ),
  '/new': `<label>Customer <input id=who></label><label>Terms <select id=terms><option>Now<option>30 days</select></label>
    <button onclick="confirm('Send it?') && (report(who.value + ' ' + terms.value), this.after('Sent'))">Send</button>`,
};

test('every example of the guide runs, and says what the guide says', async (t) => {
  const site = await t.site(OFFICE);
  const bh = await t.bh();
  const guide = fs
    .readFileSync(path.join(root, 'docs/guide/scripts.md'), 'utf8')
    .replaceAll('https://books.example', site.url);
  const examples = [...guide.matchAll(/```js\n([^]*?)```\s*```text\n([^]*?)```/g)];
  assert.equal(examples.length, guide.match(/```js/g).length);
  assert.ok(examples.length >= 4);
  const plain = (text) =>
    text
      .replace(/\be\d+\b/g, 'eN')
      .replace(/^(diagnosis:|\d+ actions) .*\n/gm, '')
      .trim();
  for (const [, code, reply] of examples) {
    const { output } = await bh.run('run', '--code', code);
    assert.equal(plain(output).slice(0, plain(reply).replace(/…$/, '').length), plain(reply).replace(/…$/, ''));
  }
  await site.reported('Diaz 30 days');
  assert.deepEqual(site.reports, ['remind Ahn', 'remind Cruz', 'Diaz 30 days']);
  await bh.ok('task', 'close');
});
