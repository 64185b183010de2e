import { BRICK_THINGS } from '../../games/bricks/drawing.js';
import { BRICK_SETTINGS } from '../../games/bricks/settings.js';
import { FLIGHT_THINGS } from '../../games/flight/measures.js';
import { FLIGHT_SETTINGS, type FlightValues } from '../../games/flight/settings.js';
import { ghostSettingsUnder } from '../../article/figure/flight/settings.js';
import { LABEL_SETTINGS, targetIn } from '../../article/figure/settings.js';
import { INSPECTOR_SETTINGS } from '../../article/inspector/settings.js';
import { LAB_SETTINGS } from '../../article/lab/settings.js';
import { oneOf, type Format } from '../../ui/settings/formats.js';
import { attributesOf } from '../../ui/settings/markup.js';
import { readSettings, type ReadSettings } from '../../ui/settings/read-settings.js';
import {
  attributeOf,
  namesOf,
  settingUnder,
  type Setting,
  type Settings,
} from '../../ui/settings/settings.js';
import { itemsOf, type Fault } from '../../ui/settings/typed-text.js';
import { inputMessage } from '../../ui/widgets/input-message.js';
import { tuningLabel } from '../../ui/widgets/words.js';
import { formatNumber } from '../../ui/words/numbers.js';
import type { Embed } from './embed.js';
import { GROUPS } from './groups.js';
import { CHOICES } from './parameters.js';
import { EXTRAS, PACK_CODES, type GameName } from './table.js';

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
function choicesFor(
  { things, hasGhosts = false }: GameInForm,
  game: AnyValues,
  texts: Texts,
): Settings<AnyValues> {
  const target = { format: targetIn(things) };
  const elements: Record<string, object> = {
    'gap-flight-inspector': INSPECTOR_SETTINGS,
    'gap-flight-lab': LAB_SETTINGS,
    'gap-flight-ghost': ghostSettingsUnder({ rules: 'standard', ...game } as FlightValues),
    'gap-flight-label': { ...LABEL_SETTINGS, on: target, to: target },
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
      EXTRAS.flatMap(({ name, tag, attributes, alsoBy }) =>
        attributes.map((attribute) => {
          const settings = elements[tag] as Settings<AnyValues>;
          const own =
            settings[namesOf(settings).find((each) => attributeOf(each) === attribute) ?? ''];
          const parameter = `${name}-${attribute}`;
          const applies = (values: AnyValues): boolean =>
            parameter === alsoBy ||
            (Boolean(values[name] || texts[alsoBy ?? '']) && (own?.applies?.(values) ?? true));
          return [parameter, { format: own?.format, initial: null, applies }];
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
  readonly type: 'text' | 'select' | 'checkbox' | 'checkboxes';
  /** For a select or for checkboxes. An empty one stands for the default. */
  readonly choices: readonly string[];
}

type AnySetting = Setting<unknown, AnyValues>;

function inputFor({ format, initial }: AnySetting, name: string, label: string): Input {
  const byDefault = typeof initial === 'number' ? ` Default: ${formatNumber(initial)}.` : '';
  // A list that is empty by default is made by ticking its choices.
  const isTicked = format.choices && Array.isArray(initial) && initial.length === 0;
  const type = isTicked ? 'checkboxes' : format.input;
  return {
    name: attributeOf(name),
    label: label.replace(
      /^(.*: )?\{(\w+)\}$/,
      (_, start = '', number) => start + tuningLabel(number, format.range?.unit),
    ),
    help: type === 'text' ? format.takes('It') + byDefault : '',
    type,
    choices: [...(initial === null ? [''] : []), ...(format.choices ?? [])],
  };
}

/** The text of some checkboxes, once one of them has been ticked or cleared. */
export const withChoice = (
  { choices }: Input,
  text: string,
  choice: string,
  isOn: boolean,
): string => choices.filter((each) => (each === choice ? isOn : hasChoice(text, each))).join(' ');

export const hasChoice = (text: string, choice: string): boolean =>
  itemsOf(text.toLowerCase(), text.length).includes(choice);

export interface Group {
  readonly title: string;
  readonly inputs: readonly Input[];
}

function groupsFor(own: Settings<AnyValues>, values: AnyValues): Group[] {
  // An input that this game does not have is hidden, and keeps its place in the form.
  const settingOf = (name: string): AnySetting =>
    own[name]
      ? settingUnder(own[name], values)
      : Reflect.get({ ...BRICK_SETTINGS, ...FLIGHT_SETTINGS }, name);
  return Object.entries(GROUPS).map(([title, labels]) => ({
    title,
    inputs: Object.entries(labels).map(([name, label]) => inputFor(settingOf(name), name, label)),
  }));
}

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
  const kind = GAMES[readPart({ game: CHOICES.game }, texts).values.game as GameName];
  const settings = kind.settings as Settings<AnyValues>;
  const game = readPart(settings, texts);
  const choices = choicesFor(kind, game.values, texts);
  const chosen = readPart(choices, texts);
  if (!texts.seed && game.problems.some(({ fault }) => fault === 'missing')) {
    return readForm({ ...texts, seed: spareSeed });
  }
  const messages = [...chosen.problems, ...game.problems].flatMap(
    ({ attribute, fault, format, advice }) =>
      format && fault !== 'missing'
        ? [[attribute, advice ?? inputMessage(fault as Fault | 'unfit', format, 'It')]]
        : [],
  );
  return {
    groups: groupsFor({ ...settings, ...choices }, game.values),
    texts,
    embed: {
      choices: readSettings(CHOICES, attributesOf(choices, chosen.given)).values,
      attributes: attributesOf(settings, game.given),
    },
    applying: [...chosen.applying, ...game.applying],
    messages: Object.fromEntries(messages),
  };
}
