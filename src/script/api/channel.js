// The script's one way out, and its event loop. Each line to the daemon is an array of messages:
//   {id, op, tab?, args, ...}                 a request for a step; request.c lists the ops
//   {log}                                     a line of output
//   {end, result?, thrown?, limit?, ...}      the last one
// The daemon's first line is {code}, and each later one the Reply to a request.

/**
 * What engine.c provides.
 * @typedef {object} Host
 * @property {(line: string) => void} send
 * @property {(timeoutMs: number) => string | undefined} receive
 * @property {(source: string) => any} compile
 * @property {(url: string, base: string) => [string, string?, number?, string?, string?, string?] | void} splitUrl
 */
/**
 * @typedef {{id: number, value?: any, code?: string, message?: string, dialog?: any, tabEvents?: any[],
 *   downloads?: any[]}} Reply
 */
/** Where in the script a call was made. @typedef {{site: string, line: number}} Origin */

/** @type {Host} */
export let host;
/** @type {object[]} */
let outbox = [];
/** @type {Map<number, (reply: Reply) => void>} */
const awaited = new Map();
/** @type {Map<number, {at: number, run: () => void}>} */
const timers = new Map();
/** Those that sleep until a step has been taken. @type {Set<() => void>} */
const sleepers = new Set();
let lastId = 0;
let hasEnded = false;
/** @type {Origin} */
let lastOrigin = { site: '', line: 0 };

/** @param {Host} given @returns {string} the code */
export function connect(given) {
  host = given;
  return JSON.parse(host.receive(-1) ?? '').code;
}

function flush() {
  if (!outbox.length) return;
  // The daemon's parser refuses a NUL, and half of a surrogate pair.
  const line = JSON.stringify(outbox).replace(/\\(?:\\|u(0000|d[89a-f]..))/g, (all, bad) => (bad ? '\ufffd' : all));
  outbox = [];
  host.send(`${line}\n`);
}

/** It leaves at once, since the script may never pause again. @param {object} message */
export function tell(message) {
  outbox.push(message);
  flush();
}

/** @param {unknown} error @returns {Origin | undefined} */
export function originOf(error) {
  const frames = `${Reflect.get(Object(error), 'stack')}`.match(/\bscript:\d+(:\d+)?/g);
  return frames ? { site: frames.slice(0, 4).join(), line: parseInt(frames[0].slice('script:'.length)) } : undefined;
}

/** After an await, no frame of the script is on the stack, and the call that it made last is meant. */
export const here = () => (lastOrigin = originOf(new Error()) ?? lastOrigin);

/** An error with one of bh's codes. @param {string} code @param {string} message @param {object} [more] */
export const failure = (code, message, more) =>
  Object.assign(
    new Error(message),
    { code, name: /TIMEOUT|NOT_FOUND|INTERCEPTED/.test(code) ? 'TimeoutError' : 'Error' },
    here(),
    more,
  );

/** Requests that are made together leave together, so that the daemon can overlap them. @param {object} request */
export function ask(request) {
  outbox.push({ ...request, id: ++lastId });
  return new Promise((/** @type {(reply: Reply) => void} */ resolve) => awaited.set(lastId, resolve));
}

/** @param {number} timeoutMs */
function receiveReply(timeoutMs) {
  const line = host.receive(timeoutMs);
  /** @type {Reply | undefined} */
  const reply = line && JSON.parse(line);
  if (reply) awaited.get(reply.id)?.(reply);
  if (reply) awaited.delete(reply.id);
  return reply;
}

/** ask, for the few methods that Playwright answers without a promise. @param {object} request */
export function askNow(request) {
  const id = ++lastId;
  tell({ ...request, id });
  for (;;) {
    const reply = receiveReply(-1);
    if (reply?.id === id) return reply;
  }
}

/** @param {() => void} run @param {number} ms */
export function startTimer(run, ms) {
  timers.set(++lastId, { at: Date.now() + (Number(ms) || 0), run });
  return lastId;
}

/** @param {number} id */
export const stopTimer = (id) => void timers.delete(id);

/** Until `ms` have passed, or wakeSleepers is called. @param {number} ms @returns {Promise<void>} */
export const doze = (ms) =>
  new Promise((resolve) => {
    const wake = () => (stopTimer(timer), sleepers.delete(wake), resolve());
    const timer = startTimer(wake, ms);
    sleepers.add(wake);
  });

export const wakeSleepers = () => sleepers.forEach((wake) => wake());

/** @param {object} outcome */
export function end(outcome) {
  if (!hasEnded) tell({ end: true, ...outcome });
  hasEnded = true;
}

/** Waits for one reply or timer. engine.c calls it whenever no promise is left to settle. */
export function turn() {
  flush();
  let first;
  for (const [id, timer] of timers) if (!first || timer.at < first.at) first = { id, ...timer };
  if (!first && !awaited.size)
    end({ thrown: 'nothing, but waits for a promise that nothing can settle', ...lastOrigin });
  if (hasEnded) return void host.receive(-1);
  if (
    !receiveReply(first ? Math.min(Math.max(first.at - Date.now(), 0), 60_000) : -1) &&
    first &&
    first.at <= Date.now()
  ) {
    stopTimer(first.id);
    first.run();
  }
}
