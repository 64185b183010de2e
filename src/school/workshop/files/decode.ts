// Files are decoded from their bytes, because a strict CSP lets no element load a `data:` address.
import type { OwnFile } from '../saving/record.js';
import { givenPicture } from './given.js';

/** The picture that a program gets for a name, if there is one. */
export type Pictures = (name: string) => HTMLCanvasElement | ImageBitmap | undefined;

export const bytesOf = ({ data }: OwnFile): Uint8Array<ArrayBuffer> =>
  Uint8Array.from(atob(data.slice(data.indexOf(',') + 1)), (character) => character.charCodeAt(0));

/** Only the pictures of the game that was last asked for are kept. */
let bitmaps = new Map<string, Promise<ImageBitmap | undefined>>();

const decode = async (file: OwnFile): Promise<ImageBitmap> =>
  createImageBitmap(new Blob([bytesOf(file)]));

/** A picture that is damaged draws nothing, as in a browser. */
export async function picturesOf(files: readonly OwnFile[]): Promise<Pictures> {
  const own = files.filter(({ size }) => size);
  const decoding = own.map((file) => bitmaps.get(file.data) ?? decode(file).catch(() => undefined));
  bitmaps = new Map(decoding.map((bitmap, index) => [own[index]?.data ?? '', bitmap]));
  const decoded = await Promise.all(decoding);
  return (name) => {
    const index = own.findIndex((file) => file.name === name);
    return index < 0 ? givenPicture(name) : decoded[index];
  };
}

/** A browser that resists fingerprinting gives other pixels than those that were drawn. */
export function canReadCanvas(): boolean {
  const context = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
  context.fillRect(0, 0, 2, 2);
  // Some only add a faint noise, which does a picture no harm.
  const isBlack = (value: number, index: number): boolean =>
    index % 4 < 3 ? value < 8 : value > 247;
  return context.getImageData(0, 0, 2, 2).data.every(isBlack);
}
