// Accessible names (W3C accname, as Chromium computes them), and plain visible text.
import { childrenOf, cut, squeeze, labelsOf } from './dom.js';
import { CONTROLS, roleOf, words } from './role.js';
import { isSecret } from './secret.js';

const NAMED_BY_CONTENT = words(
  'button checkbox heading link menuitem menuitemcheckbox ' +
    'menuitemradio option radio switch tab treeitem',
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
  const root = /** @type {Document} */ (element.getRootNode());
  return (element.getAttribute(attribute)?.split(/\s+/) ?? []).flatMap((id) => root.getElementById(id) ?? []);
}

/** @param {Element} element @param {string} pseudo */
export function generatedText(element, pseudo) {
  const style = getComputedStyle(element, pseudo);
  const { content } = style;
  if (content === 'none' || content === 'normal' || style.display === 'none') return '';
  // What follows a slash is the alternative text.
  /** @type {string[]} */
  const parts = content.match(/url\("(?:\\.|[^"\\])*"\)|"(?:\\.|[^"\\])*"|\//g) ?? [];
  const text = parts
    .slice(parts.lastIndexOf('/') + 1)
    .filter((part) => part[0] === '"')
    .map((part) =>
      part.slice(1, -1).replace(/\\([0-9a-f]{1,6} ?|.)/g, (_, code) => (/^[0-9a-f]/.test(code) ? ' ' : code)),
    )
    .join('');
  return text && style.display !== 'inline' ? ` ${text} ` : text;
}

/** @param {Element} element @param {Naming} naming */
function contentOf(element, naming) {
  let text = generatedText(element, '::before');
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
      const { display, visibility } = getComputedStyle(child);
      const hidden =
        display === 'none' || visibility !== 'visible' || child.getAttribute('aria-hidden') === 'true';
      if (hidden && !naming.hiddenToo) continue;
      if (naming.referenced) naming.used.add(child);
      const role = roleOf(child);
      if (NO_PART_OF_A_NAME.has(role) && !naming.referenced) continue;
      const own = embeddedValue(child, role) ?? authoredName(child, naming);
      const part = own || contentOf(child, naming) || (role ? (child.getAttribute('title') ?? '') : '');
      const inline = !own && (display === 'inline' || display === 'contents') && child.localName !== 'br';
      text += inline ? part : ` ${part} `;
    }
  }
  return text + generatedText(element, '::after');
}

/** What a field inside a label adds to that label. @param {Element} element @param {string} role */
function embeddedValue(element, role) {
  if (element instanceof HTMLSelectElement) return element.selectedOptions[0]?.label ?? ' ';
  if (!/^(textbox|searchbox|combobox|spinbutton|slider)$/.test(role) || !('value' in element))
    return undefined;
  return isSecret(element) ? ' ' : String(element.value) || ' ';
}

/** The name from attributes and labels, before content is tried. @param {Element} element @param {Naming} naming @returns {string} */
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
    squeeze(element.getAttribute('aria-label')) ||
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

/** @param {Element} element @param {string} role */
export function nameOf(element, role) {
  const naming = {
    owner: element,
    left: LONGEST_NAME + 1,
    referenced: false,
    hiddenToo: false,
    used: new Set(),
  };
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
  /** @param {Node} at */
  const add = (at) => {
    if (at instanceof Text) {
      const part = at.data.slice(0, left * 40).replace(/\s+/g, ' ');
      text += part;
      left -= part.trim().length;
    } else if (at instanceof Element && !UNSHOWN.has(at.localName) && visits-- > 0) {
      const { display, visibility } = getComputedStyle(at);
      if (
        display === 'none' ||
        visibility !== 'visible' ||
        at instanceof HTMLTextAreaElement ||
        at instanceof HTMLSelectElement ||
        (withoutControls && CONTROLS.has(roleOf(at)))
      )
        return;
      const gap = (display === 'inline' || display === 'contents') && at.localName !== 'br' ? '' : ' ';
      text += gap;
      for (const child of childrenOf(at)) {
        if (left <= 0) break;
        add(child);
      }
      text += gap;
    }
  };
  add(node);
  return cut(legible(text), length);
}

/** What stands in for the name of an element that has none. @param {Element} element */
export const excerptOf = (element) => shownText(element, 60);
