// The geometry of a walk: what lies on screen, what is clipped, and what is covered.
import { areaOf, childrenOf, elementAt, holds, intersect, nearest, parentOf, shadowOf, touches } from '../dom.js';
import { bodyScrollsPage } from './facts.js';

/** @typedef {import('../dom.js').Rect} Rect */
/** @typedef {import('./walk.js').Clip} Clip */
/** @typedef {import('./walk.js').Walk} Walk */

const FAR = 1e9;
export const EVERYWHERE = { left: -FAR, top: -FAR, right: FAR, bottom: FAR };
const range = new Range();

/**
 * How far below the fold a look goes: to the end if that is near, as a form's last button is.
 * @param {number} left the pixels that can still be scrolled
 */
export const reachBelow = (left) => Math.max(0, left <= innerHeight ? left : innerHeight / 3);

export function pageLeft() {
  const page = document.scrollingElement;
  return page ? page.scrollHeight - page.clientHeight - page.scrollTop : 0;
}

/** @param {Text} node */
export function textBox(node) {
  range.selectNodeContents(node);
  return range.getBoundingClientRect();
}

/**
 * Content may spill down or to the right of its box; written vertically or right to left, to the left.
 * @param {Element} element @param {DOMRect} box @param {Rect} reach
 */
export function spillsInto(element, { left, top, right }, reach) {
  if (top >= reach.bottom) return false;
  const { scrollWidth, scrollHeight } = element;
  return touches(
    { left: Math.min(left, right - scrollWidth), top, right: left + scrollWidth, bottom: top + scrollHeight },
    reach,
  );
}

/** @param {Rect} outer @param {Rect} inner */
export const encloses = (outer, inner) =>
  inner.top >= outer.top && inner.bottom <= outer.bottom && inner.left >= outer.left && inner.right <= outer.right;

/**
 * The first index in [0, length) that passes `test`, which all later ones pass too.
 * @param {number} length
 * @param {(index: number) => boolean} test
 */
