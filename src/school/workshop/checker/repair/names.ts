// Edits for names and properties that do not exist.
import { table } from '../../code/table.js';
import { nameMeant } from '../../../../ui/settings/near-names.js';
import { MEMBERS } from '../../program/members.js';
import { GIVEN_NAMES } from '../../program/program.js';
import { definitionsIn, type SyntaxNode } from '../../code/syntax.js';
import { parseColor } from '../../sandbox/css.js';
import { functionsOf, PROPERTIES, STEP_NAMES } from '../../steps/index.js';
import { isFromElsewhere } from '../../program/errors.js';
import { certain, itemsOf, ofType, replace, together, wrap } from './edit.js';
import type { Edit, EditFinder, Subject } from './edit.js';
import { BUILT_IN_NAMES, namesInScope, rolesAt, termsAt } from './vocabulary.js';
import { meaningOf, type Slip } from './words.js';

/** Words from other languages and libraries, and ours for the same thing. */
const FOREIGN_WORDS: Readonly<Record<string, string>> = table({
  None: 'null',
  print: 'console.log',
  append: 'push',
  add: 'push',
  size: 'length',
  count: 'length',
  Count: 'length',
  color: 'fillStyle',
  fillColor: 'fillStyle',
  drawText: 'fillText',
  text: 'fillText',
  drawRect: 'fillRect',
  any: 'some',
  each: 'forEach',
  minimum: 'min',
  'canvas.width': 'WIDTH',
  'canvas.height': 'HEIGHT',
});

/** What a name such as `birdBottom` stands for. */
const EDGES = table({
  'bird top': 'bird.y',
  'bird bottom': 'bird.y + BIRD_SIZE',
  'bird left': 'BIRD_X',
  'bird right': 'BIRD_X + BIRD_SIZE',
  'pipe left': 'pipe.x',
  'pipe right': 'pipe.x + PIPE_WIDTH',
});

const misspelling = (typed: string, meant: string): Slip =>
  typed.toLowerCase() === meant.toLowerCase() ? 'misspelled.capitals' : 'misspelled';

/** The same edit at every place where this text stands. */
const everywhere = (
  { nodes }: Subject,
  like: SyntaxNode,
  edit: (node: SyntaxNode) => Edit,
): Edit[] =>
  together(nodes.filter(({ type, text }) => type === like.type && text === like.text).map(edit));

/** Tries each value that could stand in the place of one that does not exist. */
function* standIns(subject: Subject, node: SyntaxNode): Iterable<Edit> {
  for (const { ours, text } of termsAt(subject, node)) {
    const meaning = meaningOf(ours);
    const slip = meaning ? 'unknown-name' : 'unknown-name.number';
    const edit = (each: SyntaxNode): Edit => replace(slip, each, text, { meaning: meaning ?? '' });
    yield* everywhere(subject, node, edit);
    yield edit(node);
  }
}

function* variableEdits(subject: Subject, node: SyntaxNode): Iterable<Edit> {
  const { text: name, parent } = node;
  const inScope = namesInScope(subject, node);
  const isOutOfScope = (each: SyntaxNode): boolean => !namesInScope(subject, each).includes(name);
  const rename = (slip: Slip, meant: string): Edit[] =>
    together(
      ofType(subject.nodes, /^VariableName$/)
        .filter((each) => each.text === name && isOutOfScope(each))
        .map((each) => replace(slip, each, meant)),
    );
  const roles = rolesAt(subject, node);
  // The learner means their own variable, and no other value would be honest advice.
  if (definitionsIn(subject.nodes).some(({ text }) => text === name) && !roles.has(name)) return;

  const role = roles.get(name);
  if (role) yield* rename(role.includes('.') ? 'missing-owner' : 'renamed', role).map(certain);
  for (const [owner, properties] of Object.entries(PROPERTIES)) {
    const theirs = roles.get(owner);
    if (theirs && properties.includes(name))
      yield* rename('missing-owner', `${theirs}.${name}`).map((edit) =>
        name.length > 1 ? certain(edit) : edit,
      );
  }
  const [, thing = '', edge = ''] =
    /^(bird|pipe)_?(top|bottom|left|right)(?:_?edge)?$/.exec(name.toLowerCase()) ?? [];
  const sum = EDGES[`${thing} ${edge}`]?.replace(/^[a-z]+/, (role) => roles.get(role) ?? role);
  if (sum)
    yield* rename('unknown-name.edge', sum.includes('+') ? `(${sum})` : sum).map((edit) =>
      certain({ ...edit, values: { old: name, new: sum } }),
    );
  const meant = nameMeant(name, [...inScope, ...BUILT_IN_NAMES]);
  if (meant) yield* rename(misspelling(name, meant), meant).map(certain);
  const foreign = FOREIGN_WORDS[name];
  if (foreign && /^(None|print)$/.test(name)) yield* rename('foreign-word', foreign).map(certain);
  if (Object.hasOwn(Math, name)) yield* rename('missing-owner', `Math.${name}`).map(certain);
  if (MEMBERS.ctx?.includes(name) && name !== 'canvas' && roles.has('ctx'))
    yield* rename('missing-owner', `${roles.get('ctx')}.${name}`);

  if (parent?.type === 'MemberExpression' && parent.from === node.from) {
    const property = parent.children[2]?.text ?? '';
    const chains = ofType(subject.nodes, /^MemberExpression$/).filter(
      ({ children }) => children[0]?.text === name,
    );
    if (FOREIGN_WORDS[parent.text])
      yield* together(
        chains.map((each) =>
          replace('foreign-word.canvas', each, FOREIGN_WORDS[each.text] ?? each.text),
        ),
      ).map(certain);
    if (roles.has(property))
      yield* everywhere(subject, parent, (each) =>
        replace('extra-owner', each, roles.get(property) ?? ''),
      ).map(certain);
    for (const [owner, theirs] of roles) {
      if (MEMBERS[owner]?.includes(property))
        yield* rename('renamed', theirs).map((edit) =>
          /^(ctx|event)$/.test(owner) ? certain(edit) : edit,
        );
    }
    yield* standIns(subject, parent);
  } else if (parent?.type === 'CallExpression' && parent.from === node.from) {
    const [argument] = itemsOf(parent.children[1] as SyntaxNode);
    if (name === 'len' && argument)
      yield certain(replace('foreign-word', parent, `${argument.text}.length`));
    for (const other of isFromElsewhere(name) ? [] : STEP_NAMES.flatMap(functionsOf))
      yield* rename('unknown-name.function', other);
  } else {
    const key =
      /^(K|KEY|VK)_(SPACE|UP)$|^UP_ARROW$/.test(name) && (/UP/.test(name) ? 'ArrowUp' : 'Space');
    if (key)
      yield certain(
        replace('key-name.constant', parent ?? node, `${roles.get('event')}.code === '${key}'`, {
          old: name,
        }),
      );
    const quoted = wrap('missing-quotes', node, "'", "'");
    yield parseColor(name) || /^(Space|ArrowUp)$/.test(name) ? certain(quoted) : quoted;
    // If the check passes with a number that means nothing to it, the value is the learner's own.
    yield {
      ...replace('unknown-name.own', { from: 0, to: 0 }, `const ${name} = 345;`, { old: name }),
      at: node,
    };
    yield* standIns(subject, node);
    for (const other of inScope.filter((each) => !GIVEN_NAMES.includes(each)))
      yield* rename('misspelled', other);
  }
}

