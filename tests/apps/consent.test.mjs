// How often the applications raise a card in the user's browser, against what their data says.
import fs from 'node:fs';
import { CardRates, answerByScript, naming, withDialog } from '../lib/card-rates.mjs';
import { test } from '../lib/test.mjs';
import { startPaired } from '../lib/user.mjs';
import { signIn, startOwnApp } from './apps.mjs';

const fill = (name, text) => ({ action: 'fill', name, text });
const choose = (name, value) => ({ action: 'selectOption', name, values: [value] });
const button = (name) => ({ name, role: 'button' });
const link = (name) => ({ name, role: 'link' });
const ENTER = { action: 'press', key: 'Enter' };
const OK = { action: 'dialog' };
const RECIPIENT = { action: 'fill', selector: '#compose_to .recipient-input input', text: 'lin@example.test' };
const INBOX = '/?_task=mail&_mbox=INBOX';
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
      "select ID, post_status, post_title, length(post_content) from wp_posts where post_status not in ('auto-draft', 'inherit')",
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
      [
        '/wp-admin/edit.php',
        { action: 'hover', name: 'Tasting note 40' },
        naming('Move “Tasting note 40” to the Trash', 'Tasting note 40'),
      ],
      [
        '/wp-admin/edit.php',
        'Quick edit “Tasting note 39” inline',
        fill('Title', 'Oolong'),
        naming(button('Update'), 'Oolong'),
      ],
      [
        '/wp-admin/edit-tags.php?taxonomy=category',
        fill('Name', 'Green teas'),
        fill('Description', 'Unoxidised\nleaves'),
        naming(button('Add New Category'), 'Green teas'),
      ],
      ['/wp-admin/edit-comments.php', naming('Unapprove this comment', 'A WordPress Commenter')],
      [
        '/wp-admin/options-general.php',
        fill('Tagline', 'Tea, mostly'),
        { action: 'scroll' },
        naming(button('Save Changes'), 'Tea, mostly'),
      ],
      [
        '/wp-admin/edit.php',
        { action: 'check', name: 'Select Tasting note 38' },
        { action: 'selectOption', selector: '#bulk-action-selector-top', values: ['Move to Trash'] },
        naming({ selector: '#doaction' }, 'Move to Trash', 'Tasting note 38'),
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
          ['issues/7', 'issues/7/comments', 'issues?limit=1', 'labels', 'stargazers'].map((part) =>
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
      [
        `${REPO}/issues/7`,
        fill('Leave a comment', 'Seen in\nthe shop'),
        'Preview',
        naming(button('Comment'), 'Seen in'),
      ],
      [`${REPO}/issues/7`, 'Labels', link('urgent'), naming('Details of 7', 'urgent')],
      [`${REPO}/issues/7`, naming(button('Close Issue'), 'Close Issue')],
      [
        `${REPO}/issues`,
        'New Issue',
        fill('Title', 'Remove the old login'),
        naming(button('Create Issue'), 'Remove the old login'),
      ],
      [
        `${REPO}/labels`,
        withDialog(naming({ selector: '.issue-label-list li:last-child :is(.delete-button, .link-action)' }, 'urgent')),
        button('Confirm'),
      ],
      [REPO, naming(button('Star'), 'Star')],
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
        naming(button('Submit'), 'High', 'Call the'),
      ],
      ['/issues/4', naming(link('Watch'), 'Watch')],
      [
        '/issues/5',
        { selector: '#content > .contextual:first-child .drdn-trigger' },
        withDialog(naming(link('Delete issue'), 'Delete issue')),
        OK,
      ],
      ['/projects/shop/issues/new', fill('Subject', 'Order more tins'), naming(button('Create'), 'Order more tins')],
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
      [`/index.php?route=/sql&${PRODUCTS}`, naming({ selector: 'tbody tr:first-child .delete_row' }, 'Teapot 1')],
      [
        `/index.php?route=/table/change&${PRODUCTS}`,
        { action: 'fill', selector: '#field_2_3', text: 'Kettle' },
        naming({ selector: '#buttonYes' }, 'Kettle'),
      ],
      [
        `/index.php?route=/sql&${PRODUCTS}&pos=0`,
        { selector: 'input[name=navig][title=Next]' },
        { selector: 'input[name=navig][title=End]' },
        link('Search'),
        { action: 'fill', selector: '#fieldID_1', text: 'Sencha 4' },
        { selector: '#tbl_search_form input[name=submit]' },
      ],
      ['/', link('Databases'), link('Status'), link('Variables Variables'), link('Charsets'), link('Engines')],
    ],
  ],
  roundcube: [
    async ({ mails, sent, sql }) =>
      JSON.stringify([
        mails(),
        sent.map((mail) => mail.match(/^(To|Subject): .*|\n\n[^]*/gm)),
        await sql('select name, email, del from contacts'),
      ]),
    [
      [
        INBOX,
        button('Refresh'),
        link('Holiday plan 70'),
        button('Show next page'),
        button('Show first page'),
        fill('Search terms', 'Lunch'),
        ENTER,
        link('Drafts'),
        link('Inbox'),
        button('Contacts'),
        button('Settings'),
        button('Mail'),
      ],
      [
        INBOX,
        button('Compose'),
        RECIPIENT,
        fill('Subject', 'Lunch on Friday'),
        fill('Message Body', 'At noon?'),
        naming(button('Send'), 'lin@example.test', 'Lunch on Friday'),
      ],
      [
        INBOX,
        link('Shelf repair 69'),
        button('Reply'),
        fill('Message Body', 'Done today'),
        naming(button('Send'), 'sender69@example.test', 'Done today'),
      ],
      [INBOX, button('Compose'), fill('Subject', 'Half a thought'), naming(button('Save'), 'Half a thought')],
      [INBOX, link('Quarterly figures 68'), naming(button('Delete'), 'Quarterly figures 68')],
      [
        INBOX,
        { action: 'hover', name: 'Lunch order 67' },
        naming({ selector: '#messagelist tbody tr:nth-child(3) .flag' }, 'Lunch order 67'),
      ],
      [INBOX, link('Tea delivery 66'), button('Mark'), naming(button('As flagged'), 'flagged', 'Tea delivery 66')],
      [INBOX, link('Holiday plan 65'), button('Forward'), button('Mail'), link('Sent'), link('Trash')],
      [
        '/?_task=addressbook',
        button('Create'),
        fill('First Name', 'Lin'),
        { action: 'fill', name: 'Email', role: 'textbox', text: 'lin@example.test' },
        naming(button('Save'), 'Lin', 'lin@example.test'),
      ],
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
      ['/lab?reset', naming(button('New Folder'), 'New Folder')],
    ],
    // Opening a file makes a hidden copy of it on the server.
    ['sales.csv', 'long.py'],
  ],
};

/** Less what differs between two copies of an application. */
const dataOf = (readData, app) => async () =>
  (await readData(app)).replaceAll(new URL(app.url).port, '').replace(/\d{4}-\d\d-\d\dT[^"]*|\b[\da-f]{32,40}\b/g, '');

async function measure(t, name) {
  const [pair, app, twin] = [await startPaired(t), await startOwnApp(t, name), await startOwnApp(t, name)];
  const [readData, jobs, needless] = APPS[name];
  await answerByScript(pair.user);
  await signIn(pair.bh, app);
  await pair.bh.ok('task', 'close');
  await pair.user.panel.evaluate('seen.clear()');
  const unguarded = await t.bh({ browser: await t.browser() });
  await signIn(unguarded, twin);
  const rates = Object.assign(new CardRates(), { needsNames: true });
  await rates.run(pair, { url: app.url, readData: dataOf(readData, app) }, jobs, {
    url: twin.url,
    readData: dataOf(readData, twin),
    agent: await unguarded.mcp(),
  });
  rates.conclude([], needless);
}

for (const name of Object.keys(APPS))
  test.slow(`in ${name}, each change asks once and is named, and what is harmless does not ask`, (t) =>
    measure(t, name),
  );
