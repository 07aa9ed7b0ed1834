// Times each product through a real MCP client, in a fresh browser, and prints a Markdown table.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { setTimeout as pause } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { encode } from 'gpt-tokenizer';
import { startSite } from '../tests/lib/site.mjs';
import { pages, site as sitePages } from './pages.mjs';
import { products } from './products.mjs';
import { FRAME, middle, withBareTab, withProduct } from './session.mjs';

const { values: flags } = parseArgs({
  options: { only: { type: 'string', default: Object.keys(products).join() }, runs: { type: 'string', default: '7' } },
});
const RUNS = Number(flags.runs);
const COLD_RUNS = 5;

/** The median time of `job`, and its last result. `prepare` runs before each, off the clock. */
async function timed(job, prepare, runs = RUNS) {
  const times = [];
  let result;
  while (times.length < runs) {
    await prepare?.();
    const began = performance.now();
    result = await job();
    times.push(performance.now() - began);
  }
  return { ms: middle(times), result };
}

async function measurePage({ product, perform }, site, size, figures) {
  const { path, sought } = pages[size];
  const record = (job, { ms, result }, shows) => {
    assert.ok(result.includes(shows), `${job} on the ${size} page did not show "${shows}"`);
    figures[`${job}, ${size} page (ms)`] = ms;
    if (size === 'large' && job !== 'Open and look') figures[`${job}, large page (tokens)`] = encode(result).length;
  };
  const opened = await timed(
    () => perform(product.open(site.url + path)),
    () => perform(product.open(`${site.url}/away`)),
    size === 'tenfold' ? 3 : 5,
  );
  record('Open and look', opened, 'Add a point');
  const ref = product.refPattern.exec(opened.result.split('\n').find((line) => line.includes('"Add a point"')))[0];
  const step = () => perform(product.step(ref));
  record('Step', await timed(step), `Score ${RUNS}`);
  // A step before each, so that no answer can come from a cache.
  record('Look', await timed(() => perform(product.look()), step), `Score ${2 * RUNS}`);
  record('Search', await timed(() => perform(product.search(sought)), step), sought);
  if (product.whole && /large|tenfold/.test(size)) {
    record('Whole page', await timed(() => perform(product.whole()), step, 3), 'Add a point');
  }
}

async function measure(name, site) {
  const figures = {};
  const starts = [];
  for (let run = 0; run < COLD_RUNS; run++) {
    await withProduct(name, async ({ product, perform, connect, memory }) => {
      const firstLook = () => connect().then(() => perform(product.open(`${site.url}/small`)));
      starts.push((await timed(firstLook, undefined, 1)).ms);
      figures['Memory at first look (MB)'] = memory();
    });
  }
  figures['Cold start to first look (ms)'] = middle(starts);

  await withProduct(name, async (session) => {
    const { product, client, shell } = session;
    await session.connect();
    for (const size of ['small', 'medium', 'large']) await measurePage(session, site, size, figures);
    figures['Memory after those pages (MB)'] = session.memory();
    const { tools } = await client.listTools();
    figures['Tool definitions (tokens)'] = encode(
      JSON.stringify(tools.map((tool) => [tool.name, tool.description, tool.inputSchema])),
    ).length;
    if (product.cli) {
      await session.perform(product.open(`${site.url}/small`));
      if (product.cli.prepare) shell(product.cli.prepare(`${site.url}/small`));
      const { ms, result } = await timed(
        () => shell(product.cli.call),
        () => pause(50),
        3 * RUNS,
      );
      assert.match(result, /42/);
      figures['One CLI call (ms)'] = ms;
    }
    if (name === 'bh') await measurePage(session, site, 'tenfold', figures);
  });
  return figures;
}

/** What the browser alone takes, with nothing read. */
async function measureFloors(site) {
  const starts = [];
  while (starts.length < COLD_RUNS) starts.push(await withBareTab(site.url, '/small', ({ firstMs }) => firstMs));
  const figures = { 'Cold start to first look (ms)': middle(starts) };
  await withBareTab(site.url, '/small', async ({ send, evaluate, load }) => {
    figures['One CLI call (ms)'] = (
      await timed(
        () => spawnSync('/bin/true') && evaluate('6*7'),
        () => pause(50),
        3 * RUNS,
      )
    ).ms;
    for (const [size, { path }] of Object.entries(pages)) {
      figures[`Open and look, ${size} page (ms)`] = (
        await timed(
          () => load(path),
          () => load('/away'),
          size === 'tenfold' ? 3 : 5,
        )
      ).ms;
      const { x, y } = await evaluate('score.previousSibling.getBoundingClientRect().toJSON()');
      const mouse = (type) =>
        send('Input.dispatchMouseEvent', { type, x: x + 5, y: y + 5, button: 'left', clickCount: 1 });
      const click = () =>
        Promise.all([mouse('mousePressed'), mouse('mouseReleased')]).then(() =>
          evaluate(`${FRAME}.then(() => points)`),
        );
      const { ms, result } = await timed(click);
      assert.equal(result, RUNS);
      figures[`Step, ${size} page (ms)`] = ms;
    }
  });
  return figures;
}

const site = await startSite(sitePages);
const results = {};
for (const name of flags.only.split(',')) results[name] = await measure(name, site);
const floors = await measureFloors(site);
site.stop();

const format = (value) => value?.toLocaleString('en', { maximumFractionDigits: value < 20 ? 1 : 0 }) ?? '';
const printRow = (cells) => console.log(`| ${cells.join(' | ')} |`);
const names = Object.keys(results);
printRow(['', ...names, 'bh / best peer', 'Browser alone']);
printRow(['---', ...names.map(() => '--:'), '--:', '--:']);
for (const row of [...new Set(Object.values(results).flatMap(Object.keys))].sort((a, b) =>
  a.split(',')[0].localeCompare(b.split(',')[0]),
)) {
  const best = Math.min(...names.filter((name) => name !== 'bh').map((name) => results[name][row] ?? Infinity));
  const ratio = results.bh?.[row] / best;
  printRow([
    row,
    ...names.map((name) => format(results[name][row])),
    ratio ? ratio.toPrecision(2) : '',
    format(floors[row]),
  ]);
}
