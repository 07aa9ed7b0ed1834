// The jobs of tests/apps/scripts.mjs, each as one call, and judged on every run. Prints a Markdown table.
import assert from 'node:assert/strict';
import { parseArgs } from 'node:util';
import { encode } from 'gpt-tokenizer';
import { signIn, startOwnApp } from '../tests/apps/apps.mjs';
import { JOBS, withWaits, withoutWaits } from '../tests/apps/scripts.mjs';
import { Context } from '../tests/lib/test.mjs';
import { middle, printComparison, withScriptRunners } from './session.mjs';

const { values: flags } = parseArgs({
  options: {
    only: { type: 'string', default: 'bh,playwright' },
    runs: { type: 'string', default: '5' },
    apps: { type: 'string', default: Object.keys(JOBS).join() },
  },
});

async function withContext(use) {
  const owner = new Context();
  try {
    return await use(owner);
  } finally {
    assert.deepEqual(await owner.end(), []);
  }
}

/** Gives {ms, read, written}: the medians of the runs after one that fills the caches. */
async function measure(job, app, { name, browser, run }) {
  await withContext(async (owner) => {
    const bh = await owner.bh({ browser });
    await signIn(bh, app);
    await bh.ok('task', 'close');
  });
  const code = (name === 'bh' ? withoutWaits : withWaits)(job, app);
  const runs = [];
  while (runs.length <= Number(flags.runs)) {
    await withContext(async (owner) => {
      const judge = await job.prepare(app, owner);
      const began = performance.now();
      const reply = await run(code);
      runs.push({ ms: performance.now() - began, read: encode(reply).length });
      if (process.env.VERBOSE) console.log(`${name}, ${Math.round(runs.at(-1).ms)} ms:\n${reply}`);
      await judge();
      await run(`async (page) => { await page.goto('about:blank') }`);
    });
  }
  const median = (key) => middle(runs.slice(1).map((one) => one[key]));
  return { ms: median('ms'), read: median('read'), written: encode(code).length };
}

const jobs = [];
for (const name of flags.apps.split(',')) {
  await withContext(async (owner) => {
    const [job, app] = [JOBS[name], await startOwnApp(owner, name)];
    jobs.push([job.title, await withScriptRunners(flags.only, (session) => measure(job, app, session))]);
  });
}

function figuresOf(column) {
  const total = (key) => jobs.reduce((sum, [, results]) => sum + results[column][key], 0);
  return {
    ...Object.fromEntries(jobs.map(([title, results]) => [`${title} (ms)`, results[column].ms])),
    'All the jobs (ms)': total('ms'),
    'All the jobs (tokens written)': total('written'),
    'All the jobs (tokens read)': total('read'),
  };
}
printComparison(Object.fromEntries(Object.keys(jobs[0][1]).map((column) => [column, figuresOf(column)])));
