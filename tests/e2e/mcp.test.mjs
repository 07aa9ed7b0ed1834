import assert from 'node:assert/strict';
import fs from 'node:fs';
import { encode } from 'gpt-tokenizer';
import { ended } from '../lib/processes.mjs';
import { sendSignal } from '../lib/signals.mjs';
import { refOf, test } from '../lib/test.mjs';
import { wire } from '../lib/wire.mjs';

const FOREVER = { mode: 'delay', delayMs: 110_000, timeoutMs: 120_000 };
const rpc = (id, method, params) => ({ jsonrpc: '2.0', id, method, params });

/** `bh mcp` without the SDK. Any line of its stdout that is not JSON fails the test. */
function byHand(bh) {
  const child = bh.start(['mcp']);
  return { ...wire(child.stdout, child.stdin), child };
}

/** Starts a call that will not end, and resolves once its first progress has come. */
function startEndless(mcp, options) {
  return new Promise((resolve, reject) => {
    const call = mcp.call('browser_wait', FOREVER, {
      ...options,
      onprogress: (progress) => resolve({ call, progress }),
    });
    call.then(({ text }) => reject(new Error(text)), reject);
  });
}

test('the handshake, the list and a ping start no daemon', async (t) => {
  const bh = await t.bh({ browser: null });
  const mcp = await bh.mcp('--launch');
  assert.equal(mcp.getServerVersion().name, 'bh');
  assert.deepEqual(mcp.getServerCapabilities(), { tools: {} });
  assert.match(mcp.getInstructions(), /browser_navigate.*untrusted/);
  assert.deepEqual(await mcp.ping(), {});
  const documented = (await bh.ok('reference')).match(/(?<=^### )browser_\w+/gm);
  assert.deepEqual(
    (await mcp.listTools()).tools.map(({ name }) => name),
    documented,
  );
  assert.ok(!fs.existsSync(bh.stateDir));
});

test('a known revision is echoed, and an unknown one gets our newest', async (t) => {
  const peer = byHand(await t.bh({ browser: null }));
  const agreed = async (protocolVersion) =>
    (await peer.ask(rpc(0, 'initialize', { protocolVersion }))).result.protocolVersion;
  for (const revision of ['2024-11-05', '2025-03-26', '2025-06-18', '2025-11-25'])
    assert.equal(await agreed(revision), revision);
  assert.equal(await agreed('1999-01-01'), '2025-11-25');
});

test('schemas are flat, annotated, and under 2,600 tokens together', async (t) => {
  const { tools } = await (await (await t.bh({ browser: null })).mcp()).listTools();
  for (const { name, description, inputSchema, annotations } of tools) {
    assert.match(name, /^browser_[a-z]+$/);
    assert.ok(description && annotations.title, name);
    assert.deepEqual(
      Object.keys(inputSchema)
        .filter((key) => key !== 'required')
        .sort(),
      ['properties', 'type'],
      name,
    );
    for (const [param, schema] of Object.entries(inputSchema.properties)) {
      assert.match(param, /^[a-z][A-Za-z]*$/);
      assert.ok(
        Object.keys(schema).every((key) => ['type', 'items', 'enum', 'description'].includes(key)),
        param,
      );
      assert.equal(schema.type === 'array', 'items' in schema, param);
    }
  }
  assert.deepEqual(
    tools.find(({ name }) => name === 'browser_act').inputSchema.properties.batch.items.properties.text,
    { type: 'string' },
  );
  const hints = Object.fromEntries(tools.map(({ name, annotations }) => [name, annotations]));
  assert.deepEqual(
    [hints.browser_snapshot.readOnlyHint, hints.browser_act.readOnlyHint, hints.browser_act.destructiveHint],
    [true, false, true],
  );
  const tokens = encode(
    JSON.stringify(tools.map(({ name, description, inputSchema }) => ({ name, description, inputSchema }))),
  ).length;
  assert.ok(tokens < 2600, `${tokens} tokens`);
});

test('protocol mistakes get JSON-RPC errors, and the session goes on', async (t) => {
  const peer = byHand(await t.bh({ browser: null }));
  assert.equal((await peer.ask(rpc('a', 'resources/list'))).error.code, -32601);
  const { error } = await peer.ask(rpc(1, 'tools/call', { name: 'browser_snapshoot' }));
  assert.equal(error.code, -32602);
  assert.match(error.message, /did you mean browser_snapshot/);
  assert.equal((await peer.ask({ id: 2, method: 'ping' })).error.code, -32600);
  for (const [line, code] of [
    ['{oops', -32700],
    ['[]', -32600],
    ['"x"', -32600],
    ['x'.repeat(17 * 2 ** 20), -32600],
  ]) {
    peer.write(`${line}\n`);
    assert.deepEqual(await peer.take().then(({ id, error: got }) => [id, got.code]), [null, code]);
  }
  peer.send(rpc(undefined, 'notifications/unheard-of'), rpc(undefined, 'notifications/cancelled', { requestId: 9 }), {
    id: 3,
    result: {},
  });
  assert.deepEqual(await peer.ask(rpc(4, 'ping')), { jsonrpc: '2.0', id: 4, result: {} });
  assert.deepEqual(peer.received, []);
});

test('piped requests and batches are answered before it exits', async (t) => {
  const peer = byHand(await t.bh({ browser: null }));
  const batch = [
    rpc(1, 'tools/call', { name: 'browser_status' }),
    rpc(undefined, 'notifications/initialized'),
    rpc(2, 'ping'),
  ];
  peer.child.stdin.end(JSON.stringify(batch));
  const { status, stderr } = await peer.child.done;
  assert.deepEqual([status, stderr], [0, '']);
  assert.deepEqual(
    (await peer.take()).map(({ id, result }) => [id, Boolean(result)]),
    [
      [2, true],
      [1, true],
    ],
  );
});

test('a failed call is a result that a model can read', async (t) => {
  const bh = await t.bh({ browser: null });
  const mcp = await bh.mcp();
  const misspelt = await mcp.call('browser_tabs', { action: 'new', ulr: 'about:blank' });
  assert.equal(misspelt.ok, false);
  assert.match(misspelt.text, /^E_BAD_ARG: .*did you mean url\?/);
  assert.match((await mcp.call('browser_tabs', { action: 'new' })).text, /^E_NO_BROWSER/);
  assert.match(
    (await (await bh.mcp('--isolation', 'all')).call('browser_status')).text,
    /^E_BAD_ARG: isolation in the flags/,
  );
});

test('it sees a page, acts on it, and gets a screenshot as an image', async (t) => {
  const site = await t.site({ '/': `<button onclick="report('saved'); this.after('Done')">Save</button>` });
  const mcp = await (await t.bh()).mcp();
  const view = await mcp.call('browser_navigate', { url: site.url });
  const change = await mcp.callTool({
    name: 'browser_act',
    arguments: { action: 'click', ref: refOf(view.text, 'Save') },
  });
  assert.match(change.content[0].text, /Done/);
  assert.equal(change.structuredContent, undefined);
  await site.reported('saved');

  const image = (await mcp.call('browser_screenshot')).content.find(({ type }) => type === 'image');
  assert.equal(image.mimeType, 'image/png');
  assert.equal(Buffer.from(image.data, 'base64').toString('latin1', 1, 4), 'PNG');
});

test('a long call reports progress, holds up no other request, and can be cancelled', async (t) => {
  const mcp = await (await t.bh()).mcp();
  const errors = [];
  mcp.onerror = (error) => errors.push(error);
  const controller = new AbortController();
  const { call, progress } = await startEndless(mcp, { signal: controller.signal });
  assert.ok(progress.progress > 0);
  assert.deepEqual(await mcp.ping(), {});
  assert.ok((await mcp.call('browser_status')).ok);

  controller.abort();
  await assert.rejects(call);
  assert.ok((await mcp.call('browser_wait', { mode: 'delay', delayMs: 1 })).ok, 'the lane is free again');
  assert.deepEqual(errors, [], 'a cancelled request gets no response');
});

test('each connection has a lane, whose tabs close when it ends or is killed', async (t) => {
  const bh = await t.bh();
  const site = await t.site({ '/a': 'A', '/b': 'B', '/c': 'C' });
  const cdp = await t.observe(await t.sharedBrowser());
  const open = async () => (await cdp.tabs()).filter(({ url }) => url.startsWith(site.url));
  const [a, b, named] = await Promise.all([bh.mcp(), bh.mcp(), bh.mcp('--lane', 'kept')]);
  for (const [mcp, page] of [
    [a, 'a'],
    [b, 'b'],
    [named, 'c'],
  ])
    assert.ok((await mcp.call('browser_tabs', { action: 'new', url: `${site.url}/${page}` })).ok);
  const ids = Object.fromEntries((await open()).map(({ url, targetId }) => [url.at(-1), targetId]));
  assert.match((await a.call('browser_tabs', { action: 'use', targetId: ids.b })).text, /^E_TAB_OWNER_CONFLICT/);

  await Promise.all([a.close(), named.close()]);
  await cdp.event('Target.targetDestroyed', ({ targetId }) => targetId === ids.a);
  sendSignal(b.pid, 'SIGKILL');
  await cdp.event('Target.targetDestroyed', ({ targetId }) => targetId === ids.b);
  assert.deepEqual(
    (await open()).map(({ targetId }) => targetId),
    [ids.c],
  );
  await bh.ok('task', 'close', '--lane', 'kept');
});

test('when the daemon is killed the running call says so, and the next one works', async (t) => {
  const bh = await t.bh();
  const mcp = await bh.mcp();
  const { call } = await startEndless(mcp);
  const { pid } = await bh.daemon();
  sendSignal(pid, 'SIGKILL');
  assert.match((await call).text, /^E_DAEMON: .*acted: unknown/);
  await ended(pid);
  assert.ok((await mcp.call('browser_status')).ok);
});

for (const [how, end] of [
  ['closes', (mcp) => mcp.close()],
  ['is killed too', (mcp) => sendSignal(mcp.pid, 'SIGKILL')],
]) {
  test(`a killed daemon strands no tab of a session that then ${how}`, async (t) => {
    const bh = await t.bh();
    const site = await t.site({ '/': 'Page' });
    const cdp = await t.observe(await t.sharedBrowser());
    const [leaving, staying] = [await bh.mcp(), await bh.mcp()];
    for (const [mcp, hash] of [
      [leaving, 'leaving'],
      [staying, 'staying'],
    ])
      assert.ok((await mcp.call('browser_navigate', { url: `${site.url}/#${hash}` })).ok);
    const { targetId } = (await cdp.tabs()).find(({ url }) => url === `${site.url}/#leaving`);
    const { pid } = await bh.daemon();
    sendSignal(pid, 'SIGKILL');
    await ended(pid);
    await leaving.ping();
    await end(leaving);
    await ended(leaving.pid);
    if (how !== 'closes') await bh.ok('tabs');
    await cdp.event('Target.targetDestroyed', (event) => event.targetId === targetId);
    assert.match((await staying.call('browser_snapshot')).text, /#staying/);
  });
}
