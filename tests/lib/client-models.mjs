// A scripted model behind the three APIs that real MCP clients use. It makes `calls` in turn, each [tool, args].
import { once } from 'node:events';
import http from 'node:http';

const textOf = (content) => (typeof content === 'string' ? content : content.map((part) => part.text ?? '').join(''));

/** Each gives the results that a request holds, and the events that make a call or, with none, end the turn. */
const APIS = {
  '/v1/messages': {
    results: ({ messages }) =>
      messages
        .flatMap(({ content }) => content)
        .filter(({ type }) => type === 'tool_result')
        .map(({ content }) => textOf(content)),
    events: (id, name, args) => [
      {
        type: 'message_start',
        message: {
          id,
          type: 'message',
          role: 'assistant',
          model: 'scripted',
          content: [],
          usage: { input_tokens: 1, output_tokens: 1 },
        },
      },
      {
        type: 'content_block_start',
        index: 0,
        content_block: name
          ? { type: 'tool_use', id, name: `mcp__bh__${name}`, input: {} }
          : { type: 'text', text: '' },
      },
      {
        type: 'content_block_delta',
        index: 0,
        delta: name
          ? { type: 'input_json_delta', partial_json: JSON.stringify(args) }
          : { type: 'text_delta', text: 'Done.' },
      },
      { type: 'content_block_stop', index: 0 },
      { type: 'message_delta', delta: { stop_reason: name ? 'tool_use' : 'end_turn' }, usage: { output_tokens: 1 } },
      { type: 'message_stop' },
    ],
  },
  '/v1/responses': {
    results: ({ input }) =>
      input.filter(({ type }) => type === 'function_call_output').map(({ output }) => textOf(output)),
    events: (id, name, args) => [
      { type: 'response.created', response: { id } },
      {
        type: 'response.output_item.done',
        item: name
          ? { type: 'function_call', call_id: id, namespace: 'mcp__bh', name, arguments: JSON.stringify(args) }
          : { type: 'message', role: 'assistant', id, content: [{ type: 'output_text', text: 'Done.' }] },
      },
      { type: 'response.completed', response: { id, usage: { input_tokens: 1, output_tokens: 1, total_tokens: 2 } } },
    ],
  },
  ':streamGenerateContent': {
    results: ({ contents }) =>
      contents
        .flatMap(({ parts }) => parts)
        .filter((part) => part.functionResponse)
        .map(({ functionResponse: { response } }) => response.output ?? response.error),
    events: (id, name, args) => [
      {
        candidates: [
          {
            finishReason: 'STOP',
            content: {
              role: 'model',
              parts: [name ? { functionCall: { id, name: `mcp_bh_${name}`, args } } : { text: 'Done.' }],
            },
          },
        ],
      },
    ],
  },
};

/** Resolves to {url, results}: what the model was last shown of the calls. */
export async function startClientModel(t, calls) {
  const server = http.createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray());
    const [, api] = Object.entries(APIS).find(([end]) => request.url.split('?')[0].endsWith(end)) ?? [];
    if (!api) return response.writeHead(404).end('{}');
    const asked = JSON.parse(body);
    const results = api.results(asked);
    const works = Boolean(asked.tools?.length);
    if (works) model.results = results;
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    for (const event of api.events(`call_${results.length}`, ...(works ? (calls[results.length] ?? []) : []))) {
      response.write(`${event.type ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`);
    }
    return response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.defer(() => server.close().closeAllConnections());
  const model = { url: `http://127.0.0.1:${server.address().port}` };
  return model;
}
