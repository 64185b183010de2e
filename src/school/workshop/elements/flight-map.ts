import { html, svg, type TemplateResult } from 'lit';
import { CONSTANTS } from '../../../article/examples/plain-game.js';
import { isLostIn, momentAt, shownY, type Recording } from '../play/recording.js';
import type { Scenario } from '../steps/scenario.js';

const { HEIGHT, BIRD_X, BIRD_SIZE, PIPE_WIDTH } = CONSTANTS;
/** Every line has this many points, so that a browser can bend one into the next. */
const POINTS = 300;

/** The frame at which a flight is lost, or else its last. */
export function endOf(recording: Recording): number {
  const lost = recording.findIndex((_, frame) => isLostIn(recording, frame));
  return lost < 0 ? recording.length - 1 : lost;
}

function lineOf(recording: Recording, frames: number): string {
  const end = endOf(recording);
  const points = Array.from({ length: POINTS }, (_, index) => {
    const frame = Math.min(Math.round((index * frames) / (POINTS - 1)), end);
    return `${frame} ${(shownY(momentAt(recording, frame)) + BIRD_SIZE / 2 || 0).toFixed(1)}`;
  });
  return `M${points.join('L')}`;
}

/** For each frame at which a pipe is beside the bird, a thin slice of that pipe. */
const pipesOf = (recording: Recording): string =>
  recording
    .slice(0, endOf(recording) + 1)
    .flatMap(({ game }, frame) =>
      game.pipes
        .filter(
          ({ x, gapTop, gapBottom }) =>
            x < BIRD_X + BIRD_SIZE &&
            x + PIPE_WIDTH > BIRD_X &&
            Number.isFinite(gapTop + gapBottom),
        )
        .map(
          ({ gapTop, gapBottom }) =>
            `M${frame} 0h1V${gapTop}h-1zM${frame} ${gapBottom}h1V${HEIGHT}h-1z`,
        ),
    )
    .join('');

/** A whole flight at a glance, with time across it: as it was flown, and as the new code flies it. */
export function flightMap(
  { frames, before }: Scenario,
  flown: Recording,
  yours: Recording,
): TemplateResult {
  const presses = flown.flatMap((moment, frame) =>
    [before?.(frame, moment.game) || []].flat().length > 0 ? `M${frame} ${HEIGHT}v-24` : [],
  );
  const longer = endOf(yours) > endOf(flown) ? yours : flown;
  const path = (name: string, shape: string): TemplateResult =>
    svg`<path class=${name} d=${shape}></path>`;
  return html`<svg
    class="map"
    viewBox="0 0 ${frames} ${HEIGHT}"
    preserveAspectRatio="none"
    aria-hidden="true"
  >
    ${path('pipes', pipesOf(longer))} ${path('presses', presses.join(''))}
    ${path('flown', lineOf(flown, frames))} ${path('yours', lineOf(yours, frames))}
  </svg>`;
}
