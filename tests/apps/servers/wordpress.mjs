// WordPress, with 45 posts of ours in three categories, and a menu.
import fs from 'node:fs';
import { writeFile } from '../../lib/scratch.mjs';
import { startDatabase } from './mariadb.mjs';
import { PASSWORD, USER, copyTree, freePort, run, servePhp } from './server.mjs';

const THEME = 'twentytwentyone';

const NO_CALLS_OUT = `<?php
add_filter('pre_http_request', fn() => new WP_Error('offline', 'offline'));
add_filter('pre_wp_mail', '__return_true');
add_filter('pre_option_show_avatars', '__return_zero');
add_filter('should_load_remote_block_patterns', '__return_false');
add_filter('wp_resource_hints', '__return_empty_array', 99);
add_action('admin_init', function () {
  foreach (['core', 'plugins', 'themes'] as $part) remove_action('admin_init', "_maybe_update_$part");
}, 1);
add_action('wp_dashboard_setup', fn() => remove_meta_box('dashboard_primary', 'dashboard', 'side'));`;

const content = (dir) => `<?php
define('WP_INSTALLING', true);
$_SERVER['HTTP_HOST'] = '127.0.0.1';
require '${dir}/wp-load.php';
require ABSPATH . 'wp-admin/includes/upgrade.php';
wp_install('Tea Journal', '${USER}', '${USER}@example.test', false, '', '${PASSWORD}');
foreach (['permalink_structure', 'ping_sites', 'default_pingback_flag'] as $option) update_option($option, '');
wp_set_current_user(1);
$categories = array_map('wp_create_category', ['News', 'Recipes', 'Travel']);
foreach (range(1, 45) as $n) {
  wp_insert_post(['post_title' => "Tasting note $n", 'post_content' => "<p>Cup $n</p>", 'post_category' => [$categories[$n % 3]],
    'post_status' => $n % 5 ? 'publish' : 'draft', 'post_date' => date('Y-m-d H:i:s', strtotime("2024-01-01 +$n days"))]);
}
$menu = wp_create_nav_menu('Main');
foreach (['Home', 'About', 'Shop', 'Contact'] as $title) {
  wp_update_nav_menu_item($menu, 0, ['menu-item-title' => $title, 'menu-item-url' => "/#$title", 'menu-item-status' => 'publish']);
}`;

export async function start(owner) {
  const dir = `${owner.scratch()}/site`;
  const [{ socket, sql }, port] = await Promise.all([
    startDatabase(owner, 'wp'),
    freePort(),
    copyTree('/usr/share/wordpress', dir),
  ]);
  const url = `http://127.0.0.1:${port}`;
  if (!fs.existsSync(`${dir}/wp-content/themes/${THEME}`))
    await copyTree(`/var/lib/wordpress/wp-content/themes/${THEME}`, `${dir}/wp-content/themes/`);
  const constants = {
    DB_NAME: 'wp',
    DB_USER: USER,
    DB_PASSWORD: PASSWORD,
    DB_HOST: `localhost:${socket}`,
    DB_CHARSET: 'utf8mb4',
    WP_HOME: url,
    WP_SITEURL: url,
    WP_DEFAULT_THEME: THEME,
    WP_HTTP_BLOCK_EXTERNAL: true,
    AUTOMATIC_UPDATER_DISABLED: true,
    DISABLE_WP_CRON: true,
  };
  writeFile(
    `${dir}/wp-config.php`,
    `<?php ${Object.entries(constants)
      .map(([name, value]) => `define('${name}', ${JSON.stringify(value)});`)
      .join('\n')}
    $table_prefix = 'wp_'; require ABSPATH . 'wp-settings.php';`,
  );
  writeFile(`${dir}/wp-content/mu-plugins/offline.php`, NO_CALLS_OUT);
  await run(['php'], { input: content(dir) });
  await servePhp(owner, dir, port);
  return {
    url,
    sql,
    login: {
      path: '/wp-login.php',
      fields: { 'Username or Email Address': USER, Password: PASSWORD },
      button: 'Log In',
    },
  };
}
