// The panel, floating in a page or in the browser's side panel: its header and bar, and what joins its parts.
import { ask, complain, onNews, seat } from './chat/worker_requests.js';
import { showCards } from './consent/cards.js';
import { currentAgent, findAgents, showAgents } from './chat/agents.js';
import { showComposer, suggest, yieldKeyboard } from './chat/composer.js';
import { showHistory } from './chat/history.js';
import { showRoutines } from './chat/routines.js';
import { showSharing } from './consent/shared_tabs.js';
import { scrollToEnd, showChat } from './chat/transcript.js';
import { button, byId, fill, floating, follow, hostOf, icon, make, say, showLink } from './common.js';

const VIEWS = ['history', 'routines'];

/** @type {import('./common.js').State | undefined} */
let state;
let desk = { tabId: 0, chat: '', workspace: '', site: '', target: 0 };
/** @type {chrome.tabs.Tab[]} */
let openTabs = [];
/** The tab that holds this frame, or else the one in front. @type {chrome.tabs.Tab | undefined} */
let home;
let wasFresh = true;

const currentChat = () => state?.chats.find(({ id }) => id === desk.chat);
const target = () => (openTabs.some(({ id }) => id === desk.target) ? desk.target : desk.tabId);

/** The browser opens it only while the click is fresh. */
function moveToSide() {
  chrome.sidePanel
    .open({ windowId: home?.windowId ?? 0 })
    .then(() => ask('collapse', { parked: true }))
    .catch(complain);
}

/** @param {import('./common.js').State} now */
function showBar({ tabs }) {
  const chat = currentChat();
  const workspace = chat?.workspace ?? desk.workspace;
  Object.assign(byId('workspace'), {
    hidden: !workspace,
    title: say('workspaceIs', workspace),
    ariaLabel: say('workspaceIs', workspace),
  });
  fill('workspace', workspace, () => [icon('folder'), workspace.split(/[/\\]/).at(-1) || '/']);
  const chosen = (chat?.phase && tabs.find(({ targetId }) => targetId === chat.targetId)?.tabId) || target();
  const offered = openTabs
    .filter(({ id, url }) => id === chosen || url?.startsWith('http'))
    .map(({ id, title, url }) => [String(id), url?.startsWith('http') ? title || hostOf(url) : say('noPage')]);
  fill('target', offered, () => offered.map(([id, title]) => new Option(title, id)));
  Object.assign(byId('target'), { value: chosen, disabled: !!chat?.phase, title: say('target') });
}

function render() {
  if (!state) return;
  const chat = currentChat();
  const connected = state.link.state === 'connected';
  const here = state.tabs.find(({ tabId }) => tabId === home?.id)?.targetId;
  const cards = state.cards.filter(
    ({ task, targetId }) => !floating || task === `dsh-${desk.chat}` || (here && targetId === here),
  );
  byId('title').textContent = chat?.title ?? say('assistant');
  byId('welcome').hidden = !!chat || !desk.chat || !connected;
  showAgents({ chat: desk.chat, found: chat, agents: state.agents, preferred: state.preferredAgent });
  const phase =
    chat?.phase === 'starting' && !chat.via && state.host !== 'none' ? 'working' : (chat?.phase ?? 'working');
  Object.assign(byId('phase'), {
    hidden: !chat?.phase || cards.length > 0,
    className: phase,
    textContent: say(`phase_${phase}`, currentAgent()?.name ?? ''),
  });
  document.body.classList.toggle('running', !!chat?.phase);
  if (wasFresh !== !chat) byId('sharing').open = wasFresh = !chat;
  byId('save-report').hidden = !chat || !!chat.phase;
  showLink(state);
  showBar(state);
  showCards(cards, state, moveToSide);
  showHistory(state.chats, desk.chat, choose);
  showComposer({ chat: desk.chat, target: target(), running: !!chat?.phase, connected });
  if (!floating) showSharing(state, home);
}

