// Focus, selection and values: the parts of editing that trusted input cannot do alone.
import {
  byId,
  cut,
  focusedElement,
  holds,
  idOf,
  isFrame,
  isInert,
  isRendered,
  nearest,
  shadowOf,
  squeeze,
  labelsOf,
} from '../dom.js';
import { factAlone, isDisabled, valueOf } from '../view/facts.js';
import { isEditor, roleOf } from '../view/role.js';
import { stateByLooks } from '../view/looks.js';
import { switchState } from '../view/switches.js';
import { shownCheckedOf, shownRoleOf, toggleAround } from '../view/toggles.js';
import { isSecret, wasPassword } from '../view/sensitive_fields.js';
import { nextFrame } from '../report/settle.js';
import { suspect } from '../document_index.js';

import { copyFrom, editorAround, isRelay, modelTextOf } from '../view/editors.js';

const PICKED_TYPES = /^(date|time|datetime-local|month|week|color|range)$/;
const NOT_TEXT = /^(checkbox|radio|file|button|submit|reset|image|hidden)$/;

/** @param {Element} element @returns {element is HTMLInputElement | HTMLTextAreaElement} */
const isField = (element) =>
  element instanceof HTMLTextAreaElement || (element instanceof HTMLInputElement && !NOT_TEXT.test(element.type));

/**
 * The element itself, the control of a label, or the one thing that a wrapper holds.
 * @param {Element} element
 * @param {(other: Element) => unknown} fits
 */
function standingFor(element, fits) {
  if (fits(element)) return element;
  const control = element.closest('label')?.control;
  if (control && fits(control)) return control;
  const inside = [...(shadowOf(element) ?? element).querySelectorAll('*')]
    .slice(0, 3000)
    .filter(
      (other) =>
        fits(other) && (isRendered(other) || labelsOf(other).length) && other.getAttribute('aria-hidden') !== 'true',
    );
  return inside.length === 1 ? inside[0] : undefined;
}

/** The thing that takes text for this element, and whether it can now. @param {{id: number}} options */
export function findField({ id }) {
  const element = byId(id);
  const field = element.isContentEditable
    ? element
    : standingFor(element, (other) => isField(other) || isEditor(other));
  if (!field) return { state: 'other' };
  const boxes = codeBoxesFrom(field);
  // The report would otherwise spell out the code, box by box.
  for (const box of boxes) wasPassword.add(box);
  const readOnly = field.matches('[readonly],[aria-readonly=true]');
  return {
    state: !isRendered(field)
      ? 'hidden'
      : isDisabled(field)
        ? 'disabled'
        : readOnly
          ? 'readonly'
          : isInert(field)
            ? 'inert'
            : 'ready',
    fact: factAlone(field),
    type: field instanceof HTMLInputElement ? field.type : field instanceof HTMLTextAreaElement ? 'textarea' : 'editor',
    proxy: isRelay(field),
    hasModel:
      !(field instanceof HTMLInputElement) && (isRelay(field) || !isField(field)) && modelTextOf(field) !== null,
    suggests: field.ariaAutoComplete === 'list',
    boxes: boxes.length,
    picked: field instanceof HTMLInputElement && PICKED_TYPES.test(field.type),
  };
}

/** The boxes of one character each that a code is spread over, from `field` on. @param {Element} field */
function codeBoxesFrom(field) {
  const BOX = 'input[maxlength="1"]';
  const group = field.matches(BOX) && nearest(field, (outer) => outer.querySelectorAll(BOX).length > 1);
  const boxes = group ? [...group.querySelectorAll(BOX)] : [];
  return boxes.slice(boxes.indexOf(field));
}

let tookWhole = false;

/**
 * Notes whether the next edit goes in and the page then empties the field, as when it has sent a code on.
 * @param {Element} field
 */
function watchEntry(field) {
  tookWhole = false;
  addEventListener(
    'input',
    (event) => {
      tookWhole = isField(field) && field.value !== '' && field.value === /** @type {InputEvent} */ (event).data;
    },
    { capture: true, once: true },
  );
}

/**
 * @param {import('../protocol.js').Protocol['focus']['options']} options
 *   `start`, which is for inputs, and `end` leave the caret of a focused field alone
 */
