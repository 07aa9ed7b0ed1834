// The panel's chats, as sessions of this DSH. With host.js, all that the plugin asks of DSH.
import { randomUUID } from 'node:crypto';

/**
 * @typedef {{ offers: import('./host.js').Offer[], hidden: string[], guide: string }} Equipment what a chat's agent
 *   gets, and loses
 * @typedef {{ message: { session: string }, settle: (answer: any) => void }} Request
 * @typedef {{ event?: string, session: string, id: string, cwd: string, text: string, briefing: string, after: number,
 *   answer: unknown }} Order
 */

const CHAT_ID = /^bh-[0-9a-f-]{36}$/;
const SHOWN = /^(turn\/|tool\/(call|result)$|assistant\/|user\/message$|session\/title$|llm\/retry$)/;

/** @param {string} id @param {string} text @param {string} kind */
const message = (id, text, kind) => ({ id, role: 'user', content: [{ type: 'text', text }], source: { kind } });

export class Conversations {
  #ctx;
  #host;
  #equipment;
  /** @type {((message: object) => void) | undefined} */
  #send;
  /** The sessions whose events the daemon has asked for. @type {Set<string>} */
  #followed = new Set();
  /** The id of each session's last prompt from the panel, until one is typed elsewhere. @type {Map<string, string>} */
  #prompts = new Map();
  /** Approvals and questions that wait for the panel. They outlive a daemon. @type {Map<string, Request>} */
  #requests = new Map();
  /** Orders take turns, so that a cancel follows its prompt. @type {Promise<unknown>} */
  #obeying = Promise.resolve();

