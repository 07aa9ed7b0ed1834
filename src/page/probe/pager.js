// Finds the control that brings a set's next rows.
import { byId, holds, isRendered, nearest, parentOf } from './dom.js';
import { factAlone, isDisabled } from './facts.js';
import { nameOf, shownText } from './name.js';
import { roleOf } from './role.js';
import { knownRoots } from './watch.js';

const PLAINLY_PAGES = /^((go to )?(the )?next page|(load|show) more( \p{L}+)?|下一页|下页|加载更多)$/iu;
const MAYBE_PAGES = /^(next|older( \p{L}+)?|more|[>›»→])$/iu;

/** A bare "Next" may belong to a form, so it counts only among page numbers. @param {Element} control */
function isInPager(control) {
  let levels = 0;
  const around = nearest(
    control,
    (outer) =>
      levels++ > 3 ||
      /pag(er|inat|ing)|分页/i.test(`${outer.getAttribute('class')} ${outer.ariaLabel}`) ||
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

/**
 * The nearest such control to the set, as {fact, sure, spent}; or that of `control` itself.
 * @param {{id: number, control?: number}} options
 */
export function findPager({ id, control }) {
  if (control) return { fact: factAlone(byId(control)), sure: true, spent: isSpent(byId(control)) };
  const root = byId(id);
  const found = [...knownRoots()]
    .flatMap((tree) => [
      ...tree.querySelectorAll(
        'a,button,input[type=button],input[type=submit],[role=button],[role=link],li[title]',
      ),
    ])
    .filter(
      (element) =>
        (element.textContent?.length ?? 0) < 60 &&
        !element.closest('td,[role=gridcell],[role=cell]')?.closest('table,[role=grid]')?.isSameNode(root),
    )
    .flatMap((element) => {
      const name = nameOf(element, roleOf(element)) || shownText(element, 40);
      const words = name.replace(/[^\p{L}\s]/gu, '').trim() || name;
      const plain = PLAINLY_PAGES.test(words) && !(holds(root, element) && /^show/i.test(words));
      if ((!plain && !element.matches('[rel~=next]') && !MAYBE_PAGES.test(words)) || !isRendered(element))
        return [];
      return [
        { element, sure: plain || isInPager(element) || element.matches('[rel~=next][href*="page" i]') },
      ];
    });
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
