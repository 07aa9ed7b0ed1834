// A stand-in for a DSH that serves ACP, with the limits that its README states: whole messages, resume but no
// load, and permissions for one call. The program only joins its stdio to the test, which takes the agent's
// turns, and holds each message of bh's against the published schema.
import assert from 'node:assert/strict';
import { EventEmitter, once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import readline from 'node:readline';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { root, until, writeFile } from './scratch.mjs';

const schema = JSON.parse(
  fs.readFileSync(path.join(root, 'node_modules/@agentclientprotocol/sdk/schema/v1/schema.json'), 'utf8'),
);
const ajv = new Ajv2020({ strict: false, validateFormats: false }).addSchema(schema, 'acp');

function checkSchema(method, suffix, value) {
  const [name] = Object.entries(schema.$defs).find(([key, type]) => type['x-method'] === method && suffix.test(key));
  assert.ok(ajv.validate(`acp#/$defs/${name}`, value), `${method}: ${ajv.errorsText()}`);
}

const models = (currentValue) => [
  {
    id: 'model',
    name: 'Model',
    category: 'model',
    type: 'select',
    currentValue,
    options: [
      {
        group: 'all',
        name: 'All',
        options: [
          { value: 'quick', name: 'Quick' },
          { value: 'deep', name: 'Deep' },
        ],
      },
    ],
  },
];

/** Resolves to {path, …}, where `path` is its `dsh`. With `forgets` set, it knows no earlier session. */
export async function startStandIn(t) {
  const arrivals = new EventEmitter();
  const heard = [];
  const clients = [];
  let [socket, session, lastId] = [undefined, undefined, 0];
  const send = (message) => socket.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);

  async function open({ cwd, mcpServers: [{ command, args }], sessionId = `session-${heard.length}` }, env) {
    const { Client } = await import('@modelcontextprotocol/sdk/client/index.js');
    const { StdioClientTransport } = await import('@modelcontextprotocol/sdk/client/stdio.js');
    session = { sessionId, client: new Client({ name: 'stand-in', version: '1' }) };
    clients.push(session.client);
    await session.client.connect(new StdioClientTransport({ command, args, cwd, env }));
    return { sessionId, configOptions: models('quick') };
  }

  const ANSWERS = {
    initialize: () => ({
      result: {
        protocolVersion: 1,
        agentCapabilities: { promptCapabilities: { image: true }, sessionCapabilities: { resume: {} } },
      },
    }),
    'session/new': async (...given) => ({ result: await open(...given) }),
    'session/resume': async (...given) =>
      agent.forgets ? { error: { code: -32602, message: 'No such session' } } : { result: await open(...given) },
    'session/set_config_option': ({ value }) => ({ result: { configOptions: models(value) } }),
  };
  const server = net.createServer(async (connection) => {
    let env;
    socket = connection.on('error', () => {});
    for await (const line of readline.createInterface(connection)) {
      const message = JSON.parse(line);
      if (message.env) env = message.env;
      heard.push(message);
      arrivals.emit('message');
      if (ANSWERS[message.method]) send({ id: message.id, ...(await ANSWERS[message.method](message.params, env)) });
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.defer(async () => {
    server.close();
    await Promise.all(clients.map((client) => client.close()));
    for (const { method, params } of heard) if (method) checkSchema(method, /(Request|Notification)$/, params);
  });

  const dir = t.scratch();
  writeFile(path.join(dir, 'package.json'), '{"name": "@deepseek-ai/dsh", "version": "0.2.3-alpha.1"}');
  writeFile(
    path.join(dir, 'lib/bin.js'),
    `#!${process.execPath}
    const socket = require('net').connect(${server.address().port}, '127.0.0.1').on('close', () => { console.error('the stand-in was hung up on'); process.exit(1); });
    socket.write(JSON.stringify({ env: process.env, args: process.argv.slice(2) }) + '\\n');
    console.log('a banner, which is not JSON');
    process.stdin.pipe(socket).pipe(process.stdout);`,
    { mode: 0o755 },
  );

  const taken = new Set();
  async function next(isWanted) {
    const message = await until(
      arrivals,
      'message',
      () => heard.find((one) => !taken.has(one) && isWanted(one)),
      () => `the agent did not hear ${isWanted}`,
    );
    taken.add(message);
    return message;
  }
  const update = (sessionUpdate, members) =>
    send({ method: 'session/update', params: { sessionId: session.sessionId, update: { sessionUpdate, ...members } } });
  let prompt;

  const agent = {
    path: path.join(dir, 'lib/bin.js'),
    heard,
    update,
    next: (method) => next((message) => message.method === method),
    /** Resolves to the blocks of the next prompt. */
    prompted: async () => (prompt = await agent.next('session/prompt')).params.prompt,
    write: (text) => update('agent_message_chunk', { content: { type: 'text', text } }),
    end: (stopReason = 'end_turn') => send({ id: prompt.id, result: { stopReason } }),
    fail: (code, message) => send({ id: prompt.id, error: { code, message } }),
    say: (text) => agent.write(text) && agent.end(),
    crash: () => socket.end(),
    /** Resolves to bh's response. */
    request(method, params) {
      const id = `asked-${++lastId}`;
      send({ id, method, params: { sessionId: session.sessionId, ...params } });
      return next((message) => message.id === id);
    },
    /** Resolves to the id of the option that was chosen, or to "cancelled". */
    async permit(toolCall) {
      const options = [
        ['always', 'allow_always'],
        ['yes', 'allow_once'],
        ['no', 'reject_once'],
      ].map(([optionId, kind]) => ({ optionId, kind, name: optionId }));
      const { result } = await agent.request('session/request_permission', {
        toolCall: { toolCallId: `call-${lastId}`, ...toolCall },
        options,
      });
      checkSchema('session/request_permission', /Response$/, result);
      return result.outcome.optionId ?? result.outcome.outcome;
    },
    tools: async () => (await session.client.listTools()).tools.map(({ name }) => name),
    /** Calls one of bh's tools, and resolves to its text. */
    async call(name, args = {}, options = undefined) {
      const toolCallId = `call-${++lastId}`;
      update('tool_call', {
        toolCallId,
        title: `mcp__bh__${name}`,
        kind: 'other',
        status: 'in_progress',
        rawInput: args,
      });
      const { content, isError } = await session.client.callTool({ name, arguments: args }, undefined, options);
      update('tool_call_update', { toolCallId, status: isError ? 'failed' : 'completed' });
      return content[0].text;
    },
    async ok(name, args) {
      const text = await agent.call(name, args);
      assert.doesNotMatch(text, /^E_/);
      return text;
    },
  };
  return agent;
}
