// File inputs, and links that download.
import { nextFrame } from '../report/settle.js';
import { elementAt, intersect, viewport, byId, idOf, shadowOf } from '../dom.js';
import { scrollTowards } from './strips.js';

/** @param {unknown} node @returns {node is HTMLInputElement} */
const isFileInput = (node) => node instanceof HTMLInputElement && node.type === 'file';

/** @param {HTMLInputElement} input */
const filesIn = (input) => [...(input.files ?? [])].map(({ name, size }) => ({ name, size }));

/** @type {{input: HTMLInputElement, end: AbortController, got?: {name: string, size: number}[]} | undefined} */
let uploading;

/** Many pages empty the input in their handler, so it is read before theirs runs. @param {HTMLInputElement} input */
export function watchUpload(input) {
  uploading?.end.abort();
  const watch = (uploading = {
    input,
    end: new AbortController(),
    got: /** @type {{name: string, size: number}[] | undefined} */ (undefined),
  });
  for (const target of [window, input]) {
    target.addEventListener('input', () => void (watch.got ??= filesIn(input)), {
      capture: true,
      signal: watch.end.signal,
    });
  }
  return {
    id: idOf(input),
    multiple: input.multiple,
    disabled: input.matches(':disabled'),
    directory: input.webkitdirectory,
  };
}

/** An input in no tree, which shows what the browser can read without the page hearing of it. */
export const trialInput = () => (trial = Object.assign(newInput(), { type: 'file', multiple: true }));
const newInput = () =>
  /** @type {HTMLInputElement} */ (document.createElementNS('http://www.w3.org/1999/xhtml', 'input'));
/** @type {HTMLInputElement | undefined} */
let trial;

export const readTrial = () =>
  [...(trial?.files ?? [])].map(({ name, size, lastModified }) => ({ name, size, lastModified }));

/** @param {{name: string, type: string, data: string}[]} files */
function transferOf(files) {
  const transfer = new DataTransfer();
  for (const { name, type, data } of files) {
    const text = atob(data);
    transfer.items.add(new File([new Uint8Array(text.length).map((_, i) => text.charCodeAt(i))], name, { type }));
  }
  return transfer;
}

/**
 * Drops the files on the element, and says whether the page took them. A real drop that it
 * did not take would make the browser open the file.
 * @param {{id: number, files: {name: string, type: string, data: string}[]}} options
 */
export async function dropFiles({ id, files }) {
  const element = byId(id);
  scrollTowards(element, { block: 'nearest', inline: 'nearest' }, true);
  const { left, top, right, bottom } = intersect(element.getBoundingClientRect(), viewport());
  const [clientX, clientY] = [(left + right) / 2, (top + bottom) / 2];
  const details = {
    dataTransfer: transferOf(files),
    clientX,
    clientY,
    bubbles: true,
    cancelable: true,
    composed: true,
  };
  const isTaken = (/** @type {string} */ type) =>
    !(elementAt(clientX, clientY) ?? element).dispatchEvent(new DragEvent(type, details));
  let welcome = false;
  // Many pages lay their zone over the place only once files have come in, and some throttle that.
  for (let frames = 0; frames < 4; frames++) {
    isTaken('dragenter');
    welcome = isTaken('dragover');
    await nextFrame();
  }
  if (!welcome) isTaken('dragleave');
  return welcome && isTaken('drop');
}

/** For a browser that reads no file for us. @param {{files: {name: string, type: string, data: string}[]}} options */
export function giveFiles({ files }) {
  const input = /** @type {HTMLInputElement} */ (uploading?.input);
  input.files = transferOf(files).files;
  input.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
  input.dispatchEvent(new Event('change', { bubbles: true }));
}

/** Downloads the document, if it is a file that the browser shows, as a PDF or an image is. */
export function saveShownFile() {
  if (/html/.test(document.contentType)) return false;
  const link = document.createElementNS('http://www.w3.org/1999/xhtml', 'a');
  Object.assign(link, { href: location.href, download: '' }).click();
  return true;
}

/** Resolves once the watched input has its files, or after 5 s. */
export async function awaitUpload() {
  for (const end = performance.now() + 5000; uploading && !uploading.got && performance.now() < end;) await nextFrame();
}

export function takeUpload() {
  if (!uploading) return [];
  const { input, end, got } = uploading;
  end.abort();
  uploading = undefined;
  return got ?? filesIn(input);
}

/** The element itself, a label's control, or the one file input in a wrapper. @param {{id: number}} options */
export function findFileInput({ id }) {
  const element = byId(id);
  const inside = [element, shadowOf(element)].flatMap((root) => [
    ...(root?.querySelectorAll('input[type=file]') ?? []),
  ]);
  const input = [element, element.closest('label')?.control, inside.length === 1 && inside[0]].find(isFileInput);
  if (input) return watchUpload(input);
  return { otherField: element.matches('select,input:not([type=button],[type=image])') };
}

/** Tells file_events.c, through a binding that only this world has. @param {AbortSignal} signal */
export function watchDownloads(signal) {
  Reflect.get(globalThis, 'navigation')?.addEventListener(
    'navigate',
    (/** @type {{downloadRequest: string | null}} */ event) => {
      if (event.downloadRequest !== null) Reflect.get(globalThis, 'downloadRequested')?.('');
    },
    { signal },
  );
}
