// Finds the control that brings a set's next rows, and what the page says of how many there are.
import { byId, holds, isRendered, nearest, parentOf, squeeze } from '../dom.js';
import { knownRoots } from '../document_index.js';
import { factAlone, isDisabled } from '../view/facts.js';
import { nameOf, shownText } from '../view/name.js';
import { clickReasonOf, roleOf } from '../view/role.js';
import { isDoubleArrow, kindOfClues, kindOfName, pagesIn, statedIn } from './paging_words.js';
import { frozenPartsOf } from './frozen_columns.js';
import { TABLES, dataRowsOf } from './rowsets.js';

/** @typedef {{element: Element, kind?: import('./paging_words.js').Kind | 'number', name: string}} Control */

const PRESSABLE = 'a,button,input[type=button],input[type=submit],[role=button],[role=link],li[title],[onclick]';
const OPENS_SOMETHING = '[aria-haspopup]:not([aria-haspopup=false]),[aria-expanded],[role=tab],[role=menuitem]';
const ELSEWHERE = 'footer,aside,[role=contentinfo],[role=complementary]';
const FILLABLE = 'input:not([type=hidden],[type=submit]),select,textarea';
const PAGER_NAME = /pag(er|inat|ing)|分页/i;
const COUNTER = /^(p|pg|pn|page\w*|\w*_page|paged|seite|offset|start|pos|from|skip|after|cursor)$/i;
/** How far above or below the set its pager and its caption may stand. */
const NEAR_PX = 160;
const MOST_NAMED = 3;

