import type { FlightSnapshot, PairSnapshot } from '../../../core/flight-rules.js';
import { pairHitIn } from '../../../core/geometry.js';
import { hasStage } from '../../../core/standard/course.js';
import type { Fact, Numbers } from '../../shell/panel.js';
import { gameWords } from '../../shell/words.js';
import type { FlightState } from '../flight-state.js';
import { pairName } from './status.js';
import { flightWords } from '../words.js';

const PAIR_ROWS = 3;

function pairRows({ run, language }: FlightState, snapshot: FlightSnapshot): Fact[] {
  const say = flightWords(language);
  const { pairWidth, hitbox } = run.ruleSet;
  const flyer = hitbox(snapshot.y);
  const hit = pairHitIn(snapshot);
  // Only scoring marks a pair as passed.
  const isScored = hasStage(run.options, 'score');
  const distance = (pair: PairSnapshot): number =>
    pair === hit ? -1 : Math.abs(pair.x + pairWidth / 2 - (flyer.x + flyer.width / 2));
  const nearest = [...snapshot.pairs]
    .sort((a, b) => distance(a) - distance(b))
    .slice(0, PAIR_ROWS)
    .sort((a, b) => a.x - b.x);
  return Array.from({ length: PAIR_ROWS }, (_, row) => {
    const pair = nearest[row];
    if (!pair) return { label: row === 0 ? say('pair.none') : '', value: '' };
    const progress = isScored ? say(pair.passed ? 'pair.passed' : 'pair.ahead') : '';
    const value = pair === hit ? say('pair.hit') : progress;
    return {
      label: say('pair.id', { generation: snapshot.generation, pair: pairName(language, pair) }),
      value,
    };
  });
}

function scoreRows({ run, language, scoreboard: { scores, standing } }: FlightState): Fact[] {
  const say = flightWords(language);
  const { scoreKeeping } = run.ruleSet;
  if (!scoreKeeping) return [];
  const isPending = standing === 'counts' && scoreKeeping.countsAt === 'loss' && !run.hasEnded;
  return [
    {
      label: say(scoreKeeping.places === 1 ? 'scores.best' : 'scores.list'),
      value: scores.join(', ') || say('scores.none'),
    },
    { label: say('scores.run'), value: say(isPending ? 'scores.pending' : `scores.${standing}`) },
  ];
}

export function flightNumbers(game: FlightState, snapshot: FlightSnapshot): Numbers {
  const { language, run } = game;
  const { timing, units } = run.ruleSet;
  const [say, sayShared] = [flightWords(language), gameWords(language)];
  const score = { label: sayShared('score'), value: language.number(snapshot.score) };
  const seconds = language.seconds(snapshot.tick * timing.stepSeconds);
  return {
    facts: [
      { label: sayShared('state'), value: sayShared(`state.${snapshot.state}`) },
      ...(hasStage(run.options, 'score') ? [score] : []),
      { label: say('time'), value: say('seconds', { seconds }) },
      { label: say(`y.${units.length}`), value: language.number(snapshot.y) },
      { label: say(`velocity.${units.velocity}`), value: language.number(snapshot.velocity) },
    ],
    rows: [...(hasStage(run.options, 'pairs') ? pairRows(game, snapshot) : []), ...scoreRows(game)],
  };
}
