// Text that CSS draws and the DOM does not hold: ::before and ::after, counters and list numbers.
import { childrenOf, nearest, parentOf } from '../dom.js';
import { isColourless, isSeeThrough, isTiny } from './ink.js';

const TOKEN =
  /url\("(?:\\.|[^"\\])*"\)|counters?\((?:"(?:\\.|[^"\\])*"|[^)])*\)|"(?:\\.|[^"\\])*"|(?<![\w-])(?:open|close)-quote|\//g;
/** Past this many elements, a counter is given as "#". */
const MOST_COUNTED = 20000;
/** @type {[number, string][]} */
const ROMAN = [
  [1000, 'm'],
  [900, 'cm'],
  [500, 'd'],
  [400, 'cd'],
  [100, 'c'],
  [90, 'xc'],
  [50, 'l'],
  [40, 'xl'],
  [10, 'x'],
  [9, 'ix'],
  [5, 'v'],
  [4, 'iv'],
  [1, 'i'],
];

/** What has been counted since the DOM last changed: the counters of each pseudo-element, and each item's number. */
let counted = {
  counters: /** @type {WeakMap<Element, Record<string, Record<string, number[]>>>} */ (new WeakMap()),
  ordinals: /** @type {WeakMap<Element, number>} */ (new WeakMap()),
  scopes: /** @type {WeakSet<Element>} */ (new WeakSet()),
};

export const forgetCounts = () =>
  void (counted = { counters: new WeakMap(), ordinals: new WeakMap(), scopes: new WeakSet() });

/** @param {string} quoted */
const unquote = (quoted) =>
  quoted.slice(1, -1).replace(/\\([0-9a-f]{1,6} ?|.)/g, (_, code) => (/^[0-9a-f]/.test(code) ? ' ' : code));

/**
 * Any style that is not known here is written in digits.
 * @param {number} number
 * @param {string} style
 * @returns {string}
 */
function spell(number, style) {
  if (/^(none|disc|circle|square|disclosure)/.test(style)) return '';
  if (style.startsWith('upper-')) return spell(number, style.slice(1)).toUpperCase();
  if (number > 0 && /(alpha|latin)$/.test(style))
    return (
      (number > 26 ? spell(Math.floor((number - 1) / 26), style) : '') + String.fromCharCode(97 + ((number - 1) % 26))
    );
  const numeral = style.endsWith('roman') && number < 4000 && ROMAN.find(([value]) => value <= number);
  if (numeral) return numeral[1] + (number > numeral[0] ? spell(number - numeral[0], style) : '');
  return style === 'decimal-leading-zero' ? `${number}`.padStart(2, '0') : `${number}`;
}

/** @param {Element} item */
function ordinalOf(item) {
  if (!counted.ordinals.has(item)) {
    const list = nearest(parentOf(item), (outer) => /^(ol|ul|menu)$/.test(outer.localName)) ?? parentOf(item);
    const peers =
      item.localName === 'li' && list !== item.parentElement && list?.contains(item)
        ? [...list.querySelectorAll('li')].filter((other) => other.parentElement?.closest('ol,ul,menu') === list)
        : [...(item.parentElement?.children ?? [item])];
    const items = peers.filter((other) => getComputedStyle(other).display.includes('list-item'));
    const step = list instanceof HTMLOListElement && list.reversed ? -1 : 1;
    let next =
      list instanceof HTMLOListElement && list.hasAttribute('start') ? list.start : step < 0 ? items.length : 1;
    for (const other of items) {
      if (other instanceof HTMLLIElement && other.hasAttribute('value')) next = other.value;
      counted.ordinals.set(other, next);
      next += step;
    }
  }
  return counted.ordinals.get(item) ?? 1;
}

/** @param {string} property such as "a 1 b 2" */
const pairsOf = (property) =>
  [...property.matchAll(/(\S+) (-?\d+)/g)].map(([, name, value]) => /** @type {const} */ ([name, Number(value)]));

/**
 * Runs the counters through `root` as CSS does, and keeps their values at each pseudo-element that shows one.
 * @param {Element} root
 */
function count(root) {
  /**
   * Each counter's nested instances, with the element whose children they last for.
   * @type {Record<string, {value: number, scope: Element | null}[]>}
   */
  const live = Object.create(null);
  let left = MOST_COUNTED;
  /** @param {CSSStyleDeclaration} style @param {Element | null} scope */
  function apply(style, scope) {
    const innermost = (/** @type {string} */ name) =>
      (live[name] ??= []).at(-1) ?? live[name][live[name].push({ value: 0, scope }) - 1];
    for (const [name, value] of pairsOf(style.counterReset)) {
      if ((live[name] ??= []).at(-1)?.scope === scope) live[name].pop();
      live[name].push({ value, scope });
    }
    for (const [name, value] of pairsOf(style.counterIncrement)) innermost(name).value += value;
    for (const [name, value] of pairsOf(style.counterSet)) innermost(name).value = value;
  }
  /** @param {Element} element @param {string} pseudo */
  function visitPseudo(element, pseudo) {
    const style = getComputedStyle(element, pseudo);
    if (style.content === 'none' || style.content === 'normal' || style.display === 'none') return;
    apply(style, element);
    const values = Object.fromEntries(
      Object.entries(live).map(([name, nested]) => [name, nested.map(({ value }) => value)]),
    );
    counted.counters.set(element, { ...counted.counters.get(element), [pseudo]: values });
  }
  /** @param {Element} element @param {Element | null} parent */
  function visit(element, parent) {
    const style = getComputedStyle(element);
    if (left-- <= 0 || style.display === 'none') return;
    apply(style, parent);
    if (style.display.includes('list-item')) visitPseudo(element, '::marker');
    visitPseudo(element, '::before');
    for (const child of childrenOf(element)) if (child instanceof Element) visit(child, element);
    visitPseudo(element, '::after');
    for (const nested of Object.values(live)) if (nested.at(-1)?.scope === element) nested.pop();
  }
  counted.scopes.add(root);
  visit(root, null);
}

