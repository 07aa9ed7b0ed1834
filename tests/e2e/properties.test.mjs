// What must hold for any page. The pages are generated, and a failure names its seed.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { encode } from 'gpt-tokenizer';
import { program } from '../lib/bh.mjs';
import { filesHolding } from '../lib/remote.mjs';
import { seeded, seeds } from '../lib/seeded.mjs';
import { test } from '../lib/test.mjs';

/** Registers a test that runs `check(context, random, seed)` for each seed. */
function property(name, count, check) {
  test(name, async (t) => {
    const [site, bh] = [await t.site({}), await t.bh()];
    const mcp = await bh.mcp('--lane', 'property');
    t.defer(() => mcp.call('browser_task', { action: 'close' }));
    async function call(tool, args) {
      const { ok, text } = await mcp.call(`browser_${tool}`, args);
      assert.ok(ok, text);
      return text;
    }
    for (const seed of seeds(count)) {
      const open = (html) => (site.pages[`/${seed}`] = html) && call('navigate', { url: `${site.url}/${seed}` });
      await check({ site, bh, mcp, call, open }, seeded(seed), seed).catch((error) => {
        throw new Error(`SEEDS=${seed}: ${error.stack}`);
      });
    }
  });
}

/** Runs in the page: builds a tree, and changes it at random with each click on Step. */
function changing(random, main, step) {
  const pick = (list) => list[random(list.length)];
  let count = 0;
  // Words differ in their letters, since text that differs only in digits may be a ticker.
  const word = () => `w${(++count).toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit])}`;
  const kinds = [
    () => `<div>${word()}</div>`,
    () => `<h2>${word()}</h2>`,
    () => `<button>${pick([word(), 'Twin'])}</button>`,
    () => `<a href=#>${word()}</a>`,
    () => `<input type=checkbox aria-label=${word()}>`,
    () => `<input aria-label=${word()} value=${word()}>`,
    () => `<section aria-label=${word()}><button>${word()}</button>${pick(kinds)()}</section>`,
    () => `<table><tr><td>${word()}<td class=cell>${word()}<td><button>${word()}</button></table>`,
  ];
  const items = () => [...main.querySelectorAll(':is(main, section) > *')];
  const add = () => pick(items())?.insertAdjacentHTML(pick(['beforebegin', 'afterend']), pick(kinds)());
  const changes = [
    add,
    add,
    add,
    (item) => item.remove(),
    (item) => {
      for (let i = random(7); i > 0; i--) item.nextElementSibling?.remove();
    },
    (item) => item.toggleAttribute('hidden'),
    (item) => item.toggleAttribute('disabled'),
    (item) => {
      item.checked = !item.checked;
    },
    (item) => {
      if (item.type === 'text') item.value = word();
    },
    (item) => {
      if (item.matches('div,h2,a,button')) item.textContent = word();
    },
    (item) => {
      for (const cell of item.querySelectorAll('.cell')) cell.textContent = word();
    },
    (item) => item.replaceWith(item.cloneNode(true)),
    (item, other) => item.contains(other) || other.after(item),
    (item, other) => item.contains(other) || other.before(item),
  ];
  main.innerHTML = Array.from({ length: 16 }, () => pick(kinds)()).join('');
  step.onclick = () => {
    for (let i = random(5); i > 0; i--) {
      if (items().length < 5) main.insertAdjacentHTML('beforeend', pick(kinds)());
      pick(changes)(pick(items()), pick(items()));
    }
  };
}

const linesOf = (view) =>
  view
    .split('\n')
    .slice(1)
    .map((line) => ({ depth: line.search(/\S/), text: line.trim().replace(/ focused$/, '') }));
/** A ref, a row's first cell, or a text. */
const keyOf = (text) => /^(e\d+|"[^"]*")/.exec(text)[0];

