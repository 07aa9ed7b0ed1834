// Where an ARIA slider stands, and the track that it moves along.
import { byId } from '../dom.js';
import { nextFrame } from '../report/settle.js';
import { factAlone } from './facts.js';

/** @param {Element} slider */
const rangeOfSlider = ({ ariaValueMin, ariaValueMax }) => ({
  least: Number(ariaValueMin) || 0,
  most: Number(ariaValueMax ?? 100) || 0,
});

/** For a slider that states no number: where the page has put its thumb. @param {Element} slider */
export function valueByThumb(slider) {
  if (slider.hasAttribute('aria-valuenow') || Number.isNaN(Number(slider.ariaValueText))) return undefined;
  const thumbs = [...slider.querySelectorAll('[tabindex][style]')].flatMap(
    (part) => /(?:^|[ ;])(?:left|bottom): ([\d.]+)%/.exec(part.getAttribute('style') ?? '')?.[1] ?? [],
  );
  const { least, most } = rangeOfSlider(slider);
  return thumbs.length === 1 ? Number((least + (Number(thumbs[0]) / 100) * (most - least)).toPrecision(5)) : undefined;
}

/** @param {{id: number}} options */
export async function readSlider({ id }) {
  await nextFrame();
  const slider = byId(id);
  return {
    now: valueByThumb(slider) ?? (Number(slider.ariaValueNow ?? slider.ariaValueText) || 0),
    ...rangeOfSlider(slider),
  };
}

/** The line along which a slider's thumb moves. @param {{id: number}} options */
export function findTrack({ id }) {
  const slider = byId(id);
  const vertical = slider.ariaOrientation === 'vertical';
  const sizeOf = (/** @type {Element} */ { clientWidth, clientHeight }) =>
    vertical ? { length: clientHeight, breadth: clientWidth } : { length: clientWidth, breadth: clientHeight };
  let track = /** @type {Element} */ (slider);
  // The part of the track that is filled ends at the thumb, and is as thick as the whole.
  for (let outer = slider.parentElement, level = 0; outer && level < 4; outer = outer.parentElement, level++) {
    const [own, its] = [track, outer].map(sizeOf);
    const isLine = own.length > 3 * own.breadth;
    if (isLine && (track === slider || its.breadth !== own.breadth)) break;
    track = outer;
  }
  return { fact: factAlone(track), vertical, ...sizeOf(track) };
}
