// Where an element is drawn, what clips it, and whether a person can see it at all.
import { areaOf, intersect, isLeftOfPage, linearPartOf, touches, viewport } from '../dom.js';
import { EVERYWHERE, clipInside, spillsInto } from './clip.js';
import { scrollOf } from './facts.js';
import { isFilteredOut, isSeeThrough } from './ink.js';

/** @typedef {import('../dom.js').Rect} Rect */
/** @typedef {import('./walk.js').Clip} Clip */
/** @typedef {import('./walk.js').Scope} Scope */
/** @typedef {import('./walk.js').Walk} Walk */
/** @typedef {NonNullable<ReturnType<typeof locate>>} Place */

/** With so many texts, a screen has used up its budget. */
const FULL_SCREEN_TEXTS = 100;
const CONTAINING = /** @type {const} */ ([
  'transform',
  'translate',
  'scale',
  'rotate',
  'perspective',
  'filter',
  'backdropFilter',
]);

/** @param {Clip} clip @param {Rect | undefined} mask @returns {Clip} */
const masked = (clip, mask) =>
  mask ? { ...clip, seen: intersect(clip.seen, mask), reach: intersect(clip.reach, mask) } : clip;

/** @param {CSSStyleDeclaration} style */
const holdsFixed = (style) =>
  CONTAINING.some((property) => style[property] !== 'none') ||
  /paint|layout|strict|content/.test(style.contain) ||
  /transform|filter/.test(style.willChange) ||
  style.contentVisibility === 'auto';

/**
 * Only the overflow of its containing block, and of those around that, clips what is out of the flow.
 * @param {string} position
 * @param {Scope} outer
 * @param {Walk} walk
 */
function clipOutOfFlow(position, outer, walk) {
  for (let scope = outer; scope.outer && scope.style && scope.clip !== walk.screen; scope = scope.outer) {
    if (
      (position === 'absolute' && scope.style.position !== 'static') ||
      scope.isForeignObject ||
      holdsFixed(scope.style)
    )
      return masked(scope.clip, outer.mask);
  }
  return masked(walk.screen, outer.mask);
}

/**
 * The box around what `clip-path` or `clip` lets through; undefined for all, or for a shape that is not known here.
 * @param {CSSStyleDeclaration} style
 * @param {DOMRect} box
 * @param {boolean} outOfFlow
 */
function maskOf(style, box, outOfFlow) {
  const [, shape, inside] =
    /^(inset|circle|ellipse|polygon|rect)\(([^()]*)\)/.exec(
      outOfFlow && style.clip !== 'auto' ? style.clip : style.clipPath,
    ) ?? [];
  if (!shape) return undefined;
  const words = inside.split(/ round | at /)[0].match(/-?[\d.]+(px|%)|auto/g) ?? [];
  /** @param {string} word @param {number} whole @param {number} auto */
  const length = (word, whole, auto = 0) =>
    word === 'auto' ? auto : parseFloat(word) * (word.endsWith('%') ? whole / 100 : 1);
  const { left, top, right, bottom, width, height } = box;
  if (shape === 'inset' || shape === 'rect') {
    const [t = 'auto', r = t, b = t, l = r] = words;
    const near = { top: top + length(t, height), left: left + length(l, width) };
    return shape === 'rect'
      ? { ...near, right: left + length(r, width, width), bottom: top + length(b, height, height) }
      : { ...near, right: right - length(r, width), bottom: bottom - length(b, height) };
  }
  if (shape !== 'polygon')
    return words.some((word) => !parseFloat(word)) ? { left, top, right: left, bottom: top } : undefined;
  const [xs, ys] = [width, height].map((whole, axis) =>
    words.filter((_, index) => index % 2 === axis).map((word) => length(word, whole)),
  );
  return {
    left: left + Math.min(...xs),
    right: left + Math.max(...xs),
    top: top + Math.min(...ys),
    bottom: top + Math.max(...ys),
  };
}

/**
 * A transform has pressed it flat, or turned its hidden back to the front.
 * @param {Element} element
 * @param {CSSStyleDeclaration} style
 * @param {DOMRect} box
 */
function isTurnedAway(element, style, box) {
  if (style.backfaceVisibility === 'hidden') return linearPartOf(element).m33 < 0;
  if (box.width >= 1 && box.height >= 1 && style.transform === 'none') return false;
  if (`${style.transform} ${style.scale} ${style.rotate}` === 'none none none') return false;
  const { a, b, c, d } = linearPartOf(element);
  return Math.abs(a * d - b * c) < 1e-4;
}

/**
 * A menu that opens across the edge of the screen is read to its end.
 * @param {Element} element
 * @param {DOMRect} box
 * @param {Clip} clip
 * @returns {Clip}
 */
function reachAllOf(element, box, clip) {
  const crosses =
    (box.bottom > clip.seen.bottom && clip.seen.bottom === viewport().bottom) || (box.top < 0 && clip.seen.top === 0);
  const isMenu = () =>
    /menu|listbox|dropdown/.test(`${element.role} ${element.firstElementChild?.role} ${element.getAttribute('class')}`);
  if (!crosses || box.height > 2 * innerHeight || !touches(box, clip.seen) || !isMenu()) return clip;
  return {
    seen: clip.seen,
    isRead: true,
    reach: { ...clip.reach, top: Math.min(clip.reach.top, box.top), bottom: Math.max(clip.reach.bottom, box.bottom) },
  };
}

