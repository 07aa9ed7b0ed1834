// Generated locators against the real Playwright, on the applications' screens. Each seed draws a screen.
import assert from 'node:assert/strict';
import { choices } from '../lib/differential/choices.mjs';
import { Differential } from '../lib/differential/comparison.mjs';
import { seeds } from '../lib/seeded.mjs';
import { test } from '../lib/test.mjs';
import { useApp } from './apps.mjs';
import { SCREENS, actionOf } from './screens.mjs';

const SCREENS_DRAWN = 3;

/** The steps that lead to the screen at `index`: the last path up to there, and the actions after it. */
function wayTo(screens, index) {
  const start = screens.findLastIndex((step, at) => at <= index && step[0] === '/');
  return screens.slice(start, index + 1);
}

for (const [name, screens] of Object.entries(SCREENS)) {
  test(`locators find what they do in Playwright on screens of ${name}`, async (t) => {
    const { bh, url } = await useApp(t, name);
    const mcp = await bh.mcp('--lane', 'dsh-cli'); // the lane of the commands
    const differential = new Differential(bh, await t.sharedBrowser(), url);
    for (const seed of seeds(SCREENS_DRAWN)) {
      const choose = choices(seed);
      const [path, ...steps] = wayTo(screens, choose.below(screens.length));
      await bh.ok('open', url + path);
      for (const step of steps) {
        const { ok, text } = await mcp.call('browser_act', actionOf(step));
        assert.ok(ok, text);
      }
      const where = `SEEDS=${seed} ${JSON.stringify([path, ...steps])}`;
      await differential.compareLocators(where, choose, { count: 80, live: true });
    }
    differential.conclude({ matched: 30 }, seeds(SCREENS_DRAWN).length);
  });
}
