// The service worker: joins the browser's events and the extension's pages to the relay.
import { decide, grants, loadGrants, revoke, voidRequests, waiting, withdrawAll } from './approvals.js';
import { expectPopupDownload, onDownloadChanged } from './downloads.js';
import { dropFences, isFenced, lowerFence } from './fence.js';
import { connect, emit, link, reconnect, startDaemon } from './link.js';
import { serve } from './relay.js';
import { detach, forgetSession, hideHighlight, isAttached, losses, onDebuggerEvent } from './sessions.js';
import { changed, changes, ignore, save } from './store.js';
import { addTab, agent, inTurn, remember, removeTab, shareTab, tabs, updateTab } from './tabs.js';

/** @typedef {import('./tabs.js').Tab} Tab */

/** @param {() => unknown} work */
const queue = (work) => void inTurn(work).catch(ignore);

/** Nothing of a connection outlives it but the list of tabs. */
async function letGo() {
  withdrawAll();
  await inTurn(() => Promise.all([...tabs.keys()].map(detach)));
  await dropFences();
}

/** @param {Tab[]} taken */
function takeBack(taken) {
  // At once, not in turn: the agent may be in the middle of an action.
  for (const { tabId, targetId } of taken) {
    losses.set(targetId, 'user');
    voidRequests(targetId, 'deny');
    lowerFence(tabId, 0);
    detach(tabId);
  }
  queue(async () => {
    for (const tab of taken) {
      await detach(tab.tabId);
      await removeTab(tab);
      await chrome.action.setBadgeText({ tabId: tab.tabId }).catch(ignore);
    }
    await remember();
  });
}

function stop() {
  agent.stopped = true;
  for (const { id } of waiting()) decide(id, 'deny').catch(ignore);
  takeBack([...tabs.values()]);
}

/** @type {import('./link.js').Listener} */
const listener = {
  opened: async (pairingId) => void await Promise.all([letGo(), loadGrants(pairingId)]),
  message: serve,
  closed: async () => void await Promise.all([letGo(), revoke(({ task }) => !!task)]),
  async unpaired() {
    takeBack(await inTurn(() => [...tabs.values()]));
    await loadGrants('');
  },
};

// The agent's tabs.

chrome.debugger.onEvent.addListener(onDebuggerEvent);
chrome.debugger.onDetach.addListener(({ tabId }, reason) => {
  // Dismissing the browser's debugging bar means stop, though attaching again would work.
  if (reason === 'canceled_by_user') return stop();
  const tab = tabs.get(tabId ?? -1);
  if (tab) losses.set(tab.targetId, 'browser');
  return forgetSession(tabId);
});

/** @param {number} tabId @param {(tab: Tab) => unknown} work */
const withTab = (tabId, work) => queue(() => tabs.has(tabId) && work(/** @type {Tab} */ (tabs.get(tabId))));

/** @param {Tab} tab */
async function onGone(tab) {
  losses.delete(tab.targetId);
  forgetSession(tab.tabId);
  lowerFence(tab.tabId, 0);
  await removeTab(tab);
}

chrome.tabs.onRemoved.addListener((tabId) => withTab(tabId, onGone));
chrome.tabs.onReplaced.addListener((_, tabId) => withTab(tabId, onGone));
chrome.tabs.onUpdated.addListener((tabId, _, { url, title = '' }) => withTab(tabId, (tab) => tab.url && url && updateTab(tab, { url, title })));
chrome.downloads.onChanged.addListener((delta) => void onDownloadChanged(delta).catch(ignore));