/** @param {Element} element @param {string} pseudo @param {string} call counter(...) or counters(...) */
function counterText(element, pseudo, call) {
  const [, name, separator, style = 'decimal'] =
    /\(([^,)]+)(?:, ("(?:\\.|[^"\\])*"))?(?:, ([^)]+))?\)/.exec(call) ?? [];
  if (name === 'list-item')
    return spell(
      ordinalOf(nearest(element, (outer) => getComputedStyle(outer).display.includes('list-item')) ?? element),
      style,
    );
  if (!counted.counters.get(element)?.[pseudo]?.[name]) {
    // Counting starts at the outermost element that begins this counter, and so skips the rest of a long page.
    let root = document.documentElement;
    nearest(element, (outer) => {
      if (pairsOf(getComputedStyle(outer).counterReset).some(([reset]) => reset === name))
        root = /** @type {HTMLElement} */ (outer);
      return false;
    });
    if (!counted.scopes.has(root)) count(root);
  }
  const known = counted.counters.get(element)?.[pseudo];
  const values = known?.[name]?.length ? known[name] : [0];
  return known
    ? values
        .slice(separator ? 0 : -1)
        .map((value) => spell(value, style))
        .join(separator && unquote(separator))
    : '#';
}

/** @param {Element} element @param {string} pseudo @param {string[]} tokens */
const spellOut = (element, pseudo, tokens) =>
  tokens
    .map((token) => {
      if (token[0] === '"') return unquote(token);
      if (token.endsWith('-quote')) return token[0] === 'o' ? '“' : '”';
      return token.startsWith('counter') ? counterText(element, pseudo, token) : '';
    })
    .join('');

/** @typedef {{style: CSSStyleDeclaration, tokens: string[]} | null} Content */
/**
 * What has been read in this walk, which meets an element again for a name.
 * @type {Record<string, Map<Element, Content>> | undefined}
 */
let contents;

/** Runs `work`, in which nothing may change, and so nothing is read twice. @template T @param {() => T} work */
export function readingGeneratedOnce(work) {
  contents = { '::before': new Map(), '::after': new Map() };
  try {
    return work();
  } finally {
    contents = undefined;
  }
}

/** Null for a pseudo-element that draws no text. @param {Element} element @param {string} pseudo @returns {Content} */
function generatedContent(element, pseudo) {
  const read = contents?.[pseudo]?.get(element);
  if (read !== undefined) return read;
  const style = getComputedStyle(element, pseudo);
  const { content } = style;
  const isBlank =
    content === 'none' ||
    content === 'normal' ||
    content === '""' ||
    style.display === 'none' ||
    style.visibility !== 'visible';
  const tokens = isBlank ? null : content.match(TOKEN);
  const found = tokens && { style, tokens };
  contents?.[pseudo]?.set(element, found);
  return found;
}

/** @param {string} text @param {CSSStyleDeclaration} style */
const spaced = (text, style) => (text && style.display !== 'inline' ? ` ${text} ` : text);

/**
 * What a pseudo-element adds to a name: its alternative text, which follows a slash, if it has one.
 * @param {Element} element
 * @param {string} pseudo
 */
export function generatedText(element, pseudo) {
  const content = generatedContent(element, pseudo);
  if (!content) return '';
  const { style, tokens } = content;
  return spaced(spellOut(element, pseudo, tokens.slice(tokens.lastIndexOf('/') + 1)), style);
}

/** As a tooltip that waits for the pointer is. @param {CSSStyleDeclaration} style of a pseudo-element */
const isPutAway = (style) =>
  isSeeThrough(style) ||
  isTiny(style) ||
  /^matrix\((0, 0,|[^,]+, [^,]+, 0, 0,)/.test(style.transform) ||
  /(^| )0($| )/.test(style.scale) ||
  (style.overflow !== 'visible' && Math.min(parseFloat(style.width), parseFloat(style.height)) <= 1) ||
  parseFloat(style.left) < -2000 ||
  parseFloat(style.textIndent) < -500;

/**
 * What a person reads in a pseudo-element. An icon font's private characters say nothing.
 * @param {Element} element
 * @param {string} pseudo
 */
export function drawnGenerated(element, pseudo) {
  const content = generatedContent(element, pseudo);
  if (!content) return '';
  const { style, tokens } = content;
  const text = spellOut(element, pseudo, tokens.includes('/') ? tokens.slice(0, tokens.indexOf('/')) : tokens).replace(
    /[\ue000-\uf8ff\u200b]/g,
    '',
  );
  if (!text.trim() || isPutAway(style) || isColourless(element, style)) return '';
  const gap = (/** @type {'Start' | 'End'} */ side) =>
    parseFloat(style[`marginInline${side}`]) + parseFloat(style[`paddingInline${side}`]) >= 2 ? ' ' : '';
  return spaced(gap('Start') + text + gap('End'), style);
}

/**
 * A list item's number, with the blank after it. A bullet says nothing.
 * @param {Element} item
 * @param {CSSStyleDeclaration} style
 */
export function markerOf(item, style) {
  const custom = drawnGenerated(item, '::marker').trim();
  const { listStyleType } = style;
  if (custom || listStyleType[0] === '"')
    return /[\p{L}\p{N}✓✔✗✘]/u.test(custom || listStyleType) ? `${custom || unquote(listStyleType).trim()} ` : '';
  return spell(1, listStyleType) && style.listStyleImage === 'none' ? `${spell(ordinalOf(item), listStyleType)}. ` : '';
}
