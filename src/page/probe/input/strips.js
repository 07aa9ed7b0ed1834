// Strips of tabs, wheels and lists that hide their overflow and that the page moves by itself. Such a page does not
// expect the browser to scroll the box, so C moves it as a person would.
import { areaOf, boxOf, byId, elementAt, holds, intersect, isRendered, nearest, parentOf, viewport } from '../dom.js';
import { askHookAbout } from '../hook_channel.js';
import { isAnimated } from './aim.js';
import { nextFrame } from '../report/settle.js';
import { cluesOf } from '../view/looks.js';
import { nameOf, shownText } from '../view/name.js';
import { clickReasonOf, isControl, isPageRoot } from '../view/role.js';

const LARGEST_ARROW_PX = 64;
const MOST_FRAMES_TO_REST = 90;
const LONGEST_SWIPE_MS = 5000;

/** Whether the page moves the element about in `frame`. @param {Element} element @param {Element} frame */
function isMovedByPage(element, frame) {
  const overflows = (/** @type {Element} */ part) =>
    Math.max(part.scrollWidth - frame.clientWidth, part.scrollHeight - frame.clientHeight) > 4;
  const slider = nearest(parentOf(element), (part) => {
    if (part === frame) return true;
    const { transform, translate, transitionProperty, transitionDuration } = getComputedStyle(part);
    const glides = parseFloat(transitionDuration) > 0 && /transform|translate|left|top|margin/.test(transitionProperty);
    const isShifted = /(^|[ ;])(margin-)?(left|top): ?(-|0)/.test(part.getAttribute('style') ?? '');
    return (transform !== 'none' || translate !== 'none' || glides || isShifted) && overflows(part);
  });
  return slider !== frame;
}

/** The boxes around the element that clip their overflow, innermost first. @param {Element} element */
function framesAround(element) {
  /** @type {Element[]} */
  const frames = [];
  nearest(getComputedStyle(element).position === 'fixed' ? null : parentOf(element), (outer) => {
    const { overflow, position } = getComputedStyle(outer);
    if (overflow !== 'visible' && !isPageRoot(outer)) frames.push(outer);
    return position === 'fixed';
  });
  return frames;
}

/**
 * scrollIntoView, which leaves alone what the page moves by itself.
 * @param {Element} element @param {ScrollIntoViewOptions} options
 * @param {boolean} [despiteWheel] also scroll a box that only takes the wheel, since that has not moved it
 * @returns {void}
 */
export function scrollTowards(element, options, despiteWheel = false) {
  const strip = stripHiding(element);
  if (strip?.isSlid) return scrollTowards(strip.frame, options, despiteWheel);
  const before = framesAround(element).map((frame) => ({ frame, top: frame.scrollTop, left: frame.scrollLeft }));
  element.scrollIntoView({ ...options, behavior: 'instant' });
  for (const { frame, top, left } of before) {
    const { overflowX, overflowY } = getComputedStyle(frame);
    const back = {
      top: overflowY === 'hidden' ? top : frame.scrollTop,
      left: overflowX === 'hidden' ? left : frame.scrollLeft,
    };
    const hasMoved = back.top !== frame.scrollTop || back.left !== frame.scrollLeft;
    if (hasMoved && (isMovedByPage(element, frame) || (!despiteWheel && takesWheel(frame))))
      frame.scrollTo({ ...back, behavior: 'instant' });
  }
}

/** @param {Element} frame */
const takesWheel = (frame) => [frame, parentOf(frame)].some((one) => one && askHookAbout(one, 'wheels'));

/**
 * The strip that hides the element's middle, and how far that is from its own. `isSlid` says that the page moves its
 * content, where another only takes the wheel.
 * @param {Element} element
 */
