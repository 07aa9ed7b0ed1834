// The walk that gives a tree of facts. It skips subtrees that lie outside the screen, so its cost
// follows the screen and not the page.
import { tickerStrength } from '../report/changes.js';
import { EVERYWHERE, candidates, isCovered, pageLeft, reachBelow, tracePositioned } from './clip.js';
import {
  areaOf,
  frameMatrix,
  frameOrigin,
  project,
  idOf,
  intersect,
  isFrame,
  isRendered,
  labelsOf,
  lastBoxes,
  parentOf,
  shadowOf,
  touches,
  viewport,
} from '../dom.js';
import { findFoldedRelays, modelTextOf } from './editors.js';
import { activeDescendant, factOf, factOfLoneIcon, showWholeValueOf } from './facts.js';
import { drawnGenerated, markerOf } from './generated.js';
import { listens } from '../hook_channel.js';
import { actionsOnHover, isRevealedByHover } from './hover.js';
import { isIconBesideLabel, isTiny, markOf, standsApart } from './ink.js';
import { FEWEST_ALIKE, foldRun } from './like_runs.js';
import { UNSHOWN, lastNameHidMarks } from './name.js';
import { isSidebar, locate, paneOf, shareOfScreen } from './place.js';
import { isRecord } from './records.js';
import { CONTROLS, actsOnItsOwn, clickReason, isEditor, pageListens, roleOf, words } from './role.js';
import { isAccessibilitySwitch, scrollControlsOf } from './stand_ins.js';
import { frozenCellOf, isFrozenPart } from './frozen_tables.js';
import { spannedBefore } from './tables.js';
import { isToggleRole, shownRoleOf } from './toggles.js';
import { spellsState } from './side_labels.js';
import { isGeneratedInked, textAt, usedText, visitText, withMark } from './text_runs.js';
import { hiddenControlOf, isPartOfWidget, isTrackOfBox } from './widget_parts.js';
import { refresh, suspect, watchRoot } from '../document_index.js';

/** @typedef {import('../dom.js').Rect} Rect */
/** @typedef {import('./facts.js').Fact} Fact */
/** @typedef {import('./place.js').Place} Place */
/**
 * `seen` is what is on screen; `reach` adds what scrolling would bring next. In a menu or a small list, that `isRead`
 * however full the screen is.
 * @typedef {{seen: Rect, reach: Rect, isRead?: boolean}} Clip
 */
/**
 * What an element inherits from its ancestors.
 * @typedef {object} Scope
 * @property {Scope} [outer] absent at the root, and at an element of the top layer
 * @property {CSSStyleDeclaration} [style]
 * @property {boolean} [isForeignObject] which contains what is out of the flow, whatever its style
 * @property {Clip} clip
 * @property {number} [width]
 * @property {Rect} [mask] what `clip-path` lets through, which holds for what is out of the flow too
 * @property {boolean} hand the hand cursor
 * @property {boolean} faint drawn too faint or too small to read
 * @property {Element} [fader] the ancestor that made it so
 * @property {boolean} [turnedAway]
 * @property {boolean} inControl
 * @property {boolean} [inToggle] in a checkbox, radio button or switch
 * @property {boolean} [inRow]
 * @property {boolean} [aside] in the page's navigation, header, footer or sidebar
 * @property {boolean} covered
 * @property {number} belowListener see clickReason
 * @property {number} depth
 */
/**
 * @typedef {object} Walk
 * @property {Clip} screen
 * @property {Rect} viewport
 * @property {Set<Element>} onPath ancestors of positioned elements that are on screen
 * @property {Map<Element, Element[]>} pathKids
 * @property {{element: Element, box: DOMRect}[]} layers positioned elements on screen
 * @property {{element: Element, box: DOMRect}[]} covers those that may lie over others
 * @property {Element | undefined} modal
 * @property {Element | null} active the active descendant of what has focus
 * @property {Map<Element, Element>} relays see findFoldedRelays
 * @property {Set<Element>} drawn controls that are already listed, under the element that draws them
 * @property {Map<Element, string>} backdrops
 * @property {() => DOMRect[]} canvases
 * @property {Fact[]} tiles small things with no text, which may turn out to be a run
 * @property {Set<string>} onHover labels of the actions that rows show under the pointer
 * @property {boolean} boxes
 * @property {number} texts
 * @property {number} clippedLeft
 * @property {number} nodesLeft
 * @property {boolean} [tooDeep] something lay deeper than the walk goes
 * @property {boolean} overlay something covers most of the screen
 */

