// Plays a program in Node's own engine, apart from the checker.
import { runInNewContext } from 'node:vm';
import { codeOf } from './plain-game.mjs';

/** Runs beside the game's functions. It gives all that a player could notice, in many flights. */
function behavior({ newGame, draw, onFrame, onKeyDown, hits, isOutside, addPoints }) {
  const seen = [];
  let seed = 1;
  const random = () => (seed = (seed * 16807) % 2147483647) / 2147483647;
  const unevenGap = () => {
    const gapTop = 20 + 4 * Math.floor(random() * 30);
    return { gapTop, gapBottom: gapTop + 80 };
  };
  for (const [index, period] of [23, 50, 54, 55, 58, 999, 52, 54, 56].entries()) {
    const game = newGame();
    // The last flights are late in a round, and begin at a gap that is not in the middle.
    if (index > 5) {
      Object.assign(game, { score: Math.floor(random() * 500), tick: 240 * (50 + index) });
      Object.assign(game.pipes[0], unevenGap());
    }
    for (let frame = 0; frame < 700; frame++) {
      const code = frame % 2 ? 'Space' : 'ArrowUp';
      const preventDefault = () => (seen[seen.length - 1].kept = true);
      if (frame % 7 === 3) onKeyDown({ code: 'KeyA', repeat: false, preventDefault }, game);
      if (frame % period >= 21 && frame % period < 25)
        onKeyDown({ code, repeat: frame % period > 21, preventDefault }, game);
      onFrame(game, frame === 400 ? 0.6 : 0.016713);
      const shown = game.pipes.filter(({ x }) => !(x < -35.6));
      const isHoarding = game.pipes.length - shown.length > 2;
      seen.push({
        ...game,
        owed: 0,
        lost: !!game.lost,
        bird: { ...game.bird },
        pipes: shown.map((pipe) => ({ ...pipe, passed: !!pipe.passed })),
        isHoarding,
      });
    }
  }
  // A flight seldom lands exactly on an edge.
  for (const x of [20, 28, 29, 60, 79, 80]) {
    for (const y of [-1, 0, 79, 80, 144, 145, 224, 225]) {
      const game = { score: 0, pipes: [{ x, gapTop: 80, gapBottom: 160, passed: false }] };
      addPoints(game);
      seen.push(!!hits({ y }, game.pipes[0]), !!isOutside({ y }), game.score);
    }
  }
  for (let count = 0; count < 200; count++) {
    const pipe = { x: Math.floor(random() * 100), ...unevenGap(), passed: false };
    const game = { ...newGame(), score: count * 3, pipes: [pipe] };
    addPoints(game);
    seen.push(!!hits({ y: Math.floor(random() * 224) }, pipe), game.score);
  }
  // A picture in any colors, to the nearest few pixels.
  const canvas = new Map();
  const cover = (paint) => (left, top, width, height) => {
    const isWithin = (at, from, size) => (at - from) * (at - from - size) < 0;
    for (let x = 2; x < 320; x += 4)
      for (let y = 2; y < 240; y += 4)
        if (isWithin(x, left, width) && isWithin(y, top, height)) canvas.set(`${x} ${y}`, paint);
  };
  const fillText = (text, x, y) => canvas.set('text', y > 10 && text);
  for (const score of [0, 150]) {
    const pipes = [{ x: 200, ...unevenGap() }];
    draw({ clearRect: cover(0), fillRect: cover(1), fillText }, { ...newGame(), score, pipes });
    seen.push([...canvas].sort());
  }
  return JSON.stringify(seen, (_, value) => (typeof value === 'number' ? value.toFixed(3) : value));
}

export function behaviorWith(sources) {
  try {
    const [code, functions] = codeOf(sources).split(/;(?=\(\{ newGame)/);
    // The limit only ends a mutation that hangs.
    return runInNewContext(`${code};(${behavior})(${functions})`, {}, { timeout: 30_000 });
  } catch (error) {
    return error.message;
  }
}

/** How each sound answer plays. Fall may change the velocity first, or the height. */
const FALL_LINES = ['bird.velocity += GRAVITY * dt;', 'bird.y += bird.velocity * dt;'];
export const RIGHT_BEHAVIORS = [
  {},
  ...[FALL_LINES, FALL_LINES.toReversed()].map((lines) => ({
    fall: `function fall(bird, dt) { ${lines.join(' ')} }`,
  })),
].map(behaviorWith);
