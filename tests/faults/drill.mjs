// One fault, met by six lanes at once: four at different moments of a click, and two that keep ordering.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { ended, processesWith } from '../lib/processes.mjs';
import { startTill } from './till.mjs';
import { sendSignal } from '../lib/signals.mjs';

const MOMENTS = ['before', 'pressed', 'submitted', 'after'];

/** The server holds two actions while the others get ready, which must not use up their time. */
export const CONFIG = { settleTimeoutMs: 12_000 };

/** With no spare renderer, those that appear when a tab is opened are that tab's. */
export const BROWSER = { args: ['--disable-features=SpareRendererForSitePerProcess', '--disable-popup-blocking'] };

const renderersOf = async (user) =>
  (await user.send('SystemInfo.getProcessInfo')).processInfo
    .filter(({ type }) => type === 'renderer')
    .map(({ id }) => id);

export async function killDaemon(bh) {
  const { pid } = await bh.daemon();
  sendSignal(pid, 'SIGKILL');
  await ended(pid);
}

export const filesUnder = (dir) =>
  fs
    .readdirSync(dir, { withFileTypes: true })
    .flatMap((entry) => (entry.isDirectory() ? filesUnder(path.join(dir, entry.name)) : path.join(dir, entry.name)));

/** Stops the daemon, and fails if a process or a half-written file is left. */
export async function checkNothingLeft(bh) {
  await bh.ok('daemon', 'stop');
  assert.deepEqual(processesWith(`--state-dir\0${bh.stateDir}`), []);
  assert.deepEqual(
    filesUnder(bh.stateDir).filter((file) => /\.draft$|\.partial|\.\w+\.[A-Z0-9]{6}$/.test(file)),
    [],
  );
}

/** Orders until it is told to stop or a call fails, and at least once more. Resolves to the failure. */
function keepOrdering(till) {
  let rounds = Infinity;
  const work = (async () => {
    while (rounds-- > 0) {
      const filled = await till.fill(till.call);
      const reply = filled.ok ? await till.click() : filled;
      if (!reply.ok) return reply;
    }
    return undefined;
  })();
  work.catch(() => {}); // it is awaited later
  return () => {
    rounds = 1;
    return work;
  };
}

/** The lane has its tab again as it left it, and an old ref names the old element or none. */
async function checkTabKept(bh, till) {
  const snapshot = await bh.ok('--lane', till.lane, 'snapshot');
  assert.equal((await till.must('task', 'status')).value.current.targetId, till.targetId);
  assert.match(snapshot, new RegExp(`textbox "Note" value="${till.lane}-`));
  const old = await till.call('hover', till.noteRef);
  assert.match(old.text, /^E_ELEMENT_NOT_FOUND|^\{/);
  for (const line of snapshot.split('\n'))
    if (line.startsWith(`${till.noteRef} `)) assert.match(line, /textbox "Note"/);
}

/**
 * `rig` is {bh, browser}. `fault` has:
 *   inject(scene), mend(scene)  `scene` is the rig with `user`, `victims` and their `renderers`
 *   meanwhile(scene)            runs once every victim's call is under way
 *   script     or what the victims' pages run
 *   replies    a pattern for the first three moments' replies, each as `ok` or `E_CODE acted`, joined by ", "
 *   everyone   the other lanes are hit too
 *   losesTabs  a lane that is hit must open its page again
 *   strays     tabs may be left that no lane owns
 */
export async function drill(t, rig, fault) {
  const { bh } = rig;
  const scene = { ...rig, user: await t.observe(rig.browser) };
  const tabsBefore = (await scene.user.tabs()).length;
  const start = (lanes) =>
    Promise.all(
      lanes.map(async (lane) => {
        const till = await startTill(t, bh, lane);
        await till.open();
        await till.fill();
        return till;
      }),
    );
  const others = await start(['other1', 'other2']);
  const theirs = await renderersOf(scene.user);
  const [before, pressed, submitted, after] = (scene.victims = await start(MOMENTS));
  scene.renderers = (await renderersOf(scene.user)).filter((pid) => !theirs.includes(pid));
  assert.ok((await after.click()).ok);

  const stops = others.map(keepOrdering);
  await Promise.all([pressed.clickUntil('pressed'), submitted.clickUntil('submitted')]);
  await fault.inject?.(scene);
  for (const till of fault.script ? [before, after] : [])
    await scene.user.evaluate(till.targetId, `postMessage(${JSON.stringify(fault.script)})`);
  for (const till of [pressed, submitted]) till.letGo(fault.script);
  before.reply = before.click();
  await fault.meanwhile?.(scene);
  const replies = await Promise.all([before.reply, pressed.reply, submitted.reply]);
  const failures = await Promise.all(stops.map((stop) => stop()));
  assert.match(
    replies.map(({ ok, code, acted }) => (ok ? 'ok' : `${code ?? 'killed'} ${acted}`)).join(', '),
    fault.replies,
  );
  if (!fault.everyone) assert.deepEqual(failures.filter(Boolean), []);

  await fault.mend?.(scene);
  const tills = [...scene.victims, ...others];
  await Promise.all(
    tills.map(async (till) => {
      if (fault.losesTabs && (fault.everyone || !others.includes(till))) {
        await till.call('snapshot');
        await till.open();
      } else {
        await checkTabKept(bh, till);
      }
      await till.order();
      await till.order(); // a press that was taken for a person's would stop this one
      await till.must('task', 'close');
      await till.audit();
    }),
  );
  if (!fault.strays)
    assert.equal((await scene.user.tabs()).length, tabsBefore, JSON.stringify(await scene.user.tabs()));
  await checkNothingLeft(bh);
}

/** The usual rig: a browser of its own, since faults hurt it. */
export async function startRig(t, options = {}) {
  const browser = await t.browser(BROWSER);
  return { browser, bh: await t.bh({ browser, config: CONFIG, ...options }) };
}
