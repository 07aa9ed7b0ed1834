// Whether text leaves a mark on the screen, and what the way that it is drawn means.
import { nearest, parentOf } from '../dom.js';

/** @typedef {'' | '~~' | '^' | '_'} Mark struck out, raised or lowered */

/** Under this opacity, or this size in pixels, nobody can read it. */
const [FAINTEST, SMALLEST] = [0.05, 2];

/** @param {string} color a computed one */
export const alphaOf = (color) =>
  color.startsWith('rgb(') ? 1 : Number(/(?:^rgba\(.*,|\/) ([\d.e-]+)\)$/.exec(color)?.[1] ?? 1);

/** @param {CSSStyleDeclaration} style */
export const isSeeThrough = (style) => Number(style.opacity) < FAINTEST;

/** @param {CSSStyleDeclaration} style */
export const isFilteredOut = (style) => Number(/opacity\(([\d.e-]+)\)/.exec(style.filter)?.[1] ?? 1) < FAINTEST;

/** @param {CSSStyleDeclaration} style */
export const isTiny = (style) => parseFloat(style.fontSize) < SMALLEST;

/** @param {DOMRect} box of some text */
export const isSpeck = (box) => box.width < 0.5 || Math.max(box.width, box.height) < SMALLEST || box.height < 0.5;

/**
 * Whether the element's own text is drawn in no colour at all.
 * @param {Element} element
 * @param {CSSStyleDeclaration} style
 */
export function isColourless(element, style) {
  if (element instanceof SVGElement && element.localName !== 'foreignObject')
    return (
      (style.fill === 'none' || alphaOf(style.fill) * Number(style.fillOpacity) < FAINTEST) && style.stroke === 'none'
    );
  return (
    alphaOf(style.webkitTextFillColor) < FAINTEST &&
    !hasOutline(style) &&
    !nearest(element, (outer) => getComputedStyle(outer).backgroundClip.includes('text'))
  );
}

/** @param {CSSStyleDeclaration} style */
const hasOutline = (style) => style.textShadow !== 'none' || parseFloat(style.webkitTextStrokeWidth) > 0;

/**
 * The colour that lies behind the element's text, going by its ancestors and leaving pictures aside; '' if it is a
 * blend.
 * @param {Element} element @param {Map<Element, string>} known @returns {string}
 */
function backdropOf(element, known) {
  let backdrop = known.get(element);
  if (backdrop === undefined) {
    const style = getComputedStyle(element);
    const [alpha, parent] = [alphaOf(style.backgroundColor), parentOf(element)];
    if (alpha % 1) backdrop = '';
    else if (alpha) backdrop = style.backgroundColor;
    else if (parent) backdrop = backdropOf(parent, known);
    else backdrop = window === top && style.colorScheme === 'normal' ? 'rgb(255, 255, 255)' : '';
    known.set(element, backdrop);
  }
  return backdrop;
}

/** Whether `filter` changes `colour`, or may draw something around it. @param {string} filter @param {string} colour */
function setsOff(filter, colour) {
  if (filter === 'none') return false;
  const pen = new OffscreenCanvas(2, 1).getContext('2d');
  if (!pen || /drop-shadow|url/.test(filter)) return true;
  pen.fillStyle = colour;
  pen.fillRect(0, 0, 1, 1);
  pen.filter = filter;
  pen.fillRect(1, 0, 1, 1);
  const [plain, filtered] = new Uint32Array(pen.getImageData(0, 0, 2, 1).data.buffer);
  return plain !== filtered;
}

/**
 * Whether text has the colour of what is behind it. Anything else that might be drawn there speaks against it.
 * @param {Element} element @param {CSSStyleDeclaration} style @param {DOMRect} box of the text
 * @param {Map<Element, string>} known backdrops @param {{element: Element, box: DOMRect}[]} layers positioned elements
 */