export async function focus({ id, select }) {
  const element = byId(id);
  const host = /** @type {HTMLElement} */ (element.isContentEditable ? nearest(element, isEditor) : element);
  const before = focusedElement();
  const had = before === host && document.hasFocus();
  if (!had) host.focus();
  const now = focusedElement();
  if (!now || !holds(host, now)) {
    return { focused: false, taker: now && now !== before && isField(now) ? factAlone(now) : undefined };
  }
  if (select === 'all' || (select === 'end' && !had)) {
    if (isField(element)) element.select();
    else if (element.isContentEditable) getSelection()?.selectAllChildren(element);
    if (select === 'end' && (isField(element) || element.isContentEditable))
      getSelection()?.modify('move', 'forward', 'documentboundary');
  }
  if (select === 'start' && !had && element instanceof HTMLInputElement && element.selectionStart !== null)
    element.setSelectionRange(0, 0);
  if (select === 'all') watchEntry(element);
  // An editor learns of focus and selection from events that come later.
  if (!isField(element) || window !== top) await nextFrame();
  return { focused: true, whole: host === element };
}

/** @param {{id: number, afterFrame?: boolean, spread?: boolean}} options */
export async function readValue({ id, afterFrame, spread }) {
  if (afterFrame) await nextFrame();
  const element = byId(id);
  const value = spread ? codeBoxesFrom(element).map(valueOf).join('') : valueOf(element);
  return {
    value,
    tookWhole: tookWhole && !value,
    listShut: element.matches('[aria-autocomplete=list][aria-expanded=false]'),
    focused: holds(nearest(element, isEditor) ?? element, focusedElement()),
  };
}

/** @param {Element} element @param {string[]} types */
function announce(element, types) {
  for (const type of types) element.dispatchEvent(new Event(type, { bubbles: true, composed: type === 'input' }));
}

/**
 * For inputs that have a picker and no caret. A value that the type refuses changes nothing.
 * @param {{id: number, value: string}} options
 */
export function setValue({ id, value }) {
  const input = /** @type {HTMLInputElement} */ (byId(id));
  const trial = /** @type {HTMLInputElement} */ (input.cloneNode());
  trial.value = value;
  const valid =
    input.type === 'range'
      ? Number(trial.value) === Number(value)
      : input.type === 'color'
        ? trial.value === value.toLowerCase()
        : !!trial.value === !!value;
  if (valid) {
    input.value = value;
    announce(input, ['input', 'change']);
  }
  return { valid, value: trial.value };
}

/**
 * What an editor that only relays input would copy. The system's clipboard is not touched.
 * @param {{id: number}} options
 */
export function copySelection({ id }) {
  const relay = byId(id);
  const copied = copyFrom(relay);
  if (copied !== null) return { value: copied, whole: true };
  // One that neither copies nor keeps the text in its relay can only be read from what it draws.
  const drawn = /** @type {HTMLElement | null} */ (editorAround(relay))?.innerText ?? '';
  return { value: valueOf(relay) || drawn.replaceAll('\xa0', ' '), whole: false };
}

/** Fires `change` without taking focus away, which would close a list of suggestions. @param {{id: number}} options */
export function commitValue({ id }) {
  const field = byId(id);
  if (!isField(field) || focusedElement() !== field) return;
  const { value } = field;
  announce(field, ['change']);
  // The browser fires its own on leaving the field; the page must not hear of one edit twice.
  const over = new AbortController();
  const options = { capture: true, signal: over.signal };
  field.getRootNode().addEventListener(
    'change',
    (event) => {
      if (event.target !== field) return;
      if (event.isTrusted && field.value === value) event.stopImmediatePropagation();
      over.abort();
    },
    options,
  );
  for (const type of ['input', 'blur']) field.addEventListener(type, () => over.abort(), options);
}

/** @param {{id: number}} options */
export function listOptions({ id }) {
  const select = standingFor(byId(id), (other) => other instanceof HTMLSelectElement);
  if (!(select instanceof HTMLSelectElement)) return { state: 'other' };
  return {
    state: isDisabled(select) ? 'disabled' : 'ready',
    id: idOf(select),
    multiple: select.multiple,
    named: !!select.name,
    options: [...select.options].map((option) => ({
      value: option.value,
      text: option.label,
      disabled: option.matches(':disabled'),
      selected: option.selected,
    })),
  };
}

/** @param {{id: number, indexes: number[], focuses: boolean}} options */
export function chooseOptions({ id, indexes, focuses }) {
  const select = /** @type {HTMLSelectElement} */ (byId(id));
  // Its open list is a window of the browser's, which goes when focus does.
  if (select.matches(':open')) select.blur();
  if (focuses) select.focus();
  const before = [...select.selectedOptions].map((option) => option.index);
  if (`${before}` === `${indexes.toSorted((a, b) => a - b)}`) return;
  // Each change makes the browser go through every option, so only those that change are set.
  if (!select.multiple) select.selectedIndex = indexes[0];
  for (const index of select.multiple ? new Set([...before, ...indexes]) : [])
    select.options[index].selected = indexes.includes(index);
  announce(select, ['input', 'change']);
}

