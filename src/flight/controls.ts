import { hasStage } from '../core/standard/course.js';
import type { Control } from '../shell/game.js';
import { sharedControls } from '../shell/shared-controls.js';
import type { FlightGame } from './flight-game.js';
import { isFigure, type FlightValues } from './settings.js';
import { flightWords } from './words.js';

export function flightControls(game: FlightGame, values: FlightValues): Control[] {
  const { run, figure, panel } = game;
  const { keys, flapRepeats } = run.ruleSet;
  const say = flightWords(game.language);
  const isReady = run.state === 'ready';
  const [pause, resume, reset] = sharedControls(game, keys.pause);
  if (panel === 'none')
    return figure.loop ? [{ ...(pause.applies ? pause : resume), keys: [] }] : [];

  const start: Control = {
    name: 'start',
    label: say('start'),
    applies: isReady,
    plays: true,
    act: () => run.start(),
  };
  const flap: Control = {
    name: 'flap',
    label: say('flap'),
    symbol: '↑',
    applies: figure.loop ? !figure.loop.isHeld : run.canFlap,
    keys: [' ', 'arrowup', ...keys.flap],
    isInstant: true,
    repeats: flapRepeats,
    plays: isReady || figure.loop !== null,
    act: () => game.flap(),
  };
  const own: Control = {
    name: 'own',
    label: say('own'),
    applies: true,
    isWide: panel === 'full',
    act: () => figure.flyOwn(),
  };
  const canFlap = hasStage(run.options, 'flap');
  const flaps = canFlap ? [flap] : [];
  const owns = canFlap && isFigure(values) ? [own] : [];
  if (panel === 'full') return [start, ...flaps, pause, resume, reset, ...owns];

  // At most one of these three applies, so they share a button, which then never loses its focus.
  const shown = [start, pause, resume].find(({ applies }) => applies) ?? start;
  const transport = [start, pause, resume].map((control) => ({
    ...control,
    isHidden: control !== shown,
  }));
  return [...transport, ...flaps, reset, ...owns];
}
