// The whole path: a prompt typed in the panel ends as an order on the shop's server.
import assert from 'node:assert/strict';
import { startShop } from '../../demo/panel/shop.mjs';
import {
  $,
  assistant,
  enterFloating,
  openPanel,
  review,
  shellBox,
  stateWhere,
  toldIn,
  withChat,
} from '../lib/assistant.mjs';
import { test } from '../lib/test.mjs';

const refIn = (reply, name) => JSON.parse(reply).elements.find((element) => JSON.stringify(element).includes(name)).ref;

test('a prompt orders from the shop, through a reload, a denial and a stop', async (t) => {
  const { user, model } = await assistant(t);
  const shop = await startShop(t);
  let { tab, panel } = await openPanel(user, `${shop.url}/login`);
  await tab.until('() => document.body.innerText.includes("Jasmine")');
  user.photograph('welcome');
  await panel.prompt('Order the cheapest tea');
  const chat = model.chat('Order the cheapest tea');
  const briefing = toldIn(await chat.request());
  assert.match(briefing, /untrusted[^]*URL: "http:\/\/127[^]*Title: "Hillside Tea"[^]*Jasmine Pearl/);
  assert.doesNotMatch(briefing, /Osmanthus/);

  await chat.think('The feed is lazy.');
  await chat.write('Let me look ');
  await panel.sees('.reply', 'Let me look');
  await panel.press($('#write-aside'));
  const side = withChat(await user.enterSide());
  await side.sees('.reply', 'Let me look');
  await side.type('half a thought');
  await panel.until(`() => ${$('#draft')}.value === 'half a thought'`);
  await user.close(side);
  await shellBox(tab, 'iframe');
  await tab.send('Page.reload');
  panel = await enterFloating(user, tab);
  await chat.write('further down.');
  await panel.sees('.reply', 'Let me look further down.');
  assert.equal(await panel.evaluate(`${$('.reasoning')}.open`), false);

  await chat.ok('page_scroll', { y: 5000 });
  await chat.ok('page_scroll', { y: 900 });
  const product = await chat.ok('page_act', {
    action: 'click',
    ref: refIn(await chat.ok('page_snapshot'), 'Osmanthus'),
  });
  const buy = { action: 'click', ref: refIn(product, 'Place order') };
  let result = await chat.begin('page_act', buy);
  await panel.sees('.card', 'Click the button "Place order"');
  assert.deepEqual(await panel.texts('.card .answers button'), ['Review', 'Deny']);
  user.photograph('asking');
  await panel.press($('.card [value=deny]'));
  assert.match(await result(), /E_APPROVAL_DENIED/);
  await chat.write('Not ordered. Perhaps');
  await panel.sees('.reply', 'Perhaps');
  await panel.press($('#stop'));
  await panel.sees('.notice', 'Stopped.');
  await stateWhere(user, '({ tabs }) => !tabs.length');
  assert.deepEqual(shop.orders, []);
  user.photograph('stopped');

  await panel.press($('.again'));
  result = await chat.begin('page_act', { action: 'click', ref: refIn(await chat.ok('page_snapshot'), 'Place order') });
  await review(user, panel, 'once', async () => assert.match(await result(), /Order 1001/));
  await chat.say('Order **1001** is placed.');
  await panel.sees('.reply strong', '1001');
  await panel.idle();
  assert.deepEqual(
    shop.orders.map(({ name }) => name),
    ['Osmanthus Oolong'],
  );
  assert.deepEqual(await panel.texts('.prompt .words'), ['Order the cheapest tea']);
  assert.deepEqual(await panel.texts('.reply > p'), [
    'Let me look further down.',
    'Not ordered. Perhaps',
    'Order 1001 is placed.',
  ]);
  assert.deepEqual(await panel.texts('.verdict'), [
    'You denied: Click the button "Place order"',
    'You allowed: Click the button "Place order"',
  ]);
  await panel.sees('#draft', 'half a thought');
  user.photograph('done');
});
