// Finds the control that brings a set's next rows, and what the page says of how many there are.
import { byId, holds, isRendered, nearest, parentOf, squeeze } from '../dom.js';
import { knownRoots } from '../document_index.js';
import { factAlone, isDisabled } from '../view/facts.js';
import { nameOf, shownText } from '../view/name.js';
import { clickReasonOf, roleOf } from '../view/role.js';
import { isDoubleArrow, kindOfClues, kindOfName, pagesIn, statedIn } from './paging_words.js';
import { dataRowsOf } from './rowsets.js';

/** @typedef {{element: Element, kind?: import('./paging_words.js').Kind | 'number', name: string}} Control */

const PRESSABLE = 'a,button,input[type=button],input[type=submit],[role=button],[role=link],li[title],[onclick]';
const FILLABLE = 'input:not([type=hidden],[type=submit]),select,textarea';
const PAGER_NAME = /pag(er|inat|ing)|分页/i;
const COUNTER = /^(p|pg|pn|page\w*|\w*_page|paged|seite|offset|start|pos|from|skip|after|cursor)$/i;
/** How far above or below the set its pager and its caption may stand. */
const NEAR_PX = 160;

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

/**
 * Whether the few elements around the control are a pager: by their name, a run of numbers, or a count.
 * @param {Element} control
 * @param {Element} root
 */
