// The flat tree (shadow roots and slots resolved), and the numbers by which C names its nodes.
// A form's fields shadow the form's own properties (`children`, `id`, `title`), so elements are
// read through attributes and sibling links.

/** @typedef {{left: number, top: number, right: number, bottom: number}} Rect */

/** @type {WeakMap<Element, ShadowRoot>} */
export const closedRoots = new WeakMap();
/**
 * Detached elements that stand for a part of `host` that is no element.
 * @type {WeakMap<Element, {host: Element, work: () => void}>}
 */
export const standIns = new WeakMap();
/** Where each element was at the last look. @type {WeakMap<Element, DOMRect>} */
export const lastBoxes = new WeakMap();
/** @type {WeakMap<Element, number>} */
const numbers = new WeakMap();
/** @type {Map<number, WeakRef<Element>>} */
const numbered = new Map();
const collected = new FinalizationRegistry((/** @type {number} */ id) => numbered.delete(id));
let lastNumber = 0;

/** @param {Element} element */
export function idOf(element) {
  let id = numbers.get(element);
  if (!id) {
    numbers.set(element, (id = ++lastNumber));
    numbered.set(id, new WeakRef(element));
    collected.register(element, id);
  }
  return id;
}

/** The element, while it is in this document. @param {number} id */
export function findById(id) {
  const element = numbered.get(id)?.deref();
  const placed = element && (standIns.get(element)?.host ?? element);
  return placed?.isConnected && placed.ownerDocument === document ? element : undefined;
}

/** Thrown for an element that has left the document; C knows it by its message. */
export const GONE = new Error('gone');

/** @param {number} id */
export function byId(id) {
  const element = findById(id);
  if (!element) throw GONE;
  return /** @type {HTMLElement} */ (element);
}

/**
 * Whether `box` ends over `margin` to the left of all that scrolling can reach.
 * @param {Element} element @param {DOMRect} box @param {number} margin
 */
export function isLeftOfPage(element, box, margin = 0) {
  let right = box.right + margin;
  nearest(parentOf(element), (outer) => {
    if (right > 0) return true;
    const { direction, overflowX } = getComputedStyle(outer);
    const { writingMode } = getComputedStyle(outer === document.documentElement ? (document.body ?? outer) : outer);
    const scrolls = overflowX !== 'visible' || outer === document.scrollingElement;
    // Written right to left, it starts at its right end, and scrollLeft is negative.
    const rightToLeft =
      direction === 'rtl' ||
      writingMode.endsWith('-rl') ||
      (outer === document.documentElement && document.body?.matches(':dir(rtl)'));
    right += outer.scrollLeft + (scrolls && rightToLeft ? outer.scrollWidth - outer.clientWidth : 0);
    return false;
  });
  return right <= 0;
}

/** @param {Element} element */
export const shadowOf = (element) => element.shadowRoot ?? closedRoots.get(element);

/** @param {Element} element @returns {Iterable<Node>} */
export function childrenOf(element) {
  if (element.localName === 'slot' && element instanceof HTMLSlotElement) {
    const assigned = element.assignedNodes();
    if (assigned.length) return assigned;
  }
  const nodes = [];
  for (let node = (shadowOf(element) ?? element).firstChild; node; node = node.nextSibling) {
    nodes.push(node);
  }
  return nodes;
}

/** @param {Node} node @returns {Element | null} */
export function parentOf(node) {
  const parent = node.parentNode;
  if (parent instanceof ShadowRoot) return parent.host;
  if (!(parent instanceof Element)) return null;
  const slots = shadowOf(parent)?.querySelectorAll('slot');
  return (slots && [...slots].find((slot) => slot.assignedNodes().includes(node))) ?? parent;
}

/**
 * The nearest of `start` and its ancestors that passes `test`.
 * @param {Element | null} start @param {(element: Element) => unknown} test
 */
export function nearest(start, test) {
  let element = start;
  while (element && !test(element)) element = parentOf(element);
  return element;
}

/** @param {Element} outer @param {Element | null} inner */
export const holds = (outer, inner) => !!nearest(inner, (element) => element === outer);

/** The extension's floating panel, which is no part of the page, and makes way for input. @param {unknown} node */
export const isPanel = (node) => node instanceof HTMLDivElement && node.matches(':is(:root, dialog) > [data-bh-panel]');

/**
 * The body; or the root element, if a script has put something beside the body, which is drawn all the same.
 * @returns {HTMLElement}
 */
export function contentRoot() {
  const { documentElement, body } = document;
  const isBeside = (/** @type {Element} */ child) => child !== body && !isPanel(child) && child.checkVisibility();
  return !body || [...documentElement.children].some(isBeside) ? documentElement : body;
}

export function focusedElement() {
  let element = document.activeElement;
  if (isPanel(element)) return null;
  for (let inner; element && (inner = shadowOf(element)?.activeElement);) element = inner;
  return element === document.body && !document.body?.isContentEditable ? null : element;
}

