import type { FlightSnapshot, PairSnapshot } from '../core/flight-rules.js';
import { pairHitIn } from '../core/geometry.js';
import { hasStage } from '../core/standard/course.js';
import type { Fact, Status } from '../shell/game.js';
import { gameWords } from '../shell/words.js';
import type { Language } from '../words/language.js';
import type { FlightGame } from './flight-game.js';
import { flightWords } from './words.js';

const PAIR_ROWS = 3;

export const pairName = (
  language: Language,
  { generation }: FlightSnapshot,
  { index }: PairSnapshot,
): string => flightWords(language)('pair', { generation, number: index + 1 });

function pairRows({ run, language }: FlightGame, snapshot: FlightSnapshot): Fact[] {
  const say = flightWords(language);
  const { pairWidth, hitbox } = run.ruleSet;
  const flyer = hitbox(snapshot.y);
  const hit = pairHitIn(snapshot);
  const distance = (pair: PairSnapshot): number =>
    pair === hit ? -1 : Math.abs(pair.x + pairWidth / 2 - (flyer.x + flyer.width / 2));
  const nearest = [...snapshot.pairs]
    .sort((a, b) => distance(a) - distance(b))
    .slice(0, PAIR_ROWS)
    .sort((a, b) => a.x - b.x);
  return Array.from({ length: PAIR_ROWS }, (_, row) => {
    const pair = nearest[row];
    if (!pair) return { label: row === 0 ? say('pair.none') : '', value: '' };
    const value = say(pair === hit ? 'pair.hit' : pair.passed ? 'pair.passed' : 'pair.ahead');
    return { label: pairName(language, snapshot, pair), value };
  });
}

function scoreRows({ run, language, scoreboard: { scores, standing } }: FlightGame): Fact[] {
  const say = flightWords(language);
  const { scoreKeeping } = run.ruleSet;
  if (!scoreKeeping) return [];
  return [
    {
      label: say(scoreKeeping.places === 1 ? 'scores.best' : 'scores.list'),
      value: scores.join(', ') || say('scores.none'),
    },
    { label: say('scores.run'), value: say(`scores.${standing}`) },
  ];
}

function promptOf(
  { autoplay, run, language }: FlightGame,
  { state, loss }: FlightSnapshot,
): Status['prompt'] {
  const [say, sayShared] = [flightWords(language), gameWords(language)];
  const canFlap = hasStage(run.options, 'flap');
  if (autoplay) return canFlap && !autoplay.isHeld ? { title: '', hint: say('prompt.loop') } : null;
  if (loss) return { title: say(`hit.${loss.cause}`), hint: sayShared('again') };
  if (state === 'ready') return { title: say('start'), hint: canFlap ? say('prompt.ready') : '' };
  return state === 'paused' ? { title: sayShared('resume'), hint: '' } : null;
}

/** With no status to give the numbers, the picture's own words do. */
function pictureOf(
  { run, autoplay, panel, language }: FlightGame,
  snapshot: FlightSnapshot,
): string {
  const say = flightWords(language);
  const { tick, y, velocity, pairs, loss, score } = snapshot;
  if (panel === 'full') {
    const state = gameWords(language)(`state.${snapshot.state}`);
    return say(pairs.length > 0 ? 'picture.pairs' : 'picture.empty', { state });
  }
  if (autoplay && !autoplay.isHeld)
    return say('picture.loop', { from: autoplay.from, to: autoplay.to });
  const { hitbox, pairWidth } = run.ruleSet;
  const near = pairs.find(({ x }) => x + pairWidth > hitbox(y).x);
  return [
    say(velocity === 0 ? 'moment.still' : velocity < 0 ? 'moment.rising' : 'moment.falling', {
      tick,
      y,
    }),
    near && say('moment.gap', { x: near.x, top: near.gapTop, bottom: near.gapBottom }),
    loss
      ? announceFlight(language, 'state', snapshot)
      : hasStage(run.options, 'score') && say('announce.score', { score }),
  ]
    .filter(Boolean)
    .join(' ');
}

function keyList(language: Language, keys: readonly string[]): string {
  const say = flightWords(language);
  const names: Record<string, string> = { ' ': say('space'), enter: say('enter') };
  return keys
    .map((key) => names[key] ?? key.replace(/./, (first) => first.toUpperCase()))
    .join(', ');
}

export function flightStatus(game: FlightGame, snapshot: FlightSnapshot): Status {
  const { ruleSet: rules, options } = game.run;
  const { language } = game;
  const [say, sayShared] = [flightWords(language), gameWords(language)];
  const { timing, keys, units } = rules;
  const score = hasStage(options, 'score') ? language.number(snapshot.score) : null;
  const seconds = language.seconds(snapshot.tick * timing.stepSeconds);
  return {
    title: say('title'),
    picture: pictureOf(game, snapshot),
    score,
    prompt: promptOf(game, snapshot),
    facts: [
      { label: sayShared('state'), value: sayShared(`state.${snapshot.state}`) },
      ...(score === null ? [] : [{ label: sayShared('score'), value: score }]),
      { label: say('time'), value: say('seconds', { seconds }) },
      { label: say(`y.${units.length}`), value: language.number(snapshot.y) },
      { label: say(`velocity.${units.velocity}`), value: language.number(snapshot.velocity) },
    ],
    rows: [...(hasStage(options, 'pairs') ? pairRows(game, snapshot) : []), ...scoreRows(game)],
    help: say(hasStage(options, 'flap') ? 'help' : 'help.watch', {
      flap: keyList(language, [' ', '↑', ...keys.flap]),
      pause: keyList(language, ['p', ...keys.pause]),
    }),
  };
}

export function announceFlight(
  language: Language,
  change: 'state' | 'score',
  snapshot: FlightSnapshot,
): string {
  const say = flightWords(language);
  const { state, score, loss } = snapshot;
  const hit = pairHitIn(snapshot);
  if (loss)
    return say(`announce.${loss.cause}`, {
      score,
      pair: hit ? pairName(language, snapshot, hit) : '',
    });
  return change === 'score' || state === 'lost'
    ? say('announce.score', { score })
    : gameWords(language)(`announce.${state}`);
}
