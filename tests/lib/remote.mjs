// What stands between bh and a browser elsewhere: ChromeDriver, and a gateway with TLS and a token.
import { execFileSync } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import https from 'node:https';
import path from 'node:path';
import WebSocket, { WebSocketServer } from 'ws';
import { LOOPBACK_ONLY, chromium, startGroup } from './browser.mjs';
import { until } from './scratch.mjs';

/** A self-signed {key, cert, file} for `name`, such as IP:127.0.0.1. */
export function certify(t, name) {
  const dir = t.scratch();
  const [key, file] = ['key', 'cert'].map((part) => path.join(dir, part));
  execFileSync(
    'openssl',
    [
      'req',
      '-x509',
      '-newkey',
      'ec',
      '-pkeyopt',
      'ec_paramgen_curve:P-256',
      '-nodes',
      '-keyout',
      key,
      '-out',
      file,
      '-subj',
      `/CN=${path.basename(dir)}`,
      '-addext',
      `subjectAltName=${name}`,
    ],
    { stdio: 'ignore' },
  );
  return { key: fs.readFileSync(key), cert: fs.readFileSync(file), file };
}

/** Given port 0, ChromeDriver takes one that is free in IPv6, and exits if IPv4 has it in use. */
export async function freePort() {
  const server = http.createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/**
 * The real ChromeDriver: {url, config, sessions, stop}. With `hiding`, it has a disk of its own:
 * that directory is empty for it, and its home is out of our sight.
 */
export async function startDriver(t, { hiding } = {}) {
  const home = t.scratch();
  const apart = [
    'unshare',
    '-Urm',
    'sh',
    '-c',
    'mount -t tmpfs none "$0" && mount -t tmpfs none "$HOME" && exec "$@"',
    hiding,
  ];
  const [program, ...args] = [...(hiding ? apart : []), 'chromedriver', `--port=${await freePort()}`];
  const env = { PATH: process.env.PATH, HOME: home, TMPDIR: home, LANG: 'C.UTF-8' };
  const driver = await startGroup(program, args, env, 1, /successfully on port (\d+)\./);
  const stop = () => driver.stop('SIGKILL');
  t.defer(stop);
  const url = `http://127.0.0.1:${driver.match}`;
  const flags = [
    LOOPBACK_ONLY,
    '--disable-gpu',
    '--disable-quic',
    '--disable-component-update',
    ...(hiding || process.getuid() === 0 ? ['--no-sandbox'] : []),
  ];
  return {
    url,
    stop,
    config: {
      webdriver: url,
      headless: true,
      capabilities: { 'goog:chromeOptions': { binary: chromium, args: flags } },
    },
    sessions: async () => (await (await fetch(`${url}/sessions`)).json()).value.map(({ id }) => id),
  };
}

/**
 * A reverse proxy under `prefix`: {url, seen, answered}. It refuses a request that lacks
 * `authorization`. `edit(request, json)` may change or hold back an answer, and `socket(path)` says where a
 * WebSocket leads.
 */
export async function startGateway(
  t,
  upstream,
  { tls, authorization, prefix = '', edit, socket, host = '127.0.0.1' } = {},
) {
  const server = tls ? https.createServer(tls) : http.createServer();
  const sockets = new WebSocketServer({ noServer: true });
  const events = new EventEmitter();
  const seen = [];
  function refusal(request) {
    seen.push(request);
    return request.headers.authorization !== authorization ? 401 : !request.url.startsWith(prefix) && 404;
  }
  const rest = (request) => request.url.slice(prefix.length).split('?')[0];

  server.on('request', async (request, response) => {
    const status = refusal(request);
    if (status) return void response.writeHead(status).end();
    const body = request.method === 'POST' ? Buffer.concat(await request.toArray()) : undefined;
    const answer = await fetch(upstream + rest(request), { method: request.method, body });
    const json = await answer.json();
    await edit?.(request, json);
    response.writeHead(answer.status).end(JSON.stringify(json));
    request.answered = true;
    events.emit('answer');
  });
  server.on('upgrade', (request, raw, head) => {
    raw.on('error', () => {}); // either end may be killed
    const status = refusal(request);
    if (status) return void raw.end(`HTTP/1.1 ${status} No\r\ncontent-length: 0\r\n\r\n`);
    const far = new WebSocket(socket?.(rest(request)) ?? upstream.replace('http', 'ws') + rest(request), {
      perMessageDeflate: false,
    });
    far.on('error', () => raw.destroy());
    far.on('open', () =>
      sockets.handleUpgrade(request, raw, head, (near) => {
        near.on('error', () => {});
        // Like a Grid, it does not tell the client when the browser has gone.
        near.on('message', (data) => far.send(String(data))).on('close', () => far.terminate());
        far.on('message', (data) => near.send(String(data)));
      }),
    );
  });
  await once(server.listen(0, host.replace(/[[\]]/g, '')), 'listening');
  t.defer(() => {
    sockets.clients.forEach((client) => client.terminate());
    server.close().closeAllConnections();
  });
  return {
    url: `${tls ? 'https' : 'http'}://${host}:${server.address().port}${prefix}`,
    seen,
    answered: (method) =>
      until(
        events,
        'answer',
        () => seen.find((one) => one.method === method && one.answered),
        () => `no ${method}`,
      ),
  };
}

/** The names of the files under `dir` that hold `text`. */
export const filesHolding = (dir, text) =>
  fs
    .readdirSync(dir, { recursive: true })
    .filter(
      (name) =>
        fs.lstatSync(path.join(dir, name)).isFile() && fs.readFileSync(path.join(dir, name), 'latin1').includes(text),
    );
