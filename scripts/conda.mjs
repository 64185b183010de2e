import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { findProgram } from './debian.mjs';

/** The path of a program from conda-forge, which has versions that Debian lacks. `spec` is like "hugo=0.162". */
export function condaProgram(spec) {
  const prefix = resolve(
    import.meta.dirname,
    '../node_modules/.cache/conda',
    spec.replace('=', '-'),
  );
  const path = `${prefix}/bin/${spec.split('=')[0]}`;
  if (existsSync(path)) return path;
  if (!findProgram('micromamba'))
    throw new Error(`Install micromamba, to get ${spec} from conda-forge.`);
  console.log(`Installing from conda-forge: ${spec}`);
  const channel = ['--override-channels', '--channel', 'conda-forge'];
  execFileSync('micromamba', ['create', '--quiet', '--yes', '--prefix', prefix, ...channel, spec]);
  return path;
}
