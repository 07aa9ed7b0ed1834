// Finds a point at which a pointer really hits an element, and checks that the input did.
import { describePress } from './presses.js';
import { channelName } from '../hook_channel.js';
import {
  areaOf,
  boxOf,
  imageOf,
  byId,
  closedRoots,
  elementAt,
  frameMatrix,
  frameOrigin,
  project,
  holds,
  intersect,
  isFrame,
  isPanel,
  isLeftOfPage,
  isRendered,
  lastBoxes,
  nearest,
  parentOf,
  touches,
  viewport,
  labelsOf,
} from '../dom.js';
import { editorAround, isRelay } from '../view/editors.js';
import { hiddenPartAround, isRevealedByHover } from '../view/hover.js';
import { workOf } from '../view/stand_ins.js';
import { factAlone, isDisabled, widgetOf } from '../view/facts.js';
import { isSeeThrough } from '../view/ink.js';
import { shownText } from '../view/name.js';
import { overlayTest } from '../view/overlay.js';
import { isControl, isPageRoot } from '../view/role.js';
import { frozenCopyOf } from '../view/frozen_tables.js';
import { isNativeBox } from '../view/toggles.js';
import { scrollTowards, stripHiding } from './strips.js';
import { nextFrame } from '../report/settle.js';
import { suspect } from '../document_index.js';

/** @typedef {(hit: Element | null) => boolean} Accepts */

const SPOTS = [
  [0.5, 0.5],
  [0.25, 0.5],
  [0.75, 0.5],
  [0.5, 0.2],
  [0.5, 0.8],
  [0.06, 0.5],
  [0.94, 0.5],
  [0.06, 0.1],
  [0.94, 0.1],
  [0.06, 0.9],
  [0.94, 0.9],
];
// A ring, a line or a region of a map may cover little of its box.
const FINE_SPOTS = [
  ...SPOTS,
  ...Array.from({ length: 400 }, (_, n) => [((n % 20) + 0.5) / 20, (Math.floor(n / 20) + 0.5) / 20]),
];
const GESTURE = ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click', 'auxclick', 'dblclick', 'contextmenu'];
const GUARD_MS = 3000;
const WORKS_BY_CLICK =
  'a[href],button,input,label,summary,[role=button],[role=link],[aria-checked],[aria-selected=false]';

/**
 * The boxes to try. An inline or empty element is drawn where its children are.
 * @param {Element} element
 * @returns {DOMRect[]}
 */
function boxesOf(element) {
  // The box of an SVG line leaves its stroke out, and may have no area.
  const stroked = (/** @type {DOMRect} */ { x, y, width, height }) => new DOMRect(x - 1, y - 1, width + 2, height + 2);
  const own = imageOf(element) ? [boxOf(element)] : [...element.getClientRects()];
  const boxes = (element instanceof SVGGeometryElement && isRendered(element) ? own.map(stroked) : own).filter(
    (box) => areaOf(box) > 1,
  );
  return boxes.length ? boxes.slice(0, 8) : [...element.querySelectorAll(':scope > *')].slice(0, 4).flatMap(boxesOf);
}

/**
 * The points to try, as shares of `shown`. A thin curve is hit only along its path.
 * @param {Element} surface
 * @param {import('../dom.js').Rect} shown
 */
function spotsOn(surface, { left, top, right, bottom }) {
  if (!(surface instanceof SVGGeometryElement)) return surface instanceof SVGElement ? FINE_SPOTS : SPOTS;
  const along = [0.5, 0.3, 0.7, 0.1, 0.9].map((share) =>
    surface.getPointAtLength(share * surface.getTotalLength()).matrixTransform(surface.getScreenCTM() ?? undefined),
  );
  const onPath = along.map(({ x, y }) => [(x - left) / (right - left), (y - top) / (bottom - top)]);
  return getComputedStyle(surface).fill === 'none' ? [...onPath, ...FINE_SPOTS] : [...FINE_SPOTS, ...onPath];
}

/**
 * A page lays a clear file input over the button that it has drawn for it.
 * @param {Element | null} hit @param {Element} button
 */
const isChooserOf = (hit, button) =>
  !!hit?.matches('input[type=file]') &&
  isSeeThrough(getComputedStyle(hit)) &&
  !!hit.parentElement?.contains(button) &&
  areaOf(boxOf(hit)) < 4 * areaOf(boxOf(button));

