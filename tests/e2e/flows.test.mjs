import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { writeFile } from '../lib/scratch.mjs';
import { sendSignal } from '../lib/signals.mjs';
import { test } from '../lib/test.mjs';

const range = (count, make) => Array.from({ length: count }, (_, n) => make(n));
const FORM = `<form onsubmit="fetch('/orders', { method: 'POST', body: new URLSearchParams(new FormData(this)) })
    .then(async (reply) => { note.textContent = await reply.text() }); return false">
  <label>Name <input name=name></label><label>City <select name=city><option>Oslo<option>北京</select></label>
  <button>Place order</button></form><p id=note></p>`;

/** A shop with a flow `order` that was recorded on it. `shop.onOrder` may keep an answer back. */
async function recorded(t) {
  const shop = { orders: [] };
  const site = await t.site({
    '/': FORM,
    '/orders': (request, response, body) => {
      const { name, city } = Object.fromEntries(new URLSearchParams(body));
      response.statusCode = name === 'Refused' ? 422 : 200;
      shop.orders.push(`${name} ${city}`);
      if (!shop.onOrder?.())
        response.end(name === 'Refused' ? 'Not accepted' : `Thanks ${name}, we have saved order ${shop.orders.length}`);
    },
  });
  const bh = await t.bh({ config: { autoDiagnose: 'off' } });
  t.defer(() => bh.ok('task', 'close'));
  for (const step of [
    ['open', `${site.url}/elsewhere`],
    ['open', site.url],
    ['fill', 'Name', 'Ada'],
    ['select', 'City', 'Oslo'],
    ['click', 'Place order'],
  ])
    await bh.ok(...step);
  const saved = await bh.json('flow', 'save', 'order');
  shop.orders.length = 0;
  const data = (name, text) => (writeFile(path.join(bh.home, name), text), name);
  return { shop, site, bh, saved, data };
}

test('jobs: a form of twelve fields takes two calls', async (t) => {
  const names = range(12, (n) => `Field ${n + 1}`);
  const site = await t.site({
    '/': `<form method=post action=/done>${names.map((name) => `<p><label>${name} <input name="${name}"></label>`).join('')}<button>Send</button>`,
    '/done': '<h1>Received</h1>',
  });
  const mcp = await (await t.bh()).mcp();
  await mcp.call('browser_navigate', { url: site.url });
  const reply = await mcp.call('browser_act', {
    batch: [...names.map((name) => ({ action: 'fill', name, text: `v ${name}` })), { action: 'click', name: 'Send' }],
  });
  assert.match(reply.text, /heading "Received"/);
  assert.deepEqual(
    [...new URLSearchParams((await site.requested('/done')).body)],
    names.map((name) => [name, `v ${name}`]),
  );
});

test('flows: a readable file, run by the command line and by a model', async (t) => {
  const { shop, site, bh, saved } = await recorded(t);
  assert.deepEqual(JSON.parse(fs.readFileSync(saved.path, 'utf8')), {
    version: 1,
    parameters: { Name: 'Ada', City: 'Oslo' },
    steps: [
      { tool: 'navigate', args: { url: site.url }, checks: { url: '/' } },
      { tool: 'act', args: { action: 'fill', text: '{{Name}}' }, target: { role: 'textbox', name: 'Name' } },
      {
        tool: 'act',
        args: { action: 'selectOption', values: ['{{City}}'] },
        target: { role: 'combobox', name: 'City' },
      },
      {
        tool: 'act',
        args: { action: 'click' },
        target: { role: 'button', name: 'Place order' },
        checks: { requests: ['POST /orders'], text: 'we have saved order' },
      },
    ],
  });
  assert.match(await bh.fails('flow', 'save', 'order'), /^E_BAD_ARG.*already/);
  assert.match(await bh.fails('flow', 'save', '../order'), /^E_BAD_ARG/);
  assert.match(await bh.fails('flow', 'run', 'order', '--read-only'), /^E_READ_ONLY/);
  assert.match(await bh.ok('flow', 'run', 'order', 'name={{City}}, "x"'), /checks passed/);
  const mcp = await bh.mcp();
  assert.match((await mcp.call('browser_task', { action: 'flows' })).text, /order: 4 steps; parameters "Name", "City"/);
  writeFile(path.join(bh.stateDir, 'uploads/rows.csv'), 'Name,City\nLi,北京\n');
  assert.match(
    (await mcp.call('browser_task', { action: 'runFlow', name: 'order', data: 'rows.csv' })).text,
    /1 of 1 rows are done/,
  );
  assert.match(
    (await mcp.call('browser_task', { action: 'runFlow', name: 'order', data: '../config.json' })).text,
    /^E_POLICY_DENIED/,
  );
  assert.deepEqual(shop.orders, ['{{City}}, "x" Oslo', 'Li 北京']);
  writeFile(saved.path, '{"version": 2}');
  assert.match(await bh.fails('flow', 'run', 'order'), /^E_BAD_ARG.*version/);
});

