import type { FlightSnapshot, PairSnapshot } from '../../../core/flight-rules.js';
import { pairHitIn } from '../../../core/geometry.js';
import { hasStage } from '../../../core/standard/course.js';
import { longestOf, scoreFact, stateFact } from '../../shell/facts.js';
import type { Numbers, StatusFact } from '../../shell/panel.js';
import type { FlightState } from '../flight-state.js';
import { STANDINGS } from '../scores/scoreboard.js';
import { pairName } from './status.js';
import { flightWords } from '../words.js';

const PAIRS_LISTED = 3;
/** Enough for a sixteenth of a pixel. */
const DECIMALS = 4;

function pairFacts({ run, language }: FlightState, snapshot: FlightSnapshot): StatusFact[] {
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
    .slice(0, PAIRS_LISTED)
    .sort((a, b) => a.x - b.x);
  const longest = longestOf([say('pair.ahead'), say('pair.passed'), say('pair.hit')]);
  return Array.from({ length: PAIRS_LISTED }, (_, place) => {
    const pair = nearest[place];
    if (!pair) return { label: '', value: '', longest };
    const progress = isScored ? say(pair.passed ? 'pair.passed' : 'pair.ahead') : '';
    const label = pairName(language, pair);
    const title = say('pair.id', { generation: snapshot.generation, pair: label });
    return { label, title, value: pair === hit ? say('pair.hit') : progress, longest };
  });
}

function highScoreFacts({ language, scoreboard }: FlightState, places: number): StatusFact[] {
  const say = flightWords(language);
  return [
    {
      label: say(places === 1 ? 'scores.best' : 'scores.list'),
      value: scoreboard.scores.join(', ') || say('scores.none'),
      longest: longestOf([Array(places).fill('00').join(', '), say('scores.none')]),
    },
    {
      label: say('scores.run'),
      value: say(`scores.${scoreboard.standing}`),
      longest: longestOf(STANDINGS.map((standing) => say(`scores.${standing}`))),
    },
  ];
}

export function flightNumbers(game: FlightState, snapshot: FlightSnapshot): Numbers {
  const { language, run } = game;
  const { timing, units, scoreKeeping } = run.ruleSet;
  const say = flightWords(language);
  const seconds = language.seconds(snapshot.tick * timing.stepSeconds);
  const measure = (label: string, value: number): StatusFact => ({
    label,
    value: language.number(value, DECIMALS),
    longest: '000.0000',
  });
  const facts = [
    stateFact(language, snapshot.state),
    ...(hasStage(run.options, 'score') ? [scoreFact(language, snapshot.score)] : []),
    {
      label: say('time'),
      value: say('seconds', { seconds }),
      longest: say('seconds', { seconds: '000.00' }),
    },
    measure(say(`y.${units.length}`), snapshot.y),
    measure(say(`velocity.${units.velocity}`), snapshot.velocity),
  ];
  return {
    rows: scoreKeeping ? [facts, highScoreFacts(game, scoreKeeping.places)] : [facts],
    progress: hasStage(run.options, 'pairs') ? pairFacts(game, snapshot) : [],
  };
}
