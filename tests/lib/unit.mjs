// The GLib test programs, one process for each test, so that a crash or a leak names its test.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { sanitizerEnv } from './bh.mjs';
import { brief, root } from './scratch.mjs';

function run(program, args, dir) {
  const env = { ...process.env, ...sanitizerEnv, ...(dir && { TMPDIR: dir }) };
  const { status, stdout, stderr, error } = spawnSync(program, args, { env, encoding: 'utf8', timeout: 120_000 });
  if (status !== 0) throw brief(`${program} ${args.join(' ')}\n${error?.message ?? ''}${stdout}${stderr}`);
  return stdout;
}

export function unitTests() {
  const sources = fs.readdirSync(path.join(root, 'tests/unit')).filter((file) => file.endsWith('_test.c'));
  return sources.flatMap((source) => {
    const program = path.join(root, 'build-test/tests/unit', path.basename(source, '.c'));
    const names = run(program, ['-l']).match(/(?<=^(# )?)\/\S+$/gm);
    return names.map((name) => ({ name: `unit ${name}`, run: (t) => run(program, ['-p', name], t.scratch()) }));
  });
}
