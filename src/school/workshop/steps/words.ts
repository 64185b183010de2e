// Backticks mark code. A mistake's phrase is what the player would see, and its advice is given
// only where no edit was found. A remark is said of an answer that is right.
import { phrases } from '../messages/message.js';
import { words as collide } from './collide/words.js';
import { words as draw } from './draw/words.js';
import { words as fall } from './fall/words.js';
import { words as flap } from './flap/words.js';
import { words as keys } from './keys/words.js';
import { words as loop } from './loop/words.js';
import { words as pipes } from './pipes/words.js';
import { words as score } from './score/words.js';
import { words as step } from './step/words.js';

/** What more than one step says, and the studio's words. */
const SHARED = {
  'see.flaps': 'Both birds flap at the same moments.',
  'see.falls': 'Neither bird flaps.',
  'see.glides': 'Both birds are held at one height.',
  notANumber:
    '`{name}` has become {value}, because a value in its calculation is missing or is text.',
  'remark.fixed-gap':
    'That is right for these pipes. If you ever vary the gaps, use `pipe.gapTop` and `pipe.gapBottom` in place of fixed numbers.',
  'remark.together.crashes':
    'That is right by itself. But with your other steps, the bird crashes in the middle of a gap. If your gaps vary, `hits` must use `pipe.gapTop` and `pipe.gapBottom`.',
  'remark.together.stops-scoring':
    'That is right by itself. But with your other steps, only the first pipe scores. Check that each new pipe has `passed: false`, and that `addPoints` looks at every pipe.',
  'remark.together.flies-through':
    'That is right by itself. But with your other steps, the bird flies through later pipes. Check that `step` tests every pipe, and not only the first.',
  'remark.own-constants':
    'That is right, with your own value for a constant. It applies only in this step.',
  'mistake.not-a-number': 'A value is no longer a number.',
  'mistake.changes-nothing': 'Your function has no effect on the game yet.',
  'advice.changes-nothing':
    'It must change the object that it is given. Returning a value, or changing a copy, does not do that.',
  'mistake.upside-down': 'The bird goes the wrong way, since on a canvas y grows downward.',
  'mistake.no-dt':
    'One of your changes does not depend on `dt`, so it is the same for a long time as for a short one.',
  'advice.no-dt': 'Multiply each rate by `dt`.',
  'mistake.wrong-points': 'A pipe gives the wrong number of points.',
  'advice.wrong-points': 'Each is worth exactly 1, once.',
  sideEffect: 'This step also changes `{name}`, which is not its job.',
  'mistake.side-effect': 'A step changes a value that is not its own.',
  'advice.side-effect': 'Leave that change out.',
  toStudio: 'If you mean to change the rules, do that in the studio, where nothing is checked.',
  'advice.upside-down': 'Falling is positive, and rising is negative.',
  value: '{name} = {value}',
  'value.xs': 'each pipe.x',
  'see.own': 'Your own key presses, under your new code.',
  'title.studio': 'Studio',
  'task.studio':
    'This is your whole game in one piece, and nothing here is checked. Change whatever you like: the numbers at the top are a good start. Your nine steps stay as they are.',
  'hint.studio':
    "Press Play it and fly for a while. Then change `GRAVITY`, and watch your own flight change. For a picture, write `const photo = new Image();` and `photo.src = 'bird.png';` at the top, and then `ctx.drawImage(photo, x, y, width, height)` in `draw`. For a sound, write `new Audio('flap.wav').play();`.",
  'see.calm': 'Your game, flying itself.',
} as const;

const TABLE = {
  ...SHARED,
  ...draw,
  ...fall,
  ...flap,
  ...keys,
  ...pipes,
  ...collide,
  ...score,
  ...step,
  ...loop,
};

export const phrase = phrases(TABLE);

type NamesAfter<
  Prefix extends string,
  Key = keyof typeof TABLE,
> = Key extends `${Prefix}${infer Rest}` ? Rest : never;

export type Mistake = NamesAfter<'mistake.'>;
export type Remark = NamesAfter<'remark.'>;
export type ScenarioName = NamesAfter<'see.'>;
