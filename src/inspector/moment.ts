import { FLIGHT_SETTINGS, type FlightValues } from '../flight/settings.js';
import { asParameters, attributesOf, elementHtml, linkTo } from '../settings/markup.js';
import { MAX_FLAPS, TICK } from '../settings/typed-text.js';
import type { FlightRecord } from './flight-record.js';
import { say } from './words.js';

export type MomentForm = 'tag' | 'link';

export interface Copy {
  readonly text: string;
  readonly message: string;
}

/** Common web servers refuse a request line of more than 8 kB. */
const MAX_LINK_LENGTH = 8000;

const refused = (message: string): Copy => ({ text: '', message });

/** Text that opens a new game at the very snapshot that this one shows. */
export function copyOf(
  game: FlightRecord & Pick<FlightValues, 'show' | 'playbackRate'>,
  form: MomentForm,
  playUrl: string,
): Copy {
  const { options, snapshot, flaps, show, playbackRate } = game;
  if (options.draws?.length || typeof options.rules !== 'string')
    return refused(say('copy.scripted'));
  if (flaps.length > MAX_FLAPS || Math.max(snapshot.tick, flaps.at(-1) ?? 0) > TICK.max) {
    return refused(say('copy.long', { flaps: MAX_FLAPS, tick: TICK.max }));
  }
  const seed = game.ruleSet.seeded ? options.seed : null;
  const at = snapshot.state === 'ready' ? null : snapshot.tick;
  const values = {
    ...options,
    seed,
    replay: flaps,
    at,
    show,
    playbackRate,
  } as Partial<FlightValues>;
  const attributes = attributesOf(FLIGHT_SETTINGS, values);
  const text =
    form === 'tag'
      ? elementHtml('gap-flight', attributes)
      : linkTo(playUrl, asParameters(attributes));
  if (form === 'link' && text.length > MAX_LINK_LENGTH) return refused(say('copy.longLink'));
  return { text, message: say(`copied.${form}`) };
}
