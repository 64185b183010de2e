import { css, html, type TemplateResult } from 'lit';
import type { FlightSnapshot } from '../../../core/flight-rules.js';
import { BaseElement } from '../../../ui/element/base-element.js';
import { notice, notices } from '../../../ui/element/notices.js';
import { declareSettings } from '../../../ui/element/settings.js';
import { theme } from '../../../ui/element/theme.styles.js';
import type { GapFlight } from '../../../games/flight/gap-flight.js';
import type { FlightValues } from '../../../games/flight/settings.js';
import { readSettings, type ReadSettings } from '../../../ui/settings/read-settings.js';
import type { Ghost } from './ghost.js';
import { joinGame, membersOf } from '../members.js';
import { GHOST_SETTINGS, ghostSettingsUnder, type GhostValues } from './settings.js';
import { sayToAuthor } from '../words.js';

export const MAX_GHOSTS = 3;

/**
 * A second flight in a game's picture, on the same clock. Its text is its name in the legend.
 *
 * @tag gap-flight-ghost
 * @csspart notice - A message about a bad attribute, or that it is not inside a game.
 */
export class GapFlightGhost extends BaseElement<GhostValues> {
  static override styles = [
    theme,
    css`
      :host::before {
        content: none;
      }
    `,
  ];
  static {
    declareSettings(this, GHOST_SETTINGS);
  }

  /**
   * A bug, or `none` for the right rules.
   * @attr bug
   */
  declare bug: GhostValues['bug'];
  /** @attr fps */
  declare fps: number | null;
  /**
   * Its own flaps. With none, it gets the game's presses.
   * @attr replay
   */
  declare replay: GhostValues['replay'];
  /** @attr gravity */
  declare gravity: number | null;
  /** @attr flap-velocity */
  declare flapVelocity: number | null;
  /** @attr pair-speed */
  declare pairSpeed: number | null;
  /** @attr gap-height */
  declare gapHeight: number | null;
  /** @attr spawn-interval */
  declare spawnInterval: number | null;
  /** @attr start-y */
  declare startY: number | null;
  /** @attr start-velocity */
  declare startVelocity: number | null;
  /** @attr start-pair-x */
  declare startPairX: number | null;
  /** A rule set of your own, for a field of the same size. */
  declare rules: GhostValues['rules'];

  /** @internal Its game sets this. */
  flight: Ghost | null = null;
  /** The settings that its game has been told of. */
  #announced: object | undefined;
  #underRules: { rules: unknown; given: object; read: ReadSettings<GhostValues> } | undefined;

  constructor() {
    super(GHOST_SETTINGS);
    joinGame(this);
  }

  get #game(): GapFlight | null {
    return this.isConnected ? this.closest('gap-flight') : null;
  }

  /** @internal It is a new object after each change. */
  get given(): object {
    return this.settings.read.given;
  }

  /** @internal The values that it does not take from its game, of those that the game's rules allow. */
  overridesUnder(game: FlightValues): Partial<GhostValues> {
    return this.#readUnder(game).given;
  }

  #readUnder(game: FlightValues): ReadSettings<GhostValues> {
    const { given } = this.settings.read;
    if (this.#underRules?.given !== given || this.#underRules.rules !== game.rules) {
      const attributes = [...this.attributes].map(({ name, value }) => [name, value] as const);
      const read = readSettings(ghostSettingsUnder(game), attributes, { rules: given.rules });
      this.#underRules = { rules: game.rules, given, read };
    }
    return this.#underRules.read;
  }

  /** Null until its game has rendered. */
  get snapshot(): FlightSnapshot | null {
    return this.flight?.snapshot ?? null;
  }

  /** The snapshot of the frame that is drawn. */
  get shown(): FlightSnapshot | null {
    return this.flight?.shown.snapshot ?? null;
  }

  get flaps(): number[] {
    return this.flight?.track.flaps ?? [];
  }

  get #fault(): string | false {
    const game = this.#game;
    if (!game)
      return (
        this.isConnected && sayToAuthor('outside', { tag: this.localName, game: 'a <gap-flight>' })
      );
    if (membersOf(game, this.localName).indexOf(this) >= MAX_GHOSTS)
      return sayToAuthor('tooMany', { most: MAX_GHOSTS });
    const { rules } = this;
    const isOther = typeof rules === 'string' && game.rules && rules !== game.rules;
    return Boolean(isOther) && sayToAuthor('otherRules', { rules: String(rules) });
  }

  protected override updated(): void {
    // Its game updates it at each reset, and that must not paint the game twice.
    if (this.given !== this.#announced) this.#game?.requestUpdate?.();
    this.#announced = this.given;
  }

  protected override render(): TemplateResult {
    const fault = this.#fault;
    // The game may not have been upgraded yet.
    const game = this.#game?.settingsValues;
    const { problems } = game ? this.#readUnder(game) : this.settings.read;
    return html`${notices(problems)}${fault ? notice(fault) : null}`;
  }
}
