// The settings page's list of what was done and decided.
import { ask } from '../chat/worker_requests.js';
import { translate } from './phrases.js';
import { byId, make, plain, say, taskName } from '../common.js';

/**
 * @typedef {{at: string, task: string, who?: string, site?: string, event: string, what: string, outcome: string,
 *   count?: number, words: string}} Entry
 */

/** The daemon's `words` are English. @param {Entry} entry */
const wordsOf = ({ event, what, outcome, count = 1, words }) =>
  say('language') === 'en'
    ? words
    : say(`log_${event}`) ||
      say(`log_${event === 'beginning' ? 'call' : event}_${outcome}`, translate(what), count) ||
      say(`log_${event}_other`, translate(what), event === 'request' ? count : outcome) ||
      words;

/** @param {import('../common.js').State} state */
export async function showLog(state) {
  /** @type {Entry[]} */
  const entries = await ask('log');
  const rows = entries.reverse().map((entry) => {
    const facts = [new Date(entry.at).toLocaleString(say('language')), taskName(state, entry), entry.site];
    return make(
      'li',
      '',
      make('p', '', plain(wordsOf(entry))),
      make('p', 'note', plain(facts.filter(Boolean).join(' · '))),
    );
  });
  byId('entries').replaceChildren(...(rows.length ? rows : [make('li', 'note', say('none'))]));
}
