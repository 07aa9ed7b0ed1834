// Harvests and flows lose, double and invent nothing: on generated listings, and against an unkind server.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { generateListing } from '../lib/listings.mjs';
import { range, writeFile } from '../lib/scratch.mjs';
import { seeded, seeds } from '../lib/seeded.mjs';
import { sendSignal } from '../lib/signals.mjs';
import { test } from '../lib/test.mjs';

/** Checks each harvest, and gives a line for each that is rightly incomplete. */
async function harvestListings(t, listings) {
  const [site, bh] = [
    await t.site(Object.fromEntries(listings.map(({ plan, html }) => [`/list-${plan.seed}x`, html]))),
    await t.bh(),
  ];
  const [wrong, unfinished] = [[], []];
  for (const { total, plan, canBeWhole } of listings) {
    await bh.ok('open', `${site.url}/list-${plan.seed}x`);
    const { complete, reason, path: file } = await bh.json('extract', 'rows', '--path', `${plan.seed}.json`);
    const rows = JSON.parse(fs.readFileSync(file, 'utf8'));
    const [name, price] = ['Item 0', '$0.50'].map((value) =>
      Object.keys(rows[0]).find((column) => rows[0][column] === value),
    );
    const numbers = rows.map((row) => Number(/^Item (\d+)$/.exec(row[name])?.[1]));
    const isRight =
      rows.every((row, at) => row[price] === `$${numbers[at]}.50`) &&
      (/failing|shifting/.test(plan.trouble) || numbers.every((n, at) => n === at)) &&
      (!complete || (canBeWhole && rows.length === total));
    const told = `${plan.seed} (${plan.pager}, ${plan.trouble ?? 'sound'}): ${rows.length} of ${total} rows, ${reason}`;
    if (!isRight) wrong.push(told);
    else if (!complete) unfinished.push(told);
  }
  if (process.env.VERBOSE)
    console.log(`${unfinished.length} of ${listings.length} are incomplete\n${unfinished.join('\n')}`);
  assert.equal([...wrong, ...site.reports].join('\n'), '');
  return unfinished;
}

// A hundred at a time stay within a test's time.
for (let first = 0; first < seeds(12).length; first += 100) {
  const listings = seeds(12)
    .slice(first, first + 100)
    .map((seed) => generateListing(seed));
  test(`on generated listings, complete is never false, and is usual (from seed ${listings[0].plan.seed})`, async (t) => {
    const unfinished = await harvestListings(t, listings);
    const whole = listings.filter(({ canBeWhole }) => canBeWhole).length;
    assert.ok(listings.length - unfinished.length >= Math.floor(0.9 * whole), unfinished.join('\n'));
  });
}

test('on generated listings that all fail, shift or are folded, no harvest is complete', async (t) => {
  const [troubles, pagers] = [
    ['failing', 'shifting', 'folded'],
    ['button', 'more', 'link', 'scroll'],
  ];
  const listings = seeds(6).map((seed) =>
    generateListing(seed, { trouble: troubles[seed % 3], pager: pagers[seed % 4] }),
  );
  assert.equal((await harvestListings(t, listings)).length, listings.length);
});

const FORM = '<form method=post action=/order><label>Name <input name=name></label><button>Send</button></form>';
const html = (response, status, body, headers) =>
  response.writeHead(status, { 'content-type': 'text/html', connection: 'close', ...headers }).end(body);