// What the user opens from a shared tab, while the agent is not acting there, stays theirs.
chrome.webNavigation.onCreatedNavigationTarget.addListener(({ sourceTabId, tabId, url }) => withTab(sourceTabId, (opener) => {
  if (!isFenced(sourceTabId) && (opener.sharedAt || !isAttached(sourceTabId))) return undefined;
  expectPopupDownload(url, opener.targetId);
  return addTab({ tabId, url: url.startsWith('http') ? '' : 'about:blank', title: '', openerId: opener.targetId });
}));
chrome.webNavigation.onCommitted.addListener(({ tabId, frameId, url }) => frameId || withTab(tabId, (tab) => tab.url || updateTab(tab, { url })));
chrome.webNavigation.onErrorOccurred.addListener(({ tabId, frameId, url, error }) => frameId || withTab(tabId, (tab) => {
  if (!tab.openerId || isAttached(tabId) || error === 'net::ERR_ABORTED') return;
  if (error === 'net::ERR_BLOCKED_BY_CLIENT') emit('Client.popupStopped', { openerId: tab.openerId, targetId: tab.targetId, url });
  updateTab(tab, { url });
}));

// What the user sees.

/** @type {Set<chrome.runtime.Port>} */
const pages = new Set();

const state = () => ({ link, stopped: agent.stopped, tabs: [...tabs.values()], cards: waiting(), grants });
/** @typedef {ReturnType<typeof state>} State */

function show() {
  for (const page of pages) page.postMessage(state());
  const count = waiting().length;
  chrome.action.setBadgeBackgroundColor({ color: count ? '#c5221f' : '#b45309' });
  chrome.action.setBadgeText({ text: count ? String(count) : '' });
  chrome.action.setTitle({ title: count ? 'The agent waits for your answer' : '' });
  for (const tabId of tabs.keys()) chrome.action.setBadgeText({ tabId, text: count ? String(count) : 'ON' }).catch(ignore);
}

/** @type {number | undefined} */
let showing;
changes.addEventListener('change', () => {
  clearTimeout(showing);
  showing = setTimeout(show);
});

/** @type {Record<string, (message: any) => unknown>} */
const COMMANDS = {
  share: ({ tabId }) => inTurn(() => shareTab(tabId)),
  takeBack: ({ tabId }) => takeBack([...tabs.values()].filter((tab) => tab.tabId === tabId)),
  stop,
  resume: () => inTurn(() => Object.assign(agent, { stopped: false }) && remember()),
  revoke: ({ site, task }) => revoke((grant) => grant.site === site && grant.task === task),
  connect: () => Promise.all([startDaemon(), connect(listener)]),
  pair: ({ port, token }) => save('pairing', { port, token }).then(() => connect(listener)),
  async answer({ id, choice }) {
    const card = await decide(id, choice);
    if (card?.targetId) hideHighlight(card.targetId);
  },
};

chrome.runtime.onConnect.addListener((page) => {
  const { origin, url, tab, frameId } = page.sender ?? {};
  // A content script has its page's origin. A side panel is in no tab, where input could reach it.
  if (origin !== location.origin || frameId) return page.disconnect();
  const mayAnswer = !tab && url === chrome.runtime.getURL('panel.html');
  pages.add(page);
  page.onDisconnect.addListener(() => pages.delete(page));
  page.onMessage.addListener(async (message) => {
    if (message.command !== 'answer' || mayAnswer) await Promise.resolve(COMMANDS[message.command](message)).catch(ignore);
  });
  return queue(changed);
});

chrome.action.onClicked.addListener(({ id, windowId }) => {
  chrome.sidePanel.open({ windowId }).catch(ignore);
  if (link.state === 'down') startDaemon();
  // With a request waiting, the user has come to answer it, on whatever tab they happen to be.
  if (id && !waiting().length) queue(() => shareTab(id));
});

// Starting. A worker that was stopped is woken by the alarm.

chrome.runtime.onStartup.addListener(startDaemon);
chrome.runtime.onInstalled.addListener(startDaemon);
chrome.alarms.onAlarm.addListener(() => reconnect(listener));
chrome.alarms.create('reconnect', { periodInMinutes: 0.5 });
Promise.all([letGo(), loadGrants()]).then(() => reconnect(listener));
