#!/usr/bin/env node
// What the npm package installs as `bh`. It runs the program that the package carries for this system.
import { spawnSync } from 'node:child_process';
import { locate } from '../plugin/program.js';

const program = locate();
if (program === 'bh') {
  console.error(
    `E_DAEMON: this package has no bh for ${process.platform} on ${process.arch}; see docs/guide/install.md for another way to install it`,
  );
  process.exit(1);
}
// The terminal sends Ctrl+C to the program too, which decides when to end.
process.on('SIGINT', () => {});
process.exitCode = spawnSync(program, process.argv.slice(2), { stdio: 'inherit' }).status ?? 1;
