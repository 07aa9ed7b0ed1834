// What starting any of the applications takes. `owner` is the context whose end stops it.
import { execFile, spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import net from 'node:net';
import { promisify } from 'node:util';
import { until } from '../../lib/scratch.mjs';
import { signalGroup } from '../../lib/signals.mjs';

export const USER = 'ada';
export const PASSWORD = 'Scratch-pass-4711';
const START_MS = 180_000;

export async function freePort() {
  const server = net.createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** For a server that says that it has started just before it listens, and nothing after. */
export async function listening(port) {
  for (const signal = AbortSignal.timeout(START_MS); ;) {
    const socket = net.connect(port, '127.0.0.1');
    const failure = await once(socket, 'connect', { signal }).then(
      () => {},
      (error) => error,
    );
    socket.destroy();
    if (!failure) return;
    if (failure.code !== 'ECONNREFUSED') throw failure;
  }
}

/** Resolves to what the program printed. */
export async function run([file, ...args], { input, ...options } = {}) {
  const running = promisify(execFile)(file, args, { maxBuffer: 1 << 26, ...options });
  running.child.stdin.end(input);
  return (await running).stdout;
}

/** Follows links, of which Debian's packages have many; some lead to optional packages, and so nowhere. */
export const copyTree = (from, to) =>
  run(['cp', '-rL', from, to]).catch((error) => {
    if (error.stderr.split('\n').some((line) => line && !line.includes('cannot stat'))) throw error;
  });

/** Resolves once the server has printed what `ready` matches. */
export async function serve(owner, [file, ...args], ready, options = {}) {
  const child = spawn(file, args, { ...options, detached: true, stdio: ['ignore', 'pipe', 'pipe'] });
  const closed = once(child, 'close');
  owner.defer(() => {
    signalGroup(child, options.stopWith ?? 'SIGKILL');
    return closed;
  });
  const events = new EventEmitter();
  let log = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (text) => {
      log = (log + text).slice(-8000);
      events.emit('printed');
    });
  }
  const failure = () => `${file} did not start:\n${log}`;
  await Promise.race([until(events, 'printed', () => ready.test(log), failure, START_MS), closed]);
  if (child.exitCode !== null) throw new Error(failure());
}

export async function servePhp(owner, dir, port, env = {}) {
  const settings = [
    'opcache.enable_cli=1',
    'memory_limit=512M',
    'sendmail_path=/bin/true',
    `session.save_path=${owner.scratch()}`,
  ];
  await serve(
    owner,
    ['php', ...settings.flatMap((one) => ['-d', one]), '-S', `127.0.0.1:${port}`, '-t', dir],
    /started/,
    { env: { ...process.env, ...env, PHP_CLI_SERVER_WORKERS: '4' } },
  );
}
