// The one place where tests and benchmarks signal a process by its number; the lint keeps it so.
import fs from 'node:fs';
import { isInScratch } from './scratch.mjs';

const read = (pid, file) => fs.readFileSync(`/proc/${pid}/${file}`, 'utf8');

/**
 * Ours is what descends from this process, or from one whose home is a scratch directory of ours, as a detached
 * daemon's is.
 */
function isOurs(pid) {
  for (let at = pid; at > 1; at = Number(/^PPid:\s+(\d+)/m.exec(read(at, 'status'))[1])) {
    if (at === process.pid) return at !== pid;
    if (isInScratch(/(?:^|\0)HOME=([^\0]*)/.exec(read(at, 'environ'))?.[1] ?? '')) return true;
  }
  return false;
}

function checked(pid) {
  if (!Number.isInteger(pid) || pid <= 1 || !isOurs(pid))
    throw new Error(`process ${pid} is not one that this run started`);
  return pid;
}

export const sendSignal = (pid, name) => process.kill(checked(pid), name);

/** `child` was spawned detached, so it leads a group. Once it has been reaped, that number may be a stranger's. */
export function signalGroup(child, name) {
  if (child.exitCode === null && child.signalCode === null) process.kill(-checked(child.pid), name);
}
