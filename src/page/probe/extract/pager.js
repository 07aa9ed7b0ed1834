// Finds the control that brings a set's next rows, and what the page says of how many there are.
import { byId, holds, isRendered, nearest, parentOf, squeeze } from '../dom.js';
import { factAlone } from '../view/facts.js';
import { shownText } from '../view/name.js';
import { frozenPartsOf } from '../view/frozen_tables.js';
import {
  PRESSABLE,
  addressOfLink,
  classify,
  controlsOutside,
  differsByCounter,
  followNumbers,
  isBesideCount,
  isSpent,
  levelsToPager,
  maySubmit,
  namedPagerAround,
  raisesPageNumber,
} from './pager_controls.js';
import { isDoubleArrow, isVagueName, pagesIn, statedIn } from './paging_words.js';
import { TABLES, dataRowsOf } from './rowsets.js';

/**
 * `depth` is levelsToPager, and `isOwn` says that no other table is nearer in the document.
 * @typedef {import('./pager_controls.js').Control & {distance: number, isAfter: boolean, isOwn: boolean,
 *   depth: () => number}} Placed
 */

/** How far above or below the set its pager and its caption may stand. */
const NEAR_PX = 160;
const MOST_NAMED = 3;
/** What shows that a control pages the rows, from the least to the most. */
const [BY_NOTHING, BY_PLACE, BY_PAGER, BY_ADDRESS] = [0, 1, 2, 9];

/**
 * The part of the page that belongs to this set and to no other table.
 * @param {Element} root @param {Element[]} parts its frozen columns
 */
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

/** What stands around a set, nearest first. @param {import('./rowsets.js').RowSet} set */
function surveyPager(set) {
  const { root } = set;
  const rows = dataRowsOf(set);
  const frozen = set.tag ? [] : frozenPartsOf(root, TABLES).map(({ table }) => table);
  const [parts, realm, box] = [new Set([...rows, ...frozen]), realmOf(root, frozen), frameOfRows(root)];
  const distanceOf = (/** @type {Element} */ element) => {
    const { top, bottom, left, right } = element.getBoundingClientRect();
    return Math.max(0, top - box.bottom, box.top - bottom) + (right <= box.left || left >= box.right ? NEAR_PX : 0);
  };
  const lastTop = Math.min((rows.findLast(isRendered) ?? root).getBoundingClientRect().top, box.bottom - 1);
  /** @type {Placed[]} */
  const controls = controlsOutside(realm, parts)
    .map((one) => ({
      ...one,
      distance: distanceOf(one.element),
      isAfter: one.element.getBoundingClientRect().top >= lastTop,
      isOwn: holds(realm, one.element),
      depth: () => levelsToPager(one.element, root),
    }))
    .sort((a, b) => a.distance - b.distance);
  const own = controls.filter(({ isOwn }) => isOwn);
  const near = own.filter(({ distance }) => distance < NEAR_PX);
  const under = near.filter(({ isAfter, element }) => isAfter && !element.closest('footer,aside,[role=contentinfo]'));
  const numbers = followNumbers(own.filter((one) => one.kind === 'number' && (one.isAfter || one.depth())));
  const { stated, pages } = readCaptions(realm, root, parts, distanceOf);
  const page = pages?.at ?? (numbers && levelsToPager(numbers.row, root) ? numbers.at : 0);
  const leadsBack = (/** @type {Placed} */ { kind, element, depth }) =>
    kind === 'back' && !isSpent(element) && !maySubmit(element) && (depth() || differsByCounter(element));
  const caption = {
    total: stated?.total ?? 0,
    from: stated?.from ?? 0,
    to: stated?.to ?? 0,
    page,
    pages: pages?.of ?? 0,
    earlier: (stated?.from ?? 0) > 1 || page > 1 || near.some(leadsBack),
  };
  const ended = !!numbers?.ended || (!!pages && pages.at >= pages.of);
  return { root, count: rows.length, controls, own, near, under, numbers, caption, ended };
}

/** @typedef {ReturnType<typeof surveyPager>} Survey */

/** @param {Placed} control */
const staysHere = ({ element }) =>
  !maySubmit(element) &&
  !/^#!?\/./.test(element.getAttribute('href') ?? '') &&
  (addressOfLink(element)?.pathname ?? location.pathname) === location.pathname;

/** Whether it comes first under the rows, on a line of its own. @param {Element} element @param {Survey} survey */
function standsAlone(element, { under }) {
  const { bottom } = element.getBoundingClientRect();
  const isNoRival = (/** @type {Placed} */ other) =>
    other.kind === 'back' ||
    holds(element, other.element) ||
    holds(other.element, element) ||
    other.element.getBoundingClientRect().top >= bottom - 1;
  return under.some((one) => one.element === element) && under.every(isNoRival);
}

/** It lasts while "20 more" becomes "7 more". @param {{element: Element, name: string}} one */
const pagerKeyOf = ({ element, name }) => `${element.localName} ${name.replace(/\d/g, '')}`;

