// Requests to the worker about chats; assistant.js answers them.
import { byId, say } from '../common.js';

/** The tab whose desk this page shows. The worker knows a floating panel's without being told. */
export const seat = { tabId: 0 };
/** The worker's news, as events named by their `event`; and `restart`, after which some may have been missed. */
const news = new EventTarget();
/** @type {Map<number, PromiseWithResolvers<any>>} */
const unanswered = new Map();
let lastId = 0;
/** @type {chrome.runtime.Port | undefined} */
let port;

function connect() {
  const made = chrome.runtime.connect({ name: 'chat' });
  made.onMessage.addListener((message) => {
    if (message.event) news.dispatchEvent(new MessageEvent(message.event, { data: message }));
    if (message.error) unanswered.get(message.id)?.reject(new Error(message.error));
    else unanswered.get(message.id)?.resolve(message.value);
    unanswered.delete(message.id);
  });
  made.onDisconnect.addListener(() => {
    port = undefined;
    for (const answer of unanswered.values()) answer.reject(new Error(say('offline')));
    unanswered.clear();
    setTimeout(() => news.dispatchEvent(new MessageEvent('restart')), 500);
  });
  return made;
}

/** @param {string} command @param {object} [details] @returns {Promise<any>} */
export function ask(command, details) {
  const answer = Promise.withResolvers();
  unanswered.set(++lastId, answer);
  (port ??= connect()).postMessage({ command, id: lastId, tabId: seat.tabId, ...details });
  return answer.promise;
}

/** @param {string} event @param {(message: any) => unknown} listener */
export const onNews = (event, listener) =>
  news.addEventListener(event, (heard) => listener(/** @type {MessageEvent} */ (heard).data));

/** Shows why something that the user asked for has failed, until they next do anything. @param {Error} [error] */
export const complain = (error) =>
  void (byId('trouble').textContent = error?.message.replace(/^\w/, (first) => first.toUpperCase()) ?? '');