export function isCamouflaged(element, style, box, known, layers) {
  if (element instanceof SVGElement || style.webkitTextFillColor !== backdropOf(element, known) || hasOutline(style))
    return false;
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  /** @type {Set<Element>} */
  const around = new Set();
  let isBehindColour = false;
  const decorated = nearest(element, (outer) => {
    const { backgroundColor, backgroundImage, boxShadow, mixBlendMode, filter } = getComputedStyle(outer);
    const hasPicture = backgroundImage !== 'none' && !isBehindColour;
    isBehindColour ||= alphaOf(backgroundColor) === 1;
    around.add(outer);
    return (
      hasPicture ||
      boxShadow.includes('inset') ||
      mixBlendMode !== 'normal' ||
      // A filter around both the text and its backdrop changes the two alike.
      (!isBehindColour && setsOff(filter, style.webkitTextFillColor)) ||
      ['::before', '::after'].some((pseudo) => {
        const { content, position } = getComputedStyle(outer, pseudo);
        return content !== 'none' && position !== 'static';
      })
    );
  });
  const stack = /** @type {Document} */ (element.getRootNode()).elementsFromPoint(x, y);
  return (
    !decorated &&
    stack.length > 0 &&
    stack.every((other) => around.has(other)) &&
    layers.every(
      (layer) =>
        around.has(layer.element) ||
        x < layer.box.left ||
        x > layer.box.right ||
        y < layer.box.top ||
        y > layer.box.bottom,
    )
  );
}

/**
 * @param {Element} element @param {CSSStyleDeclaration} style
 * @param {{display: string, position: string}} read those of `style`, for a caller that has read them @returns {Mark}
 */
export function markOf(element, style, { display, position } = style) {
  if (style.textDecorationLine.includes('line-through')) return '~~';
  if (!display.startsWith('inline')) return '';
  const { verticalAlign } = style;
  if (verticalAlign === 'super' || verticalAlign === 'sub') return verticalAlign === 'sub' ? '_' : '^';
  // Style sheets that keep the height of lines shift a small text by hand.
  const lift =
    position === 'relative' ? -parseFloat(style.top) : verticalAlign.endsWith('top') ? 9 : parseFloat(verticalAlign);
  const parent = Math.abs(lift) >= 2.5 && display === 'inline' && parentOf(element);
  if (!parent || parseFloat(style.fontSize) > 0.85 * parseFloat(getComputedStyle(parent).fontSize)) return '';
  return lift > 0 ? '^' : '_';
}

/**
 * `~~old~~`, `10^2`, `x^(n+1)`, `H_2O`. A raised sign, bracket or ordinal reads right as it is.
 * @param {string} text
 * @param {Mark} mark
 */
export function marked(text, mark) {
  const core = text.trim();
  if (!core || !mark) return text;
  const start = text.indexOf(core);
  const around = (/** @type {string} */ middle) => text.slice(0, start) + middle + text.slice(start + core.length);
  if (mark === '~~') return around(`~~${core.replaceAll('~~', '')}~~`);
  if (!/[\p{L}\p{N}]/u.test(core) || /^(\[.*\]|\(.*\)|st|nd|rd|th)$/.test(core)) return text;
  return around(/^([-−+]?\d+|.)$/u.test(core) ? mark + core : `${mark}(${core})`);
}

/**
 * Whether two words that touch in the markup stand apart on the screen, as an old and a new price do.
 * @param {string} before the text so far @param {string} text @param {Node} node that gave `text`
 */
export function standsApart(before, text, node) {
  if (!/[\p{L}\p{N}%€~]/u.test(before.slice(-1)) || !/^[\p{L}\p{N}\p{Sc}~]/u.test(text)) return false;
  /** @param {Node | null} other @param {'Start' | 'End'} side */
  const gap = (other, side) => {
    const style = other instanceof Element && getComputedStyle(other);
    return style ? parseFloat(style[`marginInline${side}`]) + parseFloat(style[`paddingInline${side}`]) : 0;
  };
  return gap(node, 'Start') + gap(node.previousSibling, 'End') >= 2;
}

/**
 * An icon font draws a word such as `arrow_back` as a picture. Beside a label, that word adds nothing.
 * @param {Element} element @param {CSSStyleDeclaration} style
 */
export function isIconBesideLabel(element, style) {
  const word = element.firstChild;
  if (!(word instanceof Text) || word.nextSibling || word.length > 60 || !/^\s*[a-z][a-z0-9_]+\s*$/.test(word.data))
    return false;
  const family = style.fontFamily.split(',')[0];
  if (!/icon|symbols/i.test(family)) return false;
  const holder = element.parentElement;
  const label = holder && holder.childElementCount <= 4 ? [...holder.childNodes] : [];
  return label.some(
    (other) =>
      /[\p{L}\p{N}]/u.test(other instanceof Comment ? '' : (other.textContent ?? '')) &&
      !(
        other instanceof Element &&
        (!other.checkVisibility() || getComputedStyle(other).fontFamily.startsWith(family))
      ),
  );
}

/** Whether white space is drawn as it is written. @param {CSSStyleDeclaration} style */
export const keepsSpace = (style) => /^(pre|break)/.test(style.whiteSpace);
