/** What the tests of the shared shell need to know about each game. */
export const GAMES = [
  {
    tag: 'gap-flight',
    begin: 'start',
    home: 'flap',
    buttons: ['start', 'flap', 'pause', 'resume', 'reset'],
    options: ['cues'],
    ownKeys: [' ', 'ArrowUp'],
    ticksPerFrame: 10,
    lose: (game) => game.step(100),
  },
  {
    tag: 'gap-flight-bricks',
    begin: 'launch',
    home: 'launch',
    buttons: ['launch', 'left', 'right', 'pause', 'resume', 'reset'],
    options: ['back', 'step'],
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
