// A database server that has a socket and no port.
import os from 'node:os';
import { PASSWORD, USER, run, serve } from './server.mjs';

/** Makes the database `name`. `sql` resolves to the rows of a statement, as arrays of text. */
export async function startDatabase(owner, name) {
  const dir = owner.scratch();
  const socket = `${dir}/socket`;
  const common = [
    '--no-defaults',
    `--user=${os.userInfo().username}`,
    `--datadir=${dir}/data`,
    `--tmpdir=${dir}`,
    '--innodb-log-file-size=8M',
  ];
  await run(['mariadb-install-db', ...common, '--skip-test-db', '--auth-root-authentication-method=normal']);
  await serve(
    owner,
    ['/usr/sbin/mariadbd', ...common, `--socket=${socket}`, '--skip-networking'],
    /ready for connections/,
  );
  const client = [
    'mariadb',
    '--no-defaults',
    '-S',
    socket,
    '-uroot',
    '--batch',
    '--skip-column-names',
    '--default-character-set=utf8mb4',
  ];
  await run(client, {
    input: `create database ${name} character set utf8mb4; create user ${USER}@localhost identified by '${PASSWORD}'; grant all on ${name}.* to ${USER}@localhost;`,
  });
  const sql = async (input) =>
    (await run([...client, name], { input }))
      .split('\n')
      .filter(Boolean)
      .map((row) => row.split('\t'));
  return { socket, sql };
}
