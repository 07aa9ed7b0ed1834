// bh.exe under Wine, in a prefix of its own, with Linux's Chromium behind a stand-in chrome.exe.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import os from 'node:os';
import path from 'node:path';
import { startBh } from './bh.mjs';
import { LOOPBACK_ONLY, chromium } from './browser.mjs';
import { root, writeFile } from './scratch.mjs';
import { signalGroup } from './signals.mjs';

/**
 * Linux puts the heap of Wine's loader at random within a gigabyte that also holds a page which Windows has at a fixed
 * address. Where they meet, about once in 10,000 starts, Wine exits with 1. Child processes inherit this setting.
 */
const FIXED_HEAP = ['setarch', '--addr-no-randomize'];

export const built = (name) => path.join(root, 'build-windows', name);

/** Z: is Linux's root. In JSON, the backslashes are doubled. */
export const toLinux = (text) => text.replace(/Z:\\[^\s"']*/g, (found) => found.slice(2).replace(/\\+/g, '/'));

/** Chromium for one chrome.exe. The commands on its pipe get Linux's paths. */
function standIn(link, args, env) {
  const END_OF_PIPE = '\x04';
  const flags = [LOOPBACK_ONLY, ...(process.getuid() === 0 ? ['--no-sandbox'] : [])];
  const piped = args.includes('--remote-debugging-pipe');
  const browser = spawn(chromium, [...flags, ...args.map(toLinux)], {
    env,
    stdio: ['ignore', 'ignore', ...(piped ? ['ignore', 'pipe', 'pipe'] : ['pipe'])],
    detached: true,
  });
  link.on('close', () => browser.exitCode ?? signalGroup(browser, 'SIGKILL'));
  browser.on('exit', () => link.end());
  browser.stdio
    .at(-1)
    .on('error', () => {})
    .on('data', (chunk) => link.write(chunk));
  if (!piped) return;
  const commands = browser.stdio[3].on('error', () => {});
  let start = '';
  link.setEncoding('utf8').on('data', (chunk) => {
    const parts = (start + chunk).split('\0');
    start = parts.pop();
    for (const part of parts) commands.write(`${toLinux(part)}\0`);
    if (start.endsWith(END_OF_PIPE)) commands.end();
  });
}

/** Only Windows' own folder is shared with the template. */
function makePrefix(prefix) {
  const template = process.env.WINE_TEMPLATE;
  for (const name of ['.update-timestamp', 'system.reg', 'user.reg', 'userdef.reg'])
    fs.copyFileSync(path.join(template, name), path.join(prefix, name));
  for (const folder of ['dosdevices', `drive_c/users/${os.userInfo().username}/Temp`])
    fs.mkdirSync(path.join(prefix, folder), { recursive: true });
  for (const [link, target] of [
    ['dosdevices/c:', '../drive_c'],
    ['dosdevices/z:', '/'],
    ['drive_c/windows', `${template}/drive_c/windows`],
  ]) {
    fs.symlinkSync(target, path.join(prefix, link));
  }
  fs.cpSync(
    built('tests/windows/programs/chrome.exe'),
    path.join(prefix, 'drive_c/Program Files/Google/Chrome/Application/chrome.exe'),
  );
}

/** Resolves to {prefix, launcher, bh}. */
export async function startWine(t) {
  const prefix = t.scratch();
  makePrefix(prefix);
  const env = {
    PATH: '/usr/bin:/bin',
    LANG: 'C.UTF-8',
    HOME: prefix,
    TMPDIR: prefix,
    WINEPREFIX: prefix,
    WINEDEBUG: '-all',
    // Nothing may look for a download or a printer.
    WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe,winspool.drv=',
    DBUS_SYSTEM_BUS_ADDRESS: `unix:path=${prefix}/none`,
  };
  const quietly = (program, ...args) => execFileSync(program, args, { env, stdio: 'ignore' });
  quietly('wineserver', '-p');
  t.defer(() => quietly('sh', '-c', 'wineserver -k; wineserver -w'));
  quietly(...FIXED_HEAP, 'wine', 'cmd', '/c', 'exit');

  /** A program that runs `exe`. Wine leaves its stderr open in whatever that starts, so a file takes it. */
  const launcher = (exe) =>
    writeFile(
      path.join(t.scratch(), 'launch'),
      `#!/bin/sh
    export ${Object.entries(env)
      .filter(([name]) => name !== 'HOME')
      .map(([name, value]) => `${name}='${value}'`)
      .join(' ')}
    ${FIXED_HEAP.join(' ')} /usr/lib/wine/wine64 '${exe}' "$@" 2>"$TMPDIR/stderr.$$"; status=$?
    cat "$TMPDIR/stderr.$$" >&2; exit $status\n`,
      { mode: 0o755 },
    );

  /** As t.bh, with no browser until it launches one. Paths in what it prints are Linux's. */
  async function bh({ exe = built('bh.exe'), env: extra, ...options } = {}) {
    const server = net.createServer({ noDelay: true }, (link) => {
      let bytes = Buffer.alloc(0);
      function readArguments(chunk) {
        bytes = Buffer.concat([bytes, chunk]);
        const words = bytes.toString('utf16le');
        const end = words.indexOf('\0\0');
        if (end < 0) return;
        link.off('data', readArguments);
        standIn(link, words.slice(0, end).split('\0'), { ...env, HOME: started.home, TMPDIR: started.home });
        link.unshift(bytes.subarray(2 * (end + 2)));
      }
      link.on('error', () => {}).on('data', readArguments);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    t.defer(() => server.close());
    const started = await startBh({
      ...options,
      program: launcher(exe),
      adapt: toLinux,
      env: { BH_HEADLESS: 'true', CHROME_STAND_IN_PORT: String(server.address().port), ...extra },
    });
    // Wine keeps HOME from its programs.
    started.env.DSH_HOME = path.join(started.home, '.dsh');
    t.defer(() => started.stop());
    return started;
  }
  return { prefix, launcher, bh };
}
