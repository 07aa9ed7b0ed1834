// The socket to the daemon. Each end proves that it knows the token, which is never sent: another
// program may hold the port while the daemon is down. docs/internals/extension-protocol.md has the frames.
import { changed, ignore, load } from './store.js';

const NATIVE_HOST = 'browser_harness.start';
const VERSION = 1;
// A worker whose socket is silent for 30 s is stopped.
const HEARTBEAT_MS = 20_000;
const SILENCE_MS = 60_000;
const HANDSHAKE_MS = 5000;
const RETRY_MS = { first: 125, longest: 2000 };

/**
 * @typedef {{port: number, token: string}} Pairing
 * @typedef {'connecting' | 'connected' | 'unpaired' | 'down' | 'refused' | 'outdated' | 'evicted'} LinkState
 * @typedef {{opened: (pairingId: string) => Promise<void>,
 *   message: (message: any, reply: (body: object) => void) => void, ready: () => void, chat: (frame: object) => void,
 *   closed: () => Promise<void>, unpaired: () => Promise<void>}} Listener
 */

export const link = { state: /** @type {LinkState} */ ('connecting'), port: 0, startFailed: false };
/** Once both ends are proved. @type {WebSocket | undefined} */
let ready;
let running = false;

/** A DevTools event. @param {string} method @param {unknown} params @param {string} [sessionId] */
export const emit = (method, params, sessionId) => ready?.send(JSON.stringify({ method, params, sessionId }));

/**
 * False when there is no connection. The daemon takes no lone surrogate and no NUL.
 * @param {{kind: string} & Record<string, unknown>} frame
 */
export function sendFrame(frame) {
  ready?.send(
    JSON.stringify(frame, (_, value) =>
      typeof value === 'string' ? value.toWellFormed().replaceAll('\0', '\ufffd') : value,
    ),
  );
  return !!ready;
}

/** @param {LinkState} state */
function enter(state) {
  if (link.state === state) return;
  link.state = state;
  link.startFailed = false;
  changed();
}

/** @param {ArrayBuffer | Uint8Array} bytes */
const hex = (bytes) => [...new Uint8Array(bytes)].map((byte) => byte.toString(16).padStart(2, '0')).join('');

/** @param {Pairing} pairing @param {string} claim */
async function sign({ token }, claim) {
  const utf8 = new TextEncoder();
  const key = await crypto.subtle.importKey('raw', utf8.encode(token), { name: 'HMAC', hash: 'SHA-256' }, false, [
    'sign',
  ]);
  return hex(await crypto.subtle.sign('HMAC', key, utf8.encode(claim)));
}

/** `bh pair` puts it beside this file; a packaged extension has it typed in. @returns {Promise<Pairing | undefined>} */
async function readPairing() {
  const written = await fetch('pairing.json', { cache: 'no-store' })
    .then((response) => response.json())
    .catch(ignore);
  return written?.version === VERSION ? written : load('pairing');
}

/** A WebSocket that fails is listed among the extension's errors, and slows the next one. @param {number} port */
const isListening = (port) =>
  fetch(`http://127.0.0.1:${port}/ext-api-health`, {
    credentials: 'omit',
    redirect: 'error',
    signal: AbortSignal.timeout(HANDSHAKE_MS),
  }).then(
    ({ status }) => status === 401,
    () => false,
  );

/** Resolves to why it ended. @param {Pairing} pairing @param {Listener} listener @returns {Promise<LinkState>} */
function converse(pairing, listener) {
  const socket = new WebSocket(`ws://127.0.0.1:${pairing.port}/ext-api-control`);
  const send = (/** @type {object} */ frame) =>
    socket.readyState === WebSocket.OPEN && socket.send(JSON.stringify(frame));
  const nonce = hex(crypto.getRandomValues(new Uint8Array(32)));
  let proved = false;
  let heardAt = Date.now();
  return new Promise((resolve) => {
    /** @param {LinkState} why */
    function end(why) {
      clearTimeout(handshake);
      clearInterval(heartbeat);
      socket.onmessage = socket.onclose = null;
      socket.close();
      ready = undefined;
      resolve(why);
    }
    const handshake = setTimeout(end, HANDSHAKE_MS, 'refused');
    const heartbeat = setInterval(
      () => (Date.now() - heardAt > SILENCE_MS ? end('down') : send({ kind: 'status', state: 'connected' })),
      HEARTBEAT_MS,
    );

    /** @param {{nonce: string, proof: string, version: number}} challenge */
    async function answer(challenge) {
      const proofOf = (/** @type {string} */ role) =>
        sign(pairing, `${role} ${pairing.port} ${nonce} ${challenge.nonce}`);
      if (challenge.proof !== (await proofOf('daemon'))) return end('refused');
      if (challenge.version !== VERSION) return end('outdated');
      await listener.opened(await sign(pairing, 'grants'));
      proved = true;
      return send({ kind: 'proof', proof: await proofOf('extension') });
    }

    socket.onopen = () => send({ kind: 'hello', nonce });
    socket.onclose = () => end('down');
    socket.onmessage = ({ data }) => {
      heardAt = Date.now();
      let frame;
      try {
        frame = Object(JSON.parse(data));
      } catch {
        return end('refused');
      }
      if (!proved) return frame.kind === 'challenge' ? answer(frame) : end('refused');
      if (frame.kind === 'evicted') return end('evicted');
      if (frame.kind === 'ready') {
        clearTimeout(handshake);
        ready = socket;
        enter('connected');
        listener.ready();
      }
      if (frame.kind === 'chat') listener.chat(frame);
      return frame.kind ?? listener.message(frame, (body) => send({ id: frame.id, ...body }));
    };
  });
}

/** Works only if the user let `bh pair` register the host. */
export const startDaemon = () => chrome.runtime.sendNativeMessage(NATIVE_HOST, {}).catch(ignore);

/** The user has pressed Connect, and is told if that cannot start the daemon. */
export async function startDaemonOrSay() {
  link.startFailed = !(await startDaemon())?.ok && link.state === 'down';
  changed();
}

/** Stays connected until another browser takes over. Harmless to repeat. @param {Listener} listener */
export async function connect(listener) {
  if (running) return;
  running = true;
  try {
    for (let pauseMs = RETRY_MS.first; ; pauseMs = Math.min(pauseMs * 2, RETRY_MS.longest)) {
      const pairing = await readPairing();
      link.port = pairing?.port ?? 0;
      const why = !pairing
        ? 'unpaired'
        : (await isListening(pairing.port))
          ? await converse(pairing, listener)
          : 'down';
      if (link.state === 'connected') {
        pauseMs = RETRY_MS.first;
        await listener.closed();
      }
      if (why === 'unpaired' && link.state !== why) await listener.unpaired();
      enter(why);
      // Writing it also keeps a paired worker alive; an unpaired one may sleep until its alarm.
      if (pairing) await chrome.storage.session.set({ evicted: why === 'evicted' });
      if (why === 'evicted') return;
      await new Promise((resolve) => setTimeout(resolve, pauseMs));
    }
  } finally {
    running = false;
  }
}

/** As `connect`, unless this browser has given way to another. @param {Listener} listener */
export async function reconnect(listener) {
  const { evicted } = await chrome.storage.session.get('evicted');
  return evicted ? enter('evicted') : connect(listener);
}
