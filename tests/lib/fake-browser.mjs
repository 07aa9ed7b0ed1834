// A DevTools endpoint with no browser behind it, for what a real one cannot be made to do.
import { once } from 'node:events';
import http from 'node:http';
import https from 'node:https';
import { WebSocketServer } from 'ws';

/**
 * It knows tabs but no pages, and refuses any other command. `probe` replaces the answer to an HTTP
 * request; `tls` is {key, cert}. `probes` counts those requests.
 */
export async function fakeBrowser(t, { product = 'Fake/1', probe, tls } = {}) {
  const server = tls ? https.createServer(tls) : http.createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  const fake = { port, probes: 0, methods: [], url: `${tls ? 'https' : 'http'}://127.0.0.1:${port}` };
  fake.ws = `ws://127.0.0.1:${port}/devtools/browser/private-id`;
  server.on('request', (request, response) => {
    fake.probes++;
    if (probe) probe(request, response);
    else response.end(JSON.stringify({ Browser: product, webSocketDebuggerUrl: fake.ws }));
  });

  const sockets = new WebSocketServer({ server });
  let tabs = 0;
  sockets.on('connection', (socket) => {
    const send = (message) => socket.send(JSON.stringify(message));
    const commands = {
      'Browser.getVersion': () => ({ product }),
      'Target.setDiscoverTargets': () => ({}),
      'Target.getTargets': () => ({ targetInfos: [] }),
      'Target.createTarget'({ url }) {
        const targetId = `TAB${++tabs}`;
        send({ method: 'Target.targetCreated', params: { targetInfo: { targetId, type: 'page', url } } });
        return { targetId };
      },
      'Target.closeTarget'({ targetId }) {
        send({ method: 'Target.targetDestroyed', params: { targetId } });
        return {};
      },
    };
    socket
      .on('error', () => {})
      .on('message', (data) => {
        const { id, method, params } = JSON.parse(data);
        fake.methods.push(method);
        send(
          commands[method]
            ? { id, result: commands[method](params) }
            : { id, error: { code: -32601, message: 'Not found' } },
        );
      });
  });
  t.defer(() => {
    for (const socket of sockets.clients) socket.terminate();
    server.close().closeAllConnections();
  });
  return fake;
}
