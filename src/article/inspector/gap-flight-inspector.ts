import { html, type TemplateResult } from 'lit';
import { BaseElement } from '../../ui/element/base-element.js';
import { declareSettings } from '../../ui/element/settings.js';
import { INSPECTOR_SETTINGS, type InspectorValues, type Part } from './settings.js';
import { BackgroundController } from './background.js';
import type { FlightSnapshot } from '../../core/flight-rules.js';
import { canRescue, findRescue, type RescueResult } from '../../core/solver/rescue.js';
import { inspectorTemplate } from './template.js';
import { copyOf, type Copy } from './moment.js';
import { inputStyles } from '../../ui/widgets/inputs.styles.js';
import type { GapFlight } from '../../games/flight/gap-flight.js';
import { diagramColors, prose } from '../../ui/widgets/prose.styles.js';
import { theme } from '../../ui/element/theme.styles.js';
import { inspector } from './inspector.styles.js';
import { RescuePlayer } from './rescue-player.js';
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
 * @csspart notice - A message about a bad attribute, or that no game was found.
 */
export class GapFlightInspector extends BaseElement<InspectorValues> {
  static override styles = [theme, prose, diagramColors, inputStyles, inspector];
  static {
    declareSettings(this, INSPECTOR_SETTINGS);
  }

  /**
   * The `id` of a `<gap-flight>`. With none, it is the game that this element is inside.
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

  readonly #reference = new GameReference<GapFlight>(this);
  readonly #slots = new SlotController(this);
  readonly #language = new LanguageController(this, () => (this.#copied = null));
  #lost: FlightSnapshot | undefined;
  #player: RescuePlayer | null = null;
  #copied: (Copy & { moment: string }) | null = null;
  readonly #search = new BackgroundController<RescueResult>(this);

  constructor() {
    super(INSPECTOR_SETTINGS);
  }

  protected override willUpdate(): void {
    const { game } = this.#reference;
    if (!game) return;
    if (!this.#player?.belongsTo(game)) this.#player = null;
    if (this.#copied && this.#copied.moment !== momentOf(game)) this.#copied = null;

    const { options, flaps, lossTick } = game;
    const lost = (this.#lost = lossTick === null ? undefined : game.trace(lossTick, lossTick)[0]);
    if (!lost || !canRescue(game.ruleSet, options)) return this.#search.cancel();
    this.#search.run(JSON.stringify([options, flaps]), () => findRescue(options, flaps, lost.tick));
  }

  protected override render(): TemplateResult {
    const { values, problems } = this.settings.read;
    const { game, notice: missing } = this.#reference;
    const inspection = game
      ? this.#inspect(game, playPage(values.playUrl), values.only)
      : missing && notice(missing);
    return html`${notices(problems)}${inspection}${this.#slots.render()}`;
  }

  #inspect(game: GapFlight, page: URL | null, parts: readonly Part[]): TemplateResult {
    return inspectorTemplate({
      language: this.#language.current,
      parts,
      flight: game,
      lost: this.#lost,
      rescue: this.#search.result,
      player: this.#player,
      page,
      copied: this.#copied,
      seek: (tick) => game.seek(Math.min(tick, game.reached)),
      stepForward: () => (game.snapshot.loss ? game.seek(game.snapshot.tick + 1) : game.step()),
      takeOver: () => this.#takeOver(game),
      showRescue: () => this.#showRescue(game),
      backToLoss: () => this.#backToLoss(),
      tune: (name, value) =>
        game.controls === 'none' ? game.tune({ [name]: value }) : game.flyOwn({ [name]: value }),
      restoreTuning: () => game.tune(),
      copy: (page) => void this.#copy(game, page),
    });
  }

  #takeOver(game: GapFlight): void {
    game.pause();
    game.plan([]);
    // It waits for the reader's first press, which resumes it and flaps.
    game.focus();
  }

  /** Focus stays here, so that an accidental Space does not flap. */
  #showRescue(game: GapFlight): void {
    const { result } = this.#search;
    if (result?.kind === 'found') this.#player = new RescuePlayer(game, result);
    this.#player?.play();
  }

  #backToLoss(): void {
    this.#player?.restore();
    this.#player = null;
  }

  async #copy(game: GapFlight, page: URL | null): Promise<void> {
    game.pause();
    // A moment is a tick before its flap, which is all that `at` can open.
    if (game.flaps.includes(game.snapshot.tick)) game.seek(game.snapshot.tick);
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

const momentOf = (game: GapFlight): string => JSON.stringify(game.snapshot);
