// Turns a file from a learner's device into one that their game can keep.
import { UnreadableFile } from '../messages/unreadable-file.js';
import type { OwnFile } from '../saving/record.js';
import { canReadCanvas } from './decode.js';
import { phrase } from './words.js';

/** The longer side of a picture, in pixels, after it has been scaled down. */
const MAX_SIDE = 640;
const MAX_MEGABYTES = 30;
const MAX_SOUND_KILOBYTES = 300;
/** In characters, all of a game's files together. */
const MAX_TOTAL_LENGTH = 2_000_000;
const MAX_FILES = 20;
/** A PNG that is longer than this is a photo, and much smaller as a JPEG. */
const PHOTO_LENGTH = 150_000;

/** What a file chooser offers. An iPad needs the extensions of sounds, and `image/*` would offer SVG, which cannot be read here. */
export const PICTURE_TYPES = 'image/png,image/jpeg,image/gif,image/webp,image/avif,image/bmp';
export const SOUND_TYPES = 'audio/*,.mp3,.wav,.m4a,.aac,.ogg,.opus,.flac';

type Content = Omit<OwnFile, 'name'>;

async function addressOf(file: Blob, type: string): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return `data:${type};base64,${btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))}`;
}

async function asPicture(file: File, bitmap: ImageBitmap): Promise<Content> {
  const { name, type } = file;
  const { width, height } = bitmap;
  const isSmall =
    Math.max(width, height) <= MAX_SIDE &&
    file.size <= PHOTO_LENGTH &&
    PICTURE_TYPES.split(',').includes(type);
  const canRedraw = canReadCanvas();
  // A photo is drawn again where it can be, since its file may say where it was taken.
  if (isSmall && (type !== 'image/jpeg' || !canRedraw))
    return { size: { width, height }, data: await addressOf(file, type) };
  if (canRedraw) return redrawn(bitmap);
  const limits = { pixels: MAX_SIDE, kilobytes: PHOTO_LENGTH / 1000 };
  throw new UnreadableFile(phrase('files.blocked', { name, ...limits }));
}

async function redrawn(bitmap: ImageBitmap): Promise<Content> {
  const scale = Math.min(MAX_SIDE / Math.max(bitmap.width, bitmap.height), 1);
  const size = { width: Math.ceil(bitmap.width * scale), height: Math.ceil(bitmap.height * scale) };
  const canvas = Object.assign(document.createElement('canvas'), size);
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const smaller = {
    resizeWidth: size.width,
    resizeHeight: size.height,
    resizeQuality: 'high',
  } as const;
  context.drawImage(await createImageBitmap(bitmap, smaller), 0, 0);
  bitmap.close();
  const png = canvas.toDataURL();
  const isOpaque = context
    .getImageData(0, 0, size.width, size.height)
    .data.every((value, index) => index % 4 < 3 || value === 255);
  return {
    size,
    data: png.length > PHOTO_LENGTH && isOpaque ? canvas.toDataURL('image/jpeg', 0.85) : png,
  };
}

async function asSound(file: File): Promise<Content> {
  const { name, size, type } = file;
  const unusable = new UnreadableFile(phrase('files.unusable', { name }));
  if (size > MAX_SOUND_KILOBYTES * 1000)
    throw type.startsWith('audio/')
      ? new UnreadableFile(phrase('files.longSound', { name, kilobytes: MAX_SOUND_KILOBYTES }))
      : unusable;
  // WebKit never answers when it is asked to decode no bytes.
  if (size === 0) throw unusable;
  const { duration } = await new OfflineAudioContext(1, 1, 44_100)
    .decodeAudioData(await file.arrayBuffer())
    .catch(() => Promise.reject(unusable));
  return {
    size: null,
    seconds: duration,
    data: await addressOf(file, /^audio\/[\w.+-]+/.exec(type)?.[0] ?? 'audio/mpeg'),
  };
}

/** A name that is easy to type between quotes, and that none of the learner's files has yet. */
function freeName(typed: string, others: readonly OwnFile[]): string {
  const plain = typed
    .normalize()
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}._-]+/gu, '-');
  const [, stem = '', extension = ''] = /^(.*?)(\.\w{1,5})?$/.exec(plain) ?? [];
  for (let copy = 1; ; copy++) {
    const name = `${[...stem].slice(0, 40).join('') || 'file'}${copy > 1 ? `-${copy}` : ''}${extension}`;
    if (!others.some((other) => other.name === name)) return name;
  }
}

/** Throws an UnreadableFile that says why a file cannot join the `others`. */
export async function importFile(file: File, others: readonly OwnFile[]): Promise<OwnFile> {
  const { name } = file;
  if (others.length >= MAX_FILES)
    throw new UnreadableFile(phrase('files.many', { most: MAX_FILES }));
  if (file.size > MAX_MEGABYTES * 1_000_000)
    throw new UnreadableFile(phrase('files.large', { name, megabytes: MAX_MEGABYTES }));
  const content = await createImageBitmap(file).then(
    (bitmap) => asPicture(file, bitmap),
    () => asSound(file),
  );
  const length = [content, ...others].reduce((sum, { data }) => sum + data.length, 0);
  if (length > MAX_TOTAL_LENGTH) throw new UnreadableFile(phrase('files.full', { name }));
  return { name: freeName(name, others), ...content };
}
