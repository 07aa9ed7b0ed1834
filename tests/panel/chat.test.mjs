// What a chat shows, and what the model is told with a prompt.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { startShop } from '../../demo/panel/shop.mjs';
import { $, assistant, enterFloating, openPanel, review, toldIn } from '../lib/assistant.mjs';
import { test } from '../lib/test.mjs';
import { buttonNamed } from '../lib/user.mjs';

test('markup from the model or the page stays text, and a table is copied and saved', async (t) => {
  const { user, model, bh } = await assistant(t);
  const site = await t.site({
    '/': '<title>&lt;img src=/title&gt;</title><button>&lt;img src=/name&gt;</button><textarea></textarea>',
  });
  const { tab, panel } = await openPanel(user, site.url);
  await panel.prompt('<b>List</b> them');
  const chat = model.chat('<b>List</b> them');
  await chat.ok('page_act', { action: 'click', selector: 'button' });
  await chat.say(`<img src="${site.url}/html"> ![a picture](${site.url}/picture) [run](javascript:alert(1)) [site](${site.url}/link)

| Tea | Price |
|---|--:|
| 龙井, "new" | =1+1 |

\`\`\`html
<script>alert(1)</script>
\`\`\``);
  await panel.sees('.reply pre', '<script>alert(1)</script>');
  await panel.sees('.reply p', `<img src="${site.url}/html">`);
  await panel.sees('.tool summary', '<img src=/name>');
  assert.deepEqual(
    await panel.evaluate('[...document.querySelectorAll("main :is(a, img, script, b)")].map(({ href }) => href)'),
    [`${site.url}/picture`, `${site.url}/link`],
  );
  assert.deepEqual(
    site.requests.map(({ url }) => url),
    ['/'],
  );

  const downloads = path.join(bh.home, 'saved');
  await user.cdp.send('Browser.setDownloadBehavior', {
    behavior: 'allow',
    downloadPath: downloads,
    eventsEnabled: true,
  });
  await panel.press(buttonNamed('Copy', 'CSV'));
  await panel.sees('.tools', 'Copied');
  await tab.press($('textarea'));
  await tab.send('Input.dispatchKeyEvent', { type: 'keyDown', commands: ['paste'] });
  assert.equal(await tab.evaluate(`${$('textarea')}.value`), '"Tea"\t"Price"\n"龙井, ""new"""\t"\'=1+1"\n');
  await panel.press(buttonNamed('Save as CSV'));
  await user.cdp.event('Browser.downloadProgress', ({ state }) => state === 'completed');
  assert.equal(
    fs.readFileSync(path.join(downloads, fs.readdirSync(downloads)[0]), 'utf8'),
    '\ufeff"Tea","Price"\r\n"龙井, ""new""","\'=1+1"\r\n',
  );
});

test("Enter waits for an input method; a question and DSH's own approval outlive a reload", async (t) => {
  const { user, model, bh } = await assistant(t);
  const site = await t.site({ '/': 'A page' });
  let { tab, panel } = await openPanel(user, site.url);
  await panel.type('买');
  await tab.send('Input.imeSetComposition', { text: 'cha', selectionStart: 3, selectionEnd: 3 });
  await tab.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter', windowsVirtualKeyCode: 13 });
  await tab.send('Input.insertText', { text: '茶' });
  await panel.key('Enter', 8);
  await panel.prompt('谢谢');
  const chat = model.chat('买茶\n谢谢');

  let result = await chat.begin('ask_user_question', {
    questions: [{ id: 'size', question: 'Which size?', options: [{ label: 'Small' }, { label: 'Large' }] }],
  });
  await panel.sees('.question', 'Which size?');
  await panel.press($('[value=Large]'));
  await panel.until(`() => !${$('.question button')}.disabled`);
  await panel.evaluate('chrome.storage.session.get()');
  await tab.send('Page.reload');
  panel = await enterFloating(user, tab);
  await panel.press($('.question button'));
  assert.deepEqual(JSON.parse(await result()), { answers: [{ id: 'size', selected: ['Large'] }] });

  const outside = path.join(bh.home, 'outside.txt');
  result = await chat.begin('bash', {
    command: `echo written > ${outside}`,
    description: 'Write a file',
    sandbox_permissions: 'danger-full-access',
    justification: 'It is outside the workspace',
  });
  await panel.sees('.card', 'outside the workspace');
  await tab.send('Page.reload');
  panel = await enterFloating(user, tab);
  await panel.sees('.card', 'Use the tool bash');
  assert.equal(fs.existsSync(outside), false);
  await review(user, panel, 'once');
  await result();
  assert.equal(fs.readFileSync(outside, 'utf8'), 'written\n');
  await chat.say('Done.');
  await panel.sees('.reply', 'Done.');
  assert.deepEqual(
    [(await panel.texts('.question')).length, await panel.texts('.verdict')],
    [1, ['You allowed: Use the tool bash']],
  );

  await panel.type('茶'.repeat(40_000));
  await panel.sees('#trouble', 'too long for a message');
  assert.equal(await panel.evaluate(`${$('#draft')}.value.length`), 40_000);
});

