import { longestOf } from '../facts.js';
import type { Game } from '../game.js';
import type { Control } from '../panel.js';
import { gameWords } from '../words.js';

export const OPTIONS = 'options';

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

/** Leaves the author's figure for a game of the reader's own. */
export const ownControl = (label: string, act: () => void): Control => ({
  name: 'own',
  label,
  applies: true,
  discards: true,
  act,
});

/** Opens or closes what a reader seldom needs. It pauses, since they will look away from the field. */
export const optionsControl = (
  game: Pick<Game, 'playback' | 'language' | 'showsOptions'>,
): Control => ({
  name: OPTIONS,
  label: gameWords(game.language)('options'),
  applies: true,
  act() {
    if (game.playback.state === 'running') game.playback.pause();
    game.showsOptions = !game.showsOptions;
  },
});

/** A picture has one button at most, which pauses its loop. A slider's row has that button itself. */
export const pictureControls = (
  { playback, plugin }: Pick<Game, 'playback' | 'plugin'>,
  pause: Control,
  resume: Control,
): Control[] =>
  playback.isLoop && !plugin?.scrubber ? [{ ...(pause.applies ? pause : resume), keys: [] }] : [];

/** For controls of which one at most applies. They share a button, which then never loses its focus. */
export function asOneButton(...controls: Control[]): Control[] {
  const shown = controls.find(({ applies }) => applies) ?? controls[0];
  const longestLabel = longestOf(controls.map(({ label }) => label));
  return controls.map((control) => ({ ...control, longestLabel, isHidden: control !== shown }));
}
