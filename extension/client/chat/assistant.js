// What the chat's views and the pages' shells may ask of the worker.
import { getGrants, grantForTask } from '../consent/approvals.js';
import { askDaemon, findChat, loadList, news, preferAgent, preferredAgent, taskOf } from './chats.js';
import { bubble, setBubble, setDesk, shellState, siteOf, tellShell, visitDesk } from './tab_panels.js';
import { pickElement, readSelection } from '../page/picker.js';
import { ignore, load, remove, save } from '../store.js';
import { agent, findTab, inTurn, remember, shareTab, tabs } from '../relay/agent_tabs.js';

/**
 * @typedef {{text: string, url?: string, selector?: string, file?: string, mime?: string}} Attachment for a file,
 *   `text` is its name
 * @typedef {{id: string, text: string, attachments: Attachment[]}} Draft its id becomes the prompt's
 * @typedef {{port: chrome.runtime.Port, tabId: number, floating: boolean}} Asker
 */

/** @type {Set<chrome.runtime.Port>} */
const views = new Set();

/** @param {object} message @param {chrome.runtime.Port} [except] */
function broadcast(message, except) {
  for (const view of views) if (view !== except) view.postMessage(message);
}

news.addEventListener('items', (event) => broadcast(/** @type {MessageEvent} */ (event).data));

/** @param {string} chat @param {Draft | undefined} draft @param {chrome.runtime.Port} [author] */
function keepDraft(chat, draft, author) {
  broadcast({ event: 'draft', chat, draft }, author);
  return draft?.text || draft?.attachments.length ? save(`draft ${chat}`, draft) : remove(`draft ${chat}`);
}

/**
 * Shares the tab that a prompt is about, and describes it. A prompt also lets its chat use that site,
 * unless a panel in one page, which that page could disguise, has named another.
 * @param {Asker} asker @param {string} chat @param {number} target
 */
async function offerPage({ tabId, floating }, chat, target) {
  const { url, title } = await chrome.tabs.get(target);
  await inTurn(async () => {
    agent.stopped = false;
    await shareTab(target);
    await remember();
  });
  const [site, task] = [siteOf(url), taskOf(chat)];
  if (!site) return undefined;
  if (!floating || target === tabId) grantForTask(site, task);
  return { targetId: tabs.get(target)?.targetId, url, title, readable: site in getGrants({ task }) };
}

/** @param {chrome.scripting.InjectionTarget} target @param {(words: string) => any} func */
const runInPage = (target, func) =>
  chrome.scripting.executeScript({ target, func, args: [chrome.i18n.getMessage('pickHint')] }).then(
    (frames) => frames.map(({ result }) => result),
    () => Promise.reject(new Error(chrome.i18n.getMessage('pageClosed'))),
  );

/** @param {number} tabId */
async function selectionIn(tabId) {
  const frames = (await runInPage({ tabId, allFrames: true }, readSelection)).filter(Boolean);
  const { meant } = frames.find(({ place }) => place < 0) ?? {};
  const { text, url } =
    frames.find((frame) => frame.text && frame.place === meant) ??
    ((meant < 0 && frames.find((frame) => frame.text)) || {});
  return text && { text, url };
}

/** Each frame has a picker of its own, and the first to end ends them all. @param {number} tabId */
async function pickIn(tabId) {
  const frames = (await chrome.webNavigation.getAllFrames({ tabId })) ?? [];
  const picks = frames
    .filter(({ url }) => /^(http|about:)/.test(url))
    .map(({ frameId }) =>
      runInPage({ tabId, frameIds: [frameId] }, pickElement).catch((error) =>
        frameId ? new Promise(ignore) : Promise.reject(error),
      ),
    );
  const [picked] = await Promise.race(picks.length ? picks : [runInPage({ tabId }, pickElement)]).finally(() =>
    runInPage({ tabId, allFrames: true }, () => Reflect.get(globalThis, 'endPicking')?.()).catch(ignore),
  );
  return picked;
}

/**
 * @param {(taken: import('../relay/agent_tabs.js').Tab[]) => void} takeBack
 * @returns {Record<string, (asker: Asker, message: any) => unknown>}
 */
