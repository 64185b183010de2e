import type { Phrases } from './language.js';

const KEY = Symbol.for('gap-flight.packs');

export const PACK_EVENT = 'gap-flight-pack';

/** By language code. A pack and the elements are separate scripts, and either may be the first to ask for this. */
export const packs = ((globalThis as { [KEY]?: Map<string, Phrases> })[KEY] ??= new Map());

export function addPack(code: string, phrases: Phrases): void {
  // The games and the workshop have a pack each.
  packs.set(code, { ...packs.get(code), ...phrases });
  // A server has no `dispatchEvent`.
  globalThis.dispatchEvent?.(new Event(PACK_EVENT));
}
