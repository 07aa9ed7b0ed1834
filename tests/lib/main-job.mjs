// The demo's job, judged by its server. It needs nothing of Linux, so each system's build does it.
import assert from 'node:assert/strict';
import path from 'node:path';
import { root } from './scratch.mjs';
import { startSite } from './site.mjs';

/** `run` resolves to what a command prints. `mcp` is the official SDK's client. */
export async function doMainJob(run, mcp) {
  const site = await startSite({ '/': { dir: path.join(root, 'demo/site') } });
  const call = async (name, args) => (await mcp.callTool({ name, arguments: args })).content[0].text;
  const steps = (name) => [
    { action: 'fill', name: 'Title or author', text: 'verne' },
    { action: 'press', key: 'Enter' },
    { action: 'click', name: 'The Mysterious Island' },
    { action: 'fill', name: 'Your name', text: name },
    { action: 'fill', name: 'Library PIN', text: '4821' },
    { action: 'click', name: 'Reserve', expectText: 'is reserved' },
  ];
  try {
    await run('open', site.url);
    for (const { action, name, text, key } of steps('艾达 "Ada" & Co'))
      await run(action, ...[name, text, key].filter(Boolean));
    assert.match(await run('text', '[role=status]'), /is reserved for 艾达 "Ada" & Co/);
    await run('task', 'close');
    await call('browser_navigate', { url: site.url });
    assert.match(await call('browser_act', { batch: steps('Grace 格蕾丝') }), /is reserved for Grace 格蕾丝/);
    assert.equal(site.requests.filter(({ url }) => url.startsWith('/reserve.html')).length, 2);
  } finally {
    site.stop();
  }
}
