/** What the tests of the shared shell need to know about each game. */
export const GAMES = [
  {
    tag: 'gap-flight',
    begin: 'start',
    home: 'flap',
    buttons: ['start', 'flap', 'pause', 'resume', 'reset'],
    ownKeys: [' ', 'ArrowUp'],
    ticksPerFrame: 10,
    lose: (game) => game.step(100),
  },
  {
    tag: 'gap-flight-bricks',
    begin: 'launch',
    home: 'launch',
    buttons: ['launch', 'pause', 'resume', 'step', 'reset', 'left', 'right'],
    ownKeys: [' ', 'ArrowLeft', 'ArrowRight'],
    ticksPerFrame: 5,
    lose(game) {
      while (game.snapshot.state !== 'lost') {
        game.movePaddle(game.snapshot.x < 160 ? 290 : 30);
        game.step(20);
      }
    },
  },
];

export function describeGames(title, tests) {
  for (const game of GAMES) {
    const markup = `<${game.tag}></${game.tag}>`;
    describe(`<${game.tag}>: ${title}`, () => tests({ ...game, markup }));
  }
}

/** Flaps that keep the standard flyer in the gap for ever. */
export const steadyFlaps = (count) => Array.from({ length: count }, (_, i) => 30 + 90 * i);

/** For each rule set, flaps that score on the course of seed 1, and the length of its tick. */
export const SCORING_FLIGHTS = {
  standard: { flaps: steadyFlaps(5), milliseconds: 10 },
  'per-frame': { flaps: [22, 57, 94, 130, 166], milliseconds: 1000 / 60 },
  'fixed-point': { flaps: [40, 71, 102, 133], milliseconds: 30 },
  cells: { flaps: [8, 48, 70], milliseconds: 1000 / 30 },
};
