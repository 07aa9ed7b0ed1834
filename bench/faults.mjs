// The ten faults that are planted in tests/developer/shop, sought with bh and with Chrome DevTools MCP. Prints a
// Markdown table.
import { setTimeout as pause } from 'node:timers/promises';
import { encode } from 'gpt-tokenizer';
import { FAULTS, startShop } from '../tests/developer/faults.mjs';
import { Context } from '../tests/lib/test.mjs';
import { withProduct } from './session.mjs';

// A call is [tool, arguments], or a function from the replies so far to one.
const uidOf = (replies, words) => new RegExp(`uid=(\\w+) .*${words}`).exec(replies)[1];
const click = (name) => (replies) => ['click', { uid: uidOf(replies, `button "${name}"`) }];
const script = (source) => ['evaluate_script', { function: source }];
const requests = ['list_network_requests', { resourceTypes: ['fetch'] }];
const traceLoad = ['performance_start_trace', {}];
const insight = (insightName) => (replies) => [
  'performance_analyze_insight',
  { insightName, insightSetId: /insight set id: (\S+)/.exec(replies)[1] },
];

/** It has no tool that leads from an element to its source, so there it gets the script that an expert would write. */
const DEVTOOLS = {
  'a wrong handler': [
    script(`() => { const [, props] = Object.entries(document.querySelector('main button')).find(([key]) => key.startsWith('__reactProps'));
    return String(props.onClick) }`),
  ],
  'a failing request': [click('Order'), requests],
  'a slow function': [
    ['performance_start_trace', { reload: false, autoStop: false }],
    click('Sort'),
    ['performance_stop_trace', {}],
    insight('INPBreakdown'),
  ],
  'a shifting image': [traceLoad, insight('CLSCulprits')],
  'an overriding rule': [(replies) => ['get_css_styles', { uid: uidOf(replies, 'for 4.50') }]],
  'an uncaught error': [
    click('Discount'),
    ['list_console_messages', { types: ['error'] }],
    (replies) => ['get_console_message', { msgid: Number(/msgid=(\d+).*Uncaught/.exec(replies)[1]) }],
  ],
  'a request that CORS refuses': [click('Rates'), requests],
  'a style sheet that blocks': [traceLoad, insight('RenderBlocking')],
  'a wrong handler in Vue': [
    script(`() => document.querySelector('#reviews button').__vueParentComponent.type.__file`),
  ],
  'a wrong text in Svelte': [
    script(
      `() => { const { file, line } = document.querySelector('#left').__svelte_meta.loc; return file + ':' + line }`,
    ),
  ],
};
const REQUESTS = { 'a failing request': '/api/orders', 'a request that CORS refuses': '/api/rates' };

const owner = new Context();
const url = await startShop(owner);

/** Each fault is sought on a page that has just loaded and been looked at. */
const seek = (name, callsOf, common) =>
  withProduct(name, async ({ product, perform, connect }) => {
    await connect();
    const rows = [];
    for (const [fault, { names }] of Object.entries(FAULTS)) {
      await perform(product.open(url));
      await pause(2000);
      const view = await perform(product.look());
      let replies = '';
      for (const call of callsOf(fault)) {
        const [tool, args] = typeof call === 'function' ? call(view + replies) : call;
        replies += `\n${await perform([[tool, { ...common, ...args }]])}`;
      }
      if (process.env.VERBOSE) console.log(`${name}, ${fault}:${replies}`);
      const named = replies.includes(names.replace(/^src\//, ''))
        ? 'yes'
        : replies.includes(REQUESTS[fault])
          ? 'the request'
          : 'no';
      rows.push([callsOf(fault).length, encode(replies).length.toLocaleString('en'), named]);
    }
    return rows;
  });

try {
  const ours = await seek('bh', (fault) => FAULTS[fault].calls);
  const theirs = await seek('devtools', (fault) => DEVTOOLS[fault], { pageId: 1 });
  console.log(
    '| Fault | bh: calls | Tokens | Named | DevTools MCP: calls | Tokens | Named |\n|---|--:|--:|---|--:|--:|---|',
  );
  Object.keys(FAULTS).forEach((fault, at) =>
    console.log(`| ${[fault.replace(/^a/, 'A'), ...ours[at], ...theirs[at]].join(' | ')} |`),
  );
} finally {
  await owner.end();
}
