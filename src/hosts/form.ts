import { FLIGHT_SETTINGS, type FlightValues } from '../flight/settings.js';
import { oneOf, SWITCH, type Format } from '../settings/formats.js';
import { attributeOf, namesOf } from '../settings/settings.js';
import { TUNING_LABELS } from '../teaching/words.js';
import { formatNumber } from '../words/numbers.js';
import { EXTRAS, GAME_NAMES, type Extra } from './names.js';

const LABELS: Record<keyof FlightValues | Extra | 'game', string> = {
  game: 'Game',
  rules: 'Rules',
  seed: 'Seed',
  ...TUNING_LABELS,
  replay: 'Replay (ticks)',
  at: 'Open at tick',
  playbackRate: 'Playback rate',
  show: 'Show',
  remember: 'Remember high scores',
  reading: 'Reading copy',
  inspector: 'Inspector',
  lab: 'Lab',
};

export interface Input extends Pick<Format<unknown>, 'input' | 'choices'> {
  /** The attribute or parameter. */
  readonly name: string;
  readonly label: string;
  readonly help: string;
}

function inputFor(name: keyof typeof LABELS, format: Format<unknown>, initial?: unknown): Input {
  const { input, choices } = format;
  const byDefault = typeof initial === 'number' ? ` Default: ${formatNumber(initial)}.` : '';
  const help = input === 'text' ? format.takes('It') + byDefault : '';
  return { name: attributeOf(name), label: LABELS[name], help, input, choices };
}

/** A form for an embed, for the builder and for the WordPress block alike. */
export const FORM: readonly Input[] = [
  inputFor('game', oneOf(GAME_NAMES)),
  ...namesOf(FLIGHT_SETTINGS).map((name) =>
    inputFor(name, FLIGHT_SETTINGS[name].format, FLIGHT_SETTINGS[name].initial),
  ),
  ...EXTRAS.map((name) => inputFor(name, SWITCH)),
];
