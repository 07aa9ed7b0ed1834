// One job in each application, as a script in ordinary Playwright, for the tests and for bench/tasks.mjs.
//
// A line that ends with `// wait` is one that Playwright needs in order to be right. bh runs the script without them.
// `prepare(app, owner)` adds the job's own data, which goes again when `owner` ends, and resolves to the judge. That
// checks the application's data: what must have changed, and what must not.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { range, removeScratch, writeFile } from '../lib/scratch.mjs';
import { PASSWORD, USER } from './servers/server.mjs';

export const withWaits = ({ script }, { url }) => String(script).replaceAll('{{site}}', url);
export const withoutWaits = (job, app) => withWaits(job, app).replace(/^.*\/\/ wait\n/gm, '');

const gitea = {
  title: 'Gitea: read 6 issues; close those of an old version, and label those that lose data',

  script: async (page) => {
    await page.goto('{{site}}/ada/support/issues');
    const titles = await page.locator('#issue-list .issue-title').allInnerTexts();
    for (const title of titles) {
      await page.getByRole('link', { name: title, exact: true }).click();
      await page.waitForURL(/issues\/\d+$/); // wait
      const report = await page.getByRole('article').first().innerText();
      if (/Version: 1\./.test(report)) {
        await page.getByPlaceholder('Leave a comment').first().fill('Version 1 is no longer supported.');
        await page.getByRole('button', { name: 'Close with Comment' }).click();
        await page.getByRole('button', { name: 'Reopen' }).waitFor(); // wait
      } else if (report.includes('lost')) {
        const labels = page.getByRole('combobox').filter({ hasText: 'Labels' });
        await labels.click();
        await labels.getByText('urgent').click();
        await page.getByRole('heading', { name: title }).click();
        await page.locator('.timeline-item.event', { hasText: 'urgent' }).waitFor(); // wait
      }
      await page.goto('{{site}}/ada/support/issues');
    }
    return titles.length;
  },

  async prepare({ url, api }, owner) {
    const repo = '/repos/ada/support';
    const closed = ['closed', [], ['Version 1 is no longer supported.']];
    const [urgent, untouched] = [
      ['open', ['urgent'], []],
      ['open', [], []],
    ];
    const issues = [
      ['Export stops', 'Version: 1.9. It stops half way.', closed],
      ['Export stops again', 'Version: 2.1. Half of my rows were lost.', urgent],
      ['Slow search', 'Version: 2.0. It takes ten seconds.', untouched],
      ['Draft is gone', 'Version: 1.4. My draft was lost.', closed],
      ['Sync overwrites notes', 'Version: 2.1. A day of notes was lost.', urgent],
      ['Typo in version 1.2 notes', 'Version: 2.1. It says "teh".', untouched],
    ];
    await api('/user/repos', { name: 'support' });
    // The answer has no body, which `api` expects.
    const headers = { authorization: `Basic ${btoa(`${USER}:${PASSWORD}`)}` };
    owner.defer(async () => assert.ok((await fetch(`${url}/api/v1${repo}`, { method: 'DELETE', headers })).ok));
    for (const name of ['question', 'urgent', 'wontfix']) await api(`${repo}/labels`, { name, color: '#3a7bd5' });
    for (const [title, body] of issues) await api(`${repo}/issues`, { title, body });

    async function read(n) {
      const { title, body, state, labels } = await api(`${repo}/issues/${n + 1}`);
      const comments = await api(`${repo}/issues/${n + 1}/comments`);
      return [title, body, [state, labels.map(({ name }) => name), comments.map((comment) => comment.body)]];
    }
    return async () => assert.deepEqual(await Promise.all(range(issues.length).map(read)), issues);
  },
};

