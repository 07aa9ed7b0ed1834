// The box in which a prompt is written. Each change is stored at once, so a reload loses nothing.
import { ask, complain, onNews } from './asking.js';
import { drawAttachment } from './items.js';
import { scrollToEnd } from './transcript.js';
import { byId, fill, iconButton, say } from './view.js';

/** @typedef {import('../assistant.js').Draft} Draft */

const ATTACHMENTS_MAX = 10;

/** @type {HTMLTextAreaElement} */
const field = byId('draft');
/** @returns {Draft} */
const blank = () => ({ id: crypto.randomUUID(), text: '', attachments: [] });
let draft = blank();
let facts = { chat: '', target: 0, running: false, connected: false };
let sending = false;

function render() {
  if (field.value !== draft.text) field.value = draft.text;
  field.placeholder = say(facts.running ? 'placeholderBusy' : 'placeholder');
  byId('send').disabled = sending || facts.running || !facts.connected || !draft.text.trim();
  byId('send').hidden = facts.running;
  if (!facts.running && document.activeElement === byId('stop')) field.focus();
  byId('stop').hidden = !facts.running;
  byId('pick').disabled = byId('quote').disabled = draft.attachments.length >= ATTACHMENTS_MAX;
  fill('attachments', draft.attachments, () => draft.attachments.map((attachment, i) => drawAttachment(attachment, iconButton('cross', say('remove'), () => {
    edit({ attachments: draft.attachments.toSpliced(i, 1) });
    field.focus();
  }))));
}

/** @param {Partial<Draft>} news */
function edit(news) {
  draft = { ...draft, ...news, id: crypto.randomUUID() };
  if (facts.chat) ask('draft', { chat: facts.chat, draft }).catch(complain);
  render();
}

/** @param {Draft | undefined} stored */
function adopt(stored) {
  draft = stored ?? blank();
  render();
}

/** @param {typeof facts} latest */
export async function showComposer(latest) {
  const before = facts.chat;
  facts = latest;
  if (before === latest.chat) return render();
  // What was typed before the first chat was known belongs to it.
  if (!before && draft.text) return edit({});
  adopt(undefined);
  const { id } = draft;
  const stored = await ask('readDraft', { chat: latest.chat }).catch(complain);
  return draft.id === id && adopt(stored);
}

/** @param {string} text */
export function suggest(text) {
  edit({ text });
  field.focus();
}

/** @param {'pick' | 'selection'} command */
async function attach(command) {
  const attachment = await ask(command, { target: facts.target });
  field.focus();
  if (attachment) edit({ attachments: [...draft.attachments, attachment] });
  else if (command === 'selection') complain(new Error(say('nothingSelected')));
}

/** The draft is cleared once the daemon has stored it. What was typed meanwhile stays. */
async function send() {
  const [sent, { chat, target }] = [draft, facts];
  sending = true;
  render();
  try {
    await ask('prompt', { chat, target, draft: { ...sent, text: sent.text.trim() } });
    if (draft.id === sent.id) draft = blank();
    else if (chat === facts.chat && draft.text.startsWith(sent.text)) edit({ text: draft.text.slice(sent.text.length), attachments: [] });
    scrollToEnd();
  } finally {
    sending = false;
    render();
  }
}

field.oninput = () => edit({ text: field.value });
field.onkeydown = (event) => {
  // Some input methods end their composition just before the Enter that confirms it, which has code 229.
  if (event.key !== 'Enter' || event.shiftKey || event.isComposing || event.keyCode === 229) return;
  event.preventDefault();
  byId('send').click();
};
byId('composer').onsubmit = (/** @type {Event} */ event) => {
  event.preventDefault();
  send().catch(complain);
};
byId('stop').onclick = () => ask('stop', { chat: facts.chat }).catch(complain);
byId('pick').onclick = () => attach('pick').catch(complain);
byId('quote').onclick = () => attach('selection').catch(complain);
onNews('draft', (news) => news.chat === facts.chat && adopt(news.draft));
