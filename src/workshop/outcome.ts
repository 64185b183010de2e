import { html, type TemplateResult } from 'lit';
import { say as saySetting } from '../settings/words.js';
import { notice } from '../shell/notices.js';
import { remark } from '../teaching/inputs.js';
import { changing } from '../teaching/prose.js';
import type { Result } from './checker/check.js';
import { shown } from './checker/trial.js';
import type { Comparison } from './play/comparison.js';
import type { Moment } from './play/flight.js';
import type { Session } from './play/session.js';
import type { Outcome } from './runner.js';
import { MAX_LOG_LINES } from './sandbox/prelude.js';
import { say } from './words.js';

/** What the checker said. */
export function verdictOf({ verdict, summary, line, example }: Result): TemplateResult {
  const row = (name: 'given' | 'got' | 'expected'): TemplateResult => html`
    <dt>${say(`example.${name}`)}</dt>
    <dd class=${name}>${example?.[name].replaceAll(' = ', '\u00a0=\u00a0')}</dd>
  `;
  return html`
    <div class="verdict" part="verdict" data-verdict=${verdict} ?data-bad=${verdict !== 'right'}>
      <p>
        <b>${line ? say('verdict.line', { line }) : say(`verdict.${verdict}`)}</b>
        ${summary}
      </p>
      ${example && html`<dl>${row('given')}${row('got')}${row('expected')}</dl>`}
    </div>
  `;
}

export function consoleOf({ result, session }: Outcome): TemplateResult | null {
  const logs = session ? (session.world?.moment.logs ?? []) : result.logs;
  if (logs.length === 0) return null;
  const lines = session ? logs.slice(-MAX_LOG_LINES) : logs.slice(0, MAX_LOG_LINES);
  const isCut = logs.length > MAX_LOG_LINES;
  const title = isCut
    ? say(session ? 'console.last' : 'console.first', { count: MAX_LOG_LINES })
    : say('console');
  return html`
    <p class="note" id="console">${changing(title)}</p>
    <div class="console" role="group" aria-labelledby="console" tabindex="0">
      <pre translate="no" .textContent=${lines.join('\n')}></pre>
    </div>
  `;
}

const valuesOf = (moment?: Moment): TemplateResult => {
  const { bird, pipeCount = 0, score, lost } = moment?.game ?? {};
  const values = { 'bird.y': bird?.y, velocity: bird?.velocity, pipes: pipeCount, score, lost };
  const value = ([name, each]: [string, unknown]): TemplateResult =>
    html`<span
      .textContent=${`${name} ${shown(typeof each === 'number' ? Math.round(each * 10) / 10 : each)}`}
    ></span>`;
  return html`<p class="values" translate="no">${moment && Object.entries(values).map(value)}</p>`;
};

function seeIt(
  { scenario, yours, ours, parting, from, to, rules }: Comparison,
  tick: number,
): TemplateResult {
  const flight = say(`see.${scenario}`);
  const caption =
    parting === null
      ? say('see.draw')
      : say('see.part', { flight, tick: ours[parting]?.game.tick ?? 0 });
  return html`
    <div class="pair"><b>${say('see.yours')}</b><b>${say('see.ours')}</b></div>
    <gap-flight
      class="see"
      controls="none"
      loop
      at=${from}
      until=${to}
      .rules=${rules}
    ></gap-flight>
    ${parting === null ? null : html`<div class="pair">${valuesOf(yours[tick])}${valuesOf(ours[tick])}</div>`}
    <p class="note">${caption}</p>
  `;
}

const playIt = ({ rules, world, ending }: Session): TemplateResult => html`
  <gap-flight class="play" controls="compact" .rules=${rules}>
    <div slot="reading">
      ${remark(ending ?? '', true)}
      <gap-flight-inspector only="timeline"></gap-flight-inspector>
      ${valuesOf(world?.moment)}
      <p class="note">${say('playing')}</p>
    </div>
  </gap-flight>
`;

/** The learner's code in flight, beside ours or in their own hands. `tick` is where that flight stands. */
export function flightOf({ comparison, session }: Outcome, tick: number): TemplateResult | null {
  if (!comparison && !session) return null;
  const tag = session ? 'gap-flight-inspector' : 'gap-flight';
  if (!customElements.get(tag))
    return notice(saySetting('missing-script', { tag, script: 'gap-flight.js' }));
  return html`<div class="flight">
    ${session ? playIt(session) : comparison && seeIt(comparison, tick)}
  </div>`;
}
