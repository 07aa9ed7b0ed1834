// The faults that are planted in shop/. Each has the calls that find it once the page is open, and what their replies
// must name.
import fs from 'node:fs';
import path from 'node:path';
import { startGroup } from '../lib/browser.mjs';
import { root } from '../lib/scratch.mjs';

export const SHOP = path.join(root, 'tests/developer/shop');

/** Resolves to its URL. */
export async function startShop(t) {
  const vite = await startGroup(
    process.execPath,
    [path.join(SHOP, 'serve.mjs')],
    { PATH: process.env.PATH, HOME: t.scratch() },
    1,
    /serving (\S+)\n/,
  );
  t.defer(() => vite.stop('SIGKILL'));
  return vite.match;
}

/** "FILE:LINE" of the line with that comment. */
export function placeOf(file, comment) {
  const index = fs
    .readFileSync(path.join(SHOP, file), 'utf8')
    .split('\n')
    .findIndex((line) => line.includes(comment));
  if (index < 0) throw new Error(`${file} has no "${comment}"`);
  return `${file}:${index + 1}`;
}

const click = (name) => ['browser_act', { action: 'click', name }];
const source = (selector, property) => ['browser_extract', { mode: 'source', selector, property }];
const failed = ['browser_extract', { mode: 'network', status: 'failed' }];
const performance = (of) => ['browser_diagnose', { performance: of }];

export const FAULTS = {
  'a wrong handler': { calls: [source('main button')], names: placeOf('src/Cart.jsx', 'the wrong handler') },
  'a failing request': { calls: [click('Order'), failed], names: placeOf('src/api.js', 'the failing request') },
  'a slow function': {
    calls: [performance('profile'), click('Sort'), performance('step')],
    names: placeOf('src/prices.js', 'the slow function'),
  },
  'a shifting image': { calls: [performance('load')], names: '/banner.svg' },
  'an overriding rule': { calls: [source('.price', 'color')], names: placeOf('src/theme.css', 'the overriding rule') },
  'an uncaught error': {
    calls: [click('Discount'), ['browser_extract', { mode: 'console', level: 'error' }]],
    names: placeOf('src/prices.js', 'the error'),
  },
  'a request that CORS refuses': { calls: [click('Rates'), failed], names: placeOf('src/api.js', 'another origin') },
  'a style sheet that blocks': { calls: [performance('load')], names: '/fonts.css' },
  'a wrong handler in Vue': {
    calls: [source('#reviews button')],
    names: placeOf('src/Reviews.vue', 'the wrong Vue handler'),
  },
  'a wrong text in Svelte': { calls: [source('#left')], names: placeOf('src/Stock.svelte', 'the wrong Svelte text') },
};
