// Finds the elements that the view shows by some words.
import { contentRoot, isRendered, labelsOf, nearest, squeeze, standIns } from '../dom.js';
import { innerAriaOf } from '../hook_channel.js';
import { scrollOf } from './facts.js';
import { drawnGenerated } from './generated.js';
import { showsOnHover } from './hover.js';
import { isTiny } from './ink.js';
import { findByHint, selectorOfHint } from './looks.js';
import { UNSHOWN, nameOf, shownText, tooltipIn } from './name.js';
import { CONTROLS, clickReasonOf, isControl, roleOf } from './role.js';
import { isSecret } from './sensitive_fields.js';
import { drawnRoleOf, fieldsNear, sideLabelOf } from './side_labels.js';
import { scrollControlsOf } from './stand_ins.js';
import { usedText } from './text_runs.js';
import { boxBehind, shownRoleOf } from './toggles.js';

/** @typedef {import('../protocol.js').Match['by']} By */

/** See Rank in search.h. */
export const [EXACT, PART, EXACT_TEXT, TEXT] = [0, 1, 2, 3];
const MOST_STYLED = 3000;
const NAME_SOURCES = '[aria-label],[aria-labelledby],[title],[alt],[placeholder],input,textarea';
const NAME_BEARERS = 'button,a[href],summary,[role],[onclick],input,select,textarea';

/** Markup may put any space, or none, between words, and between Chinese characters. @param {string} query */
export const patternOf = (query) =>
  squeeze(query)
    .split(/ |(?<=\p{Script=Han})(?=\p{Script=Han})/u)
    .map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'))
    .join('[\\s\\u200b]*');

/**
 * Adds the innermost elements whose text matches. Testing a whole subtree at once is native work,
 * and rules most of the page out.
 * @param {Element | ShadowRoot} parent @param {RegExp} pattern @param {Element[]} found
 */
function collectText(parent, pattern, found) {
  let inChild = false;
  let own = '';
  for (let node = parent.firstChild; node; node = node.nextSibling) {
    if (node instanceof Text) {
      own += node.data;
    } else if (node instanceof Element) {
      own += '\0';
      if (!pattern.test(node.textContent ?? '')) continue;
      inChild = true;
      if (node.localName === 'title') found.push(node.parentElement ?? node);
      else if (!UNSHOWN.has(node.localName)) collectText(node, pattern, found);
    }
  }
  if (!inChild || pattern.test(own)) found.push(parent instanceof ShadowRoot ? parent.host : parent);
}

/** @param {Element} element */
export const isBlock = (element) => !/^(inline|contents)/.test(getComputedStyle(element).display);

/** Inside a box that has been shrunk to nothing. @param {Element} element */
function isFolded(element) {
  // An editor may take its input through an element with no size.
  if (roleOf(element) === 'textbox' && !(element instanceof HTMLInputElement)) return false;
  // A wrapper may have no font size, to close the gaps between its parts.
  if (
    !isControl(element) &&
    isTiny(getComputedStyle(element)) &&
    !shownText(element, 10) &&
    !element.querySelector('i,svg,img') &&
    !boxBehind(element)
  )
    return true;
  for (let at = /** @type {Element | null} */ (element); at && at !== document.body; at = at.parentElement) {
    if (at.clientHeight && at.clientWidth) continue;
    const { overflowY, display } = getComputedStyle(at);
    if (overflowY === 'visible' || display === 'inline' || display === 'contents' || at instanceof HTMLInputElement)
      continue;
    return nearest(element, (inner) => inner === at || getComputedStyle(inner).position === 'fixed') === at;
  }
  return false;
}

/** Drawn, or worked through a label that is. @param {Element} element */
export const isReachable = (element) =>
  (isRendered(element) && (standIns.has(element) || !isFolded(element))) ||
  labelsOf(element).some(isRendered) ||
  showsOnHover(element);

/** What a person would take a piece of text to belong to. @param {Element} element */
function ownerOf(element) {
  let levels = 0;
  const near = (/** @type {(other: Element) => unknown} */ test) => {
    levels = 0;
    const found = nearest(element, (other) => levels++ > 8 || test(other));
    return levels > 9 ? null : found;
  };
  const owner = near(
    (other) =>
      (other instanceof HTMLLabelElement && other.control) ||
      (CONTROLS.has(shownRoleOf(other)) && !(other instanceof HTMLOptionElement)) ||
      roleOf(other) === 'heading',
  );
  if (owner) return (owner instanceof HTMLLabelElement && owner.control) || owner;
  const block = nearest(element, isBlock);
  if ((block?.textContent?.length ?? 0) > 400) return element !== block && clickReasonOf(element) ? element : null;
  return near((other) => (other.textContent?.length ?? 0) < 400 && clickReasonOf(other));
}

/** @param {Iterable<Document | ShadowRoot>} roots @param {string} selector */
export const queryAll = (roots, selector) => [...roots].flatMap((root) => [...root.querySelectorAll(selector)]);

