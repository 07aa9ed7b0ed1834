// What a browser's own DevTools session would answer, for the agent's tabs alone; and the domain
// Client, which is ours.
import { ask, getGrants, notify, revoke, withdraw } from '../consent/approvals.js';
import { cancelDownload } from './downloads.js';
import { lowerFence, raiseFence } from './popup_fence.js';
import { refuse } from './limits.js';
import { emit } from '../daemon_link.js';
import { attach, command, detachSession, explainLoss, losses, noteDenials, photograph, release } from './sessions.js';
import { claimKeyboard } from './panel_shield.js';
import { agent, groupTab, inTurn, needTab, openTab, tabs, targetInfo } from './agent_tabs.js';

/** @param {{targetId: string}} request */
function closeTab({ targetId }) {
  const tab = needTab(targetId);
  return tab.sharedAt ? refuse("to close a tab of the user's") : chrome.tabs.remove(tab.tabId);
}

/** @type {Record<string, (params: any) => unknown>} */
const METHODS = {
  'Browser.cancelDownload': cancelDownload,
  'Browser.getVersion': () => ({
    product: `${/Edg\/\S+/.exec(navigator.userAgent) ?? /Chrome\/\S+/.exec(navigator.userAgent)} (the user's)`,
  }),
  // A step that was under way when its tab was taken back finds its grant gone, and would ask again.
  'Client.ask': (card) =>
    agent.stopped || losses.get(card.targetId) === 'user'
      ? { answer: 'takenBack' }
      : ask(card, card.box?.length ? photograph(card.targetId) : Promise.resolve(undefined)),
  'Client.endTask': ({ task }) => revoke((grant) => !!task && grant.task === task),
  'Client.explainLoss': explainLoss,
  'Client.getGrants': getGrants,
  'Client.groupTab': groupTab,
  'Client.keepDenials': noteDenials,
  'Client.lowerFence': ({ targetId, afterMs }) => lowerFence(needTab(targetId).tabId, afterMs),
  'Client.notify': notify,
  'Client.raiseFence': async ({ targetId, sites, dry, denies, saves, acts }) =>
    acts && !(await claimKeyboard(needTab(targetId).tabId))
      ? { writing: true }
      : raiseFence(needTab(targetId), Object.keys(sites), { dry: !!dry, denies: !!denies, saves: !!saves }),
  'Client.withdraw': withdraw,
  'Fetch.continueRequest': ({ requestId, interceptResponse }) =>
    release('Fetch.continueRequest', { requestId, interceptResponse }),
  'Fetch.failRequest': (params) => release('Fetch.failRequest', params),
  'Target.activateTarget': ({ targetId }) =>
    chrome.tabs.update(needTab(targetId).tabId, { active: true }).then(() => ({})),
  'Target.attachToTarget': ({ targetId }) => inTurn(() => attach(needTab(targetId))),
  'Target.closeTarget': closeTab,
  'Target.createTarget': () => inTurn(openTab),
  'Target.detachFromTarget': ({ sessionId }) => inTurn(() => detachSession(sessionId)),
  'Target.getTargets': () => inTurn(() => ({ targetInfos: [...tabs.values()].map(targetInfo) })),
  'Target.setDiscoverTargets': () =>
    inTurn(() => tabs.forEach((tab) => emit('Target.targetCreated', { targetInfo: targetInfo(tab) }))),
};

/** chrome.debugger gives the protocol's error as the text of an Error. @param {Error} error */
const protocolError = ({ message }) => (message.startsWith('{"') ? JSON.parse(message) : { code: -32000, message });

/**
 * @param {{method: string, params?: object, sessionId?: string}} message
 * @param {(body: object) => void} reply
 */
export async function serve({ method, params = {}, sessionId }, reply) {
  try {
    const result = await (sessionId
      ? command(sessionId, method, params)
      : Object.hasOwn(METHODS, method)
        ? METHODS[method](params)
        : refuse(`${method}, which is not on its list`));
    if (result !== null) reply({ result: result ?? {} });
  } catch (error) {
    reply({ error: protocolError(/** @type {Error} */ (error)) });
  }
}
