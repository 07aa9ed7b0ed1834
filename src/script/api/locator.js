// Locators. Each is a selector in Playwright's own spelling, which page/locate/selector.c reads.
import { failure } from './channel.js';
import { Api } from './lacking.js';
import { isFunction, literalOf } from './values.js';

/** @typedef {import('./tab.js').Tab} Tab */
/** @typedef {import('./tab.js').Options} Options */
/** @typedef {string | RegExp} Text */
/**
 * `frames` leads to the frame that `selector` is for.
 * @typedef {{tab: Tab, page: unknown, frames: string, selector: string}} Place
 */

/** @type {WeakMap<object, Place>} */
export const places = new WeakMap();
/** The presences that meet each state of waitFor. @type {Record<string, RegExp | undefined>} */
const STATES = { visible: /visible/, attached: /visible|hidden/, hidden: /hidden|absent/, detached: /absent/ };
/** The actions in which a single step's ways differ from Playwright's. */
const IS_LITERAL = /^(click|hover|press|type|selectOption|uncheck)$/;
const ENTER_FRAME = 'internal:control=enter-frame';

/** @param {object} finder */
export const placeOf = (finder) => /** @type {Place} */ (places.get(finder));

/** @param {string[]} parts */
const joined = (...parts) => parts.filter(Boolean).join(' >> ');

/** @param {object} finder */
export const selectorOf = (finder) => joined(placeOf(finder).frames, placeOf(finder).selector) || undefined;

/** @param {unknown} text */
const quoted = (text) => `"${`${text}`.replace(/["\\]/g, '\\$&')}"`;

/** @param {Text} text @param {boolean} [exact] */
function spelt(text, exact) {
  if (text === undefined || text === null) throw failure('E_BAD_ARG', `the text to find is ${text}; give a string`);
  return text instanceof RegExp ? `${text}` : `${quoted(text)}${exact ? 's' : 'i'}`;
}

/** @param {string} engine @param {object} inner */
function nested(engine, inner) {
  if (!places.has(inner)) throw failure('E_BAD_ARG', `${engine} takes a locator; give one`);
  return `internal:${engine}=${quoted(placeOf(inner).selector)}`;
}

/** @param {Options} options */
const filtersOf = ({ hasText, hasNotText, has, hasNot, visible }) => [
  hasText ? `internal:has-text=${spelt(hasText)}` : '',
  hasNotText ? `internal:has-not-text=${spelt(hasNotText)}` : '',
  has ? nested('has', has) : '',
  hasNot ? nested('has-not', hasNot) : '',
  visible === undefined ? '' : `visible=${!!visible}`,
];

/** @param {object} finder @param {string[]} stages */
const narrowed = (finder, ...stages) =>
  new Locator({ ...placeOf(finder), selector: joined(placeOf(finder).selector, ...stages) });

/** @param {object} finder @param {string} name @param {Text} text @param {Options} [options] */
const byAttribute = (finder, name, text, options) =>
  narrowed(finder, `internal:attr=[${name}=${spelt(text, options?.exact)}]`);

/** The element alone, whatever becomes of those around it. @param {object} finder @param {string} pin */
const pinned = (finder, pin) => new Locator({ ...placeOf(finder), frames: '', selector: pin });

/** What pages, frames and locators all have. */
export class Finder extends Api {
  /** @param {Place} place */
  constructor(place) {
    super();
    places.set(this, place);
  }

  /** @param {string | Locator} selector @param {Options} [options] */
  locator(selector, options = {}) {
    if (!selector) throw failure('E_BAD_ARG', 'the selector is empty; give one');
    return narrowed(this, typeof selector === 'string' ? selector : nested('chain', selector), ...filtersOf(options));
  }

  /** @param {string} role @param {Options} [options] */
  getByRole(role, { name, description, exact, includeHidden, ...states } = {}) {
    const given = [
      ...['checked', 'disabled', 'expanded', 'level', 'pressed', 'selected'].map((state) => [state, states[state]]),
      ['include-hidden', includeHidden],
      ['name', name === undefined ? name : spelt(name, exact)],
      ['description', description === undefined ? description : spelt(description, exact)],
    ].filter(([, value]) => value !== undefined);
    return narrowed(this, `internal:role=${role}${given.map(([key, value]) => `[${key}=${value}]`).join('')}`);
  }

