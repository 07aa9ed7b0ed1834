// The tables of real widget libraries, each harvested and compared with the records that it was given.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { root } from '../lib/scratch.mjs';
import { sample } from '../lib/seeded.mjs';
import { test } from '../lib/test.mjs';
import { PAGE_SIZE, orderTree, orders } from '../widgets/orders.js';

const SERVED = orders(34);
/** Longer than an action waits for its page to settle. */
const SLOW_MS = 3500;
const WIDE = ['no', 'item', 'note', 'size'];

/** By kind: its records, and its columns. */
const KINDS = {
  paged: [orders(83)],
  served: [SERVED],
  frozen: [orders(30), WIDE],
  wide: [orders(30), WIDE],
  virtual: [orders(300)],
  tree: [orders(12)],
  folded: [orderTree()],
  cells: [orders(6), ['no', 'note', 'active', 'size']],
};
const LIBRARIES = {
  antd: 'paged served frozen virtual tree folded cells',
  'element-plus': 'paged served frozen virtual tree folded cells',
  'element-ui': 'paged served frozen tree folded cells',
  layui: 'paged served frozen tree folded cells',
  mui: 'paged served wide virtual cells',
  vant: 'paged served cells',
};
/** A list of cards has no header to name its fields. */
const CARD_FIELDS = { paged: ['no', 'item'], served: ['no', 'item'], cells: ['no', 'item', 'active'] };

function serveOrders(request, response, body) {
  const { page } = JSON.parse(body);
  const rows = SERVED.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE);
  setTimeout(() => response.end(JSON.stringify({ rows, total: SERVED.length })), page === 3 ? SLOW_MS : 50);
}

const tables = Object.entries(LIBRARIES).flatMap(([library, kinds]) => kinds.split(' ').map((kind) => [library, kind]));
for (const [library, kind] of sample(tables)) {
  test(`a harvest equals the data of ${library}'s ${kind} table`, async (t) => {
    const site = await t.site({ '/w/': { dir: path.join(root, 'tests/widgets/dist') }, '/api/orders': serveOrders });
    const bh = await t.bh();
    t.defer(() => bh.ok('task', 'close'));
    await bh.ok('open', `${site.url}/w/tables-${library}.html?${kind}`);
    const result = await bh.json('extract', 'rows', '--path', 'rows.json');
    const [records, columns = ['no', 'item']] = KINDS[kind];
    const fields = library === 'vant' ? CARD_FIELDS[kind] : columns;
    assert.deepEqual(
      JSON.parse(fs.readFileSync(result.path, 'utf8')).map((row) => Object.values(row).join('|')),
      records.map((record) => fields.map((field) => record[field]).join('|')),
      result.reason,
    );
    if (library !== 'vant') assert.deepEqual(result.columns, columns);
    assert.match(`${result.complete} ${result.reason}`, kind === 'folded' ? /^false some rows are folded/ : /^true/);
    assert.deepEqual([site.reports, result.others ?? []], [[], []]);
  });
}
