// Sharing, taking back, several tasks, and the page_* tools.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { readPng } from '../lib/png.mjs';
import { range } from '../lib/scratch.mjs';
import { seeded } from '../lib/seeded.mjs';
import { test } from '../lib/test.mjs';
import { buttonNamed, paired } from '../lib/user.mjs';
import { SHOP, asked, atShop, click, count, succeeded } from './shop.mjs';

test('taking a tab back ends the call in it, and Stop keeps the agent from opening another', async (t) => {
  const { site, agent, user } = await atShop(t, await paired(t));
  const reply = agent.call('browser_act', {
    action: 'click',
    name: 'Save',
    expectText: 'Never shown',
    expectTimeoutMs: 30_000,
  });
  await user.answer('once');
  await site.requested('/save');
  await user.panel.press(buttonNamed('Take back'));
  assert.match((await reply).text, /^E_STOPPED_BY_USER.*acted: unknown/);
  await user.panel.until(`() => !!${buttonNamed('Share')}`);
  assert.match((await agent.call('browser_snapshot')).text, /^E_NO_TAB/);

  await user.panel.press(buttonNamed('Stop the agent'));
  await user.panel.until(`() => !!${buttonNamed('Resume')}`);
  assert.match((await agent.call('browser_navigate', { url: site.url })).text, /^E_STOPPED_BY_USER/);
  await user.panel.press(buttonNamed('Resume'));
  await user.panel.until(`() => !${buttonNamed('Resume')}`);
  succeeded(await asked(user, agent, ['browser_navigate', { url: site.url }], 'task'));
  assert.equal(count(site, '/save'), 1);
});

test('the toolbar button shares the tab in front', async (t) => {
  const { user, mcp } = await paired(t);
  const site = await t.site(SHOP);
  const { targetId } = await user.open(site.url);
  const { targetInfos } = await user.cdp.send('Target.getTargets', { filter: [{ type: 'tab' }] });
  await user.cdp.send('Extensions.triggerAction', {
    id: new URL(user.origin).host,
    targetId: targetInfos.find(({ url }) => url.startsWith(site.url)).targetId,
  });
  await user.panel.until(`() => !!${buttonNamed('Take back')}`);
  assert.ok(succeeded(await (await mcp()).call('browser_tabs', { action: 'list' })).startsWith(targetId));
});

test('after Stop, the toolbar button neither shares a tab nor resumes', async (t) => {
  const { site, agent, user } = await atShop(t, await paired(t));
  await user.panel.press(buttonNamed('Stop the agent'));
  await user.panel.until(`() => !!${buttonNamed('Resume')}`);
  await user.open(site.other);
  const { targetInfos } = await user.cdp.send('Target.getTargets', { filter: [{ type: 'tab' }] });
  await user.cdp.send('Extensions.triggerAction', {
    id: new URL(user.origin).host,
    targetId: targetInfos.find(({ url }) => url.startsWith(site.other)).targetId,
  });
  assert.match((await agent.call('browser_navigate', { url: site.url })).text, /^E_STOPPED_BY_USER/);
  await user.panel.press(buttonNamed('Resume'));
  await user.panel.until(`() => !${buttonNamed('Resume')}`);
  assert.match((await agent.call('browser_snapshot')).text, /^E_NO_TAB/);
});

test('a call at any moment of a reload asks for the site, and shows nothing of it', async (t) => {
  const { bh, user } = await paired(t);
  const site = await t.site({ '/': { body: '<p>Private words</p>', delayMs: 30 } });
  const tab = await user.share(site.url);
  const random = seeded(7919);
  for (const round of range(8)) {
    const call = bh.run('--browser', 'user', '--lane', `early-${round}`, '--approval-wait-ms', '1', 'text');
    await tab.evaluate(`void setTimeout(() => location.reload(), ${random(120)})`).catch(() => {}); // the last reload may be under way
    const { output } = await call;
    assert.match(output, /^E_/);
    assert.doesNotMatch(output, /Private words/);
    await bh.run('--browser', 'user', '--lane', `early-${round}`, 'task', 'close');
  }
});

test('listeners and timers are seen in a page that loaded before it was shared', async (t) => {
  const { agent } = await atShop(t, await paired(t), [], {
    '/': `<div><span>Plain</span></div><div><span id=more>More</span></div><iframe src="/frame"></iframe><script>
      more.addEventListener('click', () => setTimeout(() => more.after('Later'), 300))</script>`,
    '/frame': `<span id=inner>Inner</span><script>inner.addEventListener('mousedown', () => {})</script>`,
  });
  const view = succeeded(await agent.call('browser_snapshot'));
  assert.deepEqual(
    [...view.matchAll(/clickable "(\w+)"/g)].map(([, name]) => name),
    ['More', 'Inner'],
  );
  assert.match(succeeded(await agent.call(...click('More'))), /Later/);
});

