// Draws refs over their elements, for the length of one screenshot.
import { findById } from '../dom.js';
import { nextFrame } from '../report/settle.js';
import { discardMutations, flushMutations } from '../document_index.js';

/** @type {HTMLElement | undefined} */
let labelLayer;

export function removeLabels() {
  flushMutations();
  labelLayer?.remove();
  labelLayer = undefined;
  discardMutations();
}

/** @param {{labels: {id: number, text: string}[]}} options */
export async function drawLabels({ labels }) {
  removeLabels();
  labelLayer = document.createElement('div');
  labelLayer.popover = 'manual';
  labelLayer.style.cssText = 'all:initial;position:absolute;left:0;top:0;pointer-events:none';
  const root = labelLayer.attachShadow({ mode: 'closed' });
  for (const { id, text } of labels) {
    const box = findById(id)?.getBoundingClientRect();
    if (!box?.width) continue;
    const frame = root.appendChild(document.createElement('div'));
    frame.style.cssText =
      `position:absolute;left:${box.left + scrollX}px;top:${box.top + scrollY}px;` +
      `width:${box.width}px;height:${box.height}px;outline:1px solid #d00`;
    const tag = frame.appendChild(document.createElement('div'));
    tag.textContent = text;
    tag.style.cssText =
      `position:absolute;left:0;top:${box.top < 12 ? 0 : -12}px;padding:0 2px;` +
      'font:bold 11px/12px monospace;color:#fff;background:#d00';
  }
  document.documentElement.append(labelLayer);
  // The top layer is above a modal dialog too.
  labelLayer.showPopover();
  discardMutations();
  await nextFrame();
}
