// What a set shows in place of rows, or keeps back: notices, signs of loading, folded rows and rows cut off.
import { areaOf, intersect, isRendered, nearest, parentOf, squeeze } from '../dom.js';
import { cluesOf } from '../view/looks.js';
import { shownText } from '../view/name.js';
import { kindOfNotice } from './paging_words.js';
import { cellsOf, countHeaderRows, fieldsOf, gridCellsOf, rowsOf } from './rowsets.js';

/** @typedef {import('./rowsets.js').RowSet} RowSet */

const BUSY = '[aria-busy=true],[role=progressbar]:not([aria-valuenow])';
const LOADING_CLASS = /load|spin|skeleton|shimmer|placeholder/i;
/** How far under its last row a list may say that it is loading, or has ended. */
const UNDER_PX = 100;

/** @param {Element} row @param {RowSet} set */
export const textOfRow = (row, { across }) =>
  (across ? gridCellsOf(row, across) : [row]).map((part) => part.textContent).join();

/** @param {Element} row @param {RowSet} set */
export const isBlankRow = (row, set) =>
  !/[^\s,.…\-–—█▇░▒\u200b\u200c]/.test(textOfRow(row, set)) && !row.querySelector('input,select,img,[role=switch]');

/** @param {Element} row @param {RowSet} set */
export const isOnePiece = (row, set) => !set.across && (set.tag ? fieldsOf(row) : cellsOf(row)).length < 2;

/** It stands for a row that is yet to come. @param {Element} row @param {RowSet} set */
export function isPendingRow(row, set) {
  if (row.matches('[aria-busy=true]') || row.querySelector(BUSY)) return true;
  if (!isBlankRow(row, set)) return kindOfNotice(textOfRow(row, set)) === 'loading';
  return [row, ...row.querySelectorAll('[class]')].some((part) => /skeleton|shimmer/i.test(part.className));
}

/**
 * A line that a table shows across all its columns in place of its rows, or a word of failure after them.
 * @param {Element[]} rows those that are rendered @param {RowSet} set
 * @param {boolean} wereWide the set's rows have had several fields
 */
export function noticeRowOf(rows, set, wereWide) {
  const last = rows.at(-1);
  if (!last || !isOnePiece(last, set) || isBlankRow(last, set)) return undefined;
  const kind = kindOfNotice(shownText(last, 200));
  if (rows.length > 1) return kind && kind !== 'loading' && !isOnePiece(rows[0], set) ? last : undefined;
  const all = set.tag ? [] : rowsOf(set);
  return kind || wereWide || (countHeaderRows(all) && cellsOf(all[0]).length > 1) ? last : undefined;
}

/** The few elements that are drawn right after `row`. @param {Element} row */
export function whatFollows(row) {
  const { bottom } = row.getBoundingClientRect();
  const found = [];
  for (let at = /** @type {Element | null} */ (row), levels = 0; at && levels < 5; at = parentOf(at), levels++)
    for (let next = at.nextElementSibling; next && found.length < 10; next = next.nextElementSibling) found.push(next);
  return found.filter((element) => isRendered(element) && element.getBoundingClientRect().top - bottom < UNDER_PX);
}

/** What is marked as busy, or is named for loading and moves without end. */
function spinners() {
  const moving = document
    .getAnimations()
    .filter(({ effect, playState }) => playState === 'running' && effect?.getTiming().iterations === Infinity)
    .flatMap(({ effect }) => /** @type {KeyframeEffect} */ (effect).target ?? [])
    .filter((one) => [one, one.parentElement].some((part) => LOADING_CLASS.test(part?.getAttribute('class') ?? '')));
  return [...document.querySelectorAll(BUSY), ...moving].filter((one) =>
    one.checkVisibility({ visibilityProperty: true, opacityProperty: true }),
  );
}

