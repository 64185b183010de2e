import assert from 'node:assert/strict';
import { test } from 'node:test';
import { build } from 'esbuild';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import {
  assertReadingBeside,
  documentOf,
  flyTo,
  optionsOf,
  snippetFromBuilder,
  textOf,
  useBrowser,
} from '../support/site.mjs';

const context = useBrowser();

/** The builder's snippet as JSX, as it would stand in an MDX file, inside a component with state. */
const appSource = (snippet) => `
  import React from 'react';
  import 'gap-flight';
  export function App() {
    const [score, setScore] = React.useState('not hydrated');
    React.useEffect(() => setScore('hydrated'), []);
    return <>
      ${snippet.replace('<gap-flight ', '<gap-flight ongap-flight-score={(event) => setScore(event.detail.score)} ')}
      <output>{score}</output>
    </>;
  }`;

async function bundle(contents, options) {
  const stdin = { contents, loader: 'jsx', resolveDir: import.meta.dirname };
  const { outputFiles } = await build({ stdin, bundle: true, write: false, ...options });
  return outputFiles[0].text;
}

test('React 19 renders it on the server, hydrates with no warning, and hears its events', async () => {
  const app = appSource(
    await snippetFromBuilder(context, 'docusaurus', { 'flap-velocity': '-175', reading: true }),
  );
  const server = await bundle(app, { platform: 'node', format: 'esm', plugins: [sharedReact] });
  const { App } = await import(`data:text/javascript,${encodeURIComponent(server)}`);
  const markup = renderToString(createElement(App));
  assert.match(markup, /<gap-flight flap-velocity="-175">/);

  // React's development build logs any mismatch as an error, which fails the test.
  const hydrate = `import { hydrateRoot } from 'react-dom/client'; hydrateRoot(document.querySelector('main'), <App />);`;
  context.site.publish(await bundle(app + hydrate), { path: '/client.js' });
  const page = await context.open(
    context.site.publish(documentOf(`<main>${markup}</main><script src="/client.js"></script>`)),
  );
  await page.waitForFunction(() => document.querySelector('output').textContent === 'hydrated', {
    polling: 'mutation',
  });
  assert.equal((await optionsOf(page)).flapVelocity, -175);
  await assertReadingBeside(page);
  await flyTo(page);
  await page.keyboard.press('p');
  // React renders in a task of its own.
  while ((await textOf(page, 'output')) === 'hydrated');
  assert.equal(await textOf(page, 'output'), '1');
});

/** Hooks work only with the copy of React that the renderer uses. Node loads the package itself. */
const sharedReact = {
  name: 'shared-react',
  setup: (builder) =>
    builder.onResolve({ filter: /^(react|gap-flight)$/ }, ({ path }) => ({
      path: import.meta.resolve(path),
      external: true,
    })),
};
