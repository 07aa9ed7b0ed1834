// A launched browser over its pipe and over a debugging port, by turns. Run it as `BH=build/bh node bench/pipe.mjs`.
import assert from 'node:assert/strict';
import { Context, refOf } from '../tests/lib/test.mjs';
import { pages, site as sitePages } from './pages.mjs';
import { middle } from './session.mjs';

const step = (ref, round) => ['browser_act', { action: 'click', ref }, `Score ${round}`];
const script = (expression, shown) => () => ['browser_extract', { mode: 'js', expression }, shown];

/** A name, a page, the number of rounds, and what gives a round's tool, arguments and expected text. */
const ROWS = [
  ['A script', 'small', 201, script('6*7', '42')],
  ['A step, small page', 'small', 101, step],
  ['A step, large page', 'large', 101, step],
  ['The whole large page', 'large', 21, () => ['browser_snapshot', { scope: 'page' }, 'Add a point']],
  ['The text of the tenfold page', 'tenfold', 7, () => ['browser_extract', { mode: 'text' }, 'Add a point']],
  ['A result of 21 MB', 'small', 21, script(`'a word '.repeat(3e6)`, 'a word')],
];

const t = new Context();
try {
  const site = await t.site(sitePages);
  const agents = [];
  for (const debuggingPort of [true, false])
    agents.push(await (await t.bh({ browser: null, config: { launch: true, debuggingPort } })).mcp());
  console.log('| Call | Port (ms) | Pipe (ms) |\n|---|---|---|');
  for (const [name, size, rounds, callOf] of ROWS) {
    const runs = [];
    for (const agent of agents) {
      const { text } = await agent.call('browser_navigate', { url: site.url + pages[size].path });
      runs.push({ agent, ref: refOf(text, '"Add a point"'), times: [] });
    }
    for (let round = 1; round <= rounds; round++) {
      for (const { agent, ref, times } of runs) {
        const [tool, args, shown] = callOf(ref, round);
        const began = performance.now();
        const { text } = await agent.call(tool, args);
        times.push(performance.now() - began);
        assert.ok(text.includes(shown), text.slice(0, 500));
      }
    }
    console.log(`| ${name} | ${runs.map(({ times }) => middle(times).toFixed(1)).join(' | ')} |`);
  }
} finally {
  await t.end();
}
