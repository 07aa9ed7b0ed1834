// Usage: node tests/run.mjs [--suites] [others|all|SUITE[,SUITE...]] [FILTER]. scripts/test builds first, for the
// suites that --suites prints.
// Runs the tests several at a time, each suite in containers of its own (lib/container.mjs).
import { once } from 'node:events';
import os from 'node:os';
import path from 'node:path';
import { saveCodes } from './lib/codes.mjs';
import { spawnContained } from './lib/container.mjs';
import { range, root } from './lib/scratch.mjs';
import { SUITES } from './lib/suites.mjs';

/** A test spends much of its time waiting, so there is one more than there are cores. */
const AT_ONCE = Number(process.env.JOBS ?? os.availableParallelism() + 1);

const words = process.argv.slice(2);
const take = (word) => words[0] === word && Boolean(words.shift());
const [onlyLists, all, others] = [take('--suites'), take('all'), take('others')];
const named = words[0]?.split(',').every((name) => Object.hasOwn(SUITES, name)) ? words.shift().split(',') : undefined;
const filter = words.join(' ');
const isPart = ({ basic = false, onlyByName }) => all || (basic !== others && !onlyByName);
const names = named ?? Object.keys(SUITES).filter((name) => isPart(SUITES[name]));
if (onlyLists) {
  console.log(names.join());
  process.exit(0);
}
if (!all && !filter && !named) process.env.SAMPLE = '1';
const isWanted = ({ name, slow }) =>
  (!slow || !process.env.SAMPLE) &&
  filter
    .toLowerCase()
    .split('|')
    .some((part) => name.toLowerCase().includes(part));

let passed = 0;
const failed = [];
const codes = new Set();

function tell(name, errors, began) {
  console.log(
    [
      `${errors.length ? 'FAIL' : 'ok  '} ${name}${began ? ` (${Math.round(performance.now() - began)} ms)` : ''}`,
      ...errors.map((error) => error.replace(/^/gm, '       ')),
    ].join('\n'),
  );
  if (errors.length) failed.push(name);
  else passed++;
}

/** Takes tests from `queue` until it is empty, or the worker has ended. */
async function work(suite, queue) {
  const worker = spawnContained(
    [path.join(root, 'tests/lib/worker.mjs'), suite],
    SUITES[suite].env,
    SUITES[suite].offline,
  );
  const closed = once(worker, 'close').then(([status]) => ({
    lost: true,
    errors: [`its container ended with status ${status}`],
  }));
  function ask(order) {
    if (order) worker.send(order, () => {});
    return Promise.race([once(worker, 'message').then(([answer]) => answer), closed]);
  }
  let answer = await ask();
  if (answer.lost) return queue.splice(0).forEach(({ name }) => tell(name, answer.errors));
  while (queue.length) {
    const { name, index } = queue.shift();
    const began = performance.now();
    answer = await ask({ index });
    tell(name, answer.errors, began);
    if (answer.lost) return undefined;
  }
  answer = await ask({ end: true });
  if (answer.errors.length) tell(`${suite}: ends with no leak, and leaves nothing behind`, answer.errors);
  for (const code of answer.codes ?? []) codes.add(code);
  return closed;
}

process.stdout.on('error', () => process.exit(1));
const queues = new Map();
for (const suite of names)
  queues.set(suite, (await SUITES[suite].load()).map((one, index) => ({ ...one, index })).filter(isWanted));

// Starting a suite costs a browser or more, so a free place goes to a suite that has no worker yet.
const workers = new Map(names.map((suite) => [suite, 0]));
const need = (suite) =>
  workers.get(suite) >= SUITES[suite].workers
    ? 0
    : workers.get(suite)
      ? queues.get(suite).length / workers.get(suite)
      : queues.get(suite).length && Infinity;
await Promise.all(
  range(AT_ONCE).map(async () => {
    for (let suite; need((suite = names.reduce((best, other) => (need(other) > need(best) ? other : best)))) > 1;) {
      workers.set(suite, workers.get(suite) + 1);
      await work(suite, queues.get(suite));
      workers.set(suite, workers.get(suite) - 1);
    }
  }),
);

if (!named && !filter) saveCodes(others ? 'others' : 'basic', codes);
if (!passed && !failed.length) failed.push(`no test's name contains "${filter}"`);
if (failed.length) console.log(`\nFailed:\n${failed.map((name) => `  ${name}\n`).join('')}`);
console.log(`${passed} passed, ${failed.length} failed, in ${Math.round(performance.now() / 1000)} s`);
process.exit(failed.length ? 1 : 0);
