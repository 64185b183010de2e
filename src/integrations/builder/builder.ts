import { html, LitElement, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import { isFlight } from '../../article/inspector/moment.js';
import { MARKUP_ONLY_ATTRIBUTES } from '../../games/flight/settings.js';
import type { AnyGameElement } from '../../games/shell/game-element.js';
import { ANY_GAME } from '../../ui/element/place-name.js';
import { loadScript } from '../../ui/element/load-script.js';
import { linkTo } from '../../ui/settings/markup.js';
import { pageFor, queryOf, scriptsFor, type Embed } from '../embed/embed.js';
import type { ReadForm, Texts } from '../embed/form.js';
import { extrasOf } from '../embed/parameters.js';
import { folderUrl, SNIPPETS, type Route } from '../embed/snippets.js';
import { FrameHeight } from './frame-height.js';
import { field, groups } from './inputs.js';
import { momentLink } from './moment-link.js';
import { PRESETS, type PresetName } from './presets.js';
import { FOLDER_HELP, folderMessage, ROUTES } from './routes.js';
import {
  cleared,
  firstState,
  formOf,
  RULE_INPUTS,
  withCapture,
  withPose,
  withPreset,
  withText,
  type State,
} from './state.js';

/** The built files, seen from the builder's page. */
/** The site has our built files beside the builder's page. */
const DIST = './';
/** A game to be played, with a timeline on which to choose the moment. */
const CAPTURE: Texts = {
  ...{ replay: '', at: '', until: '', loop: '', flapped: '', view: '', movable: '' },
  controls: 'compact',
  ...{ inspector: 'true', 'inspector-only': 'timeline', reading: '', lab: '', workshop: '' },
};
const THEMES: Texts = { '': "Follow the reader's device", light: 'Light', dark: 'Dark' };

const isFullAddress = (text: string): boolean => /^\s*(https?|data):/i.test(text);

const button = (id: string, label: string, act: () => void, applies = true): TemplateResult =>
  html`<button type="button" id=${id} ?disabled=${!applies} @click=${act}>${label}</button>`;

/** The embed builder. It has no shadow root, since its page's own styles are meant for it. */
export class Builder extends LitElement {
  /** Back and a reload find the same choices. */
  #state: State = { ...firstState(), ...(history.state as State | null), isCapturing: false };
  /** The preview's markup while a flight is captured, since new markup would discard the flight. */
  #captureMarkup = '';
  /** The address of the picture in the preview. It changes only when its input is left. */
  #picture: string | null = null;
  #copied = '';
  readonly #frameHeight = new FrameHeight(this);

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  get #game(): AnyGameElement | null {
    return this.querySelector(`#preview :is(${ANY_GAME})`);
  }

  /** Whether the preview shows a pose that the text to paste does not have. */
  get #isDragged(): boolean {
    return Object.keys(this.#game?.tuning ?? {}).length > 0;
  }

  #keepPose(): void {
    const game = this.#game as AnyGameElement;
    this.#set(withPose(this.#state, game));
    game.tune();
    this.querySelector<HTMLElement>('#play')?.focus();
  }

  #set(state: State): void {
    this.#state = state;
    this.#copied = '';
    history.replaceState(state, '');
    this.requestUpdate();
  }

  /** The preview is one of the routes itself, made only of values that the parser has passed. */
  #markupWith(texts: Texts): string {
    const { embed } = formOf(this.#state, { ...texts, 'flyer-src': '', id: '' });
    return SNIPPETS.vitepress(embed, { folder: DIST });
  }

  /** The page to measure. An iframe with other elements in it scrolls, so it needs no measuring. */
  #framedPage(embed: Embed): string | null {
    const isAlone = extrasOf(embed.choices).every(([{ slot }]) => slot === '');
    return this.#state.route === 'iframe' && isAlone
      ? linkTo(DIST + pageFor(embed), queryOf(embed))
      : null;
  }

  protected override render(): TemplateResult {
    const state = this.#state;
    const read = formOf(state);
    // An iframe is set up by a link, which may not ask for a picture.
    const applying = read.applying.filter(
      (name) => !MARKUP_ONLY_ATTRIBUTES.includes(name) || state.route !== 'iframe',
    );
    const presets = (Object.keys(PRESETS) as PresetName[]).map((name, index) =>
      button(`preset-${index}`, name, () => this.#set(withPreset(this.#state, name))),
    );
    return html`
      <form
        autocomplete="off"
        @submit=${(event: Event) => event.preventDefault()}
        @change=${this.#onChange}
      >
        <div class="bench">
          <section>
            <h2>1. Start from</h2>
            <div class="presets">
              ${presets} ${button('clear', 'Clear all', () => this.#set(cleared(this.#state)))}
            </div>
            <div id="groups">
              ${groups({ ...read, applying }, state.isCapturing ? RULE_INPUTS : [], (name, text) => this.#set(withText(this.#state, name, text)))}
            </div>
          </section>
          ${this.#trying(read)}
        </div>
        ${this.#copying(read)}
      </form>
    `;
  }

  protected override updated(): void {
    const { embed, texts } = formOf(this.#state);
    for (const script of scriptsFor(embed).slice(1)) void loadScript(DIST + script);
    const game = this.#game;
    const hasPicture = texts['flyer-src'] && this.#state.route !== 'iframe';
    if (game && isFlight(game)) game.flyerSrc = hasPicture ? this.#picture : null;
    this.#frameHeight.measure(this.#framedPage(embed));
  }

  #trying({ texts, embed }: ReadForm): TemplateResult {
    const { isCapturing } = this.#state;
    const source = this.#state.route !== 'iframe' && texts['flyer-src'];
    const wasDragged = this.#isDragged;
    const buttons = isCapturing
      ? [
          button('still', 'Keep as a still', () => this.#endCapture(false)),
          button('looped', 'Keep as a loop', () => this.#endCapture(true)),
          button('cancel', 'Cancel', () => this.#endCapture(null)),
        ]
      : button(
          'play',
          `Play a ${embed.choices.game === 'flight' ? 'flight' : 'game'} to capture`,
          () => this.#beginCapture(),
        );
    // The link to a moment follows the preview, but not at every frame.
    const onUpdate = ({ detail }: CustomEvent<{ state: string }>): void => {
      const isShown = embed.choices.id || this.#isDragged !== wasDragged;
      if (isShown && detail.state !== 'running') this.requestUpdate();
    };
    return html`<section class="try">
      <h2>2. Try it</h2>
      <p class="capture">
        ${buttons}
        ${texts.movable && !isCapturing ? button('pose', 'Keep this pose', () => this.#keepPose(), wasDragged) : null}
        <small aria-live="polite"
          >${isCapturing ? 'Play, then drag the timeline to the moment that you want.' : ''}</small
        >
      </p>
      <div id="preview" @gap-flight-update=${onUpdate}>
        ${keyed(isCapturing, unsafeHTML(isCapturing ? this.#captureMarkup : this.#markupWith({})))}
      </div>
      <p ?hidden=${!source || isFullAddress(source)}>
        <label
          >To preview a picture that is on your own site, choose its file
          <input type="file" accept="image/*"
        /></label>
      </p>
    </section>`;
  }

  #copying({ embed, messages }: ReadForm): TemplateResult {
    const { route, folder, theme, isCapturing } = this.#state;
    const change = (values: Partial<State>): void => this.#set({ ...this.#state, ...values });
    const message = folderMessage(folder, route);
    const isValid = !message && Object.keys(messages).length === 0;
    const page = this.#framedPage(embed);
    const height = page ? this.#frameHeight.of(page) : undefined;
    const snippet =
      isValid && height !== null
        ? SNIPPETS[route](embed, {
            folder: folderUrl(folder) ?? '',
            theme: theme || undefined,
            height,
          })
        : '';
    const { id } = embed.choices;
    const game = this.#game;
    const link = id && route !== 'iframe' && game ? momentLink(id, game) : '';
    const select = { type: 'select', help: '' } as const;
    return html`
      <h2>3. Copy</h2>
      <div class="inputs">
        ${field({ ...select, name: 'route', label: 'Your host', choices: Object.keys(ROUTES), text: route, titleOf: (each) => ROUTES[each as Route][0], onText: (text) => change({ route: text as Route }) })}
        ${field({ type: 'text', name: 'folder', label: 'Where you upload the files', choices: [], help: FOLDER_HELP, message, text: folder, onText: (text) => change({ folder: text }) })}
        ${field({ ...select, name: 'theme', label: "Your site's colors", choices: Object.keys(THEMES), text: theme, isHidden: route !== 'iframe', titleOf: (each) => THEMES[each] ?? '', onText: (text) => change({ theme: text as State['theme'] }) })}
      </div>
      <p id="advice">
        ${isValid ? ROUTES[route][1](embed) : 'Fix what is marked to get your text.'}
      </p>
      <label for="snippet">Text to paste</label>
      <textarea
        id="snippet"
        rows="8"
        readonly
        spellcheck="false"
        aria-busy=${height === null}
        .value=${snippet}
      ></textarea>
      <p id="link" ?hidden=${!link}>
        A link to the moment at which the preview last stood still: <code>${link}</code>
      </p>
      <p class="copy" ?hidden=${isCapturing}>
        <button type="button" id="copy" ?disabled=${!snippet} @click=${() => this.#copy(snippet)}>
          Copy the text
        </button>
        <span id="copied" role="status">${this.#copied}</span>
      </p>
    `;
  }

  #onChange({ target }: Event): void {
    const { name, value, files } = target as HTMLInputElement;
    if (files?.[0]) this.#picture = URL.createObjectURL(files[0]);
    else if (name === 'flyer-src') this.#picture = isFullAddress(value) ? value : null;
    this.requestUpdate();
  }

  async #beginCapture(): Promise<void> {
    this.#captureMarkup = this.#markupWith(CAPTURE);
    this.#set({ ...this.#state, isCapturing: true });
    await this.updateComplete;
    this.querySelector('.capture')?.scrollIntoView({ behavior: 'instant' });
    this.#game?.focus();
  }

  /** Null drops the flight. */
  async #endCapture(isLoop: boolean | null): Promise<void> {
    const [state, game] = [this.#state, this.#game];
    this.#set(
      game && isLoop !== null ? withCapture(state, game, isLoop) : { ...state, isCapturing: false },
    );
    await this.updateComplete;
    this.querySelector<HTMLElement>('#play')?.focus();
  }

  async #copy(snippet: string): Promise<void> {
    this.querySelector('textarea')?.select();
    try {
      await navigator.clipboard.writeText(snippet);
      this.#copied = 'Copied.';
    } catch {
      this.#copied = 'The browser refused. The text is selected: copy it by hand.';
    }
    this.requestUpdate();
  }
}
