// The DSH plugin. It offers the tools and the skill that `bh` describes, and passes calls to the
// daemon. Nothing that goes wrong here may stop DSH from booting.
import { offerChats } from './chats.js';
import { Conversations } from './conversations.js';
import { Daemon } from './daemon.js';
import { Host, services } from './host.js';
import { ask } from './program.js';
import { Sessions } from './sessions.js';

export const name = 'browser-harness';
export const inject = services;

const SLOT = /\{(\w+)\}/g;
const SLOT_CHARS = 80;

/**
 * The first title that the arguments fit. The last one fits any.
 * @param {import('./program.js').CallTitle[]} titles
 * @param {any} args
 */
function callTitle(titles, args) {
  const shown = (/** @type {string} */ key) => [...String(args?.[key] ?? '').replace(/\s+/g, ' ')];
  const fits = titles.filter(
    ({ when, title }) =>
      Object.entries(when).every(([key, value]) => args?.[key] === value) &&
      [...title.matchAll(SLOT)].every(([, key]) => shown(key).length),
  );
  return fits[0].title.replace(
    SLOT,
    (_, key) => shown(key).slice(0, SLOT_CHARS).join('') + (shown(key).length > SLOT_CHARS ? '…' : ''),
  );
}

/**
 * @param {Host} host
 * @param {import('./program.js').Manifest} manifest
 * @param {Sessions} sessions
 * @returns {string[]} their names
 */
function offerTools(host, { tools, skill }, sessions) {
  const taken = tools.map((tool) => tool.name).filter((tool) => host.hasTool(tool));
  for (const tool of tools) {
    host.addTool({
      ...tool,
      name: taken.includes(tool.name) ? `bh_${tool.name}` : tool.name,
      title: (args) => callTitle(tool.cards, args),
      run: (args, caller) => sessions.call(tool.name, args, caller),
    });
  }
  const renamed = taken.map((tool) => `Another plugin has ${tool}, so ours is bh_${tool}.`).join(' ');
  if (renamed) host.warn(`${renamed} Disable one of the two plugins, or the model may mix up their browsers.`);
  host.addSkill({ ...skill, content: `${renamed}\n\n${skill.content}`.trimStart() });
  return tools.map((tool) => (taken.includes(tool.name) ? `bh_${tool.name}` : tool.name));
}

/**
 * So that the model can tell a user who never sees our stderr.
 * @param {Host} host
 * @param {string} text
 */
function offerExcuse(host, text) {
  host.warn(text);
  if (host.hasTool('browser_status')) return;
  host.addTool({
    name: 'browser_status',
    description: 'The browser tools did not load. Call this to learn why, and tell the user.',
    parameters: { type: 'object', properties: {} },
    title: () => 'Browser status',
    run: async () => ({ ok: false, text }),
  });
}

/**
 * @param {unknown} ctx
 * @param {object | null | undefined} config any of bh's settings
 * @param {boolean} own whether the daemon started this DSH, for the panel alone
 */
export async function start(ctx, config, own) {
  const host = new Host(ctx);
  const run = (/** @type {'manifest' | 'connect'} */ action) => ask(action, config ?? {}, host.environment());
  /** @type {import('./program.js').Manifest | Error} */
  const manifest = await run('manifest').catch((error) => error);
  if (manifest instanceof Error && own) throw manifest;
  if (manifest instanceof Error) return host.afterOthers(() => offerExcuse(host, manifest.message));
  if (manifest.problem) host.warn(manifest.problem);

  const sessions = new Sessions(new Daemon(manifest, () => run('connect')), manifest);
  host.watchSessions(sessions);
  host.onUnload(() => sessions.unload());
  host.afterOthers(() => {
    const hidden = own ? [] : offerTools(host, manifest, sessions);
    if (!own && !(host.isInteractive() && host.hasChatApi())) return;
    /** A call may wait minutes for an approval, so only the daemon limits it. @type {import('./host.js').Offer[]} */
    const offers = manifest.chats.tools.map((tool) => ({
      ...tool,
      timeoutMs: undefined,
      title: (args) => callTitle(tool.cards, args),
      run: (args, caller) => sessions.call(tool.name, args, caller, true),
    }));
    host.onUnload(
      offerChats(new Conversations(ctx, host, { offers, hidden, guide: manifest.chats.guide }), manifest, host, own),
    );
  });
}

/** @param {unknown} ctx @param {object | null} [config] */
export const apply = (ctx, config) => start(ctx, config, false);