/** @param {Element} control */
const isSpent = (control) =>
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
const addressOfLink = (element) =>
  element instanceof HTMLAnchorElement && /^(?!#|javascript:)./i.test(element.getAttribute('href') ?? '')
    ? URL.parse(element.href)
    : null;

/**
 * Whether a link, or a form with nothing to fill in, leads to this very listing with another count in its address.
 * @param {Element} element
 */
function differsByCounter(element) {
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

/** @param {Element} element */
const isNamedPager = (element) =>
  PAGER_NAME.test(`${element.getAttribute('class')} ${element.getAttribute('id')} ${element.ariaLabel}`);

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
function levelsToPager(control, root) {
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

/** Whether its bar holds only a count of records. A basket's holds a sum. @param {Element} control @param {Element} root */
function isBesideCount(control, root) {
  const bar = nearest(parentOf(control), (outer) => /\d/.test(outer.textContent ?? ''));
  const text = bar && !holds(bar, root) ? shownText(bar, 200, true) : '';
  return !!statedIn(text) && /^\D*\d+ ?\p{L}+$/u.test(text);
}

/** What a script has made pressable, and is named or worded for paging. @param {Element} realm @param {Set<Element>} rows */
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
const maySubmit = (control) =>
  control.matches('button:not([type=button]),input[type=submit]') &&
  !!(/** @type {HTMLButtonElement} */ (control).form);

/** @param {Element} element @returns {Control} */
function classify(element) {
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
function followNumbers(controls) {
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

/** The part of the page that belongs to this set and to no other table. @param {Element} root @param {Element[]} parts its frozen columns */
function realmOf(root, parts) {
  const whole = nearest(root, (outer) => parts.every((part) => holds(outer, part))) ?? root;
  const others = [...root.ownerDocument.querySelectorAll('[role=grid],table:has(th)')].filter(
    (other) =>
      !holds(other, root) && !holds(whole, other) && other.querySelector('td,[role=gridcell]') && isRendered(other),
  );
  return (
    nearest(root, (outer) => !parentOf(outer) || others.some((other) => holds(parentOf(outer) ?? outer, other))) ?? root
  );
}

/**
 * What the captions around the set say.
 * @param {Element} realm
 * @param {Element} root
 * @param {Set<Element>} rows
 * @param {(element: Element) => number} distanceOf
 */
function readCaptions(realm, root, rows, distanceOf) {
  /** @type {{text: string, distance: number}[]} */
  const captions = [];
  let visits = 3000;
  /** @param {Element} element */
  const visit = (element) => {
    if (
      rows.has(element) ||
      visits-- < 0 ||
      element.matches('nav:not([class*=pag],[aria-label*=pag i]),script,style,select') ||
      !/\d/.test(holds(element, root) ? '0' : (element.textContent ?? ''))
    )
      return;
    if (holds(element, root) || (element.textContent?.length ?? 0) > 200 || element.querySelector('tr')) {
      captions.push({
        text: squeeze(
          [...element.childNodes]
            .slice(0, 50)
            .map((node) => (node instanceof Text ? node.data : '\0'))
            .join(''),
        ),
        distance: distanceOf(element),
      });
      for (const child of element.children) visit(child);
    } else if (isRendered(element)) {
      captions.push({ text: shownText(element, 200), distance: distanceOf(element) });
    }
  };
  visit(realm);
  const near = captions.filter(({ distance }) => distance < 2 * NEAR_PX).sort((a, b) => a.distance - b.distance);
  const stated = near.flatMap(({ text, distance }) => {
    const said = statedIn(text);
    return said && (said.to || distance < NEAR_PX) ? [said] : [];
  });
  return {
    stated: stated.find(({ to }) => to) ?? stated[0],
    pages: near.map(({ text }) => pagesIn(text)).find(Boolean),
  };
}

/** The box in which the rows are seen, which is smaller than theirs if they scroll in it. @param {Element} root */
function frameOfRows(root) {
  let levels = 0;
  const box = root.getBoundingClientRect();
  const cuts = (/** @type {Element} */ outer) =>
    outer.scrollHeight > outer.clientHeight + 4 && getComputedStyle(outer).overflowY !== 'visible';
  const frame = nearest(parentOf(root), (outer) => ++levels > 3 || cuts(outer));
  const { top, bottom } = frame && levels <= 3 ? frame.getBoundingClientRect() : box;
  // A pager often stands at the far side of a narrow table's column.
  const { left, right } = (nearest(parentOf(root), (outer) => outer.clientWidth) ?? root).getBoundingClientRect();
  return { top: Math.max(top, box.top), bottom: frame?.querySelector(PRESSABLE) ? box.bottom : bottom, left, right };
}

/**
 * `fact` is the control that there is evidence for, and `spent` says that it is disabled. With none, `likely` are those
 * that may bring more, best first, and `ended` says that a pager shows this to be its last page. `earlier` is set when
 * there are pages before this one. A number that the page does not state is 0.
 * @param {{id: number, tag?: string, across?: number, control?: number, byNumbers?: boolean, pressed?: string,
 *   read: number, hasEnded: boolean}} options `control` is the one that the caller named, and `pressed` the name of one that has brought
 *   rows already; `read` counts the rows so far, and with `hasEnded` they have shown their own end
 */
export function findPager({ id, tag, across, control, byNumbers, pressed, read, hasEnded }) {
  const root = byId(id);
  const rows = new Set(dataRowsOf({ root, tag, across }));
  const frozen = tag ? [] : frozenPartsOf(root, TABLES).map(({ table }) => table);
  const realm = realmOf(root, frozen);
  const box = frameOfRows(root);
  const distanceOf = (/** @type {Element} */ element) => {
    const { top, bottom, left, right } = element.getBoundingClientRect();
    return Math.max(0, top - box.bottom, box.top - bottom) + (right <= box.left || left >= box.right ? NEAR_PX : 0);
  };
  const controls = [...knownRoots()]
    .flatMap((tree) => [...tree.querySelectorAll(PRESSABLE)])
    .concat(scriptedControlsIn(realm, rows))
    .filter(
      (element) =>
        !nearest(element, (outer) => rows.has(outer) || frozen.includes(outer)) &&
        (element.textContent?.length ?? 0) < 200 &&
        !element.closest('thead') &&
        !element.matches(OPENS_SOMETHING) &&
        element.querySelectorAll(PRESSABLE).length < 2 &&
        isRendered(element),
    )
    .map(classify)
    .sort((a, b) => distanceOf(a.element) - distanceOf(b.element));
  const own = controls.filter(({ element }) => holds(realm, element));
  const near = own.filter(({ element }) => distanceOf(element) < NEAR_PX);
  const lastTop = Math.min(([...rows].findLast(isRendered) ?? root).getBoundingClientRect().top, box.bottom - 1);
  const isAfter = (/** @type {Control} */ { element }) => element.getBoundingClientRect().top >= lastTop;
  const depthOf = (/** @type {Control} */ { element }) => levelsToPager(element, root);
  const numbers = followNumbers(own.filter((one) => one.kind === 'number' && (isAfter(one) || depthOf(one))));
  const { stated, pages } = readCaptions(realm, root, rows, distanceOf);
  const page = pages?.at ?? (numbers && levelsToPager(numbers.row, root) ? numbers.at : 0);
  const isInPager = (/** @type {Control} */ one) => depthOf(one) || differsByCounter(one.element);
  const counted = {
    total: stated?.total ?? 0,
    from: stated?.from ?? 0,
    to: stated?.to ?? 0,
    page,
    pages: pages?.of ?? 0,
    earlier:
      (stated?.from ?? 0) > 1 ||
      page > 1 ||
      near.some((one) => one.kind === 'back' && !isSpent(one.element) && !maySubmit(one.element) && isInPager(one)),
  };
  const answer = (/** @type {Element} */ element) => ({
    ...counted,
    fact: factAlone(element),
    name: classify(element).name.replace(/\d/g, ''),
    spent: isSpent(element),
  });
  if (control) return answer(byId(control));

  const under = near.filter((one) => isAfter(one) && !one.element.closest(ELSEWHERE));
  const staysHere = (/** @type {Control} */ { element }) =>
    !maySubmit(element) &&
    !/^#!?\/./.test(element.getAttribute('href') ?? '') &&
    (addressOfLink(element)?.pathname ?? location.pathname) === location.pathname;
  const standsAlone = (/** @type {Control} */ one) => {
    const { bottom } = one.element.getBoundingClientRect();
    const isPeer = (/** @type {Control} */ { element, kind }) =>
      kind === 'back' || holds(one.element, element) || holds(element, one.element);
    return (
      under.some(({ element }) => element === one.element) &&
      under.every((other) => isPeer(other) || other.element.getBoundingClientRect().top >= bottom - 1)
    );
  };
  /** How much shows that it pages these rows; 0 for nothing. @param {Control} one */
  const evidenceOf = (one) => {
    const { element, kind, name } = one;
    if (differsByCounter(element) || element.matches('a[rel~=next]')) return 10;
    if (pressed !== undefined && name.replace(/\d/g, '') !== pressed && !isSpent(element)) return 0;
    if (depthOf(one)) return 9 - depthOf(one) + (kind === 'page' ? 0.5 : 0);
    if (maySubmit(element) || !(staysHere(one) || kind === 'page')) return 0;
    if (pressed !== undefined) return distanceOf(element) < NEAR_PX ? 2 : 0;
    const isSign = !/\p{L}/u.test(name);
    const isOwed = counted.total > Math.max(read, rows.size) && (counted.to || isSign || isBesideCount(element, root));
    const isAlsoAbove = isSign && near.some((other) => other.name === name && !isAfter(other));
    return standsAlone(one) && (isOwed || isAlsoAbove || kind !== 'next') ? 1 : 0;
  };
  const worded = own.filter(({ kind }) => kind === 'page' || kind === 'more' || kind === 'next');
  // With no other way on, a double arrow is no jump to the end.
  const onward =
    worded.some(evidenceOf) || numbers?.element
      ? worded
      : [
          ...worded,
          ...near
            .filter(({ name }) => isDoubleArrow(name))
            .map((one) => /** @type {Control} */ ({ ...one, kind: 'next' })),
        ];
  const ended = numbers?.ended || (!!pages && pages.at >= pages.of);
  const best = onward.filter(evidenceOf).sort((a, b) => evidenceOf(b) - evidenceOf(a))[0];
  const numbersLeadOn =
    numbers?.element &&
    (byNumbers ||
      addressOfLink(numbers.element) ||
      counted.total > read ||
      nearest(numbers.row, (outer) => isNamedPager(outer) && !holds(outer, root))) &&
    numbers.element;
  if (best && (evidenceOf(best) > 2 || !(numbersLeadOn || ended))) return answer(best.element);
  if (numbersLeadOn) return answer(numbersLeadOn);

  const unknown = ended ? [] : under.filter(({ kind, element }) => !kind && !isSpent(element));
  // Beside a range that leaves rows to come, the only control can be nothing else.
  const beside = unknown.filter(depthOf);
  if (
    beside.length === 1 &&
    counted.to &&
    counted.to < counted.total &&
    evidenceOf(beside[0]) &&
    !maySubmit(beside[0].element)
  )
    return answer(beside[0].element);
  const isOnward = (/** @type {Control} */ { kind }) => kind === 'page' || kind === 'more';
  const likely = [
    ...unknown.filter(({ element }) => differsByCounter(element)).reverse(),
    ...controls.filter((one) => isOnward(one) && isAfter(one)),
    ...(numbers?.element ? [{ element: numbers.element }] : []),
    ...(ended || hasEnded ? [] : onward.filter((one) => isAfter(one) && distanceOf(one.element) < 3 * NEAR_PX)),
    ...(hasEnded ? [] : [...beside, ...unknown.filter(staysHere)]),
  ].filter(({ element }) => !isSpent(element));
  return {
    ...counted,
    likely: [...new Set(likely.map(({ element }) => element))].slice(0, MOST_NAMED).map(factAlone),
    ended: !!ended,
  };
}
