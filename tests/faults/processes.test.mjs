// A process or a tab that goes away, or stops.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { inExtension } from '../lib/lanes.mjs';
import { ended, groupMembers, groupOf } from '../lib/processes.mjs';
import { PATIENCE_MS, range } from '../lib/scratch.mjs';
import { sendSignal } from '../lib/signals.mjs';
import { test } from '../lib/test.mjs';
import { startPaired } from '../lib/user.mjs';
import { dialLane } from '../lib/wire.mjs';
import { writesTo } from '../lib/writer.mjs';
import { BROWSER, CONFIG, checkNothingLeft, drill, killDaemon, startRig } from './drill.mjs';
import { startTill } from './till.mjs';

test('the daemon is killed', async (t) =>
  drill(t, await startRig(t), {
    everyone: true,
    inject: ({ bh }) => killDaemon(bh),
    replies: /^ok, E_DAEMON unknown, E_DAEMON unknown$/,
  }));

test('the browser is killed', async (t) =>
  drill(t, await startRig(t), {
    everyone: true,
    losesTabs: true,
    inject: ({ browser }) => browser.stop(),
    replies: /^E_NO_BROWSER no, E_NOT_CONNECTED unknown, E_NOT_CONNECTED (yes|unknown)$/,
    async mend(scene) {
      scene.user = await t.observe(
        await t.browser({ args: [...BROWSER.args, `--remote-debugging-port=${scene.browser.port}`] }),
      );
    },
  }));

test.slow('the browser is frozen', async (t) =>
  drill(t, await startRig(t), {
    everyone: true,
    inject: ({ browser }) => sendSignal(browser.pid, 'SIGSTOP'), // the process that answers CDP; its pages run on
    replies: /^E_TIMEOUT no, E_TIMEOUT unknown, E_TIMEOUT (yes|unknown)$/,
    mend: ({ browser }) => sendSignal(browser.pid, 'SIGCONT'),
  }),
);

test('renderers are killed', async (t) =>
  drill(t, await startRig(t), {
    losesTabs: true,
    async inject({ browser, renderers, user, victims }) {
      // Only what we started may be signalled, and pid 0 would be our own group.
      assert.deepEqual(
        renderers.map(groupOf),
        victims.map(() => browser.pid),
      );
      for (const pid of renderers) sendSignal(pid, 'SIGKILL');
      for (const { targetId } of victims)
        await user.event('Target.targetCrashed', (event) => event.targetId === targetId);
    },
    replies: /^E_TARGET_CLOSED no, E_TARGET_CLOSED (yes|unknown), E_TARGET_CLOSED (yes|unknown)$/,
  }));

test.slow('clients are killed', async (t) =>
  drill(t, await startRig(t), {
    inject: ({ victims }) =>
      Promise.all(victims.slice(1, 3).map(({ client }) => client.kill('SIGKILL') && client.done)),
    meanwhile: ({ victims: [before] }) => before.client.kill('SIGKILL'),
    replies: /^killed unknown, killed unknown, killed unknown$/,
  }),
);

const gone = (user, { targetId }) => user.event('Target.targetDestroyed', (event) => event.targetId === targetId);

test.slow('tabs are closed from outside', async (t) =>
  drill(t, await startRig(t), {
    losesTabs: true,
    inject: ({ user, victims }) =>
      Promise.all(
        victims.map((till) =>
          user.send('Target.closeTarget', { targetId: till.targetId }).then(() => gone(user, till)),
        ),
      ),
    replies: /^E_NO_TAB no, ok, ok$/,
  }),
);

