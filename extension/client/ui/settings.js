// The settings page: workspaces, the bubble, the grants, the log, and pairing by hand.
import { showLog } from './consent/log.js';
import { ask } from './chat/worker_requests.js';
import { button, byId, fill, follow, iconButton, make, say, showLink, taskName, tell } from './common.js';

/** @typedef {{pattern: string, dir: string}} Rule */

/** @param {string} text */
const report = (text) => void (byId('saved').textContent = text);

/** @param {Rule} rule */
function drawRule(rule) {
  const fields = /** @type {const} */ (['pattern', 'dir']).map((name) =>
    Object.assign(make('input', 'grow'), {
      name,
      value: rule[name],
      required: true,
      spellcheck: false,
      ariaLabel: say(`rule_${name}`),
      placeholder: say(`rule_${name}_example`),
    }),
  );
  const row = make('li', 'row', fields[0], '→', fields[1]);
  row.append(iconButton('trash', say('remove'), () => row.remove()));
  return row;
}

/**
 * The rules as they were loaded, by which the daemon knows whether another tab has saved since.
 * @type {object | undefined}
 */
let base;

/** @param {{rules: Rule[], fallback: string}} stored */
function showRules(stored) {
  const { rules, fallback } = (base = stored);
  byId('rules').replaceChildren(...rules.map(drawRule));
  byId('fallback').value = fallback;
}

async function saveRules() {
  /** @type {HTMLElement[]} */
  const rows = [...byId('rules').children];
  const rules = rows.map((row) =>
    Object.fromEntries([...row.querySelectorAll('input')].map(({ name, value }) => [name, value.trim()])),
  );
  const stored = await ask('rules', { store: { rules, fallback: byId('fallback').value.trim() }, base });
  if (!stored.mistake) {
    showRules(stored);
    return report(say('saved'));
  }
  const { row, field } = stored.mistake;
  if (stored.stored) {
    // What was typed here stays, below the rules that the other tab saved.
    const own = rules.filter(
      ({ pattern }) => !stored.stored.rules.some((/** @type {Rule} */ rule) => rule.pattern === pattern),
    );
    showRules(stored.stored);
    byId('rules').append(...own.map((rule) => drawRule(/** @type {Rule} */ (rule))));
  }
  (rows[row]?.querySelector(`[name=${field === 'file' ? 'dir' : field}]`) ?? byId('fallback')).focus();
  return report(say(`mistake_${field}`));
}

byId('add-rule').onclick = () =>
  byId('rules')
    .appendChild(drawRule({ pattern: '', dir: '' }))
    .firstChild.focus();
byId('workspaces').oninput = () => report('');
byId('workspaces').onsubmit = (/** @type {Event} */ event) => {
  event.preventDefault();
  saveRules().catch((error) => report(error.message));
};

/** @param {import('./common.js').State} state @param {import('../consent/approvals.js').Grant} grant */
function describeGrant(state, { site, task, look, who }) {
  const kind = look ? 'look' : site.startsWith('typing ') ? 'typing' : site.includes(' ') ? 'harmless' : 'site';
  return `${say(`grant_${kind}`)} · ${task ? say('forTask', taskName(state, { task, who })) : say('always')}`;
}

let rulesAsked = false;

follow((state) => {
  const { link, grants, bubble } = state;
  showLink(state);
  byId('workspaces').firstElementChild.disabled = link.state !== 'connected';
  if (link.state === 'connected' && !rulesAsked) {
    rulesAsked = true;
    ask('rules').then(showRules, (error) => report(error.message));
  }
  byId('log').ontoggle = () =>
    byId('log').open &&
    showLog(state).catch((error) => byId('entries').replaceChildren(make('li', 'note', error.message)));
  byId('everywhere').checked = bubble.everywhere;
  byId('everywhere').onchange = () => tell('bubble', { ...bubble, everywhere: byId('everywhere').checked });
  fill('off', bubble, () =>
    bubble.off.map((site) =>
      make(
        'li',
        'row',
        make('div', 'grow', make('p', 'site', site), make('p', 'note', say('bubbleOff'))),
        button(say('turnOn'), () => tell('bubble', { ...bubble, off: bubble.off.filter((other) => other !== site) })),
      ),
    ),
  );
  fill('grants', grants, () =>
    grants.length
      ? grants.map((grant) =>
          make(
            'li',
            'row',
            make(
              'div',
              'grow',
              make('p', 'site', grant.site.replace(/^typing (.*)\/$/, '$1')),
              make('p', 'note', describeGrant(state, grant)),
            ),
            button(say('revoke'), () => tell('revoke', grant)),
          ),
        )
      : [make('li', 'note', say('none'))],
  );
});

/** @type {HTMLFormElement} */
const form = byId('pairing');
const field = /** @type {HTMLInputElement} */ (form.elements.namedItem('pasted'));
const read = () => ({
  port: Number(/"port": *(\d+)/.exec(field.value)?.[1]),
  token: /"token": *"([0-9a-f]{64})"/.exec(field.value)?.[1],
});

field.addEventListener('input', () => field.setCustomValidity(read().port && read().token ? '' : say('pairMistake')));
form.addEventListener('submit', (event) => {
  event.preventDefault();
  tell('pair', read());
  form.reset();
});
