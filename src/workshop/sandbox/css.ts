// How a canvas reads a color and a font. The checker also runs in Node, where there is no canvas to ask.
import { modeHsl, modeHwb, modeLab, modeLch, modeOklch, modeRgb, useMode } from 'culori/fn';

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
const FONT =
  /^(?:(?:normal|italic|oblique|small-caps|bold|bolder|lighter|\d00) +)*([\d.]+)(px|pt|r?em|%)(?: *\/ *\S+)? +(?:["'][^;]+|[a-z-][^;"']*(?:, *["'][^;]+)?)$/i;

/** In pixels. Null for text that a canvas would ignore. */
export function fontSizeOf(font: string): number | null {
  const [, size, unit = ''] = FONT.exec(font.trim()) ?? [];
  return size ? Number(size) * (PIXELS_PER_UNIT[unit.toLowerCase()] as number) : null;
}

/** Close enough to judge where a text lies. */
export const estimateTextWidth = (font: string, text: string): number =>
  (fontSizeOf(font) ?? 10) * [...text].length * 0.55;
