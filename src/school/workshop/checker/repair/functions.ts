import { nameMeant } from '../../../../ui/settings/near-names.js';
import { definitionsIn, type SyntaxNode } from '../../code/syntax.js';
import { functionsOf, parametersOf, STEPS } from '../../steps/index.js';
import { certain, itemsOf, ofType, replace, together, type EditFinder } from './edit.js';
import { parameterListOf } from './vocabulary.js';

/** Edits of the step's own functions: their names, their parameters, and what is around them. */
export const signatureEdits: EditFinder = function* (subject) {
  const { nodes, source, step } = subject;
  const [root] = nodes as [SyntaxNode];
  const definitions = definitionsIn(nodes);
  for (const [name, parameters] of Object.entries(STEPS[step].functions)) {
    const list = parameterListOf(subject, name);
    if (list) {
      const typed = itemsOf(list)
        .map(({ text }) => text)
        .join(', ');
      const isOrderWrong = typed
        .split(', ')
        .some(
          (each, index) =>
            parameters.split(', ').includes(each) && parameters.split(', ')[index] !== each,
        );
      const edit = replace('wrong-parameters', list, `(${parameters})`, { name, new: parameters });
      if (typed !== parameters)
        yield isOrderWrong || typed.split(',').length < parameters.split(',').length || !typed
          ? certain(edit)
          : edit;
      continue;
    }
    const others = definitions.filter(
      ({ text }) => !functionsOf(step).includes(text) && parameterListOf(subject, text),
    );
    for (const other of others) {
      const edit = replace('misnamed-function', other, name);
      yield nameMeant(other.text, [name]) || others.length === 1 ? certain(edit) : edit;
    }
    if (others.length === 0 && functionsOf(step).length === 1 && root.children.length > 0)
      yield certain({
        ...replace(
          'no-function',
          { from: 0, to: source.length },
          `function ${name}(${parameters}) {${source}\n}`,
          { name, parameters },
        ),
        at: root.children[0] as SyntaxNode,
      });
  }

  const declarations = ofType(nodes, /^FunctionDeclaration$/);
  for (const inner of declarations) {
    const name = inner.children[1]?.text ?? '';
    if (!functionsOf(step).includes(name)) continue;
    const outer = inner.parent?.parent;
    const twin = declarations.find((each) => each !== inner && each.children[1]?.text === name);
    if (outer && outer === twin)
      yield certain({
        ...replace('pasted-wrapper.nested', outer, inner.text, { name }),
        at: inner.children[1] as SyntaxNode,
      });
    else if (outer && !outer.parent?.parent)
      yield certain({
        ...replace('pasted-wrapper.inside', inner, '', { name }),
        changes: [
          { ...inner, insert: '' },
          { from: source.length, to: source.length, insert: `\n${inner.text}` },
        ],
        at: inner.children[1] as SyntaxNode,
      });
    else if (twin && twin.from < inner.from)
      yield replace('pasted-wrapper.twice', inner, '', { name });
  }
  const [own] = declarations.filter(({ children }) =>
    functionsOf(step).includes(children[1]?.text ?? ''),
  );
  const helpers = declarations.filter(
    (node) => node.parent === root && !functionsOf(step).includes(node.children[1]?.text ?? ''),
  );
  const nameOf = ({ children }: SyntaxNode): string => children[1]?.text ?? '';
  yield* together(
    helpers
      .filter((node) => own && parametersOf(nameOf(node)))
      .map((node) => ({
        ...replace('hides-function', node, '', { name: nameOf(node) }),
        at: node.children[1] as SyntaxNode,
      })),
  );
  for (const helper of own ? helpers : []) {
    const name = nameOf(helper);
    if (
      parametersOf(name) ||
      nodes.some(({ type, text }) => type === 'VariableName' && text === name)
    )
      continue;
    const end = (own as SyntaxNode).to - 1;
    const call = `${name}${helper.children[2]?.text}`;
    yield {
      ...replace('missing-call.helper', { from: end, to: end }, `  ${call};\n`, { name, call }),
      at: helper.children[1] as SyntaxNode,
    };
  }
  // The workshop does the calling, and sets up the page.
  const extras = root.children.filter(
    ({ type, text }) =>
      /\b(document|window|canvas|requestAnimationFrame|setInterval|addEventListener)\b/.test(
        text,
      ) &&
      !type.startsWith('Function') &&
      !functionsOf(step).some((name) => text.includes(`${name} =`)),
  );
  yield* together(extras.map((node) => replace('pasted-wrapper.setup', node, ''))).map(certain);
  for (const node of root.children.filter(({ type }) => type === 'ExpressionStatement')) {
    const name = functionsOf(step).find((each) => node.text.startsWith(`${each}(`));
    if (name) yield certain(replace('own-call', node, '', { name }));
  }
};
