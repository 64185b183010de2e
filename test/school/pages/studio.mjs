// Follows the recipes at the end of the tutorial, as a learner would.
import { readFileSync } from 'node:fs';
import { programOf } from '../../../src/school/workshop/program/program.js';

export const PLAIN_PROGRAM = programOf({}).text;

const tutorial = readFileSync(new URL('../../../demo/tutorial.md', import.meta.url), 'utf8');
const [load, draw, gaps, flap, crash, gameOver, best] = [
  ...tutorial.split('class="recipes"')[1].matchAll(/```js\n(.*?)```/gs),
].map(([, code]) => code);

/** The program after all five recipes. */
export const dressed = (program) =>
  load +
  program
    .replace(/^function draw.*?^}/ms, draw)
    .replace(/game\.pipes\.push.*/, gaps)
    .replace('function flap(bird) {', `$&\n${flap}`)
    .replace('game.score += 1;', `$&\n${flap.replace('flap', 'point')}`)
    .replace('if (!game.lost) addPoints(game);', `$&\n${crash}`)
    .replace('// More drawing goes here.', gameOver + best);
