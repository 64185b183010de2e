import type { BrickSnapshot } from '../core/brick-run.js';
import type { Status } from '../shell/game.js';
import { say as sayShared } from '../shell/words.js';
import { formatNumber } from '../words/numbers.js';
import { say } from './words.js';

function promptOf({ state, tick, lives }: BrickSnapshot): Status['prompt'] {
  if (state === 'running') return null;
  if (state === 'paused') return { title: sayShared('resume'), hint: '' };
  if (state !== 'ready') return { title: say(`prompt.${state}`), hint: sayShared('again') };
  return {
    title: say('launch'),
    hint: tick > 0 ? say('prompt.lives', { count: lives }) : say('prompt.ready'),
  };
}

export function brickStatus(snapshot: BrickSnapshot, lastBrick: number | null): Status {
  const { score, lives, bricks, x, y, paddle } = snapshot;
  const state = sayShared(`state.${snapshot.state}`);
  return {
    title: say('title'),
    picture: say('picture', { state, count: bricks.length }),
    score: String(score),
    prompt: promptOf(snapshot),
    facts: [
      { label: sayShared('state'), value: state },
      { label: sayShared('score'), value: String(score) },
      { label: say('lives'), value: String(lives) },
      { label: say('bricks'), value: String(bricks.length) },
      { label: say('ball'), value: say('place', { x: formatNumber(x, 2), y: formatNumber(y, 2) }) },
    ],
    rows: [
      { label: say('paddle'), value: formatNumber(paddle, 1) },
      {
        label: say('last'),
        value: lastBrick === null ? say('last.none') : say('last.brick', { id: lastBrick }),
      },
    ],
    help: say('help'),
  };
}

export function announceBricks(
  change: 'state' | 'score',
  { state, score, tick, lives }: BrickSnapshot,
  lastBrick: number | null,
): string {
  if (state === 'won' || state === 'lost') return say(`announce.${state}`, { score });
  if (state === 'ready' && tick > 0) return say('announce.missed', { count: lives });
  return change === 'score' && lastBrick !== null
    ? say('announce.brick', { id: lastBrick, score })
    : sayShared(`announce.${state}`);
}
