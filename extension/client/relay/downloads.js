// Downloads of the agent's tabs, as the Browser domain's events. A tab's session tells that one has
// begun but not where it goes; chrome.downloads knows the path but no tab. The URL joins the two.
import { emit } from '../daemon_link.js';
import { ignore } from '../store.js';

const EXPECTED_MS = 60_000;
/** How late we may hear of a popup. */
const POPUP_LAG_MS = 2000;

/** By guid. @type {Map<string, {url: string, itemId?: number}>} */
const running = new Map();
/**
 * By its first URL, each new popup, which has no session to tell of a download.
 * @type {Map<string, {openerId: string, since: number}>}
 */
const popups = new Map();

// The user may download the same URL, before or after. But the browser tells of an item right after
// the tab's session has told of its download, so the first that fits is that one.
chrome.downloads.onCreated.addListener(({ id, url, finalUrl }) => {
  // A data: URL is cut short on one side or the other.
  const starts = [url, finalUrl].map((one) => one.slice(0, 1000));
  const download = [...running.values()].find((one) => !one.itemId && starts.includes(one.url.slice(0, 1000)));
  if (download) download.itemId = id;
});

/** @param {string} guid */
async function itemOf(guid) {
  const id = running.get(guid)?.itemId;
  return id ? (await chrome.downloads.search({ id }))[0] : undefined;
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
  else running.set(params.guid, { url: params.url });
  return method === 'Page.downloadWillBegin';
}

/** @param {{guid: string}} request */
export async function cancelDownload({ guid }) {
  const item = await itemOf(guid);
  running.delete(guid);
  if (item?.state === 'in_progress') await chrome.downloads.cancel(item.id);
  // One that broke off cannot be cancelled, and keeps its partial file for as long as it is listed.
  else if (item?.state === 'interrupted' && item.canResume) await chrome.downloads.erase({ id: item.id });
}

/** @param {string} url @param {string} openerId */
export function expectPopupDownload(url, openerId) {
  popups.set(url, { openerId, since: Date.now() });
  setTimeout(() => popups.delete(url), EXPECTED_MS);
}

/** @param {chrome.downloads.DownloadDelta} delta */
export async function onDownloadChanged({ id }) {
  const guid = `popup-${id}`;
  if (!popups.size && !running.has(guid)) return;
  const [item] = await chrome.downloads.search({ id });
  const popup = item?.filename && !running.has(guid) ? popups.get(item.url) : undefined;
  // What started before the popup did is the user's.
  if (popup && Date.parse(item.startTime) > popup.since - POPUP_LAG_MS) {
    const frameId = popup.openerId;
    popups.delete(item.url);
    running.set(guid, { url: item.url, itemId: id });
    emit('Browser.downloadWillBegin', { guid, frameId, suggestedFilename: item.filename.replace(/.*[/\\]/, '') });
  }
  if (!item || !running.has(guid)) return;
  const state = { in_progress: 'inProgress', complete: 'completed', interrupted: 'canceled' }[item.state];
  const progress = { guid, state, receivedBytes: item.bytesReceived, totalBytes: item.totalBytes };
  await report(progress);
}
