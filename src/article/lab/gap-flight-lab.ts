import { html, nothing, type TemplateResult } from 'lit';
import { renderInTurn } from '../../games/shell/time/first-render.js';
import { BaseElement } from '../../ui/element/base-element.js';
import { declareSettings } from '../../ui/element/settings.js';
import { LAB_SETTINGS, PARTS, type LabValues, type Part } from './settings.js';
import { createRef, ref } from 'lit/directives/ref.js';
import { followLinks } from '../../ui/element/links.js';
import { notices } from '../../ui/element/notices.js';
import { SlotController } from '../../ui/element/slots.js';
import { theme } from '../../ui/element/theme.styles.js';
import { inputStyles } from '../../ui/widgets/inputs.styles.js';
import { heading } from '../../ui/widgets/prose.js';
import { diagramColors, prose } from '../../ui/widgets/prose.styles.js';
import { BUG_NAMES, type BugName } from '../../games/flight/bug-names.js';
import { bugLink } from '../examples/bugs.js';
import { bugBench, openBug, type BugBench, type BugView } from './bug-bench.js';
import { gapBench, type GapBench } from './gap-bench.js';
import { lab } from './lab.styles.js';
import { matrix, type Results } from './matrix.js';
import { motionBench, type MotionBench } from './motion-bench.js';
import { pointBench, type PointBench } from './point-bench.js';
import { say } from './words.js';

/** What a reader has changed on each bench. An untouched bench uses its defaults. */
interface Benches {
  readonly motion?: MotionBench;
  readonly gap?: GapBench;
  readonly point?: PointBench;
  readonly bugs: BugBench;
  readonly matrix?: Results;
}

const bugLinkedBy = (hash: string | null): BugName | undefined =>
  BUG_NAMES.find((bug) => bugLink(bug) === hash);

/**
 * Benches for the flap, the gap test, the point and the classic bugs, and the test matrix.
 *
 * @tag gap-flight-lab
 * @slot - Below the lab.
 * @slot source - Beside the test matrix where there is room, else below it.
 * @slot fallback - Shown only until the element is defined.
 * @csspart panel - All that it shows.
 * @csspart section - Each of its parts, which also has the name that `only` gives it.
 * @csspart heading - The title of a section.
 * @csspart button - Every button.
 * @csspart disabled - A button that does not apply now.
 * @csspart slider - Every slider.
 * @csspart input - Every box that holds text, and every menu.
 * @csspart verdict - A result in words.
 * @csspart bad - One that tells of a loss or a failure.
 * @csspart diagram - Every plot.
 * @csspart table - Every table.
 * @csspart code - Every listing.
 * @csspart figure - Every game.
 */
export class GapFlightLab extends BaseElement<LabValues> {
  static override styles = [theme, prose, diagramColors, inputStyles, lab];
  static {
    declareSettings(this, LAB_SETTINGS);
  }

  /**
   * The level of the first heading, from 1 to 6.
   * @attr heading-level
   */
  declare headingLevel: number;
  /**
   * Which benches to show. By default, all, under a title.
   * @attr only
   */
  declare only: readonly Part[] | null;

  #benches: Benches = { bugs: openBug('key-repeat') };
  readonly #slots = new SlotController(this, ['source']);
  readonly #bugSection = createRef<HTMLElement>();
  readonly #bugView: BugView = {
    select: createRef(),
    game: createRef(),
    refresh: () => this.requestUpdate(),
  };

  constructor() {
    super(LAB_SETTINGS);
    followLinks(this, {
      isOwn: (hash) => Boolean(bugLinkedBy(hash)),
      follow: (hash) => this.#visit(hash),
    });
  }

  protected override scheduleUpdate(): Promise<void> | void {
    return renderInTurn(this, () => this.performUpdate());
  }

  protected override render(): TemplateResult {
    const { values, problems } = this.settings.read;
    const { headingLevel, only } = values;
    const level = only ? headingLevel : headingLevel + 1;
    const section = (part: Part): TemplateResult => html`
      <section
        part="section ${part}"
        id=${part === 'bugs' ? 'break' : part}
        ${part === 'bugs' ? ref(this.#bugSection) : nothing}
      >
        ${heading(level, say(`${part}.title`))} ${this.#bench(part)}
      </section>
    `;
    return html`
      ${notices(problems)}
      <div class="gap-flight-prose" part="panel" lang="en-US" dir="ltr">
        ${
          only
            ? null
            : html`${heading(headingLevel, say('title'))}
                <p>${say('intro')}</p>`
        }
        ${(only ?? PARTS).map(section)}
      </div>
      ${this.#slots.render()}
    `;
  }

  #bench(part: Part): TemplateResult {
    const benches = this.#benches;
    switch (part) {
      case 'motion':
        return motionBench(this.#setter(part), benches.motion);
      case 'gap':
        return gapBench(this.#setter(part), benches.gap);
      case 'point':
        return pointBench(this.#setter(part), benches.point);
      case 'bugs':
        return bugBench(this.#setter(part), benches.bugs, this.#bugView);
      case 'matrix':
        return matrix(this.#setter(part), this.#slots.render('source'), benches.matrix);
    }
  }

  #setter<Name extends keyof Benches>(name: Name): (bench: Benches[Name]) => void {
    return (bench) => {
      this.#benches = { ...this.#benches, [name]: bench };
      this.requestUpdate();
    };
  }

  /** A browser cannot follow a link into a shadow tree, so the lab follows those to its bugs. */
  #visit(hash: string | null): void {
    const name = bugLinkedBy(hash);
    if (!name || !this.#bugSection.value) return;
    this.#setter('bugs')(openBug(name));
    this.#bugSection.value.scrollIntoView();
    this.#bugView.select.value?.focus({ preventScroll: true });
  }
}
