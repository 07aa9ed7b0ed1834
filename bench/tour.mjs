// Thirteen ordinary clicks in real applications, with each product. Prints a Markdown table.
import { setTimeout as pause } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { encode } from 'gpt-tokenizer';
import { signIn } from '../tests/apps/apps.mjs';
import { Context } from '../tests/lib/test.mjs';
import { products } from './products.mjs';
import { FRAME, middle, withBareTab, withProduct } from './session.mjs';

const { values: flags } = parseArgs({
  options: { only: { type: 'string', default: Object.keys(products).join() }, runs: { type: 'string', default: '3' } },
});
/** A model takes longer than this to choose its next step. */
const THINK_MS = 700;

/** Where each part starts, then the name of what is clicked and words that are there once it has worked. */
const TOUR = {
  gitea: [
    '/ada/tracker',
    ['Issues 120', 'Document billing 120'],
    ['Document billing 120', 'Details of 120'],
    ['Preview', 'Preview'],
    ['Pull Requests 1', 'Log in faster'],
    ['Log in faster', 'wants to merge'],
    ['Files Changed 1', 'check_password'],
  ],
  wordpress: [
    '/wp-admin/',
    ['Posts', 'Tasting note 45'],
    ['Screen Options', 'Number of items per page'],
    ['Categories', 'Add New Category'],
    ['Users', 'ada@example.test'],
  ],
  phpmyadmin: [
    '/index.php?route=/database/structure&db=shop',
    ['Browse', 'Teapot 1'],
    ['Extra options', 'Partial texts'],
    ['products', 'Teapot 1'],
  ],
};

const owner = new Context();
const apps = {};
for (const name of Object.keys(TOUR))
  apps[name] = await (await import(`../tests/apps/servers/${name}.mjs`)).start(owner);

/**
 * Gives {ms, restMs, tokens, told} for each click: the medians of the runs after one that fills the caches.
 * `lastChange`, if given, tells the date at which the page came to rest.
 */
async function tour(browser, open, prepare, lastChange) {
  const bh = await owner.bh({ browser });
  for (const app of Object.values(apps)) await signIn(bh, app);
  await bh.ok('task', 'close');
  await bh.ok('daemon', 'stop');
  const runs = [];
  while (runs.length <= Number(flags.runs)) {
    const steps = [];
    for (const [name, [start, ...clicks]] of Object.entries(TOUR)) {
      await open(apps[name].url + start);
      for (const [target, words] of clicks) {
        await pause(THINK_MS);
        const click = await prepare(target, words);
        const began = performance.now();
        const reply = await click();
        const ms = performance.now() - began;
        const restMs = Math.max(ms, (await lastChange?.()) - performance.timeOrigin - began || 0);
        steps.push({ ms, restMs, tokens: encode(reply).length, told: Number(reply.includes(words)) });
      }
    }
    runs.push(steps);
  }
  return runs[0].map((step, at) =>
    Object.fromEntries(Object.keys(step).map((key) => [key, middle(runs.slice(1).map((run) => run[at][key]))])),
  );
}

const tourWith = (name, firstCalls = []) =>
  withProduct(name, async ({ browser, product, perform, connect }) => {
    await connect();
    return tour(
      browser,
      (url) => perform([...firstCalls, ...product.open(url)]),
      async (target) => {
        const named = new RegExp(`(link|button|tab) "(${target} )?[^\\w"]*${target}[^\\w"]*"`);
        const lines = (await perform(product.look())).split('\n').filter((one) => product.refPattern.test(one));
        // Some show a control only by its text or its icon.
        const line =
          lines.find((one) => named.test(one)) ??
          lines.find((one) => one.includes(`"${target}"`) || one.endsWith(`: ${target}`));
        if (!line) throw new Error(`${name} shows no "${target}"`);
        const [ref] = product.refPattern.exec(
          name === 'bh' ? line.slice(line.lastIndexOf('e', named.exec(line).index - 2)) : line,
        );
        return () => perform(product.step(ref));
      },
    );
  });

const WATCH = `{
  const note = () => { window.changedAt = performance.timeOrigin + performance.now() };
  new MutationObserver(note).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  addEventListener('load', note);
}`;

/**
 * From the click until the words are drawn, and until the page has loaded and its scripts stop changing it. Nothing is
 * read.
 */
const tourAlone = () =>
  withBareTab(apps.gitea.url, '/', async ({ browser, send, evaluate, load }) => {
    await send('Page.enable');
    await send('Page.addScriptToEvaluateOnNewDocument', { source: WATCH });
    const open = (url) => send('Page.bringToFront').then(() => load(url));
    const lastChange = () => pause(THINK_MS).then(() => evaluate('changedAt'));
    return tour(browser, open, (target, words) => prepareBareClick({ send, evaluate }, target, words), lastChange);
  });

async function prepareBareClick({ send, evaluate }, target, words) {
  const { x, y } =
    await evaluate(`[...document.querySelectorAll('a, button')].find((one) => one.innerText.replace(/\\s+/g, ' ').trim() === ${JSON.stringify(target)})
    .getBoundingClientRect().toJSON()`);
  const mouse = (type) => send('Input.dispatchMouseEvent', { type, x: x + 5, y: y + 5, button: 'left', clickCount: 1 });
  await evaluate(
    `window.before = true; navigation.addEventListener('navigate', (event) => { window.leaving = !event.destination.sameDocument })`,
  );
  return async () => {
    await Promise.all([mouse('mousePressed'), mouse('mouseReleased')]);
    while (
      !(await evaluate(
        `${FRAME}.then(() => !window.leaving && document.readyState !== 'loading' && document.body.innerText.includes(${JSON.stringify(words)}))`,
      ).catch(() => false))
    );
    return '';
  };
}

const results = {};
try {
  for (const name of flags.only.split(',')) results[name] = await tourWith(name);
  if (results.bh) results['bh, tracing'] = await tourWith('bh', [['browser_task', { action: 'startTrace' }]]);
  results['Browser alone'] = await tourAlone();
} finally {
  await owner.end();
}

const total = (name, key) => Math.round(results[name].reduce((sum, step) => sum + step[key], 0));
const names = Object.keys(results).slice(0, -1);
const printRow = (cells) => console.log(`| ${cells.join(' | ')} |`);
printRow(['', ...names, 'bh / best peer', 'Browser alone', 'Until at rest']);
printRow(['---', ...names.map(() => '--:'), '--:', '--:', '--:']);
for (const [title, key] of [
  ['13 clicks in applications (ms)', 'ms'],
  ['13 clicks in applications (tokens)', 'tokens'],
  ["Results in the step's own reply", 'told'],
]) {
  const ratio =
    results.bh &&
    key !== 'told' &&
    total('bh', key) / Math.min(...names.filter((name) => !name.startsWith('bh')).map((name) => total(name, key)));
  const floors = ['ms', 'restMs'].map((floor) =>
    key === 'ms' ? total('Browser alone', floor).toLocaleString('en') : '',
  );
  printRow([
    title,
    ...names.map((name) => total(name, key).toLocaleString('en')),
    ratio ? ratio.toPrecision(2) : '',
    ...floors,
  ]);
}
for (const [at, [target]] of Object.values(TOUR)
  .flatMap((part) => part.slice(1))
  .entries()) {
  if (process.env.VERBOSE)
    printRow([
      target,
      ...Object.values(results).map((steps) => `${Math.round(steps[at].ms)}${steps[at].told ? '' : '?'}`),
      Math.round(results['Browser alone'][at].restMs),
    ]);
}
