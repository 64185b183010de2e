import { html, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import type { Box } from '../../core/box.js';
import type { FlightSnapshot } from '../../core/flight-rules.js';
import { blocksOf, contactOf } from '../../core/geometry.js';
import { standard } from '../../core/standard/rules.js';

// Colors are attributes, so that a diagram pasted with no style sheet still reads on a light page
// or a dark one. The classes let the elements' themes take over.
export const COLORS = {
  flyer: '#3b7ff0',
  mark: '#e8503a',
  ink: 'currentColor',
  block: '#8490a0',
  field: '#80808012',
} as const;
export type Ink = keyof typeof COLORS;

const round = (value: number): number => Number(value.toFixed(2));

export const pointList = (points: readonly (readonly [number, number])[]): string =>
  points.map((point) => point.map(round)).join(' ');

/** An SVG picture of `frame`, as wide as its column. */
export function drawing(alternative: string, frame: Box, content: unknown): TemplateResult {
  const { x, y, width, height } = frame;
  return html`<svg
    role="img"
    part="diagram"
    aria-label=${alternative}
    viewBox="${x} ${y} ${width} ${height}"
    width="100%"
    height=${height}
    direction="ltr"
    fill="currentColor"
    font-size="12"
  >
    ${content}
  </svg>`;
}

export function rectangle(box: Box, ink: Ink, opacity = 1): SVGTemplateResult {
  const { x, y, width, height } = box;
  return svg`<rect class="fill-${ink}" x=${round(x)} y=${round(y)} width=${round(width)}
    height=${round(height)} fill=${COLORS[ink]} opacity=${opacity}></rect>`;
}

export function stroke(
  points: readonly (readonly [number, number])[],
  ink: Ink,
  { width = 1, opacity = 1, dash = 'none' } = {},
): SVGTemplateResult {
  return svg`<polyline class="stroke-${ink}" points=${pointList(points)}
    fill="none" stroke=${COLORS[ink]} stroke-width=${width} stroke-dasharray=${dash}
    stroke-linejoin="round" opacity=${opacity}></polyline>`;
}

export function ring(x: number, y: number, radius: number, ink: Ink): SVGTemplateResult {
  return svg`<circle class="stroke-${ink}" cx=${round(x)} cy=${round(y)} r=${radius} fill="none"
    stroke=${COLORS[ink]} stroke-width="2"></circle>`;
}

export function label(
  x: number,
  y: number,
  text: string,
  anchor: 'start' | 'middle' | 'end' = 'start',
): SVGTemplateResult {
  return svg`<text x=${round(x)} y=${round(y)} dy="0.35em" text-anchor=${anchor}>${text}</text>`;
}

const FIELD: Box = { x: 0, y: 0, ...standard.field };

const emptyField = (): SVGTemplateResult => {
  const { width, height } = FIELD;
  const corners = [
    [0, 0],
    [width, 0],
    [width, height],
    [0, height],
    [0, 0],
  ] as const;
  // If the theme's field is a gradient, which is no SVG fill, the rectangle inherits this one.
  return svg`<g fill="none">${rectangle(FIELD, 'field')}</g>${stroke(corners, 'ink', { opacity: 0.35 })}`;
};

/** The pairs of a standard snapshot, cut off at the field's sides. */
function pairShapes({ pairs }: Pick<FlightSnapshot, 'pairs'>): SVGTemplateResult[] {
  return pairs.flatMap((pair) =>
    blocksOf(standard, pair).map((block) => {
      const x = Math.max(block.x, 0);
      const width = Math.max(Math.min(block.x + block.width, FIELD.width) - x, 0);
      return rectangle({ ...block, x, width }, 'block', pair.passed ? 0.35 : 1);
    }),
  );
}

const flyerShape = (y: number): SVGTemplateResult => rectangle(standard.hitbox(y), 'flyer');

function contactShape(snapshot: FlightSnapshot): SVGTemplateResult | null {
  const contact = contactOf(standard, snapshot);
  return contact && ring(contact.x, contact.y, 13, 'mark');
}

/** A standard snapshot, as the game would draw it. */
export const scene = (snapshot: FlightSnapshot): SVGTemplateResult =>
  svg`${emptyField()}${pairShapes(snapshot)}${flyerShape(snapshot.y)}${contactShape(snapshot)}`;

/** Room around the field for a flyer that has crossed a border. */
export const FIELD_WITH_MARGIN: Box = {
  x: -2,
  y: -18,
  width: FIELD.width + 4,
  height: FIELD.height + 36,
};
