// The document's text and markup, for extraction and for conditions that are waited on.
import { areaOf, byId, childrenOf, cut, isRendered, shadowOf, squeeze } from './dom.js';
import { UNSHOWN } from './name.js';
import { isSecret } from './secret.js';
import { refresh } from './watch.js';

/** The first match, in the document or else in a shadow root. @param {string} selector */
export function queryDeep(selector) {
  for (const root of refresh().roots) {
    const element = root.querySelector(selector);
    if (element) return element;
  }
  return null;
}

/** innerText leaves out shadow roots and sections not yet drawn, so it reads only the parts with neither. @param {Element} root */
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
    const text =
      node.localName === 'br' ? '\n' : plain ? node.innerText : [...childrenOf(node)].map(read).join('');
    return /^(inline|contents)/.test(display) ? text : `\n${text}\n`;
  };
  if (!opaque.has(root)) return root instanceof HTMLElement ? root.innerText : (root.textContent ?? '');
  return read(root)
    .replace(/ *\n\s*\n */g, '\n')
    .trim();
}

/** Markup, less the values of secret fields, which frameworks copy into attributes. @param {Element} element */
function markupOf(element) {
  const fields = (/** @type {Element} */ root) => [root, ...root.querySelectorAll('input[value]')];
  const secrets = fields(element).map((field) => isSecret(field) && field.hasAttribute('value'));
  if (!secrets.includes(true)) return element.outerHTML;
  const copy = document.implementation.createHTMLDocument().importNode(element, true);
  fields(copy).forEach((field, index) => secrets[index] && field.setAttribute('value', '[hidden]'));
  return copy.outerHTML;
}

/** @param {{kind: 'text' | 'html', id?: number, selector?: string}} options */
export function readContent({ kind, id, selector }) {
  const whole = kind === 'text' ? (document.body ?? document.documentElement) : document.documentElement;
  const root = id ? byId(id) : selector ? queryDeep(selector) : whole;
  return root && (kind === 'text' ? textOf(root) : markupOf(root));
}

/** @param {{selector?: string, text?: string, exactly?: boolean}} options `exactly` asks if `text` is all that the page says */
export function readPresence({ selector, text, exactly }) {
  const said = text !== undefined && document.body ? squeeze(textOf(document.body)) : undefined;
  const all = selector ? [...refresh().roots].flatMap((root) => [...root.querySelectorAll(selector)]) : [];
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
    hasText: exactly ? said === squeeze(text) : !!said?.includes(squeeze(text)),
  };
}
