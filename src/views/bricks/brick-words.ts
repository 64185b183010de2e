import type { BrickSnapshot } from '../../core/brick-run.js';
import { PAUSED_PROMPT, STATE_NAMES, type GameWords } from '../game-words.js';
import { count, figure } from '../numbers.js';

const livesLeft = ({ lives }: BrickSnapshot): string => `${count(lives, 'life', 'lives')} left`;

function promptOf(snapshot: BrickSnapshot): GameWords['prompt'] {
  const hint = 'Press Reset to play again';
  return {
    ready: {
      title: 'Launch',
      hint: snapshot.tick > 0 ? livesLeft(snapshot) : 'then steer',
    },
    running: null,
    paused: PAUSED_PROMPT,
    lost: { title: 'No lives left', hint },
    won: { title: 'Every brick cleared', hint },
  }[snapshot.state];
}

export function brickWords(snapshot: BrickSnapshot, lastBrick: number | null): GameWords {
  const { state, score, lives, bricks, x, y, paddle } = snapshot;
  return {
    title: 'Bricks',
    picture: `${STATE_NAMES[state]}: a ball, a paddle and ${count(bricks.length, 'brick')}. The status below gives the numbers.`,
    prompt: promptOf(snapshot),
    facts: [
      { label: 'State', value: STATE_NAMES[state] },
      { label: 'Score', value: String(score) },
      { label: 'Lives', value: String(lives) },
      { label: 'Bricks left', value: String(bricks.length) },
      { label: 'Ball (x, y)', value: `(${figure(x, 2)}, ${figure(y, 2)})` },
    ],
    rows: [
      { label: 'Paddle x', value: figure(paddle, 1) },
      { label: 'Last brick removed', value: lastBrick === null ? 'None' : `Brick ${lastBrick}` },
    ],
    help: 'Steer: point, or tap ← →. Pause: P. Reset: R.',
  };
}

export function announceBricks(
  change: 'state' | 'score',
  snapshot: BrickSnapshot,
  lastBrick: number | null,
): string {
  const { state, score, tick } = snapshot;
  if (state === 'won') return `Won: every brick cleared. Score ${score}.`;
  if (state === 'lost') return `Lost: missed with no lives left. Score ${score}.`;
  if (state === 'ready')
    return tick > 0 ? `Missed. ${livesLeft(snapshot)}. Ready to launch.` : 'Ready.';
  return change === 'score'
    ? `Brick ${lastBrick} removed. Score ${score}.`
    : `${STATE_NAMES[state]}.`;
}