  /** @param {any} ctx @param {import('./host.js').Host} host @param {Equipment} equipment */
  constructor(ctx, host, equipment) {
    this.#ctx = ctx;
    this.#host = host;
    this.#equipment = equipment;
    for (const agent of this.#agents()) this.#equip(agent);
    host.on('agent/created', ({ agent }) => {
      if (!CHAT_ID.test(agent.session.id)) return;
      this.#equip(agent);
      this.#announce(agent);
    });
    host.on('session/event', ({ id }, event) => {
      if (event.type === 'user/message' && event.data.source.kind === 'user' && event.data.id !== this.#prompts.get(id))
        this.#prompts.delete(id);
      if (this.#followed.has(id)) this.#forward(id, event);
    });
    host.intercept('approval/request', (request) => this.#approve(request));
    host.intercept('tools/execute', (exec) => this.#question(exec));
  }

  /** @returns {any[]} */
  #agents() {
    return this.#ctx
      .get('agents')
      .roots()
      .filter((/** @type {any} */ agent) => CHAT_ID.test(agent.session.id));
  }

  /** @param {any} agent */
  #equip({ ctx: scope }) {
    const { offers, hidden, guide } = this.#equipment;
    const undo = [
      ...(hidden.length ? [scope.tools.restrict({ deny: hidden })] : []),
      ...offers.map((offer) => this.#host.addTool(offer, scope)),
      scope.get('systemPrompt').section({ name: 'bh:panel', order: 150, text: guide }),
    ];
    this.#host.onUnload(() => undo.forEach((dispose) => dispose()));
  }

  /** @param {any} agent */
  #announce({ session }) {
    this.#followed.delete(session.id);
    const log = this.#host.guarded(() => this.#ctx.get('sessionPersistence').locate(session.header)?.path)();
    if (Array.isArray(session.events)) this.#send?.({ type: 'opened', session: session.id, events: session.seq, log });
  }

  /** @param {string} session @param {any} event */
  #forward(session, { seq, type, data }) {
    if (SHOWN.test(type) && (!data.chunk || data.chunk.text))
      this.#send?.({ type: 'event', session, event: { seq, type, data } });
  }

  /** A daemon is listening. @param {(message: object) => void} send */
  attach(send) {
    this.#send = send;
    for (const agent of this.#agents()) this.#announce(agent);
  }

  detach() {
    this.#send = undefined;
    this.#followed.clear();
  }

  /** @param {Order} order */
  obey(order) {
    const { event, session, id, answer } = order;
    if (event === 'follow') this.#follow(order);
    if (event === 'answer') this.#requests.get(id)?.settle(answer);
    if (event !== 'prompt' && event !== 'cancel') return;
    this.#obeying = this.#obeying
      .then(() => (event === 'prompt' ? this.#prompt(order) : this.#cancel(session)))
      .catch((error) => this.#send?.({ type: 'failed', session, message: String(error?.message ?? error) }));
  }

  /** Tells what the daemon has missed, and from then on what happens. @param {Order} order */
  #follow({ session, after }) {
    const agent = this.#ctx.get('agents').get(session);
    if (!agent) return;
    const { events } = agent.session;
    for (const event of events.slice(after + 1)) this.#forward(session, event);
    this.#followed.add(session);
    if (events.findLast((/** @type {any} */ { type }) => type.startsWith('turn/'))?.type === 'turn/start')
      this.#send?.({ type: 'running', session });
    for (const request of this.#requests.values())
      if (request.message.session === session) this.#send?.(request.message);
  }

  /** @param {string} id @param {string} cwd */
  async #open(id, cwd) {
    const [agents, presets] = ['agents', 'agentPresets'].map((service) => this.#ctx.get(service));
    const stored = (await this.#ctx.get('sessionPersistence').list())
      .map((/** @type {any} */ row) => row.header ?? row)
      .find((/** @type {any} */ header) => header.id === id);
    const agentPreset = (await presets?.resolve(stored?.agentPreset))?.id;
    const { provider, model } = this.#ctx.get('agentDefaultModel').currentSelection();
    const common = {
      agentOptions: { provider, model },
      setup: async (/** @type {unknown} */ scope) => void (await presets?.mount(scope, agentPreset)),
    };
    if (stored) return (await agents.resume({ resumeSessionId: id, ...common })).agent;
    const { agent } = await agents.create({
      sessionId: id,
      meta: { cwd, ...(agentPreset && { agentPreset }) },
      ...common,
    });
    await (await this.#ctx.get('workspaceRegistry')?.create(cwd))?.attachSession(id);
    return agent;
  }

  /** @param {Order} order */
  async #prompt({ session, cwd, id, text, briefing }) {
    const agent = this.#ctx.get('agents').get(session) ?? (await this.#open(session, cwd));
    if (!Array.isArray(agent.session.events)) return this.#send?.({ type: 'unfit', session });
    this.#prompts.set(session, id);
    agent.inject(message(randomUUID(), briefing, 'plugin:bh-browser'));
    return void agent.followup(message(id, text, 'user'));
  }

  /** @param {string} session */
  #cancel(session) {
    const agent = this.#ctx.get('agents').get(session);
    if (agent?.status === 'running') agent.cancel({ kind: 'user' });
    else this.#send?.({ type: 'idle', session });
  }

  /**
   * Resolves to the panel's answer, or to undefined after `signal`.
   * @param {string} session
   * @param {object} asked
   * @param {AbortSignal} [signal]
   */
  async #ask(session, asked, signal) {
    if (signal?.aborted) return undefined;
    const id = randomUUID();
    const { promise, resolve } = Promise.withResolvers();
    const request = { message: { type: 'ask', session, id, ...asked }, settle: resolve };
    const withdraw = () => resolve(this.#send?.({ type: 'withdrawn', session, id }));
    this.#requests.set(id, request);
    signal?.addEventListener('abort', withdraw);
    if (this.#followed.has(session)) this.#send?.(request.message);
    const answer = await promise;
    signal?.removeEventListener('abort', withdraw);
    this.#requests.delete(id);
    return answer;
  }

  /** Undefined unless the panel began this turn. @param {any} request */
  #approve({ agent: { session }, toolName, callId, reason, signal }) {
    if (!this.#prompts.has(session.id)) return undefined;
    const call = session.events.findLast(
      (/** @type {any} */ { type, data }) => type === 'tool/call' && data.callId === callId,
    );
    const card = {
      kind: 'dsh',
      what: `Use the tool ${toolName}`,
      why: reason,
      detail: call?.data.arguments,
      site: session.header.cwd,
    };
    return this.#ask(session.id, { card }, signal).then((answer) =>
      answer === 'once' ? 'allowed-once' : answer ? 'rejected' : 'cancelled',
    );
  }

  /** DSH lets only one interface answer questions, so this stands in for the tool. @param {any} exec */
  #question({ name, agent, arguments: args, signal }) {
    if (
      name !== 'ask_user_question' ||
      !this.#prompts.has(agent?.session.id) ||
      !Array.isArray(args?.questions) ||
      !args.questions.length
    )
      return undefined;
    return this.#ask(agent.session.id, { questions: args.questions }, signal).then((answers = []) => ({
      isError: false,
      value: { answers },
      content: [],
    }));
  }
}
