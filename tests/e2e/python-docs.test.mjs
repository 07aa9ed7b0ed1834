// One job on a real site, Debian's python3.11-doc, through each of the two clients.
import assert from 'node:assert/strict';
import { refOf, test } from '../lib/test.mjs';

async function searchTheDocs(t, agent) {
  const site = await t.site({ '/': { dir: '/usr/share/doc/python3.11/html' } });
  const view = await agent.open(`${site.url}/library/os.html`);
  await agent.fill(refOf(view, 'textbox "Quick search"'), 'makedirs');
  await agent.enter('Search finished');
  await site.requested('/search.html?q=makedirs');
  const arrival = await agent.click(refOf(await agent.find('os.makedirs'), 'link "os.makedirs"'));
  assert.match(arrival, /os\.html#os\.makedirs[^]*Recursive directory creation function/);
}

test('search from the shell', async (t) => {
  const bh = await t.bh();
  t.defer(() => bh.ok('task', 'close'));
  await searchTheDocs(t, {
    open: (url) => bh.ok('open', url),
    fill: (ref, text) => bh.ok('fill', ref, text),
    enter: (text) => bh.ok('press', 'Enter', '--expect-text', text, '--expect-timeout-ms', '30000'),
    find: (name) => bh.ok('find', name),
    click: (ref) => bh.ok('click', ref),
  });
});

test('search over MCP', async (t) => {
  const mcp = await (await t.bh()).mcp();
  async function call(tool, args) {
    const { ok, text } = await mcp.call(tool, args);
    assert.ok(ok, text);
    return text;
  }
  await searchTheDocs(t, {
    open: (url) => call('browser_navigate', { url }),
    fill: (ref, text) => call('browser_act', { action: 'fill', ref, text }),
    enter: (expectText) => call('browser_act', { action: 'press', key: 'Enter', expectText, expectTimeoutMs: 30_000 }),
    find: (name) => call('browser_snapshot', { name }),
    click: (ref) => call('browser_act', { action: 'click', ref }),
  });
});
