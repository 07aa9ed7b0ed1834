// Columns that stay in place while the others scroll are often tables of their own, over or beside the main one.
import { intersect, isRendered, nearest, parentOf } from '../dom.js';
import { cellText } from './cell_values.js';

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
 * Where among the table's cells those of a part are copies, whose originals may be blank; undefined if they are further
 * cells. @param {Element[]} own of one row @param {Element[]} theirs @param {FrozenPart} part
 */
export function placeOfCopies(own, theirs, { side, covers }) {
  const place = side === 'left' ? 0 : own.length - theirs.length;
  const agrees = (/** @type {Element} */ cell, /** @type {number} */ at) =>
    own[place + at] && new Set([cell, own[place + at]].map(cellText).filter(Boolean)).size < 2;
  return covers && theirs.every(agrees) ? place : undefined;
}

/** @param {Element[]} own @param {Element[]} theirs @param {FrozenPart} part @param {number} [place] of the copies */
export function joinCells(own, theirs, { side }, place) {
  if (place === undefined) return side === 'left' ? [...theirs, ...own] : [...own, ...theirs];
  return own.map((cell, at) => (theirs[at - place] && !cellText(cell) ? theirs[at - place] : cell));
}
