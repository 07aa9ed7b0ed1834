// Newline-delimited JSON by hand, for what a well-behaved client would never send.
import { EventEmitter, once } from 'node:events';
import net from 'node:net';
import readline from 'node:readline';
import { noteCodes } from './codes.mjs';
import { PATIENCE_MS, until } from './scratch.mjs';

/** Every line of `input` must be JSON. */
export function wire(input, output, patienceMs = PATIENCE_MS) {
  const arrivals = new EventEmitter();
  const received = [];
  readline
    .createInterface({ input })
    .on('error', () => {})
    .on('line', (line) => {
      noteCodes(line);
      received.push(JSON.parse(line));
      arrivals.emit('message');
    });
  /** Removes and gives the first message that passes `check`. */
  async function take(check = () => true) {
    const message = await until(
      arrivals,
      'message',
      () => received.find(check),
      () => `no such message in ${JSON.stringify(received)}`,
      patienceMs,
    );
    return received.splice(received.indexOf(message), 1)[0];
  }
  const send = (...messages) => output.write(messages.map((message) => `${JSON.stringify(message)}\n`).join(''));
  return {
    received,
    take,
    send,
    write: (bytes) => output.write(bytes),
    ask(message) {
      send(message);
      return take(({ id }) => id === (message.id ?? null));
    },
  };
}

/** A connection to the running daemon of `bh`, which has said hello unless `protocol` is null. */
export async function dial(t, bh, protocol = 1, patienceMs = PATIENCE_MS) {
  const socket = net.connect(bh.socket);
  t.defer(() => socket.destroy());
  await once(socket, 'connect');
  socket.on('error', () => {}); // a reset shows as `closed`
  const peer = {
    ...wire(socket, socket, patienceMs),
    socket,
    closed: new Promise((resolve) => socket.once('close', resolve)),
  };
  peer.hello = protocol && (await peer.ask({ op: 'hello', protocol }));
  peer.request = (id, tool, args, more) => ({
    op: 'call',
    id,
    lane: 'wire',
    settings: { env: bh.env, cwd: bh.home },
    tool,
    args,
    ...more,
  });
  return peer;
}

/** A lane on a connection of its own: `call` gives the reply, and `must` a reply that is ok. It
 * waits as long as any call may take. */
export async function dialLane(t, bh, lane) {
  const peer = await dial(t, bh, 1, 150_000);
  let lastId = 0;
  const call = (tool, args, more) => peer.ask(peer.request(++lastId, `browser_${tool}`, args, { lane, ...more }));
  async function must(tool, args, more) {
    const reply = await call(tool, args, more);
    if (!reply.ok) throw new Error(`${lane}: ${tool} ${JSON.stringify(args).slice(0, 200)}: ${reply.text}`);
    return reply;
  }
  return { ...peer, lane, call, must };
}
