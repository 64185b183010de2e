// One tab in each engine, behind the few calls that all three drivers can make.
import puppeteer from 'puppeteer-core';
import { chromiumOptions } from '../../../scripts/chromium.mjs';
import { firefoxOptions } from '../../support/engines.mjs';
import { puppeteerDriver } from '../../support/puppeteer-driver.mjs';
import { startWebKit, webKitDriver } from '../../support/webkit.mjs';

async function puppeteerTab(options) {
  const browser = await puppeteer.launch(options);
  const page = await browser.newPage();
  return {
    ...puppeteerDriver(page),
    go: (url) => page.goto(url),
    reload: () => page.reload(),
    run: (...args) => page.evaluate(...args),
    close: () => browser.close(),
  };
}

export const TABS = {
  Chromium: () => puppeteerTab(chromiumOptions()),
  Firefox: () => puppeteerTab(firefoxOptions()),
  async WebKit() {
    const session = await startWebKit();
    return {
      ...webKitDriver(session),
      go: (url) => session.call('/url', { url }),
      reload: () => session.call('/refresh'),
      run: (action, ...args) =>
        session.call('/execute/sync', { script: `return (${action})(...arguments)`, args }),
      close: session.stop,
    };
  },
};
