// The view against what Chromium itself knows, on the applications' screens, menus and dialogs.
import assert from 'node:assert/strict';
import { Comparison } from '../lib/oracle/comparison.mjs';
import { sample } from '../lib/seeded.mjs';
import { test } from '../lib/test.mjs';
import { useApp } from './apps.mjs';
import { SCREENS, actionOf } from './screens.mjs';

/** When the screen changes, the report is not empty. */
async function actAndCheckReport(comparison, args) {
  const picture = async () =>
    (await comparison.mcp.call('browser_screenshot')).content.find(({ type }) => type === 'image').data;
  const before = await picture();
  const reply = await comparison.call('browser_act', args);
  if (before !== (await picture())) assert.doesNotMatch(reply, /no visible change|nothing on screen changed/);
}

for (const [name, screens] of Object.entries(SCREENS)) {
  (name === 'wordpress' ? test : test.slow)(`the view agrees with Chromium on screens of ${name}`, async (t) => {
    const { bh, url } = await useApp(t, name);
    const comparison = await Comparison.start(t, await bh.mcp(), url);
    // A menu needs the screen before it, so a sample is the first few.
    for (const step of screens.slice(0, sample(screens).length)) {
      if (step[0] === '/') await comparison.open(step);
      else await actAndCheckReport(comparison, actionOf(step));
      await comparison.compare();
    }
    comparison.conclude(100);
  });
}
