import { html } from 'lit';
import type { Content } from '../../ui/widgets/prose.js';
import type { Placement } from '../examples/flights.js';

export interface WorkedFlight {
  readonly replay?: readonly number[];
  readonly at: number;
  readonly show?: string;
  /** The flyer's y and the pair's x at the start. */
  readonly pose?: Partial<Placement>;
  readonly view?: string;
  readonly flapped?: boolean;
}

/** Words that put a flight in the game beside the text, or the words alone where there is none. */
export type FlightLink = (text: string, flight: WorkedFlight) => Content;

const SWITCHES = ['loop', 'flapped'];

export const NO_LINKS: FlightLink = (text) => text;

/** `game` is what the game answers to. `overridden` are its attributes that would change a worked flight. */
export const linksTo =
  (game: string, overridden: readonly string[] = []): FlightLink =>
  (text, { replay = [], at, show = 'trail', pose, view, flapped }) => {
    const own = { 'start-y': pose?.y, 'start-pair-x': pose?.x, view, flapped };
    // No value gives the default, but it turns a switch on.
    const undone = (name: string): string => (SWITCHES.includes(name) ? 'false' : '');
    const query = new URLSearchParams({
      ...Object.fromEntries(overridden.map((name) => [name, undone(name)])),
      ...Object.fromEntries(Object.entries(own).filter(([, value]) => value !== undefined)),
      replay: replay.join(' '),
      at: String(at),
      show,
    });
    return html`<a href="#${encodeURI(game)}?${query}">${text}</a>`;
  };
