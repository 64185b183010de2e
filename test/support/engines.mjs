import { chromeLauncher } from '@web/test-runner-chrome';
import puppeteer from 'puppeteer-core';
import { chromiumOptions } from '../../scripts/chromium.mjs';
import { ensurePackages, findProgram } from '../../scripts/debian.mjs';
import { puppeteerDriver } from './puppeteer-driver.mjs';
import { WebKitLauncher } from './webkit.mjs';

function withPuppeteer(options) {
  const launcher = chromeLauncher(options);
  launcher.driverFor = (session) => puppeteerDriver(launcher.getPage(session.id));
  return launcher;
}

export function firefoxOptions() {
  ensurePackages(['firefox-esr']);
  return { browser: 'firefox', executablePath: findProgram('firefox-esr') };
}

const LAUNCHERS = {
  chromium: () => withPuppeteer({ launchOptions: chromiumOptions() }),
  firefox: () =>
    Object.assign(withPuppeteer({ puppeteer, launchOptions: firefoxOptions() }), {
      name: 'Firefox',
    }),
  webkit: () => new WebKitLauncher(),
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
