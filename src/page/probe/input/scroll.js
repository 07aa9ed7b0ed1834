// Which box a scroll should move, and where a wheel must turn to move it.
import { areaOf, byId, elementAt, idOf, intersect, isFrame, nearest, viewport } from '../dom.js';
import { factOf, scrollOf } from '../view/facts.js';
import { roleOf } from '../view/role.js';
import { nextFrame } from '../report/settle.js';

import { askHookAbout } from '../hook_channel.js';
import { editorAround, isRelay } from '../view/editors.js';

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

/** @param {{id?: number, vertical: boolean}} options */
export async function findScroller({ id, vertical }) {
  const named = id ? byId(id) : undefined;
  const target = (named && isRelay(named) && editorAround(named)) || named;
  if (target && !areaOf(intersect(target.getBoundingClientRect(), viewport()))) {
    target.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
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
  const scripted = target && !own && !inner ? wheelTakerIn(hits[0].element, target) : null;
  if (scripted) {
    layers = new Map([...scripted.querySelectorAll('*')].slice(0, 300).map((part) => [part, placeIn(part, scripted)]));
    wheeled = scripted;
    return {
      id: idOf(scripted),
      fact: factOf(named ?? scripted, roleOf(named ?? scripted)),
      position: [0, 0, 0, 0],
      height: scripted.clientHeight,
      point: hits[0].point,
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
    fact: scroller && factOf(scroller, roleOf(scroller)),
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
