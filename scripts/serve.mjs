import { createServer } from 'node:http';
import sirv from 'sirv';
import { sitePage } from './site.mjs';

const FOLDERS = { demo: sirv('demo', { dev: true }), dist: sirv('dist', { dev: true }) };

const server = createServer((request, response) => {
  const [, folder, path] = /^\/(demo|dist)(\/.*)/.exec(request.url) ?? [];
  const page = sitePage(request.url);
  if (page) response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).end(page);
  else if (folder) FOLDERS[folder](Object.assign(request, { url: path }), response);
  else response.writeHead(request.url === '/' ? 302 : 404, { location: '/demo/' }).end();
});
server.on('listening', () =>
  console.log(`\nGap Flight is at http://127.0.0.1:${server.address().port}/demo/`),
);
// If the port is taken, any free one will do.
server.once('error', () => server.listen(0, '127.0.0.1'));
server.listen(Number(process.env.PORT ?? 8000), '127.0.0.1');
