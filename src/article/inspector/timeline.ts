import { html, type TemplateResult } from 'lit';
import type { FlightSnapshot } from '../../core/flight-rules.js';
import { hasStage } from '../../core/standard/course.js';
import { slider } from '../../ui/widgets/slider.js';
import { changingText } from '../../ui/widgets/prose.js';
import type { GapFlight } from '../../games/flight/gap-flight.js';
import type { Language } from '../../ui/words/language.js';
import { inspectorWords } from './words.js';

/** Marks closer together than one part in this many are drawn as one. */
const RESOLUTION = 500;

export function timeline(
  language: Language,
  flight: GapFlight,
  lost: FlightSnapshot | undefined,
  seek: (tick: number) => void,
): TemplateResult {
  const say = inspectorWords(language);
  const { reached, points, snapshot, ruleSet } = flight;
  const flaps = flight.flaps.filter((tick) => tick <= reached && tick < (lost?.tick ?? Infinity));
  const marks = (ticks: readonly number[], stroke: string): string =>
    [...new Set(ticks.map((tick) => Math.round((RESOLUTION * tick) / Math.max(reached, 1))))]
      .map((x) => `M${x} ${stroke}`)
      .join('');
  const seconds = language.seconds(snapshot.tick * ruleSet.timing.stepSeconds);
  const text = say('timeline.at', { tick: snapshot.tick, reached, seconds });

  return html`
    ${slider({ id: 'timeline', label: say('timeline'), text, value: snapshot.tick, min: 0, max: reached, onValue: seek })}
    <svg class="marks" aria-hidden="true" viewBox="0 0 ${RESOLUTION} 14" preserveAspectRatio="none">
      <path class="flaps" d=${marks(flaps, '1v12')}></path>
      <path class="points" d=${marks(points, '7h0')}></path>
      <path class="loss" d=${marks(lost ? [lost.tick] : [], '0v14')}></path>
    </svg>
    <p class="legend">
      <span class="flaps">${changingText(say('timeline.flaps', { count: flaps.length }))}</span>
      <span class="points" ?hidden=${!hasStage(flight.options, 'score')}
        >${changingText(say('timeline.points', { count: points.length }))}</span
      >
      <span class="loss"
        >${changingText(lost ? say('timeline.lost', { tick: lost.tick }) : say('timeline.alive'))}</span
      >
    </p>
  `;
}
