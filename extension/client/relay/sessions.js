// chrome.debugger, as DevTools sessions: one for each attached tab, and one for each of its
// cross-site frames.
import { voidRequests, waiting } from '../consent/approvals.js';
import { isDeskOpen } from '../chat/tab_panels.js';
import {
  PRESS_WORLD,
  addressOf,
  handToAgent,
  keepDenials,
  kept,
  liftRule,
  noteTraffic,
  onKeptEvent,
  releaseKept,
  tellOfPress,
  watchAlone,
  watchPresses,
} from './denials.js';
import { followDownload } from './downloads.js';
import { isFenced, noteFrame } from './popup_fence.js';
import { admit, isWeb, isWebContent, isWithheld, refuse } from './limits.js';
import { emit } from '../daemon_link.js';
import { shielded } from './panel_shield.js';
import { ignore } from '../store.js';
import { findTab, tabs, updateTab } from './agent_tabs.js';

/**
 * @typedef {import('./agent_tabs.js').Tab} Tab
 * @typedef {{id: string, tab: Tab, debuggee: chrome.debugger.DebuggerSession, parent?: Session, contexts: Set<number>,
 *   highlight?: {params: Record<string, unknown>, wantedAt: number}}} Session
 */

const NO_SESSION = JSON.stringify({ code: -32001, message: 'Session with given id not found.' });
const FOREIGN_FRAME = /different extension/;
const DETACHED = /^(Detached while|Debugger is not attached|No tab with)/;
// A tab that closes ends its session a moment before the browser says that it has closed.
const CLOSING_MS = 200;
const MAY_WRITE = ['Document', 'XHR', 'Fetch', 'Ping', 'CSPViolationReport', 'Other'];
const JSONP = { resourceType: 'Script', urlPattern: '*\\?*=*' };

/** @type {Map<string, Session>} */
const sessions = new Map();
/**
 * Requests that wait for the daemon's verdict, and whether each may go on without one. An answer has no address.
 * @type {Map<string, {session: Session, mayGo: boolean, address?: string}>}
 */
const paused = new Map();
/** Why a tab's session ended, by target id. @type {Map<string, 'user' | 'site' | 'browser'>} */
export const losses = new Map();
/** The origin that a tab's session last saw. @type {WeakMap<Tab, string>} */
const origins = new WeakMap();
let lastSerial = 0;

/** @param {Session} session @param {string} method @param {Record<string, unknown>} [params] @returns {Promise<any>} */
const send = (session, method, params) => chrome.debugger.sendCommand(session.debuggee, method, params);

/** @param {number | undefined} tabId */
const rootOf = (tabId) => [...sessions.values()].find(({ tab, parent }) => tab.tabId === tabId && !parent);

/** @param {number} tabId */
export const isAttached = (tabId) => !!rootOf(tabId);

/** @param {Session} session */
function open(session) {
  sessions.set(session.id, session);
  if (kept.has(session.tab.tabId)) watchPresses(session.debuggee);
  return send(session, 'Fetch.enable', {
    patterns: [...MAY_WRITE.map((resourceType) => ({ resourceType })), JSONP],
  }).catch(ignore);
}

/** @param {{targetId: string, addresses: Record<string, boolean>}} request */
export function noteDenials({ targetId, addresses }) {
  const entry = [...kept.values()].find((one) => one.targetId === targetId);
  const tab = findTab(targetId) ?? (entry && { ...entry, url: entry.site });
  if (tab && keepDenials(tab, addresses))
    for (const session of sessions.values()) if (session.tab === tab) watchPresses(session.debuggee);
}

/** @param {Session} session */
function close(session) {
  for (const child of sessions.values()) if (child.parent === session) close(child);
  // A GET that a card is showing for is a write too.
  const isAsking = waiting().some(
    ({ kind, targetId }) => /write|typing/.test(kind) && targetId === session.tab.targetId,
  );
  for (const [id, { session: holder, mayGo, address }] of paused) {
    if (holder !== session) continue;
    paused.delete(id);
    // The page may retry it before the daemon has heard that there was no yes.
    if (isAsking && address) keepDenials(session.tab, { [address]: false, ...kept.get(session.tab.tabId)?.addresses });
    // The browser would let it go when we detach.
    if (!mayGo || (isAsking && address))
      send(session, 'Fetch.failRequest', { requestId: id, errorReason: 'Aborted' }).catch(ignore);
  }
  if (sessions.delete(session.id)) emit('Target.detachedFromTarget', { sessionId: session.id }, session.parent?.id);
}

