// What asks, what an answer covers, and what never reaches the server.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { writeFile } from '../lib/scratch.mjs';
import { test } from '../lib/test.mjs';
import { buttonNamed, paired } from '../lib/user.mjs';
import { SHOP, asked, atShop, click, count, succeeded } from './shop.mjs';

const IMPATIENT = ['--approval-wait-ms', '1'];

test('an MCP client works in a signed-in tab, with the cookie and trusted events', async (t) => {
  const { user, mcp } = await paired(t);
  const site = await t.site(SHOP);
  await user.open(`${site.other}/away`);
  const agent = await mcp();
  assert.match((await agent.call('browser_snapshot')).text, /^E_NO_TAB: .*share/);
  await user.share(`${site.url}/login`);
  assert.doesNotMatch(succeeded(await agent.call('browser_tabs', { action: 'list' })), /away|settings/);

  const reply = agent.call('browser_snapshot');
  const card = await user.card();
  assert.deepEqual(card.choices, ['once', 'task', 'always', 'deny']);
  assert.ok(card.text.includes(site.url) && card.text.startsWith('tests asks to'), card.text);
  assert.equal(await user.panel.evaluate('chrome.action.getBadgeText({})'), '1');
  await user.panel.until('() => !document.querySelector(".card :disabled")');
  user.photograph('first-use');
  await user.answer('task');
  assert.match(succeeded(await reply), /heading "Your basket"/);

  succeeded(await agent.call('browser_act', { action: 'fill', name: 'Note', text: '谢谢' }));
  assert.match(succeeded(await asked(user, agent, click('Save'), 'once')), /Saved/);
  const { url, headers, body } = await site.requested('/save');
  assert.deepEqual([url, headers.cookie, body], ['/save?trusted=true', 'shop=ada-secret', '谢谢']);
  assert.deepEqual(
    await user.panel.evaluate(`chrome.tabs.query({ active: true }).then(async ([{ id, groupId }]) =>
    [(await chrome.tabGroups.get(groupId)).title, await chrome.action.getBadgeText({ tabId: id })])`),
    ['Shared with agent', 'ON'],
  );
  user.photograph('shared');
});

test('once covers one call, a task its own calls, and always lasts until it is revoked', async (t) => {
  const { user, mcp } = await paired(t);
  const site = await t.site(SHOP);
  await user.share(site.url);
  const agent = await mcp();
  const denied = await asked(user, agent, ['browser_snapshot'], 'deny');
  assert.match(denied.text, /^E_APPROVAL_DENIED/);
  assert.doesNotMatch(denied.text, /basket|diagnosis/);
  succeeded(await asked(user, agent, ['browser_snapshot'], 'once'));
  succeeded(await asked(user, agent, ['browser_snapshot'], 'task'));
  succeeded(await agent.call('browser_task', { action: 'close' }));

  const second = await mcp();
  succeeded(await asked(user, second, ['browser_snapshot'], 'always'));
  succeeded(await second.call('browser_task', { action: 'close' }));
  const third = await mcp();
  succeeded(await third.call('browser_snapshot'));
  await user.cdp.send('Target.activateTarget', { targetId: user.settings.targetId });
  await user.settings.until(`() => !!${buttonNamed('Revoke', site.url)}`);
  user.photograph('settings');
  await user.settings.press(buttonNamed('Revoke', site.url));
  await user.settings.until(`() => !${buttonNamed('Revoke', site.url)}`);
  assert.match((await asked(user, third, ['browser_snapshot'], 'deny')).text, /^E_APPROVAL_DENIED/);
});

