// Reads the rows that one set has drawn, and scrolls it. rows.c chooses where to go next.
import { byId, isRendered, nearest, parentOf, squeeze } from '../dom.js';
import { askHook } from '../hook_channel.js';
import { scrollOf } from '../view/facts.js';
import {
  TABLES,
  addressOf,
  cellsOf,
  countHeaderRows,
  dataRowsOf,
  fieldsOf,
  gridCellsOf,
  gridTitlesOf,
  isHeaderRow,
  numberIn,
  rowsOf,
  titleRowOf,
} from './rowsets.js';
import { nextFrame } from '../report/settle.js';

import { shownText } from '../view/name.js';
import { drawnText } from './drawn_text.js';
import { cellText } from './cell_values.js';
import { frozenPartsOf } from '../view/frozen_tables.js';
import { joinCells, placeOfCopies } from './frozen_columns.js';
import { isBlankRow, isFoldedRow, isOnePiece, isPendingRow, noticeRowOf, textOfRow } from './row_states.js';
import { compareViews, sendWheel, viewOfRows } from './wheeled_rows.js';

/** @typedef {import('../view/frozen_tables.js').FrozenPart} FrozenPart */
/** @typedef {import('./rowsets.js').Cell} Cell */
/** @typedef {Map<number, {left: number, cell: Cell}>} Spans cells that reach down from rows above */
/**
 * A frozen part's row for each of the set's, and placeOfCopies.
 * @typedef {{part: FrozenPart, twins: Map<Element, Element>, place?: number}} Pairing
 */
/**
 * @typedef {object} Reading
 * @property {import('./rowsets.js').RowSet} set
 * @property {Element | null | undefined} titles over cards, whose children are then cells
 * @property {Element} down what scrolls it
 * @property {Element | undefined} across
 * @property {number[]} home where those two were, and the page
 * @property {WeakMap<Element, {text: string, top: number}>} taken
 * @property {Map<string, string>} places the text that was taken from each place
 * @property {Spans} spans
 * @property {number} height of the scrolled content, at the last read
 * @property {{x: number, pinned: boolean}[]} [edges] of the columns, when they are virtual and have no index
 * @property {Set<number>} band the places of the rows last read at the left edge
 * @property {Animation[]} stretches see `stretch`
 * @property {MutationObserver} watcher of the set, while `long` holds
 * @property {{rows: Element[], next: number}} [long] a list that recycles nothing, and how far it has been read
 * @property {FrozenPart[]} frozen
 * @property {boolean} isWide its first rows had several fields
 * @property {Pairing[]} pairings one for each of those
 * @property {import('./wheeled_rows.js').RowView} [view] from before the wheel was turned
 */

/** A list with more rows drawn than this recycles none, so what was taken need not be looked at. */
export const MOST_RECYCLED = 300;
const ROWS_PER_READ = 1000;
/** How many rows a stretched list should draw at once, and how many it must have to be worth stretching. */
const [ROWS_WHEN_STRETCHED, FEWEST_TO_STRETCH] = [200, 400];

const LONGEST_GLIDE_MS = 1000;
const LATEST_SCROLL_MS = 2000;
/** A script that counts the wheel's notches may ignore less than this. */
const NOTCH_DELTA = 120;

/** @type {Reading} */
export let reading;

export const rootScroller = () => document.scrollingElement ?? document.documentElement;

/** @param {Element | null} start @param {1 | 3} axis */
const boxThatScrolls = (start, axis) =>
  nearest(start, (element) => scrollOf(element, getComputedStyle(element))?.[axis]);

/** @param {Element} row @param {Pairing[]} pairings @returns {Element[]} */
const joinedCellsOf = (row, pairings) =>
  pairings.reduce((cells, { part, twins, place }) => {
    const twin = twins.get(row);
    return twin ? joinCells(cells, cellsOf(twin), part, place) : cells;
  }, cellsOf(row));

/** @param {Element} row */
const cellsIn = (row) =>
  reading.set.across
    ? gridCellsOf(row, reading.set.across)
    : reading.set.tag
      ? [...row.children]
      : joinedCellsOf(row, reading.pairings);

/** Rows are paired from the last, since a part may lack the header. */
function pairRows() {
  /** @type {Pairing[]} */
  const pairings = [];
  for (const part of reading.frozen) {
    const sets = [reading.set, { root: part.table }];
    const [own, theirs] = sets.map((set) => rowsOf(set).reverse());
    const twins = new Map(own.slice(0, theirs.length).map((row, at) => [row, theirs[at]]));
    const sample = dataRowsOf(reading.set).find((row) => twins.has(row) && !isBlankRow(row, reading.set));
    const twin = sample && twins.get(sample);
    if (twin)
      pairings.push({ part, twins, place: placeOfCopies(joinedCellsOf(sample, pairings), cellsOf(twin), part) });
  }
  return pairings;
}

