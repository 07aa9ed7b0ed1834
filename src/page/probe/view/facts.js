// What there is to say about one element. C chooses what to show; describe.c reads these fields.
import { areaOf, cut, focusedElement, idOf, parentOf, squeeze } from '../dom.js';
import { isRelay, modelTextOf } from './editors.js';
import { innerAriaOf } from '../hook_channel.js';
import { cluesOf, isDrawing, noteHinted, shapeOf, stateByLooks } from './looks.js';
import { loneIconIn, lookOfIcon } from './icons.js';
import { authoredNameOf, excerptOf, nameOf, referencedBy, shownText, tooltipIn } from './name.js';
import { recordOf } from './records.js';
import { CONTROLS, clickReasonOf, isEditor, isPageRoot, roleOf } from './role.js';
import { isSecret } from './sensitive_fields.js';
import { sideLabelOf, spellsState } from './side_labels.js';
import { valueByThumb } from './sliders.js';
import { switchState } from './switches.js';
import { boxBehind, shownCheckedOf, isNativeBox, isToggleRole, shownRoleOf } from './toggles.js';

/** @typedef {import('../protocol.js').Fact} Fact */

// What these hold changes while they stay themselves, so their text is no name.
const HOLDERS =
  /^(listbox|menu|menubar|tablist|table|tree|treegrid|grid|list|dialog|alertdialog|tabpanel|main|navigation|toolbar)$/;
const [LONGEST_VALUE, LONGEST_WHOLE_VALUE] = [2000, 40000];
const ARIA_STATES = [
  'checked',
  'pressed',
  'expanded',
  'selected',
  'current',
  'sort',
  'invalid',
  'readonly',
  'required',
  'busy',
  'rowcount',
  'colcount',
  'haspopup',
  'multiline',
];

/** @type {Element | undefined} */
let shownWhole;

/** The field that a look is about has all of its value shown. @param {Element | undefined} element */
export const showWholeValueOf = (element) => void (shownWhole = element);

/** @param {Element} field @param {string} value @param {Fact} fact */
function addValue(field, value, fact) {
  fact.value = cut(value, field === shownWhole ? LONGEST_WHOLE_VALUE : LONGEST_VALUE);
  if (field === shownWhole) fact.wholeValue = true;
  if (value.length > 200) fact.length = value.length;
}

export const activeDescendant = () =>
  /** @type {Element | null} */ (Reflect.get(focusedElement() ?? {}, 'ariaActiveDescendantElement') ?? null);

/** @param {Element} element */
export const isDisabled = (element) =>
  (boxBehind(element) ?? element).matches(':disabled') || !!element.closest('[aria-disabled=true]');

/** innerText sets paragraphs an empty line apart, which an editor does not. @param {Element} editor */
function linesOf(editor) {
  const blocks = [...editor.childNodes];
  const textIn = (/** @type {Node} */ node) => /** @type {HTMLElement} */ (node).innerText;
  if (!blocks.length || !blocks.every((node) => node instanceof HTMLParagraphElement))
    return textIn(editor).replace(/\n$/, '');
  return blocks.map((block) => textIn(block).replace(/\n$/, '')).join('\n');
}

/**
 * The small wrapper that draws a hidden or decorated input.
 * @param {Element} element @param {boolean} [tight] stop at the first wrapper with text
 */
export function widgetOf(element, tight = false) {
  if (!(element instanceof HTMLInputElement)) return undefined;
  const decorated = /^(checkbox|radio|file)$/.test(element.type) || roleOf(element) === 'combobox' || element.readOnly;
  let widget;
  for (let outer = parentOf(element), level = 0; decorated && outer && level < 4; outer = parentOf(outer), level++) {
    if (
      isPageRoot(outer) ||
      outer.getBoundingClientRect().height > 80 ||
      outer.querySelectorAll('input,button,a,select').length > 1
    )
      break;
    if (tight && outer.querySelector('label')) break;
    widget = outer;
    if (tight && outer.textContent?.trim()) break;

    if (/^(checkbox|radio)$/.test(element.type) && areaOf(outer.getBoundingClientRect()) > 16) break;
  }
  return widget;
}