/**
 * What is drawn by CSS, or named by a custom element's internals. That takes a look at each
 * element, so only so many are tried.
 * @param {Set<Document | ShadowRoot>} roots
 * @param {RegExp} pattern
 */
function findOutsideDom(roots, pattern) {
  return queryAll(roots, 'body *, :host *')
    .slice(0, MOST_STYLED)
    .flatMap((element) => {
      if (!element.checkVisibility()) return [];
      if (
        pattern.test(
          innerAriaOf(element)['aria-label'] ||
            drawnGenerated(element, '::before') + drawnGenerated(element, '::after'),
        )
      )
        return [element];
      const scroll = scrollOf(element, getComputedStyle(element));
      return scroll ? scrollControlsOf(element, scroll).filter((button) => pattern.test(button.ariaLabel ?? '')) : [];
    });
}

/**
 * @param {Set<Document | ShadowRoot>} roots
 * @param {string} name
 * @param {(element: Element, rank: number, block?: Element, by?: By) => void} add
 */
export function matchName(roots, name, add) {
  const pattern = new RegExp(patternOf(name), 'i');
  const whole = new RegExp(`^[\\s*]*${pattern.source}[\\s:：*]*$`, 'i');
  /** @type {Element[]} */
  const found = [];
  for (const root of roots) {
    const top = root instanceof Document ? contentRoot() : root;
    if (top && pattern.test(top.textContent ?? '')) collectText(top, pattern, found);
  }
  if (found.some((element) => element instanceof SVGElement))
    found.push(...queryAll(roots, 'use').filter((use) => pattern.test(usedText(use, true))));
  const sources = queryAll(roots, NAME_SOURCES);
  for (const element of sources) {
    const labelled = element.hasAttribute('aria-labelledby') || 'labels' in element;
    const text = [
      labelled && nameOf(element, roleOf(element)),
      'value' in element && !isSecret(element) && element.value,
      ...['aria-label', 'title', 'alt', 'placeholder'].map((source) => element.getAttribute(source)),
    ]
      .filter(Boolean)
      .join('\0');
    if (pattern.test(text)) found.push(element);
  }
  for (const element of queryAll(roots, '[tabindex]'))
    if (pattern.test(innerAriaOf(element)['aria-label'] ?? '')) found.push(element);
  // A name may be pieced together from slots, images and CSS, and an icon may have only a hint.
  /** @type {Element[]} */
  const nameless = [];
  const isLastResort = !found.length;
  const bearers = isLastResort
    ? queryAll(roots, NAME_BEARERS)
    : [...new Set(sources.flatMap((source) => source.parentElement?.closest(NAME_BEARERS) ?? []))].filter(isControl);
  for (const element of bearers) {
    const text = squeeze(element.textContent).toLowerCase();
    if (text && !element.querySelector('slot') && !name.toLowerCase().includes(text)) continue;
    const label = nameOf(element, roleOf(element));
    if (pattern.test(label)) found.push(element);
    else if (isLastResort && !label && !text) nameless.push(element);
  }
  for (const element of isLastResort ? queryAll(roots, selectorOfHint(name)).slice(0, MOST_STYLED) : [])
    if (!element.textContent?.trim() && clickReasonOf(element) && !nameOf(element, roleOf(element)))
      nameless.push(element);
  for (const element of findByHint(name, nameless)) add(element, EXACT_TEXT);
  if (!found.length) found.push(...findOutsideDom(roots, pattern));
  for (const field of fieldsNear(found.slice(0, MOST_STYLED))) {
    const label = sideLabelOf(field, shownRoleOf(field) || drawnRoleOf(field))?.text ?? '';
    if (pattern.test(label)) add(field, whole.test(label) ? EXACT : PART, undefined, 'beside');
  }
  for (const element of found) {
    if (element instanceof SVGElement && element.closest('symbol,defs')) continue;
    const owner = ownerOf(element) ?? (pattern.test(nameOf(element, roleOf(element))) ? element : null);
    if (owner) {
      const role = shownRoleOf(owner);
      const label = nameOf(owner, role) || shownText(owner, 200) || tooltipIn(owner);
      const isAllText = whole.test(owner.textContent ?? '') && !!shownText(owner, 5);
      const exact = whole.test(label) || isAllText || (!CONTROLS.has(role) && whole.test(element.textContent ?? ''));
      const by = !exact || whole.test(label) ? undefined : isAllText ? 'text' : 'cell';
      const acts = CONTROLS.has(role) || clickReasonOf(owner);
      // A row that can be clicked is named by all of its text, of which a part says little.
      const isProse = role === 'row' || role === 'listitem';
      if (acts && (exact || (!isProse && pattern.test(label)))) add(owner, exact ? EXACT : PART, undefined, by);
      else add(owner, exact || whole.test(element.textContent ?? '') ? EXACT_TEXT : TEXT);
    } else if (!/^(input|textarea)$/.test(element.localName)) {
      add(element, whole.test(element.textContent ?? '') ? EXACT_TEXT : TEXT, nearest(element, isBlock) ?? element);
    }
  }
  return pattern;
}
