// Scripts against the real Playwright, on generated pages: wherever it succeeds, we must do the same.
import { choices } from '../lib/differential/choices.mjs';
import { Differential } from '../lib/differential/comparison.mjs';
import { addPage } from '../lib/differential/pages.mjs';
import { seeds } from '../lib/seeded.mjs';
import { test } from '../lib/test.mjs';

/** Registers a test that runs `compare` on a page for each seed. `leastPerPage` keeps it from passing emptily. */
function onGeneratedPages(name, count, leastPerPage, compare) {
  test(name, async (t) => {
    const [site, bh] = [await t.site({}), await t.bh()];
    t.defer(() => bh.ok('task', 'close'));
    const differential = new Differential(bh, await t.sharedBrowser(), site.url);
    for (const seed of seeds(count)) {
      const [where, choose] = [`SEEDS=${seed}`, choices(seed)];
      const frames = addPage(site, `/${seed}`, choose);
      await compare({ bh, differential, where, choose, url: `${site.url}/${seed}`, frames }).catch((error) => {
        throw new Error(`${where}: ${error.stack}`);
      });
    }
    differential.conclude(leastPerPage, seeds(count).length);
  });
}

onGeneratedPages(
  'locators find and read what they do in Playwright',
  3,
  { matched: 100, reads: 160 },
  async ({ bh, differential, where, choose, url, frames }) => {
    await bh.ok('open', url);
    await differential.compareLocators(where, choose, { count: 200, frames, withReads: true });
  },
);

onGeneratedPages(
  'a page sees the same of actions as it does in Playwright',
  3,
  { actions: 8, effective: 4 },
  ({ differential, where, choose, url, frames }) => differential.compareActions(where, choose, { url, frames }),
);
