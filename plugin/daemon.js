// The one connection to the daemon, made at the first request and again after it is lost.
// docs/reference/protocol.md has the messages.
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';

/** How long a daemon may take to confirm a cancel. */
const CANCEL_MS = 2000;

/**
 * @typedef {{ ok: boolean, text: string, value?: object, image?: { mimeType: string, data: string } }} Reply
 * @typedef {import('./program.js').Manifest} Manifest
 * @typedef {{ id: string, kind: string, what: string, site: string, why?: string, claim?: string, context?: string,
 *   detail?: string, choices: string[] }} Card
 * @typedef {(card: Card, signal: AbortSignal) => Promise<string>} Ask
 */

/** @param {string} address */
async function connect(address) {
  const socket = net.connect(address);
  await once(socket, 'connect');
  return socket;
}

/**
 * On Windows the file holds the name of a pipe. Linux goes through the directory's descriptor, since a socket's path
 * may not pass 107 bytes.
 * @param {string} file
 */
export async function dial(file) {
  if (process.platform !== 'linux') return connect(process.platform === 'win32' ? fs.readFileSync(file, 'utf8') : file);
  const directory = fs.openSync(path.dirname(file), 'r');
  return connect(`/proc/self/fd/${directory}/${path.basename(file)}`).finally(() => fs.closeSync(directory));
}

/**
 * Not readline, which also ends a line at U+2028, and page text may hold that.
 * @param {net.Socket} socket
 * @param {(line: string) => void} take
 */
export function readLines(socket, take) {
  let start = '';
  socket.setEncoding('utf8').on('data', (chunk) => {
    const lines = String(chunk).split('\n');
    lines[0] = start + lines[0];
    start = lines.pop() ?? '';
    lines.forEach(take);
  });
}

export class Daemon {
  #manifest;
  #start;
  /** @type {Promise<net.Socket> | undefined} */
  #socket;
  /** @type {Map<number, (reply: Reply) => void>} */
  #waiting = new Map();
  /** Who can put a call's approvals to the user, by the call's id. @type {Map<number, Ask>} */
  #askers = new Map();
  /** The cards that are open, which may outlive their calls. @type {Map<string, AbortController>} */
  #cards = new Map();
  #lastId = 0;

  /**
   * @param {Manifest} manifest
   * @param {() => Promise<{ socket: string }>} start resolves once a daemon listens
   */
  constructor(manifest, start) {
    this.#manifest = manifest;
    this.#start = start;
  }

  async #connect() {
    const socket = await dial((await this.#start()).socket).catch((error) => {
      throw new Error(`E_DAEMON: cannot connect to the daemon (${error.code}); try again, or run \`bh doctor\``);
    });
    readLines(socket, (line) => {
      const reply = JSON.parse(line);
      if (reply.event === 'approval') this.#show(socket, reply.card, this.#askers.get(reply.call));
      else if (reply.event === 'withdrawn') this.#cards.get(reply.card)?.abort();
      else this.#waiting.get(reply.id)?.(reply);
    });
    socket
      .on('error', () => {})
      .on('close', () => {
        this.#socket = undefined;
        for (const card of this.#cards.values()) card.abort();
        for (const answer of this.#waiting.values()) answer({ ok: false, text: this.#manifest.lost });
      });
    socket.write(`${JSON.stringify({ op: 'hello', protocol: this.#manifest.protocol })}\n`);
    return socket;
  }

  /**
   * @param {net.Socket} socket
   * @param {Card} card
   * @param {Ask | undefined} ask
   */
  async #show(socket, card, ask) {
    const withdrawal = new AbortController();
    this.#cards.set(card.id, withdrawal);
    const answer = (await ask?.(card, withdrawal.signal).catch(() => undefined)) ?? 'unavailable';
    this.#cards.delete(card.id);
    socket.write(`${JSON.stringify({ op: 'answer', card: card.id, answer })}\n`);
  }

  /**
   * Resolves to the reply, which may be a failure. A request is never sent twice.
   * @param {object} request
   * @param {AbortSignal} signal
   * @param {Ask} [ask]
   * @returns {Promise<Reply>}
   */
  async request(request, signal, ask) {
    const id = ++this.#lastId;
    const line = `${JSON.stringify({ ...request, id, asks: Boolean(ask) })}\n`;
    if (Buffer.byteLength(line) > this.#manifest.maxRequestBytes) {
      return { ok: false, text: 'E_LIMIT: the call is longer than 16 MB; send less at a time' };
    }

    const { promise, resolve: answer } = /** @type {PromiseWithResolvers<Reply>} */ (Promise.withResolvers());
    /** @type {net.Socket | undefined} */
    let sentOn;
    /** @type {NodeJS.Timeout | undefined} */
    let patience;
    const cancel = () => {
      if (!sentOn)
        return answer({ ok: false, text: 'E_CANCELLED: cancelled before it began; send it again if it is wanted' });
      sentOn.write(`${JSON.stringify({ op: 'cancel', id })}\n`);
      patience = setTimeout(answer, CANCEL_MS, { ok: false, text: this.#manifest.lost });
    };
    if (signal.aborted) cancel();
    signal.addEventListener('abort', cancel);

    (this.#socket ??= this.#connect()).then(
      (socket) => {
        if (signal.aborted) return;
        this.#waiting.set(id, answer);
        if (ask) this.#askers.set(id, ask);
        (sentOn = socket).write(line);
      },
      (error) => {
        this.#socket = undefined;
        answer({ ok: false, text: error.message });
      },
    );

    const reply = await promise;
    this.#waiting.delete(id);
    this.#askers.delete(id);
    signal.removeEventListener('abort', cancel);
    clearTimeout(patience);
    return reply;
  }

  /** The daemon then cancels what is unanswered, and releases this connection's lanes. */
  close() {
    this.#socket?.then(
      (socket) => socket.destroy(),
      () => {},
    );
  }
}
