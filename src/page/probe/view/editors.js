// Code editors, which draw their text themselves and take keys through an element that is out of sight.
import { askHookAbout } from '../hook_channel.js';
import { focusedElement, nearest, parentOf } from '../dom.js';

/** @param {Element} element */
const hasRoom = (element) => element.clientWidth >= 40 && element.clientHeight >= 12;

/** Whether the element only passes keys on to an editor. @param {Element} element */
export function isRelay(element) {
  if (Reflect.get(element, 'editContext')) return true;
  if (!(element instanceof HTMLTextAreaElement) || !element.checkVisibility()) return false;
  const parent = element.parentElement;
  return (
    element.clientWidth < 12 ||
    element.clientHeight < 4 ||
    (!!parent && !hasRoom(parent) && getComputedStyle(parent).overflow !== 'visible')
  );
}

/** The box in which the editor of a relay draws its text. @param {Element} relay */
export const editorAround = (relay) => nearest(parentOf(relay), hasRoom);

/**
 * The editors whose relay lies in a box with no room, where a walk does not come to it.
 * @param {Iterable<Document | ShadowRoot>} roots
 */
export function findFoldedRelays(roots) {
  /** @type {Map<Element, Element>} */
  const relays = new Map();
  for (const root of roots) {
    for (const field of root instanceof Document
      ? root.getElementsByTagName('textarea')
      : root.querySelectorAll('textarea')) {
      const editor = field.parentElement?.clientHeight === 0 && isRelay(field) && editorAround(field);
      if (editor && editor !== document.body) relays.set(editor, field);
    }
  }
  return relays;
}

/**
 * The whole text of the editor around `element`, where its library leaves a way to that; else null.
 * @param {Element} element
 */
export const modelTextOf = (element) => askHookAbout(element, 'editor');

/** What a copy of the selection would give. The system's clipboard is not touched. @param {Element} element */
export function copyFrom(element) {
  const clipboardData = new DataTransfer();
  const handled = !element.dispatchEvent(
    new ClipboardEvent('copy', { clipboardData, bubbles: true, cancelable: true, composed: true }),
  );
  return handled ? clipboardData.getData('text/plain').replaceAll('\r\n', '\n') : null;
}

/** Says whether the editor took it. @param {Element} relay @param {string} key with Control, or Command on a Mac */
function pressChord(relay, key) {
  const [modifier, code] = [navigator.platform.startsWith('Mac') ? 'metaKey' : 'ctrlKey', key.toUpperCase()];
  const chord = {
    key,
    code: `Key${code}`,
    keyCode: code.charCodeAt(0),
    [modifier]: true,
    bubbles: true,
    cancelable: true,
    composed: true,
  };
  return !relay.dispatchEvent(new KeyboardEvent('keydown', chord));
}

/**
 * All of an editor's text; null for what is no editor, or keeps it to itself. One that leaves no
 * way to its model is asked to select all and copy, and then to take that selection back.
 * @param {Element} element a relay, or an editable element
 */
export function wholeTextOf(element) {
  const model = modelTextOf(element);
  // A terminal would send these keys on to its shell.
  if (model !== null || !isRelay(element) || !/editor/i.test(element.getAttribute('aria-roledescription') ?? ''))
    return model;
  const before = /** @type {HTMLElement | null} */ (focusedElement());
  /** @type {HTMLElement} */ (element).focus({ preventScroll: true });
  const text = pressChord(element, 'a') ? copyFrom(element) : null;
  if (text) pressChord(element, 'u');
  if (before) before.focus({ preventScroll: true });
  else /** @type {HTMLElement} */ (element).blur();
  return text;
}
