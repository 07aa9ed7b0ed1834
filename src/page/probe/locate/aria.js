// Roles, names and states as getByRole knows them. That follows the ARIA specifications to the letter, where the view
// follows Chromium and leaves out what tells a reader nothing; a script must count what Playwright would.
import { nearest } from '../dom.js';
import { generatedText } from '../view/generated.js';
import { referencedBy } from '../view/name.js';
import { ROLES, TAG_ROLES, nativeRole, words } from '../view/role.js';
import { isSecret } from '../view/sensitive_fields.js';
import { hasBox, outerOf } from './scope.js';

const MORE_TAG_ROLES = new Map(
  Object.entries({
    blockquote: 'blockquote',
    caption: 'caption',
    code: 'code',
    datalist: 'listbox',
    dd: 'definition',
    del: 'deletion',
    details: 'group',
    dfn: 'term',
    dt: 'term',
    em: 'emphasis',
    figure: 'figure',
    hr: 'separator',
    html: 'document',
    ins: 'insertion',
    mark: 'mark',
    math: 'math',
    optgroup: 'group',
    p: 'paragraph',
    strong: 'strong',
    sub: 'subscript',
    sup: 'superscript',
    svg: 'img',
    tbody: 'rowgroup',
    tfoot: 'rowgroup',
    thead: 'rowgroup',
    time: 'time',
  }),
);
/** The roles that a tag may have, where that depends on more than the tag. */
const VARYING_ROLES = Object.entries({
  'a,area': 'link',
  input: 'button checkbox combobox radio searchbox slider spinbutton textbox',
  select: 'combobox listbox',
  td: 'cell gridcell',
  th: 'columnheader rowheader',
  img: 'img presentation',
  header: 'banner',
  footer: 'contentinfo',
});
const ONLY_GIVEN = words('directory feed generic marquee none note presentation scrollbar');
const MORE_ROLES = new Set([...MORE_TAG_ROLES.values(), ...ONLY_GIVEN]);
const SECTIONS =
  ':is(article,aside,main,nav,section):not([role]),[role=article],[role=complementary],[role=main],[role=navigation],[role=region]';
const KEEPS_ITS_ROLE =
  ':is(button,details,select,textarea,input,a[href],area[href],[tabindex]):not(:disabled),' +
  'atomic busy controls current describedby details hidden keyshortcuts label labelledby live owns relevant roledescription'
    .split(' ')
    .map((name) => `[aria-${name}]`);
const OWNED_PART =
  ':is(ol,ul) > li,table > :is(tbody,thead,tfoot,tr),:is(tbody,thead,tfoot) > tr,tr > :is(td,th),dl > *';
const SAYS_ITS_CONTENT = words(
  'button cell checkbox columnheader gridcell heading link menuitem menuitemcheckbox menuitemradio option radio row ' +
    'rowheader switch tab tooltip treeitem',
);
const UNNAMED = words(
  'caption code definition deletion emphasis generic insertion mark paragraph presentation strong subscript ' +
    'superscript term time',
);
const MAY_BE_DISABLED = words(
  'application button checkbox columnheader combobox grid gridcell group link listbox menu menubar menuitem ' +
    'menuitemcheckbox menuitemradio option radio radiogroup row rowheader scrollbar searchbox separator slider ' +
    'spinbutton switch tab tablist textbox toolbar tree treegrid treeitem',
);
const LENDS_ITS_CONTENT = new Set([
  '',
  ...words('contentinfo list listitem none region rowgroup table'),
  ...[...UNNAMED].filter((role) => role !== 'generic'),
]);
const CAPTION_TAGS = new Map(Object.entries({ fieldset: 'legend', figure: 'figcaption', table: 'caption' }));

/** CSS for all that may have the role. @param {string} role */
export const candidatesFor = (role) =>
  [
    `[role~="${role}" i]`,
    ...(isNoRole(role) ? [OWNED_PART] : []),
    ...[...TAG_ROLES, ...MORE_TAG_ROLES, ...VARYING_ROLES].flatMap(([tags, roles]) =>
      words(roles).has(role) ? tags : [],
    ),
  ].join();

/** @param {Element} element */
const givenRole = (element) =>
  element
    .getAttribute('role')
    ?.toLowerCase()
    .split(/\s+/)
    .find((word) => ROLES.has(word) || MORE_ROLES.has(word));

/** @param {string | undefined} role */
const isNoRole = (role) => role === 'none' || role === 'presentation';

/** @param {Element} cell */
function headerRole(cell) {
  const scope = cell.getAttribute('scope') ?? '';
  if (/^(col|row)(group)?$/.test(scope)) return scope.startsWith('row') ? 'rowheader' : 'columnheader';
  const beside = [cell.previousElementSibling, cell.nextElementSibling].filter((other) => !!other);
  if (!beside.length && cell.closest('table')?.rows.length === 1) return '';
  const hasData = beside.some(
    (other) => other.localName === 'td' && (other.textContent?.trim() || other.firstElementChild),
  );
  return hasData ? 'rowheader' : 'columnheader';
}

