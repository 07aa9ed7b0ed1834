// A person's real mouse and keyboard, by way of the X server, at seeded moments of the agent's steps.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { startStandIn } from '../lib/acp.mjs';
import { $, middleOf, openPanel, shellBox, startAssistant, withChat } from '../lib/assistant.mjs';
import { range } from '../lib/scratch.mjs';
import { seeded } from '../lib/seeded.mjs';
import { test } from '../lib/test.mjs';

const TRIALS = Number(process.env.TRIALS ?? (process.env.SAMPLE ? 4 : 25));
const STEP_MS = 400;

/** Whatever reaches it is in `got`. The agent writes only digits, and presses only `more`. */
const SHOP = `<input id=note aria-label=Note><button id=order style="position: fixed; inset: 60px 0 0; width: 100%">Place order</button>
  <button id=more style="position: fixed; right: 200px; bottom: 30px">More</button>
  <script>var got = [], presses = 0;
  for (const type of ['pointerdown', 'click', 'keydown', 'beforeinput', 'compositionstart']) document.addEventListener(type, ({ target, key, data }) => {
    presses += type === 'click' && target === more;
    if (target === order || /[a-zé]/.test(key?.length === 1 ? key : data ?? '') || type === 'compositionstart') got.push([type, target.id, key ?? data]);
  });</script>`;

async function begin(t) {
  const agent = await startStandIn(t);
  const { user, bh } = await startAssistant(t, { config: { dshPath: agent.path }, args: ['--window-position=0,0'] });
  const { tab, panel } = await openPanel(user, (await t.site({ '/': SHOP })).url);
  const run = (program, args) =>
    promisify(execFile)(program, args.map(String), { env: { ...process.env, DISPLAY: user.browser.display } });
  const hand = (...args) => run('xdotool', args);
  // A layout with dead keys, which the system's input method composes.
  await hand('key', 'Shift_L');
  await run('setxkbmap', ['us', '-variant', 'intl']);
  /** The page's corner on the screen is where a real pointer says that it is. */
  async function cornerOf(page, [x, y]) {
    const seen = page.evaluate(
      'new Promise((resolve) => addEventListener("pointermove", (event) => resolve([event.screenX - event.clientX, event.screenY - event.clientY]), { once: true }))',
    );
    await page.evaluate('0');
    await hand('mousemove', x + 1, y, 'mousemove', x, y);
    return seen;
  }
  return { agent, user, bh, tab, panel, hand, cornerOf };
}

test('Stop always stops, and the page gets none of it, while the agent presses under the panel', async (t) => {
  const { agent, tab, panel, hand, cornerOf } = await begin(t);
  const [left, top] = await cornerOf(tab, [200, 400]);
  const random = seeded(17);
  for (const trial of range(TRIALS)) {
    await panel.prompt(`Turn ${trial}`);
    await agent.prompted();
    const [frame, stop] = [await shellBox(tab, 'iframe'), await panel.locate($('#stop'))];
    const point = { x: Math.round(frame.x + stop.x), y: Math.round(frame.y + stop.y) };
    // Every other time, the agent's target is at the very pixel that the person presses.
    await tab.evaluate(
      `more.style.cssText = 'position: fixed; width: 40px; height: 20px; left: ${point.x - (trial % 2 ? 20 : 150)}px; top: ${point.y - 10}px'`,
    );
    await agent.ok('page_act', { action: 'click', selector: '#more' });
    const step = agent.call('page_act', { action: 'click', selector: '#more' });
    await hand('mousemove', left + point.x, top + point.y, 'sleep', random(STEP_MS) / 1000, 'click', 1);
    await agent
      .next('session/cancel')
      .catch(async (error) =>
        assert.fail(`trial ${trial}: ${error.message}; the page got ${await tab.evaluate('[presses, got].join()')}`),
      );
    await step;
    agent.end('cancelled');
    await panel.idle();
    const presses = await tab.evaluate('[presses, presses = 0][0]');
    assert.ok(presses === 1 || presses === 2, `trial ${trial}: ${presses} presses`);
    assert.deepEqual(await tab.evaluate('got'), [], `trial ${trial}`);
  }
});

test('what is typed during a turn is all in the draft, composed letters too, and none in the page', async (t) => {
  const { agent, user, tab, panel, hand, cornerOf } = await begin(t);
  await panel.prompt('Fill it in');
  await agent.prompted();
  assert.equal(await panel.evaluate(`${$('#draft')}.checkVisibility()`), false);
  await agent.ok('page_act', { action: 'click', selector: '#note' });
  await cornerOf(tab, [200, 400]);
  await hand('key', 'alt+shift+k');
  const side = withChat(await user.enterSide());
  await side.sees('.prompt');
  const [left, top] = await cornerOf(side, [1050, 500]);
  const box = await side.locate($('#draft'));
  await hand('mousemove', Math.round(left + box.x), Math.round(top + box.y), 'click', 1);
  await side.until('() => document.hasFocus() && document.activeElement.id === "draft"');
  await side.evaluate('var composed = 0; addEventListener("compositionend", () => composed++)');

  const random = seeded(18);
  const steps = [
    { action: 'type', selector: '#note', text: '12' },
    { action: 'click', selector: '#more' },
    { action: 'key', key: '3' },
  ];
  for (const trial of range(TRIALS)) {
    const pause = () => ['sleep', random(STEP_MS / 2) / 1000];
    await Promise.all([
      agent.ok('page_act', steps[trial % steps.length]),
      hand(...pause(), 'key', 'c', 'a', 'f', 'dead_acute', ...pause(), 'key', 'e', 'space'),
    ]);
    await side.until(`() => ${$('#draft')}.value === ${JSON.stringify('café '.repeat(trial + 1))}`);
    assert.deepEqual(await tab.evaluate('got'), [], `trial ${trial}`);
  }
  assert.equal(await side.evaluate('composed'), TRIALS);

  await hand('key', 'Return');
  await side.sees('.prompt', 'Waits for this turn to end');
  agent.say('Filled.');
  assert.match((await agent.prompted()).at(-1).text, /^café/);
  agent.say('Noted.');
  await side.sees('.reply', 'Noted.');
  assert.deepEqual(
    (await side.texts('.reply, .prompt .words')).map((text) => text.slice(0, 4)),
    ['Fill', 'Fill', 'café', 'Note'],
  );
});

test("another agent's step waits while the person writes in the floating panel, and then closes its box", async (t) => {
  const { agent, user, bh, tab, panel } = await begin(t);
  await panel.prompt('Hello');
  await agent.prompted();
  agent.say('Hello.');
  await panel.idle();
  const side = await user.openSide();
  await user.allowAll();
  await bh.ok(
    '--lane',
    agent.heard.find(({ method }) => method === 'session/new').params.mcpServers[0].args[4],
    '--browser',
    'user',
    'task',
    'close',
  );
  const other = await bh.mcp('--browser', 'user');
  await side.drawn();
  await panel.type('also my address is ');
  assert.match(
    (await other.call('browser_act', { action: 'fill', name: 'Note', text: '1' })).text,
    /^E_USER_ACTIVE: the user is writing/,
  );
  assert.equal(await panel.evaluate('document.hasFocus()'), true);
  await tab.click(middleOf(await tab.evaluate('note.getBoundingClientRect().toJSON()')));
  assert.ok((await other.call('browser_act', { action: 'fill', name: 'Note', text: '1' })).ok);
  await panel.sees('#write-aside');
});
