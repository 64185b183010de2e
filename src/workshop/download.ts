import { CONSTANTS } from '../teaching/program.js';
import { GIVEN_NAMES, programOf } from './program.js';
import type { Sources } from './steps.js';
import { bareCode, namesDeclared } from './syntax.js';

/** All that joins the game to a page. */
const GLUE = `// The rest connects the game to the page.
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
}`;

/** Variables of the browser's own, which would ignore a learner's value, or turn it into text. */
const TAKEN_NAMES = /(?<![.\w])(top|name|status|location)(?= *=[^=])/g;

/** Keeps a learner's variables, declared or not, from clashing with the browser's. */
function shielded(script: string): string {
  const declared = namesDeclared(script).filter((name) => !GIVEN_NAMES.includes(name));
  const loose = [...new Set(bareCode(script).match(TAKEN_NAMES))].filter(
    (name) => !declared.includes(name),
  );
  if (declared.length + loose.length === 0) return script;
  return `// In a function, your names cannot clash with the browser's, such as top.\n((${loose.join(', ')}) => {\n${script}\n})();`;
}

/** One file that plays by itself, with our answers wherever `sources` has none. */
export function gamePage(sources: Sources): string {
  // In a string or a comment, either would end the script early.
  const code = programOf(sources).text.replace(/<(?=\/script|!--)/gi, '<\\');
  const script = shielded(`${code}\n\n${GLUE}`);
  return `<!doctype html>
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
${script}
</script>
</html>
`;
}
