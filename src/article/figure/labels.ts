import {
  boxAround,
  centerOf,
  grown,
  intersectionOf,
  nearestIn,
  overlapOf,
  type Box,
  type Point,
} from '../../core/box.js';
import { clamp } from '../../core/limits.js';
import type { Drawing, Thing } from '../../games/shell/drawing.js';
import type { Surface } from '../../games/shell/view/canvas.js';
import type { Pen } from '../../games/shell/view/pen.js';
import { boxOfDimension, dimensionBetween, paintDimension } from './dimension.js';
import type { GapFlightLabel } from './gap-flight-label.js';
import { AXES_ROOM } from './overlays.js';
import type { Target } from './settings.js';

/** In CSS pixels: the length of a label's line, and its distance from the field's edge. */
const [REACH, MARGIN] = [22, 5];
/** Where a label may stand from its target, the best first. */
const SIDES = [
  [1, -1],
  [1, 1],
  [-1, -1],
  [-1, 1],
  [1, 0],
  [-1, 0],
  [0, -1],
  [0, 1],
] as const;
/** The same for the label of a dimension line, which stands close by its middle. */
const BESIDE_LINE = {
  upright: [SIDES[4], SIDES[5], ...SIDES.slice(0, 4)],
  level: [SIDES[6], SIDES[7], ...SIDES.slice(0, 4)],
};
const BESIDE_REACH = 12;
/** A label changes side only to cover this much less, in square pixels, so that it does not flicker. */
const STICKINESS = 700;

/** What a square pixel costs when a label covers it: of a block, and of anything else. */
const [BLOCK_COST, COVER_COST] = [0.25, 10];
/** What it costs to go one place down the list of sides. */
const SIDE_COST = 20;
/** A label that is narrower than this, in CSS pixels, has not yet been given room for its text. */
const MIN_WIDTH = 20;

const lastSides = new WeakMap<GapFlightLabel, number>();

function areaShared(one: Box, other: Box): number {
  const { x, y } = overlapOf(one, other);
  return x * y;
}

/** What a label points at, in field units, or null if that is not there. */
const boxOf = (target: Target | null, drawing: Drawing<never>): Thing | null =>
  typeof target === 'string'
    ? drawing.boxOf(target)
    : target && boxAround({ x: target[0] ?? 0, y: target[1] ?? 0 });

/** The point of a round thing that is nearest to another. */
function onRim(thing: Box, toward: Point): Point {
  const { x, y } = centerOf(thing);
  const angle = Math.atan2(toward.y - y, toward.x - x);
  return { x: x + (Math.cos(angle) * thing.width) / 2, y: y + (Math.sin(angle) * thing.width) / 2 };
}

interface Surroundings {
  readonly ink: string;
  /** In field units. */
  readonly avoided: readonly Box[];
  readonly hasAxes: boolean;
  /** The middle of each handle. */
  readonly grips: readonly Point[];
}

/** Puts each label beside its target, where it covers the least, and draws its line. */
export function placeLabels(
  labels: readonly GapFlightLabel[],
  { width, height, ratio, isOnDark, isPrint }: Surface,
  pen: Pen,
  drawing: Drawing<never>,
  { ink, avoided, hasAxes, grips }: Surroundings,
): void {
  const { frame } = pen;
  const field = { x: 0, y: 0, width: width / ratio, height: height / ratio };
  const [scaleX, scaleY] = [field.width / frame.width, field.height / frame.height];
  const onScreen = (box: Box): Box => ({
    x: (box.x - frame.x) * scaleX,
    y: (box.y - frame.y) * scaleY,
    width: box.width * scaleX,
    height: box.height * scaleY,
  });
  const inField = ({ x, y }: Point): Point => ({
    x: frame.x + x / scaleX,
    y: frame.y + y / scaleY,
  });
  const axes = hasAxes ? AXES_ROOM : { x: 0, y: 0 };
  // The axes' numbers are along two edges. The score and a loop's pause button are in two corners.
  const taken = [
    ...avoided.map(onScreen),
    ...grips.map((grip) => boxAround(onScreen(boxAround(grip)), 20)),
    { ...field, height: axes.y },
    { ...field, width: axes.x },
    { x: axes.x, y: drawing.isScoreLow ? field.height - 40 : axes.y, width: 46, height: 40 },
    { x: field.width - 40, y: field.height - 40, width: 40, height: 40 },
  ];
  const blocks = drawing.blocks.map(onScreen);

  const shown = labels.map((label) => {
    const [thing, end] = [label.target, label.end].map((each) => boxOf(each, drawing));
    const dimension = thing && end && dimensionBetween(thing, end, frame);
    label.showLength(dimension?.length ?? null, drawing.unit);
    const whole = label.end ? dimension && boxOfDimension(dimension) : thing;
    const part = label.showAt(Math.floor(drawing.tick)) && whole && intersectionOf(whole, frame);
    return { label, thing, dimension, part };
  });
  // A length that lay on another's line would be taken for that one's.
  for (const { dimension, part } of shown) {
    if (dimension && part) taken.push(grown(onScreen(part), BESIDE_REACH / 2));
  }

  for (const { label, thing, dimension, part } of shown) {
    if (!part) {
      label.place(null, field, isOnDark);
      continue;
    }
    if (dimension) paintDimension(pen, ink, dimension, { x: scaleX, y: scaleY });
    const middle = centerOf(onScreen(part));
    const target = dimension || thing?.isArea ? boxAround(middle) : onScreen(part);
    const isUpright = part.height >= part.width;
    const sides = dimension ? BESIDE_LINE[isUpright ? 'upright' : 'level'] : SIDES;
    const reach = dimension ? BESIDE_REACH : REACH;
    if (isPrint) {
      // It gets the room for its text by being placed.
      label.place(null, field, isOnDark);
      label.measure();
    }
    const { size } = label;
    const places = sides.map(([across, down], side) => {
      const x = middle.x + across * (target.width / 2 + reach) + ((across - 1) * size.width) / 2;
      const y = middle.y + down * (target.height / 2 + reach) + ((down - 1) * size.height) / 2;
      const box = {
        ...size,
        x: clamp(x, MARGIN, field.width - size.width - MARGIN),
        y: clamp(y, MARGIN, field.height - size.height - MARGIN),
      };
      const around = grown(target, 12);
      const covered = (others: readonly Box[]): number =>
        others.reduce((sum, other) => sum + areaShared(box, other), 0);
      const cost =
        COVER_COST * covered([...taken, around]) + BLOCK_COST * covered(blocks) + SIDE_COST * side;
      return {
        box,
        side,
        cost: cost - (lastSides.get(label) === side && size.width > 0 ? STICKINESS : 0),
      };
    });
    const { box, side } = places.reduce((best, place) => (place.cost < best.cost ? place : best));
    if (size.height > 0 && size.width > MIN_WIDTH) lastSides.set(label, side);
    taken.push(box);
    label.place(box, field, isOnDark);
    const start = nearestIn(box, middle);
    const isRound = thing?.isRound && !dimension;
    const tip = isRound ? onRim(thing, inField(start)) : inField(nearestIn(target, start));
    pen.line(ink, [inField(start), tip], 1.25);
    pen.ring(ink, tip, 1.25, 2.5);
  }
}