const commands = (takeBack) => ({
  async desk({ tabId, port }, { wanted }) {
    const desk = await visitDesk(tabId, wanted);
    if (wanted) broadcast({ event: 'desk' }, port);
    return desk;
  },
  target: ({ tabId }, { target }) => setDesk(tabId, { target }).then(() => broadcast({ event: 'desk' })),
  collapse: ({ tabId }, { parked }) => setDesk(tabId, { open: false, parked }),
  turnOff: ({ tabId }, { site }) =>
    Promise.all([setDesk(tabId, { open: false }), setBubble({ off: [...new Set([...bubble.off, site])] })]),
  readDraft: (_, { chat }) => load(`draft ${chat}`),
  draft: ({ port }, { chat, draft }) => keepDraft(chat, draft, port),
  async prompt(asker, { chat, target, draft: { id, text, attachments } }) {
    await askDaemon('prompt', {
      chat,
      prompt: id,
      text,
      attachments,
      agent: preferredAgent,
      page: await offerPage(asker, chat, target),
    });
    if ((await load(`draft ${chat}`))?.id === id) await keepDraft(chat, undefined, asker.port);
  },
  again: async (asker, { chat, target, prompt }) =>
    askDaemon('again', { chat, prompt, page: await offerPage(asker, chat, target) }),
  findAgents: loadList,
  async choose(_, { chat, agent: id, model }) {
    if (id) await preferAgent(id);
    return findChat(chat) ? askDaemon('choose', { chat, agent: id, model }) : {};
  },
  attach: (_, { name, data }) => askDaemon('attach', { name, data }),
  glance: (_, { chat, index }) => askDaemon('glance', { chat, index }),
  routines: async (_, { target }) => askDaemon('routines', { url: (await chrome.tabs.get(target)).url }),
  preview: (_, { plan }) => askDaemon('preview', { plan }),
  runRoutine: async (asker, { chat, target, plan }) =>
    askDaemon('runRoutine', { chat, plan, page: await offerPage(asker, chat, target) }),
  saveReport: (_, { chat }) => askDaemon('saveReport', { chat }),
  saveRoutine: (_, { chat, name }) => askDaemon('saveRoutine', { chat, name }),
  async stop(_, { chat }) {
    const tab = findTab(findChat(chat)?.targetId ?? '');
    await askDaemon('stop', { chat }).finally(() => tab?.sharedAt && takeBack([tab]));
  },
  async forget(_, { chat }) {
    await askDaemon('forget', { chat });
    await Promise.all([keepDraft(chat, undefined), save(`deleted ${chat}`, true)]);
    broadcast({ event: 'desk' });
  },
  // Only a list, which answers a question: "once" would allow a request.
  reply: (_, { chat, request, answers }) => askDaemon('reply', { chat, request, answer: [...answers] }),
  items: (_, { chat, last }) => askDaemon('items', { chat, last }),
  image: (_, { chat, index }) => askDaemon('image', { chat, index }),
  table: (_, { rows, tabs: withTabs }) => askDaemon('table', { rows, tabs: withTabs }),
  rules: ({ floating }, { store, base }) => !floating && askDaemon('rules', { store, base }),
  log: ({ floating }) => !floating && askDaemon('log'),
  selection: (_, { target }) => selectionIn(target),
  async pick({ tabId }, { target }) {
    await chrome.tabs.update(target, { active: true });
    await tellShell(target, { kind: 'pick' });
    return pickIn(target).finally(() =>
      Promise.all([tellShell(target, { kind: 'clear' }), chrome.tabs.update(tabId, { active: true }).catch(ignore)]),
    );
  },
});

/**
 * Returns what takes the messages of one of the extension's own pages.
 * @param {chrome.runtime.Port} port
 * @param {Parameters<typeof commands>[0]} takeBack
 */
export function serveView(port, takeBack) {
  const table = commands(takeBack);
  const floating = !!port.sender?.frameId;
  views.add(port);
  port.onDisconnect.addListener(() => views.delete(port));
  return async (/** @type {any} */ message) => {
    const asker = { port, floating, tabId: floating ? port.sender?.tab?.id : message.tabId };
    const outcome = await (async () => table[message.command](asker, message))().then(
      (value) => ({ value }),
      (error) => ({ error: error.message }),
    );
    if (views.has(port)) port.postMessage({ id: message.id, ...outcome });
  };
}

/**
 * A content script runs in its page's process, so it gets nothing of any chat.
 * @param {any} message
 * @param {chrome.runtime.MessageSender} sender
 */
export async function serveShell({ command, layout }, { tab, url, frameId }) {
  if (!tab?.id || frameId) return undefined;
  if (command === 'side') await chrome.sidePanel.open({ windowId: tab.windowId });
  if (command === 'open') await setDesk(tab.id, { open: true, parked: false });
  if (command === 'layout') {
    const lengths = ['bubbleRight', 'bubbleBottom', 'right', 'bottom', 'width', 'height'].map((name) => [
      name,
      Number(layout[name]) || 0,
    ]);
    await setBubble({ layout: Object.fromEntries(lengths) });
  }
  return shellState(tab.id, url);
}
