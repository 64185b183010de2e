import { chromeLauncher } from '@web/test-runner-chrome';
import { chromiumOptions } from '../../scripts/chromium.mjs';
import { puppeteerDriver } from './puppeteer-driver.mjs';

function withPuppeteer(options) {
  const launcher = chromeLauncher(options);
  launcher.driverFor = (session) => puppeteerDriver(launcher.getPage(session.id));
  return launcher;
}

const LAUNCHERS = {
  chromium: () => withPuppeteer({ launchOptions: chromiumOptions() }),
};

export const launcherFor = (engine) => LAUNCHERS[engine]();

/** Lets a test ask for trusted input, which only the browser's driver can send. */
export const driverPlugin = {
  name: 'driver',
  async executeCommand({ command, payload, session }) {
    if (command !== 'drive') return undefined;
    await session.browser.driverFor(session)[payload.action](...payload.args);
    return true;
  },
};
