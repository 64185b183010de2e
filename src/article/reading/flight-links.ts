import { html } from 'lit';
import type { Content } from '../../ui/widgets/prose.js';
import type { Placement } from '../examples/flights.js';

export interface WorkedFlight {
  readonly replay?: readonly number[];
  readonly at: number;
  readonly show?: string;
  /** The flyer's y and the pair's x at the start. At tick 0 the reader can drag both. */
  readonly pose?: Partial<Placement>;
  readonly view?: string;
  readonly flapped?: boolean;
}

/** Words that put a flight in the game beside the text, or the words alone where there is none. */
export type FlightLink = (text: string, flight: WorkedFlight) => Content;

/** Views of the flyer's first flaps, and of the corner of an upper block as it goes by. */
export const FIRST_FLAPS = '0 20 160 120';
export const UPPER_CORNER = '30 60 80 60';

const SWITCHES = ['loop', 'flapped'];

export const NO_LINKS: FlightLink = (text) => text;

interface LinkedGame {
  /** The game's attributes that would change a worked flight. */
  readonly overridden?: readonly string[];
  /** Without the full script, a close-up, a handle or the axes would only bring a notice. */
  readonly hasFullScript: boolean;
}

/** `game` is what the game answers to. */
export const linksTo =
  (game: string, { overridden = [], hasFullScript }: LinkedGame): FlightLink =>
  (text, { replay = [], at, show = 'trail', pose, view, flapped }) => {
    const movable = pose && at === 0 ? 'flyer pair' : undefined;
    const own = {
      'start-y': pose?.y,
      'start-pair-x': pose?.x,
      flapped,
      ...(hasFullScript && { movable, view }),
    };
    // No value gives the default, but it turns a switch on.
    const undone = (name: string): string => (SWITCHES.includes(name) ? 'false' : '');
    const query = new URLSearchParams({
      ...Object.fromEntries(overridden.map((name) => [name, undone(name)])),
      ...Object.fromEntries(Object.entries(own).filter(([, value]) => value !== undefined)),
      replay: replay.join(' '),
      at: String(at),
      show: show === 'axes' && !hasFullScript ? '' : show,
    });
    return html`<a part="link" href="#${encodeURI(game)}?${query}">${text}</a>`;
  };
