import { html, type TemplateResult } from 'lit';
import type { FlightRules, FlightSnapshot, Phase } from '../../core/flight-rules.js';
import { hasStage } from '../../core/standard/course.js';
import { pairName } from '../../games/flight/text/status.js';
import { flightWords } from '../../games/flight/words.js';
import { changingText } from '../../ui/widgets/prose.js';
import type { GapFlight } from '../../games/flight/gap-flight.js';
import { sumsOf } from './sums.js';
import type { Language } from '../../ui/words/language.js';
import { inspectorWords } from './words.js';

interface Step {
  readonly language: Language;
  readonly say: ReturnType<typeof inspectorWords>;
  readonly flight: GapFlight;
  readonly rules: FlightRules;
  readonly before: FlightSnapshot;
  readonly after: FlightSnapshot;
}

const STAGE_OF = { move: null, collide: 'collide', score: 'score', spawn: 'pairs' } as const;

const PHASES: Record<Phase, (step: Step) => string[]> = {
  move({ language, say, flight, rules, before, after }) {
    const isFlap = hasStage(flight.options, 'flap') && flight.flaps.includes(before.tick);
    if (before.loss || !isFlap) return sumsOf(language, rules, before, after);
    const velocity = flight.trace(before.tick, before.tick, { flapped: true })[0]?.velocity ?? 0;
    return [
      say('move.flap', { velocity }),
      ...sumsOf(language, rules, { ...before, velocity }, after),
    ];
  },

  collide({ language, say, rules, after: { y, pairs, loss } }) {
    if (loss) return [flightWords(language)(`hit.${loss.cause}`)];
    const box = rules.hitbox(y);
    const flyer = { top: box.y, bottom: box.y + box.height };
    const beside = pairs.find(({ x }) => x < box.x + box.width && x + rules.pairWidth > box.x);
    return [
      beside
        ? say('collide.gap', { ...flyer, gapTop: beside.gapTop, gapBottom: beside.gapBottom })
        : say('collide.open', flyer),
    ];
  },

  score({ language, say, rules, before, after }) {
    const id = before.pairs.find(({ passed }) => !passed)?.id;
    const pair = after.pairs.find((found) => found.id === id);
    if (!pair) return [say('score.none')];
    const values = { pair: pairName(language, pair), edge: pair.x + rules.pairWidth };
    return [say(pair.passed ? 'score.point' : 'score.ahead', values)];
  },

  spawn({ language, say, before, after }) {
    const pair = after.pairs.find(({ id }) => !before.pairs.some((known) => known.id === id));
    return [
      pair ? say('spawn.pair', { x: pair.x, pair: pairName(language, pair) }) : say('spawn.none'),
    ];
  },
};

/** The step that led to the present tick, phase by phase. */
export function workings(language: Language, flight: GapFlight): TemplateResult {
  const say = inspectorWords(language);
  const { ruleSet: rules, snapshot } = flight;
  const [before, after] = flight.trace(snapshot.tick - 1, snapshot.tick);
  const { phases } = rules.workings;

  const linesOf = (phase: Phase): string[] => {
    if (!before || !after) return [say('step.none')];
    const followsLoss =
      before.loss || (after.loss && phases.indexOf(phase) > phases.indexOf('collide'));
    const stage = STAGE_OF[phase];
    if (stage && !hasStage(flight.options, stage)) return [say('step.off')];
    if (followsLoss && phase !== 'move') return [say('step.skipped')];
    return PHASES[phase]({ language, say, flight, rules, before, after });
  };

  const entry = (phase: Phase, index: number): TemplateResult => html`
    <dt>${changingText(say(phase, { number: index + 1 }))}</dt>
    <dd>${linesOf(phase).map((line) => html`<div>${changingText(line)}</div>`)}</dd>
  `;
  return html`<dl class="workings">${phases.map(entry)}</dl>`;
}
