// What a person meets in a day's use: models that hang or retry, stopped steps, awkward pages.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import {
  $,
  assistant,
  enterFloating,
  inShell,
  middleOf,
  openPanel,
  pressBubble,
  shellBox,
  startAssistant,
  stateWhere,
  toldIn,
} from '../lib/assistant.mjs';
import { range, writeFile } from '../lib/scratch.mjs';
import { sendSignal } from '../lib/signals.mjs';
import { test } from '../lib/test.mjs';

test('a retried stream is shown once, Chinese Markdown holds, and a stopped step says whether it ran', async (t) => {
  const { user, model } = await assistant(t);
  const site = await t.site({ '/': '<button onclick="report(\'more\')">More</button>' });
  const { panel } = await openPanel(user, site.url);
  await panel.prompt('Add it up');
  const chat = model.chat('Add it up');
  await chat.write('The total is 1');
  await panel.sees('.reply', 'The total is 1');
  await chat.drop();
  await chat.write('The total is 12');
  assert.equal(await panel.sees('.reply', 'is 12'), 'The total is 12');
  await chat.say('8\n\n**价格：**68元，见 https://shop.example/a，然后**「付款」**即可。`a，**b`');
  await panel.idle();
  assert.deepEqual(await panel.texts('.reply :is(strong, a, code)'), [
    '价格：',
    'https://shop.example/a',
    '「付款」',
    'a，**b',
  ]);
  assert.equal(await panel.evaluate(`${$('.reply a')}.href`), 'https://shop.example/a');

  await panel.prompt('Press it twice');
  await model.chat('Press it twice').beginAll([
    ['page_wait', { condition: 'selector', selector: '#never', timeout: 20_000 }],
    ['page_act', { action: 'click', selector: 'button' }],
  ]);
  await panel.sees('.tool.running');
  await panel.press($('#stop'));
  await panel.sees('.notice', 'Stopped.');
  assert.deepEqual(await panel.texts('.tool .status'), ['Stopped', 'Not run']);
  assert.deepEqual(site.reports, []);
});

test('a silent model is named, and a half-streamed reply outlives a killed daemon', async (t) => {
  const { user, model, bh } = await startAssistant(t, { clock: true });
  const { panel } = await openPanel(user, (await t.site({ '/': '<h1>Tea</h1>' })).url);
  await panel.prompt('Think hard');
  await model.chat('Think hard').write('So far');
  await panel.sees('.reply', 'So far');
  await bh.pass(26_000);
  await panel.sees('#phase', 'has said nothing for a while');
  sendSignal((await bh.daemon()).pid, 'SIGKILL');
  await panel.sees('#link', 'bh daemon start');
  await bh.ok('daemon', 'start');
  await panel.sees('.notice', 'cut off');
  await panel.until(`() => ${$('.reply:not(.streaming)')}?.innerText === 'So far'`);
});

test("a chat that follows a link is not the other site's, and a double click deletes none", async (t) => {
  const { user, model } = await assistant(t);
  const site = await t.site({ '/': '<title>Page</title><h1>Page</h1>' });
  const titled = async (url, title) => {
    const opened = await openPanel(user, url);
    await opened.panel.prompt(title);
    await model.chat(title).say(`${title} done`);
    await opened.panel.idle();
    return opened;
  };
  await titled(site.other, 'Bank');
  const { tab } = await titled(site.url, 'Forum');
  await tab.send('Page.navigate', { url: site.other });
  await (await enterFloating(user, tab)).sees('.prompt', 'Forum');
  const { tab: fresh, panel } = await openPanel(user, site.other);
  await panel.sees('.prompt', 'Bank');

  await panel.press($('#show-history'));
  const [corner, bin] = [await shellBox(fresh, 'iframe'), await panel.locate($('#history [data-icon=trash]'))];
  await panel.evaluate('var asked = []; addEventListener("click", ({ detail }) => asked.push(detail), true)');
  for (const clickCount of [1, 2]) {
    for (const type of ['mousePressed', 'mouseReleased'])
      await fresh.send('Input.dispatchMouseEvent', {
        type,
        x: corner.x + bin.x,
        y: corner.y + bin.y,
        button: 'left',
        clickCount,
      });
  }
  await panel.until('() => asked.length === 2');
  await panel.press($('#history .grow'));
  await panel.sees('.prompt', 'Forum');
});

