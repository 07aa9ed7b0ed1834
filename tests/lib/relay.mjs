// A browser that lacks something: the real one, behind a socket that edits the protocol.
import { once } from 'node:events';
import WebSocket, { WebSocketServer } from 'ws';

/**
 * Resolves to a value for BH_WS. A command that `refuses` holds for gets an error, one that `cuts` holds for ends the
 * connection, and each event becomes what `edit` returns, or is dropped for undefined. `write` gives the bytes of each
 * message. If `stalls` gives a promise for an event, that and all that follows it wait for the promise. If
 * `holds` gives one for a command, that command waits for it.
 */
export async function startRelay(
  t,
  browser,
  {
    refuses = () => false,
    cuts = () => false,
    edit = (event) => event,
    write = JSON.stringify,
    stalls = () => {},
    holds = () => {},
  },
) {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  t.defer(() => server.close());
  server.on('connection', (client) => {
    const upstream = new WebSocket(browser.ws, { perMessageDeflate: false });
    const opened = once(upstream, 'open');
    t.defer(() => [client, upstream].forEach((socket) => socket.terminate()));
    for (const socket of [client, upstream]) socket.on('error', () => {}); // either end may be killed
    client.on('message', async (data) => {
      const command = JSON.parse(data);
      const { id, sessionId } = command;
      await opened;
      await holds(command);
      if (cuts(command)) client.terminate();
      else if (refuses(command))
        client.send(JSON.stringify({ id, error: { code: -32000, message: 'Not allowed' }, sessionId }));
      else upstream.send(String(data));
    });
    let turn = Promise.resolve();
    upstream.on('message', (data) => {
      const message = JSON.parse(data);
      const passed = message.method ? edit(message) : message;
      if (!passed) return;
      turn = turn.then(() => passed.method && stalls(passed)).then(() => client.send(write(passed), { binary: false }));
    });
  });
  await once(server, 'listening');
  return `ws://127.0.0.1:${server.address().port}/devtools/browser/relay`;
}
