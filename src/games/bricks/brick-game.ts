import { BrickRun, type BrickSnapshot } from '../../core/brick-run.js';
import { FIELD } from '../../core/bricks/world.js';
import type { Surface } from '../shell/view/canvas.js';
import type { Control, Game, Numbers, Status } from '../shell/game.js';
import type { LanguageController } from '../../ui/element/language.js';
import { sharedControls } from '../shell/input/shared-controls.js';
import { Playback } from '../shell/time/playback.js';
import type { Language } from '../../ui/words/language.js';
import { paintBricks } from './paint.js';
import { announceBricks, brickNumbers, brickStatus } from './status.js';
import { brickWords } from './words.js';

/** The Step button advances 0.05 s, which is far enough to see. */
const STEP_TICKS = 5;

/** A game of bricks, as the shell plays it. */
export class BrickGame implements Game<BrickSnapshot> {
  readonly run = new BrickRun();
  readonly playback = new Playback(this.run);
  readonly panel = 'full';
  readonly aspect = FIELD.width / FIELD.height;
  readonly #language: LanguageController;

  constructor(language: LanguageController) {
    this.#language = language;
  }

  get language(): Language {
    return this.#language.current;
  }

  /** Focus rests on Launch during play, since that is the next press after a miss. */
  get next(): string {
    if (this.run.hasEnded) return 'reset';
    return this.run.state === 'paused' ? 'resume' : 'launch';
  }

  get controls(): readonly Control[] {
    const { run } = this;
    const say = brickWords(this.language);
    const { state, canSteer } = run;
    const [pause, resume, reset] = sharedControls(this);
    return [
      {
        name: 'launch',
        label: say('launch'),
        applies: state === 'ready',
        keys: [' '],
        plays: true,
        act: () => run.launch(),
      },
      pause,
      resume,
      {
        name: 'step',
        label: say('step'),
        applies: state === 'ready' || state === 'paused',
        keepsFocus: true,
        act: () => run.step(STEP_TICKS),
      },
      reset,
      {
        name: 'left',
        label: say('left'),
        applies: canSteer,
        keys: ['arrowleft'],
        act: () => run.left(),
      },
      {
        name: 'right',
        label: say('right'),
        applies: canSteer,
        keys: ['arrowright'],
        act: () => run.right(),
      },
    ];
  }

  reset(): void {
    this.run.reset();
  }

  describe(snapshot: BrickSnapshot): Status {
    return brickStatus(this.language, snapshot);
  }

  numbers(snapshot: BrickSnapshot): Numbers {
    return brickNumbers(this.language, snapshot, this.run.lastBrick);
  }

  announce(change: 'state' | 'score', snapshot: BrickSnapshot): string {
    return announceBricks(this.language, change, snapshot, this.run.lastBrick);
  }

  paint(surface: Surface, blend: number): void {
    paintBricks(surface, this.run, blend);
  }
}
