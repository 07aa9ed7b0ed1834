// What there is to say about one element. C chooses what to show; describe.c reads these fields.
import { areaOf, cut, focusedElement, idOf, parentOf, squeeze } from './dom.js';
import { excerptOf, nameOf, referencedBy, shownText } from './name.js';
import { CONTROLS, clickReasonOf, isEditor, isPageRoot, roleOf } from './role.js';
import { isSecret } from './secret.js';

/** @typedef {{id?: number, role?: string, name?: string, kids?: (Fact | string)[]} & Record<string, unknown>} Fact */

// What these hold changes while they stay themselves, so their text is no name.
const HOLDERS =
  /^(listbox|menu|menubar|tablist|table|tree|treegrid|grid|list|dialog|alertdialog|tabpanel|main|navigation|toolbar)$/;
const LONGEST_VALUE = 2000;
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
];

/** @param {Element} element */
export const isDisabled = (element) =>
  element.matches(':disabled') || !!element.closest('[aria-disabled=true]');

/** innerText sets paragraphs an empty line apart, which an editor does not. @param {Element} editor */
function linesOf(editor) {
  const blocks = [...editor.childNodes];
  const textIn = (/** @type {Node} */ node) => /** @type {HTMLElement} */ (node).innerText;
  if (!blocks.length || !blocks.every((node) => node instanceof HTMLParagraphElement)) return textIn(editor);
  return blocks.map((block) => textIn(block).replace(/\n$/, '')).join('\n');
}

/**
 * The small wrapper that draws a hidden or decorated input.
 * @param {Element} element @param {boolean} [tight] stop at the first wrapper with text
 */
export function widgetOf(element, tight = false) {
  if (!(element instanceof HTMLInputElement)) return undefined;
  const decorated =
    /^(checkbox|radio|file)$/.test(element.type) || roleOf(element) === 'combobox' || element.readOnly;
  let widget;
  for (
    let outer = parentOf(element), level = 0;
    decorated && outer && level < 4;
    outer = parentOf(outer), level++
  ) {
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
  if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) return element.value;
  return Reflect.get(element, 'editContext')?.text ?? linesOf(element).replace(/\n$/, '');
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
  if (type === 'checkbox' || type === 'radio') {
    const box = /** @type {HTMLInputElement} */ (field);
    fact.checked = box.indeterminate && type === 'checkbox' ? 'mixed' : String(box.checked);
  } else if (type === 'file') {
    const { files } = /** @type {HTMLInputElement} */ (field);
    fact.value = [...(files ?? [])].map((file) => file.name).join(', ');
  } else if (!/^(button|submit|reset|image)$/.test(type)) {
    if (isSecret(field)) fact.secret = field.value !== '';
    else fact.value = cut(field.value, LONGEST_VALUE);
    // A select made of an input draws its choice beside that input.
    const widget = fact.role === 'combobox' && !field.value && widgetOf(field, true);
    if (widget) fact.shows = shownText(widget, 60);
    if (field.readOnly) fact.readonly = 'true';
    if (!field.value && squeeze(field.placeholder) !== fact.name)
      fact.placeholder = squeeze(field.placeholder);
  }
  if (/^(file|date|time|datetime-local|month|week|color)$/.test(type)) fact.type = type;
}

/** @param {Element} element @param {Fact} fact */
function addStates(element, fact) {
  for (const name of element.getAttributeNames()) {
    const value =
      name.startsWith('aria-') && ARIA_STATES.includes(name.slice(5)) && element.getAttribute(name);
    if (value) fact[name.slice(5)] = value.toLowerCase();
  }
  if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) {
    addFieldFacts(element, fact);
  } else if (element instanceof HTMLSelectElement) {
    fact.value = [...element.selectedOptions].map((option) => option.label).join(', ');
    fact.options = [...element.options].slice(0, 30).map((option) => cut(option.label, 60));
    fact.optionCount = element.length;
  } else if (element instanceof HTMLProgressElement || element instanceof HTMLMeterElement) {
    if (element.hasAttribute('value')) fact.value = `${element.value}/${element.max}`;
  } else if (element instanceof HTMLMediaElement) {
    fact.playing = !element.paused;
  } else if (element.localName === 'summary') {
    fact.expanded = String(!!element.parentElement?.hasAttribute('open'));
  } else if (isEditor(element)) {
    fact.value = cut(valueOf(element), LONGEST_VALUE);
    fact.formats = formatsOf(element);
  } else {
    const value = element.getAttribute('aria-valuetext') ?? element.getAttribute('aria-valuenow');
    if (value) fact.value = value;
    else if (fact.role === 'combobox' && fact.name && !element.querySelector('input'))
      fact.value = shownText(element, 60);
  }
  if (!CONTROLS.has(fact.role ?? '') && !fact.click) return;
  if (isDisabled(element)) fact.disabled = true;
  if (element.matches(':required')) fact.required = 'true';
  if (element.matches(':user-invalid')) {
    fact.invalid = 'true';
    // The browser's message may quote the value.
    if (!('secret' in fact)) fact.problem = /** @type {HTMLInputElement} */ (element).validationMessage;
  }
}

