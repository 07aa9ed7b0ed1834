// Controls that a pointer cannot be aimed at, because they are no elements or are not on the screen.
// They are worked as a screen reader works them.
import { standIns } from '../dom.js';
import { generatedText } from './generated.js';
import { nameOf } from './name.js';
import { isControl } from './role.js';

/** @type {Record<string, [number, number]>} */
const DIRECTIONS = { up: [0, -1], left: [-1, 0], right: [1, 0], down: [0, 1] };
/** The share of its box by which the browser's own scroll button moves a scroller. */
const PAGE = 0.85;

/** @type {WeakMap<Element, Record<string, HTMLElement>>} */
const buttonsOf = new WeakMap();

/** A detached button for each ::scroll-button of a scroller. @param {Element} scroller @param {number[]} position */
export function scrollButtonsOf(scroller, [top, down, left, across]) {
  const buttons = buttonsOf.get(scroller) ?? {};
  buttonsOf.set(scroller, buttons);
  return Object.entries(DIRECTIONS).flatMap(([way, [dx, dy]]) => {
    const pseudo = `::scroll-button(${way})`;
    // A rule for one direction styles all four, but only a button that exists has a size to resolve this against.
    if (!getComputedStyle(scroller, pseudo).perspectiveOrigin.includes('px')) return [];
    const button = (buttons[way] ??= /** @type {HTMLElement} */ (
      document.createElementNS('http://www.w3.org/1999/xhtml', 'button')
    ));
    button.ariaLabel = generatedText(scroller, pseudo).trim() || `Scroll ${way}`;
    button.toggleAttribute('disabled', dx + dy < 0 ? (dx ? left : top) <= 0 : dx ? left >= across : top >= down);
    standIns.set(button, {
      host: scroller,
      work: () => scroller.scrollBy({ left: dx * PAGE * scroller.clientWidth, top: dy * PAGE * scroller.clientHeight }),
    });
    return [button];
  });
}

/**
 * The switch, out of a person's sight, by which an application on a canvas builds a DOM of what it shows.
 * @param {Element} element
 */
export function isAccessibilitySwitch(element) {
  const { width, height, right, bottom } = element.getBoundingClientRect();
  const tucked = Math.max(width, height) <= 2 || right <= 0 || bottom <= 0;
  return (
    tucked &&
    element.checkVisibility() &&
    isControl(element) &&
    element.localName !== 'a' &&
    /accessib|screen.?reader|无障碍/i.test(nameOf(element, 'button'))
  );
}

/**
 * What works the element in place of a click, if it is one of these.
 * @param {Element} element
 * @returns {(() => void) | undefined}
 */
export const workOf = (element) =>
  standIns.get(element)?.work ??
  (isAccessibilitySwitch(element) ? () => /** @type {HTMLElement} */ (element).click() : undefined);
