import type { SettingsController } from '../shell/settings-controller.js';
import type { FlightValues } from './settings.js';

type Name = keyof FlightValues;

/** Settings that a reader has put on top of the author's markup, and the way back to it. */
export class Overrides {
  readonly #settings: SettingsController<FlightValues>;
  readonly #covered = new Map<Name, { markup: unknown; override: unknown }>();

  constructor(settings: SettingsController<FlightValues>) {
    this.#settings = settings;
  }

  get isEmpty(): boolean {
    return this.#covered.size === 0;
  }

  add(values: Partial<Record<Name, unknown>>): void {
    for (const [name, value] of Object.entries(values) as [Name, unknown][]) {
      const markup = this.#markupOf(name);
      this.#settings.writeAll({ [name]: value });
      this.#covered.set(name, { markup, override: this.#settings.written(name) });
    }
  }

  clear(): void {
    for (const name of this.#covered.keys())
      this.#settings.writeAll({ [name]: this.#markupOf(name) });
    this.#covered.clear();
  }

  /** What the page's own script has written since is the author's word too. */
  #markupOf(name: Name): unknown {
    const covered = this.#covered.get(name);
    const written = this.#settings.written(name);
    return covered && covered.override === written ? covered.markup : written;
  }
}
