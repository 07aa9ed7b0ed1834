// Scripts and "All like this", in the user's browser.
import assert from 'node:assert/strict';
import { stateWhere } from '../lib/assistant.mjs';
import { test } from '../lib/test.mjs';
import { buttonNamed, paired } from '../lib/user.mjs';
import { asked, atShop, count, succeeded } from './shop.mjs';

const run = (code) => ['browser_run', { code: `${code}` }];
const post = (url) => `fetch('${url}', { method: 'POST' })`;
const row = (n) => `<li>Invoice ${n} <button onclick="${post(`/remove/${n}`)}">Delete invoice ${n}</button>
  <button onclick="${post(n < 3 ? `/file/${n}` : '/account/close')}">File</button>
  <button onclick="confirm('Delete note ${n}?') && ${post(`/notes/${n}`)}">Delete note</button>
  <button onclick="setTimeout(() => ${post(`/late/${n}`)}, 700)">Put away</button>`;
const INVOICES = { '/': `<title>Invoices</title><ul>${[1, 2, 3].map(row).join('')}</ul>` };
const clickAll = (name) =>
  run(`page.on('dialog', (dialog) => dialog.accept());
    for (const one of await page.getByRole('button', { name: '${name}' }).all()) await one.click().catch(() => {})`);
const atInvoices = async (t, pages) => atShop(t, await paired(t), [], { ...INVOICES, ...pages });

test('All like this covers one control for the rest of the script, and nothing after it', async (t) => {
  const { site, agent, user } = await atInvoices(t);
  const reply = agent.call(...clickAll('Delete invoice'));
  const card = await user.card();
  assert.deepEqual(card.choices, ['once', 'all', 'deny']);
  assert.match(card.text, /Delete invoice 1[^]*All like this/);
  user.photograph('all-like-this');
  await user.answer('all');
  succeeded(await reply);
  assert.equal(count(site, '/remove/'), 3);

  const next = await asked(user, agent, clickAll('Delete invoice'), 'once', 'deny');
  assert.match(next.text, /^E_APPROVAL_DENIED: line 2[^]*clicked e\d+ button "Delete invoice 1"/);
  assert.equal(count(site, '/remove/'), 4);
  const single = await asked(user, agent, ['browser_act', { action: 'click', name: 'Delete invoice 3' }], 'deny');
  assert.deepEqual(single.cards[0].choices, ['once', 'deny']);
});

test('All like this covers neither another operation nor another control', async (t) => {
  const { site, agent, user } = await atInvoices(t);
  const { cards, text } = await asked(user, agent, clickAll('File'), 'all', 'deny');
  assert.match(cards[0].detail, /^POST \S+\/file\/1/);
  assert.match(cards[1].detail, /^POST \S+\/account\/close/);
  assert.match(text, /^E_APPROVAL_DENIED/);
  assert.deepEqual([count(site, '/file/'), count(site, '/account')], [2, 0]);

  const both = await asked(user, agent, clickAll('Delete'), 'all', 'deny');
  assert.match(both.cards[1].text, /Delete note/);
  assert.deepEqual([count(site, '/remove/'), count(site, '/notes/')], [1, 0]);
});

test('All like this covers the confirmation of each step, and works in a batch', async (t) => {
  const { site, agent, user } = await atInvoices(t);
  succeeded(await asked(user, agent, clickAll('Delete note'), 'all'));
  assert.equal(count(site, '/notes/'), 3);
  const batch = [1, 2, 3].map((n) => ({ action: 'click', name: `Delete invoice ${n}` }));
  succeeded(await asked(user, agent, ['browser_act', { batch }], 'all'));
  assert.equal(count(site, '/remove/'), 3);
});

test('reading never asks, and evaluate asks once with the whole script', async (t) => {
  const { agent, user } = await atInvoices(t);
  assert.equal(succeeded(await agent.call(...run(`page.locator('li').count()`))), '3');
  const code = `let sum = 0; for (const one of await page.locator('li').all()) sum += await one.evaluate((li) => li.children.length); return sum`;
  const reply = await asked(user, agent, run(code), 'once');
  assert.equal(succeeded(reply), '12');
  assert.equal(reply.cards[0].detail, code);
  const denied = await asked(
    user,
    agent,
    run(`await page.evaluate('1').catch(() => {}); console.log('went on')`),
    'deny',
  );
  assert.match(denied.text, /^E_APPROVAL_DENIED/);
  assert.doesNotMatch(denied.text, /went on/);
});

test('a no to a request that comes late ends the script', async (t) => {
  const { site, agent, user } = await atInvoices(t);
  const code = `await page.getByText('Put away').first().click(); for (;;) await page.locator('li').count()`;
  assert.match(
    (await asked(user, agent, run(code), 'deny')).text,
    /^E_APPROVAL_DENIED[^]*held, not sent: POST \S+\/late\/1/,
  );
  assert.equal(count(site, '/late/'), 0);
});

test('taking the tab back ends a script that catches everything', async (t) => {
  const { site, agent, user } = await atInvoices(t, { '/': `<a href=# onclick="report('began')">Begin</a>` });
  const reply = agent.call(...run(`await page.click('a'); for (;;) await page.title().catch(() => {})`));
  await site.reported('began');
  await user.panel.press(buttonNamed('Take back'));
  assert.match((await reply).text, /^E_STOPPED_BY_USER/);
});

test('a script cannot catch the loss of a tab that was taken back while no step ran', async (t) => {
  const { tab, agent, user } = await atInvoices(t);
  await user.panel.press(buttonNamed('Take back'));
  await user.panel.until(`() => !${buttonNamed('Take back')}`);
  const code = `await page.title().catch(() => {}); console.log('went on')`;
  const { text } = await agent.call('browser_run', { code, targetId: tab.targetId });
  assert.match(text, /^E_STOPPED_BY_USER/);
  assert.doesNotMatch(text, /went on/);
});

test("Take back works though the tab's address changes while the button is down", async (t) => {
  const { agent, user } = await atInvoices(t, { '/': '<a href=#next>Next</a>' });
  const press = { ...(await user.panel.locate(buttonNamed('Take back'))), button: 'left', clickCount: 1 };
  await user.panel.send('Input.dispatchMouseEvent', { type: 'mousePressed', ...press });
  succeeded(await agent.call(...run(`await page.click('a')`)));
  await stateWhere(user, `({ tabs }) => tabs[0].url.endsWith('#next')`);
  await user.panel.drawn();
  await user.panel.send('Input.dispatchMouseEvent', { type: 'mouseReleased', ...press });
  await user.panel.until(`() => !${buttonNamed('Take back')}`);
});

test('pages that load side by side stay on the sites that were allowed', async (t) => {
  const { site, agent, user } = await atInvoices(t);
  const open = (...paths) =>
    run(`Promise.all(${JSON.stringify(paths)}.map(async (path) => {
      const tab = await page.context().newPage(); await tab.goto('${site.url}' + path); return tab.innerText('h1') }))`);
  assert.match(succeeded(await agent.call(...open('/same', '/window'))), /^\["Terms of sale","Help site"\]/);
  const away = await asked(user, agent, open('/same', '/hop', '/window'), 'deny');
  assert.match(away.text, /^E_APPROVAL_DENIED/);
  assert.equal(count(site, '/away'), 0);
  succeeded(await agent.call('browser_task', { action: 'close' }));
});
