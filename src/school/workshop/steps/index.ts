import type { Language } from '../../../ui/words/language.js';
import { table } from '../code/table.js';
import { messageNamed, textIn, type Message } from '../messages/message.js';
import { collide } from './collide/index.js';
import { draw } from './draw/index.js';
import { fall } from './fall/index.js';
import { flap } from './flap/index.js';
import { keys } from './keys/index.js';
import { loop } from './loop/index.js';
import { pipes } from './pipes/index.js';
import { score } from './score/index.js';
import { step } from './step/index.js';
import { STUDIO_SCENARIO, type Scenario } from './scenario.js';
import { phrase } from './words.js';

export const STEPS = { draw, fall, flap, keys, pipes, collide, score, step, loop };

export type StepName = keyof typeof STEPS;
export const STEP_NAMES = Object.keys(STEPS) as readonly StepName[];

/** The studio follows the nine steps. It holds the whole program, and is not checked. */
export type DraftName = StepName | 'studio';
export const DRAFT_NAMES: readonly DraftName[] = [...STEP_NAMES, 'studio'];

/** The studio is empty until it is edited, and meanwhile shows the steps' program. */
export const starterOf = (name: DraftName): string =>
  name === 'studio' ? '' : STEPS[name].starter;

/** A starter with its comments in a language. */
export function starterIn(language: Language, name: StepName): string {
  let count = 0;
  return STEPS[name].starter.replace(/(?<=\/\/ ).*/g, (english) => {
    const comment = messageNamed(`starter.${name}.${++count}`);
    return comment ? textIn(language, comment).replace(/\s+/g, ' ') : english;
  });
}

export const titleOf = (name: DraftName): Message => phrase(`title.${name}`);

export const firstScenarioOf = (name: DraftName): Scenario =>
  name === 'studio' ? STUDIO_SCENARIO : STEPS[name].scenarios[0];

/** A learner's code for some of the steps. */
export type Sources = Readonly<Partial<Record<StepName, string>>>;

export const functionsOf = (name: StepName): string[] => Object.keys(STEPS[name].functions);

/** Those of one of the steps' functions, such as "bird, dt". Undefined for any other name. */
export const parametersOf = (name: string): string | undefined =>
  Object.values(STEPS).find(({ functions }) => Object.hasOwn(functions, name))?.functions[name];

/** Far more than any step needs. */
export const MAX_SOURCE_LENGTH = 20_000;
export const MAX_STUDIO_LENGTH = 50_000;

/** What the game's own objects have. */
export const PROPERTIES: Readonly<Record<string, readonly string[]>> = table({
  bird: ['y', 'velocity'],
  pipe: ['x', 'gapTop', 'gapBottom', 'passed'],
  game: ['tick', 'score', 'lost', 'owed', 'bird', 'pipes'],
  event: ['code', 'key', 'keyCode', 'repeat', 'preventDefault'],
});
