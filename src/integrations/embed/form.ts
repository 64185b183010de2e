import { BRICK_THINGS } from '../../games/bricks/drawing.js';
import { BRICK_SETTINGS } from '../../games/bricks/settings.js';
import { FLIGHT_THINGS } from '../../games/flight/measures.js';
import { FLIGHT_SETTINGS } from '../../games/flight/settings.js';
import { GHOST_SETTINGS } from '../../article/figure/flight/settings.js';
import { LABEL_SETTINGS, targetIn } from '../../article/figure/settings.js';
import { INSPECTOR_SETTINGS } from '../../article/inspector/settings.js';
import { LAB_SETTINGS } from '../../article/lab/settings.js';
import { oneOf, type Format } from '../../ui/settings/formats.js';
import { attributesOf } from '../../ui/settings/markup.js';
import { readSettings, type ReadSettings } from '../../ui/settings/read-settings.js';
import { attributeOf, namesOf, type Setting, type Settings } from '../../ui/settings/settings.js';
import type { Fault } from '../../ui/settings/typed-text.js';
import { inputMessage } from '../../ui/widgets/input-message.js';
import { TUNING_LABELS } from '../../ui/widgets/words.js';
import { formatNumber } from '../../ui/words/numbers.js';
import type { Embed } from './embed.js';
import { CHOICES } from './parameters.js';
import { EXTRAS, PACK_CODES, type GameName } from './table.js';

/** Each group's inputs, and their labels. */
const GROUPS = {
  'Caption, look and controls': {
    caption: 'Caption',
    id: 'Id, for links and live values',
    width: 'Greatest width, in pixels',
    look: 'Look',
    lang: 'Language',
    controls: 'Controls',
    show: 'Show',
    view: 'View',
    flyerSrc: 'Picture of the flyer',
  },
  Moment: {
    replay: 'Replay',
    at: 'Open at tick',
    until: 'Stop at tick',
    playbackRate: 'Playback rate',
    loop: 'Loop',
  },
  Rules: {
    game: 'Game',
    rules: 'Rules',
    bug: 'Bug',
    fps: 'Frames a second',
    stages: 'Stages',
    gaps: 'Gaps',
    seed: 'Seed',
    remember: 'Remember high scores',
  },
  Tuning: TUNING_LABELS,
  Ghosts: Object.fromEntries(
    [1, 2, 3].flatMap((number) => [
      [`ghost${number}`, `Name of ghost ${number}`],
      ...Object.entries({
        bug: 'Bug',
        fps: 'Frames a second',
        replay: 'Replay',
        ...TUNING_LABELS,
      }).map(([name, label]) => [
        `ghost${number}-${attributeOf(name)}`,
        `Ghost ${number}: ${label}`,
      ]),
    ]),
  ) as Record<string, string>,
  Labels: Object.fromEntries(
    [1, 2, 3].flatMap((number) => [
      [`label${number}`, `Text of label ${number}`],
      [`label${number}-live`, `Label ${number}: live text, such as y is {y}`],
      [`label${number}-on`, `Label ${number} points at`],
      [`label${number}-at`, `Label ${number}: first tick`],
      [`label${number}-until`, `Label ${number}: last tick`],
    ]),
  ) as Record<string, string>,
  'With it': {
    reading: 'Reading copy',
    inspector: 'Inspector',
    'inspector-only': 'Parts of the inspector',
    lab: 'Lab',
    'lab-only': 'Parts of the lab',
    workshop: 'Workshop',
  },
};

/** An id that needs no escaping in a link. */
const FRAGMENT: Format<string> = {
  input: 'text',
  read: (text) =>
    /^\s*[\p{L}\p{N}_-]+\s*$/u.test(text) ? { value: text.trim() } : { fault: 'unreadable' },
  takes: (name) => `${name} takes one word, of letters, digits and hyphens.`,
};

type AnyValues = Record<string, unknown>;

interface GameInForm {
  readonly settings: object;
  readonly things: readonly string[];
  readonly hasGhosts?: boolean;
}

const GAMES: Record<GameName, GameInForm> = {
  flight: { settings: FLIGHT_SETTINGS, things: FLIGHT_THINGS, hasGhosts: true },
  bricks: { settings: BRICK_SETTINGS, things: BRICK_THINGS },
};

