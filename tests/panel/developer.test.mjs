// What the panel gives a developer: the source of what is pointed at, and a report of a chat.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { placeOf, startShop } from '../developer/faults.mjs';
import { $, assistant, openPanel, toldIn } from '../lib/assistant.mjs';
import { test } from '../lib/test.mjs';

test("pointing attaches an element's source, and the chat's steps are saved as a report", async (t) => {
  const { user, model, bh } = await assistant(t);
  const { tab, panel } = await openPanel(user, await startShop(t));
  await tab.until(`() => ${$('main img')}?.complete && !!${$('#left')}`);
  await panel.press($('#pick'));
  await tab.until(`() => !!${$('[data-bh-panel=picker]')}`);
  await tab.press($('main button'));
  await panel.sees('#attachments', 'Add one');
  await panel.prompt('Why does this count down?');
  const chat = model.chat('Why does this count down?');
  assert.match(
    toldIn(await chat.request()),
    new RegExp(`its source: .*component "Cart".*${placeOf('src/Cart.jsx', 'the wrong handler')}:`, 's'),
  );
  await chat.ok('page_act', { action: 'hover', selector: 'main button >> nth=0' });
  await chat.say('Its handler subtracts.');
  await panel.sees('.reply', 'subtracts');
  await panel.idle();

  await panel.press($('#more'));
  await panel.press($('#save-report'));
  const [name] = /bh-trace\S*\.html/.exec(await panel.sees('.file', '.html'));
  assert.match(fs.readFileSync(path.join(bh.stateDir, 'downloads', name), 'utf8'), /page_act hover.*Add one/s);
});
