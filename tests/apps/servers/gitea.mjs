// Gitea, with the repository ada/tracker: 120 issues, four labels, and a pull request.
import assert from 'node:assert/strict';
import { range, writeFile } from '../../lib/scratch.mjs';
import { PASSWORD, USER, freePort, listening, run, serve } from './server.mjs';

const settings = (dir, port) => `RUN_USER = nobody
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
ROOT_URL = http://127.0.0.1:${port}/
DISABLE_SSH = true
OFFLINE_MODE = true
[database]
DB_TYPE = sqlite3
PATH = ${dir}/gitea.db
[security]
INSTALL_LOCK = true
PASSWORD_HASH_ALGO = pbkdf2_v1
[cron.update_checker]
ENABLED = false
[openid]
ENABLE_OPENID_SIGNIN = false
[mirror]
ENABLED = false
[repository]
DISABLE_MIGRATIONS = true
`;

async function fill(api) {
  const repo = '/repos/ada/tracker';
  await api('/user/repos', { name: 'tracker', auto_init: true, default_branch: 'main' });
  const labels = [];
  for (const name of ['bug', 'feature', 'docs', 'urgent'])
    labels.push((await api(`${repo}/labels`, { name, color: '#3a7bd5' })).id);
  await api(`${repo}/milestones`, { title: 'v1.0' });
  for (const n of range(120)) {
    const title = `${['Crash in', 'Speed up', 'Document'][n % 3]} ${['login', 'export, CSV', 'the "cart"', 'billing'][n % 4]} ${n + 1}`;
    await api(`${repo}/issues`, { title, body: `Details of ${n + 1}`, labels: [labels[n % 3]] });
  }
  const file = (line) => btoa(`def login(user):\n    ${line}\n    return user\n`);
  const {
    content: { sha },
  } = await api(`${repo}/contents/auth.py`, { content: file('check_password(user)') });
  await api(`${repo}/contents/auth.py`, { content: file('log(user)'), sha, new_branch: 'quick-login' }, 'PUT');
  await api(`${repo}/pulls`, { title: 'Log in faster', head: 'quick-login', base: 'main' });
}

export async function start(owner) {
  const [dir, port] = [owner.scratch(), await freePort()];
  const url = `http://127.0.0.1:${port}`;
  // It refuses to run as root, which it is not in a user namespace of its own.
  const gitea = [
    'unshare',
    '--map-user=65534',
    '--map-group=65534',
    `${process.env.APPS_PATH}/gitea`,
    '-w',
    dir,
    '-c',
    writeFile(`${dir}/app.ini`, settings(dir, port)),
  ];
  const env = { PATH: process.env.PATH, HOME: dir, TMPDIR: dir, USER: 'nobody' };
  await run([...gitea, 'migrate'], { env });
  await run(
    [
      ...gitea,
      'admin',
      'user',
      'create',
      '--admin',
      '--username',
      USER,
      '--password',
      PASSWORD,
      '--email',
      `${USER}@example.test`,
      '--must-change-password=false',
    ],
    { env },
  );
  await serve(owner, [...gitea, 'web'], /Starting new Web server/, { env });
  await listening(port);

  async function api(path, body, method = body ? 'POST' : 'GET') {
    const headers = { authorization: `Basic ${btoa(`${USER}:${PASSWORD}`)}`, 'content-type': 'application/json' };
    const response = await fetch(`${url}/api/v1${path}`, { method, headers, body: JSON.stringify(body) });
    assert.ok(response.ok, `${method} ${path}: ${response.status}`);
    return response.json();
  }
  await fill(api);
  return {
    url,
    api,
    login: {
      path: '/user/login',
      fields: { 'Username or Email Address': USER, Password: PASSWORD },
      button: 'Sign In',
    },
  };
}
