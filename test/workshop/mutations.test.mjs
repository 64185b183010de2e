// Each mutation of our answers is played in Node's own engine, to learn whether it behaves
// differently in a real game. If it does, the checker must not call it right.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import { check, STEP_NAMES, STEPS } from 'gap-flight/workshop';
import { codeOf } from './plain-game.mjs';

const SWAPS = [
  [/ \+= /g, [' -= ', ' = ']],
  [/ -= /g, [' += ', ' = ']],
  [/(?<=\.\w+) = /g, [' += ']],
  [/ \+ /g, [' - ']],
  [/ - /g, [' + ']],
  [/ \* /g, [' / ', ' + ']],
  [/ [/%] /g, [' * ']],
  [/ < /g, [' <= ', ' > ']],
  [/ > /g, [' >= ', ' < ']],
  [/ <= /g, [' < ', ' > ']],
  [/ >= /g, [' > ', ' < ']],
  [/ === /g, [' !== ']],
  [/ !== /g, [' === ']],
  [/ && /g, [' || ']],
  [/ \|\| /g, [' && ']],
  [/!(?=\w)/g, ['']],
  [/\btrue\b/g, ['false']],
  [/\bfalse\b/g, ['true']],
  [/\bwhile\b/g, ['if']],
  [/\bmin\b/g, ['max']],
  [/\bsome\b/g, ['every']],
  [/\bgapTop\b(?!:)/g, ['gapBottom']],
  [/\bgapBottom\b(?!:)/g, ['gapTop']],
  [/\b[A-Z_]{4,}\b/g, ['0', '($& * 2)', '($& / 2)']],
  [/(?<![\w.])\d+(\.\d+)?\b/g, ['($& + 1)', '($& * 2)']],
  [/^ +[^}\n].*;$/gm, ['', '$&\n$&']],
  [/^( +[^}\n].*;)\n( +[^}\n].*;)$/gm, ['$2\n$1']],
];

function mutationsOf(source) {
  const mutations = SWAPS.flatMap(([pattern, replacements]) =>
    [...source.matchAll(pattern)].flatMap(({ index }) =>
      replacements.map((replacement) => {
        const once = Object.assign(new RegExp(pattern.source, 'my'), { lastIndex: index });
        return source.replace(once, replacement);
      }),
    ),
  );
  return [...new Set(mutations)].filter((mutation) => mutation !== source);
}

/** Runs beside the game's functions. It gives all that a player could notice, in many flights. */
function behavior({ newGame, draw, onFrame, onKeyDown, hits, isOutside, addPoints }) {
  const seen = [];
  for (const period of [23, 50, 54, 55, 58, 999]) {
    const game = newGame();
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
  // A picture in any colors, to the nearest few pixels.
  const canvas = new Map();
  const cover = (paint) => (left, top, width, height) => {
    const isWithin = (at, from, size) => (at - from) * (at - from - size) < 0;
    for (let x = 2; x < 320; x += 4)
      for (let y = 2; y < 240; y += 4)
        if (isWithin(x, left, width) && isWithin(y, top, height)) canvas.set(`${x} ${y}`, paint);
  };
  const fillText = (text, x, y) => canvas.set('text', y > 10 && text);
  const pipes = [{ x: 200, gapTop: 80, gapBottom: 160 }];
  draw({ clearRect: cover(0), fillRect: cover(1), fillText }, { ...newGame(), pipes });
  seen.push([...canvas].sort());
  return JSON.stringify(seen, (_, value) => (typeof value === 'number' ? value.toFixed(3) : value));
}

function behaviorWith(sources) {
  try {
    const [code, functions] = codeOf(sources).split(/;(?=\(\{ newGame)/);
    // The limit only ends a mutation that hangs.
    return runInNewContext(`${code};(${behavior})(${functions})`, {}, { timeout: 30_000 });
  } catch (error) {
    return error.message;
  }
}

/** The remarks that say in what sound way an answer differs from ours. */
const SOUND = /velocity first|move first|add a pipe before|far from the size/;
const OURS = behaviorWith({});

test('our own answers run in those flights, and there they score and crash', () => {
  const games = JSON.parse(OURS).filter((each) => each?.bird);
  assert.ok(games.some(({ score }) => score > 0));
  assert.ok(games.some(({ lost }) => lost));
});

for (const step of STEP_NAMES) {
  test(`every mutation of ${step} that plays differently is caught`, async (context) => {
    const missed = [];
    let caught = 0;
    for (const mutation of mutationsOf(STEPS[step].answer)) {
      const { verdict, message } = await check(step, mutation, {}, { isQuick: true });
      if (verdict !== 'right') caught++;
      else if (!SOUND.test(message) && behaviorWith({ [step]: mutation }) !== OURS)
        missed.push(mutation);
    }
    context.diagnostic(`${caught} of ${mutationsOf(STEPS[step].answer).length} caught`);
    assert.deepEqual(missed, []);
    assert.ok(caught > 0);
  });
}
