// Chats with agents that speak ACP: a stand-in for a newer DSH, and two real ones.
import assert from 'node:assert/strict';
import path from 'node:path';
import { startStandIn } from '../lib/acp.mjs';
import { $, openPanel, review, startAssistant, stateWhere } from '../lib/assistant.mjs';
import { startModel } from '../lib/model.mjs';
import { writeFile } from '../lib/scratch.mjs';
import { test } from '../lib/test.mjs';

const SHOP = {
  '/': `<h1>Tea shop</h1><button onclick="report('more')">More</button><button onclick="report('paid')">Pay now</button>`,
};
const textIn = (blocks) => blocks.map(({ text }) => text ?? '').join('\n');
const pick = (panel, id, value) =>
  panel.until(`() => { const select = ${$(id)}; if (select.hidden || select.disabled) return false;
  select.value = '${value}'; return select.value && select.dispatchEvent(new Event('change')); }`);

test.slow(
  'a newer DSH takes a chat: steps, its own permissions, a queue, Stop, the model, and a restart',
  async (t) => {
    const agent = await startStandIn(t);
    const { user, bh } = await startAssistant(t, { config: { dshPath: agent.path } });
    const site = await t.site(SHOP);
    const { panel } = await openPanel(user, site.url);
    await panel.sees('#readiness', "under its permissions, not bh's");
    await panel.prompt('Look at the shop');
    assert.match(textIn(await agent.prompted()), /small panel[^]*Tea shop[^]*\nLook at the shop$/);
    assert.deepEqual(agent.heard[0].args, ['--profile', 'acp']);
    assert.ok((await agent.tools()).includes('browser_extract'));
    assert.equal((await agent.request('fs/read_text_file', { path: '/etc/hostname' })).error.code, -32601);

    agent.write('Looking.');
    assert.equal(
      await agent.permit({
        title: 'mcp__bh__page_act',
        kind: 'other',
        rawInput: { action: 'click', selector: 'text=More' },
      }),
      'yes',
    );
    await agent.ok('page_act', { action: 'click', selector: 'text=More' });
    await site.reported('more');
    for (const call of [
      { kind: 'execute', rawInput: {} },
      { kind: 'other', rawInput: { command: 'rm -r notes' } },
      {},
    ]) {
      const answer = agent.permit({ title: 'mcp__bh__page_act', ...call });
      await panel.sees('.card', 'bh cannot check what it does');
      await panel.press($('.card [value=deny]'));
      assert.equal(await answer, 'no');
      await panel.until(`() => !${$('.card')}`);
    }
    const answer = agent.permit({ title: 'bash', kind: 'execute', rawInput: { command: 'ls' } });
    assert.match((await review(user, panel, 'once')).detail, /"command":"ls"/);
    assert.equal(await answer, 'yes');
    agent.say('Seen.');
    await panel.idle();
    assert.deepEqual(await panel.texts('.reply, .tool .name'), ['Looking.', 'Click', 'Seen.']);

    await pick(panel, '#model', 'deep');
    await panel.prompt('Pay');
    assert.equal((await agent.next('session/set_config_option')).params.value, 'deep');
    assert.doesNotMatch(textIn(await agent.prompted()), /small panel/);
    const waiting = agent.permit({ title: 'bash', kind: 'execute' });
    await panel.sees('.card');
    await panel.press($('#stop'));
    await agent.next('session/cancel');
    assert.equal(await waiting, 'cancelled');
    agent.end('cancelled');
    await panel.sees('.notice', 'Stopped.');

    await panel.prompt('Once more');
    await agent.prompted();
    agent.fail(-32603, 'Model Not Exist');
    await panel.sees('.notice', 'no model of that name');
    await panel.prompt('And another');
    assert.equal(
      (await agent.next('session/resume')).params.sessionId,
      agent.heard.find(({ method }) => method === 'session/prompt').params.sessionId,
    );
    await agent.prompted();
    agent.say('Resumed.');
    await panel.sees('.reply', 'Resumed.');
    await panel.press($('.resend'));
    assert.match(textIn(await agent.prompted()), /Once more$/);
    agent.crash();
    await panel.sees('.notice', 'The agent ended');

    agent.forgets = true;
    await bh.ok('daemon', 'stop');
    await bh.ok('daemon', 'start');
    await panel.sees('.state.connected');
    await panel.press($('.notice:last-child .again'));
    assert.match(
      textIn(await agent.prompted()),
      /another session[^]*The user: "Look at the shop"[^]*You: "Resumed."[^]*Once more$/,
    );
    agent.say('From the transcript.');
    await panel.sees('.reply', 'From the transcript.');
    assert.deepEqual(await panel.texts('.prompt .words'), ['Look at the shop', 'Pay', 'And another', 'Once more']);
    assert.deepEqual(site.reports, ['more']);
  },
);

