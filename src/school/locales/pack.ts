import type { Phrase } from '../../ui/words/language.js';
import type { meaning, slip } from '../workshop/checker/repair/words.js';
import type { phrase as checker } from '../workshop/checker/words.js';
import type { phrase as files } from '../workshop/files/words.js';
import type { phrase as gameFile } from '../workshop/game-file/words.js';
import type { phrase as program } from '../workshop/program/words.js';
import type { phrase as sandbox } from '../workshop/sandbox/words.js';
import type { phrase as steps } from '../workshop/steps/words.js';
import type { phrase as ui } from '../workshop/elements/words.js';

type Tables = [
  typeof meaning,
  typeof slip,
  typeof checker,
  typeof files,
  typeof gameFile,
  typeof program,
  typeof sandbox,
  typeof steps,
  typeof ui,
];

/** A language that we ship must have every phrase of the workshop, and no other. */
export type WorkshopPack = Record<NonNullable<Tables[number]['names']>, Phrase>;
