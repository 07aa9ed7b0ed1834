// What the daemon writes about its calls: the audit log and the debug log.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from '../lib/test.mjs';

test('a record that the audit log loses is told in the reply', async (t) => {
  const site = await t.site({ '/': '<button>Save</button>' });
  const bh = await t.bh();
  t.defer(() => bh.ok('task', 'close'));
  assert.doesNotMatch(await bh.ok('open', site.url), /warning/);
  const log = path.join(bh.stateDir, 'audit.jsonl');
  fs.rmSync(log);
  fs.mkdirSync(log);
  assert.match(
    await bh.ok('click', 'Save'),
    /\nwarning: this call is missing from the audit log: .*audit\.jsonl could not be written/,
  );
});

test('BH_DEBUG logs the course of a call, and none of its text', async (t) => {
  const site = await t.site({ '/': '<h1>Confidential</h1><input aria-label=Note>' });
  const bh = await t.bh();
  t.defer(() => bh.ok('task', 'close'));
  const file = path.join(bh.stateDir, 'debug.log');
  await bh.ok('open', site.url);
  assert.ok(!fs.existsSync(file));
  for (const args of [
    ['open', `${site.url}/?token=hunter2`],
    ['fill', 'Note', 'swordfish'],
    ['click', 'e999'],
  ])
    await bh.start(args, { env: { BH_DEBUG: '1' } }).done;
  const log = fs.readFileSync(file, 'utf8');
  assert.match(
    log,
    /browser_act .*action=fill[^]*probe findField[^]*Input\.insertText answered[^]*ms OK, [^]*E_ELEMENT_NOT_FOUND/,
  );
  assert.doesNotMatch(log, /hunter2|swordfish|Confidential|Note/);
});
