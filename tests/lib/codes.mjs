// The error codes that `bh` has really answered with during this run.
import fs from 'node:fs';
import path from 'node:path';
import { root } from './scratch.mjs';

const seen = new Set();

/** Only a reply's own code counts, not one that a help text or a page mentions. */
export function noteCodes(output) {
  for (const [, line, member] of output.matchAll(/^(E_\w+): |"error":\{"code":"(E_\w+)"/g)) seen.add(line ?? member);
}

export const codesSeen = () => [...seen];

/** Those that src/base/error.h declares, and that are not in the set `raised`. */
export const codesNeverSeen = (raised) =>
  fs
    .readFileSync(path.join(root, 'src/base/error.h'), 'utf8')
    .match(/(?<=X\()E_\w+/g)
    .filter((code) => !raised.has(code));
