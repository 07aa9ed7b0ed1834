// The box in which a prompt is written. Each change is stored at once, so a reload loses nothing.
import { ask, complain, onNews } from './worker_requests.js';
import { storeFile } from './files.js';
import { drawAttachment } from './items.js';
import { scrollToEnd } from './transcript.js';
import { byId, fill, floating, iconButton, say } from '../common.js';

/** @typedef {import('../../chat/assistant.js').Draft} Draft */

const ATTACHMENTS_MAX = 10;
const PROMPT_BYTES_MAX = 100_000;
/** How long after another agent's last step the floating box stays closed. */
const CLAIMED_MS = 60_000;

/** @type {HTMLTextAreaElement} */
const field = byId('draft');
/** @returns {Draft} */
const blank = () => ({ id: crypto.randomUUID(), text: '', attachments: [] });
let draft = blank();
let facts = { chat: '', target: 0, running: false, connected: false };
let sending = false;
/** Set while an agent that is not this chat's may take the keyboard. @type {number | undefined} */
let claim;

const isTooLong = () => new Blob([draft.text]).size > PROMPT_BYTES_MAX;

function render() {
  // In a page, the agent's next step would take the focus in the middle of a word.
  const closed = floating && (facts.running || claim !== undefined);
  const hadFocus = document.hasFocus() && byId('composer').contains(document.activeElement);
  const reopened = !closed && byId('composer').classList.contains('closed');
  byId('composer').classList.toggle('closed', closed);
  if (hadFocus && (reopened || (closed && document.activeElement === field)))
    (closed ? byId('write-aside') : field).focus();
  if (field.value !== draft.text) field.value = draft.text;
  field.placeholder = say(facts.running ? 'placeholderBusy' : 'placeholder');
  byId('send').disabled = sending || !facts.connected || !draft.text.trim() || isTooLong();
  byId('send').hidden = closed || (facts.running && !draft.text);
  if (isTooLong()) complain(new Error(say('promptTooLong')));
  if (!facts.running && document.activeElement === byId('stop')) field.focus();
  byId('stop').hidden = !facts.running;
  byId('attach').disabled =
    byId('pick').disabled =
    byId('quote').disabled =
      draft.attachments.length >= ATTACHMENTS_MAX;
  fill('attachments', draft.attachments, () =>
    draft.attachments.map((attachment, i) =>
      drawAttachment(
        attachment,
        iconButton('cross', say('remove'), () => {
          edit({ attachments: draft.attachments.toSpliced(i, 1) });
          field.focus();
        }),
      ),
    ),
  );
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
  if (facts.running && !latest.running) claim = void clearTimeout(claim);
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

/** @param {File[]} files */
async function attachFiles(files) {
  if (draft.attachments.length + files.length > ATTACHMENTS_MAX) throw new Error(say('tooManyFiles'));
  for (const stored of await Promise.all(files.map(storeFile))) edit({ attachments: [...draft.attachments, stored] });
  field.focus();
}

/** Closes the floating box for an agent's step, unless the user is writing in the panel. */
export function yieldKeyboard() {
  const { activeElement: active } = document;
  const isWriting =
    document.hasFocus() &&
    (active === field ? !!field.value && !sending : active instanceof HTMLInputElement && !!active.value);
  if (isWriting) return 'writing';
  clearTimeout(claim);
  claim = setTimeout(() => {
    claim = undefined;
    render();
  }, CLAIMED_MS);
  render();
  return 'closed';
}

/** The draft is cleared once the daemon has stored it. What was typed meanwhile stays. */
async function send() {
  const [sent, { chat, target }] = [draft, facts];
  sending = true;
  render();
  try {
    await ask('prompt', { chat, target, draft: { ...sent, text: sent.text.trim() } });
    if (draft.id === sent.id) draft = blank();
    else if (chat === facts.chat && draft.text.startsWith(sent.text))
      edit({ text: draft.text.slice(sent.text.length), attachments: [] });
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
// At the press, since the release may meet the agent's way through the panel.
byId('stop').onpointerdown = byId('stop').onclick = (/** @type {MouseEvent} */ { type, button, detail }) => {
  if (!button && (type !== 'click' || !detail)) ask('stop', { chat: facts.chat }).catch(complain);
};
byId('attach').onclick = () => byId('files').click();
byId('files').onchange = () =>
  attachFiles([...byId('files').files])
    .catch(complain)
    .finally(() => (byId('files').value = ''));
/** @param {Event} event @param {DataTransfer | null} data */
function takeFiles(event, data) {
  // A spreadsheet's cells come as text and as a picture of them.
  if (!data?.files.length || (event.type === 'paste' && data.types.includes('text/plain'))) return;
  event.preventDefault();
  attachFiles([...data.files]).catch(complain);
}
field.onpaste = (event) => takeFiles(event, event.clipboardData);
addEventListener('drop', (event) => takeFiles(event, event.dataTransfer));
addEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
byId('pick').onclick = () => attach('pick').catch(complain);
// The focus stays in the frame whose selection is meant.
byId('quote').onmousedown = (/** @type {Event} */ event) => event.preventDefault();
byId('quote').onclick = () => attach('selection').catch(complain);
onNews('draft', (news) => news.chat === facts.chat && adopt(news.draft));
