import { intersectionOf } from '../../../core/box.js';
import type { FlightSnapshot } from '../../../core/flight-rules.js';
import type { FlightRun } from '../../../core/flight-run.js';
import { blocksOf, contactOf, pathOf } from '../../../core/geometry.js';
import type { Pen } from '../../shell/view/pen.js';
import type { Scene } from '../rule-set.js';
import type { Overlay } from '../settings.js';

const OVERLAY_SECONDS = 1.2;

/** What is drawn over any look: whatever `show` asks for, and the contact that lost the run. */
export function paintOverlays(
  pen: Pen,
  run: FlightRun,
  scene: Scene,
  show: readonly Overlay[],
  ink?: string,
  trailSeconds = OVERLAY_SECONDS,
): void {
  const { rules, world, pairStep } = scene;
  if (show.length === 0 && !world.loss) return;
  const { flyer, mark } = pen.palette;
  const ticksIn = (seconds: number): number => Math.round(seconds / rules.timing.stepSeconds);
  const ticks = ticksIn(OVERLAY_SECONDS);
  // The pairs stand still from the tick of a loss, and so does a path among them.
  const end = Math.min(scene.tick, run.lossTick ?? Infinity);
  const path = (color: string, way: FlightSnapshot[], dash?: number[]): void =>
    pen.line(color, pathOf(rules, way, end, pairStep), 2, dash);

  if (show.includes('trail'))
    path(ink ?? flyer, run.trace(Math.floor(end) - ticksIn(trailSeconds), Math.floor(end)), [0, 5]);
  if (show.includes('arc') && !world.loss) {
    path(ink ?? pen.palette.ink, run.forecast(ticks, { from: world }), [4, 6]);
    path(ink ?? flyer, run.forecast(ticks, { flap: true, from: world }));
  }
  if (show.includes('hitboxes')) {
    const blocks = scene.pairs
      .filter(({ passed }) => !passed)
      .flatMap((pair) => blocksOf(rules, pair));
    const solid = blocks.filter(({ height }) => height > 0);
    const hitbox = rules.hitbox(scene.y);
    const beyondBorders = [-rules.field.height, rules.field.height].map((y) => ({
      x: 0,
      y,
      ...rules.field,
    }));
    for (const box of [...solid, hitbox]) pen.outline(mark, box, 1.4);
    for (const box of [...solid, ...beyondBorders]) {
      const overlap = intersectionOf(hitbox, box);
      if (overlap) pen.fill(mark, overlap, 0.8);
    }
  }
  // The ring would hide the shaded overlap of a pose.
  const isShaded = world.tick === 0 && show.includes('hitboxes');
  const contact = world.loss && !isShaded && contactOf(rules, run.snapshot);
  if (contact) {
    pen.ring(mark, contact, 13, 2.5);
    pen.ring(mark, contact, 1.5, 3);
  }
}
