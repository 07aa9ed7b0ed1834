// Tasks beside each other, and beside a user, in one browser.
import assert from 'node:assert/strict';
import { test } from '../lib/test.mjs';
import { inLane, openAsUser } from '../lib/lanes.mjs';

const PAGE = `<button onclick="report('pressed')">Press</button>`;

test("the user's tab is borrowed by one task at a time, and never closed or navigated", async (t) => {
  const site = await t.site({ '/': PAGE, '/next': 'Next' });
  const { targetId, user } = await openAsUser(t, site.url);
  const bh = await t.bh();
  const [a, b] = [inLane(bh, 'a'), inLane(bh, 'b')];
  const isAttached = async () => (await user.tabs()).find((tab) => tab.targetId === targetId).attached;

  assert.match(await a.ok('tabs'), new RegExp(`${targetId} .* \\(the user's\\)`));
  await a.ok('status');
  assert.equal(await isAttached(), false, 'listing attaches to no tab');
  assert.match(await a.fails('tabs', 'use', targetId), /^E_TAB_BORROW_REQUIRED/);
  assert.match(await a.fails('snapshot', '--target-id', targetId), /^E_TAB_BORROW_REQUIRED/);
  assert.match(await a.fails('tabs', 'use', site.url, '--borrow'), /^E_ELEMENT_NOT_FOUND/);
  assert.match(await a.fails('tabs', 'use', targetId, '--borrow', '--isolation', 'context'), /^E_POLICY_DENIED/);
  assert.match(
    await a.fails('tabs', 'use', targetId, '--borrow', '--allow-borrow-user-tabs=false'),
    /^E_POLICY_DENIED/,
  );

  await a.ok('tabs', 'use', targetId, '--borrow');
  await a.ok('click', 'Press');
  await site.reported('pressed');
  assert.match(await b.fails('tabs', 'use', targetId, '--borrow'), /^E_TAB_LOCKED: task a /);
  assert.match(await a.fails('close'), /^E_POLICY_DENIED/);
  const own = await a.json('open', `${site.url}/next`);
  assert.notEqual(own.targetId, targetId);
  assert.match(await b.fails('tabs', 'use', targetId, '--borrow'), /^E_TAB_LOCKED/, 'a new tab keeps the borrow');

  assert.deepEqual((await a.json('tabs', 'return')).returned, [targetId]);
  await b.ok('tabs', 'use', targetId, '--borrow');
  await b.ok('task', 'close');
  await a.ok('tabs', 'use', targetId, '--borrow');
  await a.ok('tabs', 'use', own.targetId);
  assert.match(await a.fails('snapshot', '--target-id', targetId), /^E_TAB_BORROW_REQUIRED/, 'moving on ends it');
  await a.ok('task', 'close');
  assert.equal(await isAttached(), false);
  assert.equal(await user.evaluate(targetId, 'location.pathname'), '/');
});

test('internal pages are not listed or attached to', async (t) => {
  const { targetId } = await openAsUser(t, 'chrome://version/');
  const bh = await t.bh();
  assert.doesNotMatch(await bh.ok('tabs'), new RegExp(targetId));
  assert.match(await bh.fails('tabs', 'use', targetId, '--borrow'), /^E_POLICY_DENIED/);
});

test("a task's origin rules leave the user's tabs alone", async (t) => {
  const site = await t.site({ '/': PAGE, '/theirs': '<iframe src="{{other}}/framed"></iframe>' });
  const bh = await t.bh({ config: { blockedOrigins: ['localhost'] } });
  await bh.ok('open', site.url);
  const { targetId } = await openAsUser(t, `${site.other}/theirs`);
  await site.requested('/framed');
  assert.doesNotMatch(await bh.ok('tabs'), new RegExp(targetId));
  assert.match(await bh.fails('tabs', 'use', targetId, '--borrow'), /^E_POLICY_DENIED/);
  await bh.ok('task', 'close');
});

test('origin rules cover frames, also inside a cross-site frame and a popup', async (t) => {
  const forbidden = await t.site();
  const site = await t.site({
    '/': `<a href="/popup" target=_blank>More</a><iframe src="${forbidden.url}"></iframe><iframe src="{{other}}/inner"></iframe>`,
    '/inner': 'Inner <iframe src="/hop"></iframe>',
    '/hop': { status: 302, headers: { location: forbidden.other } },
    '/popup': `<iframe src="${forbidden.url}" onload="report('popup framed')"></iframe>`,
  });
  const bh = await t.bh({ config: { allowedOrigins: [site.url, site.other] } });
  const view = await bh.ok('open', site.url);
  for (const origin of [forbidden.url, forbidden.other])
    assert.ok(view.includes(`a frame was stopped: ${origin} `), view);
  await bh.ok('click', 'More');
  await site.reported('popup framed');
  assert.deepEqual(forbidden.requests, []);
  await bh.ok('task', 'close');
});

