// What the daemon spends on an input below each limit, and on ten times as much.
import assert from 'node:assert/strict';
import { release } from '../lib/bh.mjs';
import { usage } from '../lib/processes.mjs';
import { dialLane } from '../lib/wire.mjs';

const MB = 2 ** 20;
const js = (peer, expression) => peer.must('extract', { mode: 'js', expression });

async function repeat(count, work) {
  for (let i = 0; i < count; i++) await work(i);
}

/** Each has its smaller size, and what to do at a size. */
const LOADS = {
  'A request, in MB (5 times)': [
    1.5,
    (peer, mb) => repeat(5, () => js(peer, `'${'x '.repeat((mb * MB) / 2)}'.length`)),
  ],
  'An answer of the browser, in MB': [
    2.5,
    (peer, mb) => js(peer, `'some text '.repeat(${Math.round((mb * MB) / 10)})`),
  ],
  'JSON, in levels (1,000 times)': [
    200,
    (peer, depth) =>
      repeat(1000, async (id) => {
        peer.write(`{"op":"status","id":${id},"padding":${'['.repeat(depth)}${']'.repeat(depth)}}\n`);
        assert.ok((await peer.take()).ok);
      }),
  ],
  'Lanes, with a page each': [
    6,
    (peer, lanes, url) => repeat(lanes, (i) => peer.must('navigate', { url }, { lane: `l${i}`, own: true })),
  ],
  'Console messages': [
    5000,
    (peer, count) => repeat(count / 500, () => js(peer, `for (let i = 0; i < 500; i++) console.log('A line', i)`)),
  ],
  'Requests of a page': [
    2000,
    (peer, count) =>
      repeat(count / 100, () =>
        js(peer, `Promise.all(Array.from({ length: 100 }, () => fetch('/kept').then((r) => r.text()))).then(() => 0)`),
      ),
  ],
};

async function spend(t, site, work, size) {
  const bh = await t.bh({ program: release });
  const { pid } = await bh.json('daemon', 'start');
  const peer = await dialLane(t, bh, 'a');
  await peer.must('navigate', { url: site.url }, { own: true });
  const before = usage(pid);
  await work(peer, size, site.url);
  const after = usage(pid);
  await bh.ok('daemon', 'stop');
  return { size, memory: after.peak - before.peak, cpuMs: after.cpuMs - before.cpuMs };
}

/** Fails where tenfold input costs over twentyfold, beyond what the kernel's counting blurs. */
export async function growth(t, tell) {
  const site = await t.site({
    '/': '<button>Press</button>',
    '/kept': { body: 'Kept', headers: { 'cache-control': 'max-age=86400' } },
  });
  for (const [name, [size, work]] of Object.entries(LOADS)) {
    const [small, large] = [await spend(t, site, work, size), await spend(t, site, work, 10 * size)];
    tell(name, small, large);
    assert.ok(
      large.memory <= 20 * (small.memory + 0.25) && large.cpuMs <= 20 * (small.cpuMs + 10),
      `${name} grew faster than its input`,
    );
  }
}
