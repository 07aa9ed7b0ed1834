import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import path from 'node:path';
import { promisify } from 'node:util';
import { program } from '../lib/bh.mjs';
import { root } from '../lib/scratch.mjs';
import { test } from '../lib/test.mjs';

test('it reserves the book', async (t) => {
  const { env } = await t.bh({ browser: null });
  const { stdout } = await promisify(execFile)(path.join(root, 'demo/run'), [program], { env });
  assert.match(
    stdout,
    /\$ bh text .*\n.*The Mysterious Island is reserved for Ada Lovelace at Quayside\. We will remind you\./s,
  );
  assert.equal(stdout.match(/\b4821\b/g).length, 1, 'the PIN is only in its command');
});
