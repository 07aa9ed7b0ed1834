// What the panel and the settings share. Text from a page or a model is only ever a text node.

/** @typedef {import('../worker.js').State} State */

/** Whether this is the frame in a page. */
export const floating = window !== top;

/** Empty for a key that has no message. @param {string} key @param {(string | number)[]} values */
export const say = (key, ...values) => chrome.i18n.getMessage(key, values.map(String));

/** Outlines on a grid of 24. @type {Record<string, string>} */
const ICONS = {
  check: 'm5 12.5 4.5 4.5L19 7.5',
  clip: 'm19 11.5-7.3 7.3a4.5 4.5 0 0 1-6.4-6.4l7.4-7.4a3 3 0 0 1 4.2 4.2l-7.3 7.4a1.5 1.5 0 0 1-2.1-2.1L14 8',
  clock: 'M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17zM12 7.5V12l3 2',
  cross: 'm6.5 6.5 11 11m0-11-11 11',
  dots: 'M5 11.5v1m7-1v1m7-1v1M4.5 12h1m6 0h1m6 0h1',
  folder: 'M3.5 6h6l2 2.5h9V19h-17z',
  minus: 'M5.5 12h13',
  plus: 'M12 5v14M5 12h14',
  pointer: 'M9 19H5V5h14v4m-8 2 10 3.5-4.5 2-2 4.5z',
  quote: 'M4 6h10M4 12h8m-8 6h10m3-13h4m-4 14h4M19 5v14',
  repeat: 'M5 11V7h14l-3-3m3 9v4H5l3 3',
  ring: 'M12 4a8 8 0 1 1-8 8',
  sheet: 'M6 3.5h8l4 4v13H6zm8 0v4h4',
  shield: 'M12 3.5 5 6v6c0 4 3 7 7 8.5 4-1.5 7-4.5 7-8.5V6z',
  trash: 'M4.5 7h15M9.5 7V4.5h5V7m-8 0 1 12.5h9l1-12.5',
  up: 'M12 19V5m-6 6 6-6 6 6',
};

/** @param {string} name */
export function icon(name) {
  const [svg, path] = ['svg', 'path'].map((tag) => document.createElementNS('http://www.w3.org/2000/svg', tag));
  path.setAttribute('d', ICONS[name]);
  svg.setAttribute('viewBox', '0 0 24 24');
  svg.setAttribute('class', `icon ${name}`);
  svg.ariaHidden = 'true';
  svg.append(path);
  return svg;
}

/** @param {string} id @returns {any} */
export const byId = (id) => document.getElementById(id);

document.documentElement.lang = say('language');
for (const element of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll('[data-text], [data-label]'))) {
  const { text, label, icon: name } = element.dataset;
  if (text) element.textContent = say(text);
  if (label) element.ariaLabel = say(label);
  if (name && label) Object.assign(element, { title: say(label) }).append(icon(name));
}

/** @type {chrome.runtime.Port} */
let port;

/** @param {string} command @param {object} [details] */
export const tell = (command, details) => port.postMessage({ command, ...details });

/**
 * Calls `render` with each new state, also after the worker has been restarted.
 * @param {(state: State) => void} render
 */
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

/** @param {string} label @param {(event: MouseEvent) => unknown} onPress */
export function button(label, onPress, className = '') {
  const element = Object.assign(make('button', className, label), { type: 'button' });
  element.addEventListener('click', (event) => event.isTrusted && onPress(event));
  return element;
}

/** @param {string} name @param {string} label @param {() => unknown} onPress */
export function iconButton(name, label, onPress) {
  const element = Object.assign(button('', onPress), { title: label, ariaLabel: label });
  element.dataset.icon = name;
  element.append(icon(name));
  return element;
}

/** Characters that hide or reorder text are spelt out. @param {string} text */
export const plain = (text) =>
  text.replace(/[\p{Cf}\p{Zl}\p{Zp}]/gu, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);

/** A message, with what it has between backticks as code. @param {string} key */
export const advice = (key) =>
  make(
    'p',
    'advice',
    ...say(key)
      .split('`')
      .map((part, i) => (i % 2 ? make('code', '', part) : part)),
  );

/** @param {string} [url] */
export const hostOf = (url) => url?.split('/')[2] ?? '';

/** A chat's title is as it is now. @param {State} state @param {{task?: string, who?: string}} named */
export const taskName = ({ chats }, { task = '', who }) =>
  chats.find(({ id }) => `dsh-${id}` === task)?.title ?? who ?? task;

/** @type {Map<string, string>} */
const drawn = new Map();
/** The timers of redraws that wait. @type {Map<string, number>} */
const postponed = new Map();
const RELEASE_CHECK_MS = 50;

/**
 * Redraws only when `data` has changed, so that focus stays; and not while a button is held down, whose click would be
 * lost.
 * @param {string} id
 * @param {unknown} data
 * @param {() => (Node | string)[]} draw
 */
export function fill(id, data, draw) {
  clearTimeout(postponed.get(id));
  if (drawn.get(id) === JSON.stringify(data)) return;
  if (byId(id).querySelector('button:active')) {
    postponed.set(id, setTimeout(fill, RELEASE_CHECK_MS, id, data, draw));
    return;
  }
  drawn.set(id, JSON.stringify(data));
  byId(id).replaceChildren(...draw());
}

/** @param {State} state */
export function showLink({ link: { state, startFailed }, host }) {
  const connected = state === 'connected';
  fill('state', [state, host], () => [
    Object.assign(make('span', `state ${state}`, say(`link_${state}`)), {
      title: connected ? say(`host_${host}`) : '',
    }),
  ]);
  fill('link', [state, startFailed], () =>
    connected || state === 'connecting'
      ? []
      : [
          advice(startFailed ? 'link_startFailed_advice' : `link_${state}_advice`),
          ...(['down', 'evicted'].includes(state) ? [button(say('connect'), () => tell('connect'))] : []),
        ],
  );
}
