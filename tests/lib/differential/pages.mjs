// Generates pages that are hard on locators. The words are few, so that most have twins and near-twins.
import { watch } from './in-page.mjs';

const PHRASES = [
  'Save',
  'Save draft',
  'Saved',
  'Edit',
  'Edit profile',
  'Open',
  'Reopen',
  'Name',
  'First name',
  'Name:',
  'City *',
  'Overdue',
  'Ada Lovelace',
  'Invoice 1',
  'Invoice 12',
  'Total (net)',
  '$4.50 + tax',
  'a.b [c]',
  'Next >> last',
  'R&D <team>',
  'and/or',
  'Say "hello"',
  '"Quoted"',
  "Ada's list",
  'C:\\temp\\new',
  'ends with \\',
  '保存',
  '保存草稿',
  '订单 已发货',
  'Café Ünï',
  'Straße',
  'Done 😀',
];
const SPACES = ['  ', '\n    ', '\t', '\u00a0', '\u3000', ' \u200b'];

const STYLE = `<style>
  .before::before { content: 'New ' } .after::after { content: attr(data-note) }
  .icon::before { content: '★' / 'Star' } .block::after { content: 'more'; display: block }
  .upper { text-transform: uppercase } .gone { display: none }
  .for-readers { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%) }
  .card { border: 1px solid; margin: 4px; padding: 4px }
  .pad { display: grid; grid: repeat(3, 14px) / repeat(3, 14px); width: 42px; border: 5px solid; padding: 3px }
  .bin { min-height: 30px; border: 1px dashed }
  iframe { width: 600px; height: 300px } dialog { position: static }
</style>`;

// Just after a scroll, Chromium may send a click to where a frame of another site was, and Playwright does not notice.
// So that frame stays in one place.
const FAR_FRAME = `<style>
  body { margin-right: 420px } #far { position: fixed; top: 0; right: 0; width: 400px; height: 500px; border: 0 }
</style>`;

const PICTURE = `src="data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg'/%3E" width=16 height=16`;

