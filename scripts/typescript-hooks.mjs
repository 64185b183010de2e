import { readFileSync } from 'node:fs';
import { transform } from 'esbuild';

const SOURCE = new URL('../src/', import.meta.url).href;
const tsconfigRaw = readFileSync(new URL('../tsconfig.json', import.meta.url), 'utf8');

export async function stripTypes(code, sourcefile) {
  return (await transform(code, { loader: 'ts', target: 'es2022', tsconfigRaw, sourcefile })).code;
}

/** An import names a TypeScript file by the `.js` that it is compiled to. */
export function resolve(specifier, context, next) {
  const url = specifier.startsWith('.') ? new URL(specifier, context.parentURL).href : '';
  return next(url.startsWith(SOURCE) ? url.replace(/\.js$/, '.ts') : specifier, context);
}

export async function load(url, context, next) {
  if (!url.startsWith(SOURCE)) return next(url, context);
  const source = await stripTypes(readFileSync(new URL(url), 'utf8'), url);
  return { format: 'module', source, shortCircuit: true };
}
