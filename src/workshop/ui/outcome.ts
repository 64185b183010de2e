import { html, type TemplateResult } from 'lit';
import type { GapFlight } from '../../flight/gap-flight.js';
import { say as saySetting } from '../../settings/words.js';
import { notice } from '../../element/notices.js';
import { button } from '../../widgets/inputs.js';
import { changing } from '../../widgets/prose.js';
import type { Result } from '../checker/result.js';
import { shown } from '../checker/trials/examples.js';
import type { Comparison } from '../play/comparison.js';
import type { Moment } from '../play/flight.js';
import type { Session } from '../play/session.js';
import { MAX_LOG_LINES } from '../sandbox/sandbox.js';
import type { StepName } from '../steps.js';
import { describeStandIns, say } from '../words.js';
import { withCode } from './code.js';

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
        ${withCode(summary)}
      </p>
      ${example && html`<dl>${row('given')}${row('got')}${row('expected')}</dl>`}
    </div>
  `;
}

/** A check shows its first lines, and a flight its `latest`. */
export function consoleOf(logs: readonly string[], latest: boolean): TemplateResult | null {
  if (logs.length === 0) return null;
  const lines = latest ? logs.slice(-MAX_LOG_LINES) : logs.slice(0, MAX_LOG_LINES);
  const isCut = logs.length > MAX_LOG_LINES;
  const title = isCut
    ? say(latest ? 'console.last' : 'console.first', { count: MAX_LOG_LINES })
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

const missingScript = (tag: string): TemplateResult =>
  notice(saySetting('missing-script', { tag, script: 'gap-flight.js' }));

export function seeIt(
  { scenario, yours, ours, parting, from, to, rules }: Comparison,
  tick: number,
): TemplateResult {
  if (!customElements.get('gap-flight')) return missingScript('gap-flight');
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

export function playIt(
  session: Session,
  game: GapFlight | null,
  setAside: (step: StepName) => void,
): TemplateResult {
  if (!customElements.get('gap-flight-inspector')) return missingScript('gap-flight-inspector');
  const world = session.worldOf(game);
  const { message, step } = session.endingOf(world) ?? {};
  // Capturing, so that the session hears of a press before the game acts on it.
  const keys = {
    capture: true,
    handleEvent: (event: KeyboardEvent) => game && session.onKeyDown(event, game),
  };
  const taps = { capture: true, handleEvent: () => game && session.onPointerDown(game) };
  return html`
    <gap-flight
      class="play"
      controls="compact"
      .rules=${session.rules}
      @keydown=${keys}
      @pointerdown=${taps}
    >
      <div slot="reading">
        <p class="verdict" data-bad ?hidden=${!message}>${withCode(message ?? '')}</p>
        ${step && step !== 'studio' ? button(say('setAside.step', { step: say(`title.${step}`) }), () => setAside(step)) : null}
        <gap-flight-inspector only="timeline"></gap-flight-inspector>
        ${valuesOf(world?.moment)}
        <p class="note stand-ins">
          ${withCode([say('playing'), ...describeStandIns(session.playable.standIns)].join(' '))}
        </p>
      </div>
    </gap-flight>
    ${consoleOf(world?.moment.logs ?? [], true)}
  `;
}
