import { spawn } from 'node:child_process';

/**
 * Starts a program that runs until it is stopped, or until this process exits.
 * `stop` also resolves for a program that has already ended by itself.
 */
export function startProgram(program, words, options = {}) {
  // In a process group of its own, a signal also reaches the programs that it starts.
  const child = spawn(program, words, { stdio: 'ignore', ...options, detached: true });
  const ended = new Promise((done) => child.on('exit', done));
  const signal = (name) => {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, name);
  };
  process.on('exit', () => signal('SIGKILL'));
  return {
    stderr: child.stderr,
    ended,
    async stop(name = 'SIGTERM') {
      signal(name);
      await ended;
    },
  };
}

// Ctrl+C does not reach those groups, and by default it ends Node without an exit event.
for (const name of ['SIGINT', 'SIGTERM']) process.on(name, () => process.exit(1));
