// Columns that stay in place while the others scroll are often tables of their own, over or beside the main one.
import { intersect, isRendered, nearest, parentOf, squeeze } from '../dom.js';

const MOST_TABLES = 60;

/** @typedef {{table: Element, side: 'left' | 'right', covers: boolean}} FrozenPart */

/** How far apart two edges may be that are meant to meet. */
const SEAM_PX = 4;
const LEVELS_TO_WRAPPER = 5;

/** Its box, less what the boxes between it and `wrapper` cut off. @param {Element} table @param {Element} wrapper */
function shownBoxOf(table, wrapper) {
  /** @type {import('../dom.js').Rect} */
  let box = table.getBoundingClientRect();
  nearest(parentOf(table), (outer) => {
    if (outer !== wrapper && getComputedStyle(outer).overflowX !== 'visible')
      box = intersect(box, outer.getBoundingClientRect());
    return outer === wrapper;
  });
  return box;
}

/**
 * The tables that are as high as `root`, start where it does, and touch it.
 * @param {Element} root @param {string} tables a selector @returns {FrozenPart[]}
 */
export function frozenPartsOf(root, tables) {
  let levels = 0;
  const { height } = root.getBoundingClientRect();
  const isAsHigh = (/** @type {Element} */ table) =>
    table !== root && Math.abs(table.getBoundingClientRect().height - height) < 5 * SEAM_PX && isRendered(table);
  for (let wrapper = parentOf(root); wrapper && levels++ < LEVELS_TO_WRAPPER; wrapper = parentOf(wrapper)) {
    const around = wrapper;
    const own = shownBoxOf(root, around);
    const parts = [...around.querySelectorAll(tables)]
      .slice(0, 12)
      .filter((table) => isAsHigh(table) && !table.contains(root) && !root.contains(table))
      .flatMap((table) => {
        const box = shownBoxOf(table, around);
        const shared = Math.min(box.right, own.right) - Math.max(box.left, own.left);
        if (Math.abs(box.top - own.top) > SEAM_PX || shared < -SEAM_PX) return [];
        const side = box.left + box.right < own.left + own.right ? 'left' : 'right';
        return [/** @type {FrozenPart} */ ({ table, side, covers: shared > SEAM_PX })];
      });
    if (parts.length) return parts;
  }
  return [];
}

/**
 * Of the parts that lie over their main table: `copies` leads from a cell of that to the cell that is drawn in its
 * place, and `mains` from a row of the part to the main row. `layers` hold nothing but such rows.
 * @typedef {{copies: Map<Element, Element>, mains: Map<Element, Element>, layers: Set<Element>}} Overlays
 */
/** As worked out in this call. @type {Overlays | undefined} */
let overlays;

export const forgetOverlays = () => void (overlays = undefined);

/** The outermost box that lays `table` over `main`. @param {Element} table @param {Element} [main] */
function layerOver(table, main) {
  let [layer, levels] = [/** @type {Element | undefined} */ (undefined), 0];
  nearest(table, (outer) => {
    if (levels++ >= LEVELS_TO_WRAPPER || (main && outer.contains(main))) return true;
    if (getComputedStyle(outer).position === 'absolute') layer = outer;
    return false;
  });
  return layer;
}

/** @param {Overlays} found @param {HTMLTableElement} copy @param {FrozenPart} under it */
function pairCells({ copies, mains, layers }, copy, { table: main, side }) {
  const layer = layerOver(copy, main);
  if (!layer || !(main instanceof HTMLTableElement) || main.rows.length !== copy.rows.length) return;
  const edges = layer.getBoundingClientRect();
  if (layerOver(main, copy) || edges.width >= main.offsetWidth) return;
  const isInLayer = (/** @type {Element} */ cell) => {
    const { x, width } = cell.getBoundingClientRect();
    return x + width / 2 > edges.left && x + width / 2 < edges.right;
  };
  const isAtStart = (side === 'right') !== main.matches(':dir(rtl)');
  for (const [index, row] of [...copy.rows].entries()) {
    const [own, cells] = [row, main.rows[index]].map(({ cells }) => [...cells].filter((cell) => cell.offsetWidth));
    const first = isAtStart ? 0 : cells.length - own.length;
    mains.set(row, main.rows[index]);
    for (const [at, cell] of own.entries())
      if (cells[first + at] && isInLayer(cell)) copies.set(cells[first + at], cell);
  }
  layers.add(layer);
}

function findOverlays() {
  if (overlays) return overlays;
  const found = (overlays = { copies: new Map(), mains: new Map(), layers: new Set() });
  const tables = document.getElementsByTagName('table');
  for (const copy of tables[1] && !tables[MOST_TABLES] ? tables : []) {
    const parts = copy.checkVisibility() && layerOver(copy) ? frozenPartsOf(copy, 'table') : [];
    for (const part of parts) if (part.covers) pairCells(found, copy, part);
  }
  for (const layer of found.layers)
    if (![...layer.querySelectorAll('tr')].every((row) => found.mains.has(row))) found.layers.delete(layer);
  return found;
}

/** The row that a frozen row is a part of. @param {Element} row */
export const mainRowOf = (row) => (row.localName === 'tr' ? findOverlays().mains.get(row) : undefined);

/** Whether all that it holds is shown in the rows of another table. @param {Element} element */
export const isFrozenPart = (element) => !!mainRowOf(element) || findOverlays().layers.has(element);

/** The cell of a frozen column that is drawn in this one's place. @param {Element} cell */
export const frozenCellOf = (cell) =>
  cell instanceof HTMLTableCellElement ? findOverlays().copies.get(cell) : undefined;

/** The cells that are drawn for a row with frozen columns; none for anything else. @param {Element} row */
export function drawnCellsOf(row) {
  const cells = row instanceof HTMLTableRowElement && findOverlays().copies.size ? [...row.cells] : [];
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
