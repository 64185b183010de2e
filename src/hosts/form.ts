import { FLIGHT_SETTINGS, type FlightValues } from '../flight/settings.js';
import { oneOf, SWITCH, type Format } from '../settings/formats.js';
import { attributesOf } from '../settings/markup.js';
import { readSettings } from '../settings/read-settings.js';
import { attributeOf, EXTRAS, namesOf, type Extra, type Settings } from '../settings/settings.js';
import { SHARED_SETTINGS } from '../shell/settings.js';
import { inputMessage } from '../teaching/input-message.js';
import type { Fault } from '../settings/typed-text.js';
import { TUNING_LABELS } from '../teaching/words.js';
import { formatNumber } from '../words/numbers.js';
import type { Embed } from './embed.js';
import { GAME_NAMES } from './names.js';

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

/** What each input holds, by its name. A checkbox holds "true" or nothing. */
export type Texts = Readonly<Record<string, string>>;

export interface ReadForm {
  /** The same texts, with a seed written in if a figure needs one. */
  readonly texts: Texts;
  /** Made only of what applies and can be read. */
  readonly embed: Embed;
  /** The inputs that mean something to this game and these rules. */
  readonly applying: readonly string[];
  /** For each of those that cannot be read, the reason. */
  readonly messages: Texts;
}

export function readForm(texts: Texts): ReadForm {
  const game = texts.game === 'bricks' ? 'bricks' : 'flight';
  const settings = (
    game === 'flight' ? FLIGHT_SETTINGS : SHARED_SETTINGS
  ) as Settings<FlightValues>;
  const { given, values, problems } = readSettings(
    settings,
    Object.entries(texts).filter(([, text]) => text),
  );
  if (!texts.seed && problems.some(({ fault }) => fault === 'missing')) {
    return readForm({ ...texts, seed: String(Math.ceil(Math.random() * 9999)) });
  }
  const offered = game === 'flight' ? EXTRAS : [];
  const applying = namesOf(settings).filter((name) => settings[name].applies?.(values) ?? true);
  const messages = problems.flatMap(({ attribute, fault, format }) =>
    format && fault !== 'missing' ? [[attribute, inputMessage(fault as Fault, format, 'It')]] : [],
  );
  return {
    texts,
    embed: {
      game,
      attributes: attributesOf(settings, given),
      extras: offered.filter((name) => texts[name]),
    },
    applying: ['game', ...applying.map(attributeOf), ...offered],
    messages: Object.fromEntries(messages),
  };
}