/** The text that a field or an editor holds. @param {Element} element @returns {string} */
export function valueOf(element) {
  const model =
    element instanceof HTMLInputElement || (element instanceof HTMLTextAreaElement && !isRelay(element))
      ? null
      : modelTextOf(element);
  if (model !== null) return model;
  if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) return element.value;
  // The text of an EditContext is only what the editor shows to an input method.
  return linesOf(element).replaceAll('\ufeff', '');
}

/** The runs of an editor's text that are set apart, by kind. @param {Element} editor */
function formatsOf(editor) {
  /** @type {Record<string, string[]>} */
  const formats = {};
  const base = getComputedStyle(editor);
  for (const element of [...editor.querySelectorAll('*')].slice(0, 300)) {
    const style = getComputedStyle(element);
    const outer = getComputedStyle(parentOf(element) ?? editor);
    const isHeading = /^h\d$/.test(element.localName);
    const isLink = element.localName === 'a';
    const kinds = {
      heading: isHeading,
      link: isLink,
      item: element.localName === 'li',
      quote: element.localName === 'blockquote',
      code: element.localName === 'code',
      bold: !isHeading && Number(style.fontWeight) >= 600 && Number(outer.fontWeight) < 600,
      italic: style.fontStyle !== outer.fontStyle,
      underline: !isLink && style.textDecorationLine.includes('underline'),
      strike: style.textDecorationLine.includes('line-through'),
      colored: !isLink && style.color !== outer.color && style.color !== base.color,
      aligned: style.textAlign !== outer.textAlign && /center|right|justify/.test(style.textAlign),
    };
    for (const [kind, applies] of Object.entries(kinds)) {
      const text = applies && cut(squeeze(element.textContent), 40);
      if (text) (formats[kind] ??= []).push(text);
    }
  }
  return formats;
}

/** @param {HTMLInputElement | HTMLTextAreaElement} field @param {Fact} fact */
function addFieldFacts(field, fact) {
  const { type } = field;
  if (type === 'file') {
    const { files } = /** @type {HTMLInputElement} */ (field);
    fact.value = [...(files ?? [])].map((file) => file.name).join(', ');
  } else if (!/^(button|submit|reset|image|checkbox|radio)$/.test(type)) {
    if (isSecret(field)) fact.secret = field.value !== '';
    else addValue(field, valueOf(field), fact);
    // A select made of an input draws its choice beside that input.
    const widget = fact.role === 'combobox' && !field.value && widgetOf(field, true);
    const shows = widget && shownText(widget, 60);
    if (shows && shows.replace(/[\s:：*]+$/, '') !== (fact.label ?? fact.name)?.replace(/[\s:：*]+$/, ''))
      fact.shows = shows;
    if (field.readOnly) fact.readonly = 'true';
    if (!field.value && squeeze(field.placeholder) !== (fact.label ?? fact.name))
      fact.placeholder = squeeze(field.placeholder);
  }
  if (/^(file|date|time|datetime-local|month|week|color)$/.test(type)) fact.type = type;
  if (type === 'textarea') fact.multiline = 'true';
}

