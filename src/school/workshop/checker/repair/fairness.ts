// An edit that passes the trials may still be a trick. These are the guesses that no teacher would offer.
import { parse, type SyntaxNode } from '../../code/syntax.js';
import { lineAt } from '../../code/text.js';
import { STEPS, type StepName } from '../../steps/index.js';
import type { Edit } from './edit.js';

const bare = (line: string): string => line.replace(/\/\/.*|\s/g, '').replace(/[;{]$/, '');

/** The line that a message would be about, without its layout. */
export const lineOf = (source: string, position: number): string =>
  bare(source.split('\n')[lineAt(source, position) - 1] ?? '');

/** The lines that we gave, and those that our answer has too. One that is written twice may be one too many. */
export function rightLinesIn(step: StepName, source: string): string[] {
  const ours = `${STEPS[step].starter}\n${STEPS[step].answer}`.split('\n').map(bare);
  const lines = source.split('\n').map(bare);
  return lines.filter(
    (line) =>
      /\w/.test(line) && ours.includes(line) && lines.indexOf(line) === lines.lastIndexOf(line),
  );
}

/** A larger number for code with more of our answer's lines. A line that is only begun counts for half. */
export function likenessToOurs(step: StepName, source: string): number {
  const ours = STEPS[step].answer.split('\n').map(bare);
  const lines = source.split('\n').map(bare);
  return ours.reduce(
    (sum, our) =>
      sum +
      Number(lines.includes(our)) +
      Number(lines.some((line) => line.includes('=') && our.startsWith(line))),
    0,
  );
}

export const changesAnyOf = (
  lines: readonly string[],
  source: string,
  { changes }: Edit,
): boolean => changes.some(({ from }) => lines.includes(lineOf(source, from)));

const isConstant = ({ text }: SyntaxNode): boolean => !/[a-z]/.test(text);

/** A test that is always the same, a term that cancels, a comma that drops a value, or an operator that only suits one value. */
function isTrick({ type, children, parent }: SyntaxNode): boolean {
  const [left, { text: operator = '' } = {}, right] = children;
  if (type === 'SequenceExpression') return true;
  if (!/^(Binary|Assignment)Expression$/.test(type) || !left || !right) return false;
  const isTest = /^([<>]=?|[=!]==?)$/.test(operator);
  return (
    (left.text === right.text && operator !== '*') ||
    (isTest && isConstant(left) && isConstant(right)) ||
    (/^[-+*]=?$/.test(operator) && [left, right].some(({ text }) => text === '0')) ||
    (/^\/=?$|^\*=$/.test(operator) && right.text === '1') ||
    (/^[-+]=$/.test(operator) && /\.(lost|passed)$/.test(left.text)) ||
    (operator === '%' && !/^[^]*%[^]*[=<>]/.test(parent?.text ?? ''))
  );
}

export const addsTrick = (before: string, after: string): boolean =>
  parse(after).filter(isTrick).length > parse(before).filter(isTrick).length;
