import { usesSeed } from '../core/flight-options.js';
import { FLIGHT_SETTINGS } from '../flight/settings.js';
import { asParameters, attributesOf, elementHtml, safeForTags } from '../settings/markup.js';
import { attributeNamesOf, type Attribute } from '../settings/settings.js';
import { MAX_FLAPS, TICK } from '../settings/typed-text.js';
import type { GapFlight } from '../flight/gap-flight.js';
import type { Language } from '../words/language.js';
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

/** A link to `page`, or with none a tag, that opens a new game at the very snapshot that this one shows. */
export function copyOf(language: Language, game: GapFlight, page: URL | null): Copy {
  const say = inspectorWords(language);
  const { options, snapshot, flaps, show, playbackRate, look, controls, loop } = game;
  if (options.draws?.length || typeof options.rules !== 'string')
    return refused(say('copy.scripted'));
  if (flaps.length > MAX_FLAPS || Math.max(snapshot.tick, flaps.at(-1) ?? 0) > TICK.max) {
    return refused(say('copy.long', { flaps: MAX_FLAPS, tick: TICK.max }));
  }
  const seed = usesSeed(game.ruleSet, options) ? options.seed : null;
  const at = snapshot.state === 'ready' ? null : snapshot.tick;
  const until = (game.until ?? 0) > snapshot.tick ? game.until : null;
  const flyerSrc = page ? null : game.flyerSrc;
  const values = {
    ...options,
    seed,
    replay: flaps,
    at,
    until,
    loop,
    look,
    flyerSrc,
    controls,
    show,
    playbackRate,
  };
  const attributes = attributesOf(FLIGHT_SETTINGS, values);
  if (!page)
    return {
      text: elementHtml('gap-flight', safeForTags(FLIGHT_SETTINGS, attributes)),
      message: say('copied.tag'),
    };
  const text = linkTo(
    page,
    language.tag === 'en' ? attributes : [...attributes, ['lang', language.tag]],
  );
  return text.length > MAX_LINK_LENGTH
    ? refused(say('copy.longLink'))
    : { text, message: say('copied.link') };
}
