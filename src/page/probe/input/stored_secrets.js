// Enters a stored secret, and finds where one shows. C sends a document only its own origin's.
import { byId, focusedElement } from '../dom.js';
import { wasPassword } from '../view/sensitive_fields.js';
import { nextFrame } from '../report/settle.js';
import { discardMutations, flushMutations, refresh } from '../document_index.js';

/** @type {HTMLElement | undefined} */
let maskLayer;

export const readOrigin = () => globalThis.origin;

/**
 * Not by the keyboard, whose text goes to whichever frame has taken the focus by then.
 * @param {{id: number, value: string}} options
 */
export function enterSecret({ id, value }) {
  const field = byId(id);
  if (!(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)) return 'unfit';
  field.focus();
  field.select();
  if (focusedElement() !== field) return 'unfocused';
  Reflect.set(globalThis, 'wasGivenSecret', true);
  wasPassword.add(field);
  document.execCommand('insertText', false, value);
  return 'entered';
}

/** @param {string[]} values @returns {(Element | Range)[]} */
function placesOfSecrets(values) {
  const shows = (/** @type {string | null} */ text) => values.some((value) => text?.includes(value));
  const given = Reflect.has(globalThis, 'wasGivenSecret');
  /** @type {(Element | Range)[]} */
  const places = [];
  /** The innermost elements whose text has one, which may be split among their children. @param {ParentNode} parent */
  const descend = (parent) => {
    for (const child of parent.querySelectorAll(':scope > *')) {
      if (!shows(child.textContent)) continue;
      const before = places.length;
      descend(child);
      if (places.length === before) places.push(child);
    }
    for (const node of parent.childNodes) {
      if (!(node instanceof Text) || !shows(node.data)) continue;
      const range = new Range();
      range.selectNode(node);
      places.push(range);
    }
  };
  for (const root of refresh().roots) {
    for (const top of root instanceof Document ? [root.documentElement] : [root, ...root.children]) descend(top);
    for (const field of /** @type {NodeListOf<HTMLInputElement>} */ (root.querySelectorAll('input,textarea'))) {
      if (shows(field.value) || (given && field.value && wasPassword.has(field))) places.push(field);
    }
  }
  return places;
}

/**
 * A page's script may keep what was entered, so that counts until the document goes.
 * @param {{values: string[]}} options
 */
export const holdsSecret = ({ values }) =>
  Reflect.has(globalThis, 'wasGivenSecret') || placesOfSecrets(values).length > 0;

/** @param {{values: string[]}} options */
export function focusHoldsSecret({ values }) {
  const field = /** @type {HTMLInputElement | null} */ (focusedElement());
  const text = typeof field?.value === 'string' ? field.value : field?.isContentEditable ? field.textContent : '';
  return values.some((value) => text?.includes(value));
}

export function removeMasks() {
  flushMutations();
  maskLayer?.remove();
  maskLayer = undefined;
  discardMutations();
}

/** Covers them for the length of one screenshot. @param {{values: string[]}} options */
export async function drawMasks({ values }) {
  removeMasks();
  const boxes = placesOfSecrets(values).flatMap((place) => [...place.getClientRects()]);
  if (!boxes.length) return;
  maskLayer = document.createElement('div');
  maskLayer.popover = 'manual';
  maskLayer.style.cssText = 'all:initial!important;position:absolute!important;left:0!important;top:0!important';
  const root = maskLayer.attachShadow({ mode: 'closed' });
  for (const { left, top, width, height } of boxes) {
    root.appendChild(document.createElement('div')).style.cssText =
      'position:absolute;pointer-events:none;background:#000;' +
      `left:${left + scrollX - 1}px;top:${top + scrollY - 1}px;width:${width + 2}px;height:${height + 2}px`;
  }
  document.documentElement.append(maskLayer);
  maskLayer.showPopover();
  discardMutations();
  await nextFrame();
}
