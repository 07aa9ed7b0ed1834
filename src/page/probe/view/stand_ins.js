// Controls that a pointer cannot be aimed at, because they are no elements or are not on the screen.
// They are worked as a screen reader works them.
import { areaOf, intersect, standIns } from '../dom.js';
import { generatedText } from './generated.js';
import { nameOf } from './name.js';
import { isControl } from './role.js';

/** @type {Record<string, [number, number]>} */
const DIRECTIONS = { up: [0, -1], left: [-1, 0], right: [1, 0], down: [0, 1] };
/** The share of its box by which the browser's own scroll button moves a scroller. */
const PAGE = 0.85;

/** @type {WeakMap<Element, Record<string, HTMLElement>>} */
const buttonsOf = new WeakMap();
/** @type {WeakMap<Element, HTMLElement>} */
const markersOf = new WeakMap();

const detachedButton = () =>
  /** @type {HTMLElement} */ (document.createElementNS('http://www.w3.org/1999/xhtml', 'button'));

/** A rule styles more of them than exist, but only one that exists has a size. @param {Element} element @param {string} pseudo */
const hasPseudo = (element, pseudo) => getComputedStyle(element, pseudo).perspectiveOrigin.includes('px');

/** A detached button for each ::scroll-button of a scroller. @param {Element} scroller @param {number[]} position */
function scrollButtonsOf(scroller, [top, down, left, across]) {
  const buttons = buttonsOf.get(scroller) ?? {};
  buttonsOf.set(scroller, buttons);
  return Object.entries(DIRECTIONS).flatMap(([way, [dx, dy]]) => {
    const pseudo = `::scroll-button(${way})`;
    if (!hasPseudo(scroller, pseudo)) return [];
    const button = (buttons[way] ??= detachedButton());
    button.ariaLabel = generatedText(scroller, pseudo).trim() || `Scroll ${way}`;
    button.toggleAttribute('disabled', dx + dy < 0 ? (dx ? left : top) <= 0 : dx ? left >= across : top >= down);
    standIns.set(button, {
      host: scroller,
      work: () => scroller.scrollBy({ left: dx * PAGE * scroller.clientWidth, top: dy * PAGE * scroller.clientHeight }),
    });
    return [button];
  });
}

/** A detached tab for each ::scroll-marker of a scroller. @param {Element} scroller */
function scrollMarkersOf(scroller) {
  if (/^(none|)$/.test(getComputedStyle(scroller).getPropertyValue('scroll-marker-group'))) return [];
  const items = [...scroller.querySelectorAll('*')].slice(0, 1000).filter((item) => hasPseudo(item, '::scroll-marker'));
  const frame = scroller.getBoundingClientRect();
  const shares = items.map((item) => Math.round(areaOf(intersect(item.getBoundingClientRect(), frame))));
  return items.map((item, index) => {
    const marker = markersOf.get(item) ?? detachedButton();
    markersOf.set(item, marker);
    marker.role = 'tab';
    marker.ariaLabel = generatedText(item, '::scroll-marker').trim() || `Scroll to ${index + 1}`;
    marker.ariaSelected = String(index === shares.indexOf(Math.max(...shares)));
    standIns.set(marker, { host: scroller, work: () => item.scrollIntoView({ block: 'nearest', inline: 'start' }) });
    return marker;
  });
}

/** The controls that CSS gives a scroller. @param {Element} scroller @param {number[]} position */
export const scrollControlsOf = (scroller, position) => [
  ...scrollButtonsOf(scroller, position),
  ...scrollMarkersOf(scroller),
];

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
