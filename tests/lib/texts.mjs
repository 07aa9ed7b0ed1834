// Texts that editors are tempted to change.
import { range } from './scratch.mjs';
import { seeded, seeds } from './seeded.mjs';

const PIECES = [
  'if (a) {',
  '}',
  '\n',
  '\n',
  '\n    ',
  '\n\t',
  '\t',
  '  ',
  ' ',
  '[x',
  '"quoted',
  "it's",
  '(',
  'def f():',
  '价格',
  '🍵',
  '👩‍🔬',
  '- item',
  '# note',
  '<b>',
  '&amp;',
  'https://example.test/a',
  '*',
  '`',
  'word',
];

export const seededTexts = (count) =>
  seeds(count)
    .map((seed) => seeded(seed * 7919))
    .map((random) =>
      range(1 + random(20))
        .map(() => PIECES[random(PIECES.length)])
        .join(''),
    );