test('no grant covers paying, deleting, sending, script or an upload, and a denied one sends nothing', async (t) => {
  const pair = await paired(t);
  const { site, agent, user, tab } = await atShop(t, pair);
  writeFile(path.join(pair.bh.stateDir, 'uploads/receipt.txt'), 'the receipt');
  const upload = ['browser_upload', { name: 'Receipt', paths: ['receipt.txt'] }];
  const script = ['browser_extract', { mode: 'js', expression: 'report("script"), "<b>ran</b>"' }];
  const { x, y } = await tab.evaluate(
    '(({ x, y }) => ({ x: x + 5, y: y + 5 }))(document.querySelector("#pay b").getBoundingClientRect())',
  );
  await tab.evaluate('pay.focus()');
  for (const [call, words] of [
    [['browser_act', { action: 'press', key: 'Enter' }], /Press Enter in the button "Pay now".*paying/s],
    [['browser_act', { action: 'type', text: ' ' }], /paying/],
    [['browser_act', { action: 'click', x, y }], /paying/],
    [['browser_act', { action: 'click', selector: 'p:has(#pay)' }], /paying/],
    [click('删 除'), /deleting/],
    [['browser_act', { action: 'click', name: 'Save', consequence: 'Keep the note' }], /The agent says: Keep the note/],
    [['browser_navigate', { url: `${site.url}/delete?id=1` }], /deleting/],
    [script, /Run a script.*<b>ran<\/b>/s],
    [upload, /Upload.*receipt\.txt/s],
  ]) {
    const {
      text,
      cards: [card],
    } = await asked(user, agent, call, 'deny');
    assert.match(text, /^E_APPROVAL_DENIED/);
    assert.match(card.text, words);
    assert.deepEqual(card.choices, ['once', 'deny']);
  }
  assert.match(
    (await asked(user, agent, ['browser_act', { action: 'type', name: 'Message', text: 'hello\n' }], 'deny')).cards[0]
      .text,
    /has not left yet.*hello/s,
  );
  succeeded(await asked(user, agent, click('Save'), 'once'));
  await site.requested('/save');
  assert.deepEqual([site.reports, ['/paid', '/delete', '/sent'].map((url) => count(site, url))], [[], [0, 0, 0]]);
  assert.ok(
    !fs.existsSync(path.join(pair.bh.stateDir, 'diagnostics', (await pair.bh.json('log')).entries.at(-1).task)),
  );

  const paying = agent.call(...click('Pay now'));
  await user.panel.until('() => !!document.querySelector(".card .primary:enabled")');
  user.photograph('pay');
  await user.answer('once');
  succeeded(await paying);
  await site.requested('/paid');
  succeeded(await asked(user, agent, script, 'once'));
  succeeded(await asked(user, agent, upload, 'once'));
  await Promise.all([site.reported('script'), site.reported('the receipt')]);

  const log = await pair.bh.ok('log');
  assert.match(log, /You allowed, once: (Click the button "Pay now")\n.* Sent 1 request: \1\n.* Done: \1\n/);
  assert.match(log, /Not allowed: Click the button "删 除"/);
  assert.doesNotMatch(log, /hello|report\(/);
});

test('a link, a redirect and a popup to a new site ask before anything is sent', async (t) => {
  const { site, agent, user } = await atShop(t, await paired(t));
  for (const call of [
    click('Partner'),
    click('Offer'),
    click('Help'),
    ['browser_navigate', { url: `${site.other}/away` }],
  ]) {
    const {
      text,
      cards: [card],
    } = await asked(user, agent, call, 'deny');
    assert.match(text, /^E_APPROVAL_DENIED/);
    assert.ok(card.text.includes(site.other), card.text);
  }
  assert.deepEqual([count(site, '/away'), count(site, '/window')], [0, 0]);
  assert.match(succeeded(await agent.call(...click('Terms'))), /new tab \w+ .*\/same/);

  assert.match(succeeded(await asked(user, agent, click('Offer'), 'once')), /^clicked .*Partner site/s);
  assert.equal(count(site, '/away'), 1);
  assert.match((await asked(user, agent, ['browser_snapshot'], 'deny')).text, /^E_APPROVAL_DENIED/);
});

test('a frame of another site, and a form for one, need that site', async (t) => {
  const { site, agent, user } = await atShop(t, await paired(t), [], {
    '/': '<form method=post action="{{other}}/away"><button>Next</button></form><iframe src="{{other}}/frame"></iframe>',
    '/frame': `<button onclick="report('framed')">Like</button>`,
  });
  for (const call of [
    click('Like'),
    ['browser_extract', { mode: 'js', expression: 'report("script")', frameUrl: '/frame' }],
    click('Next'),
  ]) {
    const {
      text,
      cards: [card],
    } = await asked(user, agent, call, 'deny');
    assert.match(text, /^E_APPROVAL_DENIED/);
    assert.ok(card.text.includes(site.other), card.text);
  }
  const {
    text,
    cards: [card],
  } = await asked(user, agent, click('Next'), 'task');
  assert.deepEqual([card.choices, site.reports, count(site, '/away')], [['task', 'always', 'deny'], [], 0]);
  assert.match(text, /^E_NAVIGATION: .*send the form again/);
  assert.match(succeeded(await asked(user, agent, click('Next'), 'once')), /Partner site/);
  assert.equal((await site.requested('/away')).method, 'POST');
});

test('a repeated call picks up its request, and acts once', async (t) => {
  const { user, mcp } = await paired(t);
  const site = await t.site(SHOP);
  await user.share(site.url);
  const agent = await mcp(...IMPATIENT);
  const pending = async (call) => assert.match((await agent.call(...call)).text, /^E_APPROVAL_PENDING/);
  await pending(click('Pay now'));
  const { id } = await user.card();
  await pending(click('Pay now'));
  assert.equal((await user.answer('once')).id, id);
  await pending(click('Pay now'));
  await user.answer('once');
  assert.equal(count(site, '/paid'), 0);
  succeeded(await agent.call(...click('Pay now')));
  await site.requested('/paid');

  await pending(click('Offer'));
  await user.answer('task');
  await pending(click('Offer'));
  await user.answer('task');
  assert.match(succeeded(await agent.call(...click('Offer'))), /Partner site/);
  assert.deepEqual(
    ['/paid', '/hop', '/away'].map((url) => count(site, url)),
    [1, 1, 1],
  );
});

test('an approval is void when the element, the document or the form changes, and goes with a cancel', async (t) => {
  const pair = await paired(t);
  const { site, agent, user, tab } = await atShop(t, pair, ['--lane', 'void']);
  const pay = ['browser_act', { action: 'click', selector: '#pay' }];
  let reply = agent.call(...pay);
  await user.card();
  await tab.evaluate('pay.textContent = "Pay 1200.00"');
  await user.answer('once');
  assert.match((await reply).text, /^E_APPROVAL_VOID.*acted: no/);

  reply = agent.call(...pay);
  await user.card();
  await tab.send('Page.reload');
  assert.match((await reply).text, /^E_APPROVAL_VOID/);
  await user.noCard();

  reply = agent.call('browser_act', { action: 'click', name: 'Go', consequence: 'Send the message' });
  await user.card();
  await tab.evaluate('document.forms[0].message.value = "twice that"');
  await user.answer('once');
  assert.match((await reply).text, /^E_APPROVAL_VOID.*acted: no/);

  const stop = new AbortController();
  reply = agent.call(...pay, { signal: stop.signal });
  await user.card();
  stop.abort();
  await assert.rejects(reply);
  await user.noCard();

  const hasty = await pair.mcp('--lane', 'void', ...IMPATIENT);
  assert.match((await hasty.call(...pay)).text, /^E_APPROVAL_PENDING/);
  await user.card();
  succeeded(await hasty.call('browser_act', { action: 'fill', name: 'Note', text: 'a thousand more' }));
  await user.noCard();
  assert.match((await hasty.call(...pay)).text, /^E_APPROVAL_PENDING/);
  succeeded(await hasty.call('browser_task', { action: 'close' }));
  await user.noCard();
  assert.equal(count(site, '/paid'), 0);
});

test('neither the page nor the agent can approve, read the token, or reach another tab or its cookies', async (t) => {
  const pair = await paired(t);
  const { site, agent, user, tab } = await atShop(t, pair);
  const unshared = await user.open(`${site.other}/login`);
  const waiter = await pair.mcp(...IMPATIENT);
  const open = ['browser_navigate', { url: `${site.other}/window` }];
  assert.match((await waiter.call(...open)).text, /^E_APPROVAL_PENDING/);
  const { id } = await user.card();

  const reach = `Promise.all([
    typeof chrome.runtime,
    fetch('${user.origin}/pairing.json').then((response) => response.text(), () => 'no file'),
    fetch('http://127.0.0.1:${pair.pairing.port}/ext-api-health').then((response) => response.status, () => 'no route'),
    new Promise((resolve) => Object.assign(new WebSocket('ws://127.0.0.1:${pair.pairing.port}/ext-api-control'),
      { onopen: () => resolve('open'), onerror: () => resolve('no socket') })),
    document.cookie])`;
  const nothing = ['undefined', 'no file', 'no route', 'no socket', ''];
  assert.deepEqual(await tab.evaluate(reach), nothing);
  const scripting = agent.call('browser_extract', { mode: 'js', expression: reach });
  await user.panel.press(`document.querySelector('#queued button')`);
  await user.panel.press(`document.querySelector('.card:not([data-id="${id}"]) [value=once]')`);
  assert.deepEqual(JSON.parse(succeeded(await scripting)), nothing);

  // Past the last control, a person's Tab would leave the page for the browser's own parts.
  succeeded(await agent.call('browser_act', { action: 'press', key: 'Tab', repeat: 14 }));
  assert.match(
    (await agent.call('browser_act', { action: 'click', x: 1500, y: 250 })).text,
    /^E_BAD_ARG: .*outside the viewport/,
  );
  assert.match((await agent.call('browser_navigate', { url: `${user.origin}/panel.html` })).text, /^E_POLICY_DENIED/);
  for (const { targetId } of [unshared, user.panel, user.settings]) {
    assert.match((await agent.call('browser_snapshot', { targetId })).text, /^E_NO_TAB/);
    assert.match(
      (await agent.call('browser_tabs', { action: 'use', targetId, borrow: true })).text,
      /^E_ELEMENT_NOT_FOUND/,
    );
  }
  for (const action of ['cookies', 'setCookie', 'storage', 'save', 'load', 'mock', 'block']) {
    assert.match((await agent.call('browser_context', { action })).text, /^E_POLICY_DENIED/);
  }

  // The panel's own page cannot answer from a tab either.
  const copy = await user.open(`${user.origin}/panel.html`);
  await copy.press(`document.querySelector('[value=always]')`);
  assert.match((await waiter.call(...open)).text, /^E_APPROVAL_PENDING/);
  assert.equal((await user.answer('deny')).id, id);
  assert.equal(count(site, '/window'), 0);
});
