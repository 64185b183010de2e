import type { BrickAnswer, BrickSnapshot } from '../../core/brick-run.js';
import { declareSettings } from '../../ui/element/settings.js';
import { GameElement } from '../shell/game-element.js';
import type { GameHost } from '../shell/game.js';
import { placeIn } from '../shell/view/canvas.js';
import { partOf } from '../shell/view/parts.js';
import { BrickGame } from './brick-game.js';
import { bricks } from './bricks.styles.js';
import { BRICK_SETTINGS, type BrickValues } from './settings.js';
import { followPointer } from './steering.js';

/**
 * A brick game with twelve tracked bricks and three lives.
 *
 * @tag gap-flight-bricks
 * @cssprop --gap-flight-brick - Every brick.
 * @cssprop --gap-flight-brick-1 - The top row. There are also `-2` and `-3`.
 * @cssprop --gap-flight-on-brick - The IDs on the bricks.
 */
export class GapFlightBricks extends GameElement<
  BrickSnapshot,
  BrickValues,
  BrickGame,
  BrickAnswer
> {
  static override styles = [...GameElement.styles, bricks];

  static {
    declareSettings(this, BRICK_SETTINGS);
  }

  /**
   * The inputs that it plays by itself, such as `23:right 300:210`, or `auto` to follow the ball.
   * @attr replay
   */
  declare replay: BrickValues['replay'];
  /**
   * How it is drawn. With none, it is plain.
   * @attr look
   */
  declare look: BrickValues['look'];
  /**
   * What to draw over the field.
   * @attr show
   */
  declare show: BrickValues['show'];
  /**
   * The ball's center at the first serve.
   * @attr start-x
   */
  declare startX: number;
  /** @attr start-y */
  declare startY: number;
  /** @attr start-vx */
  declare startVx: number;
  /** @attr start-vy */
  declare startVy: number;
  /** @attr start-paddle */
  declare startPaddle: number;
  /**
   * The IDs of the bricks that it starts with.
   * @attr start-bricks
   */
  declare startBricks: readonly number[];
  /**
   * What the reader may drag.
   * @attr movable
   */
  declare movable: BrickValues['movable'];

  constructor() {
    super(BRICK_SETTINGS);
    const isRunning = (): boolean => this.game.playback.state === 'running';
    followPointer(this, isRunning, (event) => {
      const { followsPointer, frame } = this.game;
      // A press takes over a replay that is playing.
      if (!followsPointer && !(event.type === 'pointerdown' && isRunning())) return;
      const across = placeIn(partOf(this, 'swatches') as Element, event).x;
      const place = Math.round(frame.x + across * frame.width);
      if (Number.isFinite(place) && (place !== this.snapshot.paddle || !followsPointer))
        this.movePaddle(place);
      this.pointer.drag(event);
    });
  }

  /** The tick of each lost life, up to the furthest tick reached. */
  get misses(): number[] {
    return this.game.run.misses;
  }

  /** The ID of the brick that was removed last. */
  get lastBrick(): number | null {
    return this.game.run.lastBrick;
  }

  launch(): void {
    this.game.launch();
  }

  left(): void {
    this.game.steer(() => this.game.run.left());
  }

  right(): void {
    this.game.steer(() => this.game.run.right());
  }

  /** Puts the paddle's center at `x`, or as near as the walls allow. */
  movePaddle(x: number): void {
    this.game.steer(() => this.game.run.movePaddle(x));
  }

  /** Where the ball goes from here, with the inputs that lie ahead. */
  forecast(ticks: number): BrickSnapshot[] {
    return this.game.run.forecast(ticks);
  }

  protected createGame(host: GameHost<BrickValues>): BrickGame {
    return new BrickGame(host);
  }
}