test('a PDF, a download from a new window, and a diagnosis come from the shared tab', async (t) => {
  const { agent } = await atShop(t, await paired(t), [], {
    '/': '<a href=/bill.csv target=_blank>Bill</a>',
    '/bill.csv': { body: 'tea,12', headers: { 'content-disposition': 'attachment' } },
  });
  const saved = async (...call) =>
    fs.readFileSync(/\/\S+\.(pdf|csv)/.exec(succeeded(await agent.call(...call)))[0], 'latin1');
  assert.match(await saved('browser_pdf'), /^%PDF/);
  assert.equal(await saved('browser_download', { name: 'Bill' }), 'tea,12');
  assert.match(succeeded(await agent.call('browser_diagnose')), /screenshot: \//);
  assert.match(succeeded(await agent.call('browser_status')), /the user's.*borrowed, current/s);
});

test("a failure in the user's browser saves nothing, in a shared tab or in the task's own", async (t) => {
  const pair = await paired(t);
  const { site, agent } = await atShop(t, pair, ['--action-timeout-ms', '0']);
  const reports = () => {
    const folder = path.join(pair.bh.stateDir, 'diagnostics');
    return fs.existsSync(folder) ? fs.readdirSync(folder, { recursive: true }) : [];
  };
  const before = reports();
  assert.match((await agent.call(...click('Absent'))).text, /^E_ELEMENT_NOT_FOUND/);
  succeeded(await agent.call('browser_navigate', { url: `${site.url}/same`, newTab: true }));
  assert.match((await agent.call(...click('Absent'))).text, /^E_ELEMENT_NOT_FOUND/);
  assert.deepEqual(reports(), before);
});

test('a PDF that the browser would show is downloaded under its name, or opened, or named as the cause', async (t) => {
  const pdf = (headers) => ({ body: '%PDF-1.4 bill', headers: { 'content-type': 'application/pdf', ...headers } });
  const { site, agent } = await atShop(t, await paired(t), [], {
    '/': '<a href=/march>Plain</a> <a href=/named>Named</a> <a href=/april target=_blank>Popup</a>',
    '/march': pdf(),
    '/april': pdf(),
    '/named': pdf({ 'content-disposition': 'inline; filename="May bill.pdf"' }),
    '/embeds': '<button>Sign</button><embed src=/march><iframe src=/april></iframe>',
  });
  for (const [name, wanted] of [
    ['Plain', 'march.pdf'],
    ['Named', 'May bill.pdf'],
    ['Popup', 'april.pdf'],
  ]) {
    const [, file] = /bytes to "(.+)"/.exec(succeeded(await agent.call('browser_download', { name })));
    assert.deepEqual([path.basename(file), fs.readFileSync(file, 'utf8')], [wanted, '%PDF-1.4 bill']);
  }
  assert.match(
    (await agent.call('browser_act', { action: 'click', name: 'Plain', expectText: 'Never shown' })).text,
    /^E_STALE_TARGET: the tab has loaded a PDF/,
  );
  assert.match(succeeded(await agent.call('browser_snapshot')), /this is a PDF/);
  assert.match(succeeded(await agent.call('browser_navigate', { url: `${site.url}/embeds` })), /button "Sign"/);
  assert.match(succeeded(await agent.call('browser_navigate', { url: `${site.url}/april` })), /this is a PDF/);
});

test('two tasks work at once, each in a group of its own', async (t) => {
  const { bh, user } = await paired(t);
  const site = await t.site(SHOP);
  const lanes = ['ann', 'bob'];
  const opening = Promise.all(lanes.map((lane) => bh.ok('--lane', lane, 'open', site.url)));
  await user.panel.until(`() => !!${buttonNamed('Show the next request (1 more)')}`);
  await user.answer('task');
  await user.answer('task');
  await opening;
  await Promise.all([
    ...lanes.map((lane) => bh.ok('--lane', lane, 'click', 'Save')),
    user.answer('once').then(() => user.answer('once')),
  ]);
  await site.until(() => count(site, '/save') === 2);
  for (const lane of lanes) assert.equal((await bh.json('--lane', lane, 'task')).group.title, lane);
  assert.deepEqual(
    await user.panel.evaluate('chrome.tabGroups.query({}).then((groups) => groups.map(({ title }) => title).sort())'),
    ['ann', 'bob'],
  );
  for (const lane of lanes) assert.equal((await bh.json('--lane', lane, 'task', 'close')).closedTabs.length, 1);
});

test('where the user goes in a shared tab is not stopped, and not shown to the agent', async (t) => {
  const { site, agent, user, tab } = await atShop(t, await paired(t));
  const { loaderId } = await tab.send('Page.navigate', { url: `${site.other}/away` });
  await user.cdp.event('Page.lifecycleEvent', (event) => event.loaderId === loaderId && event.name === 'load');
  const {
    text,
    cards: [card],
  } = await asked(user, agent, ['browser_extract', { mode: 'network' }], 'deny');
  assert.match(text, /^E_APPROVAL_DENIED/);
  assert.ok(card.text.includes(site.other));
});

test('the page tools read, act, wait, scroll, capture and navigate in the shared tab', async (t) => {
  const pair = await paired(t);
  const { site, agent, user, tab } = await atShop(t, pair, ['--tools', 'page'], {
    '/long': `<html lang=zh><body style="margin:0"><div id=red style="width:120px;height:60px;background:red"></div>
      <button onclick="fetch('/api', { method: 'POST', body: JSON.stringify({ password: 'hunter2', item: 'tea' }) }).then((response) => response.text())">Look up</button>
      <div style="height:3000px"></div>`,
    '/api': { body: '{"token":"abc123","total":12}' },
  });
  const json = async (...call) => JSON.parse(succeeded(await agent.call(...call)));
  assert.deepEqual(
    (await agent.listTools()).tools.map(({ name }) => name.replace('page_', '')),
    ['snapshot', 'act', 'scroll', 'navigate', 'wait', 'eval', 'screenshot', 'network', 'notes'],
  );

  const view = await json('page_snapshot');
  const save = view.elements.find(({ label }) => label === 'Save');
  assert.deepEqual([view.tabId, view.title, save.role, save.selector], [tab.targetId, 'Tea shop', 'button', '#save']);
  assert.match(view.visibleText, /Your basket\nJasmine tea/);
  assert.equal(save.x, await tab.evaluate('Math.round(save.getBoundingClientRect().x)'));
  await json('page_act', { action: 'type', selector: '#note', text: 'old' });
  await json('page_act', { action: 'type', selector: '#note', text: 'new', tabId: view.tabId });
  await json('page_act', { action: 'key', key: '!' });
  const allowed = async (...call) => JSON.parse(succeeded(await asked(user, agent, call, 'once')));
  assert.match((await allowed('page_act', { action: 'click', ...save.center })).changes, /Saved/);
  assert.equal((await site.requested('/save')).body, 'new!');
  await json('page_act', { action: 'clear', selector: '#note' });
  const evaluate = (expression) => allowed('page_eval', { expression });
  assert.deepEqual(await evaluate('return { note: note.value }'), { note: '' });
  assert.equal(await evaluate('return Promise.resolve(1)'), 'PROMISE');
  assert.match(
    (await asked(user, agent, ['page_act', { action: 'click', selector: '#pay' }], 'deny')).text,
    /^E_APPROVAL_DENIED/,
  );
  assert.match(
    (await asked(user, agent, ['page_act', { action: 'click', selector: '[href$=away]' }], 'deny')).text,
    /^E_APPROVAL_DENIED/,
  );

  assert.equal((await json('page_navigate', { action: 'go', url: `${site.url}/long` })).tabId, tab.targetId);
  assert.equal((await json('page_wait', { condition: 'selector', selector: '#red' })).ok, true);
  assert.deepEqual(await json('page_wait', { condition: 'selector', selector: '#none', timeout: 1 }), {
    ok: false,
    condition: 'selector',
    reason: 'timeout',
  });
  await allowed('page_act', { action: 'click', selector: 'button' });
  const {
    entries: [newest, older],
  } = await json('page_network');
  assert.match(newest.requestBody + newest.responseBodyPreview, /tea.*total/s);
  assert.doesNotMatch(JSON.stringify(newest), /hunter2|abc123/);
  assert.match(older.url, /save/);
  await json('page_network', { clear: true });
  assert.equal((await json('page_network')).count, 0);

  const shot = async (args) => readPng(fs.readFileSync((await json('page_screenshot', args)).path));
  const element = await shot({ mode: 'element', selector: '#red', name: 'red' });
  assert.deepEqual([element.width, element.height, element.at(60, 30)], [120, 60, '255,0,0']);
  assert.ok(fs.existsSync(path.join(pair.bh.home, 'screenshots/red.png')));
  assert.ok((await shot({ mode: 'full' })).height > 3000);
  assert.equal((await json('page_scroll', { y: 900 })).viewport.y, 900);
  assert.equal((await json('page_act', { action: 'scroll', direction: 'up', amount: 100 })).viewport.y, 800);
  assert.equal((await json('page_navigate', { action: 'back' })).title, 'Tea shop');
  assert.deepEqual([count(site, '/paid'), count(site, '/away')], [0, 0]);
  assert.match((await agent.call(...click('Save'))).text, /^E_POLICY_DENIED: the tools setting is page/);
});
