// The label of a field that the markup does not tie to it: the words that stand beside it, or its column's header.
import { isRendered, nearest, squeeze } from '../dom.js';
import { textBox } from './clip.js';
import { authoredNameOf, shownText } from './name.js';
import { clickReasonOf, isPageRoot, words } from './role.js';
import { switchState } from './switches.js';
import { headerAbove } from './tables.js';
import { boxBehind, boxesLead, isToggleRole, shownRoleOf, toggleAround } from './toggles.js';

/**
 * `isSure` is false for words that may as well be a remark above the field.
 * @typedef {{text: string, isSure: boolean, isHeader?: boolean}} SideLabel
 */

const LABELLED_ROLES = words('textbox searchbox combobox spinbutton slider listbox radiogroup checkbox radio switch');
const ANY_FIELD = `input,select,textarea,[contenteditable],${[...LABELLED_ROLES].map((role) => `[role=${role}]`)}`;
const [LONGEST_LABEL, MOST_LEVELS, MOST_SIBLINGS, MOST_NEAR_FIELDS] = [40, 8, 6, 300];
const [MOST_LABELS, MOST_PARTS_OF_SELECT] = [100, 200];
const [WIDEST_GAP_PX, HIGHEST_GAP_PX] = [400, 28];

/** A hidden box stands for what is drawn in its place. @param {Element} field */
const drawnFor = (field) =>
  toggleAround(field) ??
  [field.nextElementSibling, field.previousElementSibling].find((face) => face && boxBehind(face) === field) ??
  field;

/** @param {Element} element */
const fieldsIn = (element) =>
  [...(element.matches(ANY_FIELD) ? [element] : element.querySelectorAll(ANY_FIELD))].map(drawnFor).filter(isRendered);

/**
 * The role of a clickable element that is drawn as a switch, or as a select: a box with an arrow at its end.
 * @param {Element} element
 */
export function drawnRoleOf(element) {
  if (switchState(element)) return 'switch';
  const { width, height, right } = element.getBoundingClientRect();
  if (
    width < 2 * height ||
    height > 80 ||
    element.getElementsByTagName('*')[MOST_PARTS_OF_SELECT] ||
    fieldsIn(element).length
  )
    return '';
  const isArrow = (/** @type {Element} */ icon) => {
    const box = icon.getBoundingClientRect();
    return (
      box.width > 0 &&
      box.width < 32 &&
      right - box.right < 32 &&
      /arrow|caret|chevron|down/i.test(icon.getAttribute('class') ?? '')
    );
  };
  const takesFocus = [element, ...element.children].some((part) => part.hasAttribute('tabindex'));
  return takesFocus && [...element.querySelectorAll('[class]')].some(isArrow) ? 'combobox' : '';
}

/** The first such element after some words. @param {Element} holder of those */
function drawnFieldAfter(holder) {
  let levels = 0;
  const next = nearest(holder, (outer) => levels++ > 2 || outer.nextElementSibling)?.nextElementSibling;
  const parts = next && levels <= 3 ? [next, ...[...next.getElementsByTagName('*')].slice(0, 8)] : [];
  const first = parts.find((part) => shownRoleOf(part) || (clickReasonOf(part) && drawnRoleOf(part)));
  return first && !shownRoleOf(first) ? first : undefined;
}

/**
 * The nearest sibling that has words. Null if something that ends a label's reach comes first.
 * @param {Node} node @param {'previousSibling' | 'nextSibling'} side @param {Element} field
 */
function wordsAt(node, side, field) {
  let tries = 0;
  for (let other = node[side]; other && tries++ < 2 * MOST_SIBLINGS; other = other[side]) {
    if (other instanceof Element && (boxBehind(other) || fieldsIn(other).some((one) => one !== field))) return null;
    const text = shownText(other, LONGEST_LABEL, true);
    if (!/[\p{L}\p{N}]/u.test(text)) continue;
    const element = other instanceof Element ? other : undefined;
    const label = element?.matches('label') ? element : element?.querySelector('label');
    const its = label instanceof HTMLLabelElement && (label.control ?? drawnFieldAfter(label));
    const isOthers = its && isRendered(its) && !its.contains(field) && !field.contains(its);
    if (isOthers || /[…。！!]$|\w{4}\.$/.test(text) || element?.matches('h1,h2,h3,legend,:has(h1,h2,h3)')) return null;
    // Words that run around a link are prose.
    if (!label && element?.querySelector('a[href]')?.textContent?.trim()) return null;
    const isMarked = !!label || /label/i.test(element?.getAttribute('class') ?? '') || /[:：]$/.test(text);
    return { text, isMarked, box: element?.getBoundingClientRect() ?? textBox(/** @type {Text} */ (other)) };
  }
  return undefined;
}

/** @param {DOMRect} label @param {DOMRect} box */
const sharesLine = (label, box) =>
  label.top < box.bottom + 12 &&
  label.bottom > box.top - 12 &&
  (label.right <= box.left + 4 || label.left >= box.right - 4) &&
  Math.max(box.left - label.right, label.left - box.right) < WIDEST_GAP_PX;

/** @param {DOMRect} label @param {DOMRect} box */
const isJustAbove = (label, box) =>
  label.bottom <= box.top + 4 &&
  box.top - label.bottom < HIGHEST_GAP_PX &&
  label.left < box.right &&
  label.right > box.left;

