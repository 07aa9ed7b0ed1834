// What an element's looks say where its markup says nothing: a state, a form and colour, and the
// raw material of a hint.
import { areaOf, cut, isRendered, nearest } from '../dom.js';
import { alphaOf } from './ink.js';

const STATE_CLASS =
  /^(?:(?!(?:un|not?|in|non)[-_])[\w]+[-_]+)*?(?<!(?:un|not?|in|non)[-_])(checked|selected|active|current|unread)$/;
/** These words say so only of one item among its like. */
const CURRENT_CLASS = /(^|[-_ ])(this|cur|curr)( |$)|(^| )on( |$)/;
const TICK_ICON = /(^|[-_ #/])(check|checkmark|tick)($|[ .]|[-_](lg|fill|outline|solid|mark|icon)\b)/;
const HUES = /** @type {const} */ ([
  [14, 'red'],
  [44, 'orange'],
  [70, 'yellow'],
  [165, 'green'],
  [195, 'cyan'],
  [255, 'blue'],
  [290, 'purple'],
  [330, 'magenta'],
  [346, 'pink'],
  [361, 'red'],
]);
const NAMED_COLOURS = new Map(
  Object.entries({
    '0,255,0': 'lime',
    '0,128,0': 'green',
    '128,128,0': 'olive',
    '0,128,128': 'teal',
    '0,0,128': 'navy',
    '128,0,0': 'maroon',
    '128,0,128': 'purple',
  }),
);
const POLYGONS = ['triangle', 'quadrilateral', 'pentagon', 'hexagon'];
/** The parts of anything larger than an icon are things of their own, and lend it no hint. */
const LARGEST_ICON_PX = 96;

/** @param {Element | null} element */
export function stateByClass(element) {
  const names = `${element?.getAttribute('class')} ${element?.getAttribute('data-state')}`;
  for (const name of /checked|selected|active|current|unread/i.test(names) ? names.split(/\s+/) : []) {
    const word =
      name.length < 60 &&
      !name.startsWith('icon') &&
      STATE_CLASS.exec(name.replace(/([a-z])([A-Z])/g, '$1-$2').toLowerCase())?.[1];
    if (word) return word;
  }
  return undefined;
}

/** Only the first few elements are looked at, since an item may hold a whole tree. @param {Element | null} item */
function tickIn(item) {
  const inner = item && item.childElementCount < 8 ? item.getElementsByTagName('*') : [];
  for (let index = 0, icon; index < 12 && (icon = inner[index]); index++) {
    if (
      icon.matches('svg,i,use,img,span:empty') &&
      TICK_ICON.test(['class', 'href', 'data-icon', 'src'].map(icon.getAttribute, icon).join(' '))
    )
      return icon;
  }
  return undefined;
}

/** The colour in which a tick is drawn; '' if it leaves no mark. @param {Element | undefined} icon */
function inkOfTick(icon) {
  if (!icon || !isRendered(icon) || !icon.checkVisibility({ opacityProperty: true })) return '';
  if (!areaOf(icon.getBoundingClientRect()) && icon.matches('svg,img')) return '';
  const { color } = getComputedStyle(icon);
  const ground = nearest(icon, (outer) => alphaOf(getComputedStyle(outer).backgroundColor) > 0.5);
  return color === (ground ? getComputedStyle(ground).backgroundColor : 'rgb(255, 255, 255)') ? '' : colourName(color);
}

/**
 * A list may draw a tick in each of its items, and colour only that of the chosen one.
 * @param {Element} tick @param {Element} item
 */
function marksChoice(tick, item) {
  const ink = inkOfTick(tick);
  const kin = [...(item.parentElement?.children ?? [])]
    .slice(0, 50)
    .filter((peer) => peer.localName === item.localName);
  const isDull = (/** @type {string} */ colour) => /grey|black/.test(colour);
  const isFainter = (/** @type {string} */ other) =>
    !other || (isDull(other) && !isDull(ink)) || (/light/.test(other) && ink === 'black');
  return !!ink && kin.some((peer) => isFainter(inkOfTick(tickIn(peer))));
}

/**
 * `checked`, `selected`, `active`, `current` or `unread`, for an item that shows so only by a class or a tick.
 * @param {Element} element @param {string} role
 */
export function stateByLooks(element, role) {
  const wrapper = element.parentElement;
  const isAlone = wrapper?.localName === 'li' && wrapper.firstElementChild === element;
  const box = element.firstElementChild;
  // A box that is only drawn stands before its label.
  if (box && !box.textContent?.trim() && stateByClass(box) === 'checked') return 'checked';
  const word = stateByClass(element) ?? (isAlone ? stateByClass(wrapper) : undefined);
  const item = isAlone ? wrapper : element;
  const peers = [item.previousElementSibling, item.nextElementSibling].filter(
    (peer) => peer?.localName === item.localName,
  );
  const isOnlyHere = (/** @type {Element | null} */ one) => CURRENT_CLASS.test(one?.getAttribute('class') ?? '');
  if (
    !word &&
    role !== 'button' &&
    peers.length &&
    isOnlyHere(item) &&
    !peers.some(isOnlyHere) &&
    item.textContent?.trim()
  )
    return 'current';
  if (word) return peers.length || word !== 'active' ? word : undefined;
  const tick = peers.length > 0 && !!element.firstElementChild && tickIn(element);
  if (!tick) return undefined;
  // On a button, a tick is more often a picture of what it does.
  const isChoice =
    /^(option|menuitem)/.test(role) ||
    !!element.closest('[role=listbox],[role=menu]') ||
    peers.some((peer) => tickIn(peer));
  return isChoice && marksChoice(tick, item) ? 'checked' : undefined;
}

/** A word that a person would use. @param {string} color a computed one */
export function colourName(color) {
  const channels = /^rgba?\((\d+), (\d+), (\d+)/.exec(color)?.slice(1).map(Number);
  if (!channels || alphaOf(color) < 0.2) return '';
  const [red, green, blue] = channels;
  const [most, least] = [Math.max(...channels), Math.min(...channels)];
  const light = (most + least) / 510;
  if (most - least < 20)
    return light < 0.15
      ? 'black'
      : light > 0.95
        ? 'white'
        : `${light > 0.72 ? 'light ' : light < 0.35 ? 'dark ' : ''}grey`;
  const degrees = ((Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI + 360) % 360;
  const hue = HUES.find(([end]) => degrees < end)?.[1];
  if (light > 0.75 && (hue === 'red' || hue === 'pink')) return 'pink';
  if (light < 0.42 && hue === 'orange') return 'brown';
  return NAMED_COLOURS.get(`${channels}`) ?? `${light > 0.7 ? 'light ' : light < 0.3 ? 'dark ' : ''}${hue}`;
}

/** Such as "red square", for a shape of an SVG or an empty box of one colour; else ''. @param {Element} element */
export function shapeOf(element) {
  const drawn = element instanceof SVGGeometryElement;
  if (
    !drawn &&
    (element.firstElementChild ||
      element.textContent?.trim() ||
      !/^(div|span|a|li|td|i|b|label)$/.test(element.localName))
  )
    return '';
  const style = getComputedStyle(element);
  const isIcon = () =>
    style.backgroundImage !== 'none' ||
    style.maskImage !== 'none' ||
    ['::before', '::after'].some((pseudo) => getComputedStyle(element, pseudo).content !== 'none');
  const colour = drawn
    ? (element.localName !== 'line' && colourName(style.fill)) || colourName(style.stroke)
    : colourName(style.backgroundColor);
  if (!drawn && (!colour || isIcon())) return '';
  const { width, height } = element.getBoundingClientRect();
  const even = Math.abs(width - height) < 0.1 * Math.max(width, height);
  const radius = style.borderTopLeftRadius;
  let form = element.localName === 'path' ? 'shape' : element.localName;
  if (element instanceof SVGPolygonElement) form = POLYGONS[element.points.length - 3] ?? form;
  else if (!drawn && parseFloat(radius) >= (radius.endsWith('%') ? 50 : width / 2)) form = even ? 'circle' : 'oval';
  else if (!drawn || form === 'rect') form = even ? 'square' : 'rectangle';
  return `${colour} ${form}`.trim();
}

/** Whether the element is an SVG picture with parts of its own, and no icon. @param {Element} element */
export const isDrawing = (element) =>
  element instanceof SVGSVGElement && Math.max(element.clientWidth, element.clientHeight) > LARGEST_ICON_PX;

/** Ids, classes, image files and addresses. @param {Element} element */
export function cluesOf(element) {
  const parts = [element, ...(isDrawing(element) ? [] : [...element.querySelectorAll('*')].slice(0, 5))];
  const clues = parts.flatMap((part) => [
    ...['data-testid', 'data-icon', 'data-action', 'id', 'name', 'aria-label', 'title', 'alt', 'class'].map((name) =>
      part.getAttribute(name),
    ),
    ...[
      part.getAttribute('src'),
      part.getAttribute('href') ?? part.getAttribute('xlink:href'),
      /url\("(.*?)"/.exec(getComputedStyle(part).backgroundImage)?.[1],
    ].map((address) =>
      address && !/^(data|blob|javascript):/.test(address)
        ? /([^/#]*?)(\.\w+)?\/?$/.exec(address.slice(0, 300).replace(/\?.*/, ''))?.[1]
        : '',
    ),
  ]);
  return cut(clues.filter(Boolean).join(' '), 400);
}

/** The elements that have been described by a hint, so that the hint can name them. @type {Set<Element>} */
const hinted = new Set();

/** @param {Element} element */
export function noteHinted(element) {
  if (hinted.size > 2000) hinted.clear();
  hinted.add(element);
}

/** @param {string} text @returns {string[]} */
const wordsIn = (text) =>
  text
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .match(/[\p{L}\p{M}]+|\d+/gu) ?? [];

/** A selector of the elements whose own id or class could have given a hint its first word. @param {string} hint */
export const selectorOfHint = (hint) =>
  `:is(${['id', 'class', 'data-testid', 'data-action'].map((name) => `[${name}*="${CSS.escape(wordsIn(hint)[0] ?? '')}" i]`)})`;

/**
 * Whether the element's shape and clues have each word of `hint`. hint.c splits words in the same way.
 * @param {Element} element
 * @param {string} hint
 */
export function fitsHint(element, hint) {
  const [wanted, own] = [wordsIn(hint), wordsIn(`${shapeOf(element)} ${cluesOf(element)}`)];
  return wanted.length > 0 && wanted.every((word) => own.includes(word));
}

/** Those of `others` and of the hinted elements that `name` fits. @param {string} name @param {Element[]} others */
export const findByHint = (name, others) =>
  [...new Set([...hinted, ...others])].filter((element) => element.isConnected && fitsHint(element, name));
