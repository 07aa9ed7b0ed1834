// The test runner's own promises: see tests/lib/container.mjs and signals.mjs.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { spawnContained } from '../lib/container.mjs';
import { ended, processesWith } from '../lib/processes.mjs';
import { sendSignal } from '../lib/signals.mjs';
import { test } from '../lib/test.mjs';

const PRELUDE = `import { spawn } from 'node:child_process';
  import * as container from '${new URL('../lib/container.mjs', import.meta.url)}';
  import { makeScratch } from '${new URL('../lib/scratch.mjs', import.meta.url)}';
  const linger = (seconds) => new Promise((resolve) => spawn('sleep', [seconds], { detached: true, stdio: 'ignore' }).on('spawn', resolve));`;
const script = (body) => ['--input-type=module', '--eval', PRELUDE + body];

/** The first message of `body`, run in a container. */
async function firstMessage(body) {
  const child = spawnContained(script(body));
  const [message] = await once(child, 'message');
  child.kill('SIGKILL');
  await once(child, 'close');
  return message;
}

test('a process and a scratch directory that are left behind are named', async () => {
  const left = await firstMessage(
    `await linger('1001'); makeScratch(); process.send(await container.leftovers(async () => {}));`,
  );
  assert.match(left.join('\n'), /^the process sleep 1001 \nthe scratch entry bh-test-\w+$/);
});

test('the limits on processes and memory are noticed', async () => {
  const passing = (limits) =>
    firstMessage(
      `await linger('1002'); await linger('1002'); container.watchLimits((why) => process.send(why), ${JSON.stringify(limits)});`,
    );
  assert.match(await passing({ processes: 1, memoryMb: 1000 }), /^it has 2 processes/);
  assert.match(await passing({ processes: 9, memoryMb: 1 }), /^it uses \d+ MB/);
});

test('killing the runner ends all that its containers started', async () => {
  const inner = script(`await linger('1003'); process.send('started');`);
  const runner = spawn(
    process.execPath,
    script(`container.spawnContained(${JSON.stringify(inner)}).on('message', console.log);`),
  );
  await once(runner.stdout, 'data');
  const sleepers = processesWith('sleep\x001003');
  assert.equal(sleepers.length, 1);
  runner.kill('SIGKILL');
  await ended(...sleepers, ...processesWith("linger('1003')"));
});

test('no signal goes to a number that is not a process of this run', () => {
  // Signal 0 only asks whether the process is there.
  for (const pid of [0, 1, -1, NaN, undefined, process.pid])
    assert.throws(() => sendSignal(pid, 0), /not one that this run started/);
});
