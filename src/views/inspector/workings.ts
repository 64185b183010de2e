import { html, type TemplateResult } from 'lit';
import type { FlightRules, FlightSnapshot } from '../../core/flight-rules.js';
import { RULE_SETS } from '../../core/rule-sets.js';
import { changing } from '../figures/prose.js';
import { CAUSE_NAMES } from '../flight/flight-words.js';
import { figure } from '../numbers.js';
import type { FlightRecord } from './flight-record.js';
import { insightOf, type Stage } from './insights.js';

const range = (from: number, to: number): string => `${figure(from)} to ${figure(to)}`;

function collideWords(rules: FlightRules, { y, pairs, loss }: FlightSnapshot): string {
  if (loss) return `Hit ${CAUSE_NAMES[loss.cause]}, by ${figure(loss.depth, 4)}.`;
  const box = rules.hitbox(y);
  const flyer = `The flyer spans ${range(box.y, box.y + box.height)}`;
  const beside = pairs.find(({ x }) => x < box.x + box.width && x + rules.pairWidth > box.x);
  if (!beside) return `${flyer}, with no pair beside it. Clear.`;
  return `${flyer}, in a gap from ${range(beside.gapTop, beside.gapBottom)}. Clear.`;
}

function scoreWords(rules: FlightRules, before: FlightSnapshot, after: FlightSnapshot): string {
  const id = before.pairs.find(({ passed }) => !passed)?.id;
  const pair = after.pairs.find((found) => found.id === id);
  if (!pair) return 'No pair to score.';
  const edge = `The right edge of ${id} is at ${figure(pair.x + rules.pairWidth)}`;
  return pair.passed ? `${edge}: one point.` : `${edge}: not past.`;
}

function spawnWords(before: FlightSnapshot, after: FlightSnapshot): string {
  const entered = after.pairs.find(({ id }) => !before.pairs.some((pair) => pair.id === id));
  return entered ? `At x ${figure(entered.x)}, ${entered.id} enters.` : 'Nothing enters.';
}

/** The step that led to the present tick, stage by stage. */
export function workings(flight: FlightRecord): TemplateResult {
  const { options, snapshot } = flight;
  const [before, after] = flight.trace(snapshot.tick - 1, snapshot.tick);
  const rules = RULE_SETS[options.rules];
  const { stages, sums } = insightOf(options.rules);

  const linesOf = (stage: Stage): string[] => {
    if (!before || !after) return ['Not run yet.'];
    const followsLoss =
      before.loss || (after.loss && stages.indexOf(stage) > stages.indexOf('Collide'));
    if (stage === 'Move') {
      if (before.loss || !flight.flaps.includes(before.tick)) return sums(before, after);
      const { velocity } = rules.measure(rules.flap(rules.ready(options)));
      return [
        `A flap sets the velocity to ${figure(velocity)}.`,
        ...sums({ ...before, velocity }, after),
      ];
    }
    if (followsLoss) return ['Skipped: the run is lost.'];
    if (stage === 'Collide') return [collideWords(rules, after)];
    return [stage === 'Score' ? scoreWords(rules, before, after) : spawnWords(before, after)];
  };

  const entry = (stage: Stage, index: number): TemplateResult => html`
    <dt>${changing(`${index + 1}. ${stage}`)}</dt>
    <dd>${linesOf(stage).map((line) => html`<div>${changing(line)}</div>`)}</dd>
  `;
  return html`<dl class="workings">${stages.map(entry)}</dl>`;
}
