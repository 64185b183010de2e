import { readSettings, type ReadSettings } from '../settings/read-settings.js';
import {
  attributeOf,
  attributeText,
  namesOf,
  type Attribute,
  type Settings,
} from '../settings/settings.js';

/** The settings of an element whose plain Lit properties hold them as they were typed. */
export function readElement<Values>(
  element: Element & Record<keyof Values, unknown>,
  settings: Settings<Values>,
): ReadSettings<Values> {
  const typed = new Map<string, string | null>(
    [...element.attributes].map(({ name, value }) => [name, value]),
  );
  for (const name of namesOf(settings)) {
    typed.set(attributeOf(name), attributeText(settings[name].format, element[name]));
  }
  return readSettings(settings, [...typed].filter(([, text]) => text !== null) as Attribute[]);
}
