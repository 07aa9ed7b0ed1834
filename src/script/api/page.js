// Pages, and the context that they are opened in.
import { failure, startTimer } from './channel.js';
import { Keyboard, Mouse } from './devices.js';
import { Api } from './lacking.js';
import { Finder, Locator, callOf, placeOf } from './locator.js';
import { Emitter, Tab } from './tab.js';
import { literalOf, urlTestOf } from './values.js';

/** @typedef {import('./tab.js').Options} Options */

/** The methods of a locator that a page has too, with a selector first. Of several matches they take the first. */
const BY_SELECTOR =
  'click dblclick tap hover fill type press check uncheck setChecked selectOption setInputFiles focus innerText ' +
  'textContent innerHTML inputValue getAttribute isVisible isHidden isChecked isEnabled isDisabled isEditable';
const BRIEF_WAIT_MS = 5000;

class PageResponse extends Api {
  #tab;
  #facts;

  /** @param {Tab} tab @param {any} facts */
  constructor(tab, facts) {
    super();
    this.#tab = tab;
    this.#facts = facts;
  }

  url = () => this.#facts.url;
  status = () => this.#facts.status;
  ok = () => this.status() < 300;
  headers = () => this.#facts.headers ?? {};
  finished = async () => null;
  request = () => ({
    url: this.url,
    method: () => this.#facts.method ?? 'GET',
    resourceType: () => `${this.#facts.resourceType ?? 'document'}`.toLowerCase(),
    postData: () => this.#withBodies()?.requestBody ?? null,
    postDataJSON: () => JSON.parse(this.#withBodies()?.requestBody ?? 'null'),
  });

  #withBodies() {
    const { url, requestId } = this.#facts;
    const isThis = (/** @type {any} */ one) => one.requestId === (requestId ?? one.requestId);
    return this.#tab.readNow('responses', { url: url.replace(/[?#].*/, '') })?.findLast(isThis);
  }

  async text() {
    const find = async () => [this.#withBodies()].find((one) => one && 'body' in one);
    const found = await this.#tab.until("the response's body", find, { timeout: BRIEF_WAIT_MS });
    if (found.bodyTruncated) throw failure('E_BAD_ARG', 'that body is too long to be read; read the page');
    return found.body;
  }

  async json() {
    return JSON.parse(await this.text());
  }
}

class Page extends Finder {
  #tab;
  #context;

  /** @param {Tab} tab @param {Context} context */
  constructor(tab, context) {
    super({ tab, page: undefined, frames: '', selector: '' });
    placeOf(this).page = this;
    this.#tab = tab;
    this.#context = context;
    this.keyboard = new Keyboard(tab);
    this.mouse = new Mouse(tab);
  }

  /** @param {object} args @param {Options} [options] */
  async #navigate(args, options) {
    const waitUntil = options?.waitUntil === 'commit' ? 'none' : undefined;
    return new PageResponse(this.#tab, await this.#tab.step('navigate', { ...args, waitUntil }));
  }

  /** @param {string | URL} url @param {Options} [options] */
  goto(url, options) {
    return this.#navigate({ url: `${url}` }, options);
  }

  /** @param {Options} [options] */
  reload(options) {
    return this.#navigate({ action: 'reload' }, options);
  }

  /** @param {Options} [options] */
  goBack(options) {
    return this.#navigate({ action: 'back' }, options);
  }

  /** @param {Options} [options] */
  goForward(options) {
    return this.#navigate({ action: 'forward' }, options);
  }

  /** @returns {string} */
  url() {
    return this.#tab.readNow('url') ?? 'about:blank';
  }

