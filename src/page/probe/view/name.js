// Accessible names (W3C accname, as Chromium computes them), and plain visible text.
import { childrenOf, cut, isRendered, squeeze, labelsOf } from '../dom.js';
import { drawnGenerated, generatedText } from './generated.js';
import { innerAriaOf } from '../hook_channel.js';
import { isIconBesideLabel, isTiny, markOf } from './ink.js';
import { CONTROLS, roleOf, words } from './role.js';
import { isSecret } from './sensitive_fields.js';
import { usedText } from './text_runs.js';

const NAMED_BY_CONTENT = words(
  'button checkbox heading link menuitem menuitemcheckbox ' + 'menuitemradio option radio switch tab treeitem',
);
const NO_PART_OF_A_NAME = words(
  'alertdialog dialog grid group iframe listbox menu menubar ' + 'tablist tabpanel tree treegrid',
);
export const UNSHOWN = words('head script style template noscript title desc defs metadata datalist');
const CAPTIONS = new Map([
  ['fieldset', 'legend'],
  ['table', 'caption'],
]);
const LONGEST_NAME = 160;

/** @typedef {{owner: Element, left: number, referenced: boolean, hiddenToo: boolean, used: Set<Element>}} Naming */

/** @param {Element} element @param {string} attribute */
export function referencedBy(element, attribute) {
  // Elements that a script has set leave the attribute empty.
  if (element.getAttribute(attribute) === '')
    return /** @type {Element[]} */ (
      Reflect.get(element, attribute === 'aria-labelledby' ? 'ariaLabelledByElements' : 'ariaDescribedByElements') ?? []
    );
  const root = /** @type {Document} */ (element.getRootNode());
  return (element.getAttribute(attribute)?.split(/\s+/) ?? []).flatMap((id) => root.getElementById(id) ?? []);
}

let hidMarks = false;

/** Whether the name last computed has text that is struck out or raised, which a name cannot show. */
export const lastNameHidMarks = () => hidMarks;

/** @param {Element} element @param {Naming} naming */
function contentOf(element, naming) {
  let text = generatedText(element, '::before') + usedText(element, true);
  for (const child of childrenOf(element)) {
    if (naming.left <= 0) break;
    if (child instanceof Text) {
      text += child.data;
      naming.left -= child.data.trim().length;
    } else if (
      child instanceof Element &&
      child !== naming.owner &&
      !naming.used.has(child) &&
      !UNSHOWN.has(child.localName)
    ) {
      const style = getComputedStyle(child);
      const { display, visibility } = style;
      const hidden = display === 'none' || visibility !== 'visible' || child.getAttribute('aria-hidden') === 'true';
      if ((hidden && !naming.hiddenToo) || isIconBesideLabel(child, style)) continue;
      if (naming.referenced) naming.used.add(child);
      const role = roleOf(child);
      if (NO_PART_OF_A_NAME.has(role) && !naming.referenced) continue;
      const own = embeddedValue(child, role) ?? authoredName(child, naming);
      const part = own || contentOf(child, naming) || (role ? (child.getAttribute('title') ?? '') : '');
      hidMarks ||= !!part.trim() && !!markOf(child, style);
      const inline = !own && (display === 'inline' || display === 'contents') && child.localName !== 'br';
      text += inline ? part : ` ${part} `;
    }
  }
  return text + generatedText(element, '::after');
}

/** What a field inside a label adds to that label. @param {Element} element @param {string} role */
function embeddedValue(element, role) {
  if (element instanceof HTMLSelectElement) return element.selectedOptions[0]?.label ?? ' ';
  if (!/^(textbox|searchbox|combobox|spinbutton|slider)$/.test(role) || !('value' in element)) return undefined;
  return isSecret(element) ? ' ' : String(element.value) || ' ';
}

/**
 * The name from attributes and labels, before content is tried.
 * @param {Element} element
 * @param {Naming} naming
 * @returns {string}
 */
