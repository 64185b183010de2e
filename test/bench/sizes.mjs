import { readFileSync } from 'node:fs';
import { brotliCompressSync } from 'node:zlib';
import { ROOT } from '../support/site.mjs';

/** In kB of 1000 bytes, at brotli's highest quality. */
export const sizeOf = (file) =>
  brotliCompressSync(readFileSync(`${ROOT}/dist/${file}`)).length / 1000;
