// What one control is, as far as paging goes: its kind, its state, and the pager that it may stand in.
import { holds, isRendered, nearest, parentOf } from '../dom.js';
import { knownRoots } from '../document_index.js';
import { isDisabled } from '../view/facts.js';
import { nameOf, shownText } from '../view/name.js';
import { clickReasonOf, roleOf } from '../view/role.js';
import { kindOfClues, kindOfName, pagesIn, statedIn } from './paging_words.js';

/** @typedef {{element: Element, kind?: import('./paging_words.js').Kind | 'number', name: string}} Control */

export const PRESSABLE = 'a,button,input[type=button],input[type=submit],[role=button],[role=link],li[title],[onclick]';
const FILLABLE = 'input:not([type=hidden],[type=submit]),select,textarea';
const PAGER_NAME = /pag(er|inat|ing)|分页/i;
const COUNTER = /^(p|pg|pn|page\w*|\w*_page|paged|seite|offset|start|pos|from|skip|after|cursor)$/i;

/** @param {Element} control */
export const isSpent = (control) =>
  isDisabled(control) ||
  (control.localName === 'a' &&
    !control.hasAttribute('href') &&
    !control.hasAttribute('role') &&
    !clickReasonOf(control)) ||
  [control, parentOf(control)].some((element) => /disabled($|\s)/.test(element?.getAttribute('class') ?? ''));

/** @param {Element} element */
const numberOf = (element) => (/^\s*\d{1,5}\s*$/.test(element.textContent ?? '') ? Number(element.textContent) : 0);

/** @param {Element} element */
const isMarkedCurrent = (element) =>
  [element, element.parentElement, element.firstElementChild].some(
    (one) =>
      one &&
      numberOf(one) &&
      (one.matches('[aria-current]:not([aria-current=false]),:disabled') ||
        /active|curr|selected|(^|\s)on($|\s)/i.test(one.getAttribute('class') ?? '')),
  );

