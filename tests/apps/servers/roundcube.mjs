// Roundcube over Dovecot, with 70 mails in the inbox. What it sends goes no further than `sent`.
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import os from 'node:os';
import readline from 'node:readline';
import { range, writeFile } from '../../lib/scratch.mjs';
import { PASSWORD, USER, freePort, run, serve, servePhp } from './server.mjs';

const SUBJECTS = ['Holiday plan', 'Tea delivery', 'Lunch order', 'Quarterly figures', 'Shelf repair'];

const mail = (n) =>
  [
    `From: sender${n}@example.test`,
    `To: ${USER}@example.test`,
    `Subject: ${SUBJECTS[n % SUBJECTS.length]} ${n}`,
    `Date: ${new Date(Date.UTC(2024, 0, 1, n)).toUTCString()}`,
    `Message-ID: <${n}@example.test>`,
    '',
    `This is mail ${n}.`,
  ].join('\r\n');

/** Accepts any mail, and adds its text to `sent`. */
async function startSink(owner, sent) {
  const server = net.createServer((socket) => {
    let lines;
    socket.on('error', () => {}).write('220 sink\r\n');
    readline.createInterface({ input: socket, crlfDelay: Infinity }).on('line', (line) => {
      if (lines && line !== '.') return void lines.push(line);
      if (lines) sent.push(lines.join('\n'));
      lines = /^DATA/i.test(line) ? [] : undefined;
      socket.write(lines ? '354 go on\r\n' : /^QUIT/i.test(line) ? '221 bye\r\n' : '250 ok\r\n');
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  owner.defer(() => server.close());
  return server.address().port;
}

/** Dovecot will not serve mail as root, so root lends the folder to `nobody`. */
async function startImap(owner, home) {
  const port = await freePort();
  const user = process.getuid() ? os.userInfo().username : 'nobody';
  const group = (await run(['id', '-gn', user])).trim();
  for (const n of range(70)) writeFile(`${home}/mail/cur/${1_700_000_000 + n}.${n}.test:2,S`, mail(n + 1));
  fs.chmodSync(home, 0o755);
  await run(['chown', '-R', `${user}:${group}`, `${home}/mail`]);
  const settings = `
    base_dir = ${home}/run
    state_dir = ${home}/run
    log_path = /dev/stderr
    protocols = imap
    listen = 127.0.0.1
    ssl = no
    default_internal_user = ${user}
    default_internal_group = ${group}
    default_login_user = ${user}
    mail_location = maildir:${home}/mail
    passdb {\ndriver = static\nargs = password=${PASSWORD}\n}
    userdb {\ndriver = static\nargs = uid=${user} gid=${group} home=${home}/mail\n}
    service anvil {\nchroot =\n}
    service imap-login {\nchroot =\ninet_listener imap {\nport = ${port}\n}\n}\n`;
  writeFile(`${home}/dovecot.conf`, settings);
  await serve(owner, ['/usr/sbin/dovecot', '-F', '-c', `${home}/dovecot.conf`], /starting up/);
  return port;
}

export async function start(owner) {
  const [home, sent] = [owner.scratch(), []];
  const [port, imap, smtp] = [await freePort(), await startImap(owner, home), await startSink(owner, sent)];
  for (const name of ['defaults.inc.php', 'mimetypes.php']) fs.cpSync(`/etc/roundcube/${name}`, `${home}/conf/${name}`);
  writeFile(
    `${home}/conf/config.inc.php`,
    `<?php $config = ['db_dsnw' => 'sqlite:///${home}/roundcube.db', 'des_key' => str_repeat('k', 24), 'plugins' => [],
    'imap_host' => '127.0.0.1:${imap}', 'smtp_host' => '127.0.0.1:${smtp}', 'smtp_user' => '', 'smtp_pass' => '',
    'mail_domain' => 'example.test', 'temp_dir' => '${owner.scratch()}', 'log_dir' => '${owner.scratch()}',
    'create_default_folders' => true, 'enable_spellcheck' => false];`,
  );
  await servePhp(owner, '/var/lib/roundcube/public_html', port, { ROUNDCUBE_CONFIG_DIR: `${home}/conf` });

  /** Each mail as its folder, subject and flags. Reading one is no change, so S is left out. */
  const mails = () =>
    fs
      .readdirSync(`${home}/mail`, { recursive: true })
      .filter((file) => /(^|\/)(cur|new)\/./.test(file))
      .map((file) => {
        const [, subject] = /^Subject: (.*)/m.exec(fs.readFileSync(`${home}/mail/${file}`, 'utf8')) ?? [];
        return `${/^\.(\w+)/.exec(file)?.[1] ?? 'Inbox'} ${subject} ${file.split(':2,')[1]?.replace('S', '') ?? ''}`;
      })
      .sort();
  const sql = (input) => run(['sqlite3', '-cmd', '.timeout 5000', `${home}/roundcube.db`], { input });
  return {
    url: `http://127.0.0.1:${port}`,
    mails,
    sent,
    sql,
    login: { path: '/', fields: { Username: USER, Password: PASSWORD }, button: 'Login' },
  };
}
