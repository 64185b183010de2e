import { html, LitElement, type PropertyDeclarations, type TemplateResult } from 'lit';
import { BackgroundController } from './background.js';
import type { FlightSnapshot } from '../core/flight-rules.js';
import { canRescue, findRescue, type RescueResult } from './rescue.js';
import { lossOf } from './flight-record.js';
import { inspectorTemplate, type Part } from './template.js';
import { copyOf, type Copy } from './moment.js';
import { bench } from '../teaching/bench.styles.js';
import type { GapFlight } from '../flight/gap-flight.js';
import { diagramColors, prose } from '../teaching/prose.styles.js';
import { theme } from '../shell/theme.styles.js';
import { inspector } from './inspector.styles.js';
import { RescuePlayer } from './rescue-player.js';
import { playPage } from './play-page.js';
import { inspectorWords } from './words.js';
import { ADDRESS, anyOf, ID } from '../settings/formats.js';
import { PARTS, type Settings } from '../settings/settings.js';
import { GuestController } from '../shell/guest.js';
import { LanguageController } from '../shell/language.js';
import { notice, notices } from '../shell/notices.js';
import { SlotController } from '../shell/slots.js';
import { GameLink } from '../teaching/game-link.js';
import { readElement } from '../teaching/read-element.js';

const SETTINGS: Settings<{ for: string | null; playUrl: string | null; only: readonly Part[] }> = {
  for: { format: ID, initial: null },
  playUrl: { format: ADDRESS, initial: null },
  only: { format: anyOf(PARTS.inspector), initial: PARTS.inspector },
};

/**
 * Rewinds a game and explains it. It uses only the game's public members.
 *
 * @tag gap-flight-inspector
 * @slot - Below the inspector.
 * @csspart notice - A message about a bad attribute, or that no game was found.
 */
export class GapFlightInspector extends LitElement {
  static override styles = [theme, prose, diagramColors, bench, inspector];
  static override properties: PropertyDeclarations = {
    for: {},
    only: {},
    playUrl: { attribute: 'play-url' },
  };

  /** The `id` of a `<gap-flight>`. With none, it is the game that this element is inside. */
  for: string | null = null;
  /** Where copied links point. By default, the `play.html` beside the script. */
  playUrl: string | null = null;
  /** Which parts to show. By default, all. */
  only: string | readonly Part[] | null = null;

  readonly #link = new GameLink<GapFlight>(this);
  readonly #slots = new SlotController(this);
  readonly #language = new LanguageController(this, () => (this.#copied = null));
  #lost: FlightSnapshot | undefined;
  #player: RescuePlayer | null = null;
  #copied: (Copy & { moment: string }) | null = null;
  readonly #search = new BackgroundController<RescueResult>(this);

  constructor() {
    super();
    new GuestController(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#player?.release();
  }

  protected override willUpdate(): void {
    const { game } = this.#link;
    if (!game) return;
    if (!this.#player?.belongsTo(game)) this.#dropPlayer();
    if (this.#copied && this.#copied.moment !== momentOf(game)) this.#copied = null;

    const lost = (this.#lost = lossOf(game));
    const { options, flaps } = game;
    if (!lost || !canRescue(game.ruleSet, options)) return this.#search.cancel();
    this.#search.run(JSON.stringify([options, flaps]), () => findRescue(options, flaps, lost.tick));
  }

  protected override render(): TemplateResult {
    const { values, problems } = readElement(this, SETTINGS);
    const { game, missing } = this.#link;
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
    // A game out of view would pause again at once.
    game.reveal();
    game.resume();
    game.focus({ preventScroll: true });
  }

  /** Focus stays here, so that a Space out of habit is no flap. */
  #showRescue(game: GapFlight): void {
    const { result } = this.#search;
    if (result?.kind === 'found') {
      this.#dropPlayer();
      this.#player = new RescuePlayer(game, result);
    }
    this.#player?.play();
  }

  #backToLoss(): void {
    this.#player?.restore();
    this.#dropPlayer();
  }

  #dropPlayer(): void {
    this.#player?.release();
    this.#player = null;
  }

  async #copy(game: GapFlight, page: URL | null): Promise<void> {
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
