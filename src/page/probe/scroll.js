// Which box a scroll should move, and where a wheel must turn to move it.
import { areaOf, byId, elementAt, idOf, intersect, isFrame, nearest, viewport } from './dom.js';
import { factOf, scrollOf } from './facts.js';
import { roleOf } from './role.js';
import { nextFrame } from './settle.js';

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

/** @param {import('./dom.js').Rect} box */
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

/** @param {{id?: number, vertical: boolean}} options */
export async function findScroller({ id, vertical }) {
  const target = id ? byId(id) : undefined;
  if (target && !areaOf(intersect(target.getBoundingClientRect(), viewport()))) {
    target.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
    await nextFrame();
  }
  const shown = target ? intersect(target.getBoundingClientRect(), viewport()) : viewport();
  const hits = pointsIn(shown).map((point) => ({ point, element: elementAt(point.x, point.y) }));
  const under = hits.map(({ element }) => scrollerAround(element, vertical));
  const pageScrolls =
    positionOf(pageScroller())[vertical ? 1 : 3] > 0 &&
    ![document.documentElement, document.body].some(
      (root) => root && getComputedStyle(root).overflowY === 'hidden',
    );
  // A grid scrolls by a box inside it, and an application's page by its main box.
  const inner = under.find((element) => element && (!target || target.contains(element)));
  const own = target && scrollOf(target, getComputedStyle(target))?.[vertical ? 1 : 3] ? target : undefined;
  const scroller = target
    ? (own ?? inner ?? scrollerAround(target, vertical))
    : pageScrolls
      ? null
      : (inner ?? null);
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
    fact: scroller && factOf(scroller, roleOf(scroller)),
    position: positionOf(moved),
    height: moved.clientHeight,
    point: spot?.point,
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
