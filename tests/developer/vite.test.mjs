// Diagnosis in a real Vite project with React, Vue and Svelte.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { encode } from 'gpt-tokenizer';
import { shared, test } from '../lib/test.mjs';
import { startPaired } from '../lib/user.mjs';
import { FAULTS, SHOP, placeOf, startShop } from './faults.mjs';

let shop;

async function openShop(t, bh, mcp) {
  const url = await (shop ??= startShop(shared));
  const call = async (name, args) => {
    const { ok, text } = await mcp.call(name, args);
    if (process.env.VERBOSE) console.log(`${name} ${JSON.stringify(args)}\n${text}\n`);
    assert.ok(ok, text);
    return text;
  };
  await call('browser_navigate', { url });
  await call('browser_wait', { mode: 'text', text: 'Add one' });
  await call('browser_wait', { mode: 'network_idle' });
  return call;
}

async function findAll(t, bh) {
  const call = await openShop(t, bh, await bh.mcp());
  for (const [fault, { calls, names }] of Object.entries(FAULTS)) {
    let reply;
    for (const one of calls) reply = await call(...one);
    assert.match(reply, new RegExp(`${names}\\b`), fault);
    assert.ok(calls.length <= 3 && encode(reply).length < 400, `${fault}: ${reply}`);
  }
  return call;
}

test('each of ten planted faults is named, by its line or its request, in at most three calls', async (t) => {
  const call = await findAll(t, await t.bh());
  const source = (selector, property) => call('browser_extract', { mode: 'source', selector, property });
  assert.match(
    await source('main button'),
    new RegExp(`component "Cart"\nwritten at "${placeOf('src/Cart.jsx', 'the React button')}:`),
  );
  assert.match(await source('#reviews button'), /component "Reviews"\nwritten at ".*src\/Reviews.vue"/);
  assert.match(
    await source('#stock button'),
    new RegExp(`on "click" ${placeOf('src/Stock.svelte', 'the Svelte handler')}:`),
  );
  assert.match(
    await source('#help'),
    new RegExp(`only a development build.*\non "click" ${placeOf('src/main.jsx', 'the plain listener')}:`),
  );
  assert.match(
    await source('.price', 'color'),
    new RegExp(
      `is "rgb\\(255, 255, 255\\)".*\n.*white !important.*\n.*green.*${placeOf('src/shop.css', 'the intended rule')}:`,
    ),
  );
  assert.match(await source('.price', 'margin-left'), /is "2px".*\n {2}".price" "margin: 1px 2px"/);
  assert.match(
    await source('h1', 'font-family'),
    /"body" "font-family: sans-serif" at "fonts.css:1:8" \(an ancestor's\)/,
  );
  const requests = await call('browser_extract', { mode: 'network', type: 'fetch', includeBody: true });
  assert.match(
    requests,
    /POST \/api\/orders 500 Fetch, \d+ ms, 34 B, from src\/api.js.*\n {2}sent .*count.*redacted.*\n.*must be a number/,
  );
  assert.match(requests, /CORS: MissingAllowOriginHeader/);
  assert.doesNotMatch(requests, /\.map\b/);
  assert.match(
    await call('browser_extract', { mode: 'network', type: 'websocket' }),
    /^GET ws:.* 101 WebSocket.*\n {2}received .*connected/,
  );
});

test.slow("they are named in the user's browser too", async (t) => {
  const { bh, user } = await startPaired(t);
  await user.allowAll();
  await findAll(t, bh);
});

test('the figures agree with web-vitals on the same load', async (t) => {
  const vitals = fs.readFileSync(path.join(SHOP, 'node_modules/web-vitals/dist/web-vitals.iife.js'), 'utf8');
  const site = await t.site({
    '/': `<script>${vitals}; window.said = {};
      for (const name of ['TTFB', 'FCP', 'LCP', 'CLS', 'INP']) webVitals['on' + name](({ value }) => { said[name] = value; report(name) }, { reportAllChanges: true })</script>
      <img src=/late.svg alt=Late><h1>A heading that is pushed down</h1><p>${'Some more words. '.repeat(40)}</p>
      <button onclick="for (const end = performance.now() + 250; performance.now() < end;); this.after('Done')">Work</button>`,
    '/late.svg': {
      delayMs: 400,
      body: '<svg xmlns="http://www.w3.org/2000/svg" width="700" height="300"><text y="50">Late</text></svg>',
    },
  });
  const bh = await t.bh();
  t.defer(() => bh.ok('task', 'close'));
  await bh.ok('open', site.url);
  await site.reported('CLS');
  await bh.ok('click', 'Work');
  await site.reported('INP');
  const [ours, theirs] = [await bh.json('diagnose', '--performance', 'load'), (await bh.json('js', 'said')).value];
  assert.ok(theirs.CLS > 0.01 && theirs.INP > 200, JSON.stringify(theirs));
  for (const [key, name] of Object.entries({ ttfbMs: 'TTFB', fcpMs: 'FCP', lcpMs: 'LCP', cls: 'CLS', inpMs: 'INP' })) {
    assert.ok(
      Math.abs(ours[key] - theirs[name]) <= (key === 'cls' ? 1e-6 : 0.01),
      `${name}: ${ours[key]} and ${theirs[name]}`,
    );
  }
});
