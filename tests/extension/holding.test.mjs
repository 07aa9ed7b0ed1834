// Writes that wait for the user in a single-page application: late ones, stale ones and retries.
import assert from 'node:assert/strict';
import { CardRates, answerByScript, withDialog } from '../lib/card-rates.mjs';
import { WORDS, startDesk } from '../lib/desk.mjs';
import { test } from '../lib/test.mjs';
import { buttonNamed, paired, startPaired } from '../lib/user.mjs';
import { asked, click, succeeded } from './shop.mjs';

const fill = (name, text) => ({ action: 'fill', name, text });
const inRow = (row, button) => ({ selector: `#row${row} .${button}` });

function jobsIn(language) {
  const [, order, send, next, , search] = WORDS[language];
  const start = `/?in=${language}`;
  return [
    [
      start,
      fill(search, 'jasmine'),
      inRow(1, 'more'),
      next,
      'Stock',
      { action: 'hover', name: next },
      inRow(4, 'drop'),
    ],
    [start, 'Address book', 'Published (37)', 'Sort order', order],
    [start, 'Remove filter', fill('Message', 'hello'), send],
  ];
}

const OTHER_JOBS = [
  ['/', 'Share', 'Totals', inRow(2, 'like')],
  ['/', inRow(2, 'bin')],
  ['/', { selector: '#wipe' }],
  ['/', fill('Notes', 'Green tea'), { action: 'type', name: 'Notes', text: '\nand black' }],
  ['/', fill('Nickname', 'Ada'), { action: 'press', key: 'Enter' }],
  ['/', { action: 'type', name: 'Message', text: 'hi\n' }],
  ['/', { action: 'check', name: 'Urgent' }],
  ['/', { action: 'selectOption', name: 'Size', values: ['M'] }],
  ['/', { action: 'scroll' }, 'Into the basket'],
  ['/', withDialog('Delete drafts'), 'Yes'],
  ['/', 'Bump'],
];

async function measure(t, jobs, unseen) {
  const [pair, { site, changes }] = [await startPaired(t), await startDesk(t)];
  await answerByScript(pair.user);
  const rates = new CardRates();
  await rates.run(pair, { url: site.url, readData: async () => changes.join() }, jobs);
  rates.conclude(unseen);
}

test('each change in a single-page application asks once, and what is harmless does not', (t) =>
  measure(t, jobsIn('ja')));
test.slow('the same, in six languages and by every way of sending', (t) =>
  measure(t, [...Object.keys(WORDS).flatMap(jobsIn), ...OTHER_JOBS], ['"Bump"']),
);

async function atDesk(t, flags = [], pair = undefined) {
  const [{ user, mcp, bh }, desk] = [pair ?? (await paired(t)), await startDesk(t)];
  const tab = await user.share(desk.site.url);
  const agent = await mcp(...flags);
  const look = ['browser_snapshot'];
  await asked(user, agent, look, 'task');
  succeeded(await agent.call(...look));
  // A tab that was loaded before it was shared has shown nothing of what it sends by itself.
  succeeded(await agent.call('browser_navigate', { action: 'reload' }));
  return { ...desk, bh, user, tab, agent };
}

const IMPATIENT = ['--approval-wait-ms', '1'];
const stops = (site, times, start = site.reports.length) =>
  site.until(() => site.reports.length >= start + times, 'more stopped tries');

test('a denied order stays stopped through retries and other clicks, until the person presses its button', async (t) => {
  const { site, changes, pollsMore, user, tab, agent } = await atDesk(t);
  const denied = await asked(user, agent, click('Get it'), 'deny');
  assert.match(denied.text, /^E_APPROVAL_DENIED[^]*held, not sent: POST \S+\/api\/o/);
  await tab.click({ x: 900, y: 600 });
  await stops(site, 2);
  await tab.press(buttonNamed('Stock'));
  await stops(site, 2);
  await user.panel.until('() => notices.innerText.includes("tried again to send what you denied")');
  assert.match((await agent.call(...click('Next'))).text, /^E_USER_ACTIVE/);
  await Promise.all([stops(site, 2), pollsMore()]);
  assert.deepEqual(changes, []);
  await tab.press(buttonNamed('Get it'));
  await site.requested('/api/o');
  await user.panel.press(buttonNamed('OK'));
});