/** @param {Element[]} surfaces @param {Element} target */
function findPoint(surfaces, target) {
  /** @type {Element | null} */
  let cover = null;
  let fallback;
  // A person presses what is drawn over a clear box, and not the rim of the box that is left beside it.
  const isTaker = (/** @type {Element} */ other, /** @type {Element} */ surface) =>
    other === surface || other === target || (isNativeBox(target) && surfaces.includes(other));
  for (const surface of surfaces) {
    for (const box of boxesOf(surface)) {
      let shown = intersect(box, viewport());
      nearest(parentOf(surface), (outer) => {
        const style = getComputedStyle(outer);
        if (style.overflow !== 'visible' && !isPageRoot(outer)) {
          const inner = intersect(shown, outer.getBoundingClientRect());
          if (areaOf(inner)) shown = inner;
        }
        return style.position === 'fixed';
      });
      if (!areaOf(shown)) continue;
      for (const [across, down] of spotsOn(surface, shown)) {
        const [x, y] = [
          shown.left + (shown.right - shown.left) * across,
          shown.top + (shown.bottom - shown.top) * down,
        ];
        const hit = elementAt(x, y);
        if (isChooserOf(hit, surface)) return { point: { x, y } };
        if (!surfaces.some((one) => holds(one, hit))) {
          cover ??= hit;
          continue;
        }
        // A link or a button inside the target would take the click for itself.
        const taker = nearest(hit, (other) => isTaker(other, surface) || isControl(other));
        if (taker && isTaker(taker, surface)) return { point: { x, y } };
        if (surface === target) fallback ??= { x, y };
      }
    }
  }
  return { point: fallback, cover };
}

/**
 * Whether the part of a wrapper where its input lies can be hit. The rest of it may do nothing.
 * @param {Element} wrapper @param {Element} input
 */
function showsPlaceOf(wrapper, input) {
  const place = intersect(boxOf(input), boxOf(wrapper));
  const { left, top, right, bottom } = place;
  return wrapper === input || !areaOf(place) || holds(wrapper, elementAt((left + right) / 2, (top + bottom) / 2));
}

/**
 * findPoint, for a place that the caller chose.
 * @param {Element} target @param {import('../protocol.js').Point} offset
 */
function tryPosition(target, offset) {
  const { left, top } = target.getBoundingClientRect();
  const point = { x: left + target.clientLeft + offset.x, y: top + target.clientTop + offset.y };
  const hit = elementAt(point.x, point.y);
  return holds(target, hit) ? { point } : { cover: hit };
}

/** @param {Element} element */
export const isAnimated = (element) =>
  !!nearest(element, (outer) =>
    outer
      .getAnimations()
      .some(
        (animation) =>
          animation.playState === 'running' &&
          animation.effect instanceof KeyframeEffect &&
          Number.isFinite(animation.effect.getComputedTiming().endTime) &&
          animation.effect
            .getKeyframes()
            .some((frame) =>
              Object.keys(frame).some((property) =>
                /^(transform|translate|scale|rotate|left|top|right|bottom|inset|margin|(max|min)?(width|height))/i.test(
                  property,
                ),
              ),
            ),
      ),
  );

/** @param {Element} element */
function placeOf(element) {
  const { x, y, width, height } = boxOf(element);
  return `${[x, y, width, height].map(Math.round)}`;
}

/** @param {Element} element */
async function isStill(element) {
  if (isAnimated(element)) return false;
  const [was, box] = [lastBoxes.get(element), element.getBoundingClientRect()];
  if (was && was.x === box.x && was.y === box.y && was.width === box.width) return true;
  const before = placeOf(element);
  await nextFrame();
  return placeOf(element) === before;
}

/**
 * What a refusal names: the whole overlay, not the span under the point.
 * @param {Element} hit
 * @param {Element} target
 */
function coverFact(hit, target) {
  const layer = nearest(
    hit,
    (other) => holds(other, target) || /fixed|absolute|sticky/.test(getComputedStyle(other).position),
  );
  const cover = layer && !holds(layer, target) ? layer : hit;
  return {
    ...factAlone(cover),
    tag: cover.localName,
    text: shownText(cover, 80),
    around: holds(hit, target),
    stays: !/fixed|absolute/.test(getComputedStyle(cover).position),
  };
}

/** @typedef {NonNullable<import('../protocol.js').Protocol['takeReceipt']['answer']['pointer']>} Verdict */
/** @type {{accepts: Accepts, surfaces: Element[], until: number, verdict: Verdict, moved: boolean} | undefined} */
let guard;
let keysSeen = 0;
let dropped = false;

/** @param {Accepts} accepts @param {Element[]} [surfaces] those that must still be there at the release */
function startGuard(accepts, surfaces = []) {
  guard = { accepts, surfaces, until: performance.now() + GUARD_MS, verdict: 'none', moved: false };
}

/**
 * What moves away between the press and the first release gets no click. What the press has removed or covered has
 * answered it.
 * @param {PointerEvent} event
 */
