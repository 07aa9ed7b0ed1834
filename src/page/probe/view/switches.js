// A switch that is only drawn: a rounded track with a knob at one end.
import { isRendered } from '../dom.js';

const MOST_PARTS = 6;

/** @param {number} width @param {number} height @param {DOMRect} track */
const fitsKnob = (width, height, track) =>
  Math.abs(width - height) < 0.3 * height && height > 0.5 * track.height && width < 0.7 * track.width;

/** The middle of each part that might be the track's knob. @param {Element} track @param {DOMRect} box */
function knobsOf(track, box) {
  const middles = [];
  for (const part of track.querySelectorAll('*:not(input,svg,svg *,img)')) {
    const { x, width, height } = part.getBoundingClientRect();
    if (fitsKnob(width, height, box) && parseFloat(getComputedStyle(part).borderTopLeftRadius) >= 4)
      middles.push(x + width / 2);
  }
  for (const pseudo of ['::before', '::after']) {
    const style = getComputedStyle(track, pseudo);
    const width = parseFloat(style.width);
    if (style.position !== 'absolute' || !fitsKnob(width, parseFloat(style.height), box)) continue;
    const shift = new DOMMatrix(style.transform).e + (parseFloat(style.translate) || 0);
    middles.push(box.x + parseFloat(style.left) + parseFloat(style.marginLeft) + shift + width / 2);
  }
  return middles;
}

/** @param {Element} track @param {boolean} isToggle */
function stateOfTrack(track, isToggle) {
  if (track instanceof SVGElement || track.localName === 'img') return undefined;
  if (!isToggle && track.textContent?.trim()) return undefined;
  const box = track.getBoundingClientRect();
  const length = box.width / box.height;
  if (box.height < 10 || box.height > 44 || length < 1.4 || length > (isToggle ? 4.5 : 3)) return undefined;
  const { borderTopLeftRadius, direction } = getComputedStyle(track);
  if (parseFloat(borderTopLeftRadius) < 0.4 * box.height || !isRendered(track)) return undefined;
  const offsets = knobsOf(track, box).map((middle) => middle - (box.x + box.width / 2));
  const [offset] = offsets;
  if (!(Math.abs(offset) > 0.1 * box.width) || offsets.some((other) => other * offset < 0)) return undefined;
  return offset > 0 === (direction === 'ltr') ? 'on' : 'off';
}

/**
 * For a switch, or a small thing that holds just one.
 * @param {Element} element
 * @param {boolean} [isToggle] it is known to be one, so words on its track do not make it a badge with a picture
 */
export function switchState(element, isToggle = false) {
  if (!element.firstElementChild && element.textContent?.trim()) return undefined;
  const parts = element.getElementsByTagName('*');
  if (parts[MOST_PARTS] || element instanceof SVGElement) return undefined;
  const states = [element, ...parts].flatMap((part) => stateOfTrack(part, isToggle) ?? []);
  return new Set(states).size === 1 ? states[0] : undefined;
}