function* propertyEdits(
  subject: Subject,
  node: SyntaxNode,
  known: readonly string[],
): Iterable<Edit> {
  const { text: name, parent } = node;
  const owner = parent?.children[0]?.text ?? '';
  const rename = (slip: Slip, meant: string): Edit[] =>
    everywhere(subject, node, (each) =>
      replace(
        slip,
        each,
        meant,
        each.type === 'PropertyName' ? { old: `${owner}.${name}`, new: `${owner}.${meant}` } : {},
      ),
    );
  const meant = nameMeant(name, known);
  if (meant) yield* rename(misspelling(name, meant), meant).map(certain);
  const foreign = FOREIGN_WORDS[name];
  if (foreign && known.includes(foreign)) yield* rename('foreign-word', foreign);
  if (!parent) return;
  if (parent.type !== 'MemberExpression') {
    for (const other of PROPERTIES.pipe ?? []) yield* rename('misspelled.property', other);
    return;
  }
  const constant =
    nameMeant(name, GIVEN_NAMES) ?? nameMeant(`${owner.replace(/.*\./, '')}_${name}`, GIVEN_NAMES);
  if (constant && !meant)
    yield* everywhere(subject, parent, (each) => replace('extra-owner', each, constant)).map(
      certain,
    );
  for (const [role, theirs] of rolesAt(subject, node)) {
    if (MEMBERS[role]?.includes(name))
      yield* everywhere(subject, parent, (each) =>
        replace('wrong-owner', each, `${theirs}.${name}`),
      ).map(certain);
  }
  if (known.length < 8) for (const other of known) yield* rename('misspelled.property', other);
  yield* standIns(subject, parent);
}

/** The properties that this owner can have. Where we cannot tell what it is, that is all that we know. */
function membersOf(subject: Subject, owner: SyntaxNode | undefined): readonly string[] {
  const text = owner?.text ?? '';
  const [role] = [...(owner ? rolesAt(subject, owner) : [])].find(
    ([, theirs]) => theirs === text,
  ) ?? [text];
  return MEMBERS[text.endsWith('.pipes') ? 'list' : role] ?? Object.values(MEMBERS).flat();
}

export const unknownNameEdits: EditFinder = function* (subject) {
  const { nodes } = subject;
  const seen = new Set<string>();
  const isNew = (key: string): boolean => !seen.has(key) && Boolean(seen.add(key));
  for (const node of ofType(nodes, /^(VariableName|PropertyName|PropertyDefinition)$/)) {
    if (node.type === 'VariableName') {
      const exists = [...namesInScope(subject, node), ...BUILT_IN_NAMES].includes(node.text);
      if (!exists && isNew(node.text)) yield* variableEdits(subject, node);
    } else {
      const known = membersOf(
        subject,
        node.type === 'PropertyName' ? node.parent?.children[0] : undefined,
      );
      if (!known.includes(node.text) && isNew(`${node.parent?.text}`))
        yield* propertyEdits(subject, node, known);
    }
  }
  for (const node of ofType(nodes, /^this$/))
    for (const theirs of rolesAt(subject, node).values())
      yield* everywhere(subject, node, (each) => replace('wrong-owner.this', each, theirs));
};
