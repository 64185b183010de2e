import type { SyntaxNode } from '../../code/syntax.js';
import type { Change, Range } from '../../code/text.js';
import { quoted, type Message } from '../../messages/message.js';
import type { StepError } from '../../program/load.js';
import type { StepName } from '../../steps/index.js';
import type { Slip } from './words.js';

/** A small change to a learner's code, and the slip that it would put right. */
export interface Edit {
  readonly slip: Slip;
  /** The place to show the learner. */
  readonly at: Range;
  readonly changes: readonly Change[];
  /** For the slip's sentence. `old` and `new` are the changed text, unless they are given. */
  readonly values: Readonly<Record<string, string | Message>>;
  /** Whether the code is faulty here whatever else it does. Any other edit is only a guess until it passes the check. */
  readonly isCertain?: boolean;
}

export const adviceOf = ({ slip, values }: Edit): Message => ({
  name: `slip.${slip}`,
  values: Object.fromEntries(
    Object.entries(values).map(([key, value]) => [
      key,
      typeof value === 'string' ? quoted(value) : value,
    ]),
  ),
});

/** What is known of the code that is to be repaired. */
export interface Subject {
  readonly step: StepName;
  readonly source: string;
  readonly nodes: readonly SyntaxNode[];
  readonly error: StepError | null;
  /** The top-level names of the learner's other steps. */
  readonly sharedNames: readonly string[];
}

/** Lists the edits of one family, the likeliest first. */
export type EditFinder = (subject: Subject) => Iterable<Edit>;

type Piece = Range & { readonly text?: string };

export const replace = (
  slip: Slip,
  { from, to, text = '' }: Piece,
  insert: string,
  values: Edit['values'] = {},
): Edit => ({
  slip,
  at: { from, to },
  changes: [{ from, to, insert }],
  values: { old: text, new: insert.trim(), ...values },
});

export const wrap = (
  slip: Slip,
  piece: Piece,
  before: string,
  after: string,
  values: Edit['values'] = {},
): Edit => replace(slip, piece, `${before}${piece.text}${after}`, values);

export const swap = (slip: Slip, first: SyntaxNode, second: SyntaxNode): Edit => ({
  slip,
  at: { from: first.from, to: second.to },
  changes: [
    { from: first.from, to: first.to, insert: second.text },
    { from: second.from, to: second.to, insert: first.text },
  ],
  values: { old: first.text, new: second.text },
});

export const certain = (edit: Edit): Edit => ({ ...edit, isCertain: true });

/** Several edits as one, which is explained by the first. */
export const together = (edits: readonly Edit[]): Edit[] =>
  edits[0] ? [{ ...edits[0], changes: edits.flatMap(({ changes }) => changes) }] : [];

export const ofType = (nodes: readonly SyntaxNode[], type: RegExp): SyntaxNode[] =>
  nodes.filter((node) => type.test(node.type));

/** The items between a list's brackets and commas, or a block's statements. */
export const itemsOf = ({ children }: SyntaxNode): SyntaxNode[] =>
  children.filter(({ type }) => !/^[()[\]{},;]$/.test(type));
