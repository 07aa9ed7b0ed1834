// What is at stake in a step, for its card. That is seldom beside the button: it is the fields that the agent has
// filled, the selected or ticked rows, and the open dialog or record.
import { dialogAround, takesText } from './intent.js';
import {
  boxOf,
  byId,
  cut,
  findById,
  holds,
  isRendered,
  nearest,
  parentOf,
  squeeze,
  touches,
  viewport,
} from '../dom.js';
import { factAlone } from '../view/facts.js';
import { shownText } from '../view/name.js';
import { roleOf } from '../view/role.js';
import { isSecret } from '../view/sensitive_fields.js';

const MOST_FIELDS = 12;
const MOST_ROWS = 5;
const STAKE_ROWS = 'tr,[role=row],li,[role=listitem],[role=option],[role=treeitem]';
const BARS = 'nav,[role=navigation],[role=toolbar],[role=menu],[role=menubar],[role=tablist]';

/** @typedef {{words: string, element: Element}} Stake */

/** @param {Element} element @returns {HTMLFormElement | null | undefined} */
const formOf = (element) => Reflect.get(element, 'form') ?? element.closest('form');

/** A field that turns what is typed into chips is empty again, and they stand around it. @param {Element} field */
function chipsAround(field) {
  let levels = 0;
  const box = nearest(parentOf(field), (outer) => ++levels > 3 || !!shownText(outer, 1));
  return box && levels <= 3 && box.querySelectorAll('input,textarea').length < 3 ? box : undefined;
}

/** @param {Element} field */
function firstCellBeside(field) {
  const cell = field.closest('tr')?.cells[0];
  return cell && !cell.contains(field) ? shownText(cell, 40) : '';
}

/** @param {Element} field @param {boolean} entered @returns {Stake[]} */
function stakeOfField(field, entered) {
  if (!entered && !isRendered(field)) return [];
  const { value, name, role } = factAlone(field);
  const label = (name || firstCellBeside(field) || field.getAttribute('name') || '').replace(/[\s*:：]+$/, '');
  if (/^(checkbox|radio|switch)$/.test(role ?? '')) {
    const isOn = field.matches(':checked,[aria-checked=true]');
    return entered && !(isOn && field.closest('tr,[role=row]'))
      ? [{ words: `${isOn ? '☑' : '☐'} ${label}`, element: field }]
      : [];
  }
  if (!takesText(field) && !field.matches('select')) return [];
  if (isSecret(field)) return entered ? [{ words: `${label}: ••••`, element: field }] : [];
  const chips = entered && !value ? chipsAround(field) : undefined;
  const text = squeeze((chips ? shownText(chips, 200) : value) ?? '');
  return text ? [{ words: `${label && `${label}: `}${cut(text, 200)}`, element: chips ?? field }] : [];
}

/**
 * Those that were entered come first, and then the others that will be sent with them.
 * @param {Element[]} entered @param {(Element | null | undefined)[]} parts
 */
function fieldsAtStake(entered, parts) {
  const others = [...new Set(parts)]
    .flatMap((part) => [...(part?.querySelectorAll('input:not([type=hidden]),textarea,select') ?? [])].slice(0, 40))
    .filter((field) => !entered.includes(field));
  const stakes = [...entered, ...others].flatMap((field, index) => stakeOfField(field, index < entered.length));
  return stakes.filter(({ words }, index) => stakes.findIndex((other) => other.words === words) === index);
}

/**
 * The record that a control is in; not an item of a toolbar, which says no more than its control.
 * @param {Element} control
 */
function rowAround(control) {
  const own = squeeze(control.textContent).length;
  return nearest(
    control,
    (outer) =>
      /^(row|listitem|article)$/.test(roleOf(outer)) &&
      !outer.closest(BARS) &&
      !outer.parentElement?.closest('[role=menu],[aria-haspopup]') &&
      shownText(outer, own + 10).length > own + 2,
  );
}

/** Rows that are ticked, and else those that are selected. The items of a list count only where no table has any. */
function chosenRows() {
  const ticked = [
    ...document.querySelectorAll(':is([type=checkbox]:checked,[role=checkbox][aria-checked=true])'),
  ].flatMap((box) => box.closest(STAKE_ROWS) ?? []);
  const selected = [
    ...document.querySelectorAll(`:is(${STAKE_ROWS}):is([aria-selected=true],[class*=selected i])`),
  ].filter((row) => row.ariaSelected === 'true' || /(?<!un|not-)selected/i.test(row.getAttribute('class') ?? ''));
  const rows = [...new Set([...selected, ...ticked])].filter(
    (row) => !row.closest(`thead,tfoot,${BARS}`) && isRendered(row),
  );
  const ofTables = rows.filter((row) => row.matches('tr,[role=row]'));
  return ofTables.length ? ofTables : rows;
}

