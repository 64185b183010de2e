import type { brickWords } from '../../bricks/words.js';
import type { figureWords } from '../../figure/words.js';
import type { flightWords } from '../../flight/words.js';
import type { inspectorWords } from '../../inspector/words.js';
import type { gameWords } from '../../shell/words.js';
import type { tuningWords } from '../../widgets/words.js';
import type { valueWords } from '../../value/words.js';
import type { Phrase } from '../../words/language.js';

type Sections = [
  typeof gameWords,
  typeof flightWords,
  typeof brickWords,
  typeof figureWords,
  typeof inspectorWords,
  typeof tuningWords,
  typeof valueWords,
];

/** A language that we ship must have every phrase, and no other. */
export type Pack = Record<NonNullable<Sections[number]['names']>, Phrase>;
