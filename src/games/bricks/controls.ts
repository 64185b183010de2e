import {
  asOneButton,
  optionsControl,
  ownControl,
  pictureControls,
  sharedControls,
} from '../shell/input/shared-controls.js';
import type { Control } from '../shell/panel.js';
import { isFigure } from '../shell/settings.js';
import type { BrickGame } from './brick-game.js';
import { brickWords } from './words.js';

/** The Step buttons go 0.05 s, which is far enough to see. */
const STEP_TICKS = 5;

export function brickControls(game: BrickGame): Control[] {
  const { run, playback, panel } = game;
  const say = brickWords(game.language);
  const { state } = playback;
  const [pause, resume, reset] = sharedControls(game);
  if (panel === 'none') return pictureControls(game, pause, resume);

  const launch: Control = {
    name: 'launch',
    label: say('launch'),
    applies: state === 'ready' || state === 'automatic',
    keys: [' '],
    plays: true,
    act: () => game.launch(),
  };
  const steers = (['left', 'right'] as const).map((name): Control => ({
    name,
    label: say(name),
    applies: run.canSteer,
    keys: [`arrow${name}`],
    act: () => game.steer(() => run[name]()),
  }));
  const own = ownControl(say('own'), () => game.playOwn());
  const owns = isFigure(game.values) ? [own] : [];
  if (panel === 'compact') {
    const transport = playback.isLoop
      ? [...asOneButton(pause, resume), launch]
      : asOneButton(launch, pause, resume);
    return [...transport, ...steers, reset, ...owns];
  }

  // A figure is there to be studied, so its steps are in sight.
  const isOption = !isFigure(game.values);
  const isStill = state !== 'running' && state !== 'automatic';
  const back: Control = {
    name: 'back',
    label: say('back'),
    applies: isStill && run.tick > 0,
    isOption,
    keepsFocus: true,
    act: () => playback.seek(Math.max(run.tick - STEP_TICKS, 0)),
  };
  const step: Control = {
    name: 'step',
    label: say('step'),
    applies: isStill && !run.hasEnded,
    isOption,
    keepsFocus: true,
    act: () => playback.step(STEP_TICKS),
  };
  return [launch, ...steers, pause, resume, reset, back, step, ...owns, optionsControl(game)];
}
