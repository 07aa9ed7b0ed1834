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

const fileOf = (part) => path.join(root, `build-test/codes-${part}.json`);

export const saveCodes = (part, raised) => fs.writeFileSync(fileOf(part), JSON.stringify([...raised]));

/** Those that src/base/error.h declares, and that the last runs of these parts did not raise. */
export function codesNeverSeen(...parts) {
  const raised = parts.flatMap((part) => JSON.parse(fs.readFileSync(fileOf(part), 'utf8')));
  return fs
    .readFileSync(path.join(root, 'src/base/error.h'), 'utf8')
    .match(/(?<=X\()E_\w+/g)
    .filter((code) => !raised.includes(code));
}
