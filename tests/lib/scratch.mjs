// What every helper needs: the project's root, scratch directories, and waiting on events.
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** How long a test waits for something that should happen. Only a failing test waits that long. */
export const PATIENCE_MS = 20_000;

const made = [];

export function makeScratch() {
  made.push(fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'bh-test-'))));
  return made.at(-1);
}

export const isInScratch = (file) => made.some((dir) => `${file}/`.startsWith(`${dir}/`));
export const removeScratch = (dir) => fs.rmSync(dir, { recursive: true, force: true, maxRetries: 5 });

export function writeFile(file, content, options) {
  fs.mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
  fs.writeFileSync(file, content, options);
  return file;
}

/** An error whose message says it all, so that no stack is printed. */
export const brief = (message) => Object.assign(new Error(message), { brief: true });

/** Resolves to the first truthy `check()`, trying it now and after each `event`. */
export async function until(emitter, event, check, describe, patienceMs = PATIENCE_MS) {
  const signal = AbortSignal.timeout(patienceMs);
  let result;
  while (!(result = check()))
    await once(emitter, event, { signal }).catch(() => {
      throw brief(describe());
    });
  return result;
}

export const range = (count) => Array.from({ length: count }, (_, i) => i);
