// Many lanes at work for long, with a server that checks each action; and doing nothing beside busy tabs.
import assert from 'node:assert/strict';
import os from 'node:os';
import { setTimeout as pass } from 'node:timers/promises';
import { release } from '../lib/bh.mjs';
import { usage } from '../lib/processes.mjs';
import { range } from '../lib/scratch.mjs';
import { dialLane } from '../lib/wire.mjs';

const MEMORY_MAX_MB = 64;
/** Over the second half of a whole soak, that is a leak of 100 bytes an action. */
const DRIFT_MAX_MB = 1;

/** More pages at work than this starve each other, and time out. */
const AT_ONCE = 3 * os.availableParallelism();

const DESK = `<label>Note <input id=note></label> <label>Code <input id=code></label>
  <label>Size <select id=size><option>None<option>Small<option>Large</select></label>
  <label><input id=gift type=checkbox> Gift</label> <button id=save>Save</button> <a id=next>Next page</a> <p id=told></p>
  <script>
    const query = new URLSearchParams(location.search), lane = query.get('lane');
    const tell = (body) => fetch('/did?' + lane, { method: 'POST', body }).then((r) => r.text()).then((text) => { told.textContent = text; });
    note.oninput = () => tell('fill ' + note.value);
    note.onkeydown = ({ key }) => key === 'Enter' && tell('press ' + note.value);
    code.onkeyup = ({ key }) => { code.value = ''; tell('type ' + key); };
    size.onchange = () => tell('select ' + size.value);
    gift.onchange = () => tell('gift ' + gift.checked);
    save.onclick = () => tell('save ' + note.value);
    next.href = '?lane=' + lane + '&next';
    if (query.has('next')) tell('next');
  </script>`;

/** One visit of the page: each action's arguments, and what the server must hear of it. */
const visit = (word, digit) => [
  [{ action: 'fill', name: 'Note', text: word }, `fill ${word}`],
  [{ action: 'click', name: 'Save' }, `save ${word}`],
  [{ action: 'selectOption', name: 'Size', values: ['Large'] }, 'select Large'],
  [{ action: 'check', name: 'Gift' }, 'gift true'],
  [{ action: 'type', name: 'Code', text: digit }, `type ${digit}`],
  [{ action: 'fill', selector: '#note', text: `${word} again` }, `fill ${word} again`],
  [{ action: 'press', name: 'Note', key: 'Enter' }, `press ${word} again`],
  [{ action: 'uncheck', name: 'Gift' }, 'gift false'],
  [{ action: 'click', selector: '#save' }, `save ${word} again`],
  [{ action: 'click', name: 'Next page' }, 'next'],
];

/**
 * More than a tab's logs hold, so that they are as large as they get before anything is measured. The
 * page's policy refuses these requests, which is quick, and their long URL stands in for headers.
 */
const FILL_LOGS = `(async () => {
  for (let i = 0; i < 2000; i++) await new Promise((resolve) => Object.assign(new Image(), { onerror: resolve, src: '/' + 'x'.repeat(200) + i }));
  for (let i = 0; i < 500; i++) console.log('A line of the console, number', i);
  document.body.append('Logs are full');
})(), 0`;

async function startDesk(t) {
  const heard = new Map();
  const site = await t.site({
    '/': { body: DESK, headers: { 'content-security-policy': "img-src 'none'" } },
    '/did'(request, response, body) {
      const lane = request.url.split('?')[1];
      response.end(`${lane} has done ${heard.get(lane).push(body)}`);
    },
  });
  return { site, heard, late: 0 };
}

async function startWorker(t, bh, desk, lane) {
  const { site, heard } = desk;
  const url = `${site.url}/?lane=${lane}`;
  const meant = [];
  heard.set(lane, []);
  const peer = await dialLane(t, bh, lane);
  await peer.must('navigate', { url });

  async function fillLogs() {
    await peer.must('extract', { mode: 'js', expression: FILL_LOGS });
    await peer.must('wait', { mode: 'text', text: 'Logs are full', timeoutMs: 120_000 });
  }

  async function act() {
    const steps = visit(`${lane} ${Math.floor(meant.length / 10)}`, String(Math.floor(meant.length / 10) % 10));
    const [args, words] = steps[meant.length % steps.length];
    meant.push(words);
    const { ok, error, text } = await peer.call('act', args);
    // A busy machine may keep the report from coming in time. The server still checks the claim.
    assert.ok(ok || (error.code === 'E_TIMEOUT' && error.acted === 'yes'), `${lane}: ${words}: ${text}`);
    if (!ok) desk.late++;
    for (const [, other] of text.matchAll(/(\S+) has done/g))
      assert.equal(other.replace('"', ''), lane, `a reply was crossed: ${text}`);
  }

  /** What a session does besides acting: looking, failing, another tab, and a client that comes and goes. */
  async function roam() {
    await peer.must('snapshot', {});
    await peer.must('screenshot', {});
    assert.equal((await peer.call('act', { action: 'click', ref: 'e99999999' })).error.code, 'E_ELEMENT_NOT_FOUND');
    const guest = await dialLane(t, bh, `${lane}-${meant.length}`);
    await guest.must('navigate', { url }, { own: true });
    guest.socket.end();
    await guest.closed;
  }

  async function check() {
    await site.until(() => heard.get(lane).length >= meant.length, `all that ${lane} did`);
    assert.deepEqual(heard.get(lane), meant);
  }
  return { fillLogs, act, roam, check };
}

