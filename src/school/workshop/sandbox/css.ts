// How a canvas reads a color and a font. The checker also runs in Node, where there is no canvas to ask.
import { modeHsl, modeHwb, modeLab, modeLch, modeOklch, modeRgb, useMode } from 'culori/fn';
import { table } from '../code/table.js';

const toRgb = useMode(modeRgb);
useMode(modeHsl);
useMode(modeHwb);
useMode(modeLab);
useMode(modeLch);
useMode(modeOklch);

/** Red, green, blue and opacity, each from 0 to 1. */
export type Color = readonly [r: number, g: number, b: number, alpha: number];

/** Null for text that a canvas would ignore. */
export function parseColor(text: string): Color | null {
  const css = text.trim().toLowerCase();
  // The library accepts hexadecimal digits with no #, and a canvas does not.
  if (/^[\da-f]+$/.test(css)) return null;
  try {
    const color = toRgb(css === 'currentcolor' ? 'black' : css);
    return color ? [color.r, color.g, color.b, color.alpha ?? 1] : null;
  } catch {
    // The library throws for some malformed functions.
    return null;
  }
}

const PIXELS_PER_UNIT: Record<string, number> = { px: 1, pt: 4 / 3, em: 10, rem: 16, '%': 0.1 };
const PIXELS_PER_WORD = table({
  ...{ 'xx-small': 9, 'x-small': 10, small: 13, medium: 16, large: 18, 'x-large': 24 },
  ...{ 'xx-large': 32, 'xxx-large': 48, smaller: 8, larger: 12 },
});
const STYLE = /(?:normal|italic|oblique|small-caps|bold|bolder|lighter|\d00) +/.source;
/** Without quotes, no word of a name may begin with a digit. */
const FAMILY = /(?:"[^"]*"?|'[^']*'?|(?:[-_\p{L}][-_\p{L}\p{M}\d]*(?: +|(?=,|$)))+) */u.source;
const FONT = new RegExp(
  `^(?:${STYLE})*(?:([\\d.]+)(px|pt|r?em|%)|([a-z-]+))(?: */ *\\S+)? +${FAMILY}(?:, *${FAMILY})*$`,
  'iu',
);

/** In pixels. Null for text that a canvas would ignore. */
export function fontSizeOf(font: string): number | null {
  const [, size, unit = '', word = ''] = FONT.exec(font.trim()) ?? [];
  if (!size) return PIXELS_PER_WORD[word.toLowerCase()] ?? null;
  return Number(size) * (PIXELS_PER_UNIT[unit.toLowerCase()] as number);
}

/** Close enough to judge where a text lies. */
export const estimateTextWidth = (font: string, text: string): number =>
  (fontSizeOf(font) ?? 10) * [...text].length * 0.55;
