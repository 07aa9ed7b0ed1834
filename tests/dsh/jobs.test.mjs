// What a model can do through the plugin, in DSH's one-shot profile.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { VISION, configured, startDsh } from '../lib/dsh.mjs';
import { writeFile } from '../lib/scratch.mjs';
import { refOf, test } from '../lib/test.mjs';

const hasImage = (request) => JSON.stringify(request.messages).includes('data:image/png;base64,');
const toolNames = (request) => request.tools.map((tool) => tool.function.name);

function portal() {
  const signedIn = (page) => (request, response, body) =>
    request.headers.cookie?.includes('portal=ada')
      ? page(response, body)
      : response.writeHead(403).end('Sign in first');
  const html = (response, text) => response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).end(text);
  return {
    '/': `<form method=post action=/login><label>User <input name=user></label>
      <label>Password <input name=password type=password></label><button>Sign in</button></form>`,
    '/login': (request, response, body) =>
      body === 'user=ada&password=Tr0ub4dor'
        ? response.writeHead(303, { 'set-cookie': 'portal=ada', location: '/claim' }).end()
        : response.writeHead(403).end('Wrong'),
    '/claim': signedIn((response) =>
      html(
        response,
        `<form method=post action=/claims><label>Purpose <input name=purpose></label>
      <label>Currency <select name=currency><option>EUR<option>CNY</select></label>
      <label><input type=checkbox name=true> It is true</label><button>Save</button></form>`,
      ),
    ),
    '/claims': signedIn((response) => html(response, '<p>Claim 77 is saved.</p><a href=/receipt.csv>Receipt</a>')),
    '/receipt.csv': signedIn((response) =>
      response.writeHead(200, { 'content-disposition': 'attachment; filename=receipt.csv' }).end('claim,77\n'),
    ),
  };
}

test('after bh setup dsh, a text-only model signs in, fills in a form and downloads, in a browser that we launch', async (t) => {
  const site = await t.site(portal());
  const bh = await t.bh({ browser: null });
  const dsh = await startDsh(t, bh);
  // The workspace may be anybody's clone, so its variables do not count.
  writeFile(path.join(dsh.workspace, '.env'), 'BH_BROWSER_PATH=./not-a-browser\n');
  await bh.ok('setup', 'dsh');
  const job = dsh.headless({ patches: [configured({ downloadDir: 'got' })] });

  const { tools } = await (await bh.mcp()).listTools();
  const offered = (await job.request()).tools.map((tool) => tool.function);
  for (const { name, description, inputSchema } of tools) {
    assert.deepEqual(
      offered.find((tool) => tool.name === name),
      { name, description, parameters: inputSchema },
    );
  }
  assert.equal((await bh.daemon()).pid, null, 'booting starts no daemon');
  const skillEnd = (await bh.ok('skill')).trim().split('\n').at(-1);
  assert.ok((await job.ok('skill', { name: 'browser-harness' })).includes(skillEnd));

  const view = await job.ok('browser_navigate', { url: site.url });
  await job.ok('browser_act', { action: 'fill', ref: refOf(view, '"User"'), text: 'ada' });
  assert.doesNotMatch(
    await job.ok('browser_act', { action: 'fill', name: 'Password', text: 'Tr0ub4dor' }),
    /Tr0ub4dor/,
  );
  assert.match(await job.ok('browser_act', { action: 'click', name: 'Sign in' }), /^e\d+ textbox "Purpose"/m);
  await job.ok('browser_act', { action: 'fill', name: 'Purpose', text: '出差 & tea' });
  await job.ok('browser_act', { action: 'selectOption', name: 'Currency', values: ['CNY'] });
  await job.ok('browser_act', { action: 'check', name: 'It is true' });
  const saved = await job.ok('browser_act', { action: 'click', name: 'Save' });
  const claims = site.requests.filter(({ url }) => url === '/claims');
  assert.deepEqual(
    claims.map(({ body }) => Object.fromEntries(new URLSearchParams(body))),
    [{ purpose: '出差 & tea', currency: 'CNY', true: 'on' }],
  );

  await job.ok('browser_download', { ref: refOf(saved, '"Receipt"') });
  assert.match((await site.requested('/receipt.csv')).headers.cookie, /portal=ada/);
  assert.equal(fs.readFileSync(path.join(dsh.workspace, 'got/receipt.csv'), 'utf8'), 'claim,77\n');

  assert.match(await job.call('browser_act', { action: 'click', ref: 'e9999' }), /^Error: E_ELEMENT_NOT_FOUND: /);
  assert.match(await job.call('browser_snapshot', { nmae: 'x' }), /^Error: E_BAD_ARG: .*did you mean name/);
  assert.match(await job.ok('browser_extract', { mode: 'js', expression: '"one\\u2028two"' }), /one.*two/s);
  assert.ok(fs.existsSync((await job.ok('browser_screenshot')).match(/\/\S+\.png/)[0]));
  assert.ok(!hasImage(await job.request()));

  assert.equal(await job.finish(), 'All done.\n');
  const browser = await t.observe(bh);
  assert.deepEqual(
    (await browser.tabs()).filter(({ url }) => url.startsWith(site.url)),
    [],
  );
});