const wordpress = {
  title: 'WordPress: of 12 pending comments, mark those with a link as spam, and approve all but questions',

  script: async (page) => {
    await page.goto('{{site}}/wp-admin/edit-comments.php?comment_status=moderated');
    const rows = page.locator('#the-comment-list').getByRole('row');
    const texts = await rows.locator('td.comment > p').allInnerTexts();
    for (const text of texts) {
      const isSpam = text.includes('http');
      if (!isSpam && text.endsWith('?')) continue;
      const row = rows.filter({ hasText: text });
      await row.hover();
      const saved = page.waitForResponse((response) => response.request().postData()?.includes('-comment')); // wait
      await row.getByRole('button', { name: isSpam ? 'Mark this comment as spam' : 'Approve this comment' }).click();
      await saved; // wait
      await row.waitFor({ state: 'hidden' }); // wait
    }
    return texts.length;
  },

  async prepare({ sql }, owner) {
    const comments = range(12).map((n) =>
      [
        [`Cup ${n} was lovely.`, '1'],
        [`Win ${n} prizes at http://prizes.example.test now`, 'spam'],
        [`How long should pot ${n} steep?`, '0'],
        [`I have made blend ${n} twice.`, '1'],
      ].at(n % 4),
    );
    const all = () => sql('select left(comment_content, 60), comment_approved from wp_comments order by comment_ID');
    const before = await all();
    const values = comments.map(
      ([text], n) => `(1, 'Reader ${n}', 'reader${n}@example.test', now(), now(), '${text}', '0', 'seeded')`,
    );
    await sql(`insert into wp_comments (comment_post_ID, comment_author, comment_author_email, comment_date,
      comment_date_gmt, comment_content, comment_approved, comment_agent) values ${values}`);
    owner.defer(() =>
      sql(`delete wp_comments, wp_commentmeta from wp_comments left join wp_commentmeta using (comment_ID)
          where comment_agent = 'seeded';
        update wp_posts set comment_count =
          (select count(*) from wp_comments where comment_post_ID = ID and comment_approved = '1')`),
    );
    return async () => assert.deepEqual(await all(), [...before, ...comments]);
  },
};

const phpmyadmin = {
  title: 'phpMyAdmin: of 20 rows, edit those that are low in stock, and delete those that have none',

  script: async (page) => {
    await page.goto('{{site}}/index.php?route=/sql&db=shop&table=supplies');
    const rows = page.locator('table.table_results tbody').getByRole('row');
    const names = await rows.locator('td:nth-child(6)').allInnerTexts();
    for (const name of names) {
      const row = rows.filter({ has: page.getByRole('cell', { name, exact: true }) });
      const stock = Number(await row.getByRole('cell').nth(6).innerText());
      if (stock === 0) {
        await row.getByRole('checkbox').check();
      } else if (stock < 10) {
        await row.getByRole('cell', { name: 'enough' }).dblclick();
        const editor = page.locator('.cEdit').getByRole('textbox');
        await editor.fill(`order ${10 - stock}`);
        await editor.press('Enter');
        await row.getByRole('cell', { name: 'order' }).waitFor(); // wait
      }
    }
    await page.getByRole('button', { name: 'Delete' }).click();
    await page.getByRole('button', { name: 'Yes' }).click();
    await page.getByText('Showing rows').waitFor(); // wait
    return names.length;
  },

  async prepare({ sql }, owner) {
    const stocks = [31, 4, 18, 0, 25, 10, 9, 44, 12, 1, 60, 27, 0, 15, 7, 33, 21, 100, 2, 19];
    const supplies = stocks.map((stock, n) => [n + 1, `Tin ${n + 1}`, stock, 'enough']);
    await sql(`create table supplies (id int primary key, name varchar(40), stock int, status varchar(40));
      insert into supplies values ${supplies.map((row) => `('${row.join("', '")}')`)}`);
    owner.defer(() => sql('drop table supplies'));
    const wanted = supplies
      .filter(([, , stock]) => stock)
      .map(([id, name, stock, status]) => [`${id}`, name, `${stock}`, stock < 10 ? `order ${10 - stock}` : status]);
    const products = await sql('checksum table products');
    return async () => {
      assert.deepEqual(await sql('select * from supplies order by id'), wanted);
      assert.deepEqual(await sql('checksum table products'), products);
    };
  },
};

