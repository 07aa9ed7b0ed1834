// Whether an element lies behind a dialog or another overlay, on the screen or off it.
import { areaOf, elementAt, holds, intersect, nearest, viewport } from '../dom.js';

/** The middle of what is on screen of it. @param {Element} element @returns {[number, number] | undefined} */
function middleOnScreen(element) {
  const shown = intersect(element.getBoundingClientRect(), viewport());
  return areaOf(shown) > 4 ? [(shown.left + shown.right) / 2, (shown.top + shown.bottom) / 2] : undefined;
}

/** The fixed thing that lies over the middle of the element. @param {Element} element */
export function coverOf(element) {
  const middle = middleOnScreen(element);
  const cover =
    middle &&
    nearest(elementAt(...middle), (other) => holds(other, element) || getComputedStyle(other).position === 'fixed');
  return cover && !holds(cover, element) ? cover : undefined;
}

/** A layer that takes the pointer over the whole screen, which scrolling does not move. */
function findBlanket() {
  const screen = viewport();
  const scrolls = (document.scrollingElement?.scrollHeight ?? 0) > innerHeight + 4;
  const isBlanket = (/** @type {Element} */ element) =>
    areaOf(intersect(element.getBoundingClientRect(), screen)) > 0.95 * areaOf(screen) &&
    (scrolls ? /fixed/ : /fixed|absolute/).test(getComputedStyle(element).position);
  return [2, screen.right - 2]
    .flatMap((x) => [2, screen.bottom - 2].map((y) => nearest(elementAt(x, y), isBlanket)))
    .find(Boolean);
}

/** The test holds while the page does not change. @returns {(element: Element) => boolean} */
export function overlayTest() {
  const modal = nearest(elementAt(1, 1), (element) => element.matches(':modal'));
  const blanket = modal ? undefined : findBlanket();
  /** @type {Map<Element, boolean>} */
  const known = new Map();
  /** @param {Element} element @param {Element} layer */
  const isOnTop = (element, layer) => {
    if (!known.has(element)) {
      const middle = !holds(element, layer) && middleOnScreen(element);
      known.set(element, !!middle && holds(element, elementAt(...middle)));
    }
    return known.get(element);
  };
  return (element) => {
    if (nearest(element, (outer) => outer.hasAttribute('inert'))) return true;
    if (modal) return !holds(modal, element);
    if (!blanket || holds(blanket, element) || holds(element, blanket)) return false;
    const middle = middleOnScreen(element);
    const stack = middle ? document.elementsFromPoint(...middle) : [];
    // What is off the screen, or clipped, is in front if something around it is.
    return stack.includes(element) && stack.includes(blanket)
      ? stack.indexOf(blanket) < stack.indexOf(element)
      : !nearest(element, (outer) => isOnTop(outer, blanket));
  };
}
