// One evaluation of a selector: the trees that it searches, and the text of their elements.
import { parentOf, shadowOf } from '../dom.js';

/** @typedef {import('../protocol.js').Words} Words */
/** @typedef {Element | Document | ShadowRoot} Scope */

/**
 * The page cannot change while a selector is evaluated, so what is learnt is kept until its end.
 * @typedef {object} Pass
 * @property {boolean} loose a stage that finds nothing tries what the view shows, and closed shadow roots count
 * @property {boolean} acts `first` and `last` pass over what is out of reach
 * @property {Map<Node, Element[]>} hosts the shadow hosts in each node, in the node's own tree
 * @property {Set<Node>} mixed the nodes whose text is not their textContent
 * @property {Set<Node>} indexed the trees that those two know
 * @property {Map<Node, string>} texts
 * @property {Map<Words, (text: string) => boolean>} matchers
 */

const UNREAD = 'script,noscript,style,head';
const NAMED_BY_VALUE = 'input[type=submit],input[type=button],input[type=reset]';

/** @param {{loose?: boolean, acts?: boolean}} options @returns {Pass} */
export const beginPass = ({ loose = false, acts = false }) => ({
  loose,
  acts,
  hosts: new Map(),
  mixed: new Set(),
  indexed: new Set(),
  texts: new Map(),
  matchers: new Map(),
});

/** @param {Element} element @param {Pass} pass */
const innerTreeOf = (element, pass) => (pass.loose ? shadowOf(element) : element.shadowRoot);

/** @param {Node} node @param {Pass} pass */
function indexTree(node, pass) {
  const tree = /** @type {Document | ShadowRoot} */ (node.getRootNode());
  if (pass.indexed.has(tree)) return;
  pass.indexed.add(tree);
  const special = [...tree.querySelectorAll(`${UNREAD},${NAMED_BY_VALUE}`)];
  const all = tree.querySelectorAll('*');
  for (let index = 0, { length } = all; index < length; index++) {
    const host = all[index];
    if (!innerTreeOf(host, pass)) continue;
    special.push(host);
    for (let at = /** @type {Node | null} */ (host); at; at = at.parentNode)
      pass.hosts.get(at)?.push(host) ?? pass.hosts.set(at, [host]);
  }
  for (const element of special)
    for (let at = /** @type {Node | null} */ (element); at && !pass.mixed.has(at); at = at.parentNode)
      pass.mixed.add(at);
}

/** `scope`, and then the shadow roots in it. @param {Scope} scope @param {Pass} pass @returns {Scope[]} */
export function treesIn(scope, pass) {
  indexTree(scope, pass);
  const hosts = pass.hosts.get(scope) ?? [];
  return [scope, ...hosts.flatMap((host) => treesIn(/** @type {ShadowRoot} */ (innerTreeOf(host, pass)), pass))];
}

/** querySelectorAll, through shadow roots. @param {Scope} scope @param {string} css @param {Pass} pass */
export const selectIn = (scope, css, pass) => treesIn(scope, pass).flatMap((tree) => [...tree.querySelectorAll(css)]);

/** The parent, or a shadow root's host. Unlike parentOf, it knows no slots. @param {Node} node */
export const outerOf = (node) => (node.parentNode instanceof ShadowRoot ? node.parentNode.host : node.parentElement);

/** @param {Scope} scope @param {Element} element */
export function isInScope(scope, element) {
  let at = /** @type {Element | null} */ (element);
  while (at && at !== scope) at = parentOf(at);
  return !!at || scope === document;
}

/** Sorts them as they stand in the page, with a host's shadow tree after its children. @param {Element[]} elements */
export function inPageOrder(elements) {
  /** @param {Node} node @returns {Node[]} the hosts around it, outermost first, and then itself */
  const chainOf = (node) => {
    const tree = node.getRootNode();
    return tree instanceof ShadowRoot ? [...chainOf(tree.host), node] : [node];
  };
  const chains = new Map(elements.map((element) => [element, chainOf(element)]));
  return elements.sort((one, other) => {
    const [a = [], b = []] = [chains.get(one), chains.get(other)];
    const level = a.findIndex((node, index) => node !== b[index]);
    if (level < 0 || !b[level]) return a.length - b.length;
    if (a[level + 1] && a[level].contains(b[level])) return 1;
    if (b[level + 1] && b[level].contains(a[level])) return -1;
    return a[level].compareDocumentPosition(b[level]) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1;
  });
}