/** @param {Element} element @returns {string} */
function tagRole(element) {
  const tag = element.localName;
  switch (tag) {
    case 'a':
    case 'area':
      return element.hasAttribute('href') ? 'link' : '';
    case 'header':
    case 'footer':
      for (let at = outerOf(element); at; at = outerOf(at)) if (at.matches(SECTIONS)) return '';
      return tag === 'header' ? 'banner' : 'contentinfo';
    case 'form':
    case 'section':
      return element.matches('[aria-label],[aria-labelledby]') ? nativeRole(element) : '';
    case 'img':
      return nativeRole(element) || element.getAttribute('title') || element.matches(KEEPS_ITS_ROLE)
        ? 'img'
        : 'presentation';
    case 'th':
      return headerRole(element);
    case 'summary':
    case 'body':
      return '';
    default: {
      const role = MORE_TAG_ROLES.get(tag) ?? nativeRole(element);
      return ROLES.has(role) || MORE_ROLES.has(role) ? role : '';
    }
  }
}

/** @param {Element} element */
export function ariaRoleOf(element) {
  const given = givenRole(element);
  if (given && !(isNoRole(given) && element.matches(KEEPS_ITS_ROLE))) return given;
  // The parts of a table or a list give up their roles with it.
  for (let at = element; at.parentElement && at.matches(OWNED_PART); at = at.parentElement) {
    const around = givenRole(at.parentElement);
    if (around && isNoRole(around) && !at.parentElement.matches(KEEPS_ITS_ROLE)) return around;
  }
  return tagRole(element);
}

/** @param {Element} element @returns {boolean} */
export function isAriaHidden(element) {
  for (let at = /** @type {Node} */ (element); at instanceof Element; at = Reflect.get(at.getRootNode(), 'host'))
    if (at.closest('[aria-hidden=true i]')) return true;
  if (element.checkVisibility({ visibilityProperty: true })) return false;
  // An option has no box to ask. What no slot takes has no style.
  if (element.matches('select option'))
    return !!nearest(element, (at) => ['none', ''].includes(getComputedStyle(at).display));
  if (getComputedStyle(element).display !== 'contents') return true;
  const parent = outerOf(element);
  if (element.localName === 'slot') return !parent || isAriaHidden(parent);
  return ![...element.childNodes].some((node) => (node instanceof Element ? !isAriaHidden(node) : hasBox(node)));
}

/**
 * `via` is how the element was reached: as the one to be named, as a part of that, or by a label or a reference.
 * @typedef {{via: 'self' | 'part' | 'label' | 'reference', hiddenToo: boolean, seen: Set<Element>}} Trail
 */

/** @param {Iterable<Element>} sources @param {Trail['via']} via @param {Trail} trail @returns {string} */
const nameFromAll = (sources, via, trail) =>
  [...sources]
    .map((source) => alternativeOf(source, { ...trail, via, hiddenToo: trail.hiddenToo || isAriaHidden(source) }))
    .filter(Boolean)
    .join(' ');

/** What a control adds to a name that it is part of. @param {Element} element @param {string} role */
function heldValue(element, role) {
  if (isSecret(element) || role === 'menu') return '';
  if (element instanceof HTMLSelectElement) return [...element.selectedOptions].map(({ label }) => label).join(' ');
  if (/^(progressbar|scrollbar|slider|spinbutton|meter)$/.test(role))
    return element.ariaValueText ?? element.ariaValueNow ?? element.getAttribute('value') ?? '';
  if (!/^(textbox|searchbox|combobox|listbox)$/.test(role)) return undefined;
  if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) return element.value;
  const parts = /^(text|search)/.test(role) ? [element] : element.querySelectorAll('[role=option][aria-selected=true]');
  return [...parts].map((part) => part.textContent).join(' ');
}

/**
 * What HTML itself names it by; undefined where it leaves that to the content.
 * @param {Element} element @param {Trail} trail
 */
function markupName(element, trail) {
  const attribute = (/** @type {string} */ name) => element.getAttribute(name)?.trim() && element.getAttribute(name);
  const title = element.getAttribute('title') ?? '';
  const type = element instanceof HTMLInputElement ? element.type : '';
  if (/^(button|submit|reset)$/.test(type))
    return attribute('value') || { submit: 'Submit', reset: 'Reset' }[type] || title;
  const labels = /** @type {HTMLInputElement} */ (element).labels;
  if (labels instanceof NodeList && labels.length) return nameFromAll(labels, 'label', trail);
  if (type === 'file') return 'Choose File';
  if (element.matches('img,area,input[type=image]')) return attribute('alt') || title || (type && 'Submit');
  if (element.matches('input,textarea,select,meter,progress,output'))
    return title || (/^(|text|password|number|search|tel|email|url)$/.test(type) && attribute('placeholder')) || '';
  if (element.matches('option,optgroup')) return attribute('label') || undefined;
  const tag = element instanceof SVGElement ? 'title' : CAPTION_TAGS.get(element.localName);
  const caption = tag && element.querySelector(`:scope > ${tag}`);
  return caption ? nameFromAll([caption], 'label', trail) : (tag === 'caption' && attribute('summary')) || undefined;
}

