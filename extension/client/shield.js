// Keeps the agent out of the floating panel. To the browser, its input is the same as a person's, so
// the page's shell makes way before each piece of it, and is hidden for each screenshot.
import { tellShell } from './desks.js';
import { ignore } from './store.js';

/** As long as the daemon waits for input to be taken. */
const ANSWER_MS = 3000;
/** The next piece of a gesture comes well within this. */
const LINGER_MS = 250;
const TYPING = { pauseMs: 1500, longestMs: 15_000 };
const NEEDS_WAY = /^(Input\.(dispatch|insertText|imeSet)|Page\.captureScreenshot)/;

/** By tab id. @type {Map<number, {queue: Promise<unknown>, flying: number, timer?: number}>} */
const traffic = new Map();
/** When the user last typed in each tab's panel. @type {Map<number, number>} */
const typedAt = new Map();

/** @param {number} ms */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @param {number} tabId */
export const noteTyping = (tabId) => void typedAt.set(tabId, Date.now());

/** An action takes the focus, and the rest of the user's sentence would go to the page. @param {number} tabId */
export async function awaitTypist(tabId) {
  const latest = Date.now() + TYPING.longestMs;
  for (let left; (left = Math.min((typedAt.get(tabId) ?? 0) + TYPING.pauseMs, latest) - Date.now()) > 0;) await pause(left);
  typedAt.delete(tabId);
}

/** False when the page does not answer. @param {number} tabId @param {string} method @param {Record<string, any>} params */
function makeWay(tabId, method, { type, x, y }) {
  // A release goes where its press went, and a dialog that the press opened would hold up the shell.
  if (!NEEDS_WAY.test(method) || type === 'keyUp' || type === 'mouseReleased') return true;
  const way = method.startsWith('Page.') ? { kind: 'hide' } : x === undefined ? { kind: 'keys' } : { kind: 'pointer', x, y };
  const made = tellShell(tabId, way).then(() => true);
  return way.kind === 'hide' ? made : Promise.race([made, pause(ANSWER_MS).then(() => false)]);
}

/**
 * Calls `send` once the panel is out of that command's way. Input keeps its order. Resolves to null
 * for input that a page which does not answer was not sent.
 * @template T @param {number} tabId @param {string} method @param {Record<string, any>} params @param {() => Promise<T>} send
 */
export async function shielded(tabId, method, params, send) {
  const isInput = method.startsWith('Input.');
  if (!isInput && !NEEDS_WAY.test(method)) return send();
  const tab = traffic.get(tabId) ?? { queue: Promise.resolve(), flying: 0 };
  traffic.set(tabId, tab);
  clearTimeout(tab.timer);
  tab.flying++;
  // Wrapped, so that the queue waits for the sending and not for the reply.
  const sent = tab.queue.then(async () => ({ reply: await makeWay(tabId, method, params) ? send() : null }));
  if (isInput) tab.queue = sent.catch(ignore);
  try {
    return await (await sent).reply;
  } finally {
    if (!--tab.flying) tab.timer = setTimeout(() => traffic.delete(tabId) && tellShell(tabId, { kind: 'clear' }), isInput ? LINGER_MS : 0);
  }
}
