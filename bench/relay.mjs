// What the extension adds to a step: the benchmark's click, directly and through the relay by turns,
// in one headful browser. Run it as `BH=build/bh node bench/relay.mjs`.
import assert from 'node:assert/strict';
import { Context, refOf } from '../tests/lib/test.mjs';
import { startPaired } from '../tests/lib/user.mjs';
import { pages, site as sitePages } from './pages.mjs';
import { middle } from './session.mjs';

const STEPS = 41;

const t = new Context();
try {
  const site = await t.site(sitePages);
  const { bh, user } = await startPaired(t);
  await user.allowAll();
  const agents = [await bh.mcp('--cdp-url', user.browser.url, '--no-tab-groups'), await bh.mcp()];
  console.log('| Page | Direct (ms) | Relay (ms) |\n|---|---|---|');
  for (const size of ['small', 'medium', 'large']) {
    const runs = [];
    for (const agent of agents) {
      const { text } = await agent.call('browser_navigate', { url: site.url + pages[size].path });
      runs.push({ agent, ref: refOf(text, '"Add a point"'), times: [] });
    }
    for (let step = 1; step <= STEPS; step++) {
      for (const { agent, ref, times } of runs) {
        const began = performance.now();
        const { text } = await agent.call('browser_act', { action: 'click', ref });
        times.push(performance.now() - began);
        assert.ok(text.includes(`Score ${step}`), text);
      }
    }
    console.log(`| ${size} | ${runs.map(({ times }) => middle(times).toFixed(0)).join(' | ')} |`);
  }
} finally {
  await t.end();
}
