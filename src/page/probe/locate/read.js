// What a script can read of the elements that a selector finds. It hides what the view hides.
import { idOf, isFrame, isRendered } from '../dom.js';
import { markupOf } from '../extract/document_text.js';
import { isSecret } from '../view/sensitive_fields.js';
import { suspect } from '../document_index.js';
import { isToggleRole, shownCheckedOf, shownRoleOf } from '../view/toggles.js';
import { checkedOf, isAriaDisabled } from './aria.js';
import { hasBox } from './scope.js';
import { selectExactly } from './select.js';

/** Thrown by a reader for an element of the wrong kind. */
class Unfit extends Error {}

/** The control that the element is a part or a label of. @param {Element} element */
function controlFor(element) {
  if (element.matches('input,textarea,select,[contenteditable]')) return element;
  const pressed = element.closest('button,[role=button],[role=checkbox],[role=radio]');
  return (
    pressed ?? (element.matches('a,option,[role=link]') ? undefined : element.closest('label')?.control) ?? element
  );
}

/** @type {Record<string, (element: Element, name: string) => unknown>} */
const READERS = {
  node: idOf,
  innerText: (element) => (element instanceof HTMLElement ? element.innerText : null),
  textContent: (element) => element.textContent,
  innerHTML: (element) => markupOf(element, 'innerHTML'),
  outerHTML: (element) => markupOf(element, 'outerHTML'),
  attribute: (element, name) =>
    /^value$/i.test(name) && element.getAttribute(name) && isSecret(element) ? '[hidden]' : element.getAttribute(name),
  value(element) {
    const field = /** @type {HTMLInputElement} */ (controlFor(element));
    if (!field.matches('input,textarea,select')) throw new Unfit('is no input, textarea or select; use innerText');
    return field.value && isSecret(field) ? '[hidden]' : field.value;
  },
  checked(element) {
    const control = controlFor(element);
    const state = (isToggleRole(shownRoleOf(control)) && shownCheckedOf(control)) || checkedOf(control);
    if (!state) throw new Unfit('is no checkbox or radio button; use view');
    return state === 'true' || (state === 'mixed' && control.matches('input:checked'));
  },
  visible: hasBox,
  enabled: (element) => !isAriaDisabled(controlFor(element)),
  editable: (element) =>
    !isAriaDisabled(controlFor(element)) && !controlFor(element).matches('[readonly],[aria-readonly=true]'),
  box(element) {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.getClientRects().length ? { x, y, width, height } : null;
  },
};

/** Of several frames, the hidden ones are no rivals. @param {Element[]} elements */
function frameIds(elements) {
  const frames = elements.filter(isFrame);
  const wanted = frames.length > 1 && frames.some(isRendered) ? frames.filter(isRendered) : frames;
  for (const frame of wanted) suspect(frame);
  return wanted.map(idOf);
}

/** @param {import('../protocol.js').Protocol['locate']['options']} options */
export function readMatches({ selector, read, name = '', one }) {
  const elements = selectExactly(selector);
  const total = elements.length;
  if (!read || (one && total !== 1)) return { total, values: [] };
  if (read === 'frame') return { total, values: frameIds(elements) };
  // C judges by its name whether a hidden field holds a token.
  const [first] = elements;
  const field = one && first instanceof HTMLInputElement && first.type === 'hidden' ? first.name : undefined;
  try {
    return { total, values: elements.map((element) => READERS[read](element, name)), field };
  } catch (error) {
    if (error instanceof Unfit) return { total, values: [], unfit: error.message };
    throw error;
  }
}