/** Whether a spinner lies over the set. One in a row is about that row. @param {RowSet} set @param {Element[]} rows */
export function isUnderSpinner({ root }, rows) {
  const box = root.getBoundingClientRect();
  return (
    !!root.closest('[aria-busy=true]') ||
    spinners().some(
      (one) => areaOf(intersect(one.getBoundingClientRect(), box)) && !rows.some((row) => row.contains(one)),
    )
  );
}

/** Whether one of these lines under a list says that more is on its way. @param {Element[]} lines */
export function showsLoading(lines) {
  const all = lines.length ? spinners() : [];
  return lines.some(
    (line) => all.some((one) => line.contains(one)) || kindOfNotice(shownText(line, 200)) === 'loading',
  );
}

/** The elements of a row that come before its first word. @param {Element} row */
function leadingPartsOf(row) {
  const parts = [];
  const walker = document.createTreeWalker(row, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT);
  for (let node; parts.length < 30 && (node = walker.nextNode());) {
    if (node instanceof Element) parts.push(node);
    else if (/\p{L}/u.test(node.textContent ?? '')) break;
  }
  return parts;
}

/** An arrow or a plus that can be pressed, and has not been turned. @param {Element} part */
function looksFolded(part) {
  const sign = squeeze(part.textContent).replace(/[\ue000-\uf8ff]/g, '');
  if (/^(td|th)$/.test(part.localName) || !/^[▶▸►›>+⊞]?$/.test(sign) || part.closest('a[href]:not([href^="#"])'))
    return false;
  const clues = `${cluesOf(part)} ${part.parentElement?.getAttribute('class')}`;
  return (
    (!!sign || /expand|collapse|fold|(caret|triangle|chevron|arrow)[-_]?r(ight)?\b/i.test(clues)) &&
    !/expanded|open|(caret|triangle|chevron|arrow)[-_]?(d\b|down|up)|minus|less/i.test(clues) &&
    (getComputedStyle(part).cursor === 'pointer' || part.matches('button,[onclick]')) &&
    areaOf(part.getBoundingClientRect()) > 0 &&
    isRendered(part) &&
    ![part.parentElement, part, part.firstElementChild].some(
      (one) => one && new DOMMatrix(getComputedStyle(one).transform).b,
    )
  );
}

/** Whether the row can be opened, and is not. A menu of actions is no part of it. @param {Element} row */
export function isFoldedRow(row) {
  if (row.ariaExpanded) return row.ariaExpanded === 'false';
  if (!row.querySelector(':not(td,th)')) return false;
  const leading = leadingPartsOf(row);
  const isInLastCell = (/** @type {Element} */ part) =>
    row.childElementCount > 2 && row.lastElementChild?.contains(part);
  const stated = [...row.querySelectorAll('[aria-expanded],details')].find(
    (one) =>
      !one.matches('[aria-haspopup]:not([aria-haspopup=false]),[role=combobox]') &&
      !/dropdown|menu|popover/i.test(`${cluesOf(one)} ${one.parentElement?.className}`) &&
      ((leading.includes(one) && !isInLastCell(one)) ||
        /expand|detail|展开/i.test(`${cluesOf(one)} ${one.textContent}`)) &&
      isRendered(one),
  );
  return stated ? !stated.matches('[aria-expanded=true],[open]') : leading.some(looksFolded);
}

/** Whether a box that hides its overflow has room below the last row. @param {Element} last @param {Element} down */
export function hasRoomCutOff(last, down) {
  const { bottom, height } = last.getBoundingClientRect();
  let levels = 0;
  const box = nearest(parentOf(last), (outer) => {
    if (outer === down || ++levels > 5) return true;
    const end = Math.max(...[...outer.children].slice(-10).map((part) => part.getBoundingClientRect().bottom));
    const room = end - Math.max(bottom, outer.getBoundingClientRect().bottom);
    return room > 2 * height && /hidden|clip/.test(getComputedStyle(outer).overflowY);
  });
  return !!box && box !== down && levels <= 5 && squeeze(box.textContent).endsWith(squeeze(last.textContent));
}
