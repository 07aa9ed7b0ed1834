// Tab groups, and working beside a user in a browser that has windows.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { inExtension, inLane, openAsUser } from '../lib/lanes.mjs';
import { root } from '../lib/scratch.mjs';
import { test } from '../lib/test.mjs';

const STRIP = `Promise.all([chrome.tabs.query({}), chrome.tabGroups.query({})]).then(([tabs, groups]) =>
  tabs.map(({ title, url, active, groupId }) => ({ title, url, active, group: groups.find(({ id }) => id === groupId) })))`;
const range = (count) => Array.from({ length: count }, (_, i) => i);

test('ten tasks that open the same URL at once each get a group of just their tabs', async (t) => {
  const site = await t.site({ '/': 'Same' });
  const browser = await t.browser();
  const { user } = await openAsUser(t, site.url, browser);
  const bh = await t.bh({ browser, config: { tabGroupTitle: '{lane}' } });
  await Promise.all(
    range(10).map(async (i) => {
      const lane = inLane(bh, `task${i}`);
      for (const command of [
        ['open', site.url],
        ['tabs', 'new'],
      ]) {
        await lane.ok(...command);
        await lane.ok('js', `document.title = 'task${i}'`);
      }
    }),
  );
  const strip = await inExtension(bh, user, STRIP);
  assert.deepEqual(
    strip
      .filter(({ group }) => group)
      .map(({ title, group }) => `${title} ${group.title}`)
      .sort(),
    range(20).map((i) => `task${i >> 1} task${i >> 1}`),
  );
  assert.equal(new Set(strip.map(({ group }) => group?.id)).size, 11);
});

test('a group has its title and colour, takes popups, and is found by the next daemon', async (t) => {
  const site = await t.site({ '/': '<a href="/more" target=_blank>More</a>' });
  const browser = await t.browser();
  const user = await t.observe(browser);
  const bh = await t.bh({ browser, config: { tabGroupColor: 'pink' } });
  const lane = inLane(bh, 'dsh-abcd-12_34');
  await lane.ok('open', site.url);
  await lane.ok('click', 'More');
  const { group } = await lane.json('task', 'status');
  assert.deepEqual([group.title, group.color], ['dsh-abcd-12_34', 'pink']);
  await bh.ok('daemon', 'stop');
  await lane.ok('tabs', 'new');
  await inLane(bh, 'off').ok('tabs', 'new', '--tab-groups=false');
  const strip = await inExtension(bh, user, STRIP);
  assert.deepEqual(
    strip.map((tab) => tab.group?.id),
    [undefined, group.id, group.id, group.id, undefined],
  );
});

test('when the extension fails, tabs still open, and it is not tried again at once', async (t) => {
  const extensionPath = t.scratch();
  const bh = await t.bh({ browser: await t.browser(), config: { extensionPath } });
  await bh.ok('tabs', 'new');
  assert.match(await bh.ok('groups'), /tab groups: not available/);
  fs.cpSync(path.join(root, 'extension/groups'), extensionPath, { recursive: true });
  await bh.ok('tabs', 'new');
  assert.equal((await bh.json('groups')).tabGroups.available, false);
  assert.equal((await bh.json('groups', '--retry')).tabGroups.available, true);
  assert.ok((await bh.json('task', 'status')).group.id);
});

test("eight tasks fill different forms in one headful browser, and the user's tab is never left", async (t) => {
  const form = (i) =>
    `<form method=post action=/done${i}><label>Name ${i} <input name=name></label><button>Send</button></form>`;
  const site = await t.site({
    '/mine': `<input autofocus><script>
      for (const type of ['visibilitychange', 'input', 'click', 'keydown']) document.addEventListener(type, () => report(type));
      report('ready')</script>`,
    ...Object.fromEntries(
      range(8).flatMap((i) => [
        [`/form${i}`, form(i)],
        [`/done${i}`, `<title>Done ${i}</title>Thanks`],
      ]),
    ),
  });
  const browser = await t.browser({ headful: true });
  const { user } = await openAsUser(t, `${site.url}/mine`, browser);
  await site.reported('ready');
  const bh = await t.bh({ browser });
  await Promise.all(
    range(8).map(async (i) => {
      const lane = inLane(bh, `form${i}`);
      await lane.ok('open', `${site.url}/form${i}`);
      await lane.ok('fill', `Name ${i}`, `person${i}`);
      assert.match(await lane.ok('click', 'Send'), /Thanks/);
      await lane.ok('screenshot');
    }),
  );

  const posts = site.requests.filter(({ method }) => method === 'POST').map(({ url, body }) => `${url} ${body}`);
  assert.deepEqual(
    posts.sort(),
    range(8).map((i) => `/done${i} name=person${i}`),
  );
  const strip = await inExtension(bh, user, STRIP);
  assert.deepEqual(
    strip.filter(({ active }) => active).map(({ url, group }) => [url, group]),
    [[`${site.url}/mine`, undefined]],
  );
  assert.deepEqual(
    strip
      .filter(({ group }) => group)
      .map(({ title, group }) => `${title}, ${group.title}`)
      .sort(),
    range(8).map((i) => `Done ${i}, form${i}`),
  );
  await Promise.all(range(8).map((i) => inLane(bh, `form${i}`).ok('task', 'close')));
  assert.deepEqual(site.reports, ['ready']);
});

test('a discarded tab is listed, and can be opened again', async (t) => {
  const site = await t.site({ '/': '<button>Press</button>' });
  const browser = await t.browser();
  const user = await t.observe(browser);
  const bh = await t.bh({ browser });
  await bh.ok('open', site.url);
  await inExtension(
    bh,
    user,
    `chrome.tabs.query({ url: '${site.url}/' }).then(([tab]) => chrome.tabs.discard(tab.id))`,
  );
  assert.match(await bh.ok('tabs'), new RegExp(site.url));
  assert.match(await bh.ok('open', site.url), /button "Press"/);
});

test("a task's popup gives the front back to the user's tab", async (t) => {
  const site = await t.site({
    '/': `<a href="/a" target=_blank>Link</a><button onclick="window.open('/b')">Script</button>`,
    '/mine': 'Mine',
  });
  const browser = await t.browser({ headful: true });
  const { user } = await openAsUser(t, `${site.url}/mine`, browser);
  const bh = await t.bh({ browser });
  await bh.ok('open', site.url);
  for (const name of ['Link', 'Script']) {
    assert.match(await bh.ok('click', name), /new tab/);
    const strip = await inExtension(bh, user, STRIP);
    assert.deepEqual(
      strip.filter(({ active }) => active).map(({ url }) => url),
      [`${site.url}/mine`],
    );
  }
});
