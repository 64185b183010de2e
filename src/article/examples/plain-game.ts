// The game that a learner writes, in plain JavaScript. The workshop's answers, dist/plain.html, the
// code in the reading copy and the source in the companion all come from here.

export const CONSTANTS = {
  WIDTH: 320,
  HEIGHT: 240,
  BIRD_X: 64,
  BIRD_SIZE: 16,
  PIPE_WIDTH: 36,
  GAP_TOP: 80,
  GAP_BOTTOM: 160,
  GRAVITY: 400,
  FLAP_VELOCITY: -180,
  PIPE_SPEED: 70,
  SPAWN_TICKS: 240,
  STEP: 0.01,
};
export type Constants = typeof CONSTANTS;

export const NEW_PIPE = '{ x: WIDTH, gapTop: GAP_TOP, gapBottom: GAP_BOTTOM, passed: false }';

export const NEW_GAME = `function newGame() {
  return {
    tick: 0,
    score: 0,
    lost: false,
    owed: 0,
    bird: { y: 112, velocity: 0 },
    pipes: [${NEW_PIPE}],
  };
}`;

export const DRAW = `function draw(ctx, game) {
  ctx.clearRect(0, 0, WIDTH, HEIGHT);

  ctx.fillStyle = 'orange';
  ctx.fillRect(BIRD_X, game.bird.y, BIRD_SIZE, BIRD_SIZE);

  ctx.fillStyle = 'seagreen';
  for (const pipe of game.pipes) {
    ctx.fillRect(pipe.x, 0, PIPE_WIDTH, pipe.gapTop);
    ctx.fillRect(pipe.x, pipe.gapBottom, PIPE_WIDTH, HEIGHT - pipe.gapBottom);
  }

  ctx.fillStyle = 'black';
  ctx.font = '20px sans-serif';
  ctx.fillText(game.score, 10, 26);
}`;

export const FALL = `function fall(bird, dt) {
  // The last term is optional. It is the little extra that comes of speeding up on the way.
  bird.y += bird.velocity * dt + (GRAVITY * dt * dt) / 2;
  bird.velocity += GRAVITY * dt;
}`;

export const FLAP = `function flap(bird) {
  bird.velocity = FLAP_VELOCITY;
}`;

export const KEYS = `function onKeyDown(event, game) {
  if (event.code !== 'Space' && event.code !== 'ArrowUp') return;
  event.preventDefault();
  if (!event.repeat) flap(game.bird);
}`;

export const PIPES = `function movePipes(game, dt) {
  for (const pipe of game.pipes) {
    pipe.x -= PIPE_SPEED * dt;
  }
  game.pipes = game.pipes.filter((pipe) => pipe.x + PIPE_WIDTH > 0);
  if (game.tick % SPAWN_TICKS === 0) {
    game.pipes.push(${NEW_PIPE});
  }
}`;

export const COLLIDE = `function hits(bird, pipe) {
  const isBeside = pipe.x < BIRD_X + BIRD_SIZE && pipe.x + PIPE_WIDTH > BIRD_X;
  const isInGap = bird.y >= pipe.gapTop && bird.y + BIRD_SIZE <= pipe.gapBottom;
  return isBeside && !isInGap;
}

function isOutside(bird) {
  return bird.y < 0 || bird.y + BIRD_SIZE > HEIGHT;
}`;

export const SCORE = `function addPoints(game) {
  for (const pipe of game.pipes) {
    if (!pipe.passed && pipe.x + PIPE_WIDTH < BIRD_X) {
      pipe.passed = true;
      game.score += 1;
    }
  }
}`;

export const STEP_FUNCTION = `function step(game) {
  if (game.lost) return;
  game.tick += 1;
  fall(game.bird, STEP);
  movePipes(game, STEP);
  game.lost = isOutside(game.bird) || game.pipes.some((pipe) => hits(game.bird, pipe));
  if (!game.lost) addPoints(game);
}`;

export const LOOP = `function onFrame(game, seconds) {
  game.owed += Math.min(seconds, 0.1);
  while (game.owed >= STEP) {
    step(game);
    game.owed -= STEP;
  }
}`;
