// A site's routines: their list, the form that runs one, and a run as an item of the chat.
import { drawRows, storeFile } from './files.js';
import { ask, complain } from './worker_requests.js';
import { button, byId, icon, make, plain, say } from '../common.js';

/**
 * @typedef {{name: string, parameters?: Record<string, string | null>}} Routine a password has no value
 * @typedef {{name: string, chat?: string, index?: number, file?: string}} Source a table that a chat made, or an
 *   attached one
 * @typedef {{name: string, values: Record<string, string>, source?: Source, encoding?: string, columns?: Record<string,
 *   string>}} Plan
 * @typedef {{chat: string, target: number, leave: () => void}} Seat
 */

const ENCODINGS = [
  ['', 'UTF-8'],
  ['GB18030', 'GBK'],
  ['BIG5', 'Big5'],
  ['CP932', 'Shift JIS'],
  ['CP1252', 'Windows-1252'],
  ['UTF-16', 'UTF-16'],
];

/** @param {string} words @param {Node[]} controls */
const labelled = (words, ...controls) => make('label', 'field', make('span', '', words), ...controls);

/** @param {Routine} routine @param {Source[]} tables @param {Plan | undefined} earlier @param {Seat} seat */
function drawForm({ name, parameters = {} }, tables, earlier, { chat, target, leave }) {
  const sources = earlier?.source ? [earlier.source, ...tables] : [...tables];
  const source = Object.assign(
    make('select', '', new Option(say('runOnce'), ''), ...sources.map((one, i) => new Option(one.name, String(i)))),
    { name: 'source' },
  );
  const encoding = make('select', '', ...ENCODINGS.map(([value, words]) => new Option(words, value)));
  const chooser = Object.assign(make('input', ''), { type: 'file', accept: '.csv,.tsv,.txt', hidden: true });
  const fields = Object.entries(parameters).map(([key, recorded]) => ({
    key,
    column: Object.assign(make('select', ''), { ariaLabel: say('columnFor', key) }),
    text: Object.assign(make('input', ''), {
      type: recorded === null ? 'password' : 'text',
      value: earlier?.values[key] ?? recorded ?? '',
      ariaLabel: key,
      autocomplete: 'off',
    }),
  }));
  const [encodingRow, preview, run] = [
    labelled(say('encoding'), encoding),
    make('div', 'preview'),
    make('button', 'primary'),
  ];
  Object.assign(source, { value: earlier?.source ? '0' : '' });
  encoding.value = earlier?.encoding ?? '';

  /** @param {typeof fields} some @param {'column' | 'text'} control */
  const valuesOf = (some, control) => Object.fromEntries(some.map((field) => [field.key, field[control].value]));
  /** @returns {Plan} */
  const plan = () => ({
    name,
    source: source.value ? sources[Number(source.value)] : undefined,
    encoding: encoding.value,
    values: valuesOf(
      fields.filter(({ column }) => !column.value),
      'text',
    ),
    columns: valuesOf(
      fields.filter(({ column }) => column.value),
      'column',
    ),
  });

  /** @param {string[]} titles @param {Record<string, string>} [chosen] */
  function offerColumns(titles, chosen) {
    for (const { key, column } of fields) {
      column.replaceChildren(
        new Option(say('sameForAll'), ''),
        ...titles.filter(Boolean).map((title) => new Option(say('column', title), title)),
      );
      column.value = chosen
        ? (chosen[key] ?? '')
        : (titles.find((title) => title.trim().toLowerCase() === key.toLowerCase()) ?? '');
    }
  }

  let latest = 0;
  /** @param {boolean} newFile @param {Record<string, string>} [chosen] */
  async function update(newFile, chosen) {
    const turn = ++latest;
    /** @returns {any} */
    const look = () =>
      source.value
        ? ask('preview', { plan: plan() }).catch((error) => ({
            problem: / is not \S+ text/.test(error.message) ? say('notText') : error.message,
          }))
        : {};
    run.disabled = true;
    if (newFile) offerColumns((await look()).titles ?? [], chosen);
    const { count, rows = [], problem } = await look();
    if (turn !== latest) return;
    for (const { column, text } of fields) [column.hidden, text.hidden] = [!source.value, !!column.value];
    encodingRow.hidden = !plan().source?.file;
    const keys = Object.keys(rows[0] ?? {});
    preview.replaceChildren(
      ...(rows.length
        ? [drawRows([keys, ...rows.map((/** @type {Record<string, string>} */ row) => keys.map((key) => row[key]))])]
        : source.value
          ? [make('p', problem ? 'why' : 'note', problem ?? say('chooseColumns'))]
          : []),
    );
    Object.assign(run, { disabled: !!source.value && !count, textContent: count ? say('runRows', count) : say('run') });
  }

  async function addChosenFile() {
    const [file] = chooser.files ?? [];
    if (!file) return;
    sources.push({ name: file.name, file: (await storeFile(file)).file });
    source.append(new Option(file.name, String(sources.length - 1), false, true));
    await update(true);
  }

  const form = make(
    'form',
    'plan',
    make('h2', '', plain(name)),
    labelled(say('runWith'), source),
    button(say('chooseFile'), () => chooser.click(), 'small'),
    chooser,
    encodingRow,
    ...fields.map(({ key, column, text }) => labelled(plain(key), column, text)),
    preview,
    run,
  );
  form.onchange = ({ target: changed }) => {
    if (changed === chooser) addChosenFile().catch(complain);
    if (changed instanceof HTMLSelectElement) update(changed === source || changed === encoding);
  };
  form.oninput = ({ target: changed }) =>
    changed instanceof HTMLInputElement && changed !== chooser && source.value && update(false);
  form.onsubmit = (event) => {
    event.preventDefault();
    ask('runRoutine', { chat, target, plan: plan() }).then(leave, complain);
  };
  update(true, earlier?.columns);
  return form;
}