/**
 * The browser has ended the tab's session, or we are about to.
 * @param {number | undefined} tabId
 * @param {string} [answer] for its requests
 */
export function forgetSession(tabId, answer) {
  const root = rootOf(tabId);
  if (root) close(root);
  const tab = root?.tab ?? (answer ? tabs.get(tabId ?? -1) : undefined);
  if (tab) voidRequests(tab.targetId, answer);
}

/** @param {number} tabId @param {string} [answer] */
export function detach(tabId, answer) {
  forgetSession(tabId, answer);
  const denials = kept.get(tabId);
  return denials ? watchAlone(denials) : chrome.debugger.detach({ tabId }).catch(ignore);
}

/** @param {string} sessionId */
export async function detachSession(sessionId) {
  const session = sessions.get(sessionId);
  if (session && !session.parent) await detach(session.tab.tabId);
}

/** Runs in the page. The browser lets nobody debug a tab that shows another extension's frame. */
function emptyForeignFrames() {
  /** @param {Document | ShadowRoot} root */
  function visit(root) {
    for (const element of root.querySelectorAll('*')) {
      if (element instanceof HTMLIFrameElement && element.src.startsWith('chrome-extension:')) element.srcdoc = '';
      const shadow =
        element instanceof HTMLElement &&
        !element.matches(':root > [data-bh-panel]') &&
        chrome.dom.openOrClosedShadowRoot(element);
      if (shadow) visit(shadow);
    }
  }
  visit(document);
}

/** @param {Tab} tab @param {string} id */
async function startSession(tab, id) {
  const { tabId, targetId } = tab;
  losses.delete(targetId);
  origins.delete(tab);
  for (let tries = 1; ; tries++) {
    const failure = await chrome.debugger.attach({ tabId }, '1.3').then(ignore, (/** @type {Error} */ error) => error);
    if (!failure) break;
    if (!FOREIGN_FRAME.test(failure.message)) throw failure;
    if (tries === 10) {
      losses.set(targetId, 'browser');
      throw failure;
    }
    await chrome.scripting
      .executeScript({ target: { tabId, allFrames: true }, func: emptyForeignFrames, injectImmediately: true })
      .catch(ignore);
    await new Promise((resolve) => setTimeout(resolve, 20 * tries));
  }
  const opening = open({ id, tab, debuggee: { tabId }, contexts: new Set() });
  if (kept.has(tabId)) await opening;
}

/** @param {Tab} tab */
export async function attach(tab) {
  if (tab.url && !isWeb(tab.url)) refuse('a page that is not http(s)');
  const id = `tab-${++lastSerial}`;
  await detach(tab.tabId);
  const denials = kept.get(tab.tabId);
  await (denials ? handToAgent(denials, () => startSession(tab, id)) : startSession(tab, id));
  return { sessionId: id };
}

/** @param {{targetId: string}} request */
export async function explainLoss({ targetId }) {
  if (losses.get(targetId) !== 'browser') return { reason: losses.get(targetId) };
  await new Promise((resolve) => setTimeout(resolve, CLOSING_MS));
  const tab = findTab(targetId);
  if (!tab || !isWeb(tab.url)) return {};
  const types = await chrome.scripting
    .executeScript({
      target: { tabId: tab.tabId, allFrames: true },
      func: () => document.contentType,
      injectImmediately: true,
    })
    .catch(ignore);
  return { reason: types?.some(({ result }) => result === 'application/pdf') ? 'pdf' : 'extension' };
}

/** @param {Session} session @param {number} entryId */
async function checkHistoryEntry(session, entryId) {
  /** @type {{entries: {id: number, url: string}[]}} */
  const { entries } = await send(session, 'Page.getNavigationHistory');
  if (!isWeb(entries.find(({ id }) => id === entryId)?.url)) refuse('a URL that is not http(s)');
}

/** The browser drops a highlight whenever the pointer moves over the page, and tells nobody. */
const HIGHLIGHT = { redrawMs: 200, leastMs: 3000 };
/** @type {number | undefined} */
let redrawing;

/**
 * Commands leave in the order of these calls, but input may be overtaken.
 * Resolves to null for one that gets no reply.
 * @param {string} sessionId @param {string} method @param {Record<string, any>} params
 */
