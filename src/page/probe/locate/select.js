// Evaluates the stages of a selector, which locate/selector.c has parsed.
import { elementAt, findById, labelsOf } from '../dom.js';
import { isReachable } from '../view/by_name.js';
import { referencedBy } from '../view/name.js';
import { overlayTest } from '../view/overlay.js';
import { isSecret } from '../view/sensitive_fields.js';
import { refresh } from '../document_index.js';
import { ARIA_STATE_READERS, ariaDescriptionOf, ariaNameOf, ariaRoleOf, candidatesFor, isAriaHidden } from './aria.js';
import { havingTextAsShown, nameAsShown, roleAsShown, textAsShown } from './as_shown.js';
import { passesTest, selectCss } from './css.js';
import {
  beginPass,
  fullTextOf,
  hasBox,
  hasText,
  inPageOrder,
  isText,
  matcherOf,
  normal,
  selectIn,
  treesIn,
  wordsMatch,
} from './scope.js';

/** @typedef {import('../protocol.js').Stage} Stage */
/** @typedef {import('../protocol.js').Words} Words */
/** @typedef {import('./scope.js').Pass} Pass */
/** @typedef {import('./scope.js').Scope} Scope */

/** Thrown for a selector that could spell out a secret field's value, a test at a time. */
export const PRYING = new Error('prying');
const TESTS_PART_OF_VALUE = {
  css: /\[[^\]="']*(\\|value\s*[~|^$*]=)/i,
  xpath: /@\s*(\*|value(?!\s*=))|attribute\s*::/i,
};
const LABELLED = '[aria-label],[aria-labelledby],input,select,textarea,button,meter,progress,output';

/** @param {Stage} stage @param {Pass} pass */
function refusePrying({ engine, source = '', attributes }, pass) {
  const pries =
    engine === 'css' || engine === 'xpath'
      ? TESTS_PART_OF_VALUE[engine].test(source)
      : Object.keys(attributes ?? {}).some((name) => /^value$/i.test(name));
  if (pries && selectIn(document, 'input[value]:not([value=""])', pass).some(isSecret)) throw PRYING;
}

/** @param {Element} element @param {Stage} stage */
const hasStates = (element, { attributes = {} }) =>
  Object.entries(attributes).every(
    ([name, { text }]) => !ARIA_STATE_READERS[name] || ARIA_STATE_READERS[name](element) === text,
  );

/** Names are compared in capitals, where "ß" is "SS". @param {Words} words @param {string} name @param {Pass} pass */
const isNamed = (words, name, pass) =>
  wordsMatch(words, normal(name), pass, (text) => normal(words.caseless ? text.toUpperCase() : text));

/** @param {Element} element @param {Stage} stage @param {Pass} pass */
function hasRole(element, stage, pass) {
  const { name, description, 'include-hidden': hidden } = stage.attributes ?? {};
  const hiddenToo = hidden?.text === 'true';
  return (
    ariaRoleOf(element) === stage.source &&
    hasStates(element, stage) &&
    (hiddenToo || !isAriaHidden(element)) &&
    (!name || isNamed(name, ariaNameOf(element, hiddenToo), pass)) &&
    (!description || isNamed(description, ariaDescriptionOf(element, hiddenToo), pass))
  );
}

/** @param {Element} element @param {Words} words @param {Pass} pass */
function hasLabel(element, words, pass) {
  const referenced = referencedBy(element, 'aria-labelledby');
  const given = element.getAttribute('aria-label');
  if (!referenced.length && given?.trim()) return wordsMatch(words, given, pass);
  const labels = referenced.length ? referenced : labelsOf(element);
  return labels.some((label) => wordsMatch(words, fullTextOf(label, pass), pass));
}

/** @param {Stage} stage @returns {(element: Element) => boolean} */
function attributeTest({ attributes = {} }) {
  const tests = Object.entries(attributes).map(([name, words]) => ({ name, matches: matcherOf(words, String) }));
  return (element) =>
    tests.every(({ name, matches }) => element.hasAttribute(name) && matches(`${element.getAttribute(name)}`));
}

/** @param {Scope} scope @param {Words} words @param {Pass} pass */
function selectByText(scope, words, pass) {
  // What lacks the words holds nothing that has them, which rules out most of a page at once.
  /** @type {Words | undefined} */
  const needed = words.mode === 'pattern' ? undefined : { ...words, mode: 'part' };
  const found = scope instanceof Element && isText(scope, words, pass) ? [scope] : [];
  /** @param {Scope} parent */
  const descend = (parent) => {
    for (let child = parent.firstElementChild; child; child = child.nextElementSibling) {
      if (needed && !hasText(child, needed, pass)) continue;
      if (isText(child, words, pass)) found.push(child);
      descend(child);
    }
  };
  treesIn(scope, pass).forEach(descend);
  return found;
}

/** @param {Scope} scope @param {string} path */
function selectXPath(scope, path) {
  const relative = path.startsWith('/') && scope !== document ? `.${path}` : path;
  const result = document.evaluate(relative, scope, null, XPathResult.ORDERED_NODE_SNAPSHOT_TYPE);
  return Array.from({ length: result.snapshotLength }, (_, index) => result.snapshotItem(index)).filter(
    (node) => node instanceof Element,
  );
}

/**
 * The stages that go from each element to others.
 * @type {Record<string, (scope: Scope, stage: Required<Stage>, pass: Pass) => Element[]>}
 */
const FINDERS = {
  css: (scope, { list }, pass) => selectCss(scope, list, pass),
  xpath: (scope, { source }) => selectXPath(scope, source),
  text: (scope, { text }, pass) => selectByText(scope, text, pass),
  role: (scope, stage, pass) =>
    selectIn(scope, candidatesFor(stage.source), pass).filter((element) => hasRole(element, stage, pass)),
  label: (scope, { text }, pass) => selectIn(scope, LABELLED, pass).filter((element) => hasLabel(element, text, pass)),
  attr: (scope, stage, pass) =>
    selectIn(scope, `[${Object.keys(stage.attributes)[0]}]`, pass).filter(attributeTest(stage)),
  chain: (scope, { inner }, pass) => runStages(inner, scope, pass),
  node: (_, { index }) => [findById(index) ?? []].flat(),
  point: (_, { source }) => [elementAt(parseFloat(source), parseFloat(source.split(',')[1])) ?? []].flat(),
};

/** @type {Record<string, (element: Element, stage: Required<Stage>, pass: Pass) => boolean>} */
const FILTERS = {
  'has-text': (element, { text }, pass) => hasText(element, text, pass),
  'has-not-text': (element, { text }, pass) => !hasText(element, text, pass),
  has: (element, { inner }, pass) => runStages(inner, element, pass, false).length > 0,
  'has-not': (element, { inner }, pass) => !runStages(inner, element, pass, false).length,
  visible: (element, { source }) => `${hasBox(element)}` === source,
};

/** @param {Element[]} elements @param {Required<Stage>} stage @param {Pass} pass */
function takeNth(elements, { index, source }, pass) {
  const taken = elements.at(index);
  if (!taken || !source || !pass.acts) return taken ? [taken] : [];
  const isBehind = overlayTest();
  const isUsable = (/** @type {Element} */ element) => isReachable(element) && !isBehind(element);
  return [(index ? elements.findLast(isUsable) : elements.find(isUsable)) ?? taken];
}

/** @param {Scope[]} scopes @param {Required<Stage>} stage @param {Scope} start @param {Pass} pass */
function runStage(scopes, stage, start, pass) {
  const { engine } = stage;
  refusePrying(stage, pass);
  if (FINDERS[engine]) return [...new Set(scopes.flatMap((scope) => FINDERS[engine](scope, stage, pass)))];
  const elements = scopes.filter((scope) => scope instanceof Element);
  if (FILTERS[engine]) return elements.filter((element) => FILTERS[engine](element, stage, pass));
  if (engine === 'nth') return takeNth(elements, stage, pass);
  if (engine !== 'and' && engine !== 'or') throw new SyntaxError();
  const others = runStages(stage.inner, start, pass);
  const own = new Set(elements);
  return engine === 'and' ? others.filter((other) => own.has(other)) : inPageOrder([...new Set([...own, ...others])]);
}

/** @param {Scope[]} scopes @param {Required<Stage>} stage @param {Pass} pass @returns {Element[]} */
function runAsShown(scopes, stage, pass) {
  const { engine, text, source, attributes } = stage;
  if (engine === 'text') return textAsShown(scopes, text);
  if (engine === 'label') return nameAsShown(scopes, text, true);
  if (engine === 'has-text') return havingTextAsShown(/** @type {Element[]} */ (scopes), text, pass);
  if (engine === 'role' && !attributes.description)
    return roleAsShown(scopes, source, attributes.name, pass).filter((element) => hasStates(element, stage));
  const name = engine === 'attr' && (attributes.title ?? attributes.placeholder ?? attributes.alt);
  return name ? nameAsShown(scopes, name, false) : [];
}

/** @param {Stage[]} stages @param {Scope} start @param {Pass} pass @param {boolean} [loose] @returns {Element[]} */
function runStages(stages, start, pass, loose = pass.loose) {
  let scopes = [start];
  for (const stage of /** @type {Required<Stage>[]} */ (stages)) {
    const found = runStage(scopes, stage, start, pass);
    scopes = loose && scopes.length && !found.length ? runAsShown(scopes, stage, pass) : found;
  }
  return scopes.filter((scope) => scope instanceof Element);
}

/** Just what Playwright finds. @param {Stage[]} stages */
export const selectExactly = (stages) => runStages(stages, document, beginPass({}));

/**
 * The same, or if that is nothing, what the view shows by those words.
 * @param {Stage[]} stages @param {boolean} acts
 */
export function select(stages, acts = false) {
  const found = runStages(stages, document, beginPass({ acts }));
  if (found.length) return found;
  refresh();
  return runStages(stages, document, beginPass({ acts, loose: true }));
}

/**
 * Tells a match that has just the words that the selector last gave from one that only holds them.
 * @param {Stage[]} stages @returns {(element: Element) => boolean}
 */
export function exactnessTest(stages) {
  const pass = beginPass({});
  const last = stages.findLast(({ engine }) => engine === 'has-text' || !FILTERS[engine]);
  const whole = /** @type {Required<Stage>} */ (
    JSON.parse(JSON.stringify(last ?? {}), (key, value) => (key === 'mode' && value === 'part' ? 'whole' : value))
  );
  const area = { scope: document, edge: document };
  const tests = whole.list?.length === 1 ? (whole.list[0].at(-1)?.tests.filter(({ text }) => text) ?? []) : [];
  if (whole.engine === 'role') return (element) => hasRole(element, whole, pass);
  if (whole.engine === 'label') return (element) => hasLabel(element, whole.text, pass);
  if (whole.engine === 'attr') return attributeTest(whole);
  return (element) =>
    whole.text ? hasText(element, whole.text, pass) : tests.every((test) => passesTest(element, test, area, pass));
}
