import { existsSync } from 'node:fs';
import { ensurePackages, findProgram, isRoot } from './debian.mjs';

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'microsoft-edge',
];

const PLACES = [
  ...['Google Chrome', 'Chromium', 'Microsoft Edge'].map(
    (name) => `/Applications/${name}.app/Contents/MacOS/${name}`,
  ),
  ...['ProgramFiles', 'ProgramFiles(x86)', 'LocalAppData'].flatMap((folder) => [
    `${process.env[folder]}\\Google\\Chrome\\Application\\chrome.exe`,
    `${process.env[folder]}\\Microsoft\\Edge\\Application\\msedge.exe`,
  ]),
];

const installed = () => NAMES.map(findProgram).find(Boolean) ?? PLACES.find(existsSync);

function chromiumPath() {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH names no file: ${chosen}`);
  if (!chosen && !installed()) {
    ensurePackages(['chromium'], 'No browser found. Run: CHROME_PATH=/path/to/chrome npm test');
  }
  return chosen || installed();
}

/** Puppeteer's options for a Chrome, Chromium or Edge that makes no requests of its own. */
export function chromiumOptions(...moreArgs) {
  return {
    executablePath: chromiumPath(),
    args: [
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      // Each new profile would load two hidden pages for an address bar that no test uses.
      '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup',
      // Chromium will not start as root with its sandbox. Everyone else keeps it.
      ...(isRoot ? ['--no-sandbox'] : []),
      ...moreArgs,
    ],
  };
}
