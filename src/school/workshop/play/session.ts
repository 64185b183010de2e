import { CONSTANTS } from '../../../article/examples/plain-game.js';
import type { GapFlight } from '../../../games/flight/gap-flight.js';
import type { RuleSet } from '../../../games/flight/rule-set.js';
import { hasModifier } from '../../../ui/element/input-boundary.js';
import { picturesOf, type Pictures } from '../files/decode.js';
import { sentences, type Message } from '../messages/message.js';
import { blameOf } from '../program/blame.js';
import type { Playable } from '../program/prepare.js';
import { phrase } from '../program/words.js';
import { loadEngine, type Engine } from '../sandbox/engine.js';
import type { KeyPress } from '../sandbox/inside/tools.js';
import { TimeSlicer } from '../sandbox/time-slicer.js';
import type { OwnFile } from '../saving/record.js';
import { titleOf, type DraftName } from '../steps/index.js';
import { DISPLAY_SECONDS, SPACE } from '../steps/scenario.js';
import { CanvasReplayer, measureText } from './canvas-replayer.js';
import { LearnerFlight, momentsUpTo, type Moment } from './flight.js';
import { ownFlightTo } from './own-flight.js';
import type { Showing } from './preview.js';
import { learnerRules, MAX_SECONDS, type LearnerWorld } from './rule-set.js';
import { Speaker } from './speaker.js';

/** These stay with the game's own controls and with the browser. */
const RESERVED_KEYS = /^(Tab|Escape|Enter|[pr]|F\d+)$/i;

const pressOf = ({ key, code, keyCode, repeat }: KeyboardEvent): KeyPress => ({
  key,
  code,
  keyCode,
  repeat,
});

/** Why a flight can go no further. */
export interface Ending {
  readonly reason: readonly Message[];
  /** The step whose code failed, if one did. */
  readonly step?: DraftName | null;
}

/** A loop that may be wrong gets a real display's frames, on which it runs as it will in the download. */
function frameSecondsFor(step: DraftName, { isStudio, standIns, drafts }: Playable): number {
  const isOwnLoop = !isStudio && !standIns.some((each) => each.step === 'loop');
  return step === 'loop' || (isOwnLoop && drafts.loop.status !== 'right')
    ? DISPLAY_SECONDS
    : CONSTANTS.STEP;
}

/** A learner's program, being played in a `<gap-flight>`. */
export class Session {
  readonly rules: RuleSet<LearnerWorld>;
  readonly playable: Playable;
  readonly #flight: LearnerFlight;
  /** The keys that went down at each tick. */
  readonly #presses = new Map<number, KeyPress[]>();
  /** The last press that was left to the game, and that the game may turn into a flap. */
  #left: { event: Event; key: KeyPress } | null = null;
  /** The world that the latest key made. */
  #afterPress: LearnerWorld | null = null;
  #stored: Moment['stored'] = {};
  #catchingUp: AbortController | null = null;
  readonly #speaker: Speaker;
  /** The game that it is following, and the last moment that the game showed. */
  #followed: { game: GapFlight; moment: Moment } | null = null;
  /** The end of the latest flight in which a key was pressed. */
  #flownTo: Moment | null = null;
  #hasPressed = false;
  #lastFlight: Showing | null = null;

  static async open(
    step: DraftName,
    files: readonly OwnFile[],
    playable: Playable,
  ): Promise<Session> {
    return new Session(await loadEngine(), await picturesOf(files), step, files, playable);
  }

