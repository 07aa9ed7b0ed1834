// Each control of six real libraries is set by its visible label. The library's own state judges the reply and the view.
import assert from 'node:assert/strict';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { writeFile } from '../lib/scratch.mjs';
import { test } from '../lib/test.mjs';

const typed = (label, text) => [
  ['fill', label, text],
  ['press', 'Enter'],
];
const onWheels = (label, ...values) => [
  ['select', label, ...values],
  ['click', '确认'],
];
const shown = (label, value) => new RegExp(`"${label}(?: :)?"[^\\n]*(?:value|shows)="${value}"`);
const checked = (label, state = true) =>
  new RegExp(`(?:checkbox|radio|switch) "${label}(?: :)?"[^\\n|]* checked=${state}`);
const inRow = (control) => new RegExp(`^(?=.*"PO-702")(?=.*${control}).*$`, 'm');
const FOUR_STARS = /(radio[^|\n]* checked=true[^|\n]*\W+e\d+ ){4}radio[^|\n]* checked=false/;
const star = (nth) => [['click', '--role', 'radio', '--within', 'Score', '--nth', nth]];

/**
 * By the key in a gallery's state: the steps, the value that they give, and what the view then says. `not` lists the
 * libraries that have no such control, and a library's own name gives what differs in it.
 */
