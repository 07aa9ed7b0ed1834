// A product, or no product, on a fresh browser.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { observe, startBrowser } from '../tests/lib/browser.mjs';
import { makeScratch, removeScratch } from '../tests/lib/scratch.mjs';
import { products, scriptRunners } from './products.mjs';

// Chromium goes on starting for a while after it has opened its port.
const WARM_UP_MS = 2000;

export const middle = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];
const megabytesOf = (pid) => /^Pss: +(\d+)/m.exec(fs.readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))[1] / 1024;

/** Starts a product on a browser of its own, and gives `use` the means to drive it. */
export async function withProduct(name, use, serverArgs = []) {
  const [browser, home] = [await startBrowser(), makeScratch()];
  const env = { PATH: process.env.PATH, HOME: home };
  const shell = ([program, ...args]) => spawnSync(program, args, { env, cwd: home, encoding: 'utf8' }).stdout;
  const product = products[name]({ browser, home, shell });
  Object.assign(env, product.env);
  const [command, ...args] = product.server;
  const transport = new StdioClientTransport({
    command,
    args: [...args, ...serverArgs],
    env,
    cwd: home,
    stderr: 'ignore',
    maxBufferSize: 2 ** 28,
  });
  const client = new Client({ name: 'bench', version: '1' });
  async function perform(calls) {
    let text = '';
    for (const [tool, options] of calls) {
      const reply = await client.callTool({ name: tool, arguments: options }, undefined, { timeout: 120_000 });
      text += reply.content.map((part) => part.text ?? '').join('\n');
      assert.ok(!reply.isError, `${name}: ${text}`);
    }
    return product.complete?.(text) ?? text;
  }
  const memory = () =>
    [transport.pid, product.daemonPid?.()]
      .filter(Boolean)
      .map(megabytesOf)
      .reduce((a, b) => a + b);
  try {
    await pause(WARM_UP_MS);
    return await use({ browser, product, client, perform, shell, memory, connect: () => client.connect(transport) });
  } finally {
    await client.close();
    product.stop?.();
    await browser.stop();
    removeScratch(home);
  }
}

/**
 * Resolves to what `use` gave for each product in the list `only` that runs scripts, by the title of its column. `use`
 * gets a connected session that also has the product's `name`, and `run(code)`.
 */
export async function withScriptRunners(only, use) {
  const results = {};
  for (const [column, [name, ...serverArgs]] of Object.entries(scriptRunners)) {
    if (!only.split(',').includes(name)) continue;
    const drive = async (session) => {
      await session.connect();
      return use({ ...session, name, run: (code) => session.perform(session.product.run(code)) });
    };
    results[column] = await withProduct(name, drive, serverArgs);
  }
  return results;
}

/** Prints `results`, which has each column's figures by the title of their row, and the ratio of bh to each peer. */
export function printComparison(results) {
  const format = (value) => value?.toLocaleString('en', { maximumFractionDigits: value < 1 ? 2 : value < 20 ? 1 : 0 });
  const printRow = (cells) => console.log(`| ${cells.join(' | ')} |`);
  const columns = Object.keys(results);
  const peers = results.bh ? columns.filter((column) => column !== 'bh') : [];
  printRow(['', ...columns, ...peers.map((peer) => `bh / ${peer}`)]);
  printRow(['---', ...[...columns, ...peers].map(() => '--:')]);
  for (const row of new Set(Object.values(results).flatMap(Object.keys))) {
    const ratios = peers.map((peer) => results.bh[row] / results[peer][row]);
    printRow([
      row,
      ...columns.map((column) => format(results[column][row])),
      ...ratios.map((ratio) => (ratio ? Number(ratio.toPrecision(2)) : '')),
    ]);
  }
}

export const FRAME = 'new Promise((done) => requestAnimationFrame(() => scheduler.postTask(done)))';

/** Gives `use` a new foreground tab of a fresh browser, driven by raw CDP, and the time that its first page took. */
export async function withBareTab(origin, first, use) {
  const browser = await startBrowser();
  const cdp = await observe(browser);
  try {
    await pause(WARM_UP_MS);
    const began = performance.now();
    const { targetId } = await cdp.send('Target.createTarget', { url: 'about:blank' });
    const { sessionId } = await cdp.send('Target.attachToTarget', { targetId, flatten: true });
    const send = (method, params) => cdp.send(method, params, sessionId);
    const evaluate = async (expression) =>
      (await send('Runtime.evaluate', { expression, awaitPromise: true, returnByValue: true })).result.value;
    async function load(path) {
      await send('Page.navigate', { url: new URL(path, origin).href });
      await evaluate(
        `new Promise((done) => document.readyState === 'complete' ? done() : addEventListener('load', done)).then(() => ${FRAME})`,
      );
    }
    await load(first);
    return await use({ browser, send, evaluate, load, firstMs: performance.now() - began });
  } finally {
    await cdp.stop();
    await browser.stop();
  }
}
