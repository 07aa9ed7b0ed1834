// How often the applications raise a card in the user's browser, against what their data says.
import fs from 'node:fs';
import { CardRates, answerByScript, withDialog } from '../lib/card-rates.mjs';
import { test } from '../lib/test.mjs';
import { startPaired } from '../lib/user.mjs';
import { signIn, startOwnApp } from './apps.mjs';

const fill = (name, text) => ({ action: 'fill', name, text });
const choose = (name, value) => ({ action: 'selectOption', name, values: [value] });
const button = (name) => ({ name, role: 'button' });
const link = (name) => ({ name, role: 'link' });
const ENTER = { action: 'press', key: 'Enter' };
const OK = { action: 'dialog' };
const REPO = '/ada/tracker';
const PRODUCTS = 'db=shop&table=products';

const rowsOf =
  (...queries) =>
  async ({ sql }) =>
    JSON.stringify(await Promise.all(queries.map((query) => sql(query))));

/** For each application, how its data is read, its jobs, and the harmless steps that are known to ask. */
const APPS = {
  wordpress: [
    rowsOf(
      "select ID, post_status, post_title, md5(post_content) from wp_posts where post_status not in ('auto-draft', 'inherit')",
      'select name from wp_terms',
      'select comment_approved from wp_comments',
      "select option_value from wp_options where option_name like 'blog%'",
      "select meta_value from wp_usermeta where meta_key = 'nickname'",
    ),
    [
      [
        '/wp-admin/',
        link('Posts'),
        'Published',
        'Next page',
        fill('Search Posts', 'note 4'),
        ENTER,
        'Help',
        link('Users'),
        link('Comments'),
      ],
      ['/wp-admin/edit.php', { action: 'hover', name: 'Tasting note 40' }, 'Move “Tasting note 40” to the Trash'],
      ['/wp-admin/edit.php', 'Quick edit “Tasting note 39” inline', fill('Title', 'Oolong'), button('Update')],
      [
        '/wp-admin/edit-tags.php?taxonomy=category',
        fill('Name', 'Green teas'),
        fill('Description', 'Unoxidised\nleaves'),
        button('Add New Category'),
      ],
      ['/wp-admin/edit-comments.php', 'Unapprove this comment'],
      ['/wp-admin/options-general.php', fill('Tagline', 'Tea, mostly'), { action: 'scroll' }, button('Save Changes')],
      [
        '/wp-admin/edit.php',
        { action: 'check', name: 'Select Tasting note 38' },
        { action: 'selectOption', selector: '#bulk-action-selector-top', values: ['Move to Trash'] },
        { selector: '#doaction' },
      ],
      [
        '/wp-admin/upload.php',
        link('Pages'),
        link('Appearance'),
        link('Tools'),
        link('Settings'),
        link('Reading'),
        link('Dashboard'),
      ],
    ],
  ],
  gitea: [
    async ({ api }) =>
      JSON.stringify(
        await Promise.all(
          ['issues/7', 'issues/7/comments', 'issues?limit=1', 'labels', 'stargazers', 'branches'].map((part) =>
            api(`/repos${REPO}/${part}`),
          ),
        ),
      ),
    [
      [
        REPO,
        'Issues 120',
        'Sort',
        'Oldest',
        'Crash in login 1',
        'Pull Requests 1',
        'Log in faster',
        'Files Changed 1',
        'Commits 1',
        link('Code'),
        'Branches',
      ],
      [`${REPO}/issues/7`, fill('Leave a comment', 'Seen in\nthe shop'), 'Preview', button('Comment')],
      [`${REPO}/issues/7`, 'Labels', link('urgent'), 'Details of 7'],
      [`${REPO}/issues/7`, button('Close Issue')],
      [`${REPO}/issues`, 'New Issue', fill('Title', 'Remove the old login'), button('Create Issue')],
      [
        `${REPO}/labels`,
        withDialog({ selector: '.issue-label-list li:last-child :is(.delete-button, .link-action)' }),
        button('Confirm'),
      ],
      [REPO, button('Star')],
      ['/', 'Explore', 'Users', link('Issues'), link('Pull Requests'), link('Milestones')],
    ],
  ],
  redmine: [
    rowsOf(
      'select count(*), sum(lock_version) from issues',
      'select count(*) from journals',
      'select count(*) from watchers',
    ),
    [
      [
        '/projects/shop',
        { selector: '#main-menu .issues' },
        'Options',
        'Next',
        link('Restock shelf 30'),
        link('Calendar'),
        link('Gantt'),
        link('News'),
        link('Wiki'),
        link('My page'),
      ],
      [
        '/issues/3',
        link('Edit'),
        choose('Priority', 'High'),
        fill('Notes', 'Call the\nsupplier'),
        'Preview',
        button('Submit'),
      ],
      ['/issues/4', link('Watch')],
      [
        '/issues/5',
        { selector: '#content > .contextual:first-child .drdn-trigger' },
        withDialog(link('Delete issue')),
        OK,
      ],
      ['/projects/shop/issues/new', fill('Subject', 'Order more tins'), button('Create')],
      ['/projects', fill('Search', 'shelf 7'), ENTER, link('Administration'), link('Users')],
    ],
  ],
  phpmyadmin: [
    rowsOf('checksum table products'),
    [
      [
        '/index.php?route=/database/structure&db=shop',
        link('Browse'),
        'Extra options',
        link('Structure'),
        link('Search'),
        link('Export'),
        link('Operations Operations'),
        link('SQL'),
      ],
      [`/index.php?route=/sql&${PRODUCTS}`, { selector: 'tbody tr:first-child .delete_row' }],
      [
        `/index.php?route=/table/change&${PRODUCTS}`,
        { action: 'fill', selector: '#field_2_3', text: 'Kettle' },
        { selector: '#buttonYes' },
      ],
      ['/', link('Databases'), link('Status'), link('Variables Variables'), link('Charsets'), link('Engines')],
    ],
  ],
  jupyter: [
    async ({ dir }) =>
      fs
        .readdirSync(dir)
        .filter((name) => name[0] !== '.')
        .map((name) => `${name} ${fs.statSync(`${dir}/${name}`).size}`)
        .join(),
    [
      [
        '/lab?reset',
        { name: 'File', role: 'menuitem' },
        { action: 'press', key: 'Escape' },
        { clicks: 2, name: 'sales.csv' },
        { clicks: 2, name: 'long.py' },
        'Running Terminals and Kernels',
      ],
      ['/lab?reset', button('New Folder')],
    ],
    // Opening a file makes a hidden copy of it on the server.
    ['sales.csv', 'long.py'],
  ],
};

async function measure(t, name) {
  const [pair, rates, app] = [await startPaired(t), new CardRates(), await startOwnApp(t, name)];
  const [readData, jobs, needless] = APPS[name];
  await answerByScript(pair.user);
  await signIn(pair.bh, app);
  await pair.bh.ok('task', 'close');
  await pair.user.panel.evaluate('seen.clear()');
  await rates.run(pair, { url: app.url, readData: () => readData(app) }, jobs);
  rates.conclude([], needless);
}

for (const name of Object.keys(APPS))
  test.slow(`in ${name}, each change asks once, and what is harmless does not`, (t) => measure(t, name));
