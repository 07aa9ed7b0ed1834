// Narrows the matches of a target to those in the row, card or dialog that has some words.
import { holds, nearest, parentOf } from '../dom.js';
import { patternOf } from '../view/by_name.js';
import { shownText } from '../view/name.js';
import { isPageRoot, roleOf } from '../view/role.js';
import { isSecret } from '../view/sensitive_fields.js';
import { drawnCellsOf, mainRowOf } from '../view/frozen_tables.js';

/** @param {Element} element */
function wordsShownIn(element) {
  const parts = [element, ...element.querySelectorAll('[aria-label],input,textarea')];
  const values = parts.map((part) =>
    part.matches('input:not([type=hidden]),textarea') && !isSecret(part) ? Reflect.get(part, 'value') : '',
  );
  return [
    ...[element, ...drawnCellsOf(element)].map((part) => shownText(part, 20000)),
    ...parts.map((part) => part.ariaLabel),
    ...values,
  ].join('\0');
}

/**
 * Whether two siblings are records of one list, and not parts of one record.
 * @param {Element} one @param {Element} other
 */
function areLikeRecords(one, other) {
  const role = roleOf(one);
  if (/^(row|listitem|article|option|treeitem)$/.test(role)) return roleOf(other) === role;
  return (
    !/cell|header/.test(role) &&
    one.localName === other.localName &&
    one.classList[0] === other.classList[0] &&
    one.firstElementChild?.localName === other.firstElementChild?.localName &&
    !!shownText(one, 60, true)
  );
}

/** "Invoice 1" is not in "Invoice 18". @param {Element[]} elements @param {string} words */
export function keepWithin(elements, words) {
  const source = patternOf(words);
  const isWord = (/** @type {string | undefined} */ end) => /[a-z\d]/i.test(end ?? '');
  const [before, after] = [
    isWord(words.trim()[0]) ? '(?<![a-z\\d])' : '',
    isWord(words.trim().at(-1)) ? '(?![a-z\\d])' : '',
  ];
  const [anywhere, pattern] = [new RegExp(source, 'i'), new RegExp(before + source + after, 'i')];
  /** @type {Map<Element, boolean>} */
  const known = new Map();
  /** @param {Element} element */
  const hasWords = (element) => {
    if (!known.has(element)) {
      const isLikely =
        [element, ...drawnCellsOf(element)].some((part) => anywhere.test(part.textContent ?? '')) ||
        !!element.ariaLabel ||
        !!element.shadowRoot ||
        !!element.querySelector('[aria-label],input,textarea');
      known.set(element, isLikely && pattern.test(wordsShownIn(element)));
    }
    return known.get(element);
  };
  /** @type {Map<Element, Element[]>} */
  const bearers = new Map();
  /** The innermost thing around it that has the words, unless they are another record's. @param {Element} element */
  const holderOf = (element) => {
    const part = nearest(element, (inner) => hasWords(inner) || hasWords(parentOf(inner) ?? inner));
    const holder = part && (hasWords(part) ? part : parentOf(part));
    if (!part || !holder || isPageRoot(holder)) return undefined;
    if (holder === part) return holder;
    if (!bearers.has(holder)) bearers.set(holder, [...holder.querySelectorAll(':scope > *')].filter(hasWords));
    return bearers.get(holder)?.some((other) => areLikeRecords(part, other)) ? undefined : holder;
  };
  const holders = new Map(
    elements.map((element) => [element, holderOf(mainRowOf(element.closest('tr') ?? element) ?? element)]),
  );
  const all = [...new Set(holders.values())].filter((holder) => !!holder);
  const innermost = new Set(all.filter((outer) => !all.some((inner) => inner !== outer && holds(outer, inner))));
  return elements.filter((element) => innermost.has(/** @type {Element} */ (holders.get(element))));
}
