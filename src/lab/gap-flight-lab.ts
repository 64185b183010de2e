import { html, type TemplateResult } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import { LinkController } from '../shell/links.js';
import { notices } from '../shell/notices.js';
import { SlotController } from '../shell/slots.js';
import { theme } from '../shell/theme.styles.js';
import { bench } from '../teaching/bench.styles.js';
import { HeadedElement, HEADING_SETTINGS } from '../teaching/headed-element.js';
import { heading } from '../teaching/prose.js';
import { diagramColors, prose } from '../teaching/prose.styles.js';
import { readElement } from '../teaching/read-element.js';
import { BUG_NAMES, bugLink } from '../teaching/wrong-rules.js';
import { bugBench, openBug, type BugBench } from './bug-bench.js';
import { gapBench, type GapBench } from './gap-bench.js';
import { lab } from './lab.styles.js';
import { matrix, type Results } from './matrix.js';
import { motionBench, type MotionBench } from './motion-bench.js';
import { pointBench, type PointBench } from './point-bench.js';
import { say } from './words.js';

/** What a reader has changed on each bench. A bench that is untouched supplies its own. */
interface Benches {
  readonly motion?: MotionBench;
  readonly gap?: GapBench;
  readonly point?: PointBench;
  readonly bugs: BugBench;
  readonly matrix?: Results;
}

/**
 * Benches for the flap, the gap test, the point and the classic bugs, and the test matrix.
 *
 * @tag gap-flight-lab
 * @slot - Below the lab.
 * @slot source - Beside the test matrix where there is room, else below it.
 * @slot fallback - Shown only until the element is defined.
 */
export class GapFlightLab extends HeadedElement {
  static override styles = [theme, prose, diagramColors, bench, lab];

  #benches: Benches = { bugs: openBug('key-repeat') };
  readonly #slots = new SlotController(this, ['source']);
  readonly #bugSection = createRef<HTMLElement>();
  readonly #bugChoice = createRef<HTMLSelectElement>();

  constructor() {
    super();
    new LinkController(this, (hash) => this.#visit(hash));
  }

  protected override render(): TemplateResult {
    const { values, problems } = readElement(this, HEADING_SETTINGS);
    const level = values.headingLevel;
    const benches = this.#benches;
    const title = (name: keyof Benches): TemplateResult => heading(level + 1, say(`${name}.title`));
    return html`
      ${notices(problems)}
      <div class="gap-flight-prose" lang="en-US" dir="ltr">
        ${heading(level, say('title'))}
        <p>${say('intro')}</p>
        <section id="motion">
          ${title('motion')} ${motionBench(this.#setter('motion'), benches.motion)}
        </section>
        <section id="gap">${title('gap')} ${gapBench(this.#setter('gap'), benches.gap)}</section>
        <section id="point">
          ${title('point')} ${pointBench(this.#setter('point'), benches.point)}
        </section>
        <section id="break" ${ref(this.#bugSection)}>
          ${title('bugs')} ${bugBench(this.#setter('bugs'), benches.bugs, this.#bugChoice)}
        </section>
        <section id="matrix">
          ${title('matrix')}
          ${matrix(this.#setter('matrix'), this.#slots.render('source'), benches.matrix)}
        </section>
      </div>
      ${this.#slots.render()}
    `;
  }

  #setter<Name extends keyof Benches>(name: Name): (bench: Benches[Name]) => void {
    return (bench) => {
      this.#benches = { ...this.#benches, [name]: bench };
      this.requestUpdate();
    };
  }

  /** A browser cannot follow a link into a shadow tree, so the lab follows those to its bugs. */
  #visit(hash: string): void {
    const name = BUG_NAMES.find((bug) => bugLink(bug) === hash);
    if (!name) return;
    this.#setter('bugs')(openBug(name));
    this.#bugSection.value?.scrollIntoView();
    this.#bugChoice.value?.focus({ preventScroll: true });
  }
}
