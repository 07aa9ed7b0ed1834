// Tells the daemon's audit log what the user did. While the daemon is down, the entries wait here.
import { askDaemon } from '../chat/chats.js';
import { ignore, load, save } from '../store.js';

const MOST_WAITING = 200;

/** @type {Promise<unknown>} */
let sending = Promise.resolve();

/** Sends what waits, and then `entries`. @param {object[]} entries */
export const sendLog = (...entries) =>
  (sending = sending
    .then(async () => {
      /** @type {object[]} */
      const stored = (await load('unlogged')) ?? [];
      const waiting = [...stored, ...entries].slice(-MOST_WAITING);
      while (waiting.length && (await askDaemon('addToLog', waiting[0]).catch(ignore))) waiting.shift();
      if (stored.length || waiting.length) await save('unlogged', waiting);
    })
    .catch(ignore));

/** @param {string} event @param {string} [site] @param {{task?: string, who?: string}} [about] */
export const addToLog = (event, site, { task, who } = {}) =>
  void sendLog({ event, site, task, who, at: new Date().toISOString() });
