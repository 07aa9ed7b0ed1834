// A real Chromium that can reach only loopback, and a display for it.
import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import net from 'node:net';
import path from 'node:path';
import WebSocket from 'ws';
import { makeScratch, removeScratch, until, writeFile } from './scratch.mjs';
import { signalGroup } from './signals.mjs';

export const chromium = process.env.CHROME_PATH ?? '/usr/bin/chromium';
export const LOOPBACK_ONLY = '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost';

/** Starts a process group, and resolves once the output of descriptor `fd` matches `ready`. */
export async function startGroup(program, args, env, fd, ready) {
  const stdio = ['ignore', 'ignore', 'ignore'].map((mode, i) => (i === fd ? 'pipe' : mode));
  const child = spawn(program, args, { env, stdio, detached: true });
  const exited = once(child, 'exit');
  let output = '';
  const match = await new Promise((resolve, reject) => {
    exited.then(() => reject(new Error(`${program} did not start:\n${output}`)), reject);
    child.stdio[fd].on('data', (chunk) => {
      output = (output + chunk).slice(-4000);
      if (ready.test(output)) resolve(ready.exec(output)[1]);
    });
  });
  async function stop(signal) {
    signalGroup(child, signal);
    await exited;
  }
  return { pid: child.pid, match, stop };
}

/** Resolves to {name, stop}, where `name` is a value for DISPLAY. */
export async function startDisplay() {
  const args = ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1700x1000x24'];
  const xvfb = await startGroup('Xvfb', args, process.env, 1, /(\d+)\n/);
  return { name: `:${xvfb.match}`, stop: () => xvfb.stop('SIGTERM') };
}

/**
 * Resolves to {ws, url, port, pid, home, display, stop}. A headful one has a display of its own, unless `env` names
 * one.
 */
export async function startBrowser({ headful = false, args = [], preferences, profile, env: extra } = {}) {
  const home = makeScratch();
  if (preferences) writeFile(path.join(home, 'profile/Default/Preferences'), JSON.stringify(preferences));
  const display = headful && !extra?.DISPLAY ? await startDisplay() : undefined;
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    TMPDIR: home,
    LANG: 'C.UTF-8',
    ...(display && { DISPLAY: display.name }),
    ...extra,
  };
  const browser = await startGroup(
    chromium,
    [
      ...(headful ? [] : ['--headless']),
      '--disable-gpu',
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--enable-features=WebMCP',
      '--window-size=1280,860',
      '--remote-debugging-port=0',
      LOOPBACK_ONLY,
      ...(process.getuid() === 0 ? ['--no-sandbox'] : []),
      `--user-data-dir=${profile ?? path.join(home, 'profile')}`,
      ...args,
      'about:blank',
    ],
    env,
    2,
    /listening on (ws:\/\/\S+)\n/,
  );
  const { port } = new URL(browser.match);
  return {
    ws: browser.match,
    url: `http://127.0.0.1:${port}`,
    port: Number(port),
    pid: browser.pid,
    home,
    display: env.DISPLAY,
    async stop() {
      await browser.stop('SIGKILL');
      await display?.stop();
      removeScratch(home);
    },
  };
}

async function openSocket(browser, onMessage) {
  const ws = browser.ws ?? (await (await fetch(`${browser.cdpUrl}/json/version`)).json()).webSocketDebuggerUrl;
  const socket = new WebSocket(ws, { perMessageDeflate: false }).on('message', onMessage);
  await once(socket, 'open');
  return { socket, write: (text) => socket.send(text), stop: () => socket.terminate() };
}

/** The keeper's first line names our session on the browser. What follows is messages that end with a NUL. */
async function borrowPipe({ stateDir }, onMessage) {
  const socket = net.connect(path.join(stateDir, 'run/keeper.sock')).setEncoding('utf8');
  const { sessionId } = JSON.parse((await once(socket, 'data'))[0]);
  let start = '';
  socket.on('data', (chunk) => {
    const parts = chunk.split('\0');
    parts[0] = start + parts[0];
    start = parts.pop();
    for (const part of parts) onMessage(part);
  });
  return { socket, sessionId, write: (text) => socket.write(`${text}\0`), stop: () => socket.destroy() };
}

/**
 * Raw CDP, to see or disturb a browser from outside `bh`. `browser` has a `ws` or a `cdpUrl`. Or it is a `bh` that has
 * launched one: then this takes the pipe from the daemon, whose next call takes it back.
 */
export async function observe(browser) {
  const arrivals = new EventEmitter().setMaxListeners(0);
  const replies = new Map();
  const events = [];
  let lastId = 0;
  const link = await (browser.stateDir ? borrowPipe : openSocket)(browser, (data) => {
    const message = JSON.parse(data);
    if (message.id) replies.set(message.id, message);
    else events.push(message);
    arrivals.emit('message');
  });
  const closed = new Promise((resolve) => link.socket.once('close', resolve));
  link.socket.on('error', () => {}); // a killed browser shows as `closed`

  async function send(method, params = {}, sessionId = link.sessionId) {
    const id = ++lastId;
    link.write(JSON.stringify({ id, method, params, sessionId }));
    const reply = await until(
      arrivals,
      'message',
      () => replies.get(id),
      () => `no reply to ${method}`,
    );
    if (reply.error) throw new Error(`${method}: ${reply.error.message}`);
    return reply.result;
  }

  await send('Target.setDiscoverTargets', { discover: true });
  return {
    send,
    events,
    closed,
    /** The params of the first such event, past or future, that passes `check`. */
    async event(method, check = () => true) {
      const find = () => events.find((event) => event.method === method && check(event.params));
      return (await until(arrivals, 'message', find, () => `no event ${method}`)).params;
    },
    tabs: async () => (await send('Target.getTargets')).targetInfos.filter(({ type }) => type === 'page'),
    async evaluate(targetId, expression) {
      const { sessionId } = await send('Target.attachToTarget', { targetId, flatten: true });
      const { result, exceptionDetails } = await send(
        'Runtime.evaluate',
        { expression, returnByValue: true, awaitPromise: true },
        sessionId,
      );
      await send('Target.detachFromTarget', { sessionId });
      if (exceptionDetails) throw new Error(result.description);
      return result.value;
    },
    stop: link.stop,
  };
}
