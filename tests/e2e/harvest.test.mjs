import assert from 'node:assert/strict';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { encode } from 'gpt-tokenizer';
import { root } from '../lib/scratch.mjs';
import { refOf, test } from '../lib/test.mjs';

const range = (count, make) => Array.from({ length: count }, (_, n) => make(n));
const csvOf = (rows) =>
  `\ufeff${rows.map((row) => `${row.map((cell) => `"${String(cell).replaceAll('"', '""')}"`).join()}\r\n`).join('')}`;

async function start(t, pages) {
  const [site, bh] = [await t.site(pages), await t.bh()];
  t.defer(() => bh.ok('task', 'close'));
  let files = 0;
  async function rows(page, ...flags) {
    await bh.ok('open', site.url + page);
    const result = await bh.json('extract', 'rows', '--path', `${files++}.json`, ...flags);
    return { ...result, rows: JSON.parse(fs.readFileSync(result.path, 'utf8')) };
  }
  return { site, bh, rows };
}

test('harvest: spans, grouped headers, links, twins and formulas', async (t) => {
  const { site, bh } = await start(t, {
    '/': `<table><caption>Small</caption><tr><th>Key<th>Value<tr><td>a<td>1</table>
      <table><thead><tr><th rowspan=2>城市<th colspan=2>2026<tr><th>Q1<th>Q2</thead>
      <tr><td rowspan=2>北京<td>-5<td>=1+1<tr><td>say "hi", twice<td>@x
      <tr><td>same<td>1<td>2<tr><td>same<td>1<td>2<tr hidden><td>hidden<td><td>
      <tr><td><a href=/oslo>Oslo</a><td><input value=7><td><input type=password value=hunter2>
      <tr><td colspan=3>Total</table>`,
    '/none': '<p>Nothing',
  });
  await bh.ok('open', site.url);
  const text = await bh.ok('extract', 'rows', '--path', 'out.csv');
  assert.match(text, /saved 6 rows.*\ncomplete: /);
  const read = (name) => fs.readFileSync(path.join(bh.stateDir, 'downloads', name), 'utf8');
  assert.equal(
    read('out.csv'),
    csvOf([
      ['城市', '2026 / Q1', '2026 / Q2', '城市 link'],
      ['北京', '-5', "'=1+1", ''],
      ['北京', 'say "hi", twice', "'@x", ''],
      ['same', 1, 2, ''],
      ['same', 1, 2, ''],
      ['Oslo', 7, '', `${site.url}/oslo`],
      ['Total', '', '', ''],
    ]),
  );
  await bh.ok('extract', 'rows', '--ref', refOf(text, 'Small'), '--path', 'small.csv');
  assert.equal(
    read('small.csv'),
    csvOf([
      ['Key', 'Value'],
      ['a', 1],
    ]),
  );
  assert.match(await bh.fails('extract', 'rows', '--path', 'out.csv'), /^E_POLICY_DENIED.*exists/);
  assert.match(await bh.fails('extract', 'rows', '--path', '../out.csv'), /^E_POLICY_DENIED/);
  await bh.ok('open', `${site.url}/none`);
  assert.match(await bh.fails('extract', 'rows', '--action-timeout-ms', '0'), /^E_ELEMENT_NOT_FOUND/);
});

test('harvest: a list that recycles its rows, with no numbers and many twins', async (t) => {
  const { rows } = await start(t, {
    '/': `<div id=box style="height:200px;overflow:auto"><div id=track style="height:6000px;position:relative"></div></div><script>
      track.innerHTML = '<div class=row style="position:absolute;height:20px"><b></b> <i>x</i></div>'.repeat(14);
      (box.onscroll = () => {
        const first = Math.min(Math.floor(box.scrollTop / 20), 286);
        for (let n = first; n < first + 14; n++) {
          const row = track.children[n % 14];
          row.style.top = n * 20 + 'px';
          row.firstChild.textContent = 'Group ' + Math.floor(n / 40);
        }
      })();</script>`,
  });
  const result = await rows('/');
  assert.deepEqual(
    result.rows.map(({ text }) => text),
    range(300, (n) => `Group ${Math.floor(n / 40)}`),
  );
});