/** Starts a call that lasts until `finish`, and resolves once it is running. */
async function holdCall(lane, site) {
  let finish;
  site.pages['/hold'] = (request, response) => {
    finish = () => response.end('released');
  };
  const call = lane.start('js', `fetch('/hold').then((r) => r.text())`);
  await site.requested('/hold');
  return { done: call.done, finish: () => finish() };
}

test('without strict ownership, a lease keeps two tasks from using a tab at once', async (t) => {
  const site = await t.site({ '/': PAGE });
  const bh = await t.bh({ config: { strictTabOwnership: false } });
  const [a, b] = [inLane(bh, 'a'), inLane(bh, 'b')];
  const { targetId } = await a.json('open', site.url);
  await b.ok('tabs', 'use', targetId);
  const held = await holdCall(a, site);
  assert.match(await b.fails('click', 'Press', '--task-lock-timeout-ms', '20'), /^E_LOCK_TIMEOUT: task a .*acted: no/);
  assert.match(await b.fails('snapshot', '--task-lock-timeout-ms', '0'), /^E_TAB_LOCKED/);
  assert.equal((await b.json('task', 'status')).currentLock.taskId, 'a');
  held.finish();
  await held.done;
  await b.ok('click', 'Press');
  assert.match(await b.fails('snapshot', '--strict-tab-ownership'), /^E_TAB_OWNER_CONFLICT/);
  assert.match(await b.fails('close'), /^E_POLICY_DENIED/);
  await a.ok('task', 'close');
});

test('a close waits for the call in progress, and status does not', async (t) => {
  const site = await t.site({ '/': PAGE });
  const bh = await t.bh();
  const mcp = await bh.mcp();
  await mcp.call('browser_navigate', { url: site.url });
  let finish;
  site.pages['/hold'] = (request, response) => {
    finish = () => response.end('released');
  };
  const held = mcp.call('browser_extract', { mode: 'js', expression: `fetch('/hold').then((r) => r.text())` });
  await site.requested('/hold');
  const closed = mcp.call('browser_task', { action: 'close' });
  assert.match((await mcp.call('browser_status')).text, /yours, current/);
  finish();
  assert.match((await held).text, /released/);
  assert.match((await closed).text, /tabs closed: 1/);
});

test('a hung tab delays no other lane, and its task can be closed', async (t) => {
  const site = await t.site({ '/': PAGE, '/hung': 'Hung' });
  const bh = await t.bh();
  const [a, b] = [inLane(bh, 'a'), inLane(bh, 'b')];
  await a.ok('open', `${site.other}/hung`);
  const stuck = a.start(
    'js',
    `{ const x = new XMLHttpRequest(); x.open('GET', '/looping', false); x.send(); for (;;); }`,
  );
  await site.requested('/looping');
  await b.ok('open', site.url);
  await b.ok('click', 'Press');
  assert.match(await b.ok('tabs'), /\/hung/);
  assert.equal(stuck.exitCode, null, 'the other lane finished while this call still ran');
  stuck.kill('SIGKILL');
  assert.match(await a.ok('task', 'close'), /tabs closed: 1/);
  await b.ok('task', 'close');
});

test('after a tab is closed from outside, there is no current tab and the next open works', async (t) => {
  const site = await t.site({ '/': PAGE });
  const user = await t.observe(await t.sharedBrowser());
  const bh = await t.bh();
  const { targetId } = await bh.json('open', site.url);
  await user.send('Target.closeTarget', { targetId });
  await user.event('Target.targetDestroyed', (event) => event.targetId === targetId);
  assert.equal((await bh.json('status')).current, null);
  assert.match(await bh.fails('click', 'Press'), new RegExp(`^E_NO_TAB: .*acted: no.*\nclosed tab ${targetId}`));
  assert.match(await bh.ok('open', site.url), /button "Press"/);
  await bh.ok('task', 'close');
});

test("cleanup leave keeps the tabs, as the user's", async (t) => {
  const user = await t.observe(await t.sharedBrowser());
  const bh = await t.bh();
  const { targetId } = await bh.json('tabs', 'new');
  t.defer(() => user.send('Target.closeTarget', { targetId }));
  assert.deepEqual((await bh.json('task', 'close', '--cleanup', 'leave')).closedTabs, []);
  assert.match(await inLane(bh, 'b').fails('tabs', 'use', targetId), /^E_TAB_BORROW_REQUIRED/);
});
