// File inputs, and links that download.
import { byId, idOf, shadowOf } from './dom.js';

/** @param {unknown} node @returns {node is HTMLInputElement} */
const isFileInput = (node) => node instanceof HTMLInputElement && node.type === 'file';

/** @param {HTMLInputElement} input */
const filesIn = (input) => [...(input.files ?? [])].map(({ name, size }) => ({ name, size }));

/** @type {{input: HTMLInputElement, end: AbortController, got?: object[]} | undefined} */
let uploading;

/** Many pages empty the input in their handler, so it is read before theirs runs. @param {HTMLInputElement} input */
export function watchUpload(input) {
  uploading?.end.abort();
  const watch = (uploading = {
    input,
    end: new AbortController(),
    got: /** @type {object[] | undefined} */ (undefined),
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

/** For a browser that reads no file for us. @param {{files: {name: string, type: string, data: string}[]}} options */
export function giveFiles({ files }) {
  const transfer = new DataTransfer();
  for (const { name, type, data } of files) {
    const text = atob(data);
    transfer.items.add(
      new File([new Uint8Array(text.length).map((_, i) => text.charCodeAt(i))], name, { type }),
    );
  }
  const input = /** @type {HTMLInputElement} */ (uploading?.input);
  input.files = transfer.files;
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
  const input = [element, element.closest('label')?.control, inside.length === 1 && inside[0]].find(
    isFileInput,
  );
  if (input) return watchUpload(input);
  return { otherField: element.matches('select,textarea,input:not([type=button],[type=image])') };
}

/** Tells files.c, through a binding that only this world has. @param {AbortSignal} signal */
export function watchDownloads(signal) {
  Reflect.get(globalThis, 'navigation')?.addEventListener(
    'navigate',
    (/** @type {{downloadRequest: string | null}} */ event) => {
      if (event.downloadRequest !== null) Reflect.get(globalThis, 'downloadRequested')?.('');
    },
    { signal },
  );
}