/** Where the scrolled content begins. */
const contentTop = () =>
  (reading.down === rootScroller() ? 0 : reading.down.getBoundingClientRect().top) - reading.down.scrollTop;

/** The last rows that are drawn, and those of them that hold a record. @param {Element[]} [all] dataRowsOf the set */
export function recordRows(all = reading.set.root.isConnected ? dataRowsOf(reading.set) : []) {
  const { set } = reading;
  const last = all.findLastIndex(isRendered) + 1;
  const rows = all.slice(Math.max(0, last - MOST_RECYCLED), last).filter(isRendered);
  const filled = rows.filter((row) => !isBlankRow(row, set));
  const notice = noticeRowOf(filled, set, reading.isWide);
  return { rows, notice, records: filled.filter((row) => row !== notice && !isPendingRow(row, set)) };
}

const viewNow = () => viewOfRows(recordRows().records, reading.set, contentTop());

/** Listing a long set for each read would take its length squared, so it is listed anew only when it has changed. */
function rowsToRead() {
  if (reading.long && !reading.watcher.takeRecords().length) return reading.long;
  const list = { rows: dataRowsOf(reading.set), next: 0 };
  reading.long = list.rows.length > MOST_RECYCLED ? list : undefined;
  if (reading.long) reading.watcher.observe(reading.set.root, { childList: true, subtree: true });
  return list;
}

/** @param {{id: number, tag?: string, across?: number}} options */
export async function beginRows({ id, tag, across: width }) {
  for (const animation of reading?.stretches ?? []) animation.cancel();
  const set = { root: byId(id), tag, across: width };
  // A pinned column has rows of its own, in a box that does not move sideways.
  const rows = dataRowsOf(set).slice(-MOST_RECYCLED);
  const tracks = [...new Set(rows.map(parentOf))];
  const down = boxThatScrolls(tracks[0] ?? set.root, 1) ?? rootScroller();
  const across = tracks.map((track) => boxThatScrolls(track, 3)).find(Boolean) ?? undefined;
  reading = {
    set,
    titles: width ? gridTitlesOf(set.root) : tag ? titleRowOf(set.root) : undefined,
    watcher: new MutationObserver(() => {
      reading.long = undefined;
    }),
    down,
    across,
    home: [down.scrollTop, across?.scrollLeft ?? 0, rootScroller().scrollTop],
    taken: new WeakMap(),
    places: new Map(),
    spans: new Map(),
    height: 0,
    band: new Set(),
    stretches: [],
    frozen: tag ? [] : frozenPartsOf(set.root, TABLES),
    pairings: [],
    isWide: rows.slice(0, 3).some((row) => !isOnePiece(row, set)),
  };
  if (down !== rootScroller() && numberIn(set.root, 'aria-rowcount') > FEWEST_TO_STRETCH && rows.length < 100) {
    const rowHeight = down.scrollHeight / numberIn(set.root, 'aria-rowcount');
    await stretch(down, { minHeight: `${Math.round(ROWS_WHEN_STRETCHED * rowHeight)}px` });
    if (across) await stretch(across, { minWidth: `${Math.min(across.scrollWidth, 20000)}px` });
  }
  if (across && !set.root.querySelector('[aria-colindex]') && (await redrawsSideways(across))) reading.edges = [];
}

/**
 * A virtual grid fills its box, so a larger box gives the same rows in fewer frames. An animation
 * sizes it without touching the DOM, and is kept only if the grid then draws more.
 * @param {Element} box @param {Keyframe} size
 */
async function stretch(box, size) {
  const countCells = () => dataRowsOf(reading.set).flatMap(cellsIn).length;
  const before = countCells();
  const animation = box.animate([size], { fill: 'forwards' });
  await nextFrame();
  await awaitDrawing();
  if (countCells() > 1.2 * before) reading.stretches.push(animation);
  else animation.cancel();
}

/** @param {Element} across */
async function redrawsSideways(across) {
  const texts = new Set();
  for (const left of [across.scrollWidth, 0]) {
    across.scrollTo({ left, behavior: 'instant' });
    await awaitDrawing();
    texts.add(rowsOf(reading.set)[0]?.textContent);
  }
  return texts.size > 1;
}

export function endRows() {
  for (const animation of reading.stretches) animation.cancel();
  reading.down.scrollTo({ top: reading.home[0], behavior: 'instant' });
  reading.across?.scrollTo({ left: reading.home[1], behavior: 'instant' });
  rootScroller().scrollTo({ top: reading.home[2], behavior: 'instant' });
  reading.places.clear();
  reading.watcher.disconnect();
  reading.long = undefined;
}