function onRelease(event) {
  if (guard?.verdict !== 'hit' || !event.isTrusted) return;
  const { surfaces } = guard;
  guard.surfaces = [];
  if (guard.accepts(/** @type {Element} */ (event.composedPath()[0]))) return;
  const boxes = surfaces.filter(isRendered).flatMap(boxesOf);
  const point = new DOMRect(event.clientX, event.clientY);
  const isClipped = surfaces.some((surface) => isRendered(surface) && stripHiding(surface));
  if (boxes.length && (isClipped || !boxes.some((box) => touches(point, box))))
    guard.verdict =
      surfaces[0].matches(WORKS_BY_CLICK) || (isClipped && surfaces[0].ariaSelected !== 'true') ? 'lost' : 'slipped';
}

/** The page may change between the test and the press; a press that would miss is swallowed. @param {Event} event */
function onGesture(event) {
  if (!guard || !event.isTrusted || performance.now() > guard.until || isPanel(event.target)) return;
  if (guard.verdict === 'none') {
    const first = /** @type {Element} */ (event.composedPath()[0]);
    const { clientX, clientY } = /** @type {MouseEvent} */ (event);
    guard.verdict = guard.accepts(closedRoots.has(first) ? elementAt(clientX, clientY) : first) ? 'hit' : 'missed';
  }
  if (guard.verdict === 'missed') {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}

/** @param {Event} event */
function onOtherInput({ type, isTrusted }) {
  if (!isTrusted) return;
  if (type === 'drop') dropped = true;
  else if (type !== 'pointermove') keysSeen++;
  else if (guard) guard.moved = true;
}

/** user_activity.c counts these. @param {Event} event */
function onPress(event) {
  const isModifier = /^(Shift|Control|Alt|Meta)$/.test(Reflect.get(event, 'key'));
  if (event.isTrusted && !isModifier && !isPanel(event.target))
    Reflect.get(globalThis, 'tellOfPress')?.(channelName() + describePress(event));
}

/** @param {AbortSignal} signal */
export function watchInput(signal) {
  const options = { capture: true, signal };
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, onPress, options);
  for (const type of GESTURE) addEventListener(type, onGesture, options);
  addEventListener('pointerup', onRelease, options);
  for (const type of ['pointermove', 'drop', 'keydown', 'beforeinput']) addEventListener(type, onOtherInput, options);
}

export const forgetKeys = () => void (keysSeen = 0);

/** What input arrived since the last call. Ends the guard. */
export function takeReceipt() {
  const receipt = { pointer: guard?.verdict, moved: guard?.moved, keys: keysSeen, dropped };
  guard = undefined;
  keysSeen = 0;
  dropped = false;
  return receipt;
}

/**
 * The box over which the pointer brings a hidden element to light, if there is likely to be one.
 * @param {Element} element
 */
function revealerOf(element) {
  const part = hiddenPartAround(element);
  const around = part && nearest(parentOf(part), (outer) => areaOf(outer.getBoundingClientRect()) > 1);
  // A script may do in a row what a style sheet does anywhere.
  const likely =
    part && around && (isRevealedByHover(part) || around.closest('tr,li,[role=row],[role=listitem]')?.contains(part));
  return likely && !isPageRoot(around) && !labelsOf(element).length ? around : undefined;
}

/**
 * Its box; or, for an inline element, that of the first thing in it.
 * @param {Node} node @returns {DOMRect | undefined}
 */
function firstBoxOf(node) {
  if (node instanceof Element && /^(inline|contents)$/.test(getComputedStyle(node).display))
    for (const child of node.childNodes) {
      const box = firstBoxOf(child);
      if (box) return box;
    }
  const range = new Range();
  range.selectNode(node);
  return [...(node instanceof Element ? node : range).getClientRects()].find((box) => areaOf(box) > 1);
}

/** The control inside the element that a press at its middle would reach. @param {{id: number}} options */
export function controlInMiddle({ id }) {
  const element = byId(id);
  const { x, y, width, height } = firstBoxOf(element) ?? new DOMRect();
  const middle = new DOMRect(x + width / 2, y + height / 2);
  const control = [...element.querySelectorAll('*')].findLast(
    (inner) =>
      [...inner.getClientRects()].some((box) => touches(middle, box)) &&
      isControl(inner) &&
      isRendered(inner) &&
      !isDisabled(inner) &&
      getComputedStyle(inner).pointerEvents !== 'none',
  );
  return control ? factAlone(control) : null;
}

/** For what `aim` calls unaimable. @param {{id: number}} options */
export const activate = ({ id }) => void workOf(byId(id))?.();

