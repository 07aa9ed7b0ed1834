// The requests that wait. Only the side panel can allow one; no page or tool call reaches it.
import { translate } from './phrases.js';
import { button, byId, fill, floating, icon, make, plain, say, taskName, tell } from '../common.js';

/** @typedef {import('../../consent/approvals.js').Card} Card */
/** @typedef {import('../common.js').State} State */

/** A card that appears under the pointer must not get a click that was meant for the one before. */
const ARMING_MS = 500;
/**
 * The choices that are made by ticking "Look only", with the answer that each then replaces.
 * @type {Record<string, string | undefined>}
 */
const LOOKING = { task: 'look', always: 'lookAlways' };

/** @param {number} tabId */
async function reveal(tabId) {
  const tab = await chrome.tabs.update(tabId, { active: true });
  if (tab) await chrome.windows.update(tab.windowId, { focused: true });
}

/** @param {Card} card @param {string} choice @param {HTMLInputElement} [lookOnly] */
function drawChoice({ id, kind, choices }, choice, lookOnly) {
  const answer = () => tell('answer', { id, choice: (lookOnly?.checked && LOOKING[choice]) || choice });
  const element = button(
    say(`choice_${choice}_${kind}`) || say(`choice_${choice}`),
    answer,
    choice === choices[0] ? 'primary' : '',
  );
  element.value = choice;
  element.disabled = choice !== 'deny';
  setTimeout(() => (element.disabled = false), ARMING_MS);
  if (choice === 'once') lookOnly?.addEventListener('change', () => (element.hidden = lookOnly.checked));
  return element;
}

/** @param {Card} card @param {() => void} review */
function drawAnswers(card, review) {
  if (floating)
    return make(
      'div',
      'answers',
      button(say('review'), review, 'primary'),
      drawChoice(card, 'deny'),
      make('p', 'note', say('reviewNote')),
    );
  const lookOnly = card.choices.includes('look') ? Object.assign(make('input', ''), { type: 'checkbox' }) : undefined;
  return make(
    'div',
    'answers',
    lookOnly && make('label', 'row', lookOnly, say('lookOnly')),
    ...card.choices.filter((choice) => !choice.startsWith('look')).map((choice) => drawChoice(card, choice, lookOnly)),
  );
}

/** In CSS pixels of the page. Any larger, and its words could not be read in the panel. */
const PICTURE = { least: { width: 380, height: 170 }, most: { width: 560, height: 340 }, margin: 12 };

/**
 * Where the picture starts and ends along one side, as the shares that are cut off. It has the start of the box.
 * @param {number} start @param {number} size @param {number} whole @param {'width' | 'height'} side
 */
function crop(start, size, whole, side) {
  const wanted = size + Math.min(start, 0) + 2 * PICTURE.margin;
  const shown = Math.min(Math.max(wanted, PICTURE.least[side]), PICTURE.most[side], whole);
  const from = Math.min(Math.max(start - PICTURE.margin - Math.max(shown - wanted, 0) / 2, 0), whole - shown);
  return [from, whole - from - shown].map((cut) => `${(cut / whole) * 100}%`);
}

/** The part of the viewport's picture that the card is about. @param {number[]} box */
function drawPicture([x, y, width, height, wholeWidth, wholeHeight]) {
  const [[left, right], [top, bottom]] = [crop(x, width, wholeWidth, 'width'), crop(y, height, wholeHeight, 'height')];
  const picture = Object.assign(make('img', 'place'), { alt: say('picture'), hidden: true });
  picture.style.setProperty('object-view-box', `inset(${top} ${right} ${bottom} ${left})`);
  return picture;
}

/** @param {Card} card @param {State} state @param {() => void} review */
function drawCard(card, state, review) {
  const { id, kind, what, why, detail, claim, context, box, site, targetId } = card;
  const tab = state.tabs.find((other) => other.targetId === targetId);
  const text = !!detail && Object.assign(make('pre', '', plain(detail)), { tabIndex: 0 });
  const facts = make(
    'div',
    'facts',
    make(
      'div',
      'row asks',
      icon('shield'),
      make('p', 'grow line', say('asksTo', plain(taskName(state, card)))),
      !floating && tab && button(say('showTab'), () => reveal(tab.tabId), 'quiet small'),
    ),
    make('h2', '', plain(translate(what))),
    make('p', 'where', !!tab?.title && kind !== 'navigate' && `${plain(tab.title)} · `, make('span', 'site', site)),
    !!why && make('p', kind === 'site' ? '' : 'why', plain(translate(why))),
    !!claim && make('p', 'claim', make('span', 'note', say('claim')), ' ', make('q', '', plain(claim))),
    !!context && make('blockquote', '', plain(context.replace(/^Just before: .*$/m, translate))),
    !floating && !!box?.length && drawPicture(box),
    // A request is for the curious; a script, a file or an address is what is being approved.
    text &&
      (/^(write|typing|flow)$/.test(kind) ? make('details', '', make('summary', 'note', say('details')), text) : text),
  );
  const element = make('article', 'card', Object.assign(facts, { tabIndex: 0 }), drawAnswers(card, review));
  element.ariaLabel = plain(translate(what));
  element.dataset.id = id;
  return element;
}

/** @param {import('../../consent/approvals.js').Notice} notice */
const drawNotice = (notice) =>
  make(
    'div',
    'notice',
    make('p', 'grow', say(`stopped_${notice.what}`, notice.site ?? '') || say('stopped_ended', notice.site ?? '')),
    button(say('gotIt'), () => tell('dismiss', notice), 'small'),
  );

/** @param {State['denials'][0]} denials */
const drawDenials = ({ tabId, site }) =>
  make(
    'div',
    'notice',
    make('p', 'grow', say('stillStopping', site)),
    button(say('stopStopping'), () => tell('liftDenials', { tabId }), 'small'),
  );

let shownId = '';

/**
 * One card shows at a time, so that its answers are always in sight. It is drawn and armed anew when it changes.
 * @param {Card[]} cards @param {State} state @param {() => void} review
 */
export function showCards(cards, state, review) {
  const card = cards.find(({ id }) => id === shownId) ?? cards[0];
  shownId = card?.id;
  fill('notices', [state.notices, state.denials], () => [
    ...state.notices.map(drawNotice),
    ...(floating ? [] : state.denials.map(drawDenials)),
  ]);
  fill('cards', card ?? null, () => (card ? [drawCard(card, state, review)] : []));
  fill('queued', cards.length > 1 && cards.map(({ id }) => id), () =>
    cards.length < 2
      ? []
      : [
          button(
            say('moreRequests', cards.length - 1),
            () => {
              shownId = cards[(cards.findIndex(({ id }) => id === shownId) + 1) % cards.length].id;
              showCards(cards, state, review);
            },
            'quiet small',
          ),
        ],
  );
  const [picture, url] = [byId('cards').querySelector('img'), state.pictures[card?.id]];
  if (picture && url && picture.hidden) Object.assign(picture, { src: url, hidden: false });
}
