import type { Control, Game } from '../game.js';
import { gameWords } from '../words.js';

/** The controls that work alike in every game. */
export function sharedControls(
  game: Pick<Game, 'playback' | 'reset' | 'language'>,
  pauseKeys: readonly string[] = [],
): [pause: Control, resume: Control, reset: Control] {
  const { playback } = game;
  const { state } = playback;
  const say = gameWords(game.language);
  const keys = ['p', ...pauseKeys];
  return [
    {
      name: 'pause',
      label: say('pause'),
      applies: state === 'running' || state === 'automatic',
      // Escape is left to the page unless the reader is playing.
      keys: state === 'running' ? [...keys, 'escape'] : keys,
      act: () => playback.pause(),
    },
    {
      name: 'resume',
      label: say('resume'),
      applies: state === 'paused',
      keys,
      plays: true,
      act: () => playback.resume(),
    },
    {
      name: 'reset',
      label: say('reset'),
      applies: true,
      keys: ['r'],
      discards: true,
      act: () => game.reset(),
    },
  ];
}
