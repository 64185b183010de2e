import { html, LitElement, type TemplateResult } from 'lit';
import type { Game } from '../../games/shell/game.js';
import type { AnyGameElement } from '../../games/shell/game-element.js';
import { gameWords } from '../../games/shell/words.js';
import { buttonPart } from '../../ui/element/button-part.js';
import { adaptToPage } from '../../ui/element/guest.js';
import { theme } from '../../ui/element/theme.styles.js';
import { rangeInput } from '../../ui/widgets/slider.js';
import { scrubber as styles } from './scrubber.styles.js';
import { figureWords } from './words.js';

const ICONS = {
  resume: 'M11.5 9v12l10-6z',
  pause: 'M10.5 9.5h3.2v11h-3.2zM16.3 9.5h3.2v11h-3.2z',
  back: 'M9 9.5h2v11H9zM21 9.5v11L12 15z',
  step: 'M19 9.5h2v11h-2zM9 9.5v11l9-5.5z',
};

/** The one row of `data-controls="scrub"`. Only a game makes it. */
export class Scrubber extends LitElement {
  static override styles = [theme, styles];

  readonly #game: Pick<Game, 'playback' | 'language' | 'run'>;
  readonly #element: AnyGameElement;

  constructor(game: Pick<Game, 'playback' | 'language' | 'run'>, element: AnyGameElement) {
    super();
    this.#game = game;
    this.#element = element;
    adaptToPage(this);
  }

  protected override render(): TemplateResult {
    const { playback, language, run } = this.#game;
    const say = figureWords(language);
    const { from, to } = playback.loopTicks;
    const { tick } = run;
    const secondsAt = (each: number): string => language.seconds(each * run.timing.stepSeconds);
    const goTo = (each: number): void => playback.goTo(each);
    const button = (
      name: keyof typeof ICONS,
      label: string,
      applies: boolean,
      act: () => void,
    ): TemplateResult =>
      html`<button
        type="button"
        class=${name === 'back' || name === 'step' ? '' : 'play'}
        part=${buttonPart(applies, name)}
        aria-label=${label}
        title=${label}
        aria-disabled=${!applies}
        @click=${() => applies && act()}
      >
        <svg viewBox="0 0 30 30" aria-hidden="true"><path d=${ICONS[name]}></path></svg>
      </button>`;
    return html`<div class="row" part="controls" dir="ltr" lang=${language.tag}>
      ${
        playback.state === 'automatic'
          ? button('pause', gameWords(language)('pause'), true, () => this.#element.pause())
          : button('resume', say('play'), to > from, () => this.#element.resume())
      }
      ${button('back', say('back'), tick > from, () => goTo(tick - 1))}
      ${rangeInput({
        id: 'tick',
        label: say('timeline'),
        text: say('moment', { tick, seconds: secondsAt(tick) }),
        value: tick,
        min: from,
        max: to,
        onValue: goTo,
      })}
      ${button('step', say('forward'), tick < to, () => goTo(tick + 1))}
      <span class="time" part="time" aria-hidden="true"
        ><span .textContent=${say('seconds', { seconds: secondsAt(tick) })}></span
        ><span class="room" .textContent=${say('seconds', { seconds: secondsAt(to) })}></span
      ></span>
    </div>`;
  }
}