/** Words inside the frame of a field are its value, a prefix or a unit. @param {Element} element */
function isFrameOfField(element) {
  const { borderLeftWidth, borderTopWidth, boxShadow } = getComputedStyle(element);
  const isFramed = (parseFloat(borderLeftWidth) > 0 && parseFloat(borderTopWidth) > 0) || boxShadow.includes('inset');
  return isFramed && element.clientHeight <= 48 && !(element instanceof HTMLTableCellElement);
}

/** The words after a box, as in "☐ Remember me". @param {Element} box @returns {SideLabel | undefined} */
function labelAfter(box) {
  const place = box.getBoundingClientRect();
  for (let node = box, level = 0; node.parentElement && level < 4; node = node.parentElement, level++) {
    const found = wordsAt(node, 'nextSibling', box);
    if (
      found &&
      sharesLine(found.box, place) &&
      boxesLead(box, (last) => last === box || wordsAt(drawnFor(last), 'nextSibling', last))
    )
      return { text: found.text, isSure: true };
    if (found !== undefined || wordsAt(node, 'previousSibling', box) !== undefined) break;
  }
  return undefined;
}

/** The words to the left of a field, or above it. A marked label wins over nearer words. @param {Element} field */
function labelBefore(field) {
  /** @type {SideLabel | undefined} */
  let nearer;
  for (let node = field, level = 0; level < MOST_LEVELS; level++) {
    const parent = node.parentElement;
    const found = parent && wordsAt(node, 'previousSibling', field);
    if (!parent || found === null) break;
    const [own, around] = [field, node].map((one) => one.getBoundingClientRect());
    const isLevel = !!found && (sharesLine(found.box, own) || (found.isMarked && sharesLine(found.box, around)));
    if (found && (isLevel || isJustAbove(found.box, own) || (found.isMarked && isJustAbove(found.box, around)))) {
      if (found.isMarked && (isLevel || !nearer)) return { text: found.text, isSure: true };
      nearer ??= { text: found.text, isSure: isLevel };
    }
    if (isFrameOfField(parent)) nearer = undefined;
    else if (isPageRoot(parent) || parent.matches('form,tr,li,dialog,[role=dialog],[role=row]')) break;
    node = parent;
  }
  return nearer;
}

/** Whether all the text of a switch lies on its track, where it only spells the state. @param {Element} element */
export const spellsState = (element) =>
  !!element.textContent?.trim() && shownRoleOf(element) === 'switch' && !!switchState(element, true);

/**
 * For a field that has no name, or only a placeholder or a tooltip for one.
 * @param {Element} field @param {string} role @returns {SideLabel | undefined}
 */
export function sideLabelOf(field, role) {
  if (!LABELLED_ROLES.has(role) || (role !== 'slider' && role !== 'radiogroup' && authoredNameOf(field)))
    return undefined;
  const hasText = isToggleRole(role) && !!shownText(field, 20) && !spellsState(field);
  if (hasText && role !== 'switch') return undefined;
  const header = headerAbove(field);
  if (header) {
    const text = shownText(header, LONGEST_LABEL, true) || squeeze(header.textContent).slice(0, LONGEST_LABEL);
    return text && !hasText ? { text, isSure: true, isHeader: true } : undefined;
  }
  const after = isToggleRole(role) && !hasText ? labelAfter(field) : undefined;
  if (after && role !== 'switch') return after;
  // The words before the first of several boxes are those of them all.
  const isOneOfMany = role === 'radio' && (field.localName !== 'input' || !!field.closest('[role=radiogroup]'));
  const before = isOneOfMany ? undefined : labelBefore(field);
  const label = before?.isSure ? before : (after ?? before);
  return label && { ...label, isSure: label.isSure && !authoredNameOf(field) };
}

/** The fields in the cells under a header. @param {Element} header */
function fieldsUnder(header) {
  let levels = 0;
  const CELL = ':is(td,[role=cell],[role=gridcell])';
  const grid = nearest(header, (outer) => levels++ === MOST_LEVELS || outer.querySelector(CELL));
  const { left, right } = header.getBoundingClientRect();
  return [...(grid?.querySelectorAll(`${CELL} :is(${ANY_FIELD})`) ?? [])].filter((field) => {
    const { x, width } = (field.closest(CELL) ?? field).getBoundingClientRect();
    return x + width / 2 > left && x + width / 2 < right;
  });
}

/** The fields that some texts might be the labels of. @param {Element[]} holders of those texts */
export function fieldsNear(holders) {
  /** @type {Set<Element>[]} */
  const [seen, fields] = [new Set(), new Set()];
  const mayLabel = (/** @type {Element} */ holder) =>
    squeeze(holder.textContent?.slice(0, 1000)).length <= LONGEST_LABEL ||
    holder.querySelector(`:scope > :is(${ANY_FIELD})`);
  for (const holder of holders.filter(mayLabel).slice(0, MOST_LABELS)) {
    const header = holder.closest('th,[role=columnheader]');
    for (const field of [header ? fieldsUnder(header) : [], drawnFieldAfter(holder) ?? []].flat()) fields.add(field);
    let levels = 0;
    nearest(holder, (outer) => {
      if (levels++ > MOST_LEVELS || seen.has(outer)) return true;
      seen.add(outer);
      const inside = [...outer.querySelectorAll(ANY_FIELD)].slice(0, MOST_NEAR_FIELDS);
      for (const field of inside) fields.add(field);
      return inside.length;
    });
  }
  return [...new Set([...fields].map(drawnFor))].filter(isRendered);
}
