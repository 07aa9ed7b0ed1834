// The plugin in the DSH that the daemon starts for the chat panel. The user's own row is disabled
// there, and its config still applies.
import { Host, services } from './host.js';
import { start } from './index.js';

export const name = 'bh-panel';
export const inject = services;

/** @param {unknown} ctx */
export const apply = (ctx) =>
  start(ctx, { ...new Host(ctx).configOf('browser-harness'), stateDir: process.env.BH_STATE_DIR }, true);
