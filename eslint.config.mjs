import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import litA11y from 'eslint-plugin-lit-a11y';
import wc from 'eslint-plugin-wc';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** Imports point down this list, and never up. */
const LAYERS = ['hosts', 'elements', 'views', 'controllers', 'lessons', 'settings', 'core'];
const WITHOUT_DOM = ['lessons', 'settings', 'core'];

function importDirection(layer, index) {
  const above = LAYERS.slice(0, index).map((name) => ({
    regex: `^(\\.\\./)+${name}/`,
    message: `${layer}/ lies below ${name}/ and may not import it.`,
  }));
  const packages = WITHOUT_DOM.includes(layer)
    ? { regex: '^[^.]', message: `${layer}/ imports no package.` }
    : { regex: '^(?!\\.|lit($|/))', message: 'Lit is the only run-time dependency.' };
  return {
    files: [`src/${layer}/**/*.ts`],
    rules: { 'no-restricted-imports': ['error', { patterns: [...above, packages] }] },
  };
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
  LAYERS.map(importDirection),
  {
    files: WITHOUT_DOM.map((layer) => `src/${layer}/**/*.ts`),
    rules: {
      'no-restricted-globals': ['error', 'Date'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  { files: ['test/**/*.ts'], languageOptions: { globals: globals.mocha } },
);
