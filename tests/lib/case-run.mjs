// Runs one parsed case, in a lane of its own on the daemon and browser that cases share.
import fs from 'node:fs';
import path from 'node:path';
import { splitWords } from './case-file.mjs';
import { brief, root, writeFile } from './scratch.mjs';
import { requestLine } from './site.mjs';
import { shared } from './test.mjs';

const VARIABLE = /\{\{(\w+)\}\}/g;
const escape = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

function expand(text, variables) {
  return text.replace(VARIABLE, (_, name) => {
    if (!(name in variables)) throw brief(`{{${name}}} has no value yet`);
    return variables[name];
  });
}

/** `*` is anything within a line, `\*` a star, and a {{name}} with no value yet captures a word. */
function compile(pattern, variables, { whole = false } = {}) {
  const source = pattern
    .split(/(\{\{\w+\}\}|\\\*|\*)/)
    .map((part) => {
      const name = /^\{\{(\w+)\}\}$/.exec(part)?.[1];
      if (name) return name in variables ? escape(variables[name]) : `(?<![^\\s",=([])(?<${name}>[^\\s",]+)`;
      return part === '*' ? '.*?' : escape(part === '\\*' ? '*' : part);
    })
    .join('');
  return new RegExp(whole ? `^${source}$` : source, 'gm');
}

function matches(pattern, text, variables, options) {
  const match = compile(pattern, variables, options).exec(text);
  Object.assign(variables, match?.groups);
  return Boolean(match);
}

const splitFirst = (text) => /^(\S*) *(.*)/.exec(text).slice(1);
const demand = (condition, message) => {
  if (!condition) throw brief(message);
};

/** Each takes the rest of its line, and the state of the case. */
const DIRECTIVES = {
  exit() {}, // checked with the command

  json(rest, { result, variables }) {
    const [keys, pattern] = splitFirst(rest);
    const value = keys.split('.').reduce((parent, key) => parent?.[key], JSON.parse(result.stdout));
    const text = typeof value === 'string' ? value : (JSON.stringify(value) ?? 'undefined');
    demand(matches(pattern, text, variables, { whole: true }), `${keys} is ${text}`);
  },

  report: (rest, { site, variables }) =>
    site.until(() => site.reports.some((report) => matches(rest, report, variables, { whole: true })), 'that report'),

  async reports(rest, { site, variables }) {
    const wanted = rest ? expand(rest, variables).split(' | ') : [];
    await site.until(() => site.reports.length >= wanted.length, 'so many reports');
    // Requests race, so their order means nothing.
    demand(
      JSON.stringify([...site.reports].sort()) === JSON.stringify(wanted.sort()),
      `the reports are ${site.reports.join(' | ')}`,
    );
  },

  request: (rest, { site, variables }) =>
    site.until(() => site.requests.some((request) => matches(rest, requestLine(request), variables)), 'that request'),

  'no-request'(rest, { site, variables }) {
    expand(rest, variables);
    demand(
      !site.requests.some((request) => matches(rest, requestLine(request), variables)),
      'the server saw that request',
    );
  },

  file(rest, { variables }) {
    const [name, pattern] = splitFirst(rest);
    const file = path.resolve(variables.dir, expand(name, variables));
    demand(fs.existsSync(file), `there is no ${file}`);
    const text = fs.readFileSync(file, 'utf8');
    demand(matches(pattern, text, variables), `the file holds:\n${text.slice(0, 2000)}`);
  },

  'no-file'(rest, { variables }) {
    demand(!fs.existsSync(path.resolve(variables.dir, expand(rest, variables))), 'the file exists');
  },
};

async function check(text, state) {
  const {
    result: { output },
    variables,
  } = state;
  const [marker, rest] = splitFirst(text);
  if (marker.startsWith('@')) {
    demand(Object.hasOwn(DIRECTIVES, marker.slice(1)), `${marker} is not a directive`);
    await DIRECTIVES[marker.slice(1)](rest, state);
  } else if (marker === '!') {
    expand(rest, variables);
    demand(!matches(rest, output, variables), 'it was printed');
  } else {
    const pattern = marker === '=' ? compile(text.slice(2), variables, { whole: true }) : compile(text, variables);
    pattern.lastIndex = state.position;
    const match = pattern.exec(output);
    demand(match, `it was not printed${state.position ? ' after what was matched before' : ''}`);
    Object.assign(variables, match.groups);
    state.position = pattern.lastIndex;
  }
}

function wantedStatus(checks) {
  const stated = checks.map(({ text }) => /^@exit (\d+)/.exec(text)).find(Boolean);
  return stated ? Number(stated[1]) : Number(checks.some(({ text }) => /^(= )?E_[A-Z]/.test(text)));
}

function readCommand(text, { variables, env, lanes }) {
  const words = splitWords(text.slice(2)).map((word) => expand(word, variables));
  const own = { ...env };
  while (/^\w+=/.test(words[0])) own[words[0].split('=')[0]] = words.shift().replace(/^\w+=/, '');
  demand(words.shift() === 'bh', 'a command must be bh');
  lanes.add(words.includes('--lane') ? words[words.indexOf('--lane') + 1] : own.BH_LANE);
  return { args: words, env: own };
}

async function runSteps(steps, bh, state) {
  const transcript = [];
  let line;
  try {
    for (const { command, checks } of steps) {
      line = command;
      const { args, env } = readCommand(command.text, state);
      state.result = await bh.start(args, { env, cwd: state.variables.dir }).done;
      state.position = 0;
      transcript.push(`${expand(command.text, state.variables)}\n${state.result.output.slice(0, 6000)}`);
      if (process.env.VERBOSE) process.stdout.write(transcript.at(-1));
      demand(state.result.status === wantedStatus(checks), `it exited with ${state.result.status}`);
      for (line of checks) await check(line.text, state);
    }
  } catch (error) {
    throw brief(`${transcript.slice(-3).join('')}\n${line.place}: ${line.text}\n${error.message}`);
  }
}

let direct;
let count = 0;

export async function runCase(t, one) {
  await runCaseOn((direct ??= await shared.bh()), t, one);
}

export async function runCaseOn(daemon, t, { pages, files, steps }) {
  for (const page of Object.values(pages)) page.dir &&= path.resolve(root, page.dir);
  const site = await t.site(pages);
  const dir = t.scratch();
  const lane = `case-${++count}`;
  const variables = { site: site.url, other: site.other, port: String(site.port), dir, lane, state: daemon.stateDir };
  for (const [name, text] of Object.entries(files)) writeFile(path.join(dir, name), expand(text, variables));

  const lanes = new Set();
  t.defer(() => daemon.checkLog());
  t.defer(() => Promise.all([...lanes].map((used) => daemon.run('task', 'close', '--lane', used))));
  const env = {
    BH_LANE: lane,
    BH_UPLOAD_DIR: path.join(dir, 'uploads'),
    BH_DOWNLOAD_DIR: path.join(dir, 'downloads'),
    BH_SCREENSHOT_DIR: path.join(dir, 'screenshots'),
  };
  await runSteps(steps, daemon, { site, variables, env, lanes });
}