const LEAVES = words('input textarea select img canvas video audio iframe frame progress meter object embed');
const PLAIN = words('cell columnheader rowheader row listitem');
const ASIDES = words('navigation banner contentinfo complementary menubar');
const MOST_NODES = 400000;
/** A page up to this size is read to its end, so that its lines can be counted. */
const MOST_COUNTED_NODES = 10000;
// Deeper than the first, the tree's JSON would not parse; deeper than the second, the stack ends.
const [DEEPEST_KEPT, DEEPEST_WALKED] = [400, 2200];
// Measuring an element takes as long as it is deep, so from here on mere wrappers are not measured.
const DEEPEST_MEASURED = 40;
const LARGEST_TILE_PX = 48;

/** @param {Element} element @param {DOMRect} box @param {Clip} clip */
function frameFacts(element, box, clip) {
  const origin = frameOrigin(/** @type {HTMLElement} */ (element));
  const { left, top, right, bottom } = intersect(box, touches(box, clip.seen) ? clip.seen : box);
  const inwards = frameMatrix(origin).inverse();
  const corners = [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ].map(([x, y]) => project(inwards, { x, y }));
  const shown = corners.some((corner) => corner.isBeyondHorizon)
    ? new DOMRect(0, 0, element.clientWidth, element.clientHeight)
    : new DOMQuad(...corners).getBounds();
  return { ...origin, clip: [shown.left, shown.top, shown.right, shown.bottom] };
}

/**
 * Whether a control's own facts, just taken, leave nothing to learn from its children.
 * @param {Element} element
 * @param {Fact} fact
 */
function saysItAll(element, fact) {
  if (fact.role === 'switch')
    return (
      spellsState(element) ||
      (!!fact.name && element.clientWidth < 4 * element.clientHeight && element.clientHeight < 40)
    );
  if (fact.role !== 'link' && fact.role !== 'button') return isEditor(element);
  return (
    !!fact.name &&
    !fact.name.endsWith('…') &&
    !lastNameHidMarks() &&
    !element.matches('[aria-label],[aria-labelledby]') &&
    !shadowOf(element) &&
    !(
      element.firstElementChild &&
      element.querySelector('a,button,input,select,iframe,slot,[role],[onclick],[aria-hidden],[tabindex]')
    )
  );
}

