import { CONSTANTS } from '../../../article/examples/plain-game.js';
import { GIVEN } from '../program/program.js';
import { STEPS } from '../steps/index.js';

/** dist/plain.html: our nine answers, and the least that joins them to a page. */
export const PLAIN_PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>My Flappy Bird</title>
<link rel="icon" href="data:,">
<style>
  body { background: #eef4f8; color: #223; font: 18px sans-serif; text-align: center; }
  canvas { width: min(100%, 640px); background: white; touch-action: none; }
</style>
<canvas width="${CONSTANTS.WIDTH}" height="${CONSTANTS.HEIGHT}"></canvas>
<p>Press Space or tap to flap, and again to play again.</p>
<noscript>This needs JavaScript.</noscript>
<script>
${[GIVEN, ...Object.values(STEPS).map(({ answer }) => answer)].join('\n\n')}

// The rest connects the game to the page.
{
  const canvas = document.querySelector('canvas');
  const ctx = canvas.getContext('2d');
  let game = newGame();
  let isStarted = false;
  let lastTime = 0;
  let lastAlive = 0;

  // After a crash it waits half a second, so that a late flap cannot wipe the score.
  const start = () => {
    if (game.lost && lastTime - lastAlive > 500) game = newGame();
    isStarted = true;
  };
  addEventListener('keydown', (event) => {
    if (event.code === 'Space' || event.code === 'ArrowUp') start();
    onKeyDown(event, game);
  });
  canvas.addEventListener('pointerdown', () => {
    start();
    flap(game.bird);
  });

  const frame = (time) => {
    requestAnimationFrame(frame);
    if (isStarted) onFrame(game, (time - lastTime) / 1000);
    if (!game.lost) lastAlive = time;
    lastTime = time;
    draw(ctx, game);
  };
  requestAnimationFrame(frame);
}
</script>
</html>
`;
