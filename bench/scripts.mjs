// What the parts of a script cost: starting, reading, acting, and tabs side by side. Prints a Markdown table.
import assert from 'node:assert/strict';
import { parseArgs } from 'node:util';
import { range } from '../tests/lib/scratch.mjs';
import { startSite } from '../tests/lib/site.mjs';
import { pages, site as sitePages } from './pages.mjs';
import { middle, printComparison, withScriptRunners } from './session.mjs';

const { values: flags } = parseArgs({
  options: { only: { type: 'string', default: 'bh,playwright' }, runs: { type: 'string', default: '3' } },
});
const [READS, STEPS, REPEATS, SLOW_PAGES, DELAY_MS] = [20, 20, 3, 30, 300];
const TABLES = [5000, 50_000];
const OVERDUE_EVERY = 50;

const ordinary = pages.medium;
const tenTimes = {
  path: ordinary.path.replace('-1.html', '-10.html'),
  // What follows the button and its script is the manual's text.
  page: { raw: true, body: ordinary.page.body.replace(/(?<=<\/script>).*/s, (text) => text.repeat(10)) },
};
const rowOf = (n) => `<tr><td>Invoice ${n}<td>Customer ${n % 97}<td>${n % OVERDUE_EVERY ? 'Paid' : 'Overdue'}`;
const site = await startSite({
  ...sitePages,
  [tenTimes.path]: tenTimes.page,
  '/form': `${pages.small.page}<p><label>Note <input></label>`,
  ...Object.fromEntries(TABLES.map((rows) => [`/rows/${rows}`, `<table>${range(rows).map(rowOf).join('')}</table>`])),
  ...Object.fromEntries(
    range(SLOW_PAGES).map((n) => [`/late/${n}`, { body: `<h1>Page ${n}</h1>`, delayMs: DELAY_MS }]),
  ),
});

/** The median of what `job` gives. `prepare` runs before each. */
async function median(job, prepare) {
  const values = [];
  while (values.length < Number(flags.runs)) {
    await prepare?.();
    values.push(await job());
  }
  return middle(values);
}

async function timeOf(job) {
  const began = performance.now();
  await job();
  return performance.now() - began;
}

async function measure({ name, perform, run }) {
  const figures = {};
  const open = (path) => run(`async (page) => { await page.goto('${site.url}${path}') }`);
  /** Fails unless the script that `body` makes returns `wanted`. */
  async function expect(body, wanted) {
    const reply = await run(`async (page) => '<' + await (async () => { ${body} })() + '>'`);
    assert.ok(reply.includes(`<${wanted}>`), `${name} did not return ${wanted}:\n${reply}`);
  }
  /** The time of one read, by the script's own clock, which leaves out the cost of the call. */
  async function timeRead(read, wanted, count) {
    const reply = await run(`async (page) => {
      const began = Date.now();
      for (let n = 0; n < ${count}; n++) {
        const value = await ${read};
        if (value !== ${JSON.stringify(wanted)}) throw new Error('read ' + value);
      }
      return 'took ' + (Date.now() - began);
    }`);
    return /took (\d+)/.exec(reply)[1] / count;
  }

  await open('/form');
  figures['A script that only returns (ms)'] = await median(() => timeOf(() => expect('return 1', 1)));

  for (const [size, { path }] of [
    ['an ordinary page', ordinary],
    ['ten times that page', tenTimes],
  ]) {
    for (const [title, read, wanted] of [
      ['`count` by CSS', `page.locator('p#score').count()`, 1],
      ['`innerText` by CSS', `page.locator('p#score').innerText()`, 'Score 0'],
      ['`count` by role and name', `page.getByRole('button', { name: 'Add a point' }).count()`, 1],
      ['`count` of links by role and name', `page.getByRole('link', { name: 'No such link' }).count()`, 0],
    ]) {
      figures[`${title}, ${size} (ms a read)`] = await median(
        () => timeRead(read, wanted, READS),
        () => open(path),
      );
    }
  }

  // By the caller's clock, since a script's report is part of what its steps cost.
  for (const [title, step, call, read, wanted] of [
    [
      'click',
      `page.getByRole('button', { name: 'Add a point' }).click()`,
      () => ({ action: 'click', role: 'button', name: 'Add a point' }),
      `page.locator('#score').innerText()`,
      `Score ${STEPS}`,
    ],
    [
      'fill',
      `page.getByRole('textbox', { name: 'Note' }).fill('Note ' + n)`,
      (n) => ({ action: 'fill', role: 'textbox', name: 'Note', text: `Note ${n}` }),
      `page.getByLabel('Note').inputValue()`,
      `Note ${STEPS - 1}`,
    ],
  ]) {
    const perStep = (job) =>
      median(
        async () => {
          const ms = await timeOf(job);
          await expect(`return ${read}`, wanted);
          return ms / STEPS;
        },
        () => open('/form'),
      );
    figures[`A ${title}, as one of ${STEPS} steps of a script (ms)`] = await perStep(() =>
      run(`async (page) => { for (let n = 0; n < ${STEPS}; n++) await ${step} }`),
    );
    if (name === 'bh') {
      figures[`A ${title}, as a call of \`browser_act\` (ms)`] = await perStep(() =>
        perform(range(STEPS).map((n) => ['browser_act', call(n)])),
      );
    }
  }

  for (const rows of TABLES) {
    const title = `Filtering ${rows.toLocaleString('en')} rows by text`;
    const filter = (count) =>
      timeRead(`page.getByRole('row').filter({ hasText: 'Overdue' }).count()`, rows / OVERDUE_EVERY, count);
    figures[`${title}, first (ms)`] = await median(
      () => filter(1),
      () => open(`/rows/${rows}`),
    );
    figures[`${title}, again (ms)`] = await filter(REPEATS);
  }

  await open('/away');
  const numbers = JSON.stringify(range(SLOW_PAGES));
  const readIn = `const readIn = async (tab, n) => {
    await tab.goto('${site.url}/late/' + n);
    return tab.getByRole('heading').innerText();
  };`;
  for (const [how, body] of [
    [
      'one after another',
      `const titles = [];
      for (const n of ${numbers}) titles.push(await readIn(page, n));
      return titles;`,
    ],
    [
      'each in a tab of its own, at once',
      `return Promise.all(${numbers}.map(async (n) => {
        const tab = await page.context().newPage();
        const title = await readIn(tab, n);
        await tab.close();
        return title;
      }));`,
    ],
  ]) {
    const titles = range(SLOW_PAGES).map((n) => `Page ${n}`);
    figures[`${SLOW_PAGES} pages that take ${DELAY_MS} ms, ${how} (ms)`] = await median(() =>
      timeOf(() => expect(readIn + body, titles)),
    );
  }
  return figures;
}

try {
  printComparison(await withScriptRunners(flags.only, measure));
} finally {
  site.stop();
}
