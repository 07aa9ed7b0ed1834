// A person with a headful browser and the real extension. The test sees and clicks through a
// debugging port of its own, which `bh` is never told.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { PATIENCE_MS } from './scratch.mjs';
import { shared } from './test.mjs';

/** Runs in a page: resolves to the first truthy `check()`, tried after each change to the document and each frame. */
const watch = (check) => `new Promise((resolve, reject) => {
  let found;
  const look = () => { if (found ||= (${check})()) resolve(observer.disconnect() ?? found); };
  const observer = new MutationObserver(look);
  const eachFrame = () => found || requestAnimationFrame(() => eachFrame(look()));
  eachFrame();
  observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  setTimeout(() => reject(new Error('not seen: ' + ${JSON.stringify(String(check))} + ' in ' + document.body?.innerText)), ${PATIENCE_MS - 1000});
  look();
})`;

/** A page of the browser, with `evaluate`, `until`, and `press` for a real click. */
export async function enter(cdp, targetId) {
  const { sessionId } = await cdp.send('Target.attachToTarget', { targetId, flatten: true });
  const send = (method, params) => cdp.send(method, params, sessionId);
  async function evaluate(expression) {
    const { result, exceptionDetails } = await send('Runtime.evaluate', {
      expression,
      returnByValue: true,
      awaitPromise: true,
      userGesture: true,
    });
    if (exceptionDetails) throw new Error(exceptionDetails.exception?.description ?? exceptionDetails.text);
    return result.value;
  }
  await send('Page.enable');
  await send('Page.setLifecycleEventsEnabled', { enabled: true });

  const until = (check) => evaluate(watch(check));
  /** `find` is the source of an expression that gives a button. */
  const locate = (find) =>
    until(`() => { const button = ${find}; if (!button || button.disabled || !button.checkVisibility()) return false;
    button.scrollIntoView({ block: 'nearest' }); const box = button.getBoundingClientRect();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 }; }`);
  async function click({ x, y }) {
    for (const type of ['mousePressed', 'mouseReleased'])
      await send('Input.dispatchMouseEvent', { type, x, y, button: 'left', clickCount: 1 });
  }
  return {
    targetId,
    evaluate,
    until,
    send,
    locate,
    click,
    /** A page takes no input before it is drawn. */
    drawn: () =>
      evaluate(
        '(async () => { for (let frames = 0; frames < 4; frames++) await new Promise(requestAnimationFrame); })()',
      ),
    press: async (find) => click(await locate(find)),
  };
}

/** The source of an expression: the button of that label, in the row or card that holds `near`. */
export const buttonNamed = (label, near = '') => `[...document.querySelectorAll('button')].find((button) =>
  button.textContent === ${JSON.stringify(label)} && button.parentElement.textContent.includes(${JSON.stringify(near)}))`;

/** Where `bh pair` looks for Chromium's settings. */
export const profileOf = (bh) => path.join(bh.home, '.config/chromium');

