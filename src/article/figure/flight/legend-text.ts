import { isBug } from '../../../games/flight/bug-names.js';
import type { FlightRules, FlightSnapshot, FlightWorld } from '../../../core/flight-rules.js';
import { hasStage } from '../../../core/standard/course.js';
import { shownTick } from '../../examples/display.js';
import { Track } from '../../examples/track.js';
import type { FlightState } from '../../../games/flight/flight-state.js';
import type { GapFlightGhost } from './gap-flight-ghost.js';
import { GHOST_STYLES } from './ghost-look.js';
import type { Ghost } from './ghost.js';
import type { LegendModel, LegendRow } from './legend.js';
import { figureWords } from '../words.js';

/** A longer loop's end is not worked out ahead. */
const MAX_LOOP_TICKS = 20_000;

function resultOf(
  { language, run, playback }: FlightState,
  rules: FlightRules,
  score: number,
  lossTick: number | null,
): string {
  const say = figureWords(language);
  const seconds = language.seconds((lossTick ?? 0) * rules.timing.stepSeconds);
  const state = lossTick === null ? 'flying' : 'lost';
  if (hasStage(run.options, 'score')) return say(`${state}.score`, { score, seconds });
  const isMoving = playback.state === 'running' || playback.state === 'automatic';
  return state === 'flying' && !isMoving ? say('alive') : say(state, { seconds });
}

const trackResult = (
  game: FlightState,
  { rules }: Track,
  { score, loss, tick }: FlightWorld,
): string => resultOf(game, rules, score, loss && tick);

export function legendOf(
  game: FlightState,
  { score, loss }: FlightSnapshot,
  element: Element,
  ghosts: readonly GapFlightGhost[],
): Omit<LegendModel, 'outcome'> {
  const {
    run,
    language,
    values: { bug, fps },
  } = game;
  const say = figureWords(language);
  const fallback =
    isBug(bug) && !(fps && bug === 'step-per-frame')
      ? say(bug)
      : fps
        ? say('fps', { fps })
        : say('main');
  const main = {
    name: element.querySelector(':scope > [slot=name]')?.textContent?.trim() || fallback,
    result: resultOf(game, run.ruleSet, score, loss && run.lossTick),
    style: null,
  };
  const rows = ghosts.map(({ textContent, flight }, index): LegendRow => ({
    name: textContent?.trim() || say('ghost', { number: index + 1 }),
    result: flight ? trackResult(game, flight.track, flight.shownWorld) : '',
    style: GHOST_STYLES[index] ?? null,
  }));
  const longest = hasStage(run.options, 'collide')
    ? resultOf(game, run.ruleSet, 0, 0)
    : main.result;
  return { language, rows: [main, ...rows], longest };
}

/** How each flight stands when the loop ends. */
export function outcomeOf(
  game: FlightState,
  rows: readonly LegendRow[],
  ghosts: readonly Ghost[],
): string {
  const { run, playback, language } = game;
  const { to } = playback.loopTicks;
  if (to > MAX_LOOP_TICKS) return '';
  const main = new Track(run.ruleSet, run.options, run.flaps);
  const end = main.worldAt(to);
  const { fps } = game.values;
  const last = fps && !end.loss ? main.worldAt(shownTick(to, fps, run.timing.stepSeconds)) : end;
  return [
    trackResult(game, main, last),
    ...ghosts.map((ghost) => trackResult(game, ghost.track, ghost.worldShownWith(end))),
  ]
    .map((result, index) =>
      figureWords(language)('outcome', { name: rows[index]?.name ?? '', result }),
    )
    .join(' ');
}
