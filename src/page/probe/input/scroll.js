// Which box a scroll should move, and where a wheel must turn to move it.
import { areaOf, byId, elementAt, holds, idOf, intersect, isFrame, nearest, viewport } from '../dom.js';
import { factOf, scrollOf } from '../view/facts.js';
import { roleOf } from '../view/role.js';
import { nextFrame } from '../report/settle.js';

import { askHookAbout } from '../hook_channel.js';
import { editorAround, isRelay } from '../view/editors.js';
import { findPartialLists } from '../view/partial_lists.js';
import { knownRoots } from '../document_index.js';
import { scrollTowards } from './strips.js';

const pageScroller = () => document.scrollingElement ?? document.documentElement;

/** [top, most, left, most] @param {Element} element */
export function positionOf(element) {
  return [
    element.scrollTop,
    element.scrollHeight - element.clientHeight,
    element.scrollLeft,
    element.scrollWidth - element.clientWidth,
  ].map(Math.round);
}

/** @param {Element | null} start @param {boolean} vertical */
const scrollerAround = (start, vertical) =>
  nearest(start, (element) => scrollOf(element, getComputedStyle(element))?.[vertical ? 1 : 3]);

/** @param {import('../dom.js').Rect} box */
const pointsIn = (box) =>
  [
    [0.5, 0.5],
    [0.8, 0.5],
    [0.2, 0.5],
    [0.5, 0.2],
    [0.5, 0.8],
    [0.97, 0.5],
    [0.02, 0.5],
  ].map(([across, down]) => ({
    x: box.left + (box.right - box.left) * across,
    y: box.top + (box.bottom - box.top) * down,
  }));

/** The box that is being wheeled, and where its parts were before. @type {Element | undefined} */
let wheeled;
/** @type {Map<Element, {x: number, y: number}>} */
let layers = new Map();

/** @param {Element} part @param {Element} box */
function placeIn(part, box) {
  const [inner, outer] = [part.getBoundingClientRect(), box.getBoundingClientRect()];
  return { x: inner.x - outer.x, y: inner.y - outer.y };
}

/** @param {Element | null} hit @param {Element} target */
function wheelTakerIn(hit, target) {
  const taker = nearest(hit, (element) => element === target.parentElement || askHookAbout(element, 'wheels'));
  return taker && target.contains(taker) ? taker : null;
}

/** How far the wheel has moved the largest part of that box that has moved at all. */
export function wheelShift() {
  const box = wheeled;
  const moved = [...layers]
    .filter(([part]) => box?.contains(part))
    .map(([part, was]) => {
      const now = placeIn(part, box ?? part);
      return { x: was.x - now.x, y: was.y - now.y, size: areaOf(part.getBoundingClientRect()) };
    })
    .filter(({ x, y }) => x || y)
    .sort((a, b) => b.size - a.size);
  [wheeled, layers] = [undefined, new Map()];
  return { x: moved[0]?.x ?? 0, y: moved[0]?.y ?? 0 };
}

/** A point at which the wheel reaches `box`. @param {Element} box */
const pointOn = (box) =>
  pointsIn(intersect(box.getBoundingClientRect(), viewport())).find(({ x, y }) => holds(box, elementAt(x, y)));

/**
 * A virtual list on screen that has no scroll bar of the browser's, and is in `target` or around it.
 * @param {Element | undefined} target
 */
const wheeledListAt = (target) =>
  findPartialLists(knownRoots()).find(
    (list) =>
      (!target || holds(list, target) || holds(target, list)) &&
      /hidden|clip/.test(getComputedStyle(list).overflowY) &&
      pointOn(list),
  );

/** Whether it is a box with more to show, and not a thing to bring into view. @param {{id: number}} options */
export function holdsMore({ id }) {
  const named = byId(id);
  if (isRelay(named) || scrollOf(named, getComputedStyle(named))) return true;
  const shown = intersect(named.getBoundingClientRect(), viewport());
  if (areaOf(shown) < Math.min(areaOf(named.getBoundingClientRect()), areaOf(viewport())) / 2) return false;
  const hit = elementAt(pointsIn(shown)[0].x, pointsIn(shown)[0].y);
  const around = scrollerAround(named, true);
  // The wheel would change the value of a field or the zoom of a map.
  const taker = wheelTakerIn(hit, named);
  return (
    holds(named, scrollerAround(hit, true)) ||
    (!!around && named.clientHeight > around.clientHeight) ||
    (!!taker?.textContent?.trim() && taker.clientHeight >= 60 && getComputedStyle(taker).overflowY !== 'visible') ||
    findPartialLists(knownRoots()).some(
      (list) => holds(named, list) || (holds(list, named) && named.clientHeight >= list.clientHeight),
    )
  );
}

