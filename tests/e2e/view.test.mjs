// What needs more than a case: a real tokenizer, other screens, a window, a cut connection.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import net from 'node:net';
import { encode } from 'gpt-tokenizer';
import { WebSocketServer } from 'ws';
import { seeded } from '../lib/seeded.mjs';
import { refOf, test } from '../lib/test.mjs';

test('a view stays within its budget in real tokens, and paging loses nothing', async (t) => {
  const random = seeded(7);
  const word = (alphabet, length) => Array.from({ length }, () => [...alphabet][random([...alphabet].length)]).join('');
  const kinds = {
    prose: () => 'The quick brown fox jumps over the lazy dog. '.repeat(1 + random(20)),
    hashes: () => word('0123456789abcdef', 40),
    tokens: () => word('ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/', 60),
    letters: () => word('bcdfghjklmnpqrstvwxz', 30),
    chinese: () => word('订单已发货请在三个工作日内确认收到商品龘靐齉', 40),
    emoji: () => word('😀🧪🪐🫖🛷', 12),
    numbers: () => `${random(1e6)}.${random(100)} ${random(1e3)} -${random(1e9)}`,
    marks: () => word('{}[]()=+*;:!?\\"\'|~^%$#', 30),
  };
  const site = await t.site(
    Object.fromEntries(
      Object.entries(kinds).map(([kind, text]) => [
        `/${kind}`,
        Array.from({ length: 120 }, (_, n) => `<p>${text()}</p><button>Item ${n}</button>`).join(''),
      ]),
    ),
  );
  const mcp = await (await t.bh()).mcp();
  for (const kind of Object.keys(kinds)) {
    await mcp.call('browser_navigate', { url: `${site.url}/${kind}` });
    const items = [];
    for (let offset = 0; offset !== undefined;) {
      const { text } = await mcp.call('browser_snapshot', { scope: 'page', offset });
      assert.ok(encode(text).length <= 2000, `${kind}: ${encode(text).length} tokens`);
      items.push(...[...text.matchAll(/button "Item (\d+)"/g)].map(([, n]) => Number(n)));
      offset = /offset=(\d+)/.exec(text)?.[1];
    }
    assert.deepEqual(
      items,
      Array.from({ length: 120 }, (_, n) => n),
      kind,
    );
  }
});

const SMALL_TARGETS = `<body style="margin:0"><iframe src="{{other}}/frame" style="position:absolute;left:500px;top:300px"></iframe>
  <button aria-label=Dot style="all:unset;position:absolute;left:397px;top:197px;width:6px;height:6px;background:red" onclick="report('dot')"></button>`;
const FRAME =
  '<button aria-label=Speck style="all:unset;display:block;margin:50px;width:6px;height:6px" onclick="report(\'speck\')"></button>';

for (const [factor, zoom] of [
  [1.5, 1],
  [2, 1.25],
  [1, 0.8],
]) {
  test(`clicks land at a scale factor of ${factor} and a zoom of ${zoom}`, async (t) => {
    const site = await t.site({ '/': SMALL_TARGETS, '/frame': FRAME });
    const preferences = { partition: { default_zoom_level: { x: Math.log(zoom) / Math.log(1.2) } } };
    const bh = await t.bh({
      browser: await t.browser({ args: [`--force-device-scale-factor=${factor}`], preferences }),
    });
    const { viewport } = await bh.json('open', site.url);
    assert.ok(Math.abs(viewport.dpr - factor * zoom) < 0.01, `the ratio is ${viewport.dpr}`);
    await bh.ok('click', 'Dot');
    await bh.ok('click', 'Speck');
    await bh.ok('click', '--x', '400', '--y', '200');
    await site.until(() => site.reports.length === 3);
    assert.deepEqual(site.reports, ['dot', 'speck', 'dot']);

    const shot = await bh.json('screenshot');
    assert.ok(Math.abs(shot.width - Math.min(viewport.width, 1280)) <= 2, `${shot.width} px for ${viewport.width}`);
    assert.ok(Math.abs(shot.width / shot.scale - viewport.width) < 0.01 * viewport.width);
  });
}

