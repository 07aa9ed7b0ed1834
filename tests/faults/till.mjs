// A lane that places orders, and a server of its own that knows what really happened.
import assert from 'node:assert/strict';
import { refOf } from '../lib/bh.mjs';

/** The press waits for the server, which can so hold an action halfway. It runs whatever the server answers. */
const PAGE = `<label>Note <input id=note></label> <button id=order>Order</button> <p id=told></p> <div id=heap></div>
  <script>
    order.onpointerdown = () => {
      const request = new XMLHttpRequest();
      request.open('POST', '/pressed', false);
      request.send(note.value);
      eval(request.responseText);
    };
    order.onclick = async () => {
      const word = note.value, answer = await fetch('/submitted', { method: 'POST', body: word }).then((r) => r.text());
      told.textContent = 'Ordered ' + word;
      eval(answer);
    };
    onmessage = ({ data }) => eval(data);
  </script>`;

/** The longest that `browser_act` may take, and what a client adds to that. */
const DEADLINE_MS = 65_000 + 20_000;

export async function startTill(t, bh, lane) {
  let holding;
  let held;
  const heard = { pressed: [], submitted: [] };
  const listen = (moment) => (request, response, word) => {
    heard[moment].push(word);
    if (holding === moment) [holding, held] = [undefined, response];
    else response.end();
  };
  const site = await t.site({
    '/': PAGE,
    '/pressed': listen('pressed'),
    '/submitted': listen('submitted'),
    '/tick': '',
  });
  const claims = new Map();
  let over = false;
  t.defer(() => {
    over = true;
  });

  /** Resolves to {ok, text, code, acted}, which for a killed client is only `acted: 'unknown'`. */
  async function call(...args) {
    if (over) return new Promise(() => {}); // after a failure, it must not start another daemon
    const began = performance.now();
    till.client = bh.start(['--lane', lane, '--json', ...args]);
    const { status, stdout, stderr } = await till.client.done;
    if (process.env.VERBOSE)
      console.log(lane, ...args, Math.round(performance.now() - began), stderr || stdout.slice(0, 300));
    if (status === 'SIGKILL') return { acted: 'unknown', text: 'killed' };
    assert.ok(performance.now() - began < DEADLINE_MS, `${lane}: ${args[0]} passed its deadline: ${stderr}`);
    if (status === 0) return { ok: true, acted: 'yes', text: stdout, value: JSON.parse(stdout) };
    assert.match(stderr, /^E_[A-Z_]+: .+; .+/, `${lane}: ${args[0]} gave no code, or no advice: ${stderr}`);
    return { ...JSON.parse(stdout).error, text: stderr };
  }

  async function must(...args) {
    const reply = await call(...args);
    assert.ok(reply.ok, `${lane}: ${args.join(' ')}: ${reply.text}`);
    return reply;
  }

  let word;
  const till = {
    lane,
    site,
    call,
    must,
    async open() {
      const { targetId, snapshot } = (await must('open', site.url)).value;
      Object.assign(till, { targetId, noteRef: refOf(snapshot, 'textbox "Note"') });
    },

    /** Each order has a word of its own. */
    fill: (how = must) => how('fill', 'Note', (till.word = word = `${lane}-${claims.size}`)),
    async click() {
      const mine = word;
      claims.set(mine, await call('click', 'Order'));
      return claims.get(mine);
    },
    async order() {
      await till.fill();
      const reply = await till.click();
      assert.ok(reply.ok, `${lane}: ${reply.text}`);
    },

    /** Clicks, and resolves once the server holds the action at that moment. `reply` is to come. */
    async clickUntil(moment) {
      holding = moment;
      till.reply = till.click();
      await site.until(() => held, `the moment "${moment}" of ${lane}`);
    },
    letGo: (script = '') => held.end(script),

    /** Compares every reply with what the server has heard. */
    async audit() {
      for (const [said, { ok, acted, text }] of claims) {
        const count = (moment) => heard[moment].filter((other) => other === said).length;
        const story = `${said} was pressed ${count('pressed')} and submitted ${count('submitted')} times, and its reply was ${text}`;
        assert.ok(['no', 'unknown', 'yes'].includes(acted), `no acted: ${story}`);
        // A tab that closes, or a dialog that opens, between press and release takes the click with it.
        const due = ok && !/closed tab|"dialog"|tabEvents/.test(text) ? 'submitted' : 'pressed';
        if (acted === 'yes') await site.until(() => count(due), story);
        assert.ok(Math.max(count('pressed'), count('submitted')) <= (acted === 'no' ? 0 : 1), story);
      }
      assert.deepEqual(
        heard.submitted.filter((said) => !claims.has(said)),
        [],
        `${lane} submitted what nobody asked for`,
      );
    },
  };
  return till;
}
