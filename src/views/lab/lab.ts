import { html, type TemplateResult } from 'lit';
import { restingMotion, type Motion } from '../../lessons/motion.js';
import { heading } from '../figures/prose.js';
import { bugBench, openBug, type BugInput } from './bug-bench.js';
import { FIRST_GAP_INPUT, gapBench, type GapInput } from './gap-bench.js';
import { matrix, type Results } from './matrix.js';
import { motionBench } from './motion-bench.js';
import { FIRST_POINT_INPUT, pointBench, type PointInput } from './point-bench.js';

/** Everything that a reader can change in the lab, so that one Reset restores it all. */
export interface Lab {
  readonly motion: Motion;
  readonly gap: GapInput;
  readonly point: PointInput;
  readonly bug: BugInput;
  readonly results: Results;
}

export const freshLab = (): Lab => ({
  motion: restingMotion(),
  gap: FIRST_GAP_INPUT,
  point: FIRST_POINT_INPUT,
  bug: openBug('key-repeat'),
  results: [],
});

export function labTemplate(
  level: number,
  lab: Lab,
  change: (part: Partial<Lab>) => void,
): TemplateResult {
  const section = (id: string, title: string, body: TemplateResult): TemplateResult =>
    html`<section id=${id}>${heading(level + 1, title)} ${body}</section>`;
  const reset = (): void => change(freshLab());
  return html`
    <div class="gap-flight-prose" lang="en-US" dir="ltr">
      ${heading(level, 'The lab')}
      <p>
        Each bench runs one rule alone, using the same functions as the game. The lab has its own
        flyer, and needs no reflexes.
      </p>
      ${section(
        'motion',
        'Motion',
        motionBench(lab.motion, (motion) => change({ motion }), reset),
      )}
      ${section(
        'gap',
        'Gap',
        gapBench(lab.gap, (gap) => change({ gap })),
      )}
      ${section(
        'point',
        'Point',
        pointBench(lab.point, (point) => change({ point })),
      )}
      ${section(
        'break',
        'Break a rule',
        bugBench(lab.bug, (bug) => change({ bug })),
      )}
      ${section(
        'matrix',
        'Test matrix',
        matrix(lab.results, (results) => change({ results })),
      )}
    </div>
  `;
}
