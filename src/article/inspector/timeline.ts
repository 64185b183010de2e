import { html, svg, type TemplateResult } from 'lit';
import type { AnyGameElement } from '../../games/shell/game-element.js';
import type { Marks } from '../../games/shell/panel.js';
import { changingText } from '../../ui/widgets/prose.js';
import { slider } from '../../ui/widgets/slider.js';
import type { Language } from '../../ui/words/language.js';
import { inspectorWords } from './words.js';

/** Marks closer together than one part in this many are drawn as one. */
const RESOLUTION = 500;

/** Each kind has a shape of its own, as an SVG path from the mark's x. */
const STROKES = { presses: '1v12', points: '7h0', loss: '0v14' };

export function timeline(
  language: Language,
  { reached, snapshot, timing }: AnyGameElement,
  marks: readonly Marks[],
  seek: (tick: number) => void,
): TemplateResult {
  const say = inspectorWords(language);
  const pathOf = ({ kind, ticks }: Marks): string =>
    [...new Set(ticks.map((tick) => Math.round((RESOLUTION * tick) / Math.max(reached, 1))))]
      .map((x) => `M${x} ${STROKES[kind]}`)
      .join('');
  const seconds = language.seconds(snapshot.tick * timing.stepSeconds);
  const text = say('timeline.at', { tick: snapshot.tick, reached, seconds });

  return html`
    ${slider({ id: 'timeline', label: say('timeline'), text, value: snapshot.tick, min: 0, max: reached, onValue: seek })}
    <svg class="marks" aria-hidden="true" viewBox="0 0 ${RESOLUTION} 14" preserveAspectRatio="none">
      ${marks.map((each) => svg`<path class=${each.kind} d=${pathOf(each)}></path>`)}
    </svg>
    <p class="legend">
      ${marks.map(({ kind, text }) => html`<span class=${kind}>${changingText(text)}</span> `)}
    </p>
  `;
}
