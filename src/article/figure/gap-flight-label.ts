import { css, html, type TemplateResult } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import type { Point } from '../../core/box.js';
import { BaseElement } from '../../ui/element/base-element.js';
import { notice, notices } from '../../ui/element/notices.js';
import { declareSettings } from '../../ui/element/settings.js';
import { theme } from '../../ui/element/theme.styles.js';
import { whileConnected } from '../../ui/element/while-connected.js';
import type { AnyGameElement } from '../../games/shell/game-element.js';
import { withMeasures } from '../../games/shell/measures.js';
import { LanguageController } from '../../ui/element/language.js';
import { ANY_GAME } from '../../ui/element/place-name.js';
import type { Problem } from '../../ui/settings/notices.js';
import { joinGame } from './members.js';
import { LABEL_SETTINGS, targetIn, type LabelValues, type Target } from './settings.js';
import { sayToAuthor } from './words.js';

const styles = css`
  :host::before {
    content: none;
  }
  /* Its game is the containing block, and the field is centered at the top of that. */
  .placed {
    position: absolute;
    top: 0;
    left: 50%;
    width: max-content;
    max-width: min(var(--_room, 0px), 15em);
    padding: 0.2em 0.55em;
    border: 1px solid #80808066;
    border-radius: calc(var(--_radius) * 0.75);
    background: #fffffff2;
    color: #1c2027;
    font-size: var(--_small);
    line-height: 1.3;
  }
  [data-dark] {
    background: #20252ef2;
    color: #f2f3f5;
  }
  /* With nothing to point at it is still text, for a screen reader. */
  .placed:not([data-shown], :focus-within) {
    opacity: 0;
    pointer-events: none;
  }
  ::slotted(p) {
    margin: 0;
  }
`;

/**
 * The author's own text, over a game's picture, with a line to what it is about.
 *
 * @tag gap-flight-label
 * @slot - The label's text.
 * @csspart label - The box around the text.
 * @csspart notice - A message about a bad attribute, or that it is not inside a game.
 */
export class GapFlightLabel extends BaseElement<LabelValues> {
  static override styles = [theme, styles];
  static {
    declareSettings(this, LABEL_SETTINGS);
  }

  /**
   * One of its game's things, such as `flyer` or `brick3`, or a point in the field.
   * @attr on
   */
  declare on: Target | null;
  /**
   * The first tick at which it is shown.
   * @attr at
   */
  declare at: number | null;
  /**
   * The last tick at which it is shown.
   * @attr until
   */
  declare until: number | null;
  /**
   * Text to show in place of its children, in which `{y}` is a live value. It is for routes that have no tags.
   * @attr live
   */
  declare live: string | null;

  /** @internal In CSS pixels. */
  size = { width: 0, height: 0 };
  /** @internal What it points at. Null until it has a game. */
  target: Target | null = null;
  readonly #box = createRef<HTMLElement>();
  readonly #liveText = createRef<HTMLElement>();
  readonly #language = new LanguageController(this);
  #problems: Problem[] = [];

  constructor() {
    super(LABEL_SETTINGS);
    joinGame(this);
    whileConnected(this, (signal) => this.#measure(signal), 'hostUpdated');
    whileConnected(this, (signal) =>
      this.#game?.addEventListener('gap-flight-update', () => this.#onGameUpdate(), { signal }),
    );
  }

  get #game(): AnyGameElement | null {
    return this.isConnected ? this.closest<AnyGameElement>(ANY_GAME) : null;
  }

  /** @internal Outside its ticks its text may be false, so a screen reader does not get it either. */
  showAt(tick: number): boolean {
    const isDue = tick >= (this.at ?? 0) && tick <= (this.until ?? Infinity);
    this.#box.value?.style.setProperty('visibility', isDue ? null : 'hidden');
    return isDue;
  }

  /** @internal Puts its top left corner at a point of the field, in CSS pixels, or hides it. */
  place(corner: Point | null, fieldWidth: number, isOnDark: boolean): void {
    const box = this.#box.value;
    box?.toggleAttribute('data-shown', corner !== null);
    box?.toggleAttribute('data-dark', isOnDark);
    box?.style.setProperty('--_room', `${Math.round(fieldWidth * 0.6)}px`);
    box?.style.setProperty(
      'translate',
      `${Math.round((corner?.x ?? 0) - fieldWidth / 2)}px ${Math.round(corner?.y ?? 0)}px`,
    );
  }

  protected override willUpdate(): void {
    // The game may not have been upgraded yet.
    const things = this.#game?.things;
    if (!things) return;
    const on = [this.on].flat().join(' ');
    const format = targetIn(things);
    const parsed = format.read(on, 'on');
    this.target = parsed.fault ? (things[0] ?? null) : parsed.value;
    this.#problems =
      on && parsed.fault
        ? [{ attribute: 'on', typed: ['on', on], fault: 'unreadable', format }]
        : [];
  }

  protected override updated(): void {
    this.#game?.requestUpdate?.();
  }

  protected override render(): TemplateResult {
    const isOutside = this.isConnected && !this.#game;
    return html`${notices([...this.settings.read.problems, ...this.#problems])}
      ${isOutside ? notice(sayToAuthor('outside', { tag: this.localName })) : null}
      <div class=${isOutside ? '' : 'placed'} part="label" ${ref(this.#box)}>
        ${this.live ? html`<span ${ref(this.#liveText)}></span>` : html`<slot></slot>`}
      </div>`;
  }

  /** This asks for an update only once, since each of a label's updates causes one of its game. */
  #onGameUpdate(): void {
    if (!this.target) return this.requestUpdate();
    const [text, game] = [this.#liveText.value, this.#game];
    if (text && game)
      text.textContent = withMeasures(
        this.#language.current,
        this.live ?? '',
        game.measures(String(this.target)),
      );
  }

  #measure(signal: AbortSignal): void {
    const box = this.#box.value as HTMLElement;
    const observer = new ResizeObserver(() => {
      this.size = { width: box.offsetWidth, height: box.offsetHeight };
      // Placing it again may resize it, which is an error during this callback.
      setTimeout(() => this.#game?.requestUpdate?.());
    });
    observer.observe(box);
    signal.addEventListener('abort', () => observer.disconnect());
  }
}
