// The names and values that a learner could have meant at a place in their code.
import { GIVEN_NAMES } from '../../program/program.js';
import {
  definitionsIn,
  isFunction,
  isInside,
  parse,
  scopeOf,
  type SyntaxNode,
} from '../../code/syntax.js';
import { STEPS, type StepName } from '../../steps/index.js';
import { itemsOf, ofType, type Subject } from './edit.js';

export const BUILT_IN_NAMES =
  'Math console Number String Array Object Image Audio parseInt true false null undefined'.split(
    ' ',
  );

export function namesInScope({ nodes, sharedNames }: Subject, at: SyntaxNode): string[] {
  const own = definitionsIn(nodes).filter((definition) => isInside(at, scopeOf(definition)));
  return [...new Set([...own.map(({ text }) => text), ...sharedNames, ...GIVEN_NAMES])];
}

/** The parameters of one of the step's functions, as the learner wrote them. */
export function parameterListOf({ nodes }: Subject, name: string): SyntaxNode | undefined {
  const owner = nodes.find(
    ({ type, text }) => type === 'VariableDefinition' && text === name,
  )?.parent;
  const written = owner && (isFunction(owner) ? owner : owner.children.find(isFunction));
  return written?.children.find(({ type }) => type === 'ParamList');
}

/** What the learner's code calls each of our names, such as `b` or `game.bird` for `bird`. */
export function rolesAt(subject: Subject, at: SyntaxNode): Map<string, string> {
  const roles = new Map<string, string>();
  for (const [name, ours] of Object.entries(STEPS[subject.step].functions)) {
    const list = parameterListOf(subject, name);
    if (!list?.parent || !isInside(at, list.parent)) continue;
    const theirs = itemsOf(list);
    ours.split(', ').forEach((role, index) => theirs[index] && roles.set(role, theirs[index].text));
  }
  const game = roles.get('game');
  if (game && !roles.has('bird')) roles.set('bird', `${game}.bird`);
  const loopVariable = definitionsIn(subject.nodes).findLast(
    (node) =>
      isInside(at, scopeOf(node)) &&
      node.text !== 'i' &&
      (node.parent?.type === 'ForOfSpec' ||
        /\.pipes\b/.test(
          (node.parent?.type === 'ParamList'
            ? node.parent.parent?.parent?.parent?.children[0]
            : node.parent?.type === 'VariableDeclaration'
              ? node.parent
              : undefined
          )?.text ?? '',
        )),
  );
  const indexed = ofType(subject.nodes, /^MemberExpression$/).find(({ text }) =>
    /^[\w.]*pipes\[\w+\]$/.test(text),
  );
  const pipe = loopVariable ?? indexed;
  if (pipe && !roles.has('pipe')) roles.set('pipe', pipe.text);
  return roles;
}

/** A name, a chain of properties or a number, that is not part of a longer chain. */
export const isTerm = ({ type, parent, from }: SyntaxNode): boolean =>
  /^(VariableName|MemberExpression|Number)$/.test(type) &&
  !(parent?.from === from && /^(Member|Call)Expression$/.test(parent.type));

const answerTerms = new Map<StepName, string[]>();

export interface Term {
  /** As our answer writes it. */
  readonly ours: string;
  /** As the learner would. */
  readonly text: string;
}

/** The values that our answer uses, and that can be written at this place. A right answer needs few others. */
export function termsAt(subject: Subject, at: SyntaxNode): Term[] {
  const { step } = subject;
  if (!answerTerms.has(step))
    answerTerms.set(step, [
      ...new Set(
        parse(STEPS[step].answer)
          .filter(isTerm)
          .map(({ text }) => text),
      ),
    ]);
  const roles = rolesAt(subject, at);
  return (answerTerms.get(step) ?? []).flatMap((ours) => {
    const [root = ''] = /^[a-z]\w*/.exec(ours) ?? [];
    if (!root) return step === 'draw' && /^[1-9]/.test(ours) ? [] : [{ ours, text: ours }];
    const theirs = roles.get(root);
    return theirs && !ours.startsWith('ctx.')
      ? [{ ours, text: theirs + ours.slice(root.length) }]
      : [];
  });
}
