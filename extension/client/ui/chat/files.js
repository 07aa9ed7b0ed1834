// Files that go into a chat, and those that come out of it.
import { ask, complain } from './worker_requests.js';
import { button, icon, make, plain, say } from '../common.js';

const BYTES_MAX = 16 << 20;

/** Gives the daemon a copy. @param {File} file @returns {Promise<import('../../chat/assistant.js').Attachment>} */
export async function storeFile(file) {
  if (file.size > BYTES_MAX) throw new Error(say('fileTooLarge', file.name));
  const reader = new FileReader();
  await new Promise((onload, onerror) =>
    Object.assign(reader, { onload, onerror: () => onerror(reader.error) }).readAsDataURL(file),
  );
  const data = String(reader.result).split(',').at(-1);
  return { text: file.name, mime: file.type, file: await ask('attach', { name: file.name, data }) };
}

/** To the browser's downloads. @param {BlobPart} content @param {string} filename */
export async function saveAs(content, filename) {
  const url = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  await chrome.downloads.download({ url, filename }).finally(() => URL.revokeObjectURL(url));
}

/** @param {{chat: string, index: number}} item @param {string} name */
export const saveButton = (item, name) =>
  button(
    say('saveFile'),
    () =>
      ask('image', item)
        .then((/** @type {string} */ data) =>
          saveAs(
            Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0)),
            name,
          ),
        )
        .catch(complain),
    'quiet small',
  );

/** @param {string[][]} rows the first is the header */
export const drawRows = (rows) =>
  Object.assign(
    make(
      'div',
      'wide',
      make(
        'table',
        '',
        ...rows.map((cells, i) => make('tr', '', ...cells.map((cell) => make(i ? 'td' : 'th', '', plain(cell))))),
      ),
    ),
    { tabIndex: 0 },
  );

/** @param {any} item @param {import('./items.js').Context} context */
export function drawFile({ index, name, outcomes }, { chat }) {
  const details = make('details', 'grow', make('summary', '', icon('sheet'), make('span', 'line', plain(name))));
  /** @param {string[]} cells */
  const worded = (cells) =>
    outcomes ? cells.map((cell, i) => (i < 3 && say(`outcome_${cell}`.replace(/\W/g, '_'))) || cell) : cells;
  /** @param {{rows?: string[][], text?: string}} start */
  async function preview({ rows, text }) {
    if (rows) return [drawRows(rows.map(worded)), make('p', 'note', say('firstRows'))];
    if (!/\.(png|jpe?g|gif|webp)$/i.test(name))
      return [text === undefined ? make('p', 'note', say('noPreview')) : make('pre', '', text)];
    return [
      Object.assign(make('img', ''), {
        src: `data:image/png;base64,${await ask('image', { chat, index })}`,
        alt: name,
      }),
    ];
  }
  details.addEventListener(
    'toggle',
    () =>
      void ask('glance', { chat, index })
        .then(preview)
        .then(
          (parts) => details.append(...parts),
          () => details.append(make('p', 'note', say('fileGone'))),
        ),
    { once: true },
  );
  return make('div', 'file', details, saveButton({ chat, index }, name));
}
