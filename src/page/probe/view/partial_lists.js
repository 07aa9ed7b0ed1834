// Virtual lists, which draw only the rows near their position.
import { isRendered, nearest, parentOf } from '../dom.js';
import { askHookAbout } from '../hook_channel.js';
import { queryAll } from './by_name.js';

const MOST_CANDIDATES = 300;
const MOST_DRAWN_TEXTS = 3000;
const LEAST_ROWS = 3;
const LEAST_BLANK_PX = 200;

/** The box through which `inner` is seen, or the page's. @param {Element} inner */
const windowOn = (inner) =>
  nearest(
    inner,
    (outer) =>
      outer === document.documentElement ||
      (outer.clientHeight >= 40 &&
        outer.scrollHeight > outer.clientHeight + 4 &&
        getComputedStyle(outer).overflowY !== 'visible'),
  ) ?? inner;

/** The list, if ARIA gives it more rows than it has. @param {Element} element */
function byStatedSize(element) {
  const isGrid = element.hasAttribute('aria-rowcount');
  const list = isGrid ? element : (element.closest('[role=tree],[role=listbox],[role=list]') ?? parentOf(element));
  const size = Number(element.getAttribute(isGrid ? 'aria-rowcount' : 'aria-setsize'));
  const drawn = (isGrid ? list : list?.parentElement)?.querySelectorAll(isGrid ? '[role=row],tr' : '[aria-setsize]');
  return list && drawn && list.clientHeight > 1 && (size < 0 || size > drawn.length) ? list : null;
}

/** Where the words and pictures in `box` are, from the top down. @param {Element} box */
function drawnIn(box) {
  const walker = document.createTreeWalker(box, NodeFilter.SHOW_TEXT);
  const range = new Range();
  const places = [...box.querySelectorAll('img,canvas,video,iframe,svg')].map((one) => one.getBoundingClientRect());
  while (walker.nextNode()) {
    if (places.length > MOST_DRAWN_TEXTS) return [];
    range.selectNode(walker.currentNode);
    places.push(range.getBoundingClientRect());
  }
  return places.filter(({ height }) => height).sort((a, b) => a.top - b.top);
}

/** Whether `box` has a few rows, and blank room for many more. @param {Element} box */
function keepsRoom(box) {
  const places = drawnIn(box);
  const start = box.getBoundingClientRect().top - box.scrollTop;
  let [reached, rows, blank] = [start, 0, 0];
  for (const { top, bottom } of places) {
    rows += Number(top >= reached - 2);
    blank = Math.max(blank, top - reached);
    reached = Math.max(reached, bottom);
  }
  blank = Math.max(blank, start + box.scrollHeight - reached);
  return rows >= LEAST_ROWS && blank > Math.max(LEAST_BLANK_PX, Math.min(box.clientHeight, innerHeight) * 0.75);
}

/** A script sizes the room for the rows that it leaves out. @param {Element} element */
const isSpacer = (element) =>
  /\d{3}/.test(element.getAttribute('style') ?? '') && element.getBoundingClientRect().height > LEAST_BLANK_PX;

/** A list that the page itself scrolls is known by the rows that a script has placed in it. @param {Element} spacer */
function boxOfSpacer(spacer) {
  const box = windowOn(spacer);
  if (box !== document.documentElement) return box;
  return spacer.querySelector(':scope > [style*=translate], :scope > [style*=absolute]:nth-child(3)') && spacer;
}

/** A box that takes the wheel, and is just filled by its rows, draws others in their place. @param {Element} row */
function byWheel(row) {
  const [list, above] = [parentOf(row), row.previousElementSibling];
  if (!list || !row.textContent || above?.clientHeight !== row.clientHeight) return null;
  if (row.getBoundingClientRect().top < above.getBoundingClientRect().bottom - 2) return null;
  let levels = 0;
  const box = nearest(list, (outer) => ++levels > 3 || /hidden|clip/.test(getComputedStyle(outer).overflowY));
  if (!box || levels > 3 || box === document.body || !askHookAbout(box, 'wheels')) return null;
  const rowsHeight = list.childElementCount * row.clientHeight;
  return rowsHeight > box.clientHeight - row.clientHeight && rowsHeight < 2 * box.clientHeight ? box : null;
}

/** The boxes of the lists that draw only some of their rows. @param {Set<Document | ShadowRoot>} roots */
export function findPartialLists(roots) {
  /** @param {string} selector */
  const candidates = (selector) =>
    queryAll(roots, selector)
      .slice(0, 10 * MOST_CANDIDATES)
      .filter(isRendered);
  const spaced = new Set(
    candidates('[style*=height],[style*=padding],[style*="--"]').filter(isSpacer).map(boxOfSpacer),
  );
  const lists = [
    ...[...spaced].slice(0, 20).filter((box) => box && keepsRoom(box)),
    ...candidates('[aria-rowcount],[aria-setsize]').slice(0, 50).map(byStatedSize),
    ...candidates(':is(div,li,tr):nth-child(4)').slice(0, MOST_CANDIDATES).map(byWheel),
  ];
  return [...new Set(lists)].flatMap((box) => box ?? []);
}
