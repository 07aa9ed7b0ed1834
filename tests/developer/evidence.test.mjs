// Traces, archives and exported tests, each read by what it is for.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import Ajv from 'ajv';
import { runExported } from '../lib/playwright.mjs';
import { range, writeFile } from '../lib/scratch.mjs';
import { test } from '../lib/test.mjs';
import { enter } from '../lib/user.mjs';
import { SHOP } from './faults.mjs';

const SECRET = 'Zq7Xk2Vw9Jp4';
const ATTACK = '</pre><img src=x onerror=alert(1)><script>document.title=1</script>';
const FORM = {
  '/': `<form onsubmit="event.preventDefault(); fetch('/orders?token=${SECRET}', { method: 'POST', body: new URLSearchParams(new FormData(this)) })
    .then((r) => r.text()).then((text) => { out.textContent = text; console.log(text) })"><input name=city aria-label=City>
    <input name=code aria-label=Code style="position: absolute; left: 0; top: 300px; width: 400px; height: 100px; font-size: 50px">
    <button style="position: absolute; left: 25vw; top: 10vh; width: 10vw; height: 5vh">Send</button></form><p id=out></p>`,
  '/orders': (request, response, body) =>
    response
      .writeHead(body.includes('Nowhere') ? 422 : 200, { 'content-type': 'text/plain' })
      .end(`Thank you ${ATTACK} ${body}`),
};

async function fillTheForm(t, options) {
  const site = await t.site(FORM);
  const bh = await t.bh(options);
  t.defer(() => bh.ok('task', 'close'));
  const storing = bh.start(['secret', 'set', 'code', '--origin', site.url]);
  storing.stdin.end(SECRET);
  await storing.done;
  const steps = [
    ['open', site.url],
    ['fill', 'City', 'Oslo'],
    ['fill', 'Code', '--secret', 'code'],
    ['click', 'Send'],
  ];
  return {
    site,
    bh,
    fill: async () => {
      for (const step of steps) await bh.ok(...step);
    },
  };
}

/** The file in a browser of the test's own. */
async function openReport(t, file) {
  const cdp = await t.observe(await t.sharedBrowser());
  const { targetId } = await cdp.send('Target.createTarget', { url: 'about:blank' });
  t.defer(() => cdp.send('Target.closeTarget', { targetId }));
  const page = await enter(cdp, targetId);
  await page.send('Emulation.setFocusEmulationEnabled', { enabled: true });
  const { loaderId } = await page.send('Page.navigate', { url: pathToFileURL(file).href });
  await cdp.event('Page.lifecycleEvent', (event) => event.name === 'load' && event.loaderId === loaderId);
  async function press(key, windowsVirtualKeyCode, text) {
    for (const type of ['keyDown', 'keyUp'])
      await page.send('Input.dispatchKeyEvent', { type, key, windowsVirtualKeyCode, text });
  }
  async function photograph(name) {
    if (process.env.SCREENSHOTS)
      writeFile(
        path.join(process.env.SCREENSHOTS, name),
        Buffer.from((await page.send('Page.captureScreenshot')).data, 'base64'),
      );
  }
  return { ...page, press, photograph };
}

test('a trace shows each step with its pictures, target, requests and console, and no secret', async (t) => {
  const { bh, fill } = await fillTheForm(t);
  await bh.ok('trace', 'start');
  await fill();
  await bh.fails('click', 'Absent', '--action-timeout-ms', '1');
  const { path: file, steps } = await bh.json('trace', 'save', 'run.html');
  assert.equal(steps, 5);
  assert.ok(!fs.readFileSync(file, 'utf8').includes(SECRET));

  const report = await openReport(t, file);
  assert.deepEqual(
    await report.evaluate('[document.title, document.scripts.length, document.querySelector("[open]").id]'),
    ['Task dsh-cli', 0, 'step-5'],
  );
  for (let tabs = 0; tabs < 5; tabs++) await report.press('Tab', 9);
  await report.press('Enter', 13, '\r');
  const text = await report.evaluate('document.querySelector("#step-4[open]").innerText');
  for (const part of [
    /clicked e\d+ button "Send"/,
    /Requests\s+POST \/orders\?token=\S+ 200, \d+ ms/,
    /Console\s+log "Thank you <\/pre><img src=x/,
  ])
    assert.match(text, part);
  const [mark, shade] = await report.evaluate(`(async () => {
    const [mark, image] = ['mark', 'img'].map((part) => document.querySelector('#step-4 ' + part));
    await image.decode();
    const canvas = new OffscreenCanvas(1280, 800).getContext('2d');
    canvas.drawImage(image, 0, 0);
    return [[mark.style.left, mark.style.top], Math.max(...canvas.getImageData(20, 320, 360, 60).data.filter((_, i) => i % 4 < 3).slice(0, 60000))];
  })()`);
  assert.deepEqual(
    mark.map((percent) => Math.round(parseFloat(percent))),
    [25, 10],
  );
  assert.ok(shade < 20, 'the field with the secret is black');
  await report.photograph('trace-light.png');
  await report.send('Emulation.setEmulatedMedia', { features: [{ name: 'prefers-color-scheme', value: 'dark' }] });
  assert.equal(await report.evaluate('getComputedStyle(document.body).backgroundColor'), 'rgb(21, 24, 29)');
  await report.photograph('trace-dark.png');
});

