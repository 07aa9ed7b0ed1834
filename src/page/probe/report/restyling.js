// Ways in which an action can change how the page looks that leave no trace in a view. They are
// asked about only when nothing else has changed, since reading style sheets takes time.
import { knownRoots } from '../document_index.js';

/** The attributes that have changed on screen, of those that do not plainly govern looks. @type {Set<string>} */
const attributes = new Set();
let sheetsAtStart = '';
let moved = false;

const sheets = () => [...knownRoots()].flatMap((root) => [...root.styleSheets, ...root.adoptedStyleSheets]);

/** @param {CSSStyleSheet} sheet */
function rulesOf(sheet) {
  try {
    return sheet.disabled ? [] : sheet.cssRules;
  } catch {
    return []; // it is another origin's
  }
}

const countRules = () => `${sheets().map((sheet) => rulesOf(sheet).length)}`;

export function beginRestyling() {
  attributes.clear();
  sheetsAtStart = countRules();
  moved = false;
}

/** @param {string} name */
export const noteAttribute = (name) => void (attributes.size < 20 && attributes.add(name));

/** An animation holds its last frame, or something with no words has gone from the screen. */
export const noteLooks = () => void (moved = true);

export function mayBeRestyled() {
  if (moved || (sheetsAtStart && sheetsAtStart !== countRules()) || attributes.has('dir')) return true;
  const names = [...attributes].map((name) => `[${name}`);
  return (
    names.length > 0 &&
    sheets().some((sheet) => [...rulesOf(sheet)].some(({ cssText }) => names.some((name) => cssText.includes(name))))
  );
}
