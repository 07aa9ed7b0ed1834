// The document's text and markup, for extraction and for conditions that are waited on.
import { FRAMES, areaOf, byId, childrenOf, contentRoot, cut, isRendered, shadowOf, squeeze } from '../dom.js';
import { drawnText, inCase } from './drawn_text.js';
import { select } from '../locate/select.js';
import { valueOf } from '../view/facts.js';
import { isRelay } from '../view/editors.js';
import { UNSHOWN, nameOf } from '../view/name.js';
import { roleOf } from '../view/role.js';
import { isSecret } from '../view/sensitive_fields.js';
import { refresh } from '../document_index.js';

/** The first match; null for none. @param {import('../protocol.js').Stage[]} selector */
export const queryDeep = (selector) => select(selector)[0] ?? null;

/**
 * innerText leaves out shadow roots and sections not yet drawn, so it reads only the parts with neither.
 * @param {Element} root
 */
export function textOf(root) {
  const opaque = new Set();
  for (const one of refresh().roots) {
    const slots = one instanceof ShadowRoot ? [one.host, ...one.querySelectorAll('slot')] : [];
    const lazy = [...one.querySelectorAll('section,article,div,li')].filter(
      (part) => getComputedStyle(part).contentVisibility === 'auto',
    );
    for (const start of [...slots, ...lazy]) {
      for (let element = /** @type {Element | null} */ (start); element; element = element.parentElement)
        opaque.add(element);
    }
  }
  /** @param {Node} node @returns {string} */
  const read = (node) => {
    if (node instanceof Text) return node.data.replace(/\s+/g, ' ');
    if (!(node instanceof Element) || UNSHOWN.has(node.localName)) return '';
    const { display } = getComputedStyle(node);
    if (display === 'none') return '';
    const plain =
      node instanceof HTMLElement &&
      !opaque.has(node) &&
      !shadowOf(node) &&
      node.checkVisibility({ contentVisibilityAuto: true });
    const text = node.localName === 'br' ? '\n' : plain ? node.innerText : [...childrenOf(node)].map(read).join('');
    return /^(inline|contents)/.test(display) ? text : `\n${text}\n`;
  };
  if (!opaque.has(root)) return root instanceof HTMLElement ? root.innerText : (root.textContent ?? '');
  return read(root)
    .replace(/ *\n\s*\n */g, '\n')
    .trim();
}

/**
 * Markup, less the values of secret fields, which frameworks copy into attributes.
 * @param {Element} element @param {'outerHTML' | 'innerHTML'} part
 */
export function markupOf(element, part) {
  const fields = (/** @type {Element} */ root) => [root, ...root.querySelectorAll('input[value]')];
  const secrets = fields(element).map((field) => isSecret(field) && field.hasAttribute('value'));
  if (!secrets.includes(true)) return element[part];
  const copy = document.implementation.createHTMLDocument().importNode(element, true);
  fields(copy).forEach((field, index) => secrets[index] && field.setAttribute('value', '[hidden]'));
  return copy[part];
}

/** @param {import('../protocol.js').Part} options */
export function readContent({ kind, id, selector }) {
  const whole = kind === 'text' ? contentRoot() : document.documentElement;
  const root = id ? byId(id) : selector ? queryDeep(selector) : whole;
  if (!root || kind !== 'text') return root && markupOf(root, 'outerHTML');
  if (root.matches('input,textarea') && !isRelay(root)) return isSecret(root) ? '[hidden]' : valueOf(root);
  return isRendered(root) ? drawnText(root) : textOf(root);
}

/** @param {Element | null | undefined} root which may match too @param {string} kinds */
const renderedIn = (root, kinds) =>
  (root ? [root, ...root.querySelectorAll(kinds)] : []).filter((one) => one.matches(kinds) && isRendered(one));

