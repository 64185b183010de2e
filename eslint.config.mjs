import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import litA11y from 'eslint-plugin-lit-a11y';
import wc from 'eslint-plugin-wc';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** Imports point down this list, and never up. Folders that share a line stay apart. */
const LAYERS = [
  ['hosts'],
  ['marking'],
  ['figure', 'inspector', 'lab', 'reading', 'value', 'workshop'],
  ['flight', 'bricks'],
  ['shell', 'diagrams', 'widgets'],
  ['element'],
  ['settings'],
  ['experiments', 'solver'],
  ['words'],
  ['core'],
];
const WITHOUT_DOM = ['settings', 'words', 'experiments', 'solver', 'core'];
const RULES = 'src/flight/rule-sets/*/rules.ts';

const restrictImports = (files, patterns) => ({
  files: [files],
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

function importDirection(folder, depth) {
  const barred = LAYERS.slice(0, depth + 1)
    .flat()
    .filter((name) => name !== folder)
    .map((name) => ({
      regex: `^(\\.\\./)+${name}/`,
      message: `${folder}/ may import only what lies below it, and ${name}/ does not.`,
    }));
  const packages = WITHOUT_DOM.includes(folder)
    ? { regex: '^[^.]', message: `${folder}/ imports no package.` }
    : { regex: '^(?!\\.|lit($|/))', message: 'Lit is the only run-time dependency.' };
  // Only the workshop and its marking page may use other libraries.
  return restrictImports(
    `src/${folder}/**/*.ts`,
    ['workshop', 'marking'].includes(folder) ? barred : [...barred, packages],
  );
}

export default typescript.config(
  { ignores: ['dist/'] },
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['src/**/*.ts'],
    extends: [
      typescript.configs.strict,
      lit.configs['flat/recommended'],
      wc.configs['flat/recommended'],
      litA11y.configs.recommended,
    ],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  LAYERS.flatMap((folders, depth) => folders.map((folder) => importDirection(folder, depth))),
  restrictImports(RULES, [
    { regex: '^(?!(\\.\\./)+core/)', message: 'Rules import only the core.' },
  ]),
  {
    files: [RULES, ...WITHOUT_DOM.map((folder) => `src/${folder}/**/*.ts`)],
    rules: {
      'no-restricted-globals': ['error', 'Date'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  {
    files: ['src/workshop/sandbox/inside/*.ts'],
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: '.',
              allowTypeImports: true,
              message: 'This runs in the sandbox, where nothing can be imported.',
            },
          ],
        },
      ],
    },
  },
  { files: ['test/**/*.ts'], languageOptions: { globals: globals.mocha } },
);
