// Each kind of item in a chat, as DOM nodes. docs/internals/extension-protocol.md has their members.
import { ask, complain } from './worker_requests.js';
import { drawFile, saveButton } from './files.js';
import { drawBlock } from './markdown.js';
import { drawRoutine } from './routines.js';
import { translate } from '../consent/phrases.js';
import { advice, button, icon, make, plain, say } from '../common.js';

/**
 * @typedef {{chat: string, again: (prompt?: string) => unknown, resume: (plan: import('./routines.js').Plan) =>
 *   unknown}} Context
 */

/** @param {string} className @param {(Node | string | false)[]} summary @param {string} text */
const folded = (className, summary, text) =>
  make('details', className, make('summary', '', ...summary), make('pre', '', text));

/** @param {import('../../chat/assistant.js').Attachment} attachment @param {Node} [control] */
export const drawAttachment = ({ text, selector, file }, control) =>
  Object.assign(
    make(
      'li',
      'chip',
      icon(file ? 'sheet' : selector ? 'pointer' : 'quote'),
      make('span', 'line', text.slice(0, 200)),
      control,
    ),
    { title: text.slice(0, 500) },
  );

/** @param {any} item @param {Context} context */
const drawPrompt = ({ id, text, attachments = [], state }, { again }) =>
  make(
    'div',
    'prompt',
    make('span', 'unseen', say('youSaid')),
    attachments.length > 0 && make('ul', '', ...attachments.map((/** @type {any} */ one) => drawAttachment(one))),
    make('p', 'words', text),
    state === 'queued' && make('p', 'note', say('queuedMessage')),
    state === 'unsent' &&
      make(
        'p',
        'note',
        say('unsent'),
        button(say('sendAgain'), () => again(id), 'quiet small resend'),
      ),
  );

/** @param {any} item */
const drawReply = ({ reasoning, blocks, streaming }) =>
  make(
    'div',
    streaming ? 'reply streaming' : 'reply',
    !!reasoning && folded('reasoning', [say(streaming && !blocks.length ? 'thinking' : 'reasoning')], reasoning),
    ...blocks.map(drawBlock),
  );

/** @param {any} item @param {Context} context */
function drawTool({ index, tool, action, subject = '', state, acted, result, image }, { chat }) {
  const name = tool.replace(/^bh_/, '').replace(/\W/g, '_');
  const title = say(`tool_${name}_${action}`.replace(/\W/g, '_')) || say(`tool_${name}`) || say('said_tool', tool);
  const mark = icon(state === 'running' ? 'ring' : state === 'done' ? 'check' : state === 'failed' ? 'cross' : 'minus');
  const verdict = (state === 'stopped' && say(`step_stopped_${acted}`)) || say(`step_${state}`);
  const status = make('span', state === 'done' || state === 'running' ? 'unseen' : 'status', verdict);
  const element = make(
    'div',
    `tool ${state}${name === 'page_act' && state === 'done' ? ' acts' : ''}`,
    folded(
      '',
      [mark, make('span', 'name', title), make('span', 'grow line note', plain(subject)), status],
      result ?? verdict,
    ),
  );
  if (image) {
    ask('image', { chat, index }).then(
      (data) => {
        const picture = Object.assign(make('img', ''), {
          src: `data:image/png;base64,${data}`,
          alt: say('screenshot'),
        });
        const zoom = button('', () => zoom.classList.toggle('zoomed'), 'shot');
        zoom.append(picture);
        element.append(zoom, make('div', 'tools', saveButton({ chat, index }, image.split('/').at(-1))));
      },
      () => element.append(make('p', 'note', say('imageGone'))),
    );
  }
  return element;
}

/** While it waits, it is a card. @param {any} item */
const drawApproval = ({ state, card }) =>
  Object.assign(
    make(
      'p',
      `verdict ${state}`,
      icon('shield'),
      make('span', '', say(`verdict_${state}`, plain(translate(card.what)))),
    ),
    { hidden: state === 'asked' },
  );