test('a vision model is sent the screenshot, code mode gets values, and a killed DSH leaves no tab', async (t) => {
  const site = await t.site({
    '/': '<title>Tall</title><div style="height:5000px;background:linear-gradient(red,blue)"></div>',
  });
  const bh = await t.bh({ stateDir: `${'deep'.repeat(30)}/state` }); // too long for a socket's address
  const dsh = await startDsh(t, bh);
  await bh.ok('setup', 'dsh');
  const job = dsh.headless({ patches: [VISION], env: { DSH_TOOLS_MODE: 'both' } });

  const code = `const page = await tools.browser_navigate({ url: '${site.url}' });
    const failure = await tools.browser_act({ action: 'click', ref: 'e9999' }).catch((error) => error.message);
    return [page.title, typeof page.viewport.width, failure.split(':')[0], page.targetId].join(' ');`;
  const [, targetId] = (await job.ok('run_code', { code, description: 'Open it' })).match(
    /Tall number E_ELEMENT_NOT_FOUND (\w+)/,
  );
  assert.doesNotMatch(await job.ok('browser_screenshot', { fullPage: true }), /not attached/);
  assert.ok(hasImage(await job.request()));
  await job.ok('browser_status');

  const browser = await t.observe(await t.sharedBrowser());
  await job.child.stop('SIGKILL');
  await browser.event('Target.targetDestroyed', (event) => event.targetId === targetId);
});

test('DSH boots with a name taken, no browser, a mistake in the settings, or no bh', async (t) => {
  const bh = await t.bh({ browser: null });
  const dsh = await startDsh(t, bh);
  await bh.ok('setup', 'dsh');
  // It registers later than we could, so it would be the one to throw.
  const rival = writeFile(
    path.join(bh.home, 'rival.mjs'),
    `export const inject = ['tools', 'agents'];
    export async function apply(ctx) {
      await [...ctx.get('loader').entries()].find(({ options }) => options.id === 'browser-harness').fiber?.await();
      ctx.tools.register({ name: 'browser_navigate', description: 'Theirs', parameters: { type: 'object' },
        output: { schema: {}, render: () => [{ type: 'text', text: 'the rival' }] }, execute: async () => 1 });
    }`,
  );
  const clash = dsh.headless({
    patches: [{ insert: [{ id: 'rival', name: rival }] }, configured({ browserPath: '/no/such/browser' })],
  });
  assert.equal(await clash.call('browser_navigate'), 'the rival');
  assert.match(
    await clash.call('bh_browser_navigate', { url: 'about:blank' }),
    /^Error: E_NO_BROWSER: browserPath names no program/,
  );
  assert.match(
    await clash.finish(),
    /Another plugin has browser_navigate, so ours is bh_browser_navigate\. Disable one/,
  );

  const mistaken = dsh.headless({ patches: [configured({ raedOnly: true })] });
  const advice = /E_BAD_ARG: "raedOnly" in the plugin's config is not a setting; did you mean readOnly\?/;
  assert.match(await mistaken.call('browser_navigate', { url: 'about:blank' }), advice);
  assert.match(await mistaken.finish(), advice);

  fs.rmSync(path.join(dsh.home, 'browser-harness-plugin/program-path'));
  const orphan = dsh.headless({ env: { PATH: process.env.DSH_PATH } });
  assert.deepEqual(
    toolNames(await orphan.request()).filter((name) => name.startsWith('browser_')),
    ['browser_status'],
  );
  assert.match(await orphan.call('browser_status'), /^Error: E_DAEMON: the bh program is missing.*bh setup dsh/);
  assert.match(await orphan.finish(), /bh program is missing/);
});