  async title() {
    return (await this.#tab.step('read', { what: 'summary' })).title;
  }

  content() {
    return this.#tab.step('read', { what: 'one', selector: ':root', read: 'outerHTML' });
  }

  viewportSize() {
    const { width, height } = this.#tab.readNow('summary')?.viewport ?? {};
    return { width, height };
  }

  /** @param {{width: number, height: number}} size */
  async setViewportSize({ width, height }) {
    await this.#tab.step('resize', { width, height });
  }

  /** @param {number} timeout */
  setDefaultTimeout(timeout) {
    this.#tab.timeout = timeout;
  }

  setDefaultNavigationTimeout() {}

  /** Tabs work in the background, so none needs to be. */
  async bringToFront() {}

  /** @param {string} ref such as e7 */
  ref(ref) {
    return this.locator(`ref=${ref}`);
  }

  context() {
    return this.#context;
  }

  mainFrame() {
    return this;
  }

  /** @param {string | {name: string}} frame */
  frame(frame) {
    const name = typeof frame === 'string' ? frame : frame.name;
    if (!name) throw failure('E_BAD_ARG', 'frame takes a name; or use frameLocator');
    return this.frameLocator(`:is(iframe,frame):is([name=${JSON.stringify(name)}],[id=${JSON.stringify(name)}])`);
  }

  async close() {
    if (!this.#tab.isClosed) await this.#tab.step('closeTab', {});
    this.#tab.isClosed = true;
  }

  isClosed() {
    return this.#tab.isClosed;
  }

  /** @param {string} from @param {string} to @param {Options} [options] */
  dragAndDrop(from, to, options) {
    return this.locator(from).first().dragTo(this.locator(to).first(), options);
  }

  /** @param {unknown} code @param {unknown} [argument] */
  async evaluate(code, argument) {
    if (argument instanceof Locator) return argument.evaluate(code);
    return this.#tab.step('evaluate', { expression: callOf(code, literalOf(argument)) });
  }

  /** @param {string} name @param {Function} listener */
  on(name, listener) {
    this.#tab.events.add(name, listener, false);
    return this;
  }

  /** @param {string} name @param {Function} listener */
  once(name, listener) {
    this.#tab.events.add(name, listener, true);
    return this;
  }

  /** @param {string} [name] @param {Function} [listener] */
  off(name, listener) {
    this.#tab.events.remove(name, listener);
    return this;
  }

  /** @param {string} name @param {Function} listener */
  removeListener(name, listener) {
    return this.off(name, listener);
  }

  /** @param {string} [name] */
  removeAllListeners(name) {
    return this.off(name);
  }

  /** @param {string} name @param {Options | Function} [options] */
  waitForEvent(name, options) {
    return this.#tab.nextEvent(this.#tab.events, name, options);
  }

  /** @param {number} ms @returns {Promise<void>} */
  waitForTimeout(ms) {
    return new Promise((resolve) => startTimer(resolve, ms));
  }

  /** @param {unknown} pattern @param {Options} [options] */
  async waitForURL(pattern, options) {
    const matches = urlTestOf(pattern);
    await this.#tab.until(
      `the address ${pattern}`,
      async () => matches(await this.#tab.step('read', { what: 'url' })),
      options,
    );
    await this.waitForLoadState('domcontentloaded', options);
  }

  /** @param {string} [state] @param {Options} [options] */
  async waitForLoadState(state = 'load', options) {
    const tab = this.#tab;
    const enough = state === 'domcontentloaded' ? /interactive|complete/ : /complete/;
    await tab.until(state, async () => enough.test((await tab.step('read', { what: 'summary' })).readyState), options);
    const isOver = (/** @type {any} */ one) => one.status || one.error || /socket|source/i.test(one.resourceType);
    const isIdle = async () => (await tab.step('read', { what: 'responses' })).every(isOver);
    // A page that polls is never idle, and that is no failure.
    if (state === 'networkidle') await tab.until(state, isIdle, { timeout: BRIEF_WAIT_MS }).catch(() => {});
  }

  /** @param {Options} [options] */
  async waitForNavigation(options) {
    const tab = this.#tab;
    const reads = [{ what: 'url' }, { what: 'one', selector: ':root', read: 'node' }];
    const place = async () => `${await Promise.all(reads.map((args) => tab.step('read', args)))}`;
    const before = await place();
    await tab.until('a navigation', async () => (await place()) !== before, options);
    await this.waitForURL(options?.url ?? '**', options);
    return null;
  }

  /** @param {any} pattern @param {Options} [options] */
  async waitForResponse(pattern, options) {
    const tab = this.#tab;
    const matches =
      typeof pattern === 'function' ? pattern : (/** @type {PageResponse} */ one) => urlTestOf(pattern)(one.url());
    const known = new Set();
    const takeNew = async () =>
      (await tab.step('read', { what: 'responses' })).filter(
        (/** @type {any} */ facts) => facts.status && !known.has(facts.requestId) && known.add(facts.requestId),
      );
    const findNew = async () => {
      for (const facts of await takeNew())
        if (await matches(new PageResponse(tab, facts))) return new PageResponse(tab, facts);
      return undefined;
    };
    await takeNew();
    return tab.until('a response', findNew, options);
  }

  /** @param {unknown} code @param {unknown} [argument] @param {Options} [options] */
  async waitForFunction(code, argument, options) {
    const value = await this.#tab.until('the function to be true', () => this.evaluate(code, argument), options);
    return { jsonValue: async () => value };
  }
}

for (const name of BY_SELECTOR.split(' '))
  Object.defineProperty(Page.prototype, name, {
    /** @this {Page} @param {string} selector @param {unknown[]} rest */
    value(selector, ...rest) {
      const all = this.locator(selector);
      return Reflect.get(Locator.prototype, name).apply(Object(rest.at(-1)).strict ? all : all.first(), rest);
    },
  });

export class Context extends Api {
  #events = new Emitter('page');
  /** By their tabs' ids; the first is `page`. @type {Map<string | undefined, Page>} */
  #pages = new Map();
  #main = placeOf(this.#adopt(undefined)).tab;

  /** @param {string | undefined} id */
  #adopt(id) {
    const page = new Page(new Tab(id, (event, tab) => this.#hearOfTab(event, tab)), this);
    this.#pages.set(id, page);
    return page;
  }

  /** @param {{event: string, targetId: string}} news @param {Tab} tab in which it came to light */
  async #hearOfTab({ event, targetId }, tab) {
    const known = this.#pages.get(targetId);
    if (event === 'closed' && known) {
      placeOf(known).tab.isClosed = true;
      await placeOf(known).tab.events.emit('close', known);
    } else if (event === 'opened') {
      const page = this.#adopt(targetId);
      await Promise.all([tab.events.emit('popup', page), this.#events.emit('page', page)]);
    }
  }

  pages() {
    return [...this.#pages.values()].filter((page) => !page.isClosed());
  }

  async newPage() {
    return this.#adopt((await this.#main.step('newTab', {})).targetId);
  }

  /** @param {number} timeout */
  setDefaultTimeout(timeout) {
    for (const page of this.pages()) page.setDefaultTimeout(timeout);
  }

  /** @param {string} name @param {Function} listener */
  on(name, listener) {
    this.#events.add(name, listener, false);
    return this;
  }

  /** @param {string} name @param {Function} listener */
  once(name, listener) {
    this.#events.add(name, listener, true);
    return this;
  }

  /** @param {string} name @param {Options | Function} [options] */
  waitForEvent(name, options) {
    return this.#main.nextEvent(this.#events, name, options);
  }
}
