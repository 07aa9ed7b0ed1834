// What an icon with no name shows, where it is all that a cell holds: its colour, and whether it is a tick or a cross.
import { colourName } from './looks.js';

/** An icon is looked at on a grid of so many points each way. */
const GRID = 24;
const [SMALLEST_ICON_PX, LARGEST_LONE_ICON_PX] = [6, 40];

/** @typedef {{x: number, y: number, colour: string}} Dot */

/** @type {Map<string, string>} */
const iconsSeen = new Map();

/** @param {SVGSVGElement} svg @returns {Dot[]} */
function dotsOfSvg(svg) {
  const { x: left, y: top, width, height } = svg.getBoundingClientRect();
  return [...svg.querySelectorAll('*')].slice(0, 6).flatMap((shape) => {
    if (!(shape instanceof SVGGeometryElement)) return [];
    const { fill, stroke } = getComputedStyle(shape);
    const inwards = shape.getScreenCTM()?.inverse();
    return Array.from({ length: GRID * GRID }, (_, n) => [n % GRID, Math.floor(n / GRID)]).flatMap(([x, y]) => {
      const point = new DOMPoint(left + (x * width) / GRID, top + (y * height) / GRID).matrixTransform(inwards);
      if (stroke !== 'none' && shape.isPointInStroke(point)) return { x, y, colour: stroke };
      return fill !== 'none' && shape.isPointInFill(point) ? { x, y, colour: fill } : [];
    });
  });
}

/** None for a picture of another site's. @param {(pen: OffscreenCanvasRenderingContext2D) => void} draw */
function dotsDrawn(draw) {
  const pen = new OffscreenCanvas(GRID, GRID).getContext('2d', { willReadFrequently: true });
  /** @type {Dot[]} */
  const dots = [];
  try {
    if (pen) draw(pen);
    const { data = [] } = pen?.getImageData(0, 0, GRID, GRID) ?? {};
    for (let at = 0; at < data.length; at += 4) {
      const colour = `rgb(${data[at]}, ${data[at + 1]}, ${data[at + 2]})`;
      if (data[at + 3] > 127) dots.push({ x: (at / 4) % GRID, y: Math.floor(at / 4 / GRID), colour });
    }
  } catch {
    return [];
  }
  return dots;
}

/** 'tick', 'cross' or ''. @param {Dot[]} dots */
function formOfDots(dots) {
  const [xs, ys] = [dots.map(({ x }) => x), dots.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const [width, height] = [Math.max(...xs) - left, Math.max(...ys) - top];
  /** Whether there is ink near each of these points, given as shares of the box around the ink. */
  const inked = (/** @type {number[][]} */ ...points) =>
    points.map(([across, down]) =>
      dots.some(({ x, y }) => Math.hypot((x - left) / width - across, (y - top) / height - down) < 0.13),
    );
  const isLike = (/** @type {number[][]} */ on, /** @type {number[][]} */ off) =>
    inked(...on).every(Boolean) && !inked(...off).some(Boolean);
  if (
    isLike(
      [
        [0.1, 0.1],
        [0.9, 0.1],
        [0.5, 0.5],
        [0.1, 0.9],
        [0.9, 0.9],
      ],
      [
        [0.5, 0],
        [0, 0.5],
        [1, 0.5],
        [0.5, 1],
      ],
    )
  )
    return 'cross';
  return isLike(
    [
      [0.92, 0.08],
      [0.65, 0.5],
      [0.36, 0.92],
      [0.08, 0.58],
    ],
    [
      [0.1, 0.1],
      [0.4, 0.15],
      [0.9, 0.9],
    ],
  )
    ? 'tick'
    : '';
}

/** The form of a badge, such as a tick in a disc, is that of the white or the holes in it. @param {Dot[]} dots */
function wordsForDots(dots) {
  const inked = dots.map((dot) => ({ ...dot, colour: colourName(dot.colour) }));
  const white = new Set(inked.filter(({ colour }) => colour === 'white').map(({ x, y }) => y * GRID + x));
  const ink = inked.filter(({ x, y }) => !white.has(y * GRID + x));
  if (!ink.length) return '';
  const rows = Map.groupBy(ink, ({ y }) => y);
  const holes = [...rows].flatMap(([y, row]) => {
    const xs = row.map(({ x }) => x);
    const between = Array.from({ length: Math.max(...xs) - Math.min(...xs) }, (_, n) => Math.min(...xs) + n);
    return between.filter((x) => !xs.includes(x)).map((x) => ({ x, y, colour: '' }));
  });
  const [commonest] = [...Map.groupBy(ink, ({ colour }) => colour)].sort((a, b) => b[1].length - a[1].length)[0];
  return `${commonest} ${formOfDots(ink) || formOfDots(holes)}`.trim();
}

/** A key for what the icon draws, and a way to look at it. @param {Element} icon @returns {[string, () => Dot[]]} */
function drawingOf(icon) {
  const style = getComputedStyle(icon);
  if (icon instanceof SVGSVGElement) {
    const { fill, stroke } = getComputedStyle(icon.lastElementChild ?? icon);
    const plain = [{ x: 0, y: 0, colour: fill === 'none' ? stroke : fill }];
    return [`${fill} ${stroke} ${icon.innerHTML}`, () => (icon.querySelector('use') ? plain : dotsOfSvg(icon))];
  }
  if (icon instanceof HTMLImageElement)
    return [`${icon.complete} ${icon.currentSrc}`, () => dotsDrawn((pen) => pen.drawImage(icon, 0, 0, GRID, GRID))];
  const before = getComputedStyle(icon, '::before');
  const generated = /^"(.{1,2})"/u.exec(before.content)?.[1];
  const { color, fontFamily, fontWeight } = generated ? before : style;
  const glyph = generated ?? icon.textContent?.trim();
  const font = `${fontWeight} ${GRID - 2}px ${fontFamily}`;
  const write = (/** @type {OffscreenCanvasRenderingContext2D} */ pen) =>
    Object.assign(pen, { font, fillStyle: color, textBaseline: 'middle' }).fillText(glyph ?? '', 1, GRID / 2);
  if (glyph) return [`${glyph} ${color} ${font} ${document.fonts.status}`, () => dotsDrawn(write)];
  return [style.backgroundColor, () => [{ x: 0, y: 0, colour: style.backgroundColor }]];
}

/** The one small picture that is all that the element shows. @param {Element} holder */
export function loneIconIn(holder) {
  if (holder.childElementCount !== 1 || /[^\s\ue000-\uf8ff]/.test(holder.textContent ?? '')) return undefined;
  let icon = holder;
  while (icon.childElementCount === 1 && icon.localName !== 'svg') icon = icon.children[0];
  const { width, height } = icon.getBoundingClientRect();
  const isSmall = Math.min(width, height) >= SMALLEST_ICON_PX && Math.max(width, height) <= LARGEST_LONE_ICON_PX;
  return isSmall &&
    icon.matches('svg,:is(img,i,span,div,em,b):not(:has(*))') &&
    icon.checkVisibility({ visibilityProperty: true, opacityProperty: true })
    ? icon
    : undefined;
}

/** Such as "green tick" or "red"; '' if it cannot be seen. @param {Element} icon */
export function lookOfIcon(icon) {
  const [key, dots] = drawingOf(icon);
  if (iconsSeen.size > 200) iconsSeen.clear();
  if (!iconsSeen.has(key)) iconsSeen.set(key, wordsForDots(dots()));
  return iconsSeen.get(key) ?? '';
}
