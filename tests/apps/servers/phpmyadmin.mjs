// phpMyAdmin, over the database `shop`, whose table `products` has 500 rows.
import fs from 'node:fs';
import { startDatabase } from './mariadb.mjs';
import { PASSWORD, USER, copyTree, freePort, servePhp } from './server.mjs';

export async function start(owner) {
  const dir = `${owner.scratch()}/site`;
  const [{ socket, sql }, port] = await Promise.all([
    startDatabase(owner, 'shop'),
    freePort(),
    copyTree('/usr/share/phpmyadmin', dir),
  ]);
  await sql(`create table products (id int primary key auto_increment, name varchar(80), price decimal(8,2), stock int, note text);
    insert into products select seq, concat(elt(1 + seq % 4, 'Sencha', 'Teapot', 'Strainer', 'Caddy'), ' ', seq), seq * 53 % 4000 / 100, seq * 11 % 70,
      if(seq % 6, concat('lot ', seq), null) from seq_1_to_500`);
  const places = `${dir}/libraries/vendor_config.php`;
  fs.writeFileSync(places, fs.readFileSync(places, 'utf8').replaceAll('/etc/phpmyadmin/', `${dir}/`));
  fs.writeFileSync(
    `${dir}/config.inc.php`,
    `<?php $cfg['blowfish_secret'] = str_repeat('k', 32); $cfg['TempDir'] = '${owner.scratch()}';
    $cfg['Servers'][1] = ['host' => 'localhost', 'socket' => '${socket}', 'auth_type' => 'cookie'];
    $cfg['VersionCheck'] = false; $cfg['SendErrorReports'] = 'never';`,
  );
  await servePhp(owner, dir, port);
  return {
    url: `http://127.0.0.1:${port}`,
    sql,
    login: { path: '/', fields: { Username: USER, Password: PASSWORD }, button: 'Log in' },
  };
}
