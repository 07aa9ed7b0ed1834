// approvals: ask, on a dedicated browser.
import assert from 'node:assert/strict';
import { EventEmitter, once } from 'node:events';
import { ElicitRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { SHOP, click, count, succeeded } from '../extension/shop.mjs';
import { startDesk } from '../lib/desk.mjs';
import { writeFile } from '../lib/scratch.mjs';
import { test } from '../lib/test.mjs';
import { WRITER, writesTo } from '../lib/writer.mjs';

/** An MCP client whose user gives `answers` in turn: a choice, or a promise of one. */
async function asking(bh, ...flags) {
  const agent = await bh.mcpWith({ elicitation: {} }, ...flags);
  Object.assign(agent, { answers: [], questions: [], events: new EventEmitter() });
  agent.setRequestHandler(ElicitRequestSchema, async ({ params }, { signal }) => {
    agent.questions.push(params.message);
    signal.addEventListener('abort', () => agent.events.emit('withdrawn'));
    const answer = await agent.answers.shift();
    return answer ? { action: 'accept', content: { answer } } : { action: 'decline' };
  });
  return agent;
}

test('the user is asked through elicitation, and what they deny is not sent', async (t) => {
  const site = await t.site({
    ...SHOP,
    '/confirm': `<button onclick="confirm('Delete it?') && fetch('/deleted')">Tidy up</button>`,
  });
  const agent = await asking(await t.bh({ config: { approvals: 'ask' } }));
  assert.match((await agent.call('browser_navigate', { url: site.url })).text, /^E_APPROVAL_DENIED/);
  assert.equal(site.requests.length, 0);
  agent.answers.push('task');
  succeeded(await agent.call('browser_navigate', { url: site.url }));
  agent.answers.push('once');
  succeeded(await agent.call(...click('Save')));
  assert.equal(agent.questions.length, 3);
  assert.match(agent.questions[2], /^Click the button "Save"\n[^]*has not left yet[^]*POST \S+\/save/);

  for (const name of ['Partner', 'Offer', 'Help'])
    assert.match((await agent.call(...click(name))).text, /^E_APPROVAL_DENIED/, name);
  agent.answers.push('task'); // not one of this card's choices
  assert.match((await agent.call(...click('Pay now'))).text, /^E_APPROVAL_DENIED/);
  assert.match(agent.questions.at(-1), /Click the button "Pay now"\nSite: http.*\nTask: \S.*\nThis looks like paying/);
  agent.answers.push('once');
  succeeded(await agent.call(...click('Pay now')));

  succeeded(await agent.call('browser_navigate', { url: `${site.url}/confirm` }));
  succeeded(await agent.call(...click('Tidy up')));
  assert.match((await agent.call('browser_act', { action: 'dialog' })).text, /^E_APPROVAL_DENIED/);
  succeeded(await agent.call('browser_act', { action: 'dialog', accept: false }));
  assert.deepEqual(
    ['/paid', '/away', '/window', '/deleted'].map((url) => count(site, url)),
    [1, 0, 0, 0],
  );

  succeeded(await agent.call('browser_navigate', { url: site.url }));
  agent.answers.push('once');
  assert.match(succeeded(await agent.call(...click('Help'))), /new tab \w+ .*\/window/);
  assert.equal(count(site, '/window'), 1);
});

test('a slow answer is picked up by the repeated call, and a request that is not repeated is withdrawn', async (t) => {
  const site = await t.site(SHOP);
  const agent = await asking(await t.bh(), '--approvals', 'ask', '--approval-wait-ms', '1');
  agent.answers.push(
    once(agent.events, 'decided').then(() => 'task'),
    new Promise(() => {}),
  );
  assert.match((await agent.call('browser_navigate', { url: site.url })).text, /^E_APPROVAL_PENDING/);
  agent.events.emit('decided');
  await agent.ping();
  succeeded(await agent.call('browser_navigate', { url: site.url }));
  assert.equal(agent.questions.length, 1);

  assert.match((await agent.call(...click('Pay now'))).text, /^E_APPROVAL_PENDING/);
  const withdrawn = once(agent.events, 'withdrawn');
  succeeded(await agent.call('browser_act', { action: 'fill', name: 'Note', text: 'Later' }));
  await withdrawn;
  assert.equal(count(site, '/paid'), 0);
});

test('with nobody to ask it is denied at once, and no flag turns the asking off', async (t) => {
  const site = await t.site(SHOP);
  const bh = await t.bh({ config: { approvals: 'ask' } });
  assert.match(await bh.fails('open', site.url, '--approvals', 'off'), /^E_APPROVAL_DENIED: .*nobody can be asked/);
  assert.match((await (await bh.mcp()).call('browser_navigate', { url: site.url })).text, /^E_APPROVAL_DENIED/);
  assert.equal(site.requests.length, 0);
  assert.match(await bh.ok('log', '--task', 'dsh-cli'), /Nobody could be asked: .*\n.* Not allowed: Open a page\n$/);
});

test('a write that comes between calls is put to the client at once', async (t) => {
  const [{ site, changes }, user] = [await startDesk(t), await t.observe(await t.sharedBrowser())];
  const agent = await asking(await t.bh({ config: { approvals: 'ask' } }));
  agent.answers.push('task', 'once');
  succeeded(await agent.call('browser_navigate', { url: site.url }));
  succeeded(await agent.call(...click('Off it goes')));
  await user.evaluate((await user.tabs()).find(({ url }) => url.startsWith(site.url)).targetId, 'void sendNow()');
  await site.requested('/api/m');
  assert.match(agent.questions[1], /^Click the button "Off it goes"/);
  assert.equal(changes.length, 1);
});

test('a flow over many rows asks once, and again for a step that sends something else', async (t) => {
  const [site, bh] = [await t.site({ ...WRITER }), await t.bh()];
  t.defer(() => bh.ok('task', 'close'));
  for (const step of [
    ['open', site.url],
    ['fill', 'City', 'Oslo'],
    ['click', 'By form'],
    ['flow', 'save', 'city'],
  ])
    await bh.ok(...step);
  writeFile(`${bh.stateDir}/uploads/rows.csv`, 'City\nRome\nBern\nGraz\n');
  const agent = await asking(bh, '--approvals', 'ask');
  const run = ['browser_task', { action: 'runFlow', name: 'city', data: 'rows.csv', again: true }];
  agent.answers.push('once', 'task');
  assert.match(succeeded(await agent.call(...run)), /^3 of 3 rows are done/);
  assert.match(agent.questions[0], /^Run the flow "city" for 3 rows\n[^]*City: Rome/);
  assert.deepEqual([agent.questions.length, writesTo(site).length], [2, 4]);

  site.pages['/'] = WRITER['/'].replace('action=/form', 'action=/paid');
  agent.answers.push('once');
  assert.match((await agent.call(...run)).text, /^E_APPROVAL_DENIED: stopped at row 2/);
  assert.deepEqual([agent.questions.length, writesTo(site).length], [4, 4]);
});
