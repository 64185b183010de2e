import { withAncestors } from './ancestors.js';

const COLORS = [
  ...[
    'accent',
    'on-accent',
    'flyer',
    'block',
    'mark',
    'line',
    'focus',
    'grid',
    'brick',
    'on-brick',
  ],
  ...[1, 2, 3].flatMap((number) => [`brick-${number}`, `ghost-${number}`]),
];

/** Whether a computed color is dark, or null if it is transparent. An element that is in no slot yet has none at all. */
export function isDark(color: string): boolean | null {
  const [first = 0, second = 0, third = 0, alpha = 1] =
    color.match(/(?<![a-z])[\d.]+/g)?.map(Number) ?? [];
  const luma = (2 * first + 5 * second + third) / 8;
  // The other forms that a computed color takes all begin with their lightness.
  const scales = { rgb: luma / 255, col: luma, okl: first };
  const lightness = scales[color.slice(0, 3) as keyof typeof scales] ?? first / 100;
  return color && alpha > 0.5 ? lightness < 0.5 : null;
}

/** The nearest background color that is not transparent. */
export const backgroundBehind = (element: Element): string =>
  withAncestors(element)
    .map((each) => getComputedStyle(each).backgroundColor)
    .find((color) => isDark(color) !== null) ?? 'Canvas';

function isOnDark(element: Element | null): boolean {
  if (!element) return false;
  const { backgroundColor, backgroundImage } = getComputedStyle(element);
  // A gradient is dark if all of its colors are. The colors of a picture cannot be read.
  const stops = backgroundImage
    .match(/\w+\([^()]*\)/g)
    ?.map((stop) => !stop.startsWith('url') && isDark(stop));
  if (stops?.some((stop) => stop !== null)) return !stops.includes(false);
  const parent = element.parentElement ?? (element.getRootNode() as ShadowRoot).host ?? null;
  // What is in full screen has black behind it.
  return isDark(backgroundColor) ?? (element.matches(':fullscreen') || isOnDark(parent));
}

/**
 * The declarations that an element needs, where the page's styles would make it unreadable: dark text
 * on a page that lightens only its paragraphs, or a color property that holds no color.
 */
export function contrastOverrides(host: Element): string {
  const style = getComputedStyle(host);
  // The host's own color may still be fading from the one that we gave it.
  const inherited = getComputedStyle(withAncestors(host)[1] ?? host).color;
  const ink = isDark(inherited) && isOnDark(host) ? 'color: #e6e6e6; color-scheme: dark;' : '';
  const broken = COLORS.map((name) => `--gap-flight-${name}`).filter((property) => {
    const value = style.getPropertyValue(property);
    return value && !CSS.supports('color', value);
  });
  return ink + broken.map((property) => `${property}: initial !important;`).join('');
}
