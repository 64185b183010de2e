import { centerOf, type Box, type Point } from '../../../core/box.js';
import type { FlightRules } from '../../../core/flight-rules.js';
import { blocksOf } from '../../../core/geometry.js';
import { interpolate } from '../../../core/interpolate.js';
import { clamp } from '../../../core/limits.js';
import type { Scene } from '../../../games/flight/rule-set.js';
import type { Pen } from '../../../games/shell/view/pen.js';
import type { Ghost } from './ghost.js';

export interface GhostStyle {
  /** The name of its color, in a palette and in the theme. */
  readonly swatch: string;
  readonly dash: number[];
  /** An SVG path in a square from −1 to 1. The dash and this mark tell ghosts apart without color. */
  readonly mark: string;
}

export const GHOST_STYLES: readonly GhostStyle[] = [
  { swatch: 'ghost1', dash: [], mark: 'M-.4 0a.4.4 0 1 0 .8 0a.4.4 0 1 0-.8 0' },
  { swatch: 'ghost2', dash: [7, 5], mark: 'M0-.5L.5.4H-.5z' },
  { swatch: 'ghost3', dash: [9, 5, 0, 5], mark: 'M-.55-.15h1.1v.3h-1.1zM-.15-.55h.3v1.1h-.3z' },
];

const [MIN_TRAIL_SECONDS, MAX_TRAIL_SECONDS] = [1.2, 8];

/** A trail reaches the left edge of the picture. */
export const trailSeconds = (
  { frame }: Pen,
  { hitbox, timing }: FlightRules,
  pairStep: number,
): number =>
  clamp(
    ((hitbox(0).x + hitbox(0).width - frame.x) / pairStep) * timing.stepSeconds,
    MIN_TRAIL_SECONDS,
    MAX_TRAIL_SECONDS,
  );

const marks = new Map<string, Path2D>();

/** Draws a ghost in its game's scene, and returns the box of its flyer. */
export function paintGhost(
  pen: Pen,
  scene: Scene,
  ghost: Ghost,
  { swatch, dash, mark }: GhostStyle,
): Box {
  const color = pen.palette[swatch] as string;
  const { track, fps, shownWorld: world } = ghost;
  const { rules } = track;
  const { stepSeconds } = rules.timing;
  // With no pairs to line up with, all trails share the game's scale of time.
  const pairStep = ghost.hasPairs
    ? track.pairStep
    : (scene.pairStep * stepSeconds) / scene.rules.timing.stepSeconds;
  const inOwnTicks = (ticks: number): number =>
    (ticks * scene.rules.timing.stepSeconds) / stepSeconds;
  const blend = fps || world.loss ? 0 : Math.max(inOwnTicks(scene.tick) - world.tick, 0);
  const { tick, y, pairs } = interpolate(
    rules,
    world,
    blend > 0 ? track.after(world) : world,
    blend,
  );
  // A lost ghost stays against the block that it hit, and so drifts away with the pairs that are drawn.
  const drift = world.loss
    ? (inOwnTicks(scene.travel / scene.pairStep || scene.tick) - tick) * pairStep
    : 0;
  const moved = (box: Box): Box => ({ ...box, x: box.x - drift });
  const flyer = moved(rules.hitbox(y));
  const middle = centerOf(flyer);

  for (const pair of pairs) {
    const isSame = scene.pairs.some(
      (own) =>
        Math.abs(own.x - pair.x + drift) < 1 &&
        own.gapTop === pair.gapTop &&
        own.gapBottom === pair.gapBottom,
    );
    const isGone = world.loss && world.loss.pair !== pair.index;
    for (const block of isSame || isGone ? [] : blocksOf(rules, pair).map(moved)) {
      if (block.height <= 0) continue;
      pen.fill(color, block, 0.1);
      pen.outline(color, block, 1.5);
    }
  }

  const trail: Point[] = [middle];
  const first = Math.max(world.tick - trailSeconds(pen, rules, pairStep) / stepSeconds, 0);
  for (let past = world.tick; ghost.hasBegun && past >= first; past--)
    trail.push({ x: middle.x + (past - tick) * pairStep, y: middle.y + track.yAt(past) - y });
  pen.line(color, trail, 2, dash);

  pen.fill(color, flyer, 0.18);
  pen.outline(color, flyer, 2);
  if (!marks.has(mark)) marks.set(mark, new Path2D(mark));
  pen.shape(color, middle, (path) => {
    path.scale(flyer.width / 2, flyer.height / 2);
    path.fillStyle = color;
    path.fill(marks.get(mark) as Path2D);
  });
  const { x: left, y: top, width, height } = flyer;
  // A cross marks its loss.
  for (const [from, to] of world.loss
    ? ([
        [-0.3, 1.3],
        [1.3, -0.3],
      ] as const)
    : [])
    pen.line(
      color,
      [
        { x: left - 0.3 * width, y: top + from * height },
        { x: left + 1.3 * width, y: top + to * height },
      ],
      2,
    );
  return flyer;
}
