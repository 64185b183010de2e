import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { define } from '../../../ui/element/define.js';
import { notice } from '../../../ui/element/notices.js';
import type { GapFlight } from '../../../games/flight/gap-flight.js';
import { say as saySetting } from '../../../ui/settings/words.js';
import { changingText } from '../../../ui/widgets/prose.js';
import { explainInStudio } from '../checker/studio-errors.js';
import { firstDifference, previews, type Preview, type Showing } from '../play/preview.js';
import { Session } from '../play/session.js';
import type { Explanation } from '../program/errors.js';
import { prepareGame, prepareSteps } from '../program/prepare.js';
import { loadEngine } from '../sandbox/engine.js';
import type { TimeSlicer } from '../sandbox/time-slicer.js';
import type { Work } from '../saving/work.js';
import { firstScenarioOf, STEP_NAMES, type DraftName, type StepName } from '../steps/index.js';
import { InnerElement, reactive } from './inner-element.js';
import { LatestJob } from './latest-job.js';
import { playView } from './play-view.js';
import { previewView } from './preview-view.js';

/** How long the typing must have stopped before the picture follows it. */
const TYPING_MS = 180;
const GAME_EVENTS = ['state', 'score', 'flap', 'update'];

/** What a learner's code does: a flight that follows their typing, or the game of Play it. */
export class StepPicture extends InnerElement<{ 'play-without': StepName }> {
  static override properties = reactive(
    ...['work', 'step', 'legend', 'isEditable'],
    ...['preview', 'isStale', 'session', 'isBlocked'],
  );
  declare work: Work;
  declare step: DraftName;
  /** What the legend calls the learner's code, if not "Yours". */
  declare legend?: string;
  /** Whether there is an editor beside it. */
  declare isEditable?: boolean;

  declare private preview?: Preview | null;
  /** Whether the code has changed since the preview, to code that cannot run. */
  declare private isStale?: boolean;
  declare private session?: Session | null;
  /** Whether the page would not let the engine start. */
  declare private isBlocked?: boolean;
  /** The flight that it shows, where a check or a play has chosen one. */
  #chosen: Showing | null = null;
  #typing: number | undefined;
  readonly #job = new LatestJob();

  constructor() {
    super();
    for (const type of GAME_EVENTS) this.addEventListener(`gap-flight-${type}`, this.#onGameEvent);
  }

  get #flight(): GapFlight | null {
    return this.querySelector('gap-flight:defined');
  }

  /** Call it at each edit. */
  seeSoon(): void {
    this.#cancel();
    loadEngine().catch(() => null);
    this.#typing = window.setTimeout(() => void this.see(), TYPING_MS);
  }

  see(): Promise<void> {
    return this.#run((slicer) => this.#fly(slicer));
  }

  /** For code that has been replaced, whose mistake is no longer there to show. */
  seeAfresh(): Promise<void> {
    if (!this.#chosen?.flown) this.#chosen = null;
    return this.see();
  }

  /** Shows a flight in which the step's mistake can be seen, if there is one. */
  seeMistake(): Promise<void> {
    return this.#run(async (slicer) => {
      this.#endSession();
      const showing = await firstDifference(this.step as StepName, this.work, slicer);
      // The learner's own flight is kept, unless there is a mistake to show.
      if (showing || !this.#chosen?.flown) this.#chosen = showing;
      await this.#fly(slicer);
    });
  }

  /** Starts Play it. For a studio that cannot load, it gives the reason. The nine steps then play, unless the code can be edited. */
  async play(): Promise<Explanation | undefined> {
    const { work } = this;
    let error: Explanation | undefined;
    await this.#run(async (slicer, signal) => {
      const playable = await (this.step === 'studio' ? prepareGame : prepareSteps)(work, slicer);
      error = playable.standIns.find(({ step }) => step === 'studio')?.error;
      if (error && this.isEditable) {
        error = await explainInStudio(work.drafts.studio.source, error, slicer);
        return;
      }
      const session = await Session.open(this.step, work.files, playable);
      signal.throwIfAborted();
      this.#endSession();
      [this.session, this.preview, this.isStale] = [session, null, false];
    });
    await this.#flight?.updateComplete;
    return error;
  }

  focusGame(): void {
    if (this.session) this.#flight?.focus();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#cancel();
    this.session?.close();
  }

  protected override render(): unknown {
    const [session, preview, flight] = [this.session, this.preview, this.#flight];
    if (this.isBlocked) return notice(this.words.say('error.engine'));
    if (!session && !preview)
      return html`<button type="button" class="blank" @click=${this.see}>
        ${changingText(this.words.say(this.isStale ? 'see.never' : 'see.blank'))}
      </button>`;
    if (!customElements.get('gap-flight-inspector'))
      return notice(
        saySetting('missing-script', { what: '<gap-flight-workshop>', script: 'gap-flight.js' }),
      );
    if (session)
      return keyed(
        session,
        playView(
          this.words,
          session,
          flight,
          this.#isOlder(session),
          this.isEditable ? (step) => this.emit('play-without', step) : undefined,
        ),
      );
    const stale = this.words.say('see.stale', {
      button: this.words.say(this.step === 'studio' ? 'play' : 'check'),
    });
    return (
      preview && previewView(this.words, preview, this.isStale ? stale : null, flight, this.legend)
    );
  }

  #isOlder({ playable }: Session): boolean {
    const { drafts } = this.work;
    const names = playable.isStudio ? [] : STEP_NAMES;
    return [...names, this.step].some(
      (name) => drafts[name].fingerprint !== playable.drafts[name].fingerprint,
    );
  }

  /** The page must not get the events of the games in here. */
  readonly #onGameEvent = (event: Event): void => {
    const flight = this.#flight;
    if (!flight || event.target !== flight) return;
    event.stopPropagation();
    this.session?.follow(flight);
    // Only these two show numbers that change.
    if (this.session || this.preview?.scenario.differsAt !== undefined) this.requestUpdate();
  };

  async #fly(slicer: TimeSlicer): Promise<void> {
    const { step } = this;
    const scenario = this.session?.lastFlight ?? this.#chosen ?? firstScenarioOf(step);
    let hasRun = false;
    for await (const preview of previews(step, this.work, scenario, slicer)) {
      await slicer.pause();
      this.#endSession();
      [this.preview, this.isStale, hasRun] = [preview, false, true];
    }
    this.isStale = !hasRun;
  }

  async #run(job: Parameters<LatestJob['run']>[0]): Promise<void> {
    this.#cancel();
    this.isBlocked = !(await this.#job.run(job));
    await this.updateComplete;
  }

  #cancel(): void {
    clearTimeout(this.#typing);
    this.#job.cancel();
  }

  #endSession(): void {
    this.#chosen = this.session?.lastFlight ?? this.#chosen;
    this.session?.close();
    this.session = null;
  }
}

define('gap-flight-workshop-picture', StepPicture);
