// An answer that is held back is a comment in the program. It runs, and is not there to read.
import { parse } from '../code/syntax.js';
import { functionsOf, STEP_NAMES, STEPS, type StepName } from '../steps/index.js';

const COMMENT = /^[ \t]*\/\/ Our (\w+) is hidden here\./gm;

/** What stands in the place of our answer for a step. */
export const hiddenAnswer = (step: StepName): string =>
  functionsOf(step)
    .map((name) => `// Our ${name} is hidden here. It runs until you write your own.`)
    .join('\n');

/** Our own functions that a program asks for by those comments, each with its text. */
export function hiddenFunctionsIn(program: string): [name: string, text: string][] {
  const names = [...program.matchAll(COMMENT)].map(([, name]) => name);
  return STEP_NAMES.filter((step) => functionsOf(step).some((name) => names.includes(name)))
    .flatMap((step) => parse(STEPS[step].answer)[0].children)
    .map(({ children, text }): [string, string] => [children[1]?.text ?? '', text])
    .filter(([name]) => names.includes(name));
}

const inHex = (text: string): string =>
  text.replace(
    /[^]/g,
    (character) => `\\x${character.charCodeAt(0).toString(16).padStart(2, '0')}`,
  );

/** A statement that gives one of those functions to a program that has none of its own. */
export const supplyOf = ([name, text]: [string, string]): string =>
  `${name} ??= eval('${inHex(`(${text})`)}');`;
