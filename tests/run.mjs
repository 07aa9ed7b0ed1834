// Usage: node tests/run.mjs [unit|cases|scenarios|e2e|extension|relay|dsh|panel|install|faults|load|races] [FILTER]. scripts/test builds first.
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseCases } from './lib/case-file.mjs';
import { runCase, stopCaseDaemon } from './lib/case-run.mjs';
import { checkCodes } from './lib/codes.mjs';
import { concurrent } from './lib/races.mjs';
import { overRelay, runRelayedCase } from './lib/relayed-cases.mjs';
import { root } from './lib/scratch.mjs';
import { Context, shared, takeRegistered } from './lib/test.mjs';
import { unitTests } from './lib/unit.mjs';

const TIMEOUT_MS = 600_000;

const filesUnder = (dir, suffix) => fs.readdirSync(dir, { withFileTypes: true })
  .flatMap((entry) => entry.isDirectory() ? filesUnder(path.join(dir, entry.name), suffix) : path.join(dir, entry.name))
  .filter((file) => file.endsWith(suffix))
  .sort();

function cases(runOne = runCase) {
  const dir = path.join(root, 'tests/e2e/cases');
  return filesUnder(dir, '.case').flatMap((file) => parseCases(file).map((one) => ({
    name: `${path.relative(dir, file).slice(0, -'.case'.length)}: ${one.name}`,
    run: (t) => runOne(t, one),
  })));
}

const relay = () => overRelay(cases(runRelayedCase));

async function scenariosIn(dir) {
  const tests = [];
  for (const file of filesUnder(path.join(root, dir), '.test.mjs')) {
    await import(pathToFileURL(file));
    tests.push(...takeRegistered().map(({ name, run }) => ({ name: `${path.basename(file, '.test.mjs')}: ${name}`, run })));
  }
  return tests;
}

const [scenarios, extension, dsh, panel, install] = ['e2e', 'extension', 'dsh', 'panel', 'install'].map((dir) => () => scenariosIn(`tests/${dir}`));
const [faults, load] = ['faults', 'load'].map((dir) => () => scenariosIn(`tests/${dir}`));
const races = async () => concurrent([...await scenarios(), ...await faults(), ...await load()]);
const SUITES = { unit: [unitTests], cases: [cases], scenarios: [scenarios], e2e: [cases, scenarios], extension: [extension], relay: [relay], dsh: [dsh], panel: [panel], install: [install],
  faults: [faults], load: [load], races: [races] };
const words = process.argv.slice(2);
const loaders = Object.hasOwn(SUITES, words[0]) ? SUITES[words.shift()]
  : [unitTests, cases, scenarios, ...(words.length ? [] : [extension, relay, dsh, panel, install, faults, load])];
const filter = words.join(' ').toLowerCase();

let passed = 0;
const failed = [];
let current;

async function attempt({ name, run }) {
  const t = current = new Context();
  const began = performance.now();
  const errors = [];
  let timer;
  const late = new Promise((_, reject) => {
    timer = setTimeout(() => reject(new Error(`no end after ${TIMEOUT_MS / 1000} s`)), TIMEOUT_MS);
  });
  await Promise.race([(async () => run(t))(), late]).catch((error) => errors.push(error));
  clearTimeout(timer);
  errors.push(...await t.end());

  console.log(`${errors.length ? 'FAIL' : 'ok  '} ${name} (${Math.round(performance.now() - began)} ms)`);
  for (const error of errors) console.log((error.brief ? error.message : error.stack).replace(/^/gm, '       '));
  if (errors.length) failed.push(name);
  else passed++;
}

async function cleanUp() {
  for (const error of [...await current?.end() ?? [], ...await shared.end()]) {
    console.log(error.stack);
    failed.push('cleaning up');
  }
}

for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => cleanUp().then(() => process.exit(130)));
process.stdout.on('error', () => {}); // a closed pipe must not leave browsers behind
process.on('unhandledRejection', (error) => current.defer(() => { throw error; }));

try {
  for (const loader of loaders) {
    const tests = (await loader()).filter(({ name }) => name.toLowerCase().includes(filter));
    for (const one of tests) await attempt(one);
    if (loader === cases && tests.length) await attempt({ name: 'the daemon of the cases ends with no leak', run: stopCaseDaemon });
  }
  if (!filter && loaders.includes(cases) && loaders.includes(extension)) await attempt({ name: 'every error code was raised', run: checkCodes });
} finally {
  await cleanUp();
}
if (!passed && !failed.length) failed.push(`no test's name contains "${filter}"`);
if (failed.length) console.log(`\nFailed:\n${failed.map((name) => `  ${name}\n`).join('')}`);
console.log(`${passed} passed, ${failed.length} failed`);
process.exit(failed.length ? 1 : 0);
