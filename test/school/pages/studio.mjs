// Follows the recipes at the end of the tutorial, as a learner would.
import { readFileSync } from 'node:fs';
import { programOf } from '../../../src/school/workshop/program/program.js';

export const PLAIN_PROGRAM = programOf({}).text;

const tutorial = readFileSync(new URL('../../../demo/tutorial.md', import.meta.url), 'utf8');
const recipes = tutorial.split('class="recipes"')[1];
export const RECIPES = [...recipes.matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);
const [load, helpers, gaps, flap, crash, gameOver, best] = RECIPES;
const [sky, bird, pipe, ground] = [...recipes.matchAll(/^\d\. \w+ `(.*?)`/gm)].map(
  ([, line]) => line,
);

/** The program after all five recipes. */
export const dressed = (program) =>
  load +
  helpers +
  program
    .replace(/ctx\.clearRect.*/, sky)
    .replace(/ctx\.fillRect\(BIRD_X.*/, bird)
    .replace(/ctx\.fillRect\(pipe.*\n.*(\n {2}})/, `${pipe}$1\n  ${ground}`)
    .replace(/game\.pipes\.push.*/, gaps)
    .replace('function flap(bird) {', `$&\n${flap}`)
    .replace('game.score += 1;', `$&\n${flap.replace('flap', 'point')}`)
    .replace('if (!game.lost) addPoints(game);', `$&\n${crash}`)
    .replace(/ctx\.fillText\(game\.score.*\n/, `$&${gameOver}${best}`);
