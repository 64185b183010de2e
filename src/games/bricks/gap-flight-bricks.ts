import type { BrickSnapshot } from '../../core/brick-run.js';
import { FIELD } from '../../core/bricks/world.js';
import { GameElement } from '../shell/game-element.js';
import { declareSettings } from '../../ui/element/settings.js';
import { SHARED_SETTINGS, type SharedValues } from '../shell/settings.js';
import { topEdgeOf } from '../shell/view/canvas.js';
import { partOf } from '../shell/view/parts.js';
import { BrickGame } from './brick-game.js';
import { bricks } from './bricks.styles.js';
import { followPointer } from './steering.js';

/**
 * A brick game with twelve tracked bricks and three lives.
 *
 * @tag gap-flight-bricks
 */
export class GapFlightBricks extends GameElement<BrickSnapshot, BrickGame, SharedValues> {
  static override styles = [...GameElement.styles, bricks];

  static {
    declareSettings(this, SHARED_SETTINGS);
  }

  constructor() {
    super(SHARED_SETTINGS);
    const isRunning = (): boolean => this.game.run.state === 'running';
    followPointer(this, isRunning, (event) => {
      const { x, y, dx, dy } = topEdgeOf(partOf(this, 'swatches') as Element);
      const across = ((event.clientX - x) * dx + (event.clientY - y) * dy) / (dx ** 2 + dy ** 2);
      if (Number.isFinite(across)) this.movePaddle(across * FIELD.width);
      this.pointer.drag(event);
    });
  }

  /** The ID of the brick that was removed last. */
  get lastBrick(): number | null {
    return this.game.run.lastBrick;
  }

  launch(): void {
    this.game.run.launch();
  }

  left(): void {
    this.game.run.left();
  }

  right(): void {
    this.game.run.right();
  }

  /** Puts the paddle's center at `x`, or as near as the walls allow. */
  movePaddle(x: number): void {
    this.game.run.movePaddle(x);
  }

  protected createGame(): BrickGame {
    return new BrickGame(this.language);
  }
}
