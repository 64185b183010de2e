import { css, html, type TemplateResult } from 'lit';
import type { FlightSnapshot } from '../../../core/flight-rules.js';
import { BaseElement } from '../../../ui/element/base-element.js';
import { notice, notices } from '../../../ui/element/notices.js';
import { declareSettings } from '../../../ui/element/settings.js';
import { theme } from '../../../ui/element/theme.styles.js';
import type { GapFlight } from '../../../games/flight/gap-flight.js';
import type { Ghost } from './ghost.js';
import { joinGame, membersOf } from '../members.js';
import { GHOST_SETTINGS, type GhostValues } from './settings.js';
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
  /** A rule set of your own, for a field of the same size. */
  declare rules: GhostValues['rules'];

  /** @internal Its game sets this. */
  flight: Ghost | null = null;

  constructor() {
    super(GHOST_SETTINGS);
    joinGame(this);
  }

  get #game(): GapFlight | null {
    return this.isConnected ? this.closest('gap-flight') : null;
  }

  /** @internal The values that it does not take from its game. */
  get overrides(): Partial<GhostValues> {
    return this.settings.read.given;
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
    if (!game) return this.isConnected && sayToAuthor('outside', { tag: this.localName });
    if (membersOf(game, this.localName).indexOf(this) >= MAX_GHOSTS)
      return sayToAuthor('tooMany', { most: MAX_GHOSTS });
    const { rules } = this;
    if (typeof rules === 'string' && game.rules && rules !== game.rules)
      return sayToAuthor('otherRules', { rules });
    const isTuned = Object.entries(this.overrides).some(
      ([name, value]) => value && !/^(fps|replay|rules)$/.test(name),
    );
    return isTuned && game.ruleSet && !game.ruleSet.tunable && sayToAuthor('untunable');
  }

  protected override updated(): void {
    this.#game?.requestUpdate?.();
  }

  protected override render(): TemplateResult {
    const fault = this.#fault;
    return html`${notices(this.settings.read.problems)}${fault ? notice(fault) : null}`;
  }
}
