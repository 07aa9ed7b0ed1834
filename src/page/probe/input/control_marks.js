// What a control is known by, so that the person's own press on it can be matched with a step of the
// agent's that they denied. It is cheap, since every press takes one.
import { cut, nearest, squeeze } from '../dom.js';

const CONTROL =
  'a,button,input,select,textarea,label,summary,canvas,[contenteditable],[onclick],[role=button],[role=link],[role=checkbox],[role=switch],[role^=menuitem],[role=option]';

/** A control keeps its mark when its label changes, as to "Retry". @type {WeakMap<Element, string>} */
const marks = new WeakMap();

/** The button that Enter in a field of this form presses. @param {HTMLFormElement | null | undefined} form */
export const submitterOf = (form) =>
  form
    ? [.../** @type {ParentNode} */ (form.getRootNode()).querySelectorAll('button,input')].find(
        (other) => Reflect.get(other, 'form') === form && /^(submit|image)$/.test(Reflect.get(other, 'type')),
      )
    : undefined;

/** Empty for an element that is in no control. @param {Element} element */
export function markOfControl(element) {
  const control =
    nearest(element, (outer) => outer.matches(CONTROL)) ??
    (getComputedStyle(element).cursor === 'pointer' ? element : null);
  if (control && !marks.has(control)) {
    const text = control.matches('textarea,select,[contenteditable]') ? '' : control.textContent;
    const names = ['id', 'name', 'aria-label'].map((name) => control.getAttribute(name));
    marks.set(control, cut(squeeze([control.localName, ...names, text].join(' ')), 120));
  }
  return (control && marks.get(control)) ?? '';
}

/** @param {Event} event */
export function markOfPress(event) {
  const [element] = event.composedPath();
  const key = Reflect.get(event, 'key');
  if (!(element instanceof Element) || /^(Tab|Shift|Control|Alt|Meta|Arrow.*|Page.*)$/.test(key)) return '';
  const submitter = key === 'Enter' && element instanceof HTMLInputElement && submitterOf(element.form);
  return markOfControl(submitter || element);
}
