import { svg, type TemplateResult } from 'lit';
import type { FlightSnapshot } from '../../core/flight-rules.js';
import { clamp } from '../../core/limits.js';
import { flightWords } from '../../games/flight/words.js';
import { COLORS, pointList, rectangle, ring, stroke } from '../diagrams/drawing.js';
import { plot, type Place } from '../diagrams/plot.js';
import type { GapFlight } from '../../games/flight/gap-flight.js';
import type { Language } from '../../ui/words/language.js';
import { inspectorWords } from './words.js';

const SECONDS_BEHIND = 3.5;
const SECONDS_SHOWN = 5;

/** The flyer's hitbox as a ribbon through time, and each pair for as long as it is beside it. */
export function flightPlot(language: Language, flight: GapFlight): TemplateResult {
  const say = inspectorWords(language);
  const { options, snapshot, ruleSet: rules } = flight;
  const { stepSeconds } = rules.timing;
  const { height } = rules.field;
  const first = Math.max(snapshot.tick - Math.round(SECONDS_BEHIND / stepSeconds), 0);
  const last = first + Math.round(SECONDS_SHOWN / stepSeconds);
  const path = flight.trace(first, last);
  const lost = path.find(({ loss }) => loss);

  const draw = (place: Place): unknown => {
    const at = (tick: number, y: number): [number, number] =>
      place(clamp(tick, first, last) * stepSeconds, clamp(y, 0, height));
    const band = (from: number, to: number, top: number, bottom: number): unknown => {
      const [[x, y], [right, end]] = [at(from, top), at(to, bottom)];
      return rectangle({ x, y, width: right - x, height: end - y }, 'block');
    };

    const flyer = rules.hitbox(0);
    const pairStep = rules.pairStep(options);
    const bands = new Map<string, unknown>();
    // After a loss the pairs stand still while the ticks go on.
    for (const { tick, pairs } of path.filter(({ loss }) => !loss)) {
      for (const { id, x, gapTop, gapBottom } of pairs.filter((pair) => !bands.has(pair.id))) {
        const from = tick + (x - flyer.x - flyer.width) / pairStep;
        const to = tick + (x + rules.pairWidth - flyer.x) / pairStep;
        bands.set(id, [band(from, to, 0, gapTop), band(from, to, gapBottom, height)]);
      }
    }

    const edge =
      (share: number) =>
      ({ tick, y }: FlightSnapshot) =>
        at(tick, rules.hitbox(y).y + share * flyer.height);
    const ribbon = [...path.map(edge(0)), ...path.map(edge(1)).reverse()];
    return [
      [...bands.values()],
      svg`<polygon class="fill-flyer" fill=${COLORS.flyer} points=${pointList(ribbon)}></polygon>`,
      lost && ring(...edge(0.5)(lost), 9, 'mark'),
      stroke([at(snapshot.tick, 0), at(snapshot.tick, height)], 'ink', { dash: '3 2' }),
    ];
  };

  return plot({
    alternative: say('plot'),
    title: flightWords(language)(`y.${rules.units.length}`),
    timeTitle: say('plot.time'),
    times: [first * stepSeconds, last * stepSeconds],
    values: [0, height / 2, height],
    number: language.number,
    draw,
  });
}
