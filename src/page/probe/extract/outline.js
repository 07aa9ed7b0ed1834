// What is drawn, as a thin tree for markdown.c; and an element's attributes.
import { byId, childrenOf, contentRoot, shadowOf } from '../dom.js';
import { drawnGenerated } from '../view/generated.js';
import { markOf, marked } from '../view/ink.js';
import { UNSHOWN } from '../view/name.js';
import { queryDeep, textOf } from './document_text.js';
import { isSecret } from '../view/sensitive_fields.js';
import { suspect } from '../document_index.js';

const OUTLINE_DEPTH = 300;
const OUTLINE_ATTRIBUTES = ['role', 'aria-level', 'alt', 'title', 'start', 'colspan', 'rowspan'];

/** @param {Element} element @param {number} depth @returns {import('../protocol.js').Outline | string} */
function outlineOf(element, depth) {
  const tag = element.localName;
  const style = getComputedStyle(element);
  if (UNSHOWN.has(tag) || style.display === 'none') return '';
  if (depth > OUTLINE_DEPTH) return textOf(element);
  if (!element.firstChild && !shadowOf(element)) suspect(element);
  const drawn = style.visibility === 'visible';
  const folded = tag === 'details' && !element.hasAttribute('open');
  const kids = [...childrenOf(element)]
    .map((node) => {
      if (folded && !(node instanceof Element && node.localName === 'summary')) return '';
      return node instanceof Element ? outlineOf(node, depth + 1) : drawn && node instanceof Text ? node.data : '';
    })
    .filter(Boolean);
  // Markdown has its own numbers for the items of a list.
  const [before, after] = ['::before', '::after'].map((pseudo) =>
    drawn && !/^(li|q)$/.test(tag) ? drawnGenerated(element, pseudo) : '',
  );
  if (before) kids.unshift(before);
  if (after) kids.push(after);
  const mark = kids.length ? markOf(element, style) : '';
  if (mark && mark !== '~~' && kids.every((kid) => typeof kid === 'string')) return marked(kids.join(''), mark);
  if (mark === '~~' && !/^(del|s|strike)$/.test(tag)) kids.splice(0, kids.length, { tag: 'del', kids: [...kids] });
  /** @type {import('../protocol.js').Outline & Record<string, unknown>} */
  const outline = {
    tag: drawn ? tag : 'span',
    kids,
    block: !/^(inline|contents|ruby|math)/.test(style.display) || undefined,
  };
  for (const name of OUTLINE_ATTRIBUTES) outline[name] = element.getAttribute(name) ?? undefined;
  if (element instanceof HTMLAnchorElement) outline.url = element.href;
  if (element instanceof HTMLImageElement || element instanceof HTMLIFrameElement)
    outline.url = element.src.startsWith('data:') ? '' : element.src;
  if (element instanceof HTMLInputElement && element.type === 'checkbox') outline.checked = element.checked;
  if (tag === 'pre' || tag === 'code') outline.class = element.getAttribute('class') ?? undefined;
  return outline;
}

/** @param {import('../protocol.js').Part} options */
export function readOutline({ id, selector }) {
  const root = id ? byId(id) : selector ? queryDeep(selector) : contentRoot();
  return root && { kids: [outlineOf(root, 0)] };
}

/** @param {import('../protocol.js').Part} options */
export function readAttributes({ id, selector = [] }) {
  const element = id ? byId(id) : queryDeep(selector);
  return (
    element && {
      tag: element.localName,
      secret: isSecret(element),
      attributes: element.getAttributeNames().map((name) => [name, element.getAttribute(name)]),
    }
  );
}
