import { copyFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { scratchFolder } from '../../support/scratch.mjs';
import { ROOT } from '../../support/site.mjs';

/** Opens one of our pages from a folder that holds nothing else. */
export function openAlone(context, name, options) {
  const path = `${scratchFolder()}/${name}`;
  copyFileSync(`${ROOT}/dist/${name}`, path);
  return context.open(pathToFileURL(path).href, options);
}

/** Does something that downloads a file, and gives the file's bytes. */
export async function downloadedBy(page, act) {
  await page.evaluate(() => {
    const create = URL.createObjectURL;
    window.downloaded = new Promise(
      (done) => (URL.createObjectURL = (file) => (done(file), create(file))),
    );
    HTMLAnchorElement.prototype.click = () => {};
  });
  await act();
  const address = await page.evaluate(async () => {
    const reader = new FileReader();
    reader.readAsDataURL(await window.downloaded);
    return new Promise((done) => (reader.onload = () => done(reader.result)));
  });
  return Buffer.from(address.split(',')[1], 'base64');
}
