// All that a program can be written against, as lines of text, read from a running `bh`.
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { writeFile } from '../lib/scratch.mjs';
import { dial } from '../lib/wire.mjs';

const PAGES = {
  '/': `<h1>Shop</h1><form onsubmit="fetch('/orders', { method: 'POST', body: 'a=1' }).then((r) => r.text()).then((t) => note.textContent = t); return false">
    <input aria-label=Name><select aria-label=City><option>Oslo<option>Rome</select><input type=checkbox aria-label=Gift><button>Order</button></form>
    <p id=note></p><button onclick="confirm('Sure?')">Ask</button><a href=/a.csv download>Export</a><input type=file aria-label=File>
    <a href=/other target=_blank>Popup</a><p id=words>Some words</p><table><tr><th>A<th>B<tr><td>1<td>2<tr><td>3<td>4</table>
    <iframe src=/other></iframe><div style="height: 3000px"></div><script>console.log('hello'); localStorage.k = 'v'; document.cookie = 'c=1'</script>`,
  '/other': 'Other',
  '/orders': 'We have saved it',
  '/a.csv': 'a,b\n',
};

/** Each is run with --json, in this order. */
const COMMANDS =
  `open SITE | fill Name Ada | select City Rome | check Gift | click Order --expect-text saved | flow save order | flow list
  | flow run order Name=Li | flow run order --data rows.csv | snapshot | find Order | type Name x | press End | uncheck Gift | hover Order
  | act selectText --selector #words --text words | act highlight Order | act drag --selector #words --to-name Shop | act --batch steps.json
  | click Ask | dialog | click e99999 | wait text --text Shop | wait selector --selector h1 | wait url --url 127 | wait network-idle
  | wait delay --delay-ms 1 | text | js 6*7 | extract html h1 | extract attributes h1 | extract markdown | extract text --path page.txt
  | extract network --include-body | extract console | extract frames | extract rows --path rows.json | screenshot | pdf | diagnose
  | upload --selector [type=file] --path a.txt | download Export | context cookies | context setCookie theme dark | context storage
  | context emulate --locale de-DE | context mock --url /api --body x | context save --path in.json | context load --path in.json
  | page-snapshot | page-act hover --selector h1 | page-wait load | page-eval return(1) | page-screenshot | page-network | page-notes Hello | page-notes
  | page-scroll down | scroll | click Popup | tabs | info | status | reload | page-navigate go SITE | tabs new | close | task | task pause | task resume
  | log | secret list | daemon status | doctor | task close | --version`
    .split('|')
    .map((command) => command.trim());

/** Members that hold a page's or a server's own names. */
const OPAQUE = /\.(headers|value)$/;

function fieldsOf(value, place) {
  if (value === null) return [];
  if (typeof value !== 'object') return [`${place}: ${typeof value}`];
  if (OPAQUE.test(place)) return [`${place}: object`];
  return Object.entries(value).flatMap(([key, member]) =>
    fieldsOf(member, Array.isArray(value) ? `${place}[]` : `${place}.${key}`),
  );
}

