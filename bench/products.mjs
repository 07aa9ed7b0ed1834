// How a model does each of the benchmark's jobs with each product, at its default settings.
// A job is a list of tool calls; what the model reads is the text of all their replies.
import fs from 'node:fs';
import path from 'node:path';
import { root } from '../tests/lib/scratch.mjs';
import { sendSignal } from '../tests/lib/signals.mjs';

const installed = (file) => path.join(root, 'bench/node_modules', file);
const bh = path.resolve(process.env.BH ?? path.join(root, 'build/bh'));
const agentBrowser = installed(`agent-browser/bin/agent-browser-${process.platform}-${process.arch}`);

export const products = {
  bh: ({ browser, home, shell }) => ({
    server: [bh, 'mcp'],
    env: { BH_CDP_URL: browser.url, BH_STATE_DIR: path.join(home, 'state') },
    refPattern: /\be\d+\b/,
    open: (url) => [['browser_navigate', { url }]],
    look: () => [['browser_snapshot', {}]],
    search: (name) => [['browser_snapshot', { name }]],
    whole: () => [['browser_snapshot', { scope: 'page' }]],
    step: (ref) => [['browser_act', { action: 'click', ref }]],
    run: (code) => [['browser_run', { code }]],
    cli: { prepare: (url) => [bh, 'open', url], call: [bh, 'js', '6*7'] },
    daemonPid: () => JSON.parse(shell([bh, 'daemon', 'status', '--json'])).pid,
    stop: () => shell([bh, 'daemon', 'stop']),
  }),

  'agent-browser': ({ browser, home }) => {
    const snapshot = (options) => ['agent_browser_snapshot', { interactive: false, ...options }];
    const pidFile = path.join(home, '.agent-browser/default.pid');
    const daemonPid = () => Number(fs.readFileSync(pidFile, 'utf8'));
    return {
      server: [agentBrowser, 'mcp'],
      env: { AGENT_BROWSER_CDP: String(browser.port) },
      refPattern: /(?<=ref=)e\d+/,
      open: (url) => [['agent_browser_open', { url }], snapshot()],
      look: () => [snapshot()],
      // It has no search; its shortest listing of the whole page stands in.
      search: () => [snapshot({ interactive: true })],
      step: (ref) => [['agent_browser_click', { selector: `@${ref}` }], snapshot({ delta: true })],
      cli: { call: [agentBrowser, 'eval', '6*7'] },
      daemonPid,
      stop: () => fs.existsSync(pidFile) && sendSignal(daemonPid(), 'SIGKILL'),
    };
  },

  playwright: ({ browser, home }) => ({
    server: [process.execPath, installed('@playwright/mcp/cli.js'), '--cdp-endpoint', browser.url],
    refPattern: /(?<=ref=)\w+/,
    open: (url) => [['browser_navigate', { url }]],
    look: () => [['browser_snapshot', {}]],
    search: (text) => [['browser_find', { text }]],
    step: (target) => [['browser_click', { target }]],
    run: (code) => [['browser_run_code_unsafe', { code }]],
    // After an action its snapshot is in a file, which the model would have to read.
    complete: (text) =>
      text.replace(/\[Snapshot\]\((.+)\)/, (_, file) => fs.readFileSync(path.resolve(home, file), 'utf8')),
  }),

  devtools: ({ browser }) => {
    const look = () => [['take_snapshot', { pageId: 1 }]];
    return {
      server: [
        process.execPath,
        installed('chrome-devtools-mcp/out/Default/gen/src/bin/chrome-devtools-mcp.js'),
        '--browserUrl',
        browser.url,
        '--no-usage-statistics',
        '--no-performance-crux',
      ],
      env: { CHROME_DEVTOOLS_MCP_NO_UPDATE_CHECKS: '1' },
      refPattern: /(?<=uid=)\w+/,
      open: (url) => [['navigate_page', { pageId: 1, url }], ...look()],
      look,
      search: look,
      step: (uid) => [['click', { pageId: 1, uid, includeSnapshot: true }]],
    };
  },
};

/**
 * Those that run scripts, each as a product and more arguments for its server. By default Playwright MCP pauses for
 * 500 ms after a call, and again if the page made a request, which hides what the script itself takes.
 */
export const scriptRunners = {
  bh: ['bh'],
  playwright: ['playwright'],
  'playwright, no pause': ['playwright', '--timeout-settle', '0'],
};
