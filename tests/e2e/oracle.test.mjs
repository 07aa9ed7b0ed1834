// The view against what Chromium itself knows, on manuals, real widgets and generated pages.
import fs from 'node:fs';
import path from 'node:path';
import { Comparison } from '../lib/oracle/comparison.mjs';
import { generatePage } from '../lib/oracle/generator.mjs';
import { sample, seeds } from '../lib/seeded.mjs';
import { test } from '../lib/test.mjs';

const MANUALS = ['python3.11/html', 'postgresql-doc-15/html', 'sqlite3', 'git-doc', 'apache2-doc/manual/en'];
const PAGES_OF_EACH = 11;

async function compareOn(t, pages) {
  const site = await t.site(pages);
  return Comparison.start(t, await (await t.bh()).mcp(), site.url);
}

/** Pages spread evenly over a manual, leaving out the biggest, whose whole tree takes seconds. */
function samplePages(manual) {
  const root = path.join('/usr/share/doc', manual);
  const list = (dir) =>
    fs
      .readdirSync(dir, { withFileTypes: true })
      .flatMap((entry) => (entry.isDirectory() ? list(path.join(dir, entry.name)) : path.join(dir, entry.name)));
  const files = list(root)
    .filter((file) => file.endsWith('.html') && fs.statSync(file).size > 8000 && fs.statSync(file).size < 90000)
    .sort();
  return Array.from({ length: PAGES_OF_EACH }, (_, n) =>
    files[Math.floor((n * files.length) / PAGES_OF_EACH)].replace('/usr/share', ''),
  );
}

for (const manual of MANUALS) {
  (manual === 'git-doc' ? test : test.slow)(`the view agrees with Chromium on pages of ${manual}`, async (t) => {
    const comparison = await compareOn(t, { '/doc/': { dir: '/usr/share/doc' } });
    for (const address of sample(samplePages(manual))) {
      await comparison.open(address);
      const tree = await comparison.compare();
      for (const part of [0.45, 1]) {
        const expression = `scrollTo({ top: document.documentElement.scrollHeight * ${part}, behavior: 'instant' })`;
        await comparison.call('browser_extract', { mode: 'js', expression });
        await comparison.compare(tree);
      }
    }
    comparison.conclude(process.env.SAMPLE ? 30 : 100);
  });
}

test('the view agrees with Chromium on real widgets', async (t) => {
  const comparison = await compareOn(t, { '/': { dir: 'tests/widgets/dist' } });
  const clicks = {
    'react-form': ['Create account'],
    antd: ['Book', 'City', 'Day', 'Files', 'Orders', 'Export'],
    'element-plus': ['Owner', 'Sales', 'Due', 'Title', 'Review'],
    editors: ['Insert'],
    monaco: [],
    'ag-grid': ['Stock'],
  };
  for (const [page, names] of sample(Object.entries(clicks))) {
    await comparison.open(`/${page}.html`);
    await comparison.compare();
    for (const name of names) {
      await comparison.call('browser_act', { action: 'click', name });
      await comparison.compare();
    }
  }
  comparison.conclude(process.env.SAMPLE ? 30 : 150);
});

test('the view agrees with Chromium on generated pages', async (t) => {
  const chosen = seeds(12);
  const comparison = await compareOn(t, Object.fromEntries(chosen.map((seed) => [`/${seed}`, generatePage(seed)])));
  comparison.namesAreText = true;
  for (const seed of chosen) {
    await comparison.open(`/${seed}`);
    await comparison.compare();
  }
  comparison.conclude(chosen.length);
});
