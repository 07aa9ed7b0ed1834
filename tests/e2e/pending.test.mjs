// A job that outlasts its caller's patience goes on, and one whose caller has gone does not.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import fs from 'node:fs';
import { succeeded } from '../extension/shop.mjs';
import { range, writeFile } from '../lib/scratch.mjs';
import { sendSignal } from '../lib/signals.mjs';
import { ended } from '../lib/processes.mjs';
import { test } from '../lib/test.mjs';

const IMPATIENT = ['--pending-after-ms', '1500'];
const STEPS = [
  { action: 'click', name: 'One' },
  { action: 'wait', expectText: 'Go on', expectTimeoutMs: 30_000 },
  { action: 'click', name: 'Two' },
];
const BATCH = ['browser_act', { batch: STEPS }];

/** A handler that keeps its answers back until `open` is called. */
function gate(answer) {
  let open;
  const opened = new Promise((resolve) => (open = resolve));
  return Object.assign((...all) => opened.then(() => answer(...all)), { open });
}

/** A tab of the lane `job`, where step 2 of the batch lasts until `go` is called. */
async function atGate(t) {
  const news = gate((request, response) => response.end('Go on'));
  const site = await t.site({
    '/': `${['One', 'Two', 'Other'].map((name) => `<button onclick="report('${name}')">${name}</button>`).join('')}
      <p id=out></p><script>setTimeout(async () => (out.textContent = await (await fetch('/news')).text()), 600)</script>`,
    '/news': news,
  });
  const bh = await t.bh({ env: { BH_LANE: 'job' } });
  t.defer(() => bh.ok('task', 'close'));
  await bh.ok('open', site.url);

  /** Lets step 2 end. A job that is still there would then take step 3, or be named by the look. */
  async function assertStopped() {
    news.open();
    assert.doesNotMatch(await bh.ok('wait', 'text', '--text', 'Go on'), /goes on/);
    assert.doesNotMatch(await bh.ok('click', 'Other'), /pending/);
    await site.reported('Other');
    assert.deepEqual(site.reports, ['One', 'Other']);
  }
  return { site, bh, go: news.open, assertStopped, mcp: (...flags) => bh.mcp('--lane', 'job', ...flags) };
}

/** Repeats a call for as long as it is pending. */
async function pickUp(agent, call) {
  for (;;) {
    const reply = await agent.call(...call);
    if (!reply.text.startsWith('E_JOB_PENDING')) return reply;
  }
}

for (const [how, batch] of [
  ['repeated', STEPS],
  ['sent again from its pending step', STEPS.slice(1)],
])
  test(`a batch that outlasts the limit says how far it is, and is picked up when ${how}`, async (t) => {
    const { site, go, mcp } = await atGate(t);
    const agent = await mcp(...IMPATIENT);
    let pending;
    do pending = (await agent.call(...BATCH)).text;
    while (pending.startsWith('E_JOB_PENDING') && !pending.includes('step 2'));
    assert.match(pending, /^E_JOB_PENDING: step 2 of 3: .*repeat this very call.*\n1\. clicked e1 button "One"/);
    go();
    assert.match(succeeded(await pickUp(agent, ['browser_act', { batch }])), /1\. clicked[^]*3\. clicked/);
    await site.reported('Two');
    assert.deepEqual(site.reports, ['One', 'Two']);
  });

test('at default settings, a job over MCP is pending before a host gives up at 60 s', async (t) => {
  const site = await t.site({ '/': `<button onclick="report('One')">One</button>` });
  const bh = await t.bh({ clock: true });
  const agent = await bh.mcp();
  succeeded(await agent.call('browser_navigate', { url: site.url }));
  const hold = { action: 'wait', holdMs: 10_000 };
  let hasPassed;
  const onprogress = ({ message }) => message.includes('step') && (hasPassed ||= bh.pass(50_000) ?? true);
  const batch = [STEPS[0], hold, hold, STEPS[0]];
  assert.match((await agent.call('browser_act', { batch }, { onprogress })).text, /^E_JOB_PENDING: step \d of 4/);
});

async function leavePending(agent, site) {
  do assert.match((await agent.call(...BATCH)).text, /^E_JOB_PENDING/);
  while (!site.reports.length);
}

test('a look runs beside a pending job, and any other call stops it and says what it did', async (t) => {
  const { site, go, mcp } = await atGate(t);
  const agent = await mcp(...IMPATIENT);
  await leavePending(agent, site);
  assert.match(succeeded(await pickUp(agent, ['browser_snapshot'])), /"One"[^]*the pending browser_act call goes on/);
  assert.match(
    succeeded(await pickUp(agent, ['browser_act', { action: 'click', name: 'Other' }])),
    /the call that was pending was stopped[^]*1\. clicked e1 button "One"/,
  );
  go();
  succeeded(await pickUp(agent, ['browser_wait', { mode: 'text', text: 'Go on' }]));
  assert.deepEqual(site.reports, ['One', 'Other']);
});

test('a cancel stops a job before its next step', async (t) => {
  const { site, mcp, assertStopped } = await atGate(t);
  const [agent, cancel] = [await mcp(), new AbortController()];
  const running = agent.call(...BATCH, { signal: cancel.signal });
  await site.reported('One');
  cancel.abort();
  await assert.rejects(running);
  succeeded(await agent.call('browser_snapshot'));
  await assertStopped();
});

