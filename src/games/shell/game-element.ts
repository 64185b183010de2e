import type { LitElement, TemplateResult } from 'lit';
import type { Pilot } from '../../core/logged-run.js';
import type { RunEvent, RunSnapshot } from '../../core/run.js';
import { noticeOf } from '../../ui/settings/notices.js';
import { type Settings } from '../../ui/settings/settings.js';
import { CanvasController } from './view/canvas.js';
import { Controls } from './input/controls.js';
import { field } from './view/field.styles.js';
import { FocusController } from './input/focus.js';
import { renderInTurn } from './time/first-render.js';
import { FrameController } from './time/frames.js';
import { isLinkTo, readFigureLink } from './figure-link.js';
import type { Game, GameHost } from './game.js';
import { followLinks } from '../../ui/element/links.js';
import { KeyController } from './input/keys.js';
import { LanguageController } from '../../ui/element/language.js';
import { layout } from './view/layout.styles.js';
import { panel } from './view/panel.styles.js';
import { PointerController } from './input/pointer.js';
import { PressGuard } from './input/press-guard.js';
import type { Clock } from './time/clock.js';
import { PresenceController } from './time/presence.js';
import { Revealer } from './view/revealer.js';
import { partOf } from './view/parts.js';
import { showNumbers } from './view/readout.js';
import type { Layer } from '../../ui/element/settings.js';
import { RunElement } from './run-element.js';
import type { SharedValues } from './settings.js';
import { SlotController } from '../../ui/element/slots.js';
import { stateHook } from './view/state-hook.js';
import { status } from './view/status.styles.js';
import { gameTemplate } from './view/template.js';
import { theme } from '../../ui/element/theme.styles.js';

/** How often, in play, the status is refreshed and `gap-flight-update` fires. Live text is most of a frame's cost. */
const [STATUS_MS, UPDATE_EVENT_MS] = [250, 100];
/** For how long the score is lit after a point. */
const POINT_MARK_MS = 450;
/** A picture that stays for this long can be read, so all that is said beside it changes when it does. */
const READABLE_SECONDS = 0.08;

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
 * @csspart disabled - A button that does not apply now.
 * @csspart handle - What a reader drags in a movable figure.
 * @csspart slider - The slider of `data-controls="scrub"`.
 * @csspart time - The time beside that slider.
 * @csspart options - The button that opens Speed and the other options.
 * @csspart speed - The select for slow motion.
 * @csspart status - The numbers under the controls.
 * @csspart notice - A message about a bad attribute.
 * @csspart reading - The column that holds the reading slot.
 * @cssprop --gap-flight-accent - The button that comes next, and the play symbol on the field.
 * @cssprop --gap-flight-on-accent - Text on the accent.
 * @cssprop --gap-flight-flyer - The flyer or the ball.
 * @cssprop --gap-flight-block - The blocks or the paddle.
 * @cssprop --gap-flight-mark - Hitboxes, and the contact that lost the run.
 * @cssprop --gap-flight-field - The field's background.
 * @cssprop --gap-flight-grid - The lines of its grid.
 * @cssprop --gap-flight-current - The tint of the link that `follow` has reached.
 * @cssprop --gap-flight-line - Borders and rules.
 * @cssprop --gap-flight-focus - The focus ring.
 * @cssprop --gap-flight-radius - The corner radius of the controls.
 * @cssprop --gap-flight-width - The widest that the game gets.
 * @cssprop --gap-flight-sticky-top - Room for a fixed header above a game that stays in view.
 */
export abstract class GameElement<
  Snapshot extends RunSnapshot,
  Values extends SharedValues,
  Played extends Game<Snapshot, Values>,
  Answer = unknown,
