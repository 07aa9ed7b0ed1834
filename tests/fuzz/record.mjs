// Usage: node tests/fuzz/record.mjs, after scripts/test has built. Writes the seeds of the targets
// `browser` and `view` from what a real Chromium says. Run it when the probe's results change.
import { once } from 'node:events';
import path from 'node:path';
import WebSocket, { WebSocketServer } from 'ws';
import { root, writeFile } from '../lib/scratch.mjs';
import { Context, shared } from '../lib/test.mjs';
import { dial } from '../lib/wire.mjs';
import { PAGES, VISITS } from './visits.mjs';

/** Bulky, and read by nothing. */
const UNREAD = new Set([
  'timing',
  'securityDetails',
  'loaderId',
  'uniqueId',
  'gatedAPIFeatures',
  'adFrameStatus',
  'headersText',
  'User-Agent',
]);
const UNHEARD = /ExtraInfo|dataReceived|screencast|resourceChanged|policyUpdated/i;
const lighter = (key, value) =>
  UNREAD.has(key) || key.startsWith('sec-ch')
    ? undefined
    : key === 'data' && value.length > 200
      ? value.slice(0, 60)
      : value;

/** A socket before the browser, which adds what passes to `lines` in the form of playback.h. */
async function listenIn(t, browser, lines) {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  t.defer(() => server.close());
  server.on('connection', (client) => {
    const upstream = new WebSocket(browser.ws);
    const opened = once(upstream, 'open');
    const asked = new Map();
    client
      .on('close', () => upstream.terminate())
      .on('message', async (data) => {
        const { id, method, params } = JSON.parse(data);
        const probing = params?.functionDeclaration?.includes('this.call(method');
        lines.push(asked.set(id, { to: probing ? `probe.${params.arguments[0].value}` : method }).get(id));
        await opened;
        upstream.send(String(data));
      });
    upstream.on('message', (data) => {
      const { id, result, error, ...event } = JSON.parse(data);
      const line = asked.get(id);
      if (line?.to.startsWith('probe.') && result?.result.type === 'string')
        line.answer = JSON.parse(result.result.value);
      else if (line) Object.assign(line, { result, error });
      else if (!UNHEARD.test(event.method)) lines.push(event);
      client.send(String(data));
    });
  });
  await once(server, 'listening');
  return `ws://127.0.0.1:${server.address().port}/`;
}

async function record(t, name, calls) {
  const lines = [];
  const site = await t.site(PAGES);
  const browser = await t.sharedBrowser();
  const bh = await t.bh({ browser: null, env: { BH_WS: await listenIn(t, browser, lines), BH_TAB_GROUPS: '0' } });
  writeFile(
    path.join(bh.stateDir, 'secrets.json'),
    JSON.stringify({ version: 1, secrets: { shop: { origin: site.url, value: 'Zq7Xk2Vw9Jp4' } } }),
  );
  await bh.ok('daemon', 'start');
  const daemon = await dial(t, bh);
  for (const call of JSON.parse(JSON.stringify(calls).replaceAll('{{site}}', site.url))) {
    lines.push(call);
    for (const dir of call.file ? ['logins', 'uploads'] : [])
      writeFile(path.join(bh.stateDir, dir, 'given.json'), JSON.stringify(call.file));
    const reply = await daemon.ask(
      daemon.request(1, call.tool, call.args, { settings: { env: bh.env, flags: call.flags } }),
    );
    if (!reply.ok) console.log(`${name}: ${reply.text.split('\n')[0]}`);
  }

  const write = (target, values) =>
    values.length &&
    writeFile(
      path.join(root, 'tests/fuzz/seeds', target, name),
      values
        .map((value) => `${JSON.stringify(value, lighter)}\n`)
        .join('')
        .replaceAll(`:${site.port}`, ':8000')
        .replaceAll(browser.home, '/home'),
    );
  /* A command with no line gets an empty result, so such a line matters only before an event. */
  write(
    'browser',
    lines.filter(
      (line, i) =>
        !line.to ||
        line.answer ||
        line.error ||
        Object.keys(line.result ?? {}).length ||
        lines.some((other, j) => j >= i && other.to === line.to && lines[j + 1]?.method),
    ),
  );
  const trees = lines
    .filter(({ to }) => to === 'probe.look' || to === 'probe.readOutline')
    .map(({ answer }) => answer?.value)
    .filter(Boolean);
  if (['form', 'widgets', 'reading'].includes(name)) write('view', trees.slice(-2));
  await daemon.ask(daemon.request(1, 'browser_task', { action: 'close' }));
}

for (const [name, calls] of Object.entries(VISITS)) {
  const t = new Context();
  await record(t, name, calls).finally(() => t.end());
}
await shared.end();
