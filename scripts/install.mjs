// Installs the packages unless they are already those of the lock file. It imports none of them.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const read = (path) => JSON.parse(readFileSync(path, 'utf8'));

const isInstalled = ([folder, { version, optional }]) =>
  folder === '' ||
  optional ||
  (existsSync(`${folder}/package.json`) && read(`${folder}/package.json`).version === version);

if (!Object.entries(read('package-lock.json').packages).every(isInstalled)) {
  console.log('Installing packages.');
  // No package needs its install script, and ours would build a second time.
  execSync('npm ci --include=dev --ignore-scripts', { stdio: 'inherit' });
}