test('a client that is killed takes its pending job along', async (t) => {
  const { site, mcp, assertStopped } = await atGate(t);
  const agent = await mcp(...IMPATIENT);
  await leavePending(agent, site);
  sendSignal(agent.pid, 'SIGKILL');
  await ended(agent.pid);
  await assertStopped();
});

test('a client that closes its input stops the job that it was waiting for', async (t) => {
  const { bh, assertStopped } = await atGate(t);
  const child = bh.start(['mcp', '--lane', 'job']);
  const params = { name: BATCH[0], arguments: BATCH[1], _meta: { progressToken: 1 } };
  child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params })}\n`);
  for (let heard = ''; !heard.includes('step 2');) heard += await once(child.stdout, 'data');
  child.stdin.end();
  assert.doesNotMatch((await child.done).stdout, /"result"/);
  await assertStopped();
});

test('a stream that closes stops its job', async (t) => {
  const { site, bh, assertStopped } = await atGate(t);
  const server = bh.start(['mcp', '--http', '0', '--lane', 'job']);
  const { url, token } = JSON.parse(await once(server.stdout, 'data'));
  const headers = {
    authorization: `Bearer ${token}`,
    accept: 'application/json, text/event-stream',
    'content-type': 'application/json',
  };
  const post = (method, params, signal) =>
    fetch(url, {
      method: 'POST',
      headers,
      signal,
      body: JSON.stringify({ jsonrpc: '2.0', id: method, method, params }),
    });
  const begun = await post('initialize', {
    protocolVersion: '2025-06-18',
    capabilities: {},
    clientInfo: { name: 'a' },
  });
  headers['mcp-session-id'] = begun.headers.get('mcp-session-id');
  const cancel = new AbortController();
  const running = post('tools/call', { name: BATCH[0], arguments: BATCH[1] }, cancel.signal).then((got) => got.text());
  await site.reported('One');
  cancel.abort();
  await assert.rejects(running);
  assert.match(await bh.ok('snapshot'), /"One"/);
  await assertStopped();
});

test('a harvest and a flow over rows are pending with their counts, and do nothing twice', async (t) => {
  const table = (page) =>
    `<table><tr><th>Id<th>Kind${range(3)
      .map((n) => `<tr><td>${page * 3 + n}<td>tea`)
      .join('')}</table>`;
  const second = gate((request, response) => response.setHeader('content-type', 'text/html').end(table(1)));
  const slowOrder = gate((request, response) => response.end('Thanks'));
  const site = await t.site({
    '/list': `${table(0)}<a href=/second>Next</a>`,
    '/second': second,
    '/': `<label>Name <input id=who></label><p id=out></p><button onclick="fetch('/orders', { method: 'POST', body: who.value })
      .then(async (got) => (out.textContent = await got.text()))">Place order</button>`,
    '/orders': (request, response, body) => (body === 'Bo' ? slowOrder(request, response) : response.end('Thanks')),
  });
  const bodies = (path) => site.requests.filter(({ url }) => url === path).map(({ body }) => body);
  const bh = await t.bh();
  const agent = await bh.mcp(...IMPATIENT, '--upload-dir', bh.home);
  const call = async (...args) => succeeded(await pickUp(agent, args));
  async function outlast(job, hasCome, progress, held) {
    while (!hasCome()) assert.match((await agent.call(...job)).text, /^E_JOB_PENDING/);
    assert.match((await agent.call(...job)).text, progress);
    held.open();
    return call(...job);
  }

  await call('browser_navigate', { url: `${site.url}/list` });
  const harvest = ['browser_extract', { mode: 'rows', next: 'Next' }];
  const saved = await outlast(harvest, () => bodies('/second').length, /^E_JOB_PENDING: .*3 rows/, second);
  assert.match(saved, /^saved 6 rows/);
  assert.equal(fs.readFileSync(/saved 6 rows .*to (.*)/.exec(saved)[1], 'utf8').split('tea').length, 7);
  assert.equal(bodies('/second').length, 1);

  await call('browser_navigate', { url: site.url });
  await call('browser_act', { action: 'fill', name: 'Name', text: 'Ada' });
  await call('browser_act', { action: 'click', name: 'Place order' });
  await call('browser_task', { action: 'saveFlow', name: 'order' });
  writeFile(`${bh.home}/rows.csv`, 'Name\nAl\nBo\nCy\n');
  const run = ['browser_task', { action: 'runFlow', name: 'order', data: 'rows.csv' }];
  const ran = await outlast(run, () => bodies('/orders').includes('Bo'), /^E_JOB_PENDING: .*1 of 3/, slowOrder);
  assert.match(ran, /3 of 3 rows are done/);
  assert.deepEqual(bodies('/orders'), ['Ada', 'Al', 'Bo', 'Cy']);
});

test('a tool that `tools` does not list is refused', async (t) => {
  const [site, bh] = [await t.site({ '/': 'Hello' }), await t.bh()];
  const refused = /^E_POLICY_DENIED: .*tools/;
  assert.match((await (await bh.mcp('--tools', 'page')).call('browser_navigate', { url: site.url })).text, refused);
  assert.match((await (await bh.mcp()).call('page_navigate', { action: 'go', url: site.url })).text, refused);
  assert.match(await (await t.bh({ config: { tools: 'page' } })).fails('open', site.url), refused);
  assert.deepEqual(site.requests, []);
});
