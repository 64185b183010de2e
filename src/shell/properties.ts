import type { PropertyDeclarations } from 'lit';
import { attributeOf, namesOf, type Settings } from '../settings/settings.js';
import type { SettingsController } from './settings-controller.js';

/** The `type` that marks a Lit property as one of a game's settings. */
export const SETTING = Symbol();

/** A Lit property for each of these settings. */
export const propertiesOf = <Values>(settings: Settings<Values>): PropertyDeclarations =>
  Object.fromEntries(
    namesOf(settings).map((name) => [name, { attribute: attributeOf(name), type: SETTING }]),
  );

interface Configured {
  readonly settings: SettingsController<Record<string, unknown>>;
}

/**
 * A setting writes its attribute at once, and reads back the value in use. Lit's `reflect` could do
 * neither: it waits for the next update, and keeps a value that was refused.
 */
export const settingAccessor = (name: string): PropertyDescriptor => ({
  configurable: true,
  get(this: Configured): unknown {
    return this.settings.read.values[name];
  },
  set(this: Configured, value: unknown) {
    this.settings.write(name, value);
  },
});