const CONTROLS = {
  name: { steps: [['fill', 'Name', '华北 Steel']], value: '华北 Steel', view: shown('Name', '华北 Steel') },
  notes: { steps: [['fill', 'Notes', 'one\ntwo']], value: 'one\ntwo', view: shown('Notes', 'one\\\\ntwo') },
  amount: {
    steps: [
      ['fill', 'Amount', '42'],
      ['press', 'Tab'],
    ],
    value: 42,
    view: shown('Amount', '42'),
  },
  guests: {
    steps: [['select', 'Guests', '2']],
    value: 1,
    view: shown('Guests', '2'),
    vant: { steps: onWheels('Guests', '2') },
  },
  city: {
    steps: [['select', 'City', 'Bergen']],
    value: 'Bergen',
    view: shown('City', 'Bergen'),
    vant: { steps: onWheels('City', 'Bergen') },
  },
  branch: {
    steps: [['select', 'Branch', 'Branch 150']],
    value: 'Branch 150',
    view: shown('Branch', 'Branch 150'),
    not: ['vant'],
  },
  far: {
    steps: [['select', 'Far', 'Branch 060']],
    value: 'Branch 060',
    view: shown('Far', 'Branch 060'),
    vant: { steps: onWheels('Far', 'Branch 060') },
  },
  tags: {
    steps: [['select', 'Tags', 'Red', 'Blue']],
    value: ['Red', 'Blue'],
    view: /Red[^]{0,80}Blue/,
    not: ['layui', 'vant'],
  },
  region: {
    steps: [['select', 'Region', 'East', 'Coast', 'Cape']],
    value: ['East', 'Coast', 'Cape'],
    view: shown('Region', 'East ?/ ?Coast ?/ ?Cape'),
    not: ['layui', 'mui'],
  },
  team: {
    steps: [['select', 'Team', 'Export']],
    value: 'Export',
    view: shown('Team', 'Export'),
    not: ['element-ui', 'layui', 'vant', 'mui'],
  },
  customer: {
    steps: [['select', 'Customer', 'Acme Paper']],
    value: 'Acme Paper',
    view: shown('Customer', 'Acme Paper'),
    not: ['layui', 'vant'],
  },
  day: {
    steps: typed('Day', '2027-03-15'),
    value: '2027-03-15',
    view: shown('Day', '2027-03-15'),
    layui: { steps: [['select', 'Day', '15']] },
    vant: { steps: onWheels('Day', '2027', '03', '15') },
    mui: { steps: [['fill', 'Day', '2027-03-15']], view: /group "Day"\n.*value="2027-03-15"/ },
  },
  time: {
    steps: typed('Time', '14:30:05'),
    value: '14:30:05',
    view: shown('Time', '14:30:05'),
    layui: {
      steps: [
        ['select', 'Time', '14', '30', '05'],
        ['click', '确定'],
      ],
    },
    vant: { steps: onWheels('Time', '14', '30', '05') },
    mui: { steps: [['fill', 'Time', '14:30:05']], view: /group "Time"\n.*value="14:30:05"/ },
  },
  period: {
    steps: [['fill', 'Period', '2027-04-01'], ['press', 'Tab'], ...typed('End date', '2027-04-09')],
    value: ['2027-04-01', '2027-04-09'],
    view: shown('End date', '2027-04-09'),
    not: ['layui', 'vant', 'mui'],
  },
  urgent: { steps: [['check', 'Urgent']], value: true, view: checked('Urgent') },
  hobbies: {
    steps: [
      ['check', 'Reading'],
      ['uncheck', 'Running'],
    ],
    value: ['Reading'],
    view: checked('Running', false),
  },
  size: { steps: [['check', 'Large']], value: 'Large', view: checked('Small', false) },
  meal: {
    steps: [['check', 'Dinner']],
    value: 'Dinner',
    view: /"Dinner" (checked|pressed)=true/,
    not: ['layui', 'vant'],
  },
  renew: {
    steps: [
      ['check', 'Renew'],
      ['check', 'Renew'],
    ],
    value: true,
    view: checked('Renew'),
  },
  alerts: {
    steps: [
      ['check', 'Alerts'],
      ['uncheck', 'Alerts'],
    ],
    value: false,
    view: checked('Alerts', false),
  },
  volume: {
    steps: [['fill', 'Volume', '65']],
    value: 65,
    view: shown('Volume', '65'),
    layui: { refusal: /E_BAD_ARG.*is not editable/ },
  },
  score: {
    steps: [['fill', 'Score', '4']],
    value: 4,
    view: shown('Score', '4'),
    antd: { steps: star('3'), view: FOUR_STARS },
    vant: { steps: star('3'), view: FOUR_STARS },
    layui: {
      steps: [['click', '--role', 'listitem', '--within', 'Score', '--nth', '3']],
      view: /(hint="[^"]*solid" \| e\d+ listitem ){4}hint="layui rate"/,
    },
    mui: { steps: [['check', '4 Stars']], view: checked('4 Stars') },
  },
  rights: {
    steps: [
      ['check', 'Audit'],
      ['click', 'right'],
    ],
    value: ['Audit'],
    view: /Approve[^]*button[^]*Audit/,
    'element-plus': {
      steps: [
        ['check', 'Audit'],
        ['click', '--role', 'button', '--within', 'Rights', '--nth', '1'],
      ],
    },
    'element-ui': {
      steps: [
        ['check', 'Audit'],
        ['click', 'arrow right', '--within', 'Rights'],
      ],
    },
    layui: {
      steps: [
        ['check', 'Audit'],
        ['click', 'layui next', '--role', 'button'],
      ],
    },
    not: ['vant', 'mui'],
  },
  file: { steps: [['upload', 'Attach', 'note.txt']], value: 'note.txt', view: /Attach/ },
  month: { steps: [['click', 'Month 11']], value: 'Month 11', view: /"Month 11" (selected|looks=\w+)/ },
  folders: { steps: [['check', 'Letters']], value: ['Letters'], view: checked('Letters'), not: ['vant'] },
  picked: {
    steps: [['check', '--role', 'checkbox', '--within', 'PO-702']],
    value: ['PO-702'],
    view: inRow('checkbox[^|]* checked=true'),
    not: ['vant'],
  },
  enabled: {
    steps: [['check', 'Enabled', '--within', 'PO-702']],
    value: ['PO-702'],
    view: inRow('switch "Enabled" checked=true'),
    not: ['vant'],
  },
  deleted: {
    steps: [['click', 'Delete', '--within', 'PO-702']],
    value: 'PO-702',
    view: inRow('"Delete"'),
    not: ['vant'],
  },
  page: { steps: [['click', '3']], value: 3, view: /3" (current|looks=\w+)/, layui: { view: /^"3"$/m } },
};

/** The library's own state, in which an empty value has one spelling. */
async function stateOf(bh) {
  const { value } = await bh.json(
    'js',
    'JSON.stringify(state(), (key, value) => value === "" || value === null ? undefined : value)',
  );
  return JSON.parse(value);
}

/** What is untrue of the replies or the view; '' if nothing is. */
async function setControl(bh, key, { steps, value, view, refusal }) {
  const before = await stateOf(bh);
  let reply;
  for (const step of steps) if ((reply = await bh.run(...step)).status) break;
  const after = await stateOf(bh);
  const wanted = refusal ? before : { ...before, [key]: value };
  if (refusal ? !refusal.test(reply.stderr) : reply.status) return reply.output;
  if (!isDeepStrictEqual(after, wanted)) {
    const differing = Object.keys({ ...after, ...wanted }).filter((one) => !isDeepStrictEqual(after[one], wanted[one]));
    return `the library has ${differing.map((one) => `${one}=${JSON.stringify(after[one])}`)}\n${reply.output}`;
  }
  const seen = await bh.ok('snapshot', '--scope', 'page', '--max-tokens', '8000');
  return refusal || view.test(seen) ? '' : `the view has no ${view}${process.env.VERBOSE ? `\n${seen}` : ''}`;
}

const controlsOf = (library) =>
  Object.entries(CONTROLS)
    .filter(([, row]) => !row.not?.includes(library))
    .map(([key, row]) => [key, { ...row, ...row[library] }]);

const LIBRARIES = ['antd', 'element-plus', 'element-ui', 'layui', 'vant', 'mui'];

for (const library of LIBRARIES) {
  test(`the controls of ${library} take what is asked, and say so`, async (t) => {
    const site = await t.site({ '/': { dir: 'tests/widgets/dist' } });
    const bh = await t.bh();
    writeFile(path.join(bh.stateDir, 'uploads/note.txt'), 'note');
    await bh.ok('open', `${site.url}/gallery-${library}.html`);
    const faults = [];
    for (const [key, control] of controlsOf(library)) {
      const fault = await setControl(bh, key, control);
      if (!fault) continue;
      faults.push(`${key}: ${fault}`);
      await bh.ok('reload');
    }
    assert.equal(faults.length, 0, faults.join('\n\n'));
    assert.match(await bh.fails('uncheck', 'Locked'), /is disabled/);
    assert.equal((await stateOf(bh)).locked, true);
    await bh.ok('task', 'close');
  });
}
