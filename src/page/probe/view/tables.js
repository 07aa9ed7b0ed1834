// What the layout of a table says and its markup does not: the columns that spanned cells take, and a cell's header.
import { nearest } from '../dom.js';
import { forgetOverlays } from './frozen_tables.js';

const HEADERS = 'thead th,thead td,th[scope=col],tr:first-child:not(:has(td)) > th,[role=columnheader]';

/** What has been worked out in this call. */
const nothingOfTables = () => ({
  spans: /** @type {Map<Element, Map<Element, number>>} */ (new Map()),
  headers: /** @type {Map<Element, Element[]>} */ (new Map()),
});
let ofTables = nothingOfTables();

export function forgetTables() {
  ofTables = nothingOfTables();
  forgetOverlays();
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
