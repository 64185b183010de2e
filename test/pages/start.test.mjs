import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { test } from 'node:test';
import { ROOT } from './support.mjs';

test('npm start serves the site and the licenses, and only on 127.0.0.1', async (t) => {
  const env = { ...process.env, PORT: '0' };
  const server = spawn('node', ['scripts/serve.mjs'], { cwd: ROOT, env });
  t.after(() => server.kill());
  const [origin] = String(await once(server.stdout, 'data')).match(/http:[^\s]*?\d+(?=\/)/);
  const text = async (path) => (await fetch(origin + path)).text();
  assert.match(await text('/'), /<gap-flight/);
  assert.match(await text('/dist/LICENSES.txt'), /Redistribution and use/);
  assert.equal((await fetch(`${origin}/package.json`)).status, 404);
  await assert.rejects(fetch(origin.replace('127.0.0.1', '127.0.0.2')));
});
