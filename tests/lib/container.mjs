// Runs a worker of the tests where it can leave nothing behind: in a PID namespace, which ends with
// the runner and takes every process in it along, and with its scratch directories on a tmpfs that
// ends with it too.
import { spawn } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import { isAlive } from './processes.mjs';

const SCRATCH = '/dev/shm/t';
const LIMITS = { memoryMb: 8192, processes: 600, scratchMb: 4096 };
const WATCH_MS = 1000;

// The shell stays as the namespace's first process, since it reaps orphans and Node does not.
const INIT = `mount -t tmpfs -o size=${LIMITS.scratchMb}m tests /dev/shm && mkdir ${SCRATCH} && "$@"; exit $?`;

/**
 * Starts `node ...args` with an IPC channel, and if `offline` with no network but loopback. Anyone but root needs user
 * namespaces.
 */
export function spawnContained(args, env, offline = false) {
  const [uid, gid] = [process.getuid(), process.getgid()];
  const asRoot = uid ? ['--user', '--map-root-user'] : [];
  const asSelf = uid ? ['unshare', `--map-user=${uid}`, `--map-group=${gid}`] : [];
  return spawn(
    'setpriv',
    [
      '--pdeathsig=KILL',
      'unshare',
      ...asRoot,
      '--pid',
      '--mount-proc',
      '--kill-child',
      ...(offline ? ['--net', 'sh', '-c', `ip link set lo up && ${INIT}`] : ['sh', '-c', INIT]),
      'sh',
      ...asSelf,
      process.execPath,
      ...args,
    ],
    { env: { ...process.env, ...env, TMPDIR: SCRATCH }, stdio: ['ignore', 'inherit', 'inherit', 'ipc'] },
  );
}

/** Inside the container: all its processes but the first and this one. */
const others = () =>
  fs
    .readdirSync('/proc')
    .map(Number)
    .filter((pid) => pid > 1 && pid !== process.pid && isAlive(pid));

function readProc(pid, file) {
  try {
    return fs.readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    return ''; // it has just ended
  }
}

/** Resident pages that no file backs. */
function megabytesOf(pid) {
  const [, resident = 0, shared = 0] = readProc(pid, 'statm').split(' ').map(Number);
  return (resident - shared) / 256;
}

/**
 * Inside the container: calls `stop` with the reason once it passes a limit. A cgroup would need
 * root, and a limit on address space cannot be used with sanitizers.
 */
export function watchLimits(stop, limits = LIMITS) {
  setInterval(() => {
    const pids = others();
    const megabytes = [process.pid, ...pids].map(megabytesOf).reduce((a, b) => a + b);
    if (pids.length > limits.processes) stop(`it has ${pids.length} processes, and may have ${limits.processes}`);
    else if (megabytes > limits.memoryMb) stop(`it uses ${Math.round(megabytes)} MB, and may use ${limits.memoryMb}`);
  }, WATCH_MS).unref();
}

/** Inside the container: what is still there, in words. `ended` waits for processes that are on their way out. */
export async function leftovers(ended) {
  await ended(...others()).catch(() => {});
  return [
    ...others().map((pid) => `the process ${readProc(pid, 'cmdline').replaceAll('\0', ' ').slice(0, 200)}`),
    ...fs.readdirSync(os.tmpdir()).map((name) => `the scratch entry ${name}`),
  ];
}
