// Questions for hook.js. Events are the one thing that crosses between worlds without a wait.

let channel = '';
/** @type {string | null} */
let lastAnswer = null;

/** One event serves for each question, since making one takes longer than answering it. */
const asking = new MouseEvent('');

/** @param {string} name */
export const nameChannel = (name) => void (channel = name);
export const channelName = () => channel;

/** @param {Event} event */
function onAnswer(event) {
  lastAnswer = /** @type {CustomEvent} */ (event).detail;
}

/** @type {AbortSignal | undefined} */
let untilRemoved;
/** @type {Element | null} */
let heardUnder = null;

/** @param {AbortSignal} signal */
export const watchAnswers = (signal) => void (untilRemoved = signal);

function awaitAnswer() {
  lastAnswer = null;
  // document.open() drops every listener along with the root element.
  if (heardUnder && heardUnder === document.documentElement) return;
  heardUnder = document.documentElement;
  addEventListener(`${channel}.answer`, onAnswer, { signal: untilRemoved });
}

/**
 * Null when the hook is not there.
 * @param {'pending' | 'cause' | 'passkey' | 'scrolling' | 'scrolled' | 'putOff' | number} question
 */
export function askHook(question) {
  awaitAnswer();
  dispatchEvent(new CustomEvent(channel, { detail: question }));
  return lastAnswer === null ? null : Number(lastAnswer);
}

/**
 * Null when the hook has nothing to say of the node.
 * @param {Node} node @param {'listens' | 'wheels' | 'awaitsChange' | 'aria' | 'editor' | 'asked'} question
 */
export function askHookAbout(node, question) {
  awaitAnswer();
  // An event that is sent to the node itself takes as long as the node is deep.
  if (document.contains(node)) {
    asking.initMouseEvent(
      `${channel}.${question}`,
      false,
      false,
      window,
      0,
      0,
      0,
      0,
      0,
      false,
      false,
      false,
      false,
      0,
      node,
    );
    dispatchEvent(asking);
    return lastAnswer;
  }
  // Kept inside a closed root, the question is not taken to be about its host.
  let composed = true;
  for (let root = node.getRootNode(); root instanceof ShadowRoot; root = root.host.getRootNode()) {
    composed &&= root.mode === 'open';
  }
  node.dispatchEvent(new FocusEvent(`${channel}.${question}`, { composed }));
  return /** @type {string | null} */ (lastAnswer);
}

/** What the page listens for on this very node. @param {Node} node */
export const listenersOn = (node) => /** @type {'press' | 'hover' | null} */ (askHookAbout(node, 'listens'));

/** Whether that is a click or a press. @param {Node} node */
export const listens = (node) => listenersOn(node) === 'press';

/**
 * The ARIA that a custom element has given itself through its internals, by attribute.
 * @param {Element} element
 * @returns {Record<string, string>}
 */
export const innerAriaOf = (element) =>
  (element.localName.includes('-') && JSON.parse(askHookAbout(element, 'aria') ?? 'null')) || {};
