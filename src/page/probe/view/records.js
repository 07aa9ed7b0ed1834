// Records: the rows, cards and items of a list, and the words that tell one from another.
// C binds a ref to those words, so that it stays with its record whichever node draws that.
import { tickerStrength } from '../report/changes.js';
import { idOf, parentOf, shadowOf } from '../dom.js';
import { isSecret } from './sensitive_fields.js';
import { mainRowOf } from './frozen_tables.js';

/** What is in these changes while the record stays itself. */
const NO_PART =
  'button,select,textarea,script,style,[contenteditable],[role=button],[role=checkbox],[role=switch],[role=combobox]';
/** A list in a record, as a branch of a tree is, opens and closes. */
const INNER_LIST = 'ul,ol,[role=group],[role=list],[role=listbox],[role=menu],[role=grid],[role=tree]';
const ENTRIES = 'input:not([type=hidden],[type=checkbox],[type=radio]),select,textarea,button';
const LISTED = /^(row|listitem|article)$/;
const LISTED_TAGS = /^(tr|li|article)$/;
const BOX_TAGS = /^(div|a|label|section|form|fieldset|details)$|-/;
/** Anything taller lays the page out. */
const TALLEST_PX = 500;
const [MOST_PIECES, LONGEST_PIECE, MOST_READ, MOST_COMPARED] = [24, 80, 300, 500];

/** A record stays one when it has grown, or is the last of its list. @type {WeakSet<Element>} */
const records = new WeakSet();
/** The same for one that is drawn anew: the builds that have been seen side by side. @type {Set<string>} */
const builds = new Set();

/**
 * `only` is the node, if just one has words.
 * @typedef {{element: Element, pieces: string[], only?: Text, entries?: number}} Words
 */
/** What has been worked out in this call, since the DOM last changed. */
const nothingWorked = () => ({
  words: /** @type {WeakMap<Element, Words | null>} */ (new WeakMap()),
  around: /** @type {WeakMap<Element, Words | null>} */ (new WeakMap()),
  texts: /** @type {WeakMap<Element, Map<string | null, number>>} */ (new WeakMap()),
});
let worked = nothingWorked();

export const forgetRecords = () => void (worked = nothingWorked());

/** @param {Element | null} element */
const tagAndClassOf = (element) =>
  element ? `${element.localName}.${element.getAttribute('class')?.split(' ', 1)}` : '';

/** @param {Element | null} element */
const buildOf = (element) => element && `${tagAndClassOf(element)}>${element.firstElementChild?.localName}`;

/** @param {Element} element */
function isOneOfMany(element) {
  const role = element.getAttribute('role');
  if (role ? LISTED.test(role) : LISTED_TAGS.test(element.localName)) return true;
  if (!BOX_TAGS.test(element.localName) || /cell|header/.test(role ?? '')) return false;
  if (!element.firstElementChild && !shadowOf(element)) return false;
  const build = buildOf(element);
  const placed = element.hasAttribute('class') && `${tagAndClassOf(element.parentElement)}>${build}`;
  if (build !== buildOf(element.previousElementSibling) && build !== buildOf(element.nextElementSibling))
    return !!placed && builds.has(placed);
  if (placed && builds.size < 2000) builds.add(placed);
  return true;
}

/**
 * Hidden text counts too, so that the words do not change with scrolling or the pointer.
 * @param {Element} element
 * @returns {Words | null}
 */
