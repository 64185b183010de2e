// The names that a learner's code can use, and what it calls the things of the game.
import { GIVEN_NAMES } from '../../program/program.js';
import {
  ancestorsOf,
  definitionsIn,
  isFunction,
  isInside,
  parse,
  scopeOf,
  topLevelNames,
  isHeadOf,
  type SyntaxNode,
} from '../../code/syntax.js';
import { STEPS } from '../../steps/index.js';
import { itemsOf, type Subject } from './edit.js';

export const BUILT_IN_NAMES =
  'Math console Number String Array Object Image Audio Date JSON parseInt true false null undefined'.split(
    ' ',
  );

/** Every finder asks about each name in the code, so what a subject declares is worked out once. */
function once<Value>(work: (subject: Subject) => Value): (subject: Subject) => Value {
  const values = new WeakMap<Subject, Value>();
  return (subject) => {
    if (!values.has(subject)) values.set(subject, work(subject));
    return values.get(subject) as Value;
  };
}

const declarationsOf = once(({ nodes }) =>
  definitionsIn(nodes).map((node) => ({ node, scope: scopeOf(node) })),
);

/** The declarations of this step that can be seen from a place. */
export const definitionsAt = (subject: Subject, at: SyntaxNode): SyntaxNode[] =>
  declarationsOf(subject).flatMap(({ node, scope }) => (isInside(at, scope) ? [node] : []));

const namesFromOutside = once(({ otherSources }) => [
  ...otherSources.flatMap(topLevelNames),
  ...GIVEN_NAMES,
]);

export const namesInScope = (subject: Subject, at: SyntaxNode): string[] => [
  ...definitionsAt(subject, at).map(({ text }) => text),
  ...namesFromOutside(subject),
];

/** The variables and properties that any step of the learner's gives a value of its own. */
export const namesThatAreSet = once(
  ({ nodes, otherSources }) =>
    new Set(
      [nodes, ...otherSources.map(parse)].flat().flatMap((node) => {
        if (node.type === 'PropertyDefinition') return [`.${node.text}`];
        const isSet =
          isHeadOf(node, 'AssignmentExpression') &&
          /^(\?\?|\|\|)?=$/.test(node.parent?.children[1]?.text ?? '');
        return isSet ? [node.text.slice(Math.max(node.text.lastIndexOf('.'), 0))] : [];
      }),
    ),
);

/** The parameters of one of the step's functions, as the learner wrote them. */
export function parameterListOf(subject: Subject, name: string): SyntaxNode | undefined {
  const owner = declarationsOf(subject).find(({ node }) => node.text === name)?.node.parent;
  const written = owner && (isFunction(owner) ? owner : owner.children.find(isFunction));
  return written?.children.find(({ type }) => type === 'ParamList');
}

/** Whether a declared name stands for one pipe: that of a loop or a callback over the list, or an item of it. */
function isPipe(definition: SyntaxNode): boolean {
  const [owner, , , call] = ancestorsOf(definition);
  if (owner?.type === 'ForOfSpec') return /pipes\)$/.test(owner.text);
  if (owner?.type === 'ParamList')
    return itemsOf(owner)[0] === definition && /pipes\.\w+$/.test(call?.children[0]?.text ?? '');
  const value = owner?.children[owner.children.indexOf(definition) + 2];
  return /pipes\[\w+\]$/.test(value?.text ?? '');
}

const firstIndexedPipe = once(({ nodes }) =>
  nodes.find(
    ({ type, text }) => type === 'MemberExpression' && /^[\w.]+\.pipes\[\w+\]$/.test(text),
  ),
);

/** What the learner's code calls each of our things at a place, such as `b` or `game.bird` for `bird`. */
export function theirNamesAt(subject: Subject, at: SyntaxNode): Map<string, string> {
  const names = new Map<string, string>();
  for (const [name, ours] of Object.entries(STEPS[subject.step].functions)) {
    const list = parameterListOf(subject, name);
    if (!list?.parent || !isInside(at, list.parent)) continue;
    const theirs = itemsOf(list);
    ours.split(', ').forEach((our, index) => theirs[index] && names.set(our, theirs[index].text));
  }
  const game = names.get('game');
  if (game) names.set('bird', `${game}.bird`).set('pipes', `${game}.pipes`);
  const pipe = definitionsAt(subject, at).findLast(isPipe) ?? firstIndexedPipe(subject);
  if (pipe && !names.has('pipe')) names.set('pipe', pipe.text);
  return names;
}

/** Which of our things a piece of code is, such as `bird` for `game.bird`. */
export const thingOf = (subject: Subject, node: SyntaxNode): string | undefined =>
  /^(VariableName|MemberExpression)$/.test(node.type)
    ? [...theirNamesAt(subject, node)].find(([, theirs]) => theirs === node.text)?.[0]
    : undefined;

/** Code of ours, such as `bird.y + BIRD_SIZE`, as the learner would write it here. Undefined if they could not. */
export function inTheirNames(subject: Subject, at: SyntaxNode, ours: string): string | undefined {
  const [root] = /^[a-z]\w*/.exec(ours) ?? [];
  const theirs = root ? theirNamesAt(subject, at).get(root) : '';
  return theirs === undefined ? undefined : theirs + ours.slice(root?.length);
}
