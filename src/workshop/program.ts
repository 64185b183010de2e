import { CONSTANTS, NEW_GAME } from '../teaching/program.js';
import { functionsOf, STEP_NAMES, STEPS, type Sources, type StepName } from './steps.js';
import { namesDeclared } from './syntax.js';

export const GIVEN = `${Object.entries(CONSTANTS)
  .map(([name, value]) => `const ${name} = ${value};`)
  .join('\n')}\n\n${NEW_GAME}`;

export const GIVEN_NAMES = [
  ...Object.keys(CONSTANTS),
  'newGame',
  ...STEP_NAMES.flatMap(functionsOf),
];

/** A whole game, and the way back from one of its lines to a learner's. */
export interface Program {
  readonly text: string;
  /** Null for a line of ours. */
  placeOf(line: number): Place | null;
}

export interface Place {
  readonly step: StepName;
  readonly line: number;
}

export const lineCount = (text: string): number => text.split('\n').length;

/** The learner's code where there is any, and our answers for the rest. */
export function programOf(sources: Sources): Program {
  const taken = new Set(GIVEN_NAMES);
  const starts: { step: StepName; first: number; last: number }[] = [];
  let text = GIVEN;
  for (const step of STEP_NAMES) {
    const source = sources[step] ?? STEPS[step].answer;
    const functions = functionsOf(step);
    const own = namesDeclared(source).filter((name) => !functions.includes(name));
    // Steps share their variables and helpers, but one name cannot be declared twice in one scope.
    const clash = own.find((name) => taken.has(name));
    const shared = [...new Set(own)].filter((name) => !taken.has(name));
    const list = `{ ${[...functions, ...shared].join(', ')} }`;
    text += clash
      ? `\n\n// This part has its own ${clash}, which it keeps to itself.\nconst ${list} = (() => {\n`
      : '\n\n';
    const first = lineCount(text);
    text += source;
    if (sources[step] !== undefined) starts.push({ step, first, last: lineCount(text) });
    if (clash) text += `\nreturn ${list};\n})();`;
    shared.forEach((name) => taken.add(name));
  }
  return {
    text,
    placeOf(line) {
      const start = starts.find(({ first, last }) => first <= line && line <= last);
      return start ? { step: start.step, line: line - start.first + 1 } : null;
    },
  };
}