/** @param {number} x @param {number} y */
export function elementAt(x, y) {
  let element = document.elementFromPoint(x, y);
  if (isPanel(element)) element = document.elementsFromPoint(x, y).find((other) => !isPanel(other)) ?? null;
  for (let inner; element && (inner = shadowOf(element)?.elementFromPoint(x, y)); element = inner) {
    if (inner.getRootNode() !== shadowOf(element)) break;
  }
  return element;
}

/**
 * A greater difference comes from a pinch, which the next scroll may undo.
 * @param {number} whole
 * @param {number} free
 */
const lessScrollBar = (whole, free = whole) => (whole - free < 30 ? Math.min(whole, free) : whole);

/** The window without its scroll bars, which hide what lies under them. @returns {Rect} */
export const viewport = () => ({
  left: 0,
  top: 0,
  // Written right to left, a page may have its bar on the left.
  right: document.body?.matches(':dir(rtl)') ? innerWidth : lessScrollBar(innerWidth, visualViewport?.width),
  bottom: lessScrollBar(innerHeight, visualViewport?.height),
});

/** @param {Rect} a @param {Rect} b @returns {Rect} */
export const intersect = (a, b) => ({
  left: Math.max(a.left, b.left),
  top: Math.max(a.top, b.top),
  right: Math.min(a.right, b.right),
  bottom: Math.min(a.bottom, b.bottom),
});

/** @param {Rect} rect */
export const areaOf = (rect) => Math.max(0, rect.right - rect.left) * Math.max(0, rect.bottom - rect.top);

/** Whether `box`, which may be a line or a point, lies partly in `clip`. @param {Rect} box @param {Rect} clip */
export const touches = (box, clip) =>
  box.top < clip.bottom &&
  box.left < clip.right &&
  areaOf(clip) > 0 &&
  (box.bottom > clip.top || box.top === clip.top) &&
  (box.right > clip.left || box.left === clip.left);

/** The image that an area of a map lies on. @param {Element} element */
export function imageOf(element) {
  const map = element instanceof HTMLAreaElement && element.closest('map');
  return map ? [...document.images].find((image) => image.useMap === `#${map.name}`) : undefined;
}

/** getBoundingClientRect, which an area of a map has no use of. @param {Element} element */
export function boxOf(element) {
  const host = standIns.get(element)?.host;
  if (host) return host.getBoundingClientRect();
  const image = imageOf(element)?.getBoundingClientRect();
  if (!image) return element.getBoundingClientRect();
  const { shape, coords } = /** @type {HTMLAreaElement} */ (element);
  const numbers = coords
    .split(/[\s,]+/)
    .filter(Boolean)
    .map(Number);
  if (numbers.length < 3) return image;
  const [x, y, radius] = numbers;
  const corners = /^circ/i.test(shape) ? [x - radius, y - radius, x + radius, y + radius] : numbers;
  const [xs, ys] = [0, 1].map((axis) => corners.filter((_, index) => index % 2 === axis));
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return new DOMRect(image.x + left, image.y + top, Math.max(...xs) - left, Math.max(...ys) - top);
}

/** @param {Element} element @returns {boolean} */
export function isRendered(element) {
  const host = standIns.get(element)?.host;
  if (host) return isRendered(host);
  if (element.localName === 'area') return !!imageOf(element)?.checkVisibility();
  if (element.checkVisibility({ visibilityProperty: true })) return true;
  const parent = parentOf(element);
  return !!parent && getComputedStyle(element).display === 'contents' && isRendered(parent);
}

/** Shut off by the `inert` attribute, or by a modal dialog that it is not in. @param {Element} element */
export const isInert = (element) =>
  !!nearest(element, (other) => other.hasAttribute('inert')) ||
  (!!document.querySelector('dialog:modal') && !nearest(element, (other) => other.matches(':modal')));

/** @param {Element} element @returns {element is HTMLIFrameElement} */
export const isFrame = (element) =>
  element.localName === 'iframe' ||
  element.localName === 'frame' ||
  element.localName === 'embed' ||
  (element instanceof HTMLObjectElement && !!element.contentWindow);

export const FRAMES = 'iframe,frame,object,embed';

/** How the transforms of the element and its ancestors turn and scale it. @param {Element} element */
export function linearPartOf(element) {
  let matrix = new DOMMatrix();
  nearest(element, (outer) => {
    const { transform, rotate, scale, zoom, position } = getComputedStyle(outer);
    const [angle, ...axis] = rotate.split(' ').reverse();
    const [x, y = x] = scale.split(' ');
    const own = [
      rotate !== 'none' &&
        (axis.length === 3 ? `rotate3d(${axis.reverse()},${angle})` : `rotate${axis[0] ?? ''}(${angle})`),
      scale !== 'none' && `scale(${x},${y})`,
      transform !== 'none' && transform,
      zoom !== '1' && `scale(${zoom})`,
    ].filter(Boolean);
    if (own.length) matrix = new DOMMatrix(own.join(' ')).multiply(matrix);
    return position !== 'static' && outer.matches(':modal,:popover-open');
  });
  return matrix;
}

