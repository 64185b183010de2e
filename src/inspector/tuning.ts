import type { Tuning } from '../core/standard/tuning.js';
import { attributeOf } from '../settings/settings.js';
import type { GapFlight } from '../flight/gap-flight.js';

/** For each game, the attributes that a reader has changed, as its author wrote them. */
const originals = new WeakMap<GapFlight, Map<string, string | null>>();

export function tune(game: GapFlight, name: keyof Tuning, value: number): void {
  const written = originals.get(game) ?? new Map<string, string | null>();
  const attribute = attributeOf(name);
  if (!written.has(attribute)) written.set(attribute, game.getAttribute(attribute));
  originals.set(game, written);
  game[name] = value;
}

export function restoreTuning(game: GapFlight): void {
  for (const [attribute, text] of originals.get(game) ?? []) {
    if (text === null) game.removeAttribute(attribute);
    else game.setAttribute(attribute, text);
  }
  originals.delete(game);
}
