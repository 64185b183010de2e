import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from './ports.mjs';
import { startProgram } from './programs.mjs';

/** Starts a WebDriver server and one session. `commandFor` gives the command line for a port. */
export async function startSession(commandFor, capabilities = {}) {
  const port = await freePort();
  const [program, ...words] = commandFor(port);
  const server = startProgram(program, words);
  let url = `http://127.0.0.1:${port}`;
  for (let tries = 0; !(await fetch(`${url}/status`).catch(() => null)); tries++) {
    if (tries > 300) throw new Error(`${program} did not start`);
    await sleep(100);
  }

  async function call(path, body = {}) {
    const headers = { 'content-type': 'application/json' };
    const response = await fetch(url + path, {
      method: 'POST',
      headers,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  url += `/session/${(await call('/session', { capabilities })).sessionId}`;

  return {
    call,
    act: (type, ...actions) => call('/actions', { actions: [{ type, id: type, actions }] }),
    async stop() {
      await fetch(url, { method: 'DELETE' });
      await server.stop();
    },
  };
}
