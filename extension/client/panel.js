// The side panel: the one place where a request can be allowed. No page or tool call reaches it.
import { isWeb } from './limits.js';
import { button, fill, follow, make, showLink, tell } from './view.js';

/** A card that appears under the pointer must not get a click that was meant for the one before. */
const ARMING_MS = 500;

/** @type {Record<string, string>} */
const CHOICES = { once: 'Allow once', task: 'Allow this site for this task', always: 'Always allow this site', deny: 'Deny' };
/** @type {Record<string, Record<string, string> | undefined>} */
const CHOICES_BY_KIND = {
  write: { once: 'Send once', task: 'Allow this endpoint for this task', always: 'Always allow this endpoint' },
  handover: { once: 'Done, go on', deny: 'Stay paused' },
};

/** @type {import('./view.js').State | undefined} */
let latest;

/** Characters that hide or reorder text are spelt out. @param {string} text */
const plain = (text) => text.replace(/[\p{Cf}\p{Zl}\p{Zp}]/gu, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);

/** @param {number} tabId */
async function reveal(tabId) {
  const tab = await chrome.tabs.update(tabId, { active: true });
  if (tab) await chrome.windows.update(tab.windowId, { focused: true });
}

/** @param {import('./approvals.js').Card} card */
function drawCard({ id, kind, what, why, detail, site, task, targetId, choices }) {
  const tab = latest?.tabs.find((other) => other.targetId === targetId);
  const answers = choices.map((choice) => {
    const element = button(CHOICES_BY_KIND[kind]?.[choice] ?? CHOICES[choice], () => tell('answer', { id, choice }), choice === choices[0] ? 'primary' : '');
    element.value = choice;
    element.disabled = choice !== 'deny';
    setTimeout(() => (element.disabled = false), ARMING_MS);
    return element;
  });
  const card = make('article', 'card',
    make('p', 'note', 'The agent asks to'),
    make('h2', '', plain(what)),
    !!why && make('p', kind === 'site' ? '' : 'why', plain(why)),
    !!detail && make('pre', '', plain(detail)),
    make('dl', '', make('dt', '', kind === 'write' ? 'Endpoint' : 'Site'), make('dd', 'site', site), make('dt', '', 'Task'), make('dd', '', task)),
    make('div', 'answers', ...answers),
    tab && button('Show the tab', () => reveal(tab.tabId), 'quiet'));
  card.dataset.id = id;
  return card;
}

/** @param {{title?: string, url?: string}} tab @param {string} note @param {Node | false} control */
const drawTab = ({ title, url }, note, control) => make('li', '',
  make('div', 'grow', make('p', 'line', title || url || 'New tab'), make('p', 'line note', [note, url?.split('/')[2]].filter(Boolean).join(' · '))),
  control);

async function render() {
  const [front] = await chrome.tabs.query({ active: true, currentWindow: true });
  if (!latest) return;
  const { cards, tabs, stopped } = latest;
  showLink(latest);
  fill('cards', cards, () => cards.map(drawCard));
  const offered = front && !tabs.some(({ tabId }) => tabId === front.id) ? { id: front.id, url: front.url, title: front.title } : undefined;
  fill('tabs', [tabs, offered], () => [
    ...tabs.map((tab) => drawTab(tab, tab.sharedAt ? 'Shared' : 'Opened by the agent', button('Take back', () => tell('takeBack', { tabId: tab.tabId })))),
    ...offered ? [drawTab(offered, isWeb(offered.url) ? 'Not shared' : 'Only web pages can be shared',
      isWeb(offered.url) && button('Share', () => tell('share', { tabId: offered.id }), 'primary'))] : [],
  ]);
  fill('controls', stopped, () => [
    ...stopped ? [make('p', 'why', 'The agent is stopped. It sees no tab and can open none.')] : [],
    stopped ? button('Resume', () => tell('resume')) : button('Stop the agent', () => tell('stop')),
    button('Settings', () => chrome.runtime.openOptionsPage(), 'quiet'),
  ]);
}

follow((state) => {
  latest = state;
  render();
});
chrome.tabs.onActivated.addListener(render);
chrome.tabs.onUpdated.addListener(render);
