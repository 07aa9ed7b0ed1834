// The service worker: joins the browser's events and the extension's pages to the relay.
import {
  belongsTo,
  decide,
  dismiss,
  grants,
  loadGrants,
  notices,
  pictures,
  revoke,
  voidRequests,
  waiting,
  withdrawAll,
} from './consent/approvals.js';
import { addToLog, sendLog } from './consent/user_log.js';
import { serveShell, serveView } from './chat/assistant.js';
import {
  answerDsh,
  askDaemon,
  dshCards,
  list,
  loadList,
  onChatFrame,
  onDaemonLost,
  preferredAgent,
} from './chat/chats.js';
import {
  bubble,
  chatWorkingIn,
  dropDesk,
  isShellsFrame,
  refreshShells,
  setBubble,
  siteOf,
  tellShell,
  toggleDesk,
  unpark,
} from './chat/tab_panels.js';
import { fallBack, forgetDenials, isKeptAlone, kept, orphanDenials } from './relay/denials.js';
import { expectPopupDownload, onDownloadChanged } from './relay/downloads.js';
import { dropFences, isFenced, lowerFence, unseal } from './relay/popup_fence.js';
import { connect, emit, link, reconnect, startDaemon, startDaemonOrSay } from './daemon_link.js';
import { serve } from './relay/relay.js';
import { detach, forgetSession, hideHighlight, isAttached, losses, onDebuggerEvent } from './relay/sessions.js';
import { changed, changes, ignore, save } from './store.js';
import {
  addTab,
  agent,
  clearStaleMarks,
  inTurn,
  remember,
  removeTab,
  shareTab,
  tabs,
  updateTab,
} from './relay/agent_tabs.js';

/** @typedef {import('./relay/agent_tabs.js').Tab} Tab */

/** @param {() => unknown} work */
const queue = (work) => void inTurn(work).catch(ignore);

/** Nothing of a connection outlives it but the list of tabs. */
async function letGo() {
  // First, since the rule for a dry run must stand before the tab is let go.
  await dropFences();
  orphanDenials();
  await inTurn(() => Promise.all([...tabs.keys()].map((tabId) => detach(tabId))));
  withdrawAll();
}

