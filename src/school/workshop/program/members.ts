import { table } from '../code/table.js';
import { FACTORIES, METHODS, STYLES } from '../sandbox/canvas-api.js';
import { PROPERTIES } from '../steps/index.js';

/** The properties of each kind of value that a learner's code meets. */
export const MEMBERS: Readonly<Record<string, readonly string[]>> = table({
  ...PROPERTIES,
  ctx: [...Object.keys({ ...METHODS, ...FACTORIES, ...STYLES }), 'canvas'],
  Math: Object.getOwnPropertyNames(Math),
  console: ['log'],
  sound: 'src play pause volume loop muted currentTime paused ended'.split(' '),
  picture: 'src onload width height naturalWidth naturalHeight'.split(' '),
  list: 'length push pop shift unshift filter forEach map some every find splice slice includes indexOf concat'.split(
    ' ',
  ),
});