/** @param {Placed} control @param {Survey} survey @param {{pressed?: string, read: number}} progress */
function evidenceOf(control, survey, { pressed, read }) {
  const { element, kind, name } = control;
  if (differsByCounter(element) || element.matches('a[rel~=next]')) return BY_ADDRESS;
  if (element.hasAttribute('aria-expanded')) return BY_NOTHING;
  if (pressed !== undefined && pagerKeyOf(control) !== pressed && !isSpent(element)) return BY_NOTHING;
  const depth = control.depth();
  if (depth) return BY_PAGER + (kind === 'page' ? 2 : isVagueName(name) ? 0 : 1) + 1 / (depth + 1);
  if (maySubmit(element) || !(staysHere(control) || kind === 'page')) return BY_NOTHING;
  const { caption, count, near, root } = survey;
  const isSign = !/\p{L}/u.test(name);
  const isOwed = caption.total > Math.max(read, count) && (caption.to || isSign || isBesideCount(element, root));
  const isAlsoAbove = isSign && near.some((other) => other.name === name && !other.isAfter);
  return (isOwed || isAlsoAbove || kind !== 'next') && standsAlone(element, survey) ? BY_PLACE : BY_NOTHING;
}

/** Those whose words or signs lead on. With no other, a double arrow is no jump to the end. @param {Survey} survey */
function onwardControls({ own, near, numbers }) {
  const worded = own.filter(({ kind }) => kind === 'page' || kind === 'more' || kind === 'next');
  const arrows = numbers?.element || worded.some(({ depth }) => depth()) ? [] : near;
  return [
    ...worded,
    ...arrows.filter(({ name }) => isDoubleArrow(name)).map((one) => /** @type {Placed} */ ({ ...one, kind: 'next' })),
  ];
}

/** @param {Survey} survey */
const unknownControls = ({ under, ended }) =>
  ended ? [] : under.filter(({ kind, element }) => !kind && !isSpent(element));

/**
 * In a language that we have no words of: the link to the next number, or a pager's only control.
 * @param {Survey} survey @param {{pressed?: string, read: number}} progress
 */
function unwordedControl(survey, progress) {
  const { caption, own, root } = survey;
  const unknown = unknownControls(survey).filter((one) => !maySubmit(one.element) && evidenceOf(one, survey, progress));
  const link = unknown.find(({ element }) => differsByCounter(element) && raisesPageNumber(element));
  const [only, other] = unknown.filter(({ depth }) => depth());
  if (link || !only || other) return link?.element;
  const pager = namedPagerAround(only.element, root);
  const hasItAlone = pager && own.every((one) => one === only || !holds(pager, one.element));
  return (caption.to ? caption.to < caption.total : hasItAlone && /\p{L}/u.test(only.name)) ? only.element : undefined;
}

/** @param {Survey} survey @param {{byNumbers?: boolean, pressed?: string, read: number}} progress */
function evidentControl(survey, progress) {
  const { root, numbers, caption, ended } = survey;
  const [best] = onwardControls(survey)
    .map((one) => ({ element: one.element, evidence: evidenceOf(one, survey, progress) }))
    .sort((a, b) => b.evidence - a.evidence);
  if (best?.evidence >= BY_PAGER) return best.element;
  const number = survey.own.find(({ element }) => element === numbers?.element);
  if (
    number &&
    (progress.byNumbers ||
      addressOfLink(number.element) ||
      (caption.total > progress.read && number.distance < NEAR_PX) ||
      namedPagerAround(number.element, root))
  )
    return number.element;
  if (best?.evidence && !ended) return best.element;
  return unwordedControl(survey, progress);
}

/** @param {Survey} survey @param {boolean} hasEnded the rows have shown their own end */
function likelyControls(survey, hasEnded) {
  const unknown = unknownControls(survey);
  const plain = [
    ...unknown.filter(({ element }) => differsByCounter(element)).reverse(),
    ...survey.controls.filter(({ kind, isAfter }) => (kind === 'page' || kind === 'more') && isAfter),
    ...survey.own.filter(({ element }) => element === survey.numbers?.element),
  ];
  const isAround = (/** @type {Placed} */ { isAfter, distance, name }) =>
    isAfter ? distance < 3 * NEAR_PX : distance < NEAR_PX && !isVagueName(name);
  const faint = [
    ...onwardControls(survey).filter(isAround),
    ...unknown.filter(({ depth }) => depth()),
    ...unknown.filter(staysHere),
  ];
  const all = [...plain, ...(hasEnded || survey.ended ? [] : faint)].map(({ element }) => element);
  return [...new Set(all)].filter((element) => !isSpent(element)).slice(0, MOST_NAMED);
}

/**
 * `fact` is the control that there is evidence for, and `spent` says that it is disabled. With none, `likely` are those
 * that may bring more, best first, and `ended` says that a pager shows this to be its last page. `earlier` is set when
 * there are pages before this one. A number that the page does not state is 0.
 * @param {{id: number, tag?: string, across?: number, control?: number, byNumbers?: boolean, pressed?: string,
 *   read: number, hasEnded: boolean}} options `control` is the one that the caller named, `pressed` the `name` of one
 *   that has brought rows already, and `read` the count of those
 */
export function findPager({ id, tag, across, control, hasEnded, ...progress }) {
  const survey = surveyPager({ root: byId(id), tag, across });
  const element = control ? byId(control) : evidentControl(survey, progress);
  const found = element
    ? { fact: factAlone(element), name: pagerKeyOf(classify(element)), spent: isSpent(element) }
    : { likely: likelyControls(survey, hasEnded).map(factAlone), ended: survey.ended };
  return { ...survey.caption, ...found };
}
