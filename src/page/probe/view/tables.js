// What the layout of a table says and its markup does not: frozen columns, spanned cells, and a cell's header.
import { nearest, squeeze } from '../dom.js';

const MOST_TABLES = 60;
const HEADERS = 'thead th,thead td,th[scope=col],tr:first-child:not(:has(td)) > th,[role=columnheader]';

/**
 * Some grids freeze columns by laying a second table over the first. `copies` leads from a cell of the first to the
 * cell that is drawn in its place, and `mains` from a row of the second to the row of the first.
 * `layers` hold nothing but such rows.
 * @typedef {{copies: Map<Element, Element>, mains: Map<Element, Element>, layers: Set<Element>}} Frozen
 */
/** What has been worked out in this call. */
const nothingOfTables = () => ({
  frozen: /** @type {Frozen | undefined} */ (undefined),
  spans: /** @type {Map<Element, Map<Element, number>>} */ (new Map()),
  headers: /** @type {Map<Element, Element[]>} */ (new Map()),
});
let ofTables = nothingOfTables();

export const forgetTables = () => void (ofTables = nothingOfTables());

/** The boxes that may lay the table over another, outermost first. @param {Element} table */
function layersAround(table) {
  const layers = [];
  for (
    let outer = /** @type {Element | null} */ (table), level = 0;
    outer && level < 4;
    outer = outer.parentElement, level++
  )
    if (getComputedStyle(outer).position === 'absolute') layers.unshift(outer);
  return layers;
}

/** @param {Element} layer @param {Element} table */
function liesOver(layer, table) {
  if (layer.contains(table) || table.contains(layer) || !layer.parentElement?.contains(table)) return false;
  const [edges, { left, right }] = [layer, table].map((one) => one.getBoundingClientRect());
  return left < edges.right - 4 && right > edges.left + 4 && right - left > edges.width;
}

/** @param {HTMLTableElement} one @param {HTMLTableElement} other */
function haveSameRows(one, other) {
  const isLevel = (/** @type {number} */ index) =>
    Math.abs(one.rows[index].getBoundingClientRect().top - other.rows[index].getBoundingClientRect().top) < 6;
  return one.rows.length > 0 && one.rows.length === other.rows.length && isLevel(0) && isLevel(one.rows.length - 1);
}

/** @param {Frozen} frozen @param {HTMLTableElement} copy @param {HTMLTableElement} main @param {Element} layer */
function pairCells({ copies, mains }, copy, main, layer) {
  const [edges, under] = [layer.getBoundingClientRect(), (layer.parentElement ?? main).getBoundingClientRect()];
  const isAtStart = edges.left - under.left < under.right - edges.right !== main.matches(':dir(rtl)');
  const isInLayer = (/** @type {Element} */ cell) => {
    const { x, width } = cell.getBoundingClientRect();
    return x + width / 2 > edges.left && x + width / 2 < edges.right;
  };
  for (const [index, row] of [...copy.rows].entries()) {
    const [own, cells] = [row, main.rows[index]].map(({ cells }) => [...cells].filter((cell) => cell.offsetWidth));
    const first = isAtStart ? 0 : cells.length - own.length;
    mains.set(row, main.rows[index]);
    for (const [at, cell] of own.entries())
      if (cells[first + at] && isInLayer(cell)) copies.set(cells[first + at], cell);
  }
}

function frozenParts() {
  if (ofTables.frozen) return ofTables.frozen;
  const frozen = (ofTables.frozen = { copies: new Map(), mains: new Map(), layers: new Set() });
  const all = document.getElementsByTagName('table');
  const tables = all[1] && !all[MOST_TABLES] ? [...all] : [];
  for (const copy of tables) {
    for (const layer of copy.checkVisibility() ? layersAround(copy) : []) {
      const isMain = (/** @type {HTMLTableElement} */ other) =>
        liesOver(layer, other) &&
        haveSameRows(copy, other) &&
        !layersAround(other).some((its) => its.parentElement === layer.parentElement);
      const main = tables.find(isMain);
      if (!main) continue;
      pairCells(frozen, copy, main, layer);
      frozen.layers.add(layer);
      break;
    }
  }
  for (const layer of frozen.layers)
    if (![...layer.querySelectorAll('tr')].every((row) => frozen.mains.has(row))) frozen.layers.delete(layer);
  return frozen;
}

