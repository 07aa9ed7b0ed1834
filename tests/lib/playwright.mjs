// Runs a test that `bh flow export` wrote in the real @playwright/test.
import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { LOOPBACK_ONLY, chromium } from './browser.mjs';
import { root, writeFile } from './scratch.mjs';

/** Rejects with its output if the test fails. */
export async function runExported(t, file, { env, storageState } = {}) {
  const dir = t.scratch();
  fs.symlinkSync(path.join(root, 'tests/developer/shop/node_modules'), path.join(dir, 'node_modules'));
  fs.copyFileSync(file, path.join(dir, path.basename(file)));
  const config = {
    reporter: 'line',
    use: { storageState, launchOptions: { executablePath: chromium, args: [LOOPBACK_ONLY] } },
  };
  writeFile(path.join(dir, 'playwright.config.js'), `module.exports = ${JSON.stringify(config)};`);
  await promisify(execFile)(process.execPath, ['node_modules/@playwright/test/cli.js', 'test'], {
    cwd: dir,
    env: { PATH: process.env.PATH, HOME: dir, TMPDIR: dir, FORCE_COLOR: '0', ...env },
  }).catch(({ stdout, stderr }) => {
    throw new Error(stdout + stderr);
  });
}
