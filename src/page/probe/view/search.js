// Finds text and controls in the whole document, without scrolling it.
import {
  FRAMES,
  areaOf,
  boxOf,
  imageOf,
  isFrame,
  byId,
  cut,
  findById,
  holds,
  idOf,
  isLeftOfPage,
  isRendered,
  nearest,
  parentOf,
  squeeze,
} from '../dom.js';
import { isShownAs } from '../locate/as_shown.js';
import { inPageOrder } from '../locate/scope.js';
import { exactnessTest, select } from '../locate/select.js';
import { keepWithin } from '../locate/within.js';
import { EXACT, PART, isBlock, isReachable, matchName, queryAll } from './by_name.js';
import { factAlone, valueOf } from './facts.js';
import { showsOnHover } from './hover.js';
import { isAccessibilitySwitch } from './stand_ins.js';
import { drawnCellsOf, frozenCopyOf, mainRowOf } from './frozen_tables.js';
import { toggleAround } from './toggles.js';
import { usedText } from './text_runs.js';
import { nameOf, shownText } from './name.js';
import { coverOf, overlayTest } from './overlay.js';
import { findPartialLists } from './partial_lists.js';
import { CONTROLS, roleOf } from './role.js';
import { refresh, suspect } from '../document_index.js';

/** @typedef {{element: Element, rank: number, block?: Element, by?: import('./by_name.js').By}} Match */
/** @typedef {import('../protocol.js').Protocol['search']['options']} Query */

const PARKED_PX = 5000;

/** @param {string} text */
const hasWords = (text) => /[\p{L}\p{N}]/u.test(text);

/** The nearest heading, term or legend above the element. @param {Element} element */
function titleAbove(element) {
  let looked = 0;
  for (let node = /** @type {Element | null} */ (element); node && looked < 300; node = parentOf(node)) {
    for (let other = node.previousElementSibling; other && looked++ < 300; other = other.previousElementSibling) {
      const isTerm = other.localName === 'dt' && node.localName === 'dd';
      if (isTerm || /^(h\d|legend|caption|summary)$/.test(other.localName) || other.role === 'heading')
        return shownText(other, 60);
      // A card keeps its title in a header of its own.
      const inner =
        !other.previousElementSibling &&
        other.childElementCount < 6 &&
        other.querySelector(':scope > :is(h1,h2,h3,h4,h5,h6)');
      if (inner && other.className !== node.className) return shownText(inner, 60);
    }
  }
  return '';
}

/** The sentence that an inline element stands in, with the element in its place. @param {Element} element */
function sentenceAround(element) {
  const block = nearest(element, isBlock);
  if (!block || block === element || !block.contains(element) || block.childNodes.length > 200) return '';
  if (![...block.childNodes].some((node) => node instanceof Text && hasWords(node.data))) return '';
  const [before, after] = [new Range(), new Range()];
  before.selectNodeContents(block);
  before.setEndBefore(element);
  after.selectNodeContents(block);
  after.setStartAfter(element);
  if (block.querySelector('script,style,textarea,[hidden]')) return '';
  return squeeze(
    `${squeeze(`${before}`)
      .slice(-40)
      .replace(/^\S* (?=.{25})/, '')} ${shownText(element, 20)} ${cut(squeeze(`${after}`), 20)}`,
  );
}

/** The nearest words that are no control's. @param {Element} element */
function textBeside(element) {
  let levels = 0;
  for (let node = /** @type {Element | null} */ (element); node && levels++ < 6; node = parentOf(node)) {
    for (const side of /** @type {const} */ (['previousSibling', 'nextSibling'])) {
      let tries = 0;
      for (let other = node[side]; other && tries++ < 12; other = other[side]) {
        const text = shownText(other, 60, true);
        if (hasWords(text) && !(other instanceof HTMLLabelElement)) return text;
      }
    }
  }
  return '';
}

/** Words near the element that tell it from its twins. @param {Element} element @param {boolean} isProse */
export function contextOf(element, isProse) {
  const row = nearest(parentOf(element), (other) => /^(row|listitem|article)$/.test(roleOf(other)));
  const own = shownText(element, 60);
  const sentence = isProse || element.matches('input,select,textarea') ? '' : sentenceAround(element);
  const inRow = row && !(sentence && roleOf(row) !== 'row') && (shownText(row, 60, true) || shownText(row, 60));
  if (inRow && inRow !== own && hasWords(inRow)) return inRow;
  if (sentence) return sentence;
  if (isProse || roleOf(element) === 'heading') return titleAbove(element);
  const [title, beside] = [titleAbove(element), textBeside(element)];
  return title && beside && title !== beside ? `${cut(title, 30)}: ${cut(beside, 40)}` : title || beside;
}