/** The list, or with `earlier` the form of that run. @param {Seat} seat @param {Plan} [earlier] */
export async function showRoutines(seat, earlier) {
  const view = byId('routines');
  view.replaceChildren();
  /** @type {{routines: Routine[], tables: Source[]}} */
  const { routines, tables } = await ask('routines', { target: seat.target });
  /** @param {Routine} routine */
  function open(routine) {
    view.replaceChildren(drawForm(routine, tables, earlier, seat));
    view.querySelector('select').focus();
  }
  const again = routines.find(({ name }) => name === earlier?.name);
  if (again) return open(again);
  return view.replaceChildren(
    ...(routines.length
      ? routines.map((routine) => button(plain(routine.name), () => open(routine), 'choice'))
      : [make('p', 'note none', say('noRoutines'))]),
  );
}

/** A run has a `plan`, and a saving none. @param {any} item @param {import('./items.js').Context} context */
export function drawRoutine({ name, plan, state, progress = '', tally, result }, { resume }) {
  const [, value, max] = /^(\d+) of (\d+)/.exec(progress) ?? [];
  const counts = Object.entries(tally ?? {}).map(([outcome, count]) => say('tally', say(`outcome_${outcome}`), count));
  const isOver = state !== 'running';
  return make(
    'div',
    `routine ${state}`,
    make(
      'p',
      'row',
      icon(isOver ? 'repeat' : 'ring'),
      make('span', 'grow', say(plan ? 'routineRun' : state === 'done' ? 'routineSaved' : 'routineSaving', plain(name))),
      make('span', 'status', say(`step_${state}`)),
    ),
    !isOver &&
      !!max &&
      make('label', 'row', Object.assign(make('progress', 'grow'), { max, value }), `${value} / ${max}`),
    counts.length > 0 && make('p', 'tally', counts.join(' · ')),
    !!result &&
      Object.assign(make('details', 'note', make('summary', '', say('details')), make('pre', '', result)), {
        open: state === 'failed' && !tally,
      }),
    isOver &&
      !!plan &&
      (state !== 'done' || !!tally?.failed) &&
      button(say(plan.source ? 'resumeRoutine' : 'tryAgain'), () => resume(plan), 'again small'),
  );
}
