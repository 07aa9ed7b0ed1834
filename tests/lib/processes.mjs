// Looking at processes that are not our children.
import { execFile } from 'node:child_process';
import fs from 'node:fs';
import { promisify } from 'node:util';
import { PATIENCE_MS } from './scratch.mjs';

function stat(pid) {
  try {
    const [state, , group] = fs
      .readFileSync(`/proc/${pid}/stat`, 'utf8')
      .replace(/^.*\) /s, '')
      .split(' ');
    return { state, group: Number(group) };
  } catch {
    return undefined;
  }
}

export const isAlive = (pid) => !['Z', 'X', undefined].includes(stat(pid)?.state);

export const groupOf = (pid) => stat(pid)?.group;

export const groupMembers = (group) =>
  fs.readdirSync('/proc').filter((pid) => /^\d+$/.test(pid) && groupOf(pid) === group && isAlive(pid));

/** Node cannot wait for a stranger; Python, which Meson brings, can. */
export const ended = (...pids) =>
  promisify(execFile)(
    'python3',
    [
      '-c',
      `
import os, select, sys
for pid in sys.argv[1:]:
    try: select.select([os.pidfd_open(int(pid))], [], [])
    except OSError: pass`,
      ...pids.map(String),
    ],
    { timeout: PATIENCE_MS },
  );

/** What a process holds now, and has used so far. Sizes are in MB. */
export function usage(pid) {
  const status = fs.readFileSync(`/proc/${pid}/status`, 'utf8');
  const field = (name) => Number(new RegExp(`^${name}:\\s+(\\d+)`, 'm').exec(status)[1]);
  const ticks = fs
    .readFileSync(`/proc/${pid}/stat`, 'utf8')
    .replace(/^.*\) /s, '')
    .split(' ')
    .slice(11, 13);
  return {
    memory: field('VmRSS') / 1024,
    peak: field('VmHWM') / 1024,
    threads: field('Threads'),
    descriptors: fs.readdirSync(`/proc/${pid}/fd`).length,
    cpuMs: (Number(ticks[0]) + Number(ticks[1])) * 10,
  };
}

/** Sets a soft limit of a process of ours, such as `fsize` or `data`, to bytes or `unlimited`. */
export const limit = (pid, resource, value) =>
  promisify(execFile)('prlimit', [`--pid=${pid}`, `--${resource}=${value}:`]);

/** The live processes whose command line holds `text`. */
export const processesWith = (text) =>
  fs
    .readdirSync('/proc')
    .filter((pid) => {
      try {
        return /^\d+$/.test(pid) && fs.readFileSync(`/proc/${pid}/cmdline`, 'utf8').includes(text);
      } catch {
        return false;
      }
    })
    .map(Number);

function openFiles(pid) {
  try {
    return fs.readdirSync(`/proc/${pid}/fd`).map((fd) => `/proc/${pid}/fd/${fd}`);
  } catch {
    return [];
  }
}

function targetOf(link) {
  try {
    return fs.readlinkSync(link);
  } catch {
    return undefined;
  }
}

/** The TCP ports, of any address, on which these processes listen. */
export function listeningPorts(pids) {
  const LISTEN = '0A';
  const held = new Set(pids.flatMap(openFiles).map(targetOf));
  return ['/proc/net/tcp', '/proc/net/tcp6']
    .filter((table) => fs.existsSync(table))
    .flatMap((table) => fs.readFileSync(table, 'utf8').trim().split('\n'))
    .map((row) => row.trim().split(/\s+/))
    .filter((row) => row[3] === LISTEN && held.has(`socket:[${row[9]}]`))
    .map((row) => parseInt(row[1].split(':')[1], 16));
}
