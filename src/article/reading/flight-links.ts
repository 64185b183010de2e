import { html } from 'lit';
import type { Content } from '../../ui/widgets/prose.js';

export interface WorkedFlight {
  readonly replay?: readonly number[];
  readonly at: number;
  readonly show?: string;
}

/** Words that put a flight in the game beside the text, or the words alone where there is none. */
export type FlightLink = (text: string, flight: WorkedFlight) => Content;

export const NO_LINKS: FlightLink = (text) => text;

/** `game` is what the game answers to. `overridden` are its attributes that would change a worked flight. */
export const linksTo =
  (game: string, overridden: readonly string[] = []): FlightLink =>
  (text, { replay = [], at, show = 'trail' }) => {
    // No value gives the default, but it turns a switch on.
    const query = new URLSearchParams({
      ...Object.fromEntries(overridden.map((name) => [name, name === 'loop' ? 'false' : ''])),
      replay: replay.join(' '),
      at: String(at),
      show,
    });
    return html`<a href="#${encodeURI(game)}?${query}">${text}</a>`;
  };
