import type { FlightSnapshot } from '../core/flight-rules.js';
import type { FlightRun } from '../core/flight-run.js';
import { pathOf } from '../core/geometry.js';
import type { Surface } from '../shell/canvas.js';
import { mix, Pen } from '../shell/pen.js';
import { paintContact, paintHitboxes } from './overlays.js';
import type { Look } from './rule-set.js';
import type { Overlay } from './settings.js';

/** The members of a run that only read it. */
type Flight = Pick<
  FlightRun,
  'options' | 'ruleSet' | 'snapshot' | 'upcoming' | 'trace' | 'forecast'
>;

const OVERLAY_SECONDS = 1.2;

/** Looking ahead, and not behind, is what shows a flap in the very next frame. */
function between(now: FlightSnapshot, next: FlightSnapshot, blend: number): FlightSnapshot {
  return {
    ...now,
    tick: mix(now.tick, next.tick, blend),
    y: mix(now.y, next.y, blend),
    pairs: now.pairs.map((pair) => {
      const moved = next.pairs.find(({ id }) => id === pair.id) ?? pair;
      return { ...pair, x: mix(pair.x, moved.x, blend) };
    }),
  };
}

export function paintFlight(
  surface: Surface,
  run: Flight,
  blend: number,
  look: Look,
  show: readonly Overlay[],
): void {
  const rules = run.ruleSet;
  const now = run.snapshot;
  const shown = look.isSmooth && blend > 0 ? between(now, run.upcoming, blend) : now;
  const pen = new Pen(surface, look.frame(rules));
  look.paint(pen, shown, rules);

  const ticks = Math.round(OVERLAY_SECONDS / rules.timing.stepSeconds);
  const drawPath = (color: string, way: FlightSnapshot[], tick: number, dash?: number[]): void =>
    pen.line(color, pathOf(rules, way, tick, rules.pairStep(run.options)), 2, dash);
  if (show.includes('trail')) {
    // The pairs stand still from the tick of a loss, and so does the trail.
    const past = run.trace(now.tick - ticks, now.tick);
    const lossTick = past.find(({ loss }) => loss)?.tick ?? Infinity;
    const flown = past.filter(({ tick }) => tick <= lossTick);
    drawPath(pen.palette.flyer, flown, Math.min(shown.tick, lossTick), [0, 5]);
  }
  if (show.includes('arc') && !now.loss) {
    drawPath(look.ink ?? pen.palette.ink, run.forecast(ticks), shown.tick, [4, 6]);
    drawPath(pen.palette.flyer, run.forecast(ticks, { flap: true }), shown.tick);
  }
  if (show.includes('hitboxes')) paintHitboxes(pen, rules, shown);
  paintContact(pen, rules, now);
}