  private constructor(
    engine: Engine,
    pictures: Pictures,
    step: DraftName,
    files: readonly OwnFile[],
    playable: Playable,
  ) {
    this.#speaker = new Speaker(files);
    this.playable = playable;
    this.#flight = new LearnerFlight(engine, playable.program.text, {
      files: playable.files,
      measureText,
    });
    this.rules = learnerRules(this.#flight, {
      frameSeconds: frameSecondsFor(step, playable),
      replayer: new CanvasReplayer(pictures),
      pressesAt: (tick) => this.#pressesAt(tick),
      stored: () => this.#stored,
    });
  }

  get hasSound(): boolean {
    return /\bAudio\b/.test(this.playable.program.text);
  }

  get hasFlown(): boolean {
    return this.#flownTo !== null;
  }

  /** The latest flight in which a key was pressed, to be flown again under other code. */
  get lastFlight(): Showing | null {
    return (this.#lastFlight ??=
      this.#flownTo && ownFlightTo(this.#flownTo, this.rules.timing.stepSeconds));
  }

  setSound(isOn: boolean): void {
    Speaker.isOn = isOn;
    this.#speaker.stop();
  }

  /** The world of a game that is playing this session. */
  worldOf(game: GapFlight | null): LearnerWorld | null {
    return game?.ruleSet === this.rules ? (game.world as LearnerWorld) : null;
  }

  endingOf(world: LearnerWorld | null): Ending | null {
    const failure = world?.moment.failure;
    if (!failure)
      return world?.isAtLimit
        ? { reason: [phrase('flightOver', { minutes: MAX_SECONDS / 60 })] }
        : null;
    const { step, error } = blameOf(this.playable, failure);
    const place =
      step && error.line ? phrase('inStep', { step: titleOf(step), line: error.line }) : null;
    return { step, reason: sentences(place, error.message) };
  }

  /** Gives the learner's code the key that was really pressed, held keys included. */
  onKeyDown(event: KeyboardEvent, game: GapFlight): void {
    const isOnFlap = (event.composedPath()[0] as HTMLButtonElement).name === 'flap';
    if (game.snapshot.state !== 'running' || !isOnFlap) {
      if (event.key === 'ArrowUp') this.#left = { event, key: pressOf(event) };
      else if (isOnFlap && /^( |Enter)$/.test(event.key)) this.#left = { event, key: SPACE };
      return;
    }
    if (hasModifier(event) || RESERVED_KEYS.test(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
    this.#press(game, pressOf(event));
  }

  /** A tap counts as Space, whatever an earlier flight pressed at this tick. A stopped game acts at its click. */
  onTap(event: Event): void {
    if ((event.composedPath()[0] as Element).closest('[part~=field], [name=flap]'))
      this.#left = { event, key: SPACE };
  }

  /** Keeps the game and the sandbox in step. Call it after each change of the game. */
  follow(game: GapFlight): void {
    const world = this.worldOf(game);
    if (!world) return;
    const { state } = game.snapshot;
    if (this.#followed?.game !== game) game.subscribe(({ type }) => this.#onChange(game, type));
    this.#followed ??= { game, moment: world.moment };
    if (state !== 'ready') this.#stored = world.moment.stored;
    if (state !== 'running') return;
    if (this.endingOf(world)) game.pause();
    else if (!world.moment.game.lost && !this.#flight.isAt(world.moment))
      void this.#resumeLater(game, world);
  }

  close(): void {
    this.#catchingUp?.abort();
    this.#flight.close();
    this.#speaker.stop();
  }

  /** Gives the press that the game is acting on at this very moment, if there is one, and only once. */
  #takeLivePress(): KeyPress | null {
    const left = this.#left;
    this.#left = null;
    // An event has a phase only while it is being dispatched.
    return left?.event.eventPhase ? left.key : null;
  }

  /** A flap that came by no press, such as one from the Start button, counts as Space. */
  #pressesAt(tick: number): KeyPress[] {
    const live = this.#takeLivePress();
    if (live) this.#presses.set(tick, [live]);
    return this.#presses.get(tick) ?? [SPACE];
  }

  #press(game: GapFlight, key: KeyPress): void {
    const { tick } = game.snapshot;
    const earlier = this.#afterPress === game.world ? this.#pressesAt(tick) : [];
    this.#presses.set(tick, [...earlier, key]);
    game.flap();
  }

  /** Only time passing and a live press make sounds. A rewind is a `change`, and makes none. */
  #onChange(game: GapFlight, type: string): void {
    const world = this.worldOf(game);
    const loops = world?.moment.loops ?? [];
    // This runs at every tick, so a game with no music is spared the snapshot.
    const isHeard = loops.length > 0 && Speaker.isOn && game.snapshot.state === 'running';
    this.#speaker.setLoops(isHeard ? loops : []);
    if (type === 'change' && game.snapshot.state === 'ready') this.#presses.clear();
    if (!world || type === 'state' || type === 'score') return;
    const since = this.#followed?.moment;
    this.#followed = { game, moment: world.moment };
    if (type === 'change') {
      this.#hasPressed &&= world.tick > 0;
      return this.#speaker.stop();
    }
    const moments = momentsUpTo(world.moment, since);
    // A second press in one tick makes that tick again, so `since` is then not in its past.
    for (const { sounds } of moments[0]?.before ? moments : moments.slice(-1))
      for (const command of Speaker.isOn ? sounds : [])
        void ('play' in command
          ? this.#speaker.play(command.play)
          : this.#speaker.pause(command.pause));
    if (type === 'flap') [this.#hasPressed, this.#afterPress] = [true, world];
    if (this.#hasPressed) [this.#flownTo, this.#lastFlight] = [world.moment, null];
  }

  /** After a rewind, the program must be played again up to that moment before it can go on. */
  async #resumeLater(game: GapFlight, { moment }: LearnerWorld): Promise<void> {
    this.#catchingUp?.abort();
    const { signal } = (this.#catchingUp = new AbortController());
    // Take over has dropped the later ticks, and its first press also flaps. The pause would lose that flap.
    const owed = game.reached === game.snapshot.tick && this.#takeLivePress();
    game.pause();
    try {
      await this.#flight.catchUp(moment, new TimeSlicer(signal));
    } catch {
      // It was cancelled. The game stays paused.
      return;
    }
    if (this.worldOf(game)?.moment !== moment) return;
    // The later ticks are played afresh, so that the sandbox is never behind the furthest one.
    game.plan(game.flaps);
    game.resume();
    if (owed) this.#press(game, owed);
    // The pause has moved focus off Flap.
    if (game.matches(':focus-within')) game.focus({ preventScroll: true });
  }
}