/** @param {DOMMatrix} matrix @param {{x: number, y: number}} point */
export function project(matrix, point) {
  const { x, y, w } = matrix.transformPoint({ x: point.x, y: point.y });
  return { x: x / w, y: y / w, isBeyondHorizon: w <= 0 };
}

/** Takes a point of a frame to the document around it. @param {import('./protocol.js').FrameOrigin} origin */
export const frameMatrix = ({ x, y, axes: [a, b, c, d], depth: [m14, m24] = [0, 0] }) =>
  DOMMatrix.fromMatrix({ a, b, c, d, e: x, f: y, m14, m24 });

/** @param {Element} element */
const isInPerspective = (element) =>
  nearest(element, (outer) => {
    const { perspective, transform } = getComputedStyle(outer);
    return perspective !== 'none' || transform.startsWith('matrix3d');
  });

/**
 * The browser tells where a point lies in an element only as the offset of an event. Four points fix the rest.
 * @param {HTMLElement} frame @param {DOMRect} box @param {CSSStyleDeclaration} style
 */
function originInPerspective(frame, box, style) {
  const square = new DOMMatrix([
    box.width / 4,
    0,
    0,
    box.height / 4,
    box.x + box.width * 0.375,
    box.y + box.height * 0.375,
  ]);
  const [p, q, r, s] = [0, 1, 3, 2].map((corner) => {
    const { x, y } = project(square, { x: corner & 1, y: corner >> 1 });
    const event = new PointerEvent('measure', { clientX: x, clientY: y, view: window });
    frame.dispatchEvent(event);
    return { x: event.offsetX - parseFloat(style.paddingLeft), y: event.offsetY - parseFloat(style.paddingTop) };
  });
  // The projection of the unit square onto the corners p, q, r and s.
  const [skewX, skewY] = [p.x - q.x + r.x - s.x, p.y - q.y + r.y - s.y];
  const area = (q.x - r.x) * (s.y - r.y) - (s.x - r.x) * (q.y - r.y);
  const g = (skewX * (s.y - r.y) - (s.x - r.x) * skewY) / area;
  const h = ((q.x - r.x) * skewY - skewX * (q.y - r.y)) / area;
  const axes = [q.x - p.x + g * q.x, q.y - p.y + g * q.y, s.x - p.x + h * s.x, s.y - p.y + h * s.y];
  const { a, b, c, d, e, f, m14, m24, m44 } = square.multiply(frameMatrix({ ...p, axes, depth: [g, h] }).inverse());
  const [x, y, ...rest] = [e, f, a, b, c, d, m14, m24].map((part) => part / m44);
  return [x, y, ...rest].every(Number.isFinite) ? { x, y, axes: rest.slice(0, 4), depth: rest.slice(4) } : undefined;
}

/**
 * Where a frame's own viewport starts in ours, and where a step along each of its axes leads.
 * @param {HTMLElement} frame
 * @returns {import('./protocol.js').FrameOrigin}
 */
export function frameOrigin(frame) {
  const box = frame.getBoundingClientRect();
  const style = getComputedStyle(frame);
  const measured = isInPerspective(frame) && originInPerspective(frame, box, style);
  if (measured) return measured;
  const { a, b, c, d } = linearPartOf(frame);
  // However it is turned, its centre is that of the box around it.
  const x = frame.clientLeft + parseFloat(style.paddingLeft) - frame.offsetWidth / 2;
  const y = frame.clientTop + parseFloat(style.paddingTop) - frame.offsetHeight / 2;
  return {
    x: box.left + box.width / 2 + a * x + c * y,
    y: box.top + box.height / 2 + b * x + d * y,
    axes: [a, b, c, d],
  };
}

/** One blank for each run of white space. @param {string | null | undefined} text */
export const squeeze = (text) => (text ?? '').replace(/\s+/g, ' ').trim();

/** @param {string} text @param {number} length */
export const cut = (text, length) =>
  text.length > length ? `${text.slice(0, length).replace(/[\ud800-\udbff]$/, '')}…` : text;

/** The labels of a field. `labels` would search the whole document for each button too. @param {Element} element */
export function labelsOf(element) {
  if (!/^(input|select|textarea|button|meter|progress|output)$/.test(element.localName)) return [];
  const field = /** @type {HTMLInputElement} */ (element);
  if (element.hasAttribute('id')) return [...(field.labels ?? [])];
  const label = element.closest('label');
  return label?.control === element ? [label] : [];
}