export async function command(sessionId, method, params) {
  const session = sessions.get(sessionId);
  if (!session) throw new Error(NO_SESSION);
  const admitted = admit(method, params, session.contexts);
  if (method === 'Page.navigateToHistoryEntry') await checkHistoryEntry(session, params.entryId);
  if (method === 'Overlay.hideHighlight') session.highlight = undefined;
  if (method === 'Overlay.highlightNode') {
    session.highlight = { params: admitted, wantedAt: Date.now() };
    redrawing ??= setInterval(redrawHighlights, HIGHLIGHT.redrawMs);
    if (isDeskOpen(session.tab.tabId)) return {};
  }
  try {
    const result = await shielded(
      session.tab.tabId,
      method,
      admitted,
      async (aimed) => (await send(session, method, aimed)) ?? {},
    );
    if (method === 'Page.createIsolatedWorld') session.contexts.add(result.executionContextId);
    const denials = method === 'Target.setAutoAttach' && !session.parent && kept.get(session.tab.tabId);
    if (denials) liftRule(denials);
    return method === 'Page.getFrameTree' ? learnFrames(session, result.frameTree) : result;
  } catch (error) {
    const { message } = /** @type {Error} */ (error);
    if (DETACHED.test(message)) return null;
    if (!FOREIGN_FRAME.test(message)) throw error;
    losses.set(session.tab.targetId, 'browser');
    await detachSession(rootOf(session.tab.tabId)?.id ?? '');
    return null;
  }
}

/** @typedef {{frame: {id: string, url: string, securityOrigin: string}, childFrames?: FrameTree[]}} FrameTree */

/** @param {FrameTree} tree @returns {FrameTree[]} */
const blankFramesIn = ({ childFrames = [] }) =>
  childFrames.flatMap((child) => (child.frame.url === 'about:blank' ? { frame: child.frame } : blankFramesIn(child)));

/**
 * The daemon is told of the top frame's id and of blank frames, since others may be other extensions'.
 * @param {Session} session @param {FrameTree} tree
 */
function learnFrames({ tab, parent }, tree) {
  if (!parent && !origins.has(tab)) origins.set(tab, tree.frame.securityOrigin);
  return { frameTree: { frame: { id: tree.frame.id }, childFrames: blankFramesIn(tree) } };
}

/** A held request goes on unchanged, or not at all. @param {string} method @param {Record<string, any>} verdict */
export async function release(method, { requestId, errorReason, interceptResponse }) {
  const { session } = paused.get(requestId) ?? {};
  paused.delete(requestId);
  await (session
    ? send(session, method, { requestId, errorReason, interceptResponse })
    : (releaseKept(method, { requestId, errorReason }) ?? refuse('a request that it does not hold')));
}

/** A tab that draws nothing, or that reloads meanwhile, never answers, and our panel is hidden until it does. */
const LONGEST_PHOTOGRAPH_MS = 3000;

/** The tab as it looks now, for a card. @param {string} targetId */
export async function photograph(targetId) {
  const session = rootOf(findTab(targetId)?.tabId);
  const method = 'Page.captureScreenshot';
  const shoot = (/** @type {Session} */ root) =>
    shielded(root.tab.tabId, method, { format: 'jpeg', quality: 70 }, (params) =>
      Promise.race([send(root, method, params), new Promise((resolve) => setTimeout(resolve, LONGEST_PHOTOGRAPH_MS))]),
    );
  const picture = session && (await shoot(session).catch(ignore));
  return picture && `data:image/jpeg;base64,${picture.data}`;
}

/** @param {string} targetId */
export function hideHighlight(targetId) {
  for (const { id, tab } of sessions.values())
    if (tab.targetId === targetId) command(id, 'Overlay.hideHighlight', {}).catch(ignore);
}

/**
 * Keeps each highlight drawn for a moment, and for as long as a request about its tab waits. It is held back while a
 * floating panel is open, which it would cover.
 */
function redrawHighlights() {
  for (const session of sessions.values()) {
    const { highlight, tab } = session;
    if (!highlight) continue;
    const isHeldBack = isDeskOpen(tab.tabId);
    if (isHeldBack || waiting().some(({ targetId }) => targetId === tab.targetId)) highlight.wantedAt = Date.now();
    if (!isHeldBack) send(session, 'Overlay.highlightNode', highlight.params).catch(ignore);
    if (Date.now() - highlight.wantedAt > HIGHLIGHT.leastMs) session.highlight = undefined;
  }
  if ([...sessions.values()].some(({ highlight }) => highlight)) return;
  clearInterval(redrawing);
  redrawing = undefined;
}

/** Lets go of a frame that is not web content, such as an extension's. @param {Session} frame */
function disown(frame) {
  send(frame, 'Runtime.runIfWaitingForDebugger').catch(ignore);
  if (frame.parent) send(frame.parent, 'Target.detachFromTarget', { sessionId: frame.id }).catch(ignore);
  close(frame);
}

