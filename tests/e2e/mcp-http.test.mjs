// bh mcp --http, with the official SDK's client; and by hand for what that never sends.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import http from 'node:http';
import net from 'node:net';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { ElicitRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { test } from '../lib/test.mjs';

const FOREVER = { mode: 'delay', delayMs: 110_000, timeoutMs: 120_000 };
const PAGES = { '/': `<button onclick="report(location.search)">Save</button>` };
const rpc = (id, method, params) => ({ jsonrpc: '2.0', id, method, params });

async function serve(t, bh, ...flags) {
  const child = bh.start(['mcp', '--http', '0', ...flags]);
  const [line] = await once(child.stdout, 'data');
  t.defer(async () => {
    child.kill();
    const { status, stdout } = await child.done;
    assert.deepEqual([status, stdout], [0, line]);
  });
  return { ...JSON.parse(line), child };
}

async function connect(t, { url, token }, capabilities = {}) {
  const transport = new StreamableHTTPClientTransport(new URL(url), {
    requestInit: { headers: { authorization: `Bearer ${token}` } },
  });
  const client = new Client({ name: 'tests', version: '1' }, { capabilities });
  await client.connect(transport);
  t.defer(() => client.close());
  async function call(name, args, options) {
    const { isError, content } = await client.callTool({ name, arguments: args }, undefined, options);
    return { ok: !isError, text: content[0].text, content };
  }
  /** Resolves to {call} at the first progress of one that will not end. */
  const startEndless = (options) =>
    new Promise((resolve) => {
      const endless = call('browser_wait', FOREVER, { ...options, onprogress: () => resolve({ call: endless }) });
    });
  return Object.assign(client, { call, startEndless, end: () => transport.terminateSession() });
}

/** {status, headers, body, events}. A header that is undefined is left out. */
async function ask({ url, token }, message, headers = {}, method = 'POST') {
  const all = {
    authorization: `Bearer ${token}`,
    accept: 'application/json, text/event-stream',
    'content-type': 'application/json',
    ...headers,
  };
  const request = http.request(url, { method, headers: JSON.parse(JSON.stringify(all)) });
  const [response] = await once(
    request.end(typeof message === 'object' ? JSON.stringify(message) : message),
    'response',
  );
  const body = Buffer.concat(await response.toArray()).toString();
  return {
    status: response.statusCode,
    headers: response.headers,
    body,
    events: body.match(/(?<=^data: ).*/gm)?.map(JSON.parse),
  };
}

const tabsOn = async (observer, site) => (await observer.tabs()).filter(({ url }) => url.startsWith(site.url)).length;

test('sessions that start at once each have a lane, which ends with them', async (t) => {
  const [site, bh, observer] = [await t.site(PAGES), await t.bh(), await t.observe(await t.sharedBrowser())];
  const server = await serve(t, bh);
  assert.match(`${server.url} ${server.token}`, /^http:\/\/127\.0\.0\.1:\d+\/mcp [0-9a-f]{64}$/);
  const agents = await Promise.all([0, 1, 2].map(() => connect(t, server)));
  assert.deepEqual(await agents[0].listTools(), await (await bh.mcp()).listTools());
  await Promise.all(
    agents.map(async (agent, i) => {
      assert.match((await agent.call('browser_navigate', { url: `${site.url}/?${i}` })).text, /e1 button "Save"/);
      assert.ok((await agent.call('browser_act', { action: 'click', ref: 'e1' })).ok);
    }),
  );
  await site.until(() => site.reports.length === 3);
  assert.deepEqual(site.reports.sort(), ['?0', '?1', '?2']);
  assert.equal((await agents[0].call('browser_screenshot', {})).content[1].mimeType, 'image/png');
  const long = await agents[0].call('browser_extract', { mode: 'js', expression: `'${'é'.repeat(2 ** 20)}'.length` });
  assert.match(long.text, /1048576/);

  await agents[0].end();
  assert.equal(await tabsOn(observer, site), 2);
  const { call } = await agents[1].startEndless();
  server.child.kill();
  assert.match((await call).text, /^E_CANCELLED: .*acted: unknown/);
  await server.child.done;
  assert.equal(await tabsOn(observer, site), 0);
});

test('progress, cancelling and approvals travel on the stream of their call', async (t) => {
  const site = await t.site(PAGES);
  const server = await serve(t, await t.bh({ config: { approvals: 'ask' } }));
  const agent = await connect(t, server, { elicitation: {} });
  const answers = [{ action: 'decline' }, { action: 'accept', content: { answer: 'task' } }];
  agent.setRequestHandler(ElicitRequestSchema, () => answers.shift());
  assert.match((await agent.call('browser_navigate', { url: site.url })).text, /^E_APPROVAL_DENIED/);
  assert.equal(site.requests.length, 0);
  assert.ok((await agent.call('browser_navigate', { url: site.url })).ok);

  const giveUp = new AbortController();
  const { call } = await agent.startEndless({ signal: giveUp.signal });
  assert.deepEqual(await agent.ping(), {});
  giveUp.abort();
  await assert.rejects(call);
  assert.match((await agent.call('browser_snapshot', {})).text, /button "Save"/);
});

test('each request is checked as the specification says', async (t) => {
  const bh = await t.bh({ browser: null, env: { BH_MCP_TOKEN: 'k'.repeat(32) } });
  const server = await serve(t, bh);
  const { port } = new URL(server.url);
  assert.equal(server.token, 'k'.repeat(32));
  const hello = await ask(server, rpc(1, 'initialize', { protocolVersion: '2025-03-26' }));
  assert.equal(hello.events[0].result.protocolVersion, '2025-03-26');
  const session = { 'mcp-session-id': hello.headers['mcp-session-id'] };
  const ping = rpc(2, 'ping');
  for (const [status, headers, message = ping, method] of [
    [200, { origin: `http://localhost:${port}`, host: `localhost:${port}`, 'mcp-protocol-version': '2025-03-26' }],
    [202, {}, { jsonrpc: '2.0', method: 'notifications/initialized' }],
    [202, {}, { jsonrpc: '2.0', id: 'card', result: {} }],
    [401, { authorization: undefined }],
    [401, { authorization: `Bearer ${server.token}k` }],
    [401, { authorization: 'Bearer' }],
    [401, { authorization: undefined }, ' '.repeat(2 ** 21)],
    [403, { origin: 'https://shop.test' }],
    [403, { origin: 'null' }],
    [403, { origin: 'http://127.0.0.1' }],
    [403, { host: `shop.test:${port}` }],
    [400, { 'mcp-session-id': undefined }],
    [404, { 'mcp-session-id': 'other' }],
    [400, { 'mcp-protocol-version': '1999-01-01' }],
    [400, {}, '{oops'],
    [400, {}, '[]'],
    [400, {}, { id: 1 }],
    [400, {}, '['.repeat(5000)],
    [411, {}, ''],
    [406, { accept: 'application/json' }],
    [415, { 'content-type': 'text/plain' }],
    [413, {}, ' '.repeat(2 ** 24 + 1)],
    [405, {}, '', 'GET'],
    [403, { origin: 'https://shop.test' }, '', 'OPTIONS'],
  ]) {
    const answer = await ask(server, message, { ...session, ...headers }, method);
    assert.equal(answer.status, status, `${JSON.stringify(headers)}: ${answer.body}`);
    assert.equal(answer.headers['access-control-allow-origin'], undefined);
    if (status >= 400) assert.ok(JSON.parse(answer.body).error.message);
  }
  assert.equal((await ask({ ...server, url: `${server.url}/x` }, ping, session)).status, 404);
  assert.deepEqual(
    (await ask(server, [ping, rpc(3, 'ping')], session)).events[0].map(({ id }) => id),
    [2, 3],
  );

  // A second request on one connection, and a client that leaves in the middle of its first.
  const body = JSON.stringify(ping);
  const whole =
    `POST /mcp HTTP/1.1\r\nhost: localhost:${port}\r\nauthorization: Bearer ${server.token}\r\naccept: */*\r\n` +
    `content-type: application/json\r\nmcp-session-id: ${session['mcp-session-id']}\r\ncontent-length: ${body.length}\r\n\r\n${body}`;
  const socket = net.connect(port, '127.0.0.1').on('error', () => {});
  socket.resume().write(whole + whole);
  await new Promise((resolve) => socket.once('close', resolve));
  await once(net.connect(port, '127.0.0.1').resume().end(whole.slice(0, -5)), 'close');

  assert.equal((await ask(server, '', session, 'DELETE')).status, 200);
  assert.equal((await ask(server, ping, session)).status, 404);
  assert.match(await bh.fails('mcp', '--http', port), /^E_IO: cannot listen/);
  assert.match((await bh.run('mcp', '--http', '70000')).output, /^E_BAD_ARG/);
  assert.match(
    (await bh.start(['mcp', '--http', '0'], { env: { BH_MCP_TOKEN: 'short' } }).done).output,
    /^E_BAD_ARG: BH_MCP_TOKEN/,
  );
  for (let i = 0; i < 255; i++) assert.equal((await ask(server, rpc(1, 'initialize'))).status, 200);
  const past = [await ask(server, rpc(1, 'initialize')), await ask(server, rpc(1, 'initialize'))];
  assert.deepEqual(
    past.map(({ status }) => status),
    [200, 503],
  );
});

test('a session that its client has left ends by itself', async (t) => {
  const [site, observer] = [await t.site(PAGES), await t.observe(await t.sharedBrowser())];
  const server = await serve(t, await t.bh(), '--session-idle-ms', '5000');
  const agent = await connect(t, server);
  assert.ok((await agent.call('browser_navigate', { url: site.url })).ok);
  const { targetInfo } = await observer.event('Target.targetInfoChanged', ({ targetInfo: { url } }) =>
    url.startsWith(site.url),
  );
  await observer.event('Target.targetDestroyed', ({ targetId }) => targetId === targetInfo.targetId);
  await assert.rejects(agent.ping(), /session has ended/);
});