/** @param {Element} element @param {Fact} fact */
function addStates(element, fact) {
  const inner = innerAriaOf(element);
  const aria = (/** @type {string} */ name) => element.getAttribute(name) ?? inner[name];
  for (const name of [...Object.keys(inner), ...element.getAttributeNames()]) {
    const value = name.startsWith('aria-') && ARIA_STATES.includes(name.slice(5)) && aria(name);
    if (value) Reflect.set(fact, name.slice(5), `${value}`.toLowerCase());
  }
  if (fact.role === 'treeitem' && aria('aria-level')) fact.level = Number(aria('aria-level'));
  if (fact.role === 'slider' || fact.role === 'spinbutton') {
    const [least, most] = ['min', 'max'].map((end) => element.getAttribute(end) ?? aria(`aria-value${end}`));
    const range = fact.role === 'slider' ? [least ?? 0, most ?? 100] : [least, most];
    if (range.every((end) => Math.abs(Number(end ?? NaN)) < 1e15)) fact.range = range.map(Number);
  }
  if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) {
    addFieldFacts(element, fact);
  } else if (element instanceof HTMLSelectElement) {
    fact.value = [...element.selectedOptions].map((option) => option.label).join(', ');
    fact.options = [...element.options].slice(0, 30).map((option) => cut(option.label, 60));
    fact.optionCount = element.length;
    if (element.matches(':open')) fact.expanded = 'true';
  } else if (element instanceof HTMLProgressElement || element instanceof HTMLMeterElement) {
    if (element.hasAttribute('value')) fact.value = `${element.value}/${element.max}`;
  } else if (element instanceof HTMLMediaElement) {
    fact.playing = !element.paused;
  } else if (element.localName === 'summary') {
    fact.expanded = String(!!element.parentElement?.hasAttribute('open'));
  } else if (isEditor(element)) {
    const model = modelTextOf(element);
    addValue(element, model ?? valueOf(element), fact);
    // The colours of a code editor are no formatting of its text.
    fact.formats = model === null ? formatsOf(element) : {};
  } else {
    const value =
      (fact.role === 'slider' && valueByThumb(element)?.toString()) || aria('aria-valuetext') || aria('aria-valuenow');
    if (value) fact.value = `${value}`;
    else if (fact.role === 'combobox' && (fact.name || fact.label) && !element.querySelector('input'))
      fact.value = shownText(element, 60);
  }
  if (!CONTROLS.has(fact.role ?? '') && !fact.click) return;
  const isToggle = isToggleRole(fact.role ?? '') || isNativeBox(element);
  if (isToggle) fact.checked = shownCheckedOf(element);
  const isBarred = isToggle && getComputedStyle(element).cursor === 'not-allowed';
  if (isDisabled(element) || inner['aria-disabled'] === 'true' || isBarred) fact.disabled = true;
  const stated =
    'value' in fact ||
    'secret' in fact ||
    [fact.checked, fact.pressed, fact.selected, fact.current].some((state) => state && state !== 'false');
  const looks =
    !stated && !fact.checked && !fact.expanded && (switchState(element) ?? stateByLooks(element, fact.role ?? ''));
  if (looks) fact.looks = looks;
  if (element.matches(':required')) fact.required = 'true';
  if (element.matches(':user-invalid')) {
    fact.invalid = 'true';
    // The browser's message may quote the value.
    if (!('secret' in fact)) fact.problem = /** @type {HTMLInputElement} */ (element).validationMessage;
  }
}

/** nameOf, less the words that only spell the state of a switch. @param {Element} element @param {string} role */
export const lastingNameOf = (element, role) =>
  role === 'switch' && spellsState(element) ? authoredNameOf(element) : nameOf(element, role);

/** @param {Element} field @param {string} role @param {Fact} fact */
function addSideLabel(field, role, fact) {
  const label = sideLabelOf(field, role);
  if (!label || label.text === fact.name || (fact.name && !label.isSure)) return;
  fact.label = label.text;
  if (label.isHeader) fact.byHeader = true;
}

/** @param {Element} element @param {Fact} fact */
function addHint(element, fact) {
  const cell = element.closest('td,[role=cell],[role=gridcell]');
  const icon = cell && !isToggleRole(fact.role ?? '') && loneIconIn(cell);
  const shape = isDrawing(element)
    ? 'drawing'
    : shapeOf(element) || (icon && element.contains(icon) && lookOfIcon(icon));
  fact.clues = cluesOf(element);
  if (shape) fact.shape = shape;
  noteHinted(element);
}

