import type { StepName } from '../../steps.js';
import { collideTrials } from './collide.js';
import { drawTrials } from './draw.js';
import { fallTrials } from './fall.js';
import { flapTrials } from './flap.js';
import { keyTrials } from './keys.js';
import { loopTrials } from './loop.js';
import { pipeTrials } from './pipes.js';
import { scoreTrials } from './score.js';
import { stepTrials } from './step.js';
import type { Trials } from './trial.js';

export const TRIALS: Record<StepName, Trials> = {
  draw: drawTrials,
  fall: fallTrials,
  flap: flapTrials,
  keys: keyTrials,
  pipes: pipeTrials,
  collide: collideTrials,
  score: scoreTrials,
  step: stepTrials,
  loop: loopTrials,
};
