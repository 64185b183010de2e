import { usesSeed } from '../../core/flight-options.js';
import { isFlight } from '../../article/inspector/moment.js';
import type { AnyGameElement } from '../../games/shell/game-element.js';
import { escapeHtml, linkTo } from '../../ui/settings/markup.js';
import type { Attribute } from '../../ui/settings/settings.js';

/** The text of `replay` for the inputs of a run, up to a tick. */
export function replayText({ recording }: AnyGameElement, before = Infinity): string {
  if (recording === 'auto') return recording;
  const inputs = recording.map((input) => [input].flat());
  return inputs.flatMap((input) => (Number(input[0]) < before ? input.join(':') : [])).join(' ');
}

/** The seed of a random course, or nothing for a game that has no use for one. */
export const seedText = (game: AnyGameElement): string =>
  isFlight(game) && usesSeed(game.ruleSet, game.options) ? String(game.options.seed) : '';

/** A link from the article to the moment that the preview shows. */
export function momentLink(id: string, game: AnyGameElement): string {
  const { snapshot, recording } = game;
  const replay: unknown = Reflect.get(game, 'replay');
  const parameters: Attribute[] = [['at', String(snapshot.tick)]];
  if (replay !== 'auto' && String(recording) !== String(replay))
    parameters.push(['replay', replayText(game)]);
  if (seedText(game) && Reflect.get(game, 'seed') === null)
    parameters.push(['seed', seedText(game)]);
  return `<a href="${escapeHtml(linkTo(`#${id}`, parameters))}">tick ${snapshot.tick}</a>`;
}
