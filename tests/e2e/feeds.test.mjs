// Lists that grow as they are scrolled: all their rows are read, and `complete` needs an end that was seen.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { startRelay } from '../lib/relay.mjs';
import { range } from '../lib/scratch.mjs';
import { test } from '../lib/test.mjs';

const SAYS_END = "if (page > 3) end.textContent = 'No more items'";

/**
 * It asks for pages 0 to `last`.
 * The scripts run `before` it asks for a `page`, and `after` it has drawn the one before.
 */
const feed = ({ last = 3, before = '', after = SAYS_END, around = (list) => list } = {}) =>
  `<nav><ul><li>Home<li>Shop<li>About</ul></nav>${around('<div id=feed></div><div id=end style="min-height:9px"></div>')}<script>
  let page = 0, busy;
  const rest = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  async function more() {
    if (busy || page > ${last}) return;
    busy = true;
    ${before};
    const reply = await fetch('/cards?page=' + page++);
    if (!reply.ok) return;
    feed.insertAdjacentHTML('beforeend', await reply.text());
    busy = false;
    ${after};
  }
  new IntersectionObserver((entries) => entries.at(-1).isIntersecting && more()).observe(end);
  more();</script>`;

/** Serves `total` cards, 20 to a page. `answer` may send them in its own way. */
const cards =
  (total, answer = (response, html) => response.end(html)) =>
  (request, response) => {
    const page = Number(request.url.split('=')[1]);
    const numbers = range(total).slice(page * 20, page * 20 + 20);
    const card = (n) =>
      `<div class=card style="height:80px"><h3><a href="/item/${n}">Item ${n}</a></h3><span class=price>4.00</span></div>`;
    answer(response, numbers.map(card).join(''), page);
  };

async function harvest(t, html, { served = cards(80), flags = [], options } = {}) {
  const [site, bh] = [await t.site({ '/': html, '/cards': served }), await t.bh(options)];
  t.defer(() => bh.ok('task', 'close'));
  await bh.ok('open', site.url);
  const { path, complete, reason } = await bh.json('extract', 'rows', '--path', 'rows.json', ...flags);
  const rows = JSON.parse(fs.readFileSync(path, 'utf8'));
  assert.deepEqual(
    rows,
    range(rows.length).map((n) => ({ title: `Item ${n}`, price: '4.00', 'title link': `${site.url}/item/${n}` })),
  );
  return `${rows.length} ${complete ? 'complete' : 'incomplete'}: ${reason}`;
}

const SAID = /^80 complete: the page says that there are no more/;
const UNSEEN = 'incomplete: the list grew as it was scrolled, and nothing shows';

/** By name: the page, the verdict, and harvest's options. */
const FEEDS = {
  'that says where it ends': [feed(), SAID],
  'whose last batch is short': [feed({ after: '' }), /^67 complete: .*shorter/, { served: cards(67) }],
  'that is sent an empty batch': [feed({ last: 4, after: '' }), /^80 complete: .*was sent none/],
  'that only stops': [feed({ after: '' }), /^80 complete: .*asked for nothing more/],
  'that puts its next batch off for a minute': [
    feed({ before: 'if (page === 2) await rest(60_000)' }),
    RegExp(`^40 ${UNSEEN}`),
  ],
  'beyond maxRows': [feed(), /^30 incomplete: maxRows was reached/, { flags: ['--max-rows', '30'] }],
  'whose request fails': [
    feed({ last: 9, after: '' }),
    /^80 incomplete: the page's last request failed/,
    { served: cards(200, (response, html, page) => response.writeHead(page === 4 ? 500 : 200).end(html)) },
  ],
  // As when rows come and the harvest scrolls on, with no frame between the two.
  'whose end is in view in two frames running': [
    feed({ after: `if (page === 2) scrollTo(0, 1e6); ${SAYS_END}` }),
    SAID,
  ],
  'whose body comes long after its headers': [
    feed(),
    SAID,
    {
      served: cards(80, (response, html, page) => {
        response.flushHeaders();
        setTimeout(() => response.end(html), page === 2 ? 1500 : 0);
      }),
    },
  ],
  'that rests before its second batch': [feed({ before: 'if (page === 1) await rest(2000)' }), SAID],
  'in a box below the fold': [
    feed({
      around: (list) => `<p style="height:2000px">Intro</p><div style="height:300px;overflow:auto">${list}</div>`,
    }),
    SAID,
  ],
  'that shows a spinner for good': [
    feed({ last: 0, after: "end.innerHTML = '<div role=progressbar>…</div>'" }),
    /^20 incomplete: the list shows that it is still loading/,
  ],
};
for (const [name, [html, verdict, options]] of Object.entries(FEEDS))
  test(`a feed ${name}`, async (t) => assert.match(await harvest(t, html, options), verdict));

test('a feed in a tab that draws no frames', async (t) => {
  const refuses = ({ method }) => /startScreencast|setFocusEmulationEnabled/.test(method);
  const env = { BH_WS: await startRelay(t, await t.sharedBrowser(), { refuses }) };
  assert.match(
    await harvest(t, feed(), { options: { browser: null, env } }),
    /^20 incomplete: the browser drew no frame/,
  );
});

test('a long list that never grows is complete, in a cross-site frame below the fold too', async (t) => {
  const site = await t.site({
    '/': '<p style="height:3000px">Intro</p><iframe src="{{other}}/table"></iframe>',
    '/table': `<table><tr><th>Id<th>Kind${range(90)
      .map((n) => `<tr><td>${n}<td>tea`)
      .join('')}</table>`,
  });
  const bh = await t.bh();
  t.defer(() => bh.ok('task', 'close'));
  for (const page of ['/table', '/']) {
    await bh.ok('open', site.url + page);
    assert.match(await bh.ok('extract', 'rows'), /saved 90 rows.*\ncomplete: scrolling and the wheel bring no more/);
  }
});