/**
 * Columns are numbered by where they start, as they are met. Empty cells may be only spacers.
 * @param {Element} row @param {NonNullable<Reading['edges']>} edges @returns {Cell[]}
 */
function placeByEdges(row, edges) {
  return cellsIn(row).flatMap((cell) => {
    const text = cellText(cell);
    if (!text) return [];
    const { position, left, right } = getComputedStyle(cell);
    const pinned = position === 'sticky' && (left !== 'auto' || right !== 'auto');
    const x = cell.getBoundingClientRect().left + (pinned ? 0 : (reading.across?.scrollLeft ?? 0));
    const known = edges.findIndex((edge) => edge.pinned === pinned && Math.abs(edge.x - x) < 3) + 1;
    return [[known || edges.push({ x, pinned }), text, addressOf(cell.querySelector('a[href]'))]];
  });
}

/**
 * The box that selects every row is no name; what is kept for a screen reader is one, where there is no other.
 * @param {Element} cell
 */
function headerText(cell) {
  if (cell.querySelector('input[type=checkbox]')) return squeeze(drawnText(cell, { onlyInSight: true }));
  return cellText(cell) || shownText(cell, 200);
}

/** Spanned cells are given once for each column and row that they cover. @param {Element} row @param {Spans} spans */
function placeCells(row, spans, isHeader = false) {
  if (reading.edges) return placeByEdges(row, reading.edges);
  /** @type {Cell[]} */
  const cells = [];
  const above = new Set(spans.keys());
  for (const [column, span] of spans) {
    cells.push([column, span.cell[1], span.cell[2]]);
    if (--span.left === 0) spans.delete(column);
  }
  let column = 1;
  for (const cell of cellsIn(row)) {
    while (above.has(column)) column++;
    column = numberIn(cell, 'aria-colindex') || column;
    const text = isHeader ? headerText(cell) : cellText(cell);
    const link = isHeader ? undefined : addressOf(cell.querySelector('a[href]'));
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
  const [text, was] = [textOfRow(row, reading.set), reading.taken.get(row)];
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

/** The page hears of a scroll only with the next frame, which a busy browser puts off. @returns {Promise<void>} */
const scrollHeard = () =>
  new Promise((resolve) => {
    const timer = setTimeout(resolve, LATEST_SCROLL_MS);
    // This comes before the frame's animation callbacks, so it costs no frame of its own.
    addEventListener('scroll', () => resolve(clearTimeout(timer)), { capture: true, once: true });
    // A scroll in a shadow tree does not reach the window.
    requestAnimationFrame(() => resolve(clearTimeout(timer)));
  });

/** Has the hook count the longer timers that the page sets meanwhile. @template T @param {() => Promise<T>} work */
export function asScrolling(work) {
  askHook('scrolling');
  return work().finally(() => askHook('scrolled'));
}

/**
 * Turns the wheel over the rows by `share` of their height, and waits for what a script makes of that. With `begins`,
 * they are first noted as they are, and a turn upwards starts from the top.
 * @param {{share: number, begins: boolean}} options
 */
export async function turnWheel({ share, begins }) {
  if (share < 0 && begins && reading.down.scrollTop) {
    reading.down.scrollTo({ top: 0, behavior: 'instant' });
    await asScrolling(awaitDrawing);
  }
  let view = viewNow();
  // Rows that have come since the last read are still to be given.
  const wasRead = (/** @type {Element} */ row) => share < 0 || indexOfRow(row) || reading.taken.has(row);
  if (begins)
    reading.view = view.rows.some(wasRead) ? viewOfRows(view.rows.filter(wasRead), reading.set, contentTop()) : view;
  const [first, middle, last] = [view.rows[0], view.rows[view.rows.length >> 1], view.rows.at(-1)];
  const height = last ? last.getBoundingClientRect().bottom - first.getBoundingClientRect().top : innerHeight;
  const timers = askHook('pending') ?? 0;
  if (share)
    sendWheel(
      middle?.firstElementChild ?? middle ?? reading.set.root,
      Math.round(share * Math.max(height, 2 * NOTCH_DELTA)),
    );
  const before = view;
  for (let end = performance.now() + LONGEST_GLIDE_MS, glides = true; glides && performance.now() < end;) {
    const { top } = view;
    await awaitDrawing();
    view = viewNow();
    glides = view.top !== top || (askHook('pending') ?? 0) > timers;
  }
  return compareViews(before, view).motion !== 'still';
}

/** What the wheel has done since the rows were last read, and which of them it has brought. @param {number} after */
function followWheel(after) {
  const view = viewNow();
  const { motion, known } = compareViews(reading.view ?? view, view);
  const index = view.rows.length ? indexOfRow(view.rows[0]) : 0;
  const isApart = index ? index > after + 1 : motion === 'apart';
  if (!isApart) reading.view = view;
  return {
    motion: isApart ? 'apart' : index && motion !== 'still' ? 'moved' : motion,
    brought: new Set(isApart ? [] : view.rows.slice(known)),
  };
}

/** @param {Element[]} all */
function readHeaders(all) {
  /** @type {Spans} */
  const spans = new Map();
  if (reading.set.tag)
    return reading.titles ? [{ index: 1, apart: true, cells: placeCells(reading.titles, spans, true) }] : [];
  const first = countHeaderRows(all);
  return all
    .filter(
      (row, at) =>
        (at < first || ((indexOfRow(row) || (!first && row.role === 'row')) && isHeaderRow(row))) && isRendered(row),
    )
    .map((row, at) => ({ index: indexOfRow(row) || at + 1, cells: placeCells(row, spans, true) }));
}

/**
 * Scrolls if asked to, and gives the rows not yet given, or those with an index past `after`. When
 * the answer is `sideways`, a read further to the right gives the same rows again.
 * Nothing is read while the pointer is on a row, unless it has been taken `away`. `wheeled` follows turnWheel.
 * @param {{top?: number, left?: number, after: number, headers?: boolean, away?: boolean, wheeled?: boolean}} options
 */
export async function readRows({ top, left, after, headers, away, wheeled }) {
  const { set, down, across, edges, band } = reading;
  const again = !!edges && !!left;
  if (edges) left ??= 0;
  if (!again) band.clear();
  const before = `${down.scrollTop} ${across?.scrollLeft}`;
  if (top !== undefined) down.scrollTo({ top, behavior: 'instant' });
  if (left !== undefined) across?.scrollTo({ left, behavior: 'instant' });
  if (`${down.scrollTop} ${across?.scrollLeft}` !== before) await asScrolling(() => scrollHeard().then(awaitDrawing));
  if (away) await awaitDrawing();
  if (!set.root.isConnected) return { lost: true };
  if (!away && [set.root, ...reading.frozen.map(({ table }) => table)].some((part) => part.matches(':hover')))
    return { hovered: true };

  reading.pairings = pairRows();
  const wheel = wheeled ? followWheel(after) : undefined;
  const list = rowsToRead();
  const all = list.rows;
  const grew = down.scrollHeight !== reading.height;
  reading.height = down.scrollHeight;
  const origin = contentTop();
  const isFresh = (/** @type {Element} */ row) =>
    all.length <= MOST_RECYCLED || (indexOfRow(row) ? indexOfRow(row) > after : again || !reading.taken.has(row));
  const drawn = [];
  let more = false;
  // All that lies before `next` has been given.
  for (let at = again ? 0 : list.next; at < all.length; at++) {
    const row = all[at];
    if (!isFresh(row)) list.next += Number(at === list.next && !edges);
    if (!isFresh(row) || !isRendered(row)) continue;
    if ((more = drawn.length === ROWS_PER_READ)) break;
    const box = (row.getClientRects().length ? row : (row.firstElementChild ?? row)).getBoundingClientRect();
    if (again && !indexOfRow(row) && !band.has(Math.round(box.top - origin))) continue;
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

  // Before the rows, since a header names a column that may be empty in all of them.
  const heads = headers ? readHeaders(rowsOf(set).slice(0, MOST_RECYCLED)) : undefined;
  const { notice } = recordRows(all);
  const rows = [];
  let folded = false;
  for (const { row, index, y, x } of wheel?.motion === 'apart' ? [] : drawn) {
    if ((index && index <= after) || row === notice) continue;
    const busy = isPendingRow(row, set);
    if (!index && (busy || isBlankRow(row, set))) continue;
    if (!index && !again) {
      const isOld = wasTaken(row, y, `${Math.round(y)} ${x}`, grew);
      if (wheel ? !wheel.brought.has(row) : isOld) continue;
    }
    folded ||= isFoldedRow(row);
    band.add(Math.round(y));
    if (index) reading.spans.clear();
    const isCard = set.tag && !set.across && !edges && !reading.titles;
    rows.push({ index, y, busy, cells: isCard ? fieldsOf(row) : placeCells(row, reading.spans) });
  }
  const sizer = drawn[0]?.row;
  return {
    rows,
    more,
    folded,
    motion: wheel?.motion,
    sideways: !!edges,
    headers: heads,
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
