// The facts that every game has in its status.
import type { RunState } from '../../core/run.js';
import type { Language } from '../../ui/words/language.js';
import type { StatusFact } from './panel.js';
import { gameWords } from './words.js';

const STATES = ['ready', 'running', 'paused', 'lost', 'won'] as const;

export const longestOf = (texts: readonly string[]): string =>
  texts.reduce((longest, text) => (text.length > longest.length ? text : longest));

export function stateFact(language: Language, state: RunState): StatusFact {
  const say = gameWords(language);
  return {
    label: say('state'),
    value: say(`state.${state}`),
    longest: longestOf(STATES.map((each) => say(`state.${each}`))),
  };
}

export const scoreFact = (language: Language, score: number): StatusFact => ({
  label: gameWords(language)('score'),
  value: language.number(score),
  longest: '000',
});
