// The chat that is shown. An item is named by its index, so one that comes twice is shown once.
import { ask, onNews } from './worker_requests.js';
import { drawItem } from './items.js';
import { byId } from '../common.js';

const PAGE_ITEMS = 100;
const NEAR_END_PX = 40;

const [scroller, log, earlier] = ['scroller', 'log', 'earlier'].map(byId);
/** @type {Map<number, {element: HTMLElement, source: string}>} */
const shown = new Map();
/** @type {import('./items.js').Context} */
let context = { chat: '', again() {}, resume() {} };
let first = 0;
let atEnd = true;

/** @param {any} item */
function put(item) {
  const source = JSON.stringify(item);
  const old = shown.get(item.index);
  if (old?.source === source) return undefined;
  const element = drawItem(item, context);
  const [was, now] = [old?.element, element].map((one) => one?.querySelector('details'));
  if (was && now) now.open = was.open;
  const hadFocus = old?.element.contains(document.activeElement);
  if (old) old.element.replaceWith(element);
  else log.insertBefore(element, shown.get(item.index + 1)?.element ?? null);
  if (hadFocus) (now?.querySelector('summary') ?? byId('draft')).focus({ preventScroll: true });
  shown.set(item.index, { element, source });
  if (element.matches('.acts, .routine'))
    byId('keep').hidden = ![...log.querySelectorAll('.acts, .routine:not(.failed)')].at(-1)?.matches('.acts');
  return element;
}

/** @param {number} last how many items */
async function load(last) {
  const { chat } = context;
  /** @type {any[]} */
  const items = await ask('items', { chat, last }).catch(() => []);
  if (chat !== context.chat || !items.length) return;
  first = Math.min(items[0].index, ...shown.keys());
  earlier.hidden = !first;
  const ends = Math.min(...shown.keys());
  // Those before the ones that are there go in last first, so that each finds the one after it.
  for (const item of shown.size ? items.filter(({ index }) => index < ends).reverse() : []) put(item);
  for (const item of items) put(item);
}

/** Shows that chat, and catches up with it. @param {import('./items.js').Context} wanted */
export function showChat(wanted) {
  if (wanted.chat !== context.chat) {
    shown.clear();
    log.replaceChildren();
    earlier.hidden = byId('keep').hidden = atEnd = true;
    first = 0;
  }
  context = wanted;
  return load(shown.size + PAGE_ITEMS * Number(!shown.size || !first));
}

export function scrollToEnd() {
  atEnd = true;
  scroller.scrollTop = scroller.scrollHeight;
}

onNews('items', ({ chat, items }) => {
  if (chat !== context.chat) return;
  for (const item of items) {
    const element = item.index >= first && put(item);
    // A screen reader is told each thing once it is whole.
    if (element && !element.hidden && !item.streaming && item.type !== 'prompt' && item.state !== 'running')
      byId('spoken').textContent = element.innerText;
  }
});

earlier.onclick = () => load(shown.size + PAGE_ITEMS);
let lastTop = 0;
scroller.onscroll = () => {
  // Growth alone moves the end away too, so only scrolling up leaves it.
  atEnd =
    scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < NEAR_END_PX ||
    (atEnd && scroller.scrollTop >= lastTop);
  lastTop = scroller.scrollTop;
};
const growth = new ResizeObserver(() => atEnd && log.offsetHeight && scrollToEnd());
for (const element of [scroller, log, byId('phase'), byId('keep')]) growth.observe(element);
