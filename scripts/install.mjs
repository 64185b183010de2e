// Installs each given folder's packages, unless they are already those of its lock file. It imports none of them.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const read = (path) => JSON.parse(readFileSync(path, 'utf8'));

function install(cwd) {
  const isInstalled = ([folder, { version, optional }]) => {
    const manifest = `${cwd}/${folder}/package.json`;
    return (
      folder === '' || optional || (existsSync(manifest) && read(manifest).version === version)
    );
  };
  if (Object.entries(read(`${cwd}/package-lock.json`).packages).every(isInstalled)) return;
  console.log('Installing packages.');
  // No package needs its install script, and ours would build a second time.
  execSync('npm ci --include=dev --ignore-scripts', { cwd, stdio: 'inherit' });
}

const folders = process.argv.slice(2);
(folders.length > 0 ? folders : ['.']).forEach(install);