/** For an icon with no name that is all that a cell holds, and so is that cell's value. @param {Element} cell */
export function factOfLoneIcon(cell) {
  const icon = loneIconIn(cell);
  if (!icon) return undefined;
  /** @type {Fact} */
  const fact = { id: idOf(icon), tag: icon.localName, role: 'img', label: tooltipIn(cell) || undefined };
  if (!fact.label) addHint(icon, fact);
  return fact.label || fact.shape || icon.matches('svg,img') || getComputedStyle(icon).backgroundImage !== 'none'
    ? fact
    : undefined;
}

/**
 * @param {Element} element
 * @param {string} role
 * @param {Fact['click']} [click] why it may react to a click, for an element that is no control
 * @returns {Fact}
 */
export function factOf(element, role, click) {
  /** @type {Fact} */
  const fact = {
    id: idOf(element),
    tag: element.localName,
    record: recordOf(element, !!click || CONTROLS.has(role) || role === 'row'),
  };
  if (role) fact.role = role;
  if (click) fact.click = click;
  const name = lastingNameOf(element, role);
  if (name) fact.name = name;
  addSideLabel(element, role, fact);
  addStates(element, fact);
  if (!name && (click || CONTROLS.has(role))) {
    const showsName = !('value' in fact || 'secret' in fact || HOLDERS.test(role) || spellsState(element));
    // A widget that is named by nothing else often shows its name as text hidden from ARIA.
    if (showsName) fact.excerpt = excerptOf(element);
    if (showsName && !fact.excerpt && !fact.label && !element.matches(':has(input,button,a)'))
      fact.label = tooltipIn(element) || undefined;
    if (!fact.excerpt) addHint(element, fact);
  } else if (!name && /^(canvas|iframe)$/.test(role)) {
    fact.clues = cluesOf(element);
  }
  if (!name && /dialog$/.test(role)) {
    const title = element.querySelector('h1,h2,h3,h4,[role=heading]') ?? referencedBy(element, 'aria-describedby')[0];
    if (title) fact.title = shownText(title, 60);
  }
  if (element === focusedElement()) fact.focused = true;
  else if (element.hasAttribute('id') && element === activeDescendant()) fact.active = true;
  if (fact.active && !name && !click && !CONTROLS.has(role)) fact.excerpt = excerptOf(element);
  return fact;
}

/** factOf for one element, outside a walk. What has no role is known by its text. @param {Element} element */
export function factAlone(element) {
  const role = shownRoleOf(element);
  const fact = factOf(element, role, CONTROLS.has(role) ? undefined : clickReasonOf(element));
  fact.classes = cut(element.getAttribute('class') ?? '', 500);
  if (!fact.name && !CONTROLS.has(role) && !fact.click && !scrollOf(element, getComputedStyle(element))) {
    if (/^(|cell|gridcell|columnheader|rowheader|row|listitem)$/.test(role)) fact.excerpt = excerptOf(element);
  }
  return fact;
}

/**
 * [top, most, left, most] for an element that a person can scroll.
 * @param {Element} element
 * @param {CSSStyleDeclaration} style
 */
export function scrollOf(element, style) {
  if (element === document.documentElement || (element === document.body && bodyScrollsPage())) return undefined;
  const down = /auto|scroll/.test(style.overflowY) ? element.scrollHeight - element.clientHeight : 0;
  const across = /auto|scroll/.test(style.overflowX) ? element.scrollWidth - element.clientWidth : 0;
  if (down < 4 && across < 4) return undefined;
  return [element.scrollTop, down < 4 ? 0 : down, element.scrollLeft, across < 4 ? 0 : across].map(Math.round);
}

/** The body's overflow belongs to the viewport, unless the root has its own. */
export const bodyScrollsPage = () => getComputedStyle(document.documentElement).overflow === 'visible';
