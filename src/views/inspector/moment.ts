import { RULE_SETS } from '../../core/rule-sets.js';
import type { Embed } from '../../settings/embed.js';
import type { Settings } from '../../settings/settings.js';
import { MAX_FLAPS, TICK } from '../../settings/typed-text.js';
import { gameTag, playLink } from '../snippets.js';
import type { FlightRecord } from './flight-record.js';

export type MomentForm = 'tag' | 'link';

export interface Copy {
  readonly text: string;
  readonly message: string;
}

/** Common web servers refuse a request line of more than 8 kB. */
const MAX_LINK_LENGTH = 8000;

export const COPY_REFUSED = 'The browser refused to copy. The text is below, to copy by hand.';

const refused = (message: string): Copy => ({ text: '', message });

/** Text that opens a new game at the very snapshot that this one shows. */
export function copyOf(
  game: FlightRecord & Pick<Settings, 'show' | 'playbackRate'>,
  form: MomentForm,
  playUrl: string,
): Copy {
  const { options, snapshot, flaps, show, playbackRate } = game;
  if (options.draws?.length)
    return refused('This course was set by a script, and a tag cannot hold it.');
  if (flaps.length > MAX_FLAPS || Math.max(snapshot.tick, flaps.at(-1) ?? 0) > TICK.max) {
    return refused(
      `This run is too long to copy. The limits are ${MAX_FLAPS} flaps and tick ${TICK.max}.`,
    );
  }
  const seed = RULE_SETS[options.rules].seeded ? options.seed : null;
  const at = snapshot.state === 'ready' ? null : snapshot.tick;
  const embed: Embed = {
    game: 'flight',
    settings: { ...options, seed, replay: flaps, at, show, playbackRate },
    extras: [],
  };
  const text = form === 'tag' ? gameTag(embed) : playLink(embed, playUrl);
  if (form === 'link' && text.length > MAX_LINK_LENGTH) {
    return refused('This run is too long for a link. Copy it as a tag.');
  }
  return { text, message: `Copied the ${form}.` };
}
