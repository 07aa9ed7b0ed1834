import js from '@eslint/js';
import globals from 'globals';

const IN_PAGE = ['src/**/*.js', 'demo/**/site/*.js', 'tests/widgets/pages/*.js', 'tests/developer/shop/src/*.js'];
const IN_EXTENSION = ['extension/**/*.js'];

const SIGNAL_BY_NUMBER = {
  selector:
    'CallExpression[callee.object.name=process][callee.property.name=kill]:not([arguments.0.object.name=process])',
  message: 'Use tests/lib/signals.mjs, which signals only processes that the run started.',
};

export default [
  { ignores: ['build*/', '**/dist/'] },
  js.configs.recommended,
  { rules: { eqeqeq: ['error', 'smart'], 'no-var': 'error', 'prefer-const': ['error', { destructuring: 'all' }] } },
  // Prettier leaves comments as they are.
  {
    rules: {
      'max-len': [
        'error',
        { code: 120, ignoreStrings: true, ignoreTemplateLiterals: true, ignoreRegExpLiterals: true },
      ],
    },
  },
  { ignores: ['tests/lib/signals.mjs'], rules: { 'no-restricted-syntax': ['error', SIGNAL_BY_NUMBER] } },
  { ignores: [...IN_PAGE, ...IN_EXTENSION], languageOptions: { globals: globals.nodeBuiltin } },
  { files: IN_PAGE, languageOptions: { globals: globals.browser } },
  { files: IN_EXTENSION, languageOptions: { globals: { ...globals.browser, ...globals.webextensions } } },
];