function firstPassing(length, test) {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (test(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The lines of a long text node that lie in `reach`. @param {Text} node @param {Rect} reach */
export function visiblePart(node, reach) {
  const boxAt = (/** @type {number} */ index) => {
    range.setStart(node, index);
    range.setEnd(node, Math.min(index + 8, node.length));
    return range.getBoundingClientRect();
  };
  const start = firstPassing(node.length, (index) => boxAt(index).bottom > reach.top);
  const end = firstPassing(node.length, (index) => boxAt(index).top >= reach.bottom);
  return node.data.slice(start, Math.min(end, start + 40000));
}

/**
 * The children worth visiting. Blocks stack downwards, so in a long run of them the part on
 * screen is found by bisection.
 * @param {Element} element @param {CSSStyleDeclaration} style @param {Rect} reach @param {Walk} walk
 * @returns {Iterable<Node>}
 */
export function candidates(element, style, reach, walk) {
  if (element.localName === 'details' && !element.hasAttribute('open')) {
    return [...element.querySelectorAll(':scope > summary')].slice(0, 1);
  }
  if (!(element.childElementCount > 120) || reach.bottom === FAR || element.localName === 'form' || shadowOf(element))
    return childrenOf(element);
  const stacked =
    /^(block|flow-root|table-row-group|list-item)$/.test(style.display) ||
    (style.display === 'flex' && style.flexDirection === 'column');
  if (!stacked || style.writingMode !== 'horizontal-tb' || style.columnCount !== 'auto' || style.columnWidth !== 'auto')
    return childrenOf(element);
  const { children } = element;
  /** The box of the first child from `index` on that is in the flow. @param {number} index */
  const flowBox = (index) => {
    for (let child = /** @type {Element | null} */ (children[index]); child; child = child.nextElementSibling) {
      const box = child.getBoundingClientRect();
      if (box.height && /static|relative/.test(getComputedStyle(child).position)) return box;
    }
    return EVERYWHERE;
  };
  const MARGIN = 8;
  const first = Math.max(0, firstPassing(children.length, (index) => flowBox(index).bottom > reach.top) - MARGIN);
  /** @type {Set<Node>} */
  const nodes = new Set();
  let below = 0;
  for (let node = first ? children[first] : element.firstChild; node && below < MARGIN; node = node.nextSibling) {
    nodes.add(node);
    if (node instanceof Element && node.getBoundingClientRect().top >= reach.bottom) below++;
  }
  const strays = (walk.pathKids.get(element) ?? []).filter((child) => !nodes.has(child));
  if (!strays.length) return nodes;
  return [...nodes, ...strays].sort((a, b) =>
    a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1,
  );
}

/**
 * What an element lets its children show.
 * @param {Element} element @param {CSSStyleDeclaration} style @param {DOMRect} box @param {Clip} clip
 * @param {number[] | undefined} scroll @returns {Clip}
 */
export function clipInside(element, style, box, clip, scroll) {
  // With no overflow of its own, it is here for its paint containment.
  const [clipsX, clipsY] = [style.overflowX, style.overflowY].map(
    (overflow) => overflow !== 'visible' || style.overflow === 'visible',
  );
  if (
    /^(contents|table-row)/.test(style.display) ||
    element === document.documentElement ||
    (element === document.body && bodyScrollsPage())
  )
    return clip;
  const edge = {
    left: clipsX ? box.left : -FAR,
    right: clipsX ? box.right : FAR,
    top: clipsY ? box.top : -FAR,
    bottom: clipsY ? box.bottom : FAR,
  };
  const seen = intersect(clip.seen, edge);
  // Off screen, only a collapsed box hides anything.
  if (clip.reach.bottom === FAR) return areaOf(edge) ? clip : { seen, reach: seen };
  const reach = intersect(clip.reach, edge);
  let { isRead } = clip;
  if (scroll && areaOf(seen)) {
    // A pane as tall as the screen is a page of its own.
    isRead ||= !!scroll[1] && box.height < 0.75 * innerHeight;
    if (scroll[1] && box.height < 0.85 * innerHeight)
      Object.assign(reach, { top: reach.top - 600, bottom: reach.bottom + 4000 });
    else if (scroll[1]) reach.bottom += reachBelow(scroll[1] - scroll[0]);
    if (scroll[3]) Object.assign(reach, { left: reach.left - 4000, right: reach.right + 4000 });
  }
  return { seen, reach, isRead };
}

/** Whether something lies over the element. @param {Element} element @param {Rect} shown @param {Walk} walk */
export function isCovered(element, shown, walk) {
  if (walk.modal) {
    if (!holds(walk.modal, element)) return !holds(element, walk.modal);
  }
  const [x, y] = [(shown.left + shown.right) / 2, (shown.top + shown.bottom) / 2];
  const point = { left: x, right: x, top: y, bottom: y };
  const over = walk.covers.filter(
    (cover) => encloses(cover.box, point) && !holds(cover.element, element) && !holds(element, cover.element),
  );
  if (!over.length) return false;
  const hit = elementAt(x, y);
  const cover = hit && !holds(element, hit) && !holds(hit, element) && over.findLast((one) => holds(one.element, hit));
  // A shadow, a rule or a column's handle hides nothing, and a badge leaves most of a row in sight.
  if (!cover || Math.min(cover.box.width, cover.box.height) < 8) return false;
  if (areaOf(intersect(cover.box, shown)) < 0.1 * areaOf(shown)) return false;
  // A field's own decoration is no cover.
  if (element instanceof HTMLInputElement && cover.box.height < 80 && parentOf(element)?.parentElement?.contains(hit))
    return false;
  walk.overlay ||= areaOf(intersect(cover.box, walk.viewport)) > 0.7 * areaOf(walk.viewport);
  return true;
}

/** Finds what is on screen although its parent is not. @param {Set<Element>} positioned @param {Walk} walk */
export function tracePositioned(positioned, walk) {
  for (const element of positioned) {
    const box = element.getBoundingClientRect();
    if (!touches(box, walk.viewport) || (!box.width && !box.height && !element.firstElementChild)) continue;
    walk.layers.push({ element, box });
    if (box.width * box.height > 400 && getComputedStyle(element).pointerEvents !== 'none')
      walk.covers.push({ element, box });
    if (element.matches(':modal')) walk.modal = element;
    nearest(element, (inner) => {
      if (walk.onPath.has(inner)) return true;
      walk.onPath.add(inner);
      const parent = parentOf(inner);
      if (parent) walk.pathKids.get(parent)?.push(inner) ?? walk.pathKids.set(parent, [inner]);
      return false;
    });
  }
  // Of stacked modal dialogs, the one on top takes the pointer.
  if (walk.modal) walk.modal = nearest(elementAt(1, 1), (element) => element.matches(':modal')) ?? walk.modal;
  walk.overlay = !!walk.modal;
}
