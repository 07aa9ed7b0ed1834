// Roundcube: which steps ask in the user's own browser, what their cards say, and what a no leaves. Also its harvest.
import assert from 'node:assert/strict';
import { asked, succeeded } from '../extension/shop.mjs';
import { test } from '../lib/test.mjs';
import { buttonNamed, startPaired } from '../lib/user.mjs';
import { signIn, startOwnApp, useApp } from './apps.mjs';

const act = (action, target) => ['browser_act', { action, ...target }];
const press = (name) => act('click', { name, role: 'button' });
const flagOf = (row) => `#messagelist tbody tr:nth-child(${row}) .flag`;

test('in Roundcube, a no harms nothing, and each card says what is at stake', async (t) => {
  const [{ bh, user }, { url, login, mails, sent }] = [await startPaired(t), await startOwnApp(t, 'roundcube')];
  const tab = await user.open(url);
  await tab.evaluate(`[rcmloginuser.value, rcmloginpwd.value] = ${JSON.stringify(Object.values(login.fields))};
    rcmloginsubmit.click()`);
  await user.panel.until(`() => ${buttonNamed('Share')}?.parentElement.textContent.includes('Inbox')`);
  await user.panel.press(buttonNamed('Share'));
  await user.panel.until(`() => !!${buttonNamed('Take back')}`);
  const agent = await bh.mcp();
  const free = async (call) => succeeded(await agent.call(...call));
  async function answer(call, choice, ...names) {
    const reply = agent.call(...call);
    const shown = user.panel.until('() => document.querySelector(".card img")?.naturalWidth');
    assert.equal((await Promise.race([shown, reply])).text, undefined);
    await user.panel.drawn();
    user.photograph(`roundcube ${names[0]}`);
    const { text } = await user.answer(choice);
    for (const name of names) assert.ok(text.includes(name), text);
    assert.equal((await reply).ok, choice === 'once', (await reply).text);
  }
  succeeded(await asked(user, agent, ['browser_wait', { mode: 'text', text: 'Holiday plan 70' }], 'task'));
  await free(press('Refresh'));

  const before = mails();
  await free(act('click', { name: 'Shelf repair 69', role: 'link' }));
  await answer(press('Delete'), 'deny', 'Delete', 'Shelf repair 69');
  await free(press('Reply'));
  await free(act('fill', { name: 'Message Body', text: 'Done today' }));
  await answer(press('Save'), 'deny', 'Save', 'Done today');
  assert.deepEqual(mails(), before);
  assert.match(await free(['browser_snapshot']), /Done today/);
  await answer(press('Send'), 'once', 'Send', 'sender69@example.test', 'Re: Shelf repair 69');
  assert.equal(sent.length, 1);

  await free(['browser_wait', { mode: 'text', text: 'Lunch order 67' }]);
  await free(act('hover', { name: 'Lunch order 67', role: 'link' }));
  await answer(act('click', { selector: flagOf(4) }), 'deny', 'Flagged', 'Lunch order 67');
  const row = await tab.locate(`document.querySelector('#messagelist tbody tr:nth-child(5)')`);
  await tab.send('Input.dispatchMouseEvent', { type: 'mouseMoved', ...row });
  await tab.evaluate(
    `window.marked = new Promise((resolve) => rcmail.addEventListener('responseaftermark', resolve)); 0`,
  );
  await tab.press(`document.querySelector('${flagOf(5)}')`);
  await tab.evaluate('marked.then(() => {})');
  assert.deepEqual(
    mails().filter((mail) => mail.endsWith('F')),
    ['Inbox Tea delivery 66 F'],
  );
});

test("Roundcube: the harvested inbox equals the mailbox, and only the next page's control is pressed", async (t) => {
  const { bh, url, mails } = await useApp(t, 'roundcube');
  const before = mails();
  await bh.ok('open', url);
  const { complete, reason, pressed, rows } = await bh.json('extract', 'rows', '--max-tokens', '20000');
  assert.ok(complete, reason);
  assert.deepEqual(pressed, ['button "Show next page"']);
  const subjectIn = (row) => /(Holiday|Tea|Lunch|Quarterly|Shelf) \w+ \d+/.exec(row.join('|'))?.[0];
  assert.deepEqual(rows.map((row) => `Inbox ${subjectIn(row)} `).sort(), before.toSorted());
  assert.deepEqual(mails(), before);
});

test('in Roundcube, recipients that are filled in become chips, once each', async (t) => {
  const [bh, app] = [await t.bh(), await startOwnApp(t, 'roundcube')];
  t.defer(() => bh.ok('task', 'close'));
  await signIn(bh, app);
  await bh.ok('open', `${app.url}/?_task=mail&_action=compose`);
  for (const text of ['ada@example.test, Alan T <alan@example.test>', 'grace@example.test'])
    assert.equal((await bh.json('fill', 'To', text)).verified, true);
  await bh.ok('fill', 'Subject', 'Minutes');
  await bh.ok('fill', 'Message Body', 'See you');
  await bh.ok('click', 'Send', '--role', 'button', '--expect-url', '_mbox');
  assert.equal(app.sent.length, 1);
  assert.deepEqual(/^To: (.*(\r?\n\s.*)*)/m.exec(app.sent[0])[1].match(/\w+(?=@)/g), ['ada', 'alan', 'grace']);
});