async function readTabs() {
  const [own, [front], all] = await Promise.all([
    floating ? chrome.tabs.getCurrent() : undefined,
    chrome.tabs.query({ active: true, currentWindow: true }),
    chrome.tabs.query({}),
  ]);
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
  await showChat({
    chat,
    again: (prompt) => ask('again', { chat, prompt, target: target() }).catch(complain),
    resume: (plan) => setView('routines', plan),
  });
}

/** @param {string} [view] what to show in place of the chat @param {import('./chat/routines.js').Plan} [plan] */
function setView(view, plan) {
  document.body.classList.toggle('browsing', !!view);
  for (const name of VIEWS) {
    byId(name).hidden = name !== view;
    byId(`show-${name}`).ariaPressed = String(name === view);
  }
  if (view === 'routines')
    showRoutines({ chat: desk.chat, target: target(), leave: () => setView() }, plan).catch(complain);
  if (view) byId('scroller').scrollTop = 0;
  else scrollToEnd();
}

/** @param {string} wanted */
function choose(wanted) {
  setView();
  byId('draft').focus();
  visit(wanted);
}

const openSettings = () => chrome.runtime.openOptionsPage();

document.documentElement.className = floating ? 'floating' : 'side';
byId('sharing').open = true;
byId('welcome').append(
  make('h2', '', say('welcome')),
  make('p', 'note', say('welcomeNote')),
  ...[1, 2, 3].map((number) => button(say(`example${number}`), () => suggest(say(`example${number}`)))),
  Object.assign(make('div', ''), { id: 'readiness' }),
);
byId('new').onclick = () => choose('new');
for (const name of VIEWS) byId(`show-${name}`).onclick = () => setView(byId(name).hidden ? name : undefined);
byId('routine-name').placeholder = say('routineName');
byId('keeping').onsubmit = (/** @type {Event} */ event) => {
  event.preventDefault();
  ask('saveRoutine', { chat: desk.chat, name: byId('routine-name').value }).catch(complain);
};
byId('save-report').onclick = () => ask('saveReport', { chat: desk.chat }).catch(complain);
byId('collapse').onclick = () => ask('collapse').catch(complain);
byId('to-side').onclick = byId('write-aside').onclick = moveToSide;
byId('turn-off').onclick = () => ask('turnOff', { site: desk.site }).catch(complain);
byId('settings').onclick = byId('workspace').onclick = openSettings;
byId('menu').onclick = () => byId('menu').hidePopover();
byId('target').onchange = () => ask('target', { target: Number(byId('target').value) }).catch(complain);
for (const type of ['pointerdown', 'keydown']) addEventListener(type, () => complain(), true);
addEventListener('keydown', ({ key, isComposing }) => {
  if (key !== 'Escape' || isComposing || byId('menu').matches(':popover-open')) return;
  if (document.body.classList.contains('browsing')) setView();
  else if (floating) byId('collapse').click();
});
const focusDraft = () => document.hasFocus() && document.activeElement === document.body && byId('draft').focus();
addEventListener('focus', focusDraft);
focusDraft();

follow((latest) => {
  const relinked = latest.link.state !== state?.link.state;
  state = latest;
  render();
  if (relinked) Promise.all([visit(), findAgents()]);
});
chrome.runtime.onMessage.addListener(({ claims, command, x, y }, { tab }, respond) => {
  if (floating && !tab && claims && claims === home?.id) respond(yieldKeyboard());
  // A press that was meant for this panel met the agent's way through it.
  if (floating && command === 'strayed' && tab?.id === home?.id && document.elementFromPoint(x, y) === byId('stop'))
    byId('stop').click();
});
onNews('desk', () => visit());
onNews('restart', () => visit());
chrome.tabs.onActivated.addListener(() => floating || visit());
chrome.tabs.onRemoved.addListener(() => readTabs().then(render));
// The seat, not the desk: a new tab can get its address while its desk is still being fetched.
chrome.tabs.onUpdated.addListener((tabId, { url, title }) =>
  url && tabId === seat.tabId ? visit() : (url || title) && readTabs().then(render),
);
