import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import puppeteer from 'puppeteer-core';
import { chromiumOptions } from '../../scripts/chromium.mjs';
import { scratchFolder } from '../support/scratch.mjs';
import { startProgram } from '../support/programs.mjs';

/** Orca hangs with no audio device, so its speech goes to none. */
const SILENT = {
  '.config/speech-dispatcher/speechd.conf': 'AudioOutputMethod "libao"\n',
  '.libao': 'default_driver=null\n',
  // Orca buffers its log. A line at a time, a test can wait for what it says.
  '.local/share/orca/orca-customizations.py':
    'import orca.debug\norca.debug.debugFile.reconfigure(line_buffering=True)\n',
  // Reading a new page aloud moves the caret, which takes the focus from where a test has put it.
  '.local/share/orca/user-settings.conf': JSON.stringify({
    general: { sayAllOnLoad: false },
    profiles: { default: { profile: ['Default', 'default'] } },
    pronunciations: {},
    keybindings: {},
  }),
};

/** Waits for something that another program does. */
export async function until(isSo) {
  while (!(await isSo())) await new Promise((done) => setTimeout(done, 20));
}

/** A window manager, Orca and a headed Chromium, in the X and D-Bus session of this process. */
export async function startDesktop() {
  const home = scratchFolder({ ...SILENT, 'orca.log': '' });
  const env = {
    ...process.env,
    HOME: home,
    XDG_RUNTIME_DIR: home,
    XDG_CONFIG_HOME: `${home}/.config`,
  };
  const start = (program, ...words) => startProgram(program, words, { env });
  const spoken = () =>
    [
      ...readFileSync(`${home}/orca.log`, 'utf8').matchAll(
        /SPEECH OUTPUT: '(.*?)'\s*(?:voice|\{)/g,
      ),
    ].map(([, words]) => words.trim());

  // If Orca is ready first, it starts the speech server or the bus itself, and our copy exits.
  const programs = [
    start('speech-dispatcher', '-s', '-t', '0'),
    start('openbox'),
    start('/usr/libexec/at-spi-bus-launcher', '--launch-immediately'),
    start('orca', '--replace', '--debug-file', `${home}/orca.log`),
  ];
  await until(() => spoken().includes('Screen reader on.'));
  const options = chromiumOptions('--force-renderer-accessibility', '--window-size=1200,1000');
  const browser = await puppeteer.launch({
    ...options,
    headless: false,
    defaultViewport: null,
    env,
  });

  return {
    browser,
    spoken,
    /** Orca does not see a driver's keys, so they go through X. */
    press: (key) => execFileSync('xdotool', ['key', key]),
    type: (text) => execFileSync('xdotool', ['type', '--', text]),
    async stop() {
      await browser.close();
      await Promise.all(programs.map((program) => program.stop('SIGKILL')));
    },
  };
}