/** The raw material of a hint: ids, classes, image files and addresses. @param {Element} element */
export function cluesOf(element) {
  const parts = [element, ...[...element.querySelectorAll('*')].slice(0, 5)];
  const clues = parts.flatMap((part) => [
    ...['data-testid', 'data-icon', 'data-action', 'id', 'name', 'aria-label', 'title', 'alt', 'class'].map(
      (name) => part.getAttribute(name),
    ),
    ...[
      part.getAttribute('src'),
      part.getAttribute('href') ?? part.getAttribute('xlink:href'),
      /url\("(.*?)"/.exec(getComputedStyle(part).backgroundImage)?.[1],
    ].map((address) =>
      address && !/^(data|blob|javascript):/.test(address)
        ? /([^/#]*?)(\.\w+)?\/?$/.exec(address.slice(0, 300).replace(/\?.*/, ''))?.[1]
        : '',
    ),
  ]);
  return cut(clues.filter(Boolean).join(' '), 400);
}

/**
 * @param {Element} element
 * @param {string} role
 * @param {string} [click] why it may react to a click, for an element that is no control
 * @returns {Fact}
 */
export function factOf(element, role, click) {
  /** @type {Fact} */
  const fact = { id: idOf(element) };
  if (role) fact.role = role;
  if (click) fact.click = click;
  const name = nameOf(element, role);
  if (name) fact.name = name;
  addStates(element, fact);
  if (!name && (click || CONTROLS.has(role))) {
    // A widget that is named by nothing else often shows its name as text hidden from ARIA.
    if (!('value' in fact || 'secret' in fact || HOLDERS.test(role))) fact.excerpt = excerptOf(element);
    if (!fact.excerpt) fact.clues = cluesOf(element);
  } else if (!name && /^(canvas|iframe)$/.test(role)) {
    fact.clues = cluesOf(element);
  }
  if (!name && /dialog$/.test(role)) {
    const title =
      element.querySelector('h1,h2,h3,h4,[role=heading]') ?? referencedBy(element, 'aria-describedby')[0];
    if (title) fact.title = shownText(title, 60);
  }
  if (element === focusedElement()) fact.focused = true;
  return fact;
}

/** factOf for one element, outside a walk. What has no role is known by its text. @param {Element} element */
export function factAlone(element) {
  const role = roleOf(element);
  const fact = factOf(element, role, CONTROLS.has(role) ? undefined : clickReasonOf(element));
  if (!fact.name && !CONTROLS.has(role) && !fact.click && !scrollOf(element, getComputedStyle(element))) {
    if (/^(|cell|gridcell|columnheader|rowheader|row|listitem)$/.test(role))
      fact.excerpt = excerptOf(element);
  }
  return fact;
}

/** [top, most, left, most] for an element that a person can scroll. @param {Element} element @param {CSSStyleDeclaration} style */
export function scrollOf(element, style) {
  if (element === document.documentElement || (element === document.body && bodyScrollsPage()))
    return undefined;
  const down = /auto|scroll/.test(style.overflowY) ? element.scrollHeight - element.clientHeight : 0;
  const across = /auto|scroll/.test(style.overflowX) ? element.scrollWidth - element.clientWidth : 0;
  if (down < 4 && across < 4) return undefined;
  return [element.scrollTop, down < 4 ? 0 : down, element.scrollLeft, across < 4 ? 0 : across].map(
    Math.round,
  );
}

/** The body's overflow belongs to the viewport, unless the root has its own. */
export const bodyScrollsPage = () => getComputedStyle(document.documentElement).overflow === 'visible';
