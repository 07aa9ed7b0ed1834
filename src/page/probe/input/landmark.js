// What a flow knows an element by, once its ref means nothing: role, name and surroundings.
import { byId, focusedElement, isFrame, isRendered, nearest, parentOf } from '../dom.js';
import { excerptOf, nameOf, shownText } from '../view/name.js';
import { roleOf } from '../view/role.js';
import { contextOf } from '../view/search.js';
import { isSecret } from '../view/sensitive_fields.js';
import { shownCheckedOf, shownRoleOf } from '../view/toggles.js';

/** @param {Element} element */
const labelOf = (element) =>
  nameOf(element, roleOf(element)) ||
  (element.matches('input,select,textarea,[contenteditable]') ? '' : excerptOf(element));

/** @param {Element} element @param {string} name */
function hasTwin(element, name) {
  const text = element.textContent;
  const kin = /** @type {ParentNode} */ (element.getRootNode()).querySelectorAll(CSS.escape(element.localName));
  return [...kin]
    .filter(
      (other) =>
        other !== element && other.childElementCount === element.childElementCount && other.textContent === text,
    )
    .slice(0, 100)
    .some((other) => labelOf(other) === name && isRendered(other));
}

/**
 * The name of the set that the element is one choice of, which may be ''; undefined if it is no choice.
 * @param {Element} element
 */
function choiceOf(element) {
  const role = roleOf(element);
  const group = nearest(parentOf(element), (outer) => /^(listbox|radiogroup|combobox|group)$/.test(roleOf(outer)));
  const item = element.parentElement?.localName === 'li' ? element.parentElement : element;
  const hasLike = [item.previousElementSibling, item.nextElementSibling].some(
    (other) => other?.localName === item.localName && other.classList[0] === item.classList[0],
  );
  const goesNowhere =
    /^(link|)$/.test(role) &&
    /^(#|)$/.test(element.getAttribute('href') ?? '') &&
    !element.matches('[aria-expanded],[aria-haspopup]');
  if (
    !/^(option|radio|menuitemradio)$/.test(role) &&
    !(goesNowhere && (hasLike || (group && roleOf(group) === 'listbox')))
  )
    return undefined;
  const opener =
    group?.id &&
    document.querySelector(`[aria-controls~="${CSS.escape(group.id)}"],[aria-owns~="${CSS.escape(group.id)}"]`);
  const named = [group, opener]
    .map((one) => (one ? nameOf(one, roleOf(one)) : ''))
    .find((name) => name && name.length < 40);
  return named ?? (role === 'radio' ? (element.getAttribute('name') ?? '') : '');
}

/** `needed` says that the name alone would not do. @param {{id: number, always?: boolean}} options */
export function readLandmark({ id, always }) {
  const element = byId(id);
  const name = labelOf(element);
  const row = nearest(parentOf(element), (other) => /^(row|listitem|article)$/.test(roleOf(other)));
  const inRow = !!row && !element.matches('input,select,textarea') && !!shownText(row, 60, true);
  const needed = always || !name || inRow || hasTwin(element, name);
  return {
    role: roleOf(element) || undefined,
    name: name || undefined,
    context: needed ? contextOf(element, false) : undefined,
    secret: isSecret(element) || undefined,
    type: element.matches('input[type=date],input[type=number]')
      ? `${element.getAttribute('type')}`.toLowerCase()
      : undefined,
    checked: /checkbox|switch/.test(shownRoleOf(element)) ? shownCheckedOf(element) === 'true' : undefined,
    choiceOf: choiceOf(element),
  };
}

/** What has focus inside a frame is not known here, so that counts too. */
export function focusMayBeSecret() {
  const element = focusedElement();
  return !!element && (isSecret(element) || isFrame(element));
}