function authoredName(element, naming) {
  /** @param {Element[]} sources */
  const join = (sources) =>
    squeeze(
      sources
        .map((source) => {
          naming.used.add(source);
          const hiddenToo = !source.checkVisibility({ visibilityProperty: true });
          const inner = { ...naming, referenced: true, hiddenToo };
          return (
            (source === naming.owner ? undefined : embeddedValue(source, roleOf(source))) ??
            (authoredName(source, inner) || contentOf(source, inner))
          );
        })
        .join(' '),
    );

  const name =
    (!naming.referenced && join(referencedBy(element, 'aria-labelledby'))) ||
    squeeze(element.getAttribute('aria-label') ?? innerAriaOf(element)['aria-label']) ||
    (element === naming.owner && !naming.referenced && join(labelsOf(element)));
  if (name) return name;
  if (element instanceof HTMLInputElement) {
    if (element.type === 'image') return element.alt || element.value || element.title || 'Submit';
    if (element.type === 'file') return element.multiple ? 'Choose Files' : 'Choose File';
    const fallback = { submit: 'Submit', reset: 'Reset', button: '' }[element.type];
    return fallback === undefined ? '' : (element.getAttribute('value') ?? fallback);
  }
  if (element.localName === 'img' || element.localName === 'area') return element.getAttribute('alt') ?? '';
  const caption = element instanceof SVGElement ? 'title' : CAPTIONS.get(element.localName);
  return caption ? squeeze(element.querySelector(`:scope > ${caption}`)?.textContent) : '';
}

/** Icon fonts draw private-use characters, which say nothing. @param {string} text */
const legible = (text) => squeeze(text.replace(/[\ue000-\uf8ff\u200b]/g, ''));

/** @param {Element} owner @returns {Naming} */
const namingOf = (owner) => ({ owner, left: LONGEST_NAME + 1, referenced: false, hiddenToo: false, used: new Set() });

/** The name that attributes and labels give it. @param {Element} element */
export const authoredNameOf = (element) => legible(authoredName(element, namingOf(element)));

/** @param {Element} element @param {string} role */
export function nameOf(element, role) {
  hidMarks = false;
  const naming = namingOf(element);
  const name =
    legible(authoredName(element, naming)) ||
    (NAMED_BY_CONTENT.has(role) && legible(contentOf(element, naming))) ||
    squeeze(element.getAttribute('title')) ||
    squeeze(element.getAttribute('placeholder') ?? element.getAttribute('aria-placeholder'));
  return cut(name, LONGEST_NAME);
}

/**
 * The start of the text that `node` shows.
 * @param {Node} node @param {number} length @param {boolean} [withoutControls]
 */
export function shownText(node, length, withoutControls = false) {
  let text = '';
  let left = length + 1;
  let visits = 400 + length;
  /** @param {Node} at @param {CSSStyleDeclaration} [around] the style of its parent */
  const add = (at, around) => {
    if (at instanceof Text) {
      if (around && isTiny(around) && /\S/.test(at.data)) return;
      const part = at.data.slice(0, left * 40).replace(/\s+/g, ' ');
      text += part;
      left -= part.trim().length;
    } else if (at instanceof Element && !UNSHOWN.has(at.localName) && visits-- > 0) {
      const style = getComputedStyle(at);
      const { display, visibility } = style;
      if (
        display === 'none' ||
        visibility !== 'visible' ||
        at instanceof HTMLTextAreaElement ||
        at instanceof HTMLSelectElement ||
        (at !== node && isIconBesideLabel(at, style)) ||
        (withoutControls && CONTROLS.has(roleOf(at)))
      )
        return;
      const gap = (display === 'inline' || display === 'contents') && at.localName !== 'br' ? '' : ' ';
      text += gap + drawnGenerated(at, '::before') + usedText(at);
      for (const child of childrenOf(at)) {
        if (left <= 0) break;
        add(child, style);
      }
      text += drawnGenerated(at, '::after') + gap;
    }
  };
  add(node);
  return cut(legible(text), length);
}

/** What stands in for the name of an element that has none. @param {Element} element */
export const excerptOf = (element) => shownText(element, 60);

/** A control with no words may hold an icon that has a tooltip. @param {Element} element */
export const tooltipIn = (element) =>
  cut(squeeze([...element.querySelectorAll('[title]')].find(isRendered)?.getAttribute('title')), LONGEST_NAME);
