// Which tab a task gets when the user shares one, and what the log says of that.
import assert from 'node:assert/strict';
import { test } from '../lib/test.mjs';
import { buttonNamed, paired, startPaired } from '../lib/user.mjs';
import { SHOP, asked, atShop, click, count, succeeded } from './shop.mjs';

test('a tab whose page was prerendered is read, guarded and followed like any other', async (t) => {
  const { user, mcp } = await paired(t);
  const site = await t.site({
    ...SHOP,
    '/start': `<script type=speculationrules>{ "prerender": [{ "urls": ["/ahead"] }] }</script><a href="/ahead">On</a>
      <script>fetch('/when-loaded').then(() => document.links[0].click())</script>`,
    '/ahead': `${SHOP['/']}<script>document.addEventListener('prerenderingchange', () => report('activated'));
      fetch('/loaded')</script>`,
    '/when-loaded': (request, response) => site.requested('/loaded').then(() => response.end()),
  });
  // Chromium prerenders nothing for a tab that DevTools is attached to.
  await user.settings.evaluate(`chrome.tabs.create({ url: '${site.url}/start' })`);
  await site.reported('activated');
  await user.panel.press(buttonNamed('Share', new URL(site.url).host));
  await user.panel.until(`() => !!${buttonNamed('Take back')}`);
  const agent = await mcp();
  assert.match(succeeded(await asked(user, agent, ['browser_snapshot'], 'task')), /Your basket/);
  assert.match((await asked(user, agent, click('Partner'), 'deny')).text, /^E_APPROVAL_DENIED/);
  assert.equal(count(site, '/away'), 0);
  assert.match(succeeded(await asked(user, agent, click('Go'), 'once')), /\/sent\n"Sent"/);
  assert.match(succeeded(await agent.call('browser_navigate', { url: site.url })), /Your basket/);
});

test('after one tab is taken back and another shared, the task has the new one', async (t) => {
  const pair = await paired(t);
  const { agent, user } = await atShop(t, pair);
  const next = await t.site({ '/': '<h1>Second tab</h1><button onclick="report(\'saved\')">Save</button>' });
  const swap = async () => {
    await user.panel.press(buttonNamed('Take back'));
    await user.panel.until(`() => !${buttonNamed('Take back')}`);
    await user.share(next.url);
  };
  await swap();
  const seen = succeeded(await asked(user, agent, ['browser_snapshot'], 'task'));
  assert.match(seen, /Second tab[^]*the user took back tab/);

  // A step that was meant for one tab is not taken in another.
  await swap();
  assert.match((await agent.call(...click('Save'))).text, /^E_STALE_TARGET: the user has shared another tab/);
  assert.deepEqual(next.reports, []);
  succeeded(await asked(user, agent, ['browser_snapshot'], 'task'));
  succeeded(await agent.call(...click('Save')));
});

test('two connections of one client have two names, on their cards and in the log', async (t) => {
  const { user, mcp, bh } = await paired(t);
  const site = await t.site(SHOP);
  const names = [];
  for (const agent of [await mcp(), await mcp()]) {
    const { cards } = await asked(user, agent, ['browser_navigate', { url: site.url }], 'task');
    names.push(/^(.*) asks to/.exec(cards[0].text)[1]);
  }
  assert.notEqual(names[0], names[1]);
  const log = await bh.ok('log');
  for (const name of names) assert.ok(log.includes(`  ${name}  ${site.url}  You allowed`), log);
});

test('the log has a share that was made while the daemon was down, and unpairing', async (t) => {
  const { bh, user } = await startPaired(t);
  const site = await t.site(SHOP);
  assert.doesNotMatch(await bh.ok('doctor'), /FAIL/);
  await bh.ok('daemon', 'stop');
  await user.panel.until('() => !document.querySelector(".state.connected")');
  await user.share(site.url);
  await bh.ok('daemon', 'start');
  await user.connected();
  succeeded(await asked(user, await bh.mcp(), ['browser_snapshot'], 'task'));
  await bh.ok('unpair');
  assert.match(await bh.ok('log'), /You shared a tab\n[^]*You unpaired the extension\n/);
});
