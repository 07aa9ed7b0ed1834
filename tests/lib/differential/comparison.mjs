// Runs the same scripts in playwright-core and in `bh run`, and keeps what differs.
// A question is the source of one call. Its answer is {value}, or {error} if it failed.
import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import { chromium } from 'playwright-core';
import { PATIENCE_MS, brief, range } from '../scratch.mjs';
import { actionKinds, readsOf } from './actions.mjs';
import { pathsOf } from './in-page.mjs';
import { locatorMakers, surveyOf } from './locators.mjs';

/** With these, a script stays within bh's limits on code and output. */
const QUESTIONS_PER_SCRIPT = 100;
const LONGEST_ANSWER = 3000;
/** How long Playwright gets to show that an action is possible. */
const TRIAL_MS = 1000;
const MOST_DIFFERENCES_SHOWN = process.env.VERBOSE ? Infinity : 20;

/** Runs in the script. A long value is given as its start and a hash. */
async function answerAll(questions, longest) {
  const answers = [];
  for (const question of questions) {
    try {
      const value = await question();
      const json = JSON.stringify(value) ?? '';
      const hash = () => [...json].reduce((sum, letter) => (Math.imul(sum, 31) + letter.codePointAt(0)) | 0, 0);
      answers.push(json.length > longest ? { value: json.slice(0, longest), hash: hash() } : { value });
    } catch (error) {
      answers.push({ error: String(error.message).slice(0, 300) });
    }
  }
  return answers;
}

const scriptOf = (questions) => `async (page) => {
  const pathsOf = ${pathsOf};
  return (${answerAll})([${questions.map((question) => `\n() => ${question}`)}], ${LONGEST_ANSWER});
}`;

/** `run` takes a script and gives its result. */
async function ask(run, questions) {
  const answers = [];
  for (let at = 0; at < questions.length; at += QUESTIONS_PER_SCRIPT)
    answers.push(...(await run(scriptOf(questions.slice(at, at + QUESTIONS_PER_SCRIPT)))));
  assert.equal(answers.length, questions.length);
  return answers;
}

const askPlaywright = (page, questions) =>
  ask(async (script) => JSON.parse(JSON.stringify(await (0, eval)(script)(page))), questions);

const askBh = (bh, questions) =>
  ask(async (script) => {
    const child = bh.start(['run', '-', '--json']);
    child.stdin.end(script);
    const { status, stdout, output } = await child.done;
    assert.equal(status, 0, output);
    return JSON.parse(stdout).result;
  }, questions);

/** Chromium has several ways to measure a box, and they round differently. */
const isSameBox = (one, other) => Object.keys(one).every((side) => Math.abs(one[side] - other?.[side]) < 0.05);
const agree = (theirs, ours) =>
  theirs.value?.width === undefined ? isDeepStrictEqual(theirs, ours) : isSameBox(theirs.value, ours.value);

const failed = (answer) => 'error' in answer;
const elementsOf = (locator) => `${locator}.evaluateAll(pathsOf)`;
const newsOf = (root, withHover = '') => `${root}.locator("html").evaluate(() => news(${withHover}))`;

/** A frame of another site gets no clicks until it has been drawn. */
async function load(page, url) {
  await page.goto(url, { timeout: PATIENCE_MS });
  for (const frame of page.frames().filter((one) => !one.url().startsWith(new URL(url).origin)))
    await frame.evaluate('new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))');
}

/** Draws up to `count` locators for `element`, and gives the first that finds it, narrowed to it. */
async function soleLocatorOf(page, { locatorOf }, element, count = 4) {
  for (const locator of range(count).map(() => locatorOf(element))) {
    const [{ value }] = await askPlaywright(page, [elementsOf(locator)]);
    const index = Array.isArray(value) ? value.indexOf(element.path) : -1;
    if (index >= 0) return value.length > 1 ? `${locator}.nth(${index})` : locator;
  }
  return undefined;
}

/** One action of each kind, in a random order, as {action, news}: `news` asks what its document saw of it. */
async function drawActions(page, surveys, choose) {
  const drawn = [];
  for (const { fits, make, onto, after } of choose.shuffled(actionKinds(choose))) {
    const fitting = ({ elements }, check) => elements.filter((one) => one.shown && !one.disabled && check(one));
    const possible = surveys.filter((one) => fitting(one, fits).length);
    if (!possible.length) continue;
    const survey = choose.oneIn(3) ? choose.pick(possible) : possible[0];
    const makers = locatorMakers(survey, choose);
    const element = choose.pick(fitting(survey, fits));
    const locator = await soleLocatorOf(page, makers, element);
    const second = onto && (await soleLocatorOf(page, makers, choose.pick(fitting(survey, onto))));
    if (!locator || (onto && !second)) continue;
    for (const call of [after, make(element, second)].filter(Boolean))
      drawn.push({ action: locator + call, news: newsOf(survey.root, call.startsWith('.hover') || '') });
  }
  return drawn;
}

export class Differential {
  locators = 0;
  /** The locators that found something. */
  matched = 0;
  reads = 0;
  actions = 0;
  /** The actions after which the page had seen an event or had a new value. */
  effective = 0;
  #differences = [];
  #bh;
  #browser;
  #origin;

