import { createServer } from 'node:http';
import sirv from 'sirv';
import { notFoundPage, sitePage } from './site.mjs';

const FOLDERS = { demo: sirv('demo', { dev: true }), dist: sirv('dist', { dev: true }) };

const HTML = { 'content-type': 'text/html; charset=utf-8' };

const server = createServer((request, response) => {
  const [, folder, path] = /^\/(demo|dist)(\/.*)/.exec(request.url) ?? [];
  const page = sitePage(request.url);
  const notFound = () => response.writeHead(404, HTML).end(notFoundPage());
  if (page) response.writeHead(200, HTML).end(page);
  else if (/^\/(demo|dist\/?)?(\?|$)/.test(request.url))
    response.writeHead(302, { location: '/demo/' }).end();
  else if (folder) FOLDERS[folder](Object.assign(request, { url: path }), response, notFound);
  else notFound();
});
server.on('listening', () =>
  console.log(`\nGap Flight is at http://127.0.0.1:${server.address().port}/demo/`),
);
// If the port is taken, any free one will do.
server.once('error', () => server.listen(0, '127.0.0.1'));
server.listen(Number(process.env.PORT ?? 8000), '127.0.0.1');
