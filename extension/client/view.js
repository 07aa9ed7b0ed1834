// What the side panel and the settings share. Text from a page or a model is only ever a text node.

/** @typedef {import('./worker.js').State} State */

/** @type {Record<import('./link.js').LinkState, [string, string]>} */
const LINK_WORDS = {
  connecting: ['Connecting…', ''],
  connected: ['Connected', ''],
  unpaired: ['Not paired', 'Run “bh pair” in a terminal.'],
  down: ['bh is not running', 'It starts with your agent, or with “bh daemon start”.'],
  refused: ['Pairing refused', 'The program on that port does not know this pairing. Run “bh pair” again.'],
  outdated: ['Out of date', 'Run “bh pair” again, then reload this extension.'],
  evicted: ['In use elsewhere', 'Another browser has connected to bh.'],
};

/** @type {chrome.runtime.Port} */
let port;

/** @param {string} command @param {object} [details] */
export const tell = (command, details) => port.postMessage({ command, ...details });

/** Calls `render` with each new state, also after the worker has been restarted. @param {(state: State) => void} render */
export function follow(render) {
  port = chrome.runtime.connect();
  port.onMessage.addListener(render);
  port.onDisconnect.addListener(() => setTimeout(follow, 500, render));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {string} className @param {(Node | string | false | undefined)[]} children
 */
export function make(tag, className, ...children) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children.filter((child) => child !== false && child !== undefined));
  return element;
}

/** @param {string} label @param {() => unknown} onPress */
export function button(label, onPress, className = '') {
  const element = make('button', className, label);
  element.addEventListener('click', (event) => event.isTrusted && onPress());
  return element;
}

/** @type {Map<string, string>} */
const drawn = new Map();

/** Redraws only when `data` has changed, so that focus stays. @param {string} id @param {unknown} data @param {() => Node[]} draw */
export function fill(id, data, draw) {
  if (drawn.get(id) === JSON.stringify(data)) return;
  drawn.set(id, JSON.stringify(data));
  document.getElementById(id)?.replaceChildren(...draw());
}

/** @param {State} state */
export function showLink({ link }) {
  const [title, advice] = LINK_WORDS[link.state];
  fill('link', link.state, () => [
    make('p', `state ${link.state}`, title),
    ...advice ? [make('p', 'note', advice)] : [],
    ...['down', 'evicted'].includes(link.state) ? [button('Connect', () => tell('connect'))] : [],
  ]);
}
