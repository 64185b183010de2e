import { usesSeed } from '../../core/flight-options.js';
import type { GapFlight } from '../../games/flight/gap-flight.js';
import { FLIGHT_SETTINGS, type FlightValues } from '../../games/flight/settings.js';
import type { AnyGameElement } from '../../games/shell/game-element.js';
import { withMeasures } from '../../games/shell/measures.js';
import { GAME_TAGS } from '../../ui/element/place-name.js';
import { asParameters, attributesOf, elementHtml, safeForTags } from '../../ui/settings/markup.js';
import {
  attributeNamesOf,
  namesOf,
  type Attribute,
  type Settings,
} from '../../ui/settings/settings.js';
import { MAX_INPUTS, TICK } from '../../ui/settings/typed-text.js';
import type { Language } from '../../ui/words/language.js';
import { withKeyRepeat } from '../examples/bugs.js';
import { inspectorWords } from './words.js';

export const isFlight = (game: AnyGameElement): game is AnyGameElement & GapFlight =>
  game.localName === GAME_TAGS.flight;

export interface Copy {
  readonly text: string;
  readonly message: string;
}

/** Common web servers refuse a request line of more than 8 kB. */
const MAX_LINK_LENGTH = 8000;

const refused = (message: string): Copy => ({ text: '', message });

/** The page keeps its fragment, and any of its query that does not set up the game. */
function linkTo(page: URL, own: readonly string[], attributes: readonly Attribute[]): string {
  const link = new URL(page);
  for (const name of [...link.searchParams.keys()])
    if (/^(game$|(ghost|label)\d)/.test(name) || own.includes(name)) link.searchParams.delete(name);
  for (const [name, text] of asParameters([...attributes, ['inspector', '']])) {
    link.searchParams.set(name, text);
  }
  return link.href;
}

/** A ghost or a label, as a copy needs it. */
interface Member {
  readonly element: Element;
  readonly kind: 'ghost' | 'label';
  readonly attributes: Attribute[];
}

/** With `keepsFlaps`, each ghost gets its flaps as its own replay. One that flies itself always does. */
function membersOf(game: Element, keepsFlaps: boolean): Member[] {
  return [...game.querySelectorAll('gap-flight-ghost, gap-flight-label')].map((element) => {
    const attributes = new Map([...element.attributes].map(({ name, value }) => [name, value]));
    const { flaps, replay, bug } = element as unknown as Partial<GapFlight>;
    if (flaps && (keepsFlaps || replay === 'auto')) {
      attributes.set('replay', flaps.join(' '));
      if (bug === 'key-repeat') attributes.set('bug', 'none');
    }
    return { element, kind: flaps ? 'ghost' : 'label', attributes: [...attributes] };
  });
}

/** A live value that names the game will be inside its copy, which has no id. */
const withoutFor = (markup: string): string =>
  markup.replace(/(<gap-flight-value[^>]*?) for="[^"]*"/g, '$1');

/** Its members, its caption and the name of its flight. */
const childrenOf = (game: Element, members: readonly Member[]): string =>
  withoutFor(
    [
      ...[...game.querySelectorAll(':scope > :is([slot=caption], [slot=name])')].map(
        ({ outerHTML }) => outerHTML,
      ),
      ...members.map(({ element, attributes }) =>
        elementHtml(element.localName, attributes, element.innerHTML),
      ),
    ].join(''),
  );

/** A label's text, with each live value as its name between braces. */
function liveTextOf(node: Node): string {
  if (!(node instanceof Element)) return node instanceof Text ? node.data : '';
  return node.localName === 'gap-flight-value'
    ? `{${Reflect.get(node, 'name')}}`
    : [...node.childNodes].map(liveTextOf).join('');
}