/**
 * An application that paints on a canvas lays clear text over it, to say what it has painted.
 * @param {DOMRect} box
 * @param {Walk} walk
 */
export const isOverCanvas = (box, walk) => walk.canvases().some((canvas) => touches(box, canvas));

/** Out of sight, and within reach only for lying near the fold. @param {DOMRect} box @param {Clip} clip */
const isBelowFold = (box, clip) => !clip.isRead && box.top >= clip.seen.bottom;

/** Undefined for a subtree that the walk can skip. @param {Element} element @param {Scope} outer @param {Walk} walk */
export function locate(element, outer, walk) {
  const box = element.getBoundingClientRect();
  const onPath = walk.onPath.has(element);
  if (!onPath && walk.texts > FULL_SCREEN_TEXTS && isBelowFold(box, outer.clip)) return undefined;
  const boxless = !box.width && !box.height && !box.left && !box.top;
  if (!onPath && !boxless && !touches(box, outer.clip.reach) && !spillsInto(element, box, outer.clip.reach))
    return undefined;
  const style = getComputedStyle(element);
  const { display, position } = style;
  if (display === 'none') return undefined;
  const outOfFlow = position === 'fixed' || position === 'absolute';
  // Nothing around an element of the top layer clips it or fades it.
  const onTop = outOfFlow && element.matches(':popover-open,:modal');
  const ownMask = maskOf(style, box, outOfFlow);
  const outerMask = onTop ? undefined : outer.mask;
  let clip = onTop ? walk.screen : outOfFlow ? clipOutOfFlow(position, outer, walk) : outer.clip;
  // No scrolling brings what is fixed below the fold.
  if (position === 'fixed' && clip === walk.screen) clip = { seen: clip.seen, reach: clip.seen };
  if (position === 'absolute') clip = reachAllOf(element, box, clip);

  const inReach = boxless || touches(box, clip.reach);
  const clipped = !boxless && inReach && !touches(box, clip.seen);
  if (clipped && !onPath && walk.clippedLeft <= 0) return undefined;
  const hasBox = (display !== 'inline' && display !== 'contents') || element instanceof SVGSVGElement;
  // A transform does nothing to a run of text.
  const mayTurn = !boxless && (hasBox || !element.firstChild || !(element instanceof HTMLElement));
  const turnedAway = (outer.turnedAway && !onTop) || (mayTurn && isTurnedAway(element, style, box));
  if (turnedAway && !onPath) return undefined;
  const clips =
    hasBox &&
    (style.overflow !== 'visible' || /paint|strict|content/.test(style.contain) || style.contentVisibility === 'auto');
  // The box around a turned element has an area even where the element has none.
  const [width, height] =
    clips && element instanceof HTMLElement ? [element.offsetWidth, element.offsetHeight] : [box.width, box.height];
  const clipBox = width && height ? box : new DOMRect(box.x, box.y, width && box.width, height && box.height);
  const scroll = clips ? scrollOf(element, style) : undefined;
  // What is cut down to nothing is there for a screen reader, so its controls are still listed.
  const putAway =
    (ownMask && areaOf(ownMask) <= 1) ||
    (position === 'absolute' && ((width <= 1 && height <= 1 && clips) || isLeftOfPage(element, box, 500)));
  const mask = putAway ? undefined : ownMask;
  return {
    box,
    boxless,
    style,
    display,
    position,
    cursor: style.cursor,
    clip,
    inside: masked(clips ? clipInside(element, style, clipBox, clip, scroll) : clip, mask),
    mask: mask ? intersect(mask, outerMask ?? EVERYWHERE) : outerMask,
    onTop,
    clips,
    scroll,
    inReach,
    clipped,
    turnedAway,
    visible: style.visibility === 'visible' && !turnedAway,
    faint:
      (outer.faint && !onTop) || !!putAway || isSeeThrough(style) || (isFilteredOut(style) && !isOverCanvas(box, walk)),
  };
}

/** The share of the screen that `box` takes. @param {Rect} box */
export const shareOfScreen = (box) => areaOf(intersect(box, viewport())) / (areaOf(viewport()) || 1);

const NARROWEST_PANE_PX = 100;

/** @param {DOMRect} box of a pane */
export const isSidebar = (box) => box.left < NARROWEST_PANE_PX && box.width < innerWidth / 4;

/**
 * Whether the element is a part of the screen that has a subject of its own: a column, or what lies over the rest.
 * @param {Element} element @param {string} role @param {Place} at @param {Scope} outer
 * @returns {import('./facts.js').Fact['pane']}
 */
export function paneOf(element, role, { box, position, style }, outer) {
  if (/dialog$|^(alert|status)$/.test(role)) return 'over';
  const isTall = box.height > innerHeight / 2;
  if (position === 'fixed' && (!isTall || (Number(style.zIndex) > 0 && !isSidebar(box)))) return 'over';
  return isTall && box.width < (outer.width ?? 0) - NARROWEST_PANE_PX && element.firstElementChild
    ? 'beside'
    : undefined;
}
