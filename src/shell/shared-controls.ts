import type { Control, Game } from './game.js';
import { say } from './words.js';

/** The controls that work alike in every game. */
export function sharedControls(
  game: Pick<Game, 'run' | 'reset'>,
  pauseKeys: readonly string[] = [],
): [pause: Control, resume: Control, reset: Control] {
  const { run } = game;
  const keys = ['p', ...pauseKeys];
  return [
    {
      name: 'pause',
      label: say('pause'),
      applies: run.state === 'running',
      keys: [...keys, 'escape'],
      act: () => run.pause(),
    },
    {
      name: 'resume',
      label: say('resume'),
      applies: run.state === 'paused',
      keys,
      plays: true,
      act: () => run.resume(),
    },
    { name: 'reset', label: say('reset'), applies: true, keys: ['r'], act: () => game.reset() },
  ];
}
