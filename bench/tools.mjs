// Each tool through the CLI, MCP and the user's browser, on a small page and a large one, in one headful browser.
// Run it as `BH=build/bh node bench/tools.mjs`.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { Context } from '../tests/lib/test.mjs';
import { startPaired } from '../tests/lib/user.mjs';
import { middle } from './session.mjs';

const RUNS = 5;
const FORM =
  '<p><button onclick="count.textContent++">Add one</button> <b id=count>0</b> <input aria-label="Note to self">' +
  '<label><input type=checkbox> Keep me</label> <select aria-label=Portion><option>Small<option>Large</select>' +
  '<table id=teas><tr><th>Tea<th>Price<tr><td>Green<td>4<tr><td>Black<td>5<tr><td>White<td>6</table>';
const MANUAL = '/usr/share/doc/python3.11/html';
const large = fs.readFileSync(`${MANUAL}/library/os.html`, 'utf8').replace(/<body[^>]*>/, `$&${FORM}`);
const PAGES = { '/small': FORM, '/doc/': { dir: MANUAL }, '/doc/library/large.html': { raw: true, body: large } };

/** Each gives the words of the command, then the tool and its arguments. `odd` changes from run to run. */
const CALLS = {
  open: (url) => [['open', url], 'navigate', { url }],
  snapshot: () => [['snapshot'], 'snapshot', {}],
  'whole page': () => [['snapshot', '--scope', 'page'], 'snapshot', { scope: 'page' }],
  find: () => [['find', 'Portion'], 'snapshot', { name: 'Portion' }],
  click: () => [['click', 'Add one'], 'act', { action: 'click', name: 'Add one' }],
  fill: (_, odd) => [
    ['fill', 'Note to self', `${odd}`],
    'act',
    { action: 'fill', name: 'Note to self', text: `${odd}` },
  ],
  press: () => [['press', 'a'], 'act', { action: 'press', key: 'a' }],
  check: (_, odd, action = odd ? 'uncheck' : 'check') => [[action, 'Keep me'], 'act', { action, name: 'Keep me' }],
  select: (_, odd, size = odd ? 'Small' : 'Large') => [
    ['select', 'Portion', size],
    'act',
    { action: 'selectOption', name: 'Portion', values: [size] },
  ],
  hover: () => [['hover', 'Add one'], 'act', { action: 'hover', name: 'Add one' }],
  wait: () => [['wait', 'text', '--text', 'Green'], 'wait', { mode: 'text', text: 'Green' }],
  text: () => [['text'], 'extract', { mode: 'text' }],
  markdown: () => [['extract', 'markdown'], 'extract', { mode: 'markdown' }],
  rows: () => [['extract', 'rows', '#teas'], 'extract', { mode: 'rows', selector: '#teas' }],
  script: (_, __, code = 'return page.locator("td").count()') => [['run', '--code', code], 'run', { code }],
  screenshot: () => [['screenshot'], 'screenshot', {}],
  scroll: (_, odd, dy = odd ? -600 : 600) => [['scroll', `--dy=${dy}`], 'act', { action: 'scroll', dy }],
};

const t = new Context();
try {
  const site = await t.site(PAGES);
  const { bh, user } = await startPaired(t);
  await user.allowAll();
  const direct = ['--cdp-url', user.browser.url, '--no-tab-groups'];
  const over = (mcp) => async (_, tool, args) => {
    const { ok, text } = await mcp.call(`browser_${tool}`, args);
    assert.ok(ok, text);
  };
  const ways = {
    CLI: (words) => bh.ok(...words, ...direct),
    MCP: over(await bh.mcp(...direct)),
    "user's browser": over(await bh.mcp()),
  };
  const columns = {};
  for (const [size, path] of Object.entries({ small: '/small', large: '/doc/library/large.html' })) {
    for (const [way, call] of Object.entries(ways)) {
      const column = (columns[`${way}, ${size}`] = {});
      for (const [name, callOf] of Object.entries(CALLS)) {
        const times = [];
        for (let run = 0; run < RUNS; run++) {
          const began = performance.now();
          await call(...callOf(site.url + path, run % 2));
          times.push(performance.now() - began);
        }
        column[name] = Math.round(middle(times)).toLocaleString('en');
      }
    }
  }
  console.log(`| (ms) | ${Object.keys(columns).join(' | ')} |\n|---${'|--:'.repeat(Object.keys(columns).length)}|`);
  for (const name of Object.keys(CALLS))
    console.log(`| ${[name, ...Object.values(columns).map((column) => column[name])].join(' | ')} |`);
} finally {
  await t.end();
}
