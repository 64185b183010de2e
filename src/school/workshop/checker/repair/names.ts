// Edits for names and properties that do not exist.
import { CONSTANTS } from '../../../../article/examples/plain-game.js';
import { nameMeant } from '../../../../ui/settings/near-names.js';
import { lettersOf } from '../../../../ui/settings/typed-text.js';
import { definitionsIn, isHeadOf, type SyntaxNode } from '../../code/syntax.js';
import { table } from '../../code/table.js';
import { explainMissing } from '../../program/errors.js';
import { MEMBERS } from '../../program/members.js';
import { parseColor } from '../../sandbox/css.js';
import { parametersOf, PROPERTIES } from '../../steps/index.js';
import { certain, itemsOf, ofType, operatorOf, replace, together, wrap } from './edit.js';
import type { Edit, EditFinder, Subject } from './edit.js';
import { namesUsedBy, termsInRoleOf } from './roles.js';
import {
  BUILT_IN_NAMES,
  inTheirNames,
  namesInScope,
  namesThatAreSet,
  theirNamesAt,
  thingOf,
} from './vocabulary.js';
import { meaningOf, type Slip } from './words.js';

/** Methods from other languages and libraries, and ours for the same thing. */
const FOREIGN_METHODS = table({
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
});
const FOREIGN_NAMES = table({ None: 'null', print: 'console.log' });

/** Names that say what they mean, such as `birdBottom` and `pipe.width`, and how this game writes each. */
const SYNONYMS: readonly (readonly [letters: RegExp, ours: string])[] = [
  [/^bird(y|top(edge)?)$/, 'bird.y'],
  [/^birdbottom(edge)?$/, 'bird.y + BIRD_SIZE'],
  [/^bird(x|left(edge)?)$/, 'BIRD_X'],
  [/^birdright(edge)?$/, 'BIRD_X + BIRD_SIZE'],
  [/^bird(width|height|size)$/, 'BIRD_SIZE'],
  [/^bird(vel(ocity)?y?|vy|dy|y?speedy?|yvel(ocity)?)$/, 'bird.velocity'],
  [/^pipe(x|left(edge)?)$/, 'pipe.x'],
  [/^piperight(edge)?$/, 'pipe.x + PIPE_WIDTH'],
  [/^pipewidth$/, 'PIPE_WIDTH'],
  [/^pipespeed$/, 'PIPE_SPEED'],
  [/^(canvas|game|screen|board)width$/, 'WIDTH'],
  [/^(canvas|game|screen|board)height$/, 'HEIGHT'],
  [/^(game)?(is)?(gameover|over|dead)$/, 'game.lost'],
];

const misspelling = (typed: string, meant: string): Slip =>
  typed.toLowerCase() === meant.toLowerCase() ? 'misspelled.capitals' : 'misspelled';

/** The same edit at every place, from this one on, where this text stands. */
const everywhere = (
  { nodes }: Subject,
  like: SyntaxNode,
  edit: (node: SyntaxNode) => Edit,
): Edit[] =>
  together(
    nodes
      .filter(
        ({ type, text, from }) => type === like.type && text === like.text && from >= like.from,
      )
      .map(edit),
  );

function synonymEdits(subject: Subject, node: SyntaxNode, name: string): Edit[] {
  const [, ours] = SYNONYMS.find(([letters]) => letters.test(lettersOf(name))) ?? [];
  const text = ours && inTheirNames(subject, node, ours);
  if (!text) return [];
  const insert = text.includes('+') ? `(${text})` : text;
  return everywhere(subject, node, (each) =>
    certain(replace('unknown-name.synonym', each, insert, { new: text })),
  );
}

/** Puts what our answer has in this role in the place of something that does not exist. */
function* roleEdits(subject: Subject, node: SyntaxNode): Iterable<Edit> {
  // One of the game's functions takes only one thing for each argument.
  const callee = node.parent?.type === 'ArgList' ? node.parent.parent?.children[0] : undefined;
  const isCertain = parametersOf(callee?.text ?? '') !== undefined;
  for (const { ours, text } of termsInRoleOf(subject, node)) {
    const meaning = meaningOf(ours);
    const edit = (each: SyntaxNode): Edit =>
      replace(meaning ? 'unknown-name' : 'unknown-name.number', each, text, {
        meaning: meaning ?? '',
      });
    yield* [...everywhere(subject, node, edit), edit(node)].map((each) => ({ ...each, isCertain }));
  }
}

