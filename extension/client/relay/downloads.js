// Downloads of the agent's tabs, as the Browser domain's events. A tab's session tells that one has
// begun but not where it goes; chrome.downloads knows the path but no tab. The URL joins the two.
import { emit } from '../daemon_link.js';
import { ignore } from '../store.js';

const EXPECTED_MS = 60_000;

/** By guid. @type {Map<string, {url: string, since: number, itemId?: number}>} */
const running = new Map();
/** The first URL of each new popup, which has no session to tell of a download. @type {Map<string, string>} */
const popups = new Map();

/** @param {string} guid */
async function itemOf(guid) {
  const download = running.get(guid);
  if (!download) return undefined;
  const taken = [...running.values()].map(({ itemId }) => itemId);
  const items = await chrome.downloads.search({
    startedAfter: new Date(download.since - EXPECTED_MS).toISOString(),
    orderBy: ['-startTime'],
  });
  // A data: URL is cut short on one side or the other.
  const fits = (/** @type {string} */ url) => url.slice(0, 1000) === download.url.slice(0, 1000);
  const item = items.find(({ id, url, finalUrl }) =>
    download.itemId ? id === download.itemId : !taken.includes(id) && (fits(url) || fits(finalUrl)),
  );
  download.itemId = item?.id;
  return item;
}

/** @param {{guid: string, state: string}} progress */
async function report(progress) {
  const filePath = progress.state === 'completed' ? (await itemOf(progress.guid))?.filename : undefined;
  emit('Browser.downloadProgress', { ...progress, filePath });
  if (progress.state === 'completed') running.delete(progress.guid);
}

/** Whether the event is passed on as it is. @param {string} method @param {any} params */
export function followDownload(method, params) {
  if (method === 'Page.downloadProgress') report(params).catch(ignore);
  else running.set(params.guid, { url: params.url, since: Date.now() });
  return method === 'Page.downloadWillBegin';
}

/** @param {{guid: string}} request */
export async function cancelDownload({ guid }) {
  const item = await itemOf(guid);
  running.delete(guid);
  if (item) await chrome.downloads.cancel(item.id);
}

/** @param {string} url @param {string} openerId */
export function expectPopupDownload(url, openerId) {
  popups.set(url, openerId);
  setTimeout(() => popups.delete(url), EXPECTED_MS);
}

/** @param {chrome.downloads.DownloadDelta} delta */
export async function onDownloadChanged({ id }) {
  const guid = `popup-${id}`;
  if (!popups.size && !running.has(guid)) return;
  const [item] = await chrome.downloads.search({ id });
  const frameId = item?.filename && popups.get(item.url);
  if (frameId) {
    popups.delete(item.url);
    running.set(guid, { url: item.url, since: Date.now(), itemId: id });
    emit('Browser.downloadWillBegin', { guid, frameId, suggestedFilename: item.filename.replace(/.*[/\\]/, '') });
  }
  if (!item || !running.has(guid)) return;
  const state = { in_progress: 'inProgress', complete: 'completed', interrupted: 'canceled' }[item.state];
  const progress = { guid, state, receivedBytes: item.bytesReceived, totalBytes: item.totalBytes };
  await report(progress);
}
