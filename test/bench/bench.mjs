import { benchAutopilot } from './autopilot.mjs';
import { benchBrowser } from './browser.mjs';
import { benchChecker } from './checker.mjs';
import { benchCore } from './core.mjs';
import { benchRescue } from './rescue.mjs';
import { sizeOf } from './sizes.mjs';

const report = (name, value) => console.log(`${name.padEnd(60)}${value}`);

for (const file of ['gap-flight.game.js', 'gap-flight.js', 'gap-flight.workshop.js'])
  report(`${file}, brotli (kB)`, sizeOf(file).toFixed(1));
benchCore(report);
benchRescue(report);
benchAutopilot(report);
await benchBrowser(report);
await benchChecker(report);
