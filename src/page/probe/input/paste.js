// A paste of given text. A real one would need the system's clipboard, which is the user's.
import { focusedElement } from '../dom.js';

/** The browser sends `change`, as a field is left, only after an edit of its own. @param {Element} field */
function oweChange(field) {
  const over = new AbortController();
  /** @param {Event} event */
  const onEvent = ({ type, target }) => {
    if (target !== field) return;
    over.abort();
    if (type === 'blur') field.dispatchEvent(new Event('change', { bubbles: true }));
  };
  for (const type of ['change', 'blur'])
    field.getRootNode().addEventListener(type, onEvent, { capture: true, signal: over.signal });
}

/** @param {HTMLInputElement | HTMLTextAreaElement} field @param {string} text @param {InputEventInit} edit */
function insertIntoField(field, text, edit) {
  const { selectionStart: start, selectionEnd: end } = field;
  if (start === null || end === null || field instanceof HTMLInputElement)
    return document.execCommand('insertText', false, text);
  const room = field.maxLength < 0 ? Infinity : field.maxLength - field.value.length + end - start;
  field.setRangeText(text.slice(0, Math.max(0, room)), start, end, 'end');
  oweChange(field);
  field.dispatchEvent(new InputEvent('input', { ...edit, cancelable: false }));
  return true;
}

/** Inserted as text, each line would be a paragraph, and be laid out before the next. @param {string} text */
function insertIntoEditable(text) {
  const holder = Object.assign(document.createElement('span'), { textContent: text });
  holder.style.whiteSpace = 'pre-wrap';
  return text.includes('\n')
    ? document.execCommand('insertHTML', false, holder.outerHTML)
    : document.execCommand('insertText', false, text);
}

/** Says whether anything took it. @param {{id?: number, text: string}} options */
export function paste({ text }) {
  const element = /** @type {HTMLElement} */ (focusedElement() ?? document.body);
  const clipboardData = new DataTransfer();
  clipboardData.setData('text/plain', text);
  const common = { bubbles: true, cancelable: true, composed: true };
  if (!element.dispatchEvent(new ClipboardEvent('paste', { ...common, clipboardData }))) return true;
  if (!element.matches(':read-write')) return false;
  const isField = element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement;
  const edit = {
    ...common,
    inputType: 'insertFromPaste',
    ...(isField ? { data: text } : { dataTransfer: clipboardData }),
  };
  if (!element.dispatchEvent(new InputEvent('beforeinput', edit))) return true;
  return isField ? insertIntoField(element, text, edit) : insertIntoEditable(text);
}
