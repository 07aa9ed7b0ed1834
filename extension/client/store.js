// What outlives the browser: the pairing, grants and drafts. It is in the extension's own IndexedDB,
// because a content script can read chrome.storage.local.

const VERSION = 1;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const settled = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

const opening = indexedDB.open('bh');
opening.onupgradeneeded = () => opening.result.createObjectStore('records');
const database = settled(opening);

/** @param {IDBTransactionMode} mode */
const records = async (mode) => (await database).transaction('records', mode).objectStore('records');

/** Undefined when it is absent, or of another version. @param {string} key @returns {Promise<any>} */
export async function load(key) {
  const record = await settled((await records('readonly')).get(key));
  return record?.version === VERSION ? record.value : undefined;
}

/** @param {string} key @param {unknown} value */
export const save = async (key, value) =>
  void (await settled((await records('readwrite')).put({ version: VERSION, value }, key)));

/** @param {string} key */
export const remove = async (key) => void (await settled((await records('readwrite')).delete(key)));

/** Tells the worker that what its pages show has changed. */
export const changes = new EventTarget();
export const changed = () => void changes.dispatchEvent(new Event('change'));

/** For a failure that means only that a tab, a group or a session has gone meanwhile. */
export const ignore = () => undefined;
