import { html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import { anyOf } from '../settings/formats.js';
import { PARTS, type Settings } from '../settings/settings.js';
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

type Part = keyof Benches;

const SETTINGS: Settings<{ headingLevel: number; only: readonly Part[] | null }> = {
  ...HEADING_SETTINGS,
  only: { format: anyOf(PARTS.lab), initial: null },
};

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

  static override properties: PropertyDeclarations = { only: {} };

  /** Which benches to show. By default, all, under a title. */
  only: string | readonly Part[] | null = null;

  #benches: Benches = { bugs: openBug('key-repeat') };
  readonly #slots = new SlotController(this, ['source']);
  readonly #bugSection = createRef<HTMLElement>();
  readonly #bugChoice = createRef<HTMLSelectElement>();

  constructor() {
    super();
    new LinkController(this, (hash) => this.#visit(hash));
  }

  protected override render(): TemplateResult {
    const { values, problems } = readElement(this, SETTINGS);
    const { headingLevel, only } = values;
    const level = only ? headingLevel : headingLevel + 1;
    const section = (part: Part): TemplateResult => html`
      <section
        id=${part === 'bugs' ? 'break' : part}
        ${part === 'bugs' ? ref(this.#bugSection) : nothing}
      >
        ${heading(level, say(`${part}.title`))} ${this.#bench(part)}
      </section>
    `;
    return html`
      ${notices(problems)}
      <div class="gap-flight-prose" lang="en-US" dir="ltr">
        ${
          only
            ? null
            : html`${heading(headingLevel, say('title'))}
                <p>${say('intro')}</p>`
        }
        ${(only ?? PARTS.lab).map(section)}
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
        return bugBench(this.#setter(part), benches.bugs, this.#bugChoice);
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
  #visit(hash: string): void {
    const name = BUG_NAMES.find((bug) => bugLink(bug) === hash);
    if (!name || !this.#bugSection.value) return;
    this.#setter('bugs')(openBug(name));
    this.#bugSection.value.scrollIntoView();
    this.#bugChoice.value?.focus({ preventScroll: true });
  }
}
