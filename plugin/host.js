// With conversations.js, all that the plugin asks of DSH, whose API changes between releases.
// Tested with 0.1.0-rc.8. Nothing of DSH's is imported: a plugin outside a profile's directory
// cannot, and a failed import stops DSH from booting.

/**
 * @typedef {import('./daemon.js').Reply} Reply
 * @typedef {{ id: string, cwd: string }} Session
 * @typedef {{ session: Session, seesImages: boolean, signal: AbortSignal, ask: import('./daemon.js').Ask }} Caller
 * @typedef {{ name: string, description: string, parameters: object, timeoutMs?: number, concurrent?: boolean,
 *   kind?: string, title: (args: any) => string, run: (args: unknown, caller: Caller) => Promise<Reply> }} Offer
 */

export const services = ['tools', 'skills'];

export class Host {
  #ctx;

  /** @param {any} ctx the plugin's Cordis context */
  constructor(ctx) {
    this.#ctx = ctx;
  }

  /**
   * DSH's logger has no output in its stock profiles.
   * @param {string} message
   */
  warn(message) {
    console.error(`browser-harness: ${message}`);
  }

  /** Ours, less what came from the workspace's .env: a cloned project must not choose the program that we launch. */
  environment() {
    const origins = this.#ctx.get('launchEnvironment');
    return Object.fromEntries(
      Object.entries(process.env).flatMap(([name, value]) => {
        if (origins?.get(name)?.source !== 'project-env') return [[name, value]];
        const own = origins.getFrom(name, ['user-env']);
        return own ? [[name, own.value]] : [];
      }),
    );
  }

  /**
   * Runs `work` when the other plugins have loaded. Whichever plugin registers a tool's name second
   * gets an exception, and in another plugin that would end the boot.
   * @param {() => void} work
   */
  afterOthers(work) {
    let pending = true;
    const once = () => {
      if (!pending) return;
      pending = false;
      try {
        work();
      } catch (error) {
        this.warn(`this DSH refused the plugin (${error}); upgrade bh, or add \`bh mcp\` as an MCP server`);
      }
    };
    this.onUnload(() => {
      pending = false;
    });
    this.#ctx.on('agent/created', once);
    Promise.resolve(this.#ctx.get('loader')?.await()).then(once, once);
  }

  /** @param {() => unknown} work DSH waits for it, for a few seconds */
  onUnload(work) {
    this.#ctx.effect(() => work);
  }

  /**
   * `ended` comes for subagents, but not when DSH exits or a session is archived.
   * @param {Record<'busy' | 'idle' | 'ended', (id: string) => void>} listener
   */
  watchSessions({ busy, idle, ended }) {
    this.on('agent/status', ({ agent, status }) => void (status === 'idle' ? idle : busy)(agent.session.id));
    this.on('session/disposed', (session) => void ended(session.id));
  }

  /**
   * `work` as a function that cannot throw. DSH exits on an exception that nothing catches.
   * @template {unknown[]} Args @template Result
   * @param {(...args: Args) => Result} work
   * @returns {(...args: Args) => Result | undefined}
   */
  guarded(work) {
    const warn = (/** @type {unknown} */ error) =>
      this.warn(`this DSH is not as the plugin expects (${error}); upgrade bh`);
    return (...args) => {
      try {
        const result = work(...args);
        return result instanceof Promise ? /** @type {Result} */ (result.catch(warn)) : result;
      } catch (error) {
        return void warn(error);
      }
    };
  }

  /** @param {string} event @param {(...args: any[]) => unknown} listener */
  on(event, listener) {
    this.#ctx.on(event, this.guarded(listener));
  }

  /**
   * Stands first in one of DSH's chains, which goes on unless `handler` gives a result.
   * @param {string} event @param {(request: any) => Promise<unknown> | undefined} handler
   */
  intercept(event, handler) {
    this.#ctx.on(
      event,
      (/** @type {unknown} */ request, /** @type {() => unknown} */ next) => this.guarded(handler)(request) ?? next(),
      { prepend: true },
    );
  }

