// Keeps a no in force once the agent has left a tab, since pages queue and retry. The daemon knows a denied write
// again, so the requests to those addresses, and no others, still go to it, with a number for each control that the
// person presses. Whenever no session pauses them, a network rule stands in.
import { blockAddresses } from './popup_fence.js';
import { emit } from '../daemon_link.js';
import { controlMarks } from '../page/control_marks.js';
import { changed, ignore } from '../store.js';

/**
 * @typedef {object} Kept
 * @property {number} tabId
 * @property {string} targetId
 * @property {string} site
 * @property {Record<string, boolean>} addresses "METHOD URL", and whether the page has been seen to retry it
 * @property {'agent' | 'session' | 'rule'} by what stops them now: the agent's session, one of ours, or a rule
 * @property {boolean} [orphaned] the daemon that knew them has gone
 * @property {Traffic} traffic
 *
 * @typedef {object} Traffic what the tab's present session has told of
 * @property {Set<string>} frames the ids of its child sessions
 * @property {Map<string, PromiseWithResolvers<void>>} open by id, the requests to those addresses that have not ended
 *
 * @typedef {chrome.debugger.DebuggerSession} Debuggee
 */

const BINDING = 'tellExtensionOfPress';
/** A page that shows a dialog tells of nothing, and a request that was let through may stay open. */
const LONGEST_DRAIN_MS = 2000;
/** A named world has universal access, so the daemon must not know this one's name. */
export const PRESS_WORLD = crypto.randomUUID();

/** @type {Map<number, Kept>} */
export const kept = new Map();
/** What our own sessions have paused. @type {Map<string, Debuggee>} */
const paused = new Map();
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** Each change waits for the browser, so they take turns. @param {() => Promise<unknown>} work */
const inOrder = (work) => (queue = queue.then(work).catch(ignore).then(changed));

/** @param {Debuggee} debuggee @param {string} method @param {Record<string, unknown>} [params] */
const send = (debuggee, method, params) => chrome.debugger.sendCommand(debuggee, method, params).catch(ignore);

/** @param {Kept} entry */
const retried = ({ addresses }) => Object.keys(addresses).filter((address) => addresses[address]);

/** @param {{method: string, url: string}} request */
export const addressOf = ({ method, url }) => `${method} ${url.replace(/\?.*/, '')}`;

/** Whether the side panel has to say so. @param {Kept} entry */
export const isKeptAlone = (entry) => entry.by === 'session' || (entry.by === 'rule' && retried(entry).length > 0);

/** @param {Debuggee} debuggee */
export function watchPresses(debuggee) {
  send(debuggee, 'Runtime.addBinding', { name: BINDING, executionContextName: PRESS_WORLD });
  send(debuggee, 'Page.addScriptToEvaluateOnNewDocument', {
    source: `(${controlMarks})().watchPresses('${BINDING}')`,
    worldName: PRESS_WORLD,
    runImmediately: true,
  });
}

/** Whether the binding was ours. @param {string} targetId @param {{name: string, payload: string}} call */
export function tellOfPress(targetId, { name, payload }) {
  if (name === BINDING) emit('Client.pressed', { targetId, payload });
  return name === BINDING;
}

/** @param {Kept} entry @param {Debuggee} debuggee */
function watch({ addresses }, debuggee) {
  const urls = Object.keys(addresses).map((address) => address.replace(/^\S+ /, '').replace(/[*\\]/g, '\\$&'));
  for (const domain of ['Page', 'Runtime', 'Network']) send(debuggee, `${domain}.enable`);
  send(debuggee, 'Network.setBypassServiceWorker', { bypass: true });
  watchPresses(debuggee);
  const frames = { autoAttach: true, waitForDebuggerOnStart: true, flatten: true, filter: [{ type: 'iframe' }] };
  return Promise.all([
    send(debuggee, 'Fetch.enable', { patterns: urls.map((url) => ({ urlPattern: `${url}*` })) }),
    send(debuggee, 'Target.setAutoAttach', frames),
  ]);
}

/** @returns {Traffic} */
const noTraffic = () => ({ frames: new Set(), open: new Map() });

/** Of any session of any tab. @param {Debuggee} source @param {string} method @param {any} params */
export function noteTraffic({ tabId = -1, sessionId }, method, params) {
  const entry = kept.get(tabId);
  if (!entry) return;
  const { frames, open } = entry.traffic;
  if (sessionId) frames.add(sessionId);
  if (method === 'Target.attachedToTarget') frames.add(params.sessionId);
  if (method === 'Target.detachedFromTarget') frames.delete(params.sessionId);
  if (method === 'Network.requestWillBeSent' && Object.hasOwn(entry.addresses, addressOf(params.request)))
    open.set(params.requestId, open.get(params.requestId) ?? Promise.withResolvers());
  if (method === 'Network.loadingFailed' || method === 'Network.loadingFinished') {
    open.get(params.requestId)?.resolve();
    open.delete(params.requestId);
  }
}

/** Until each of the tab's processes has heard what we sent, and told what it did before. @param {Kept} entry */
async function catchUp({ tabId, traffic }) {
  await send({ tabId }, 'Runtime.evaluate', { expression: '0' });
  for (const sessionId of traffic.frames) await send({ tabId, sessionId }, 'Runtime.evaluate', { expression: '0' });
}

/**
 * A new session has enabled Fetch and attached to the frames. The browser answers that before the page has heard of it,
 * so the rule stands until it has.
 * @param {Kept} entry
 */
export async function liftRule(entry) {
  const { tabId, traffic } = entry;
  await catchUp(entry);
  inOrder(async () => {
    if (kept.get(tabId)?.traffic === traffic) await blockAddresses(tabId, entry.orphaned ? retried(entry) : []);
  });
}

