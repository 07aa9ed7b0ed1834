// The walk that gives a tree of facts. It skips subtrees that lie outside the screen, so its cost
// follows the screen and not the page.
import { tickerStrength } from './changes.js';
import {
  EVERYWHERE,
  candidates,
  clipInside,
  encloses,
  isCovered,
  spillsInto,
  textBox,
  tracePositioned,
  visiblePart,
} from './clip.js';
import {
  areaOf,
  frameOrigin,
  idOf,
  intersect,
  isFrame,
  isLeftOfPage,
  isRendered,
  labelsOf,
  lastBoxes,
  parentOf,
  shadowOf,
  touches,
  viewport,
} from './dom.js';
import { factOf, scrollOf } from './facts.js';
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

const LEAVES = words('input textarea select img canvas video audio iframe frame progress meter object embed');
const PLAIN = words('cell columnheader rowheader row listitem');
const MOST_NODES = 400000;
// Deeper than the first, the tree's JSON would not parse; deeper than the second, the stack ends.
const [DEEPEST_KEPT, DEEPEST_WALKED] = [400, 2000];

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
  return (
    !isRendered(element) ||
    isLeftOfPage(element, box) ||
    box.bottom + scrollY < -500 ||
    box.width < 2 ||
    box.height < 2
  );
}

/** Whether a control's own facts leave nothing to learn from its children. @param {Element} element @param {Fact} fact */
function saysItAll(element, fact) {
  if (fact.role !== 'link' && fact.role !== 'button') return isEditor(element);
  return (
    !!fact.name &&
    !fact.name.endsWith('…') &&
    !element.matches('[aria-label],[aria-labelledby]') &&
    !shadowOf(element) &&
    !(
      element.firstElementChild &&
      element.querySelector('a,button,input,select,iframe,slot,[role],[onclick],[aria-hidden],[tabindex]')
    )
  );
}

/** @typedef {NonNullable<ReturnType<typeof locate>>} Place where an element is, and how it is drawn */

/** Undefined for a subtree that the walk can skip. @param {Element} element @param {Scope} outer @param {Walk} walk */
function locate(element, outer, walk) {
  const box = element.getBoundingClientRect();
  const onPath = walk.onPath.has(element);
  const boxless = !box.width && !box.height && !box.left && !box.top;
  let { clip } = outer;
  if (!onPath && !boxless && !touches(box, clip.reach) && !spillsInto(element, box, clip.reach))
    return undefined;
  const style = getComputedStyle(element);
  const { display, position } = style;
  if (display === 'none') return undefined;
  if (position === 'fixed' || (position === 'absolute' && element.matches(':popover-open,:modal')))
    clip = walk.screen;
  else if (position === 'absolute') clip = outer.absoluteClip;

  const inReach = boxless || touches(box, clip.reach);
  const clipped = !boxless && inReach && !touches(box, clip.seen);
  if (clipped && !onPath && walk.clippedLeft <= 0) return undefined;
  const clips = display !== 'inline' && style.overflow !== 'visible';
  const scroll = clips ? scrollOf(element, style) : undefined;
  const inside = clips ? clipInside(element, style, box, clip, scroll) : clip;
  const putAway =
    position === 'absolute' &&
    ((box.width <= 1 && box.height <= 1 && clips) ||
      isLeftOfPage(element, box, 500) ||
      style.clip === 'rect(0px, 0px, 0px, 0px)');
  return {
    box,
    boxless,
    style,
    display,
    position,
    clip,
    inside,
    clips,
    scroll,
    inReach,
    clipped,
    visible: style.visibility === 'visible',
    faint: outer.faint || putAway || style.opacity === '0',
  };
}

/** @param {Element} element @param {string} role @param {string | undefined} click @param {Place} at */
function factInWalk(element, role, click, at) {
  /** @type {Fact} */
  const fact =
    click || at.scroll || (role && !PLAIN.has(role))
      ? factOf(element, role, click)
      : role
        ? { id: idOf(element), role }
        : {};
  if (role) {
    for (const name of PLAIN.has(role) ? ['selected', 'expanded', 'sort'] : []) {
      if (element.hasAttribute(`aria-${name}`)) fact[name] = element.getAttribute(`aria-${name}`);
    }
    for (const name of ['rowindex', 'colindex', 'setsize']) {
      if (element.hasAttribute(`aria-${name}`)) fact[name] = Number(element.getAttribute(`aria-${name}`));
    }
  }
  if (click === 'listener' && at.box.width * at.box.height > (innerWidth * innerHeight) / 2)
    fact.large = true;
  if (at.scroll) fact.scroll = at.scroll;
  if (isFrame(element)) fact.frame = frameFacts(element, at.box, at.clip);
  if (
    element instanceof HTMLLabelElement &&
    element.control &&
    (isRendered(element.control) || hiddenControlOf(element))
  ) {
    fact.labels = idOf(element.control);
  }
  return fact;
}

