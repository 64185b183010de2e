import { hasStage } from '../../core/standard/course.js';
import {
  asOneButton,
  optionsControl,
  ownControl,
  pictureControls,
  sharedControls,
} from '../shell/input/shared-controls.js';
import type { Control } from '../shell/panel.js';
import { isFigure } from '../shell/settings.js';
import type { FlightState } from './flight-state.js';
import type { SoundCues } from './sound/cues.js';
import { flightWords } from './words.js';

interface Actions extends Record<'flap' | 'playOwn' | 'reset', () => void> {
  readonly next: string;
  readonly cues: SoundCues;
  showsOptions: boolean;
}

export function flightControls(game: FlightState & Actions): Control[] {
  const { run, playback, values, panel } = game;
  const { keys, flapRepeats } = run.ruleSet;
  const say = flightWords(game.language);
  const isReady = run.state === 'ready';
  const waitsForFlap = game.awaitsFlap || game.flapStarts;
  const [pause, resume, reset] = sharedControls(game, keys.pause);
  if (panel === 'none') return pictureControls(game, pause, resume);

  const start: Control = {
    name: 'start',
    label: say('start'),
    applies: game.flapStarts || game.next === 'start',
    plays: true,
    act() {
      if (game.flapStarts) return game.flap();
      if (!isReady) game.playOwn();
      run.start();
    },
  };
  const flap: Control = {
    name: 'flap',
    label: say('flap'),
    symbol: '↑',
    applies: playback.isLoop ? playback.state === 'automatic' : run.canFlap || waitsForFlap,
    keys: [' ', 'arrowup', ...keys.flap],
    isInstant: true,
    repeats: flapRepeats,
    plays: isReady || playback.isLoop || waitsForFlap,
    act: () => game.flap(),
  };
  const own = ownControl(say('own'), () => game.playOwn());
  const canFlap = hasStage(run.options, 'flap');
  const cues: Control = {
    name: 'cues',
    label: say('cues'),
    applies: true,
    isOption: true,
    switch: { isOn: game.cues.isOn, help: say('cues.help') },
    act: () => game.cues.toggle(),
  };
  const flaps = canFlap ? [flap, cues] : [];
  const owns = canFlap && isFigure(values) ? [own] : [];
  const options = optionsControl(game);
  if (panel === 'full') return [start, ...flaps, pause, resume, reset, ...owns, options];
  // Without the cues, one row has no need of Options.
  return [
    ...asOneButton(start, pause, resume),
    ...flaps,
    reset,
    ...owns,
    ...(canFlap ? [options] : []),
  ];
}
