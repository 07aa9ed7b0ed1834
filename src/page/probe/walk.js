// The walk that gives a tree of facts. It skips subtrees that lie outside the screen, so its cost
// follows the screen and not the page.
import { tickerStrength } from './changes.js';
import { areaOf, childrenOf, elementAt, frameOrigin, holds, idOf, intersect, isFrame, isRendered, lastBoxes, nearest, parentOf, shadowOf, touches, viewport, labelsOf } from './dom.js';
import { bodyScrollsPage, factOf, scrollOf } from './facts.js';
import { UNSHOWN } from './name.js';
import { CONTROLS, clickReason, isEditor, pageListens, roleOf, words } from './role.js';
import { refresh, suspect, watchRoot } from './watch.js';

/** @typedef {import('./dom.js').Rect} Rect */
/** @typedef {import('./facts.js').Fact} Fact */
/**
 * `seen` is what is on screen; `reach` adds what scroll containers hold nearby.
 * @typedef {{seen: Rect, reach: Rect}} Clip
 */
/**
 * What an element inherits from its ancestors.
 * @typedef {object} Scope
 * @property {Clip} clip
 * @property {Clip} absoluteClip the clip of an absolutely positioned descendant
 * @property {boolean} hand the hand cursor
 * @property {boolean} faint drawn too faint or too small to read
 * @property {boolean} inControl
 * @property {boolean} covered
 * @property {number} belowListener see clickReason
 * @property {number} depth
 */
/**
 * @typedef {object} Walk
 * @property {Clip} screen
 * @property {Set<Element>} onPath ancestors of positioned elements that are on screen
 * @property {Map<Element, Element[]>} pathKids
 * @property {{element: Element, box: DOMRect}[]} covers positioned elements that may lie over others
 * @property {Element | undefined} modal
 * @property {boolean} boxes
 * @property {number} clippedLeft
 * @property {number} nodesLeft
 * @property {boolean} overlay something covers most of the screen
 */

const FAR = 1e9;
const EVERYWHERE = { left: -FAR, top: -FAR, right: FAR, bottom: FAR };
const LEAVES = words('input textarea select img canvas video audio iframe frame progress meter object embed');
const PLAIN = words('cell columnheader rowheader row listitem');
const MOST_NODES = 400000;
const range = new Range();

/** @param {Rect} outer @param {Rect} inner */
const encloses = (outer, inner) =>
  inner.top >= outer.top && inner.bottom <= outer.bottom && inner.left >= outer.left && inner.right <= outer.right;