/**
 * What the card around a control starts with, if it has no role or heading for contextOf to go by.
 * @param {import('./facts.js').Fact} fact
 */
function startOfRecord({ id, record }) {
  const row = record && record.id !== id && findById(record.id);
  const cells = row ? drawnCellsOf(row) : [];
  if (cells.length) return cut(squeeze(cells.map((cell) => shownText(cell, 80, true)).join(' ')), 80);
  const isTitled =
    row && (/^(row|listitem|article)$/.test(roleOf(row)) || row.querySelector(':scope > :is(h1,h2,h3,h4,h5,h6)'));
  return row && !isTitled ? shownText(row, 80, true) : '';
}

/** The words around a match. @param {Element} block @param {RegExp} pattern */
function snippetOf(block, pattern) {
  const held = block.matches('input,textarea') ? valueOf(block) : block instanceof HTMLElement && block.innerText;
  const written = squeeze(held || block.textContent);
  const text = pattern.test(written) ? written : squeeze(usedText(block)) || shownText(block, 600) || written;
  const at = Math.max(0, text.search(pattern));
  const start = at > 100 ? text.lastIndexOf(' ', at - 60) + 1 || at - 60 : 0;
  return (start ? '…' : '') + cut(text.slice(start), Math.max(200, at - start + 100));
}

/** As a closed submenu may be, where no scrolling brings it. @param {Element} element @param {DOMRect} box */
const isParkedAbove = (element, box) =>
  box.bottom + scrollY < -PARKED_PX &&
  !!nearest(element, (outer) => parseFloat(getComputedStyle(outer).top) < -PARKED_PX);

/**
 * All that a query matches, with what is hidden set apart.
 * @param {Query} query @param {Set<Document | ShadowRoot>} roots @param {Element | undefined} root
 */
function findMatches({ name, role, selector, within, precise }, roots, root) {
  /** @type {Map<Element, Match>} */
  const matches = new Map();
  /** @type {Set<Element>} */
  const hidden = new Set();
  /** @param {Element} match @param {number} rank @param {Element} [block] @param {Match['by']} [by] */
  const add = (match, rank, block, by) => {
    const found = (!selector && mainRowOf(match)) || match;
    const fits = (/** @type {Element} */ other) => isShownAs(other, role ?? '') || (role === 'text' && block);
    const element = !role
      ? precise
        ? found
        : (block ?? found)
      : name && role !== 'clickable'
        ? nearest(found, fits)
        : fits(found) && found;
    if (!element || (root && !holds(root, element))) return;
    // The copy in a frozen column is found too, and is the one that a person sees.
    if (!selector && frozenCopyOf(element)) return;
    if (!isReachable(found)) hidden.add(element);
    else if (rank < (matches.get(element)?.rank ?? Infinity))
      matches.set(element, { element, rank, by, block: role && role !== 'text' ? undefined : block });
  };
  const pattern = name ? matchName(roots, name, add) : /^/;
  if (selector) {
    const elements = select(selector, precise);
    const isExact = elements.length > 1 && precise ? exactnessTest(selector) : () => true;
    for (const element of elements) add(element, isExact(element) ? EXACT : PART);
  } else if (!name) {
    for (const element of queryAll(roots, '*')) add(element, EXACT);
  }
  const shown = precise && name ? inPageOrder([...matches.keys()]) : [...matches.keys()];
  const narrow = (/** @type {Element[]} */ elements) => (within ? keepWithin(elements, within) : elements);
  return { pattern, hidden: narrow([...hidden]), all: narrow(shown).flatMap((element) => matches.get(element) ?? []) };
}