/**
 * Scrolls the element clear if need be, and gives a point that hits it or the reason why none does.
 * @param {import('../protocol.js').Protocol['aim']['options']} options
 *   `center` scrolls although the element seems in view; `impatient` takes a moving element;
 *   `hovered` says that the pointer has been where the state "revealable" asked for it, and `moved` that the strip of
 *   the state "clipped" has been moved as far as it goes
 */
export async function aim({ id, force, anyState, center, impatient, hovered, moved, position }) {
  const element = byId(id);
  guard = undefined;
  if (workOf(element)) return { state: isDisabled(element) ? 'disabled' : 'unaimable' };
  const revealer = hovered ? undefined : revealerOf(element);
  if (revealer) {
    scrollTowards(revealer, { block: 'nearest', inline: 'nearest' }, true);
    await nextFrame();
    const { point } = findPoint([revealer], revealer);
    if (point) return { state: 'ready', reveals: true, ...point };
  }
  const around = isRelay(element) ? editorAround(element) : widgetOf(element);
  const surfaces = [frozenCopyOf(element) ?? [], element, ...labelsOf(element), around ?? []].flat().filter(isRendered);
  const main = surfaces.find((surface) =>
    boxesOf(surface).some((box) => !isLeftOfPage(surface, box) || stripHiding(surface)),
  );
  if (!main) return { state: 'hidden' };
  if (!force && !anyState && isDisabled(element)) return { state: 'disabled' };
  if (!force && !impatient && !(await isStill(main))) return { state: 'moving' };

  const find = (among = surfaces) => (position ? tryPosition(byId(id), position) : findPoint(among, byId(id)));
  /** @type {Partial<ReturnType<typeof findPoint>>} */
  let found = center ? {} : find(surfaces.filter((surface) => surface !== around || showsPlaceOf(surface, main)));
  const first = found.cover;
  const strip = !found.point && !force && !overlayTest()(main) && stripHiding(main);
  if (strip && (!moved || strip.isSlid)) return { state: 'clipped' };
  let scrolled = false;
  for (const block of /** @type {const} */ (['center', 'end', 'start'])) {
    if (found.point || (found.cover && (force || overlayTest()(main)))) break;
    const before = placeOf(main);
    scrollTowards(imageOf(main) ?? main, { block, inline: 'center' }, moved || force);
    // Scrolling may redraw a list, and input is routed by the last frame drawn.
    if (center || placeOf(main) !== before) {
      scrolled = true;
      await nextFrame();
    }
    found = find();
  }
  if (force) {
    const shown = intersect(boxesOf(main)[0], viewport());
    startGuard(() => true);
    return {
      state: 'ready',
      scrolled,
      x: (shown.left + shown.right) / 2,
      y: (shown.top + shown.bottom) / 2,
      ...(position && { x: boxOf(element).x + position.x, y: boxOf(element).y + position.y }),
      ...found.point,
    };
  }
  if (!found.point) {
    const cover = first && !holds(first, main) ? first : found.cover;
    return cover ? { state: 'covered', cover: coverFact(cover, main) } : { state: 'unreachable' };
  }
  startGuard((hit) => isChooserOf(hit, main) || surfaces.some((surface) => holds(surface, hit)), surfaces);
  return { state: 'ready', scrolled, ...found.point };
}

/**
 * Carries a point of a child frame into this document, where the frame must be what it hits.
 * @param {{id: number, x: number, y: number, force?: boolean, scrolled?: boolean}} options
 */
export async function aimThrough({ id, x, y, force, scrolled }) {
  // A frame in another process scrolls its parent a moment later, and input follows what is drawn.
  if (scrolled) for (let frames = 0; frames < 2; frames++) await nextFrame();
  const frame = byId(id);
  const { x: left, y: top } = project(frameMatrix(frameOrigin(frame)), { x, y });
  const point = { x: left, y: top };
  const hit = elementAt(point.x, point.y);
  if (!hit) return { state: 'unreachable' };
  if (!force && isAnimated(frame)) return { state: 'moving' };
  if (!force && hit !== frame) return { state: 'covered', cover: coverFact(hit, frame) };
  startGuard(() => !!force);
  return { state: 'ready', scrolled, ...point };
}

/** What lies at a point that the caller chose. @param {{x: number, y: number}} point */
export function aimAt({ x, y }) {
  const hit = elementAt(x, y);
  if (hit) startGuard(() => true);
  const origin = hit && isFrame(hit) ? frameOrigin(hit) : undefined;
  if (hit && origin) suspect(hit);
  return { fact: hit && factAlone(nearest(hit, isControl) ?? hit), origin, width: innerWidth, height: innerHeight };
}
