// Cards are answered at random moments, late and never, and no step of a batch or a flow is taken twice.
import assert from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';
import { seeded, seeds } from '../lib/seeded.mjs';
import { test } from '../lib/test.mjs';
import { startPaired } from '../lib/user.mjs';
import { succeeded } from './shop.mjs';

/** Each button, and what it writes. One never asks, one asks before its input, and the wire asks about the rest. */
const WRITES = { Tally: [], 'Make invoice': ['invoice'], 'Pay now': ['pay'], 'File it': ['a', 'b', 'c'] };
const BUTTONS = Object.keys(WRITES);
const PAGE = `<label>Customer <input id=customer></label><p id=out></p><script>
  for (const [name, kinds] of Object.entries(${JSON.stringify(WRITES)}))
    document.body.appendChild(Object.assign(document.createElement('button'), { textContent: name })).onclick = async () => {
      report(customer.value + ' ' + name);
      await Promise.all(kinds.map((kind) => fetch('/api/' + kind, { method: 'POST', body: JSON.stringify({ id: customer.value }) })));
      out.textContent = 'Saved by ' + name;
    };</script>`;
const CARD_LASTS_MS = 5 * 60_000;

const stepsOf = (customer, buttons) => [
  { action: 'fill', name: 'Customer', text: customer },
  ...buttons.map((name) => ({ action: 'click', name })),
];

/** Answers each card as `choose` says, which may take its time, until `stop` is called. */
async function attend({ panel }, choose) {
  await panel.evaluate(`{ window.port ??= chrome.runtime.connect(); window.met ??= new Set(); window.over = false;
    port.onMessage.addListener((state) => (window.waiting = state.cards)); }`);
  const next = '() => window.waiting?.find(({ id }) => !met.has(id) && met.add(id)) ?? over';
  const attending = (async () => {
    for (let card; (card = await panel.until(next)).id;) {
      const choice = await choose(card);
      if (choice)
        await panel.evaluate(`port.postMessage({ command: 'answer', id: '${card.id}', choice: '${choice}' })`);
    }
  })();
  return () => Promise.all([attending, panel.evaluate('over = true')]);
}

/** While the job is pending, it looks, repeats the call, or sends a batch again from the pending step. */
async function seeThrough(agent, random, [tool, args], onPending) {
  for (let sent = args; ;) {
    const reply = await agent.call(tool, sent);
    if (!/^E_(APPROVAL|JOB)_PENDING/.test(reply.text)) return reply;
    onPending();
    if (!random(3)) await agent.call('browser_snapshot');
    const step = Number(/step (\d+) of/.exec(reply.text)?.[1] ?? 1);
    sent = args.batch && random(2) ? { batch: args.batch.slice(step - 1) } : args;
  }
}

async function playRound({ bh, user, agent, site }, seed) {
  const [random, dice] = [seeded(seed * 7919), seeded(seed * 104_729)];
  const customer = `c${seed}`;
  const isFlow = seed % 2 === 0;
  const turn = random(BUTTONS.length);
  const buttons = isFlow ? BUTTONS : [...BUTTONS.slice(turn), ...BUTTONS.slice(0, turn)];
  const call = isFlow
    ? ['browser_task', { action: 'runFlow', name: 'bill', values: [`Customer=${customer}`] }]
    : ['browser_act', { batch: stepsOf(customer, buttons) }];
  succeeded(await agent.call('browser_navigate', { url: site.url }));

  let refused, onPending;
  const story = [];
  const stop = await attend(user, async ({ what }) => {
    const way = ['soon', 'soon', 'soon', 'late', 'late', 'late', 'late', 'never', 'deny'][dice(9)];
    story.push(`${what}: ${way}`);
    if (way === 'late' || way === 'never') await new Promise((resolve) => (onPending = resolve));
    await pause(dice(700));
    if (way === 'never' || way === 'deny') refused ??= buttons.find((name) => what.includes(name));
    if (way === 'never') return void bh.pass(CARD_LASTS_MS + 1000);
    return way === 'deny' ? 'deny' : 'once';
  });
  const reply = await seeThrough(agent, random, call, () => onPending?.());
  await stop();

  const told = `seed ${seed}\n${story.join('\n')}\n${reply.text}`;
  const done = refused ? buttons.slice(0, buttons.indexOf(refused)) : buttons;
  // The wire asks after the click.
  const clicked = [...done, ...(refused && refused !== 'Pay now' ? [refused] : [])];
  const clicks = () => site.reports.filter((line) => line.startsWith(`${customer} `));
  await site.until(() => clicks().length >= clicked.length, told);
  assert.equal(reply.ok, !refused, told);
  assert.deepEqual(
    clicks(),
    clicked.map((name) => `${customer} ${name}`),
    told,
  );
  assert.deepEqual(
    site.requests.filter(({ body }) => body.includes(`"${customer}"`)).map(({ url }) => url),
    done.flatMap((name) => WRITES[name].map((kind) => `/api/${kind}`)),
    told,
  );
  assert.equal(story.length, [...done, refused].filter((name) => WRITES[name]?.length).length, told);
  return story;
}

test('cards that are answered at random moments, late and never repeat no step of a batch or a flow', async (t) => {
  const { bh, user } = await startPaired(t, { clock: true });
  const pages = Object.values(WRITES).flatMap((kinds) => kinds.map((kind) => [`/api/${kind}`, 'ok']));
  const site = await t.site({ '/': PAGE, ...Object.fromEntries(pages) });
  const patient = await bh.mcp('--lane', 'bills');
  const stop = await attend(user, ({ choices }) => (choices.includes('task') ? 'task' : 'once'));
  succeeded(await patient.call('browser_navigate', { url: site.url }));
  succeeded(await patient.call('browser_act', { batch: stepsOf('Ada', BUTTONS) }));
  succeeded(await patient.call('browser_task', { action: 'saveFlow', name: 'bill' }));
  await stop();

  const agent = await bh.mcp('--lane', 'bills', '--approval-wait-ms', '1');
  const stories = [];
  for (const seed of seeds(18)) stories.push(...(await playRound({ bh, user, agent, site }, seed)));
  if (!process.env.SEEDS)
    for (const way of ['soon', 'late', 'never', 'deny']) assert.ok(stories.join().includes(way), way);
});
