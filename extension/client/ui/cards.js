// The requests that wait. Only the side panel can allow one; no page or tool call reaches it.
import { translate } from './phrases.js';
import { button, byId, floating, icon, make, plain, say, taskName, tell } from './view.js';

/** A card that appears under the pointer must not get a click that was meant for the one before. */
const ARMING_MS = 500;

/** @param {number} tabId */
async function reveal(tabId) {
  const tab = await chrome.tabs.update(tabId, { active: true });
  if (tab) await chrome.windows.update(tab.windowId, { focused: true });
}

/** @param {import('../approvals.js').Card} card @param {string} choice */
function drawChoice({ id, kind, choices }, choice) {
  const element = button(say(`choice_${choice}_${kind}`) || say(`choice_${choice}`), () => tell('answer', { id, choice }), choice === choices[0] ? 'primary' : '');
  element.value = choice;
  element.disabled = choice !== 'deny';
  setTimeout(() => (element.disabled = false), ARMING_MS);
  return element;
}

/** @param {import('../approvals.js').Card} card @param {import('./view.js').State} state @param {() => void} review */
function drawCard(card, state, review) {
  const { kind, what, why, detail, site, task, targetId, choices } = card;
  const tab = state.tabs.find((other) => other.targetId === targetId);
  return make('article', 'card',
    make('div', 'row asks', icon('shield'), make('p', 'grow', say('asksTo')), !floating && tab && button(say('showTab'), () => reveal(tab.tabId), 'quiet small')),
    make('h2', '', plain(translate(what))),
    !!why && make('p', kind === 'site' ? '' : 'why', plain(translate(why))),
    !!detail && Object.assign(make('pre', '', plain(detail)), { tabIndex: 0 }),
    make('dl', '', make('dt', '', say(`place_${kind}`) || say('place_site')), make('dd', 'site', site),
      ...floating ? [] : [make('dt', '', say('task')), make('dd', '', plain(taskName(state, task)))]),
    make('div', choices.length > 2 && !floating ? 'answers' : 'answers pair',
      ...floating ? [button(say('review'), review, 'primary'), drawChoice(card, 'deny')] : choices.map((choice) => drawChoice(card, choice))),
    floating && make('p', 'note', say('reviewNote')));
}

let shown = '[]';

/** Any change moves the buttons, so all are drawn and armed anew. @param {import('../approvals.js').Card[]} cards @param {import('./view.js').State} state @param {() => void} review */
export function showCards(cards, state, review) {
  if (shown === JSON.stringify(cards)) return;
  shown = JSON.stringify(cards);
  byId('cards').replaceChildren(...cards.map((card) => {
    const element = drawCard(card, state, review);
    element.dataset.id = card.id;
    return element;
  }));
}
