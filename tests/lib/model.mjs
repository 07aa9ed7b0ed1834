// A scripted model, behind DeepSeek's chat completions API on loopback. The test takes its turns.
import { EventEmitter, once } from 'node:events';
import http from 'node:http';
import { until } from './scratch.mjs';

export const textOf = ({ content }) =>
  typeof content === 'string' ? content : (content ?? []).map((part) => part.text ?? '').join('');

/** With no `reason`, more is to come. */
function stream(response, delta, reason) {
  if (!response.headersSent) response.writeHead(200, { 'content-type': 'text/event-stream' });
  const send = (choice) => response.write(`data: ${JSON.stringify({ choices: [{ index: 0, ...choice }] })}\n\n`);
  send({ delta });
  if (!reason) return;
  send({ delta: {}, finish_reason: reason });
  response.end('data: [DONE]\n\n');
}

/** `explain` gives what to add to a failure, such as the host's stderr. */
export async function startModel(explain = () => '') {
  const arrivals = new EventEmitter();
  const unanswered = new Set();
  let lastCall = 0;

  const server = http.createServer(async (request, response) => {
    const chunks = [];
    for await (const chunk of request) chunks.push(chunk);
    const body = JSON.parse(Buffer.concat(chunks));
    if (!body.tools) return stream(response, { content: model.title }, 'stop');
    const turn = { body, response };
    unanswered.add(turn);
    response.once('close', () => unanswered.delete(turn));
    return arrivals.emit('request');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  /** The conversation in which the user said just `prompt`. */
  function chat(prompt) {
    const isMine = ({ body }) =>
      body.messages.some(
        (message) => message.role === 'user' && [textOf(message), message.content.at(-1).text].includes(prompt),
      );
    const waiting = () =>
      until(
        arrivals,
        'request',
        () => [...unanswered].find(isMine),
        () => `the model was not asked about "${prompt}"\n${explain()}`,
      );
    async function answer(delta, reason) {
      const turn = await waiting();
      if (reason) unanswered.delete(turn);
      stream(turn.response, delta, reason);
    }
    const self = {
      /** The request that waits for the model's next move. */
      request: async () => (await waiting()).body,
      /** Calls a tool, and resolves to a function that waits for the text of its result. */
      async begin(name, args = {}) {
        const id = `call-${++lastCall}`;
        await answer(
          { tool_calls: [{ index: 0, id, type: 'function', function: { name, arguments: JSON.stringify(args) } }] },
          'tool_calls',
        );
        return async () => textOf((await self.request()).messages.find((message) => message.tool_call_id === id));
      },
      /** Asks for several calls at once, each [name, args]. */
      beginAll: (calls) =>
        answer(
          {
            tool_calls: calls.map(([name, args], index) => ({
              index,
              id: `call-${++lastCall}`,
              type: 'function',
              function: { name, arguments: JSON.stringify(args) },
            })),
          },
          'tool_calls',
        ),
      /** The connection breaks in the middle of an answer. */
      async drop() {
        const turn = await waiting();
        unanswered.delete(turn);
        turn.response.destroy();
      },
      call: async (name, args) => (await self.begin(name, args))(),
      /** The same, for a call that must succeed. */
      async ok(name, args) {
        const text = await self.call(name, args);
        if (text.startsWith('Error')) throw new Error(`${name} ${JSON.stringify(args)}: ${text}`);
        return text;
      },
      /** Streams a piece of text, or of reasoning. */
      write: (content) => answer({ content }),
      think: (text) => answer({ reasoning_content: text }),
      /** The API refuses. */
      fail: async (status, message) =>
        void (await waiting()).response.writeHead(status).end(JSON.stringify({ error: { message } })),
      /** Ends the turn. */
      say: (content) => answer({ content }, 'stop'),
    };
    return self;
  }

  const model = {
    url: `http://127.0.0.1:${server.address().port}`,
    /** What it calls each session. */
    title: 'A title',
    chat,
    /** From now on, it says this to whatever is asked. */
    alwaysSay: (content) =>
      arrivals.on('request', () =>
        unanswered.forEach((turn) => unanswered.delete(turn) && stream(turn.response, { content }, 'stop')),
      ),
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
  return model;
}
