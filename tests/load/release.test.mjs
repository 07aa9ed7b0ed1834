import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { release } from '../lib/bh.mjs';
import { test } from '../lib/test.mjs';

const readelf = (...args) =>
  execFileSync('readelf', ['--wide', ...args], {
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
    env: { ...process.env, LC_ALL: 'C' },
  });
const built = (name) => path.join(path.dirname(release), name);

test('it is static, position-independent, and has full RELRO and no writable code', () => {
  const headers = readelf('--program-headers', '--dynamic', release);
  for (const wanted of [/Elf file type is DYN/, /GNU_RELRO/, /BIND_NOW/, /GNU_STACK .* RW /])
    assert.match(headers, wanted);
  assert.doesNotMatch(headers, /RWE|TEXTREL|NEEDED|INTERP/);
});

// The C library brings these symbols to any static program, so it is our own objects that must ask for them.
test('its own code has stack protection and fortified calls', () => {
  const symbols = readelf('--symbols', built('libcore.a'));
  assert.match(symbols, /UND __stack_chk_fail/);
  assert.match(symbols, /UND __\w+_chk$/m);
  const commands = JSON.parse(fs.readFileSync(built('compile_commands.json'))).filter(({ file }) =>
    file.includes('/src/'),
  );
  assert.ok(commands.length);
  for (const { file, command } of commands) {
    for (const flag of ['-O2', '-D_FORTIFY_SOURCE=2', '-fstack-protector-strong', '-fstack-clash-protection'])
      assert.ok(command.split(' ').includes(flag), `${file} is built without ${flag}`);
  }
});
