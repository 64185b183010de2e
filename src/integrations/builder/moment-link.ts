import { usesSeed } from '../../core/flight-options.js';
import type { GapFlight } from '../../games/flight/gap-flight.js';
import { escapeHtml, linkTo } from '../../ui/settings/markup.js';
import type { Attribute } from '../../ui/settings/settings.js';

/** A link from the article to the moment that the preview shows. */
export function momentLink(id: string, game: GapFlight): string {
  const { snapshot, flaps, replay, seed, options, ruleSet } = game;
  const parameters: Attribute[] = [['at', String(snapshot.tick)]];
  if (replay !== 'auto' && String(flaps) !== String(replay))
    parameters.push(['replay', flaps.join(' ')]);
  if (seed === null && usesSeed(ruleSet, options)) parameters.push(['seed', String(options.seed)]);
  return `<a href="${escapeHtml(linkTo(`#${id}`, parameters))}">tick ${snapshot.tick}</a>`;
}