test.slow('tabs are discarded', async (t) =>
  drill(t, await startRig(t), {
    losesTabs: true,
    strays: true, // the browser puts a new tab in the place of each, with nothing to link the two
    async inject({ bh, user, victims }) {
      const urls = JSON.stringify(victims.map(({ site }) => `${site.url}/`));
      const discarded = await inExtension(
        bh,
        user,
        `chrome.tabs.query({}).then((tabs) => Promise.all(
      tabs.filter(({ url }) => ${urls}.includes(url)).map(({ id }) => chrome.tabs.discard(id).then((tab) => tab.discarded))))`,
      );
      assert.deepEqual(discarded, [true, true, true, true]);
    },
    replies: /^E_NO_TAB no, ok, ok$/,
  }),
);

test.slow("the extension's worker is stopped", async (t) => {
  const { bh, user } = await startPaired(t, { config: CONFIG });
  await user.allowAll();
  await drill(
    t,
    { bh, browser: user.browser },
    {
      everyone: true,
      async inject() {
        await user.settings.send('ServiceWorker.enable');
        await user.settings.send('ServiceWorker.stopAllWorkers');
        await user.allowAll();
      },
      replies: /^(ok|E_\w+ no), E_NOT_CONNECTED unknown, E_NOT_CONNECTED (yes|unknown)$/,
    },
  );
});

test.slow('after 60 s of a frozen daemon, the extension stops the write that it held and frees the tab', async (t) => {
  const { bh, user } = await startPaired(t, { config: { writes: 'ask', approvalWaitMs: 1 } });
  const site = await t.site({
    '/': `<button onclick="fetch('/save', { method: 'POST' }).then(() => report('sent'), () => report('stopped'))">Save</button>`,
  });
  const tab = await user.share(site.url);
  assert.match(await bh.fails('snapshot'), /^E_APPROVAL_PENDING/);
  await user.answer('task');
  await bh.ok('snapshot');
  assert.match(await bh.fails('click', 'Save'), /^E_APPROVAL_PENDING: the step happened/);

  const { pid } = await bh.daemon();
  sendSignal(pid, 'SIGSTOP');
  // The extension looks at its clock every 20 s.
  await site.until(() => site.reports.length, 'the end of the write', 80_000 + PATIENCE_MS);
  assert.deepEqual(site.reports, ['stopped']);
  await user.noCard();
  assert.equal(await tab.evaluate(`fetch('/own', { method: 'POST' }).then(() => 'sent')`), 'sent');
  sendSignal(pid, 'SIGCONT');
  await user.connected();
  assert.deepEqual(writesTo(site), ['/own']);
  await checkNothingLeft(bh);
});

test('a launched browser is killed, and the next call launches another', async (t) => {
  const bh = await t.bh({ browser: null, config: { launch: true } });
  const till = await startTill(t, bh, 'a');
  await till.open();
  await till.fill();
  const { browser } = await bh.daemon();
  await till.clickUntil('submitted');
  sendSignal(browser.pid, 'SIGKILL');
  assert.equal((await till.reply).code, 'E_NOT_CONNECTED');
  await ended(browser.keeperPid);
  assert.deepEqual(groupMembers(browser.pid), []);
  await till.open();
  await till.order();
  await till.audit();
  await checkNothingLeft(bh);
});

test.slow('a client that stops reading is dropped, while its lane and the others work', async (t) => {
  const bh = await t.bh();
  const [own, other] = [await startTill(t, bh, 'own'), await startTill(t, bh, 'other')];
  await Promise.all([own.open(), other.open()]);
  const deaf = await dialLane(t, bh, 'own');
  deaf.send(
    ...range(4).map((id) =>
      deaf.request(
        id,
        'browser_extract',
        { mode: 'js', expression: 'report("read"), 1' },
        { lane: 'own', id: 'x'.repeat(2 ** 20) },
      ),
    ),
  );
  await once(deaf.socket, 'data');
  deaf.socket.pause();
  await own.site.until(() => own.site.reports.length === 4);
  do await Promise.all([own.order(), other.order()]);
  while ((await bh.daemon()).clients);
  for (const till of [own, other]) await till.must('task', 'close').then(till.audit);
  await checkNothingLeft(bh);
});
