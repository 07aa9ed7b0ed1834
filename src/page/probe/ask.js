// Questions for hook.js. Events are the one thing that crosses between worlds without a wait.

let channel = '';
/** @type {string | null} */
let lastAnswer = null;

/** @param {string} name */
export const nameChannel = (name) => void (channel = name);
export const channelName = () => channel;

/** @param {Event} event */
function onAnswer(event) {
  lastAnswer = /** @type {CustomEvent} */ (event).detail;
}

/** @param {AbortSignal} signal */
export const watchAnswers = (signal) => addEventListener(`${channel}.answer`, onAnswer, { signal });

/** Null when the hook is not there. @param {'pending' | 'cause' | number} question */
export function askHook(question) {
  lastAnswer = null;
  dispatchEvent(new CustomEvent(channel, { detail: question }));
  return lastAnswer === null ? null : Number(lastAnswer);
}

/** Whether the page listens for a click or a press on this very node. @param {Node} node */
export function listens(node) {
  // Kept inside a closed root, the question is not taken to be about its host.
  let composed = true;

  for (let root = node.getRootNode(); root instanceof ShadowRoot; root = root.host.getRootNode()) {
    composed &&= root.mode === 'open';
  }
  const question = new CustomEvent(channel, { detail: 'listens', cancelable: true, composed });
  return !node.dispatchEvent(question);
}
