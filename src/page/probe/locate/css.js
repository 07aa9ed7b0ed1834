// CSS whose combinators cross shadow roots, with Playwright's pseudo-classes. Unless it names :scope, every part of a
// selector must lie inside the element that it is applied to.
import { hasBox, hasText, inPageOrder, isText, isUnread, outerOf, selectIn } from './scope.js';

/** @typedef {import('../protocol.js').Compound} Compound */
/** @typedef {import('./scope.js').Pass} Pass */
/** @typedef {import('./scope.js').Scope} Scope */
/**
 * `edge` is what nothing may reach or pass, and `scope` what :scope means.
 * @typedef {{scope: Scope, edge: Scope}} Area
 */

/** @param {Compound[]} compounds */
const namesScope = (compounds) => compounds.some(({ tests }) => tests.some(({ name }) => name === 'scope'));

/** The neighbours of :scope count too. @param {Compound[]} compounds @param {Area} area @returns {Area} */
const areaFor = (compounds, area) =>
  namesScope(compounds) && area.scope instanceof Element
    ? { scope: area.scope, edge: outerOf(area.scope) ?? document }
    : area;

/**
 * @param {Element} element @param {import('../protocol.js').Test} test @param {Area} area @param {Pass} pass
 * @returns {boolean}
 */
export function passesTest(element, { name, text, list = [], index = 0 }, area, pass) {
  if (text)
    return name === 'has-text' ? hasText(element, text, pass) && !isUnread(element) : isText(element, text, pass);
  if (name === 'visible') return hasBox(element);
  if (name === 'scope') return element === (area.scope instanceof Element ? area.scope : document.documentElement);
  if (name === 'has') return list.some((compounds) => selectComplex(element, compounds, pass).length);
  if (name === 'nth-match') return selectCss(area.scope, list, pass)[index] === element;
  const matches = list.some((compounds) =>
    matchesUpTo(element, compounds, compounds.length - 1, areaFor(compounds, area), pass),
  );
  return matches !== (name === 'not');
}

/**
 * Whether the element is the compound at `last`, and the earlier ones are around it.
 * @param {Element} element @param {Compound[]} compounds @param {number} last @param {Area} area @param {Pass} pass
 * @returns {boolean}
 */
function matchesUpTo(element, compounds, last, area, pass) {
  const { combinator, css, tests } = compounds[last];
  if (element === area.edge || !element.matches(css)) return false;
  if (last) {
    const step = (/** @type {Element} */ from) =>
      '+~'.includes(combinator) ? from.previousElementSibling : outerOf(from);
    let other = step(element);
    while (other && other !== area.edge && !matchesUpTo(other, compounds, last - 1, area, pass))
      other = '>+'.includes(combinator) ? null : step(other);
    if (!other || other === area.edge) return false;
  }
  return tests.every((test) => passesTest(element, test, area, pass));
}

/** @param {Scope} scope @param {Compound[]} compounds @param {Pass} pass */
function selectComplex(scope, compounds, pass) {
  const area = areaFor(compounds, { scope, edge: scope });
  const { css, tests } = compounds[compounds.length - 1];
  // Searching from the parent for each of many rows would take their number squared.
  const goesSideways = area.edge !== scope && compounds.some(({ combinator }) => '+~'.includes(combinator));
  const candidates = selectIn(goesSideways ? area.edge : scope, css, pass);
  if (area.edge !== scope && !goesSideways) candidates.unshift(/** @type {Element} */ (scope));
  if (compounds.length === 1 && !tests.length) return candidates;
  const found = candidates.filter((element) => matchesUpTo(element, compounds, compounds.length - 1, area, pass));
  // Alone, :is() is a list, and is ordered as one.
  return css === '*' && /^(is|where)$/.test(tests[0]?.name) ? inPageOrder(found) : found;
}

/** @param {Scope} scope @param {Compound[][]} list @param {Pass} pass @returns {Element[]} */
export function selectCss(scope, list, pass) {
  const found = list.flatMap((compounds) => selectComplex(scope, compounds, pass));
  return list.length > 1 ? inPageOrder([...new Set(found)]) : found;
}
