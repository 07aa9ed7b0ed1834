// Sessions and their lanes, in the profile that people use: dsh web.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { configured, startDsh } from '../lib/dsh.mjs';
import { ended } from '../lib/processes.mjs';
import { sendSignal } from '../lib/signals.mjs';
import { test } from '../lib/test.mjs';

const PAGE = `<button onclick="report('saved' + location.search)">Save</button><input aria-label=Password type=password>`;

async function start(t) {
  const site = await t.site({ '/': PAGE });
  const bh = await t.bh();
  const dsh = await startDsh(t, bh);
  await bh.ok('setup', 'dsh');
  const browser = await t.observe(await t.sharedBrowser());
  const tabs = async () =>
    Object.fromEntries(
      (await browser.tabs())
        .filter(({ url }) => url.startsWith(site.url))
        .map(({ url, targetId }) => [new URL(url).search.slice(1), targetId]),
    );
  const closing = (targetId) => browser.event('Target.targetDestroyed', (event) => event.targetId === targetId);
  return { site, bh, dsh, tabs, closing };
}

const save = (chat) => chat.ok('browser_act', { action: 'click', name: 'Save' });

/** Resolves once the page has seen a call that would then wait for 30 s. */
async function beginLongCall(chat, site, mark) {
  const result = await chat.begin('browser_act', {
    action: 'click',
    name: 'Save',
    expectText: 'Never shown',
    expectTimeoutMs: 30_000,
  });
  await site.until(() => site.reports.filter((report) => report === mark).length === 2);
  return result;
}

test('two sessions and a subagent keep to their own tabs, through a cancel and a crash of the daemon', async (t) => {
  const { site, bh, dsh, tabs, closing } = await start(t);
  const web = await dsh.web();
  const [ann, bob] = await Promise.all([web.begin('I am Ann'), web.begin('I am Bob')]);
  await Promise.all([
    ann.ok('browser_navigate', { url: `${site.url}/?ann` }),
    bob.ok('browser_navigate', { url: `${site.url}/?bob` }),
  ]);
  await Promise.all([save(ann), save(bob)]);
  await Promise.all([site.reported('saved?ann'), site.reported('saved?bob')]);
  assert.match(
    await bob.call('browser_wait', { mode: 'text', text: 'Never shown', timeoutMs: 100 }),
    /^Error: E_TIMEOUT: /,
  );
  assert.ok((await ann.ok('browser_task', { action: 'status' })).includes(`dsh-${ann.id.slice(-40)} `));
  assert.equal((await bh.daemon()).clients, 1);

  const { ann: annsTab } = await tabs();
  assert.match(
    await bob.call('browser_act', { action: 'click', name: 'Save', targetId: annsTab }),
    /E_TAB_OWNER_CONFLICT/,
  );
  assert.match(
    await bob.call('browser_tabs', { action: 'use', targetId: annsTab, borrow: true }),
    /E_TAB_OWNER_CONFLICT/,
  );
  assert.match(await bob.call('browser_tabs', { action: 'close', targetId: annsTab }), /^Error: E_/);

  const delegated = await ann.begin('subagent', {
    description: 'Look',
    prompt: 'I am the child',
    run_in_background: false,
  });
  const child = dsh.model.chat('I am the child');
  assert.match(await child.call('browser_snapshot'), /E_NO_TAB/);
  await child.ok('browser_navigate', { url: `${site.url}/?child` });
  const { child: childsTab } = await tabs();
  await child.say('Seen.');
  assert.match(await delegated(), /Seen\./);
  await closing(childsTab);
  assert.deepEqual(site.reports.toSorted(), ['saved?ann', 'saved?bob']);

  // Only the daemon words a cancel so, once the call has stopped. Left to run, it would fail its check.
  await ann.ok('browser_act', { action: 'fill', name: 'Password', text: 'hunter2' });
  await beginLongCall(ann, site, 'saved?ann');
  await ann.cancel();
  assert.equal(await ann.ended(), 'aborted');
  assert.match(JSON.stringify(ann.events('tool/result').at(-1)), /E_CANCELLED.*acted: (yes|unknown)/);
  assert.deepEqual(
    ann
      .events('tool/call')
      .map(({ view }) => view?.view.title)
      .filter((title) => /^(Open|Click|Fill)/.test(title)),
    [`Open ${site.url}/?ann`, 'Click "Save"', 'Fill "Password"', 'Click "Save"'],
  );

  const interrupted = await beginLongCall(bob, site, 'saved?bob');
  const { pid } = await bh.daemon();
  sendSignal(pid, 'SIGKILL');
  assert.match(await interrupted(), /^Error: E_DAEMON: .*acted: unknown/);
  await ended(pid);
  assert.match(await bob.ok('browser_snapshot'), /\?bob/);
  assert.equal(site.reports.length, 4, 'nothing was sent again');

  // The new daemon has not heard of Ann.
  await bob.say('Done.');
  await web.child.stop();
  assert.deepEqual(await tabs(), {});
});

test('tabs that the settings leave are found on resuming, and an idle session counts as ended', async (t) => {
  const { site, dsh, tabs, closing } = await start(t);
  const first = await dsh.web({
    patches: [configured({ cleanupOnDispose: false, cleanupOnSessionDispose: false, sessionIdleMs: 1 })],
  });
  const before = await first.begin('Start it');
  await before.ok('browser_navigate', { url: `${site.url}/?kept` });
  await before.say('Later.');
  assert.equal(await before.ended(), 'completed');
  await first.child.stop();
  const { kept } = await tabs();

  const second = await dsh.web({ patches: [configured({ sessionIdleMs: 1 })] });
  await second.session(before.id).prompt('Go on');
  const after = dsh.model.chat('Go on');
  await save(after);
  await site.reported('saved?kept');
  assert.deepEqual(await tabs(), { kept });
  await after.say('Done.');
  await closing(kept);

  await second.session(before.id).prompt('Once more');
  assert.match(
    await dsh.model.chat('Once more').ok('browser_navigate', { url: `${site.url}/?again` }),
    /button "Save"/,
  );
  const { again } = await tabs();

  // DSH watches this file, and unloads the plugin.
  fs.appendFileSync(path.join(dsh.home, 'cordis.patch.yml'), '- {id: browser-harness, disabled: true}\n');
  await closing(again);
});
