// The settings page: the grants, and pairing by hand.
import { button, fill, follow, make, showLink, tell } from './view.js';

follow((state) => {
  showLink(state);
  fill('grants', state.grants, () => state.grants.length
    ? state.grants.map((grant) => make('li', '',
      make('div', 'grow', make('p', 'site', grant.site), make('p', 'note', grant.task ? `For task ${grant.task}` : 'Always')),
      button('Revoke', () => tell('revoke', grant))))
    : [make('li', 'note', 'None.')]);
});

const form = /** @type {HTMLFormElement} */ (document.getElementById('pairing'));
const field = /** @type {HTMLInputElement} */ (form.elements.namedItem('pasted'));
const read = () => ({ port: Number(/"port": *(\d+)/.exec(field.value)?.[1]), token: /"token": *"([0-9a-f]{64})"/.exec(field.value)?.[1] });

field.addEventListener('input', () => field.setCustomValidity(read().port && read().token ? '' : 'Paste all that “bh pair --json” prints.'));
form.addEventListener('submit', (event) => {
  event.preventDefault();
  tell('pair', read());
  form.reset();
});
