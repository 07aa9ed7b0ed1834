// What happens when a part is missing, ends or starts again.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { $, assistant, enterFloating, openPanel, startAssistant, toldIn, withChat } from '../lib/assistant.mjs';
import { VISION } from '../lib/dsh.mjs';
import { writeFile } from '../lib/scratch.mjs';
import { test } from '../lib/test.mjs';

test('in Chinese, each missing part says what to do, and the prompt is not lost', async (t) => {
  const { user, model, bh, dsh } = await startAssistant(t, {
    config: { dshPath: '~/absent/dsh' },
    daemonEnv: { DEEPSEEK_API_KEY: undefined },
    env: { LANGUAGE: 'zh_CN' },
  });
  const site = await t.site({ '/': '<button>立即付款</button>' });
  const { panel } = await openPanel(user, site.url);
  await panel.prompt('帮我付款');
  await panel.sees('.notice', 'absent/dsh');
  writeFile(path.join(bh.stateDir, 'config.json'), '{"extPort": 0}');
  await panel.press($('.again'));
  await panel.sees('.notice', '模型还没有 API 密钥');

  await bh.ok('daemon', 'stop');
  await panel.sees('#link', 'bh daemon start');
  await panel.type('草稿');
  // Where DSH's Models page keeps them.
  writeFile(path.join(dsh.home, '.credentials.yaml'), 'DEEPSEEK_API_KEY: scripted\n', { mode: 0o600 });
  writeFile(path.join(dsh.home, 'settings.yaml'), JSON.stringify({ [VISION.id]: VISION.config }));
  await bh.ok('daemon', 'start');
  await panel.sees('.state.connected');
  await panel.press($('.again'));
  const chat = model.chat('帮我付款');
  await chat.fail(401, 'Invalid key');
  await panel.sees('.notice', '密钥无效');
  await panel.press($('.again'));
  await chat.ok('page_screenshot');
  assert.match(JSON.stringify(await chat.request()), /data:image\/png/);
  await chat.begin('page_act', { action: 'click', selector: 'button' });
  assert.match(await panel.sees('.card'), /点击按钮 "立即付款"\s+Case · \S+\s+这看起来是付款操作。/);
  assert.deepEqual(await panel.texts('.prompt .words'), ['帮我付款']);
  assert.equal(await panel.evaluate(`${$('#draft')}.value`), '草稿');

  await bh.ok('unpair');
  await panel.sees('#link', 'bh pair');
  assert.deepEqual(await user.errors(), []);
});

test.slow('a running DSH lists the chat; a restarted browser, daemon or DSH loses nothing', async (t) => {
  let { user, model, bh, dsh, browse } = await startAssistant(t);
  await bh.ok('setup', 'dsh');
  const web = await dsh.web();
  const site = await t.site({ '/': '<h1>Ledger</h1>' });
  let { panel } = await openPanel(user, site.url);
  await panel.until(`() => ${$('.state')}.title.includes('that you started')`);
  await panel.prompt('Check the ledger');
  const chat = model.chat('Check the ledger');
  assert.match(await chat.ok('page_snapshot'), /Ledger/);
  assert.match(JSON.stringify(await web.session().list()), /"bh-[0-9a-f-]{36}"/);
  assert.equal(fs.existsSync(path.join(bh.stateDir, 'dsh')), false);
  const result = await chat.begin('ask_user_question', { questions: [{ id: 'year', question: 'Which year?' }] });
  await panel.sees('.question', 'Which year?');
  await panel.press($('#write-aside'));
  const side = withChat(await user.enterSide());
  await side.sees('.question');
  await side.type('and then');
  await panel.until(`() => ${$('#draft')}.value === 'and then'`);
  await side.evaluate('chrome.storage.local.get()');

  await user.cdp.send('Browser.close').catch(() => {}); // it may close before it answers
  await user.cdp.closed;
  await user.browser.stop();
  await bh.ok('daemon', 'stop');
  await bh.ok('daemon', 'start');
  user = await browse();
  const reopened = await openPanel(user, site.url);
  ({ panel } = reopened);
  await panel.until(`() => ${$('#draft')}.value === 'and then'`);
  await panel.press($('.question.asked input'));
  await reopened.tab.send('Input.insertText', { text: '2024' });
  await panel.press($('.question button'));
  assert.match(await result(), /"custom":"2024"/);
  await chat.say('It balances.');
  await panel.sees('.reply', 'It balances.');
  await panel.idle();

  await web.child.stop();
  await panel.prompt(' the totals');
  const next = model.chat('and then the totals');
  assert.match(toldIn(await next.request()), /Check the ledger/);
  assert.match(await next.ok('page_snapshot'), /Ledger/);
  await next.say('They add up.');
  await panel.sees('.reply', 'They add up.');
  assert.deepEqual(
    await panel
      .texts('#log > :not([hidden], .tool)')
      .then((texts) => texts.map((text) => text.replace(/^You said:|\s+/g, ' ').trim())),
    ['Check the ledger', 'Which year? 2024', 'It balances.', 'and then the totals', 'They add up.'],
  );
});

test('a reload withdraws a request that was bound to the page, and the model asks again', async (t) => {
  const { user, model } = await assistant(t);
  const site = await t.site({ '/': '<button onclick="report(\'deleted\')">Delete</button>' });
  const { tab, panel: first } = await openPanel(user, site.url);
  await first.prompt('Delete it');
  const chat = model.chat('Delete it');
  const click = ['page_act', { action: 'click', selector: 'button' }];
  const result = await chat.begin(...click);
  await first.sees('.card', 'Delete');
  await tab.send('Page.reload');
  assert.match(await result(), /E_APPROVAL_VOID/);
  const panel = await enterFloating(user, tab);
  await chat.begin(...click);
  await panel.sees('.verdict', 'Withdrawn');
  await panel.sees('.card', 'Delete');
  await panel.press($('#stop'));
  await panel.sees('.notice', 'Stopped.');
  await panel.until(`() => !${$('.card')}`);
  assert.deepEqual(site.reports, []);
});
