// The suites. Each has `load`, which gives its tests as {name, run, slow?}, and may have an `env` of its own, a limit
// on its `workers`, and be `offline`. The `basic` ones are what a plain scripts/test runs. A run that names no suite
// leaves out the slow tests, unless it is `all`.
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseCases } from './case-file.mjs';
import { runCase } from './case-run.mjs';
import { concurrent } from './races.mjs';
import { overRelay, runRelayedCase } from './relayed-cases.mjs';
import { root } from './scratch.mjs';
import { takeRegistered } from './test.mjs';
import { unitTests } from './unit.mjs';
import { runWindowsCase, underWine } from './windows-suite.mjs';

/** One case in this many runs over the relay in every run. */
const RELAY_SAMPLE = 12;

const filesUnder = (dir, suffix) =>
  fs
    .readdirSync(dir, { withFileTypes: true })
    .filter(({ name }) => name !== 'node_modules')
    .flatMap((entry) =>
      entry.isDirectory() ? filesUnder(path.join(dir, entry.name), suffix) : path.join(dir, entry.name),
    )
    .filter((file) => file.endsWith(suffix))
    .sort();

function cases(runOne) {
  const dir = path.join(root, 'tests/e2e/cases');
  return filesUnder(dir, '.case').flatMap((file) =>
    parseCases(file).map((one) => ({
      name: `${path.relative(dir, file).slice(0, -'.case'.length)}: ${one.name}`,
      run: (t) => runOne(t, one),
    })),
  );
}

/** A module registers its tests only the first time that it is imported. */
const registered = new Map();

async function scenariosIn(...folders) {
  const tests = [];
  for (const file of folders.flatMap((folder) => filesUnder(path.join(root, 'tests', folder), '.test.mjs'))) {
    if (!registered.has(file)) registered.set(file, await import(pathToFileURL(file)).then(takeRegistered));
    tests.push(
      ...registered.get(file).map((one) => ({ ...one, name: `${path.basename(file, '.test.mjs')}: ${one.name}` })),
    );
  }
  return tests;
}

const folder = (name) => ({ load: () => scenariosIn(name) });

/** Those with long tests come first, so that the short ones fill the end of a run. */
export const SUITES = {
  apps: { ...folder('apps'), workers: 1 },
  faults: folder('faults'),
  load: folder('load'),
  panel: folder('panel'),
  dsh: folder('dsh'),
  extension: folder('extension'),
  windows: {
    workers: 1,
    offline: true,
    load: async () => [...(await scenariosIn('windows')), ...underWine(cases(runWindowsCase))],
  },
  clients: { ...folder('clients'), offline: true, workers: 1 },
  developer: { ...folder('developer'), workers: 1 },
  install: folder('install'),
  release: folder('release'),
  scenarios: { ...folder('e2e'), basic: true },
  relay: {
    load: () => overRelay(cases(runRelayedCase)).map((one, index) => ({ ...one, slow: index % RELAY_SAMPLE > 0 })),
  },
  cases: { load: () => cases(runCase), basic: true },
  unit: { load: unitTests, basic: true },
  races: {
    onlyByName: true,
    env: { BH: path.join(root, 'build-races/bh') },
    load: async () =>
      concurrent(await scenariosIn('faults', 'load', 'panel', 'e2e')).map((one) => ({
        ...one,
        name: `races ${one.name}`,
      })),
  },
};
