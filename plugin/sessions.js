// Tells the daemon when a session is over. It decides, by the settings, what becomes of the tabs.

const RELEASE_MS = 15_000;

export class Sessions {
  #daemon;
  #manifest;
  /**
   * Those that have called a tool. A record outlives its session, whose tabs may be left until we unload.
   * @type {Map<string, { settings: object, timer?: NodeJS.Timeout }>}
   */
  #used = new Map();

  /**
   * @param {import('./daemon.js').Daemon} daemon
   * @param {import('./program.js').Manifest} manifest
   */
  constructor(daemon, manifest) {
    this.#daemon = daemon;
    this.#manifest = manifest;
  }

  /**
   * @param {string} tool
   * @param {unknown} args
   * @param {import('./host.js').Caller} caller
   * @param {boolean} [chat] whether the session is one of the panel's
   */
  call(tool, args, { session, seesImages, signal, ask }, chat) {
    const settings = { ...(chat ? this.#manifest.chats : this.#manifest).settings, cwd: session.cwd };
    this.busy(session.id);
    this.#used.set(session.id, { settings });
    // `own` covers a DSH that is killed.
    return this.#daemon.request(
      { op: 'call', session: session.id, own: true, chat, tool, args, settings, omit: seesImages ? [] : ['image'] },
      signal,
      ask,
    );
  }

  busy = (/** @type {string} */ id) => clearTimeout(this.#used.get(id)?.timer);

  idle = (/** @type {string} */ id) => {
    const used = this.#used.get(id);
    const { sessionIdleMs } = this.#manifest;
    this.busy(id);
    if (used && sessionIdleMs) used.timer = setTimeout(this.ended, sessionIdleMs, id).unref();
  };

  ended = (/** @type {string} */ id) => this.#release(id, 'session');

  /**
   * @param {string} id
   * @param {'session' | 'client'} ended
   */
  async #release(id, ended) {
    const used = this.#used.get(id);
    if (!used) return;
    this.busy(id);
    const { value } = await this.#daemon.request(
      { op: 'release', session: id, ended, settings: used.settings },
      AbortSignal.timeout(RELEASE_MS),
    );
    if (/** @type {any} */ (value)?.cleaned && this.#used.get(id) === used) this.#used.delete(id);
  }

  /** By name, since a daemon that was restarted does not know which lanes are ours. */
  async unload() {
    await Promise.all([...this.#used.keys()].map((id) => this.#release(id, 'client')));
    this.#daemon.close();
  }
}
