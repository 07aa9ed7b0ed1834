// What the page_* tools tell of text that appears by itself.
import assert from 'node:assert/strict';
import { startRelay } from '../lib/relay.mjs';
import { test } from '../lib/test.mjs';

const PAGE = `<button id=save onclick="this.after('Saved')">Save</button><p><button id=idle>Idle</button>`;
const showing = (text) => `document.body.insertAdjacentHTML('beforeend', '<p>${text}</p>')`;

test('page_act looks once, so text that appears just after its report is told by the next', async (t) => {
  const site = await t.site({ '/': PAGE });
  const browser = await t.sharedBrowser();
  const user = await t.observe(browser);
  let [looks, afterLook] = [0, null];
  async function holds({ params }) {
    const asks = (method) => JSON.stringify(params ?? {}).includes(`"${method}"`);
    const work = looks && (asks('look') || asks('locateElements')) && afterLook;
    looks += asks('look');
    if (!work) return;
    afterLook = null;
    await work();
  }
  const bh = await t.bh({ browser: null, env: { BH_WS: await startRelay(t, browser, { holds }) } });
  const { targetId } = await bh.json('open', site.url);

  [looks, afterLook] = [0, () => user.evaluate(targetId, showing('Card declined'))];
  const first = await bh.json('page-act', 'click', '--selector', '#save');
  assert.equal(looks, 1);
  assert.match(first.changes, /Saved/);
  assert.doesNotMatch(first.changes, /Card declined/);
  assert.deepEqual(
    first.elements.map(({ label }) => label),
    ['Save', 'Idle'],
  );
  assert.match((await bh.json('page-act', 'click', '--selector', '#idle')).changes, /\+ "Card declined"/);

  await user.evaluate(targetId, showing('Session ends'));
  assert.match((await bh.json('page-scroll', '--y', '0')).changes, /^the page is there already\n\+ "Session ends"/);
});