test('a late write asks between calls, and a late answer is applied, logged and told', async (t) => {
  const { site, changes, pollsMore, bh, user, tab, agent } = await atDesk(t, IMPATIENT);
  succeeded(await agent.call(...click('Off it goes')));
  await tab.evaluate('void sendNow()');
  assert.match((await user.card()).text, /Click the button "Off it goes"/);
  await pollsMore();
  assert.deepEqual(changes, []);
  await user.answer('once');
  await site.requested('/api/m');
  assert.match(await bh.ok('log'), /You allowed, once: (Click the button "Off it goes")\n.* Sent 1 request: \1\n$/);
  assert.match(
    succeeded(await agent.call('browser_snapshot')),
    /allowed an earlier step, so this was sent: POST \S+\/api\/m/,
  );

  assert.match((await agent.call(...click('Order now'))).text, /^E_APPROVAL_PENDING/);
  await user.answer('deny');
  assert.match(succeeded(await agent.call('browser_snapshot')), /the user has denied: Click the button "Order now"/);
  assert.match(await bh.ok('log'), /You denied: Click the button "Order now"/);
});

test('a click on a blank spot does not let a delayed message leave', async (t) => {
  const { changes, user, tab, agent } = await atDesk(t);
  succeeded(await agent.call(...click('Off it goes')));
  await tab.click({ x: 900, y: 600 });
  await tab.evaluate('void sendNow()');
  await user.answer('deny');
  await tab.until('() => out.textContent === "Failed"');
  assert.deepEqual(changes, []);
});

test('typing asks once for the site, and a save that the person has overtaken never leaves', async (t) => {
  const { site, changes, user, tab, agent } = await atDesk(t, IMPATIENT);
  assert.match((await agent.call('browser_act', fill('Notes', 'By the agent'))).text, /^E_APPROVAL_PENDING/);
  assert.match((await user.card()).text, /This site saves as the agent types[^]*By the agent/);
  await tab.send('Input.dispatchKeyEvent', { type: 'keyDown', key: '!', text: '!' });
  await site.requested('/api/notes');
  await user.noCard();
  await user.panel.until('() => notices.innerText.includes("You worked in the page")');
  await user.panel.press(buttonNamed('OK'));
  assert.match(succeeded(await agent.call('browser_snapshot')), /held, not sent: PUT .*the user worked in the page/);
  assert.deepEqual(changes, ['/api/notes/1 {"text":"By the agent!"}']);

  assert.match((await agent.call('browser_act', fill('Notes', 'Second'))).text, /^E_USER_ACTIVE/);
  succeeded(await agent.call('browser_task', { action: 'resume' }));
  await agent.call('browser_act', fill('Notes', 'Second'));
  await user.answer('task');
  succeeded(await agent.call('browser_act', fill('Notes', 'Third')));
  assert.deepEqual(changes.slice(1), ['/api/notes/1 {"text":"Second"}', '/api/notes/1 {"text":"Third"}']);
});

test("the agent's own sentence asks, and the card shows it with the row and a picture", async (t) => {
  const { changes, user, agent } = await atDesk(t);
  const reply = agent.call('browser_act', {
    action: 'click',
    ...inRow(2, 'like'),
    consequence: 'Tell everyone that you like Tea 2',
  });
  assert.match(
    (await user.card()).text,
    /^tests asks to[^]*Desk · http[^]*The agent says: Tell everyone that you like Tea 2[^]*Tea 2, 48\.00/,
  );
  await user.panel.until(
    '() => document.querySelector(".card img")?.naturalWidth && !document.querySelector(".card :disabled")',
  );
  user.photograph('claim');
  await user.panel.send('Emulation.setDeviceMetricsOverride', {
    width: 320,
    height: 480,
    deviceScaleFactor: 1,
    mobile: false,
  });
  assert.ok(
    await user.panel.evaluate(
      '[...document.querySelectorAll(".answers button")].every((one) => one.getBoundingClientRect().bottom <= innerHeight)',
    ),
  );
  await user.panel.send('Emulation.clearDeviceMetricsOverride');
  await user.panel.evaluate('document.querySelector(".answers [value=once]").focus()');
  await user.panel.send('Input.dispatchKeyEvent', {
    type: 'keyDown',
    key: 'Enter',
    text: '\r',
    windowsVirtualKeyCode: 13,
  });
  succeeded(await reply);
  assert.equal(changes.length, 1);
});

