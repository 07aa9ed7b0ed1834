// How bh's time grows with the depth of a page, its frames, its console messages, a select's options and a text's
// lines. Prints a Markdown table.
import { startSite } from '../tests/lib/site.mjs';
import { middle, withBareTab, withProduct } from './session.mjs';

const RUNS = 9;
const nested = (
  depth,
) => `<body><script>let at = document.body; for (let i = 0; i < ${depth}; i++) at = at.appendChild(document.createElement('div'));
  at.innerHTML = '<button onclick="this.append(1)">Core</button>'</script>`;
const selectOf = (count) =>
  `<select aria-label=Town>${Array.from({ length: count }, (_, n) => `<option>Town ${n}`).join('')}</select>`;
const site = await startSite({
  '/200': nested(200),
  '/2000': nested(2000),
  '/away': 'Away',
  '/frame': '<button>Inside</button>',
  '/2000options': selectOf(2000),
  '/20000options': selectOf(20_000),
  '/widgets/': { dir: 'tests/widgets/dist' },
  '/logs': `<script>const deep = (n, work) => (n ? deep(n - 1, work) : work());
    for (let i = 0; i < 20000; i++) deep(100, () => console.log('A line', i))</script>Logged`,
  '/frames': '<iframe src=/frame width=100 height=60></iframe>'.repeat(60),
});

async function timed(job, prepare) {
  const times = [];
  while (times.length < RUNS) {
    await prepare();
    const began = performance.now();
    await job();
    times.push(performance.now() - began);
  }
  return middle(times);
}

const ours = await withProduct('bh', async ({ product, perform, connect }) => {
  await connect();
  const open = (path) => perform(product.open(site.url + path));
  const look = (path) =>
    timed(
      () => perform(product.look()),
      () => open(path),
    );
  const act = (path, args) =>
    timed(
      () => perform([['browser_act', args]]),
      () => open(path),
    );
  const choose = (count) =>
    act(`/${count}options`, { action: 'selectOption', name: 'Town', values: [`Town ${count - 1}`] });
  const fill = (page, name, lines) =>
    act(`/widgets/${page}.html`, { action: 'fill', name, role: 'textbox', text: 'line (1)\n'.repeat(lines) });
  return {
    few: await choose(2000),
    many: await choose(20_000),
    short: await fill('code-editors', 'Six', 10),
    long: await fill('code-editors', 'Six', 1000),
    shallow: await look('/200'),
    deep: await look('/2000'),
    logs: await timed(
      () => open('/logs'),
      () => open('/away'),
    ),
    frames: await timed(
      () => open('/frames'),
      () => open('/away'),
    ),
  };
});
const bare = await withBareTab(site.url, '/away', async ({ load }) => {
  const open = (path) =>
    timed(
      () => load(path),
      () => load('/away'),
    );
  return { frames: await open('/frames'), logs: await open('/logs') };
});
/**
 * The least that a tool must do which hears requests and errors, and reads each frame apart from the page's scripts.
 */
const watched = await withBareTab(site.url, '/away', async ({ send, load }) => {
  await Promise.all(['Page', 'Runtime', 'Network'].map((domain) => send(`${domain}.enable`)));
  async function read({ frame }) {
    const { executionContextId } = await send('Page.createIsolatedWorld', { frameId: frame.id });
    await send('Runtime.evaluate', { expression: 'document.body.innerText', contextId: executionContextId });
  }
  const readAll = async () => Promise.all((await send('Page.getFrameTree')).frameTree.childFrames.map(read));
  return timed(
    () => load('/frames').then(readAll),
    () => load('/away'),
  );
});
site.stop();

console.log('| | Time (ms) | Against (ms) | Ratio |\n|---|--:|--:|--:|');
for (const [title, ms, against] of [
  ['A look at depth 2,000, against depth 200', ours.deep, ours.shallow],
  ['Opening 60 frames, against the browser alone', ours.frames, bare.frames],
  ['The same by raw CDP, watching and reading only the text of each', watched, bare.frames],
  ['Opening a page that logs 20,000 messages, against the browser alone', ours.logs, bare.logs],
  ['Choosing among 20,000 options, against 2,000', ours.many, ours.few],
  ['Filling CodeMirror with 1,000 lines, against 10', ours.long, ours.short],
]) {
  console.log(`| ${title} | ${ms.toFixed(1)} | ${against.toFixed(1)} | ${(ms / against).toFixed(2)} |`);
}
