// The panel is no part of the page: not for the agent, and not for the page itself.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import {
  $,
  assistant,
  enterFloating,
  inShell,
  middleOf,
  openPanel,
  pressBubble,
  shellBox,
  toldIn,
  withChat,
} from '../lib/assistant.mjs';
import { readPng } from '../lib/png.mjs';
import { PATIENCE_MS } from '../lib/scratch.mjs';
import { test } from '../lib/test.mjs';
import { buttonNamed } from '../lib/user.mjs';

const COVERED = `<body style="background: rgb(0, 128, 0)"><input id=name aria-label=Name oninput="report('typed ' + value)">
  <button id=under style="position: fixed; right: 30px; bottom: 30px; width: 380px; height: 90px" onclick="report('under')">Under</button>
  <script>addEventListener('keydown', ({ key }) => report('key ' + key))</script>`;

test('the agent neither sees, captures, clicks nor types into the panel, with the focus in it', async (t) => {
  const { user, model } = await assistant(t);
  const site = await t.site({ '/': COVERED });
  let { tab, panel } = await openPanel(user, site.url);
  await panel.prompt('Look around');
  const chat = model.chat('Look around');
  await chat.ok('page_navigate', { action: 'reload' });
  panel = await enterFloating(user, tab);
  await panel.press($('.prompt .words'));
  await panel.until('() => document.hasFocus()');
  await panel.evaluate(
    'for (const type of ["keydown", "pointerdown", "beforeinput"]) addEventListener(type, () => window.reached = type, true)',
  );

  for (const call of [['page_snapshot'], ['page_network'], ['browser_extract', { mode: 'markdown' }]]) {
    assert.doesNotMatch(await chat.ok(...call), /assistant|Look around|chrome-extension|iframe|covered/, call[0]);
  }
  const { x, y } = middleOf(await shellBox(tab, 'iframe'));
  const [shot] = (await chat.ok('page_screenshot')).match(/\/[^"]+\.png/);
  assert.equal(readPng(fs.readFileSync(shot)).at(Math.round(x), Math.round(y)), '0,128,0');
  await panel.until(`() => ${$('.shot img')}?.src.startsWith('data:image/png')`);

  assert.equal(await panel.evaluate('document.hasFocus()'), true);
  await chat.ok('page_act', { action: 'key', key: 'x' });
  await site.reported('key x');
  for (const key of ['Tab', 'Tab', 'Tab', 'Tab', 'y']) await chat.call('page_act', { action: 'key', key });
  await chat.ok('page_act', { action: 'click', selector: '#under' });
  await site.reported('under');
  await chat.ok('page_act', { action: 'click', x, y });
  assert.equal(await panel.evaluate('window.reached'), undefined);

  await panel.press($('.prompt .words'));
  await chat.ok('page_act', { action: 'type', selector: '#name', text: '阿达' });
  await site.reported('typed 阿达');
  assert.equal(await panel.evaluate(`${$('#draft')}.value`), '');
  await chat.say('Seen.');
  await panel.idle();
});

test('a panel in a page can deny a request but not allow it, and one that the page loads gets nothing', async (t) => {
  const { user, model } = await assistant(t);
  const site = await t.site({ '/': '<button onclick="report(\'paid\')">Pay now</button>' });
  const { tab, panel } = await openPanel(user, site.url);
  await panel.prompt('Pay the bill');
  const chat = model.chat('Pay the bill');
  const result = await chat.begin('page_act', { action: 'click', selector: 'button' });
  await panel.sees('.card', 'Pay now');
  await panel.evaluate(`{ const port = chrome.runtime.connect();
    for (const choice of ['once', 'deny']) port.postMessage({ command: 'answer', id: ${$('.card')}.dataset.id, choice }); }`);
  assert.match(await result(), /E_APPROVAL_DENIED/);
  assert.deepEqual(site.reports, []);
  await chat.say('Not paid.');

  assert.deepEqual(await tab.evaluate(`[frames.length, ${$('[data-bh-panel]')}.shadowRoot]`), [0, null]);
  await tab.evaluate(
    `void document.body.append(Object.assign(document.createElement('iframe'), { src: '${user.origin}/panel.html?undefined' }))`,
  );
  const copy = await user.nextPanel('iframe');
  await panel.prompt('Thanks');
  await model.chat('Thanks').say('Welcome.');
  await panel.sees('.reply', 'Welcome.');
  assert.deepEqual(
    await copy.evaluate(
      `['#state', '#log', '#history', '#target'].map((part) => document.querySelector(part).textContent)`,
    ),
    ['', '', '', ''],
  );
});

test('Review highlights the target in the page until the request is answered, though the pointer moves', async (t) => {
  const { user, model } = await assistant(t);
  const site = await t.site({
    '/': '<button style="padding: 60px; border: 0; background: rgb(0, 0, 255)">Pay now</button>',
  });
  const { tab, panel } = await openPanel(user, site.url);
  async function untilTinted(wanted) {
    const colour = async () =>
      readPng(Buffer.from((await tab.send('Page.captureScreenshot')).data, 'base64')).at(30, 30);
    const deadline = Date.now() + PATIENCE_MS;
    while (((await colour()) !== '0,0,255') !== wanted)
      assert.ok(Date.now() < deadline, `the button is ${wanted ? 'not' : 'still'} tinted`);
  }
  await panel.prompt('Pay the bill');
  const chat = model.chat('Pay the bill');
  const result = await chat.begin('page_act', { action: 'click', selector: 'button' });
  await panel.press($('.card .primary'));
  const side = await user.enterSide();
  await side.locate($('.card .primary'));
  await tab.drawn();
  await untilTinted(true);
  await tab.send('Input.dispatchMouseEvent', { type: 'mouseMoved', x: 400, y: 300 });
  await tab.drawn();
  await untilTinted(true);
  await user.answer('deny');
  assert.match(await result(), /E_APPROVAL_DENIED/);
  await untilTinted(false);
  await user.close(side);
  await chat.say('Not paid.');
});

test('it leaves the layout alone, and moves, resizes, collapses and turns off', async (t) => {
  const { user } = await assistant(t);
  const site = await t.site({
    '/': '<style>html { display: flex; gap: 50px; transform: scale(1) } div { display: block !important; padding: 40px !important }</style><body style="flex: 1">Text',
  });
  const tab = await user.open(site.url);
  await pressBubble(tab);
  let panel = await enterFloating(user, tab);
  assert.equal(await tab.evaluate('innerWidth - document.body.getBoundingClientRect().right'), 8);
  await panel.until('() => document.activeElement.id === "draft"');

  async function drag(selector, dx, dy) {
    const { x, y } = middleOf(await shellBox(tab, selector));
    for (const [type, share] of [
      ['mousePressed', 0],
      ['mouseMoved', 0.5],
      ['mouseMoved', 1],
      ['mouseReleased', 1],
    ]) {
      await tab.send('Input.dispatchMouseEvent', {
        type,
        x: x + dx * share,
        y: y + dy * share,
        button: 'left',
        buttons: 1,
        clickCount: 1,
      });
    }
    return shellBox(tab, 'iframe');
  }
  const first = await shellBox(tab, 'iframe');
  assert.equal((await drag('.grip', -300, 0)).x, first.x - 300);
  const resized = await drag('.n.w', -60, 100);
  assert.deepEqual([resized.width, resized.height], [first.width + 60, first.height - 100]);
  await tab.send('Page.reload');
  panel = await enterFloating(user, tab);
  assert.deepEqual(await shellBox(tab, 'iframe'), resized);
  await drag('.n.w', 60, -100);
  await drag('.grip', 300, 0);

  await panel.type('kept');
  await panel.key('Escape');
  await shellBox(tab, '.bubble');
  assert.equal(await inShell(tab, '(root) => root.activeElement.ariaLabel'), 'Open the assistant');
  await panel.key('Enter');
  await panel.press($('#more'));
  await panel.press($('#turn-off'));
  await tab.until(`() => !${$('[data-bh-panel]')}`);
  await user.cdp.send('Target.activateTarget', { targetId: user.settings.targetId });
  await user.settings.press(buttonNamed('Turn on', site.url));
  await tab.until(`() => !!${$('[data-bh-panel]')}`);
});

test('where no frame can run, the bubble opens the side panel, which chats too', async (t) => {
  const { user, model } = await assistant(t);
  const site = await t.site({
    '/': { body: '<h1>Sandboxed report</h1>', headers: { 'content-security-policy': 'sandbox allow-scripts' } },
  });
  await pressBubble(await user.open(site.url));
  const side = withChat(await user.enterSide());
  await side.sees('#welcome');
  await side.prompt('What is this?');
  const chat = model.chat('What is this?');
  assert.match(await chat.ok('page_snapshot'), /Sandboxed report/);
  await chat.say('A report.');
  await side.sees('.reply', 'A report.');
  await side.idle();

  await user.open('chrome://version');
  await side.sees('#welcome');
  await side.prompt('And here?');
  assert.match(toldIn(await model.chat('And here?').request()), /on no web page/);
  await model.chat('And here?').say('No page.');
  await side.sees('.reply', 'No page.');
});