/** @param {Element} element */
export const addressOfLink = (element) =>
  element instanceof HTMLAnchorElement && /^(?!#|javascript:)./i.test(element.getAttribute('href') ?? '')
    ? URL.parse(element.href)
    : null;

/**
 * Whether a link, or a form with nothing to fill in, leads to this very listing with another count in its address.
 * @param {Element} element
 */
export function differsByCounter(element) {
  const form = element instanceof HTMLButtonElement || element instanceof HTMLInputElement ? element.form : null;
  if (form)
    return (
      !form.querySelector(FILLABLE) &&
      [...form.querySelectorAll('input')].some(({ name }) => /^(page\w*|offset|start|pos)$/i.test(name))
    );
  const url = addressOfLink(element);
  const bare = (/** @type {string} */ path) => path.replace(/([/_-](page|p)?[/_-]?\d+)?(\.\w+|\/)?$/, '');
  if (!url || url.origin !== location.origin || bare(url.pathname) !== bare(location.pathname)) return false;
  const here = new URLSearchParams(location.search);
  return url.pathname === location.pathname
    ? [...url.searchParams].some(([name, value]) => COUNTER.test(name) && here.get(name) !== value)
    : /page|[/_-]p\d/i.test(url.pathname);
}

/** Whether a link's address has the page's number, raised by one. @param {Element} element */
export function raisesPageNumber(element) {
  const here = new URLSearchParams(location.search);
  return [...(addressOfLink(element)?.searchParams ?? [])].some(
    ([name, value]) => /page|seite|^p[gn]$/i.test(name) && Number(value) === Number(here.get(name) ?? 1) + 1,
  );
}

/** @param {Element} element */
const isNamedPager = (element) =>
  PAGER_NAME.test(`${element.getAttribute('class')} ${element.getAttribute('id')} ${element.ariaLabel}`);

/** @param {Element} control @param {Element} root */
export const namedPagerAround = (control, root) =>
  nearest(control, (outer) => isNamedPager(outer) && !holds(outer, root));

/** The numbers of a wizard's steps cannot be pressed, or lead nowhere by number. @param {Element} outer */
const hasPageNumbers = (outer) =>
  /(^|\s)\d+ \d+(\s|$)/.test(shownText(outer, 200)) &&
  !/step|wizard/i.test(outer.innerHTML) &&
  [...outer.querySelectorAll('*')].some((one) => numberOf(one) && (one.matches(PRESSABLE) || clickReasonOf(one)));

/**
 * How many levels above the control a pager is, by its name, its run of numbers or its count; 0 if it is in none.
 * @param {Element} control
 * @param {Element} root
 */
export function levelsToPager(control, root) {
  let levels = 0;
  const around = nearest(control, (outer) => {
    if (levels++ > 4 || (outer !== root && holds(outer, root))) return true;
    if (isNamedPager(outer)) return true;
    if (outer === root || (outer.textContent?.length ?? 0) >= 400) return false;
    const text = shownText(outer, 200);
    return /\bpage \d|第 ?\d+ ?页/i.test(text) || statedIn(text)?.to || pagesIn(text) || hasPageNumbers(outer);
  });
  return around && levels <= 5 && (around === root || !holds(around, root)) ? levels : 0;
}

/**
 * Whether its bar holds only a count of records. A basket's holds a sum.
 * @param {Element} control @param {Element} root
 */
export function isBesideCount(control, root) {
  const bar = nearest(parentOf(control), (outer) => /\d/.test(outer.textContent ?? ''));
  const text = bar && !holds(bar, root) ? shownText(bar, 200, true) : '';
  return !!statedIn(text) && /^\D*\d+ ?\p{L}+$/u.test(text);
}

/**
 * What a script has made pressable, and is named or worded for paging.
 * @param {Element} realm @param {Set<Element>} rows
 */
function scriptedControlsIn(realm, rows) {
  const walker = document.createTreeWalker(realm, NodeFilter.SHOW_ELEMENT, (node) =>
    rows.has(/** @type {Element} */ (node)) || /** @type {Element} */ (node).matches(`${PRESSABLE},thead,svg *`)
      ? NodeFilter.FILTER_REJECT
      : NodeFilter.FILTER_ACCEPT,
  );
  /** @type {Element[]} */
  const found = [];
  for (let visits = 3000; visits-- && walker.nextNode();) {
    const element = /** @type {Element} */ (walker.currentNode);
    if (element.childElementCount > 2 || found.at(-1)?.contains(element) || element.querySelector(PRESSABLE)) continue;
    const text = element.textContent ?? '';
    const mayPage =
      text.length < 30 &&
      (numberOf(element) || kindOfName(text) || /next|more/i.test(element.getAttribute('class') ?? ''));
    if (mayPage && clickReasonOf(element)) found.push(element);
  }
  return found;
}

/** @param {Element} control */
export const maySubmit = (control) =>
  control.matches('button:not([type=button]),input[type=submit]') &&
  !!(/** @type {HTMLButtonElement} */ (control).form);

/** @param {Element} element @returns {Control} */
export function classify(element) {
  const name = nameOf(element, roleOf(element)) || shownText(element, 40);
  const clues = () =>
    [element, ...element.querySelectorAll('*')]
      .slice(0, 4)
      .flatMap((one) =>
        ['class', 'id', 'data-icon', 'href', 'src'].map((source) =>
          one === element && source === 'href' ? '' : one.getAttribute(source),
        ),
      )
      .join(' ');
  const title = element.getAttribute('title') ?? '';
  // A sign or an icon is told by its tooltip, and failing that by how it is styled.
  const said = /\p{L}/u.test(name)
    ? (kindOfName(name) ?? kindOfName(shownText(element, 40)) ?? kindOfName(title))
    : (kindOfName(title) ?? kindOfName(name) ?? kindOfClues(clues()));
  const kind = element.matches('[rel~=next]')
    ? said === 'page'
      ? 'page'
      : 'next'
    : element.matches('[rel~=prev]')
      ? 'back'
      : numberOf(element)
        ? 'number'
        : said;
  return { element, name, kind };
}

/**
 * In a run of numbers, the control after the current one; `ended` when the current one is its last.
 * @param {Control[]} controls
 */
export function followNumbers(controls) {
  const numbered = controls.filter(({ kind }) => kind === 'number').map(({ element }) => element);
  for (const row of new Set(
    numbered.slice(0, 40).map((one) => nearest(one, (outer) => !numberOf(outer) || outer.childElementCount > 1)),
  )) {
    const pages = [...(row?.children ?? [])].filter(numberOf);
    const controlOf = (/** @type {Element} */ page) => numbered.findLast((one) => holds(page, one));
    const current = pages.find(isMarkedCurrent) ?? pages.find((page) => !controlOf(page));
    const next = current && pages.find((page) => numberOf(page) === numberOf(current) + 1);
    if (current && row)
      return { row, at: numberOf(current), element: next && controlOf(next), ended: current === pages.at(-1) };
  }
  return undefined;
}

/** @param {Element} element */
const opensMenu = (element) =>
  element.matches(
    '[aria-haspopup]:not([aria-haspopup=false]),[aria-expanded=true],[role=tab],[role=menuitem],[role=combobox]',
  ) ||
  (element.hasAttribute('aria-expanded') &&
    /dropdown|menu/i.test(`${element.className} ${element.parentElement?.className}`));

/**
 * The document's controls that could page a set: none in its `parts`, which are its rows and its frozen columns.
 * @param {Element} realm @param {Set<Element>} parts
 */
export const controlsOutside = (realm, parts) =>
  [...knownRoots()]
    .flatMap((tree) => [...tree.querySelectorAll(PRESSABLE)])
    .concat(scriptedControlsIn(realm, parts))
    .filter(
      (element) =>
        !nearest(element, (outer) => parts.has(outer)) &&
        (element.textContent?.length ?? 0) < 200 &&
        !element.closest('thead') &&
        !opensMenu(element) &&
        element.querySelectorAll(PRESSABLE).length < 2 &&
        isRendered(element),
    )
    .map(classify);
