// The requests that wait for the user, and what they have granted. Only the side panel answers:
// nothing that the daemon sends can add a grant.
import { changed, load, save } from '../store.js';

/**
 * @typedef {{id: string, task: string, who?: string, kind: string, site: string, what: string, why?: string,
 *   detail?: string, claim?: string, context?: string, box?: number[], grant?: string, targetId?: string,
 *   choices: string[]}} Card
 * @typedef {{site: string, task?: string, who?: string, look?: boolean}} Grant One with no task is for good. `site` may
 *   also name an operation, as "POST https://shop.example/find {q}", or typing, as "typing https://shop.example/".
 * @typedef {{card: Card, answered: PromiseWithResolvers<string>}} Request
 * @typedef {{what: string, site?: string, targetId: string}} Notice that a write was stopped
 */

/** @type {Map<string, Request>} */
const requests = new Map();
/**
 * Of the part of the page that each card is about, by the card's id. They never leave the extension.
 * @type {Record<string, string>}
 */
export const pictures = {};
/** @type {Notice[]} */
export let notices = [];
/** @type {Grant[]} */
export let grants = [];
let pairingId = '';

/** @param {boolean} look */
const lasting = (look) => grants.filter((grant) => !grant.task && !!grant.look === look).map(({ site }) => site);
const store = () => save('grants', { pairingId, sites: lasting(false), lookOnly: lasting(true) });

/**
 * Grants belong to one token, so that unpairing ends them.
 * @param {string} [current] absent when it is not known yet
 */
export async function loadGrants(current) {
  /** @type {{pairingId: string, sites: string[], lookOnly?: string[]} | undefined} */
  const stored = await load('grants');
  pairingId = current ?? stored?.pairingId ?? '';
  grants =
    stored?.pairingId === pairingId
      ? [...stored.sites.map((site) => ({ site })), ...(stored.lookOnly ?? []).map((site) => ({ site, look: true }))]
      : [];
  changed();
  if (stored && stored.pairingId !== pairingId) await store();
}

/** @param {{task: string}} request */
export const getGrants = ({ task }) =>
  Object.fromEntries(
    grants.filter((grant) => (grant.task ?? task) === task).map(({ site, look }) => [site, look ? 'look' : true]),
  );

/** @param {string} site @param {string} task @param {boolean} [look] @param {string} [who] */
export function grantForTask(site, task, look, who) {
  if (!getGrants({ task })[site]) grants = [...grants, { site, task, who, look }];
  changed();
}

/** @param {(grant: Grant) => boolean} ends */
export function revoke(ends) {
  grants = grants.filter((grant) => !ends(grant));
  changed();
  return store();
}

/** Whether a grant is for `site`, or for something that is done there. @param {Grant} grant @param {string} site */
export const belongsTo = (grant, site) => grant.site === site || grant.site.includes(` ${site}/`);

export const waiting = () => [...requests.values()].map(({ card }) => card);

/** @param {string} id @param {string} answer */
function settle(id, answer) {
  requests.get(id)?.answered.resolve(answer);
  requests.delete(id);
  delete pictures[id];
  changed();
}

/** @param {{id: string}} request */
export const withdraw = ({ id }) => settle(id, 'void');

export const withdrawAll = () => [...requests.keys()].forEach((id) => withdraw({ id }));

/** @param {Card} card @param {Promise<string | undefined>} picture */
export async function ask(card, picture) {
  /** @type {PromiseWithResolvers<string>} */
  const answered = Promise.withResolvers();
  requests.set(card.id, { card, answered });
  changed();
  picture.then((url) => url && requests.has(card.id) && (pictures[card.id] = url) && changed());
  if (!(await chrome.windows.getAll({ windowTypes: ['normal'] })).length) settle(card.id, 'unavailable');
  return { answer: await answered.promise };
}

/**
 * The tab has left its document, or us.
 * @param {string | undefined} targetId absent for every request
 * @param {string} [answer]
 */
export function voidRequests(targetId, answer = 'void') {
  for (const card of waiting()) if (!targetId || card.targetId === targetId) settle(card.id, answer);
}

/** Resolves to the card, if it was still waiting. @param {string} id @param {string} choice */
export async function decide(id, choice) {
  const card = requests.get(id)?.card;
  if (!card?.choices.includes(choice)) return undefined;
  const [site, look] = [card.grant ?? card.site, choice.startsWith('look')];
  if (choice === 'always' || choice === 'lookAlways')
    grants = [...grants.filter((grant) => grant.site !== site), { site, look }];
  if (choice === 'task' || choice === 'look') grantForTask(site, card.task, look, card.who);
  settle(id, choice);
  await store();
  return card;
}

/** A tab has one notice at a time. @param {Notice} notice */
export function notify(notice) {
  notices = [...notices.filter(({ targetId }) => targetId !== notice.targetId), notice].slice(-3);
  changed();
}

/** @param {{targetId: string}} notice */
export function dismiss({ targetId }) {
  notices = notices.filter((notice) => notice.targetId !== targetId);
  changed();
}
