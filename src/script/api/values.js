// Values on their way to the reply, or into the page.
import { failure } from './channel.js';

/** As JSON holds it, where that would lose something. @param {string} _ @param {unknown} value */
function plainly(_, value) {
  if (value instanceof Map) return Object.fromEntries(value);
  if (value instanceof Set) return [...value];
  if (value instanceof Promise) return '[a promise; await it]';
  const isOdd = typeof value === 'bigint' || (typeof value === 'number' && !Number.isFinite(value));
  return isOdd || value instanceof Error || value instanceof RegExp ? String(value) : value;
}

/** @param {unknown} value */
export const jsonOf = (value) => JSON.stringify(value, plainly);

/** Source that gives the value. @param {unknown} value @returns {string} */
export function literalOf(value) {
  if (value instanceof Date) return `new Date(${value.getTime()})`;
  if (Array.isArray(value)) return `[${value.map(literalOf)}]`;
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value === 'bigint') return `${value}n`;
  if (value === null || value instanceof RegExp || !/object|function/.test(typeof value)) return String(value);
  if (![Object.prototype, null].includes(Object.getPrototypeOf(value)))
    throw failure('E_BAD_ARG', 'evaluate takes plain data; for an element, use locator.evaluate');
  return `{${Object.entries(value ?? {}).map(([key, part]) => `[${JSON.stringify(key)}]:${literalOf(part)}`)}}`;
}

/** Whether it is a function, or the source of one. @param {unknown} code */
export const isFunction = (code) =>
  typeof code === 'function' || /^\s*(async\b\s*)?(function\b|(\([^()]*\)|\w+)\s*=>)/.test(`${code}`);

/** A glob, a regular expression or a function, as a test of an address. @param {unknown} pattern */
export function urlTestOf(pattern) {
  if (typeof pattern === 'function') return (/** @type {string} */ url) => pattern(new URL(url));
  if (pattern instanceof RegExp) return (/** @type {string} */ url) => url.search(pattern) >= 0;
  const source = `${pattern}`
    .replace(/[.+?^$()|[\]\\]/g, '\\$&')
    .replace(/\*+/g, (stars) => (stars.length > 1 ? '.*' : '[^/]*'))
    .replace(/\{([^}]*)\}/g, (_, choices) => `(${choices.replaceAll(',', '|')})`);
  return (/** @type {string} */ url) => new RegExp(`^${source}/?$`).test(url);
}
