const COLORS = ['accent', 'on-accent', 'flyer', 'block', 'mark', 'line', 'focus'];

/** Whether a computed color is dark, or null if it is see-through or cannot be told. */
function isDark(color: string): boolean | null {
  const [red = 0, green = 0, blue = 0, alpha = 1] = color.match(/[\d.]+/g)?.map(Number) ?? [];
  return color.startsWith('rgb') && alpha > 0.5 ? 2 * red + 5 * green + blue < 8 * 80 : null;
}

function isOnDark(element: Element | null): boolean {
  if (!element) return false;
  const { backgroundColor, backgroundImage } = getComputedStyle(element);
  if (backgroundImage !== 'none') return false;
  const parent = element.parentElement ?? (element.getRootNode() as ShadowRoot).host ?? null;
  // What is in full screen has black behind it.
  return isDark(backgroundColor) ?? (element.matches(':fullscreen') || isOnDark(parent));
}

/**
 * The declarations that an element needs, where the page's own would leave it unseen: dark text
 * on a page that lightens only its paragraphs, or a color property that holds no color.
 */
export function mendsFor(host: Element): string {
  const style = getComputedStyle(host);
  const ink = isDark(style.color) && isOnDark(host) ? 'color: #e6e6e6; color-scheme: dark;' : '';
  const broken = COLORS.map((name) => `--gap-flight-${name}`).filter(
    (property) => !CSS.supports('color', style.getPropertyValue(property) || 'red'),
  );
  return ink + broken.map((property) => `${property}: initial !important;`).join('');
}
