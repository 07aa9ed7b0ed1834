// Bulk work with no terminal: files into a chat and out of it, and routines.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { startOwnApp } from '../apps/apps.mjs';
import { $, assistant, openPanel, review, startAssistant, toldIn, withChat } from '../lib/assistant.mjs';
import { writeFile } from '../lib/scratch.mjs';
import { test } from '../lib/test.mjs';

const set = (panel, selector, value) =>
  panel.until(`() => { const control = ${$(selector)}; if (!control?.checkVisibility()) return false;
  control.value = ${JSON.stringify(value)}; return control.value === ${JSON.stringify(value)} && control.dispatchEvent(new Event('change', { bubbles: true })); }`);

async function chooseFile(panel, selector, file) {
  await panel.until(`() => !!${$(selector)}`);
  const {
    result: { objectId },
  } = await panel.send('Runtime.evaluate', { expression: $(selector) });
  await panel.send('DOM.setFileInputFiles', { objectId, files: [file] });
}

async function saveRoutine(panel, name) {
  await panel.press($('#keep summary'));
  await set(panel, '#routine-name', name);
  await panel.press($('#keeping button'));
  await panel.sees('.routine.done');
}

async function sidePanelAt(user, url) {
  const side = withChat(await user.openSide());
  const tab = await user.open(url);
  await side.until(
    `() => ${$('#target')}.selectedOptions[0]?.text === ${JSON.stringify(await tab.evaluate('document.title'))}`,
  );
  await side.sees('#welcome');
  return { side, tab };
}

test("a chat's script works in the shared tab, and one answer covers its loop", async (t) => {
  const { user, model } = await assistant(t);
  const row = (n) =>
    `<li>Draft ${n} <button onclick="fetch('/remove/${n}', { method: 'POST' }); parentNode.remove()">Delete</button>`;
  const site = await t.site({ '/': `<ul>${[1, 2, 3].map(row).join('')}</ul>` });
  const { panel } = await openPanel(user, site.url);
  await panel.prompt('Clear my drafts');
  const chat = model.chat('Clear my drafts');
  await chat.request();
  const code = `const all = page.getByText('Delete'); while (await all.count()) await all.first().click()`;
  const result = await chat.begin('browser_run', { code });
  await review(user, panel, 'all');
  assert.match(await result(), /clicked e\d+ button "Delete" near "Draft 1.*2 more like it: .*Draft 2.*Draft 3/);
  await chat.say('Done.');
  await panel.until(`() => /Run a script of several steps[^]*with all like it/.test(document.body.innerText)`);
  assert.equal(site.requests.filter(({ method }) => method === 'POST').length, 3);
});

test('an attached file is uploaded, a pasted picture is named, and a harvest can be previewed', async (t) => {
  const { user, model } = await assistant(t);
  const site = await t.site({
    '/': `<input type=file aria-label=Receipt onchange="files[0].text().then((text) => report(files[0].name + text))">
    <table><tr><th>Tea<th>Price<tr><td>Sencha<td>9<tr><td>Oolong<td>12</table>`,
  });
  const { panel } = await openPanel(user, site.url);
  const file = path.join(t.scratch(), '收据.txt');
  writeFile(file, ' paid');
  await chooseFile(panel, '#files', file);
  await panel.sees('.chip', '收据.txt');
  await panel.evaluate(`{ const clipboardData = new DataTransfer(); clipboardData.items.add(new File([Uint8Array.of(137, 80)], 'image.png', { type: 'image/png' }));
    ${$('#draft')}.dispatchEvent(new ClipboardEvent('paste', { clipboardData })); }`);
  await panel.sees('.chip', 'image.png');
  await panel.prompt('Upload it');
  const chat = model.chat('Upload it');
  const [, stored] = /by this path: "(.*收据.txt)"\n {2}it begins: " paid"\n.*image.png"/.exec(
    toldIn(await chat.request()),
  );
  const side = await user.openSide();
  const result = await chat.begin('browser_upload', { name: 'Receipt', paths: [stored] });
  assert.match((await user.answer('once')).text, /收据\.txt/);
  await result();
  await site.reported('收据.txt paid');
  await user.close(side);

  await chat.ok('browser_extract', { mode: 'rows', path: 'teas.csv' });
  await chat.say('Done.');
  await panel.idle();
  await panel.press($('.file summary'));
  assert.match(await panel.sees('.file table'), /^Tea\s+Price\s+Sencha\s+9\s+Oolong\s+12$/);
});