function isInPager(control, root) {
  let levels = 0;
  const around = nearest(control, (outer) => {
    if (levels++ > 4 || (outer !== root && holds(outer, root))) return true;
    const text = (outer.textContent?.length ?? 0) < 400 ? shownText(outer, 200) : '';
    const named = PAGER_NAME.test(`${outer.getAttribute('class')} ${outer.ariaLabel}`);
    return named || /\bpage \d|(^|\s)\d+ \d+ \d+(\s|$)|第 ?\d+ ?页/i.test(text) || statedIn(text)?.to || pagesIn(text);
  });
  return !!around && levels <= 5 && (around === root || !holds(around, root));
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
  const kind = element.matches('[rel~=next]')
    ? kindOfName(name) === 'page'
      ? 'page'
      : 'next'
    : element.matches('[rel~=prev]')
      ? 'back'
      : numberOf(element)
        ? 'number'
        : name
          ? (kindOfName(name) ?? kindOfName(shownText(element, 40)))
          : kindOfClues(clues());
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

/** The part of the page that belongs to this set and to no other table. @param {Element} root */
function realmOf(root) {
  const others = [...root.ownerDocument.querySelectorAll('[role=grid],table:has(th)')].filter(
    (other) =>
      !holds(other, root) && !holds(root, other) && other.querySelector('td,[role=gridcell]') && isRendered(other),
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

/**
 * `fact` is the control that brings more, or may: `sure` says that it can be followed unasked, and
 * `spent` that it is disabled. With none, `ended` says that a pager shows this to be its last page.
 * `earlier` is set when there are pages before this one.
 * @param {{id: number, tag?: string, across?: number, control?: number, byNumbers?: boolean, paged: boolean}} options
 *   `control` is the one that the caller named; `paged` says that a control has brought rows already
 */
export function findPager({ id, tag, across, control, byNumbers, paged }) {
  const root = byId(id);
  const rows = new Set(dataRowsOf({ root, tag, across }));
  const realm = realmOf(root);
  const box = root.getBoundingClientRect();
  const distanceOf = (/** @type {Element} */ element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return Math.max(0, top - box.bottom, box.top - bottom);
  };
  const controls = [...knownRoots()]
    .flatMap((tree) => [...tree.querySelectorAll(PRESSABLE)])
    .filter(
      (element) =>
        !nearest(element, (outer) => rows.has(outer)) &&
        (element.textContent?.length ?? 0) < 200 &&
        !element.closest('thead') &&
        isRendered(element),
    )
    .map(classify)
    .sort((a, b) => distanceOf(a.element) - distanceOf(b.element));
  const own = controls.filter(({ element }) => holds(realm, element));
  const near = own.filter(({ element }) => distanceOf(element) < NEAR_PX);
  const isAfter = (/** @type {Element} */ element) =>
    element.getBoundingClientRect().top >= ([...rows].at(-1) ?? root).getBoundingClientRect().top;
  const numbers = followNumbers(own.filter(({ element }) => isAfter(element) || isInPager(element, root)));
  const { stated, pages } = readCaptions(realm, root, rows, distanceOf);
  const counted = {
    total: stated?.total ?? 0,
    ranged: !!stated?.to,
    earlier:
      (stated?.from ?? 0) > 1 ||
      (pages?.at ?? 1) > 1 ||
      near.some(
        ({ kind, element }) =>
          kind === 'back' &&
          !isSpent(element) &&
          !maySubmit(element) &&
          (isInPager(element, root) || differsByCounter(element)),
      ) ||
      (!!numbers && numbers.at > 1 && isInPager(numbers.row, root)),
  };
  const answer = (/** @type {Element} */ element, /** @type {unknown} */ sure) => ({
    ...counted,
    fact: factAlone(element),
    sure: !!sure,
    spent: isSpent(element),
  });
  if (control) return answer(byId(control), true);

  const hasEvidence = (/** @type {Element} */ element) => isInPager(element, root) || differsByCounter(element);
  // A basket is seldom a round number of lines, has fields, and leads on to another address.
  const looksPaged =
    paged ||
    (stated?.total ?? 0) > rows.size ||
    (rows.size >= 5 && rows.size % 5 === 0 && ![...rows][0].querySelector('input:not([type=checkbox]),select'));
  /** @param {Control} one */
  const isSure = ({ element, kind }) =>
    hasEvidence(element) ||
    (!maySubmit(element) &&
      (kind !== 'next' || looksPaged) &&
      distanceOf(element) < NEAR_PX &&
      (kind === 'page' || !addressOfLink(element) || addressOfLink(element)?.pathname === location.pathname));
  const named = own.filter(({ kind }) => kind === 'page' || kind === 'more' || kind === 'next');
  const sure = named.find(isSure);
  if (sure) return answer(sure.element, true);
  const numbersAreSure =
    numbers &&
    (byNumbers ||
      (numbers.element && addressOfLink(numbers.element)) ||
      nearest(
        numbers.row,
        (outer) => PAGER_NAME.test(`${outer.getAttribute('class')} ${outer.ariaLabel}`) && !holds(outer, root),
      ));
  if (numbers?.element && numbersAreSure) return answer(numbers.element, true);
  // With no other way on, a double arrow is no jump to the end.
  const arrow = named.length ? undefined : near.find(({ name }) => isDoubleArrow(name));
  if (arrow) return answer(arrow.element, isSure({ ...arrow, kind: 'next' }));

  const ended = numbers?.ended || (!!pages && pages.at >= pages.of);
  const unknown = near.filter(
    ({ kind, element }) =>
      !kind && isAfter(element) && !element.closest('footer,[role=contentinfo]') && !isSpent(element),
  );
  const beside = unknown.findLast(({ element }) => isInPager(element, root));
  if (beside && !ended && !maySubmit(beside.element) && (stated?.to ?? Infinity) < (stated?.total ?? 0))
    return answer(beside.element, true);
  const counter = unknown.filter(({ element }) => differsByCounter(element)).at(-1);
  const doubt =
    named.find(({ element }) => isAfter(element))?.element ??
    numbers?.element ??
    (ended ? undefined : counter?.element) ??
    controls.find(({ kind, element }) => (kind === 'page' || kind === 'more') && isAfter(element) && !isSpent(element))
      ?.element ??
    (ended
      ? undefined
      : unknown.find(
          ({ element }) =>
            (addressOfLink(element)?.pathname ?? location.pathname) === location.pathname && !maySubmit(element),
        )?.element);
  return doubt ? answer(doubt, false) : { ...counted, ended: !!ended };
}
