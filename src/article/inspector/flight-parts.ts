import { html, type ReactiveElement, type TemplateResult } from 'lit';
import type { FlightSnapshot } from '../../core/flight-rules.js';
import { canRescue, findRescue, type RescueResult } from '../../core/solver/rescue.js';
import { hasStage } from '../../core/standard/course.js';
import { TUNING_NAMES, type Tunable, type Tuning } from '../../core/tunable.js';
import type { GapFlight } from '../../games/flight/gap-flight.js';
import { keyNameOf } from '../../games/shell/input/keys.js';
import type { Marks } from '../../games/shell/panel.js';
import { hasModifier } from '../../ui/element/input-boundary.js';
import { button, messageBox, verdict } from '../../ui/widgets/inputs.js';
import { changingText } from '../../ui/widgets/prose.js';
import { slider } from '../../ui/widgets/slider.js';
import { nearestAllowed } from '../../ui/widgets/tuning.js';
import { tuningLabel } from '../../ui/widgets/words.js';
import type { Language } from '../../ui/words/language.js';
import { BackgroundController } from './background.js';
import { flightPlot } from './flight-plot.js';
import { explainLoss, explainRescue } from './loss.js';
import { RescuePlayer } from './rescue-player.js';
import { group, type Findings } from './template.js';
import { inspectorWords } from './words.js';
import { workings } from './workings.js';

/** The parts of the inspector that only a flight has: its plot, its loss and rescue, its step and its tunings. */
export class FlightParts {
  #lost: FlightSnapshot | undefined;
  /** The rescue that has taken the lost run's place. */
  #player: RescuePlayer | null = null;
  readonly #search: BackgroundController<RescueResult>;

  constructor(host: ReactiveElement) {
    this.#search = new BackgroundController(host);
  }

  /** Call this before each render, with null for any other game. */
  follow(flight: GapFlight | null): void {
    if (!flight) return this.#search.cancel();
    if (!this.#player?.belongsTo(flight) || this.#player.isOutdated) this.#player = null;
    const { options, flaps, lossTick } = flight;
    const lost = (this.#lost = lossTick === null ? undefined : flight.trace(lossTick, lossTick)[0]);
    if (!lost || !canRescue(flight.ruleSet, options)) return this.#search.cancel();
    this.#search.run(JSON.stringify([options, flaps]), () => findRescue(options, flaps, lost.tick));
  }

  findings(language: Language, flight: GapFlight): Findings {
    const say = inspectorWords(language);
    const { tick } = flight.snapshot;
    const stepTitle = tick > 0 ? say('step', { before: tick - 1, tick }) : say('step.first');
    return {
      marks: this.#marks(language, flight),
      parts: {
        plot: () => flightPlot(language, flight),
        loss: () => group('loss', say('loss'), this.#why(language, flight)),
        step: () => group('step', changingText(stepTitle), workings(language, flight)),
        tuning: () =>
          tuningsInUse(flight).length > 0
            ? group('tuning', say('tuning'), tuning(language, flight))
            : null,
      },
    };
  }

  #marks(language: Language, { reached, points, flaps: all, options }: GapFlight): Marks[] {
    const say = inspectorWords(language);
    const lost = this.#lost;
    const flaps = all.filter((tick) => tick <= reached && tick < (lost?.tick ?? Infinity));
    const scoring: Marks = {
      kind: 'points',
      ticks: points,
      text: say('timeline.points', { count: points.length }),
    };
    return [
      { kind: 'presses', ticks: flaps, text: say('timeline.flaps', { count: flaps.length }) },
      ...(hasStage(options, 'score') ? [scoring] : []),
      {
        kind: 'loss',
        ticks: lost ? [lost.tick] : [],
        text: lost ? say('timeline.lost', { tick: lost.tick }) : say('timeline.alive'),
      },
    ];
  }

  /** The game announces a loss itself, so only a rescue that the reader asked for is spoken here. */
  #why(language: Language, flight: GapFlight): unknown {
    const [lost, player, rescue] = [this.#lost, this.#player, this.#search.result];
    const say = inspectorWords(language);
    const { ruleSet, snapshot } = flight;
    const progress = player?.progress;
    const reason = lost ? explainLoss(language, ruleSet, lost) : say('loss.none');
    if (!canRescue(ruleSet, flight.options)) return messageBox(reason, Boolean(lost));
    const { tick, score } = snapshot;
    // The longer sentence gives the score.
    const news = hasStage(flight.options, 'score') ? progress : progress && 'playing';
    return html`
      ${messageBox(progress ? '' : reason, Boolean(lost))}
      ${messageBox(lost && !progress ? explainRescue(language, rescue, lost.tick) : '')}
      ${verdict(player && news ? say(`rescue.${news}`, { from: player.rescue.from, tick, score }) : '')}
      <div class="buttons" @keydown=${(event: KeyboardEvent) => this.#onKeyDown(event, flight)}>
        ${button(say('rescue.show'), () => this.#showRescue(flight), rescue?.kind === 'found' || Boolean(progress))}
        ${button(say('rescue.back'), () => this.#backToLoss(flight), player !== null || tick < (lost?.tick ?? 0))}
      </div>
    `;
  }

  /** Focus stays here, so that an accidental Space does not flap. */
  #showRescue(flight: GapFlight): void {
    const { result } = this.#search;
    if (result?.kind === 'found') this.#player = new RescuePlayer(flight, result);
    this.#player?.play();
  }

  /** The focus is here while a rescue plays, so the game's own keys for a pause must work here too. */
  #onKeyDown(event: KeyboardEvent, flight: GapFlight): void {
    const { state } = flight.snapshot;
    const key = keyNameOf(event);
    const isOwnKey = key === 'p' || (key === 'escape' && state === 'running');
    if (!this.#player?.progress || !isOwnKey || hasModifier(event)) return;
    event.preventDefault();
    if (event.repeat) return;
    if (state === 'running') flight.pause();
    else flight.resume();
  }

  #backToLoss(flight: GapFlight): void {
    if (this.#player) this.#player.restore();
    else flight.seek(flight.lossTick ?? 0);
    this.#player = null;
  }
}

/** The tunings that have an effect under these rules and stages. */
const tuningsInUse = ({ ruleSet, options }: GapFlight): (keyof Tuning)[] =>
  TUNING_NAMES.filter(
    (name) =>
      ruleSet.tunables?.[name] &&
      hasStage(options, name === 'gravity' ? 'fall' : name === 'flapVelocity' ? 'flap' : 'pairs'),
  );

function tuning(language: Language, flight: GapFlight): TemplateResult {
  const say = inspectorWords(language);
  const tune = (change: Partial<Tuning>): void =>
    flight.isPlayable ? flight.flyOwn(change) : flight.tune(change);
  const sliders = tuningsInUse(flight).map((name) => {
    const { min, max, step, unit, initial } = flight.ruleSet.tunables?.[name] as Tunable;
    const value = flight.options[name] ?? initial;
    const onValue = (to: number): void => tune(nearestAllowed(flight, [{ name, to, step }]));
    return slider({
      id: name,
      label: tuningLabel(name, unit, language),
      text: language.number(value),
      value,
      min,
      max,
      step,
      onValue,
    });
  });
  return html`
    <p class="note">${say('tuning.note')}</p>
    <div class="sliders">${sliders}</div>
    <div class="buttons">${button(say('tuning.restore'), () => flight.tune())}</div>
  `;
}
