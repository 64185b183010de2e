import { html, type TemplateResult } from 'lit';
import { FlightRun } from '../../core/flight-run.js';
import { NEW_GAME } from '../examples/plain-game.js';
import { listing, table } from '../../ui/widgets/prose.js';
import { gameWords } from '../../games/shell/words.js';
import { ENGLISH } from '../../ui/words/language.js';
import { STANDARD } from '../examples/standard-values.js';

/** One run, led through every transition. The states in the table are its own. */
function transitions(): string[][] {
  const run = new FlightRun();
  const actions: [string, () => void][] = [
    ['Start', () => run.start()],
    ['Pause', () => run.pause()],
    ['Resume', () => run.resume()],
    ['A collision', () => run.advance(1000)],
    ['Reset', () => run.reset()],
  ];
  return actions.map(([name, act]) => {
    const from = gameWords(ENGLISH)(`state.${run.state}`);
    act();
    return [name, `${from} → ${gameWords(ENGLISH)(`state.${run.state}`)}`, `${run.generation}`];
  });
}

export const lifeCycleSection = (): TemplateResult => html`
  <p>
    A run is always in one of four states: Ready, Running, Paused or Lost. Reset works from any of
    them, and is the only way out of Lost. An action that the table does not allow does nothing, and
    Flap works only while Running.
  </p>
  ${table('One run, from Start to Reset', ['Action', 'State', 'Generation'], transitions())}
  <p>
    Three things must change together: the clock, the input and the generation. A pause stops the
    clock and refuses flaps. The game also pauses by itself when focus leaves it, when the page is
    hidden, when it scrolls out of view and when it is removed. It never resumes by itself. Held
    input is cleared on a pause, on leaving and on Reset, so a key that went down before does
    nothing after.
  </p>
  <p>
    Resume begins with no time stamp and nothing accumulated. If you keep the old stamp, the first
    frame tries to make up all the time away.
  </p>
  <p>
    Reset returns the score, the tick and the spawn index to 0, puts the flyer back at y =
    ${STANDARD.start}, and clears the pairs. It also starts the next generation, counting from 1. A
    callback left over from an earlier generation must have no effect. Otherwise each Reset can
    leave one more loop running, and the game gets faster every time you play.
  </p>
  <p>The surest Reset builds a whole new game, so that nothing can be left over.</p>
  ${listing(NEW_GAME)}
`;
