// Batches, harvests, flows, secrets, handing over and the write guard, in the user's browser.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { test } from '../lib/test.mjs';
import { buttonNamed, paired } from '../lib/user.mjs';
import { WRITER, writesTo } from '../lib/writer.mjs';
import { asked, click, succeeded } from './shop.mjs';

async function atWriter(t, { user, mcp }, ...flags) {
  const site = await t.site({ ...WRITER, '/table': '<table><tr><th>Id<tr><td>1<tr><td>2</table>' });
  const tab = await user.share(site.url);
  const agent = await mcp(...flags);
  succeeded(await asked(user, agent, ['browser_snapshot'], 'task'));
  return { site, tab, agent, user };
}

test('by default a write asks before it leaves, unless its action was just approved', async (t) => {
  const { site, tab, agent, user } = await atWriter(t, await paired(t));
  const denied = await asked(user, agent, click('By form'), 'deny');
  assert.match(denied.text, /^E_APPROVAL_DENIED/);
  assert.match(denied.cards[0].text, /Click the button "By form"[^]*City: 北京/);
  assert.match(denied.cards[0].detail, /^POST \S+\/form\ncity=北京\npassword=\[redacted\]$/);
  assert.deepEqual(writesTo(site), []);
  assert.match(succeeded(await asked(user, agent, click('By call'), 'always')), /Stored/);
  succeeded(await agent.call(...click('By call')));
  succeeded(await asked(user, agent, click('Pay now'), 'once'));
  succeeded(await agent.call(...click('By beacon')));
  await site.requested('/beacon');
  assert.deepEqual(writesTo(site), ['/call', '/call', '/paid', '/beacon']);
  await user.panel.press(buttonNamed('Take back'));
  await user.panel.until(`() => !${buttonNamed('Take back')}`);
  await tab.evaluate('fetch("/own", { method: "POST" }).then(() => {})');
  assert.equal(writesTo(site).at(-1), '/own');
});

test('a batch whose write waits is picked up, and sends it once', async (t) => {
  const { site, agent, user } = await atWriter(t, await paired(t), '--approval-wait-ms', '1500');
  const steps = [
    { action: 'fill', name: 'City', text: 'Oslo' },
    { action: 'click', name: 'By form' },
  ];
  assert.match(
    (await agent.call('browser_act', { batch: steps })).text,
    /^E_APPROVAL_PENDING: step 2 of 2[^]*from step 2 on/,
  );
  assert.deepEqual(writesTo(site), []);
  await user.answer('once');
  assert.match(succeeded(await agent.call('browser_act', { batch: steps.slice(1) })), /Form received/);
  assert.deepEqual(writesTo(site), ['/form']);
});

test('a form that is posted to a popup waits for the user, and is sent once', async (t) => {
  const { site, agent, user } = await atWriter(t, await paired(t), '--approval-wait-ms', '3000');
  assert.match((await agent.call(...click('By popup'))).text, /^E_APPROVAL_PENDING/);
  assert.deepEqual(writesTo(site), []);
  assert.match((await user.answer('once')).detail, /^POST \S+\/form\ncity=北京/);
  succeeded(await agent.call(...click('By popup')));
  assert.match((await site.requested('/form')).body, /password=hunter2/);
  assert.deepEqual(writesTo(site), ['/form']);
});

test("a dry run in the user's browser sends nothing", async (t) => {
  const { site, agent } = await atWriter(t, await paired(t), '--writes', 'deny');
  for (const name of ['By form', 'By call', 'By popup'])
    assert.match(succeeded(await agent.call(...click(name))), /held, not sent/);
  assert.deepEqual(writesTo(site), []);
});

test('each step of a batch and of a flow is put to the user', async (t) => {
  const pair = await paired(t);
  const { site, agent, user } = await atWriter(t, pair);
  const stored = pair.bh.start(['secret', 'set', 'town', '--origin', site.url]);
  stored.stdin.end('Trondheim');
  await stored.done;
  const batch = [
    'browser_act',
    {
      batch: [
        { action: 'fill', name: 'City', secret: 'town' },
        { action: 'click', name: 'Pay now' },
        { action: 'click', name: 'By form' },
      ],
    },
  ];
  assert.match((await asked(user, agent, batch, 'deny')).text, /^E_APPROVAL_DENIED: step 2 of 3/);
  assert.deepEqual(writesTo(site), []);
  succeeded(await asked(user, agent, batch, 'once', 'once'));
  assert.match((await site.requested('/form')).body, /city=Trondheim/);
  succeeded(await agent.call('browser_task', { action: 'saveFlow', name: 'pay' }));
  const run = ['browser_task', { action: 'runFlow', name: 'pay' }];
  assert.match((await asked(user, agent, run, 'deny')).text, /^E_APPROVAL_DENIED/);
  succeeded(await asked(user, agent, run, 'once', 'once'));
  assert.deepEqual(writesTo(site), ['/paid', '/form', '/paid', '/form']);

  succeeded(await agent.call('browser_navigate', { url: `${site.url}/table` }));
  const [, file] = /saved 2 rows to (.*)/.exec(succeeded(await agent.call('browser_extract', { mode: 'rows' })));
  assert.equal(fs.readFileSync(file, 'utf8'), '\ufeff"Id"\r\n"1"\r\n"2"\r\n');
});

test('a handover shows its reason, waits for the person, and tells what they did', async (t) => {
  const { site, tab, agent, user } = await atWriter(t, await paired(t));
  const reply = agent.call('browser_task', { action: 'handover', reason: 'Please sign in' });
  assert.match((await user.card()).text, /Please sign in[^]*Done, go on/);
  await tab.press(buttonNamed('By call'));
  await tab.until('() => note.textContent');
  await user.answer('once');
  assert.match(succeeded(await reply), /active again\n[^]*"Stored"/);
  assert.deepEqual(writesTo(site), ['/call']);
});