test('with no trace, the recent steps and their approvals are saved without pictures', async (t) => {
  const site = await t.site({ '/': '<button>Delete my account</button>' });
  const bh = await t.bh({ config: { approvals: 'ask' } });
  const mcp = await bh.mcpWith({ elicitation: {} });
  const { ElicitRequestSchema } = await import('@modelcontextprotocol/sdk/types.js');
  mcp.setRequestHandler(ElicitRequestSchema, ({ params }) =>
    params.message.includes('Delete') ? { action: 'decline' } : { action: 'accept', content: { answer: 'task' } },
  );
  assert.match(
    (await mcp.call('browser_task', { action: 'saveTrace' })).text,
    /^E_BAD_ARG: this task has taken no step/,
  );
  await mcp.call('browser_navigate', { url: site.url });
  await mcp.call('browser_act', { action: 'click', name: 'Delete my account' });
  const html = fs.readFileSync(
    / in (\S+)$/.exec((await mcp.call('browser_task', { action: 'saveTrace' })).text)[1],
    'utf8',
  );
  assert.match(
    html,
    /id=step-1>.*Approvals.*Open a new site.*id=step-2 class=failed.*Approvals.*denied: Click the button/is,
  );
  assert.doesNotMatch(html, /<img/);
});

test.slow('a trace of 1,000 steps opens, and its last step can be reached', async (t) => {
  const site = await t.site({ '/': '<button onclick="out.value++">More</button><output id=out>0</output>' });
  const mcp = await (await t.bh()).mcp();
  await mcp.call('browser_navigate', { url: site.url });
  await mcp.call('browser_task', { action: 'startTrace' });
  for (const _ of range(10))
    assert.ok(
      (
        await mcp.call(
          'browser_act',
          { batch: range(100).map(() => ({ action: 'click', name: 'More' })) },
          { timeout: 120_000 },
        )
      ).ok,
      `batch ${_}`,
    );
  const report = await openReport(
    t,
    / in (\S+)$/.exec((await mcp.call('browser_task', { action: 'saveTrace' })).text)[1],
  );
  assert.deepEqual(
    await report.evaluate(`(async () => {
    const last = Object.assign(document.querySelector('#step-1000'), { open: true });
    last.scrollIntoView();
    await Promise.all([...last.querySelectorAll('img')].map((image) => image.decode()));
    return [document.images.length, /1000/.test(last.innerText)];
  })()`),
    [2000, true],
  );
});

test('a flow that fails leaves a report of that row alone', async (t) => {
  const { bh, fill } = await fillTheForm(t);
  await fill();
  await bh.ok('flow', 'save', 'order');
  const { path: results } = await bh.json(
    'flow',
    'run',
    'order',
    '--data',
    writeFile(path.join(bh.home, 'rows.csv'), 'City\nBergen\nNowhere\n'),
  );
  const html = fs.readFileSync(/report: ([^\s"]+)/.exec(fs.readFileSync(results, 'utf8'))[1], 'utf8');
  assert.match(html, /4 steps.*answered with 422.*Nowhere/s);
  assert.doesNotMatch(html, /Bergen/);
});

test('a HAR is valid, holds no secret, and answers once its server has gone', async (t) => {
  const { site, bh, fill } = await fillTheForm(t);
  await fill();
  const text = fs.readFileSync((await bh.json('extract', 'network', '--path', 'shop.har')).path, 'utf8');
  assert.ok(!text.includes(SECRET));
  const ajv = new Ajv({ strict: false, validateSchema: false, validateFormats: false, unicodeRegExp: false });
  for (const schema of Object.values(createRequire(`${SHOP}/`)('har-schema'))) ajv.addSchema(schema);
  assert.ok(ajv.validate('har.json#', JSON.parse(text)), ajv.errorsText());
  assert.match(
    JSON.parse(text).log.entries.find(({ request }) => request.method === 'POST').request.postData.text,
    /^city=Oslo&code=/,
  );

  site.stop();
  await bh.ok('context', 'mock', '--path', 'shop.har');
  await bh.ok('open', site.url);
  assert.match(await bh.ok('click', 'Send'), /Thank you.*city=Oslo/);
  writeFile(path.join(bh.stateDir, 'uploads/other.har'), '{"log": 1}');
  assert.match(await bh.fails('context', 'mock', '--path', 'other.har'), /^E_BAD_ARG: the file is no HAR/);
});

test('an exported flow passes in Playwright, and fails there when its check does', async (t) => {
  const { site, bh, fill } = await fillTheForm(t);
  await fill();
  await bh.ok('flow', 'save', 'order');
  const { path: file } = await bh.json('flow', 'export', 'order');
  assert.ok(!fs.readFileSync(file, 'utf8').includes(SECRET));
  await runExported(t, file, { env: { FLOW_CODE: 'from-the-environment' } });
  assert.equal(site.requests.at(-1).body, 'city=Oslo&code=from-the-environment');
  await assert.rejects(runExported(t, file, { env: { FLOW_CODE: 'Nowhere' } }), /Received: +422/);
});

test("a trace for DevTools has the page's work and samples, and no secret", async (t) => {
  const { bh, fill } = await fillTheForm(t);
  await bh.ok('open', 'about:blank');
  await bh.ok('diagnose', '--performance', 'profile', '--trace');
  await fill();
  const text = fs.readFileSync((await bh.json('diagnose', '--performance', 'step')).path, 'utf8');
  const names = new Set(JSON.parse(text).traceEvents.map(({ name }) => name));
  for (const name of ['TracingStartedInBrowser', 'RunTask', 'EventDispatch', 'ResourceSendRequest', 'ProfileChunk'])
    assert.ok(names.has(name), name);
  assert.ok(!text.includes(SECRET));
});
