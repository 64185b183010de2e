// Fails if the source uses anything that one of our oldest browsers lacks, by MDN's compatibility data.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import postcss from 'postcss';
import ts from 'typescript';

const data = createRequire(import.meta.url)('@mdn/browser-compat-data');

const FLOOR = { safari: 16.4, safari_ios: 16.4, firefox: 115, chrome: 111 };

/** What may be missing, since nothing that a reader needs goes with it. */
const OPTIONAL = new Set([
  // The `:state()` styling hook, which is tested for first.
  'ElementInternals.states',
  'CustomStateSet.add',
  'CustomStateSet.clear',
  // Safari has no forced colors, and takes the prefixed `user-select`.
  'forced-color-adjust',
  'user-select',
  // A browser with no touch screen sends no touch events.
  'TouchEvent.changedTouches',
  // Polish, for touch screens, mice and printers.
  '-webkit-tap-highlight-color',
  'cursor',
  'break-after',
]);

const faults = new Set();

function check(name, feature, where) {
  const lacks = ([browser, floor]) =>
    ![feature.__compat.support[browser]].flat().some(({ version_added: added, prefix, flags }) => {
      return !prefix && !flags && parseFloat(String(added).replace('≤', '')) <= floor;
    });
  const lacking =
    feature?.__compat && !OPTIONAL.has(name) ? Object.entries(FLOOR).filter(lacks) : [];
  if (lacking.length > 0)
    faults.add(`${where}: ${name} is not in ${lacking.map((pair) => pair.join(' ')).join(', ')}`);
}

function checkCss(text, where) {
  const { properties, selectors, types, 'at-rules': atRules } = data.css;
  postcss.parse(text).walk((node) => {
    if (node.type === 'atrule') check(`@${node.name}`, atRules[node.name], where);
    if (node.type === 'rule') {
      if (node.parent.type === 'rule') check('nesting', selectors.nesting, where);
      for (const [, name] of node.selector.matchAll(/:([a-z-]+)/g))
        check(`:${name}`, selectors[name], where);
    }
    if (node.type !== 'decl' || OPTIONAL.has(node.prop)) return;
    check(node.prop, properties[node.prop], where);
    for (const [, word, isCall] of node.value
      .replace(/--[\w-]+/g, '')
      .matchAll(/([a-z][a-z-]*)(\()?/gi)) {
      check(`${node.prop}: ${word}`, properties[node.prop]?.[word], where);
      check(word, isCall ? (types.color[word] ?? types[word]) : types.length[word], where);
    }
  });
}

const isBuiltIn = (symbol) =>
  symbol?.declarations?.[0]?.getSourceFile().fileName.includes('/typescript/lib/');
const entryFor = (name) => data.api[name] ?? data.javascript.builtins[name];

/** The checker knows which interface a member belongs to, where a linter that reads names cannot. */
function checkMember(owner, name, where) {
  const type = checker.getApparentType(
    checker.getNonNullableType(checker.getTypeAtLocation(owner)),
  );
  if (!isBuiltIn(type.getProperty(name))) return;
  const withBases = (each) => [each, ...(each.getBaseTypes() ?? []).flatMap(withBases)];
  for (const each of [owner.text, ...withBases(type).map(({ symbol }) => symbol?.name)]) {
    const holder = each?.replace(/^Readonly|Constructor$/, '');
    check(
      `${holder}.${name}`,
      entryFor(holder)?.[name] ?? entryFor(holder)?.[`${name}_static`],
      where,
    );
  }
}

function checkScript(node, where) {
  if (ts.isTypeNode(node)) return;
  if (ts.isPropertyAccessExpression(node)) checkMember(node.expression, node.name.text, where);
  if (ts.isBindingElement(node))
    checkMember(node.parent, (node.propertyName ?? node.name).getText(), where);
  if (ts.isIdentifier(node) && isBuiltIn(checker.getSymbolAtLocation(node))) {
    check(
      node.text,
      entryFor(node.text) ?? (node.parent.name === node ? null : data.api.Window[node.text]),
      where,
    );
  }
  if (ts.isTaggedTemplateExpression(node) && node.tag.text === 'css')
    checkCss(node.template.text, where);
  ts.forEachChild(node, (child) => checkScript(child, where));
}

const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, '.');
const program = ts.createProgram(fileNames, options);
const checker = program.getTypeChecker();

for (const file of fileNames) checkScript(program.getSourceFile(file), file);
for (const file of ts.sys.readDirectory('.', ['.css'], [], ['src', 'demo']))
  checkCss(readFileSync(file, 'utf8'), file);

for (const fault of faults) console.error(fault);
process.exitCode = faults.size > 0 ? 1 : 0;