test('flows: a changed page stops the run with the candidates, and it goes on once mended', async (t) => {
  const { shop, site, bh, data } = await recorded(t);
  const run = [
    'flow',
    'run',
    'order',
    '--data',
    data('rows.csv', 'Name,City\nA,Oslo\nB,Oslo\n'),
    '--action-timeout-ms',
    '100',
  ];
  site.pages['/'] = FORM.replace('Place order', 'Place order and subscribe');
  assert.match(
    await bh.fails(...run),
    /E_FLOW_MISMATCH: stopped at row 2, step 4 of 4.*\ne\d+ button "Place order and subscribe"[^]*failed: row 2/,
  );
  site.pages['/'] = FORM.replace('</form>', '<button>Place order</button></form>');
  assert.match(await bh.fails(...run), /E_FLOW_MISMATCH.*several elements/);
  assert.deepEqual(shop.orders, []);
  site.pages['/'] = FORM;
  await bh.ok(...run);
  assert.deepEqual(shop.orders, ['A Oslo', 'B Oslo']);
});

test('flows: a row is found by the value that was typed, never by its place', async (t) => {
  const row = (name) => `<tr><td>${name}<td><button onclick="report('${name}')">Archive</button>`;
  const site = await t.site({
    '/': `<input aria-label=Customer><table>${['Ada', 'Adam', 'Grace'].map(row).join('')}</table>`,
  });
  const bh = await t.bh();
  t.defer(() => bh.ok('task', 'close'));
  for (const step of [
    ['open', site.url],
    ['fill', 'Customer', 'Grace'],
    ['click', '--selector', 'tr:last-child button'],
    ['flow', 'save', 'archive'],
    ['flow', 'run', 'archive', 'Customer=Ada'],
  ])
    await bh.ok(...step);
  assert.match(
    await bh.fails('flow', 'run', 'archive', 'Customer=Nobody', '--action-timeout-ms', '0'),
    /^E_FLOW_MISMATCH/m,
  );
  await site.reported('Ada');
  assert.deepEqual(site.reports, ['Grace', 'Ada']);
});

test('flows: CSV as spreadsheets save it, and its mistakes', async (t) => {
  const { shop, bh, data } = await recorded(t);
  const run = (text, ...flags) => bh.run('flow', 'run', 'order', '--data', data('rows.csv', text), ...flags);
  for (const [text, message] of [
    ['Name,City\nA,Oslo\nB,C,Oslo\n', /row 3 has 3 fields/],
    ['Name,City\nA,Oslo\n"B,Oslo\nC,Oslo\n', /row 3 is never closed/],
    ['Nmae,City\nA,Oslo\n', /no value for "Name".*"Nmae"/],
    ['a,b\n1,2\n', /no header/],
    ['Name,name\nA,B\n', /two columns/],
    [Buffer.from('Name\nZo\xeb\n', 'latin1'), /not UTF-8 text/],
  ])
    assert.match((await run(text)).stderr, message);
  assert.deepEqual(shop.orders, []);
  const { stdout } = await run(
    '\ufeffOrders;;\r\n\r\n city ;NAME;Note\r\n北京;"Li; ""Jr""";x\r\n;;\r\nOslo;Refused;\r\nOslo;Twin;\r\nOslo;Twin;',
  );
  assert.match(stdout, /3 of 4 rows are done\nrejected: row 6\nunused columns: "Note"/);
  await run(Buffer.from('Name\nZo\xeb\n', 'latin1'), '--encoding', 'windows-1252');
  await run('Name\nZoë\n');
  await run('Name\nZoë\n', '--again');
  assert.deepEqual(shop.orders, ['Li; "Jr" 北京', 'Refused Oslo', 'Twin Oslo', 'Twin Oslo', 'Zoë Oslo', 'Zoë Oslo']);
});

test.slow('flows: 100 rows are each sent once, although the daemon is killed half-way', async (t) => {
  const { shop, bh, data } = await recorded(t);
  const rows = range(100, (n) => [`Person ${n}`, n % 2 ? '北京' : 'Oslo']);
  const run = ['flow', 'run', 'order', '--data', data('rows.csv', `Name,City\n${rows.join('\n')}`)];
  const { pid } = await bh.daemon();
  shop.onOrder = () => shop.orders.length === 50 && sendSignal(pid, 'SIGKILL');
  assert.match(await bh.fails(...run), /^\d+ of 100 rows\n[^]*E_DAEMON/);
  const result = await bh.json(...run);
  assert.deepEqual(
    shop.orders,
    rows.map((row) => row.join(' ')),
  );
  assert.deepEqual(
    [result.done, result.rows.filter(({ outcome }) => outcome !== 'done')],
    [99, [{ row: 51, outcome: 'unknown' }]],
  );
  assert.match(fs.readFileSync(result.path, 'utf8'), /"51","unknown"/);
});
