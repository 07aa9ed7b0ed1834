// What a page and its locators share: a tab, the steps that are asked for in it, and its events.
import { ask, askNow, doze, failure, here, wakeSleepers } from './channel.js';
import { Api } from './lacking.js';

/** @typedef {import('./channel.js').Reply} Reply */
/** @typedef {{timeout?: number, [option: string]: any}} Options */

const WAIT_MS = 30_000;
const LONGEST_DOZE_MS = 100;

export class Emitter {
  /** @type {{name: string, listener: Function, once: boolean}[]} */
  #entries = [];
  #names;

  /** @param {string[]} names */
  constructor(...names) {
    this.#names = names;
  }

  /** @param {string} name @param {Function} listener @param {boolean} once */
  add(name, listener, once) {
    const instead = name === 'filechooser' ? 'setInputFiles on the button' : `one of ${this.#names.join(', ')}`;
    if (!this.#names.includes(name)) throw failure('E_BAD_ARG', `the event ${name} is not offered; use ${instead}`);
    this.#entries.push({ name, listener, once });
  }

  /** With no listener, all of that name; with no name, all. @param {string} [name] @param {Function} [listener] */
  remove(name, listener) {
    this.#entries = this.#entries.filter(
      (entry) => entry.name !== (name ?? entry.name) || entry.listener !== (listener ?? entry.listener),
    );
  }

  /** @param {string} name */
  has = (name) => this.#entries.some((entry) => entry.name === name);

  /** @param {string} name @param {unknown} subject */
  emit(name, subject) {
    const due = this.#entries.filter((entry) => entry.name === name);
    this.#entries = this.#entries.filter((entry) => !entry.once || entry.name !== name);
    return Promise.all(due.map(({ listener }) => listener(subject)));
  }
}

class Dialog extends Api {
  #facts;
  #answer;

  /** @param {any} facts @param {(args: object) => Promise<unknown>} answer */
  constructor(facts, answer) {
    super();
    this.#facts = facts;
    this.#answer = answer;
  }

  type = () => this.#facts.type;
  message = () => this.#facts.message;
  defaultValue = () => this.#facts.defaultPrompt;

  /** @param {unknown} [text] */
  async accept(text) {
    await this.#answer({ accept: true, promptText: text?.toString() });
  }

  async dismiss() {
    await this.#answer({ accept: false });
  }
}

class Download extends Api {
  #facts;

  /** @param {any} facts */
  constructor(facts) {
    super();
    this.#facts = facts;
  }

  suggestedFilename = () => this.#facts.filename;
  failure = async () => (this.#facts.state === 'complete' ? null : this.#facts.state);

  async path() {
    if (!this.#facts.path) throw failure('E_TIMEOUT', 'the download is not complete; browser_download waits for it');
    return this.#facts.path;
  }
}

export class Tab {
  events = new Emitter('dialog', 'popup', 'download', 'close');
  isClosed = false;
  /** @type {number | undefined} */
  timeout;
  /** Where the mouse is, the way that it has come with its button down, and the keys that are held. */
  input = { x: 0, y: 0, path: /** @type {number[][] | undefined} */ (undefined), held: new Set() };
  #id;
  #hearOfTab;
  #lastDialog = '';

  /** @param {string | undefined} id absent for that of `page` @param {(event: any, tab: Tab) => unknown} hearOfTab */
  constructor(id, hearOfTab) {
    this.#id = id;
    this.#hearOfTab = hearOfTab;
  }

  /** @param {string} op @param {object} args @param {Options} [options] */
  #request(op, args, { timeout = this.timeout } = {}) {
    // To Playwright, 0 is no limit.
    return {
      op,
      args,
      tab: this.#id,
      timeoutMs: timeout === 0 ? 1e9 : timeout,
      listens: this.events.has('dialog'),
      ...here(),
    };
  }

  /** Whether it has been answered. @param {any} facts */
  async #announceDialog(facts) {
    if (!this.events.has('dialog') || facts.openedAt === this.#lastDialog) return false;
    this.#lastDialog = facts.openedAt;
    let answering;
    await this.events.emit(
      'dialog',
      new Dialog(facts, (args) => (answering = this.step('act', { action: 'dialog', ...args }))),
    );
    return !!(await answering);
  }

  /** @param {Reply} reply */
  async #announce({ tabEvents = [], downloads = [] }) {
    for (const event of tabEvents) await this.#hearOfTab(event, this);
    for (const facts of downloads) await this.events.emit('download', new Download(facts));
  }

  /** @param {string} op @param {object} args @param {Options} [options] @returns {Promise<any>} */
  async step(op, args, options) {
    const request = this.#request(op, args, options);
    const reply = await ask(request);
    if (op !== 'read' && op !== 'evaluate') wakeSleepers();
    if (reply.tabEvents || reply.downloads) await this.#announce(reply);
    const wasAnswered = reply.dialog && (await this.#announceDialog(reply.dialog));
    if (reply.code === 'E_DIALOG_OPEN' && wasAnswered) return this.step(op, args, options);
    if (reply.code) throw failure(reply.code, reply.message ?? '', { id: reply.id, line: request.line });
    return reply.value;
  }

  /** @param {string} what @param {object} [args] */
  readNow(what, args) {
    const reply = askNow(this.#request('read', { what, ...args }));
    this.#announce(reply);
    if (reply.code && reply.code !== 'E_NO_TAB') throw failure(reply.code, reply.message ?? '', { id: reply.id });
    return reply.value;
  }

  /** @param {object} args @param {Options} [options] */
  act(args, options = {}) {
    const { modifiers = [], consequence } = options;
    const held = Reflect.get(args, 'action') === 'hover' ? [] : [...this.input.held, ...modifiers];
    return this.step('act', { ...args, modifiers: held.join() || undefined, consequence }, options);
  }

  /**
   * Asks again and again, so that other steps can be taken meanwhile.
   * @template T @param {string} what @param {() => Promise<T>} test @param {Options} [options]
   */
  async until(what, test, { timeout = this.timeout ?? WAIT_MS } = {}) {
    const [origin, start] = [here(), Date.now()];
    for (let ms = 10; ; ms = Math.min(2 * ms, LONGEST_DOZE_MS)) {
      const result = await test();
      if (result) return result;
      const left = timeout ? start + timeout - Date.now() : Infinity;
      if (left <= 0) throw failure('E_TIMEOUT', `${timeout} ms passed while waiting for ${what}`, origin);
      await doze(Math.min(ms, left));
    }
  }

  /** @param {Emitter} events @param {string} name @param {Options | Function} [options] */
  async nextEvent(events, name, options = {}) {
    const { predicate = () => true, timeout } =
      typeof options === 'function' ? { predicate: options, timeout: undefined } : options;
    /** @type {unknown[]} */
    const heard = [];
    const listener = async (/** @type {unknown} */ subject) => {
      if (!(await predicate(subject))) return;
      heard.push(subject);
      events.remove(name, listener);
      wakeSleepers();
    };
    events.add(name, listener, false);
    // Any step brings the tab's news.
    const hasCome = async () => heard.length || (await this.step('read', { what: 'url' }), heard.length);
    await this.until(`the event ${name}`, hasCome, { timeout }).finally(() => events.remove(name, listener));
    return heard[0];
  }
}
