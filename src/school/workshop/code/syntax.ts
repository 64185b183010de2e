import { parser } from '@lezer/javascript';
import type { Range } from './text.js';

/** A piece of a learner's code. `type` is the parser's name for it, such as `IfStatement` or `(`. */
export interface SyntaxNode {
  readonly type: string;
  readonly from: number;
  readonly to: number;
  readonly text: string;
  readonly parent: SyntaxNode | null;
  readonly children: SyntaxNode[];
}

/** The type of a node that the parser could not read. */
export const UNREADABLE = '⚠';

type Nodes = readonly [root: SyntaxNode, ...SyntaxNode[]];

/** One check asks about each of the nine steps several times. */
const MAX_REMEMBERED = 40;
const remembered = new Map<string, Nodes>();

/** Every node but the comments, each before its children. The first is the whole source. */
export function parse(source: string): Nodes {
  const nodes = remembered.get(source) ?? parseAfresh(source);
  remembered.delete(source);
  remembered.set(source, nodes);
  if (remembered.size > MAX_REMEMBERED) remembered.delete(remembered.keys().next().value ?? '');
  return nodes;
}

function parseAfresh(source: string): Nodes {
  const nodes: SyntaxNode[] = [];
  let parent: SyntaxNode | null = null;
  parser.parse(source).iterate({
    enter({ name: type, from, to }) {
      if (type.endsWith('Comment')) return false;
      const node = { type, from, to, text: source.slice(from, to), parent, children: [] };
      parent?.children.push(node);
      nodes.push((parent = node));
      return true;
    },
    leave() {
      parent = parent?.parent ?? null;
    },
  });
  return nodes as [SyntaxNode];
}

export const ancestorsOf = (node: SyntaxNode): SyntaxNode[] => {
  const ancestors: SyntaxNode[] = [];
  for (let each = node.parent; each; each = each.parent) ancestors.push(each);
  return ancestors;
};

/** Whether this begins its parent, which is of that type: what is called, or what is assigned to. */
export const isHeadOf = ({ parent, from }: SyntaxNode, type: string): boolean =>
  parent?.type === type && parent.from === from;

export const isInside = (node: Range, outer: Range): boolean =>
  node.from >= outer.from && node.to <= outer.to;

export const isFunction = ({ children }: SyntaxNode): boolean =>
  children.some(({ type }) => type === 'ParamList');

export const isLoop = ({ type }: SyntaxNode): boolean => /^(For|While|Do)Statement$/.test(type);

/** What a loop repeats, or what a function runs. */
export const bodyOf = ({ type, children }: SyntaxNode): SyntaxNode | undefined =>
  type === 'DoStatement' ? children[1] : children.at(-1);

/** The node inside which a declared name can be used. */
export function scopeOf(definition: SyntaxNode): SyntaxNode {
  const [owner, ...outer] = ancestorsOf(definition) as [SyntaxNode, ...SyntaxNode[]];
  const isVar = owner.children.some(({ type }) => type === 'var');
  // A function's own name belongs to the scope around it.
  const candidates = owner.type === 'FunctionDeclaration' ? outer : [owner, ...outer];
  const isScope = (node: SyntaxNode): boolean =>
    isFunction(node) || (!isVar && /^(Block|ForStatement|CatchClause)$/.test(node.type));
  return candidates.find(isScope) ?? (candidates.at(-1) as SyntaxNode);
}

export const definitionsIn = (nodes: readonly SyntaxNode[]): SyntaxNode[] =>
  nodes.filter(({ type }) => type === 'VariableDefinition');

/** The names that a source declares at its top level. */
export function topLevelNames(source: string): string[] {
  const definitions = definitionsIn(parse(source)).filter((node) => !scopeOf(node).parent);
  return [...new Set(definitions.map(({ text }) => text))];
}

/** The name of a function that is declared twice at the top level, if there is one. */
export const functionDeclaredTwice = (source: string): string | undefined =>
  definitionsIn(parse(source))
    .filter(({ parent }) => parent?.type === 'FunctionDeclaration' && !parent.parent?.parent)
    .filter((node) => node.parent?.children[1] === node)
    .map(({ text }) => text)
    .find((name, index, names) => names.indexOf(name) < index);

/** The names that are given a value with no `let`, `const` or `var`. */
export function undeclaredNames(source: string): string[] {
  const nodes = parse(source);
  const definitions = definitionsIn(nodes);
  const isAssigned = ({ type, parent, from }: SyntaxNode): boolean =>
    type === 'VariableName' &&
    (parent?.type === 'AssignmentExpression'
      ? parent.from === from
      : /^For(Of|In)Spec$/.test(parent?.type ?? '') && parent?.children[1]?.from === from);
  const isDeclared = (node: SyntaxNode): boolean =>
    definitions.some((each) => each.text === node.text && isInside(node, scopeOf(each)));
  const names = nodes.filter((node) => isAssigned(node) && !isDeclared(node));
  return [...new Set(names.map(({ text }) => text))];
}
