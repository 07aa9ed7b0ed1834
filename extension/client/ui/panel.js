// The panel, floating in a page or in the browser's side panel: its header and bar, and what joins its parts.
import { ask, complain, onNews, seat } from './asking.js';
import { showCards } from './cards.js';
import { showComposer, suggest } from './composer.js';
import { showHistory } from './history.js';
import { showSharing } from './sharing.js';
import { scrollToEnd, showChat } from './transcript.js';
import { button, byId, fill, floating, follow, hostOf, icon, make, say, showLink } from './view.js';

/** @type {import('./view.js').State | undefined} */
let state;
let desk = { tabId: 0, chat: '', workspace: '', site: '', target: 0 };
/** @type {chrome.tabs.Tab[]} */
let openTabs = [];
/** The tab that holds this frame, or else the one in front. @type {chrome.tabs.Tab | undefined} */
let home;
let wasFresh = true;

const currentChat = () => state?.chats.find(({ id }) => id === desk.chat);
const target = () => openTabs.some(({ id }) => id === desk.target) ? desk.target : desk.tabId;

/** The browser opens it only while the click is fresh. */
function moveToSide() {
  chrome.sidePanel.open({ windowId: home?.windowId ?? 0 }).then(() => ask('collapse', { parked: true })).catch(complain);
}

/** @param {import('./view.js').State} now */
function showBar({ tabs }) {
  const chat = currentChat();
  const workspace = chat?.workspace ?? desk.workspace;
  Object.assign(byId('workspace'), { hidden: !workspace, title: say('workspaceIs', workspace), ariaLabel: say('workspaceIs', workspace) });
  fill('workspace', workspace, () => [icon('folder'), workspace.split('/').at(-1) || '/']);
  const chosen = (chat?.phase && tabs.find(({ targetId }) => targetId === chat.targetId)?.tabId) || target();
  const offered = openTabs.filter(({ id, url }) => id === chosen || url?.startsWith('http'))
    .map(({ id, title, url }) => [String(id), url?.startsWith('http') ? title || hostOf(url) : say('noPage')]);
  fill('target', offered, () => offered.map(([id, title]) => new Option(title, id)));
  Object.assign(byId('target'), { value: chosen, disabled: !!chat?.phase, title: say('target') });
}

function render() {
  if (!state) return;
  const chat = currentChat();
  const connected = state.link.state === 'connected';
  const here = state.tabs.find(({ tabId }) => tabId === home?.id)?.targetId;
  const cards = state.cards.filter(({ task, targetId }) => !floating || task === `dsh-${desk.chat}` || (here && targetId === here));
  byId('title').textContent = chat?.title ?? say('assistant');
  byId('welcome').hidden = !!chat || !desk.chat || !connected;
  Object.assign(byId('phase'), { hidden: !chat?.phase || cards.length > 0, textContent: say(state.host === 'none' ? 'phase_starting' : 'phase_working') });
  document.body.classList.toggle('running', !!chat?.phase);
  if (wasFresh !== !chat) byId('sharing').open = wasFresh = !chat;
  showLink(state);
  showBar(state);
  showCards(cards, state, moveToSide);
  showHistory(state.chats, desk.chat, choose);
  showComposer({ chat: desk.chat, target: target(), running: !!chat?.phase, connected });
  if (!floating) showSharing(state, home);
}

async function readTabs() {
  const [own, [front], all] = await Promise.all([floating ? chrome.tabs.getCurrent() : undefined, chrome.tabs.query({ active: true, currentWindow: true }), chrome.tabs.query({})]);
  home = own ?? front;
  openTabs = all;
}

/** @param {string} [wanted] a chat's id, or "new" */
async function visit(wanted) {
  await readTabs();
  // The side panel stays with a turn that is running, wherever the user goes meanwhile.
  if (wanted || !currentChat()?.phase || !openTabs.some(({ id }) => id === seat.tabId)) seat.tabId = home?.id ?? 0;
  desk = await ask('desk', { wanted }).catch(() => desk);
  render();
  const { chat } = desk;
  await showChat({ chat, again: () => ask('again', { chat, target: target() }).catch(complain) });
}

/** @param {boolean} shown */
function setHistory(shown) {
  document.body.classList.toggle('browsing', shown);
  byId('show-history').ariaPressed = String(shown);
  if (shown) byId('scroller').scrollTop = 0;
  else scrollToEnd();
}

/** @param {string} wanted */
function choose(wanted) {
  setHistory(false);
  byId('draft').focus();
  visit(wanted);
}

const openSettings = () => chrome.runtime.openOptionsPage();

document.documentElement.className = floating ? 'floating' : 'side';
byId('sharing').open = true;
byId('welcome').append(make('h2', '', say('welcome')), make('p', 'note', say('welcomeNote')),
  ...[1, 2, 3].map((number) => button(say(`example${number}`), () => suggest(say(`example${number}`)))));
byId('new').onclick = () => choose('new');
byId('show-history').onclick = () => setHistory(!document.body.classList.contains('browsing'));
byId('collapse').onclick = () => ask('collapse').catch(complain);
byId('to-side').onclick = moveToSide;
byId('turn-off').onclick = () => ask('turnOff', { site: desk.site }).catch(complain);
byId('settings').onclick = byId('workspace').onclick = openSettings;
byId('menu').onclick = () => byId('menu').hidePopover();
byId('target').onchange = () => ask('target', { target: Number(byId('target').value) }).catch(complain);
for (const type of ['pointerdown', 'keydown']) addEventListener(type, () => complain(), true);
addEventListener('keydown', ({ key, isComposing }) => {
  if (key !== 'Escape' || isComposing || byId('menu').matches(':popover-open')) return;
  if (document.body.classList.contains('browsing')) setHistory(false);
  else if (floating) byId('collapse').click();
});
const focusDraft = () => document.hasFocus() && document.activeElement === document.body && byId('draft').focus();
addEventListener('focus', focusDraft);
focusDraft();

follow((latest) => {
  const relinked = latest.link.state !== state?.link.state;
  state = latest;
  render();
  if (relinked) visit();
});
onNews('desk', () => visit());
onNews('restart', () => visit());
chrome.tabs.onActivated.addListener(() => floating || visit());
chrome.tabs.onRemoved.addListener(() => readTabs().then(render));
chrome.tabs.onUpdated.addListener((tabId, { url, title }) => url && tabId === desk.tabId ? visit() : (url || title) && readTabs().then(render));
