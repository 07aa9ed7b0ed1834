// What a lane keeps across daemons and browsers.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { inLane, openAsUser } from '../lib/lanes.mjs';
import { ended } from '../lib/processes.mjs';
import { writeFile } from '../lib/scratch.mjs';
import { sendSignal } from '../lib/signals.mjs';
import { refOf, test } from '../lib/test.mjs';

const PAGE = `<button onclick="report('pressed')">Press</button>`;
const stateFile = (bh, lane) => path.join(bh.stateDir, `state-${lane}.json`);

test('after kill -9, each lane finds its tab, its state and its owner, and no ref is given again', async (t) => {
  const site = await t.site({ '/': PAGE });
  const bh = await t.bh();
  const [a, b, c] = ['a', 'b', 'c'].map((lane) => inLane(bh, lane));
  const { targetId, snapshot } = await a.json('open', `${site.url}/?token=planted#planted`);
  await b.ok('task', 'pause');
  assert.doesNotMatch(fs.readFileSync(stateFile(bh, 'a'), 'utf8'), /planted/);
  assert.equal(fs.statSync(stateFile(bh, 'a')).mode & 0o777, 0o600);

  const { pid } = await bh.daemon();
  sendSignal(pid, 'SIGKILL');
  await ended(pid);
  assert.match(await c.fails('tabs', 'use', targetId, '--borrow'), /^E_TAB_OWNER_CONFLICT/);
  assert.match(await b.fails('snapshot'), /^E_TASK_PAUSED/);
  const old = refOf(snapshot, 'Press');
  assert.notEqual(refOf(await a.ok('snapshot'), 'Press'), old);
  assert.match(await a.fails('click', old), /^E_ELEMENT_NOT_FOUND/);
  assert.deepEqual((await a.json('task', 'close')).closedTabs, [targetId]);
});

test('a call that changes nothing writes no file', async (t) => {
  const site = await t.site({ '/': PAGE });
  const bh = await t.bh({ config: { tabGroups: false } });
  const a = inLane(bh, 'a');
  await a.ok('open', site.url);
  const written = () => fs.statSync(stateFile(bh, 'a'), { bigint: true }).mtimeNs;
  const before = written();
  await a.ok('click', 'Press');
  await a.ok('snapshot');
  assert.equal(written(), before);
  await a.ok('task', 'close');
});

test('a damaged or newer state file is set aside and reported once', async (t) => {
  const bh = await t.bh({ browser: null });
  const files = { cut: '{"version":2,"own', shape: '{"version":2,"ownedTabs":7}', newer: '{"version":3}' };
  for (const [lane, text] of Object.entries(files)) writeFile(stateFile(bh, lane), text);
  for (const [lane, text] of Object.entries(files)) {
    const reply = await inLane(bh, lane).ok('task', 'pause');
    assert.match(reply, lane === 'newer' ? /newer version/ : /damaged/);
    assert.equal(fs.readFileSync(/set aside as (\S+);/.exec(reply)[1], 'utf8'), text);
    assert.equal(await inLane(bh, lane).ok('task', 'resume'), `task ${lane} is active\n`);
  }
});

test('a version 1 file is read, and written back as version 2', async (t) => {
  const site = await t.site({ '/': PAGE });
  const { targetId } = await openAsUser(t, site.url);
  const bh = await t.bh();
  writeFile(
    stateFile(bh, 'a'),
    JSON.stringify({ version: 1, current: { targetId }, ownedTabs: [{ targetId }, { targetId: 'DEAD' }] }),
  );
  assert.match(await inLane(bh, 'a').ok('snapshot'), /button "Press"[^]*closed tab DEAD/);
  const state = JSON.parse(fs.readFileSync(stateFile(bh, 'a')));
  assert.deepEqual(
    [state.version, state.task.state, state.ownedTabs.map((tab) => tab.targetId)],
    [2, 'active', [targetId]],
  );
});

test('a close that was cut short refuses work until it is finished', async (t) => {
  const bh = await t.bh({ browser: null });
  writeFile(stateFile(bh, 'a'), JSON.stringify({ version: 2, task: { id: 'a', state: 'closing' } }));
  const a = inLane(bh, 'a');
  for (const command of [['snapshot'], ['tabs', 'new'], ['task', 'resume'], ['task', 'start']])
    assert.match(await a.fails(...command), /^E_TASK_CLOSING/);
  assert.match(await a.ok('task', 'close'), /is closed/);
});

test('a tab whose ownership cannot be stored is not kept', async (t) => {
  const user = await t.observe(await t.sharedBrowser());
  const bh = await t.bh();
  fs.mkdirSync(`${stateFile(bh, 'a')}.draft`, { recursive: true, mode: 0o700 });
  const before = new Set((await user.tabs()).map((tab) => tab.targetId));
  assert.match(await inLane(bh, 'a').fails('tabs', 'new'), /^E_LEASE_FAILED/);
  assert.deepEqual(
    (await user.tabs()).filter((tab) => !before.has(tab.targetId)),
    [],
  );
});

test('a task outlives its browser: dead tabs are dropped, and the next call connects again', async (t) => {
  const site = await t.site({ '/': PAGE });
  const first = await t.browser();
  const bh = await t.bh({ browser: first });
  await bh.ok('open', site.url);
  const waiting = bh.start(['js', `fetch('/never')`]);
  await site.requested('/never');
  await first.stop();
  assert.match((await waiting.done).stderr, /^E_NOT_CONNECTED/);
  assert.match(await bh.fails('snapshot'), /^E_NO_BROWSER/);
  await t.browser({ args: [`--remote-debugging-port=${first.port}`] });
  assert.match(await bh.fails('snapshot'), /^E_NO_TAB/);
  assert.match(await bh.ok('open', site.url), /e2 button "Press"/);
});