/** Controls that are drawn by this element although they are not in it. @param {Element} element @returns {Element[]} */
function drawnControls(element) {
  if (element.localName === 'label') return [hiddenControlOf(element) ?? []].flat();
  const map = element.localName === 'img' && element.getAttribute('usemap');
  return map ? [...document.querySelectorAll(`map[name="${CSS.escape(map.slice(1))}"] area[href]`)] : [];
}

/** Appends the part of a text node that is in reach, and says whether that has words. @param {Text} node @param {Place} at @param {(Fact | string)[]} kids @param {Walk} walk */
function visitText(node, at, kids, walk) {
  let text = node.data;
  const blank = !/\S/.test(text);
  let outOfSight = false;
  if (!blank && (at.boxless || at.scroll || !encloses(at.inside.seen, at.box))) {
    const box = textBox(node);
    if (!box.height || !touches(box, at.inside.reach)) return false;
    if (text.length > 1000 && !encloses(at.inside.reach, box)) text = visiblePart(node, at.inside.reach);
    outOfSight = !at.clipped && !touches(box, at.inside.seen);
  }
  if (blank ? !kids.length && at.display === 'block' : at.style.fontSize === '0px') return false;
  if (!blank && (at.clipped || outOfSight)) walk.clippedLeft--;
  const keepsLines = /\n|\s\s/.test(text) && /^(pre|break)/.test(at.style.whiteSpace);
  const part = keepsLines ? { pre: text } : blank ? ' ' : text;
  kids.push(outOfSight ? { clipped: true, kids: [part] } : part);
  return !blank;
}

/**
 * An element with nothing to say of itself gives way to its children, which keeps the tree small.
 * @param {Element} element @param {Fact} fact @param {(Fact | string)[]} kids @param {boolean} flatten @param {(Fact | string)[]} out
 */
function emit(element, fact, kids, flatten, out) {
  const marks = Object.keys(fact).length;
  if (!marks || flatten) {
    for (const kid of kids) out.push(kid);
  } else if (
    marks === 1 &&
    fact.block &&
    kids.every((kid) => kid === ' ' || (typeof kid !== 'string' && kid.block))
  ) {
    out.push({ block: true });
    for (const kid of kids) if (kid !== ' ' && Object.keys(kid).length > 1) out.push(kid);
    out.push({ block: true });
  } else {
    if (kids.some((kid) => kid !== ' ')) Object.assign(fact, { id: idOf(element), kids });
    out.push(fact);
  }
}

/**
 * Appends what `element` shows to `out`.
 * @param {Element} element @param {Scope} outer @param {(Fact | string)[]} out @param {Walk} walk
 */