/** @param {{id?: number, vertical: boolean}} options */
export async function findScroller({ id, vertical }) {
  const named = id ? byId(id) : undefined;
  const target = (named && isRelay(named) && editorAround(named)) || named;
  if (target && !areaOf(intersect(target.getBoundingClientRect(), viewport()))) {
    scrollTowards(target, { block: 'nearest', inline: 'nearest' }, true);
    await nextFrame();
  }
  const shown = target ? intersect(target.getBoundingClientRect(), viewport()) : viewport();
  const hits = pointsIn(shown).map((point) => ({ point, element: elementAt(point.x, point.y) }));
  const under = hits.map(({ element }) => scrollerAround(element, vertical));
  const pageScrolls =
    positionOf(pageScroller())[vertical ? 1 : 3] > 0 &&
    ![document.documentElement, document.body].some((root) => root && getComputedStyle(root).overflowY === 'hidden');
  // A grid scrolls by a box inside it, and an application's page by its main box.
  const inner = under.find((element) => element && (!target || target.contains(element)));
  const own = target && scrollOf(target, getComputedStyle(target))?.[vertical ? 1 : 3] ? target : undefined;
  // An editor that hides its overflow, and has no box that scrolls, moves its lines itself.
  const mayBeScripted = !own && !inner && (target || !pageScrolls);
  const list = mayBeScripted ? wheeledListAt(target) : undefined;
  const scripted = list ?? (mayBeScripted && target && wheelTakerIn(hits[0].element, target));
  if (scripted) {
    layers = new Map([...scripted.querySelectorAll('*')].slice(0, 300).map((part) => [part, placeIn(part, scripted)]));
    wheeled = scripted;
    // A box with no role has no line in the view to be named by.
    const told = named && (!list || holds(named, list)) ? named : roleOf(scripted) ? scripted : null;
    return {
      id: idOf(scripted),
      fact: told && factOf(told, roleOf(told)),
      position: [0, 0, 0, 0],
      height: scripted.clientHeight,
      point: list ? pointOn(list) : hits[0].point,
      scripted: true,
    };
  }
  const scroller = target ? (own ?? inner ?? scrollerAround(target, vertical)) : pageScrolls ? null : (inner ?? null);
  const spot = hits.find(
    ({ element }, index) =>
      element &&
      !isFrame(element) &&
      under[index] === scroller &&
      (scroller || target || !nearest(element, (outer) => outer.localName === 'canvas')),
  );
  const moved = scroller ?? pageScroller();
  return {
    id: idOf(moved),
    fact: scroller && { ...factOf(scroller, roleOf(scroller)), scroll: positionOf(scroller) },
    position: positionOf(moved),
    height: moved.clientHeight,
    point: spot?.point,
    scripted: false,
  };
}

/** @param {{id: number, dx?: number, dy?: number}} options */
export function scrollBox({ id, dx = 0, dy = 0 }) {
  const element = byId(id);
  if (dx || dy) element.scrollBy({ left: dx, top: dy, behavior: 'instant' });
  return positionOf(element);
}

export const pagePosition = () => (document.documentElement ? positionOf(pageScroller()) : [0, 0, 0, 0]);

/**
 * A wheel moves the box on another thread, a few frames after the event.
 * @param {{id: number, from: number[], dx: number, dy: number}} options
 */
export async function awaitScroll({ id, from, dx, dy }) {
  const hasRoom = (/** @type {number} */ at, /** @type {number} */ most, /** @type {number} */ by) =>
    (by > 0 && at < most) || (by < 0 && at > 0);
  if (!hasRoom(from[0], from[1], dy) && !hasRoom(from[2], from[3], dx)) return;
  for (let frames = 0; frames < 12 && `${positionOf(byId(id))}` === `${from}`; frames++) await nextFrame();
}
