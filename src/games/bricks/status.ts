import type { BrickSnapshot } from '../../core/brick-run.js';
import type { Numbers, Status } from '../shell/game.js';
import { gameWords } from '../shell/words.js';
import type { Language } from '../../ui/words/language.js';
import { brickWords } from './words.js';

function promptOf(language: Language, { state, tick, lives }: BrickSnapshot): Status['prompt'] {
  const [say, sayShared] = [brickWords(language), gameWords(language)];
  if (state === 'running') return null;
  if (state === 'paused') return { title: sayShared('resume'), hint: '' };
  if (state !== 'ready') return { title: say(`prompt.${state}`), hint: sayShared('again') };
  return tick > 0
    ? { title: say('prompt.lives', { count: lives }), hint: say('launch') }
    : { title: say('launch'), hint: say('prompt.ready') };
}

export function brickStatus(language: Language, snapshot: BrickSnapshot): Status {
  const say = brickWords(language);
  const state = gameWords(language)(`state.${snapshot.state}`);
  return {
    title: say('title'),
    picture: say('picture', { state, count: snapshot.bricks.length }),
    score: language.number(snapshot.score),
    prompt: promptOf(language, snapshot),
    help: say('help'),
  };
}

export function brickNumbers(
  language: Language,
  snapshot: BrickSnapshot,
  lastBrick: number | null,
): Numbers {
  const [say, sayShared] = [brickWords(language), gameWords(language)];
  const { number } = language;
  const { state, score, lives, bricks, x, y, paddle } = snapshot;
  return {
    facts: [
      { label: sayShared('state'), value: sayShared(`state.${state}`) },
      { label: sayShared('score'), value: number(score) },
      { label: say('lives'), value: number(lives) },
      { label: say('bricks'), value: number(bricks.length) },
      { label: say('paddle'), value: number(paddle, 1) },
    ],
    rows: [
      { label: say('ball'), value: say('place', { x: number(x, 2), y: number(y, 2) }) },
      {
        label: say('last'),
        value: lastBrick === null ? say('last.none') : say('last.brick', { id: lastBrick }),
      },
    ],
  };
}

export function announceBricks(
  language: Language,
  change: 'state' | 'score',
  { state, score, tick, lives }: BrickSnapshot,
  lastBrick: number | null,
): string {
  const [say, sayShared] = [brickWords(language), gameWords(language)];
  if (state === 'won' || state === 'lost') return say(`announce.${state}`, { score });
  if (state === 'ready' && tick > 0) return say('announce.missed', { count: lives });
  return change === 'score' && lastBrick !== null
    ? say('announce.brick', { id: lastBrick, score })
    : sayShared(`announce.${state}`);
}