/** @param {Element} element @param {Trail} trail */
function nameFromContent(element, trail) {
  const assigned = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
  const nodes = assigned.length
    ? assigned
    : [...(element.shadowRoot ?? element).childNodes, ...referencedBy(element, 'aria-owns')];
  const isFoldedAway = element.matches('details:not([open])') && !trail.hiddenToo;
  const parts = nodes.map((node) => {
    if (!(node instanceof Element)) return node instanceof Text && !isFoldedAway ? node.data : '';
    const text = alternativeOf(node, trail.via === 'self' ? { ...trail, via: 'part' } : trail);
    return node.localName === 'br' || getComputedStyle(node).display !== 'inline' ? ` ${text} ` : text;
  });
  return generatedText(element, '::before') + parts.join('') + generatedText(element, '::after');
}

/** @param {Element} element @param {Trail} trail @returns {string} */
function alternativeOf(element, trail) {
  const { via, hiddenToo, seen } = trail;
  if (seen.has(element) || element.matches('script,style,noscript,template')) return '';
  if (!hiddenToo && isAriaHidden(element)) return '';
  const referenced = via !== 'reference' && nameFromAll(referencedBy(element, 'aria-labelledby'), 'reference', trail);
  if (referenced) return referenced;
  seen.add(element);
  const role = ariaRoleOf(element);
  const given =
    (via === 'self' || referencedBy(element, 'aria-labelledby').includes(element)
      ? undefined
      : heldValue(element, role)) ??
    (element.getAttribute('aria-label')?.trim() ? element.getAttribute('aria-label') : undefined) ??
    (isNoRole(role) ? undefined : markupName(element, trail));
  if (given !== undefined) return given;
  const hasContent =
    SAYS_ITS_CONTENT.has(role) ||
    element.localName === 'summary' ||
    (via === 'part' ? LENDS_ITS_CONTENT.has(role) : via !== 'self');
  const content = hasContent ? nameFromContent(element, trail) : '';
  if (via === 'self' ? content.trim() : content) return content;
  return isNoRole(role) ? '' : (element.getAttribute('title') ?? '');
}

/** @param {Element} element @param {boolean} hiddenToo */
export const ariaNameOf = (element, hiddenToo) =>
  UNNAMED.has(ariaRoleOf(element)) ? '' : alternativeOf(element, { via: 'self', hiddenToo, seen: new Set() });

/** @param {Element} element @param {boolean} hiddenToo */
export const ariaDescriptionOf = (element, hiddenToo) =>
  element.hasAttribute('aria-describedby')
    ? nameFromAll(referencedBy(element, 'aria-describedby'), 'reference', { via: 'self', hiddenToo, seen: new Set() })
    : (element.getAttribute('aria-description') ?? element.getAttribute('title') ?? '');

/** @param {Element} element @param {string} name @param {RegExp} roles those that can have the state */
const ariaState = (element, name, roles) =>
  roles.test(ariaRoleOf(element)) ? (element.getAttribute(`aria-${name}`)?.toLowerCase() ?? '') : undefined;

/** @param {string | undefined} state */
const orFalse = (state) => (state === 'true' || state === 'mixed' ? state : 'false');

/** "true", "false" or "mixed"; undefined for what cannot be ticked. @param {Element} element */
export function checkedOf(element) {
  if (element instanceof HTMLInputElement && /^(checkbox|radio)$/.test(element.type))
    return element.indeterminate ? 'mixed' : `${element.checked}`;
  const state = ariaState(element, 'checked', /checkbox|radio$|^(option|switch|treeitem)$/);
  return state === undefined ? state : orFalse(state);
}

/** @param {Element} element */
export function isAriaDisabled(element) {
  // An option is not disabled with its list.
  const isListed = element.matches('option,optgroup');
  if (isListed ? element.closest('[disabled]:not(select)') : element.matches(':disabled:not(fieldset)')) return true;
  if (!MAY_BE_DISABLED.has(ariaRoleOf(element))) return false;
  for (let at = /** @type {Element | null} */ (element); at; at = outerOf(at))
    if (/^(true|false)$/i.test(at.getAttribute('aria-disabled') ?? '')) return at.matches('[aria-disabled=true i]');
  return false;
}

/** Each as the text that a selector would give. @type {Record<string, (element: Element) => string | undefined>} */
export const ARIA_STATE_READERS = {
  checked: checkedOf,
  disabled: (element) => `${isAriaDisabled(element)}`,
  expanded: (element) =>
    element instanceof HTMLDetailsElement ? `${element.open}` : ariaState(element, 'expanded', /./) || undefined,
  level: (element) => /^h([1-6])$/.exec(element.localName)?.[1] ?? ariaState(element, 'level', /./),
  pressed: (element) => orFalse(ariaState(element, 'pressed', /^button$/)),
  selected: (element) =>
    element instanceof HTMLOptionElement ? `${element.selected}` : orFalse(ariaState(element, 'selected', /./)),
};
