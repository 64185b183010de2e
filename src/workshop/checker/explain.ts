import { nameMeant } from '../../settings/near-names.js';
import { GIVEN_NAMES } from '../program.js';
import { METHODS, STYLES } from '../sandbox/recorder.js';
import type { Failure, Notes } from '../sandbox/sandbox.js';
import { bareCode, findUnmatched, lineAt, namesDeclared } from '../syntax.js';
import { say } from '../words.js';

export interface Explanation {
  readonly message: string;
  readonly line: number | null;
}

const PROPERTIES: Record<string, readonly string[]> = {
  bird: ['y', 'velocity'],
  pipe: ['x', 'gapTop', 'gapBottom', 'passed'],
  game: ['tick', 'score', 'lost', 'owed', 'bird', 'pipes'],
  event: ['key', 'code', 'repeat', 'preventDefault'],
  ctx: [...METHODS, ...Object.keys(STYLES)],
};

const PAGE_NAMES =
  /^(document|window|canvas|requestAnimationFrame|set(Timeout|Interval)|addEventListener|alert|fetch|Image|Audio|Path2D|localStorage)$/;

/** What to say of a property, such as "bird.x", that was used and does not exist. */
function explainMissing(path: string): string {
  const [owner = '', property = ''] = path.split('.');
  const known = PROPERTIES[owner] ?? [];
  const meant = nameMeant(property, known);
  if (meant) return say('error.meant', { name: path, meant: `${owner}.${meant}` });
  if (owner === 'ctx') return say('error.canvas', { name: path });
  return say(path === 'bird.x' ? 'error.birdX' : 'error.property', {
    name: path,
    owner,
    known: known.join(', '),
  });
}

const ownersOf = (property: string): string[] =>
  Object.keys(PROPERTIES).filter((owner) => PROPERTIES[owner]?.includes(property));

/** A learner may hang a note of their own on what they are given, such as `pipe.counted`. */
function mayBeOwn(path: string): boolean {
  const [owner = '', property = ''] = path.split('.');
  return (
    owner !== 'event' &&
    !/^[xy]$|top|bottom|width|height|size|radius|gap|over|dead/i.test(property) &&
    !nameMeant(property, PROPERTIES[owner] ?? [])
  );
}

/** The slip of a name that lies behind a wrong answer, if any. Where nothing works, any odd name is suspect. */
export function explainSlip({ missing, globals }: Notes, nothingWorks: boolean): string | null {
  const path = missing.find((each) => nothingWorks || !mayBeOwn(each));
  if (path) return explainMissing(path);
  const name = globals.find((each) => nothingWorks && ownersOf(each).length > 0);
  return name ? say('error.meant', { name, meant: `${ownersOf(name)[0]}.${name}` }) : null;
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

function explainUnknown(source: string, name: string): string {
  const declared = namesDeclared(source, { anywhere: true });
  const owners = ownersOf(name);
  const owner = owners.find((each) => declared.includes(each)) ?? owners[0];
  const meant = nameMeant(
    name,
    [...declared, ...GIVEN_NAMES, 'Math', 'console', 'true', 'false'].filter(
      (each) => each !== name,
    ),
  );
  if (PAGE_NAMES.test(name)) return say('error.page', { name });
  if (meant) return say('error.meant', { name, meant });
  return owner
    ? say('error.meant', { name, meant: `${owner}.${name}` })
    : say('error.unknown', { name });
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
  if (unknown) return { line, message: explainUnknown(source, unknown) };
  const [, constant] = /^'(.+)' is read-only/.exec(failure.message) ?? [];
  if (constant) return { line, message: say('error.constant', { name: constant }) };
  const [, early] = /^(\S+) is not initialized/.exec(failure.message) ?? [];
  if (early) return { line, message: say('error.early', { name: early }) };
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