test('a tab that was never shown takes a click, keys and a wheel, and is captured', async (t) => {
  const site = await t.site({
    '/': `<input aria-label=Word onkeydown="report(event.key)"><button onclick="report('click')">Go</button><p id=p></p>
      <div style="height:3000px"></div><script>(function paint() { p.style.opacity = Math.random(); requestAnimationFrame(paint) })()</script>`,
  });
  const browser = await t.browser({ headful: true });
  const bh = await t.bh({ browser });
  await bh.ok('open', site.url);
  await bh.ok('click', 'Go');
  await bh.ok('type', 'Word', 'k');
  assert.match(await bh.ok('scroll', '--dy', '500'), /down 500 px/);
  for (let shots = 0; shots < 3; shots++) assert.ok((await bh.json('screenshot')).bytes > 1000);
  assert.deepEqual(site.reports, ['click', 'k']);

  const outside = await t.observe(browser);
  const { targetInfos } = await outside.send('Target.getTargets', { filter: [{ type: 'tab' }] });
  assert.deepEqual(
    targetInfos.filter((tab) => tab.embedderData.tabActive).map((tab) => tab.url),
    ['about:blank'],
  );
});

test('when the connection is cut between two actions, an old ref is refused and a name works', async (t) => {
  const site = await t.site({ '/': '<button onclick="report(\'hit\')">Go</button>' });
  const browser = await t.sharedBrowser();
  const sockets = [];
  const relay = net.createServer((near) => {
    const far = net.connect(browser.port, '127.0.0.1');
    for (const socket of [near, far]) sockets.push(socket.on('error', () => {}));
    near.pipe(far).pipe(near);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  t.defer(() => relay.close());
  const bh = await t.bh({ browser: null, env: { BH_WS: browser.ws.replace(browser.port, relay.address().port) } });
  const ref = refOf(await bh.ok('open', site.url), 'Go');
  await bh.ok('click', ref);

  // The daemon has seen the end of its connection once it has closed its own side.
  const [near, far] = sockets.slice(-2);
  near.unpipe(far).resume().end();
  await once(near, 'close');
  far.destroy();
  assert.match(await bh.fails('click', ref), /acted: no/);
  await bh.ok('click', 'Go');
  await site.until(() => site.reports.length === 2);
  await bh.ok('task', 'close');
});

test('busy tabs that were only listed are not followed', async (t) => {
  const site = await t.site({
    '/': '<script>setInterval(() => { console.log(Date.now()); report("beat") }, 50)</script>',
  });
  const browser = await t.browser();
  const outside = await t.observe(browser);
  for (let tabs = 0; tabs < 6; tabs++) await outside.send('Target.createTarget', { url: site.url });
  await site.until(() => site.requests.length === 6);
  const bh = await t.bh({ browser });
  assert.equal((await bh.json('tabs')).tabs.length, 7);
  const beats = site.reports.length;
  await site.until(() => site.reports.length > beats + 10);
  const { targetInfos } = await outside.send('Target.getTargets');
  assert.deepEqual(
    targetInfos.filter((target) => target.type === 'page' && target.attached),
    [],
  );
});

test('an answer that comes over a WebSocket is part of the report', async (t) => {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  t.defer(() => server.close());
  server.on('connection', (socket) =>
    socket.on('error', () => {}).on('message', () => setTimeout(() => socket.send('Stored'), 150)),
  );
  const site = await t.site({
    '/': `<button onclick="socket.send('save')">Save</button><p id=out></p><script>
      const socket = new WebSocket('ws://127.0.0.1:${server.address().port}');
      Object.assign(socket, { onopen: () => report('open'), onmessage: ({ data }) => out.textContent = data })</script>`,
  });
  const bh = await t.bh();
  await bh.ok('open', site.url);
  await site.reported('open');
  assert.match(await bh.ok('click', 'Save'), /\+ "Stored"/);
  await bh.ok('task', 'close');
});

test('a code editor is filled in a browser with a window too', async (t) => {
  const site = await t.site({ '/': { dir: 'tests/widgets/dist' } });
  const bh = await t.bh({ browser: await t.browser({ headful: true }) });
  const code = 'if (a) {\n  b("x");\n}';
  await bh.ok('open', `${site.url}/monaco.html`);
  await bh.ok('fill', 'Code', code);
  await bh.ok('click', 'Run');
  await site.reported(JSON.stringify(code));
});

test('text gives all of Monaco, which draws only the lines in view', async (t) => {
  const [site, bh] = [await t.site({ '/': { dir: 'tests/widgets/dist' } }), await t.bh()];
  await bh.ok('open', `${site.url}/monaco.html`);
  const { value } = await bh.json('js', 'held.Code()');
  assert.match(value, /line 40/);
  assert.equal((await bh.json('text', '--ref', refOf(await bh.ok('snapshot'), 'textbox "Code"'))).value, value);
});
