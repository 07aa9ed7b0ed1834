// What becomes of text that is entered in a field: whether it goes in, what the page draws in answer,
// and which field takes the place of this one.
import { askHookAbout } from '../hook_channel.js';
import { areaOf, byId, focusedElement, holds, intersect, isLeftOfPage, isRendered, nearest, parentOf } from '../dom.js';
import { knownRoots } from '../document_index.js';
import { wasRevealed } from '../report/changes.js';
import { factAlone, valueOf } from '../view/facts.js';
import { UNSHOWN } from '../view/name.js';
import { isEditor } from '../view/role.js';

const NOT_TEXT = /^(checkbox|radio|file|button|submit|reset|image|hidden)$/;
const WORDS = /[\p{L}\p{N}]/u;
const MOST_TEXTS = 2000;

/** @param {Element} element @returns {element is HTMLInputElement | HTMLTextAreaElement} */
export const isField = (element) =>
  element instanceof HTMLTextAreaElement || (element instanceof HTMLInputElement && !NOT_TEXT.test(element.type));

/** @param {Element} element */
function isFieldUnseen(element) {
  const box = element.getBoundingClientRect();
  return (
    !element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) ||
    areaOf(box) <= 4 ||
    isLeftOfPage(element, box) ||
    box.bottom + scrollY < -innerHeight
  );
}

/**
 * The focused field, if a person would take it for `field`: that one is out of sight, or lies under it.
 * A dialog that traps the focus also hands it to a field, but to one of its own.
 * @param {Element} field
 */
export function heirOf(field) {
  const heir = focusedElement();
  if (!heir || holds(field, heir) || !(isField(heir) || isEditor(heir))) return undefined;
  const dialog = nearest(heir, (outer) => outer.matches('dialog,[role=dialog],[role=alertdialog],[aria-modal=true]'));
  if (dialog && field.isConnected && !holds(dialog, field)) return undefined;
  const box = field.getBoundingClientRect();
  const isUnder = areaOf(intersect(box, heir.getBoundingClientRect())) > areaOf(box) / 2;
  return isUnder || isFieldUnseen(field) ? heir : undefined;
}

/**
 * @typedef {object} Watch
 * @property {Element} field
 * @property {boolean} wentIn
 * @property {Set<Text>} added
 * @property {string[]} removed what the texts said that have gone or changed
 * @property {Set<Element>} revealed
 * @property {MutationObserver} observer
 */
/** @type {Watch | undefined} */
let entryWatch;

/** @param {Node} node @returns {Generator<Text>} */
function* textNodesOf(node) {
  if (node instanceof Text) yield node;
  const walker = document.createTreeWalker(node, NodeFilter.SHOW_TEXT);
  for (let count = 0; count < MOST_TEXTS && walker.nextNode(); count++) yield /** @type {Text} */ (walker.currentNode);
}

/** @param {MutationRecord[]} records */
function noteAnswer(records) {
  if (!entryWatch) return;
  const { added, removed, revealed } = entryWatch;
  for (const { target, attributeName, oldValue, addedNodes, removedNodes } of records) {
    if (added.size + removed.length > MOST_TEXTS) return;
    if (target instanceof Text) {
      if (!added.has(target)) removed.push(oldValue ?? '');
      added.add(target);
    } else if (attributeName && target instanceof Element) {
      if (wasRevealed(target, new Map([[attributeName, oldValue]]))) revealed.add(target);
    }
    for (const node of removedNodes)
      for (const text of textNodesOf(node)) if (!added.delete(text)) removed.push(text.data);
    for (const node of addedNodes) for (const text of textNodesOf(node)) added.add(text);
  }
}

/** @param {Event} event */
function noteEdit(event) {
  if (entryWatch) entryWatch.wentIn ||= /** @type {InputEvent} */ (event).inputType?.startsWith('insert') ?? false;
}

export function endEntry() {
  entryWatch?.observer.disconnect();
  removeEventListener('input', noteEdit, true);
  entryWatch = undefined;
}

/** @param {Element} field */
export function watchEntry(field) {
  endEntry();
  const observer = new MutationObserver(noteAnswer);
  entryWatch = { field, wentIn: false, added: new Set(), removed: [], revealed: new Set(), observer };
  addEventListener('input', noteEdit, true);
  for (const root of knownRoots())
    observer.observe(root, {
      subtree: true,
      childList: true,
      characterDataOldValue: true,
      attributeOldValue: true,
      attributeFilter: ['class', 'style', 'hidden'],
    });
}

/** The words that are new outside the field. An entry may draw only a part of its text. @param {Watch} watch */
function newTextsOf({ field, added, removed }) {
  const redrawn = [...removed];
  return [...added].filter((text) => {
    const parent = parentOf(text);
    if (!parent || !WORDS.test(text.data) || UNSHOWN.has(parent.localName) || holds(field, parent)) return false;
    if (redrawn.includes(text.data)) return !redrawn.splice(redrawn.indexOf(text.data), 1);
    return isRendered(parent) || isRendered(parentOf(parent) ?? parent);
  });
}

/** Fields that have been seen without the focus. An editor in a cell, say, closes when it is left. */
const seenUnfocused = new WeakSet();

/** @param {Element} field */
export const noteUnfocused = (field) => void seenUnfocused.add(field);

/** @returns {import('../protocol.js').Protocol['readEntry']['answer']} */
export function readEntry() {
  if (!entryWatch) return null;
  noteAnswer(entryWatch.observer.takeRecords());
  const { field, wentIn, revealed } = entryWatch;
  const [texts, heir] = [newTextsOf(entryWatch), heirOf(field)];
  const listeners = isField(field) ? [field, field.form] : [];
  return {
    value: valueOf(field),
    wentIn,
    focused: holds(nearest(field, isEditor) ?? field, focusedElement()),
    drewWords: texts.length > 0 || [...revealed].some((one) => isRendered(one) && WORDS.test(one.textContent ?? '')),
    texts: texts.filter((text) => !text.parentElement?.closest('[role=option],[role=alert]')).map(({ data }) => data),
    listShut: field.matches('[aria-autocomplete=list][aria-expanded=false]'),
    awaitsChange: listeners.some((node) => node && askHookAbout(node, 'awaitsChange')),
    bearsLeaving: seenUnfocused.has(field),
    heir: heir && factAlone(heir),
    heirValue: heir && valueOf(heir),
  };
}

/**
 * The browser sends `change` as the field is left. It then gets the focus back, for the keys that may follow.
 * @param {{id: number}} options
 */
export function leaveAndReturn({ id }) {
  const field = byId(id);
  field.blur();
  if (!focusedElement()) field.focus({ preventScroll: true });
}