/** Starts the browser for a `bh` that `bh pair --json` has answered with `pairing`. `side` opens the side panel. */
export async function startUser(t, bh, pairing, { extensions = [], side = true, args = [], env } = {}) {
  const browser = await t.browser({
    headful: true,
    profile: profileOf(bh),
    // With the side panel open, that leaves the page as wide as a headless one.
    args: [
      `--load-extension=${[pairing.path, ...extensions].join()}`,
      '--window-position=0,0',
      '--window-size=1666,920',
      ...args,
    ],
    env,
  });
  const cdp = await t.observe(browser);
  const { targetInfo: worker } = await cdp.event('Target.targetCreated', ({ targetInfo }) =>
    targetInfo.url.endsWith('/worker.js'),
  );
  const origin = worker.url.replace('/worker.js', '');

  /** Opens a tab in front, as the user would, and waits for its title. */
  async function open(url) {
    const { targetId } = await cdp.send('Target.createTarget', { url: 'about:blank' });
    const page = await enter(cdp, targetId);
    const { loaderId } = await page.send('Page.navigate', { url });
    await cdp.event('Page.lifecycleEvent', (event) => event.loaderId === loaderId && event.name === 'load');
    return page;
  }

  const manager = await open('chrome://extensions');
  await manager.evaluate('chrome.developerPrivate.updateProfileConfiguration({ inDeveloperMode: true })');
  const settings = await open(`${origin}/settings.html`);
  let panel;
  const entered = new Set();

  /** Resolves to the next panel to load: a `page` is the side panel, an `iframe` a floating one. */
  async function nextPanel(type) {
    const isNew = ({ targetInfo }) =>
      targetInfo.type === type &&
      targetInfo.url.includes('/panel.html') &&
      !entered.has(targetInfo.targetId) &&
      !cdp.events.some(
        ({ method, params }) => method === 'Target.targetDestroyed' && params.targetId === targetInfo.targetId,
      );
    const { targetId } = (await cdp.event('Target.targetInfoChanged', isNew)).targetInfo;
    entered.add(targetId);
    const page = await enter(cdp, targetId);
    await cdp.event('Page.lifecycleEvent', (event) => event.frameId === targetId && event.name === 'load');
    if (type === 'page') await page.drawn();
    return page;
  }

  const user = {
    browser,
    cdp,
    origin,
    settings,
    open,
    worker,
    nextPanel,
    /** Closes a tab or the side panel, and waits until it has gone. */
    async close({ targetId }) {
      await cdp.send('Target.closeTarget', { targetId });
      await cdp.event('Target.targetDestroyed', (event) => event.targetId === targetId);
    },
    /** Waits for the side panel, which is `panel` from then on. */
    enterSide: async () => (user.panel = panel = await nextPanel('page')),
    async openSide() {
      await settings.evaluate('chrome.windows.getCurrent().then(({ id }) => chrome.sidePanel.open({ windowId: id }))');
      return user.enterSide();
    },
    connected: () => (panel ?? settings).until('() => !!document.querySelector(".state.connected")'),

    /** What the browser lists under the extension's Errors. */
    errors: () =>
      manager.evaluate(`chrome.developerPrivate.getExtensionInfo('${new URL(worker.url).host}')
      .then((info) => [...info.installWarnings, ...info.manifestErrors, ...info.runtimeErrors].map((error) => error.message ?? error))`),

    /** Opens a tab and shares it from the side panel. */
    async share(url) {
      const page = await open(url);
      const host = new URL(await page.evaluate('location.href')).host;
      await panel.press(buttonNamed('Share', host));
      await panel.until(`() => ${buttonNamed('Take back', host)} && !${buttonNamed('Share')}`);
      return page;
    },

    /** Resolves to {id, text, detail, choices} of a card that has not been answered here. */
    card: () =>
      panel.until(`() => { const card = [...document.querySelectorAll('.card')].find(({ dataset }) => !${JSON.stringify(answered)}.includes(dataset.id));
      return card && { id: card.dataset.id, text: card.innerText, detail: card.querySelector('pre')?.textContent, choices: [...card.querySelectorAll('.answers button')].map(({ value }) => value) }; }`),
    noCard: () => panel.until('() => !document.querySelector(".card")'),

    /** Waits for a card, presses that choice, and resolves to the card. */
    async answer(choice) {
      const card = await user.card();
      await panel.press(`document.querySelector('[data-id="${card.id}"] [value=${choice}]')`);
      await panel.until(`() => !document.querySelector('[data-id="${card.id}"]')`);
      answered.push(card.id);
      return card;
    },

    /** From now on, the side panel allows whatever is asked. */
    allowAll: () =>
      panel.evaluate(`{ const port = chrome.runtime.connect();
      port.onMessage.addListener(({ cards }) => cards.forEach(({ id, choices }) =>
        port.postMessage({ command: 'answer', id, choice: choices.includes('task') ? 'task' : 'once' }))); }`),

    /** With SCREENSHOTS set to a directory, saves what the person sees. It needs ImageMagick. */
    photograph(name) {
      if (process.env.SCREENSHOTS)
        execFileSync('import', [
          '-display',
          browser.display,
          '-window',
          'root',
          path.join(process.env.SCREENSHOTS, `${name}.png`),
        ]);
    },
  };
  const answered = [];
  if (side) await user.openSide();
  await user.connected();
  return user;
}

/** A paired `bh` whose calls go to the user's browser, and that user. */
export async function startPaired(t, options = {}) {
  const bh = await t.bh({
    browser: null,
    clock: options.clock,
    config: { browser: 'user', extPort: 0, ...options.config },
  });
  fs.mkdirSync(profileOf(bh), { recursive: true });
  const pairing = await bh.json('pair', ...(options.pairFlags ?? []));
  return { bh, pairing, user: await startUser(t, bh, pairing, options) };
}

let common;

/** The pair that scenarios share. When `t` ends, its tabs are taken back and closed. */
export async function paired(t) {
  const { bh, user, pairing } = await (common ??= startPaired(shared));
  const before = (await user.cdp.tabs()).map(({ targetId }) => targetId);
  t.defer(async () => {
    for (const { targetId } of await user.cdp.tabs()) {
      if (before.includes(targetId)) continue;
      await user.cdp.send('Target.closeTarget', { targetId }).catch(() => {}); // its task may be closing it too
      await user.cdp.event('Target.targetDestroyed', (event) => event.targetId === targetId);
    }
    bh.checkLog();
    assert.deepEqual(await user.errors(), []);
  });
  async function mcp(...flags) {
    const client = await bh.mcp(...flags);
    t.defer(() => client.close());
    return client;
  }
  return { bh, user, pairing, mcp };
}
