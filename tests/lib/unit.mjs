// The GLib test programs, one process for each test, so that a crash or a leak names its test.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { sanitizerEnv } from './bh.mjs';
import { brief, root } from './scratch.mjs';

export function runUnit(program, args, dir) {
  const env = { ...process.env, ...sanitizerEnv, ...(dir && { TMPDIR: dir }) };
  const { status, stdout, stderr, error } = spawnSync(program, args, { env, encoding: 'utf8', timeout: 120_000 });
  if (status !== 0) throw brief(`${program} ${args.join(' ')}\n${error?.message ?? ''}${stdout}${stderr}`);
  return stdout;
}

export const unitNames = () =>
  fs
    .readdirSync(path.join(root, 'tests/unit'))
    .filter((file) => file.endsWith('_test.c'))
    .map((file) => path.basename(file, '.c'));

export function unitTests() {
  return unitNames().flatMap((module) => {
    const program = path.join(root, 'build-test/tests/unit', module);
    const names = runUnit(program, ['-l']).match(/(?<=^(# )?)\/\S+$/gm);
    return names.map((name) => ({ name: `unit ${name}`, run: (t) => runUnit(program, ['-p', name], t.scratch()) }));
  });
}
