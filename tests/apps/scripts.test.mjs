// A whole job in one call, at default settings: a script in ordinary Playwright, without the waits it needs there.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from '../lib/test.mjs';
import { startPaired } from '../lib/user.mjs';
import { signIn, startOwnApp, useApp } from './apps.mjs';
import { JOBS, withoutWaits } from './scripts.mjs';

for (const [name, job] of Object.entries(JOBS)) {
  (['wordpress', 'phpmyadmin'].includes(name) ? test : test.slow)(job.title, async (t) => {
    const { bh, ...app } = await useApp(t, name);
    const judge = await job.prepare(app, t);
    const { ok, text } = await (await bh.mcp()).call('browser_run', { code: withoutWaits(job, app) });
    if (process.env.VERBOSE) console.log(text);
    assert.ok(ok, text);
    await judge();
  });
}

test.slow("WordPress: in the user's browser, All like this asks once for each kind of change", async (t) => {
  const [{ bh, user }, app] = [await startPaired(t), await startOwnApp(t, 'wordpress')];
  await user.panel.evaluate(`{ const port = chrome.runtime.connect();
    window.asked = new Map();
    port.onMessage.addListener(({ cards }) => cards.forEach(({ id, what, choices }) => {
      if (choices.includes('all')) asked.set(id, what);
      port.postMessage({ command: 'answer', id, choice: ['all', 'task', 'once'].find((one) => choices.includes(one)) });
    })); }`);
  await signIn(bh, app);
  const judge = await JOBS.wordpress.prepare(app, t);
  await bh.ok('run', '--code', withoutWaits(JOBS.wordpress, app));
  await judge();
  const asked = await user.panel.evaluate('[...asked.values()]');
  assert.equal(asked.length, 2, asked.join('\n'));
});

test.slow('Gitea: a script reads issues in tabs side by side, and its steps are traced', async (t) => {
  const { bh, ...app } = await useApp(t, 'gitea');
  await JOBS.gitea.prepare(app, t);
  const trace = path.join(bh.stateDir, 'downloads/trace.html');
  await bh.ok('open', app.url);
  await bh.ok('trace', 'start');
  const code = `await page.goto('${app.url}/ada/support/issues');
    await page.getByRole('link', { name: 'Slow search' }).click();
    return Promise.all([1, 2, 3, 4, 5, 6].map(async (n) => {
      const tab = await page.context().newPage();
      await tab.goto('${app.url}/ada/support/issues/' + n);
      const report = await tab.getByRole('article').first().innerText();
      await tab.close();
      return /Version: (\\d\\.\\d)/.exec(report)[1];
    }))`;
  assert.match(await bh.ok('run', '--code', code), /\["1.9","2.1","2.0","1.4","2.1","2.1"\]/);
  await bh.ok('trace', 'save', trace);
  assert.match(fs.readFileSync(trace, 'utf8'), /clicked e\d+ link \S*Slow search/);
});

test.slow("phpMyAdmin: within and nth choose a row's link, and a selector that ties is refused", async (t) => {
  const { bh, url, sql } = await useApp(t, 'phpmyadmin');
  const agent = await bh.mcp();
  const names = (await sql('select name from products order by id limit 4')).flat();
  const act = async (target) => {
    await agent.call('browser_navigate', { url: `${url}/index.php?route=/sql&db=shop&table=products` });
    return agent.call('browser_act', { action: 'click', ...target });
  };
  assert.match((await act({ selector: '.edit_row_anchor a' })).text, /^E_BAD_ARG/);
  for (const [narrowing, name] of [
    [{ within: names[3] }, names[3]],
    [{ nth: 2 }, names[2]],
  ]) {
    const { ok, text } = await act({ role: 'link', name: 'Edit Edit', ...narrowing });
    assert.ok(ok, text);
    assert.ok(text.includes(`value="${name}"`), text);
  }
});