/** @param {Tab[]} taken */
function takeBack(taken) {
  // At once, not in turn: the agent may be in the middle of an action.
  for (const { tabId, targetId, url } of taken) {
    const site = siteOf(url) ?? '';
    losses.set(targetId, 'user');
    lowerFence(tabId, 0);
    unseal(tabId);
    detach(tabId, 'takenBack');
    revoke((grant) => !!grant.task && belongsTo(grant, site)).catch(ignore);
    addToLog('takenBack', site);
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
  addToLog('stopped');
  for (const { id, phase } of list.chats) if (phase) askDaemon('stop', { chat: id }).catch(ignore);
  takeBack([...tabs.values()]);
  voidRequests(undefined, 'takenBack');
}

/** @type {import('./daemon_link.js').Listener} */
const listener = {
  opened: async (pairingId) => void (await Promise.all([letGo(), loadGrants(pairingId)])),
  message: serve,
  ready: () => void Promise.all([loadList(), sendLog()]),
  chat: onChatFrame,
  closed: async () => void (await Promise.all([onDaemonLost(), letGo(), revoke(({ task }) => !!task)])),
  async unpaired() {
    takeBack(await inTurn(() => [...tabs.values()]));
    await loadGrants('');
  },
};

// The agent's tabs.

chrome.debugger.onEvent.addListener(onDebuggerEvent);
chrome.debugger.onDetach.addListener(({ tabId }, reason) => {
  // The bar is one for all tabs.
  for (const denials of kept.values()) if (denials.tabId === tabId || reason === 'canceled_by_user') fallBack(denials);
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
  unseal(tab.tabId);
  await removeTab(tab);
}

chrome.tabs.onRemoved.addListener((tabId) => withTab(tabId, onGone));
chrome.tabs.onReplaced.addListener((_, tabId) => withTab(tabId, onGone));
chrome.tabs.onUpdated.addListener((tabId, _, { url, title = '' }) =>
  withTab(tabId, (tab) => tab.url && url && updateTab(tab, { url, title })),
);
chrome.tabGroups.onUpdated.addListener(() => queue(clearStaleMarks));
chrome.downloads.onChanged.addListener((delta) => void onDownloadChanged(delta).catch(ignore));

/** @param {number} tabId @param {(denials: import('./relay/denials.js').Kept) => boolean} [ends] */
function endDenials(tabId, ends = () => true) {
  const denials = kept.get(tabId);
  if (denials && ends(denials)) forgetDenials(denials);
}

chrome.tabs.onRemoved.addListener((tabId) => endDenials(tabId));
chrome.webNavigation.onCommitted.addListener(
  ({ tabId, frameId, url }) =>
    frameId || endDenials(tabId, ({ by, site }) => by !== 'agent' && !url.startsWith(`${site}/`)),
);

// What the user opens from a shared tab, while the agent is not acting there, stays theirs.
chrome.webNavigation.onCreatedNavigationTarget.addListener(({ sourceTabId, tabId, url }) =>
  withTab(sourceTabId, (opener) => {
    if (!isFenced(sourceTabId) && (opener.sharedAt || !isAttached(sourceTabId))) return undefined;
    expectPopupDownload(url, opener.targetId);
    return addTab({ tabId, url: url.startsWith('http') ? '' : 'about:blank', title: '', openerId: opener.targetId });
  }),
);
chrome.webNavigation.onCommitted.addListener(
  ({ tabId, frameId, url }) => frameId || withTab(tabId, (tab) => tab.url || updateTab(tab, { url })),
);
chrome.webNavigation.onErrorOccurred.addListener(
  ({ tabId, frameId, url, error }) =>
    frameId ||
    withTab(tabId, (tab) => {
      if (!tab.openerId || isAttached(tabId) || error === 'net::ERR_ABORTED') return;
      if (error === 'net::ERR_BLOCKED_BY_CLIENT')
        emit('Client.popupStopped', { openerId: tab.openerId, targetId: tab.targetId, url });
      updateTab(tab, { url });
    }),
);

// What the user sees.

/** @type {Set<chrome.runtime.Port>} */
const pages = new Set();

const cards = () => [...waiting(), ...dshCards()];
const state = () => ({
  link,
  stopped: agent.stopped,
  tabs: [...tabs.values()],
  cards: cards(),
  pictures,
  notices,
  denials: [...kept.values()].filter(isKeptAlone).map(({ tabId, site }) => ({ tabId, site })),
  grants,
  bubble,
  chats: list.chats,
  host: list.host,
  agents: list.agents,
  preferredAgent,
});
/** @typedef {ReturnType<typeof state>} State */

function show() {
  for (const page of pages) page.postMessage(state());
  refreshShells();
  const count = cards().length;
  chrome.action.setBadgeBackgroundColor({ color: count ? '#c5221f' : '#b45309' });
  chrome.action.setBadgeText({ text: count ? String(count) : '' });
  chrome.action.setTitle({ title: count ? chrome.i18n.getMessage('bubble_asking') : '' });
  for (const tabId of tabs.keys())
    chrome.action
      .setBadgeText({ tabId, text: count ? String(count) : chrome.i18n.getMessage('badgeOn') })
      .catch(ignore);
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
  resume() {
    addToLog('resumed');
    return inTurn(() => Object.assign(agent, { stopped: false }) && remember());
  },
  // What is granted on a site ends with the site's grant.
  revoke({ site, task }) {
    addToLog(
      'revoked',
      site,
      grants.find((grant) => task && grant.task === task),
    );
    return revoke((grant) => belongsTo(grant, site) && (grant.task === task || grant.site !== site));
  },
  dismiss,
  liftDenials({ tabId }) {
    addToLog('released', kept.get(tabId)?.site);
    endDenials(tabId);
  },
  connect: () => Promise.all([startDaemonOrSay(), connect(listener)]),
  pair: ({ port, token }) => save('pairing', { port, token }).then(() => connect(listener)),
  bubble: ({ everywhere, off }) => setBubble({ everywhere, off }),
  async answer({ id, choice }) {
    await answerDsh(id, choice);
    const card = await decide(id, choice);
    if (card?.targetId) hideHighlight(card.targetId);
  },
};

/**
 * A panel in a page can only say no, since the page could disguise it.
 * @param {{command: string, choice?: string}} message
 */
const isHarmless = ({ command, choice }) =>
  ['connect', 'dismiss', 'stop', 'takeBack'].includes(command) || (command === 'answer' && choice === 'deny');

/** Returns what takes the page's messages. @param {chrome.runtime.Port} page */
function servePage(page) {
  const { url, tab, frameId } = page.sender ?? {};
  // A side panel is in no tab, where input could reach it.
  const isSidePanel = !tab && url === chrome.runtime.getURL('panel.html');
  pages.add(page);
  page.onDisconnect.addListener(() => pages.delete(page) && isSidePanel && unpark());
  queue(changed);
  return (/** @type {any} */ message) =>
    (isSidePanel || isHarmless(message) || (!frameId && message.command !== 'answer')) &&
    COMMANDS[message.command](message);
}

chrome.runtime.onConnect.addListener((page) => {
  const { sender = {} } = page;
  // A content script has its page's origin.
  if (sender.origin !== location.origin) return page.disconnect();
  let gone = false;
  page.onDisconnect.addListener(() => (gone = true));
  const serving = Promise.resolve(!sender.frameId || isShellsFrame(sender)).then((admitted) =>
    !admitted || gone ? ignore : page.name === 'chat' ? serveView(page, takeBack) : servePage(page),
  );
  return page.onMessage.addListener((message) => void serving.then((take) => take(message)).catch(ignore));
});

chrome.runtime.onMessage.addListener((message, sender, respond) => {
  serveShell(message, sender).then(respond, () => respond());
  return true;
});

chrome.commands.onCommand.addListener((_, tab) => {
  if (!tab?.id) return;
  const tabId = tab.id;
  // During a turn, the keyboard is safe from the agent only in the side panel.
  if (tab.url?.startsWith('http') && !chatWorkingIn(tabId))
    toggleDesk(tabId).then(() => tellShell(tabId, { kind: 'focus' }));
  else chrome.sidePanel.open({ windowId: tab.windowId }).catch(ignore);
});

chrome.tabs.onRemoved.addListener(dropDesk);

chrome.action.onClicked.addListener(({ id, windowId }) => {
  chrome.sidePanel.open({ windowId }).catch(ignore);
  if (link.state === 'down') startDaemon();
  // With a request waiting or the agent stopped, the user has come to see the panel, on whatever tab they happen to be.
  if (id && !cards().length && link.state !== 'unpaired')
    queue(async () => void (agent.stopped || (await shareTab(id))));
});

// Starting. A worker that was stopped is woken by the alarm.

chrome.runtime.onStartup.addListener(startDaemon);
chrome.runtime.onInstalled.addListener(async () => {
  startDaemon();
  // The browser gives a content script only to pages that load from now on.
  for (const { id = 0 } of await chrome.tabs.query({
    url: ['http://*/*', 'https://*/*'],
    status: 'complete',
    discarded: false,
  })) {
    tellShell(id, { kind: 'refresh' })
      .then((there) => there || chrome.scripting.executeScript({ target: { tabId: id }, files: ['page/shell.js'] }))
      .catch(ignore);
  }
});
chrome.alarms.onAlarm.addListener(() => reconnect(listener));
chrome.alarms.create('reconnect', { periodInMinutes: 0.5 });
queue(clearStaleMarks);
Promise.all([letGo(), loadGrants()]).then(() => reconnect(listener));
