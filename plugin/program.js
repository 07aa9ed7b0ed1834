// Running `bh`, which is done at boot and to reach the daemon, and never for a call.
import { execFile } from 'node:child_process';
import fs from 'node:fs';
import { fileURLToPath } from 'node:url';

const PATIENCE_MS = 90_000;

/**
 * What `bh plugin manifest` prints; src/setup/manifest.h describes it.
 * @typedef {{ when: Record<string, string>, title: string }} CallTitle
 * @typedef {{ name: string, description: string, parameters: object, timeoutMs: number, concurrent: boolean,
 *   kind: string, cards: CallTitle[] }} Tool
 * @typedef {{ name: string, description: string, content: string }} Skill
 * @typedef {{ tools: Tool[], settings: object, guide: string, socket: string, pairing: string }} Chats
 * @typedef {{ protocol: number, tools: Tool[], skill: Skill, settings: object, sessionIdleMs: number,
 *   maxRequestBytes: number, lost: string, problem?: string, chats: Chats }} Manifest
 */

/** The npm package carries a program for each system. `bh setup dsh` writes the path of its own into a file instead. */
export function locate() {
  const beside = (/** @type {string} */ name) => fileURLToPath(new URL(name, import.meta.url));
  const named = fs.existsSync(beside('program-path')) ? fs.readFileSync(beside('program-path'), 'utf8') : '';
  const carried = beside(`bin/${process.platform}-${process.arch}/bh${process.platform === 'win32' ? '.exe' : ''}`);
  return [named, carried].find((file) => fs.existsSync(file)) ?? 'bh';
}

/**
 * Resolves to what `bh plugin ACTION` prints. The settings go on stdin, where no other user sees them.
 * @param {'manifest' | 'connect'} action
 * @param {object} flags
 * @param {NodeJS.ProcessEnv} env
 * @returns {Promise<any>}
 */
export function ask(action, flags, env) {
  return new Promise((resolve, reject) => {
    const child = execFile(
      locate(),
      ['plugin', action],
      { env, timeout: PATIENCE_MS, windowsHide: true },
      (error, stdout, stderr) => {
        try {
          if (error) throw error;
          resolve(JSON.parse(stdout));
        } catch {
          reject(
            new Error(
              stderr.startsWith('E_')
                ? stderr.trim()
                : `E_DAEMON: the bh program is missing or does not run (${error?.code ?? error?.signal ?? 'another program has its name'}); ` +
                    'install it on PATH or run `bh setup dsh` again, then restart DSH',
            ),
          );
        }
      },
    );
    child.stdin?.on('error', () => {}).end(JSON.stringify(flags));
  });
}
