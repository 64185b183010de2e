import type { TemplateResult } from 'lit';
import { CanvasController, type Surface } from '../../controllers/canvas.js';
import { FrameController } from '../../controllers/frames.js';
import { KeyController } from '../../controllers/keys.js';
import { PointerController } from '../../controllers/pointer.js';
import { PresenceController } from '../../controllers/presence.js';
import { SlotContentController } from '../../controllers/slot-content.js';
import type { Ending, Progress, Run, RunEvent, RunSnapshot } from '../../core/run.js';
import { gameTemplate } from '../../views/game-template.js';
import type { ButtonName, GameWords } from '../../views/game-words.js';
import { noticeOf } from '../../views/notices.js';
import { theme } from '../theme.styles.js';
import { ConfiguredElement } from './configured-element.js';
import { Controls, type Control } from './controls.js';
import { field } from './field.styles.js';
import { layout } from './layout.styles.js';
import { panel } from './panel.styles.js';

const STATUS_INTERVAL_MS = 100;

/**
 * The shell of every game: scheduler, focus region, presence, canvas, controls and status.
 * A game brings a run, a list of controls, and views of its snapshot.
 *
 * @slot - Below the game, and always shown.
 * @slot reading - Beside the game where there is room, else below it.
 * @slot fallback - Shown only until the element is defined.
 * @fires {CustomEvent} gap-flight-state - The state changed.
 * @fires {CustomEvent} gap-flight-score - The score changed.
 * @fires {CustomEvent} gap-flight-update - The status refreshed.
 * @csspart field - The playing field.
 * @csspart prompt - The message on the field.
 * @csspart controls - The row of controls.
 * @csspart button - Every button. Each also has a part of its own name.
 * @csspart speed - The select for slow motion.
 * @csspart status - The numbers under the controls.
 * @csspart notice - A message about a bad attribute.
 * @csspart reading - The column that holds the reading slot.
 * @cssprop --gap-flight-accent - The background of the prompt and of Flap.
 * @cssprop --gap-flight-on-accent - Text on the accent.
 * @cssprop --gap-flight-flyer - The flyer or the ball.
 * @cssprop --gap-flight-block - The blocks or the paddle.
 * @cssprop --gap-flight-mark - Hitboxes, and the contact that lost the run.
 * @cssprop --gap-flight-field - The field's background.
 * @cssprop --gap-flight-line - Borders and rules.
 * @cssprop --gap-flight-focus - The focus ring.
 * @cssprop --gap-flight-radius - The corner radius of the controls.
 * @cssprop --gap-flight-width - The widest that the game gets.
 * @cssprop --gap-flight-sticky-top - Room for a fixed header above a game that stays in view.
 */
export abstract class GameElement<
  Snapshot extends RunSnapshot,
  GameRun extends Run<Progress, Ending, Snapshot>,