/** The best `limit` matches, with the frames that remain to be searched. @param {Query} query */
export function search(query) {
  const { id, name, selector, limit, precise, boxes } = query;
  const root = id ? byId(id) : undefined;
  const { roots, hosts } = refresh();
  for (const host of hosts) suspect(host, host.getBoundingClientRect());
  const { pattern, hidden, all } = findMatches(query, roots, root);
  const isBehind = overlayTest();
  const behind = new Set(precise ? all.map(({ element }) => element).filter(isBehind) : []);
  // Many matches behind a dialog must not crowd out the one in it.
  const order = (/** @type {Match} */ { element, rank }) => rank + (behind.has(element) ? 1.5 : 0);
  const ranked = all.sort((a, b) => order(a) - order(b)).slice(0, limit);
  // A menu's item that listens for clicks is no rival of the link inside it, nor a button of its field.
  const onlyHolds = (/** @type {Match} */ { element, rank }) =>
    (!CONTROLS.has(roleOf(element)) || roleOf(element) === 'button') &&
    ranked.some((other) => other.element !== element && other.rank === rank && holds(element, other.element));
  const best = precise && name ? ranked.filter((match) => !onlyHolds(match)) : ranked;
  const frames = queryAll(roots, FRAMES)
    .filter(isFrame)
    .filter((frame) => (!root || holds(root, frame)) && isRendered(frame) && areaOf(frame.getBoundingClientRect()) > 4)
    .filter((frame) => !precise || behind.size === all.length || !isBehind(frame));
  for (const frame of frames) suspect(frame);
  const unloaded = frames.filter(
    (frame) => frame.loading === 'lazy' && /^http/.test(frame.src) && frame.contentDocument?.URL === 'about:blank',
  );
  return {
    matches: best.map(({ element, rank, block, by }) => {
      const box = boxOf(element);
      const fact = factAlone(element);
      const onHover = showsOnHover(element);
      const cover = coverOf(element);
      // The line shows only the start of a long value.
      const isInValue =
        !!fact.length && !pattern.test(fact.value?.slice(0, 200) ?? '') && pattern.test(valueOf(element));
      return {
        ...fact,
        rank,
        by,
        leadsTo: precise ? leadsTo(element) : undefined,
        onHover: onHover || undefined,
        quote:
          name &&
          (isInValue ||
            (!block &&
              !pattern.test(`${fact.name} ${fact.label} ${fact.excerpt} ${fact.value}`) &&
              pattern.test(element.textContent ?? '')))
            ? snippetOf(element, pattern)
            : undefined,
        snippet: block && snippetOf(block, pattern),
        context: (!block && startOfRecord(fact)) || contextOf(element, (block?.textContent?.length ?? 0) > 60),
        side:
          window !== top
            ? undefined
            : box.bottom <= 0 && box.height
              ? 'above'
              : box.top >= innerHeight
                ? 'below'
                : undefined,
        covered: !!cover || isBehind(element) || undefined,
        // What is under a header can be scrolled clear; what is under a panel with its twin in it is not meant.
        behind:
          (precise && (behind.has(element) || (cover && best.some((other) => holds(cover, other.element))))) ||
          undefined,
        faint:
          !!toggleAround(element) ||
          (!(element instanceof HTMLInputElement) &&
            element.isConnected &&
            !onHover &&
            !isAccessibilitySwitch(element) &&
            (!(imageOf(element) ?? element).checkVisibility({ opacityProperty: true }) ||
              isLeftOfPage(element, box, 500) ||
              isParkedAbove(element, box) ||
              (box.width <= 1 && box.height <= 1) ||
              (Math.min(box.width, box.height) < 1 &&
                element instanceof HTMLElement &&
                Math.min(element.offsetWidth, element.offsetHeight) > 1))) ||
          undefined,
        box: boxes ? [box.left + box.width / 2, box.top + box.height / 2] : undefined,
      };
    }),
    total: all.length,
    hidden: hidden.length,
    firstHidden: selector && hidden.length ? factAlone(hidden[0]) : undefined,
    frames: frames.filter((frame) => !unloaded.includes(frame)).map(idOf),
    unloaded: unloaded.slice(0, 5).map(factAlone),
    pdf: document.contentType === 'application/pdf',
    virtual: !(precise && all.length) && findPartialLists(roots).length > 0,
  };
}

/**
 * Equal for two controls only if they do the same: links to one address, or like buttons of pagers.
 * @param {Element} element
 */
function leadsTo(element) {
  const wiring = element
    .getAttributeNames()
    .filter((name) => /^(data-|on|target)/.test(name))
    .map((name) => `${name}=${element.getAttribute(name)}`);
  if (element instanceof HTMLAnchorElement && /^(?!#$|javascript:)./i.test(element.getAttribute('href') ?? ''))
    return `${element.href} ${wiring}`;
  if (
    !(element instanceof HTMLButtonElement || element instanceof HTMLInputElement) ||
    !/^(submit|button)$/.test(element.type)
  )
    return undefined;
  const { form } = element;
  // A form with nothing to fill in sends the same whichever of its copies is used.
  if (
    element.type === 'submit' &&
    form?.querySelector('[type=hidden]') &&
    !form.querySelector('input:not([type=hidden],[type=submit]),select,textarea')
  )
    return `${form.getAttribute('action')} ${element.name}=${element.value} ${[...form.querySelectorAll('input')].map(({ name, value }) => `${name}=${value}`)} ${wiring}`;
  const pager = element.closest('nav,[role=navigation],[class*=pagina i],[class*=pager i]');
  return pager && pager.childElementCount > 1 && /^[^\p{L}]*$|next|prev|last|first/iu.test(nameOf(element, 'button'))
    ? `${pager.textContent} ${wiring}`.slice(0, 4000)
    : undefined;
}
