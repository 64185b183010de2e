import { html, type TemplateResult } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import type { Box, Point } from '../../core/box.js';
import { rounded } from '../../core/limits.js';
import { BaseElement } from '../../ui/element/base-element.js';
import { notice, notices } from '../../ui/element/notices.js';
import { declareSettings } from '../../ui/element/settings.js';
import { theme } from '../../ui/element/theme.styles.js';
import { whileConnected } from '../../ui/element/while-connected.js';
import type { AnyGameElement } from '../../games/shell/game-element.js';
import { withMeasures } from '../../games/shell/measures.js';
import { LanguageController } from '../../ui/element/language.js';
import { ANY_GAME } from '../../ui/element/place-name.js';
import { noticeOf, quote } from '../../ui/settings/notices.js';
import { label as styles } from './label.styles.js';
import { ghostNumber, joinGame, membersOf } from './members.js';
import { LABEL_SETTINGS, targetIn, type LabelValues, type Target } from './settings.js';
import { figureWords, sayToAuthor } from './words.js';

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
   * A second thing or point, to draw a dimension line to.
   * @attr to
   */
  declare to: Target | null;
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
  /** @internal What it measures to, if anything. */
  end: Target | null = null;
  readonly #length = createRef<HTMLElement>();
  readonly #box = createRef<HTMLElement>();
  readonly #liveText = createRef<HTMLElement>();
  readonly #language = new LanguageController(this);
  #notices: string[] = [];

  constructor() {
    super(LABEL_SETTINGS);
    joinGame(this);
    whileConnected(this, (signal) => this.#watchSize(signal), 'hostUpdated');
    whileConnected(this, (signal) => {
      const game = this.#game;
      game?.addEventListener('gap-flight-update', () => this.#onGameUpdate(), { signal });
      this.ownerDocument.addEventListener('DOMContentLoaded', () => this.#onGameUpdate(), {
        signal,
      });
      signal.addEventListener('abort', () => game?.report?.(this, []));
    });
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

  /** @internal A dimension with no words of its own shows its length. */
  showLength(length: number | null, unit: 'px' | 'cells'): void {
    const say = figureWords(this.#language.current);
    const hasWords = this.live || this.firstElementChild || this.textContent?.trim();
    const text =
      length === null || hasWords ? '' : say(`length.${unit}`, { count: rounded(length, 2) });
    const box = this.#length.value;
    if (box && box.textContent !== text) box.textContent = text;
  }

  /** @internal */
  measure(): void {
    const { offsetWidth: width = 0, offsetHeight: height = 0 } = this.#box.value ?? {};
    this.size = { width, height };
  }

  /** @internal Puts its top left corner at a point of the field, in CSS pixels, or hides it. */
  place(corner: Point | null, { width: fieldWidth, height }: Box, isOnDark: boolean): void {
    const box = this.#box.value;
    if (!box) return;
    box.toggleAttribute('data-shown', corner !== null);
    box.toggleAttribute('data-dark', isOnDark);
    (box.parentElement as HTMLElement).style.height = `${height}px`;
    box.style.maxWidth = `min(${Math.round(fieldWidth * 0.6)}px, 15em)`;
    box.style.translate = `${Math.round((corner?.x ?? 0) - fieldWidth / 2)}px ${Math.round(corner?.y ?? 0)}px`;
  }

  protected override willUpdate(): void {
    // The game may not have been upgraded yet.
    const game = this.#game;
    if (!game?.things) return;
    this.#notices = [];
    this.target = this.#targetOf(game, 'on') ?? game.things[0] ?? null;
    this.end = this.#targetOf(game, 'to');
    const unfilled = withMeasures(this.#language.current, this.live ?? '', game);
    for (const [name] of unfilled.matchAll(/\{[\w.-]+\}/g))
      this.#notices.push(sayToAuthor('unknownValue', { name }));
  }

  #targetOf({ things }: AnyGameElement, attribute: 'on' | 'to'): Target | null {
    const text = [this[attribute]].flat().join(' ');
    const format = targetIn(things);
    const parsed = format.read(text, attribute);
    if (text && parsed.fault)
      this.#notices.push(
        noticeOf({ attribute, typed: [attribute, text], fault: 'unreadable', format }),
      );
    return parsed.fault ? null : parsed.value;
  }

  /** Ghosts may come after their labels, so this is asked again at each update of the game. */
  #missingGhosts(game: AnyGameElement): string[] {
    if (this.ownerDocument.readyState === 'loading') return [];
    const count = membersOf(game, 'gap-flight-ghost').length;
    return Object.entries({ on: this.target, to: this.end })
      .filter(([, thing]) => ghostNumber(String(thing)) > count)
      .map(([name, thing]) =>
        sayToAuthor('noGhost', { typed: quote([name, String(thing)]), count }),
      );
  }

  protected override updated(): void {
    this.#game?.requestUpdate?.();
  }

  protected override render(): TemplateResult {
    const isOutside = this.isConnected && !this.#game;
    const words = this.live ? html`<span ${ref(this.#liveText)}></span>` : html`<slot></slot>`;
    return html`${notices(this.settings.read.problems)}${this.#notices.map(notice)}
      ${isOutside ? notice(sayToAuthor('outside', { tag: this.localName, game: 'a <gap-flight> or a <gap-flight-bricks>' })) : null}
      <div class=${isOutside ? '' : 'track'}>
        <div class="field">
          <div class=${isOutside ? '' : 'placed'} part="label" ${ref(this.#box)}>
            ${words}<span ${ref(this.#length)}></span>
          </div>
        </div>
      </div>`;
  }

  /** This asks for an update only once, since each of a label's updates causes one of its game. */
  #onGameUpdate(): void {
    if (!this.target) return this.requestUpdate();
    const [text, game] = [this.#liveText.value, this.#game];
    if (!game) return;
    game.report(this, this.#missingGhosts(game));
    if (text)
      text.textContent = withMeasures(
        this.#language.current,
        this.live ?? '',
        game,
        `${this.target}`,
      );
  }

  #watchSize(signal: AbortSignal): void {
    const box = this.#box.value as HTMLElement;
    const observer = new ResizeObserver(() => {
      this.measure();
      // Placing it again may resize it, which is an error during this callback.
      setTimeout(() => this.#game?.requestUpdate?.());
    });
    observer.observe(box);
    signal.addEventListener('abort', () => observer.disconnect());
  }
}
