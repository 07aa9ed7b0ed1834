import assert from 'node:assert/strict';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import readline from 'node:readline';
import { ended, isAlive } from '../lib/processes.mjs';
import { writeFile } from '../lib/scratch.mjs';
import { sendSignal } from '../lib/signals.mjs';
import { test } from '../lib/test.mjs';
import { dial } from '../lib/wire.mjs';

const mode = (file) => fs.statSync(file).mode & 0o777;
const FOREVER = { mode: 'delay', delayMs: 110_000, timeoutMs: 120_000 };

async function started(t, options = { browser: null }) {
  const bh = await t.bh(options);
  await bh.ok('daemon', 'start');
  return bh;
}

/** Answers as a daemon of another version would. */
async function strangeDaemon(t, bh, { protocol, busy }) {
  const ops = [];
  const server = net.createServer((socket) =>
    readline.createInterface({ input: socket }).on('line', (line) => {
      const { op } = JSON.parse(line);
      ops.push(op);
      if (op === 'handover' && !busy) server.close();
      const reply = {
        hello: { ok: true, protocol, version: '9.0.0' },
        handover: { ok: !busy },
        call: { ok: true, text: 'from 9' },
      }[op];
      socket.write(`${JSON.stringify(reply)}\n`);
    }),
  );
  fs.mkdirSync(path.dirname(bh.socket), { recursive: true });
  await once(server.listen(bh.socket), 'listening');
  t.defer(() => server.close());
  return ops;
}

test('status and stop start nothing', async (t) => {
  const bh = await t.bh({ browser: null });
  assert.equal((await bh.daemon()).pid, null);
  assert.match(await bh.ok('daemon', 'stop'), /no daemon was running/);
  assert.ok(!fs.existsSync(bh.stateDir));
});

test('twelve cold first calls start one daemon', async (t) => {
  const bh = await t.bh({ browser: null });
  const twelve = (...args) => Promise.all(Array.from({ length: 12 }, () => bh.json(...args)));
  const pids = (await twelve('daemon', 'start')).map(({ pid }) => pid);
  assert.deepEqual(new Set(pids), new Set([(await bh.daemon()).pid]));
  await bh.ok('daemon', 'stop');
  assert.ok(!isAlive(pids[0]));
  assert.ok((await twelve('status')).every(({ connected }) => connected === false));
});

test('its directory and socket are private', async (t) => {
  const bh = await started(t);
  const run = path.dirname(bh.socket);
  assert.deepEqual([bh.stateDir, run, bh.socket].map(mode), [0o700, 0o700, 0o600]);

  await bh.ok('daemon', 'stop');
  fs.chmodSync(run, 0o777);
  await bh.ok('status');
  assert.equal(mode(run), 0o700);
});

test('a state directory that cannot be used is named', async (t) => {
  const bh = await t.bh({ browser: null });
  const file = writeFile(path.join(bh.home, 'file'), '');
  assert.match(await bh.fails('status', '--state-dir', file), /^E_DAEMON: cannot use .*file\/run.*BH_STATE_DIR/);

  fs.mkdirSync(path.join(bh.home, 'linked'));
  fs.symlinkSync(t.scratch(), path.join(bh.home, 'linked/run'));
  assert.match(await bh.fails('status', '--state-dir', 'linked'), /^E_DAEMON: .*is a link/);
});

test('a state directory too long for a socket address works', async (t) => {
  const bh = await t.bh({ browser: null, stateDir: `${'é long '.repeat(30)}state` });
  assert.equal((await bh.json('status')).connected, false);
  assert.ok(fs.statSync(bh.socket).isSocket());
});

test('it keeps nothing of the client that started it', async (t) => {
  const bh = await t.bh();
  await bh.start(['status'], { env: { BH_READ_ONLY: '1' } }).done;
  const { pid } = await bh.daemon();
  assert.equal(fs.readlinkSync(`/proc/${pid}/cwd`), '/');
  assert.deepEqual(
    [0, 1].map((fd) => fs.readlinkSync(`/proc/${pid}/fd/${fd}`)),
    ['/dev/null', '/dev/null'],
  );
  assert.match(await bh.fails('tabs', 'new', '--read-only'), /^E_READ_ONLY/);
  await bh.ok('tabs', 'new');
  await bh.ok('task', 'close');
});

test('the next call replaces a killed daemon', async (t) => {
  const bh = await started(t);
  const { pid } = await bh.daemon();
  sendSignal(pid, 'SIGKILL');
  await ended(pid);
  assert.equal((await bh.daemon()).pid, null);
  await bh.ok('status');
  assert.notEqual((await bh.daemon()).pid, null);
});

test('stop ends a frozen daemon', async (t) => {
  const bh = await started(t);
  const { pid } = await bh.daemon();
  sendSignal(pid, 'SIGSTOP');
  await bh.ok('daemon', 'stop');
  assert.ok(!isAlive(pid));
});

test('a second daemon refuses to run', async (t) => {
  assert.match(await (await started(t)).fails('daemon', 'run'), /^E_DAEMON: a daemon runs already/);
});

test('an idle daemon exits', async (t) => {
  const bh = await t.bh({ browser: null });
  assert.equal(await bh.ok('daemon', 'run', '--idle-ms', '50'), '{"ok":true}\n');
});

