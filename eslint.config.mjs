import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import litA11y from 'eslint-plugin-lit-a11y';
import wc from 'eslint-plugin-wc';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** Imports point down this list, and never up. Folders that share a line stay apart. */
const LAYERS = [
  ['entries'],
  ['integrations', 'testing'],
  ['school/marking', 'school/scorm', 'school/locales', 'locales'],
  ['school/workshop'],
  ['article/figure', 'article/inspector', 'article/lab', 'article/reading', 'article/value'],
  ['article/diagrams'],
  ['article/examples'],
  ['games/flight', 'games/bricks'],
  ['games/shell'],
  ['ui/widgets'],
  ['ui/element'],
  ['ui/settings'],
  ['ui/words'],
  ['core'],
];
/** The same for the folders of src/school/workshop/. */
const WORKSHOP_LAYERS = [
  ['elements'],
  ['game-file', 'platform'],
  ['checker', 'play'],
  ['program'],
  ['files'],
  ['saving'],
  ['steps'],
  ['drawing'],
  ['sandbox'],
  ['code', 'messages'],
];
const WITHOUT_DOM = ['ui/settings', 'ui/words', 'article/examples', 'core'];
const RULES = 'src/games/flight/rule-sets/*/rules.ts';

const restrictImports = (files, patterns) => ({
  files: [files],
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

/** The folders that one of a list of layers may not import. */
const barredFor = (layers, folder) =>
  layers
    .slice(0, layers.findIndex((layer) => layer.includes(folder)) + 1)
    .flat()
    .filter((name) => name !== folder)
    .map((name) => ({
      // A path within a group, such as games/, leaves the group's name out.
      regex: `^(\\.\\./)+${name.replace(/^\w+\//, '($&)?')}/`,
      message: `${folder}/ may import only what lies below it, and ${name}/ does not.`,
    }));

function importDirection(folder) {
  const packages = WITHOUT_DOM.includes(folder)
    ? { regex: '^[^.]', message: `${folder}/ imports no package.` }
    : { regex: '^(?!\\.|lit($|/))', message: 'Lit is the only run-time dependency.' };
  // Only the workshop and its marking page may use other libraries.
  const own = {
    'school/workshop': [],
    'school/marking': [
      { regex: '/workshop/(?!for-marking)', message: 'Use workshop/for-marking.js.' },
    ],
  };
  return restrictImports(`src/${folder}/**/*.ts`, [
    ...barredFor(LAYERS, folder),
    ...(own[folder] ?? [packages]),
  ]);
}

const workshopDirection = (folder) =>
  restrictImports(`src/school/workshop/${folder}/**/*.ts`, [
    ...barredFor(LAYERS, 'school/workshop'),
    ...barredFor(WORKSHOP_LAYERS, folder),
  ]);

export default typescript.config(
  { ignores: ['dist/', 'site/'] },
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
  LAYERS.flat().map(importDirection),
  WORKSHOP_LAYERS.flat().map(workshopDirection),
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
    files: ['src/school/workshop/sandbox/inside/*.ts'],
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
