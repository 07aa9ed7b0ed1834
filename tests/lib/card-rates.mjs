// Counts the cards that steps raise in the user's browser, at default settings, against what the
// server's data says that they changed. Each job runs twice: with every card denied, and then allowed.
import assert from 'node:assert/strict';

/** A path is opened, a string is the name of what is clicked, and anything else is the arguments of an action. */
const callOf = (url, step) =>
  step[0] === '/'
    ? ['browser_navigate', { url: url + step }]
    : [
        'browser_act',
        { action: 'click', ...(typeof step === 'string' ? { name: step } : step), opensDialog: undefined },
      ];

/** Marks a step whose deed is done by the next one, which confirms it. */
export const withDialog = (step) => ({ ...(typeof step === 'string' ? { name: step } : step), opensDialog: true });

/** From now on the side panel allows each site for the task, and gives other cards the answer in `verdict`. */
export const answerByScript = (user) =>
  user.panel.evaluate(`{
  const port = chrome.runtime.connect();
  Object.assign(window, { seen: new Map(), verdict: 'yes' });
  port.onMessage.addListener(({ cards }) => cards.forEach(({ id, kind, what, why, detail, choices }) => {
    const isSite = choices.includes('look');
    if (!isSite) seen.set(id, [kind, what, why, detail?.slice(0, 200)].join(' | '));
    port.postMessage({ command: 'answer', id, choice: !isSite && verdict === 'no' ? 'deny' : isSite || kind === 'typing' ? 'task' : 'once' });
  })); }`);

export class CardRates {
  steps = 0;
  changing = 0;
  /** Lists of steps, in words. */
  unasked = [];
  askedTwice = [];
  needless = [];
  changedAfterDeny = [];
  failed = [];

  /** `readData` resolves to a text that differs whenever the application's data does. */
  async run({ bh, user }, { url, readData }, jobs) {
    for (const steps of jobs) {
      for (const verdict of ['no', 'yes']) {
        await user.panel.evaluate(`verdict = '${verdict}'`);
        const agent = await bh.mcp();
        await this.#runJob({ agent, user, url, readData }, steps, verdict === 'yes');
        await agent.call('browser_task', { action: 'close' });
        await agent.close();
      }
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
      if (!allows && cards.length) return undefined;
      if (!reply.ok && !allows) return undefined;
      if (!reply.ok) return void this.failed.push(`${words}: ${reply.text.slice(0, 600)}`);
      if (!allows) continue;
      const changed = data !== before;
      const isTyping = /fill|type/.test(step.action);
      this.steps++;
      this.changing += changed;
      if (changed && !cards.length && !covered && !(isTyping && mayType)) this.unasked.push(words);
      if (changed && cards.length + Boolean(covered) > 1) this.askedTwice.push(words);
      covered = cards.length > 0 && step.opensDialog;
      if (cards.length && !changed && !covered) this.needless.push(words);
      mayType ||= cards.some((card) => card.startsWith('typing'));
    }
    return undefined;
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
    assert.ok(!this.failed.length && !this.askedTwice.length, [...this.failed, ...this.askedTwice].join('\n'));
    assert.equal(this.unasked.filter(isUnseen).length, unseen.length);
    assert.ok(
      this.needless.filter((words) => !known.some((part) => words.includes(part))).length <= 0.05 * harmless,
      `${this.needless.length} of ${harmless} harmless steps asked:\n${this.needless.join('\n')}`,
    );
  }
}
