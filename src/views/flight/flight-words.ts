import type {
  FlightSnapshot,
  LossCause,
  LossSnapshot,
  PairSnapshot,
} from '../../core/flight-rules.js';
import { RULE_SETS, type RulesName } from '../../core/rule-sets.js';
import { PAUSED_PROMPT, STATE_NAMES, type Fact, type GameWords } from '../game-words.js';
import { figure, seconds } from '../numbers.js';
import { FLIGHT_VIEWS } from './views.js';

export const CAUSE_NAMES: Record<LossCause, string> = {
  ceiling: 'the ceiling',
  floor: 'the floor',
  upper: 'the upper block',
  lower: 'the lower block',
};

/** What was hit, and for a block, of which pair. */
export const obstacleOf = ({ cause, pairId }: LossSnapshot): string =>
  CAUSE_NAMES[cause] + (pairId ? ` of ${pairId}` : '');

const PAIR_ROWS = 3;

export function pairStatus(pair: PairSnapshot, { loss }: FlightSnapshot): string {
  if (pair.id === loss?.pairId) return 'Hit';
  return pair.passed ? 'Passed' : 'Not passed';
}

function pairRows(name: RulesName, snapshot: FlightSnapshot): Fact[] {
  const { pairWidth, hitbox } = RULE_SETS[name];
  const flyer = hitbox(snapshot.y);
  const distance = (pair: PairSnapshot): number =>
    pair.id === snapshot.loss?.pairId
      ? -1
      : Math.abs(pair.x + pairWidth / 2 - (flyer.x + flyer.width / 2));
  const nearest = [...snapshot.pairs]
    .sort((a, b) => distance(a) - distance(b))
    .slice(0, PAIR_ROWS)
    .sort((a, b) => a.x - b.x);
  return Array.from({ length: PAIR_ROWS }, (_, row) => {
    const pair = nearest[row];
    if (pair) return { label: pair.id, value: pairStatus(pair, snapshot) };
    return { label: row === 0 ? 'No pairs in the field' : '', value: '' };
  });
}

function scoreRows(name: RulesName, scores: readonly number[]): Fact[] {
  const places = RULE_SETS[name].scoreKeeping?.places ?? 0;
  const best = String(scores[0] ?? 0);
  if (places < 2) return places === 1 ? [{ label: 'Best score', value: best }] : [];
  return [
    { label: 'High scores', value: `Best ${best}` },
    { label: scores.join(', ') || 'None yet', value: '' },
  ];
}

function promptOf({ state, loss }: FlightSnapshot): GameWords['prompt'] {
  if (loss) return { title: `Hit ${CAUSE_NAMES[loss.cause]}`, hint: 'Press Reset to fly again' };
  if (state === 'ready') return { title: 'Start', hint: 'then flap to fly' };
  return state === 'paused' ? PAUSED_PROMPT : null;
}

function pictureOf({ state, pairs }: FlightSnapshot): string {
  const scene = pairs.length > 0 ? 'and pairs of blocks with gaps' : 'in an empty field';
  return `${STATE_NAMES[state]}: a flyer ${scene}. The status below gives the numbers.`;
}

const keyList = (keys: readonly string[]): string =>
  keys.map((key) => key.replace(/./, (first) => first.toUpperCase())).join(', ');

export function flightWords(
  name: RulesName,
  snapshot: FlightSnapshot,
  scores: readonly number[],
): GameWords {
  const { timing, keys } = RULE_SETS[name];
  const { units } = FLIGHT_VIEWS[name];
  return {
    title: 'Gap Flight',
    picture: pictureOf(snapshot),
    prompt: promptOf(snapshot),
    facts: [
      { label: 'State', value: STATE_NAMES[snapshot.state] },
      { label: 'Score', value: String(snapshot.score) },
      { label: 'Time', value: seconds(snapshot.tick * timing.stepSeconds) },
      { label: `y (${units.length})`, value: figure(snapshot.y) },
      { label: `Velocity (${units.velocity})`, value: figure(snapshot.velocity) },
    ],
    rows: [...pairRows(name, snapshot), ...scoreRows(name, scores)],
    help:
      `Flap: ${keyList(['space', '↑', ...keys.flap])} or tap. ` +
      `Pause: ${keyList(['p', ...keys.pause])}. Reset: R.`,
  };
}

/** What the live region says when the state or the score changes. */
export function announceFlight(change: 'state' | 'score', snapshot: FlightSnapshot): string {
  const { state, score, loss } = snapshot;
  if (!loss) return change === 'score' ? `Score ${score}.` : `${STATE_NAMES[state]}.`;
  return `Lost: hit ${obstacleOf(loss)}. Score ${score}.`;
}