/** The row that a frozen row is a part of. @param {Element} row */
export const mainRowOf = (row) => (row.localName === 'tr' ? frozenParts().mains.get(row) : undefined);

/** Whether all that it holds is shown in the rows of another table. @param {Element} element */
export const isFrozenPart = (element) => !!mainRowOf(element) || frozenParts().layers.has(element);

/** The cell of a frozen column that is drawn in this one's place. @param {Element} cell */
export const frozenCellOf = (cell) =>
  cell instanceof HTMLTableCellElement ? frozenParts().copies.get(cell) : undefined;

/** The cells that are drawn for a row with frozen columns; none for anything else. @param {Element} row */
export function drawnCellsOf(row) {
  const cells = row instanceof HTMLTableRowElement && frozenParts().copies.size ? [...row.cells] : [];
  return cells.some(frozenCellOf) ? cells.map((cell) => frozenCellOf(cell) ?? cell) : [];
}

/** frozenCellOf for anything in a cell. @param {Element} element */
export function frozenCopyOf(element) {
  const cell = element.closest('td,th');
  const copy = cell && frozenCellOf(cell);
  if (!copy || cell === element) return copy ?? undefined;
  const [own, its] = [cell, copy].map((one) => [...one.getElementsByTagName(element.localName)]);
  const twin = own.length === its.length ? its[own.indexOf(element)] : undefined;
  return squeeze(twin?.textContent) === squeeze(element.textContent) ? twin : undefined;
}

/** @param {HTMLTableSectionElement} section @returns {Map<Element, number>} */
function countSpans(section) {
  const counts = new Map();
  /** For each column, the first row that no cell from above reaches. @type {number[]} */
  const freeFrom = [];
  for (const [index, row] of section.querySelector('[rowspan]') ? [...section.rows].entries() : []) {
    let column = 0;
    const skipTaken = (/** @type {Element} */ next) => {
      const start = column;
      while (freeFrom[column] > index) column++;
      if (column > start) counts.set(next, column - start);
    };
    for (const cell of row.cells) {
      if (!cell.checkVisibility()) continue;
      skipTaken(cell);
      for (let left = cell.colSpan; left > 0; left--)
        freeFrom[column++] = cell.rowSpan ? index + cell.rowSpan : Infinity;
    }
    skipTaken(row);
  }
  return counts;
}

/** How many columns just before a cell, or at the end of a row, belong to cells from above. @param {Element} element */
export function spannedBefore(element) {
  const section = (element instanceof HTMLTableCellElement ? element.parentElement : element)?.parentElement;
  if (!(section instanceof HTMLTableSectionElement)) return 0;
  if (!ofTables.spans.has(section)) ofTables.spans.set(section, countSpans(section));
  return ofTables.spans.get(section)?.get(element) ?? 0;
}

/** A grid may keep its header in a table of its own, above that of its rows. @param {Element} table */
function headersOf(table) {
  let levels = 0;
  const holder = nearest(table, (outer) => {
    const first = outer.querySelector(HEADERS);
    return levels++ > 5 || (first && (table.contains(first) || !first.closest('table')?.querySelector('tbody td')));
  });
  return holder && levels <= 6 ? [...holder.querySelectorAll(HEADERS)] : [];
}

/** The header of the column that the element is in. @param {Element} element */
export function headerAbove(element) {
  const cell = element.closest('td,[role=cell],[role=gridcell]');
  const table = cell?.closest('table,[role=table],[role=grid],[role=treegrid]');
  if (!cell || !table) return undefined;
  if (!ofTables.headers.has(table)) ofTables.headers.set(table, headersOf(table));
  const { left, width, top } = cell.getBoundingClientRect();
  return ofTables.headers.get(table)?.findLast((header) => {
    const box = header.getBoundingClientRect();
    return Math.abs(box.left - left) < 4 && Math.abs(box.width - width) < 4 && box.top < top && header !== cell;
  });
}