/** A frame of another origin is judged by its attributes alone. @param {Element} frame @returns {boolean} */
function showsPdf(frame) {
  if (!areaOf(frame.getBoundingClientRect())) return false;
  const inner = /** @type {HTMLIFrameElement} */ (frame).contentDocument;
  return (
    /\.pdf($|[?# ])|\/pdf /i.test(['type', 'src', 'data'].map((name) => `${frame.getAttribute(name)} `).join('')) ||
    inner?.contentType === 'application/pdf' ||
    renderedIn(inner?.documentElement, FRAMES).some(showsPdf)
  );
}

/**
 * What the same part holds that no text can give: its largest canvas, and whether it is or embeds a PDF.
 * @param {import('../protocol.js').Part} options
 */
export function readPixelsOnly({ id, selector }) {
  const root = id ? byId(id) : selector ? queryDeep(selector) : document.documentElement;
  const [canvas] = renderedIn(root, 'canvas')
    .filter((one) => one.clientWidth >= 200 && one.clientHeight >= 100)
    .sort((a, b) => b.clientWidth * b.clientHeight - a.clientWidth * a.clientHeight);
  return {
    canvas: canvas && [canvas.clientWidth, canvas.clientHeight],
    pdf: document.contentType === 'application/pdf',
    holdsPdf: renderedIn(root, FRAMES).some(showsPdf),
  };
}

/**
 * The same for all that text-transform can make of `text`: capitals, which in Greek lose their accents, and wide or
 * mathematical letters.
 * @param {string | null} text
 */
const anySpelling = (text) => squeeze(text).normalize('NFKD').toLowerCase().toUpperCase().replace(/\p{M}/gu, '');

/**
 * Whether the page's text holds `text`, in the letters that are drawn or in those that the view prints.
 * @param {string} text @param {boolean} [exactly] it must be the whole of the page's text
 */
function isSomeText(text, exactly) {
  const fits = (/** @type {string} */ said, sought = text) => (exactly ? said === sought : said.includes(sought));
  const root = contentRoot();
  const said = squeeze(textOf(root));
  if (fits(said)) return true;
  // Reading each node's style is slow, so it is done only when the words are there in some spelling.
  return (
    fits(anySpelling(said), anySpelling(text)) &&
    [true, false].some((asWritten) => fits(squeeze(drawnText(root, { asWritten }))))
  );
}

/** The view also shows names and placeholders, which no text of the page holds. @param {string} text */
function isSomeName(text) {
  const labelled = [...refresh().roots].flatMap((root) => [
    ...root.querySelectorAll('[aria-label],[placeholder],img[alt],input[type=submit],input[type=button]'),
  ]);
  const sought = anySpelling(text);
  const mayHold = (/** @type {Element} */ one) =>
    ['aria-label', 'placeholder', 'alt', 'value'].some((name) => anySpelling(one.getAttribute(name)).includes(sought));
  const holds = (/** @type {Element} */ one) => {
    const name = nameOf(one, roleOf(one));
    return name.includes(text) || inCase(name, getComputedStyle(one)).includes(text);
  };
  return labelled.some(
    (one) => mayHold(one) && isRendered(one) && areaOf(one.getBoundingClientRect()) > 1 && holds(one),
  );
}

/** @param {import('../protocol.js').Protocol['readPresence']['options']} options */
export function readPresence({ selector, text, exactly }) {
  const all = selector ? select(selector) : [];
  const visible = all.find((one) => isRendered(one) && areaOf(one.getBoundingClientRect()) > 0);
  const element = visible ?? all[0];
  const box = element?.getBoundingClientRect();
  return {
    url: location.href,
    visible: !!visible,
    found: element && {
      tag: element.localName,
      text: cut(squeeze(textOf(element)), 200),
      width: box.width,
      height: box.height,
    },
    hasText:
      text !== undefined &&
      !!document.body &&
      (isSomeText(squeeze(text), exactly) || (!exactly && isSomeName(squeeze(text)))),
  };
}