test("the panel keeps clear of a site's button, and works under zoom, a modal dialog and the arrow keys", async (t) => {
  const { user } = await startAssistant(t);
  const site = await t.site({
    '/': `<html style="zoom: 1.5"><button id=theirs style="position: fixed; right: 10px; bottom: 10px; width: 40px; height: 40px">Chat</button>
    <dialog><button>Agree</button></dialog>`,
  });
  const tab = await user.open(site.url);
  const [bubble, theirs] = [
    await shellBox(tab, '.bubble'),
    await tab.evaluate('theirs.getBoundingClientRect().toJSON()'),
  ];
  assert.ok(bubble.bottom <= theirs.top && bubble.width === 52, JSON.stringify([bubble, theirs]));
  await pressBubble(tab);
  const panel = await enterFloating(user, tab);
  const first = await shellBox(tab, 'iframe');
  assert.ok(first.top >= 0 && Math.round(first.width) === 420, JSON.stringify(first));

  await tab.evaluate(`${$('dialog')}.showModal()`);
  await tab.until(`() => !!${$('dialog > [data-bh-panel]')}`);
  await panel.type('over the dialog');
  await panel.sees('#draft', 'over the dialog');
  await tab.evaluate(`${$('dialog')}.close()`);
  await tab.until(`() => !!${$(':root > [data-bh-panel]')}`);

  await inShell(tab, '(root) => root.querySelector(".grip").focus()');
  for (const moves of [1, 2]) {
    await panel.key('ArrowLeft');
    await stateWhere(user, `({ bubble }) => bubble.layout?.right === ${20 + 20 * moves}`);
  }
});

test("pointing reads a web component, a labelled field and a frame; a selection is the latest frame's", async (t) => {
  const { user, model } = await assistant(t);
  const site = await t.site({
    '/': `<p id=old>Older words</p><price-tag style="display: block; width: 200px"><template shadowrootmode=closed><b>Sencha</b> <slot></slot></template>9.00</price-tag>
      <label>Postcode <input value=private></label><p><iframe src="{{other}}/inner" style="border: 0"></iframe>`,
    '/inner': '<body style="margin: 0"><h1 style="margin: 0; height: 150px">Framed</h1>',
  });
  const { tab, panel } = await openPanel(user, site.url);
  const middle = async (selector) => middleOf(await tab.evaluate(`${$(selector)}.getBoundingClientRect().toJSON()`));
  for (const [selector, words] of [
    ['price-tag', 'Sencha 9.00'],
    ['input', 'Postcode'],
    ['iframe', 'Framed'],
  ]) {
    await panel.press($('#pick'));
    await tab.until(`() => !!${$('[data-bh-panel=picker]')}`);
    assert.equal(await inShell(tab, '(root) => root.firstChild.inert'), true);
    const point = await middle(selector);
    for (const dx of [1, 0]) {
      await tab.send('Input.dispatchMouseEvent', { type: 'mouseMoved', x: point.x + dx, y: point.y });
      await tab.drawn();
    }
    await tab.click(point);
    await panel.sees('.chip', words);
  }
  await tab.evaluate('getSelection().selectAllChildren(old)');
  const { x, y } = await tab.evaluate(`${$('iframe')}.getBoundingClientRect().toJSON()`);
  for (const type of ['mousePressed', 'mouseReleased'])
    await tab.send('Input.dispatchMouseEvent', { type, x: x + 30, y: y + 15, button: 'left', clickCount: 2 });
  await tab.drawn();
  await panel.press($('#quote'));
  await panel.until('() => document.querySelectorAll(".chip").length === 4');
  await panel.prompt('What are these?');
  const told = toldIn(await model.chat('What are these?').request());
  assert.match(told, /The user selected: "Framed"/);
  await model.chat('What are these?').say('Things.');
  await panel.idle();
});

test('doctor names a Node that is too old, and only old chats that are not listed are pruned', async (t) => {
  const bh = await t.bh({ browser: null, config: { dshPath: '~/bin/dsh' } });
  for (const name of ['dsh', 'node'])
    writeFile(path.join(bh.home, 'bin', name), '#!/bin/sh\necho v20.11.0\n', { mode: 0o755 });
  const shot = writeFile(path.join(bh.home, 'work/old.png'), '');
  const chats = range(202).map((age) => {
    const stem = path.join(bh.stateDir, `chats/bh-${randomUUID()}`);
    writeFile(
      `${stem}.jsonl`,
      JSON.stringify({ index: 0, seq: 0, item: { type: 'tool', image: age > 200 ? shot : undefined } }),
    );
    return writeFile(
      `${stem}.json`,
      JSON.stringify({
        version: 1,
        workspace: path.dirname(shot),
        updatedAt: Date.now() - (age > 200 ? 91 : age / 3) * 86_400_000,
      }),
    );
  });
  const attached = [31, 29].map((days) => {
    const file = writeFile(path.join(bh.stateDir, `uploads/attached/000000${days}/list.csv`), '');
    fs.utimesSync(path.dirname(file), 0, Date.now() / 1000 - days * 86_400);
    return file;
  });
  assert.match(
    (await bh.run('doctor')).stdout,
    /FAIL +node +DSH needs Node 22\.19 or later, but not 23, and this is v20\.11\.0/,
  );
  await bh.ok('daemon', 'stop');
  assert.deepEqual(
    [...chats, shot, ...attached].filter((file) => !fs.existsSync(file)),
    [chats[201], shot, attached[0]],
  );
});
