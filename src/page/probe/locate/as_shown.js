// What a stage of a selector means to someone who has read the view. It is tried when Playwright would find nothing.
import { nearest, squeeze } from '../dom.js';
import { EXACT, EXACT_TEXT, PART, isReachable, matchName } from '../view/by_name.js';
import { excerptOf, nameOf, shownText } from '../view/name.js';
import { clickReasonOf, isControl, roleOf } from '../view/role.js';
import { shownRoleOf } from '../view/toggles.js';
import { refresh } from '../document_index.js';
import { fullTextOf, inPageOrder, isInScope, matcherOf, selectIn } from './scope.js';

/** @typedef {import('../protocol.js').Words} Words */
/** @typedef {import('./scope.js').Scope} Scope */
/** @typedef {import('./scope.js').Pass} Pass */

/** Whether the view gives the element that role. @param {Element} element @param {string} role */
export const isShownAs = (element, role) =>
  shownRoleOf(element) === role ||
  (role === 'clickable' && !isControl(element) && !!clickReasonOf(element)) ||
  (role === 'textbox' && roleOf(element) === 'searchbox');

/**
 * Those that the view names by these words, of the best rank that any has.
 * @param {Scope[]} scopes @param {Words} words
 * @param {(element: Element, rank: number, isProse: boolean) => Element | null | false} accept
 */
function namedInView(scopes, words, accept) {
  /** @type {Set<Element>[]} */
  const byRank = [];
  if (words.mode === 'pattern' || !squeeze(words.text)) return [];
  matchName(refresh().roots, words.text, (found, rank, block) => {
    const element = (words.mode === 'part' || rank === EXACT || rank === EXACT_TEXT) && accept(found, rank, !!block);
    if (element && isReachable(found) && scopes.some((scope) => isInScope(scope, element)))
      (byRank[rank] ??= new Set()).add(element);
  });
  return inPageOrder([...(byRank.find(Boolean) ?? [])]);
}

/** @param {Scope[]} scopes @param {Words} words */
export const textAsShown = (scopes, words) => namedInView(scopes, words, (element) => element);

/**
 * For a label, a placeholder or a title, which the view prints alike, as a name.
 * @param {Scope[]} scopes @param {Words} words @param {boolean} partToo
 */
export const nameAsShown = (scopes, words, partToo) =>
  namedInView(
    scopes,
    words,
    (element, rank, isProse) =>
      !isProse &&
      (rank === EXACT || (partToo && rank === PART) || (rank === EXACT_TEXT && !excerptOf(element))) &&
      element,
  );

/**
 * What only looks like a button or a link must have just that name.
 * @param {Scope[]} scopes @param {string} role @param {Words | undefined} name @param {Pass} pass
 */
export function roleAsShown(scopes, role, name, pass) {
  const isNamed = name && matcherOf(name);
  const ofRole = scopes
    .flatMap((scope) => selectIn(scope, '*', pass))
    .filter(
      (element) =>
        isShownAs(element, role) &&
        (!isNamed || isNamed(nameOf(element, roleOf(element)) || shownText(element, 400))) &&
        isReachable(element),
    );
  if (ofRole.length || !name) return ofRole;
  return namedInView(scopes, name, (element, rank) => {
    const isExact = rank === EXACT || rank === EXACT_TEXT;
    const looksSo = isExact && /^(button|link)$/.test(role) && isShownAs(element, 'clickable');
    return looksSo ? element : isExact && nearest(element, (outer) => isShownAs(outer, role));
  });
}

/**
 * The view sets cells apart, which their text does not.
 * @param {Element[]} elements @param {Words} words @param {Pass} pass
 */
export function havingTextAsShown(elements, words, pass) {
  const matches = matcherOf(words, (text) => text.replace(/\s+/g, ''));
  return elements.filter((element) =>
    matches(words.mode === 'pattern' ? shownText(element, 2000) : fullTextOf(element, pass)),
  );
}
