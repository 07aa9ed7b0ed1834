// Focus, selection and values: the parts of editing that trusted input cannot do alone.
import {
  byId,
  cut,
  elementAt,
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
import { askHook } from '../hook_channel.js';
import { heirOf, isField, noteUnfocused, watchEntry } from './entry.js';

// How long the timers that a field starts on focus are waited for, before text goes in.
const FOCUS_REACTION_MS = 100;
const PICKED_TYPES = /^(date|time|datetime-local|month|week|color|range)$/;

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
            ? document.querySelector('dialog:modal')
              ? 'behind'
              : 'inert'
            : 'ready',
    fact: factAlone(field),
    type: field instanceof HTMLInputElement ? field.type : field instanceof HTMLTextAreaElement ? 'textarea' : 'editor',
    proxy: isRelay(field),
    hasModel:
      !(field instanceof HTMLInputElement) && (isRelay(field) || !isField(field)) && modelTextOf(field) !== null,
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

/** A page may answer the focus by putting another field in this one's place. */
async function awaitFocusReaction() {
  const end = performance.now() + FOCUS_REACTION_MS;
  await Reflect.get(globalThis, 'scheduler').postTask(() => {});
  while (askHook('pending') && performance.now() < end) await nextFrame();
}

/**
 * @param {import('../protocol.js').Protocol['focus']['options']} options
 *   `start`, which is for inputs, and `end` leave the caret of a focused field alone
 */
export async function focus({ id, select }) {
  const element = byId(id);
  const host = /** @type {HTMLElement} */ (element.isContentEditable ? nearest(element, isEditor) : element);
  const had = focusedElement() === host && document.hasFocus();
  if (focusedElement() !== host) noteUnfocused(host);
  let gotFocus = had;
  if (!had) {
    const note = () => void (gotFocus = true);
    host.addEventListener('focus', note, true);
    host.focus();
    host.removeEventListener('focus', note, true);
    if (select) await awaitFocusReaction();
  }
  const now = focusedElement();
  if (!now || !holds(host, now)) {
    const isHeir = gotFocus && !!heirOf(host);
    return {
      focused: false,
      isHeir,
      taker: isHeir || (gotFocus && now && isField(now)) ? now && factAlone(now) : null,
    };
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
  return {
    focused: true,
    whole: host === element,
    empty: isField(element) && !element.value && !element.validity.badInput,
  };
}

/** @param {{id: number, spread?: boolean}} options */
export function readValue({ id, spread }) {
  const element = byId(id);
  return { value: spread ? codeBoxesFrom(element).map(valueOf).join('') : valueOf(element) };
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
  // On a canvas, what it shows to an input method is all that can be read.
  const buffer =
    editorAround(relay)?.querySelector('canvas') || relay.localName === 'canvas'
      ? Reflect.get(relay, 'editContext')?.text
      : '';
  return { value: valueOf(relay) || buffer || drawn.replaceAll('\xa0', ' '), whole: false };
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
  const named = byId(id);
  const editor = isRelay(named) && (isField(named) || !named.textContent) ? editorAround(named) : null;
  if (editor && !text) return { count: 1, ends: [] };
  const element = editor ?? named;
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
  while (walker.nextNode())
    if (!editor || !named.contains(walker.currentNode)) nodes.push(/** @type {Text} */ (walker.currentNode));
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
  if (!found.length) return { count: 0, ends: editor ? [] : undefined };
  const range = new Range();
  range.setStart(...placeAt(found[0].index, 0));
  range.setEnd(...placeAt(found[0].index + found[0][0].length, 1));
  if (editor) return { count: found.length, ends: endsOf(range, editor) };
  /** @type {HTMLElement | null} */ (nearest(element, isEditor))?.focus();
  getSelection()?.setBaseAndExtent(range.startContainer, range.startOffset, range.endContainer, range.endOffset);
  await nextFrame();
  return { count: found.length };
}

/**
 * Where the pointer selects `range` from and to; nowhere, if one end is out of reach.
 * @param {Range} range @param {Element} editor
 */
function endsOf(range, editor) {
  const boxes = [...range.getClientRects()].filter(({ width }) => width);
  const [first, last] = [boxes[0], boxes[boxes.length - 1]];
  if (!first) return [];
  const ends = [
    { x: first.left + 1, y: first.top + first.height / 2 },
    { x: last.right - 1, y: last.top + last.height / 2 },
  ];
  return ends.every(({ x, y }) => holds(editor, elementAt(x, y))) ? ends : [];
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