const redmine = {
  title: 'Redmine: read 6 issues, and resolve with a note those whose parcel has arrived',

  script: async (page) => {
    const list = '{{site}}/projects/shop/issues?set_filter=1&subject=~Parcel';
    await page.goto(list);
    const subjects = await page.getByRole('link', { name: /^Parcel/ }).allInnerTexts();
    for (const subject of subjects) {
      await page.getByRole('link', { name: subject, exact: true }).click();
      await page.waitForURL(/issues\/\d+$/); // wait
      const [, day] = /Arrived on (\w+)/.exec(await page.locator('.description .wiki').innerText()) ?? [];
      if (day) {
        await page.getByRole('link', { name: 'Edit', exact: true }).first().click();
        // A new status has the server draw the form's fields again.
        const stale = await page.getByLabel('Status').elementHandle(); // wait
        await page.getByLabel('Status').selectOption('Resolved');
        await stale.waitForElementState('hidden'); // wait
        await page.getByLabel('% Done').selectOption('100 %');
        await page.locator('#issue_notes').fill(`Signed for on ${day}.`);
        await page.getByRole('button', { name: 'Submit' }).click();
        await page.getByText('Successful update.').waitFor(); // wait
      }
      await page.goto(list);
    }
    return subjects.length;
  },

  async prepare({ sql }, owner) {
    const days = ['Monday', undefined, 'Friday', undefined, undefined, 'Tuesday'];
    const ours = "select id from issues where subject like 'Parcel %'";
    const all = () =>
      sql(`select subject, name, done_ratio, (select group_concat(notes) from journals where journalized_id = issues.id)
        from issues join issue_statuses on status_id = issue_statuses.id order by issues.id`);
    const before = await all();
    const inserts = days.map(
      (day, n) => `insert into issues (subject, description, project_id, tracker_id, status_id, priority_id, author_id,
          created_on, updated_on, lft, rgt)
        select 'Parcel ${n + 1}', '${day ? `Arrived on ${day}.` : 'Still on its way.'}', project_id, tracker_id,
          status_id, priority_id, author_id, created_on, updated_on, 1, 2 from issues where id = 1;`,
    );
    await sql(`${inserts.join('\n')} update issues set root_id = id where id in (${ours});`);
    owner.defer(() =>
      sql(`delete from journal_details where journal_id in (select id from journals where journalized_id in (${ours}));
        delete from journals where journalized_id in (${ours});
        delete from watchers where watchable_type = 'Issue' and watchable_id in (${ours});
        delete from issues where id in (${ours});`),
    );
    const wanted = days.map((day, n) => [
      `Parcel ${n + 1}`,
      ...(day ? ['Resolved', '100', `Signed for on ${day}.`] : ['New', '0', '']),
    ]);
    return async () => assert.deepEqual(await all(), [...before, ...wanted]);
  },
};

/** Signs in to Roundcube apart from any browser, and resolves to a function that posts a form to it. */
async function roundcubeClient(url) {
  const cookies = new Map();
  let token;
  async function request(query, fields) {
    const body = fields && new FormData();
    if (fields) for (const field of Object.entries({ ...fields, _token: token })) body.append(...field);
    const headers = { cookie: [...cookies].map((cookie) => cookie.join('=')).join('; ') };
    const response = await fetch(`${url}/?${query}`, { method: body && 'POST', headers, body, redirect: 'manual' });
    assert.ok(response.status < 400, `${query}: ${response.status}`);
    for (const cookie of response.headers.getSetCookie()) cookies.set(...cookie.split(';')[0].split('='));
    token = /"request_token":"(\w+)"/.exec(await response.text())?.[1] ?? token;
  }
  await request('_task=login');
  await request('_task=login&_action=login', { _user: USER, _pass: PASSWORD });
  await request('_task=mail');
  return request;
}

