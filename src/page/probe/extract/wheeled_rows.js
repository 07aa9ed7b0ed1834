// A list that a script moves has no position to be read, so its rows are followed by how two views of it overlap.
import { textOfRow } from './row_states.js';

/**
 * The rows that are drawn, in order.
 * @typedef {{rows: Element[], texts: string[], top: number, pieces: string[][]}} RowView
 */
/** @typedef {'still' | 'moved' | 'alike' | 'apart'} Motion */

const ROWS_SAMPLED = 5;

/** @param {Element} row */
function textPiecesOf(row) {
  const walker = document.createTreeWalker(row, NodeFilter.SHOW_TEXT);
  const pieces = [];
  for (let node; (node = walker.nextNode());) pieces.push(node.textContent ?? '');
  return pieces;
}

/**
 * @param {Element[]} rows @param {import('./rowsets.js').RowSet} set @param {number} origin what `top` is counted from
 * @returns {RowView}
 */
export function viewOfRows(rows, set, origin) {
  const placed = rows.map((row) => ({ row, top: row.getBoundingClientRect().top - origin }));
  const sorted = placed.sort((a, b) => a.top - b.top).map(({ row }) => row);
  return {
    rows: sorted,
    texts: sorted.map((row) => textOfRow(row, set)),
    top: placed[0]?.top ?? 0,
    pieces: sorted.slice(0, ROWS_SAMPLED).map(textPiecesOf),
  };
}

/** Live figures change, while a column that tells the rows apart stays. @param {RowView} was @param {RowView} now */
const onlyTicks = (was, now) =>
  was.rows.length === now.rows.length &&
  was.pieces[0].some(
    (_, column) =>
      new Set(was.pieces.map((pieces) => pieces[column])).size === was.pieces.length &&
      was.pieces.every((pieces, at) => pieces[column] === now.pieces[at][column]),
  );

/**
 * `known` is how many of the first rows were in the earlier view. With `alike`, twins let the two overlap in several
 * ways; with `apart` they share no row.
 * @param {RowView} was @param {RowView} now @returns {{motion: Motion, known: number}}
 */
export function compareViews(was, now) {
  if (!was.rows.length) return { motion: now.rows.length ? 'moved' : 'still', known: 0 };
  const overlaps = [];
  for (let count = Math.min(was.texts.length, now.texts.length); count > 0; count--)
    if (was.texts.slice(-count).every((text, at) => text === now.texts[at])) overlaps.push(count);
  const isInPlace = Math.abs(was.top - now.top) < 2;
  const isWhole = overlaps[0] === was.rows.length && (isInPlace || was.rows[0] === now.rows[0]);
  if (!isWhole && !onlyTicks(was, now))
    return { motion: overlaps.length > 1 ? 'alike' : overlaps.length ? 'moved' : 'apart', known: overlaps[0] ?? 0 };
  return { motion: isInPlace && was.rows.length === now.rows.length ? 'still' : 'moved', known: was.rows.length };
}

/**
 * The event is made here, since a real wheel needs the rows on the screen and would scroll the page too.
 * @param {Element} row @param {number} deltaY
 */
export function sendWheel(row, deltaY) {
  const { x, y, width, height } = row.getBoundingClientRect();
  const wheel = { deltaY, wheelDeltaY: -deltaY, clientX: x + width / 2, clientY: y + height / 2 };
  const init = { ...wheel, bubbles: true, cancelable: true, composed: true, view: window };
  if (row.dispatchEvent(new WheelEvent('wheel', init))) row.dispatchEvent(new WheelEvent('mousewheel', init));
}