  /** Locators are compared in the current tab of `bh`, which must be the only one of `browser` at `origin`. */
  constructor(bh, browser, origin) {
    [this.#bh, this.#browser, this.#origin] = [bh, browser, origin];
  }

  /** Playwright is attached only meanwhile, so that it has no part in how `bh` loads pages and acts on them. */
  async #withPlaywright(work) {
    const connection = await chromium.connectOverCDP(this.#browser.url, { noDefaults: true });
    try {
      return await work(connection.contexts()[0]);
    } finally {
      await connection.close();
    }
  }

  #inTabOfBh(work) {
    return this.#withPlaywright((context) =>
      work(context.pages().find((page) => page.url().startsWith(`${this.#origin}/`))),
    );
  }

  /** For input, which `bh` would take for a person's in a tab of its own. */
  #inNewTab(work) {
    return this.#withPlaywright(async (context) => {
      const page = await context.newPage();
      return work(page).finally(() => page.close());
    });
  }

  #note(where, question, theirs, ours) {
    const [its, mine] = [theirs, ours].map((answer) => JSON.stringify(answer));
    // Long answers are shown from a little before the first place where they part.
    const parting = range(its.length).find((at) => its[at] !== mine[at]) ?? 0;
    const from = parting > 120 ? parting - 60 : 0;
    const shown = (json) => `${from ? '…' : ''}${json.slice(from, from + 300)}`;
    this.#differences.push(`${where}: ${question}\n  Playwright: ${shown(its)}\n  bh:         ${shown(mine)}`);
  }

  /**
   * Compares what `count` locators find in the current tab, and in its frames with the ids `frames`. `where` starts
   * the report of a difference. Set `live` for a page that may change by itself.
   */
  compareLocators(where, choose, { count, frames = [], withReads = false, live = false }) {
    return this.#inTabOfBh(async (page) => {
      const makers = (await this.#surveys(page, frames)).map((survey) => locatorMakers(survey, choose));
      const draw = () => (choose.oneIn(4) ? choose.pick(makers) : makers[0]).anyLocator();
      const locators = [...new Set(range(count).map(draw))];
      const found = await askPlaywright(page, locators.map(elementsOf));
      const finds = locators
        .map((locator, at) => ({ locator, question: elementsOf(locator), theirs: found[at] }))
        .filter(({ theirs }) => !failed(theirs));

      const asked = finds.flatMap(({ locator, theirs: { value } }) =>
        [
          ...(choose.oneIn(3) ? ['.count()'] : []),
          ...(withReads && Array.isArray(value) ? readsOf(value, choose) : []),
        ].map((read) => ({ locator, question: locator + read })),
      );
      const questionsOf = (list) => list.map(({ question }) => question);
      const read = await askPlaywright(page, questionsOf(asked));
      const reads = asked.map((one, at) => ({ ...one, theirs: read[at] })).filter(({ theirs }) => !failed(theirs));

      const all = [...finds, ...reads];
      const answers = await askBh(this.#bh, questionsOf(all));
      const told = new Set();
      for (const [at, { locator, question, theirs }] of all.entries()) {
        if (agree(theirs, answers[at]) || told.has(locator)) continue;
        // If Playwright's own answer has changed, the two sides did not see the same page.
        if (live && !agree(theirs, (await askPlaywright(page, [question]))[0])) continue;
        told.add(locator);
        this.#note(where, question, theirs, answers[at]);
      }
      this.locators += locators.length;
      this.matched += finds.filter(({ theirs }) => theirs.value.length).length;
      this.reads += reads.length;
    });
  }

  async #surveys(page, frames) {
    const surveys = [];
    for (const frameId of [undefined, ...frames]) surveys.push(await surveyOf(page, frameId));
    return surveys;
  }

  /** Compares what the generated page at `url` sees of a series of actions, on a fresh copy for each side. */
  async compareActions(where, choose, { url, frames }) {
    const { steps, roots } = await this.#inNewTab(async (page) => {
      await load(page, url);
      const surveys = await this.#surveys(page, frames);
      const drawn = await drawActions(page, surveys, choose);
      const actions = drawn.map(({ action }) => action);
      page.setDefaultTimeout(TRIAL_MS);
      const trial = await askPlaywright(page, actions);
      return { steps: drawn.filter((_, at) => !failed(trial[at])), roots: surveys.map(({ root }) => root) };
    });

    // An action that failed may have done a part of its work, or left a button down. So only a run without those
    // counts, in another tab, and only as far as it succeeds.
    const questions = [...steps.flatMap(({ action, news }) => [action, news]), ...roots.map((root) => newsOf(root))];
    const theirs = await this.#inNewTab(async (page) => {
      await load(page, url);
      page.setDefaultTimeout(5 * TRIAL_MS);
      return askPlaywright(page, questions);
    });
    if (theirs.some(failed)) questions.length = theirs.findIndex(failed);

    await this.#bh.ok('open', url);
    const ours = await askBh(this.#bh, questions);
    // Trust the first difference most: after it the two pages are no longer alike.
    for (let at = 0; at < questions.length; at++) {
      if (agree(theirs[at], ours[at])) continue;
      const step = Math.floor(at / 2);
      const action = steps[step]?.action;
      this.#note(
        `${where} ${action ? `action ${step + 1}` : 'at the end'}`,
        action ?? questions[at],
        theirs[at],
        ours[at],
      );
    }
    const news = theirs.slice(0, Math.min(questions.length, 2 * steps.length)).filter((_, at) => at % 2);
    this.actions += news.length;
    this.effective += news.filter(({ value }) => value.events?.length || value.values?.length).length;
  }

  /** Fails if anything differed, or if a count of this object is below that in `leastPerPage` on average. */
  conclude(leastPerPage, pages) {
    if (process.env.VERBOSE) console.log(JSON.stringify(this));
    const { length } = this.#differences;
    if (length)
      throw brief([`${length} differences`, ...this.#differences.slice(0, MOST_DIFFERENCES_SHOWN)].join('\n'));
    for (const [name, count] of Object.entries(leastPerPage))
      assert.ok(this[name] >= count * pages, `"${name}" is below ${count * pages} in ${JSON.stringify(this)}`);
  }
}
