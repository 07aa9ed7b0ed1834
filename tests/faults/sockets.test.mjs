// A bad line between the daemon and the browser.
import { once } from 'node:events';
import net from 'node:net';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { test } from '../lib/test.mjs';
import { BROWSER, CONFIG, drill } from './drill.mjs';

/** A rig whose `line` to the browser can be cut, stalled, or made to pass `piece` bytes at a time. */
async function startRig(t) {
  const browser = await t.browser(BROWSER);
  const sockets = new Set();
  const line = { piece: Infinity, cut: () => sockets.forEach((socket) => socket.resetAndDestroy()) };
  line.stall = () => {
    line.stalled = new Promise((resolve) => {
      line.resume = resolve;
    });
  };

  async function pass(from, to) {
    sockets.add(from.setNoDelay().on('error', () => {}));
    try {
      for await (const chunk of from) {
        await line.stalled;
        for (let at = 0, piece; at < chunk.length; at += piece) {
          to.write(chunk.subarray(at, at + (piece = line.piece)));
          await nextTurn();
        }
      }
    } catch {
      // It was cut.
    }
    sockets.delete(from);
    to.destroy();
  }
  const server = net.createServer((near) => {
    const far = net.connect(browser.port, '127.0.0.1');
    pass(near, far);
    pass(far, near);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.defer(() => server.close());
  const ws = browser.ws.replace(`:${browser.port}/`, `:${server.address().port}/`);
  const bh = await t.bh({ browser: null, env: { BH_WS: ws }, config: CONFIG });
  t.defer(() => line.resume?.());
  return { browser, line, bh };
}

test.slow('the socket is cut', async (t) =>
  drill(t, await startRig(t), {
    everyone: true,
    inject: ({ line }) => line.cut(),
    replies: /^ok, E_NOT_CONNECTED unknown, E_NOT_CONNECTED (yes|unknown)$/,
  }),
);

test.slow('the socket stalls', async (t) =>
  drill(t, await startRig(t), {
    everyone: true,
    inject: ({ line }) => line.stall(),
    replies: /^E_TIMEOUT no, E_TIMEOUT unknown, E_TIMEOUT (yes|unknown)$/,
    mend: ({ line }) => line.resume(),
  }),
);

test.slow('the socket trickles', async (t) =>
  drill(t, await startRig(t), {
    inject: ({ line }) => {
      line.piece = 7;
    },
    replies: /^ok, ok, ok$/,
    mend: ({ line }) => {
      line.piece = Infinity;
    },
  }),
);
