// Roles, as Chromium's accessibility tree gives them, under their ARIA names.
import { innerAriaOf, listenersOn, listens } from '../hook_channel.js';
import { isFrame, nearest, parentOf } from '../dom.js';
import { isDrawing } from './looks.js';
import { isRecord } from './records.js';

/** @param {string} list */
export const words = (list) => new Set(list.split(' '));

export const CONTROLS = words(
  'button checkbox combobox link listbox menuitem menuitemcheckbox ' +
    'menuitemradio option radio searchbox slider spinbutton switch tab textbox treeitem',
);

const OTHER_ROLES = words(
  'alert alertdialog application article banner cell columnheader ' +
    'complementary contentinfo dialog figure form grid gridcell group heading img list listitem ' +
    'log main menu menubar meter navigation progressbar radiogroup region row rowheader search ' +
    'status table tablist tabpanel timer toolbar tooltip tree treegrid',
);

export const ROLES = new Set([...CONTROLS, ...OTHER_ROLES]);

export const TAG_ROLES = new Map(
  Object.entries({
    article: 'article',
    aside: 'complementary',
    audio: 'audio',
    button: 'button',
    canvas: 'canvas',
    dialog: 'dialog',
    fieldset: 'group',
    form: 'form',
    embed: 'iframe',
    frame: 'iframe',
    h1: 'heading',
    h2: 'heading',
    h3: 'heading',
    h4: 'heading',
    h5: 'heading',
    h6: 'heading',
    iframe: 'iframe',
    li: 'listitem',
    main: 'main',
    menu: 'list',
    meter: 'meter',
    nav: 'navigation',
    ol: 'list',
    option: 'option',
    output: 'status',
    progress: 'progressbar',
    search: 'search',
    section: 'region',
    table: 'table',
    textarea: 'textbox',
    tr: 'row',
    ul: 'list',
    video: 'video',
  }),
);

const INPUT_ROLES = new Map(
  Object.entries({
    button: 'button',
    checkbox: 'checkbox',
    file: 'button',
    hidden: '',
    image: 'button',
    number: 'spinbutton',
    radio: 'radio',
    range: 'slider',
    reset: 'button',
    search: 'searchbox',
    submit: 'button',
  }),
);

/** The outermost element of an editable region. @param {Element} element */
export const isEditor = (element) =>
  element instanceof HTMLElement &&
  (!!Reflect.get(element, 'editContext') ||
    (element.isContentEditable && (element === document.body || !element.parentElement?.isContentEditable)));

/** @param {Element} element */
export function nativeRole(element) {
  switch (element.localName) {
    case 'a':
    case 'area':
      return element.hasAttributeNS('http://www.w3.org/1999/xlink', 'href') ||
        element.hasAttribute('href') ||
        listens(element)
        ? 'link'
        : '';
    case 'input': {
      const { type, list } = /** @type {HTMLInputElement} */ (element);
      return list && type !== 'range' ? 'combobox' : (INPUT_ROLES.get(type) ?? 'textbox');
    }
    case 'select': {
      const { multiple, size } = /** @type {HTMLSelectElement} */ (element);
      return multiple || size > 1 ? 'listbox' : 'combobox';
    }
    case 'img':
      return element.getAttribute('alt') === '' ? '' : 'img';
    case 'svg':
      return element.hasAttribute('aria-label') || element.querySelector(':scope > title') ? 'img' : '';
    case 'object':
      return isFrame(element) ? 'iframe' : '';
    case 'body':
      return isEditor(element) ? 'textbox' : '';
    case 'summary':
      return element.parentElement?.localName === 'details' ? 'button' : '';
    case 'td':
      return element.closest('table')?.matches('[role$=grid]') ? 'gridcell' : 'cell';
    case 'th':
      return element.getAttribute('scope') === 'row' ? 'rowheader' : 'columnheader';
    default:
      return TAG_ROLES.get(element.localName) ?? '';
  }
}

/** '' for an element with no role worth telling. @param {Element} element @returns {string} */
export function roleOf(element) {
  const given = element.getAttribute('role') ?? innerAriaOf(element).role;
  // Whatever a frame calls itself, keys, scrolling and the view must enter it.
  if (given && isFrame(element)) return 'iframe';
  for (const word of given ? given.toLowerCase().split(/\s+/) : []) {
    if (ROLES.has(word)) return word;
    if (word === 'image') return 'img';
    if (/^doc-(backlink|biblioref|glossref|noteref)$/.test(word)) return 'link';
    // ARIA does not let a control give up its role.
    if (word === 'none' || word === 'presentation') {
      return CONTROLS.has(nativeRole(element)) ? nativeRole(element) : '';
    }
  }
  return element.hasAttribute('contenteditable') && isEditor(element) ? 'textbox' : nativeRole(element);
}

/** @param {Element} element */
export const isControl = (element) => CONTROLS.has(roleOf(element));

