import type { ReactiveController } from 'lit';
import { resolveOptions, type FlightOptions } from '../../core/flight-options.js';
import type { FlightSnapshot } from '../../core/flight-rules.js';
import { whileConnected } from '../../ui/element/while-connected.js';
import { isBug } from '../../games/flight/bug-names.js';
import { withKeyRepeat } from '../examples/bugs.js';
import type { FigurePlugin } from '../../games/flight/figure-plugin.js';
import type { FlightState } from '../../games/flight/flight-state.js';
import type { GapFlight } from '../../games/flight/gap-flight.js';
import type { PaintOptions } from '../../games/flight/paint/paint.js';
import type { Stretch } from '../../games/flight/playback.js';
import { RULE_SETS } from '../../games/flight/rule-sets/index.js';
import type { Surface } from '../../games/shell/view/canvas.js';
import { partOf } from '../../games/shell/view/parts.js';
import { autoEnd, Autopilot, rulesFor } from './autopilot.js';
import { MAX_GHOSTS, type GapFlightGhost } from './gap-flight-ghost.js';
import type { GapFlightLabel } from './gap-flight-label.js';
import { Ghost } from './ghost.js';
import type { Legend } from './legend.js';
import { legendOf, outcomeOf } from './legend-text.js';
import { membersOf } from './members.js';
import { AXES_ROOM } from './overlays.js';
import { FigurePainter } from './painter.js';

/** What the full script adds to one game: its bug, its own flaps, its ghosts, labels and view. */
export class Figure implements FigurePlugin, ReactiveController {
  readonly #game: FlightState;
  readonly #element: GapFlight;
  readonly #painter: FigurePainter;
  readonly #autopilot = new Autopilot(() => this.#openWhatWaited());
  /** Each ghost's element, and the settings that its flight was opened with. */
  #ghosts = new Map<GapFlightGhost, object>();
  #labels: GapFlightLabel[] = [];
  #legend: Legend | null = null;
  #outcome = '';
  /** The flights' names that are in the outcome. */
  #names = '';
  /** The legend's text, which is rendered again only when it changes. */
  #shown = '';
  /** The generation for which the ghosts were opened. */
  #generation = 0;
  /** The flaps that came from a held key. They are no presses, so a ghost does not get them. */
  #repeats = new Set<number>();
  #isKeyRepeating = false;
  /** The flight to open once its flaps have been worked out. */
  #waiting: { options: FlightOptions; stretch: Stretch; keepsPlace: boolean } | null = null;

  constructor(game: FlightState, element: GapFlight) {
    this.#game = game;
    this.#element = element;
    this.#painter = new FigurePainter(game, element);
    element.addController(this);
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

  get legend(): Element | null {
    return this.#legend;
  }

  get shown(): FlightSnapshot {
    return this.#painter.shown;
  }

  open(options: FlightOptions, stretch?: Stretch, keepsPlace = false): void {
    const { values, playback } = this.#game;
    const rules = rulesFor(values);
    const fly = (presses: readonly number[], shown?: Stretch): void => {
      const replay = rules.flapRepeats && values.bug ? withKeyRepeat(rules, presses) : presses;
      const pressed = new Set(presses);
      this.#repeats = new Set(replay.filter((tick) => !pressed.has(tick)));
      playback.open({ ...options, replay, ...(isBug(values.bug) && { rules }) }, shown, keepsPlace);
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

  paint(surface: Surface, blend: number, options: PaintOptions): void {
    const { error } = this.#painter;
    this.#painter.paint(surface, blend, options, this.#flights, this.#labels);
    if (this.#painter.error !== error) this.#element.requestUpdate();
  }

  hostUpdate(): void {
    this.#labels = membersOf(this.#element, 'gap-flight-label');
    this.#openGhosts(false);
    const isNeeded = this.#ghosts.size > 0 || this.#painter.error;
    this.#legend = isNeeded ? (this.#legend ?? newLegend(this.#element)) : null;
    this.#showLegend();
  }

  hostUpdated(): void {
    const { view, show } = this.#game.values;
    // The painter draws the grid of a view, and the score would cover the axes' origin.
    partOf(this.#element, 'field')?.style.setProperty('--_grid', view && 'transparent');
    partOf(this.#element, 'region')?.toggleAttribute(
      'data-inspected',
      Boolean(this.#element.querySelector('gap-flight-inspector')),
    );
    partOf(this.#element, 'score')?.style.setProperty(
      'translate',
      show.includes('axes') ? `${AXES_ROOM.x}px ${AXES_ROOM.y}px` : null,
    );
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
    const stale = elements.filter((ghost) => isReset || opened.get(ghost) !== ghost.overrides);
    for (const ghost of stale) {
      if (!opened.has(ghost)) ghost.flight = new Ghost(this.#game, () => this.#reopenGhost(ghost));
      ghost.flight?.open(ghost.overrides);
      ghost.requestUpdate();
    }
    this.#generation = this.#game.run.generation;
    this.#ghosts = new Map(elements.map((ghost) => [ghost, ghost.overrides]));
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
    const model = legendOf(this.#game, this.#element, ghosts);
    const names = JSON.stringify(model.rows.map(({ name }) => name));
    if (names !== this.#names) this.#outcome = '';
    this.#names = names;
    if (this.#game.playback.isLoop)
      this.#outcome ||= outcomeOf(this.#game, model.rows, this.#flights);
    const next = {
      ...model,
      outcome: this.#game.playback.isLoop ? this.#outcome : '',
      error: this.#painter.error,
    };
    const shown = JSON.stringify([next.rows, next.outcome, next.error]);
    if (shown === this.#shown && this.#legend.model) return;
    this.#shown = shown;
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
