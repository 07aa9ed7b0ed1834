// What a flow knows an element by, once its ref means nothing: role, name and surroundings.
import { byId, focusedElement, isFrame, isRendered, nearest, parentOf } from './dom.js';
import { excerptOf, nameOf, shownText } from './name.js';
import { roleOf } from './role.js';
import { contextOf } from './search.js';
import { isSecret } from './secret.js';

/** @param {Element} element */
const labelOf = (element) =>
  nameOf(element, roleOf(element)) ||
  (element.matches('input,select,textarea,[contenteditable]') ? '' : excerptOf(element));

/** @param {Element} element @param {string} name */
function hasTwin(element, name) {
  const text = element.textContent;
  const kin = /** @type {ParentNode} */ (element.getRootNode()).querySelectorAll(
    CSS.escape(element.localName),
  );
  return [...kin]
    .filter(
      (other) =>
        other !== element &&
        other.childElementCount === element.childElementCount &&
        other.textContent === text,
    )
    .slice(0, 100)
    .some((other) => labelOf(other) === name && isRendered(other));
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
  };
}

/** What has focus inside a frame is not known here, so that counts too. */
export function focusMayBeSecret() {
  const element = focusedElement();
  return !!element && (isSecret(element) || isFrame(element));
}