const isUsedAsList = (node: SyntaxNode): boolean =>
  isHeadOf(node, 'MemberExpression')
    ? /^(\[|\.(length|push|filter|forEach|some|splice|shift)$)/.test(
        node.parent?.text.slice(node.text.length) ?? '',
      )
    : node.parent?.type === 'ForOfSpec' && itemsOf(node.parent).at(-1) === node;

function* variableEdits(subject: Subject, node: SyntaxNode): Iterable<Edit> {
  const { text: name, parent } = node;
  const theirs = theirNamesAt(subject, node);
  // The learner means their own variable, and no other value would be honest advice.
  if (definitionsIn(subject.nodes).some(({ text }) => text === name) && !theirs.has(name)) return;
  const rename = (slip: Slip, meant: string, values = {}): Edit[] =>
    together(
      ofType(subject.nodes, /^VariableName$/)
        .filter((each) => each.text === name && !namesInScope(subject, each).includes(name))
        .map((each) => replace(slip, each, meant, values)),
    );
  const surely = (slip: Slip, meant: string, values = {}): Edit[] =>
    rename(slip, meant, values).map(certain);

  const own = theirs.get(name);
  if (own) yield* surely(own.includes('.') ? 'missing-owner' : 'renamed', own);
  for (const [owner, properties] of Object.entries(PROPERTIES)) {
    const meant = properties.includes(name) && inTheirNames(subject, node, `${owner}.${name}`);
    // An `x` or a `y` may be any place at all.
    if (meant) yield* (name.length > 1 ? surely : rename)('missing-owner', meant);
  }
  const isCalled = isHeadOf(node, 'CallExpression');
  const functions = namesUsedBy(subject.step).filter(parametersOf);
  const known = namesInScope(subject, node).filter(
    (each) => !parametersOf(each) || (isCalled && functions.includes(each)),
  );
  const meant = nameMeant(name, [...known, ...BUILT_IN_NAMES]);
  const isShown = /Text\($/.test(subject.source.slice(Math.max(node.from - 5, 0), node.from));
  if (!isShown && lettersOf(meant ?? '') !== lettersOf(name))
    yield* synonymEdits(subject, node, name);
  // A `width` may be that of anything.
  if (meant)
    yield* (/^(width|height)$/.test(name) ? rename : surely)(misspelling(name, meant), meant);
  const foreign = FOREIGN_NAMES[name];
  if (foreign) yield* rename('foreign-word', foreign);
  if (Object.hasOwn(Math, name)) yield* surely('missing-owner', `Math.${name}`);
  const onCanvas = MEMBERS.ctx?.includes(name) && inTheirNames(subject, node, `ctx.${name}`);
  if (onCanvas) yield* (/[A-Z]/.test(name) ? surely : rename)('missing-owner', onCanvas);
  const pipes = theirs.get('pipes');
  if (pipes && isUsedAsList(node) && /pipe|obstacle/i.test(name))
    yield* surely('unknown-name', pipes, { meaning: meaningOf('game.pipes') });

  if (parent && isHeadOf(node, 'MemberExpression')) {
    const property = parent.children[2]?.text ?? '';
    yield* synonymEdits(subject, parent, name + property);
    const inner = theirs.get(property);
    if (inner)
      yield* everywhere(subject, parent, (each) => certain(replace('extra-owner', each, inner)));
    for (const [thing, text] of theirs)
      if (MEMBERS[thing]?.includes(property))
        yield* (/^(ctx|event)$/.test(thing) ? surely : rename)('renamed', text);
    yield* roleEdits(subject, parent);
  } else if (parent && isCalled) {
    const [argument] = itemsOf(parent.children[1] as SyntaxNode);
    if (name === 'len' && argument)
      yield certain(replace('foreign-word', parent, `${argument.text}.length`));
    for (const other of functions.filter((each) => !subject.source.includes(`${each}(`)))
      yield* rename('unknown-name.function', other);
  } else {
    const key =
      /^(K|KEY|VK)_(SPACE|UP)$|^UP_ARROW$/.test(name) && (/UP/.test(name) ? 'ArrowUp' : 'Space');
    const test = key && inTheirNames(subject, node, `event.code === '${key}'`);
    if (test) yield certain(replace('key-name.constant', parent ?? node, test, { old: name }));
    const quoted = wrap('missing-quotes', node, "'", "'");
    if (parseColor(name) || /^(Space|ArrowUp)$/.test(name)) yield certain(quoted);
    if (isShown) yield quoted;
    yield* roleEdits(subject, node);
  }
}

/** Whether a value that is missing here would make a calculation or a call go wrong. */
const isNeeded = ({ parent }: SyntaxNode): boolean =>
  parent?.type === 'ArgList' ||
  /^([-+*/%]|[<>]=?)$/.test(operatorOf(parent)) ||
  (parent?.type === 'AssignmentExpression' && /^[-+*/]=$/.test(parent.children[1]?.text ?? ''));

/** `node` is a property's name after a dot, or in an object that the learner writes out. */
function* propertyEdits(subject: Subject, node: SyntaxNode): Iterable<Edit> {
  const { text: name } = node;
  const member = node.type === 'PropertyName' ? node.parent : null;
  const owner = member?.children[0];
  const thing = owner ? (thingOf(subject, owner) ?? owner.text) : '';
  const members = MEMBERS[thing === 'pipes' ? 'list' : thing];
  const known = members ?? Object.values(MEMBERS).flat();
  if (known.includes(name) || (thing === 'pipes' && name in Array.prototype)) return;

  // A property that the learner both sets and reads may be one of their own.
  const isSet = namesThatAreSet(subject).has(`.${name}`);
  const isOwn =
    isSet &&
    ofType(subject.nodes, /^PropertyName$/).some(
      ({ text, parent }) => text === name && parent && !isHeadOf(parent, 'AssignmentExpression'),
    );
  const isCertain = members !== undefined && !isOwn;
  const rename = (slip: Slip, meant: string): Edit[] =>
    everywhere(subject, node, (each) =>
      replace(slip, each, meant, owner ? { old: member.text, new: `${owner.text}.${meant}` } : {}),
    );
  const inPlace = (slip: Slip, meant: string): Edit[] =>
    member ? everywhere(subject, member, (each) => replace(slip, each, meant)) : [];

  const meant = nameMeant(name, known);
  const foreign = FOREIGN_METHODS[name];
  const constant = Object.keys(CONSTANTS).find(
    (each) => lettersOf(each) === lettersOf(name) && !/^(WIDTH|HEIGHT)$/.test(each),
  );
  const edits = [
    ...(meant ? rename(misspelling(name, meant), meant) : []),
    ...(foreign && known.includes(foreign) ? rename('foreign-word', foreign) : []),
    ...(member ? synonymEdits(subject, member, `${thing}${name}`) : []),
    ...(constant ? inPlace('extra-owner', constant) : []),
  ];
  for (const [other, text] of members && thing !== 'pipes' ? theirNamesAt(subject, node) : [])
    if (name.length > 1 && PROPERTIES[other]?.includes(name))
      yield* inPlace('wrong-owner', `${text}.${name}`).map(certain);
  yield* edits.map((edit) => ({ ...edit, isCertain }));
  for (const start of members?.filter((each) => name.startsWith(each)) ?? [])
    yield* rename('misspelled', start);
  if (!member) {
    // The only object that a learner writes out is a new pipe.
    for (const other of PROPERTIES.pipe ?? []) yield* rename('misspelled.property', other);
    return;
  }
  yield* roleEdits(subject, member);
  if (/^(bird|pipe|game)$/.test(thing) && !isSet && isNeeded(member))
    yield {
      mistake: 'unknown-name',
      advice: explainMissing(`${thing}.${name}`, member.text),
      at: member,
      changes: [],
      isCertain: true,
    };
}

export const unknownNameEdits: EditFinder = function* (subject) {
  const seen = new Set<string>();
  for (const node of ofType(subject.nodes, /^(VariableName|Property(Name|Definition)|this)$/)) {
    const { type, text, parent } = node;
    const isVariable = type === 'VariableName';
    if (isVariable && [...namesInScope(subject, node), ...BUILT_IN_NAMES].includes(text)) continue;
    const key = type === 'PropertyName' ? `${parent?.text}` : text;
    if (seen.has(key)) continue;
    seen.add(key);
    if (type === 'this') {
      for (const theirs of theirNamesAt(subject, node).values())
        yield* everywhere(subject, node, (each) => replace('wrong-owner.this', each, theirs));
    } else if (!isVariable) {
      yield* propertyEdits(subject, node);
    } else {
      // A variable that is set with no `let` does exist, and may well be the learner's own.
      const mayBeOwn = namesThatAreSet(subject).has(text);
      for (const edit of variableEdits(subject, node))
        yield mayBeOwn ? { ...edit, isCertain: false } : edit;
    }
  }
};
