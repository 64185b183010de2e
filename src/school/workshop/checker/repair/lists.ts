// Faults that come of taking a list for one of its items, or an object for one of its numbers.
import { isInside, isHeadOf, type SyntaxNode } from '../../code/syntax.js';
import { PROPERTIES } from '../../steps/index.js';
import { certain, editOf, ofType, operatorOf, replace, wrap } from './edit.js';
import type { Edit, EditFinder, Subject } from './edit.js';
import { thingOf } from './vocabulary.js';

/** A loop with `in` whose variable is used as a pipe, or one with `of` whose variable is used as a position. */
function* loopEdits(subject: Subject, head: SyntaxNode): Iterable<Edit> {
  const index = head.children.findIndex(({ type }) => type === 'in' || type === 'of');
  const [variable, word, list] = head.children.slice(index - 1);
  if (!variable || !word || !list || thingOf(subject, list) !== 'pipes') return;
  const uses = ofType(subject.nodes, /^VariableName$/).filter(
    (node) =>
      node.text === variable.text && node.from > head.to && isInside(node, head.parent ?? head),
  );
  const push = subject.nodes.find(
    (node) => node.text === `${list.text}.push` && isInside(node, head.parent ?? head),
  );
  if (push && subject.error && subject.error.failure.kind !== 'thrown')
    yield certain(editOf('growing-list', push, []));
  const isPosition = uses.some(({ parent }) => parent?.text === `${list.text}[${variable.text}]`);
  if (word.type === 'in' && uses.length > 0 && !isPosition)
    yield certain(replace('for-in', word, 'of'));
  if (word.type === 'of' && isPosition) yield certain(replace('for-in.of', word, 'in'));
}

function* thingEdits(subject: Subject, node: SyntaxNode): Iterable<Edit> {
  const { parent } = node;
  const thing = thingOf(subject, node);
  if (!parent || !thing) return;
  const [, operator, right] = parent.children;
  const assignment = isHeadOf(node, 'AssignmentExpression') ? operator?.text : undefined;
  if (thing === 'pipes') {
    if (isHeadOf(node, 'MemberExpression') && operator?.text === '.')
      if (PROPERTIES.pipe?.includes(right?.text ?? ''))
        yield certain(editOf('whole-list', node, [], { name: right?.text ?? '' }));
    if (assignment === '+=' && right) {
      const items = right.type === 'ArrayExpression' ? right.text.slice(1, -1) : right.text;
      const pushed = `${node.text}.push(${items})`;
      yield certain(replace('whole-list.sum', parent, pushed, { old: node.text }));
    }
  } else if (thing === 'pipe' || thing === 'bird') {
    const isNumber =
      /^([-+*/]|[<>]=?)$/.test(operatorOf(parent)) ||
      /^[-+*/]=$/.test(assignment ?? '') ||
      (assignment === '=' && /^-?([A-Z_]+|[\d.]+)$/.test(right?.text ?? ''));
    const meant = thing === 'pipe' ? 'x' : subject.step === 'flap' ? 'velocity' : 'y';
    if (!isNumber) return;
    const edit = wrap('whole-object', node, '', `.${meant}`);
    // Fall has two numbers that could be meant.
    yield certain(subject.step === 'fall' ? { ...edit, changes: [] } : edit);
  }
}

export const listEdits: EditFinder = function* (subject) {
  for (const node of subject.nodes)
    yield* /^For(In|Of)Spec$/.test(node.type)
      ? loopEdits(subject, node)
      : thingEdits(subject, node);
};
