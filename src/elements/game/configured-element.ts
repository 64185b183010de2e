import { LitElement } from 'lit';
import type { RulesName } from '../../core/rule-sets.js';
import { readSettings, type ReadSettings } from '../../settings/read-settings.js';
import {
  attributeOf,
  attributeText,
  SETTING_NAMES,
  SETTINGS,
  type SettingName,
} from '../../settings/settings.js';

/**
 * An element whose settings live in its attributes alone. A property writes its attribute and
 * reads it back, so there is one parser, no second copy, and a read shows a write at once.
 */
export abstract class ConfiguredElement extends LitElement {
  #settings: ReadSettings | null = null;

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...SETTING_NAMES.map(attributeOf)];
  }

  /** Gives the class a property for each of these settings. */
  protected static expose(names: readonly SettingName[]): void {
    for (const name of names) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        get(this: ConfiguredElement): unknown {
          return this.settings.values[name] ?? SETTINGS[name].initial;
        },
        set(this: ConfiguredElement, value: unknown) {
          this.writeSetting(name, value);
        },
      });
    }
  }

  protected abstract takesSetting(name: SettingName, rules?: RulesName): boolean;
  protected settingChanged?(name: SettingName): void;

  protected get settings(): ReadSettings {
    return (this.#settings ??= readSettings(this.attributes, this.takesSetting));
  }

  protected writeSetting(name: SettingName, value: unknown): void {
    const text = attributeText(name, value);
    if (text === null) this.removeAttribute(attributeOf(name));
    else this.setAttribute(attributeOf(name), text);
  }

  override connectedCallback(): void {
    // A property that was set before the element was defined hides its accessor.
    for (const name of SETTING_NAMES) {
      if (!Object.hasOwn(this, name)) continue;
      const value: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      this.writeSetting(name, value);
    }
    // A misspelled attribute is not observed, so look again for those.
    this.#settings = null;
    super.connectedCallback();
  }

  override attributeChangedCallback(
    attribute: string,
    old: string | null,
    text: string | null,
  ): void {
    const name = SETTING_NAMES.find((setting) => attributeOf(setting) === attribute);
    if (!name || old === text) return;
    this.#settings = null;
    this.settingChanged?.(name);
    this.requestUpdate();
  }
}
