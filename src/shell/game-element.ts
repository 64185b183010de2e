import { LitElement, type PropertyDeclaration, type TemplateResult } from 'lit';
import type { RunEvent, RunSnapshot } from '../core/run.js';
import { noticeOf } from '../settings/notices.js';
import { GAME_ATTRIBUTES, type Settings } from '../settings/settings.js';
import { CanvasController } from './canvas.js';
import { Controls } from './controls.js';
import { field } from './field.styles.js';
import { FocusController } from './focus.js';
import { FrameController } from './frames.js';
import type { Game } from './game.js';
import { GuestController } from './guest.js';
import { KeyController } from './keys.js';
import { LanguageController } from './language.js';
import { layout } from './layout.styles.js';
import { panel } from './panel.styles.js';
import { PointerController } from './pointer.js';
import { PresenceController } from './presence.js';
import { SETTING, settingAccessor } from './properties.js';
import { Readout } from './readout.js';
import { SettingsController } from './settings-controller.js';
import type { SharedValues } from './settings.js';
import { pause, resume } from './shared-controls.js';
import { SlotController } from './slots.js';
import { stateHook } from './state-hook.js';
import { gameTemplate } from './template.js';
import { theme } from './theme.styles.js';

/**
 * The shell of every game: scheduler, focus region, presence, canvas, controls and status.
 * A subclass brings its settings and one `Game`.
 *
 * @slot - Below the game, and always shown.
 * @slot reading - Beside the game where there is room, else below it.
 * @slot caption - Right under the game, at its width.
 * @slot fallback - Shown only until the element is defined.
 * @fires {CustomEvent} gap-flight-state - The state changed.
 * @fires {CustomEvent} gap-flight-score - The score changed.
 * @fires {CustomEvent} gap-flight-update - The status refreshed.
 * @csspart field - The playing field.
 * @csspart score - The score on the field.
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
  Played extends Game<Snapshot>,
  Values extends SharedValues,
> extends LitElement {
  static override styles = [theme, layout, field, panel];

  static override get observedAttributes(): string[] {
    return [...new Set([...super.observedAttributes, ...GAME_ATTRIBUTES])];
  }

  protected static override getPropertyDescriptor(
    name: PropertyKey,
    key: string | symbol,
    options: PropertyDeclaration,
  ): PropertyDescriptor | undefined {
    if (options.type === SETTING) return settingAccessor(String(name));
    return super.getPropertyDescriptor(name, key, options);
  }

  /**
   * From 0.1 to 1. Slow motion takes the same steps, further apart.
   * @attr playback-rate
   */
  declare playbackRate: number;

  protected readonly settings: SettingsController<Values>;
  protected readonly language = new LanguageController(this, () => (this.#announcement = ''));
  #game: Played | null = null;
  #announcement = '';
  #isSeen = false;
  readonly #showState = stateHook(this);
  readonly #focus = new FocusController(this, () => this.isConnected && this.performUpdate());
  readonly #readout = new Readout();
  readonly #slots = new SlotController(this, ['reading', 'caption']);
  protected readonly canvas = new CanvasController((surface) =>
    this.game.paint(surface, this.#frames.blend),
  );
  readonly #frames: FrameController = new FrameController(this, {
    isMoving: () => this.#isMoving,
    timing: () => this.game.run.timing,
    rate: () => this.playbackRate,
    onFrame: (ticks, time) => this.#onFrame(ticks, time),
  });
  readonly #presence = new PresenceController({
    onAway: () => this.#pauseByItself(),
    onBack: () => this.#controls.leaveIdleButton(),
    onView: (isInView, isSeen) => {
      this.canvas.setInView(isInView);
      this.#isSeen = isSeen;
      this.game.autoplay?.setSeen(isSeen);
    },
  });
  readonly #controls = new Controls(() => this.game, this.#focus);
  readonly #keys = new KeyController(this.#controls);
  protected readonly pointer = new PointerController(this.#controls);

  constructor(settings: Settings<Values>) {
    super();
    this.settings = new SettingsController(this, settings);
    new GuestController(this);
  }

  protected abstract createGame(): Played;

  /** Made on first use, so that the attributes in the markup do not count as resets. */
  protected get game(): Played {
    // A property that was set before the element was defined reaches it in Lit's first update.
    if (!this.#game && this.isConnected) this.performUpdate();
    return this.#game ?? this.#open();
  }

  /** Plain data that later steps never change. */
  get snapshot(): Snapshot {
    return this.game.run.snapshot;
  }

  start(): void {
    this.game.run.start();
  }

  pause(): void {
    pause(this.game);
  }

  resume(): void {
    resume(this.game);
  }

  reset(): void {
    this.game.reset();
  }

  /** Advances from Ready, Running or Paused, and leaves the game Paused. */
  step(ticks = 1): void {
    this.game.run.step(ticks);
  }

  /** Calls the listener after each change of the run. Returns the function that stops it. */
  subscribe(listener: (event: RunEvent<Snapshot>) => void): () => void {
    return this.game.run.subscribe(listener);
  }

  /** Brings the whole field into view. */
  reveal(): void {
    this.#focus.reveal();
  }

  /** Focuses the button that comes next. */
  override focus(options: FocusOptions = {}): void {
    // The browser's own scroll would center the button, and could cut off the field.
    this.#focus.moveTo(this.game.next, { ...options, preventScroll: true });
    if (options.preventScroll) return;
    this.#focus.buttons.value?.scrollIntoView({ block: 'nearest', behavior: 'instant' });
    this.reveal();
  }

  override attributeChangedCallback(name: string, old: string | null, text: string | null): void {
    super.attributeChangedCallback(name, old, text);
    // Another game's attribute has no property here, and still needs its notice.
    this.settings.forget();
  }

  protected override willUpdate(): void {
    const game = this.#game ?? this.#open();
    // Any reset may have brought a new one.
    game.autoplay?.setSeen(this.#isSeen);
  }

  protected override render(): TemplateResult {
    const { game, snapshot } = this;
    return gameTemplate({
      game,
      snapshot,
      status: game.describe(snapshot),
      rate: this.playbackRate,
      onRate: this.#onRate,
      announcement: this.#announcement,
      notices: [
        ...this.settings.read.problems.map(noticeOf),
        ...(game.notices ?? []),
        ...this.language.notices,
      ],
      onAway: () => this.#controls.isRunning && this.pause(),
      readout: this.#readout,
      slots: this.#slots,
      canvas: this.canvas,
      keys: this.#keys,
      pointer: this.pointer,
      presence: this.#presence,
      focus: this.#focus,
    });
  }

  protected override updated(): void {
    const { run, aspect, panel } = this.game;
    this.canvas.isEager = panel !== 'full' || Boolean(this.game.autoplay);
    // Lit's `styleMap` would write a `style` attribute, which a strict CSP blocks.
    this.#focus.field.value?.style.setProperty('--_aspect', String(aspect));
    // While anything moves, the next frame paints.
    if (!run.moving) this.canvas.refresh();
    this.#showNumbers();
  }

  #showNumbers(): void {
    const { snapshot } = this;
    this.#readout.show(() => this.game.numbers(snapshot));
    this.#dispatch('update', snapshot);
  }

  get #isMoving(): boolean {
    const { run, autoplay } = this.game;
    return autoplay?.isMoving ?? run.moving;
  }

  #open(): Played {
    const game = (this.#game = this.createGame());
    game.run.watch((event) => this.#onRunEvent(event));
    this.settings.onRunChange = () => game.reopen?.();
    this.#showState(this.game.run.state);
    return game;
  }

  #onFrame(ticks: number, time: number): void {
    const { game } = this;
    const { run } = game;
    const wasMoving = run.moving;
    const wasPlaying = this.#controls.isRunning;
    game.advance(ticks);
    if (wasPlaying && run.state === 'paused') this.#controls.follow();
    // A lost flyer comes to rest with no change of state.
    if (wasMoving && !run.moving) this.requestUpdate();
    this.canvas.paint();
    if (this.#readout.takeTurn(time) && !this.isUpdatePending) this.#showNumbers();
  }

  #onRunEvent({ type, snapshot }: RunEvent<Snapshot>): void {
    const { autoplay, panel } = this.game;
    this.requestUpdate();
    if ((type === 'state' || type === 'score') && this.hasUpdated) {
      this.#announcement = autoplay || panel === 'none' ? '' : this.game.announce(type, snapshot);
    }
    if (type === 'state') this.#onNewState();
    if (type !== 'change') this.#dispatch(type, snapshot);
  }

  #onNewState(): void {
    const { run, autoplay } = this.game;
    this.#showState(run.state);
    this.#readout.restart();
    this.canvas.measureAgain();
    this.#frames.restart();
    if (this.#controls.isRunning) this.#presence.check();
    if (run.hasEnded && !autoplay) this.#controls.onEnding();
  }

  readonly #onRate = (event: Event): void => {
    this.playbackRate = Number((event.target as HTMLSelectElement).value);
  };

  #pauseByItself(): void {
    if (!this.#controls.isRunning) return;
    this.pause();
    this.#controls.follow();
  }

  #dispatch(type: string, detail: Snapshot): void {
    const init = { detail, bubbles: true, composed: true };
    this.dispatchEvent(new CustomEvent(`gap-flight-${type}`, init));
  }
}
