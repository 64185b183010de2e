import { nameMeant } from '../../settings/near-names.js';
import type { Failure } from '../sandbox/sandbox.js';
import { bareCode, findUnmatched, lineAt, namesDeclared } from '../syntax.js';
import { say } from '../words.js';
import { didYouMean, explainMissing, explainUnknown, mayBeOwn } from './names.js';

export interface Explanation {
  readonly message: string;
  readonly line: number | null;
}

const codeOn = (source: string, line: number | null): string =>
  bareCode(source).split('\n')[(line ?? 0) - 1] ?? '';

function explainSyntax(source: string, failure: Failure, line: number | null): Explanation {
  const curl = codeOn(source, line).match(/[‘’“”−–—×]/)?.[0];
  if (curl)
    return {
      line,
      message: say(/[‘’“”]/.test(curl) ? 'error.curled' : 'error.sign', { sign: curl }),
    };
  if (/end of string|unterminated/i.test(failure.message))
    return { line, message: say('error.string') };
  if (/invalid assignment/.test(failure.message)) return { line, message: say('error.assignment') };
  const keyword = /\b(If|Else|For|While|Function|Const|Let|Var|Return)\b/.exec(
    codeOn(source, line),
  )?.[0];
  if (keyword) return { line, message: didYouMean(keyword, keyword.toLowerCase()) };
  const unmatched = findUnmatched(source);
  if (unmatched) {
    const { bracket, closer } = unmatched;
    return {
      line: unmatched.line,
      message: closer
        ? say('error.unclosed', { bracket, closer })
        : say('error.unopened', { bracket }),
    };
  }
  return { line, message: say('error.syntax', { detail: failure.message }) };
}

/** Slips that JavaScript accepts, and that may be why an answer is wrong. */
const TRAPS = [
  [/[\w\]] *=\+/, 'trap.plus'],
  [/\bfor *\([\w ]+ in game\.pipes/, 'trap.in'],
] as const;

export function explainTrap(source: string): string | null {
  const trap = TRAPS.find(([pattern]) => pattern.test(bareCode(source)));
  return trap ? say(trap[1]) : null;
}

/** A failure in a beginner's words. `line` is in their source, and `missing` is what they read in vain. */
export function explainFailure(
  source: string,
  failure: Failure,
  line: number | null,
  missing: readonly string[] = [],
): Explanation {
  if (failure.kind === 'endless') {
    // It was stopped somewhere in the loop's body, and the loop itself is what needs mending.
    const loops = [...source.matchAll(/\b(while|for|do)\b\s*[({]/g)].map(({ index }) =>
      lineAt(source, index),
    );
    return {
      line: loops.findLast((each) => each <= (line ?? 0)) ?? loops[0] ?? line,
      message: say('error.endless'),
    };
  }
  if (failure.kind !== 'thrown') return { line, message: say(`error.${failure.kind}`) };
  if (failure.name === 'SyntaxError') return explainSyntax(source, failure, line);
  const [, unknown] = /^'?([^']+?)'? is not defined/.exec(failure.message) ?? [];
  if (unknown) return { line, message: explainUnknown(source, codeOn(source, line), unknown) };
  const [, constant] = /^'(.+)' is read-only/.exec(failure.message) ?? [];
  if (constant) return { line, message: say('error.constant', { name: constant }) };
  const [, early] = /^(\S+) is not initialized/.exec(failure.message) ?? [];
  if (early) return { line, message: say('error.early', { name: early }) };
  const [, setting] = /\.(\w+Style|font|lineWidth) *\(/.exec(codeOn(source, line)) ?? [];
  if (setting) return { line, message: say('error.setting', { name: setting }) };
  const isOnLine = (path: string): boolean =>
    codeOn(source, line).includes(path.replace(/^\w+/, ''));
  const path = missing.findLast(isOnLine) ?? missing.findLast((each) => !mayBeOwn(each));
  return {
    line,
    message: path ? explainMissing(path) : say('error.thrown', { detail: failure.message }),
  };
}

export function explainAbsent(source: string, name: string, parameters: string): Explanation {
  const typed = namesDeclared(source).find((each) => each !== name && nameMeant(each, [name]));
  const line = typed ? lineAt(source, source.indexOf(typed)) : 1;
  return {
    line,
    message: typed
      ? say('error.misnamed', { typed, name })
      : say('error.absent', { name, parameters }),
  };
}