test('an operation that the user calls harmless is remembered, covers no other, and ends with its site', async (t) => {
  const { site, user, agent } = await atDesk(t);
  succeeded(await asked(user, agent, click('Totals'), 'always'));
  succeeded(await agent.call(...click('Totals')));
  assert.match(
    (await asked(user, agent, ['browser_act', { action: 'check', name: 'Urgent' }], 'deny')).text,
    /^E_APPROVAL_DENIED/,
  );
  await user.cdp.send('Target.activateTarget', { targetId: user.settings.targetId });
  await user.settings.until(`() => !!${buttonNamed('Revoke', `POST ${site.url}/api/totals`)}`);
  await user.settings.press(buttonNamed('Revoke', `${site.url}Asks before changes`));
  await user.settings.until(`() => !${buttonNamed('Revoke', site.url)}`);
  await user.settings.press('document.querySelector("#log summary")');
  await user.settings.until(
    '() => /You revoked[^]*You denied: Tick[^]*You allowed, for good: Click the button "Totals"[^]*You shared a tab/.test(entries.innerText)',
  );
  user.photograph('log');
  await user.settings.press('document.querySelector("#log summary")');
});

test('look only lets a task read a site, and taking the tab back ends its grant', async (t) => {
  const [{ user, mcp, bh }, { site, changes }] = [await paired(t), await startDesk(t)];
  await user.share(site.url);
  const agent = await mcp();
  const reply = agent.call('browser_snapshot');
  await user.panel.press('document.querySelector(".answers input")');
  await user.answer('task');
  succeeded(await reply);
  assert.match((await agent.call(...click('Order now'))).text, /^E_READ_ONLY: the user lets you only look/);
  assert.match(
    (await (await mcp()).call('browser_snapshot')).text,
    /^E_NO_TAB: .*task mcp-\w+ holds the one that the user shared/,
  );

  await user.panel.press(buttonNamed('Take back'));
  await user.panel.until(`() => !!${buttonNamed('Share')}`);
  assert.match((await agent.call('browser_snapshot')).text, /the user took back tab/);
  await user.panel.press(buttonNamed('Share'));
  await user.panel.until(`() => !!${buttonNamed('Take back')}`);
  succeeded(await asked(user, agent, ['browser_snapshot'], 'task'));
  const ordering = agent.call(...click('Order now'));
  await user.card();
  await user.panel.press(buttonNamed('Take back'));
  assert.match((await ordering).text, /^E_STOPPED_BY_USER/);
  assert.match(await bh.ok('log'), /Not answered, as you took the tab back: Click/);
  assert.deepEqual(changes, []);
});

test('a card expires, and its write is never sent', async (t) => {
  const pair = await startPaired(t, { clock: true });
  const { changes, user, tab, agent } = await atDesk(t, IMPATIENT, { ...pair, mcp: pair.bh.mcp });
  assert.match((await agent.call('browser_act', { action: 'check', name: 'Urgent' })).text, /^E_APPROVAL_PENDING/);
  await user.card();
  pair.bh.pass(6 * 60_000);
  await user.noCard();
  await tab.until('() => out.textContent === "Failed"');
  assert.match(succeeded(await agent.call('browser_snapshot')), /held, not sent: .*the user did not answer/);
  assert.deepEqual(changes, []);
});
