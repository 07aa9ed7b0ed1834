// Approvals through DSH's own service, and the choice of a tool family.
import assert from 'node:assert/strict';
import path from 'node:path';
import { SHOP, count } from '../extension/shop.mjs';
import { configured, startDsh } from '../lib/dsh.mjs';
import { writeFile } from '../lib/scratch.mjs';
import { test } from '../lib/test.mjs';
import { startPaired } from '../lib/user.mjs';

test("with approvals: ask, DSH's answerer allows a site and rejects a payment", async (t) => {
  const site = await t.site(SHOP);
  const bh = await t.bh();
  const dsh = await startDsh(t, bh);
  await bh.ok('setup', 'dsh');
  const answerer = writeFile(
    path.join(bh.home, 'answerer.mjs'),
    `export function apply(ctx) {
    ctx.on('approval/request', async ({ reason }) => reason.includes('looks like paying') ? 'rejected' : 'allowed-once');
  }`,
  );
  const job = dsh.headless({
    patches: [configured({ approvals: 'ask' }), { insert: [{ id: 'answerer', name: answerer }] }],
  });
  await job.ok('browser_navigate', { url: site.url });
  assert.match(
    await job.call('browser_act', { action: 'click', name: 'Pay now' }),
    /E_APPROVAL_DENIED: the user denied/,
  );
  await job.ok('browser_act', { action: 'click', name: 'Save' });
  await job.finish();
  assert.deepEqual([count(site, '/save'), count(site, '/paid')], [1, 0]);
});

test('with tools: page, the model gets that family alone, and works in the shared tab', async (t) => {
  const site = await t.site(SHOP);
  const { bh, user } = await startPaired(t);
  await user.share(`${site.url}/login`);
  const dsh = await startDsh(t, bh);
  await bh.ok('setup', 'dsh');
  const job = dsh.headless({ patches: [configured({ tools: 'page' })] });
  const names = (await job.request()).tools.map((tool) => tool.function.name);
  assert.ok(names.includes('page_act') && !names.includes('browser_act'));
  const result = await job.begin('page_act', { action: 'click', selector: '#save' });
  await user.answer('once');
  assert.match((await user.answer('once')).text, /It has not left yet/);
  assert.match(await result(), /Saved/);
  assert.equal((await site.requested('/save')).headers.cookie, 'shop=ada-secret');
  await job.finish();
});