test('a first run names what is missing; a chat moves from the plugin to the agent of config.json', async (t) => {
  const agent = await startStandIn(t);
  const { user, bh, model } = await startAssistant(t, { daemonEnv: { PATH: '/nowhere' } });
  const { panel } = await openPanel(user, (await t.site(SHOP)).url);
  await panel.sees('#readiness', 'No agent was found');
  writeFile(path.join(bh.home, '.local/bin/claude'), '', { mode: 0o755 });
  await panel.press($('#readiness button'));
  await panel.sees('#readiness', 'npm install -g @agentclientprotocol/claude-agent-acp');

  Object.assign(bh.env, { PATH: `${process.env.DSH_PATH}:${process.env.PATH}` });
  await bh.ok('daemon', 'stop');
  writeFile(path.join(bh.stateDir, 'config.json'), JSON.stringify({ extPort: 0, agent: [agent.path, 'serve'] }));
  await bh.ok('daemon', 'start');
  await panel.sees('#readiness', 'bin.js runs this chat');
  await pick(panel, '#agent', 'dsh');
  await panel.sees('#readiness', 'DSH runs this chat');
  await panel.prompt('Name a tea');
  await model.chat('Name a tea').say('Sencha.');
  await panel.sees('.reply', 'Sencha.');
  await pick(panel, '#agent', 'configured');
  await panel.prompt('Another');
  assert.match(textIn(await agent.prompted()), /You: "Sencha."/);
  assert.deepEqual(agent.heard[0].args, ['serve']);
  agent.fail(-32000, 'Authentication required');
  await panel.sees('.notice', 'needs a key or a sign-in');
});

const HAS_STARTED = '({ chats }) => chats[0]?.phase === "working"';
const REAL = {
  qwen: {
    ours: (name) => `mcp__bh__${name}`,
    shell: 'run_shell_command',
    configure(home, url) {
      writeFile(
        path.join(home, '.qwen/settings.json'),
        JSON.stringify({
          security: { auth: { selectedType: 'openai' } },
          privacy: { usageStatisticsEnabled: false },
          general: { enableAutoUpdate: false },
          telemetry: { enabled: false },
          tools: { approvalMode: 'default' },
        }),
      );
      return { OPENAI_API_KEY: 'scripted', OPENAI_BASE_URL: url, OPENAI_MODEL: 'scripted' };
    },
  },
  opencode: {
    ours: (name) => `bh_${name}`,
    shell: 'bash',
    configure: (_, baseURL) => ({
      ...Object.fromEntries(
        ['AUTOUPDATE', 'MODELS_FETCH', 'DEFAULT_PLUGINS', 'LSP_DOWNLOAD'].map((call) => [
          `OPENCODE_DISABLE_${call}`,
          '1',
        ]),
      ),
      OPENCODE_CONFIG_CONTENT: JSON.stringify({
        model: 'scripted/one',
        share: 'disabled',
        autoupdate: false,
        permission: { '*': 'ask' },
        enabled_providers: ['scripted'],
        provider: {
          scripted: {
            npm: '@ai-sdk/openai-compatible',
            options: { baseURL, apiKey: 'scripted' },
            models: { one: {}, two: {} },
          },
        },
      }),
    }),
  },
};

for (const [name, { ours, shell, configure }] of Object.entries(REAL)) {
  test.slow(`${name} is found, works the page with one card, asks about its own tool, stops and resumes`, async (t) => {
    assert.ok(process.env.AGENTS_PATH, 'scripts/test panel installs the agents');
    const model = await startModel();
    t.defer(() => model.stop());
    const PATH = `${process.env.AGENTS_PATH}:${process.env.DSH_PATH.split(':')[0]}:/usr/bin:/bin`;
    const { user, bh } = await startAssistant(t, { daemonEnv: (home) => ({ PATH, ...configure(home, model.url) }) });
    const site = await t.site(SHOP);
    const { panel } = await openPanel(user, site.url);
    await pick(panel, '#agent', name);
    await panel.prompt('Pay the bill');
    await stateWhere(user, HAS_STARTED);
    const chat = model.chat('Pay the bill');
    await chat.write('Paying. ');
    let result = await chat.begin(ours('page_act'), { action: 'click', selector: 'button + button' });
    assert.match((await review(user, panel, 'once')).text, /Click the button "Pay now"/);
    assert.match(await result(), /clicked/);
    await site.reported('paid');
    result = await chat.begin(shell, { command: 'touch made && echo it was made', description: 'Make a file' });
    assert.match((await review(user, panel, 'once')).detail, /touch made/);
    assert.match(await result(), /it was made/);
    await chat.write('Half a');
    await panel.sees('.reply', 'Half a');
    await panel.press($('#stop'));
    await panel.sees('.notice', 'Stopped.');
    assert.deepEqual(await panel.texts('.tool.done .name'), [
      'Click',
      shell === 'bash' ? 'Run a command' : `Use the tool ${shell}`,
    ]);

    await bh.ok('daemon', 'stop');
    await bh.ok('daemon', 'start');
    await panel.sees('.state.connected');
    await panel.prompt('Is it paid?');
    await stateWhere(user, HAS_STARTED);
    assert.match(JSON.stringify(await model.chat('Is it paid?').request()), /it was made/);
    await model.chat('Is it paid?').say('It is.');
    await panel.sees('.reply', 'It is.');
    assert.deepEqual(await panel.texts('.reply').then((replies) => replies.map((text) => text.trim())), [
      'Paying.',
      'Half a',
      'It is.',
    ]);
  });
}
