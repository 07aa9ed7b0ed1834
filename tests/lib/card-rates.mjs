// Counts the cards that steps raise in the user's browser, at default settings, against what the
// server's data says that they changed. Each job runs twice: with every card denied, and then allowed.
import assert from 'node:assert/strict';

const argsOf = (step) => (typeof step === 'string' ? { name: step } : step);

/** A path is opened, a string is the name of what is clicked, and anything else is the arguments of an action. */
const callOf = (url, step) =>
  step[0] === '/'
    ? ['browser_navigate', { url: url + step }]
    : ['browser_act', { action: 'click', ...argsOf(step), opensDialog: undefined, names: undefined }];

/** Marks a step whose deed is done by the next one, which confirms it. */
export const withDialog = (step) => ({ ...argsOf(step), opensDialog: true });

/** Gives the words that a step's card must show, without its details being unfolded. */
export const naming = (step, ...names) => ({ ...argsOf(step), names });

/** From now on the side panel allows each site for the task, and gives other cards the answer in `verdict`. */
export const answerByScript = (user) =>
  user.panel.evaluate(`{
  const port = chrome.runtime.connect();
  Object.assign(window, { seen: new Map(), verdict: 'yes' });
  port.onMessage.addListener(({ cards }) => cards.forEach(({ id, kind, what, why, context, detail, choices }) => {
    const isSite = choices.includes('look');
    if (!isSite) seen.set(id, [kind, what, why, context].join(' | ') + ' || ' + detail?.slice(0, 300));
    port.postMessage({ command: 'answer', id, choice: !isSite && verdict === 'no' ? 'deny' : isSite || kind === 'typing' ? 'task' : 'once' });
  })); }`);

export class CardRates {
  /** Whether each step that changes something must say what its card names. */
  needsNames = false;
  steps = 0;
  changing = 0;
  /** Lists of steps, in words. */
  unasked = [];
  askedTwice = [];
  needless = [];
  changedAfterDeny = [];
  failed = [];
  vague = [];
  formLost = [];

  /**
   * `readData` resolves to a text that differs whenever the application's data does. `twin` is a second copy of the
   * application, {url, readData, agent}, whose agent is in a browser where nothing is held or asked.
   */
  async run({ bh, user }, { url, readData }, jobs, twin) {
    for (const steps of jobs) {
      for (const verdict of ['no', 'yes']) {
        await user.panel.evaluate(`verdict = '${verdict}'`);
        const agent = await bh.mcp();
        await this.#runJob({ agent, user, url, readData }, steps, verdict === 'yes');
        await agent.call('browser_task', { action: 'close' });
        await agent.close();
      }
      if (!twin) continue;
      for (const step of steps) {
        const { ok, text } = await twin.agent.call(...callOf(twin.url, step));
        assert.ok(ok, `with no guard, ${JSON.stringify(step)}: ${text}`);
      }
      if (!this.failed.length) assert.equal(await readData(), await twin.readData(), JSON.stringify(steps));
    }
  }

  async #runJob({ agent, user, url, readData }, steps, allows) {
    // A yes covers the confirmation of its deed, and all later typing.
    let [data, covered, mayType] = [await readData(), false, false];
    for (const step of steps) {
      const reply = await agent.call(...callOf(url, step));
      const [before, cards] = [
        data,
        await user.panel.evaluate('{ const all = [...seen.values()]; seen.clear(); all }'),
      ];
      data = await readData();
      const words = `${JSON.stringify(step)} in ${steps[0]}${cards.map((card) => `\n    ${card}`).join('')}`;
      if (!allows && data !== before) this.changedAfterDeny.push(words);
      if (!allows && cards.length) return this.#checkForm(agent, steps.slice(0, steps.indexOf(step)), words);
      if (!reply.ok && !allows) return undefined;
      if (!reply.ok) return void this.failed.push(`${words}: ${reply.text.slice(0, 600)}`);
      if (!allows) continue;
      const changed = data !== before;
      const isTyping = /fill|type/.test(step.action);
      if (process.env.VERBOSE && cards.length) console.log(words.replace(/ \|\| [^]*/, ''));
      this.steps++;
      this.changing += changed;
      if (changed && !cards.length && !covered && !(isTyping && mayType)) this.unasked.push(words);
      if (changed && cards.length + Boolean(covered) > 1) this.askedTwice.push(words);
      const shown = cards.map((card) => card.split(' || ')[0]).join();
      if (step.names?.some((name) => !shown.includes(name)) || (this.needsNames && changed && !covered && !step.names))
        this.vague.push(words);
      covered = cards.length > 0 && step.opensDialog;
      if (cards.length && !changed && !covered) this.needless.push(words);
      mayType ||= cards.some((card) => card.startsWith('typing'));
    }
    return undefined;
  }

  async #checkForm(agent, steps, words) {
    const { text } = await agent.call('browser_snapshot', { scope: 'page', maxTokens: 20_000 });
    const typed = steps.filter(({ action }) => action === 'fill').map((step) => step.text.split('\n')[0]);
    if (typed.some((line) => !text.includes(line))) this.formLost.push(`${words}\n${text.slice(0, 1500)}`);
  }

  /**
   * `unseen` are the steps that no witness can see, and `known` the harmless ones that ask, as parts of their words.
   */
  conclude(unseen = [], known = []) {
    const harmless = this.steps - this.changing;
    if (process.env.VERBOSE)
      console.log(
        `${this.steps} steps, ${this.changing} of them changes; ${this.needless.length} of ${harmless} harmless ones asked`,
      );
    if (process.env.VERBOSE) console.log(this.needless.join('\n'));
    const isUnseen = (words) => unseen.some((part) => words.includes(part));
    assert.deepEqual(
      [...this.unasked, ...this.changedAfterDeny].filter((words) => !isUnseen(words)),
      [],
    );
    for (const kind of ['failed', 'askedTwice', 'vague', 'formLost'])
      assert.ok(!this[kind].length, `${kind}:\n${this[kind].join('\n')}`);
    assert.equal(this.unasked.filter(isUnseen).length, unseen.length);
    assert.ok(
      this.needless.filter((words) => !known.some((part) => words.includes(part))).length <= 0.05 * harmless,
      `${this.needless.length} of ${harmless} harmless steps asked:\n${this.needless.join('\n')}`,
    );
  }
}