/** @param {any} question @param {number} index */
function drawChoices({ question, options, multi_select: several }, index) {
  const choices = [options ?? []]
    .flat()
    .map((option) =>
      make(
        'label',
        'option',
        Object.assign(make('input', ''), {
          type: several ? 'checkbox' : 'radio',
          name: `chosen${index}`,
          value: String(option?.label ?? option),
        }),
        make(
          'span',
          '',
          String(option?.label ?? option),
          !!option?.description && make('span', 'note', String(option.description)),
        ),
      ),
    );
  const hint = say(choices.length ? 'otherAnswer' : 'yourAnswer');
  return make(
    'fieldset',
    '',
    make('legend', '', String(question)),
    ...choices,
    Object.assign(make('input', ''), {
      name: `custom${index}`,
      placeholder: hint,
      ariaLabel: hint,
      autocomplete: 'off',
    }),
  );
}

/** @param {any} item @param {Context} context */
function drawQuestion({ id, state, questions: given, answers }, { chat }) {
  /** @type {any[]} */
  const questions = given.map(Object);
  if (state !== 'asked') {
    return make(
      'div',
      'question',
      ...questions.map(({ question }, i) =>
        make(
          'p',
          '',
          String(question),
          make(
            'span',
            'note',
            answers?.[i] ? [...answers[i].selected, answers[i].custom].filter(Boolean).join(', ') : say('unanswered'),
          ),
        ),
      ),
    );
  }
  const submit = Object.assign(make('button', 'primary', say('answer')), { disabled: true });
  const form = make('form', 'question asked', ...questions.map(drawChoices), submit);
  function read() {
    const data = new FormData(form);
    return questions.map((question, i) => ({
      id: String(question.id),
      selected: data.getAll(`chosen${i}`),
      custom: String(data.get(`custom${i}`)).trim() || undefined,
    }));
  }
  const check = () => (submit.disabled = !read().every(({ selected, custom }) => selected.length || custom));
  const [key, inputs] = [`answer ${id}`, [...form.querySelectorAll('input')]];
  form.oninput = () => {
    chrome.storage.session.set({ [key]: inputs.map(({ checked, value }) => ({ checked, value })) });
    check();
  };
  // What was half answered outlives a reload.
  chrome.storage.session
    .get(key)
    .then(
      (/** @type {Record<string, any>} */ kept) =>
        kept[key] && inputs.map((input, i) => Object.assign(input, kept[key][i])) && check(),
    );
  form.onsubmit = (event) => {
    event.preventDefault();
    ask('reply', { chat, request: id, answers: read() }).catch(complain);
  };
  return form;
}

/** @param {any} item @param {Context} context */
function drawNotice({ code, detail }, { again }) {
  const mild = ['stopped', 'interrupted', 'tooLong'].includes(code);
  return make(
    'div',
    `notice ${mild ? 'mild' : 'grave'}`,
    make(
      'div',
      'grow',
      make('p', 'what', say(`notice_${code}`)),
      !!say(`notice_${code}_advice`) && advice(`notice_${code}_advice`),
      !!detail &&
        (/^(noAdapter|agentMissing)$/.test(code) ? make('pre', '', detail) : folded('', [say('details')], detail)),
    ),
    button(say(mild ? 'goOn' : 'tryAgain'), () => again(), 'again small'),
  );
}

/** @type {Record<string, ((item: any, context: Context) => HTMLElement) | undefined>} */
const KINDS = {
  prompt: drawPrompt,
  reply: drawReply,
  tool: drawTool,
  approval: drawApproval,
  question: drawQuestion,
  notice: drawNotice,
  file: drawFile,
  routine: drawRoutine,
};

/** @param {any} item @param {Context} context */
export const drawItem = (item, context) =>
  (!item.hidden && KINDS[item.type]?.(item, context)) || Object.assign(make('div', ''), { hidden: true });
