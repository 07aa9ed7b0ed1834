// The connection on which the daemon has this DSH run the panel's chats. Its messages are in
// docs/internals/extension-protocol.md. It starts no daemon, and is made only while an extension is paired.
import fs from 'node:fs';
import { dial, readLines } from './daemon.js';

const REDIAL_MS = 500;

/**
 * Returns what ends the offer.
 * @param {import('./conversations.js').Conversations} conversations
 * @param {import('./program.js').Manifest} manifest
 * @param {import('./host.js').Host} host
 * @param {boolean} own if so, DSH ends with the connection: the next daemon starts another
 */
export function offerChats(conversations, { protocol, chats }, host, own) {
  /** @type {import('node:net').Socket | undefined} */
  let socket;
  /** @type {NodeJS.Timeout | undefined} */
  let timer;
  let offering = true;
  const send = (/** @type {object} */ message) =>
    void socket?.write(
      `${JSON.stringify(message, (_, value) => value?.toWellFormed?.().replaceAll('\0', '\ufffd') ?? value)}\n`,
    );

  function lost() {
    socket = undefined;
    conversations.detach();
    if (offering && own) process.kill(process.pid, 'SIGTERM');
    else if (offering) timer = setTimeout(host.guarded(connect), REDIAL_MS).unref();
  }

  async function connect() {
    socket = fs.existsSync(chats.pairing) ? await dial(chats.socket).catch(() => undefined) : undefined;
    if (!socket) return lost();
    if (!offering) return void socket.destroy();
    socket.on('error', () => {}).on('close', lost);
    readLines(
      socket,
      host.guarded((line) => conversations.obey(JSON.parse(line))),
    );
    send({ op: 'hello', protocol });
    send({ op: 'host', pid: process.pid, own, settings: chats.settings });
    return conversations.attach(send);
  }

  host.guarded(connect)();
  return () => {
    offering = false;
    clearTimeout(timer);
    socket?.end();
  };
}