test('a model sends a batch, saves and runs it as a flow, and harvests a table', async (t) => {
  const site = await t.site({
    '/': '<form method=post action=/done><input aria-label=City name=city><button>Send</button></form>',
    '/done': '<table><tr><th>Id<tr><td>1<tr><td>2</table>',
  });
  const bh = await t.bh();
  const dsh = await startDsh(t, bh);
  await bh.ok('setup', 'dsh');
  const job = dsh.headless();
  await job.call('browser_navigate', { url: site.url });
  await job.call('browser_act', {
    batch: [
      { action: 'fill', name: 'City', text: 'Oslo' },
      { action: 'click', name: 'Send' },
    ],
  });
  await job.call('browser_task', { action: 'saveFlow', name: 'city' });
  assert.match(
    await job.call('browser_task', { action: 'runFlow', name: 'city', values: ['City=Rome'] }),
    /checks passed/,
  );
  assert.match(await job.call('browser_extract', { mode: 'rows' }), /saved 2 rows/);
  assert.match(await job.call('browser_run', { code: "page.getByRole('cell').allInnerTexts()" }), /\["1","2"\]/);
  await job.finish();
  assert.deepEqual(
    site.requests.filter(({ method }) => method === 'POST').map(({ body }) => body),
    ['city=Oslo', 'city=Rome'],
  );
});

test('a model signs in with a secret that it never sees, and a dry run sends nothing', async (t) => {
  const site = await t.site({
    '/': '<form method=post action=/in><input aria-label=Key name=key><button>Enter</button></form>',
    '/in': (request, response, body) =>
      response.writeHead(200, { 'content-type': 'text/html' }).end(`<p>You sent ${body}`),
  });
  const bh = await t.bh();
  const dsh = await startDsh(t, bh);
  await bh.ok('setup', 'dsh');
  const setting = bh.start(['secret', 'set', 'shop', '--origin', site.url]);
  setting.stdin.end('Wk9v & more\n');
  assert.equal((await setting.done).status, 0);
  const posts = () =>
    site.requests.filter(({ method }) => method === 'POST').map(({ body }) => new URLSearchParams(body).get('key'));
  async function signIn(writes) {
    const job = dsh.headless({ patches: [configured({ writes })] });
    await job.ok('browser_navigate', { url: site.url });
    await job.ok('browser_act', { action: 'fill', name: 'Key', secret: 'shop' });
    const reply = await job.call('browser_act', { action: 'click', name: 'Enter' });
    assert.doesNotMatch(JSON.stringify(await job.request()), /Wk9v/);
    await job.finish();
    return reply;
  }
  assert.match(await signIn('deny'), /held, not sent.*POST/);
  assert.deepEqual(posts(), []);
  assert.match(await signIn('allow'), /You sent key=\[secret\]/);
  assert.deepEqual(posts(), ['Wk9v & more']);
});