test('a job is saved as a routine, run once, then for a file with one card, stopped and resumed', async (t) => {
  const { user, model } = await assistant(t);
  const site = await t.site({
    '/': '<title>Orders</title><form method=post action=/add><label>Customer <input name=customer></label><label>Tea <input name=tea></label><button>Add</button></form>',
    // The first row of the file gets no answer, so that Stop finds it under way.
    '/add': (_, response, body) =>
      body.includes('Oolong') ||
      response.writeHead(200, { 'content-type': 'text/html' }).end('<title>Orders</title><h1>Added</h1>'),
  });
  const added = () => site.requests.filter(({ url }) => url === '/add').map(({ body }) => decodeURIComponent(body));
  const { side } = await sidePanelAt(user, site.url);
  t.defer(() => user.close(side));
  await side.prompt('Add an order');
  const chat = model.chat('Add an order');
  await chat.ok('page_act', { action: 'type', selector: '[name=customer]', text: 'Ann' });
  await chat.ok('page_act', { action: 'type', selector: '[name=tea]', text: 'Sencha' });
  const result = await chat.begin('page_act', { action: 'click', selector: 'button' });
  await user.answer('once');
  await result();
  await chat.say('Added.');
  await saveRoutine(side, 'add an order');

  await side.press($('#new'));
  await side.sees('#welcome');
  await side.press($('#show-routines'));
  await side.press($('.choice'));
  await set(side, '[aria-label=Customer]', 'Bob');
  await side.press($('.plan .primary'));
  await user.answer('once');
  await side.sees('.routine.done', 'add-an-order');

  const file = path.join(t.scratch(), 'orders.csv');
  // As Excel saves it in China: a title above the header, and GBK.
  writeFile(
    file,
    Buffer.concat([
      Buffer.from('Orders for May;\r\n\r\nWho;TEA\r\n'),
      Buffer.from([0xd5, 0xc5]),
      Buffer.from(';Oolong\r\nDee;Assam\r\nEve;Mate\r\nFay;Mint\r\n'),
    ]),
  );
  await side.press($('#show-routines'));
  await side.press($('.choice'));
  await chooseFile(side, '.plan [type=file]', file);
  await side.sees('.preview .why', 'encoding');
  await set(side, '.plan .field:nth-of-type(2) select', 'GB18030');
  await set(side, '[aria-label="The column for Customer"]', 'Who');
  assert.match(await side.sees('.preview', '张'), /Customer\s+Tea\s+张\s+Oolong|Tea\s+Customer\s+Oolong\s+张/);
  await side.press($('.plan .primary'));
  assert.match((await user.answer('once')).text, /for 4 rows/);
  await site.until(() => added().length > 2);
  await side.press($('#stop'));
  await side.press($('.routine.stopped .again'));
  await side.sees('.preview', '张');
  await side.press($('.plan .primary'));
  await user.answer('once');
  await side.until(`() => document.querySelectorAll('.routine.done').length === 2`);
  // The file, and then the turn's end, come after that and move the list.
  await side.idle();
  await side.drawn();
  await side.press($('.file:last-child summary'));
  assert.match(await side.sees('.file table'), /Row\s+Outcome\s+Detail\s+4\s+May have been sent[^]*7\s+Done/);
  assert.deepEqual(
    added(),
    ['Ann Sencha', 'Bob Sencha', '张 Oolong', 'Dee Assam', 'Eve Mate', 'Fay Mint'].map(
      (row) => `customer=${row.replace(' ', '&tea=')}`,
    ),
  );
});

