// The value that one cell holds: its words in full, what is typed in it, and the state of its switches.
import { isRendered, nearest, squeeze } from '../dom.js';
import { loneIconIn, lookOfIcon } from '../view/icons.js';
import { nameOf, shownText } from '../view/name.js';
import { clickReasonOf, roleOf } from '../view/role.js';
import { isSecret } from '../view/sensitive_fields.js';
import { switchState } from '../view/switches.js';
import { shownCheckedOf } from '../view/toggles.js';
import { drawnText } from './drawn_text.js';

export const TOGGLES = 'input[type=checkbox],input[type=radio],[role=switch],[role=checkbox],[role=radio]';

/** @param {Element} field */
function typedValueOf(field) {
  if (field instanceof HTMLSelectElement) return [...field.selectedOptions].map((option) => option.label).join(', ');
  const { type, value } = /** @type {HTMLInputElement} */ (field);
  return isSecret(field) || /^(hidden|button|submit|reset|image|checkbox|radio)$/.test(type) ? '' : value;
}

/** A kit may hide the real box, and draw one in its label or right after it. @param {Element} toggle */
function faceOfToggle(toggle) {
  const face = toggle.closest('label') ?? (isRendered(toggle) ? toggle : toggle.nextElementSibling);
  return face && isRendered(face) ? face : undefined;
}

/** @param {Element} cell */
function togglesIn(cell) {
  const marked = [cell, ...cell.querySelectorAll(TOGGLES)].filter((one) => one.matches(TOGGLES) && faceOfToggle(one));
  const outermost = marked.filter((one) => !marked.some((other) => other !== one && other.contains(one)));
  if (outermost.length || cell.textContent?.trim()) return outermost;
  return cell.firstElementChild && switchState(cell) ? [cell] : [];
}

/** @param {Element} toggle */
const stateOfToggle = (toggle) => shownCheckedOf(toggle) ?? String(switchState(toggle) === 'on');

/** @param {Element} toggle */
const labelOfToggle = (toggle) =>
  shownText(faceOfToggle(toggle) ?? toggle, 200) ||
  nameOf(toggle, roleOf(toggle)) ||
  (toggle.nextSibling ? shownText(toggle.nextSibling, 200) : '');

/** A group gives the choices that are made, and a single box or switch its state. @param {Element} cell */
function withToggles(cell, text = '') {
  const toggles = togglesIn(cell);
  if (!toggles.length) return text;
  const states = toggles.map(stateOfToggle);
  if (toggles.length > 1) {
    const labels = toggles.map(labelOfToggle);
    return (labels.every(Boolean) ? labels.filter((_, at) => states[at] === 'true') : states).join(', ');
  }
  const face = faceOfToggle(toggles[0]) ?? cell;
  // The words on a switch only tell its state, and some kits draw those of both states.
  const isSwitch = nearest(face, (outer) => outer === cell || /switch/i.test(`${outer.role} ${outer.className}`));
  if (!text || (isSwitch && isSwitch !== cell && squeeze(drawnText(isSwitch, { onlyInSight: true })) === text))
    return states[0];
  const selectsRow = !cell.previousElementSibling && roleOf(toggles[0]) !== 'switch' && states[0] === 'false';
  return selectsRow ? text : `${text} (${states[0]})`;
}

/** A script that cuts a text short often leaves all of it in a tooltip. @param {Element} cell @param {string} text */
function unshortened(cell, text) {
  if (!/…|\.\.\./.test(text)) return text;
  for (const part of [cell, ...cell.querySelectorAll('*')].slice(0, 20)) {
    const short = part === cell ? text : squeeze(part.textContent);
    const [start, end, ...more] = short.split(/ ?(?:…|\.\.\.) ?/);
    if (end === undefined || more.length || !(start + end)) continue;
    const whole = [...part.attributes]
      .filter(({ name }) => /^(title|aria-label|data-.+)$/.test(name))
      .map(({ value }) => squeeze(value))
      .find((one) => one !== short && one.length > (start + end).length && one.startsWith(start) && one.endsWith(end));
    if (whole) return text.replace(short, () => whole);
  }
  return text;
}

/** 'tick' or 'cross', for a cell that holds only such an icon, and no button. @param {Element} cell */
function markIn(cell) {
  const icon = !cell.querySelector('a,button,[role=button]') && loneIconIn(cell);
  return (icon && !clickReasonOf(icon) && /tick|cross/.exec(lookOfIcon(icon))?.[0]) || '';
}

/** @param {Element} cell */
export function cellText(cell) {
  if (
    !cell.firstElementChild &&
    !cell.shadowRoot &&
    !cell.hasAttributes() &&
    cell.firstChild &&
    /^(td|th|li)$/.test(cell.localName)
  )
    return squeeze(cell.textContent);
  const text = withToggles(cell, unshortened(cell, squeeze(drawnText(cell, { onlyInSight: true }))));
  const values = [...cell.querySelectorAll('input,select,textarea')].filter(isRendered).map(typedValueOf);
  return (
    squeeze([text, ...values].join(' ')) || squeeze(cell.querySelector('img[alt]')?.getAttribute('alt')) || markIn(cell)
  );
}
