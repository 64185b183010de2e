import { runInNewContext } from 'node:vm';
import { gamePage } from '../../../src/entries/workshop.js';

const NAMES =
  'newGame, draw, fall, flap, onKeyDown, movePipes, hits, isOutside, addPoints, step, onFrame';

/** The functions of a downloaded game, without its glue. */
export const codeOf = (sources = {}) =>
  `${gamePage(sources).match(/\/\/ >>>>>[^]*\/\/ <<<<</)[0]}\n;({ ${NAMES} })`;

export const load = (sources) => runInNewContext(codeOf(sources));