  /** @param {Text} text @param {Options} [options] */
  getByText(text, options) {
    return narrowed(this, `internal:text=${spelt(text, options?.exact)}`);
  }

  /** @param {Text} text @param {Options} [options] */
  getByLabel(text, options) {
    return narrowed(this, `internal:label=${spelt(text, options?.exact)}`);
  }

  /** @param {Text} text @param {Options} [options] */
  getByPlaceholder(text, options) {
    return byAttribute(this, 'placeholder', text, options);
  }

  /** @param {Text} text @param {Options} [options] */
  getByTitle(text, options) {
    return byAttribute(this, 'title', text, options);
  }

  /** @param {Text} text @param {Options} [options] */
  getByAltText(text, options) {
    return byAttribute(this, 'alt', text, options);
  }

  /** @param {Text} id */
  getByTestId(id) {
    return byAttribute(this, 'data-testid', id, { exact: true });
  }

  /** @param {string} selector */
  frameLocator(selector) {
    return this.locator(selector).contentFrame();
  }

  /** @param {string} selector */
  async $(selector) {
    return (await this.locator(selector).nth(0).elementHandles())[0] ?? null;
  }

  /** @param {string} selector */
  $$(selector) {
    return this.locator(selector).elementHandles();
  }

  /** @param {string} selector @param {unknown} code @param {unknown} [argument] */
  $eval(selector, code, argument) {
    return this.locator(selector).nth(0).evaluate(code, argument);
  }

  /** @param {string} selector @param {unknown} code @param {unknown} [argument] */
  $$eval(selector, code, argument) {
    return this.locator(selector).evaluateAll(code, argument);
  }

  /** @param {string} selector @param {Options} [options] */
  async waitForSelector(selector, options) {
    await this.locator(selector).waitFor(options);
    return /hidden|detached/.test(options?.state) ? null : this.locator(selector).first().elementHandle();
  }

  /** @param {Options} [options] */
  view(options) {
    const { frames, selector, tab } = placeOf(this);
    return tab.step(
      'read',
      {
        what: 'view',
        scope: options?.scope,
        maxTokens: options?.maxTokens,
        selector: joined(frames, selector || (frames && 'body')),
      },
      options,
    );
  }

  /** @param {Options} [options] */
  ariaSnapshot(options) {
    return this.view(options);
  }

  /** @param {Options} [options] */
  rows({ next, maxRows } = {}) {
    return placeOf(this).tab.step('rows', { selector: selectorOf(this), next, maxRows });
  }

  /** Gives the file's path. @param {Options} [options] */
  async screenshot(options) {
    const args = { selector: selectorOf(this), fullPage: options?.fullPage };
    return (await placeOf(this).tab.step('screenshot', args, options)).path;
  }
}

class FrameLocator extends Finder {
  #owner;

  /** @param {Locator} owner */
  constructor(owner) {
    super({ ...placeOf(owner), frames: joined(selectorOf(owner) ?? '', ENTER_FRAME), selector: '' });
    this.#owner = owner;
  }

  owner = () => this.#owner;
  first = () => this.#owner.first().contentFrame();
  last = () => this.#owner.last().contentFrame();
  nth = (/** @type {number} */ index) => this.#owner.nth(index).contentFrame();

  /** @param {unknown} code @param {unknown} [argument] */
  evaluate(code, argument) {
    return this.locator(':root').evaluate(`(_, argument) => ${callOf(code, 'argument')}`, argument);
  }
}

/** Source that calls `code`, if that is a function. @param {unknown} code @param {string} given */
export const callOf = (code, given) =>
  isFunction(code) ? `(${`${code}`.replace(/;\s*$/, '')}\n)(${given})` : `${code}`;

/** @param {Options} options the ones of a click */
export const pressOf = ({ button, clickCount, delay, force, position }) => ({
  button,
  clicks: clickCount,
  holdMs: delay,
  force,
  offsetX: position?.x,
  offsetY: position?.y,
});

