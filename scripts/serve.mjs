import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import sirv from 'sirv';

const onNoMatch = (request, response) =>
  response.writeHead(404, { 'content-type': 'text/html' }).end(readFileSync('site/404.html'));

const serveFile = sirv('site', { dev: true, onNoMatch });

const server = createServer((request, response) =>
  // The manual's links are relative, so they need the slash.
  request.url === '/manual'
    ? response.writeHead(302, { location: '/manual/' }).end()
    : serveFile(request, response),
);
server.on('listening', () =>
  console.log(`\nGap Flight is at http://127.0.0.1:${server.address().port}/`),
);
// If the port is taken, any free one will do.
server.once('error', () => server.listen(0, '127.0.0.1'));
server.listen(Number(process.env.PORT ?? 8000), '127.0.0.1');
