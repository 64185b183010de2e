import {
  attributeOf,
  attributeText,
  namesOf,
  settingUnder,
  type Attribute,
  type Settings,
} from './settings.js';

/** The attributes that give these values, leaving out those that are the default anyway. */
export function attributesOf<Values>(
  settings: Settings<Values>,
  values: Partial<Values>,
): Attribute[] {
  const inUse = {} as Values;
  return namesOf(settings).flatMap((name): Attribute[] => {
    const { format, initial } = settingUnder(settings[name], inUse);
    inUse[name] = values[name] ?? initial;
    const text = attributeText(format, values[name]);
    return text === null || text === attributeText(format, initial)
      ? []
      : [[attributeOf(name), text]];
  });
}

/** Puts `data-` before each attribute whose value a minifier or an editor would drop. */
export const safeForTags = <Values>(
  settings: Settings<Values>,
  attributes: readonly Attribute[],
): Attribute[] =>
  attributes.map(([name, text]) => [
    text && settings[name as keyof Values]?.isHtmlSwitch ? `data-${name}` : name,
    text,
  ]);

export const escapeHtml = (text: string): string =>
  text.replace(/[&<>"]/g, (mark) => (mark === '&' ? '&amp;' : `&#${mark.charCodeAt(0)};`));

export const attributesHtml = (attributes: readonly Attribute[], prefix = ''): string =>
  attributes.map(([name, text]) => ` ${prefix}${name}="${escapeHtml(text)}"`).join('');

/** An element, with its opening tag on one line. */
export const elementHtml = (tag: string, attributes: readonly Attribute[], children = ''): string =>
  `<${tag}${attributesHtml(attributes)}>${children}</${tag}>`;

/** Where there are no tags, a bare switch is spelled out. */
export const asParameters = (attributes: readonly Attribute[]): Attribute[] =>
  attributes.map(([name, text]) => [name, text || 'true']);

export function linkTo(page: string, parameters: readonly Attribute[]): string {
  const query = new URLSearchParams(parameters.map((pair) => [...pair])).toString();
  return query ? `${page}?${query}` : page;
}
