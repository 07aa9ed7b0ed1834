// Whole jobs, each judged by what the server received or the file holds. Prints a Markdown table.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { encode } from 'gpt-tokenizer';
import { usage } from '../tests/lib/processes.mjs';
import { writeFile } from '../tests/lib/scratch.mjs';
import { sendSignal } from '../tests/lib/signals.mjs';
import { Context } from '../tests/lib/test.mjs';

const range = (count, make) => Array.from({ length: count }, (_, n) => make(n));
const formOf = (names) =>
  `<form method=post action=/done>${names.map((name) => `<p><label>${name} <input name="${name}"></label>`).join('')}<button>Send</button>`;
const fieldsOf = (body) => [...new URLSearchParams(body).values()];

async function twelveFields(t) {
  const names = range(12, (n) => `Field ${n + 1}`);
  const site = await t.site({ '/': formOf(names), '/done': '<h1>Received</h1>' });
  const agent = await (await t.bh({ browser: await t.browser() })).mcp();
  const batch = [
    ...names.map((name) => ({ action: 'fill', name, text: `for ${name}` })),
    { action: 'click', name: 'Send' },
  ];
  const began = performance.now();
  const replies = [await agent.call('browser_navigate', { url: site.url }), await agent.call('browser_act', { batch })];
  const ms = performance.now() - began;
  assert.match(replies.at(-1).text, /Received/);
  const fields = fieldsOf((await site.requested('/done')).body);
  assert.deepEqual(
    fields,
    names.map((name) => `for ${name}`),
  );
  return { replies: replies.map(({ text }) => text), ms, saw: `${fields.length} correct fields` };
}

async function killedReplay(t) {
  const received = [];
  const bh = await t.bh({ browser: await t.browser() });
  const site = await t.site({
    '/': formOf(['Name', 'City']),
    '/done': (request, response, body) => {
      received.push(fieldsOf(body));
      // The worst moment: the server has the row, and the run has no answer.
      if (received.length === 50) sendSignal(daemon.pid, 'SIGKILL');
      response.writeHead(200, { 'content-type': 'text/html' }).end('<h1>Received</h1>');
    },
  });
  for (const step of [
    ['open', site.url],
    ['fill', 'Name', 'Sample'],
    ['fill', 'City', 'Oslo'],
    ['click', 'Send'],
    ['flow', 'save', 'order'],
  ])
    await bh.ok(...step);
  received.length = 0;
  const daemon = await bh.daemon();
  const rows = range(100, (n) => [`Customer ${n + 1}`, n % 2 ? '北京' : 'Oslo']);
  const run = [
    'flow',
    'run',
    'order',
    '--data',
    writeFile(path.join(bh.home, 'rows.csv'), `Name,City\n${rows.join('\n')}`),
  ];
  const began = performance.now();
  const replies = [await bh.fails(...run), await bh.ok(...run)];
  const ms = performance.now() - began;
  assert.deepEqual(received, rows);
  const unknown = (await bh.json(...run)).rows.filter(({ outcome }) => outcome === 'unknown').length;
  return { replies, ms, saw: `${received.length} correct rows, none twice; ${unknown} reported as unknown` };
}

async function wholeGrid(t) {
  const site = await t.site({ '/': { dir: 'tests/widgets/dist' } });
  const bh = await t.bh({ browser: await t.browser() });
  await bh.ok('open', `${site.url}/ag-grid.html`);
  const began = performance.now();
  const replies = [await bh.ok('extract', 'rows', '--path', 'all.csv')];
  const ms = performance.now() - began;
  const rows = fs.readFileSync(path.join(bh.stateDir, 'downloads/all.csv'), 'utf8').trim().split('\r\n').slice(1);
  assert.deepEqual(
    rows.map((row) => /Part \d+/.exec(row)[0]),
    range(10_000, (n) => `Part ${n}`),
  );
  return {
    replies,
    ms,
    saw: `${rows.length} rows in order; the daemon peaked at ${usage((await bh.daemon()).pid).peak.toFixed(0)} MB`,
  };
}

const JOBS = [
  ['A form of twelve fields, from opening to confirmation', twelveFields],
  ['100 rows replayed, the daemon killed at row 50', killedReplay],
  ['An AG Grid of 10,000 rows, to CSV', wholeGrid],
];

console.log('| Job | Calls | Tokens read | Time (s) | Result |\n|---|--:|--:|--:|---|');
for (const [title, job] of JOBS) {
  const t = new Context();
  try {
    const { replies, ms, saw } = await job(t);
    console.log(
      `| ${title} | ${replies.length} | ${encode(replies.join('\n')).length} | ${(ms / 1000).toFixed(1)} | ${saw} |`,
    );
  } finally {
    await t.end();
  }
}
