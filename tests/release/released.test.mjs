// The two promises, against each folder that freeze.mjs has made.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { $, openPanel, stateWhere } from '../lib/assistant.mjs';
import { observe } from '../lib/browser.mjs';
import { freePort, startDriver } from '../lib/remote.mjs';
import { root, writeFile } from '../lib/scratch.mjs';
import { refOf, test } from '../lib/test.mjs';
import { profileOf, startUser } from '../lib/user.mjs';
import { PIN, SHOP, startShop, withRecords } from './shop.mjs';
import { readSurface } from './surface.mjs';

/** What a release offered and this one does not, by the words that CHANGELOG.md gives its upgrade step under. */
const DELETED = {
  '`fileLease`': /^setting fileLease/,
  '`maxNodes`': /^tool browser_snapshot maxNodes:|^flag (snapshot|find) --max-nodes$/,
  '`force`': /^tool browser_tabs force:|^flag (tabs|info|close) --force$/,
  '`mode`':
    /^tool browser_act mode:|^flag (act|click|fill|type|paste|press|select|(un)?check|hover|scroll|dialog|call-tool) --mode$/,
};

const here = path.join(root, 'tests/release');

/** Puts the files of `folder` in the home of `bh`, with `values` in place of their {{names}}. */
function restore(folder, bh, values) {
  const fill = (text) => text.replace(/\{\{(\w+)\}\}/g, (whole, name) => ({ home: bh.home, ...values })[name] ?? whole);
  for (const name of fs.readdirSync(folder, { recursive: true })) {
    const file = path.join(folder, name);
    if (fs.statSync(file).isFile())
      writeFile(path.join(bh.home, fill(name)), fill(fs.readFileSync(file, 'utf8')), { mode: 0o600 });
  }
}

