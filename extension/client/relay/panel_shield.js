// Keeps the agent and the floating panel apart. To the browser, the agent's input is the same as a
// person's, so the page's shell makes way for each piece of it, and is hidden for each screenshot.
import { isDeskOpen, tellShell } from '../chat/tab_panels.js';
import { ignore } from '../store.js';

/** As long as the daemon waits for input to be taken. */
const ANSWER_MS = 3000;
/** The next piece of a gesture comes well within this. */
const LINGER_MS = 250;
const WRITER = { recheckMs: 250, longestMs: 8000 };
const NEEDS_WAY = /^(Input\.(dispatch|insertText|imeSet)|Page\.captureScreenshot)/;

/** By tab id. @type {Map<number, {queue: Promise<unknown>, flying: number, timer?: number}>} */
const traffic = new Map();

/** @param {number} ms */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * An action takes the focus, and the rest of a sentence would go to the page. So the tab's floating panel
 * first closes its box, which it does not while the user writes there. Resolves to whether it has.
 * @param {number} tabId
 */
export async function claimKeyboard(tabId) {
  for (const latest = Date.now() + WRITER.longestMs; ; await pause(WRITER.recheckMs)) {
    const answer =
      isDeskOpen(tabId) &&
      (await Promise.race([chrome.runtime.sendMessage({ claims: tabId }).catch(ignore), pause(ANSWER_MS)]));
    if (answer !== 'writing') return true;
    if (Date.now() > latest) return false;
  }
}

/**
 * Resolves to the parameters to send, or to nothing when the page does not answer.
 * @param {number} tabId @param {string} method @param {Record<string, any>} params
 */
async function makeWay(tabId, method, params) {
  const { type, touchPoints } = params;
  const { x, y } = touchPoints?.[0] ?? params;
  // A release goes where its press went, and a dialog that the press opened would hold up the shell.
  if (!NEEDS_WAY.test(method) || /^(keyUp|mouseReleased|touchEnd|touchCancel)$/.test(type)) return params;
  const way = method.startsWith('Page.')
    ? { kind: 'hide' }
    : x === undefined
      ? { kind: 'keys' }
      : { kind: 'pointer', x, y };
  const made = tellShell(tabId, way).then((point) =>
    point?.x === undefined
      ? params
      : touchPoints
        ? { ...params, touchPoints: touchPoints.with(0, { ...touchPoints[0], ...point }) }
        : { ...params, ...point },
  );
  return way.kind === 'hide' ? made : Promise.race([made, pause(ANSWER_MS).then(() => undefined)]);
}

/**
 * Calls `send` once the panel is out of that command's way. Input keeps its order. Resolves to null
 * for input that a page which does not answer was not sent.
 * @template T
 * @param {number} tabId
 * @param {string} method
 * @param {Record<string, any>} params
 * @param {(params: Record<string, any>) => Promise<T>} send
 */
export async function shielded(tabId, method, params, send) {
  const isInput = method.startsWith('Input.');
  if (!isInput && !NEEDS_WAY.test(method)) return send(params);
  const tab = traffic.get(tabId) ?? { queue: Promise.resolve(), flying: 0 };
  traffic.set(tabId, tab);
  clearTimeout(tab.timer);
  tab.flying++;
  // Wrapped, so that the queue waits for the sending and not for the reply.
  const sent = tab.queue
    .then(() => makeWay(tabId, method, params))
    .then((aimed) => ({ reply: aimed ? send(aimed) : null }));
  if (isInput) tab.queue = sent.catch(ignore);
  try {
    return await (
      await sent
    ).reply;
  } finally {
    if (!--tab.flying)
      tab.timer = setTimeout(
        () => traffic.delete(tabId) && tellShell(tabId, { kind: 'clear' }),
        isInput ? LINGER_MS : 0,
      );
  }
}
