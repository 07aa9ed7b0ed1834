// Reads the rows that one set has drawn, and scrolls it. rows.c chooses where to go next.
import { byId, isRendered, nearest, parentOf } from './dom.js';
import { scrollOf } from './facts.js';
import { addressOf, cellText, cellsOf, fieldsOf, isHeaderRow, numberIn, rowsOf } from './rowsets.js';
import { nextFrame } from './settle.js';

/** @typedef {import('./rowsets.js').Cell} Cell */
/** @typedef {Map<number, {left: number, cell: Cell}>} Spans cells that reach down from rows above */
/**
 * @typedef {object} Reading
 * @property {import('./rowsets.js').RowSet} set
 * @property {Element} down what scrolls it
 * @property {Element | undefined} across
 * @property {number[]} home where those two were
 * @property {WeakMap<Element, {text: string, top: number}>} taken
 * @property {Map<string, string>} places the text that was taken from each place
 * @property {Spans} spans
 * @property {number} height of the scrolled content, at the last read
 * @property {{first?: Element, text: string, count: number, all: string}} [mark]
 */

/** A list with more rows drawn than this recycles none, so what was taken need not be looked at. */
const MOST_RECYCLED = 300;
const ROWS_PER_READ = 500;

/** @type {Reading} */
let reading;

const rootScroller = () => document.scrollingElement ?? document.documentElement;

/** @param {Element | null} start @param {1 | 3} axis */
const boxThatScrolls = (start, axis) =>
  nearest(start, (element) => scrollOf(element, getComputedStyle(element))?.[axis]);

const bodyRows = () => rowsOf(reading.set).filter((row) => reading.set.tag || !isHeaderRow(row));

/** @param {{id: number, tag?: string}} options */
export function beginRows({ id, tag }) {
  const set = { root: byId(id), tag };
  // A pinned column has rows of its own, in a box that does not move sideways.
  const rows = rowsOf(set)
    .slice(-MOST_RECYCLED)
    .filter((row) => tag || !isHeaderRow(row));
  const tracks = [...new Set(rows.map(parentOf))];
  const down = boxThatScrolls(tracks[0] ?? set.root, 1) ?? rootScroller();
  const across = tracks.map((track) => boxThatScrolls(track, 3)).find(Boolean) ?? undefined;
  reading = {
    set,
    down,
    across,
    home: [down.scrollTop, across?.scrollLeft ?? 0],
    taken: new WeakMap(),
    places: new Map(),
    spans: new Map(),
    height: 0,
  };
}

export function endRows() {
  reading.down.scrollTo({ top: reading.home[0], behavior: 'instant' });
  reading.across?.scrollTo({ left: reading.home[1], behavior: 'instant' });
  reading.places.clear();
}

/** Spanned cells are given once for each column and row that they cover. @param {Element} row @param {Spans} spans */
function placeCells(row, spans, isHeader = false) {
  /** @type {Cell[]} */
  const cells = [];
  const above = new Set(spans.keys());
  for (const [column, span] of spans) {
    cells.push([column, span.cell[1], span.cell[2]]);
    if (--span.left === 0) spans.delete(column);
  }
  let column = 1;
  for (const cell of cellsOf(row)) {
    while (above.has(column)) column++;
    column = numberIn(cell, 'aria-colindex') || column;
    const [text, link] = [cellText(cell), isHeader ? undefined : addressOf(cell.querySelector('a[href]'))];
    const wide = Math.min(numberIn(cell, 'colspan') || numberIn(cell, 'aria-colspan') || 1, 1000);
    const tall = Math.min(numberIn(cell, 'rowspan') || 1, 65534);
    for (let i = 0; i < wide; i++, column++) {
      // A total or a remark across the table is one value, not one for each column.
      /** @type {Cell} */
      const placed = i && !isHeader ? [column, ''] : [column, text, link];
      cells.push(placed);
      if (tall > 1) spans.set(column, { left: tall - 1, cell: placed });
    }
  }
  return cells;
}

/** @param {Element} row */
const indexOfRow = (row) => numberIn(row, 'aria-rowindex') || numberIn(row, 'aria-posinset');

/**
 * Rows with no index are told apart by their element and their place, never by text alone.
 * @param {Element} row @param {number} top @param {string} place @param {boolean} grew
 */
function wasTaken(row, top, place, grew) {
  const [text, was] = [row.textContent ?? '', reading.taken.get(row)];
  const stayed = !!was && Math.abs(was.top - top) < 2;
  const old =
    stayed ||
    (was?.text === text && (grew || Math.abs(was.top - top) < row.clientHeight)) ||
    reading.places.get(place) === text;
  reading.taken.set(row, { text, top });
  reading.places.set(place, text);
  if (reading.places.size > 4 * MOST_RECYCLED)
    reading.places.delete(/** @type {string} */ (reading.places.keys().next().value));
  return old;
}