> extends RunElement<Snapshot, Values, Played> {
  static override styles = [theme, layout, field, panel, status];
  static override properties = {
    overlay: { attribute: false },
    description: { attribute: false },
    pilot: { attribute: false, noAccessor: true },
  };

  /** The author's own drawing over each frame, in field units. */
  declare overlay?: ((context: CanvasRenderingContext2D, snapshot: Snapshot) => void) | null;
  /** A script's own text alternative for the picture, in place of ours. */
  declare description?: string | null;

  protected readonly language = new LanguageController(this, () => (this.#announcement = ''));
  #game: Played | null = null;
  #pilot: Pilot<Snapshot, Answer> | null = null;
  #announcement = '';
  /** The Speed menu's choices. An author's own rate joins them, so the reader can return to it. */
  readonly #rates = new Set([1, 0.75, 0.5, 0.25, 0.1]);
  readonly #showState = stateHook(this);
  /** What live values and labels have to tell the author. It would not fit in their sentences. */
  readonly #reports = new Map<Element, readonly string[]>();
  readonly #renderNow = (): unknown => this.isConnected && this.performUpdate();
  readonly #focus = new FocusController(this, this.#renderNow);
  readonly #revealer = new Revealer(this, this.#renderNow);
  #lastFrame = 0;
  /** The time at which the score stops being lit. */
  #markEnd = Infinity;
  /** The picture that the text was last made from, where pictures do not change at every frame. */
  #lastShown: Snapshot | null = null;
  readonly #slots = new SlotController(this, ['reading', 'caption']);
  readonly #canvas = new CanvasController(this, {
    paint: (surface) => this.game.paint(surface, this.#frames.blend),
    aspect: () => this.game.aspect,
    onColors: () => this.#revealer.matchPage({ again: true }),
  });
  readonly #frames: FrameController = new FrameController(this, {
    isMoving: () => this.game.playback.isMoving,
    timing: () => this.game.run.timing,
    rate: () => this.playbackRate,
    onFrame: (ticks, time) => this.#onFrame(ticks, time),
  });
  readonly #presence = new PresenceController(this, {
    onAway: () => this.#pauseByItself(),
    onBack: () => this.#controls.leaveDisabledButton(),
    onView: () => this.#onView(),
  });
  readonly #controls = new Controls(
    () => this.game,
    this.#focus,
    this.#revealer,
    new PressGuard(() => this.#frames.now),
    () => this.requestUpdate(),
  );
  readonly #keys = new KeyController(this.#controls);
  protected readonly pointer = new PointerController(this.#controls);

  constructor(settings: Settings<Values>) {
    super(settings);
    followLinks(this, {
      isOwn: (hash) => isLinkTo(this, hash),
      follow: (hash) => {
        this.game.follow(hash === null ? null : readFigureLink(hash, settings));
        if (hash) this.#revealer.revealAsLinked();
      },
    });
  }

  protected abstract createGame(host: GameHost<Values>): Played;

  /** Made on first use, so that the attributes in the markup do not count as resets. */
  protected get game(): Played {
    return (this.#game ??= this.#openGame());
  }

  /** A player of your own, which is asked before each tick. Setting it does not start the game. */
  get pilot(): Pilot<Snapshot, Answer> | null {
    return this.#pilot;
  }

  set pilot(pilot: Pilot<Snapshot, Answer> | null) {
    this.#pilot = pilot ?? null;
    if (this.#game) Object.assign(this.#game.run, { pilot: this.#pilot });
  }

  /** @internal Shows an element's notices with the game's own, in place of its earlier ones. */
  report(source: Element, notices: readonly string[]): void {
    if (String(notices) === String(this.#reports.get(source) ?? '')) return;
    if (notices.length > 0) this.#reports.set(source, notices);
    else this.#reports.delete(source);
    this.requestUpdate();
  }

  /** @internal For `manualClock`. With null, the game goes back to the browser. */
  useClock(clock: Clock | null): void {
    this.#frames.useClock(clock);
    // The press guard's times were those of the other clock.
    this.#controls.guard.setActive(false, null);
    this.#onView();
    if (!clock && this.#controls.isRunning) this.#presence.check();
  }

  /** @internal The same. It does what a frame does, for a number of ticks that is exact. */
  passTicks(ticks: number): void {
    this.#onFrame(ticks, this.#frames.now);
    this.#frames.schedule();
  }

  /** Brings the whole field into view. */
  reveal(): void {
    this.#revealer.reveal();
  }

  /** Focuses the button that comes next. */
  override focus(options: FocusOptions = {}): void {
    // The browser's own scroll would center the button, and could cut off the field.
    this.#focus.moveTo(this.game.next, { ...options, preventScroll: true });
    if (!options.preventScroll) this.#revealer.revealWithButtons();
  }

  protected override scheduleUpdate(): Promise<void> | void {
    return renderInTurn(this, () => this.performUpdate());
  }

  /** A game's plugin is a controller, and must exist in time for the first `hostUpdate`. */
  protected override willUpdate(): void {
    void this.game.plugin;
  }

  protected override render(): TemplateResult {
    const { game } = this;
    const described = game.describe();
    return gameTemplate({
      game,
      status: { ...described, picture: this.description || described.picture },
      rate: this.playbackRate,
      rates: this.#rates.add(this.playbackRate),
      onRate: this.#onRate,
      announcement: this.#announcement,
      notices: [
        ...this.settings.read.problems.map(noticeOf),
        ...game.notices,
        ...this.#slots.notices,
        ...this.language.notices,
        ...new Set([...this.#reports.values()].flat()),
      ],
      onAway: () => this.#controls.isRunning && !this.#frames.isManual && this.pause(),
      slots: this.#slots,
      canvas: this.#canvas,
      controls: this.#controls,
      keys: this.#keys,
      pointer: this.pointer,
    });
  }

  protected override updated(): void {
    const { run, aspect } = this.game;
    // Lit's `styleMap` would write a `style` attribute, which a strict CSP blocks.
    partOf(this, 'field')?.style.setProperty('--_aspect', String(aspect));
    // While anything moves, the next frame paints.
    if (!run.moving) this.#canvas.paint();
    this.#revealer.matchPage();
    this.#lastShown = this.game.pictureSeconds ? this.shown : null;
    this.#showNumbers();
    this.#dispatch('update', this.snapshot);
  }

  #showNumbers(): void {
    const box = this.game.panel === 'full' && partOf(this, 'numbers');
    if (box) showNumbers(this.game.numbers(), box);
  }

  #openGame(): Played {
    const { settings, language } = this;
    const game = this.createGame({ settings, language, element: this });
    Object.assign(game.run, { pilot: this.#pilot });
    game.run.watch((event) => this.#onRunEvent(event));
    settings.onChange = (resetsRun) => game.onSettingsChange(resetsRun);
    this.#showState(game.run.state);
    return game;
  }

  #onFrame(ticks: number, time: number): void {
    const { game } = this;
    const { run } = game;
    const wasMoving = run.moving;
    const wasPlaying = this.#controls.isRunning;
    const before = this.#lastFrame;
    this.#lastFrame = time;
    game.onFrame?.();
    game.playback.advance(ticks);
    if (wasPlaying && run.state === 'paused') this.#controls.follow();
    // A lost flyer comes to rest with no change of state.
    if (wasMoving && !run.moving) this.requestUpdate();
    this.#canvas.paint();
    const isNew = this.#hasNewPictureToRead();
    const isDue = (interval: number): boolean =>
      !this.isUpdatePending &&
      (isNew || Math.floor(time / interval) > Math.floor(before / interval));
    if (isDue(STATUS_MS)) this.#showNumbers();
    if (isDue(UPDATE_EVENT_MS)) this.#dispatch('update', this.snapshot);
    if (time > this.#markEnd) this.#markPoint(false);
  }

  /** A picture that lags behind the run gets its point later than the run's own event, so this also asks for that update. */
  #hasNewPictureToRead(): boolean {
    const { pictureSeconds } = this.game;
    if (!pictureSeconds) return false;
    const [last, shown] = [this.#lastShown, this.shown];
    this.#lastShown = shown;
    if (shown.score !== last?.score) this.requestUpdate();
    return shown.tick !== last?.tick && pictureSeconds / this.playbackRate >= READABLE_SECONDS;
  }

  #onRunEvent({ type, snapshot }: RunEvent<Snapshot>): void {
    this.requestUpdate();
    if ((type === 'state' || type === 'score') && this.hasUpdated) {
      const { playback, panel, isQuiet } = this.game;
      const isSilent = playback.isLoop || panel === 'none' || isQuiet;
      this.#announcement = isSilent ? '' : this.game.announce(type, snapshot);
    }
    if (type === 'state') this.#onNewState();
    if (type === 'score' || type === 'state')
      this.#markPoint(type === 'score' && this.#controls.isRunning);
    if (type !== 'change') this.#dispatch(type, snapshot);
  }

  /** The player's eyes are on the game, and would miss a digit that only changed. An animation would cost at every frame. */
  #markPoint(isMarked: boolean): void {
    this.#markEnd = isMarked ? this.#lastFrame + POINT_MARK_MS : Infinity;
    partOf(this, 'score')?.toggleAttribute('data-new', isMarked);
  }

  #onNewState(): void {
    const { run, playback } = this.game;
    this.#showState(run.state);
    // A transform fires no event, so the size is read again whenever play begins.
    if (run.state === 'running') this.#canvas.measureAgain();
    this.#frames.restart();
    if (this.#controls.isRunning) this.#presence.check();
    const isLoss = playback.state === run.state && run.hasStopped;
    this.#controls.guard.setActive(isLoss, partOf(this, 'hint'));
    if (isLoss) this.#controls.follow();
  }

  readonly #onRate = (event: Event): void => {
    this.settings.setLayer('speed', {
      playbackRate: (event.target as HTMLSelectElement).value,
    } as Layer<Values>);
  };

  /** A test's clock goes on wherever the game is. */
  #onView(): void {
    const { isManual } = this.#frames;
    if (this.#presence.isInView) this.#canvas.checkScale();
    this.game.playback.setVisible(isManual ? this.isConnected : this.#presence.isVisible);
    this.#frames.schedule();
  }

  #pauseByItself(): void {
    if (!this.#controls.isRunning || (this.#frames.isManual && this.isConnected)) return;
    this.pause();
    this.#controls.follow();
  }

  #dispatch(type: string, detail: Snapshot): void {
    const init = { detail, bubbles: true, composed: true };
    this.dispatchEvent(new CustomEvent(`gap-flight-${type}`, init));
  }
}

/** An element of any game. */
export type AnyGameElement = Omit<
  GameElement<RunSnapshot, SharedValues, Game>,
  'overlay' | 'pilot' | 'settingsTable' | 'addEventListener' | 'removeEventListener'
> &
  LitElement & { readonly settingsTable: object };
