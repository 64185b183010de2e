import { usesSeed } from '../../core/flight-options.js';
import { withKeyRepeat } from '../examples/bugs.js';
import { FLIGHT_SETTINGS } from '../../games/flight/settings.js';
import { asParameters, attributesOf, elementHtml, safeForTags } from '../../ui/settings/markup.js';
import { attributeNamesOf, type Attribute } from '../../ui/settings/settings.js';
import { MAX_FLAPS, TICK } from '../../ui/settings/typed-text.js';
import type { GapFlight } from '../../games/flight/gap-flight.js';
import type { Language } from '../../ui/words/language.js';
import { inspectorWords } from './words.js';

export interface Copy {
  readonly text: string;
  readonly message: string;
}

/** Common web servers refuse a request line of more than 8 kB. */
const MAX_LINK_LENGTH = 8000;

const refused = (message: string): Copy => ({ text: '', message });

/** The page keeps its fragment, and any of its query that does not set up the game. */
function linkTo(page: URL, attributes: readonly Attribute[]): string {
  const link = new URL(page);
  for (const name of attributeNamesOf(FLIGHT_SETTINGS)) link.searchParams.delete(name);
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
function membersOf(game: GapFlight, keepsFlaps: boolean): Member[] {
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
const tagsOf = (members: readonly Member[]): string =>
  members
    .map(({ element, attributes }) =>
      elementHtml(
        element.localName,
        attributes,
        element.innerHTML.replace(/(<gap-flight-value[^>]*?) for="[^"]*"/g, '$1'),
      ),
    )
    .join('');

const parametersOf = (members: readonly Member[]): Attribute[] =>
  members.flatMap((member): Attribute[] => {
    const name =
      member.kind + (members.filter(({ kind }) => kind === member.kind).indexOf(member) + 1);
    return [
      [name, member.element.textContent?.trim() || name],
      ...member.attributes.map(([key, text]): Attribute => [`${name}-${key}`, text]),
    ];
  });

/** A link to `page`, or with none a tag, that opens a new game at the very snapshot that this one shows. */
export function copyOf(language: Language, game: GapFlight, page: URL | null): Copy {
  const say = inspectorWords(language);
  const {
    options,
    snapshot,
    flaps,
    rules,
    replay,
    fps,
    view,
    show,
    playbackRate,
    look,
    controls,
    loop,
  } = game;
  if (options.draws?.length || typeof rules !== 'string') return refused(say('copy.scripted'));
  if (flaps.length > MAX_FLAPS || Math.max(snapshot.tick, flaps.at(-1) ?? 0) > TICK.max) {
    return refused(say('copy.long', { flaps: MAX_FLAPS, tick: TICK.max }));
  }
  // Under `key-repeat` a recorded press is held, so any other flight is copied as its flaps, with no bug.
  const isRecorded =
    replay !== 'auto' && String(withKeyRepeat(game.ruleSet, replay)) === String(flaps);
  const dropsBug = game.bug === 'key-repeat' && !isRecorded;
  const values = {
    ...options,
    ...{ rules, fps, view, loop, look, controls, show, playbackRate },
    bug: dropsBug ? null : game.bug,
    seed: usesSeed(game.ruleSet, options) ? options.seed : null,
    replay: isRecorded ? replay : flaps,
    at: snapshot.state === 'ready' ? null : snapshot.tick,
    until: (game.until ?? 0) > snapshot.tick ? game.until : null,
    flyerSrc: page ? null : game.flyerSrc,
  };
  const attributes = attributesOf(FLIGHT_SETTINGS, values);
  const members = membersOf(game, dropsBug);
  if (!page) {
    const text = elementHtml(
      'gap-flight',
      safeForTags(FLIGHT_SETTINGS, attributes),
      tagsOf(members),
    );
    return { text, message: say('copied.tag') };
  }
  const lang: Attribute[] = language.tag === 'en' ? [] : [['lang', language.tag]];
  const text = linkTo(page, [...attributes, ...parametersOf(members), ...lang]);
  return text.length > MAX_LINK_LENGTH
    ? refused(say('copy.longLink'))
    : { text, message: say('copied.link') };
}
