import type { FlightOptions, ResolvedOptions } from '../../core/flight-options.js';
import type { FlightSnapshot, FlightWorld } from '../../core/flight-rules.js';
import type { Gaps, Stage } from '../../core/standard/course.js';
import type { Pose, Tuning } from '../../core/tunable.js';
import { GameElement } from '../shell/game-element.js';
import type { GameHost } from '../shell/game.js';
import { declareSettings } from '../../ui/element/settings.js';
import { FlightGame } from './flight-game.js';
import type { LookName } from './looks/index.js';
import type { RuleSet } from './rule-set.js';
import type { RulesName } from './rule-sets/index.js';
import { FLIGHT_SETTINGS, type FlightValues, type Overlay } from './settings.js';

/**
 * A Flappy-style game with exact rules.
 *
 * @tag gap-flight
 * @slot name - The name of the game's own flight, in the legend of its ghosts.
 * @csspart cues - The switch for sound cues, and its sentence.
 * @csspart legend - The names of the flights, in a game with ghosts.
 * @cssprop --gap-flight-ghost-1 - The first ghost. There are also `-2` and `-3`.
 * @fires {CustomEvent<FlightSnapshot>} gap-flight-flap - A live flap took effect.
 */
export class GapFlight extends GameElement<
  FlightSnapshot,
  FlightValues,
  FlightGame,
  boolean | undefined
> {
  static {
    declareSettings(this, FLIGHT_SETTINGS);
  }

  /**
   * A rule set by its name. The property also takes one as a value.
   * @attr rules
   */
  declare rules: RulesName | RuleSet;
  /**
   * Which of the rules are on.
   * @attr stages
   */
  declare stages: readonly Stage[];
  /**
   * The center of each pair's gap in turn, or `random`.
   * @attr gaps
   */
  declare gaps: Gaps;
  /**
   * Fixes a random course. With none, each Reset picks one.
   * @attr seed
   */
  declare seed: number | null;
  /**
   * In the rule set's own units, as are the next seven numbers.
   * @attr gravity
   */
  declare gravity: number;
  /** @attr flap-velocity */
  declare flapVelocity: number;
  /** @attr pair-speed */
  declare pairSpeed: number;
  /** @attr gap-height */
  declare gapHeight: number;
  /** @attr spawn-interval */
  declare spawnInterval: number;
  /** @attr start-y */
  declare startY: number;
  /** @attr start-velocity */
  declare startVelocity: number;
  /** @attr start-pair-x */
  declare startPairX: number;
  /**
   * Shows the tick in `at` just after its flap.
   * @attr flapped
   */
  declare flapped: boolean;
  /**
   * What the reader may drag.
   * @attr movable
   */
  declare movable: FlightValues['movable'];
  /**
   * One of the six classic bugs.
   * @attr bug
   */
  declare bug: FlightValues['bug'];
  /**
   * The frames a second of the display that the game runs on, from 1 to 240.
   * @attr fps
   */
  declare fps: number | null;
  /**
   * The ticks at which the game flaps by itself, or `auto` to have them worked out.
   * @attr replay
   */
  declare replay: FlightValues['replay'];
  /**
   * How it is drawn. With none, the rule set's own way.
   * @attr look
   */
  declare look: LookName | null;
  /**
   * The address of a picture to draw as the flyer.
   * @attr flyer-src
   */
  declare flyerSrc: string | null;
  /**
   * What to draw over the field.
   * @attr show
   */
  declare show: readonly Overlay[];
  /**
   * Makes one press both start and flap, and after a loss play again.
   * @attr flap-to-start
   */
  declare flapToStart: boolean;
  /**
   * Keeps the high scores between visits, under rules that have a list.
   * @attr remember
   */
  declare remember: boolean;
  constructor() {
    super(FLIGHT_SETTINGS);
  }

  /** The rule set in use. Spread it to make one of your own. */
  get ruleSet(): RuleSet {
    return this.game.run.ruleSet;
  }

  /** The rules' own state, for a script that has given the game rules of its own. */
  get world(): FlightWorld {
    return this.game.run.currentWorld;
  }

  /** The options, with the defaults and the seed filled in. */
  get options(): ResolvedOptions<RulesName> {
    return this.game.run.options as ResolvedOptions<RulesName>;
  }

  /** Every tick in the log. As the `replay` of the same options, it repeats the run. */
  get flaps(): number[] {
    return this.game.run.flaps;
  }

  /** The tick at which the flight was lost, wherever it has been rewound to since. */
  get lossTick(): number | null {
    return this.game.run.lossTick;
  }

  /** Greatest first, under rules that keep any. */
  get highScores(): number[] {
    return [...this.game.scoreboard.scores];
  }

  flap(): void {
    this.game.flap();
  }

  /** With `flapped`, each snapshot is after its tick's flap. */
  override trace(from: number, to: number, options?: { flapped?: boolean }): FlightSnapshot[] {
    return this.game.run.trace(from, to, options);
  }

  /** Where the flyer goes from here, with a flap now or without. */
  forecast(ticks: number, options?: { flap?: boolean }): FlightSnapshot[] {
    return this.game.run.forecast(ticks, options);
  }

  /** Goes to Ready for a flight of the reader's own, with no recorded flap and any tunings given. */
  flyOwn(tuning?: Partial<Tuning & Pose>): void {
    this.game.playOwn(tuning);
  }

  /** Back to the way that the markup opens it. Options, if given, replace the old ones and are written to the attributes. */
  override reset(options?: FlightOptions<RulesName>): void {
    if (options) this.game.setup.writeOptions(options);
    super.reset();
  }

  protected createGame(host: GameHost<FlightValues>): FlightGame {
    return new FlightGame(host);
  }

  protected override updated(): void {
    this.game.picture.use(this.flyerSrc);
    super.updated();
  }
}
