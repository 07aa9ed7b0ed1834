// page.keyboard and page.mouse. A step never ends with a key or a button down, so what is held is kept here, and
// goes with the step that uses it.
import { Api } from './lacking.js';
import { pressOf } from './locator.js';

/** @typedef {import('./tab.js').Tab} Tab */
/** @typedef {import('./tab.js').Options} Options */

export class Keyboard extends Api {
  #tab;

  /** @param {Tab} tab */
  constructor(tab) {
    super();
    this.#tab = tab;
  }

  /** @param {string} key @param {Options} [options] */
  async press(key, options) {
    await this.#tab.act({ action: 'press', key: `${key}` }, options);
  }

  /** @param {string} text @param {Options} [options] */
  async type(text, options) {
    if (text !== '') await this.#tab.act({ action: 'type', text }, options);
  }

  /** @param {string} text */
  async insertText(text) {
    await this.#tab.act({ action: 'paste', text });
  }

  /** @param {string} key */
  async down(key) {
    if (/^(Shift|Control|Alt|Meta)/.test(key)) this.#tab.input.held.add(key.replace(/Left|Right/, ''));
    else await this.press(key);
  }

  /** @param {string} key */
  async up(key) {
    this.#tab.input.held.delete(key.replace(/Left|Right/, ''));
  }
}

export class Mouse extends Api {
  #tab;

  /** @param {Tab} tab */
  constructor(tab) {
    super();
    this.#tab = tab;
  }

  /** @param {number} x @param {number} y @param {Options} [options] */
  async click(x, y, options = {}) {
    Object.assign(this.#tab.input, { x, y });
    await this.#tab.act({ action: 'click', x, y, ...pressOf(options) }, options);
  }

  /** @param {number} x @param {number} y @param {Options} [options] */
  dblclick(x, y, options) {
    return this.click(x, y, { ...options, clickCount: 2 });
  }

  /** @param {number} x @param {number} y */
  async move(x, y) {
    const { input } = this.#tab;
    if (input.path) return void input.path.push([x, y]);
    Object.assign(input, { x, y });
    await this.#tab.act({ action: 'hover', x, y });
  }

  async down() {
    this.#tab.input.path = [];
  }

  /** @param {Options} [options] */
  async up(options) {
    const { input } = this.#tab;
    const { x, y, path } = input;
    input.path = undefined;
    if (!path?.length) return path && this.click(x, y, options);
    [input.x, input.y] = path[path.length - 1];
    await this.#tab.act({ action: 'drag', x, y, path: path.join(' ') }, options);
  }

  /** @param {number} dx @param {number} dy */
  async wheel(dx, dy) {
    const { x, y } = this.#tab.input;
    if (dx || dy) await this.#tab.act({ action: 'scroll', selector: x || y ? `point=${x},${y}` : undefined, dx, dy });
  }
}
