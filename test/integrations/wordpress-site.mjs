import { execFileSync } from 'node:child_process';
import { ensurePackages, findProgram, isRoot } from '../../scripts/debian.mjs';
import { freePort } from '../support/ports.mjs';
import { startProgram } from '../support/programs.mjs';
import { scratchFolder, writeFiles } from '../support/scratch.mjs';

export const PASSWORD = 'for-tests-only';

export const installWordPress = () =>
  ensurePackages([
    'wordpress',
    'wordpress-theme-twentytwentyone',
    'wordpress-theme-twentytwentythree',
    'php-cli',
    'php-mysql',
    'mariadb-server',
  ]);

const config = (origin, socket) => `<?php
define('DB_NAME', 'site');
define('DB_USER', 'root');
define('DB_PASSWORD', '');
define('DB_HOST', 'localhost:${socket}');
define('DB_CHARSET', 'utf8mb4');
define('WP_HOME', '${origin}');
define('WP_SITEURL', '${origin}');
define('WP_HTTP_BLOCK_EXTERNAL', true);
define('DISABLE_WP_CRON', true);
define('FS_METHOD', 'direct');
define('WP_DEFAULT_THEME', 'twentytwentythree');
$table_prefix = 'wp_';
defined('ABSPATH') || define('ABSPATH', __DIR__ . '/');
require_once ABSPATH . 'wp-settings.php';`;

/** Nothing leaves the machine, and any PHP warning from the plugin breaks the page. */
const OFFLINE = `<?php
add_filter('pre_http_request', fn() => new WP_Error('offline', 'offline'));
add_filter('pre_wp_mail', '__return_true');
add_filter('pre_option_show_avatars', '__return_zero');
add_filter('should_load_remote_block_patterns', '__return_false');
add_filter('use_block_editor_for_post', fn() => !isset($_GET['classic']));
add_filter('emoji_svg_url', '__return_false');
remove_action('wp_head', 'print_emoji_detection_script', 7);
add_action('admin_init', fn() => remove_action('admin_print_scripts', 'print_emoji_detection_script'));
set_error_handler(fn($level, $message, $file) => str_contains($file, 'plugins/gap-flight') ? die("$message in $file") : true);`;

const SETUP = `
define('WP_INSTALLING', true);
require 'wp-load.php';
require 'wp-admin/includes/upgrade.php';
wp_install('Site', 'admin', 'admin@example.test', false, '', '${PASSWORD}');
update_option('permalink_structure', '');
wp_insert_user(['user_login' => 'author', 'user_pass' => '${PASSWORD}', 'role' => 'author']);`;

/** Starts a server, and waits for the line with which it says that it is ready. */
function startUntil(readyLine, program, words) {
  const server = startProgram(findProgram(program), words, { stdio: ['ignore', 'ignore', 'pipe'] });
  let log = '';
  return new Promise((ready, fail) => {
    server.stderr.on('data', (text) => (log += text).includes(readyLine) && ready(server));
    server.ended.then(() => fail(new Error(log)));
  });
}

/** A fresh WordPress on loopback, with an Administrator and an Author. */
export async function startWordPress() {
  const folder = scratchFolder();
  const [site, socket] = [`${folder}/site`, `${folder}/db.sock`];
  const database = ['--no-defaults', `--datadir=${folder}/db`, ...(isRoot ? ['--user=root'] : [])];
  execFileSync('mariadb-install-db', [...database, '--auth-root-authentication-method=normal'], {
    stdio: 'pipe',
  });
  const mariadb = await startUntil('ready for connections', 'mariadbd', [
    ...database,
    '--skip-networking',
    `--socket=${socket}`,
  ]);
  execFileSync('mariadb', [
    '--no-defaults',
    `--socket=${socket}`,
    '-uroot',
    '-e',
    'create database site',
  ]);

  // Debian's tree is full of links, which the copy must not write through.
  execFileSync('cp', ['-rL', '/usr/share/wordpress', site]);
  const host = `127.0.0.1:${await freePort()}`;
  const origin = `http://${host}`;
  writeFiles(site, {
    'wp-config.php': config(origin, socket),
    'wp-content/mu-plugins/offline.php': OFFLINE,
  });
  const php = (code) =>
    execFileSync('php', ['-r', `$_SERVER['HTTP_HOST'] = '${host}'; ${code}`], { cwd: site });
  php(SETUP);
  const server = await startUntil('started', 'php', ['-S', host, '-t', site]);

  return {
    origin,
    php: (code) => php(`require 'wp-load.php'; ${code}`),
    switchTheme: (name) => php(`require 'wp-load.php'; switch_theme('${name}');`),
    stop: () => Promise.all([server.stop(), mariadb.stop()]),
  };
}
