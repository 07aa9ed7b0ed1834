// Claude Code, Codex and Gemini CLI, each set up as `bh setup` prints. The suite has no network but loopback.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import path from 'node:path';
import { promisify } from 'node:util';
import { startClientModel } from '../lib/client-models.mjs';
import { range, writeFile } from '../lib/scratch.mjs';
import { test } from '../lib/test.mjs';

/**
 * Each joins bh by its `steps`, with their `unasked` line unless `asks`, and gives the command that runs one prompt.
 */
const CLIENTS = {
  claude: (steps, url) => ({
    env: {
      ANTHROPIC_BASE_URL: url,
      ANTHROPIC_API_KEY: 'none',
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      DISABLE_AUTOUPDATER: '1',
    },
    command: `${steps.command} && claude -p Go --allowedTools mcp__bh`,
  }),
  codex: (steps, url, asks) => ({
    file: `model = "scripted"\nmodel_provider = "tests"\ncheck_for_update_on_startup = false\n[analytics]\nenabled = false
      [model_providers.tests]\nname = "tests"\nbase_url = "${url}/v1"\nwire_api = "responses"\n${steps.entry}\n${asks ? '' : steps.unasked}\n`,
    command: 'codex exec --skip-git-repo-check Go',
  }),
  gemini: (steps, url) => ({
    env: { GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: 'none' },
    file: JSON.stringify({
      ...JSON.parse(steps.entry.replace('"command"', `${steps.unasked}, "command"`)),
      security: { auth: { selectedType: 'gemini-api-key' }, folderTrust: { enabled: false } },
      general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
      privacy: { usageStatisticsEnabled: false },
    }),
    command: 'gemini -m gemini-2.5-pro -p Go',
  }),
};

/** Resolves to what the model was shown of each call. */
async function runIn(t, client, calls, { flags = [], env, asks } = {}) {
  const bh = await t.bh();
  const model = await startClientModel(t, calls);
  const steps = await bh.json('setup', client, ...flags);
  const plan = CLIENTS[client](steps, model.url, asks);
  if (plan.file) writeFile(path.join(bh.home, steps.file.slice(2)), plan.file);
  const options = {
    cwd: bh.home,
    env: { ...bh.env, PATH: `${process.env.CLIENTS_PATH}:${bh.env.PATH}`, ...plan.env, ...env },
  };
  const { stdout, stderr } = await promisify(execFile)(
    'sh',
    ['-c', `exec </dev/null; ${steps.skillCommand} && ${plan.command}`],
    options,
  );
  assert.equal(model.results?.length, calls.length, stdout + stderr);
  return model.results;
}

const PAGES = {
  '/': '<form action=/sent><input name=city aria-label=City><button>Send</button></form>',
  '/sent': range(3000)
    .map((i) => `<p>Line ${i} says that the order has been received</p>`)
    .join(''),
};
const FILL_AND_SEND = [
  'browser_act',
  {
    batch: [
      { action: 'fill', name: 'City', text: 'Oslo' },
      { action: 'click', name: 'Send' },
    ],
  },
];

for (const client of Object.keys(CLIENTS)) {
  test(`${client} sends a form, and is shown every line of a long reply up to its offset`, async (t) => {
    const site = await t.site(PAGES);
    const [, , long] = await runIn(t, client, [
      ['browser_navigate', { url: site.url }],
      FILL_AND_SEND,
      ['browser_extract', { mode: 'text', maxTokens: 20_000 }],
    ]);
    await site.requested('/sent?city=Oslo');
    const numbers = [...long.matchAll(/Line (\d+) says/g)].map((match) => Number(match[1]));
    assert.ok(numbers.length > 400, long.slice(0, 3000));
    assert.deepEqual(numbers, range(numbers.length));
    assert.match(long, /offset=\d+ gives the next/);
  });
}

test.slow('codex exec reads unasked under --read-only, and passes BH_READ_ONLY on', async (t) => {
  const site = await t.site(PAGES);
  for (const options of [{ flags: ['--read-only'], asks: true }, { env: { BH_READ_ONLY: 'true' } }]) {
    const [view, refusal] = await runIn(t, 'codex', [['browser_navigate', { url: site.url }], FILL_AND_SEND], options);
    assert.match(view, /textbox \\?"City/);
    assert.match(refusal, /E_READ_ONLY/);
  }
  assert.ok(!site.requests.some(({ url }) => url.startsWith('/sent')));
});

for (const client of ['claude', 'codex']) {
  test.slow(`${client}, which cannot ask, is not told that the user denied`, async (t) => {
    const site = await t.site(PAGES);
    const [refusal] = await runIn(t, client, [['browser_navigate', { url: site.url }]], {
      flags: ['--approvals', 'ask'],
    });
    assert.match(refusal, /E_APPROVAL_DENIED: this needs the user's approval, and nobody/);
    assert.deepEqual(site.requests, []);
  });
}
