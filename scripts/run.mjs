import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Runs a command to its end, and marks this process as failed if it fails. */
export async function run(command) {
  const [code] = await once(spawn(command, { shell: true, stdio: 'inherit' }), 'exit');
  if (code !== 0) process.exitCode = 1;
  return code === 0;
}
