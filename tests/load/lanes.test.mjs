import assert from 'node:assert/strict';
import { program } from '../lib/bh.mjs';
import { inLane } from '../lib/lanes.mjs';
import { groupOf, processesWith } from '../lib/processes.mjs';
import { range } from '../lib/scratch.mjs';
import { test } from '../lib/test.mjs';
import { idle, soak } from './soak.mjs';

test.slow('twelve lanes from cold get one daemon, one browser and a tab each', async (t) => {
  const site = await t.site({ '/': `<button onclick="report(location.hash)">Press</button>` });
  const bh = await t.bh({ browser: null, config: { launch: true } });
  const tabs = await Promise.all(
    range(12).map(async (i) => {
      const lane = inLane(bh, `lane${i}`);
      const { targetId } = await lane.json('open', `${site.url}/#${i}`);
      await lane.ok('click', 'Press');
      return targetId;
    }),
  );
  assert.equal(new Set(tabs).size, 12);
  await site.until(() => site.reports.length >= 12);
  assert.deepEqual(
    site.reports.sort(),
    range(12)
      .map((i) => `#${i}`)
      .sort(),
  );
  const { pid, browser } = await bh.daemon();
  assert.deepEqual(processesWith(`--state-dir\0${bh.stateDir}`), [pid]);
  assert.deepEqual(
    [...new Set(processesWith(`--user-data-dir=${bh.stateDir}`).map(groupOf).filter(Boolean))],
    [browser.pid],
  );
});

test('a short soak loses nothing, and leaks nothing that a sanitizer sees', (t) =>
  soak(t, { lanes: 6, actions: 240, rounds: 4, program, fullLogs: false }));

test.slow('a short soak of the release stays within its memory', (t) =>
  soak(t, { lanes: 3, actions: 120, rounds: 4, fullLogs: false }),
);

test('the release is idle beside busy tabs', (t) => idle(t, { tabs: 5, seconds: 3 }));