export function stripHiding(element) {
  const box = boxOf(element);
  let [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  for (const frame of framesAround(element)) {
    const { left, top, right, bottom, width, height } = frame.getBoundingClientRect();
    const { overflowX, overflowY } = getComputedStyle(frame);
    // Scrolling brings it to the middle of a box that scrolls.
    if (/auto|scroll/.test(overflowX) && frame.scrollWidth > frame.clientWidth) x = (left + right) / 2;
    if (/auto|scroll/.test(overflowY) && frame.scrollHeight > frame.clientHeight) y = (top + bottom) / 2;
    const dx = overflowX !== 'visible' && (x < left || x > right) ? x - (left + right) / 2 : 0;
    const dy = overflowY !== 'visible' && (y < top || y > bottom) ? y - (top + bottom) / 2 : 0;
    if (!(dx || dy) || Math.min(width, height) <= 8) continue;
    const isSlid = isMovedByPage(element, frame);
    if (isSlid || takesWheel(frame)) return { frame, dx, dy, isSlid };
  }
  return undefined;
}

/**
 * Where the picture of an arrow stands at that end of the strip.
 * @param {NonNullable<ReturnType<typeof stripHiding>>} strip
 */
function arrowOf({ frame, dx, dy }) {
  const edges = frame.getBoundingClientRect();
  const way = dx + dy > 0 ? /next|right|forward|down/i : /prev|left|backward|\bup/i;
  const reach = new DOMRect(
    edges.x - LARGEST_ARROW_PX,
    edges.y - (dy ? LARGEST_ARROW_PX : 0),
    edges.width + 2 * LARGEST_ARROW_PX,
    edges.height + (dy ? 2 * LARGEST_ARROW_PX : 0),
  );
  const holder = frame.parentElement?.parentElement ?? frame;
  for (const part of [...holder.querySelectorAll('*')].slice(0, 1000)) {
    const box = part.getBoundingClientRect();
    if (!areaOf(intersect(box, reach)) || Math.max(box.width, box.height) > LARGEST_ARROW_PX) continue;
    if (frame.contains(part) || !isRendered(part) || /[\p{L}\p{N}]/u.test(shownText(part, 5))) continue;
    if (
      !(isControl(part) || clickReasonOf(part)) ||
      part.matches('a[href]:not([href^="#"]),form button:not([type=button])')
    )
      continue;
    const point = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    const words = `${nameOf(part, '')} ${cluesOf(part)} ${part.textContent}`
      .replace(/[›»>]/, 'next')
      .replace(/[‹«<]/, 'prev');
    if (way.test(words) && holds(part, elementAt(point.x, point.y))) return point;
  }
  return undefined;
}

/** @param {Element} element */
async function comeToRest(element) {
  await nextFrame();
  for (let frames = 0, last = ''; frames < MOST_FRAMES_TO_REST; frames++) {
    const { x, y } = boxOf(element);
    if (last === `${x} ${y}` && !isAnimated(element)) break;
    last = `${x} ${y}`;
    await nextFrame();
  }
}

/** How to move the strip that hides an element; null if none does. @param {{id: number, moved: boolean}} options */
export async function findStrip({ id, moved }) {
  if (moved) await comeToRest(byId(id));
  const strip = stripHiding(byId(id));
  if (!strip) return null;
  scrollTowards(strip.frame, { block: 'nearest', inline: 'nearest' });
  // Input is routed by the last frame drawn.
  if (!moved) await nextFrame();
  const { left, top, right, bottom } = intersect(strip.frame.getBoundingClientRect(), viewport());
  const middle = { x: (left + right) / 2, y: (top + bottom) / 2 };
  // A picker lays a shade over its wheel, which lets the pointer through or belongs to it.
  const isClear = holds(strip.frame.parentElement ?? strip.frame, elementAt(middle.x, middle.y));
  return isClear ? { dx: strip.dx, dy: strip.dy, middle, arrow: arrowOf(strip) } : null;
}

/** A swipe that the page does not take would scroll it, or go back in its history. */
export async function awaitSwipe() {
  const over = new AbortController();
  const signal = AbortSignal.any([over.signal, AbortSignal.timeout(LONGEST_SWIPE_MS)]);
  addEventListener('touchmove', (event) => event.preventDefault(), { passive: false, signal });
  addEventListener('touchend', () => over.abort(), { capture: true, signal });
  await nextFrame();
}
