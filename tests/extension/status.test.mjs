// What the extension and `bh pair` say of how things stand.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { program } from '../lib/bh.mjs';
import { until, writeFile } from '../lib/scratch.mjs';
import { test } from '../lib/test.mjs';
import { buttonNamed, paired, profileOf, startUser } from '../lib/user.mjs';

test.slow(
  'pair at a terminal asks about starting bh and waits for the browser; a second browser takes over',
  async (t) => {
    const bh = await t.bh({ browser: null, config: { extPort: 0 } });
    fs.mkdirSync(profileOf(bh), { recursive: true });
    const terminal = spawn('script', ['-qec', '"$PROGRAM" pair', '/dev/null'], {
      env: { ...bh.env, PROGRAM: program },
    });
    const ended = once(terminal, 'close');
    let shown = '';
    terminal.stdout.setEncoding('utf8').on('data', (text) => (shown += text));
    const shows = (words) =>
      until(
        terminal.stdout,
        'data',
        () => shown.includes(words),
        () => `not shown: ${words}\n${shown}`,
      );
    await shows('[y/N]');
    terminal.stdin.write('n\n');
    await shows('Waiting for the extension');
    const pairing = { path: path.join(bh.stateDir, 'extension/client') };
    const first = await startUser(t, bh, pairing);
    assert.deepEqual(await ended, [0, null]);

    const second = await startUser(t, { home: t.scratch() }, pairing, { side: false });
    await first.panel.until('() => !!document.querySelector(".state.evicted")');
    await first.panel.press(buttonNamed('Connect'));
    await first.connected();
    await second.settings.until('() => !!document.querySelector(".state.evicted")');

    await bh.ok('daemon', 'stop');
    await first.panel.until('() => !!document.querySelector(".state.down")');
    await first.panel.press(buttonNamed('Connect'));
    await first.panel.until('() => document.body.innerText.includes("This browser cannot start bh")');
  },
);

test('a tab that is not shared loses the mark; an older Settings tab erases no rule, and a file is no folder', async (t) => {
  const { user, bh } = await paired(t);
  const site = await t.site({ '/': 'Private' });
  await user.open(site.url);
  // As the browser restores it after a restart.
  await user.settings.evaluate(`(async () => { const [{ id }] = await chrome.tabs.query({ url: '${site.url}/*' });
    const gone = new Promise((resolve) => chrome.tabGroups.onRemoved.addListener(resolve));
    await chrome.tabGroups.update(await chrome.tabs.group({ tabIds: [id] }), { title: 'Shared with agent', color: 'orange' });
    await gone; })()`);

  async function save(page, pattern, dir, outcome) {
    await user.cdp.send('Target.activateTarget', { targetId: page.targetId });
    if (pattern) await page.press('document.getElementById("add-rule")');
    await page.evaluate(
      `Object.entries(${JSON.stringify({ pattern, dir })}).forEach(([name, value]) => (rules.lastChild.querySelector('[name=' + name + ']').value = value))`,
    );
    await page.press(buttonNamed('Save'));
    await page.until(`() => saved.textContent.includes(${JSON.stringify(outcome)})`);
  }
  const [older, newer] = [
    await user.open(`${user.origin}/settings.html`),
    await user.open(`${user.origin}/settings.html`),
  ];
  for (const page of [older, newer]) await page.until('() => !!fallback.value');
  await save(newer, 'bank.example', '~/bank', 'Saved.');
  await save(older, 'shop.example', writeFile(path.join(bh.home, 'list.txt'), ''), 'Another tab has changed');
  await save(older, undefined, undefined, 'That is a file');
  await save(older, undefined, '~/shop', 'Saved.');
  assert.deepEqual(
    JSON.parse(fs.readFileSync(path.join(bh.stateDir, 'workspaces.json'))).rules.map(({ pattern }) => pattern),
    ['bank.example', 'shop.example'],
  );
});
