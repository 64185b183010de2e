import { resolveOptions, type FlightOptions } from '../../../core/flight-options.js';
import type { FlightSnapshot, FlightWorld } from '../../../core/flight-rules.js';
import { snapshotOf } from '../../../core/flight-snapshot.js';
import { isBug } from '../../../games/flight/bug-names.js';
import type { FlightPlugin } from '../../../games/flight/figure-plugin.js';
import type { FlightGame } from '../../../games/flight/flight-game.js';
import type { GapFlight } from '../../../games/flight/gap-flight.js';
import { flightMeasures, type Flown } from '../../../games/flight/measures.js';
import { RULE_SETS } from '../../../games/flight/rule-sets/index.js';
import type { Drawing } from '../../../games/shell/drawing.js';
import type { Handle } from '../../../games/shell/handles.js';
import type { Measures } from '../../../games/shell/measures.js';
import type { Stretch } from '../../../games/shell/time/playback.js';
import { whileConnected } from '../../../ui/element/while-connected.js';
import { withKeyRepeat } from '../../examples/bugs.js';
import { shownTick } from '../../examples/display.js';
import { Figure } from '../figure.js';
import { ghostNumber, membersOf } from '../members.js';
import { autoEnd, Autopilot, rulesFor } from './autopilot.js';
import { flightDrawing } from './drawing.js';
import { MAX_GHOSTS, type GapFlightGhost } from './gap-flight-ghost.js';
import { Ghost } from './ghost.js';
import { flightHandles } from './handles.js';
import type { Legend } from './legend.js';
import { legendOf, outcomeOf } from './legend-text.js';
import { verdictOf } from './verdict.js';

/** What the full script adds to a flight alone: its bug, its display, its own flaps and its ghosts. */
export class FlightFigure extends Figure<FlightSnapshot> implements FlightPlugin {
  readonly #game: FlightGame;
  readonly #element: GapFlight;
  readonly #autopilot = new Autopilot(() => this.#openWhatWaited());
  /** Each ghost's element, and the settings that its flight was opened with. */
  #ghosts = new Map<GapFlightGhost, object>();
  #legend: Legend | null = null;
  #outcome = '';
  /** The flights' names that are in the outcome. */
  #names = '';
  /** The legend's text, which is rendered again only when it changes. */
  #legendText = '';
  /** The generation for which the ghosts were opened. */
  #generation = 0;
  /** The flaps that came from a held key. They are no presses, so a ghost does not get them. */
  #repeats = new Set<number>();
  #isKeyRepeating = false;
  /** The flight to open once its flaps have been worked out. */
  #waiting: { options: FlightOptions; stretch: Stretch; keepsPlace: boolean } | null = null;