test('a routine whose card is left until it expires ends there, and does not start again', async (t) => {
  const { user, model, bh } = await startAssistant(t, { clock: true });
  const post = (url) => `fetch('${url}', { method: 'POST', body: 1 }).then(() => (out.textContent = 'Did ${url}'))`;
  const site = await t.site({
    '/': `<title>Bills</title><button id=make onclick="${post('/invoice')}">Make invoice</button>
      <button id=mail onclick="${post('/mail')}">Send</button><p id=out></p>`,
    '/invoice': 'ok',
    '/mail': 'ok',
  });
  const { side } = await sidePanelAt(user, site.url);
  await side.prompt('Bill them');
  const chat = model.chat('Bill them');
  for (const selector of ['#make', '#mail']) {
    const result = await chat.begin('page_act', { action: 'click', selector });
    await user.answer('once');
    await result();
  }
  await chat.say('Billed.');
  await saveRoutine(side, 'bill');

  await side.press($('#show-routines'));
  await side.press($('.choice'));
  await side.press($('.plan .primary'));
  await user.answer('once');
  assert.match((await user.card()).text, /Click the button "Send"/);
  bh.pass(6 * 60_000);
  await side.sees('.routine.failed');
  await user.noCard();
  assert.deepEqual(
    site.requests.filter(({ method }) => method === 'POST').map(({ url }) => url),
    ['/invoice', '/mail', '/invoice'],
  );
});

test.slow('in Chinese, a table is harvested from phpMyAdmin and filed in Gitea as a routine', async (t) => {
  const [{ user, model, bh }, source, sink] = [
    await startAssistant(t, { env: { LANGUAGE: 'zh_CN' } }),
    await startOwnApp(t, 'phpmyadmin'),
    await startOwnApp(t, 'gitea'),
  ];
  for (const { url, login } of [source, sink]) {
    const tab = await user.open(url + login.path);
    await tab.evaluate(`{ const { form } = ${$('[type=password]')}, fields = form.querySelectorAll('input:not([type=hidden])');
      ${JSON.stringify(Object.values(login.fields))}.forEach((value, i) => (fields[i].value = value)); form.requestSubmit(); }`);
    await user.cdp.event(
      'Page.frameNavigated',
      ({ frame }) => frame.id === tab.targetId && frame.url.startsWith(url) && frame.url !== url + login.path,
    );
  }
  model.title = '商品与工单';
  const names = (await source.sql('select name from products where id <= 5')).flat();
  const { side } = await sidePanelAt(user, `${source.url}/index.php?route=/sql&db=shop&table=products`);
  await side.prompt('把前五个商品存成表格');
  let chat = model.chat('把前五个商品存成表格');
  await chat.ok('browser_extract', { mode: 'rows', path: '商品.csv', maxRows: 5 });
  await chat.say('已保存。');
  await side.sees('.file', '商品.csv');
  await side.idle();

  await user.open(`${sink.url}/ada/tracker/issues/new`);
  await side.sees('#welcome');
  await side.prompt('建一个工单');
  chat = model.chat('建一个工单');
  await chat.ok('page_act', { action: 'type', selector: '#issue_title', text: '补货' });
  const result = await chat.begin('page_act', { action: 'click', selector: '#new-issue button.primary' });
  await user.answer('once');
  await result();
  await chat.say('已创建。');
  await saveRoutine(side, '新建工单');
  await side.press($('#show-routines'));
  await side.press($('.choice'));
  await set(side, '.plan [name=source]', '0');
  await set(side, '.plan select[aria-label]', 'name');
  await side.sees('.plan .primary', '运行 5 行');
  await side.drawn();
  user.photograph('zh-routine');
  await side.press($('.plan .primary'));
  await user.answer('once');
  await side.until(`() => ${$('.routine progress')}?.max === 5`);
  await side.sees('.routine.done .tally', '已完成：5');
  await side.idle();
  await side.drawn();
  await side.press($('.file:last-child summary'));
  await side.sees('.file table', '已完成');
  await side.drawn();
  user.photograph('zh-outcomes');
  assert.deepEqual(
    (await sink.api('/repos/ada/tracker/issues?limit=6&type=issues')).map(({ title }) => title).reverse(),
    ['补货', ...names],
  );
  assert.ok(fs.existsSync(path.join(bh.stateDir, 'flows/新建工单.json')));
});
