// Looking at processes that are not our children.
import { execFile } from 'node:child_process';
import fs from 'node:fs';
import { promisify } from 'node:util';
import { PATIENCE_MS } from './scratch.mjs';

function stat(pid) {
  try {
    const [state, , group] = fs.readFileSync(`/proc/${pid}/stat`, 'utf8').replace(/^.*\) /s, '').split(' ');
    return { state, group: Number(group) };
  } catch {
    return undefined;
  }
}

export const isAlive = (pid) => !['Z', 'X', undefined].includes(stat(pid)?.state);

export const groupMembers = (group) => fs.readdirSync('/proc').filter((pid) => /^\d+$/.test(pid) && stat(pid)?.group === group && isAlive(pid));

/** Node cannot wait for a stranger; Python, which Meson brings, can. */
export const ended = (...pids) => promisify(execFile)('python3', ['-c', `
import os, select, sys
for pid in sys.argv[1:]:
    try: select.select([os.pidfd_open(int(pid))], [], [])
    except OSError: pass`, ...pids.map(String)], { timeout: PATIENCE_MS });
