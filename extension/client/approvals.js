// The requests that wait for the user, and the sites that they have granted. Only the side panel
// answers: nothing that the daemon sends can add a grant.
import { changed, load, save } from './store.js';

/**
 * @typedef {{id: string, task: string, kind: string, site: string, what: string, why?: string, detail?: string,
 *   targetId?: string, choices: string[], lifeMs: number}} Card
 * @typedef {{site: string, task?: string}} Grant one with no task is for good
 * @typedef {{card: Card, answer?: string, answered: PromiseWithResolvers<string>, timer: number}} Request
 */

/** An answered one stays until the daemon withdraws it, for the call that is repeated. @type {Map<string, Request>} */
const requests = new Map();
/** @type {Grant[]} */
export let grants = [];
let pairingId = '';

const store = () => save('grants', { pairingId, sites: grants.filter(({ task }) => !task).map(({ site }) => site) });

/** Grants belong to one token, so that unpairing ends them. @param {string} [current] absent when it is not known yet */
export async function loadGrants(current) {
  const stored = await load('grants');
  pairingId = current ?? stored?.pairingId ?? '';
  grants = stored?.pairingId === pairingId ? stored.sites.map((/** @type {string} */ site) => ({ site })) : [];
  changed();
  if (stored && stored.pairingId !== pairingId) await store();
}

/** @param {{task: string}} request */
export const getGrants = ({ task }) => Object.fromEntries(grants.filter((grant) => (grant.task ?? task) === task).map(({ site }) => [site, true]));

/** @param {string} site @param {string} task */
export function grantForTask(site, task) {
  if (!getGrants({ task })[site]) grants = [...grants, { site, task }];
  changed();
}

/** @param {(grant: Grant) => boolean} ends */
export function revoke(ends) {
  grants = grants.filter((grant) => !ends(grant));
  changed();
  return store();
}

export const waiting = () => [...requests.values()].filter((request) => !request.answer).map(({ card }) => card);

/** @param {Request} request @param {string} answer */
function settle(request, answer) {
  request.answer = answer;
  request.answered.resolve(answer);
  changed();
}

/** @param {{id: string}} request */
export function withdraw({ id }) {
  const request = requests.get(id);
  if (!request) return;
  clearTimeout(request.timer);
  requests.delete(id);
  settle(request, 'void');
}

export const withdrawAll = () => [...requests.keys()].forEach((id) => withdraw({ id }));

/** Asking again for the same id picks up the same request. @param {Card} card */
export async function ask(card) {
  const request = requests.get(card.id) ?? { card, answered: Promise.withResolvers(), timer: setTimeout(withdraw, card.lifeMs, card) };
  requests.set(card.id, request);
  changed();
  if (!(await chrome.windows.getAll({ windowTypes: ['normal'] })).length) settle(request, 'unavailable');
  await request.answered.promise;
  return { answer: request.answer };
}

/** The tab has left its document, or us. @param {string} targetId @param {string} [answer] */
export function voidRequests(targetId, answer = 'void') {
  for (const request of requests.values()) if (request.card.targetId === targetId && !request.answer) settle(request, answer);
}

/** Resolves to the card, if it was still waiting. @param {string} id @param {string} choice */
export async function decide(id, choice) {
  const request = requests.get(id);
  if (!request || request.answer || !request.card.choices.includes(choice)) return undefined;
  const { site, task } = request.card;
  if (choice === 'always') grants = [...grants.filter((grant) => grant.site !== site), { site }];
  if (choice === 'task') grantForTask(site, task);
  settle(request, choice);
  await store();
  return request.card;
}