function readWords(element, leftOut = `${NO_PART},${INNER_LIST}`) {
  /** @type {Words} */
  const words = { element, pieces: [] };
  let [left, nodes] = [MOST_READ, 0];
  /** @param {Element} parent */
  function add(parent) {
    const shadow = shadowOf(parent);
    for (const holder of shadow ? [shadow, parent] : [parent]) {
      for (let node = holder.firstChild; node && left-- > 0; node = node.nextSibling) {
        if (node instanceof Element) {
          if (node.firstChild ? !node.matches(leftOut) && !tickerStrength(node) : shadowOf(node)) add(node);
        } else if (node instanceof Text && /[\p{L}\p{N}]/u.test(node.data)) {
          words.only = nodes++ ? undefined : node;
          for (const piece of node.data.split(/: |：/, MOST_PIECES)) {
            const text = piece.trim().slice(0, LONGEST_PIECE).replace(/\s+/g, ' ');
            if (text && words.pieces.length < MOST_PIECES) words.pieces.push(text);
          }
        }
      }
    }
  }
  add(element);
  return words.pieces.length ? words : leftOut === NO_PART ? null : readWords(element, NO_PART);
}

/** A number that stands for what its fields hold and its buttons say. @param {Element} record */
function entriesOf(record) {
  let hash = 0;
  for (const part of [...record.querySelectorAll(ENTRIES)].slice(0, MOST_PIECES)) {
    const text = part.localName === 'button' ? part.textContent : isSecret(part) ? '' : Reflect.get(part, 'value');
    for (const letter of `${text}`.slice(0, LONGEST_PIECE) + '\t') hash = (hash * 31 + letter.charCodeAt(0)) | 0;
  }
  return hash;
}

/** A row of nothing but fields has no words, and is a record all the same. @param {Element} element */
const rowOfFields = (element) =>
  element.matches('tr,li,[role=row]') && element.querySelectorAll(ENTRIES).length > 1
    ? { element, pieces: ['-'] }
    : null;

/** Null for an element that is no record. @param {Element} element @param {DOMRect} [box] */
function wordsOfRecord(element, box) {
  if (!records.has(element)) {
    if (!isOneOfMany(element) || (box ?? element.getBoundingClientRect()).height > TALLEST_PX) return null;
    records.add(element);
  }
  let words = worked.words.get(element);
  if (words === undefined) worked.words.set(element, (words = readWords(element) ?? rowOfFields(element)));
  return words;
}

/** @param {Element} element @param {DOMRect} [box] */
export const isRecord = (element, box) => !!wordsOfRecord(element, box);

/** The innermost record that is, or holds, the element. @param {Element | null} element @returns {Words | null} */
function innermost(element) {
  const path = [];
  let words;
  const unfrozen = (/** @type {Element | null} */ part) => part && (mainRowOf(part) ?? part);
  for (let at = unfrozen(element); at && words === undefined; at = unfrozen(parentOf(at))) {
    words = worked.around.get(at);
    if (words === undefined) words = wordsOfRecord(at) ?? undefined;
    path.push(at);
  }
  for (const at of path) worked.around.set(at, words ?? null);
  return words ?? null;
}

/** Whether its list, on screen or off it, has another that reads the same. @param {Element} record */
function readsAsAnother(record) {
  const list = record.parentElement;
  if (!list) return false;
  let texts = worked.texts.get(list);
  if (!texts) {
    worked.texts.set(list, (texts = new Map()));
    for (const { textContent } of list.childElementCount > MOST_COMPARED ? [] : list.children)
      texts.set(textContent, (texts.get(textContent) ?? 0) + 1);
  }
  return !!record.textContent && (texts.get(record.textContent) ?? 0) > 1;
}

/**
 * The record that the element belongs to. One that says only the element's own label, as the item of a menu does,
 * gives way to the record around it.
 * @param {Element} element
 * @param {boolean} acts it is worked as a whole, and does not just hold what is shown in it
 * @returns {import('../protocol.js').Fact['record']}
 */
export function recordOf(element, acts) {
  let words = innermost(acts ? element : parentOf(element));
  while (words?.only && element.contains(words.only)) words = innermost(parentOf(words.element));
  if (!words) return undefined;
  words.entries ??= entriesOf(words.element);
  const { element: record, pieces, entries } = words;
  return { id: idOf(record), words: pieces.join('\t'), entries, twinned: readsAsAnother(record) || undefined };
}
