// What scripts take for granted, and the language itself lacks.
import { failure, host, startTimer, stopTimer, tell } from './channel.js';
import { jsonOf } from './values.js';

class Query {
  /** @type {string[][]} */
  #pairs;

  /** @param {string | Record<string, unknown> | Iterable<unknown[]>} [given] */
  constructor(given = '') {
    const decode = (/** @type {string} */ text) =>
      decodeURIComponent(text.replace(/\+/g, ' ').replace(/%(?![\da-f]{2})/gi, '%25'));
    const split = (/** @type {string} */ pair) => [pair.split('=')[0], pair.split('=').slice(1).join('=')].map(decode);
    this.#pairs =
      typeof given === 'string'
        ? given.replace(/^\?/, '').split('&').filter(Boolean).map(split)
        : (Symbol.iterator in given ? [...given] : Object.entries(given)).map((pair) => pair.map(String));
  }

  getAll = (/** @type {string} */ name) => this.#pairs.filter(([key]) => key === name).map(([, value]) => value);
  get = (/** @type {string} */ name) => this.getAll(name)[0] ?? null;
  has = (/** @type {string} */ name) => this.get(name) !== null;
  delete = (/** @type {string} */ name) => void (this.#pairs = this.#pairs.filter(([key]) => key !== name));
  append = (/** @type {string} */ name, /** @type {unknown} */ value) => void this.#pairs.push([name, `${value}`]);
  set = (/** @type {string} */ name, /** @type {unknown} */ value) => (this.delete(name), this.append(name, value));
  entries = () => this.#pairs.values();
  [Symbol.iterator] = this.entries;
  toString = () => this.#pairs.map((pair) => pair.map(encodeURIComponent).join('=').replaceAll('%20', '+')).join('&');
}

class Address {
  #given;

  /** @param {unknown} url @param {unknown} [base] */
  constructor(url, base) {
    const parts = host.splitUrl(`${url}`, `${base}`);
    if (!parts) throw new TypeError('Invalid URL');
    const [scheme, name, port = -1, path = '', query, fragment] = parts;
    this.protocol = `${scheme}:`;
    this.hostname = name?.includes(':') ? `[${name}]` : (name?.toLowerCase() ?? '');
    this.port = port < 0 ? '' : `${port}`;
    this.pathname = path;
    this.hash = fragment ? `#${fragment}` : '';
    this.searchParams = new Query(query ?? '');
    this.#given = { query, parsed: `${this.searchParams}` };
  }

  /** As it was written, until a parameter is changed. */
  get search() {
    const query = `${this.searchParams}` === this.#given.parsed ? this.#given.query : `${this.searchParams}`;
    return query ? `?${query}` : '';
  }

  set search(query) {
    this.searchParams = new Query(query);
  }

  get host() {
    return this.hostname + (this.port && `:${this.port}`);
  }

  get origin() {
    return this.host ? `${this.protocol}//${this.host}` : 'null';
  }

  get href() {
    return (this.host ? this.origin : this.protocol) + this.pathname + this.search + this.hash;
  }

  toString = () => this.href;
  toJSON = () => this.href;
}

/** There is no Intl, and an answer that ignored the locale would be wrong unseen. @param {string} method */
const refusalOf = (method) => () => {
  throw failure('E_BAD_ARG', `${method} needs locales, which only the page has; call it in page.evaluate`);
};

/** @this {string} @param {unknown} other @param {unknown} [_] @param {{numeric?: boolean}} [options] */
function compareAsEnglish(other, _, options) {
  const keyOf = (/** @type {string} */ text) =>
    text
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .replace(/\d+/g, (digits) => (options?.numeric ? digits.padStart(30, '0') : digits));
  const order = (/** @type {string} */ a, /** @type {string} */ b) => Number(a > b) - Number(a < b);
  return order(keyOf(this), keyOf(`${other}`)) || order(`${other}`, this);
}

/** @this {number} @param {string} [locale] @param {Intl.NumberFormatOptions} [options] */
function formatAsEnglish(
  locale = 'en',
  { minimumFractionDigits: least = 0, maximumFractionDigits: most, ...rest } = {},
) {
  if (!/^(en(-US|-GB)?|zh.*)$/.test(locale) || Object.keys(rest).length) refusalOf('that toLocaleString')();
  const [whole, fraction = ''] = this.toFixed(most ?? Math.max(least, 3)).split('.');
  const kept = fraction.replace(/0+$/, '').padEnd(least, '0');
  return whole.replace(/\B(?=(\d{3})+$)/g, ',') + (kept && `.${kept}`);
}

/** @param {(error: unknown) => void} fail ends the script */
export function defineGlobals(fail) {
  const log = (/** @type {unknown[]} */ ...parts) =>
    tell({
      log: parts
        .map((part) => (part instanceof Object && !(part instanceof Error) ? jsonOf(part) : String(part)))
        .join(' '),
    });
  Object.assign(globalThis, {
    console: { log, info: log, warn: log, error: log, debug: log, table: log, dir: log },
    setTimeout: (/** @type {Function} */ run, ms = 0, /** @type {unknown[]} */ ...args) =>
      startTimer(() => (async () => run(...args))().catch(fail), ms),
    clearTimeout: stopTimer,
    URL: Address,
    URLSearchParams: Query,
  });
  Object.assign(String.prototype, { localeCompare: compareAsEnglish });
  Object.assign(Number.prototype, { toLocaleString: formatAsEnglish });
  for (const method of ['toLocaleString', 'toLocaleDateString', 'toLocaleTimeString'])
    Reflect.set(Date.prototype, method, refusalOf(method));
}