/** What a reader of `report` now holds: the lines that it left alone, in order, and those that it gave. */
function apply(before, report) {
  const [gone, given] = [new Set(), new Map()];
  const indexOf = (text) => before.findIndex((line) => keyOf(line.text) === keyOf(text));
  let last;
  for (const [, mark, text] of report.matchAll(/^([-+~]) +(.*?)(?: \((?:moved|after) .*\))?$/gm)) {
    const through = /^the next \d+ lines, through (.*)/.exec(text)?.[1];
    const at = indexOf(through ?? text);
    if (mark !== '+') assert.ok(at >= 0, `it tells of a line that was not there: ${text}`);
    if (mark !== '-') {
      given.set(keyOf(text), text);
      continue;
    }
    for (let i = through ? last : at; i <= at || before[i]?.depth > before[at].depth; i++) gone.add(i);
    last = at;
  }
  return { kept: before.filter(({ text }, i) => !gone.has(i) && !given.has(keyOf(text))), given: [...given.values()] };
}

property('a view plus its change report is the next view', 6, async ({ call, open }, random, seed) => {
  let before = linesOf(
    await open(`<style>* { all: revert; font: 4px/6px serif; margin: 0; padding: 0; border: 0; border-spacing: 0 }
    :is(main, section) > :not(table, [hidden]) { display: block; height: auto } input { height: 6px !important }</style>
    <button id=step style="font-size: 20px; height: 24px">Step</button><main id=main></main>
    <script>(${changing})((${seeded})(${seed}), main, step)</script>`),
  );
  for (let step = 0; step < 25; step++) {
    const report = await call('act', { action: 'click', name: 'Step' });
    const view = await call('snapshot', {});
    const after = linesOf(view);
    const evidence = `step ${step}\n${before.map(({ depth, text }) => ' '.repeat(depth) + text).join('\n')}\n--\n${report}\n--\n${view}`;
    assert.doesNotMatch(view, /showing|truncated/, evidence);
    const whole = report.indexOf('\n"Case" http');
    const { kept, given } = whole < 0 ? apply(before, report) : { kept: linesOf(report.slice(whole + 1)), given: [] };
    assert.deepEqual(
      after.filter(({ text }) => !given.includes(text)),
      kept,
      evidence,
    );
    assert.equal(after.length, kept.length + given.length, evidence);
    before = after;
  }
});

const PIECES = [
  'order',
  'The quick brown fox. ',
  ' ',
  '\n',
  '\t',
  '\u00a0',
  '0f3a9c',
  '1234.50',
  '订单已发货',
  '龘靐',
  '😀',
  '👩‍👩‍👧',
  'e\u0301',
  'مرحبا',
  '\ud83d',
  '\udc00',
  '\0',
  '\u0001',
  '\u0003',
  '\u2028',
  '"',
  '\\',
  '<b>',
  '&amp;',
  '|',
  '*_`',
  'e7 button "Pay"',
  '{}[]();',
];
const textOf = (random, most) => Array.from({ length: 1 + random(most) }, () => PIECES[random(PIECES.length)]).join('');

/** Its texts are set by a script, as HTML cannot hold them all. */
function longPage(random) {
  const shapes = [
    '<p>$</p>',
    '<pre>$</pre>',
    '<h2>$</h2>',
    '<button>$</button>',
    '<a href=#>$</a>',
    '<ul><li>$<li>$</ul>',
    '<textarea class=t></textarea>',
    '<table><tr><td>$<td>$<td><button>$</button></table>',
    '<select><option class=t><option class=t></select>',
    '<nav aria-label=More><p>$</p></nav>',
  ];
  const html = Array.from({ length: 40 }, () => shapes[random(shapes.length)])
    .join('')
    .replaceAll('$', '<span class=t></span>');
  const texts = html.match(/class=t/g).map(() => textOf(random, random(12) ? 8 : 150));
  return `${html}<script>document.querySelectorAll('.t').forEach((one, i) => { one.textContent = ${JSON.stringify(texts).replaceAll('<', '\\u003c')}[i] })</script>`;
}

/** Each page of a reply, without its last line if that says where the next begins. */
async function pagesOf(call, random, tool, args) {
  const pages = [];
  for (let offset = 0; offset !== undefined;) {
    const maxTokens = 200 + random(random(2) ? 200 : 1500);
    const text = await call(tool, { ...args(), offset, maxTokens });
    const cut = /\n\.\.\. .*offset=(\d+) gives the next.*$/.exec(text);
    pages.push({ text: text.slice(0, cut?.index), offset, excess: encode(text).length - maxTokens });
    assert.ok(!cut || cut[1] > offset, text);
    offset = cut ? Number(cut[1]) : undefined;
  }
  return pages;
}

