import { html, LitElement, type PropertyDeclarations, type TemplateResult } from 'lit';
import type { GapFlight } from '../flight/gap-flight.js';
import { oneOf } from '../settings/formats.js';
import type { Settings } from '../settings/settings.js';
import { GuestController, windowOf } from '../shell/guest.js';
import { notices } from '../shell/notices.js';
import { SlotController } from '../shell/slots.js';
import { theme } from '../shell/theme.styles.js';
import { whileConnected } from '../shell/while-connected.js';
import { bench } from '../teaching/bench.styles.js';
import { readElement } from '../teaching/read-element.js';
import { code } from './code.styles.js';
import { drafts } from './drafts/store.js';
import { Editor } from './editor.js';
import { Runner, type Outcome } from './runner.js';
import { STEP_NAMES, type StepName } from './steps.js';
import { workshopTemplate, type Aid } from './template.js';
import { say } from './words.js';
import { workshop } from './workshop.styles.js';

const SETTINGS: Settings<{ step: StepName | null }> = {
  step: { format: oneOf(STEP_NAMES), initial: null },
};

const GAME_EVENTS = ['state', 'score', 'flap', 'update'];

/**
 * A learner writes the game, a function at a time, and is told which bug they have.
 *
 * @tag gap-flight-workshop
 * @slot - The instruction for a single step, in place of ours. With all the steps, it stands above them.
 * @slot fallback - Shown only until the element is defined.
 * @csspart card - The frame around it all.
 * @csspart editor - The editor.
 * @csspart verdict - What the checker said.
 * @csspart notice - A message about a bad attribute, or a missing script.
 */
export class GapFlightWorkshop extends LitElement {
  static override styles = [theme, bench, code, workshop];
  static override properties: PropertyDeclarations = { step: {} };

  /** The one step to show. By default, all nine. */
  step: StepName | null = null;

  /** The step that the learner has turned to, of the nine. */
  #chosen: StepName | undefined;
  #aid: Aid | null = null;
  #editor: Editor | null = null;
  readonly #slots = new SlotController(this);
  readonly #runner = new Runner(this);

  constructor() {
    super();
    new GuestController(this);
  }

  get #current(): StepName {
    const firstToDo = (): StepName =>
      STEP_NAMES.find((step) => !drafts.get(step).isRight) ?? 'draw';
    return readElement(this, SETTINGS).values.step ?? (this.#chosen ??= firstToDo());
  }

  get #outcome(): Outcome | null {
    const { outcome } = this.#runner;
    return outcome?.step === this.#current ? outcome : null;
  }

  get #game(): GapFlight | null {
    return this.renderRoot?.querySelector('gap-flight:defined');
  }

  protected override render(): TemplateResult {
    const { values, problems } = readElement(this, SETTINGS);
    const step = this.#current;
    return html`${notices(problems)}${workshopTemplate({
      step,
      isWhole: values.step === null,
      instruction: this.#slots.render(),
      hasInstruction: this.#slots.isFilled(''),
      aid: this.#aid,
      outcome: this.#outcome,
      isBlocked: this.#runner.isBlocked,
      tick: this.#game?.snapshot.tick ?? 0,
      editor: this.#openEditor,
      go: (to) => this.#go(to),
      next: (to) => void this.#next(to),
      type: (symbol) => this.#editor?.type(symbol),
      check: () => void this.#run('check'),
      play: () => void this.#run('play'),
      showAid: (aid) => void this.#showAid(aid),
      replace: (source) => this.#replace(source),
      download: () => void this.#runner.download(),
    })}`;
  }

  protected override updated(): void {
    const step = this.#current;
    this.#editor?.show(say('editor', { title: say(`title.${step}`) }), drafts.get(step).source);
  }

  readonly #openEditor = whileConnected((parent, signal) => {
    this.#editor = new Editor(parent, this.renderRoot as ShadowRoot, {
      onEdit: (source) => this.#onEdit(source),
      onSubmit: () => void this.#run('check'),
    });
    signal.addEventListener('abort', () => this.#editor?.destroy());
    drafts.listen(windowOf(this), () => this.requestUpdate(), signal);
    for (const type of GAME_EVENTS)
      this.renderRoot.addEventListener(`gap-flight-${type}`, this.#onGameEvent, { signal });
    this.requestUpdate();
  });

  /** The games in here are none of the page's, so it does not hear of them. */
  readonly #onGameEvent = (event: Event): void => {
    if (event.target !== this.#game) return;
    event.stopPropagation();
    if (this.#outcome?.session?.ending) this.#game?.pause();
    this.requestUpdate();
  };

  #onEdit(source: string): void {
    const step = this.#current;
    if (source !== drafts.get(step).source) drafts.edit(step, source);
  }

  async #run(action: 'check' | 'play'): Promise<void> {
    await this.#runner[action](this.#current);
    await this.updateComplete;
    const { result, session } = this.#outcome ?? {};
    this.#editor?.mark(result?.line ?? null, result?.summary ?? '');
    await this.#game?.updateComplete;
    if (session && this.#game) this.#game.focus();
    else this.#reveal('.flight', '.result');
  }

  /** Where they cannot all be in view, the last wins. */
  #reveal(...selectors: string[]): void {
    for (const selector of selectors)
      this.renderRoot
        .querySelector(selector)
        ?.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  }

  #go(step: StepName): void {
    this.#chosen = step;
    this.#aid = null;
    this.#runner.clear();
  }

  async #next(step: StepName): Promise<void> {
    this.#go(step);
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>('#title')?.focus();
  }

  async #showAid(aid: Aid | null): Promise<void> {
    this.#aid = aid;
    this.requestUpdate();
    await this.updateComplete;
    this.#reveal('.aid', '.actions');
  }

  #replace(source: string): void {
    this.#runner.clear();
    drafts.replace(this.#current, source);
    this.renderRoot.querySelector<HTMLElement>('.primary')?.focus();
  }
}