const escaped = (text) => text.replace(/[&<>"]/g, (one) => `&#${one.charCodeAt()};`);

/** Gives the functions that make the blocks of a page. */
function blockMakers({ below, pick, oneIn, some, oneOf }) {
  let lastId = 0;
  const newId = () => `n${++lastId}`;
  const withId = (make) => make(newId());
  const many = (least, most, make) => some(least, most, make).join(pick(['', ' ', '\n']));
  const maybe = (count, html) => (oneIn(count) ? html : '');
  const flag = (name, values = ['true', 'false']) => maybe(2, ` aria-${name}=${pick(values)}`);

  /** Fit for a text or for an attribute in double quotes. */
  function words() {
    const phrase = oneIn(4) ? `${pick(PHRASES)} ${pick(PHRASES)}` : pick(PHRASES);
    const spellings = [
      phrase.toUpperCase(),
      phrase.toLowerCase(),
      phrase.replaceAll(' ', pick(SPACES)),
      `${pick(SPACES)}${phrase}${pick(SPACES)}`,
      phrase.replace(/[a-z]/, '$&\u00ad'),
    ];
    return escaped(oneIn(3) ? pick(spellings) : phrase);
  }

  /** What any element may have. */
  const extras = () =>
    maybe(6, ` data-testid="${oneIn(3) ? words() : pick(['row', 'row-1', 'Row', 'save', 'item'])}"`) +
    maybe(8, ` title="${words()}"`) +
    maybe(5, ` class="${pick(['item', 'item active', 'primary', 'before', 'icon', 'block', 'upper'])}"`);
  const tag = (name, content, attributes = '') => `<${name} ${attributes}${extras()}>${content}</${name}>`;
  const image = () => `<img ${PICTURE}${pick([` alt="${words()}"`, ` alt="${words()}"`, ' alt=""', ''])}${extras()}>`;

  const text = () =>
    oneIn(3)
      ? oneOf(
          () => `${words()} ${tag(pick(['b', 'em', 'strong', 'code', 'mark', 'time', 'del', 'sub']), words())}`,
          () => tag('span', words()) + tag('span', words()),
          () => `${words()}<br>${words()}`,
          () => `${words()}<!-- note -->${words()}`,
          () => `${words()}<span style="display: ${pick(['block', 'inline-block', 'contents'])}">${words()}</span>`,
          () => `<span class=after data-note="${words()}">${words()}</span>`,
          () => `${words()} <span ${pick(['hidden', 'aria-hidden=true', 'class=for-readers'])}>${words()}</span>`,
          () => `<span aria-label="${words()}">${words()}</span>`,
          () => image() + words(),
          () => `<svg width=16 height=16${maybe(2, ' role=img')}><title>${words()}</title></svg>`,
        )
      : words();

  const link = () => tag('a', oneIn(6) ? image() : text(), oneIn(8) ? '' : `href="#${newId()}"`);
  const button = () =>
    oneOf(
      () => tag('button', text(), maybe(5, 'disabled')),
      () => tag('button', text(), `type=button${flag('pressed', ['true', 'false', 'mixed'])}${flag('expanded')}`),
      () => tag('button', pick(['×', words()]), `aria-label="${pick([words(), words(), ' '])}"`),
      () => tag(pick(['div', 'span', 'a']), text(), `role=button tabindex=0${flag('disabled')}`),
      () => `<input type=${pick(['button', 'submit', 'reset'])}${oneIn(4) ? '' : ` value="${words()}"`}${extras()}>`,
      () => `<input type=image ${PICTURE} alt="${words()}">`,
    );
  const control = () => oneOf(link, button, button);
  const heading = () =>
    oneIn(4)
      ? tag(pick(['div', 'h2']), text(), `role=heading${flag('level', [1, 3, 7])}`)
      : tag(`h${1 + below(6)}`, oneIn(5) ? link() : text());

  const option = (_, index) =>
    `<option${maybe(2, ` value=v${index}`)}${maybe(6, ' selected')}${maybe(8, ' disabled')}${maybe(8, ` label="${words()}"`)}>${words()}</option>`;
  function field(attributes) {
    const all = `${attributes}${maybe(9, ' disabled')}${maybe(3, ` name=${pick(['q', 'note', 'kind'])}`)}${extras()}`;
    const typed = `${all}${maybe(3, ` placeholder="${words()}"`)}${maybe(9, ' readonly')}`;
    return oneOf(
      () => `<input ${typed}>`,
      () => `<input type=${pick(['text', 'search', 'tel', 'url'])} value="${words()}" ${typed}>`,
      () => `<input type=${pick(['number', 'email', 'date', 'range'])} ${all}>`,
      () => `<textarea ${typed}>${maybe(2, words())}</textarea>`,
      () => `<input type=checkbox${maybe(2, ' checked')} ${all}>`,
      () => `<input type=radio name=group${below(2)}${maybe(3, ' checked')} ${all}>`,
      () => `<select ${all}>${many(2, 4, option)}</select>`,
      () =>
        `<select ${pick(['multiple', 'size=3', ''])} ${all}><optgroup label="${words()}">${many(2, 4, option)}</optgroup></select>`,
    );
  }

  const labellings = [
    (id) => tag('label', text(), `for=${id}`) + field(`id=${id}`),
    (id) => tag('label', words(), `for=${id}`) + field(`id=${id}`) + tag('label', words(), `for=${id}`),
    () => tag('label', `${text()} ${field('')}`),
    () => tag('label', `${field('')} ${words()}`),
    () => field(`aria-label="${words()}"`),
    (id) => tag('span', text(), `id=${id}${maybe(3, ' hidden')}`) + field(`aria-labelledby=${id}`),
    (id) => `<i id=${id}a>${words()}</i><i id=${id}b>${words()}</i>${field(`aria-labelledby="${id}b missing ${id}a"`)}`,
    (id) => tag('label', words(), `for=${id}`) + field(`id=${id} aria-label="${words()}"`),
    () => field(`title="${words()}"`),
    () => `<input placeholder="${words()}">`,
    () => words() + field(''),
    () => tag('div', words(), `contenteditable${maybe(2, ' role=textbox')} aria-label="${words()}"`),
  ];
  const labelled = (labelling = pick(labellings)) => tag('div', withId(labelling));
  const named = () => maybe(2, ` aria-label="${words()}"`);

  const hidings = [
    (html) => `<div hidden>${html}</div>`,
    (html) => `<div class=gone>${html}</div>`,
    (html) => `<div style="visibility: hidden">${html}<p style="visibility: visible">${control()}</p></div>`,
    (html) => `<div aria-hidden=true>${html}</div>`,
    (html) => `<div inert>${html}</div>`,
    (html) => `<div style="opacity: 0">${html}</div>`,
    (html) => `<div style="height: 0; overflow: hidden">${html}</div>`,
    (html) => `<div style="position: absolute; left: -9999px">${html}</div>`,
    (html) => `<div style="content-visibility: hidden">${html}</div>`,
    (html) => `<div class=for-readers>${html}</div>`,
    (html) => `<details><summary>${words()}</summary>${html}</details>`,
    (html) => `<dialog>${html}</dialog>`,
    (html) => `<div popover>${html}</div>`,
    (html) => `<template>${html}</template><script type=text/plain>${words()}</script><noscript>${words()}</noscript>`,
  ];

  function table() {
    const action = control();
    const first = () => (oneIn(4) ? tag('th', words(), maybe(2, 'scope=row')) : tag('td', text()));
    const row = () =>
      tag(
        'tr',
        first() +
          tag(
            'td',
            oneOf(words, words, String, () => field(named())),
          ) +
          tag('td', action),
        maybe(8, 'hidden') + maybe(3, flag('selected')),
      );
    const head = `<thead><tr>${many(3, 3, () => tag('th', words(), maybe(2, 'scope=col')))}</tr></thead>`;
    return tag(
      'table',
      `${maybe(2, tag('caption', words()))}${oneIn(4) ? '' : head}<tbody>${many(2, 4, row)}</tbody>`,
      maybe(4, `role=${pick(['grid', 'presentation'])}`),
    );
  }

  function cards() {
    const action = control();
    const card = () => `${heading()}${tag('p', text())}${action} ${maybe(2, control())}`;
    const name = pick(['div', 'article']);
    return many(2, 3, () => `<${name} class=card${extras()}>${card()}</${name}>`);
  }

  const list = (depth = 0) =>
    tag(
      pick(['ul', 'ol', 'menu']),
      many(2, 4, () => tag('li', oneOf(text, link, button) + (!depth && oneIn(4) ? list(1) : ''))),
      maybe(6, 'role=none'),
    );

  const group = (role, itemRole, states) =>
    tag(
      'div',
      many(2, 3, () => tag('div', text(), `role=${itemRole} tabindex=0${states()}${maybe(5, flag('disabled'))}`)),
      `role=${role}${named()}${maybe(6, ' aria-disabled=true')}`,
    );
  const widgets = [
    () => group('tablist', 'tab', () => flag('selected')),
    () => group('listbox', 'option', () => flag('selected')),
    () => group('tree', 'treeitem', () => flag('expanded') + flag('level', [1, 2]) + flag('selected')),
    () => group('menu', pick(['menuitem', 'menuitemcheckbox']), () => flag('checked')),
    () => group('group', 'checkbox', () => ` aria-checked=${pick(['true', 'false', 'mixed'])}`),
    () => group('toolbar', 'switch', () => ` aria-checked=${pick(['true', 'false'])}`),
    () => tag('div', text(), `role="${pick(['alert', 'status', 'note', 'tooltip', 'unknown link', 'img'])}"${named()}`),
    () => `<input role=combobox${flag('expanded')}${named()}>`,
    () => withId((id) => `<input list=${id}${named()}><datalist id=${id}>${many(1, 2, option)}</datalist>`),
    () => `<progress value=1 max=3${named()}></progress><meter value=0.5></meter><output>${words()}</output><hr>`,
    () => `<dl>${tag('dt', words())}${tag('dd', text())}</dl>`,
    () => tag('figure', image() + tag('figcaption', words())),
    () => tag('details', tag('summary', words()) + control(), 'open'),
    () => tag('dialog', heading() + button(), `open${named()}`),
    () => tag(pick(['pre', 'blockquote', 'address']), text()),
  ];

  const small = () => oneOf(control, control, heading, labelled, () => tag('p', text()));
  const shadow = (depth = 0) =>
    tag(
      pick(['div', 'x-panel']),
      `<template shadowrootmode=open>${STYLE}${small()}<button><slot name=title>${words()}</slot></button>
        ${maybe(2, words())}<div class=card><slot></slot></div>${!depth && oneIn(2) ? shadow(1) : small()}</template>` +
        `${oneIn(4) ? '' : tag('span', words(), 'slot=title')}${small()}${maybe(2, tag('button', words(), 'slot=none'))}`,
    );

  const landmark = (name = pick(['nav', 'header', 'footer', 'aside', 'section', 'article', 'search'])) =>
    tag(name, many(1, 3, small) + maybe(4, tag('header', words())), named());
  const form = (fields) => tag('form', fields + button(), `novalidate autocomplete=off${named()}`);
  const fieldset = () =>
    tag('fieldset', tag('legend', words() + maybe(3, button())) + labelled() + labelled(), maybe(3, 'disabled'));

  const dragging = () =>
    `${many(2, 2, () => tag('div', words(), 'draggable=true'))}${many(2, 2, () => `<div class=bin>${words()}</div>`)}`;
  /** Its cells tell where a click landed. */
  const pad = () => `<div class=pad role=application aria-label="${words()}">${'<i></i>'.repeat(9)}</div>`;

  return {
    landmark,
    forFrame: () => [heading(), oneOf(table, list, cards, shadow), form(labelled() + labelled() + labelled()), pad()],
    forPage: () => [
      table(),
      oneOf(table, list),
      list(),
      cards(),
      form(labellings.map((labelling) => labelled(labelling)).join('')),
      form(fieldset()),
      shadow(),
      shadow(),
      dragging(),
      pad(),
      ...some(2, 3, () => landmark()),
      ...some(7, 7, () => pick(widgets)()),
      ...some(7, 7, () => pick(hidings)(small() + control())),
    ],
  };
}

/** Adds a page at `path` of `site`, and the pages of its frames. Gives the ids of those frames. */
export function addPage(site, path, choose) {
  const { landmark, forFrame, forPage } = blockMakers(choose);
  const head = `${STYLE}<script>${watch}</script>`;
  const origins = { near: site.url, far: site.other };
  const frames = Object.entries(origins).map(([id, origin]) => {
    site.pages[`${path}/${id}`] = head + choose.shuffled(forFrame()).join('\n');
    return `<div><iframe id=${id} src="${origin}${path}/${id}"></iframe></div>`;
  });
  const main = choose.shuffled([...forPage(), ...frames]).join('\n');
  site.pages[path] = `${head}${FAR_FRAME}${landmark('header')}<main>${main}</main>${landmark('footer')}`;
  return Object.keys(origins);
}
