// Which agent and model take the chat, and what a first run lacks.
import { ask, complain } from './worker_requests.js';
import { advice, button, byId, fill, make, say } from '../common.js';

/**
 * `preferred` is the agent that new chats get.
 * @type {{chat: string, found?: import('../../chat/chats.js').Chat, agents: import('../../chat/chats.js').Agent[],
 *   preferred?: string}}
 */
let facts = { chat: '', agents: [] };
let modelsOf = '';

/** @param {{agent?: string, model?: string}} [wanted] */
async function choose(wanted) {
  const { models = [], model } = await ask('choose', { chat: facts.chat, ...wanted });
  fill('model', models, () =>
    models.map((/** @type {{name: string, value: string}} */ { name, value }) => new Option(name, value)),
  );
  Object.assign(byId('model'), { hidden: models.length < 2, value: model });
}

/** The agent of the chat that is shown. */
export const currentAgent = () =>
  facts.agents.find(({ id }) => id === (facts.found ? (facts.found.agent ?? 'dsh') : facts.preferred)) ??
  (facts.found ? undefined : facts.agents[0]);

/** @param {typeof facts} latest */
export function showAgents(latest) {
  const { chat, found, agents } = (facts = latest);
  const agent = currentAgent();
  fill('agent', agents, () => agents.map(({ id, name }) => new Option(name, id)));
  Object.assign(byId('agent'), { hidden: agents.length < (agent ? 2 : 1) || !!found?.phase, value: agent?.id ?? '' });
  byId('model').disabled = !!found?.phase;
  fill('readiness', agent ?? null, () =>
    agent && !agent.needs
      ? [make('p', 'note', say('ownTools', agent.name))]
      : [
          make(
            'div',
            'notice grave',
            make('p', 'what', say(agent ? 'notice_noAdapter' : 'notice_noAgent')),
            ...(agent
              ? [advice('notice_noAdapter_advice'), make('pre', '', `npm install -g ${agent.needs}`)]
              : [advice('notice_noAgent_advice')]),
            button(say('checkAgain'), findAgents, 'small'),
          ),
        ],
  );
  const now = `${chat} ${found?.agent} ${found?.phase}`;
  if (now !== modelsOf && found?.via) choose().catch(() => {});
  if (!found?.via) byId('model').hidden = true;
  modelsOf = now;
}

export const findAgents = () => ask('findAgents').catch(() => {});

byId('agent').onchange = () => choose({ agent: byId('agent').value }).catch(complain);
byId('model').onchange = () => choose({ model: byId('model').value }).catch(complain);
