import { html, type TemplateResult } from 'lit';
import type { FlightSnapshot } from '../../core/flight-rules.js';
import { RULE_SETS } from '../../core/rule-sets.js';
import { slider } from '../figures/fields.js';
import { changing } from '../figures/prose.js';
import { count, seconds } from '../numbers.js';
import type { FlightRecord } from './flight-record.js';

/** Marks closer together than one part in this many are drawn as one. */
const RESOLUTION = 500;

export function timeline(
  flight: FlightRecord,
  lost: FlightSnapshot | undefined,
  seek: (tick: number) => void,
): TemplateResult {
  const { reached, points, snapshot, options } = flight;
  const flaps = flight.flaps.filter((tick) => tick <= reached && tick < (lost?.tick ?? Infinity));
  const marks = (ticks: readonly number[], stroke: string): string =>
    [...new Set(ticks.map((tick) => Math.round((RESOLUTION * tick) / Math.max(reached, 1))))]
      .map((x) => `M${x} ${stroke}`)
      .join('');
  const time = seconds(snapshot.tick * RULE_SETS[options.rules].timing.stepSeconds);
  const text = `Tick ${snapshot.tick} of ${reached}, ${time}`;

  return html`
    ${slider({ id: 'timeline', label: 'Timeline', text, value: snapshot.tick, min: 0, max: reached, onValue: seek })}
    <svg class="marks" aria-hidden="true" viewBox="0 0 ${RESOLUTION} 14" preserveAspectRatio="none">
      <path class="flaps" d=${marks(flaps, '1v12')}></path>
      <path class="points" d=${marks(points, '7h0')}></path>
      <path class="loss" d=${marks(lost ? [lost.tick] : [], '0v14')}></path>
    </svg>
    <p class="legend">
      <span class="flaps">${changing(count(flaps.length, 'flap'))}</span>
      <span class="points">${changing(count(points.length, 'point'))}</span>
      <span class="loss">${changing(lost ? `lost at tick ${lost.tick}` : 'no loss')}</span>
    </p>
  `;
}
