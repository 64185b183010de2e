import { html, noChange, type TemplateResult } from 'lit';
import { rounded } from '../../core/limits.js';
import type { GapFlight } from '../../games/flight/gap-flight.js';
import type { Placement } from '../examples/flights.js';

export interface PosedFigure {
  /** Null while its input cannot be read. The figure then stays as it was. */
  readonly placement: Placement | null;
  readonly stages: string;
  readonly movable: string;
  readonly labels?: TemplateResult;
  onDrag(placement: Placement): void;
}

/** A bench's picture: an ordinary posed figure, with a margin in which the flyer can cross a border. */
export function posedFigure({
  placement,
  stages,
  movable,
  labels,
  onDrag,
}: PosedFigure): TemplateResult {
  const onUpdate = ({ currentTarget }: Event): void => {
    const { tuning, startY: y, startPairX: x } = currentTarget as GapFlight;
    if (Object.keys(tuning).length > 0) onDrag({ y, x });
  };
  // Setting a property takes the place of the reader's drag, so the bench's own text stays in charge.
  const place = (value?: number): unknown => (value === undefined ? noChange : rounded(value, 2));
  return html`<gap-flight
    part="figure"
    exportparts="field, handle"
    at="0"
    data-controls="none"
    view="0 -20 320 280"
    show="hitboxes"
    stages=${stages}
    movable=${movable}
    .startY=${place(placement?.y)}
    .startPairX=${place(placement?.x)}
    @gap-flight-update=${onUpdate}
    >${labels}</gap-flight
  >`;
}
