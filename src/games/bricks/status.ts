import type { BrickSnapshot } from '../../core/brick-run.js';
import type { Language } from '../../ui/words/language.js';
import type { Game } from '../shell/game.js';
import { longestOf, scoreFact, stateFact } from '../shell/facts.js';
import type { Numbers, Status, StatusFact } from '../shell/panel.js';
import { gameWords } from '../shell/words.js';
import { contactSentence } from './inspection.js';
import { brickWords } from './words.js';

type State = Pick<Game, 'run' | 'language' | 'playback' | 'panel'>;

function promptOf({ language, playback }: State, { tick, lives }: BrickSnapshot): Status['prompt'] {
  const [say, sayShared] = [brickWords(language), gameWords(language)];
  const { state } = playback;
  if (state === 'automatic') return { title: '', hint: say('prompt.loop') };
  if (state === 'running' || playback.isLoop) return null;
  if (state === 'paused') return { title: sayShared('resume'), hint: '' };
  if (state !== 'ready') return { title: say(`prompt.${state}`), hint: sayShared('again') };
  return tick > 0
    ? { title: say('prompt.lives', { count: lives }), hint: sayShared('play') }
    : { title: sayShared('play'), hint: say('prompt.ready') };
}

/** Where there is no status, the canvas's text alternative gives the numbers. */
function pictureOf({ language, playback, panel }: State, snapshot: BrickSnapshot): string {
  const say = brickWords(language);
  const { state, tick, x, y, paddle, bricks, contact } = snapshot;
  const count = bricks.length;
  if (panel === 'full')
    return say('picture', { state: gameWords(language)(`state.${state}`), count });
  if (playback.repeats && playback.state === 'automatic')
    return say('picture.loop', playback.loopTicks);
  if (state === 'running') return say('picture.running');
  const place = { x: language.number(x, 2), y: language.number(y, 2) };
  const sentences = [
    say('moment', { tick, ...place, paddle, count }),
    contactSentence(language, contact),
  ];
  if (state === 'won' || state === 'lost')
    sentences.push(say(`announce.${state}`, { score: snapshot.score }));
  return sentences.join(' ');
}

export function brickStatus(game: State, snapshot: BrickSnapshot): Status {
  const say = brickWords(game.language);
  return {
    title: say('title'),
    picture: pictureOf(game, snapshot),
    score: game.language.number(snapshot.score),
    prompt: promptOf(game, snapshot),
    help: say('help'),
    hasProgress: !game.run.isAtStart,
  };
}

/** How the game stands, in one short sentence. */
export function brickVerdict(language: Language, { state, tick, contact }: BrickSnapshot): string {
  const say = brickWords(language);
  if (state === 'won' || state === 'lost') return say(`prompt.${state}`);
  if (state === 'ready' && tick > 0) return say('verdict.missed');
  return contactSentence(language, contact, 'verdict');
}

export function brickNumbers(language: Language, snapshot: BrickSnapshot): Numbers {
  const say = brickWords(language);
  const { number } = language;
  const { state, score, lives, bricks, x, y, paddle, lastBrick } = snapshot;
  const ball = {
    label: say('ball'),
    value: say('place', { x: number(x, 2), y: number(y, 2) }),
    longest: say('place', { x: '000.00', y: '000.00' }),
  };
  const last = {
    label: say('last'),
    value: lastBrick === null ? say('last.none') : say('last.brick', { id: lastBrick }),
    longest: longestOf([say('last.none'), say('last.brick', { id: '00' })]),
  };
  const count = (label: string, value: number): StatusFact => ({
    label,
    value: number(value),
    longest: '00',
  });
  return {
    rows: [
      [
        stateFact(language, state),
        scoreFact(language, score),
        count(say('lives'), lives),
        count(say('bricks'), bricks.length),
        { label: say('paddle'), value: number(paddle, 1), longest: '000.0' },
      ],
    ],
    progress: [ball, last],
  };
}

export function announceBricks(
  language: Language,
  change: 'state' | 'score',
  { state, score, tick, lives, lastBrick, contact }: BrickSnapshot,
): string {
  const [say, sayShared] = [brickWords(language), gameWords(language)];
  if (state === 'won' || state === 'lost') return say(`announce.${state}`, { score });
  if (state === 'ready' && tick > 0) return say('announce.missed', { count: lives });
  // A rewind changes the score too, and removes no brick.
  return change === 'score' && lastBrick !== null && contact?.tick === tick
    ? say('announce.brick', { id: lastBrick, score })
    : sayShared(`announce.${state}`);
}