const quotedIn = (text) => [...text.matchAll(/`([^`]+)`/g)].map(([, word]) => word);

function readReference(text) {
  const lines = [];
  let section;
  for (const line of text.split('\n')) {
    section = /^#+ (.*)/.exec(line)?.[1] ?? section;
    const cells = line
      .split(/(?<!\\)\|/)
      .slice(1, -1)
      .map((cell) => cell.trim());
    const [name] = quotedIn(cells[0] ?? '');
    const types = (cell) => (quotedIn(cell).length ? quotedIn(cell) : [cell]);
    if (!name) continue;
    if (name.startsWith('bh ')) lines.push(`verb ${name}`);
    else if (section === 'Error codes') lines.push(`error ${name}`);
    else if (section === 'Settings')
      lines.push(...types(cells[2]).map((type) => `setting ${name} ${cells[1]}: ${type}`));
    else lines.push(...types(cells[1]).map((type) => `tool ${section} ${name}: ${type}`));
  }
  return lines;
}

async function readFlags(bh, verbs) {
  const lines = [];
  for (const verb of verbs)
    lines.push(
      ...[...(await bh.ok('help', ...verb.split(' '))).matchAll(/--[a-z][\w-]*/g)].map(
        ([flag]) => `flag ${verb} ${flag}`,
      ),
    );
  return lines;
}

async function readFields(t, bh) {
  const site = await t.site(PAGES);
  writeFile(path.join(bh.home, 'rows.csv'), 'Name,City\nWu,Oslo\n');
  writeFile(path.join(bh.home, 'steps.json'), '[{"action": "hover", "name": "Order"}]');
  writeFile(path.join(bh.stateDir, 'uploads/a.txt'), 'a');
  const lines = [];
  for (const command of COMMANDS) {
    const { stdout } = await bh.run('--json', ...command.replace('SITE', site.url).split(' '));
    lines.push(...fieldsOf(JSON.parse(stdout), `field ${command} $`));
  }
  return lines;
}

async function answerOf(label, url, options) {
  const response = await fetch(url, options);
  const type = response.headers.get('content-type') ?? '';
  return [
    `route ${label}: ${response.status}`,
    ...(type.includes('json') ? fieldsOf(await response.json(), `route ${label} $`) : []),
  ];
}

async function readRoutes(t, bh) {
  const pairing = await bh.json('pair');
  const bearing = (token) => ({
    authorization: `Bearer ${token}`,
    'content-type': 'application/json',
    accept: 'application/json, text/event-stream',
  });
  const [base, headers] = [`http://127.0.0.1:${pairing.port}`, bearing(pairing.token)];
  const server = bh.start(['mcp', '--http', '0']);
  const served = JSON.parse((await once(server.stdout, 'data'))[0]);
  const initialize = { jsonrpc: '2.0', id: 1, method: 'initialize', params: { protocolVersion: '2025-06-18' } };
  const peer = await dial(t, bh);
  return [
    ...fieldsOf(pairing, 'field pair $'),
    ...fieldsOf(served, 'field mcp --http $'),
    `route mcp --http: ${new URL(served.url).pathname}`,
    ...(await answerOf('GET /ext-api-health', `${base}/ext-api-health`, { headers })),
    ...(await answerOf('GET /ext-api-health with no token', `${base}/ext-api-health`)),
    ...(await answerOf('GET /ext-api-control', `${base}/ext-api-control`)),
    ...(await answerOf('POST /ext-api/host.status', `${base}/ext-api/host.status`, {
      method: 'POST',
      headers,
      body: '{"rpcId":"1","method":"host.status"}',
    })),
    ...(await answerOf('POST mcp --http', served.url, {
      method: 'POST',
      headers: bearing(served.token),
      body: JSON.stringify(initialize),
    })),
    ...fieldsOf(peer.hello, 'socket hello $'),
    `socket protocol ${peer.hello.protocol}`,
    ...fieldsOf(await peer.ask({ op: 'status' }), 'socket status $'),
    ...fieldsOf(await peer.ask(peer.request(1, 'browser_task', { action: 'flows' })), 'socket call $'),
    ...fieldsOf(await peer.ask(peer.request(2, 'browser_act', {})), 'socket failure $'),
    ...fieldsOf(await peer.ask({ ...peer.request(3), op: 'release' }), 'socket release $'),
  ];
}

export async function readSurface(t) {
  const bh = await t.bh({ browser: await t.browser(), config: { extPort: 0, autoDiagnose: 'off' } });
  fs.mkdirSync(path.join(bh.home, '.config/chromium'), { recursive: true });
  const documented = readReference(await bh.ok('reference'));
  const verbs = documented.flatMap((line) => /^verb bh ([a-z][a-z -]*[a-z])/.exec(line)?.[1] ?? []);
  return [
    ...new Set([
      ...documented,
      ...(await readFlags(bh, verbs)),
      ...(await readFields(t, bh)),
      ...(await readRoutes(t, bh)),
    ]),
  ].sort();
}
