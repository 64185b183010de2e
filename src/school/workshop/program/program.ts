import { CONSTANTS, NEW_GAME } from '../../../article/examples/plain-game.js';
import {
  functionsOf,
  STEP_NAMES,
  STEPS,
  type DraftName,
  type Sources,
  type StepName,
} from '../steps/index.js';
import { isInside, parse, topLevelNames, UNREADABLE, type SyntaxNode } from '../code/syntax.js';
import { lineCount } from '../code/text.js';

export const GIVEN = `${Object.entries(CONSTANTS)
  .map(([name, value]) => `const ${name} = ${value};`)
  .join('\n')}\n\n${NEW_GAME}`;

export const GIVEN_NAMES = [
  ...Object.keys(CONSTANTS),
  'newGame',
  ...STEP_NAMES.flatMap(functionsOf),
];

/** A whole game's code. */
export interface Program {
  readonly text: string;
  /** The code of each step that is not just our answer. The studio's program has none. */
  readonly sources: Sources;
  /** Where a line of the text came from. Null for a line of ours. */
  placeOf(line: number): Place | null;
}

export interface Place {
  readonly step: DraftName;
  readonly line: number;
}

/** The comment that begins each part of a program. */
const heading = (title: string): string => `// ===== ${title} =====`;
const HEADING = /^[ \t]*\/\/ ===== (.+) =====[ \t]*$/m;

/** The text under each step's heading, and under `rest` all other text. */
export function splitProgram(text: string): Sources & { readonly rest: string } {
  const [opening = '', ...pieces] = text.split(HEADING);
  const parts: Partial<Record<StepName, string>> & { rest: string } = { rest: opening };
  for (let index = 0; index < pieces.length; index += 2) {
    const step = STEP_NAMES.find((name) => name === pieces[index]);
    const body = pieces[index + 1] ?? '';
    if (step && !(step in parts)) parts[step] = body.replace(/^\n|\n+$/g, '');
    else parts.rest += body;
  }
  return parts;
}

/**
 * Our answer, after the learner's own top-level variables and helpers for that step. Other steps
 * may be using those, so they stay even when the step's own functions cannot.
 */
export function answerWithHelpers(step: StepName, source: string): string {
  const [root, ...nodes] = parse(source);
  /** The names that a statement declares or sets. Null for a statement that does something else. */
  const namesSetBy = ({ type, text, children: [first] }: SyntaxNode): string[] | null => {
    if (type.endsWith('Declaration')) return topLevelNames(text);
    return first?.type === 'AssignmentExpression' ? [first.children[0]?.text ?? ''] : null;
  };
  const helpers = root.children.filter(
    (node) =>
      namesSetBy(node)?.every((name) => !GIVEN_NAMES.includes(name)) &&
      !nodes.some((each) => each.type === UNREADABLE && isInside(each, node)),
  );
  return [...helpers.map(({ text }) => text), STEPS[step].answer].join('\n\n');
}

/** The learner's code where there is any, and our answers for the rest. */
export function programOf(sources: Sources): Program {
  const taken = new Set(GIVEN_NAMES);
  const ranges: { step: StepName; first: number; last: number }[] = [];
  let text = GIVEN;
  for (const step of STEP_NAMES) {
    const source = sources[step];
    const functions = functionsOf(step);
    const declared = source ? topLevelNames(source) : [];
    const own = declared.filter((name) => !functions.includes(name));
    // Steps share their variables and helpers, but one name cannot be declared twice in one scope.
    const clash = own.find((name) => taken.has(name));
    const shared = own.filter((name) => !taken.has(name));
    const exported = `{ ${declared.filter((name) => functions.includes(name) || shared.includes(name)).join(', ')} }`;
    if (clash)
      text += `\n\n${heading(`${step} has its own ${clash}`)}\nconst ${exported} = (() => {`;
    text += `\n\n${heading(step)}\n`;
    const first = lineCount(text);
    text += source ?? STEPS[step].answer;
    if (source !== undefined) ranges.push({ step, first, last: lineCount(text) });
    if (clash) text += `\n\n${heading(`end of ${step}`)}\nreturn ${exported};\n})();`;
    shared.forEach((name) => taken.add(name));
  }
  return {
    text,
    sources,
    placeOf(line) {
      const range = ranges.find(({ first, last }) => first <= line && line <= last);
      return range ? { step: range.step, line: line - range.first + 1 } : null;
    },
  };
}
