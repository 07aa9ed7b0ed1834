import js from '@eslint/js';
import globals from 'globals';

const IN_PAGE = ['src/**/*.js', 'demo/**/site/*.js', 'tests/widgets/pages/*.js'];
const IN_EXTENSION = ['extension/**/*.js'];

export default [
  { ignores: ['build*/', '**/dist/'] },
  js.configs.recommended,
  { rules: { eqeqeq: ['error', 'smart'], 'no-var': 'error', 'prefer-const': ['error', { destructuring: 'all' }] } },
  { ignores: [...IN_PAGE, ...IN_EXTENSION], languageOptions: { globals: globals.nodeBuiltin } },
  { files: IN_PAGE, languageOptions: { globals: globals.browser } },
  { files: IN_EXTENSION, languageOptions: { globals: { ...globals.browser, ...globals.webextensions } } },
];