/** A thread may still be ending when its reply has come, so the least of a few looks counts. */
async function atRest(bh, pid) {
  await bh.ok('groups');
  const looks = [];
  while (looks.length < 3) looks.push(await bh.ok('daemon', 'status').then(() => usage(pid)));
  return Object.fromEntries(Object.keys(looks[0]).map((key) => [key, Math.min(...looks.map((look) => look[key]))]));
}

/**
 * Fails unless each action was heard once and in order, and the daemon stayed flat. `tell` gets each round's figures.
 */
export async function soak(t, { lanes, actions, rounds, program = release, fullLogs = true, tell = () => {} }) {
  const desk = await startDesk(t);
  const bh = await t.bh({ browser: await t.browser({ args: ['--window-size=500,300'] }), program });
  const { pid } = await bh.json('daemon', 'start');
  const workers = [];
  for (const i of range(lanes)) workers.push(await startWorker(t, bh, desk, `lane${i}`));
  for (const worker of fullLogs ? workers : []) await worker.fillLogs();

  const samples = [];
  const began = performance.now();
  let done = 0;
  for (const round of range(rounds)) {
    const share = Math.ceil(((actions / lanes) * (round + 1)) / rounds) - done / lanes;
    const waiting = workers.entries();
    await Promise.all(
      range(AT_ONCE).map(async () => {
        for (const [i, worker] of waiting) {
          for (let n = 0; n < share; n++) await worker.act();
          if (i % 4 === round % 4) await worker.roam();
          await worker.check();
        }
      }),
    );
    done += share * lanes;
    desk.site.requests.length = 0;
    samples.push({
      actions: done,
      late: desk.late,
      seconds: (performance.now() - began) / 1000,
      ...(await atRest(bh, pid)),
    });
    tell(samples.at(-1));
  }

  // The first half is warm-up: in a whole soak, that is when a lane has the 300 steps that it keeps for a flow.
  const [warm, last] = [samples[Math.ceil(rounds / 2) - 1], samples.at(-1)];
  const figures = JSON.stringify(samples);
  assert.equal((await bh.daemon()).pid, pid);
  assert.ok(
    last.threads <= warm.threads && last.descriptors <= warm.descriptors,
    `threads or descriptors grew: ${figures}`,
  );
  if (program === release) {
    assert.ok(last.peak < MEMORY_MAX_MB, `the daemon passed ${MEMORY_MAX_MB} MB: ${figures}`);
    assert.ok(last.memory - warm.memory < DRIFT_MAX_MB, `memory grew: ${figures}`);
  }
  return { warm, last };
}

/** They wait for the last, or it would hardly load on a small machine. */
const BUSY = `<p id=count></p><script>
  let n = 0;
  new BroadcastChannel('begin').onmessage = () => {
    setInterval(() => { count.textContent = ++n; console.log('tick', n); }, 250);
    setInterval(() => fetch('/tick'), 1000);
  };
  report(location.search);
</script>`;

/** The CPU time of a daemon that has a tab of its own, and is left alone beside `tabs` busy ones. */
export async function idle(t, { tabs, seconds }) {
  const site = await t.site({ '/': '<p>Quiet</p>', '/busy': BUSY, '/tick': '' });
  const browser = await t.browser({ args: ['--disable-background-timer-throttling', '--renderer-process-limit=8'] });
  const bh = await t.bh({ browser, program: release });
  const { targetId } = await bh.json('open', site.url);
  const user = await t.observe(browser);
  for (const i of range(tabs)) {
    await user.send('Target.createTarget', { url: `${site.url}/busy?${i}`, background: true });
    await site.reported(`?${i}`);
  }
  assert.equal((await bh.json('tabs')).tabs.filter(({ url }) => url.includes('/busy')).length, tabs);
  const { pid } = await bh.daemon();

  const before = { ...(await atRest(bh, pid)), requests: site.requests.length };
  await user.evaluate(targetId, `new BroadcastChannel('begin').postMessage(0)`);
  await site.requested('/tick');
  await pass(seconds * 1000);
  const figures = { cpuMs: usage(pid).cpuMs - before.cpuMs, requests: site.requests.length - before.requests };
  assert.ok(figures.requests >= tabs, `the tabs were not busy: ${JSON.stringify(figures)}`);
  // The kernel counts in steps of 10 ms, so a total that was about to pass one may show it.
  assert.ok(figures.cpuMs <= 20, `the daemon was not idle: ${JSON.stringify(figures)}`);
  return figures;
}
