// What the page's style sheets show only under the pointer, as a row's actions often are.
import { isLeftOfPage, nearest, parentOf, squeeze } from '../dom.js';
import { styleEpoch } from '../document_index.js';

const REVEALING =
  /(^|; )(display|visibility|opacity|position|left|top|right|inset|(max-)?(height|width)|transform|clip(-path)?):/;
const HOVER = /:not\(:hover\)|(?<!\\):hover/g;
const ACTIONS = 'a[href],button,[role=button],[role=link],[role=menuitem]';

/** For each document or shadow root, a selector of all that a rule restyles when something else is hovered over. */
let known = { epoch: '', selectors: /** @type {WeakMap<Node, string>} */ (new WeakMap()) };

/** @param {CSSRuleList} rules @param {string} parent the selector that they are nested in @param {string[]} found */
function collectRevealed(rules, parent, found) {
  for (let index = 0, { length } = rules; index < length; index++) {
    const rule = /** @type {CSSStyleRule} */ (rules[index]);
    const own = rule.type === CSSRule.STYLE_RULE ? rule.selectorText : '';
    const selector = own && parent ? own.replaceAll('&', `:is(${parent})`) : own || parent;
    if (
      selector.includes(':hover') &&
      'style' in rule &&
      REVEALING.test(/** @type {CSSStyleRule} */ (rule).style.cssText)
    ) {
      const parts = selector
        .split(/,(?![^(]*\))/)
        .filter((part) => /(?<!\\):hover\S* /.test(part.trim()) && !part.includes('::'));
      found.push(...parts.map((part) => part.replace(HOVER, ':is(*)')));
    }
    if (!own && rule instanceof CSSImportRule) collectFromSheet(rule.styleSheet, found);
    else if (rule.cssRules?.length && rule.type !== CSSRule.KEYFRAMES_RULE)
      collectRevealed(rule.cssRules, selector, found);
  }
}

/** @param {CSSStyleSheet | null} sheet @param {string[]} found */
function collectFromSheet(sheet, found) {
  try {
    if (sheet) collectRevealed(sheet.cssRules, '', found);
  } catch {
    return; // another origin's rules cannot be read
  }
}

/** @param {Element} element */
export function isRevealedByHover(element) {
  const root = /** @type {Document} */ (element.getRootNode());
  if (known.epoch !== styleEpoch()) known = { epoch: styleEpoch(), selectors: new WeakMap() };
  if (!known.selectors.has(root)) {
    /** @type {string[]} */
    const found = [];
    for (const sheet of [...(root.styleSheets ?? []), ...(root.adoptedStyleSheets ?? [])])
      collectFromSheet(sheet, found);
    known.selectors.set(root, `:is(${found})`);
  }
  return element.matches(known.selectors.get(root) ?? ':is()');
}

/** @param {Element} element */
function isOutOfSight(element) {
  const box = element.getBoundingClientRect();
  if (!element.checkVisibility({ visibilityProperty: true, opacityProperty: true }))
    return getComputedStyle(element).display !== 'contents';
  return isLeftOfPage(element, box, 500) || box.bottom + scrollY < -500;
}

/**
 * The outermost of `element` and its ancestors that cannot be seen; null if it can be itself.
 * @param {Element} element
 */
export function hiddenPartAround(element) {
  return isOutOfSight(element)
    ? nearest(element, (inner) => !parentOf(inner) || !isOutOfSight(/** @type {Element} */ (parentOf(inner))))
    : null;
}

/**
 * Whether `element` is not drawn for a reason of its own, which remains when `part`, around it, is revealed.
 * @param {Element} element
 * @param {Element} part
 */
const staysHidden = (element, part) =>
  nearest(
    element,
    (inner) => inner === part || (getComputedStyle(inner).display === 'none' && !isRevealedByHover(inner)),
  ) !== part;

/** @param {Element} element */
export function showsOnHover(element) {
  const part = hiddenPartAround(element);
  return !!part && isRevealedByHover(part) && !staysHidden(element, part);
}

/** The labels of the actions in a part of a row that is hidden until the pointer comes. @param {Element} part */
export function actionsOnHover(part) {
  const actions =
    part.childElementCount > 30 ? [] : part.matches(ACTIONS) ? [part] : [...part.querySelectorAll(ACTIONS)];
  if (!actions.length || !isOutOfSight(part) || !isRevealedByHover(part)) return [];
  return actions
    .filter((action) => !staysHidden(action, part))
    .map((action) => squeeze(action.textContent) || squeeze(action.ariaLabel ?? action.getAttribute('title')))
    .filter(Boolean);
}