  constructor(game: FlightGame, element: GapFlight) {
    super(game, element);
    this.#game = game;
    this.#element = element;
    for (const type of ['keydown', 'pointerdown'])
      element.addEventListener(
        type,
        (event) => (this.#isKeyRepeating = (event as KeyboardEvent).repeat),
        true,
      );
    element.addEventListener('gap-flight-update', () => this.#showLegend());
    // The parser, a framework or a translator may write a flight's name after its element is there.
    whileConnected(element, (signal) => {
      const observer = new MutationObserver(() => this.#showLegend());
      observer.observe(element, { subtree: true, childList: true, characterData: true });
      for (const autopilot of this.#autopilots) autopilot.carryOn();
      signal.addEventListener('abort', () => {
        observer.disconnect();
        for (const autopilot of this.#autopilots) autopilot.suspend();
      });
    });
    game.run.watch(({ type, snapshot }) => {
      if (type === 'flap') {
        this.#stopWaiting();
        this.#repeats[this.#isKeyRepeating ? 'add' : 'delete'](snapshot.tick);
      }
      if (this.#generation !== game.run.generation) this.#openGhosts(true);
      else if (type === 'flap' || type === 'change') this.#sharePresses();
    });
  }

  override get legend(): Element | null {
    return this.#legend;
  }

  override get shown(): FlightSnapshot {
    const { ruleSet, state, generation } = this.#game.run;
    return snapshotOf(ruleSet, this.#shownWorld, state, generation);
  }

  protected override get fps(): number | null {
    return this.#game.values.fps;
  }

  /** With `fps`, the picture stays at the display's last frame. A loss is shown at once. */
  get #shownWorld(): FlightWorld {
    const { run } = this.#game;
    const [{ fps }, now] = [this, run.currentWorld];
    const tick = fps && !now.loss ? shownTick(now.tick, fps, run.timing.stepSeconds) : now.tick;
    return (tick < now.tick && run.worldsBetween(tick, tick)[0]) || now;
  }

  measures(own: Flown, thing: string): Measures {
    const { language, run } = this.#game;
    const number = ghostNumber(thing);
    const ghost = this.#flights[number - 1];
    const flown = ghost?.shown ?? own;
    // Before Start, a pose has not been tested yet.
    const judged = run.isAtStart
      ? snapshotOf(flown.rules, ghost?.track.worldAt(0) ?? run.startWorld)
      : flown.snapshot;
    const verdict = verdictOf(language, flown.rules, judged);
    const measures = Object.assign(flightMeasures(language, flown, thing), { verdict });
    return number && !ghost
      ? Object.fromEntries(Object.keys(measures).map((name) => [name, null]))
      : measures;
  }

  open(options: FlightOptions, stretch?: Stretch, keepsPlace = false): void {
    const { values, playback, run } = this.#game;
    const rules = rulesFor(values);
    const fly = (presses: readonly number[], shown?: Stretch): void => {
      const replay = rules.flapRepeats && values.bug ? withKeyRepeat(rules, presses) : presses;
      const pressed = new Set(presses);
      this.#repeats = new Set(replay.filter((tick) => !pressed.has(tick)));
      const flown = { ...options, replay, ...(isBug(values.bug) && { rules }) };
      playback.open(() => run.reset(flown), shown, keepsPlace);
    };
    if (!stretch || values.replay !== 'auto') {
      this.#stopWaiting();
      return fly(options.replay ?? [], stretch);
    }

    const until = stretch.until ?? autoEnd(rules, stretch.at ?? 0);
    const { options: course } = resolveOptions(options, RULE_SETS);
    const presses = this.#autopilot.pressesFor(values, course, until);
    const { isSearching } = this.#autopilot;
    // A figure that has not reached its own place yet has none to keep.
    keepsPlace &&= this.#waiting?.keepsPlace ?? true;
    this.#waiting = isSearching ? { options, stretch, keepsPlace } : null;
    this.#holdWhileSearching();
    if (!isSearching) fly(presses, { ...stretch, until });
    else if (!keepsPlace || !playback.isLoop) fly([], { ...stretch, at: null, until });
  }

  override hostUpdate(): void {
    super.hostUpdate();
    this.#openGhosts(false);
    this.#legend = this.#ghosts.size > 0 ? (this.#legend ?? newLegend(this.#element)) : null;
    this.#showLegend();
  }

  protected override drawing(blend: number): Drawing<FlightSnapshot> {
    return flightDrawing(this.#game, this.#shownWorld, blend, this.#flights);
  }

  protected override movableThings(): Handle[] {
    return flightHandles(this.#game.run);
  }

  get #flights(): Ghost[] {
    return [...this.#ghosts.keys()].map(({ flight }) => flight as Ghost);
  }

  /** Opens each ghost that is new or changed, or after a reset all of them. */
  #openGhosts(isReset: boolean): void {
    const elements = membersOf<GapFlightGhost>(this.#element, 'gap-flight-ghost').slice(
      0,
      MAX_GHOSTS,
    );
    const opened = this.#ghosts;
    for (const gone of [...opened.keys()].filter((ghost) => !elements.includes(ghost))) {
      gone.flight?.autopilot.cancel();
      gone.flight = null;
    }
    const stale = elements.filter((ghost) => isReset || opened.get(ghost) !== ghost.given);
    for (const ghost of stale) {
      if (!opened.has(ghost)) ghost.flight = new Ghost(this.#game, () => this.#reopenGhost(ghost));
      ghost.flight?.open(ghost.overridesUnder(this.#game.values));
      ghost.requestUpdate();
    }
    this.#generation = this.#game.run.generation;
    this.#ghosts = new Map(elements.map((ghost) => [ghost, ghost.given]));
    if (stale.length > 0 || opened.size !== elements.length) this.#outcome = '';
    if (stale.length > 0) this.#sharePresses();
    this.#holdWhileSearching();
  }

  #reopenGhost(ghost: GapFlightGhost): void {
    // A new object differs from the ghost's settings, so the next update opens it again.
    if (this.#ghosts.has(ghost)) this.#ghosts.set(ghost, {});
    this.#element.requestUpdate();
  }

  #sharePresses(): void {
    if (this.#ghosts.size === 0) return;
    const presses = this.#game.run.flaps.filter((tick) => !this.#repeats.has(tick));
    for (const flight of this.#flights) flight.follow(presses);
  }

  get #autopilots(): Autopilot[] {
    return [this.#autopilot, ...this.#flights.map(({ autopilot }) => autopilot)];
  }

  #holdWhileSearching(): void {
    this.#game.playback.hold(this.#autopilots.some(({ isSearching }) => isSearching));
  }

  #stopWaiting(): void {
    this.#waiting = null;
    this.#autopilot.cancel();
    this.#holdWhileSearching();
  }

  #openWhatWaited(): void {
    const { playback, run } = this.#game;
    if (!this.#waiting) return;
    const { options, stretch, keepsPlace } = this.#waiting;
    const wasStarted = playback.state === 'running';
    const wasPaused = playback.isLoop && playback.state === 'paused';
    this.open(options, stretch, keepsPlace);
    if (wasPaused) playback.pause();
    if (wasStarted && run.state === 'ready') run.start();
    else if (wasStarted) playback.resume();
  }

  #showLegend(): void {
    if (!this.#legend) return;
    const ghosts = [...this.#ghosts.keys()];
    const model = legendOf(this.#game, this.shown, this.#element, ghosts);
    const names = JSON.stringify(model.rows.map(({ name }) => name));
    if (names !== this.#names) this.#outcome = '';
    this.#names = names;
    if (this.#game.playback.repeats)
      this.#outcome ||= outcomeOf(this.#game, model.rows, this.#flights);
    const next = { ...model, outcome: this.#game.playback.repeats ? this.#outcome : '' };
    const text = JSON.stringify([next.rows, next.outcome]);
    if (text === this.#legendText && this.#legend.model) return;
    this.#legendText = text;
    this.#legend.model = next;
    (this.#legend.firstChild as Element).textContent = model.rows[0]?.name ?? '';
  }
}

/** The slot passes on the author's name for the game's own flight. */
function newLegend({ ownerDocument }: Element): Legend {
  const legend = ownerDocument.createElement('gap-flight-legend') as Legend;
  legend.setAttribute('part', 'legend');
  legend.append(Object.assign(ownerDocument.createElement('slot'), { name: 'name' }));
  return legend;
}