function visit(element, outer, out, walk) {
  const tag = element.localName;
  if (UNSHOWN.has(tag) || tag === 'area' || walk.nodesLeft-- <= 0) return;
  if (tag === 'br') return void out.push({ block: true });
  const at = locate(element, outer, walk);
  const label = at && tag === 'input' && labelsOf(element)[0];
  if (!at || (label && hiddenControlOf(label) && isRendered(label))) return;

  const { box, style, display, inside } = at;
  const role = roleOf(element);
  const isControl = CONTROLS.has(role);
  const isLeaf = LEAVES.has(tag);
  const present =
    at.visible &&
    at.inReach &&
    (box.width > 0 ||
      box.height > 0 ||
      display === 'contents' ||
      (isControl && !at.boxless && (!at.clips || isLeaf)));
  const { cursor } = style;
  const startsHand = cursor === 'pointer' && !outer.hand;
  const mayClick =
    present &&
    !isControl &&
    !cursor.endsWith('-resize') &&
    (!outer.inControl || startsHand || element.hasAttribute('onclick'));
  const click = mayClick ? clickReason(element, role, startsHand, outer.belowListener) : undefined;

  const fact = present ? factInWalk(element, role, click, at) : {};
  const ticker = tickerStrength(element);
  if (ticker) fact.ticker = ticker;
  if (!/^(inline|contents|ruby)/.test(display) && !(element instanceof SVGElement && tag !== 'text'))
    fact.block = true;
  if (isControl || click) lastBoxes.set(element, box);
  if (walk.boxes && fact.id) fact.box = [box.left + box.width / 2, box.top + box.height / 2];
  const shadow = shadowOf(element);
  if (shadow) watchRoot(shadow);
  else if (present && (!at.clipped || fact.frame)) suspect(element, box);

  /** @type {(Fact | string)[]} */
  const kids = present ? drawnControls(element).map((control) => factOf(control, roleOf(control))) : [];
  const scope = {
    clip: inside,
    absoluteClip:
      inside === outer.absoluteClip || at.position !== 'static' || style.transform !== 'none'
        ? inside
        : outer.absoluteClip,
    hand: cursor === 'pointer',
    faint: at.faint,
    inControl: (outer.inControl || isControl) && role !== 'listbox' && role !== 'treeitem',
    covered: outer.covered || element.hasAttribute('inert'),
    belowListener: click === 'listener' ? 1 : click ? 0 : outer.belowListener && outer.belowListener + 1,
    depth: outer.depth + 1,
  };
  let speaks = isControl || !!click || isLeaf || kids.length > 0;
  if (isLeaf || (isControl && saysItAll(element, fact)) || scope.depth >= DEEPEST_WALKED) {
    if (at.clipped) walk.clippedLeft--;
  } else if (display === 'inline' || style.contentVisibility !== 'hidden') {
    for (const child of candidates(element, style, inside.reach, walk)) {
      if (child instanceof Element) visit(child, scope, kids, walk);
      else if (child instanceof Text && at.visible && !at.faint && visitText(child, at, kids, walk))
        speaks = true;
    }
  }

  if (speaks && at.clipped) fact.clipped = true;
  if (speaks && at.faint && tag !== 'input') fact.faint = true;
  if (speaks && at.inReach && !outer.inControl) {
    const shown = intersect(box, at.clip.seen);
    const mayBeCovered = walk.modal || (areaOf(shown) && touches(shown, viewport()));
    if (scope.covered || (mayBeCovered && isCovered(element, shown, walk))) fact.covered = true;
  }
  if (
    (tag === 'img' && !fact.id && !kids.length) ||
    (role === 'link' && !areaOf(box) && !element.firstElementChild)
  )
    return;
  emit(
    element,
    fact,
    display.startsWith('inline-') ? [' ', ...kids, ' '] : kids,
    scope.depth > DEEPEST_KEPT && !isControl,
    out,
  );
}

/**
 * @param {{root?: Element, whole?: boolean, clip?: number[], boxes?: boolean}} options `whole`
 *   takes what is off screen too; `clip` is the part of this frame that its parent shows
 */
export function walkTree({ root = document.documentElement, whole = false, clip, boxes = false }) {
  const shown = clip
    ? intersect(viewport(), { left: clip[0], top: clip[1], right: clip[2], bottom: clip[3] })
    : viewport();
  const seen = whole ? EVERYWHERE : shown;
  /** @type {Walk} */
  const walk = {
    screen: { seen, reach: seen },
    onPath: new Set(),
    pathKids: new Map(),
    covers: [],
    modal: undefined,
    boxes,
    clippedLeft: 180,
    nodesLeft: MOST_NODES,
    overlay: false,
  };
  tracePositioned(refresh().positioned, walk);
  /** @type {(Fact | string)[]} */
  const kids = [];
  if (root) {
    const parent = parentOf(root);
    walk.onPath.add(root);
    if (document.body) walk.onPath.add(document.body);
    visit(
      root,
      {
        clip: walk.screen,
        absoluteClip: walk.screen,
        hand: !!parent && getComputedStyle(parent).cursor === 'pointer',
        faint: false,
        inControl: false,
        covered: false,
        belowListener: pageListens() ? Infinity : 0,
        depth: 0,
      },
      kids,
      walk,
    );
  }
  return { kids, overlay: walk.overlay, overflowed: walk.nodesLeft < 0, moreClipped: walk.clippedLeft <= 0 };
}
