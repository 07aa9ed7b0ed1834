// Finds the control that brings a set's next rows.
import { byId, holds, isRendered, nearest, parentOf } from './dom.js';
import { factAlone, isDisabled } from './facts.js';
import { nameOf, shownText } from './name.js';
import { roleOf } from './role.js';
import { knownRoots } from './watch.js';

const PLAINLY_PAGES = /^((go to )?(the )?next page|(load|show) more( \p{L}+)?|下一页|下页|加载更多)$/iu;
const PAGER_NAME = /pag(er|inat|ing)|分页/i;
const MAYBE_PAGES = /^(next|older( \p{L}+)?|more|[>›»→])$/iu;

/** A bare "Next" may belong to a form, so it counts only among page numbers. @param {Element} control */
function isInPager(control) {
  let levels = 0;
  const around = nearest(
    control,
    (outer) =>
      levels++ > 3 ||
      PAGER_NAME.test(`${outer.getAttribute('class')} ${outer.ariaLabel}`) ||
      ((outer.textContent?.length ?? 0) < 200 &&
        /\bpage \d|(^|\s)\d+ \d+ \d+(\s|$)|第 ?\d+ ?页/i.test(shownText(outer, 200))),
  );
  return !!around && levels <= 4;
}

/** @param {Element} control */
const isSpent = (control) =>
  isDisabled(control) ||
  (control.localName === 'a' &&
    !control.hasAttribute('href') &&
    !control.hasAttribute('role') &&
    getComputedStyle(control).cursor !== 'pointer') ||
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

/**
 * For a pager that has only numbers: the one after the current. A row of numbers may also be a
 * rating or a size, so it is sure only when it is named a pager or made of links.
 * @param {Element} root @param {Element[]} controls @param {boolean} trusted
 */
function findNumbered(root, controls, trusted) {
  const numbered = controls.filter(
    (control) =>
      numberOf(control) &&
      root.compareDocumentPosition(control) === Node.DOCUMENT_POSITION_FOLLOWING &&
      isRendered(control),
  );
  const rows = new Set(numbered.slice(0, 40).map((one) => nearest(one, (outer) => !numberOf(outer) || outer.childElementCount > 1)));
  return [...rows].flatMap((row) => {
    const pages = [...(row?.children ?? [])].filter(numberOf);
    const controlOf = (/** @type {Element} */ page) => numbered.findLast((one) => holds(page, one));
    const current = pages.find(isMarkedCurrent) ?? pages.find((page) => !controlOf(page));
    const next = current && pages.find((page) => numberOf(page) === numberOf(current) + 1);
    const element = next && controlOf(next);
    if (!element) return [];
    const named = nearest(row, (outer) => PAGER_NAME.test(`${outer.getAttribute('class')} ${outer.ariaLabel}`));
    const linked = element.matches('a[href]:not([href^="#"],[href^="javascript:"])');
    return [{ element, sure: trusted || linked || (!!named && !holds(named, root)) }];
  });
}

/**
 * The nearest such control to the set, as {fact, sure, spent}; or that of `control` itself.
 * @param {{id: number, control?: number, byNumbers?: boolean}} options
 */
export function findPager({ id, control, byNumbers }) {
  if (control) return { fact: factAlone(byId(control)), sure: true, spent: isSpent(byId(control)) };
  const root = byId(id);
  const controls = [...knownRoots()]
    .flatMap((tree) => [
      ...tree.querySelectorAll(
        'a,button,input[type=button],input[type=submit],[role=button],[role=link],li[title],li[class]',
      ),
    ])
    .filter(
      (element) =>
        (element.textContent?.length ?? 0) < 60 &&
        !element.closest('td,[role=gridcell],[role=cell]')?.closest('table,[role=grid]')?.isSameNode(root),
    );
  const named = controls.flatMap((element) => {
    if (element.matches('li:not([title],[role])')) return [];
    const name = nameOf(element, roleOf(element)) || shownText(element, 40);
    const words = name.replace(/[^\p{L}\s]/gu, '').trim() || name;
    const plain = PLAINLY_PAGES.test(words) && !(holds(root, element) && /^show/i.test(words));
    if ((!plain && !element.matches('[rel~=next]') && !MAYBE_PAGES.test(words)) || !isRendered(element))
      return [];
    return [{ element, sure: plain || isInPager(element) || element.matches('[rel~=next][href*="page" i]') }];
  });
  const found = [...named, ...findNumbered(root, controls, !!byNumbers)];
  for (let outer = /** @type {Element | null} */ (root); outer; outer = parentOf(outer)) {
    // Beyond here a pager may be that of another table.
    if (
      [...outer.querySelectorAll('[role=grid],table:has(th)')].some(
        (other) => !holds(other, root) && !holds(root, other) && other.querySelector('td,[role=gridcell]'),
      )
    ) {
      const following = found.find(
        ({ element }) => root.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING,
      );
      return following && !isSpent(following.element)
        ? { fact: factAlone(following.element), sure: false }
        : undefined;
    }
    const near = found.filter(
      ({ element }) =>
        holds(/** @type {Element} */ (outer), element) &&
        (outer !== root || PLAINLY_PAGES.test(nameOf(element, roleOf(element)))),
    );
    const best = near.find(({ sure }) => sure) ?? (parentOf(outer) ? undefined : near[0]);
    if (best) return { fact: factAlone(best.element), sure: best.sure, spent: isSpent(best.element) };
  }
  return undefined;
}
