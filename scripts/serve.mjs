import { startDevServer } from '@web/dev-server';

function onlyDemoAndDist(context, next) {
  if (context.path === '/') return context.redirect('/demo/');
  const isPublic = /^\/(demo|dist)\//.test(context.path) && !/\.\.|%2e/i.test(context.path);
  return isPublic ? next() : undefined;
}

const { config } = await startDevServer({
  config: {
    hostname: '127.0.0.1',
    port: Number(process.env.PORT) || undefined,
    middleware: [onlyDemoAndDist],
  },
  readCliArgs: false,
  readFileConfig: false,
  logStartMessage: false,
});
console.log(`\nGap Flight is at http://127.0.0.1:${config.port}/demo/`);