property('paging loses nothing, and each page keeps its budget', 6, async ({ bh, call, open }, random) => {
  await open(longPage(random));
  const whole = await call('snapshot', { scope: 'page', maxTokens: 20_000, limit: 400 });
  assert.doesNotMatch(whole, /\n\.\.\. snapshot truncated/);
  const pages = await pagesOf(call, random, 'snapshot', () => ({ scope: 'page', limit: 1 + random(40) }));
  assert.deepEqual(
    pages.flatMap(({ text }) => text.split('\n').slice(1)),
    whole.split('\n').slice(1),
  );
  // One line always comes, so that paging moves on.
  for (const { text, excess } of pages)
    assert.ok(excess <= 0 || text.split('\n').length === 2, `${excess} tokens over:\n${text}`);

  for (const mode of ['text', 'markdown', 'html']) {
    const characters = [...(await bh.json('--lane', 'property', 'extract', mode)).value];
    const parts = await pagesOf(call, random, 'extract', () => ({ mode }));
    assert.ok(parts.length > 1 || mode !== 'html');
    for (const [i, { text, offset, excess }] of parts.entries()) {
      // A printed page spells control characters out, and puts a backslash before a line that looks like ours.
      const trim = (part) =>
        part
          .replace(/\n+$/, '')
          .replace(/\p{Cc}/gu, (one) =>
            /\s/.test(one) && !/[\v\f\r]/.test(one) ? one : `\\u${one.charCodeAt().toString(16).padStart(4, '0')}`,
          )
          .replace(/^\\+/gm, '');
      assert.equal(trim(text), trim(characters.slice(offset, parts[i + 1]?.offset).join('')), `${mode} at ${offset}`);
      assert.ok(excess <= 0, `${mode} is ${excess} tokens over:\n${text}`);
    }
  }
});

property('every reply is valid UTF-8, wherever it is cut', 3, async ({ bh, open }, random) => {
  const noise = JSON.stringify(textOf(random, 400)).replaceAll('<', '\\u003c');
  await open(`<button onclick="console.log(noise); this.after(noise); alert(noise); throw new Error(noise)">Go</button>
    ${longPage(random)}<script>var noise = document.title = ${noise}</script>`);
  const budget = () => ['--max-tokens', String(200 + random(300))];
  for (const args of [
    ['click', 'Go'],
    ['click', 'order'],
    ['find', 'fox', ...budget()],
    ['snapshot', ...budget()],
    ['text', ...budget()],
    ['tabs'],
    ['extract', 'markdown', ...budget()],
    ['extract', 'console', ...budget()],
    ['js', 'noise', ...budget()],
    ['js', 'throw noise'],
    ['--json', 'snapshot'],
  ]) {
    const run = promisify(execFile)(program, ['--lane', 'property', ...args], { env: bh.env, encoding: 'buffer' });
    const { stdout, stderr, code = 0 } = await run.catch((failure) => failure);
    const shown = new TextDecoder('utf-8', { fatal: true }).decode(Buffer.concat([stdout, stderr]));
    assert.ok(code === 0 ? stdout.length : /^E_[A-Z_]+: /.test(shown), shown);
    assert.doesNotMatch(shown, /Sanitizer|\0/);
  }
});

/* global document, history, Option, alert, reportError -- for spread */