test('harvest: virtual columns with no indices, behind spacers and a pinned column', async (t) => {
  const grid = (
    count,
    drawn,
  ) => `<style>tr { display: flex; height: 20px } td, th { flex: none; width: 100px; padding: 0 } table { border-spacing: 0 }
    tr > :first-child { position: sticky; left: 0 } tbody { display: block; box-sizing: border-box; height: ${count * 20}px }</style>
    <div id=box style="width:400px;height:200px;overflow:auto;overflow-anchor:none"><table><thead id=head></thead><tbody id=body></tbody></table></div><script>
    (box.onscroll = () => {
      const left = Math.min(Math.floor(box.scrollLeft / 100), 7), top = Math.min(Math.floor(box.scrollTop / 20), ${count - drawn});
      const row = (tag, first, text) => '<tr><' + tag + '>' + first + '<' + tag + ' style="width:' + left * 100 + 'px">' +
        [0, 1, 2, 3, 4].map((n) => '<' + tag + '>' + text(left + n)).join('') + '<' + tag + ' style="width:' + (7 - left) * 100 + 'px">';
      head.innerHTML = row('th', 'Id', (x) => 'C' + x);
      body.style.paddingTop = top * 20 + 'px';
      body.innerHTML = Array.from({ length: ${drawn} }, (_, n) => row('td', top + n, (x) => x === 8 && top + n < 20 ? '' : (top + n) * x)).join('');
    })();</script>`;
  const { rows } = await start(t, { '/both': grid(60, 12), '/long': grid(520, 520) });
  for (const [page, count] of [
    ['/both', 60],
    ['/long', 520],
  ]) {
    const result = await rows(page);
    assert.deepEqual(result.columns, ['Id', ...range(12, (x) => `C${x}`)]);
    assert.deepEqual(
      result.rows.map(Object.values),
      range(count, (y) => [`${y}`, ...range(12, (x) => (x === 8 && y < 20 ? '' : `${y * x}`))]),
    );
    assert.equal(result.complete, true);
  }
});

test("harvest: a pager is followed, and a form's Next is not", async (t) => {
  const table = (page) =>
    `<table><tr><th>Id<th>Kind${range(3, (n) => `<tr><td>${page * 3 + n}<td>same`).join('')}</table>`;
  const { site, rows } = await start(t, {
    ...Object.fromEntries(
      range(3, (page) => [
        `/p${page}`,
        `${table(page)}<nav class=pagination>${page < 2 ? `<a href=/p${page + 1}>Next ›</a>` : '<a>Next ›</a>'}</nav>`,
      ]),
    ),
    '/more': `${table(0)}<button onclick="document.querySelector('tbody').insertAdjacentHTML('beforeend', '<tr><td>3<td>same'); this.remove()">Load more</button>`,
    '/round': `${table(0)}<a href=/round>下一页</a>`,
    '/wizard': `${table(0)}<form action=/p1><button>Next</button></form>`,
  });
  const ids = (result) => [result.rows.map(({ Id }) => Id).join(''), result.complete];
  const wizard = await rows('/wizard');
  assert.deepEqual(ids(wizard), ['012', false]);
  assert.match(wizard.reason, /button "Next" may bring more/);
  assert.deepEqual(ids(await rows('/p0', '--read-only')), ['012', false]);
  assert.deepEqual(ids(await rows('/p0', '--next', 'none')), ['012', false]);
  assert.ok(!site.requests.some(({ url }) => url.startsWith('/p1')));
  assert.deepEqual(ids(await rows('/p0')), ['012345678', true]);
  assert.deepEqual(ids(await rows('/wizard', '--next', 'Next')), ['012345678', true]);
  assert.deepEqual(ids(await rows('/more')), ['0123', true]);
  assert.deepEqual(ids(await rows('/round')), ['012', false]);
});

