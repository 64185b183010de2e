import type { Surface } from '../../controllers/canvas.js';
import { BrickRun, type BrickSnapshot } from '../../core/brick-run.js';
import { FIELD } from '../../core/bricks/world.js';
import { GAME_TAKES } from '../../settings/embed.js';
import type { SettingName } from '../../settings/settings.js';
import { announceBricks, brickWords } from '../../views/bricks/brick-words.js';
import { paintBricks } from '../../views/bricks/paint-bricks.js';
import type { ButtonName, GameWords } from '../../views/game-words.js';
import type { Control } from '../game/controls.js';
import { GameElement } from '../game/game-element.js';
import { bricks } from './bricks.styles.js';

/** The Step button advances 0.05 s, which is far enough to see. */
const STEP_TICKS = 5;

/**
 * A brick game with twelve tracked bricks and three lives.
 *
 * @tag gap-flight-bricks
 */
export class GapFlightBricks extends GameElement<BrickSnapshot, BrickRun> {
  static override styles = [...GameElement.styles, bricks];

  /** The ID of the brick that was removed last. */
  get lastBrick(): number | null {
    return this.run.lastBrick;
  }

  launch(): void {
    this.run.launch();
  }

  left(): void {
    this.run.left();
  }

  right(): void {
    this.run.right();
  }

  /** Puts the paddle's center at `x`, or as near as the walls allow. */
  movePaddle(x: number): void {
    this.run.movePaddle(x);
  }

  protected createRun(): BrickRun {
    return new BrickRun();
  }

  protected takesSetting(name: SettingName): boolean {
    return GAME_TAKES.bricks(name);
  }

  /** Focus rests on Launch during play, since that is the next press after a miss. */
  protected get roles(): { begin: ButtonName; home: ButtonName } {
    return { begin: 'launch', home: 'launch' };
  }

  protected get controls(): readonly Control[] {
    const { state, canSteer } = this.run;
    const [pause, resume, reset] = this.sharedControls();
    return [
      {
        name: 'launch',
        applies: state === 'ready',
        keys: [' '],
        next: 'launch',
        act: () => this.launch(),
      },
      pause,
      resume,
      {
        name: 'step',
        applies: state === 'ready' || state === 'paused',
        act: () => this.step(STEP_TICKS),
      },
      reset,
      { name: 'left', applies: canSteer, keys: ['arrowleft'], act: () => this.left() },
      { name: 'right', applies: canSteer, keys: ['arrowright'], act: () => this.right() },
    ];
  }

  protected override pointAt(across: number): void {
    this.movePaddle(across * FIELD.width);
  }

  protected get aspect(): number {
    return FIELD.width / FIELD.height;
  }

  protected describe(snapshot: BrickSnapshot): GameWords {
    return brickWords(snapshot, this.lastBrick);
  }

  protected announce(change: 'state' | 'score', snapshot: BrickSnapshot): string {
    return announceBricks(change, snapshot, this.lastBrick);
  }

  protected paint(surface: Surface, blend: number): void {
    paintBricks(surface, this.run, blend);
  }
}
