// `bh` with a home, a state directory and so a daemon of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { LOOPBACK_ONLY, chromium } from './browser.mjs';
import { noteCodes } from './codes.mjs';
import { brief, makeScratch, removeScratch, root, writeFile } from './scratch.mjs';

export const program = path.resolve(process.env.BH ?? path.join(root, 'build-test/bh'));

/** What is measured, since a sanitizer's memory is its own. */
export const release = path.join(root, 'build/bh');

export const sanitizerEnv = {
  ASAN_OPTIONS: `detect_leaks=1:${process.env.ASAN_OPTIONS ?? ''}`,
  UBSAN_OPTIONS: 'print_stacktrace=1:halt_on_error=1',
  G_SLICE: 'always-malloc',
};
const FAULT = /Sanitizer|runtime error:|(CRITICAL|WARNING|ERROR) \*\*|assertion failed/;

function checkClean(output, who) {
  if (FAULT.test(output)) throw brief(`${who} reported a fault:\n${output.slice(0, 12_000)}`);
}

/** Keeps discovery to a port of our own that hangs up, and a launched browser to loopback. */
async function fenceIn(home) {
  const nobody = net.createServer((socket) => socket.destroy());
  await once(nobody.listen(0, '127.0.0.1'), 'listening');
  const browsers = { chromium: { label: 'Nobody', port: nobody.address().port, enabled: true } };
  writeFile(
    path.join(home, '.dsh/browser-cdp/registry.json'),
    JSON.stringify({ version: 1, default: 'chromium', browsers }),
  );
  writeFile(path.join(home, 'bin/chromium'), `#!/bin/sh\nexec '${chromium}' '${LOOPBACK_ONLY}' "$@"\n`, {
    mode: 0o755,
  });
  return nobody;
}

/** The file behind src/base/clock.h, and a way to move it forward. */
function makeClock(home) {
  const file = writeFile(path.join(home, 'clock'), Buffer.alloc(8));
  const offsetUs = new BigInt64Array(1);
  function pass(ms) {
    offsetUs[0] += BigInt(ms * 1000);
    fs.writeFileSync(file, offsetUs, { flag: 'r+' });
  }
  return { file, pass };
}

/**
 * With no `browser`, it finds none until it launches one. `stateDir` starts at its home. With `clock`, `bh.pass(ms)`
 * moves its time. `adapt` rewrites what it prints.
 */
export async function startBh({
  browser,
  env: extra,
  config,
  stateDir: stateName = 'state',
  program: file = program,
  clock: movable,
  adapt = String,
} = {}) {
  const home = makeScratch();
  const stateDir = path.join(home, stateName);
  const nobody = await fenceIn(home);
  const clock = movable ? makeClock(home) : undefined;
  const env = {
    ...sanitizerEnv,
    PATH: `${home}/bin:${process.env.PATH}`,
    HOME: home,
    TMPDIR: home,
    BH_STATE_DIR: stateDir,
    ...(browser && { BH_CDP_URL: browser.url }),
    ...(clock && { BH_TEST_CLOCK: clock.file }),
    ...extra,
  };
  if (config)
    writeFile(path.join(stateDir, 'config.json'), typeof config === 'string' ? config : JSON.stringify(config));
  const children = new Set();
  const clients = [];
  let logRead = 0;

  /** The child, with `done`: a promise of {status, stdout, stderr, output}. */
  function start(args, options = {}) {
    const child = spawn(file, args, { env: { ...env, ...options.env }, cwd: options.cwd ?? home });
    const result = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr'])
      child[name].setEncoding('utf8').on('data', (text) => {
        result[name] += text;
      });
    children.add(child);
    child.done = once(child, 'close').then(([status, signal]) => {
      children.delete(child);
      noteCodes(result.stderr);
      checkClean(result.stderr, `bh ${args.join(' ')}`);
      const [stdout, stderr] = [result.stdout, result.stderr].map(adapt);
      return { stdout, stderr, status: status ?? signal, output: stdout + stderr };
    });
    return child;
  }

  async function expect(status, args) {
    const result = await start(args).done;
    if (result.status !== status)
      throw new Error(`bh ${args.join(' ')} exited with ${result.status}:\n${result.output}`);
    return result;
  }

  const bh = {
    home,
    stateDir,
    env,
    start,
    program: file,
    pass: clock?.pass,
    socket: path.join(stateDir, 'run/daemon.sock'),
    run: (...args) => start(args).done,
    ok: async (...args) => (await expect(0, args)).stdout,
    json: async (...args) => JSON.parse(await bh.ok('--json', ...args)),
    fails: async (...args) => (await expect(1, args)).stderr,
    daemon: () => bh.json('daemon', 'status'),

    /** The official SDK's client on `bh mcp`, with `pid`, and `call`, which gives {ok, text, content}. */
    mcp: (...args) => bh.mcpWith({}, ...args),
    async mcpWith(capabilities, ...args) {
      const { Client } = await import('@modelcontextprotocol/sdk/client/index.js');
      const { StdioClientTransport } = await import('@modelcontextprotocol/sdk/client/stdio.js');
      const transport = new StdioClientTransport({
        command: file,
        args: ['mcp', ...args],
        env,
        cwd: home,
        stderr: 'pipe',
      });
      const client = new Client({ name: 'tests', version: '1' }, { capabilities });
      const held = { client, stderr: '' };
      transport.stderr.on('data', (text) => {
        held.stderr += text;
      });
      clients.push(held);
      await client.connect(transport);
      return Object.assign(client, {
        pid: transport.pid,
        async call(name, toolArgs = {}, options = undefined) {
          const { isError, content } = await client.callTool({ name, arguments: toolArgs }, undefined, options);
          if (isError) noteCodes(content[0].text);
          return { ok: !isError, text: content.map((part) => part.text ?? '').join(''), content };
        },
      });
    },

    /** Fails if the daemon or the keeper has logged a fault since the last look. */
    checkLog() {
      const file = path.join(stateDir, 'run/daemon.log');
      const log = fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : '';
      const news = log.slice(logRead);
      logRead = log.length;
      checkClean(news, 'the daemon');
    },

    async stop() {
      try {
        for (const child of children) child.kill('SIGKILL');
        await Promise.all(clients.map(({ client }) => client.close()));
        await bh.ok('daemon', 'stop');
        bh.checkLog();
        for (const { stderr } of clients) checkClean(stderr, 'bh mcp');
      } finally {
        nobody.close();
        removeScratch(home);
      }
    },
  };
  return bh;
}

/** The ref that comes before `label` where a reply first shows it. */
export function refOf(text, label) {
  const before = text
    .split('\n')
    .find((line) => line.includes(label))
    ?.split(label)[0];
  const ref = before?.match(/\be\d+\b/g)?.at(-1);
  if (!ref) throw new Error(`no ref for ${label} in:\n${text}`);
  return ref;
}
