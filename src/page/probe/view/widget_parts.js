// A widget that hides its input and draws another thing is listed once. These tell its other parts.
import { isLeftOfPage, isRendered, labelsOf } from '../dom.js';
import { switchState } from './switches.js';
import { isNativeBox, showsItself, toggleAround } from './toggles.js';

/** @typedef {import('./place.js').Place} Place */

/** A box that is hidden has its control shown in its label's place. @param {Element} element */
export function hiddenControlOf(element) {
  const control = element instanceof HTMLLabelElement && element.control;
  if (!control || !/^(checkbox|radio|file)$/.test(control.getAttribute('type') ?? '')) return undefined;
  return isTucked(control) && labelsOf(control)[0] === element && !toggleAround(control) ? control : undefined;
}

/**
 * An input that a widget keeps out of sight for the form's sake, and that a person cannot get at.
 * @param {Element} input @param {Place} at
 */
export const isPartOfWidget = (input, at) =>
  isNativeBox(input)
    ? !!toggleAround(input) && !showsItself(input)
    : (at.faint || isTucked(input)) && input.matches('[aria-hidden=true][tabindex="-1"]:not([type=file])');

/** The track that is drawn beside or around a box, which is listed itself. @param {Element} element */
export function isTrackOfBox(element) {
  const isListedBox = (/** @type {Element | null | undefined} */ box) => !!box && isNativeBox(box) && isRendered(box);
  const own = element.firstElementChild;
  const isAround = isListedBox(own) && labelsOf(own ?? element).length > 0 && !element.textContent?.trim();
  return (isAround || isListedBox(element.parentElement?.firstElementChild)) && !!switchState(element, true);
}

/** Not drawn, or pushed off the page. @param {Element} element */
function isTucked(element) {
  const box = element.getBoundingClientRect();
  return (
    !isRendered(element) || isLeftOfPage(element, box) || box.bottom + scrollY < -500 || box.width < 2 || box.height < 2
  );
}