/** @param {Element} element */
export const isUnread = (element) => element.matches(UNREAD) || !!document.head?.contains(element);

/**
 * All the text in it, drawn or not, less that of scripts and styles.
 * @param {Node} node @param {Pass} pass @returns {string}
 */
export function fullTextOf(node, pass) {
  let text = pass.texts.get(node);
  if (text !== undefined) return text;
  indexTree(node, pass);
  if (!pass.mixed.has(node)) text = node instanceof Comment ? '' : (node.textContent ?? '');
  else if (node instanceof Element && node.matches(UNREAD)) text = '';
  else if (node instanceof HTMLInputElement) text = node.value;
  else {
    const inner = node instanceof Element && innerTreeOf(node, pass);
    text = [...node.childNodes, inner || []]
      .flat()
      .map((child) => fullTextOf(child, pass))
      .join('');
  }
  pass.texts.set(node, text);
  return text;
}

/** @param {string} text */
export const normal = (text) =>
  text
    .replace(/[\u200b\u00ad]/g, '')
    .trim()
    .replace(/\s+/g, ' ');

/**
 * A regular expression sees the text as it is.
 * @param {Words} words @param {(text: string) => string} [tidy] is done to both sides of any other comparison
 * @returns {(text: string) => boolean}
 */
export function matcherOf({ text, mode, flags, caseless }, tidy = normal) {
  if (mode === 'pattern') {
    const pattern = new RegExp(text, flags);
    return (other) => other.search(pattern) >= 0;
  }
  const fold = (/** @type {string} */ other) => (caseless ? tidy(other).toLowerCase() : tidy(other));
  const wanted = fold(text);
  if (mode === 'part') return (other) => fold(other).includes(wanted);
  if (mode === 'start') return (other) => fold(other).startsWith(wanted);
  if (mode === 'end') return (other) => fold(other).endsWith(wanted);
  return (other) => fold(other) === wanted;
}

/** @param {Words} words @param {string} text @param {Pass} pass @param {(text: string) => string} [tidy] */
export function wordsMatch(words, text, pass, tidy) {
  let matcher = pass.matchers.get(words);
  if (!matcher) pass.matchers.set(words, (matcher = matcherOf(words, tidy)));
  return matcher(text);
}

/** The runs of text directly in it. @param {Element} element */
function ownTextsOf(element) {
  if (element.matches(NAMED_BY_VALUE)) return [/** @type {HTMLInputElement} */ (element).value];
  const parts = [...element.childNodes].map((node) =>
    node instanceof Text ? node.data : node instanceof Comment ? '' : '\0',
  );
  const runs = parts.join('').split('\0').filter(Boolean);
  return runs.length ? runs : [''];
}

/** Whether its text, children and all, matches. @param {Element} element @param {Words} words @param {Pass} pass */
export const hasText = (element, words, pass) =>
  words.mode === 'node'
    ? ownTextsOf(element).some((text) => wordsMatch(words, text, pass))
    : wordsMatch(words, fullTextOf(element, pass), pass);

/** Whether it is the innermost whose text matches. @param {Element} element @param {Words} words @param {Pass} pass */
export function isText(element, words, pass) {
  if (!hasText(element, words, pass) || isUnread(element)) return false;
  if (words.mode === 'node') return true;
  for (let child = element.firstElementChild; child; child = child.nextElementSibling)
    if (hasText(child, words, pass)) return false;
  const inner = innerTreeOf(element, pass);
  return !inner || !wordsMatch(words, fullTextOf(inner, pass), pass);
}

/** Whether it has a box that is drawn, however faintly. @param {Node} node @returns {boolean} */
export function hasBox(node) {
  if (node instanceof Element && getComputedStyle(node).display === 'contents')
    return [...node.childNodes].some(hasBox);
  if (node instanceof Element ? !node.checkVisibility({ visibilityProperty: true }) : !(node instanceof Text))
    return false;
  const range = node instanceof Text ? new Range() : undefined;
  range?.selectNode(node);
  const { width, height } = (range ?? /** @type {Element} */ (node)).getBoundingClientRect();
  return width > 0 && height > 0;
}
