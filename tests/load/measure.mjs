// Usage: node tests/load/measure.mjs [actions|idle|growth]... Prints the figures of docs/internals/reliability.md.
import os from 'node:os';
import { parseArgs } from 'node:util';
import { Context, shared } from '../lib/test.mjs';
import { growth } from './growth.mjs';
import { idle, soak } from './soak.mjs';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { lanes: { type: 'string', default: '32' }, actions: { type: 'string', default: '20000' } },
});
const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);

const PARTS = {
  async actions(t) {
    row('Actions', 'Timed out', 'Seconds', 'Memory, MB', 'Peak, MB', 'Threads', 'Descriptors', 'CPU, s');
    await soak(t, {
      lanes: Number(values.lanes),
      actions: Number(values.actions),
      rounds: 20,
      tell: ({ actions, late, seconds, memory, peak, threads, descriptors, cpuMs }) =>
        row(
          actions,
          late,
          seconds.toFixed(0),
          memory.toFixed(1),
          peak.toFixed(1),
          threads,
          descriptors,
          (cpuMs / 1000).toFixed(1),
        ),
    });
    console.log('No action was lost, doubled or crossed.');
  },
  async idle(t) {
    const { cpuMs, requests } = await idle(t, { tabs: 50, seconds: 60 });
    console.log(`Idle for 60 s beside 50 tabs, which made ${requests} requests: ${cpuMs} ms of CPU.`);
  },
  async growth(t) {
    row('Input', 'Size', 'Added memory, MB', 'CPU, ms');
    await growth(t, (name, ...runs) =>
      row(
        name,
        ...[({ size }) => size, ({ memory }) => memory.toFixed(1), ({ cpuMs }) => cpuMs].map((figure) =>
          runs.map(figure).join(', '),
        ),
      ),
    );
  },
};

const t = new Context();
const end = async () => [...(await t.end()), ...(await shared.end())];
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => end().then(() => process.exit(130)));

const errors = [];
for (const name of positionals.length ? positionals : Object.keys(PARTS)) {
  if (!Object.hasOwn(PARTS, name)) errors.push(`There is no part ${name}; use ${Object.keys(PARTS).join(', ')}`);
  else await PARTS[name](t).catch((error) => errors.push(error));
  console.log(
    `${os.availableParallelism()} cores of ${os.cpus()[0].model}; load average ${os.loadavg()[1].toFixed(1)}\n`,
  );
  errors.push(...(await t.end()));
}
for (const error of [...errors, ...(await end())]) {
  console.error(error);
  process.exitCode = 1;
}
