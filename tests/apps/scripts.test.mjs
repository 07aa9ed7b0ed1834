// A whole job in one call, at default settings: a script in ordinary Playwright, without the waits it needs there.
import assert from 'node:assert/strict';
import { test } from '../lib/test.mjs';
import { useApp } from './apps.mjs';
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