/**
 * When we detach, the browser lets go of what is paused, and of what has passed the rule and is not paused yet.
 * @param {Kept} entry
 */
async function dropSession(entry) {
  await blockAddresses(entry.tabId, Object.keys(entry.addresses));
  entry.by = 'rule';
  for (const [requestId, debuggee] of paused)
    if (debuggee.tabId === entry.tabId) releaseKept('Fetch.failRequest', { requestId, errorReason: 'Aborted' });
  await Promise.race([
    catchUp(entry).then(() => Promise.all([...entry.traffic.open.values()].map(({ promise }) => promise))),
    new Promise((resolve) => setTimeout(resolve, LONGEST_DRAIN_MS)),
  ]);
  await chrome.debugger.detach({ tabId: entry.tabId }).catch(ignore);
  entry.traffic = noTraffic();
}

/** @param {Kept} entry */
async function end(entry) {
  kept.delete(entry.tabId);
  if (entry.by === 'session') await chrome.debugger.detach({ tabId: entry.tabId }).catch(ignore);
  await blockAddresses(entry.tabId, []);
}

/**
 * Returns whether the tab had none before.
 * @param {{tabId: number, targetId: string, url: string}} tab @param {Record<string, boolean>} addresses
 */
export function keepDenials({ tabId, targetId, url }, addresses) {
  const entry = kept.get(tabId);
  const isNew = !entry && Object.keys(addresses).length > 0;
  if (isNew)
    kept.set(tabId, { tabId, targetId, site: new URL(url).origin, addresses, by: 'agent', traffic: noTraffic() });
  if (!entry) return isNew;
  entry.addresses = entry.orphaned ? { ...entry.addresses, ...addresses } : addresses;
  if (!Object.keys(entry.addresses).length) inOrder(() => end(entry));
  return false;
}

/** Ends the agent's session on a tab that has denials, and starts ours. @param {Kept} entry */
export function watchAlone(entry) {
  const wasAgents = entry.by === 'agent';
  if (wasAgents) entry.by = 'rule';
  return inOrder(async () => {
    if (!wasAgents) return;
    await dropSession(entry);
    const { tabId } = entry;
    const { url = '' } = (await chrome.tabs.get(tabId).catch(ignore)) ?? {};
    if (!kept.has(tabId) || !url.startsWith(`${entry.site}/`)) return forget(entry);
    if (entry.orphaned || !(await chrome.debugger.attach({ tabId }, '1.3').then(() => true, ignore)))
      return blockAddresses(tabId, retried(entry));
    entry.by = 'session';
    await watch(entry, { tabId });
    return void liftRule(entry);
  });
}

/**
 * Makes way for the agent's session, which `attach` starts. The rule stands until liftRule.
 * @param {Kept} entry @param {() => Promise<unknown>} attach
 */
export async function handToAgent(entry, attach) {
  await inOrder(() => dropSession(entry));
  try {
    await attach();
    entry.by = 'agent';
  } finally {
    if (entry.by === 'rule') await blockAddresses(entry.tabId, retried(entry));
  }
}

/** The browser has ended the tab's session, or will not let us have one. @param {Kept} entry */
export function fallBack(entry) {
  entry.by = 'rule';
  entry.traffic = noTraffic();
  inOrder(() => blockAddresses(entry.tabId, retried(entry)));
}

/** The daemon has gone. */
export function orphanDenials() {
  for (const entry of kept.values()) {
    entry.orphaned = true;
    inOrder(async () => {
      if (entry.by === 'session') await dropSession(entry);
      await (retried(entry).length ? blockAddresses(entry.tabId, retried(entry)) : end(entry));
    });
  }
}

/** @param {Kept} entry */
function forget(entry) {
  emit('Client.denialsEnded', { targetId: entry.targetId });
  return end(entry);
}

/** The tab has closed or left the site, or the user has lifted its denials. @param {Kept} entry */
export const forgetDenials = (entry) => inOrder(() => forget(entry));

/** Undefined for a request that is not one of ours. @param {string} method @param {Record<string, any>} verdict */
export function releaseKept(method, { requestId, errorReason }) {
  const debuggee = paused.get(requestId);
  paused.delete(requestId);
  return debuggee && send(debuggee, method, { requestId, errorReason });
}

/** Of a tab that has no session of the agent's. @param {Debuggee} source @param {string} method @param {any} params */
export function onKeptEvent(source, method, params) {
  const entry = kept.get(source.tabId ?? -1);
  if (!entry) return;
  const { targetId } = entry;
  if (method === 'Runtime.bindingCalled') tellOfPress(targetId, params);
  if (method === 'Target.attachedToTarget') {
    const frame = { tabId: source.tabId, sessionId: params.sessionId };
    if (/^https?:|^$/.test(params.targetInfo.url)) watch(entry, frame);
    send(frame, 'Runtime.runIfWaitingForDebugger');
  }
  if (method !== 'Fetch.requestPaused') return;
  const { requestId, frameId, resourceType, request, responseStatusCode, responseErrorReason } = params;
  const { url, method: verb, postData, hasPostData } = request;
  if (responseStatusCode || responseErrorReason || !Object.hasOwn(entry.addresses, addressOf(request))) {
    send(source, 'Fetch.continueRequest', { requestId });
  } else if (entry.by === 'session') {
    paused.set(requestId, source);
    const told = { url, method: verb, postData, hasPostData };
    emit(method, { requestId, frameId, resourceType, targetId, unattended: true, request: told });
  } else {
    send(source, 'Fetch.failRequest', { requestId, errorReason: 'Aborted' });
  }
}
