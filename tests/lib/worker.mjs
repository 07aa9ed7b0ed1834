// Usage: node worker.mjs SUITE, in a container. It says {ready}, runs each test whose index it is
// sent and answers {errors}, and on {end} cleans up and answers {errors, codes}.
import { on } from 'node:events';
import { codesSeen } from './codes.mjs';
import { leftovers, watchLimits } from './container.mjs';
import { ended } from './processes.mjs';
import { SUITES } from './suites.mjs';
import { Context, shared } from './test.mjs';

const TIMEOUT_MS = 600_000;

const inWords = (errors) => errors.map((error) => (error.brief ? error.message : (error.stack ?? String(error))));
let current = shared;

async function attempt({ run }) {
  const t = (current = new Context());
  const errors = [];
  let timer;
  const late = new Promise((_, reject) => {
    timer = setTimeout(() => reject(new Error(`no end after ${TIMEOUT_MS / 1000} s`)), TIMEOUT_MS);
  });
  await Promise.race([(async () => run(t))(), late]).catch((error) => errors.push(error));
  clearTimeout(timer);
  errors.push(...(await t.end()));
  current = shared;
  return inWords(errors);
}

process.on('unhandledRejection', (error) =>
  current.defer(() => {
    throw error;
  }),
);
watchLimits((why) => {
  console.log(`The suite's container is ended: ${why}.`);
  process.exit(1);
});

const orders = on(process, 'message');
const tests = await SUITES[process.argv[2]].load();
process.send({ ready: true });
for await (const [{ index, end }] of orders) {
  if (end) break;
  process.send({ errors: await attempt(tests[index]) });
}
const errors = [...inWords(await shared.end()), ...(await leftovers(ended)).map((thing) => `${thing} was left behind`)];
process.send({ errors, codes: codesSeen() }, () => process.exit());
