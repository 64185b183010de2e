import { html, type TemplateResult } from 'lit';
import { BaseElement } from '../../ui/element/base-element.js';
import { declareSettings } from '../../ui/element/settings.js';
import { INSPECTOR_SETTINGS, type InspectorValues, type Part } from './settings.js';
import { FlightParts } from './flight-parts.js';
import { findingsOf, inspectorTemplate } from './template.js';
import { copyOf, isFlight, type Copy } from './moment.js';
import { inputStyles } from '../../ui/widgets/inputs.styles.js';
import type { AnyGameElement } from '../../games/shell/game-element.js';
import { diagramColors, prose } from '../../ui/widgets/prose.styles.js';
import { theme } from '../../ui/element/theme.styles.js';
import { inspector } from './inspector.styles.js';
import { playPage } from './play-page.js';
import { inspectorWords } from './words.js';
import { LanguageController } from '../../ui/element/language.js';
import { notice, notices } from '../../ui/element/notices.js';
import { SlotController } from '../../ui/element/slots.js';
import { GameReference } from '../../ui/element/game-reference.js';

/**
 * Rewinds a game and explains it. It uses only the game's public members.
 *
 * @tag gap-flight-inspector
 * @slot - Below the inspector.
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
 * @csspart notice - A message about a bad attribute, or that no game was found.
 */
export class GapFlightInspector extends BaseElement<InspectorValues> {
  static override styles = [theme, prose, diagramColors, inputStyles, inspector];
  static {
    declareSettings(this, INSPECTOR_SETTINGS);
  }

  /**
   * The `id` of a game. With none, it is the game that this element is inside.
   * @attr for
   */
  declare for: string | null;
  /**
   * Where copied links point. By default, the `play.html` beside the script.
   * @attr play-url
   */
  declare playUrl: string | null;
  /**
   * Which parts to show. By default, all.
   * @attr only
   */
  declare only: readonly Part[];

  readonly #reference = new GameReference<AnyGameElement>(this);
  readonly #slots = new SlotController(this);
  readonly #language = new LanguageController(this, () => (this.#copied = null));
  readonly #flightParts = new FlightParts(this);
  #attached: AnyGameElement | null = null;
  #copied: (Copy & { moment: string }) | null = null;

  constructor() {
    super(INSPECTOR_SETTINGS);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#attachTo(null);
  }

  protected override willUpdate(): void {
    const { game } = this.#reference;
    this.#attachTo(game);
    if (!game) return;
    if (this.#copied && this.#copied.moment !== momentOf(game)) this.#copied = null;
    this.#flightParts.follow(isFlight(game) ? game : null);
  }

  protected override render(): TemplateResult {
    const { values, problems } = this.settings.read;
    const { game, notice: missing } = this.#reference;
    const inspection = game
      ? this.#inspect(game, playPage(values.playUrl), values.only)
      : missing && notice(missing);
    return html`${notices(problems)}${inspection}${this.#slots.render()}`;
  }

  #attachTo(game: AnyGameElement | null): void {
    if (game === this.#attached) return;
    this.#attached?.setInspector(this, false);
    this.#attached = game;
    game?.setInspector(this, true);
  }

  #inspect(game: AnyGameElement, page: URL | null, parts: readonly Part[]): TemplateResult {
    const language = this.#language.current;
    return inspectorTemplate({
      language,
      parts,
      game,
      findings: isFlight(game)
        ? this.#flightParts.findings(language, game)
        : findingsOf(game.inspection ?? { marks: [] }),
      page,
      copied: this.#copied,
      copy: (page) => void this.#copy(game, page),
    });
  }

  async #copy(game: AnyGameElement, page: URL | null): Promise<void> {
    game.pause();
    // A moment is a tick before its inputs, which is all that `at` can open.
    const { tick } = game.snapshot;
    const [before] = game.trace(tick, tick);
    const placeOf = (snapshot: object): string => JSON.stringify({ ...snapshot, state: '' });
    if (before && placeOf(before) !== placeOf(game.snapshot)) game.seek(tick);
    const language = this.#language.current;
    const copy = { ...copyOf(language, game, page), moment: momentOf(game) };
    try {
      if (copy.text) await navigator.clipboard.writeText(copy.text);
      this.#copied = copy;
    } catch {
      this.#copied = { ...copy, message: inspectorWords(language)('copy.refused') };
    }
    this.requestUpdate();
  }
}

const momentOf = (game: AnyGameElement): string => JSON.stringify(game.snapshot);
