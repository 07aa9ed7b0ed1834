import { createElement as h, useState } from 'react';
import { createRoot } from 'react-dom/client';

function Form() {
  const [form, setForm] = useState({ name: '', plan: 'free', start: '', notes: '', terms: false });
  const [status, setStatus] = useState('');
  const [tags, setTags] = useState(['red', 'green']);
  const bind = (key, property = 'value') => ({
    [property]: form[key],
    onChange: (event) => setForm({ ...form, [key]: event.target[property] }),
  });
  const submit = (event) => {
    event.preventDefault();
    if (!form.name) return setStatus('Name is required');
    window.report(`${Object.values(form)} ${tags}`);
    return setStatus(`Welcome, ${form.name}`);
  };
  return h(
    'form',
    { onSubmit: submit },
    h('h1', null, 'Sign up'),
    h('p', null, h('label', null, 'Name ', h('input', bind('name')))),
    h(
      'p',
      null,
      h(
        'label',
        null,
        'Plan ',
        h('select', bind('plan'), h('option', { value: 'free' }, 'Free'), h('option', { value: 'team' }, 'Team')),
      ),
    ),
    h('p', null, h('label', null, 'Start ', h('input', { type: 'date', ...bind('start') }))),
    h('p', null, h('label', null, 'Notes ', h('textarea', bind('notes')))),
    h('p', null, h('label', null, h('input', { type: 'checkbox', ...bind('terms', 'checked') }), ' I accept')),
    h(
      'p',
      null,
      tags.map((tag) =>
        h('span', { key: tag, onClick: () => setTags(tags.filter((other) => other !== tag)) }, `drop ${tag} `),
      ),
    ),
    h('button', null, 'Create account'),
    h('p', { role: 'status' }, status),
  );
}
createRoot(document.getElementById('app')).render(h(Form));