/** @param {Element} element @param {string} role @param {Fact['click']} click @param {Place} at @param {Walk} walk */
function factInWalk(element, role, click, at, walk) {
  /** @type {Fact} */
  const fact =
    click || at.scroll || (role && !PLAIN.has(role)) || element === walk.active
      ? factOf(element, role, click)
      : role
        ? { id: idOf(element), role }
        : {};
  if (role && element.hasAttributes()) {
    for (const name of PLAIN.has(role) ? ['selected', 'expanded', 'sort'] : []) {
      if (element.hasAttribute(`aria-${name}`)) Reflect.set(fact, name, element.getAttribute(`aria-${name}`));
    }
    for (const name of ['rowindex', 'colindex', 'setsize', ...(role === 'row' ? ['level'] : [])]) {
      if (element.hasAttribute(`aria-${name}`)) Reflect.set(fact, name, Number(element.getAttribute(`aria-${name}`)));
    }
  }
  if (role === 'row' || /cell$|header$/.test(role)) {
    const spanned = spannedBefore(element);
    if (spanned) fact.spannedBefore = spanned;
    if (element instanceof HTMLTableCellElement && element.colSpan > 1) fact.colspan = element.colSpan;
  }
  if (click === 'listener' && at.box.width * at.box.height > (innerWidth * innerHeight) / 2) fact.large = true;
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

/**
 * Controls that are drawn by this element although they are not in it.
 * @param {Element} element
 * @param {Place} at
 * @param {Walk} walk
 * @returns {Element[]}
 */
function drawnControls(element, at, walk) {
  if (element.localName === 'label') return [hiddenControlOf(element) ?? []].flat();
  const map = element.localName === 'img' && element.getAttribute('usemap');
  if (map) return [...document.querySelectorAll(`map[name="${CSS.escape(map.slice(1))}"] area[href]`)];
  const relay = walk.relays.get(element);
  return relay ? [relay] : at.scroll ? scrollControlsOf(element, at.scroll) : [];
}

/**
 * The innermost of a chain of elements that each hold only the next, and do nothing to it.
 * @param {Element} outermost
 */
function skipWrappers(outermost) {
  for (let element = outermost; ;) {
    const child = element.firstElementChild;
    const isBlank = (/** @type {Node | null} */ node) => !node || (node instanceof Text && !/\S/.test(node.data));
    if (
      !child ||
      element.childNodes.length > 3 ||
      !isBlank(child.previousSibling) ||
      !isBlank(child.nextSibling) ||
      element.childElementCount > 1
    )
      return element;
    if (child.localName !== element.localName || !/^(div|span)$/.test(child.localName) || shadowOf(element))
      return element;
    if (
      element.getAttributeNames().some((name) => name !== 'class' && name !== 'style' && name !== 'id') ||
      listens(element)
    )
      return element;
    const { display, overflow, position, opacity, clipPath, filter, textDecorationLine } = getComputedStyle(element);
    if (
      display === 'none' ||
      `${overflow} ${position} ${opacity} ${clipPath} ${filter} ${textDecorationLine}` !==
        'visible static 1 none none none'
    )
      return element;
    if (element.hasAttribute('class') && (drawnGenerated(element, '::before') || drawnGenerated(element, '::after')))
      return element;
    element = child;
  }
}

/**
 * An element with nothing to say of itself gives way to its children, which keeps the tree small.
 * @param {Element} element
 * @param {Fact} fact
 * @param {(Fact | string)[]} kids
 * @param {boolean} flatten
 * @param {(Fact | string)[]} out
 */
function emit(element, fact, kids, flatten, out) {
  const marks = Object.keys(fact).length;
  if (!marks || flatten) {
    for (const kid of kids) out.push(kid);
  } else if (marks === 1 && fact.block && kids.every((kid) => kid === ' ' || (typeof kid !== 'string' && kid.block))) {
    out.push({ block: true });
    for (const kid of kids) if (kid !== ' ' && Object.keys(kid).length > 1) out.push(kid);
    out.push({ block: true });
  } else {
    if (fact.run || kids.some((kid) => kid !== ' ')) Object.assign(fact, { id: idOf(element), kids });
    out.push(fact);
  }
}

/**
 * Appends the element's text and children to `kids`, and says whether it has words of its own.
 * @param {Element} element @param {Place} at @param {Scope} scope @param {(Fact | string)[]} kids @param {Walk} walk
 */
function visitContent(element, at, scope, kids, walk) {
  const inked = at.visible && !at.faint;
  let speaks = false;
  /**
   * CSS gives its text no box to measure, so it counts as drawn where its element begins or ends.
   * @param {string} text
   * @param {number} edge
   * @param {string} [pseudo]
   */
  const addGenerated = (text, edge, pseudo) => {
    if (!text || (pseudo && !isGeneratedInked(element, pseudo, at, walk))) return;
    const inReach =
      at.boxless ||
      (edge >= at.inside.reach.top - 30 && edge <= at.inside.reach.bottom + 30 && touches(at.box, at.inside.reach));
    if (inReach) speaks = kids.push(text) > 0;
  };
  const generates = inked && !(element instanceof SVGElement);
  if (generates && at.display.includes('list-item')) addGenerated(markerOf(element, at.style), at.box.top, '::marker');
  if (generates) addGenerated(drawnGenerated(element, '::before'), at.box.top, '::before');
  else if (inked) addGenerated(usedText(element), at.box.top);
  for (const child of candidates(element, at.style, at.inside.reach, walk)) {
    if (walk.nodesLeft < 0) break;
    const start = kids.length;
    if (child instanceof Element)
      visit(frozenCellOf(child) ?? (scope.depth > DEEPEST_MEASURED ? skipWrappers(child) : child), scope, kids, walk);
    else if (child instanceof Text && inked && visitText(child, element, at, kids, walk)) speaks = true;
    if (start && standsApart(textAt(kids[start - 1]), textAt(kids[start]), child)) kids.splice(start, 0, ' ');
  }
  if (generates) addGenerated(drawnGenerated(element, '::after'), at.box.bottom, '::after');
  return speaks;
}

/**
 * @param {Element} element
 * @param {string} role
 * @param {Place} at
 * @param {Scope} outer
 * @param {Fact['click']} click
 * @returns {Scope}
 */
function scopeInside(element, role, at, outer, click) {
  return {
    outer: at.onTop ? { ...outer, outer: undefined } : outer,
    style: at.style,
    isForeignObject: element instanceof SVGForeignObjectElement,
    clip: at.inside,
    width: at.box.width || outer.width,
    mask: at.mask,
    hand: at.cursor === 'pointer',
    faint: at.faint,
    fader: at.faint && !outer.faint ? element : outer.fader,
    turnedAway: at.turnedAway,
    inControl:
      (outer.inControl || CONTROLS.has(role)) &&
      role !== 'listbox' &&
      role !== 'treeitem' &&
      element.localName !== 'select',
    inToggle: outer.inToggle || isToggleRole(role),
    inRow: outer.inRow || role === 'row' || role === 'listitem' || role === 'article',
    aside:
      outer.aside ||
      ASIDES.has(role) ||
      (/^(header|footer)$/.test(element.localName) &&
        !element.parentElement?.closest('article,section,main,dialog,[role]')),
    covered: (outer.covered && !element.matches(':modal')) || element.hasAttribute('inert'),
    belowListener:
      click === 'listener' ? 1 : click && click !== 'hover' ? 0 : outer.belowListener && outer.belowListener + 1,
    depth: outer.depth + 1,
  };
}

/**
 * A select that the page has styled holds its open list as its own children.
 * @param {Element} element
 * @param {Place} at
 */
const isOpenPicker = (element, at) =>
  element.localName === 'select' && at.style.appearance === 'base-select' && element.matches(':open');

/**
 * Appends what `element` shows to `out`. The work is done before and after the descent, in calls
 * of their own, so that a deep page needs little stack.
 * @param {Element} element @param {Scope} outer @param {(Fact | string)[]} out @param {Walk} walk
 */
function visit(element, outer, out, walk) {
  if (element.localName === 'br') return void out.push({ block: true });
  const entered = enter(element, outer, walk);
  if (!entered) return;
  if (entered.descends && visitContent(element, entered.at, entered.scope, entered.kids, walk)) entered.speaks = true;
  leave(element, entered, outer, out, walk);
}

/**
 * What can be known of an element before its children; nothing if it shows nothing.
 * @param {Element} element
 * @param {Scope} outer
 * @param {Walk} walk
 */
function enter(element, outer, walk) {
  const tag = element.localName;
  if (UNSHOWN.has(tag) || tag === 'area' || tag === 'symbol' || walk.nodesLeft-- <= 0) return undefined;
  if (walk.drawn.has(element) || (outer.depth && isFrozenPart(element))) return undefined;
  const at = locate(element, outer, walk);
  if ((!at || !at.visible) && outer.inRow && !outer.aside && walk.onHover.size < 12)
    for (const label of actionsOnHover(element)) walk.onHover.add(label);
  const label = at && tag === 'input' && labelsOf(element)[0];
  if (!at || (label && hiddenControlOf(label) && isRendered(label))) return undefined;
  if (tag === 'input' && isPartOfWidget(element, at)) return undefined;

  const { box, style, display } = at;
  const role = shownRoleOf(element);
  const isControl = CONTROLS.has(role);
  const picks = isOpenPicker(element, at);
  const isLeaf = LEAVES.has(tag) && !picks;
  const present =
    at.visible &&
    !(at.faint && role === 'heading') &&
    at.inReach &&
    (box.width > 0 || box.height > 0 || display === 'contents' || (isControl && !at.boxless && (!at.clips || isLeaf)));
  const { cursor } = at;
  const startsHand = cursor === 'pointer' && (!outer.hand || (!outer.inControl && actsOnItsOwn(element)));
  const mayClick =
    present &&
    !isControl &&
    !outer.inToggle &&
    !walk.relays.has(element) &&
    !cursor.endsWith('-resize') &&
    (!outer.inControl || startsHand || element.hasAttribute('onclick'));
  const click = mayClick ? clickReason(element, role, startsHand, outer.belowListener) : undefined;
  if (click && isTrackOfBox(element)) return undefined;

  const fact = present ? factInWalk(element, role, click, at, walk) : {};
  const isTold =
    isLeaf || (isControl && saysItAll(element, fact)) || (walk.relays.has(element) && modelTextOf(element) !== null);
  const ticker = tickerStrength(element);
  if (ticker) fact.ticker = ticker;
  if (!/^(inline|contents|ruby)/.test(display) && !(element instanceof SVGElement && tag !== 'text' && tag !== 'use'))
    fact.block = true;
  if (isControl || click) lastBoxes.set(element, box);
  if (walk.boxes && fact.id) fact.box = [box.left + box.width / 2, box.top + box.height / 2];
  if (present && fact.block && !isLeaf && isRecord(element, box)) fact.item = true;
  // A row that begins near the fold is read to its end.
  const { seen, reach } = at.inside;
  if (fact.item && box.bottom > reach.bottom && reach.bottom > seen.bottom)
    at.inside = { seen, reach: { ...reach, bottom: box.bottom } };
  if (fact.item) at.inside = { ...at.inside, isRead: true };
  const pane = present && !outer.inControl && paneOf(element, role, at, outer);
  if (pane) fact.pane = pane;
  const shadow = shadowOf(element);
  if (shadow) watchRoot(shadow);
  else if (present && (!at.clipped || fact.frame)) suspect(element, box);

  /** @type {(Fact | string)[]} */
  const kids = [];
  for (const control of present ? drawnControls(element, at, walk) : []) {
    walk.drawn.add(control);
    kids.push(factOf(control, roleOf(control)));
  }
  if (picks) at.inside = walk.screen;
  const scope = scopeInside(element, role, at, outer, click);
  scope.aside ||= pane === 'beside' && isSidebar(box);
  if (scope.aside && !outer.aside && present) Object.assign(fact, { id: idOf(element), aside: true });
  const endsHere = isTold || scope.depth >= DEEPEST_WALKED;
  if (endsHere && at.clipped) walk.clippedLeft--;
  if (endsHere && !isTold && element.firstChild) walk.tooDeep = true;
  return {
    at,
    scope,
    fact,
    kids,
    role,
    click,
    isLeaf,
    speaks: isControl || !!click || isLeaf || kids.length > 0,
    descends:
      !endsHere &&
      (!!click || isControl || !isIconBesideLabel(element, style)) &&
      (display === 'inline' || style.contentVisibility !== 'hidden'),
    tiles: walk.tiles.length,
    texts: walk.texts,
  };
}

/** Whether the view has a word for it, or for something in it. @param {Fact | string} kid @returns {boolean} */
const isListed = (kid) =>
  typeof kid === 'string'
    ? /[^\s\ue000-\uf8ff]/.test(kid)
    : !!(kid.name || kid.click || CONTROLS.has(kid.role ?? '') || kid.kids?.some(isListed));

/**
 * @param {Element} element
 * @param {NonNullable<ReturnType<typeof enter>>} entered
 * @param {Scope} outer
 * @param {(Fact | string)[]} out
 * @param {Walk} walk
 */
function leave(element, entered, outer, out, walk) {
  const { at, scope, fact, role, click, isLeaf, speaks, tiles, texts } = entered;
  const { box, style, display } = at;
  const [tag, isControl] = [element.localName, CONTROLS.has(role)];
  let { kids } = entered;
  const icon = /cell$/.test(role) && !click && !kids.some(isListed) && factOfLoneIcon(element);
  if (icon) kids = [icon];
  const mark =
    isControl || speaks || walk.texts > texts || (kids.length && !fact.block) ? markOf(element, style, at) : '';
  if (mark === '~~' && (fact.name || fact.excerpt)) fact.struck = true;
  else if (mark && !isControl) kids = withMark(kids, mark);
  if (walk.tiles.length - tiles >= FEWEST_ALIKE && walk.screen.seen !== EVERYWHERE) {
    const rest = foldRun(fact, kids, walk.tiles.slice(tiles), walk.texts - texts);
    if (rest) [kids, walk.tiles.length] = [rest, tiles];
  } else if (
    (isControl || click) &&
    Math.max(box.width, box.height) <= LARGEST_TILE_PX &&
    !element.textContent?.trim() &&
    !isLeaf
  ) {
    walk.tiles.push(fact);
  }

  if (speaks && at.clipped) fact.clipped = true;
  // A page that draws its own box or switch keeps the real one clear, beside a label that is not.
  const isRedrawn =
    tag === 'input' && !(outer.faint && labelsOf(element).some((label) => scope.fader?.contains(label)));
  if (speaks && at.faint && !isRedrawn)
    fact[scope.fader && isRevealedByHover(scope.fader) ? 'onHover' : 'faint'] = true;
  if (speaks && at.inReach && !outer.inControl && (walk.covers.length || walk.modal || scope.covered)) {
    const shown = intersect(box, at.clip.seen);
    const mayBeCovered = walk.modal || (areaOf(shown) && touches(shown, walk.viewport));
    if (scope.covered || (mayBeCovered && isCovered(element, shown, walk))) fact.covered = true;
  }
  if (
    (tag === 'img' && !fact.id && !kids.length) ||
    (role === 'link' &&
      !areaOf(box) &&
      !element.firstElementChild &&
      (!element.firstChild || isTiny(style)) &&
      !(element instanceof SVGElement))
  )
    return;
  emit(
    element,
    fact,
    display.startsWith('inline-') && !mark ? [' ', ...kids, ' '] : kids,
    scope.depth > DEEPEST_KEPT && !isControl,
    out,
  );
}

/** @param {Iterable<Document | ShadowRoot>} roots */
const canvasesIn = (roots) =>
  [...roots]
    .flatMap((root) => [
      ...(root instanceof Document ? root.getElementsByTagName('canvas') : root.querySelectorAll('canvas')),
    ])
    .filter(isRendered)
    .map((canvas) => canvas.getBoundingClientRect());

/**
 * @param {Omit<import('../protocol.js').Protocol['look']['options'], 'id'> & {root?: Element}} options `whole` takes
 *   what is off screen too; a long page is read only for `mostNodes`, unless that is 0; `clip` is the part of this
 *   frame that its parent shows
 */
export function walkTree({ root = document.documentElement, whole = false, clip, boxes = false, mostNodes = 0 }) {
  const shown = clip
    ? intersect(viewport(), { left: clip[0], top: clip[1], right: clip[2], bottom: clip[3] })
    : viewport();
  const mayStop = mostNodes > 0 && mostNodes < MOST_NODES && !!root?.getElementsByTagName('*')[MOST_COUNTED_NODES];
  const seen = whole ? EVERYWHERE : shown;
  const { roots, positioned } = refresh();
  /** @type {DOMRect[] | undefined} */
  let canvases;
  /** @type {Walk} */
  const walk = {
    screen: { seen, reach: whole || clip ? seen : { ...seen, bottom: seen.bottom + reachBelow(pageLeft()) } },
    viewport: viewport(),
    onPath: new Set(),
    pathKids: new Map(),
    layers: [],
    covers: [],
    modal: undefined,
    active: activeDescendant(),
    relays: findFoldedRelays(roots),
    drawn: new Set(),
    backdrops: new Map(),
    canvases: () => (canvases ??= canvasesIn(roots)),
    tiles: [],
    onHover: new Set(),
    boxes,
    texts: 0,
    clippedLeft: 180,
    nodesLeft: mayStop ? mostNodes : MOST_NODES,
    overlay: false,
  };
  tracePositioned(positioned, walk);
  const painted = Math.max(0, ...walk.canvases().map(shareOfScreen));
  /** @type {(Fact | string)[]} */
  const kids = [];
  for (const element of painted > 0.25 && root === document.documentElement ? positioned : []) {
    if (!walk.onPath.has(element) && isAccessibilitySwitch(element))
      kids.push({ ...factOf(element, roleOf(element)), block: true });
  }
  if (root) {
    const parent = parentOf(root);
    walk.onPath.add(root);
    if (document.body) walk.onPath.add(document.body);
    showWholeValueOf(root);
    const hand = !!parent && getComputedStyle(parent).cursor === 'pointer';
    visit(
      root,
      {
        clip: walk.screen,
        hand,
        faint: false,
        inControl: false,
        covered: false,
        belowListener: pageListens() ? Infinity : 0,
        depth: 0,
      },
      kids,
      walk,
    );
    showWholeValueOf(undefined);
  }
  return {
    kids,
    overlay: walk.overlay,
    overflowed: (walk.nodesLeft < 0 && !mayStop) || !!walk.tooDeep,
    stopped: walk.nodesLeft < 0 && mayStop,
    moreClipped: walk.clippedLeft <= 0,
    onHover: [...walk.onHover],
    painted,
    texts: walk.texts,
  };
}