  /** Whether sessions are as conversations.js needs them. Later DSHs take the panel's chats by ACP. */
  hasChatApi() {
    return (
      typeof this.#ctx.get('agents')?.roots === 'function' &&
      typeof this.#ctx.get('sessionPersistence')?.list === 'function'
    );
  }

  /** The config of another row, even a disabled one. @param {string} id @returns {object | undefined} */
  configOf(id) {
    return [...this.#ctx.get('loader').entries()].find(({ options }) => options.id === id)?.options.config;
  }

  /** Whether this DSH stays up for a person, unlike one that does a single job. */
  isInteractive() {
    return Boolean(this.#ctx.get('workspaceRegistry'));
  }

  /** @param {import('./program.js').Skill} skill */
  addSkill(skill) {
    this.#ctx.skills.register({ ...skill, source: 'runtime' });
  }

  /** @param {string} name */
  hasTool(name) {
    return Boolean(this.#ctx.tools.get(name));
  }

  /** @param {Offer} offer @param {any} [scope] an agent's context, to give it to that one alone */
  addTool({ name, description, parameters, timeoutMs, concurrent, kind, title, run }, scope = this.#ctx) {
    // `render` is given a copy of the value, which code mode gets whole, but the very same arguments.
    /** @type {WeakMap<object, object[]>} */
    const contents = new WeakMap();
    return scope.tools.register({
      name,
      description,
      parameters,
      timeoutMs,
      isConcurrencySafe: () => concurrent,
      presentCall: (/** @type {unknown} */ args) => ({ card: 'generic', title: title(args), kind }),
      output: {
        schema: {},
        render(/** @type {object} */ args, /** @type {unknown} */ value) {
          const content = contents.get(args);
          contents.delete(args);
          return content ?? [{ type: 'text', text: JSON.stringify(value) }];
        },
      },
      execute: async (/** @type {unknown} */ args, /** @type {any} */ exec) => {
        const own = exec.agent?.session;
        const session = { id: own?.id ?? '', cwd: own?.header.cwd ?? process.cwd() };
        /** @type {Caller['ask']} */
        const ask = (card, signal) => this.#ask(exec, card, signal);
        const reply = await run(args, { session, seesImages: await this.#seesImages(own), signal: exec.signal, ask });
        if (!reply.ok) throw new Error(reply.text); // only the message reaches the model
        contents.set(Object(args), [{ type: 'text', text: reply.text }, ...(await this.#attach(reply.image))]);
        return reply.value;
      },
    });
  }

  /**
   * DSH knows only yes and no, so a yes to a site lasts for the task: else every call would ask.
   * @param {any} exec
   * @param {import('./daemon.js').Card} card
   * @param {AbortSignal} signal
   */
  async #ask(exec, { kind, what, site, why, claim, context, detail, choices }, signal) {
    const yes = choices.includes('task') && kind !== 'write' ? 'task' : 'once';
    const reason = [
      `${what} (${site}${yes === 'task' ? ', for this session' : ''}).`,
      why,
      claim && `The agent says: ${JSON.stringify(claim)}`,
      context && `On the page: ${JSON.stringify(context)}`,
      detail && JSON.stringify(detail),
    ]
      .filter(Boolean)
      .join(' ');
    const outcome = await this.#ctx
      .get('approval')
      .request({ agent: exec.agent, toolName: exec.name, callId: exec.callId, reason, signal });
    return outcome === 'allowed-once' ? yes : outcome === 'rejected' ? 'deny' : 'unavailable';
  }

  /**
   * When in doubt, no: an image in the history of a text-only model fails every later turn.
   * @param {any} session
   */
  async #seesImages(session) {
    try {
      const { provider, model } = session.requestHeader().config;
      return (await this.#ctx.get('llm').resolveModelInfo(provider, model)).inputModalities.includes('image');
    } catch {
      return false;
    }
  }

  /** @param {Reply['image']} image */
  async #attach(image) {
    if (!image) return [];
    try {
      const file = { data: Buffer.from(image.data, 'base64'), mediaType: image.mimeType, name: 'screenshot.png' };
      return [{ type: 'image', attachment: await this.#ctx.get('attachments').saveImage(file) }];
    } catch (error) {
      return [{ type: 'text', text: `the image is not attached (${error}); capture a smaller part` }];
    }
  }
}
