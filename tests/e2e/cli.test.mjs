import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { root } from '../lib/scratch.mjs';
import { test } from '../lib/test.mjs';

const read = (file) => fs.readFileSync(path.join(root, file), 'utf8');

test('docs/reference/tools.md is current', async (t) => {
  const bh = await t.bh({ browser: null });
  assert.ok(
    (await bh.ok('reference')) === read('docs/reference/tools.md'),
    'docs/reference/tools.md is stale; run scripts/reference',
  );
});

test('help, the skill and a mistake start no daemon', async (t) => {
  const bh = await t.bh({ browser: null });
  assert.equal(await bh.ok('skill'), read('skills/browser-harness/SKILL.md'));
  assert.equal(await bh.ok(), await bh.ok('--help'));
  assert.match(await bh.fails('tabs', '--bogus'), /^E_BAD_ARG/);
  assert.ok(!fs.existsSync(bh.stateDir));
});

test('doctor checks each link', async (t) => {
  const { ok, checks } = await (await t.bh()).json('doctor');
  assert.equal(ok, true);
  assert.deepEqual(
    checks.map(({ name }) => name),
    ['settings', 'browser', 'daemon', 'endpoint', 'extension', 'dsh'],
  );
});

test('doctor says how to mend a missing browser', async (t) => {
  const { status, stdout } = await (await t.bh({ browser: null })).run('doctor');
  assert.equal(status, 1);
  assert.match(stdout, /^FAIL +endpoint .*bh launch/m);
  assert.match(stdout, /^chromium\tport=\d+\tdown\t$/m);
});

test('a mistake in config.json is named by every call, and mended without a restart', async (t) => {
  const bh = await t.bh({ config: '{"readOnyl": true}' });
  assert.match(await bh.fails('status'), /^E_BAD_ARG: "readOnyl" in .*config\.json.*did you mean readOnly\?/);
  assert.match((await bh.run('doctor')).stdout, /^FAIL +settings .*readOnyl/m);

  fs.writeFileSync(path.join(bh.stateDir, 'config.json'), '\ufeff{\r\n  "readOnly": true\r\n}\r\n');
  assert.match(await bh.fails('tabs', 'new', '--no-read-only'), /^E_READ_ONLY/);
});

test('an endpoint in a flag beats every variable', async (t) => {
  const site = await t.site();
  const bh = await t.bh({ browser: null, env: { BH_WS: `ws://127.0.0.1:${site.port}/drop` } });
  assert.equal((await bh.json('status')).connected, false);
  assert.equal((await bh.json('status', '--cdp-url', (await t.sharedBrowser()).url)).connected, true);
});

test('the default lane is dsh-cli', async (t) => {
  const bh = await t.bh();
  assert.equal((await bh.json('task', 'status')).lane, 'dsh-cli');
});
