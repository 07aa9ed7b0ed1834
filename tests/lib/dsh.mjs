// The real DSH, in the home of a test's `bh`, talking to a scripted model. scripts/test installs it.
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import WebSocket from 'ws';
import { startModel } from './model.mjs';
import { brief, until, writeFile } from './scratch.mjs';

export const VISION = {
  id: 'llm-deepseek',
  config: { models: [{ id: 'deepseek-v4-flash', inputModalities: ['text', 'image'] }] },
};

/** The patch that configures the plugin. */
export const configured = (config) => ({ id: 'browser-harness', config });

/** The API that DSH's own page uses. */
async function webClient(url, explain) {
  const arrivals = new EventEmitter();
  const frames = [];
  const socket = new WebSocket(`${url.replace('http', 'ws')}/api/events.mux`);
  socket.on('message', (data) => {
    frames.push(JSON.parse(data).payload);
    arrivals.emit('frame');
  });
  await once(socket, 'open');
  socket.on('error', () => {}); // DSH is stopped under it

  async function rpc(method, payload) {
    const body = JSON.stringify({ type: 'client-request', rpcId: randomUUID(), method, payload });
    const { result } = await (
      await fetch(`${url}/api/${method}`, { method: 'POST', headers: { 'content-type': 'application/json' }, body })
    ).json();
    if (!result.ok) throw new Error(`${method}: ${JSON.stringify(result)}`);
    return result.value;
  }

  return (sessionId) => {
    const events = (type) => frames.filter((frame) => frame.sessionId === sessionId && frame.event?.type === type);
    return {
      id: sessionId,
      create: (cwd) => rpc('session.create', { sessionId, cwd }),
      prompt: (text) => rpc('session.prompt', { sessionId, mode: 'queue', content: [{ type: 'text', text }] }),
      cancel: () => rpc('session.cancel', { sessionId }),
      list: () => rpc('session.list', {}),
      /** Each is {event, view}. */
      events,
      /** Resolves to how the turn of that number ended. */
      ended: async (turn = 1) =>
        (
          await until(
            arrivals,
            'frame',
            () => events('turn/end')[turn - 1],
            () => `turn ${turn} did not end\n${explain()}`,
          )
        ).event.data.reason.kind,
    };
  };
}

export async function startDsh(t, bh) {
  let log = '';
  const model = await startModel(() => log);
  t.defer(() => model.stop());
  const workspace = path.join(bh.home, 'workspace');
  fs.mkdirSync(workspace);
  const env = {
    ...bh.env,
    PATH: `${process.env.DSH_PATH}:${bh.env.PATH}`,
    DSH_TELEMETRY_DISABLED: '1',
    DEEPSEEK_API_KEY: 'scripted',
    DEEPSEEK_BASE_URL: model.url,
    DEEPSEEK_SEARCH_BASE_URL: model.url,
  };

  /** The child, with `output` so far, and `done`: a promise of {status, output}. */
  function start(args, options = {}) {
    const child = Object.assign(spawn('dsh', args, { env: { ...env, ...options.env }, cwd: workspace }), {
      output: '',
    });
    for (const pipe of [child.stdout, child.stderr]) {
      pipe.setEncoding('utf8').on('data', (text) => {
        child.output += text;
        log += text;
        child.emit('output');
      });
    }
    child.done = once(child, 'close').then(([status]) => ({ status, output: child.output }));
    child.stop = (signal = 'SIGTERM') => {
      child.kill(signal);
      return child.done;
    };
    t.defer(() => child.stop());
    return child;
  }

  const boot = (profile, { patches = [], ...options }, ...args) =>
    start(
      [
        '--profile',
        profile,
        '--patch',
        writeFile(path.join(bh.home, `${randomUUID()}.yml`), JSON.stringify(patches)),
        ...args,
      ],
      options,
    );

  return {
    model,
    workspace,
    env,
    home: path.join(bh.home, '.dsh'),

    async ok(...args) {
      const { status, output } = await start(args).done;
      if (status !== 0) throw brief(`dsh ${args.join(' ')} exited with ${status}:\n${output}`);
      return output;
    },

    /** One job. It is the model's chat, with `child`, and `finish`, which resolves to DSH's output. */
    headless(options = {}) {
      const prompt = `Job ${randomUUID()}`;
      const child = boot('headless', options, prompt);
      const chat = model.chat(prompt);
      return {
        ...chat,
        child,
        async finish() {
          await chat.say('All done.');
          const { status, output } = await child.done;
          if (status !== 0 || !output.includes('All done.')) throw brief(`dsh exited with ${status}:\n${output}`);
          return output;
        },
      };
    },

    /** {child, session(id), begin(prompt)}. The last gives a new session, which is the model's chat too. */
    async web(options = {}) {
      const child = boot('web', options, '--no-open', '--port', '0');
      const [url] = await until(
        child,
        'output',
        () => child.output.match(/http:\/\/127\.0\.0\.1:\d+(?=\D)/),
        () => `dsh did not start:\n${child.output}`,
      );
      const session = await webClient(url, () => log);
      return {
        child,
        session,
        async begin(prompt) {
          const fresh = session(`session-${randomUUID()}`);
          await fresh.create(workspace);
          await fresh.prompt(prompt);
          return { ...fresh, ...model.chat(prompt) };
        },
      };
    },
  };
}
