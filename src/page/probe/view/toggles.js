// The state of a checkbox, radio button or switch. A widget may keep it in three places, which can disagree: a native
// box, an ARIA attribute, and what it draws.
import { isRendered, labelsOf } from '../dom.js';
import { innerAriaOf, listens } from '../hook_channel.js';
import { widgetOf } from './facts.js';
import { isSeeThrough } from './ink.js';
import { stateByClass } from './looks.js';
import { roleOf } from './role.js';
import { switchState } from './switches.js';

const NATIVE_BOX = 'input[type=checkbox],input[type=radio]';
const ARIA_TOGGLE = ':is([role=checkbox],[role=radio],[role=switch]):not(input)';
const TALLEST_FACE_PX = 60;

/** @param {string} role */
export const isToggleRole = (role) => role === 'checkbox' || role === 'radio' || role === 'switch';

/** @param {Element | null} element @returns {element is HTMLInputElement} */
export const isNativeBox = (element) => element instanceof HTMLInputElement && /^(checkbox|radio)$/.test(element.type);

/** The ARIA checkbox, radio button or switch that a native box is only a part of. @param {Element} element */
export const toggleAround = (element) => (isNativeBox(element) && element.closest(ARIA_TOGGLE)) || undefined;

/**
 * In a run of boxes and their captions, each caption follows its box if the last box has one after it.
 * @param {Element} part of that run @param {(box: Element) => unknown} isFollowed
 */
export function boxesLead(part, isFollowed) {
  const last = [...(part.parentElement?.children ?? [])].findLast(isNativeBox);
  return !!isFollowed(last ?? part);
}

/** @param {Element | null} element */
const mayBeFace = (element) =>
  !!element &&
  element.localName !== 'label' &&
  !roleOf(element) &&
  isRendered(element) &&
  (/pointer|not-allowed/.test(getComputedStyle(element).cursor) || listens(element)) &&
  element.getBoundingClientRect().height <= TALLEST_FACE_PX &&
  !element.querySelector('a[href],button,input,select,textarea');

/** @param {Element | null} element */
const isUndrawnBox = (element) => isNativeBox(element) && !isRendered(element) && !labelsOf(element).length;

/** The hidden box that the element is drawn in place of. @param {Element} face */
export function boxBehind(face) {
  const [before, after] = [face.previousElementSibling, face.nextElementSibling];
  if (!(isUndrawnBox(before) || isUndrawnBox(after)) || !mayBeFace(face)) return undefined;
  const box = boxesLead(face, (last) => mayBeFace(last.nextElementSibling)) ? before : after;
  return isNativeBox(box) && isUndrawnBox(box) ? box : undefined;
}

/** roleOf; or, for what is drawn in place of a box, that box's role. @param {Element} element */
export function shownRoleOf(element) {
  const role = roleOf(element);
  const box = role ? undefined : boxBehind(element);
  return !box ? role : box.type === 'checkbox' && switchState(element, true) ? 'switch' : roleOf(box);
}

/** Whether a person sees the box itself. @param {HTMLInputElement} box */
export function showsItself(box) {
  const { width, height } = box.getBoundingClientRect();
  return Math.min(width, height) > 2 && !isSeeThrough(getComputedStyle(box));
}

/**
 * Whether the style sheets draw the widget by its box. Turning the box over and back sends no event.
 * @param {HTMLInputElement} box @param {Element} face
 */
function isDrawnFromBox(box, face) {
  const parts = [face, ...face.querySelectorAll('*')].slice(0, 12);
  const looks = () =>
    parts
      .flatMap((part) => ['', '::before', '::after'].map((pseudo) => getComputedStyle(part, pseudo)))
      .map((style) => `${style.background} ${style.transform} ${style.translate} ${style.inset} ${style.opacity}`)
      .concat(`${face.getAnimations({ subtree: true }).length}`)
      .join();
  const group = box.type === 'radio' && box.name ? `input[type=radio][name="${CSS.escape(box.name)}"]:checked` : '';
  const chosen = group
    ? [.../** @type {Document} */ (box.getRootNode()).querySelectorAll(group)].filter(isNativeBox)
    : [];
  const before = looks();
  box.checked = !box.checked;
  const changes = looks() !== before;
  box.checked = !box.checked;
  for (const other of chosen) other.checked = true;
  looks();
  return changes;
}

/** What a switch's knob shows, unless it is on its way. @param {Element} face */
function stateOfKnob(face) {
  const state = switchState(face, true);
  return state && !face.getAnimations({ subtree: true }).length ? String(state === 'on') : undefined;
}

/** A face with no class for "checked" is not checked, if its like beside it have one. @param {Element} face */
function stateOfClass(face) {
  if (stateByClass(face) === 'checked') return 'true';
  const likes = [...(face.parentElement?.children ?? [])]
    .slice(0, 50)
    .filter((other) => other.classList[0] === face.classList[0]);
  return likes.some((other) => stateByClass(other) === 'checked') ? 'false' : undefined;
}

/**
 * 'true', 'false' or 'mixed', as a person sees it; undefined if nothing tells.
 * @param {Element} toggle @returns {string | undefined}
 */
export function shownCheckedOf(toggle) {
  const element = toggleAround(toggle) ?? toggle;
  const inner = element.matches(ARIA_TOGGLE) ? element.querySelector(NATIVE_BOX) : null;
  const box = [element, inner].find(isNativeBox) ?? boxBehind(element);
  const held = box && (box.indeterminate && box.type === 'checkbox' ? 'mixed' : String(box.checked));
  if (box && showsItself(box)) return held;
  const said = /^(true|false|mixed)$/.exec(
    `${element.getAttribute('aria-checked') ?? innerAriaOf(element)['aria-checked']}`.toLowerCase(),
  )?.[0];
  if (said === 'mixed' || held === 'mixed') return 'mixed';
  const face = box === element ? (widgetOf(box) ?? box) : element;
  const shown = (box?.type !== 'radio' && stateOfKnob(face)) || said || (box && stateOfClass(face)) || held;
  return shown !== held && box && isDrawnFromBox(box, face) ? held : shown;
}