/** Whether the element is one of several like it. @param {Element} element */
function isRepeated(element) {
  const kind = (/** @type {Element | null} */ other) => other && `${other.localName}.${other.classList[0]}`;
  return kind(element) === kind(element.previousElementSibling) || kind(element) === kind(element.nextElementSibling);
}

/** The texts of a row that is clicked as a whole are no items of their own. @param {Element} element */
function isCellOfRow(element) {
  const row = element.parentElement;
  return !!row && !!element.textContent?.trim() && getComputedStyle(row).cursor === 'pointer' && isRecord(row);
}

/**
 * A tooltip on a word of a sentence, or a row that lights up, is not worth a ref.
 * @param {Element} element
 * @param {string} role
 */
function isHoverTarget(element, role) {
  if ((role && role !== 'img' && role !== 'listitem') || element.childElementCount > 4 || element.hasAttribute('title'))
    return false;
  const text = element.textContent?.trim() ?? '';
  return (
    text.length <= 40 &&
    (!text || getComputedStyle(element).display !== 'inline') &&
    !element.querySelector('a,button,input,select,[role]')
  );
}

/** @param {Element} element */
const carriesData = (element) =>
  element.getAttributeNames().some((name) => /^data-(?!v-|test)/.test(name) && element.getAttribute(name));

const MARKED = '[data-action],[data-href],[data-toggle],[data-bs-toggle],[jsaction]';

/** In a row that can be clicked, a part that the page marks as doing something. @param {Element} element */
export const actsOnItsOwn = (element) =>
  element.localName === 'a' || (element.hasAttributes() && element.matches(MARKED));

/** @param {Element} element */
export const isPageRoot = (element) => element === document.body || element === document.documentElement;

/**
 * Why an element that is no control may still react to a click, if it may.
 * @param {Element} element
 * @param {string} role
 * @param {boolean} startsPointer it has the hand cursor, and its parent has not
 * @param {number} belowListener levels below an ancestor with a listener; Infinity when only the
 *   document has one, and 0 when nothing has
 * @returns {import('./facts.js').Fact['click']}
 */
export function clickReason(element, role, startsPointer, belowListener) {
  if (isPageRoot(element) || (element instanceof HTMLLabelElement && element.control)) return undefined;
  const heard = listenersOn(element);
  if (heard === 'press') return 'listener';
  if (startsPointer) return 'pointer';
  if (element.getAttribute('draggable') === 'true') return 'focus';
  // A menu's separator is built like its items, but says that it is none.
  if (element.role === 'presentation' && !element.textContent?.trim() && !element.querySelector('img,svg'))
    return undefined;
  const tabIndex = element.getAttribute('tabindex');
  if (tabIndex !== null && (/^(gridcell|columnheader|cell)$/.test(role) || (!role && Number(tabIndex) >= 0))) {
    return 'focus';
  }
  if (heard && isHoverTarget(element, role)) return 'hover';
  if (!belowListener) return undefined;
  // A small group that listens is one thing, made of its shapes.
  const isPart =
    belowListener === 1 && element.parentElement?.localName === 'g' && element.parentElement.childElementCount <= 4;
  if (isPart) return undefined;
  if (
    element instanceof SVGGeometryElement &&
    belowListener <= 2 &&
    element.ownerSVGElement &&
    isDrawing(element.ownerSVGElement)
  )
    return 'delegated';
  const isRow = role === 'row' || role === 'listitem';
  if (belowListener === Infinity) {
    const marked = element.matches(MARKED);
    return marked || (isRow && carriesData(element)) ? 'delegated' : undefined;
  }
  const isItem =
    !role &&
    !/^(p|br|hr|tbody|thead|col|path|g)$/.test(element.localName) &&
    (belowListener === 1
      ? (isRepeated(element) && !isCellOfRow(element)) || carriesData(element)
      : belowListener <= 4 && isRepeated(element) && carriesData(element));
  // A listener far above a list is more often about something else, and the list is prose.
  const isListed = role === 'listitem' && (belowListener <= 2 || carriesData(element) || element.hasAttribute('id'));
  return role === 'row' || isListed || isItem ? 'delegated' : undefined;
}

export const pageListens = () =>
  [document, document.documentElement, document.body].some((node) => node && listens(node));

/** clickReason for one element, outside a walk. @param {Element} element */
export function clickReasonOf(element) {
  const parent = parentOf(element);
  const hasHand = (/** @type {Element | null} */ other) => !!other && getComputedStyle(other).cursor === 'pointer';
  let levels = 0;
  const listener = nearest(parent, (other) => ++levels && !isPageRoot(other) && listens(other));
  return clickReason(
    element,
    roleOf(element),
    hasHand(element) && (!hasHand(parent) || actsOnItsOwn(element)),
    listener ? levels : pageListens() ? Infinity : 0,
  );
}
