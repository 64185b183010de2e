import type { SyntaxNode } from '../../code/syntax.js';
import type { Change, Range } from '../../code/text.js';
import { quoted, type Message } from '../../messages/message.js';
import type { StepError } from '../../program/load.js';
import type { StepName } from '../../steps/index.js';
import type { Slip } from './words.js';

/** A slip in a learner's code, and the small change that would put it right. */
export interface Edit {
  /** The name that a result gives to the slip. */
  readonly mistake: string;
  readonly advice: Message;
  /** The place to show the learner. */
  readonly at: Range;
  /** Empty where only the learner can write the fix. */
  readonly changes: readonly Change[];
  /** Whether the code is faulty here whatever else it does. Any other edit is offered only if it makes the step right. */
  readonly isCertain?: boolean;
  /** Whether the learner may have written this to change the rules. */
  readonly mayBeMeant?: boolean;
  /** The other places that have the same slip. `changes` mends those too. */
  readonly alsoAt?: readonly Range[];
}

/** What is known of the code that is to be repaired. */
export interface Subject {
  readonly step: StepName;
  readonly source: string;
  readonly nodes: readonly SyntaxNode[];
  readonly error: StepError | null;
  /** The code of the learner's other steps. */
  readonly otherSources: readonly string[];
}

/** Lists the edits of one family, the likeliest first. */
export type EditFinder = (subject: Subject) => Iterable<Edit>;

type Piece = Range & { readonly text?: string };
/** For the slip's sentence. Text is a piece of code. */
type Values = Readonly<Record<string, string | Message>>;

/** `old` in the slip's sentence is the text at this place, unless `values` has another. */
export const editOf = (
  slip: Slip,
  { from, to, text = '' }: Piece,
  changes: readonly Change[],
  values: Values = {},
): Edit => ({
  mistake: slip.replace(/\..*/, ''),
  advice: {
    name: `slip.${slip}`,
    values: Object.fromEntries(
      Object.entries<string | Message>({ old: text, ...values }).map(([key, value]) => [
        key,
        typeof value === 'string' ? quoted(value) : value,
      ]),
    ),
  },
  at: { from, to },
  changes,
});

export const replace = (slip: Slip, piece: Piece, insert: string, values: Values = {}): Edit =>
  editOf(slip, piece, [{ from: piece.from, to: piece.to, insert }], {
    new: insert.trim(),
    ...values,
  });

export const wrap = (
  slip: Slip,
  piece: Piece,
  before: string,
  after: string,
  values: Values = {},
): Edit => replace(slip, piece, `${before}${piece.text}${after}`, values);

export const swap = (slip: Slip, first: Required<Piece>, second: Required<Piece>): Edit =>
  editOf(
    slip,
    { from: first.from, to: second.to },
    [
      { from: first.from, to: first.to, insert: second.text },
      { from: second.from, to: second.to, insert: first.text },
    ],
    { old: first.text, new: second.text },
  );

export const certain = (edit: Edit): Edit => ({ ...edit, isCertain: true });

/** Several edits as one, which is explained by the first. */
export const together = ([first, ...rest]: readonly Edit[]): Edit[] =>
  first
    ? [
        {
          ...first,
          changes: [first, ...rest].flatMap(({ changes }) => changes),
          alsoAt: rest.map(({ at }) => at),
        },
      ]
    : [];

/** A habit shows in more than one place, so the edits of each slip are also tried as one. */
export function withHabits(edits: readonly Edit[]): Edit[] {
  const habits = [...new Set(edits.map(({ advice }) => advice.name))].flatMap((name) => {
    const alike = edits.filter(({ advice }) => advice.name === name);
    const areApart = alike.every(({ at }, index) => at.from >= (alike[index - 1]?.at.to ?? 0));
    const isCertain = alike.every((edit) => edit.isCertain);
    return alike.length > 1 && areApart
      ? together(alike).map((edit) => ({ ...edit, isCertain }))
      : [];
  });
  return [...edits, ...habits];
}

export const ofType = (nodes: readonly SyntaxNode[], type: RegExp): SyntaxNode[] =>
  nodes.filter((node) => type.test(node.type));

/** The items between a list's brackets and commas, or a block's statements. */
export const itemsOf = ({ children }: SyntaxNode): SyntaxNode[] =>
  children.filter(({ type }) => !/^[()[\]{},;]$/.test(type));

export const withoutBrackets = (node: SyntaxNode): SyntaxNode =>
  node.type === 'ParenthesizedExpression' && node.children[1]
    ? withoutBrackets(node.children[1])
    : node;

export const operatorOf = (node: SyntaxNode | null | undefined): string =>
  node?.type === 'BinaryExpression' ? (node.children[1]?.text ?? '') : '';

export const isComparison = (node: SyntaxNode | null | undefined): boolean =>
  /^([<>]=?|[=!]==?)$/.test(operatorOf(node));