/** The heading of the part that holds the control, which names the open record. @param {Element} control */
function headingFor(control) {
  /** @param {Element} part */
  const headingsIn = (part) =>
    [...part.querySelectorAll('h1,h2,[role=heading]')].filter(
      (heading) => isRendered(heading) && boxOf(heading).right - boxOf(heading).left > 4 && !heading.closest(BARS),
    );
  const part = nearest(parentOf(control), (outer) => headingsIn(outer).length > 0);
  const headings = part ? headingsIn(part) : [];
  return (
    headings.findLast((one) => one.compareDocumentPosition(control) & Node.DOCUMENT_POSITION_FOLLOWING) ?? headings[0]
  );
}

/** The nearest part of the page that says something besides its controls. @param {Element} control */
const partAround = (control) =>
  nearest(parentOf(control), (outer) => outer === document.body || shownText(outer, 12, true).length > 3);

/** @param {Element | null | undefined} element @param {boolean} [withoutControls] @returns {Stake[]} */
function stakeOfPart(element, withoutControls) {
  const words = element ? shownText(element, 300, withoutControls) : '';
  return element && words ? [{ words, element }] : [];
}

/** Around those of them that are on screen. @param {Element[]} elements */
function boxAround(elements) {
  const screen = viewport();
  const boxes = elements.map((element) => boxOf(element)).filter((box) => touches(box, screen));
  const [left, top] = [Math.min(...boxes.map((box) => box.left)), Math.min(...boxes.map((box) => box.top))];
  const [right, bottom] = [Math.max(...boxes.map((box) => box.right)), Math.max(...boxes.map((box) => box.bottom))];
  return boxes.length ? { x: left, y: top, width: right - left, height: bottom - top } : undefined;
}

/**
 * @param {{id: number, entered: number[]}} options `id` is the step's control, or 0 in a document that has only fields
 * @returns {import('../protocol.js').Stakes}
 */
export function readStakes({ id, entered: ids }) {
  const control = id ? byId(id) : undefined;
  const dialog = control && dialogAround(control);
  const row = control && !dialog ? rowAround(control) : undefined;
  const form = control && formOf(control);
  const entered = ids.flatMap((one) => findById(one) ?? []).filter((field) => !dialog || holds(dialog, field));
  // The form around a table sends the row's own fields, and the rest are noise.
  const fields = fieldsAtStake(entered, dialog || row ? [dialog ?? row] : [form, ...entered.map(formOf)]);
  const isRecord = !!row && !fields.some(({ element }) => !holds(row, element));
  const hasOwnFields = !!dialog && fields.length > 0;
  // In a form that the agent has typed in, a tick that it did not make chooses no record.
  const typedIn = entered.filter(takesText).map(formOf);
  const isChosen = (/** @type {Element} */ one) =>
    !typedIn.some((part) => part?.contains(one)) || entered.some((field) => one.contains(field));
  const rows = control && !isRecord && !hasOwnFields ? chosenRows().filter(isChosen) : [];
  const chosen = rows.slice(0, MOST_ROWS).flatMap((one) => stakeOfPart(one));
  const own = stakeOfPart(dialog ?? (isRecord ? row : undefined));
  const isBare = !own.length && !chosen.length && !fields.length;
  const record = control && !own.length && !chosen.length ? stakeOfPart(headingFor(control)) : [];
  const near = control && isBare ? stakeOfPart(partAround(control), true) : [];
  const shown = [...own, ...chosen, ...fields.slice(0, MOST_FIELDS)];
  return {
    chosen: [
      ...chosen.map(({ words }) => cut(words, 160)),
      ...(rows.length > MOST_ROWS ? [`+${rows.length - MOST_ROWS}`] : []),
    ],
    fields: [
      ...fields.slice(0, MOST_FIELDS).map(({ words }) => words),
      ...(fields.length > MOST_FIELDS ? [`+${fields.length - MOST_FIELDS}`] : []),
    ],
    around: [...own, ...(near.some(({ words }) => words.includes(record[0]?.words)) ? [] : record), ...near].map(
      ({ words }) => words,
    ),
    box:
      boxAround((own.length ? own : chosen.length ? chosen : shown).map(({ element }) => element)) ??
      boxAround(control ? [control] : []),
    viewport: { width: innerWidth, height: innerHeight },
  };
}
