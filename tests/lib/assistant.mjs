// A person at the floating panel, with the real DSH and a scripted model behind it. Their clicks and
// keys go to the tab, so the browser decides whether the panel or the page gets them.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { startDsh } from './dsh.mjs';
import { textOf } from './model.mjs';
import { shared } from './test.mjs';
import { profileOf, startUser } from './user.mjs';

const KEY_CODES = { Enter: 13, Escape: 27, Tab: 9, ArrowLeft: 37, ArrowUp: 38 };

export const $ = (selector) => `document.querySelector(${JSON.stringify(selector)})`;

/** All that the model was told as a user in that request. */
export const toldIn = ({ messages }) =>
  messages
    .filter(({ role }) => role === 'user')
    .map(textOf)
    .join('\n');

/** Waits until the worker's state passes `check`, the source of a function. */
export const stateWhere = (user, check) =>
  user.settings.evaluate(`new Promise((resolve) => { const port = chrome.runtime.connect();
  port.onMessage.addListener((state) => { if ((${check})(state)) resolve(port.disconnect() ?? state); }); })`);

/** Adds what reads the chat to a floating or a side panel. */
export function withChat(panel, keyboard = panel) {
  return Object.assign(panel, {
    /** Waits for an element whose text holds `text`, and resolves to all of its text. */
    sees: (selector, text = '') =>
      panel.until(`() => [...document.querySelectorAll(${JSON.stringify(selector)})]
      .filter((element) => element.checkVisibility()).map((element) => element.innerText || element.value || ' ').find((words) => words.includes(${JSON.stringify(text)}))`),
    texts: (selector) =>
      panel.evaluate(`[...document.querySelectorAll(${JSON.stringify(selector)})].map((element) => element.innerText)`),
    idle: () => panel.until(`() => ${$('#stop')}.hidden`),
    async key(key, modifiers = 0) {
      const event = { key, modifiers, windowsVirtualKeyCode: KEY_CODES[key] };
      await keyboard.send('Input.dispatchKeyEvent', {
        type: 'keyDown',
        ...event,
        text: key === 'Enter' ? '\r' : undefined,
      });
      await keyboard.send('Input.dispatchKeyEvent', { type: 'keyUp', ...event });
    },
    async type(text) {
      await panel.press($('#draft'));
      await panel.until('() => document.hasFocus() && document.activeElement.id === "draft"');
      await keyboard.send('Input.insertText', { text });
    },
    async prompt(text) {
      await panel.type(text);
      await panel.until(`() => !${$('#send')}.disabled`);
      await panel.key('Enter');
      await panel.sees('.prompt', text);
    },
  });
}

/** Evaluates `source`, a function, on the closed shadow root of the tab's shell. */
export async function inShell(tab, source) {
  await tab.until(`() => !!${$('[data-bh-panel]')}`);
  const { result } = await tab.send('Runtime.evaluate', { expression: $('[data-bh-panel]') });
  const { node } = await tab.send('DOM.describeNode', { objectId: result.objectId, pierce: true });
  const { object } = await tab.send('DOM.resolveNode', { backendNodeId: node.shadowRoots[0].backendNodeId });
  const reply = await tab.send('Runtime.callFunctionOn', {
    objectId: object.objectId,
    functionDeclaration: source,
    arguments: [{ objectId: object.objectId }],
    returnByValue: true,
    awaitPromise: true,
  });
  return reply.result.value;
}

/** Waits until that part of the shell is drawn, and resolves to its box. */
export const shellBox = (tab, selector) =>
  inShell(
    tab,
    `async (root) => {
  const frame = () => new Promise(requestAnimationFrame);
  while (!root.querySelector('${selector}')?.checkVisibility() || root.querySelector('.unseen, [style*=clip-path]')) await frame();
  for (let frames = 0; frames < 3; frames++) await frame();
  return root.querySelector('${selector}').getBoundingClientRect().toJSON();
}`,
  );

export const middleOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
export const pressBubble = async (tab) => tab.click(middleOf(await shellBox(tab, '.bubble')));

/** Waits for the tab's panel to load. */
export async function enterFloating(user, tab) {
  const panel = await user.nextPanel('iframe');
  panel.press = async (find) => {
    await panel.locate(find);
    const corner = await shellBox(tab, 'iframe');
    const { x, y } = await panel.locate(find);
    await tab.click({ x: corner.x + x, y: corner.y + y });
  };
  await panel.until(
    `() => ${$('#target')}.value && ${$('.state')} && (!${$('.state.connected')} || !${$('#workspace')}.hidden)`,
  );
  return withChat(panel, tab);
}

/** Opens `url`, and the panel there. */
export async function openPanel(user, url) {
  const tab = await user.open(url);
  await pressBubble(tab);
  return { tab, panel: await enterFloating(user, tab) };
}

/** Presses Review, and gives that answer in the side panel, which is closed after `watch`: that widens the page. */
export async function review(user, panel, choice, watch) {
  await panel.press($('.card .primary'));
  const side = await user.enterSide();
  const card = await user.answer(choice);
  await watch?.();
  await user.close(side);
  return card;
}

/**
 * A paired `bh` whose daemon can start DSH, and its user. `daemonEnv`, or what it gives for the home, changes what that
 * DSH gets.
 * The debugging bar slides into each new tab, moving the bubble under a click, so it shows only with `bar`.
 */
export async function startAssistant(t, { config, clock, daemonEnv, bar = false, ...options } = {}) {
  const bh = await t.bh({ browser: null, clock, config: { extPort: 0, ...config } });
  const dsh = await startDsh(t, bh);
  Object.assign(bh.env, dsh.env, typeof daemonEnv === 'function' ? daemonEnv(bh.home) : daemonEnv);
  fs.mkdirSync(profileOf(bh), { recursive: true });
  const pairing = await bh.json('pair');
  const args = ['--window-size=1200,800', ...(bar ? [] : ['--silent-debugger-extension-api']), ...(options.args ?? [])];
  const browse = (context = t) => startUser(context, bh, pairing, { side: false, ...options, args });
  return { bh, dsh, model: dsh.model, browse, user: await browse() };
}

let common;

/** The assistant that scenarios share. When `t` ends, its tabs are closed. */
export async function assistant(t) {
  const all = await (common ??= startAssistant(shared));
  const { bh, user } = all;
  const before = (await user.cdp.tabs()).map(({ targetId }) => targetId);
  t.defer(async () => {
    for (const tab of await user.cdp.tabs()) if (!before.includes(tab.targetId)) await user.close(tab);
    bh.checkLog();
    assert.deepEqual(await user.errors(), []);
  });
  return all;
}
