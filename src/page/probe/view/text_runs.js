// The text in a walk: which of it is drawn, and the marks that keep its meaning.
import { touches } from '../dom.js';
import { EVERYWHERE, encloses, textBox, visiblePart } from './clip.js';
import { alphaOf, isCamouflaged, isColourless, isSpeck, isTiny, keepsSpace, marked } from './ink.js';
import { isOverCanvas } from './place.js';

/** @typedef {import('./facts.js').Fact} Fact */
/** @typedef {import('./place.js').Place} Place */
/** @typedef {import('./walk.js').Walk} Walk */

/**
 * Appends the part of a text node that is in reach, and says whether that has words.
 * @param {Text} node @param {Element} parent @param {Place} at @param {(Fact | string)[]} kids @param {Walk} walk
 */
export function visitText(node, parent, at, kids, walk) {
  let text = node.data;
  const { style, inside } = at;
  // An editor indents with no-break spaces.
  const isIndented = text.startsWith('\xa0\xa0');
  if (!/\S/.test(text)) {
    if (isIndented || keepsSpace(style)) kids.push({ pre: text });
    else if (kids.length || at.display !== 'block') kids.push(' ');
    return false;
  }
  const whole = inside.reach === EVERYWHERE && !at.clips;
  // An inline box is drawn around its text, which then needs no measuring.
  const isBoxed =
    whole ||
    (at.display === 'inline' &&
      parent instanceof HTMLElement &&
      !node.previousSibling &&
      !node.nextSibling &&
      !isSpeck(at.box) &&
      encloses(inside.seen, at.box));
  const box = isBoxed ? at.box : textBox(node);
  if (isBoxed ? isTiny(style) : isSpeck(box) || !touches(box, inside.reach)) return false;
  if (
    isColourless(parent, style)
      ? !isOverCanvas(box, walk)
      : isCamouflaged(parent, style, box, walk.backdrops, walk.layers)
  )
    return false;
  if (text.length > 1000 && !encloses(inside.reach, box) && style.writingMode === 'horizontal-tb')
    text = visiblePart(node, inside.reach);
  const outOfSight = !whole && !at.clipped && !touches(box, inside.seen);
  if (at.clipped || outOfSight) walk.clippedLeft--;
  const part = isIndented || (/[\n\t]|\s\s|^\s/.test(text) && keepsSpace(style)) ? { pre: text } : text;
  kids.push(outOfSight ? { clipped: true, kids: [part] } : part);
  walk.texts++;
  return true;
}

/** The text that one side of `kid` has. @param {Fact | string | undefined} kid */
export const textAt = (kid) => (typeof kid === 'string' ? kid : (kid?.pre ?? ''));

/**
 * `kids` with the mark on each run of their text. What has a name says that it is struck out.
 * @param {(Fact | string)[]} kids
 * @param {import('./ink.js').Mark} mark
 */
export function withMark(kids, mark) {
  /** @type {(Fact | string)[]} */
  const runs = [];
  for (const kid of kids) {
    if (typeof kid === 'string' && typeof runs.at(-1) === 'string') runs[runs.length - 1] += kid;
    else runs.push(kid);
  }
  return runs.map((kid) => {
    if (typeof kid === 'string') return marked(kid, mark);
    if (kid.pre) kid.pre = marked(kid.pre, mark);
    else if (kid.name || kid.excerpt) kid.struck = mark === '~~' || undefined;
    else if (kid.kids) kid.kids = withMark(kid.kids, mark);
    return kid;
  });
}

/**
 * The words of the symbol that an SVG `use` draws, which may use others.
 * @param {Element} element @param {boolean} [titlesToo] @param {number} [levels] @returns {string}
 */
export function usedText(element, titlesToo = false, levels = 4) {
  const address = element instanceof SVGUseElement && element.href.baseVal;
  const used =
    address && address[0] === '#' && /** @type {Document} */ (element.getRootNode()).getElementById?.(address.slice(1));
  if (!used || !levels) return '';
  return [used, ...used.querySelectorAll('text,title,use')]
    .map((part) =>
      part.matches(titlesToo ? 'text,title' : 'text') ? part.textContent : usedText(part, titlesToo, levels - 1),
    )
    .filter(Boolean)
    .join(' ');
}

/**
 * Whether generated text or a marker leaves a mark, by the colour and size that it has.
 * @param {Element} element @param {string} pseudo @param {Place} at @param {Walk} walk
 */
export function isGeneratedInked(element, pseudo, at, walk) {
  const style = getComputedStyle(element, pseudo);
  if (isTiny(style) || isColourless(element, style)) return false;
  const hasOwnBackdrop = alphaOf(style.backgroundColor) > 0 || style.backgroundImage !== 'none';
  return hasOwnBackdrop || !isCamouflaged(element, style, at.box, walk.backdrops, walk.layers);
}