/** @param {{id: number}} options */
export function readChecked({ id }) {
  const element = byId(id);
  const isBox = (/** @type {Element} */ other) =>
    (/checkbox|radio$|switch/.test(shownRoleOf(other)) && (other === element || !toggleAround(other))) ||
    other.hasAttribute('aria-pressed');
  // The other boxes in an item of a tree are those of its branches.
  const ofItem = roleOf(element) === 'treeitem' && [...element.querySelectorAll('*')].find(isBox);
  const box =
    (ofItem && ofItem.closest('[role=treeitem]') === element ? ofItem : standingFor(element, isBox)) ??
    (switchState(element) && element);
  if (!box) return {};
  const state = shownCheckedOf(box) ?? box.ariaPressed ?? stateByLooks(box, roleOf(box));
  return {
    fact: factAlone(box),
    radio: shownRoleOf(box).endsWith('radio'),
    mixed: state === 'mixed',
    checked: state === 'true' || state === 'checked',
  };
}

/** Selects the first place where `text` stands, or everything for ''. @param {{id: number, text: string}} options */
export async function selectText({ id, text }) {
  const element = byId(id);
  const words = squeeze(text)
    .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
    .replaceAll(' ', '\\s*');
  const pattern = new RegExp(words || '[^]+', 'g');
  if (isField(element)) {
    const found = isSecret(element) || element.selectionStart === null ? [] : [...element.value.matchAll(pattern)];
    if (found.length) {
      element.focus();
      element.setSelectionRange(found[0].index, found[0].index + found[0][0].length);
    }
    return { count: found.length };
  }
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  /** @type {Text[]} */
  const nodes = [];
  while (walker.nextNode()) nodes.push(/** @type {Text} */ (walker.currentNode));
  const found = [
    ...nodes
      .map((node) => node.data)
      .join('')
      .matchAll(pattern),
  ];
  /** @param {number} offset @param {number} slack 1 lets a place stand at a node's end @returns {[Text, number]} */
  const placeAt = (offset, slack) => {
    let [index, left] = [0, offset];
    while (left >= nodes[index].length + slack) left -= nodes[index++].length;
    return [nodes[index], left];
  };
  if (found.length) {
    /** @type {HTMLElement | null} */ (nearest(element, isEditor))?.focus();
    getSelection()?.setBaseAndExtent(...placeAt(found[0].index, 0), ...placeAt(found[0].index + found[0][0].length, 1));
    await nextFrame();
  }
  return { count: found.length };
}

/** Where keys would go, and what is selected there. */
export function readFocus() {
  const element = focusedElement();
  if (element && isFrame(element)) suspect(element);
  const selected = element && isSecret(element) ? '' : cut(squeeze(`${getSelection()}`), 80);
  return {
    fact: element && factAlone(element),
    editable: !!element && (isField(element) || isEditor(element)),
    selected,
  };
}

/** Where an ARIA slider stands, and its ends. @param {{id: number}} options */
export async function readSlider({ id }) {
  await nextFrame();
  const { ariaValueNow, ariaValueMin, ariaValueMax } = byId(id);
  return { now: Number(ariaValueNow) || 0, least: Number(ariaValueMin) || 0, most: Number(ariaValueMax ?? 100) || 0 };
}

/** The line along which a slider's thumb moves. @param {{id: number}} options */
export function findTrack({ id }) {
  const slider = byId(id);
  const vertical = slider.ariaOrientation === 'vertical';
  const sizeOf = (/** @type {Element} */ { clientWidth, clientHeight }) =>
    vertical ? { length: clientHeight, breadth: clientWidth } : { length: clientWidth, breadth: clientHeight };
  let track = /** @type {Element} */ (slider);
  // The part of the track that is filled ends at the thumb, and is as thick as the whole.
  for (let outer = slider.parentElement, level = 0; outer && level < 4; outer = outer.parentElement, level++) {
    const [own, its] = [track, outer].map(sizeOf);
    const isLine = own.length > 3 * own.breadth;
    if (isLine && (track === slider || its.breadth !== own.breadth)) break;
    track = outer;
  }
  return { fact: factAlone(track), vertical, ...sizeOf(track) };
}
