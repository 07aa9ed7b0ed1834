// The list of chats.
import { ask, complain } from './worker_requests.js';
import { button, fill, hostOf, iconButton, make, say } from '../common.js';

/** @param {number} ms */
function dayOrTime(ms) {
  const today = new Date(ms).toDateString() === new Date().toDateString();
  return new Date(ms).toLocaleString(say('language'), today ? { timeStyle: 'short' } : { dateStyle: 'medium' });
}

/** @param {import('../../chat/chats.js').Chat} chat @param {boolean} current @param {(id: string) => void} choose */
function drawRow({ id, title, site, phase, updatedAt }, current, choose) {
  const open = button('', () => choose(id), 'grow');
  open.append(
    make('span', 'line', title),
    make(
      'span',
      'line note',
      [phase ? say('phase_working') : dayOrTime(updatedAt), hostOf(site)].filter(Boolean).join(' · '),
    ),
  );
  open.ariaCurrent = String(current);
  const remove = iconButton('trash', say('delete'), () => {
    // The second half of a double click is no answer.
    const sure = button(
      say('reallyDelete'),
      ({ detail }) => detail > 1 || ask('forget', { chat: id }).catch(complain),
      'danger small',
    );
    sure.onblur = () => queueMicrotask(() => sure.isConnected && sure.replaceWith(remove));
    remove.replaceWith(sure);
    sure.focus();
  });
  return make('li', 'row', open, !phase && remove);
}

/** @param {import('../../chat/chats.js').Chat[]} chats @param {string} current @param {(id: string) => void} choose */
export const showHistory = (chats, current, choose) =>
  fill('history', [chats, current], () =>
    chats.length
      ? chats.map((chat) => drawRow(chat, chat.id === current, choose))
      : [make('li', 'note none', say('noChats'))],
  );
