// An element's text as a person reads it: with what CSS draws, list numbers, raised and struck
// text, and all that an editor holds.
import { childrenOf, isLeftOfPage } from '../dom.js';
import { editorAround, isRelay, wholeTextOf } from '../view/editors.js';
import { drawnGenerated, markerOf } from '../view/generated.js';
import { isSeeThrough, isTiny, keepsSpace, markOf, marked, standsApart } from '../view/ink.js';
import { UNSHOWN } from '../view/name.js';
import { usedText } from '../view/text_runs.js';

/** Text, or how many line breaks must stand here. @typedef {string | number} Piece */
/** @typedef {{editors: Map<Element, string>, onlyInSight: boolean, asWritten: boolean}} Reader */

const WORDLESS = /^(input|textarea|img|canvas|video|audio|iframe|object|embed|symbol)$/;
/** Stands for white space that collapses, and that a line's ends drop. */
const GAP = '\0';
/** Deeper than this, the stack would end. */
const DEEPEST_READ = 1000;

/** @param {string} text @param {CSSStyleDeclaration} style */
export function inCase(text, { textTransform }) {
  if (textTransform === 'capitalize')
    return text.replace(/(?<![\p{L}\p{N}'’])\p{Ll}/gu, (letter) => letter.toUpperCase());
  return textTransform === 'uppercase' ? text.toUpperCase() : textTransform === 'lowercase' ? text.toLowerCase() : text;
}

/** Kept for a screen reader, or until the pointer comes. @param {Element} element @param {CSSStyleDeclaration} style */
export function isOutOfView(element, style) {
  if (isSeeThrough(style)) return true;
  if (style.position === 'static') return false;
  const box = element.getBoundingClientRect();
  return isLeftOfPage(element, box, 500) || (box.width <= 1 && box.height <= 1 && style.overflow !== 'visible');
}

/**
 * @param {Element} element
 * @param {CSSStyleDeclaration} style
 * @param {Piece[]} pieces
 * @param {Reader} reader
 * @param {number} depth
 */
function readChildren(element, style, pieces, reader, depth) {
  const inked = style.visibility === 'visible';
  const closed = element.localName === 'details' && !element.hasAttribute('open');
  const addGenerated = (/** @type {string} */ text) => text && pieces.push(text.replace(/\s+/g, GAP));
  if (inked)
    addGenerated(
      (style.display.includes('list-item') ? markerOf(element, style) : '') +
        (usedText(element) || drawnGenerated(element, '::before')),
    );
  for (const child of childrenOf(element)) {
    const start = pieces.length;
    if (child instanceof Element && (!closed || child.localName === 'summary')) read(child, pieces, reader, depth + 1);
    else if (child instanceof Text && inked && !closed && !(/\S/.test(child.data) && isTiny(style))) {
      const written = keepsSpace(style) ? child.data : child.data.replace(/[ \t\n\r]+/g, GAP);
      pieces.push(reader.asWritten ? written : inCase(written, style));
    }
    const [before, text] = [pieces[start - 1], pieces[start]];
    if (typeof before === 'string' && typeof text === 'string' && standsApart(before, text, child))
      pieces[start] = GAP + text;
  }
  if (inked) addGenerated(drawnGenerated(element, '::after'));
}

/** @param {Element} element @param {Piece[]} pieces @param {Reader} reader @param {number} depth */
function read(element, pieces, reader, depth) {
  const tag = element.localName;
  const style = getComputedStyle(element);
  const { display } = style;
  if (
    UNSHOWN.has(tag) ||
    WORDLESS.test(tag) ||
    (reader.onlyInSight && tag === 'select') ||
    display === 'none' ||
    (reader.onlyInSight && depth && isOutOfView(element, style))
  )
    return;
  if (tag === 'br') return void pieces.push('\n');
  const isInline =
    /^(inline|contents|ruby|math|table-cell)/.test(display) || (element instanceof SVGElement && tag !== 'text');
  const breaks = tag === 'p' ? 2 : Number(!isInline);
  if (breaks) pieces.push(breaks);
  const start = pieces.length;
  const whole =
    reader.editors.get(element) ??
    (reader.onlyInSight && tag.includes('time') ? element.getAttribute('datetime') : null) ??
    (depth > DEEPEST_READ ? element.textContent : null);
  if (whole !== null) pieces.push(whole);
  else if (style.contentVisibility !== 'hidden') readChildren(element, style, pieces, reader, depth);
  const mark = pieces.length > start ? markOf(element, style) : '';
  if (mark) pieces.push(joined(pieces.splice(start), mark));
  if (display === 'table-cell' && element.nextElementSibling) pieces.push('\t');
  if (breaks) pieces.push(breaks);
}

/** @param {Piece[]} pieces @param {import('../view/ink.js').Mark} [mark] */
function joined(pieces, mark = '') {
  let [text, breaks] = ['', 0];
  for (const piece of pieces) {
    if (typeof piece === 'number') breaks = Math.max(breaks, piece);
    else if (breaks && /^\0*$/.test(piece)) continue;
    else [text, breaks] = [text + (text ? '\n'.repeat(breaks) : '') + piece, 0];
  }
  return mark
    ? marked(text.replaceAll(GAP, ' '), mark).replace(/ /g, GAP)
    : text.replace(/\0*([\n\t])\0*|^\0+|\0+$/g, '$1').replace(/\0+/g, ' ');
}

/**
 * The editors at or under `root` that draw only some of their text, by the box that they draw it in.
 * @param {Element} root
 */
function editorsIn(root) {
  /** @type {Map<Element, string>} */
  const editors = new Map();
  for (const input of [root, ...root.querySelectorAll('textarea,[contenteditable],[role=textbox]')]) {
    const box = isRelay(input) ? editorAround(input) : input instanceof HTMLElement && input.isContentEditable && input;
    const text = box && !editors.has(box) ? wholeTextOf(input) : null;
    if (box && text !== null) editors.set(box.contains(root) ? root : box, text);
  }
  return editors;
}

/**
 * A whole page is read with its transparent text, which may only wait to be scrolled to.
 * @param {Element} root
 * @param {{onlyInSight?: boolean, asWritten?: boolean}} [options] `onlyInSight` is for a cell, and leaves its editors
 *   alone; `asWritten` ignores text-transform, as the view does
 * @returns {string}
 */
export function drawnText(root, { onlyInSight = false, asWritten = false } = {}) {
  /** @type {Piece[]} */
  const pieces = [];
  const editors = onlyInSight ? new Map() : editorsIn(root);
  if (editors.has(root)) return editors.get(root);
  read(root, pieces, { editors, onlyInSight, asWritten }, 0);
  return joined(pieces.slice(0, pieces.at(-1) === '\t' ? -1 : undefined));
}
