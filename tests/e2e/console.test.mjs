// A page that logs far more than is kept.
import assert from 'node:assert/strict';
import { test } from '../lib/test.mjs';

const FLOOD = `<button onclick="flood('Click'); this.after('Done')">Go</button><script>
  const deep = (n, work) => (n ? deep(n - 1, work) : work());
  function flood(word) { for (let i = 1; i <= 20000; i++) deep(150, () => console.log(word, i)) }
  flood('Load')</script>`;

test('after 20,000 console messages from deep in a stack, calls work and the log has the last of them', async (t) => {
  const site = await t.site({ '/': FLOOD });
  const bh = await t.bh();
  async function assertLogEnds(word) {
    const { events } = await bh.json('extract', 'console');
    assert.deepEqual(
      events.slice(-100).map(({ text }) => text),
      Array.from({ length: 100 }, (_, i) => `${word} ${19_901 + i}`),
    );
    assert.match(events.at(-1).place, /^\/:\d+:\d+$/);
    assert.equal(events.at(-1).stack.trim().split('\n').length, 16);
  }
  assert.match(await bh.ok('open', site.url), /button "Go"/);
  await assertLogEnds('Load');
  assert.match(await bh.ok('click', 'Go'), /^\+ "Done"/m);
  await assertLogEnds('Click');
});
