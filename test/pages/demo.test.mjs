import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import {
  assertAccessible,
  assertNoSidewaysScroll,
  assertReadingBeside,
  flyTo,
  ROOT,
  useBrowser,
} from './support.mjs';

const { open } = useBrowser();

test('the first article plays to three points, with its reading copy beside it', async () => {
  const page = await open('/demo/', { width: 720 });
  await assertReadingBeside(page);
  await flyTo(page, 3);
});

for (const name of readdirSync(`${ROOT}/demo`).filter((file) => file.endsWith('.html'))) {
  for (const [width, scheme] of [
    [360, 'dark'],
    [720, 'light'],
  ]) {
    test(`${name} fits ${width} px and passes axe when ${scheme}`, async () => {
      const page = await open(`/demo/${name}`, { width, scheme });
      await assertNoSidewaysScroll(page);
      await assertAccessible(page);
    });
  }
}