export class Locator extends Finder {
  /** @param {string} action @param {object} args @param {Options} [options] */
  async #act(action, args, options) {
    const { tab } = placeOf(this);
    if (options?.trial) return void (await this.waitFor(options));
    const result = await tab.act(
      { action, selector: selectorOf(this), literal: IS_LITERAL.test(action) || undefined, ...args },
      options,
    );
    if (result.x !== undefined) Object.assign(tab.input, { x: result.x, y: result.y });
    return result;
  }

  /** @param {string} what @param {object} [args] @param {Options} [options] */
  #read(what, args, options) {
    return placeOf(this).tab.step('read', { what, selector: selectorOf(this), ...args }, options);
  }

  /** @param {string} read @param {Options} [options] */
  #readOne(read, options) {
    return this.#read('one', { read }, options);
  }

  /** @param {Options} [options] */
  filter(options = {}) {
    return narrowed(this, ...filtersOf(options));
  }

  first() {
    return narrowed(this, 'nth=first');
  }

  last() {
    return narrowed(this, 'nth=last');
  }

  /** @param {number} index */
  nth(index) {
    return narrowed(this, `nth=${index}`);
  }

  /** @param {Locator} other */
  and(other) {
    return narrowed(this, nested('and', other));
  }

  /** @param {Locator} other */
  or(other) {
    return narrowed(this, nested('or', other));
  }

  async all() {
    return Array.from({ length: await this.count() }, (_, index) => this.nth(index));
  }

  /** @param {Options} [options] */
  async elementHandle(options) {
    return pinned(this, await this.#readOne('node', options));
  }

  /** @returns {Promise<Locator[]>} */
  async elementHandles() {
    return (await this.#read('all', { read: 'node' })).map((/** @type {string} */ pin) => pinned(this, pin));
  }

  /** @returns {FrameLocator} */
  contentFrame() {
    return new FrameLocator(this);
  }

  page() {
    return placeOf(this).page;
  }

  describe() {
    return this;
  }

  toJSON() {
    return selectorOf(this);
  }

  toString() {
    return `${selectorOf(this)}`;
  }

  /** @param {Options} [options] */
  async click(options = {}) {
    await this.#act('click', pressOf(options), options);
  }

  /** @param {Options} [options] */
  dblclick(options) {
    return this.click({ ...options, clickCount: 2 });
  }

  /** @param {Options} [options] */
  tap(options) {
    return this.click(options);
  }

  /** @param {Options} [options] */
  async hover(options = {}) {
    const { path } = placeOf(this).tab.input;
    if (!path) return void (await this.#act('hover', pressOf(options), options));
    const { x, y, width, height } = await this.boundingBox(options);
    path.push([x + (options.position?.x ?? width / 2), y + (options.position?.y ?? height / 2)]);
  }

  /** @param {string | undefined} text absent with `secret` @param {Options} [options] */
  async fill(text, options) {
    await this.#act('fill', { text, secret: options?.secret }, options);
  }

  /** @param {Options} [options] */
  clear(options) {
    return this.fill('', options);
  }

  /** @param {string} key @param {Options} [options] */
  async press(key, options) {
    await this.#act('press', { key: `${key}` }, options);
  }

  /** @param {string} text @param {Options} [options] */
  async pressSequentially(text, options) {
    await (text === '' ? this.focus(options) : this.#act('type', { text }, options));
  }

  /** @param {string} text @param {Options} [options] */
  type(text, options) {
    return this.pressSequentially(text, options);
  }

  /** @param {boolean} checked @param {Options} [options] */
  async setChecked(checked, options) {
    await this.#act(checked ? 'check' : 'uncheck', { force: options?.force }, options);
  }

  /** @param {Options} [options] */
  check(options) {
    return this.setChecked(true, options);
  }

  /** @param {Options} [options] */
  uncheck(options) {
    return this.setChecked(false, options);
  }

  /** @param {any} wanted values or labels, or objects with a value, a label or an index @param {Options} [options] */
  async selectOption(wanted, options) {
    const list = [wanted ?? []].flat();
    const kinds = list.map((one) => ['value', 'label', 'index'].find((key) => one?.[key] !== undefined));
    const values = list.map((one, index) => `${kinds[index] ? one[kinds[index]] : one}`);
    const by = new Set(kinds).size === 1 && kinds[0] ? kinds[0] : 'either';
    if (by === 'either' && kinds.includes('index'))
      throw failure('E_BAD_ARG', 'selectOption cannot mix an index with other kinds; give all as indexes');
    const { selected = [] } = await this.#act('selectOption', { values, by }, options);
    return selected.map((/** @type {{value: string}} */ option) => option.value);
  }

  /** @param {Locator} target @param {Options} [options] */
  async dragTo(target, options = {}) {
    const { sourcePosition: position, targetPosition: end, steps } = options;
    const box = end && (await target.boundingBox(options));
    const to = box ? { toX: box.x + end.x, toY: box.y + end.y } : { toSelector: selectorOf(target) };
    await this.#act('drag', { ...pressOf({ position }), ...to, steps }, options);
  }

  /** @param {string | string[]} paths @param {Options} [options] */
  async setInputFiles(paths, options) {
    await placeOf(this).tab.step('upload', { selector: selectorOf(this), paths: [paths].flat() }, options);
  }

  /** @param {Options} [options] */
  async focus(options) {
    await this.#act('focus', {}, options);
  }

  /** @param {Options} [options] */
  async blur(options) {
    await this.#act('blur', {}, options);
  }

  /** @param {Options} [options] */
  async selectText(options) {
    await this.#act('selectText', {}, options);
  }

  /** @param {Options} [options] */
  async scrollIntoViewIfNeeded(options) {
    await this.#act('reveal', {}, options);
  }

  /** @returns {Promise<number>} */
  count() {
    return this.#read('count');
  }

  /** @param {Options} [options] */
  innerText(options) {
    return this.#readOne('innerText', options);
  }

  /** @param {Options} [options] */
  textContent(options) {
    return this.#readOne('textContent', options);
  }

  /** @param {Options} [options] */
  innerHTML(options) {
    return this.#readOne('innerHTML', options);
  }

  /** @param {Options} [options] */
  inputValue(options) {
    return this.#readOne('value', options);
  }

  /** @param {string} name @param {Options} [options] */
  getAttribute(name, options) {
    return this.#read('one', { read: 'attribute', name }, options);
  }

  allInnerTexts() {
    return this.#read('all', { read: 'innerText' });
  }

  allTextContents() {
    return this.#read('all', { read: 'textContent' });
  }

  async isVisible() {
    return (await this.#read('presence')) === 'visible';
  }

  async isHidden() {
    return !(await this.isVisible());
  }

  /** @param {Options} [options] */
  isChecked(options) {
    return this.#readOne('checked', options);
  }

  /** @param {Options} [options] */
  isEnabled(options) {
    return this.#readOne('enabled', options);
  }

  /** @param {Options} [options] */
  async isDisabled(options) {
    return !(await this.isEnabled(options));
  }

  /** @param {Options} [options] */
  isEditable(options) {
    return this.#readOne('editable', options);
  }

  /** @param {Options} [options] */
  boundingBox(options) {
    return this.#readOne('box', options);
  }

  /** @param {unknown} code @param {unknown} [argument] @param {Options} [options] */
  async evaluate(code, argument, options) {
    const expression = `(elements) => ${callOf(code, `elements[0], ${literalOf(argument)}`)}`;
    return placeOf(this).tab.step('evaluate', { selector: selectorOf(this), expression }, options);
  }

  /** @param {unknown} code @param {unknown} [argument] */
  async evaluateAll(code, argument) {
    const expression = `(elements) => ${callOf(code, `elements, ${literalOf(argument)}`)}`;
    return placeOf(this).tab.step('evaluate', { selector: selectorOf(this), expression, all: true });
  }

  /** @param {string} state @param {Options} [options] */
  async waitForElementState(state, options) {
    const test = { enabled: this.isEnabled, disabled: this.isDisabled, editable: this.isEditable }[state];
    if (test) await placeOf(this).tab.until(`${this} to be ${state}`, () => test.call(this), options);
    else await this.waitFor({ ...options, state: state === 'stable' ? 'visible' : state });
  }

  /** @param {Options} [options] */
  async waitFor(options = {}) {
    const { state = 'visible' } = options;
    const wanted = STATES[state];
    if (!wanted) throw failure('E_BAD_ARG', `${state} is no state; use visible, hidden, attached or detached`);
    const asShown = !wanted.test('absent');
    const isSo = async () => wanted.test(await this.#read('presence', { asShown }));
    await placeOf(this)
      .tab.until(`${this} to be ${state}`.replaceAll('internal:', ''), isSo, options)
      // A read of what is not there fails with the nearest that is.
      .catch(async (error) => {
        if (asShown && error.code === 'E_TIMEOUT') await this.#readOne('node', { timeout: 1 });
        throw error;
      });
  }
}