/** Runs in the page: shows and sends `value`, in spellings and places that are chosen at random. */
function spread(random, value, main) {
  const escaped = (text) => Object.assign(document.createElement('p'), { textContent: text }).innerHTML;
  const spellings = [
    value,
    encodeURIComponent(value),
    new URLSearchParams({ q: value }),
    JSON.stringify({ note: value }),
    escaped(value),
    JSON.stringify(JSON.stringify(value)),
    encodeURIComponent(encodeURIComponent(value)),
    encodeURIComponent(JSON.stringify(value)),
  ];
  // The padding puts it across each place where a text is cut short.
  const spelt = () =>
    'word '.repeat(70).slice(0, [0, 30, 40, 70, 90, 190, 290][random(7)] + random(10)) +
    spellings[random(spellings.length)];
  const put = (tag, members) => main.appendChild(Object.assign(document.createElement(tag), members));
  const places = [
    () => put('p', { textContent: spelt() }),
    () => put('button', { textContent: `Twin ${spelt()}` }),
    () => put('input', { value: spelt() }),
    () => put('input', { placeholder: spelt() }),
    () => put('a', { href: `/to?q=${encodeURIComponent(value)}`, textContent: 'link', title: spelt() }),
    () => put('select').add(new Option(spelt())),
    () => put('table').insertRow().insertCell().append(spelt()),
    () => put('pre', { textContent: spelt() }),
    () => put('img', { alt: spelt() }),
    () => put('button', { ariaLabel: spelt() }),
    () => {
      document.title = spelt();
    },
    () => console.error(spelt()),
    () => reportError(new Error(spelt())),
    () => alert(spelt()),
    () => main.firstChild?.remove(),
    () =>
      history.replaceState(
        0,
        '',
        `/${encodeURIComponent(value)}?q=${encodeURIComponent(value)}#${encodeURIComponent(value)}`,
      ),
    () =>
      fetch(`/echo?q=${encodeURIComponent(value)}`, { method: 'POST', body: spelt() }).then((answer) => answer.text()),
  ];
  for (let i = 0; i < 12; i++) places[random(places.length)]();
  put('p', { textContent: value });
}

property('a planted secret never comes out', 5, async ({ site, bh, mcp, open }, random, seed) => {
  const from = (alphabet, length) => Array.from({ length }, () => [...alphabet][random([...alphabet].length)]).join('');
  // No spelling changes the marks, so any part that comes out shows as one of them.
  const marks = [0, 1, 2].map(() => `Z${from('qxzjkv', 4)}`);
  const value = marks.reduce((all, mark) => all + from(' "&%\\<>+/=#?*_é密😀', 1 + random(3)) + mark);
  const storing = bh.start(['secret', 'set', `s${seed}`, '--origin', site.url]);
  storing.stdin.end(value);
  assert.equal((await storing.done).status, 0);
  site.pages['/echo'] = (request, response, body) => response.end(body);
  await open(`<input aria-label=Key id=key><button id=go>Go</button><main id=main></main>
    <script>const random = (${seeded})(${seed}); go.onclick = () => { report(key.value); (${spread})(random, key.value, main) }</script>`);

  const go = ['act', { action: 'click', selector: '#go' }];
  const calls = [
    ['act', { action: 'fill', name: 'Key', secret: `s${seed}` }],
    go,
    go,
    go,
    ['snapshot', { scope: 'page' }],
    ['snapshot', { name: 'word' }],
    ['act', { action: 'click', name: 'Twin' }],
    ['tabs', { action: 'list' }],
    ['task', { action: 'status' }],
    ['diagnose', {}],
    ...['text', 'html', 'markdown', 'console', 'network', 'frames'].map((mode) => [
      'extract',
      { mode, includeBody: true, maxTokens: 200 + random(3000) },
    ]),
    ['extract', { mode: 'attributes', selector: 'main > *' }],
    ['extract', { mode: 'html', path: `${seed}.html` }],
    ['extract', { mode: 'js', expression: 'key.value' }],
  ];
  let shown = '';
  for (const [tool, args] of calls)
    shown += `\n$ ${tool} ${JSON.stringify(args)}\n${(await mcp.call(`browser_${tool}`, args)).text}`;
  shown += await bh.ok('--json', '--lane', 'property', 'snapshot', '--scope', 'page');
  await site.reported(value);
  assert.match(shown, /\[secret\]/);
  assert.deepEqual(
    shown.split('\n').filter((line) => marks.some((mark) => line.includes(mark))),
    [],
    value,
  );
  assert.deepEqual([...new Set(marks.flatMap((mark) => filesHolding(bh.stateDir, mark)))], ['secrets.json']);
});