/** The same choices, but each is checked as its element would check it in this game. */
function choicesFor({ things, hasGhosts = false }: GameInForm): Settings<AnyValues> {
  const elements: Record<string, object> = {
    'gap-flight-inspector': INSPECTOR_SETTINGS,
    'gap-flight-lab': LAB_SETTINGS,
    'gap-flight-ghost': GHOST_SETTINGS,
    'gap-flight-label': { ...LABEL_SETTINGS, on: { format: targetIn(things) } },
  };
  return {
    ...CHOICES,
    // The form offers the packs, but any tag is taken, such as `es-MX`.
    lang: { format: { ...oneOf(PACK_CODES), read: CHOICES.lang.format.read }, initial: null },
    id: { format: FRAGMENT, initial: null },
    ...Object.fromEntries(
      EXTRAS.filter(({ tag }) => tag === 'gap-flight-ghost').map(({ name }) => [
        name,
        { ...CHOICES[name], applies: () => hasGhosts },
      ]),
    ),
    ...Object.fromEntries(
      EXTRAS.flatMap(({ name, tag, attributes }) =>
        attributes.map((attribute) => {
          const settings = elements[tag] as Settings<AnyValues>;
          const format = namesOf(settings).flatMap((each) =>
            attributeOf(each) === attribute ? settings[each]?.format : [],
          )[0];
          return [
            `${name}-${attribute}`,
            { format, initial: null, applies: (values: AnyValues) => Boolean(values[name]) },
          ];
        }),
      ),
    ),
  } as Settings<AnyValues>;
}

export interface Input {
  /** The attribute or parameter. */
  readonly name: string;
  readonly label: string;
  readonly help: string;
  readonly type: 'text' | 'select' | 'checkbox';
  /** For a select. An empty one stands for the default. */
  readonly choices: readonly string[];
}

function inputFor(game: GameInForm, choices: object, name: string, label: string): Input {
  // An input that this game does not have is hidden, and keeps its place in the form.
  const settings: Record<string, Pick<Setting<unknown, never>, 'format' | 'initial'>> = {
    ...FLIGHT_SETTINGS,
    ...game.settings,
    ...choices,
  };
  const { format, initial } = settings[name] as (typeof settings)[string];
  const byDefault = typeof initial === 'number' ? ` Default: ${formatNumber(initial)}.` : '';
  return {
    name: attributeOf(name),
    label,
    help: format.input === 'text' ? format.takes('It') + byDefault : '',
    type: format.input,
    choices: [...(initial === null ? [''] : []), ...(format.choices ?? [])],
  };
}

export interface Group {
  readonly title: string;
  readonly inputs: readonly Input[];
}

function formFor(game: GameInForm): {
  settings: Settings<AnyValues>;
  choices: Settings<AnyValues>;
  groups: Group[];
} {
  const choices = choicesFor(game);
  const groups = Object.entries(GROUPS).map(([title, labels]) => ({
    title,
    inputs: Object.entries(labels).map(([name, label]) => inputFor(game, choices, name, label)),
  }));
  return { settings: game.settings as Settings<AnyValues>, choices, groups };
}

const FORMS = { flight: formFor(GAMES.flight), bricks: formFor(GAMES.bricks) };

/** What each input holds, by its name. A checkbox holds "true" or nothing. */
export type Texts = Readonly<Record<string, string>>;

/** A form for an embed, for the builder and for the WordPress block alike. */
export interface ReadForm {
  readonly groups: readonly Group[];
  /** The same texts, with a seed written in if a figure needs one. */
  readonly texts: Texts;
  /** Made only of what applies and can be read. */
  readonly embed: Embed;
  /** The inputs that mean something to this game and these rules. */
  readonly applying: readonly string[];
  /** For each of those that cannot be read, the reason. */
  readonly messages: Texts;
}

function readPart<Values>(
  settings: Settings<Values>,
  texts: Texts,
): ReadSettings<Values> & { applying: string[] } {
  const names = namesOf(settings);
  const typed = Object.entries(texts).filter(
    ([name, text]) => text && names.map(attributeOf).includes(name),
  );
  const read = readSettings(settings, typed);
  return {
    ...read,
    applying: names
      .filter((name) => settings[name].applies?.(read.values) ?? true)
      .map(attributeOf),
  };
}

export function readForm(
  texts: Texts,
  spareSeed = String(Math.ceil(Math.random() * 9999)),
): ReadForm {
  const { settings, choices, groups } =
    FORMS[readPart({ game: CHOICES.game }, texts).values.game as GameName];
  const chosen = readPart(choices, texts);
  const game = readPart(settings, texts);
  if (!texts.seed && game.problems.some(({ fault }) => fault === 'missing')) {
    return readForm({ ...texts, seed: spareSeed });
  }
  const messages = [...chosen.problems, ...game.problems].flatMap(({ attribute, fault, format }) =>
    format && fault !== 'missing'
      ? [[attribute, inputMessage(fault as Fault | 'unfit', format, 'It')]]
      : [],
  );
  return {
    groups,
    texts,
    embed: {
      choices: readSettings(CHOICES, attributesOf(choices, chosen.given)).values,
      attributes: attributesOf(settings, game.given),
    },
    applying: [...chosen.applying, ...game.applying],
    messages: Object.fromEntries(messages),
  };
}
