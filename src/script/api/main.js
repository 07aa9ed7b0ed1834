// Playwright's page, over bh's steps. It runs in QuickJS beside the script, and only turns calls into requests: the
// daemon checks each, so nothing here guards anything. The build joins these modules into one script.
import { connect, end, host, originOf, turn } from './channel.js';
import { defineGlobals } from './globals.js';
import { Context } from './page.js';
import { jsonOf } from './values.js';

/** QuickJS throws null when it has no memory left for an error. @param {any} error */
function fail(error) {
  const words = error instanceof Error && error.name === 'InternalError' ? error.message : '';
  if (error === null || /stack overflow|out of memory|too long/.test(words))
    return end({ limit: words.startsWith('stack') ? 'stack' : 'memory', ...originOf(error) });
  const isOurs = error instanceof Error && 'site' in error;
  const thrown = isOurs ? error.message : error instanceof Error ? `${error}` : (jsonOf(error) ?? `${error}`);
  end(isOurs ? { ...error, thrown } : { thrown, ...originOf(error) });
}

/** Nothing is put on a line before the code, so that its lines keep their numbers. @param {string} code */
function compileScript(code) {
  const expression = code.replace(/^(export +default|module\.exports *=)/m, '').replace(/;\s*((\/\/.*\s*)*)$/, '$1');
  try {
    return host.compile(`(async (page) => (${expression}\n))`);
  } catch (asExpression) {
    try {
      return host.compile(`(async (page) => {${code}\n})`);
    } catch (asBody) {
      // The reading that got further is the one that was meant.
      throw (originOf(asExpression)?.line ?? 0) > (originOf(asBody)?.line ?? 0) ? asExpression : asBody;
    }
  }
}

/** @param {string} code */
async function runScript(code) {
  const [page] = new Context().pages();
  const given = await compileScript(code)(page);
  const json = jsonOf(typeof given === 'function' ? await given(page) : given);
  end({ result: json && JSON.parse(json) });
}

/** @param {import('./channel.js').Host} given */
export function start(given) {
  const code = connect(given);
  defineGlobals(fail);
  runScript(code).catch(fail);
  return turn;
}