function parametersOf(
  language: Language,
  game: AnyGameElement,
  members: readonly Member[],
): Attribute[] {
  return members.flatMap((member): Attribute[] => {
    const { element, kind } = member;
    const name = kind + (members.filter((each) => each.kind === kind).indexOf(member) + 1);
    const attributes = new Map(member.attributes);
    const text = attributes.get('live') ?? liveTextOf(element).replace(/\s+/g, ' ').trim();
    const now = withMeasures(language, text, game, String(Reflect.get(element, 'target')));
    if (kind === 'label' && now !== text) attributes.set('live', text);
    return [
      // A dimension line with no words shows its length.
      ...(now || !attributes.has('to') ? [[name, now || name] as const] : []),
      ...[...attributes].map(([key, value]): Attribute => [`${name}-${key}`, value]),
    ];
  });
}

/** What a flight's copy needs beyond its attributes. Null for one that a script has set up. */
function flightValues(game: GapFlight, isLink: boolean): Partial<FlightValues> | null {
  const { options, flaps, rules, replay, ruleSet, snapshot } = game;
  if (options.draws?.length || typeof rules !== 'string') return null;
  // Under `key-repeat` a recorded press is held, so any other flight is copied as its flaps, with no bug.
  const isRecorded = replay !== 'auto' && String(withKeyRepeat(ruleSet, replay)) === String(flaps);
  return {
    ...options,
    rules,
    bug: game.bug === 'key-repeat' && !isRecorded ? null : game.bug,
    seed: usesSeed(ruleSet, options) ? options.seed : null,
    replay: isRecorded ? replay : flaps,
    flyerSrc: isLink ? null : game.flyerSrc,
    flapped: game.flapped && snapshot.state !== 'ready' && snapshot.tick === game.at,
    remember: false,
  };
}

/** A link to `page`, or with none a tag, that opens a new game at the very snapshot that this one shows. */
export function copyOf(language: Language, game: AnyGameElement, page: URL | null): Copy {
  const say = inspectorWords(language);
  const { snapshot, recording, until } = game;
  const own = isFlight(game) ? flightValues(game, page !== null) : {};
  if (!own) return refused(say('copy.scripted'));
  const lastTick = Number([recording.at(-1)].flat()[0]) || 0;
  if (recording.length > MAX_INPUTS || Math.max(snapshot.tick, lastTick) > TICK.max)
    return refused(say('copy.long', { flaps: MAX_INPUTS, tick: TICK.max }));

  const table = game.settingsTable as Settings<Record<string, unknown>>;
  const attributes = attributesOf(table, {
    ...Object.fromEntries(namesOf(table).map((name) => [name, Reflect.get(game, name)])),
    replay: recording,
    at: snapshot.state === 'ready' && snapshot.tick === 0 ? null : snapshot.tick,
    // A loop cannot open in Ready, and has nothing to play after an ending.
    loop: game.loop && snapshot.state === 'paused',
    // Its reading text is not copied.
    follow: false,
    until: (until ?? 0) > snapshot.tick ? until : null,
    ...own,
  });
  const members = membersOf(game, isFlight(game) && game.bug !== (own as FlightValues).bug);
  if (!page) {
    const text = elementHtml(
      game.localName,
      safeForTags(table, attributes),
      childrenOf(game, members),
    );
    return { text, message: say('copied.tag') };
  }
  const [kind] = Object.entries(GAME_TAGS).find(([, tag]) => tag === game.localName) ?? [];
  const choices = Object.entries({
    game: kind !== 'flight' && kind,
    lang: language.tag !== 'en' && language.tag,
  }).filter((choice): choice is [string, string] => Boolean(choice[1]));
  const names = [...attributeNamesOf(FLIGHT_SETTINGS), ...attributeNamesOf(table)];
  const text = linkTo(page, names, [
    ...attributes,
    ...parametersOf(language, game, members),
    ...choices,
  ]);
  return text.length > MAX_LINK_LENGTH
    ? refused(say('copy.longLink'))
    : { text, message: say('copied.link') };
}
