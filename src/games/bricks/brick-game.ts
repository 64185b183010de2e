import { BrickRun, type BrickSnapshot } from '../../core/brick-run.js';
import { posedWorld } from '../../core/bricks/pose.js';
import { followBall } from '../../core/bricks/replay.js';
import { FIELD } from '../../core/bricks/world.js';
import { rounded } from '../../core/limits.js';
import type { Drawing } from '../shell/drawing.js';
import { Game, type GameHost } from '../shell/game.js';
import type { Handle } from '../shell/handles.js';
import { sharedMeasures, type Measures } from '../shell/measures.js';
import type { Control, Inspection, Numbers, Status } from '../shell/panel.js';
import { isFigure } from '../shell/settings.js';
import { Playback, type Stretch } from '../shell/time/playback.js';
import { Backdrop } from './backdrop.js';
import { brickControls } from './controls.js';
import { BRICK_THINGS, brickDrawing } from './drawing.js';
import { brickHandles } from './handles.js';
import { inspectBricks } from './inspection.js';
import { missingLaunch } from './missing-launch.js';
import { PATH_TICKS } from './overlays.js';
import { BRICK_SETTINGS, poseOf, type BrickValues } from './settings.js';
import { announceBricks, brickNumbers, brickStatus, brickVerdict } from './status.js';
import { sayToAuthor } from './words.js';

/** A game of bricks, set up by an element's settings, as the shell plays it. */
export class BrickGame extends Game<BrickSnapshot, BrickValues> {
  /** Opening it for the first time makes generation 1. */
  readonly run = new BrickRun({}, 0);
  readonly playback = new Playback(this.run);
  readonly things = BRICK_THINGS;
  readonly swatches = ['row1', 'row2', 'row3', 'id'];
  protected readonly wholeFrame = { x: 0, y: 0, ...FIELD };
  readonly #backdrop = new Backdrop();
  #missingLaunch: number | null = null;

  constructor(host: GameHost<BrickValues>) {
    super(host);
    this.onSettingsChange(true);
  }

  /** Focus rests on Launch during play, since that is the next press after a miss. */
  get next(): string {
    const { state } = this.playback;
    if (state === 'paused') return 'resume';
    if (state === 'won' || state === 'lost') return this.playsOwnAgain ? 'own' : 'reset';
    // In one row, Pause has taken the place of Launch.
    return state === 'running' && this.panel === 'compact' ? 'pause' : 'launch';
  }

  get controls(): readonly Control[] {
    return brickControls(this);
  }

  override get notices(): readonly string[] {
    const tick = this.#missingLaunch;
    return tick === null
      ? super.notices
      : [...super.notices, sayToAuthor('missingLaunch', { tick })];
  }

  /** A paddle that follows the ball has an input at every tick, which would be too long for a link. */
  override get recording(): BrickValues['replay'] {
    return this.values.replay === 'auto' && !this.isReaders ? 'auto' : this.run.inputs;
  }

  /** A pointer that only passes over a figure, or over a game that has been rewound, must not change it. */
  get followsPointer(): boolean {
    const { run } = this;
    return (
      this.panel !== 'none' &&
      this.isReaders &&
      // The pointer is then for dragging.
      (this.values.movable.length === 0 || !run.isAtStart) &&
      run.tick === run.reached &&
      run.lastInputTick <= run.tick
    );
  }

  /** A player has no use for them, and neither has a scenic picture. A text about a figure names bricks by them, and so does the inspector. */
  get #showsIds(): boolean {
    const { values } = this;
    if (values.show.includes('ids') || this.inspectors.size > 0) return true;
    const isStudied = isFigure(values) || this.panel === 'none' || values.movable.length > 0;
    return values.look !== 'scenic' && ((isStudied && !this.isOwnPlay) || this.run.inspecting);
  }

  /** Following the ball to the end of the game is too slow for each move of a drag, and a picture shows only so much. */
  get #replay(): BrickValues['replay'] {
    const { replay, at, until, loop, controls } = this.values;
    const last = until ?? (loop || controls === 'scrub' ? null : (at ?? 0));
    if (replay !== 'auto' || last === null || this.panel !== 'none' || !this.isReaderTuned)
      return replay;
    return followBall(posedWorld(poseOf(this.values)), last + PATH_TICKS);
  }

  /** In a loop, it takes over. */
  launch(): void {
    const { run, playback } = this;
    if (playback.state === 'automatic' && run.state === 'running')
      return this.steer(() => run.movePaddle(run.snapshot.paddle));
    // Between two rounds of a loop there is no game to take over, so the reader gets a new one.
    if (playback.state === 'automatic') this.playOwn();
    else if (run.hasStopped && !run.hasEnded) playback.goLive();
    run.launch();
  }

  /** `move` moves the paddle, which takes over any replay. */
  steer(move: () => void): void {
    if (!this.run.canSteer) return;
    this.playback.goLive();
    move();
  }

  describe(): Status {
    return brickStatus(this, this.shown);
  }

  numbers(): Numbers {
    return brickNumbers(this.language, this.shown);
  }

  announce(change: 'state' | 'score', snapshot: BrickSnapshot): string {
    return announceBricks(this.language, change, snapshot);
  }

  measures(): Measures {
    const { shown, language, values, run } = this;
    const { x, y, vx, vy, paddle, lives, bricks, lastBrick, contact } = shown;
    const touch = contact?.touches.at(-1);
    return {
      ...sharedMeasures(language, shown, run.timing, BRICK_SETTINGS, values),
      verdict: brickVerdict(language, shown),
      x: rounded(x, 2),
      y: rounded(y, 2),
      vx: rounded(vx, 2),
      vy: rounded(vy, 2),
      speed: rounded(Math.hypot(vx, vy), 2),
      'hit.x': touch ? rounded(touch.x, 2) : null,
      'hit.y': touch ? rounded(touch.y, 2) : null,
      'normal.x': contact && rounded(contact.normal.x, 2),
      'normal.y': contact && rounded(contact.normal.y, 2),
      paddle,
      lives,
      'bricks-left': bricks.length,
      'last-brick': lastBrick,
    };
  }

  override drawing(blend: number): Drawing<BrickSnapshot> {
    const { look, show } = this.values;
    return brickDrawing(
      this.run,
      { look: look ?? 'plain', backdrop: this.#backdrop, show, showsIds: this.#showsIds },
      blend,
    );
  }

  override handles(): Handle[] {
    return brickHandles(this.values, this.frame);
  }

  override inspect(): Inspection {
    return inspectBricks(this.language, this.run);
  }

  protected open(stretch: Stretch | undefined, keepsPlace: boolean): void {
    const replay = stretch ? this.#replay : [];
    // A reader who drags the ball to a miss has made no mistake in the markup.
    this.#missingLaunch = stretch && !this.isReaderTuned ? missingLaunch(this.values) : null;
    this.playback.open(
      () => this.run.reset({ ...poseOf(this.values), replay }),
      stretch,
      keepsPlace,
    );
  }
}
