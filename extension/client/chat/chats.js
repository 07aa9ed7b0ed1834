// The daemon's chats: asking it about them, and the list that it last sent.
import { sendFrame } from '../daemon_link.js';
import { changed, ignore, load, save } from '../store.js';

/**
 * @typedef {{id: string, title: string, workspace: string, site?: string, phase?: 'starting' | 'working' | 'quiet',
 *   updatedAt: number, targetId?: string, agent?: string, via?: 'acp'}} Chat
 * @typedef {{id: string, name: string, needs?: string}} Agent `needs` is a package to install first
 * @typedef {{chat: string, id: string, card?: {kind: string, what: string, site: string}}} Request the agent's own; a
 *   question has no card
 * @typedef {{chats: Chat[], requests: Request[], agents: Agent[], host: 'running' | 'own' | 'none'}} List
 */

/** @type {List} */
export let list = { chats: [], requests: [], agents: [], host: 'none' };
/** Each `items` event has the daemon's frame as its data. */
export const news = new EventTarget();
/** @type {Map<number, PromiseWithResolvers<any>>} */
const unanswered = new Map();
let lastId = 0;

/**
 * The agent that the user last chose. Only the worker keeps it, so that every panel shows the one that a new chat will
 * get.
 * @type {string | undefined}
 */
export let preferredAgent;
const preferenceLoaded = load('agent').then((id) => void (preferredAgent = id), ignore);

/** @param {string} id */
export async function preferAgent(id) {
  await preferenceLoaded;
  preferredAgent = id;
  changed();
  await save('agent', id);
}

const offline = () => new Error(chrome.i18n.getMessage('offline'));

/** @param {string} op @param {object} [details] @returns {Promise<any>} */
export function askDaemon(op, details) {
  const id = ++lastId;
  if (!sendFrame({ kind: 'chat', ...details, op, id })) return Promise.reject(offline());
  const answer = Promise.withResolvers();
  unanswered.set(id, answer);
  return answer.promise;
}

/** @param {List} latest */
function setList(latest) {
  list = latest;
  changed();
}

export const loadList = () => preferenceLoaded.then(() => askDaemon('list')).then(setList, ignore);

/** @param {any} frame */
export function onChatFrame(frame) {
  if (frame.event === 'list') setList(frame.list);
  if (frame.event === 'items') news.dispatchEvent(new MessageEvent('items', { data: frame }));
  if (frame.error) unanswered.get(frame.id)?.reject(new Error(frame.error));
  else unanswered.get(frame.id)?.resolve(frame.value);
  unanswered.delete(frame.id);
}

export function onDaemonLost() {
  for (const answer of unanswered.values()) answer.reject(offline());
  unanswered.clear();
  setList({
    agents: list.agents,
    chats: list.chats.map((chat) => ({ ...chat, phase: undefined })),
    requests: [],
    host: 'none',
  });
}

/** @param {string | undefined} id */
export const findChat = (id) => list.chats.find((chat) => chat.id === id);

/** The name under which a chat asks, and is granted. @param {string | undefined} chat */
export const taskOf = (chat) => `dsh-${chat}`;

/** The agents' own approvals, in the shape of ours. @returns {import('../consent/approvals.js').Card[]} */
export const dshCards = () =>
  list.requests.flatMap(({ chat, id, card }) =>
    card ? { ...card, id, task: taskOf(chat), choices: ['once', 'deny'] } : [],
  );

/** @param {string} id @param {string} answer */
export async function answerDsh(id, answer) {
  const chat = list.requests.find((request) => request.id === id)?.chat;
  if (chat) await askDaemon('reply', { chat, request: id, answer });
}