test('garbage gets an error, and the connection goes on', async (t) => {
  const bh = await started(t);
  const peer = await dial(t, bh, null);
  assert.match((await peer.ask({ op: 'status' })).text, /^E_BAD_ARG: the first message must be a hello/);
  await peer.ask({ op: 'hello', protocol: 1 });
  const lines = [
    '{"op":',
    '[]',
    '7',
    '{"op":"dance"}',
    '{"op":"call"}',
    '{"op":"call","tool":7,"settings":3}',
    '{"op":"call","tool":"browser_status","args":[1]}',
    '{"op":"call","settings":{"flags":{"x":1}}}',
    '['.repeat(50_000),
    Buffer.from([0xff, 0, 0xfe]),
  ];
  for (const line of lines) {
    peer.write(line);
    peer.write('\r\n\n');
    assert.equal((await peer.take()).error.code, 'E_BAD_ARG', String(line).slice(0, 80));
  }
  assert.ok((await peer.ask(peer.request('last', 'browser_status'))).ok);
});

test('a line over 16 MB is refused before it ends', async (t) => {
  const peer = await dial(t, await started(t));
  peer.write(Buffer.alloc(16 * 2 ** 20 + 1, 'x'));
  assert.equal((await peer.take()).error.code, 'E_LIMIT');
  peer.write(`${'x'.repeat(2 ** 20)}\n`);
  assert.ok((await peer.ask({ op: 'status', id: 1 })).ok);
  assert.deepEqual(peer.received, []);
});

test('a client that stops reading stalls nobody', async (t) => {
  const bh = await started(t);
  const deaf = await dial(t, bh);
  const hugeId = 'x'.repeat(2 ** 20);
  const answering = once(deaf.socket, 'data');
  deaf.send(...Array.from({ length: 8 }, () => deaf.request(hugeId, 'browser_status', {}, { lane: 'dsh-cli' })));
  await answering;
  deaf.socket.pause();
  assert.equal((await bh.json('status')).connected, false);
  await bh.ok('daemon', 'stop');
});

test('calls on one connection overlap, and each can be cancelled', async (t) => {
  const peer = await dial(t, await started(t, {}));
  peer.send(peer.request(1, 'browser_wait', FOREVER), peer.request(2, 'browser_wait', FOREVER));
  assert.ok((await peer.ask(peer.request(3, 'browser_wait', { mode: 'delay', delayMs: 1 }, { lane: 'other' }))).ok);
  assert.ok((await peer.ask(peer.request(4, 'browser_status'))).ok);
  assert.match((await peer.ask({ op: 'cancel', id: 2 })).text, /^E_CANCELLED: cancelled before it began/);
  assert.equal((await peer.ask({ op: 'cancel', id: 1 })).error.code, 'E_CANCELLED');
});

test('one lane runs its calls in the order that they were sent', async (t) => {
  const peer = await dial(t, await started(t, {}));
  const states = Array.from({ length: 40 }, (_, i) => (i % 2 ? ['resume', 'active'] : ['pause', 'paused']));
  peer.send(
    ...states.flatMap(([action], i) => [
      peer.request(`set ${i}`, 'browser_task', { action }),
      peer.request(i, 'browser_task', { action: 'status' }),
    ]),
  );
  for (const [i, [, state]] of states.entries())
    assert.equal((await peer.take(({ id }) => id === i)).value.task.state, state);
});

test('too many unanswered calls are refused', async (t) => {
  const peer = await dial(t, await started(t, {}));
  peer.send(...Array.from({ length: 257 }, (_, id) => peer.request(id, 'browser_wait', FOREVER)));
  const { id, error } = await peer.take();
  assert.deepEqual([id, error.code], [256, 'E_LIMIT']);
});

test('a disconnect cancels the call', async (t) => {
  const bh = await started(t, {});
  const peer = await dial(t, bh);
  peer.send(peer.request(1, 'browser_wait', FOREVER));
  assert.equal((await peer.ask({ op: 'status', id: 2 })).value.calls, 1);
  peer.socket.end();
  assert.equal((await peer.take()).error.code, 'E_CANCELLED');
  await peer.closed;
  assert.equal((await bh.daemon()).calls, 0);
});

test('a client of another protocol is told so, and gets a handover once it is alone', async (t) => {
  const bh = await started(t);
  const user = await dial(t, bh);
  const stranger = await dial(t, bh, 99);
  assert.equal(stranger.hello.protocol, 1);
  assert.match(
    (await stranger.ask(stranger.request(1, 'browser_status'))).text,
    /^E_DAEMON: .*protocol 1.*bh daemon stop/,
  );
  assert.match((await stranger.ask({ op: 'handover' })).text, /^E_DAEMON: other clients/);

  user.socket.end();
  await user.closed;
  assert.ok((await stranger.ask({ op: 'handover' })).ok);
  await ended(stranger.hello.pid);
});

test('a free daemon of another version is replaced', async (t) => {
  const bh = await t.bh({ browser: null });
  const ops = await strangeDaemon(t, bh, { protocol: 9, busy: false });
  assert.equal((await bh.json('status')).connected, false);
  assert.equal(ops.at(-1), 'handover');
});

test('a busy daemon of another version is used if it speaks our protocol', async (t) => {
  const bh = await t.bh({ browser: null });
  await strangeDaemon(t, bh, { protocol: 1, busy: true });
  assert.equal(await bh.ok('status'), 'from 9\n');
});

test('a busy daemon of another protocol is refused clearly', async (t) => {
  const bh = await t.bh({ browser: null });
  const ops = await strangeDaemon(t, bh, { protocol: 9, busy: true });
  assert.match(await bh.fails('status'), /^E_DAEMON: the daemon is bh 9\.0\.0 and in use.*bh daemon stop/);
  assert.ok(!ops.includes('call'));
});
