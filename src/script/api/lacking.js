// A member of Playwright's that is not here fails by its name, with the nearest that is.
import { failure } from './channel.js';

/** @type {[RegExp, string][]} */
const INSTEAD = [
  [/^dispatchEvent$/, 'click, fill or press, which send real input'],
  [
    /^(request|route|unroute|newCDPSession|cookies|addCookies|storageState|setExtraHTTPHeaders)$/,
    'goto, or browser_context',
  ],
  [/^(frames|childFrames)$/, 'frameLocator; a locator that finds nothing tries the frames by itself'],
  [/^(evaluateHandle|addScriptTag|addInitScript|addStyleTag|setContent|exposeFunction|getProperty)$/, 'evaluate'],
  [/^(accessibility|snapshot)$/, 'view'],
  [/^(saveAs|createReadStream)$/, 'path, since the file is already saved'],
];

/** @param {string} name */
const pairsIn = (name) => new Set([...name.toLowerCase()].map((_, at) => name.toLowerCase().slice(at, at + 2)));

/** @param {string} name @param {object} object */
function nearestMember(name, object) {
  const wanted = pairsIn(name);
  const known = [];
  for (let at = Object.getPrototypeOf(object); at && at !== Object.prototype; at = Object.getPrototypeOf(at))
    known.push(...Object.getOwnPropertyNames(at).filter((member) => member !== 'constructor'));
  const likeness = (/** @type {string} */ member) =>
    [...pairsIn(member)].filter((pair) => wanted.has(pair)).length / (member.length + name.length);
  return known.sort((a, b) => likeness(b) - likeness(a))[0];
}

/** The class that the API's classes extend. */
export class Api {}

Object.setPrototypeOf(
  Api.prototype,
  new Proxy(
    {},
    {
      get(plain, name, object) {
        if (typeof name === 'symbol' || name in plain || /^(then|toJSON|stack|message|code)$/.test(name))
          return Reflect.get(plain, name);
        const instead = INSTEAD.find(([names]) => names.test(name))?.[1] ?? nearestMember(name, object);
        throw failure('E_BAD_ARG', `${object.constructor.name.toLowerCase()}.${name} is not offered; use ${instead}`);
      },
    },
  ),
);