/** A virtual list draws after the scroll event, and may take several frames over it. */
async function awaitDrawing() {
  let changed = true;
  const watcher = new MutationObserver(() => {
    changed = true;
  });
  watcher.observe(reading.set.root, { childList: true, subtree: true, characterData: true });
  for (let frames = 0; changed && frames < 20; frames++) {
    changed = false;
    await nextFrame();
  }
  watcher.disconnect();
}

/** @param {Element[]} all */
function readHeaders(all) {
  /** @type {Spans} */
  const spans = new Map();
  const first = all.findIndex((row) => !isHeaderRow(row));
  return all
    .filter((row, at) => (first < 0 || at < first || indexOfRow(row)) && isHeaderRow(row) && isRendered(row))
    .map((row, at) => ({ index: indexOfRow(row) || at + 1, cells: placeCells(row, spans, true) }));
}

/**
 * Scrolls if asked to, and gives the rows not yet given, or those with an index past `after`.
 * @param {{top?: number, left?: number, after: number, headers?: boolean}} options
 */
export async function readRows({ top, left, after, headers }) {
  const { set, down, across } = reading;
  const before = `${down.scrollTop} ${across?.scrollLeft}`;
  if (top !== undefined) down.scrollTo({ top, behavior: 'instant' });
  if (left !== undefined) across?.scrollTo({ left, behavior: 'instant' });
  if (`${down.scrollTop} ${across?.scrollLeft}` !== before) await awaitDrawing();
  if (!set.root.isConnected) return { lost: true };

  const all = rowsOf(set);
  const grew = down.scrollHeight !== reading.height;
  reading.height = down.scrollHeight;
  const origin = (down === rootScroller() ? 0 : down.getBoundingClientRect().top) - down.scrollTop;
  const isFresh = (/** @type {Element} */ row) =>
    all.length <= MOST_RECYCLED || (indexOfRow(row) ? indexOfRow(row) > after : !reading.taken.has(row));
  const drawn = [];
  let more = false;
  for (const row of all) {
    if (!isFresh(row) || !isRendered(row) || (!set.tag && isHeaderRow(row))) continue;
    if ((more = drawn.length === ROWS_PER_READ)) break;
    const box = (row.getClientRects().length ? row : (row.firstElementChild ?? row)).getBoundingClientRect();
    drawn.push({
      row,
      index: indexOfRow(row),
      y: box.top - origin,
      x: Math.round(box.left),
      bottom: box.bottom - origin,
    });
  }
  if (drawn.some(({ row }) => getComputedStyle(row).position === 'absolute'))
    drawn.sort((a, b) => a.y - b.y || a.x - b.x);

  const rows = [];
  for (const { row, index, y, x } of drawn) {
    if (index && index <= after) continue;
    const busy =
      row.matches('[aria-busy=true]') ||
      !!row.querySelector('[aria-busy=true],[role=progressbar]:not([aria-valuenow])');
    if (!index && (busy || (!row.textContent?.trim() && !row.querySelector('input,select,img')))) continue;
    if (!index && wasTaken(row, y, `${Math.round(y)} ${x}`, grew)) continue;
    if (index) reading.spans.clear();
    rows.push({ index, y, busy, cells: set.tag ? fieldsOf(row) : placeCells(row, reading.spans) });
  }
  const sizer = drawn[0]?.row;
  return {
    rows,
    more,
    headers: headers && !set.tag ? readHeaders(all.slice(0, MOST_RECYCLED)) : undefined,
    total: numberIn(set.root, 'aria-rowcount') || (sizer ? numberIn(sizer, 'aria-setsize') : 0),
    columns: numberIn(set.root, 'aria-colcount'),
    from: drawn.length ? Math.min(...drawn.map(({ y }) => y)) : undefined,
    to: drawn.length ? Math.max(...drawn.map(({ bottom }) => bottom)) : undefined,
    top: down.scrollTop,
    height: down.clientHeight,
    end: down.scrollHeight - down.clientHeight,
    left: across?.scrollLeft ?? 0,
    width: across?.clientWidth ?? 0,
    right: across ? across.scrollWidth - across.clientWidth : 0,
  };
}

function rowsNow() {
  const rows = reading.set.root.isConnected ? bodyRows().filter(isRendered) : [];
  return {
    first: rows[0],
    text: rows[0]?.textContent ?? '',
    count: rows.length,
    all: `${reading.down.scrollHeight}${rows.slice(-MOST_RECYCLED).map((row) => row.textContent)}`,
  };
}

/** Before a control that brings more is pressed. */
export const markRows = () => void (reading.mark = rowsNow());

/** What that control did. @returns {'same' | 'grew' | 'replaced'} */
export function sinceMark() {
  const [was, now] = [reading.mark, rowsNow()];
  if (!was || !now.count) return 'replaced';
  if (now.count === was.count && now.all === was.all) return 'same';
  return now.text === was.text && now.count > was.count ? 'grew' : 'replaced';
}
