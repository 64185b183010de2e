import { phrases, type Value } from '../messages/message.js';

/**
 * What the workshop refuses in a learner's code. The part of a name after `refused.`, and before
 * any other dot, is the name of the mistake. Backticks mark code.
 */
const REFUSALS = {
  'refused.too-long':
    'This is over {most} characters, which is too long to run. One step needs a few hundred.',
  'refused.no-function':
    'There is no function called `{name}` yet, and the game needs one. It begins with `function {name}({parameters})`.',
  'refused.bad-canvas-call.count':
    '`ctx.{name}` needs {needed} values, and has {given}: `{parameters}`.',
  'refused.bad-canvas-call.radius': 'A radius cannot be negative, and this one in `ctx.{name}` is.',
  'refused.bad-canvas-call.picture': '`ctx.{name}` needs a picture first, made with `new Image()`.',
  'refused.bad-canvas-call.image': '`ctx.drawImage` needs 3, 5 or 9 values.',
  'refused.bad-canvas-call.dash': '`ctx.setLineDash` needs a list, such as `[4, 2]`.',
  'refused.bad-canvas-call.transform': '`ctx.setTransform` needs 6 numbers.',
  'refused.bad-canvas-call.color':
    '`ctx.{name}()` takes no color. Set `ctx.fillStyle` or `ctx.strokeStyle` before it.',
  'refused.bad-canvas-call.number': 'One of the values in `ctx.{name}` is not a number.',
  'refused.bad-canvas-call.offset': '`addColorStop` needs a number from 0 to 1 first.',
  'refused.bad-canvas-call.stop': "`'{value}'` in `addColorStop` is not a color.",
  'refused.no-begin-path':
    'The path keeps every shape from every frame, so the game gets slower and slower. Call `ctx.beginPath()` before each new shape.',
  'refused.too-much-drawing':
    'This draws too much in one frame, so it was stopped. The limit is {most} calls, and a shadow counts for 20.',
  'refused.missing-file':
    'There is no file called `{value}`. Check its spelling against the list under Files, or add it there.',
  'refused.missing-file.sound': '`{value}` is a picture, and `Audio` needs a sound.',
  'refused.missing-file.picture': '`{value}` is a sound, and `Image` needs a picture.',
  'refused.bad-volume':
    'A volume is a number from 0 to 1, such as 0.5 for half. This one is `{value}`.',
} as const;

export const phrase = phrases(REFUSALS);

/** Makes the error that our code in the sandbox throws. */
export type Refuse = (name: keyof typeof REFUSALS, values?: Record<string, Value>) => Error;
