import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export const isRoot = process.getuid?.() === 0;

export function findProgram(name) {
  const folders = [...process.env.PATH.split(delimiter), '/usr/sbin'];
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

function hasPackage(name) {
  const { stdout } = spawnSync('dpkg-query', ['-W', '-f=${Status}', name], { encoding: 'utf8' });
  return stdout === 'install ok installed';
}

/** Installs whichever of these Debian packages are missing, or prints the line to run and exits. */
export function ensurePackages(names, otherwise = '') {
  const missing = names.filter((name) => !hasPackage(name));
  if (missing.length === 0) return;
  const hasApt = findProgram('apt-get');
  if (!hasApt || !(isRoot || spawnSync('sudo', ['-n', 'true']).status === 0)) {
    const line = `sudo apt-get update && sudo apt-get install -y ${missing.join(' ')}`;
    console.error(hasApt || !otherwise ? `Missing programs. Run: ${line}` : otherwise);
    process.exit(1);
  }
  console.log(`Installing from Debian's packages: ${missing.join(' ')}`);
  const apt = (...words) => {
    // Suites run at the same time, and apt refuses to run twice.
    const command = [
      'flock',
      '/var/lib/apt',
      'env',
      'DEBIAN_FRONTEND=noninteractive',
      'apt-get',
      '-qq',
      ...words,
    ];
    const [program, ...rest] = isRoot ? command : ['sudo', ...command];
    execFileSync(program, rest, { stdio: ['ignore', 'ignore', 'inherit'] });
  };
  apt('update');
  apt('install', '-y', '--no-install-recommends', ...missing);
}
