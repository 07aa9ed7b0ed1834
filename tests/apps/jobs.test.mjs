// Jobs in real applications, done by name at default settings, and judged by each one's database or API.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { runExported } from '../lib/playwright.mjs';
import { writeFile } from '../lib/scratch.mjs';
import { refOf, test } from '../lib/test.mjs';
import { seededTexts } from '../lib/texts.mjs';
import { useApp } from './apps.mjs';

const REPO = '/repos/ada/tracker';
const PICTURE = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP4z8DwHwAFAAH/q842iQAAAABJRU5ErkJggg==',
  'base64',
);

async function harvest(bh, url, name = 'rows.json') {
  await bh.ok('open', url);
  const result = await bh.json('extract', 'rows', '--path', name);
  assert.ok(result.complete, result.reason);
  return name.endsWith('.json') ? JSON.parse(fs.readFileSync(result.path, 'utf8')) : result.path;
}

test.slow('Gitea: a diff tells its added line from its removed one', async (t) => {
  const { bh, url } = await useApp(t, 'gitea');
  const view = await bh.ok('open', `${url}/ada/tracker/pulls/121/files`);
  assert.match(view, /"-".*" {4}check_password\(user\)"\n.*"\+".*" {4}log\(user\)"/);
});

test.slow('Gitea: a label is added, and the one that was ticked stays', async (t) => {
  const { bh, url, api } = await useApp(t, 'gitea');
  await bh.ok('open', `${url}/ada/tracker/issues/5`);
  const menu = await bh.ok('click', 'Labels');
  assert.match(menu, /link "feature" looks=checked/);
  await bh.ok('click', refOf(menu, '"urgent"'));
  await bh.ok('click', 'Details of 5');
  assert.deepEqual(
    (await api(`${REPO}/issues/5/labels`)).map(({ name }) => name),
    ['feature', 'urgent'],
  );
});

test.slow('Gitea: indented code is committed byte for byte', async (t) => {
  const { bh, url, api } = await useApp(t, 'gitea');
  const code =
    'def total(cups):\n    if cups:\n        return [c["价"] for c in (cups)]\n\n\treturn 0  # 🍵\nprint(total([]))\n';
  await bh.ok('open', `${url}/ada/tracker/_new/main/`);
  await bh.ok('fill', 'Name your file', 'total.py');
  await bh.ok('fill', 'Editor content', code);
  await bh.ok('click', 'Commit Changes', '--role', 'button');
  assert.equal(Buffer.from((await api(`${REPO}/contents/total.py`)).content, 'base64').toString(), code);
});

test.slow("Gitea: the harvested issues equal the API's", async (t) => {
  const { bh, url, api } = await useApp(t, 'gitea');
  const issues = (
    await Promise.all([1, 2, 3].map((page) => api(`${REPO}/issues?type=issues&limit=50&page=${page}`)))
  ).flat();
  const rows = await harvest(bh, `${url}/ada/tracker/issues`);
  assert.deepEqual(rows.map(({ title }) => title).sort(), issues.map(({ title }) => title).sort());
});

test('WordPress: the harvested posts equal the database', async (t) => {
  const { bh, url, sql } = await useApp(t, 'wordpress');
  const rows = await harvest(bh, `${url}/wp-admin/edit.php`);
  const posts = await sql(
    "select post_title from wp_posts where post_type = 'post' and post_status in ('publish', 'draft')",
  );
  assert.deepEqual(rows.map(({ Title }) => Title.replace(' — Draft', '')).sort(), posts.flat().sort());
});

test("WordPress: a row's action that shows under the pointer trashes that post", async (t) => {
  const { bh, url, sql } = await useApp(t, 'wordpress');
  assert.match(await bh.ok('open', `${url}/wp-admin/edit.php`), /on hover, rows show.*"Trash"/);
  await bh.ok('click', 'Move “Tasting note 43” to the Trash');
  assert.deepEqual(await sql("select post_title from wp_posts where post_status = 'trash'"), [['Tasting note 43']]);
});