/**
 * False when the daemon must hear no more of this session.
 * @param {Session} session
 * @param {{url: string, parentId?: string}} frame
 */
function onNavigated(session, { url, parentId }) {
  const { tab } = session;
  if (session.parent && !isWebContent(url)) disown(session);
  if (session.parent || parentId) return sessions.has(session.id);
  voidRequests(tab.targetId);
  // Where the user goes in the tab is their own affair, until the agent has asked for that site.
  const wandered = !isFenced(tab.tabId) && url.startsWith('http') && new URL(url).origin !== origins.get(tab);
  if (wandered) losses.set(tab.targetId, 'site');
  if (wandered || !isWebContent(url)) detach(tab.tabId);
  else if (url.startsWith('http')) origins.set(tab, new URL(url).origin);
  return sessions.has(session.id);
}

/** Whether the daemon gets the event as it is. @param {Session} session @param {string} method @param {any} params */
function screen(session, method, params) {
  const { tab, contexts } = session;
  switch (method) {
    case 'Fetch.requestPaused': {
      const {
        requestId,
        frameId,
        resourceType,
        redirectedRequestId,
        responseStatusCode,
        responseErrorReason,
        request: { url, urlFragment, method: verb, postData, hasPostData, headers, referrerPolicy },
      } = params;
      if (url.startsWith('chrome-extension:')) {
        send(session, 'Fetch.continueRequest', { requestId }).catch(ignore);
        return false;
      }
      const hasLeft = !!(responseStatusCode || responseErrorReason);
      paused.set(requestId, {
        session,
        mayGo: hasLeft || verb === 'GET',
        address: hasLeft ? undefined : addressOf(params.request),
      });
      emit(method, {
        requestId,
        frameId,
        resourceType,
        redirectedRequestId,
        responseStatusCode,
        responseErrorReason,
        targetId: tab.targetId,
        request: {
          url,
          urlFragment,
          method: verb,
          postData,
          hasPostData,
          referrerPolicy,
          headers: { Referer: headers.Referer },
        },
      });
      return false;
    }
    case 'Target.attachedToTarget': {
      const frame = {
        id: params.sessionId,
        tab,
        parent: session,
        debuggee: { tabId: tab.tabId, sessionId: params.sessionId },
        contexts: new Set(),
      };
      if (/^(iframe|worker)$/.test(params.targetInfo.type) && isWebContent(params.targetInfo.url)) open(frame);
      else disown(frame);
      return sessions.has(frame.id);
    }
    case 'Target.detachedFromTarget': {
      const frame = sessions.get(params.sessionId);
      if (frame) close(frame);
      return false;
    }
    case 'Runtime.executionContextCreated': {
      const { id, origin, name, auxData } = params.context;
      if (name === PRESS_WORLD) return false;
      if (origin.startsWith('chrome-extension:')) {
        contexts.delete(id);
        if (auxData?.isDefault && session.parent) disown(session);
        return false;
      }
      contexts.add(id);
      noteFrame(tab, origin);
      return true;
    }
    case 'Runtime.bindingCalled':
      return !tellOfPress(tab.targetId, params);
    case 'Runtime.executionContextDestroyed':
      return contexts.delete(params.executionContextId);
    case 'Runtime.executionContextsCleared':
      contexts.clear();
      return true;
    case 'Debugger.scriptParsed':
    case 'Runtime.consoleAPICalled':
      return contexts.has(params.executionContextId);
    case 'Runtime.exceptionThrown':
      return !params.exceptionDetails.executionContextId || contexts.has(params.exceptionDetails.executionContextId);
    case 'Page.frameNavigated':
      if (!params.frame.parentId && !session.parent)
        updateTab(tab, { url: params.frame.unreachableUrl ?? params.frame.url + (params.frame.urlFragment ?? '') });
      return onNavigated(session, params.frame);
    case 'Network.requestWillBeSent':
      return !params.request.url.startsWith('chrome-extension:');
    case 'Page.downloadWillBegin':
    case 'Page.downloadProgress':
      return followDownload(method, params);
    default:
      return !isWithheld(method) && !method.startsWith('Target.');
  }
}

/** @param {chrome.debugger.DebuggerSession} source @param {string} method @param {object} [params] */
export function onDebuggerEvent({ tabId, sessionId }, method, params) {
  const session = sessionId ? sessions.get(sessionId) : rootOf(tabId);
  noteTraffic({ tabId, sessionId }, method, params);
  if (!session) onKeptEvent({ tabId, sessionId }, method, params);
  else if (tabs.has(session.tab.tabId) && screen(session, method, params)) emit(method, params, session.id);
}
