// What each tab has before it: whether the panel is open, and which chat it shows. That lasts as
// long as the browser; which chat a site last showed, and every draft, last longer.
import { waiting } from '../consent/approvals.js';
import { askDaemon, findChat, list, taskOf } from './chats.js';
import { changed, ignore, load, save } from '../store.js';
import { tabs } from '../relay/agent_tabs.js';

/**
 * @typedef {object} Desk
 * @property {boolean} [open]
 * @property {boolean} [parked] closed for as long as the side panel is open
 * @property {string} [key] in the address of the tab's own panel
 * @property {string} [chat]
 * @property {string} [workspace] that of the tab's address, when it was last looked at
 * @property {string} [site] likewise
 * @property {number} [target] the tab to work in, if it is another
 *
 * @typedef {{everywhere: boolean, off: string[], layout?: object}} Bubble
 * @typedef {{workspace: string, shown: Record<string, string>, fresh: Record<string, string>}} SiteRecord
 *   by workspace, the chat last shown, and the last new one, which may hold only a draft
 */

/** @type {Record<number, Desk>} */
let desks = {};
/** @type {Bubble} */
export const bubble = { everywhere: true, off: [] };
/** What each tab's shell was last told. @type {Map<number, string>} */
const told = new Map();

/** @type {Promise<unknown>} */
let queue = Promise.all([chrome.storage.session.get('desks'), load('bubble')]).then(([session, stored]) => {
  desks = /** @type {typeof desks} */ (session.desks ?? {});
  Object.assign(bubble, stored);
});

/** @template T @param {() => T} work */
function inOrder(work) {
  const result = queue.then(work);
  queue = result.catch(ignore);
  return result;
}

/** @param {string} [url] */
export const siteOf = (url = '') => (/^https?:/.test(url) ? new URL(url).origin : '');

/** @param {number} tabId @param {Desk} news */
function put(tabId, news) {
  desks[tabId] = { key: crypto.randomUUID(), ...desks[tabId], ...news };
  changed();
  return chrome.storage.session.set({ desks });
}

/** @param {number} tabId @param {Desk} news */
export const setDesk = (tabId, news) => inOrder(() => put(tabId, news));

/** @param {number} tabId */
export const isDeskOpen = (tabId) => !!desks[tabId]?.open;

/** @param {number} tabId */
export const toggleDesk = (tabId) => inOrder(() => put(tabId, { open: !desks[tabId]?.open, parked: false }));

/** @param {number} tabId */
export const dropDesk = (tabId) =>
  inOrder(() => {
    told.delete(tabId);
    return tabId in desks && delete desks[tabId] && chrome.storage.session.set({ desks });
  });

export const unpark = () =>
  inOrder(() =>
    Promise.all(
      Object.entries(desks).map(([tabId, { parked }]) => parked && put(Number(tabId), { open: true, parked: false })),
    ),
  );

/** @param {number} tabId */
export const chatWorkingIn = (tabId) =>
  list.chats.find(({ phase, targetId }) => phase && targetId && targetId === tabs.get(tabId)?.targetId)?.id;

/**
 * The tab's desk, after following its address to a workspace. A chat that has begun follows the tab to
 * other sites of its workspace, and anywhere while a turn runs.
 * @param {number} tabId @param {string} [wanted] a chat's id, or "new"
 */
export const visitDesk = (tabId, wanted) =>
  inOrder(async () => {
    const { url = '' } = await chrome.tabs.get(tabId);
    const site = siteOf(url);
    const key = `site ${site}`;
    /** @type {SiteRecord} */
    const record = (await load(key)) ?? { workspace: '', shown: {}, fresh: {} };
    const before = JSON.stringify(record);
    const { workspace } = await askDaemon('place', { url }).catch(() => record);
    const desk = desks[tabId] ?? {};
    const begun = findChat(desk.chat);
    const stays = begun?.phase || ((desk.workspace === workspace || !desk.workspace) && (begun || desk.site === site));
    let chat = wanted ?? (stays ? desk.chat : undefined) ?? chatWorkingIn(tabId) ?? record.shown[workspace] ?? 'new';
    // DSH still has a deleted chat's session, which its id would bring back.
    if (chat === 'new' || (await load(`deleted ${chat}`))) {
      const fresh = record.fresh[workspace];
      chat = record.fresh[workspace] =
        !findChat(fresh) && (await load(`draft ${fresh}`)) ? fresh : `bh-${crypto.randomUUID()}`;
    }
    // A chat that has only followed its tab here is not this site's.
    const isGuest = !wanted && (findChat(chat)?.site ?? site) !== site && chat !== record.shown[workspace];
    Object.assign(record, { workspace }, !isGuest && { shown: { ...record.shown, [workspace]: chat } });
    if (JSON.stringify(record) !== before) await save(key, record);
    const target = wanted ? undefined : desk.target;
    if (desk.chat !== chat || desk.workspace !== workspace || desk.site !== site || desk.target !== target)
      await put(tabId, { chat, workspace, site, target });
    return { tabId, chat, workspace: /** @type {string} */ (workspace), site, target: target ?? tabId };
  });

/** @param {Partial<Bubble>} news */
export const setBubble = (news) =>
  inOrder(async () => {
    await save('bubble', Object.assign(bubble, news));
    changed();
    if (!news.layout) for (const { id } of await chrome.tabs.query({})) tellShell(id ?? 0, { kind: 'refresh' });
  });

/** @param {number} tabId */
function statusOf(tabId) {
  const chat = chatWorkingIn(tabId) ?? desks[tabId]?.chat;
  const asks =
    waiting().some(
      ({ task, targetId }) => task === taskOf(chat) || (targetId && targetId === tabs.get(tabId)?.targetId),
    ) || list.requests.some((request) => request.chat === chat);
  return asks ? 'asking' : findChat(chat)?.phase ? 'busy' : 'idle';
}

/** All that a page's process ever learns. @param {number} tabId @param {string} [url] */
export const shellState = (tabId, url) =>
  inOrder(() => ({
    bubble: bubble.everywhere && !bubble.off.includes(siteOf(url)),
    open: !!desks[tabId]?.open,
    key: desks[tabId]?.key,
    status: statusOf(tabId),
    layout: bubble.layout,
  }));

/**
 * Any page can frame the panel, but cannot read the key. `use_dynamic_url` would do the same, but
 * chrome.debugger takes such a frame for another extension's, and lets go of the tab.
 * @param {chrome.runtime.MessageSender} sender
 */
export const isShellsFrame = ({ tab, url }) =>
  inOrder(() => {
    const key = desks[tab?.id ?? -1]?.key;
    return !!key && url === `${location.origin}/panel.html?${key}`;
  });

/** Resolves to undefined where there is no shell. @param {number} tabId @param {object} message */
export const tellShell = (tabId, message) => chrome.tabs.sendMessage(tabId, message, { frameId: 0 }).catch(ignore);

export function refreshShells() {
  for (const tabId of new Set([...Object.keys(desks).map(Number), ...tabs.keys(), ...told.keys()])) {
    const now = `${!!desks[tabId]?.open} ${statusOf(tabId)}`;
    if ((told.get(tabId) ?? 'false idle') !== now) tellShell(tabId, { kind: 'refresh' });
    told.set(tabId, now);
  }
}
