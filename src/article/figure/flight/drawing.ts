import { boxAround, type Box } from '../../../core/box.js';
import type { FlightSnapshot, FlightWorld, NumberedPair } from '../../../core/flight-rules.js';
import type { FlightRun } from '../../../core/flight-run.js';
import { blocksOf, contactOf } from '../../../core/geometry.js';
import { interpolate } from '../../../core/interpolate.js';
import type { FlightGame } from '../../../games/flight/flight-game.js';
import { pairIndexOf } from '../../../games/flight/measures.js';
import { paintFlyer, sceneOf } from '../../../games/flight/paint/paint.js';
import type { Scene } from '../../../games/flight/rule-set.js';
import type { Drawing, Thing } from '../../../games/shell/drawing.js';
import type { Pen } from '../../../games/shell/view/pen.js';
import { GHOST_STYLES, paintGhost, trailSeconds, type GhostStyle } from './ghost-look.js';
import type { Ghost } from './ghost.js';

/** The rules forget a pair that has left the field, but a view that reaches further left still shows it. */
function pairsBehind(
  run: FlightRun,
  frame: Box,
  { rules, world, tick, pairs, pairStep }: Scene,
): NumberedPair[] {
  const end = Math.min(tick, run.lossTick ?? Infinity);
  const found = new Map(pairs.map((pair) => [pair.index, pair]));
  for (
    let back = rules.field.width / 2;
    back < rules.field.width / 2 - frame.x;
    back += rules.field.width / 2
  ) {
    const earlier = Math.max(Math.floor(end - back / pairStep), 0);
    for (const pair of run.trace(earlier, earlier)[0]?.pairs ?? []) {
      const x = pair.x - (end - earlier) * pairStep;
      if (!found.has(pair.index)) found.set(pair.index, { ...pair, x, passed: world.score > 0 });
    }
  }
  return [...found.values()].sort((a, b) => a.x - b.x);
}

/** The gap of a pair that is named by its number, or else a part of the pair that is next for the flyer, of those in view. */
function partOfPair({ rules, y, pairs }: Scene, frame: Box, part: string): Thing | null {
  const { pairWidth: width } = rules;
  const inView = pairs.filter(({ x }) => x + width > frame.x && x < frame.x + frame.width);
  const named = pairIndexOf(part);
  const pair =
    named === null
      ? (inView.find(({ x }) => x + width >= rules.hitbox(y).x) ?? inView.at(-1))
      : pairs.find(({ index }) => index === named);
  if (!pair) return null;
  const [upper, lower] = blocksOf(rules, pair);
  const gap = { x: pair.x, y: pair.gapTop, width, height: pair.gapBottom - pair.gapTop };
  return { ...({ upper, lower }[part] ?? gap), isArea: true };
}

/** A line across the picture at y itself, before the rules round it. A cell's own y is at its middle. */
function paintY(pen: Pen, { rules, y }: Scene, ink: string): void {
  const { x, width } = pen.frame;
  const level = rules.units.length === 'cells' ? y + 0.5 : y;
  const ends = [x, x + width].map((end) => ({ x: end, y: level }));
  pen.line(ink, ends, 1.25, [5, 5]);
}

/** A flight and its ghosts at one world of the flight's: its present one, or that of the display's last frame. */
export function flightDrawing(
  { run, values, paintOptions: options }: FlightGame,
  world: FlightWorld,
  blend: number,
  ghosts: readonly Ghost[],
): Drawing<FlightSnapshot> {
  const { look, frame } = options;
  const rules = run.ruleSet;
  const scene = sceneOf(
    run,
    values.fps || look.isStepped ? interpolate(rules, world, world, 0) : run.interpolate(blend),
    options,
  );
  const flyer = rules.hitbox(scene.y);
  const { velocity } = scene;
  const perSecond =
    rules.units.velocity === 'px/tick' ? velocity / rules.timing.stepSeconds : velocity;
  // A pair that is used again would be in two places at once. That is worth it only to explain a trail.
  const showsPast =
    values.view && frame.x < 0 && (!rules.reusesPairs || values.show.includes('trail'));
  let ghostBoxes: Box[] = [];
  return {
    tick: scene.tick,
    field: rules.field,
    unit: rules.units.length,
    isDark: look.isDark,
    ink: look.ink?.bind(look),
    velocity: world.loss
      ? null
      : { of: flyer, perSecond: { x: 0, y: perSecond }, seconds: 0.3, numbers: [velocity] },
    get blocks() {
      return scene.pairs.flatMap((pair) => blocksOf(rules, pair));
    },
    paintScenery: (pen) =>
      look.paint(pen, showsPast ? { ...scene, pairs: pairsBehind(run, frame, scene) } : scene),
    paintMovers(pen) {
      paintFlyer(
        pen,
        run,
        scene,
        options,
        values.view ? trailSeconds(pen, rules, scene.pairStep) : undefined,
      );
      if (values.show.includes('y')) paintY(pen, scene, look.ink?.(pen) ?? pen.palette.ink);
      ghostBoxes = ghosts.map((ghost, index) =>
        paintGhost(pen, scene, ghost, GHOST_STYLES[index] as GhostStyle),
      );
      return [...ghostBoxes, flyer];
    },
    paintOutlines(pen, { y, pairs }, ink) {
      for (const block of pairs.flatMap((pair) => blocksOf(rules, pair)))
        if (block.height > 0) pen.outline(ink, block);
      pen.outline(pen.palette.flyer, rules.hitbox(y), 1.5);
    },
    boxOf(thing) {
      if (thing === 'flyer') return flyer;
      if (thing.startsWith('ghost')) return ghostBoxes[Number(thing.at(-1)) - 1] ?? null;
      if (thing !== 'hit') return partOfPair(scene, frame, thing);
      const contact = world.loss && contactOf(rules, run.snapshot);
      return contact && boxAround(contact);
    },
  };
}