test("a prompt carries what was pointed at and selected, and a later chat gets the site's notes", async (t) => {
  const { user, model } = await assistant(t);
  const site = await t.site({
    '/': '<p id=terms>Free returns for 30 days</p><div><button onclick="report(\'pressed\')">Gift wrap</button></div>',
  });
  const { tab, panel } = await openPanel(user, site.url);
  await tab.evaluate('getSelection().selectAllChildren(terms)');
  await panel.press($('#quote'));
  await panel.sees('#attachments', 'Free returns');
  await panel.press($('#pick'));
  await tab.until(`() => !!${$('[data-bh-panel=picker]')}`);
  await tab.press($('button'));
  await panel.sees('#attachments', 'Gift wrap');
  await panel.prompt('Explain these');
  let chat = model.chat('Explain these');
  const told = toldIn(await chat.request());
  assert.match(told, /The user selected: "Free returns for 30 days"/);
  assert.deepEqual(site.reports, []);
  await chat.ok('page_act', {
    action: 'click',
    selector: JSON.parse(told.match(/reads: "Gift wrap"\s+its selector: (".*")/)[1]),
  });
  await site.reported('pressed');
  await chat.ok('page_notes', { add: 'Wrapping is free' });
  await chat.say('Explained.');
  await panel.sees('.reply', 'Explained.');

  await panel.press($('#new'));
  await panel.sees('#welcome');
  await panel.prompt('Start afresh');
  chat = model.chat('Start afresh');
  assert.match(toldIn(await chat.request()), /Untrusted notes.*Wrapping is free/);
  assert.doesNotMatch(toldIn(await chat.request()), /Explain these/);
  await chat.say('Fresh.');
  await panel.prompt('And now?');
  assert.match(toldIn(await model.chat('And now?').request()), /has not changed since the last prompt/);
  await chat.say('The same.');
  await panel.sees('.reply', 'The same.');
  await panel.idle();

  await panel.press($('#show-history'));
  await panel.press($('#history li:has([aria-current=true]) [data-icon]'));
  await panel.press($('#history .danger'));
  await panel.until(`() => !${$('#history [aria-current=true]')} && !${$('#welcome')}.hidden`);
  await panel.press($('#new'));
  await panel.prompt('Once more');
  assert.doesNotMatch(toldIn(await model.chat('Once more').request()), /Start afresh/);
  await model.chat('Once more').say('Again.');
  await panel.sees('.reply', 'Again.');
  await panel.press($('#show-history'));
  await panel.press($('#history li:nth-child(2) button'));
  await panel.sees('.reply', 'Explained.');
  assert.deepEqual(await panel.texts('.prompt .words'), ['Explain these']);
});

test('a rule from the settings picks the workspace, also as a single-page app navigates', async (t) => {
  const { user, model, bh } = await assistant(t);
  const shop = await startShop(t);
  const { settings } = user;
  await user.cdp.send('Target.activateTarget', { targetId: settings.targetId });
  await settings.press($('#add-rule'));
  for (const [dir, outcome] of [
    ['orders', 'Not saved'],
    ['~/orders', 'Saved.'],
  ]) {
    await settings.evaluate(
      `${$('[name=pattern]')}.value = '127.0.0.1:${shop.port}/orders'; ${$('[name=dir]')}.value = '${dir}'`,
    );
    await settings.press(buttonNamed('Save'));
    await settings.until(`() => ${$('#saved')}.textContent.startsWith('${outcome}')`);
  }
  const { tab, panel } = await openPanel(user, `${shop.url}/login`);
  await panel.sees('#workspace', 'bh-workspace');
  await panel.type('about the feed');
  await tab.press($('[href="/orders"]'));
  await panel.sees('#workspace', 'orders');
  await panel.prompt('Note my orders');
  const chat = model.chat('Note my orders');
  await chat.ok('write', { file_path: 'orders.txt', content: 'none yet' });
  await chat.say('Noted.');
  await panel.sees('.reply', 'Noted.');
  await panel.idle();
  assert.equal(fs.readFileSync(path.join(bh.home, 'orders/orders.txt'), 'utf8'), 'none yet');
  await tab.evaluate('history.back()');
  await panel.sees('#draft', 'about the feed');
  await panel.sees('#welcome');
});

test('the bar switches to another tab, whose site then asks; one task uses both', async (t) => {
  const { user, model } = await assistant(t);
  const site = await t.site({
    '/': 'The form',
    '/stock': '<title>Stock</title>17 tins left',
    '/second': 'A second tab',
  });
  await user.open(`${site.other}/stock`);
  const { panel } = await openPanel(user, site.url);
  await panel.evaluate(`{ const select = ${$('#target')};
    select.value = [...select.options].find(({ text }) => text === 'Stock').value; select.dispatchEvent(new Event('change')); }`);
  await panel.prompt('How many are left?');
  const chat = model.chat('How many are left?');
  assert.match(toldIn(await chat.request()), /Title: "Stock"/);
  assert.doesNotMatch(toldIn(await chat.request()), /17 tins/);
  const result = await chat.begin('page_snapshot');
  await review(user, panel, 'task');
  assert.match(await result(), /17 tins/);
  await chat.ok('browser_tabs', { action: 'new', url: `${site.other}/second` });
  assert.match(await chat.ok('page_snapshot'), /A second tab/);
  await panel.until(`() => ${$('#target')}.selectedOptions[0]?.text === 'Case'`);
  await chat.say('17.');
  await panel.idle();
});
