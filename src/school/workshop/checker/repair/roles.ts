// Compares a learner's code with our answer, place by place. A name is proposed only where our
// answer has it in the same role, such as the same argument or the same side of the same comparison.
import { parse, isHeadOf, type SyntaxNode } from '../../code/syntax.js';
import { parametersOf, STEPS, type StepName } from '../../steps/index.js';
import { isComparison, itemsOf, ofType, withoutBrackets, type Subject } from './edit.js';
import { inTheirNames, thingOf } from './vocabulary.js';

/** A name, a chain of properties or a number, that is not part of a longer chain. */
export const isTerm = (node: SyntaxNode): boolean =>
  /^(VariableName|MemberExpression|Number)$/.test(node.type) &&
  !isHeadOf(node, 'MemberExpression') &&
  !isHeadOf(node, 'CallExpression');

const joined = (left: string, operator: string, right: string): string =>
  (/^[+*]$/.test(operator) ? [left, right].sort() : [left, right]).join(` ${operator} `);

/** An expression without its layout, and in our names. */
function formOf(subject: Subject, expression: SyntaxNode): string {
  const node = withoutBrackets(expression);
  const thing = thingOf(subject, node);
  if (thing || node.children.length === 0) return thing ?? node.text;
  const parts = node.children.map((child) => formOf(subject, child));
  const [left = '', operator = '', right = ''] = parts;
  return node.type === 'BinaryExpression' ? joined(left, operator, right) : parts.join('');
}

const argumentRole = (list: SyntaxNode, index: number): string =>
  `argument ${index} of ${list.parent?.children[0]?.text.split('.').at(-1)}`;

/** What surrounds an expression, in words that are the same wherever it does the same job. */
function roleOf(subject: Subject, node: SyntaxNode): string {
  const { parent } = node;
  if (!parent) return '';
  const [left, operator, right] = parent.children;
  if (parent.type === 'ParenthesizedExpression') return roleOf(subject, parent);
  if (parent.type === 'ArgList') return argumentRole(parent, itemsOf(parent).indexOf(node));
  if (parent.type === 'Property') return `property ${left?.text}`;
  if (!/^(Binary|Assignment)Expression$/.test(parent.type) || !left || !operator || !right)
    return parent.type === 'UnaryExpression' ? `after ${left?.text}` : parent.type;
  const other = formOf(subject, node === left ? right : left);
  if (isComparison(parent)) return `compared with ${other}`;
  return node === left ? joined('_', operator.text, other) : joined(other, operator.text, '_');
}

interface OurTerm {
  readonly text: string;
  readonly role: string;
}

interface Answer {
  readonly terms: readonly OurTerm[];
  /** The form of each sum, product and comparison. */
  readonly operations: readonly string[];
}

const answers = new Map<StepName, Answer>();

function readAnswer(step: StepName): Answer {
  const source = STEPS[step].answer;
  const nodes = parse(source);
  const subject = { step, source, nodes, error: null, otherSources: [] };
  return {
    terms: nodes.filter(isTerm).map((node) => ({ text: node.text, role: roleOf(subject, node) })),
    operations: ofType(nodes, /^BinaryExpression$/).map((node) => formOf(subject, node)),
  };
}

function answerOf(step: StepName): Answer {
  const answer = answers.get(step) ?? readAnswer(step);
  answers.set(step, answer);
  return answer;
}

export interface Term {
  /** As our answer writes it. */
  readonly ours: string;
  /** As the learner would. */
  readonly text: string;
}

const termsWhere = (subject: Subject, at: SyntaxNode, fits: (term: OurTerm) => boolean): Term[] =>
  answerOf(subject.step)
    .terms.filter(fits)
    .flatMap(({ text: ours }) => {
      const text = inTheirNames(subject, at, ours);
      return text ? [{ ours, text }] : [];
    });

/** What our answer has in the role that this expression has, or under its name, as `game.score` for `score`. */
export function termsInRoleOf(subject: Subject, node: SyntaxNode): Term[] {
  const wanted = roleOf(subject, node);
  return termsWhere(
    subject,
    node,
    ({ text, role }) => role === wanted || text.endsWith(`.${node.text}`),
  );
}

export const termsForArgument = (subject: Subject, list: SyntaxNode, index: number): Term[] =>
  termsWhere(subject, list, ({ role }) => role === argumentRole(list, index));

/** Whether our answer has this operation. Each side is a piece of the learner's code, or a name of ours. */
export function isInOurAnswer(
  subject: Subject,
  left: SyntaxNode,
  operator: string,
  right: SyntaxNode | string,
): boolean {
  const second = typeof right === 'string' ? right : formOf(subject, right);
  return answerOf(subject.step).operations.includes(
    joined(formOf(subject, left), operator, second),
  );
}

/** The game's values and functions that our answer for a step uses. */
export function namesUsedBy(step: StepName): string[] {
  const used = parse(STEPS[step].answer).filter((node) =>
    isHeadOf(node, 'CallExpression')
      ? parametersOf(node.text)
      : isTerm(node) && /^([A-Z]|(bird|pipe|game|event)\.|(dt|seconds)$)/.test(node.text),
  );
  return [...new Set(used.map(({ text }) => text))];
}