test.slow('WordPress: a post is written in the block editor, and a picture is dropped into it', async (t) => {
  const { bh, url, sql } = await useApp(t, 'wordpress');
  writeFile(path.join(bh.stateDir, 'uploads/cup.png'), PICTURE);
  if ((await bh.ok('open', `${url}/wp-admin/post-new.php`)).includes('Welcome to the block editor'))
    await bh.ok('click', 'Close dialog', '--role', 'button');
  await bh.ok('fill', 'Add title', 'Oolong & 茶');
  await bh.ok('click', 'Add default block');
  await bh.ok('fill', 'Empty block', 'Steep  it [twice]');
  assert.match(await bh.ok('upload', 'Paragraph block', 'cup.png'), /^dropped 1 file/);
  await bh.ok('wait', 'selector', '--selector', '.wp-block-image img[src*=uploads]');
  await bh.ok('click', 'Save draft', '--expect-text', 'Saved');
  const [[title, content]] = await sql(
    "select post_title, post_content from wp_posts where post_type = 'post' and post_title like 'Oolong%'",
  );
  assert.equal(title, 'Oolong & 茶');
  assert.match(content, /Steep {2}it \[twice\]/);
  assert.match(content, /<img src="[^"]*cup\.png"/);
});

test.slow('WordPress: any text comes back from a block as given, or the fill fails', async (t) => {
  const { bh, url } = await useApp(t, 'wordpress');
  if ((await bh.ok('open', `${url}/wp-admin/post-new.php`)).includes('Welcome to the block editor'))
    await bh.ok('click', 'Close dialog', '--role', 'button');
  const texts = seededTexts(12);
  let taken = 0;
  for (const [kind, text] of texts.map((one, index) => [index % 2 ? 'code' : 'paragraph', one])) {
    await bh.ok(
      'js',
      `void wp.data.dispatch('core/block-editor').resetBlocks([wp.blocks.createBlock('core/${kind}')])`,
    );
    const { status, output } = await bh.run(
      'fill',
      '--selector',
      `[data-type="core/${kind}"][contenteditable], [data-type="core/${kind}"] [contenteditable]`,
      '--text',
      text,
    );
    const held = await bh.ok(
      'js',
      `wp.data.select('core/block-editor').getBlocks().map(({ attributes }) =>
      wp.richText.create({ html: attributes.content, preserveWhiteSpace: true }).text).join('\\n').replaceAll('\\xa0', ' ') === ${JSON.stringify(text)}`,
    );
    assert.ok(status || held.trim() === 'true', `${JSON.stringify(text)}: ${output}`);
    taken += !status;
  }
  if (process.env.VERBOSE) console.log(`${taken} of ${texts.length} were taken`);
  assert.ok(taken > 0);
});

test('phpMyAdmin: a query of several lines runs', async (t) => {
  const { bh, url, sql } = await useApp(t, 'phpmyadmin');
  const view = await bh.ok('open', `${url}/index.php?route=/table/sql&db=shop&table=products`);
  await bh.ok(
    'fill',
    refOf(view, ' textbox value="SELECT'),
    "UPDATE products\n  SET note = 'two  spaces (kept)'\n  WHERE id = 7",
  );
  assert.match(await bh.ok('click', 'Go'), /1 row affected/);
  assert.deepEqual(await sql('select note from products where id = 7'), [['two  spaces (kept)']]);
});

test.slow('phpMyAdmin: the harvested table equals the database', async (t) => {
  const { bh, url, sql } = await useApp(t, 'phpmyadmin');
  const rows = await harvest(bh, `${url}/index.php?route=/sql&db=shop&table=products`);
  assert.deepEqual(
    rows.map(({ id, name, price, stock }) => [id, name, price, stock]),
    await sql('select id, name, price, stock from products order by id'),
  );
});

test.slow('phpMyAdmin: in a narrow window, a harvest presses only the pager', async (t) => {
  const { bh, url, sql } = await useApp(t, 'phpmyadmin');
  await bh.ok('open', `${url}/index.php?route=/sql&db=shop&table=products`);
  await bh.ok('context', 'emulate', '--width', '1000', '--height', '700');
  assert.match(await bh.ok('find', 'More'), /"More"/);
  const { complete, reason, pressed, count } = await bh.json('extract', 'rows');
  assert.ok(complete, reason);
  assert.deepEqual([pressed, [[`${count}`]]], [['button ">"'], await sql('select count(*) from products')]);
  await bh.ok('open', `${url}/index.php?route=/table/structure&db=shop&table=products`);
  assert.equal((await bh.json('extract', 'rows')).pressed, undefined);
});

