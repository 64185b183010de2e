import type { Box } from '../../../core/box.js';
import type { FlightSnapshot, PairSnapshot } from '../../../core/flight-rules.js';
import { pairHitIn } from '../../../core/geometry.js';
import { hasStage } from '../../../core/standard/course.js';
import type { Status } from '../../shell/panel.js';
import { gameWords } from '../../shell/words.js';
import type { Language } from '../../../ui/words/language.js';
import type { FlightState } from '../flight-state.js';
import { flightWords } from '../words.js';

export const pairName = (language: Language, { index }: PairSnapshot): string =>
  flightWords(language)('pair', { number: index + 1 });

function promptOf(
  { playback, run, language, awaitsFlap, flapStarts }: FlightState,
  { state, loss }: FlightSnapshot,
): Status['prompt'] {
  const [say, sayShared] = [flightWords(language), gameWords(language)];
  const canFlap = hasStage(run.options, 'flap');
  if (playback.isLoop)
    return canFlap && playback.state === 'automatic'
      ? { title: '', hint: say('prompt.loop') }
      : null;
  if (loss) return { title: say(`hit.${loss.cause}`), hint: run.moving ? '' : sayShared('again') };
  if (flapStarts) return { title: say('prompt.flap'), hint: '' };
  if (state === 'ready')
    return { title: sayShared('play'), hint: canFlap ? say('prompt.ready') : '' };
  if (awaitsFlap) return { title: say('flap'), hint: say('prompt.loop') };
  return state === 'paused' ? { title: sayShared('resume'), hint: '' } : null;
}

/** Where there is no status, the canvas's text alternative gives the numbers. */
function pictureOf(
  { run, playback, panel, language }: FlightState,
  snapshot: FlightSnapshot,
): string {
  const say = flightWords(language);
  const { tick, y, velocity, pairs, loss, score } = snapshot;
  if (panel === 'full') {
    const state = gameWords(language)(`state.${snapshot.state}`);
    const hasPairs = pairs.length > 0 || (run.moving && hasStage(run.options, 'pairs'));
    return say(hasPairs ? 'picture.pairs' : 'picture.empty', { state });
  }
  if (playback.repeats && playback.state === 'automatic')
    return say('picture.loop', playback.loopTicks);
  if (run.state === 'running') return say('picture.running');
  const { hitbox, pairWidth } = run.ruleSet;
  const near = pairs.find(({ x }) => x + pairWidth > hitbox(y).x);
  return [
    say(velocity === 0 ? 'moment.still' : velocity < 0 ? 'moment.rising' : 'moment.falling', {
      tick,
      y,
    }),
    near && say('moment.gap', { x: near.x, top: near.gapTop, bottom: near.gapBottom }),
    loss
      ? announceFlight({ run, language }, 'state', snapshot)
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

/** A prompt at the top right may be nearly three quarters as wide as the field. */
function isUnderPrompt({ run }: FlightState, { y }: FlightSnapshot, frame: Box): boolean {
  const flyer = run.ruleSet.hitbox(y);
  return (
    flyer.x + flyer.width > frame.x + frame.width * 0.27 && flyer.y < frame.y + frame.height / 2
  );
}

export function flightStatus(game: FlightState, snapshot: FlightSnapshot, frame: Box): Status {
  const { language, run } = game;
  const { keys } = run.ruleSet;
  const say = flightWords(language);
  return {
    title: say('title'),
    picture: pictureOf(game, snapshot),
    score: hasStage(run.options, 'score') ? language.number(snapshot.score) : null,
    prompt: promptOf(game, snapshot),
    isPromptLow: isUnderPrompt(game, snapshot, frame),
    help: say(hasStage(run.options, 'flap') ? 'help' : 'help.watch', {
      flap: keyList(language, [' ', '↑', ...keys.flap]),
      pause: keyList(language, ['p', ...keys.pause]),
    }),
    hasProgress: !run.isAtStart && hasStage(run.options, 'pairs'),
  };
}

export function announceFlight(
  { run, language }: Pick<FlightState, 'run' | 'language'>,
  change: 'state' | 'score',
  snapshot: FlightSnapshot,
): string {
  const say = flightWords(language);
  const { state, score, loss } = snapshot;
  const hit = pairHitIn(snapshot);
  if (loss && !hasStage(run.options, 'score')) return say(`hit.${loss.cause}`);
  if (loss)
    return say(`announce.${loss.cause}`, {
      score,
      pair: hit ? pairName(language, hit) : '',
    });
  return change === 'score' || state === 'lost'
    ? say('announce.score', { score })
    : gameWords(language)(`announce.${state}`);
}