for (const seed of seeds(1)) {
  test(`a flow sends no row twice, and sends or reports each, whatever the server does (seed ${seed})`, async (t) => {
    const random = seeded(seed * 7919);
    const bh = await t.bh({ config: { actionTimeoutMs: 300 } });
    const [taken, refused] = [[], new Set()];
    let [pid, unkind, isFresh] = [0, false, false];
    const moods = [
      (response) => html(response, 429, 'Slow down', { 'retry-after': '1' }),
      (response) => html(response, 408, 'Too late'),
      (response) => html(response, 401, 'Who are you?'),
      (response) => html(response, 403, 'Not now'),
      (response) => html(response, 302, '', { location: '/login' }),
      (response, name) => html(response, refused.add(name) && 422, 'No such person'),
      (response, name) => taken.push(name) && response.destroy(),
      (response) => response.destroy(),
      (response, name) => taken.push(name) && sendSignal(pid, 'SIGKILL') && html(response, 200, '<h1>Received</h1>'),
    ];
    const site = await t.site({
      '/': (request, response) => {
        isFresh = true;
        html(response, 200, FORM);
      },
      '/login': '<input type=password aria-label=Password>',
      '/order': (request, response, body) => {
        const name = new URLSearchParams(body).get('name');
        // Chromium itself repeats a request once when a connection that it had kept ready is dropped. We would load the
        // form first.
        if (!isFresh) return response.destroy();
        isFresh = false;
        if (unkind && random(2)) return moods[random(moods.length)](response, name);
        taken.push(name);
        return html(response, 200, '<h1>Received</h1>');
      },
    });
    for (const step of [
      ['open', site.url],
      ['fill', 'Name', 'Sample'],
      ['click', 'Send'],
      ['flow', 'save', 'order'],
    ])
      await bh.ok(...step);
    [taken.length, unkind] = [0, true];
    const names = range(10).map((n) => `Person ${n}`);
    const data = writeFile(path.join(bh.home, 'rows.csv'), `Name\n${names.join('\n')}`);
    let result;
    for (let runs = 0; result?.failed !== 0; runs++) {
      assert.ok(runs < 60, 'the runs never come to an end');
      await bh.ok('daemon', 'start');
      ({ pid } = await bh.daemon());
      const { status, stdout } = await bh.run('--json', 'flow', 'run', 'order', '--data', data);
      result = status ? undefined : JSON.parse(stdout);
    }
    assert.deepEqual(taken, [...new Set(taken)]);
    for (const [at, { outcome }] of result.rows.entries()) {
      assert.ok(
        { done: taken.includes(names[at]), rejected: refused.has(names[at]), unknown: true }[outcome],
        `${names[at]} is ${outcome}`,
      );
    }
    assert.equal(result.rows.length, names.length);
  });
}

test('a row is not sent again when only the password has changed, also by a journal whose keys hold it', async (t) => {
  const sent = [];
  const site = await t.site({
    '/': FORM.replace('<button>', '<label>Password <input type=password name=word></label><button>'),
    '/order': (request, response, body) => sent.push(body) && html(response, 200, '<h1>Received</h1>'),
  });
  const bh = await t.bh();
  for (const step of [
    ['open', site.url],
    ['fill', 'Name', 'Sample'],
    ['fill', 'Password', 'first'],
    ['click', 'Send'],
    ['flow', 'save', 'order'],
  ])
    await bh.ok(...step);
  const { createHash } = await import('node:crypto');
  const key = `${createHash('sha256').update('{"Name":"A","Password":"first"}').digest('hex').slice(0, 32)}-1`;
  writeFile(path.join(bh.stateDir, 'flows/order.journal'), `{"version":1}\n{"key":"${key}","state":"done"}\n`);
  const run = (password, rows) => [
    'flow',
    'run',
    'order',
    `Password=${password}`,
    '--data',
    writeFile(path.join(bh.home, 'rows.csv'), `Name\n${rows}`),
  ];
  sent.length = 0;
  assert.match(await bh.fails(...run('second', 'A\nB')), /^E_BAD_ARG: nothing was run.*password has changed/);
  await bh.ok(...run('first', 'A\nB'));
  await bh.ok(...run('second', 'A\nB\nC'));
  assert.deepEqual(sent, ['name=B&word=first', 'name=C&word=second']);
});

test('a short secret of another site alters no data, and what is hidden is told', async (t) => {
  const site = await t.site({
    '/': `<table><tr><th>Day<th>Year<th>Shop<tr><td>2024-05-01<td>2024<td><a href="/?code=US&key=blue">US</a>
    <tr><td>2025-05-01<td>2025<td><a href="/?token=a1b2c3">Own</a></table>`,
  });
  const bh = await t.bh();
  const setting = bh.start(['secret', 'set', 'pin', '--origin', site.other]);
  setting.stdin.end('2024');
  await setting.done;
  async function harvest(origin, name) {
    await bh.ok('open', origin);
    const reply = await bh.ok('extract', 'rows', '--path', name);
    return { reply, first: fs.readFileSync(path.join(bh.stateDir, 'downloads', name), 'utf8').split('\r\n')[1] };
  }
  const elsewhere = await harvest(site.url, 'a.csv');
  assert.equal(elsewhere.first, `"2024-05-01","2024","US","${site.url}/?code=US&key=blue"`);
  assert.match(elsewhere.reply, /hidden in 1 of the values, the first under "Shop link"/);
  assert.match((await harvest(site.other, 'b.csv')).first, /^"2024-05-01","\[secret\]"/);
});
