// Joins the cells of a table's frozen parts to those of its own rows.
import { cellText } from './cell_values.js';

/** @typedef {import('../view/frozen_tables.js').FrozenPart} FrozenPart */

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