test.slow('harvest: all of an AG Grid, and what a cancelled run had', async (t) => {
  const { site, bh } = await start(t, { '/w/': { dir: path.join(root, 'tests/widgets/dist') } });
  const months = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');
  const expected = csvOf([
    ['Item', 'Stock', ...months],
    ...range(10000, (n) => [`Part ${n}`, (n * 7) % 10007, ...months.map((_, month) => n + month)]),
  ]);
  const read = (name) => fs.readFileSync(path.join(bh.stateDir, 'downloads', name), 'utf8');
  await bh.ok('open', `${site.url}/w/ag-grid.html`);
  const cancelled = bh.start(['extract', 'rows', '--path', 'part.csv']);
  assert.match(String(await once(cancelled.stderr, 'data')), /^\d+ rows/);
  cancelled.kill('SIGINT');
  await cancelled.done;

  const text = await bh.ok('extract', 'rows', '--path', 'all.csv');
  assert.match(text, /saved 10000 rows.*\ncomplete: /);
  assert.ok(read('all.csv') === expected, read('all.csv').slice(0, 400));
  assert.ok(encode(text).length < 300, text);
  assert.ok(
    read('part.csv').includes('"Part 0"') && read('part.csv').endsWith('\r\n') && expected.startsWith(read('part.csv')),
  );
});

test('harvest: headers that stand apart from their rows', async (t) => {
  const { rows } = await start(t, {
    '/split': `<div><table><thead><tr><th><input type=checkbox><th>姓名<th>金额</thead></table></div>
      <div style="height: 90px; overflow: auto"><table>${range(20, (n) => `<tr><td><td>张${n}<td>${n}.50`).join('')}</table></div>`,
    '/divs': `<style>.row { display: flex } .row > * { width: 90px }</style><div><div class="row head"><b>Id</b><b>Name</b></div>
      ${range(4, (n) => `<div class=row><span>${n}</span><span>${n ? `N${n}` : ''}</span></div>`).join('')}</div>`,
  });
  const split = await rows('/split');
  assert.deepEqual(
    [split.rows, split.others],
    [range(20, (n) => ({ 'column 1': '', 姓名: `张${n}`, 金额: `${n}.50` })), []],
  );
  assert.deepEqual(
    (await rows('/divs')).rows,
    range(4, (n) => ({ Id: `${n}`, Name: n ? `N${n}` : '' })),
  );
});

test('harvest: a pager of numbers alone is followed, and a bare row of numbers is only named', async (t) => {
  const paged = (kind) => `<table id=list></table><div id=numbers class=${kind}></div><script>function show(page) {
    list.innerHTML = '<tr><th>Id' + ['a', 'b'].map((letter) => '<tr><td>' + letter + page).join('');
    numbers.innerHTML = [1, 2, 3].map((n) => '<button onclick="show(' + n + ')"' + (n === page ? ' class=active>' : '>') + n + '</button>').join('');
  } show(1)</script>`;
  const { rows } = await start(t, {
    '/pager': paged('pagination'),
    '/bare': paged('choices'),
    '/links': (request, response) => {
      const page = Number(request.url.split('=')[1] ?? 1);
      response.writeHead(200, { 'content-type': 'text/html' })
        .end(`<table><tr><th>Id<tr><td>a${page}<tr><td>b${page}</table>
        <p>${[1, 2, 3].map((n) => (n === page ? `<b>${n}</b>` : `<a href="?p=${n}">${n}</a>`)).join(' ')}`);
    },
  });
  const all = [1, 2, 3].flatMap((page) => [{ Id: `a${page}` }, { Id: `b${page}` }]);
  for (const args of [['/pager'], ['/links'], ['/bare', '--next', '2']]) {
    const result = await rows(...args);
    assert.deepEqual([result.rows, result.complete], [all, true], args[0]);
  }
  const bare = await rows('/bare');
  assert.deepEqual([bare.count, bare.complete], [2, false]);
  assert.match(bare.reason, /button "2" may bring more/);
});
