// The plugin's chats against a stand-in for later DSHs, which cannot be installed: sessions have no
// `events`, `list` gives {header}, and `locate` throws.
import assert from 'node:assert/strict';
import { Conversations } from '../../plugin/conversations.js';
import { Host } from '../../plugin/host.js';
import { test } from '../lib/test.mjs';

const ID = 'bh-00000000-0000-4000-8000-000000000000';

test('no handler throws in a DSH whose sessions have changed, and the daemon is told', async () => {
  const handlers = {};
  const scope = { tools: {}, get: () => ({ section: () => () => {} }) };
  const agent = { session: { id: ID, header: { id: ID } }, ctx: scope };
  const services = {
    agents: {
      roots: () => [],
      get: () => undefined,
      resume: async () => handlers['agent/created']({ agent }) ?? { agent },
    },
    sessionPersistence: {
      list: async () => [{ header: { id: ID }, revision: 1 }],
      locate() {
        throw new TypeError('locate is private');
      },
    },
    agentDefaultModel: { currentSelection: () => ({}) },
  };
  const ctx = { get: (name) => services[name], on: (event, handler) => (handlers[event] = handler), effect() {} };
  const warnings = [];
  const host = Object.assign(new Host(ctx), { warn: (words) => warnings.push(words) });
  const conversations = new Conversations(ctx, host, { offers: [], hidden: [], guide: '' });
  const told = await new Promise((resolve) => {
    conversations.attach(resolve);
    conversations.obey({ event: 'prompt', session: ID });
  });
  assert.deepEqual(told, { type: 'unfit', session: ID });

  handlers['session/event']({ id: ID }, { type: 'user/message', data: {} });
  assert.equal(
    handlers['approval/request']({}, () => 'next'),
    'next',
  );
  assert.equal(warnings.length, 3);
});