test.slow('JupyterLab: a range of files is selected with Shift, and an editor gives its whole text', async (t) => {
  const { bh, url, dir } = await useApp(t, 'jupyter');
  for (const name of ['a1.txt', 'a2.txt', 'a3.txt']) writeFile(path.join(dir, name), name);
  await bh.ok('open', `${url}/lab?reset`);
  await bh.ok('click', 'a1.txt');
  await bh.ok('click', 'a3.txt', '--modifiers', 'Shift');
  await bh.ok('press', 'Delete');
  await bh.ok('click', 'Move to Trash', '--role', 'button');
  assert.deepEqual(
    fs
      .readdirSync(dir)
      .filter((name) => name[0] !== '.')
      .sort(),
    ['long.py', 'sales.csv'],
  );
  await bh.ok('click', 'long.py', '--clicks', '2');
  assert.match(
    await bh.ok('text', '.cm-content', '--max-tokens', '20000'),
    /^def step_0\(\):\n {4}return 0\n[^]*return 399/,
  );
});

test.slow('JupyterLab: a terminal has one field, and it and a PDF are said to be unreadable', async (t) => {
  const { bh, url, dir } = await useApp(t, 'jupyter');
  writeFile(path.join(dir, 'paper.pdf'), '%PDF-1.4');
  await bh.ok('open', `${url}/lab?reset`);
  await bh.ok('click', 'Start a new terminal session');
  assert.equal((await bh.ok('snapshot')).match(/textbox "Terminal input"/g).length, 1);
  assert.match(await bh.ok('text'), /only pixels/);
  await bh.ok('click', 'paper.pdf', '--clicks', '2');
  assert.match(await bh.ok('text'), /an embedded PDF/);
});

test.slow('Redmine: 50 harvested rows become 50 issues, each with its own priority', async (t) => {
  const { bh, url, sql } = await useApp(t, 'redmine');
  const priorities = ['Low', 'Normal', 'High', 'Urgent'];
  const wanted = Array.from({ length: 50 }, (_, n) => [`+${n} cups, "large"`, priorities[n % 4]]);
  const site = await t.site({
    '/': `<table><tr><th>Subject<th>Priority${wanted.map((row) => `<tr><td>${row.join('<td>')}`).join('')}</table>`,
  });
  const data = await harvest(bh, site.url, 'issues.csv');
  for (const step of [
    ['open', `${url}/projects/shop/issues/new`],
    ['fill', 'Subject', 'Sample'],
    ['select', 'Priority', 'High'],
    ['click', 'Create'],
    ['flow', 'save', 'filing'],
  ])
    await bh.ok(...step);
  assert.match(await bh.ok('flow', 'run', 'filing', '--data', data), /^50 of 50 rows are done/);
  assert.deepEqual(
    await sql(
      "select subject, name from issues join enumerations on priority_id = enumerations.id where subject like '+%' order by issues.id",
    ),
    wanted,
  );
});

/** Each is a job's steps, and how many times its application has seen it done. */
const EXPORTED = {
  wordpress: ({ url, sql }) => [
    [
      ['open', `${url}/wp-admin/`],
      ['fill', 'Title', 'Exported draft'],
      ['click', 'Save Draft'],
    ],
    async () =>
      (await sql("select 1 from wp_posts where post_title = 'Exported draft' and post_status = 'draft'")).length,
  ],
  gitea: ({ url, api }) => [
    [
      ['open', `${url}/ada/tracker/milestones/new`],
      ['fill', 'Title', 'Exported "goal"'],
      ['click', 'Create Milestone'],
    ],
    async () => (await api(`${REPO}/milestones`)).filter(({ title }) => title === 'Exported "goal"').length,
  ],
  redmine: ({ url, sql }) => [
    [
      ['open', `${url}/projects/shop/issues/new`],
      ['fill', 'Subject', 'Exported'],
      ['select', 'Priority', 'High'],
      ['click', 'Create'],
    ],
    async () =>
      (
        await sql(
          "select 1 from issues join enumerations on priority_id = enumerations.id where subject = 'Exported' and name = 'High'",
        )
      ).length,
  ],
  phpmyadmin: ({ url, sql }) => [
    [
      ['open', `${url}/index.php?route=/table/operations&db=shop&table=products`],
      ['click', 'Flush the table (FLUSH)'],
    ],
    async () => Number((await sql("show global status like 'Com_flush'"))[0][1]),
  ],
};

for (const [name, plan] of Object.entries(EXPORTED)) {
  (name === 'wordpress' ? test : test.slow)(`${name}: an exported job passes in Playwright`, async (t) => {
    const { bh, ...app } = await useApp(t, name);
    const [steps, count] = plan(app);
    const before = await count();
    for (const step of [...steps, ['flow', 'save', 'job']]) await bh.ok(...step);
    const storageState = (await bh.json('context', 'save', '--path', 'login.json')).path;
    await runExported(t, (await bh.json('flow', 'export', 'job')).path, { storageState });
    assert.equal(await count(), before + 2);
  });
}
