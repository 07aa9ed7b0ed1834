// Each stated limit, passed tenfold where that is possible. These run the release, whose memory is its own.
import assert from 'node:assert/strict';
import { release } from '../lib/bh.mjs';
import { usage } from '../lib/processes.mjs';
import { startRelay } from '../lib/relay.mjs';
import { range } from '../lib/scratch.mjs';
import { test } from '../lib/test.mjs';
import { dial, dialLane } from '../lib/wire.mjs';

const MB = 2 ** 20;

/** A daemon that fails the test if it passes either cap. CPU time is what a busy machine does not stretch. */
async function capped(t, { memoryMb = 64, cpuMs = 5000, ...options } = {}) {
  const bh = await t.bh({ program: release, ...options });
  const { pid } = await bh.json('daemon', 'start');
  t.defer(() => {
    const used = usage(pid);
    if (process.env.VERBOSE) console.log(used);
    assert.ok(used.peak < memoryMb && used.cpuMs < cpuMs, JSON.stringify(used));
  });
  return bh;
}

async function atPage(t, bh, lane = 'a') {
  const peer = await dialLane(t, bh, lane);
  const site = await t.site({
    '/': '<p>Here</p>',
    '/kept': { body: 'Kept', headers: { 'cache-control': 'max-age=86400' } },
  });
  const { targetId } = (await peer.must('navigate', { url: site.url }, { own: true })).value;
  return { ...peer, targetId, js: (expression) => peer.call('extract', { mode: 'js', expression }) };
}

test('a request of 160 MB is refused at 16, and one just under that is run', async (t) => {
  const peer = await dial(t, await capped(t, { browser: null, memoryMb: 100 }));
  const piece = Buffer.alloc(16 * MB + 1, 'x');
  peer.write(piece);
  assert.match((await peer.take()).text, /^E_LIMIT: .*16 MB/);
  for (let i = 1; i < 10; i++) await new Promise((resolve) => peer.socket.write(piece, resolve));
  peer.write('\n');
  assert.ok((await peer.ask({ op: 'status', id: 1, padding: 'x'.repeat(16 * MB - 100) })).ok);
});

test('JSON nested 20,480 deep is refused, and 2,000 deep is read', async (t) => {
  const peer = await dial(t, await capped(t, { browser: null }));
  const nested = (depth) =>
    `{"op":"call","tool":"browser_act","args":{"batch":${'['.repeat(depth)}${']'.repeat(depth)}}}\n`;
  peer.write(nested(20_480));
  assert.match((await peer.take()).text, /^E_BAD_ARG: .*nested more than 2048/);
  peer.write(nested(2000));
  assert.match((await peer.take()).text, /^E_BAD_ARG: .*batch/);
});

test('of 640 lanes at once, 64 run and the rest are refused', async (t) => {
  const bh = await capped(t);
  const peers = await Promise.all(range(4).map(() => dial(t, bh)));
  const wait = { mode: 'delay', delayMs: 110_000, timeoutMs: 120_000 };
  const refusals = [];
  const refused = new Promise((resolve) => {
    for (const peer of peers)
      peer.socket.on('data', () => refusals.push(...peer.received.splice(0)) >= 640 - 64 && resolve());
  });
  peers.forEach((peer, p) =>
    peer.send(...range(160).map((id) => peer.request(id, 'browser_wait', wait, { lane: `l${p}-${id}` }))),
  );
  await refused;
  assert.deepEqual([...new Set(refusals.map(({ text }) => text.split(';')[0]))], ['E_LIMIT: 64 lanes are in use']);
  await bh.ok('daemon', 'status');
  assert.equal(refusals.length, 640 - 64);
});

test('an answer over 256 MB fails its own call, and an event that large is dropped', async (t) => {
  const huge = Buffer.alloc(256 * MB + 1, ' ');
  const grow = (message) => {
    const text = JSON.stringify(message);
    return text.includes('Make it huge') ? huge.fill(' ', 0, 5000).fill(text, 0, text.length) : text;
  };
  const ws = await startRelay(t, await t.sharedBrowser(), { write: grow });
  const bh = await capped(t, { browser: null, env: { BH_WS: ws }, cpuMs: 20_000 });
  const [a, b] = [await atPage(t, bh, 'a'), await atPage(t, bh, 'b')];
  const waiting = b.call('wait', { mode: 'text', text: 'Never', timeoutMs: 120_000 });
  const { text } = await a.js(`'Make it huge'`);
  assert.match(text, /^E_LIMIT: .*256 MB/);
  // The list comes behind what is being dropped, and may wait longer than a script.
  await a.must('tabs', { action: 'list' });
  await (
    await t.observe(await t.sharedBrowser())
  ).evaluate(a.targetId, `console.log('Make it huge'), console.log('Small')`);
  await a.must('tabs', { action: 'list' });
  assert.equal((await a.must('extract', { mode: 'console' })).text, 'log "Small"');
  b.send({ op: 'cancel', id: 2 });
  assert.equal((await waiting).error.code, 'E_CANCELLED');
});

test.slow('the logs keep the newest of many times what they hold', async (t) => {
  const page = await atPage(t, await capped(t, { memoryMb: 24, cpuMs: 10_000 }));
  for (const batch of range(20)) {
    assert.ok((await page.js(`for (let i = 0; i < 250; i++) console.log(${batch}, i, 'x '.repeat(3000))`)).ok);
    assert.match(
      (await page.must('extract', { mode: 'console' })).value.events.at(-1).text,
      new RegExp(`^${batch} 249 x`),
    );
  }

  const logged = async (name) =>
    (await page.must('extract', { mode: 'network', urlContains: name })).value.events.length;
  const request = (count, name) =>
    page.js(
      `Promise.all(Array.from({ length: ${count} }, () => fetch('/kept?${name}').then((r) => r.text()))).then(() => 0)`,
    );
  await request(2, 'first');
  for (const count of [...Array(39).fill(50), 49]) assert.ok((await request(count, 'later')).ok);
  assert.equal(await logged('first'), 1);
  await request(1, 'last');
  assert.deepEqual([await logged('first'), await logged('last')], [0, 1]);
});
