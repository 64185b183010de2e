import type { Control, Game } from './game.js';
import { gameWords } from './words.js';

/** The controls that work alike in every game. */
export function sharedControls(
  game: Pick<Game, 'run' | 'reset' | 'autoplay' | 'language'>,
  pauseKeys: readonly string[] = [],
): [pause: Control, resume: Control, reset: Control] {
  const { run, autoplay } = game;
  const say = gameWords(game.language);
  const keys = ['p', ...pauseKeys];
  return [
    {
      name: 'pause',
      label: say('pause'),
      applies: autoplay ? !autoplay.isHeld : run.state === 'running',
      // A figure that plays by itself leaves Escape to the page.
      keys: autoplay ? keys : [...keys, 'escape'],
      act: () => pause(game),
    },
    {
      name: 'resume',
      label: say('resume'),
      applies: autoplay?.isHeld ?? run.state === 'paused',
      keys,
      plays: true,
      act: () => resume(game),
    },
    { name: 'reset', label: say('reset'), applies: true, keys: ['r'], act: () => game.reset() },
  ];
}

export const pause = ({ run, autoplay }: Pick<Game, 'run' | 'autoplay'>): void =>
  autoplay ? autoplay.setHeld(true) : run.pause();

export const resume = ({ run, autoplay }: Pick<Game, 'run' | 'autoplay'>): void =>
  autoplay ? autoplay.setHeld(false) : run.resume();
