// Usage: BH=PROGRAM node tests/release/freeze.mjs COMMIT, with the CHROME_PATH and DSH_PATH of
// scripts/test. Uses a release's own program, and keeps what it stored and all that it offered in
// tests/release/COMMIT/. See docs/reference/compatibility.md.
import fs from 'node:fs';
import path from 'node:path';
import { $, openPanel, startAssistant } from '../lib/assistant.mjs';
import { startDriver } from '../lib/remote.mjs';
import { root, writeFile } from '../lib/scratch.mjs';
import { Context, shared } from '../lib/test.mjs';
import { buttonNamed } from '../lib/user.mjs';
import { PIN, SHOP, startShop, withRecords } from './shop.mjs';
import { readSurface } from './surface.mjs';

const out = path.join(root, 'tests/release', process.argv[2]);

/** Copies the files under `from` that match `wanted`, with {{name}} in place of each of `varying`. */
function keep(from, wanted, part, varying) {
  const blank = (text) =>
    Object.entries(varying).reduce((kept, [name, value]) => kept.replaceAll(value, `{{${name}}}`), text);
  for (const name of fs.readdirSync(from, { recursive: true })) {
    const file = path.join(from, name);
    if (wanted.test(name) && fs.statSync(file).isFile())
      writeFile(path.join(out, part, blank(name)), blank(fs.readFileSync(file, 'utf8')));
  }
}

async function dedicated(t) {
  const { args } = await startShop(t);
  const config = { maxSnapshotNodes: 120, blockedOrigins: ['ads.test'], dialogPolicy: 'auto-dismiss' };
  const bh = await t.bh({ browser: await t.browser({ args }), config });
  const storing = bh.start(['secret', 'set', 'shop', '--origin', SHOP]);
  storing.stdin.end(PIN);
  await storing.done;
  writeFile(path.join(bh.home, 'rows.csv'), 'Name,City\nLi,北京\nRefused,Oslo\nTwin,Oslo\nTwin,Oslo\n');
  for (const step of [
    ['open', SHOP],
    ['fill', 'Name', 'Ada'],
    ['select', 'City', 'Oslo'],
    ['fill', 'Password', 'typed-by-hand'],
    ['click', 'Place order'],
    ['flow', 'save', 'order'],
    ['flow', 'run', 'order', 'Password=typed-by-hand', '--data', 'rows.csv'],
    ['page-notes', 'Orders are on the front page'],
    ['open', `${SHOP}/in`],
    ['context', 'save', '--path', 'ada.json'],
    ['open', SHOP],
    ['task', 'pause'],
  ])
    await bh.ok(...step);
  const { current } = await bh.json('task');
  await bh.ok('daemon', 'stop');
  keep(bh.home, /^(page-notes\.md|rows\.csv|state\/(config|secrets|audit|state-|flows|logins))/, 'dedicated', {
    home: bh.home,
    tab: current.targetId,
  });
}

async function webdriver(t) {
  const driver = await startDriver(t);
  const bh = await t.bh({ browser: null, config: driver.config });
  const { targetId } = await bh.json('tabs', 'new');
  await bh.ok('daemon', 'stop');
  const [name] = fs.readdirSync(path.join(bh.stateDir, 'webdriver'));
  const session = JSON.parse(fs.readFileSync(path.join(bh.stateDir, 'webdriver', name)));
  keep(bh.home, /^state\/(state-|webdriver)/, 'webdriver', {
    server: name.split('.')[1],
    session: session.id,
    debugger: session.debugger,
    tab: targetId,
  });
}

async function paired(t) {
  const { args } = await startShop(t);
  const { bh, user, model } = await startAssistant(t, { args });
  const { settings } = user;
  await settings.press($('#add-rule'));
  await settings.evaluate(`${$('[name=pattern]')}.value = 'shop.test'; ${$('[name=dir]')}.value = '~/orders'`);
  await settings.press(buttonNamed('Save'));
  await settings.until(`() => ${$('#saved')}.textContent.startsWith('Saved.')`);

  const { panel } = await openPanel(user, SHOP);
  await panel.prompt('What is this page?');
  const chat = model.chat('What is this page?');
  await chat.ok('page_snapshot');
  await chat.say('It is an **order form**.');
  await panel.sees('.reply', 'order form');
  await panel.idle();
  await panel.type('半句话 half a thought');

  await user.openSide();
  const opening = bh.ok('--browser', 'user', 'open', SHOP);
  await user.answer('always');
  await opening;
  const [keys, values] = await withRecords(user, '(store) => [store.getAllKeys(), store.getAll()]');
  writeFile(
    path.join(bh.home, 'extension-records.json'),
    JSON.stringify(
      keys.map((key, index) => [key, values[index]]),
      null,
      1,
    ),
  );
  const { port } = JSON.parse(fs.readFileSync(path.join(bh.stateDir, 'pairing.json')));
  await bh.ok('daemon', 'stop');
  keep(bh.home, /^(extension-records|state\/(config|pairing|workspaces|chats))/, 'paired', {
    home: bh.home,
    port: new RegExp(`(?<="port": ?)${port}`, 'g'),
  });
}

async function surface(t) {
  writeFile(path.join(out, 'surface.txt'), `${(await readSurface(t)).join('\n')}\n`);
}

for (const part of [surface, dedicated, webdriver, paired]) {
  const t = new Context();
  try {
    await part(t);
  } finally {
    for (const error of [...(await t.end()), ...(await shared.end())]) console.error(error);
  }
}