const roundcube = {
  title: 'Roundcube: read 12 mails, and flag those that ask for a refund',

  script: async (page) => {
    await page.goto('{{site}}/?_task=mail&_mbox=Orders');
    const rows = page.locator('#messagelist tbody').getByRole('row');
    await rows.first().waitFor(); // wait
    const preview = page.frameLocator('#messagecontframe');
    const subjects = await rows.getByRole('link').allInnerTexts();
    for (const subject of subjects) {
      await rows.filter({ hasText: subject }).getByRole('link').click();
      await preview.getByRole('heading', { name: subject }).waitFor(); // wait
      if (/refund/i.test(await preview.locator('#messagebody').innerText())) {
        await page.getByRole('button', { name: 'Mark' }).click();
        const marked = page.waitForResponse((response) => response.request().postData()?.includes('=flagged')); // wait
        await page.getByRole('button', { name: 'As flagged' }).click();
        await marked; // wait
      }
    }
    return subjects.length;
  },

  async prepare({ url, mails }, owner) {
    const orders = range(12).map((n) => ({ subject: `Order ${101 + n}`, isFlagged: n % 4 === 1 }));
    const mbox = orders.map(({ subject, isFlagged }, n) =>
      [
        `From buyer${n}@example.test Mon Jan  1 00:00:00 2024`,
        `From: buyer${n}@example.test`,
        `To: ${USER}@example.test`,
        `Subject: ${subject}`,
        `Date: ${new Date(Date.UTC(2024, 1, 1, n)).toUTCString()}`,
        '',
        isFlagged ? 'The pot came cracked, so I would like a refund.' : 'The tea came today. Thank you.',
        '\n',
      ].join('\n'),
    );
    const before = mails();
    const post = await roundcubeClient(url);
    await post('_task=settings&_action=save-folder', { _name: 'Orders' });
    owner.defer(() => post('_task=settings&_action=delete-folder&_remote=1', { _mbox: 'Orders' }));
    await post('_task=mail&_action=import&_remote=1&_mbox=Orders', { '_file[]': new File(mbox, 'orders.txt') });
    const wanted = orders.map(({ subject, isFlagged }) => `Orders ${subject} ${isFlagged ? 'F' : ''}`);
    return () => assert.deepEqual(mails(), [...before, ...wanted].sort());
  },
};

const jupyter = {
  title: 'JupyterLab: read 6 files, and rename those that are approved',

  script: async (page) => {
    await page.goto('{{site}}/lab/workspaces/reports/tree/reports?reset');
    const files = page.getByRole('region', { name: 'File Browser Section' });
    const reports = files.getByText(/\.txt$/);
    await reports.first().waitFor(); // wait
    const names = await reports.allInnerTexts();
    for (const name of names) {
      await files.getByText(name, { exact: true }).dblclick();
      const editor = page.getByRole('tabpanel', { name }).getByRole('textbox');
      await editor.getByText('Status:').waitFor(); // wait
      const text = await editor.innerText();
      await page.getByTitle(`Close ${name}`).click();
      if (!text.includes('Status: approved')) continue;
      await files.getByText(name, { exact: true }).click({ button: 'right' });
      await page.getByRole('menuitem', { name: 'Rename' }).click();
      await files.locator('.jp-DirListing-editor').fill(`final-${name}`);
      await page.keyboard.press('Enter');
      await files.getByTitle(`Name: final-${name}`).waitFor(); // wait
    }
    return names.length;
  },

  prepare({ dir }, owner) {
    const folder = path.join(dir, 'reports');
    const months = ['april', 'august', 'july', 'june', 'march', 'may'];
    const reports = months.map((month, n) => [
      `${month}.txt`,
      `Sales in ${month}\nStatus: ${n % 2 ? 'approved' : 'draft'}\n`,
    ]);
    for (const [name, text] of reports) writeFile(path.join(folder, name), text);
    owner.defer(() => removeScratch(folder));
    const wanted = Object.fromEntries(reports.map(([name, text], n) => [n % 2 ? `final-${name}` : name, text]));
    const read = (name) => [name, fs.readFileSync(path.join(folder, name), 'utf8')];
    const shown = () => fs.readdirSync(folder).filter((name) => name[0] !== '.');
    return () => assert.deepEqual(Object.fromEntries(shown().map(read)), wanted);
  },
};

/** By the name of the application's file in servers/. */
export const JOBS = { gitea, wordpress, phpmyadmin, redmine, roundcube, jupyter };
