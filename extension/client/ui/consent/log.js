// The settings page's list of what was done and decided.
import { ask } from '../chat/worker_requests.js';
import { translate } from './phrases.js';
import { byId, make, plain, say, taskName } from '../common.js';

/**
 * @typedef {{at: string, task: string, who?: string, site?: string, event: string, what: string, outcome: string,
 *   words: string}} Entry
 */

/** The daemon's `words` are English. @param {Entry} entry */
const wordsOf = ({ event, what, outcome, words }) =>
  say('language') === 'en'
    ? words
    : say(`log_${event}`) ||
      say(`log_${event === 'decision' ? event : 'call'}_${outcome}`, translate(what)) ||
      say(`log_${event}_other`, translate(what), outcome) ||
      words;

/** @param {import('../common.js').State} state */
export async function showLog(state) {
  /** @type {Entry[]} */
  const entries = await ask('log');
  const rows = entries.reverse().map((entry) => {
    const name = taskName(state, entry.task);
    const facts = [
      new Date(entry.at).toLocaleString(say('language')),
      name === entry.task && entry.who ? entry.who : name,
      entry.site,
    ];
    return make(
      'li',
      '',
      make('p', '', plain(wordsOf(entry))),
      make('p', 'note', plain(facts.filter(Boolean).join(' · '))),
    );
  });
  byId('entries').replaceChildren(...(rows.length ? rows : [make('li', 'note', say('none'))]));
}