> extends ConfiguredElement {
  static override styles = [theme, layout, field, panel];

  static {
    this.expose(['playbackRate']);
  }

  /**
   * From 0.1 to 1. Slow motion takes the same steps, further apart.
   * @attr playback-rate
   */
  declare playbackRate: number;

  #run: GameRun | null = null;
  #announcement = '';
  #statusDue = 0;
  readonly #states = this.attachInternals().states;
  readonly #reading = new SlotContentController(this, 'reading');
  readonly #canvas = new CanvasController(this, (surface) =>
    this.paint(surface, this.#frames.blend),
  );
  readonly #frames: FrameController = new FrameController(this, {
    isMoving: () => this.run.moving,
    timing: () => this.run.timing,
    rate: () => this.playbackRate,
    onFrame: (ticks, time) => this.#onFrame(ticks, time),
  });
  readonly #presence = new PresenceController(this, {
    onAway: () => this.#run?.pause(),
    onView: (isInView) => this.#canvas.setInView(isInView),
  });
  readonly #input = new Controls(
    {
      state: () => this.run.state,
      controls: () => this.controls,
      roles: () => this.roles,
      focus: (name) => this.#focusButton(name, { preventScroll: true }),
    },
    this.pointAt?.bind(this),
  );

  constructor() {
    super();
    new KeyController(this, this.#input);
    new PointerController(this, this.#input);
    this.#states.add('ready');
  }

  protected abstract createRun(): GameRun;
  protected abstract get controls(): readonly Control[];
  protected abstract get roles(): { begin: ButtonName; home: ButtonName };
  /** The field's width over its height. */
  protected abstract get aspect(): number;
  protected abstract describe(snapshot: Snapshot): GameWords;
  protected abstract announce(change: 'state' | 'score', snapshot: Snapshot): string;
  /** `blend` is how far the present lies between this tick and the next. */
  protected abstract paint(surface: Surface, blend: number): void;
  /** For a game that follows a pointer across its field, from 0 to 1. */
  protected pointAt?(across: number): void;

  /** Made on first use, so that the attributes in the markup do not count as resets. */
  protected get run(): GameRun {
    if (!this.#run) {
      this.#run = this.createRun();
      this.#run.subscribe((event) => this.#onRunEvent(event));
      this.#reflectState();
    }
    return this.#run;
  }

  protected get hasRun(): boolean {
    return this.#run !== null;
  }

  /** The controls that work alike in every game. */
  protected sharedControls(pauseKeys: readonly string[] = []): [Control, Control, Control] {
    const { state } = this.run;
    const { begin, home } = this.roles;
    const keys = ['p', ...pauseKeys];
    return [
      {
        name: 'pause',
        applies: state === 'running',
        keys: [...keys, 'escape'],
        next: 'resume',
        act: () => this.pause(),
      },
      { name: 'resume', applies: state === 'paused', keys, next: home, act: () => this.resume() },
      { name: 'reset', applies: true, keys: ['r'], next: begin, act: () => this.reset() },
    ];
  }

  /** Plain data that later steps never change. */
  get snapshot(): Snapshot {
    return this.run.snapshot;
  }

  start(): void {
    this.run.start();
  }

  pause(): void {
    this.run.pause();
  }

  resume(): void {
    this.run.resume();
  }

  reset(): void {
    this.run.reset();
  }

  /** Advances from Ready, Running or Paused, and leaves the game Paused. */
  step(ticks = 1): void {
    this.run.step(ticks);
  }

  /** Calls the listener after each change of the run. Returns the function that stops it. */
  subscribe(listener: (event: RunEvent<Snapshot>) => void): () => void {
    return this.run.subscribe(listener);
  }

  /** Focuses the button that comes next. */
  override focus(options?: FocusOptions): void {
    if (this.isConnected && !this.hasUpdated) this.performUpdate();
    // The button alone could come into view with the field still above it.
    if (!options?.preventScroll) {
      this.shadowRoot
        ?.querySelector('.field')
        ?.scrollIntoView({ block: 'nearest', behavior: 'instant' });
    }
    this.#focusButton(this.#input.next, options);
  }

  protected override render(): TemplateResult {
    const { snapshot, inspecting } = this.run;
    return gameTemplate({
      snapshot,
      isInspecting: inspecting,
      words: this.describe(snapshot),
      buttons: this.controls,
      aspect: this.aspect,
      rate: this.playbackRate,
      onRate: this.#onRate,
      announcement: this.#announcement,
      notices: this.settings.problems.map(noticeOf),
      hasReading: this.#reading.isFilled,
    });
  }

  protected override updated(): void {
    // While anything moves, the next frame paints.
    if (!this.run.moving) this.#canvas.paint();
    this.#dispatch('update', this.snapshot);
  }

  #onFrame(ticks: number, time: number): void {
    this.run.advance(ticks);
    this.#canvas.paint();
    if (time < this.#statusDue) return;
    // Keeping to the beat gives ten refreshes a second at any frame rate.
    const beat = this.#statusDue + STATUS_INTERVAL_MS;
    this.#statusDue = beat > time ? beat : time + STATUS_INTERVAL_MS;
    this.requestUpdate();
  }

  #onRunEvent({ type, snapshot }: RunEvent<Snapshot>): void {
    if (type === 'motion' && this.run.moving) return;
    this.requestUpdate();
    if (type === 'state') {
      this.#reflectState();
      this.#statusDue = 0;
      this.#frames.restart();
      if (this.run.state === 'running') this.#presence.check();
    }
    if ((type === 'state' || type === 'score') && this.hasUpdated) {
      this.#announcement = this.announce(type, snapshot);
    }
    if (type !== 'motion' && type !== 'change') this.#dispatch(type, snapshot);
  }

  readonly #onRate = (event: Event): void => {
    this.playbackRate = Number((event.target as HTMLSelectElement).value);
  };

  #reflectState(): void {
    this.#states.clear();
    this.#states.add(this.run.state);
  }

  #focusButton(name: ButtonName, options?: FocusOptions): void {
    this.shadowRoot?.querySelector<HTMLElement>(`button[name=${name}]`)?.focus(options);
  }

  #dispatch(type: string, detail: Snapshot): void {
    const init = { detail, bubbles: true, composed: true };
    this.dispatchEvent(new CustomEvent(`gap-flight-${type}`, init));
  }
}