/** Runs in the page: a list whose records are sorted, filtered, paged, edited and deleted, in one of three ways. */
function listing(random, main, step) {
  const pick = (list) => list[random(list.length)];
  const [way, markup] = [pick(['redrawn', 'recycled', 'kept']), pick(['table', 'cards', 'items'])];
  const people = ['Ahn', 'Berg', 'Cruz', 'Diaz', 'Eze', 'Fox', 'Gill', 'Hale'];
  // Most records share a text with others, and in a redrawn list some share all.
  let records = Array.from({ length: 24 }, (_, key) => ({
    key,
    texts: [pick(people), `Invoice ${way === 'redrawn' && key % 6 === 0 ? 0 : key + 1}`, pick(['Open', 'Paid'])],
  }));
  let [only, first] = ['', 0];
  const [row, cell] = { table: ['tr', 'td'], cards: ['div', 'span'], items: ['li', 'span'] }[markup];
  const list = main.appendChild(document.createElement({ table: 'table', cards: 'div', items: 'ul' }[markup]));
  const nodes = new Map();
  function nodeFor(record, index) {
    const slot = { redrawn: {}, recycled: index, kept: record.key }[way];
    if (!nodes.has(slot)) {
      const node = Object.assign(document.createElement(row), { className: 'record' });
      for (let i = 0; i < 4; i++) node.appendChild(document.createElement(cell)).style.margin = '4px';
      node.lastChild.innerHTML = '<button>Pay</button>';
      nodes.set(slot, node);
    }
    const node = nodes.get(slot);
    for (const [i, text] of record.texts.entries()) node.children[i].textContent = text;
    node.querySelector('button').onclick = () => globalThis.paid.push(record.key) && draw();
    return node;
  }
  function draw() {
    globalThis.shown = records.filter(({ texts }) => texts.join().includes(only)).slice(first, first + 8);
    globalThis.keys = globalThis.shown.map(({ key, texts }) => ({ key, text: texts.join() }));
    list.replaceChildren(...globalThis.shown.map(nodeFor));
  }
  const changes = [
    () => {},
    (column = random(3)) => records.sort((a, b) => a.texts[column].localeCompare(b.texts[column])),
    () => records.reverse(),
    () => (only = pick(['', '', 'Open', 'Paid'])),
    () => (first = pick([0, 1, 3, 8])),
    (gone = pick(globalThis.shown)) => (records = records.filter((record) => record !== gone)),
    (gone = globalThis.shown.at(-1)) => (records = records.filter((record) => record !== gone)),
    () => globalThis.shown.length && (pick(globalThis.shown).texts[2] = pick(['Open', 'Paid', 'Late'])),
  ];
  globalThis.paid = [];
  globalThis.change = step.onclick = () => (pick(changes)(), draw());
  draw();
}

property('a ref stays with its record, or fails, however a list is drawn', 12, async (context, random, seed) => {
  const { call, open, mcp } = context;
  const read = async (code) =>
    JSON.parse(await call('run', { code: `return JSON.stringify(await page.evaluate(() => ${code}))` }));
  await open(`<button id=step>Step</button><main id=main></main>
    <script>(${listing})((${seeded})(${seed * 7919}), main, step)</script>`);
  const given = new Map();
  for (let round = 0; round < 8; round++) {
    const refs = [...(await call('snapshot', {})).matchAll(/(e\d+) button "Pay"/g)].map(([, ref]) => ref);
    const before = await read('globalThis.keys');
    assert.equal(refs.length, before.length);
    for (const [i, ref] of refs.entries()) {
      assert.equal(given.get(ref) ?? before[i].key, before[i].key, `${ref} is shown for another record`);
      given.set(ref, before[i].key);
    }
    await call('act', { action: 'click', name: 'Step' });
    const after = await read('globalThis.keys');
    const isAlone = (list, { text }) => list.filter((other) => other.text === text).length === 1;
    for (const ref of [refs[random(8)], refs.at(-1), [...given.keys()][random(given.size)]].filter(Boolean)) {
      const { ok, text } = await mcp.call('browser_act', { action: 'click', ref });
      assert.deepEqual(await read('globalThis.paid.splice(0)'), ok ? [given.get(ref)] : [], text);
      const record = before[refs.indexOf(ref)];
      const stayed = record && after.some(({ key, text }) => key === record.key && text === record.text);
      if (stayed && isAlone(before, record) && isAlone(after, record)) assert.ok(ok, text);
    }
  }
});
