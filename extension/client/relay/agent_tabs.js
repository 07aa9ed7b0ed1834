// The tabs that the agent may see: those that the user shared, those that it opened, and their
// popups. To the daemon, no other tab exists.
import { isWeb, refuse } from './limits.js';
import { addToLog } from '../consent/user_log.js';
import { siteOf } from '../chat/tab_panels.js';
import { emit } from '../daemon_link.js';
import { changed, ignore } from '../store.js';

/**
 * @typedef {object} Tab
 * @property {number} tabId
 * @property {string} targetId
 * @property {string} url empty for a popup that has no document yet
 * @property {string} title
 * @property {number} [sharedAt] absent for a tab that the agent opened
 * @property {string} [openerId]
 * @property {number} [markId] the group that marks it as shared
 */

const MARK = /** @type {const} */ ({ title: chrome.i18n.getMessage('sharedGroup'), color: 'orange' });
const JUST_OPENED_MS = 5000;

/** @type {Map<number, Tab>} */
export const tabs = new Map();
/** After the user has said stop, the agent may not open a tab either. */
export const agent = { stopped: false };

/** @type {Promise<unknown>} */
let queue = chrome.storage.session
  .get(['tabs', 'stopped'])
  .then(async (/** @type {{tabs?: Tab[], stopped?: boolean}} */ stored) => {
    const open = await chrome.tabs.query({});
    for (const tab of stored.tabs ?? []) {
      const now = open.find(({ id }) => id === tab.tabId);
      if (now) tabs.set(tab.tabId, { ...tab, url: now.url ?? '', title: now.title ?? '' });
    }
    agent.stopped = !!stored.stopped;
  });

/** Changes to the tabs take turns, since each waits for the browser. @template T @param {() => T} work */
export function inTurn(work) {
  const result = queue.then(work);
  queue = result.catch(ignore);
  return result;
}

/** The list survives the worker, but not the browser. */
export function remember() {
  changed();
  return chrome.storage.session.set({ tabs: [...tabs.values()], stopped: agent.stopped });
}

/** @param {Tab} tab */
export const targetInfo = ({ targetId, url, title, openerId, sharedAt }) => ({
  type: 'page',
  targetId,
  openerId,
  sharedAt,
  ...(!url || isWeb(url) ? { url, title } : { url: 'chrome://hidden/', title: '' }),
});

/** @param {string} targetId */
export const findTab = (targetId) => [...tabs.values()].find((tab) => tab.targetId === targetId);

/** @param {string} targetId */
export const needTab = (targetId) => findTab(targetId) ?? refuse('a tab that is not shared');

/** @param {Omit<Tab, 'targetId'>} facts */
export async function addTab(facts) {
  const target = (await chrome.debugger.getTargets()).find(
    ({ tabId, type }) => tabId === facts.tabId && type === 'page',
  );
  if (!target) refuse('a tab that has closed');
  /** @type {Tab} */
  const tab = { ...facts, targetId: target.id };
  tabs.set(tab.tabId, tab);
  emit('Target.targetCreated', { targetInfo: targetInfo(tab) });
  await remember();
  return tab;
}

/** @param {Tab} tab @param {Partial<Tab>} news */
export function updateTab(tab, news) {
  emit('Target.targetInfoChanged', { targetInfo: targetInfo(Object.assign(tab, news)) });
  changed();
}

/** @param {Tab} tab */
export async function removeTab(tab) {
  tabs.delete(tab.tabId);
  emit('Target.targetDestroyed', { targetId: tab.targetId });
  await remember();
  const left = await chrome.tabs.get(tab.tabId).catch(ignore);
  if (left && (!tab.sharedAt || left.groupId === tab.markId)) await chrome.tabs.ungroup(tab.tabId).catch(ignore);
}

/** A tab that is pinned or in a group of the user's stays there; the toolbar's badge marks it. @param {number} tabId */
export async function shareTab(tabId) {
  const { url = '', title = '', groupId, pinned, windowId } = await chrome.tabs.get(tabId);
  if (tabs.has(tabId) || !isWeb(url)) return;
  agent.stopped = false;
  const markId =
    groupId < 0 && !pinned
      ? await chrome.tabs.group({ tabIds: tabId, createProperties: { windowId } }).catch(ignore)
      : undefined;
  if (markId) await chrome.tabGroups.update(markId, MARK);
  await addTab({ tabId, url, title, markId, sharedAt: Date.now() });
  addToLog('shared', siteOf(url));
}

/** The browser restores a tab's group after a restart, but the tab is no longer shared. */
export async function clearStaleMarks() {
  for (const { id } of await chrome.tabGroups.query(MARK)) {
    const stale = (await chrome.tabs.query({ groupId: id })).flatMap((tab) =>
      tab.id && !tabs.has(tab.id) ? tab.id : [],
    );
    if (stale.length) await chrome.tabs.ungroup(/** @type {[number]} */ (stale)).catch(ignore);
  }
}

export async function openTab() {
  if (agent.stopped) return { stopped: true };
  const { id = 0 } = await chrome.tabs.create({ url: 'about:blank', active: false });
  return { targetId: (await addTab({ tabId: id, url: 'about:blank', title: '' })).targetId };
}

/**
 * Puts a task's tab in its group, which is made if it is gone.
 * @param {{targetId: string, groupId: number, style: chrome.tabGroups.UpdateProperties}} request
 */
export async function groupTab({ targetId, groupId, style }) {
  const ours = findTab(targetId);
  const tab = ours && !ours.sharedAt && (await chrome.tabs.get(ours.tabId).catch(ignore));
  if (!tab || (await chrome.windows.get(tab.windowId).catch(ignore))?.type !== 'normal') return { settled: true };
  // The browser shows a popup in front, and names as its opener the tab that was in front before.
  if (ours.openerId && tab.active && tab.openerTabId && Date.now() - (tab.lastAccessed ?? 0) < JUST_OPENED_MS) {
    await chrome.tabs.update(tab.openerTabId, { active: true }).catch(ignore);
  }
  const group = groupId ? await chrome.tabGroups.get(groupId).catch(ignore) : undefined;
  // Joining from another window would pull the tab out of it.
  if (group && group.windowId !== tab.windowId) return { settled: true };
  const joined = await chrome.tabs
    .group({ tabIds: ours.tabId, ...(group ? { groupId } : { createProperties: { windowId: tab.windowId } }) })
    .catch(ignore);
  // A popup that only downloads may have closed by now, and its group with it.
  if (joined && !group) await chrome.tabGroups.update(joined, { title: style.title, color: style.color }).catch(ignore);
  return { settled: !!joined, groupId: joined };
}