/** The first index in [0, length) that passes `test`, which all later ones pass too. @param {number} length @param {(index: number) => boolean} test */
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
function visiblePart(node, reach) {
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
function candidates(element, style, reach, walk) {
  if (element.localName === 'details' && !element.hasAttribute('open')) {
    return [...element.querySelectorAll(':scope > summary')].slice(0, 1);
  }
  if (!(element.childElementCount > 120) || reach.bottom === FAR || element.localName === 'form' || shadowOf(element)) return childrenOf(element);
  const stacked = /^(block|flow-root|table-row-group|list-item)$/.test(style.display) ||
    (style.display === 'flex' && style.flexDirection === 'column');
  if (!stacked || style.columnCount !== 'auto' || style.columnWidth !== 'auto') return childrenOf(element);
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
  return [...nodes, ...strays].sort((a, b) => (a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1));
}

/**
 * What an element lets its children show.
 * @param {Element} element @param {CSSStyleDeclaration} style @param {DOMRect} box @param {Clip} clip
 * @param {number[] | undefined} scroll @returns {Clip}
 */
function clipInside(element, style, box, clip, scroll) {
  const [clipsX, clipsY] = [style.overflowX !== 'visible', style.overflowY !== 'visible'];
  if (/^(contents|table-row)/.test(style.display) ||
    element === document.documentElement || (element === document.body && bodyScrollsPage())) return clip;
  const edge = {
    left: clipsX ? box.left : -FAR, right: clipsX ? box.right : FAR,
    top: clipsY ? box.top : -FAR, bottom: clipsY ? box.bottom : FAR,
  };
  const seen = intersect(clip.seen, edge);
  // Off screen, only a collapsed box hides anything.
  if (clip.reach.bottom === FAR) return areaOf(edge) ? clip : { seen, reach: seen };
  const reach = intersect(clip.reach, edge);
  if (scroll && areaOf(seen)) {
    // A pane as tall as the screen is a page of its own, and ends at the fold as the page does.
    if (scroll[1] && box.height < 0.85 * innerHeight) Object.assign(reach, { top: reach.top - 600, bottom: reach.bottom + 4000 });
    if (scroll[3]) Object.assign(reach, { left: reach.left - 4000, right: reach.right + 4000 });
  }
  return { seen, reach };
}

/** Whether something lies over the element. @param {Element} element @param {Rect} shown @param {Walk} walk */
function isCovered(element, shown, walk) {
  if (walk.modal) {
    if (!holds(walk.modal, element)) return !holds(element, walk.modal);
  }
  const [x, y] = [(shown.left + shown.right) / 2, (shown.top + shown.bottom) / 2];
  const point = { left: x, right: x, top: y, bottom: y };
  const over = walk.covers.filter((cover) =>
    encloses(cover.box, point) && !holds(cover.element, element) && !holds(element, cover.element));
  if (!over.length) return false;
  const hit = elementAt(x, y);
  const cover = hit && !holds(element, hit) && !holds(hit, element) && over.findLast((one) => holds(one.element, hit));
  // A shadow or a rule along an edge hides nothing.
  if (!cover || cover.box.height < 8) return false;
  // A field's own decoration is no cover.
  if (element instanceof HTMLInputElement && cover.box.height < 80 && parentOf(element)?.parentElement?.contains(hit)) return false;
  walk.overlay ||= areaOf(intersect(cover.box, viewport())) > 0.7 * areaOf(viewport());
  return true;
}

/** @param {Element} element @param {DOMRect} box @param {Clip} clip */
function frameFacts(element, box, clip) {
  const { x, y, scale } = frameOrigin(/** @type {HTMLElement} */ (element));
  const { left, top, right, bottom } = intersect(box, touches(box, clip.seen) ? clip.seen : box);
  return { x, y, scale, clip: [left - x, top - y, right - x, bottom - y].map((length) => length / scale) };
}

/** A box that is hidden has its control shown in its label's place. @param {Element} element */
function hiddenControlOf(element) {
  const control = element instanceof HTMLLabelElement && element.control;
  if (!control || !/^(checkbox|radio|file)$/.test(control.getAttribute('type') ?? '')) return undefined;
  return isTucked(control) && labelsOf(control)[0] === element ? control : undefined;
}

/** Not drawn, or pushed off the page. @param {Element} element */
function isTucked(element) {
  const box = element.getBoundingClientRect();
  return !isRendered(element) || box.right + scrollX < 0 || box.bottom + scrollY < -500 || box.width < 2 || box.height < 2;
}

/** Whether a control's own facts leave nothing to learn from its children. @param {Element} element @param {Fact} fact */
function saysItAll(element, fact) {
  if (fact.role !== 'link' && fact.role !== 'button') return isEditor(element);
  return !!fact.name && !fact.name.endsWith('…') && !element.matches('[aria-label],[aria-labelledby]') && !shadowOf(element) &&
    !(element.firstElementChild && element.querySelector('a,button,input,select,iframe,slot,[role],[onclick],[aria-hidden],[tabindex]'));
}

/**
 * Appends what `element` shows to `out`.
 * @param {Element} element @param {Scope} outer @param {(Fact | string)[]} out @param {Walk} walk
 */
function visit(element, outer, out, walk) {
  const tag = element.localName;
  if (UNSHOWN.has(tag) || tag === 'area' || walk.nodesLeft-- <= 0) return;
  if (tag === 'br') return void out.push({ block: true });
  const box = element.getBoundingClientRect();
  const onPath = walk.onPath.has(element);
  const boxless = !box.width && !box.height && !box.left && !box.top;
  let { clip } = outer;
  if (!onPath && !boxless && !touches(box, clip.reach)) {
    // Content may spill down or to the right of its box.
    const spill = box.top < clip.reach.bottom && box.left < clip.reach.right && {
      left: box.left, top: box.top, right: box.left + element.scrollWidth, bottom: box.top + element.scrollHeight,
    };
    if (!spill || !touches(spill, clip.reach)) return;
  }
  const style = getComputedStyle(element);
  const { display, position } = style;
  if (display === 'none') return;
  if (position === 'fixed' || (position === 'absolute' && element.matches(':popover-open,:modal'))) clip = walk.screen;
  else if (position === 'absolute') clip = outer.absoluteClip;

  const inReach = boxless || touches(box, clip.reach);
  const clipped = !boxless && inReach && !touches(box, clip.seen);
  if (clipped && !onPath && walk.clippedLeft <= 0) return;
  const visible = style.visibility === 'visible';
  const clips = display !== 'inline' && style.overflow !== 'visible';
  const scroll = clips ? scrollOf(element, style) : undefined;
  const inside = clips ? clipInside(element, style, box, clip, scroll) : clip;
  const role = roleOf(element);
  const isControl = CONTROLS.has(role);
  const { cursor } = style;
  const hand = cursor === 'pointer';
  const faint = outer.faint || style.opacity === '0' || (position === 'absolute' &&
    ((box.width <= 1 && box.height <= 1 && clips) || box.right + scrollX < -500 || style.clip === 'rect(0px, 0px, 0px, 0px)'));
  const present = visible && inReach && (box.width > 0 || box.height > 0 || display === 'contents' || (isControl && !boxless && (!clips || LEAVES.has(tag))));
  const click = present && !isControl && !cursor.endsWith('-resize') && (!outer.inControl || (hand && !outer.hand) || element.hasAttribute('onclick')) ?
    clickReason(element, role, hand && !outer.hand, outer.belowListener) : undefined;
  const label = tag === 'input' && labelsOf(element)[0];
  if (label && hiddenControlOf(label) && isRendered(label)) return;

  /** @type {Fact} */
  let fact = {};
  if (present && (click || scroll || (role && !PLAIN.has(role)))) fact = factOf(element, role, click);
  else if (present && role) fact = { id: idOf(element), role };
  if (role === 'row' && present) {
    if (element.getAttribute('aria-selected') === 'true') fact.selected = 'true';
    fact.expanded = element.getAttribute('aria-expanded') ?? undefined;
    if (element.hasAttribute('aria-rowindex')) fact.rowindex = Number(element.getAttribute('aria-rowindex'));
  }
  if (present && element.hasAttribute('aria-colindex')) fact.colindex = Number(element.getAttribute('aria-colindex'));
  if (present && element.hasAttribute('aria-setsize')) fact.setsize = Number(element.getAttribute('aria-setsize'));
  if (role === 'columnheader' && element.hasAttribute('aria-sort')) fact.sort = element.getAttribute('aria-sort');
  if (scroll && present) fact.scroll = scroll;
  if (isFrame(element) && present) fact.frame = frameFacts(element, box, clip);
  if (element instanceof HTMLLabelElement && element.control && (isRendered(element.control) || hiddenControlOf(element))) {
    fact.labels = idOf(element.control);
  }
  const ticker = tickerStrength(element);
  if (ticker) fact.ticker = ticker;
  if (!/^(inline|contents|ruby)/.test(display) && !(element instanceof SVGElement && tag !== 'text')) fact.block = true;
  if (isControl || click) lastBoxes.set(element, box);
  if (walk.boxes && fact.id) fact.box = [box.left + box.width / 2, box.top + box.height / 2];

  const shadow = shadowOf(element);
  if (shadow) watchRoot(shadow);
  else if (present && !clipped) suspect(element, box);

  /** @type {(Fact | string)[]} */
  const kids = [];
  const hiddenControl = present && hiddenControlOf(element);
  if (hiddenControl) kids.push(factOf(hiddenControl, roleOf(hiddenControl)));
  const map = present && element instanceof HTMLImageElement && element.useMap &&
    document.querySelector(`map[name="${CSS.escape(element.useMap.slice(1))}"]`);
  for (const area of map ? map.querySelectorAll('area[href]') : []) kids.push(factOf(area, 'link'));
  const scope = {

    clip: inside,
    absoluteClip: inside === outer.absoluteClip || position !== 'static' || style.transform !== 'none' ? inside : outer.absoluteClip,
    hand,
    faint,
    inControl: (outer.inControl || isControl) && role !== 'listbox' && role !== 'treeitem',
    covered: outer.covered || element.hasAttribute('inert'),
    belowListener: click === 'listener' ? 1 : click ? 0 : outer.belowListener && outer.belowListener + 1,
    depth: outer.depth + 1,
  };
  let hasText = false;
  if (LEAVES.has(tag) || (isControl && saysItAll(element, fact)) || scope.depth >= 2000) {
    if (clipped) walk.clippedLeft--;
  } else if (display === 'inline' || style.contentVisibility !== 'hidden') {
    const whole = !boxless && encloses(inside.seen, box) && !scroll;
    
    for (const child of candidates(element, style, inside.reach, walk)) {
      if (child instanceof Element) {
        visit(child, scope, kids, walk);
      } else if (child instanceof Text && visible && !faint) {
        let text = child.data;
        const blank = !/\S/.test(text);
        let place = box;
        if (!blank && !whole) {
          range.selectNodeContents(child);
          place = range.getBoundingClientRect();
          if (!place.height || !touches(place, inside.reach)) continue;
          if (text.length > 1000 && !encloses(inside.reach, place)) text = visiblePart(child, inside.reach);
        }
        if (!blank && style.fontSize === '0px') continue;
        hasText ||= !blank;
        const outOfSight = !blank && !clipped && !whole && !touches(place, inside.seen);
        if (!blank && (clipped || outOfSight)) walk.clippedLeft--;
        const keepsLines = /\n|\s\s/.test(text) && (!blank || kids.length > 0) && /^(pre|break)/.test(style.whiteSpace);
        const part = keepsLines ? { pre: text } : blank ? ' ' : text;
        if (!blank || kids.length || !fact.block) kids.push(outOfSight ? { clipped: true, kids: [part] } : part);
      }
    }
  }

  const speaks = hasText || isControl || !!click || LEAVES.has(tag) || !!hiddenControl;
  if (speaks && clipped) fact.clipped = true;
  if (speaks && faint && !(element instanceof HTMLInputElement)) fact.faint = true;
  if (speaks && inReach && !outer.inControl) {
    const shown = intersect(box, clip.seen);
    if (scope.covered || ((walk.modal || (areaOf(shown) && touches(shown, viewport()))) && isCovered(element, shown, walk))) fact.covered = true;
  }
  const says = kids.some((kid) => kid !== ' ');
  if (tag === 'img' && !says && !fact.id) return;
  const marks = Object.keys(fact).length;
  // Deeper than this, JSON would not parse.
  if (display.startsWith('inline-') && says) {
    kids.unshift(' ');
    kids.push(' ');
  }
  if (!marks || (scope.depth > 400 && !isControl)) {
    for (const kid of kids) out.push(kid);
  } else if (marks === 1 && fact.block && kids.every((kid) => kid === ' ' || (typeof kid !== 'string' && kid.block))) {
    out.push({ block: true });
    for (const kid of kids) if (kid !== ' ' && Object.keys(kid).length > 1) out.push(kid);
    out.push({ block: true });
  } else {
    if (says) Object.assign(fact, { id: idOf(element), kids });
    out.push(fact);
  }
}

/** Finds what is on screen although its parent is not. @param {Set<Element>} positioned @param {Walk} walk */
function tracePositioned(positioned, walk) {
  const screen = viewport();
  for (const element of positioned) {
    const box = element.getBoundingClientRect();
    if (!touches(box, screen) || (!box.width && !box.height && !element.firstElementChild)) continue;
    if (box.width * box.height > 400 && getComputedStyle(element).pointerEvents !== 'none') walk.covers.push({ element, box });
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

/**
 * @param {{root?: Element, whole?: boolean, clip?: number[], boxes?: boolean}} options `whole`
 *   takes what is off screen too; `clip` is the part of this frame that its parent shows
 */
export function walkTree({ root = document.documentElement, whole = false, clip, boxes = false }) {
  const shown = clip ? intersect(viewport(), { left: clip[0], top: clip[1], right: clip[2], bottom: clip[3] }) : viewport();
  const seen = whole ? EVERYWHERE : shown;
  /** @type {Walk} */
  const walk = {
    screen: { seen, reach: seen }, onPath: new Set(), pathKids: new Map(), covers: [], modal: undefined,
    boxes, clippedLeft: 180, nodesLeft: MOST_NODES, overlay: false,
  };
  tracePositioned(refresh().positioned, walk);
  /** @type {(Fact | string)[]} */
  const kids = [];
  if (root) {
    const parent = parentOf(root);
    walk.onPath.add(root);
    if (document.body) walk.onPath.add(document.body);
    visit(root, {
      clip: walk.screen, absoluteClip: walk.screen, hand: !!parent && getComputedStyle(parent).cursor === 'pointer',
      faint: false, inControl: false, covered: false, belowListener: pageListens() ? Infinity : 0, depth: 0,
    }, kids, walk);
  }
  return { kids, overlay: walk.overlay, overflowed: walk.nodesLeft < 0, moreClipped: walk.clippedLeft <= 0 };
}