for (const release of fs.readdirSync(here).filter((name) => /^[0-9a-f]{7,}$/.test(name))) {
  const frozen = (name) => path.join(here, release, name);

  test(`${release}: every tool, parameter, verb, flag, setting, route, code and field is still there, or has an upgrade step`, async (t) => {
    const now = new Set(await readSurface(t));
    const changelog = fs.readFileSync(path.join(root, 'CHANGELOG.md'), 'utf8');
    const explained = Object.keys(DELETED)
      .filter((words) => changelog.includes(words))
      .map((words) => DELETED[words]);
    const released = fs.readFileSync(frozen('surface.txt'), 'utf8').trim().split('\n');
    assert.deepEqual(
      released.filter((line) => !now.has(line) && !explained.some((pattern) => pattern.test(line))),
      [],
    );
  });

  test(`${release}: settings, a task, a flow, its journal, a secret, notes, a login and the audit log open whole`, async (t) => {
    const { site, orders, args } = await startShop(t);
    const browser = await t.browser({ args });
    const { targetId } = await (await t.observe(browser)).send('Target.createTarget', { url: SHOP });
    const bh = await t.bh({ browser });
    restore(frozen('dedicated'), bh, { tab: targetId });
    const stored = (name) => fs.readFileSync(path.join(bh.stateDir, name), 'utf8');
    const { nextRef } = JSON.parse(stored('state-dsh-cli.json'));

    const { entries } = await bh.json('log', '--limit', '200');
    for (const entry of entries) assert.ok(entry.words && delete entry.words);
    // A step's beginning is shown only when its end is missing.
    const records = stored('audit.jsonl').trim().split('\n').map(JSON.parse);
    assert.deepEqual(
      entries,
      records.filter(({ event }) => event !== 'beginning'),
    );
    const status = await bh.json('task');
    assert.deepEqual(
      [status.task.state, status.current.targetId, status.ownedTabs.length, status.warning],
      ['paused', targetId, 1, undefined],
    );
    await bh.ok('task', 'resume');
    assert.ok(Number(refOf(await bh.ok('reload'), 'Place order').slice(1)) >= nextRef, 'no ref is given again');
    assert.match(await bh.fails('open', 'http://ads.test/'), /^E_POLICY_DENIED/);
    assert.match((await bh.json('page-notes')).untrustedNotes, /Orders are on the front page/);

    await bh.ok('fill', 'Password', '--secret', 'shop');
    await bh.ok('click', 'Place order');
    fs.appendFileSync(path.join(bh.home, 'rows.csv'), 'Twin,Oslo\nNew,北京\n');
    await bh.ok('flow', 'run', 'order', 'Password=typed-by-hand', '--data', 'rows.csv');
    assert.deepEqual(orders, [` Oslo ${PIN}`, 'Twin Oslo typed-by-hand', 'New 北京 typed-by-hand']);

    // The cookie's own date will pass one day.
    writeFile(
      path.join(bh.stateDir, 'logins/ada.json'),
      stored('logins/ada.json').replace(/("expires": ?)[\d.]+/, `$1${Math.round(Date.now() / 1000) + 3600}`),
    );
    await bh.ok('context', 'load', '--path', 'ada.json');
    await bh.ok('open', `${SHOP}/who`);
    await site.reported('who=ada, 3 pears');
  });

  test(`${release}: a WebDriver session is taken up again`, async (t) => {
    const driver = await startDriver(t);
    const options = driver.config.capabilities['goog:chromeOptions'];
    const capabilities = {
      alwaysMatch: { 'goog:chromeOptions': { ...options, args: [...options.args, '--headless'] } },
    };
    const { value } = await (
      await fetch(`${driver.url}/session`, { method: 'POST', body: JSON.stringify({ capabilities }) })
    ).json();
    const address = value.capabilities['goog:chromeOptions'].debuggerAddress;
    const cdp = await observe({ cdpUrl: `http://${address}` });
    const { targetId } = await cdp.send('Target.createTarget', { url: 'about:blank' });
    cdp.stop();

    const bh = await t.bh({ browser: null, config: driver.config });
    const server = createHash('sha256')
      .update(`127.0.0.1 ${new URL(driver.url).port}`)
      .digest('hex')
      .slice(0, 12);
    restore(frozen('webdriver'), bh, { server, session: value.sessionId, debugger: address, tab: targetId });
    assert.equal((await bh.json('snapshot')).targetId, targetId);
    assert.deepEqual(await driver.sessions(), [value.sessionId]);
    await bh.ok('task', 'close');
    assert.deepEqual(await driver.sessions(), []);
  });

  test(`${release}: the pairing, a workspace rule, a chat, a draft and a grant open whole`, async (t) => {
    const { args } = await startShop(t);
    const bh = await t.bh({ browser: null });
    restore(frozen('paired'), bh, { port: await freePort() });
    const { token } = JSON.parse(fs.readFileSync(path.join(bh.stateDir, 'pairing.json')));
    fs.mkdirSync(profileOf(bh), { recursive: true });
    const pairing = await bh.json('pair');
    assert.equal(pairing.token, token);

    // The worker reads its grants as it starts, so the browser is started again once they are in.
    const browse = () => startUser(t, bh, pairing, { side: false, args: [...args, '--silent-debugger-extension-api'] });
    let user = await browse();
    const records = fs.readFileSync(path.join(bh.home, 'extension-records.json'), 'utf8');
    await withRecords(user, `(store) => { for (const [key, value] of ${records}) store.put(value, key); }`);
    await user.cdp.send('Browser.close').catch(() => {}); // it may close before it answers
    await user.cdp.closed;
    await user.browser.stop();
    user = await browse();

    const { panel } = await openPanel(user, SHOP);
    await panel.sees('#workspace', 'orders');
    await panel.sees('.prompt', 'What is this page?');
    await panel.sees('.reply strong', 'order form');
    await panel.sees('#draft', '半句话 half a thought');
    assert.ok(await panel.evaluate(`!!${$('.tool')}`));
    await stateWhere(user, `({ grants }) => grants.some(({ site, task }) => site === '${SHOP}' && !task)`);
  });
}

test('a flow that holds the mode of a drag still runs', async (t) => {
  const site = await t.site({ '/': `<p onmousedown="report('down')">Card</p><p onmouseup="report('up')">Done</p>` });
  const bh = await t.bh();
  const steps = [
    { tool: 'navigate', args: { url: site.url } },
    { tool: 'act', args: { action: 'drag', name: 'Card', toName: 'Done', mode: 'mouse' } },
  ];
  writeFile(path.join(bh.stateDir, 'flows/move.json'), JSON.stringify({ version: 1, parameters: {}, steps }));
  await bh.ok('flow', 'run', 'move');
  await site.reported('up');
  await bh.ok('task', 'close');
});
