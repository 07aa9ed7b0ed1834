// Downloads in the user's browser, beside the user's own.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { RESUMABLE, folderUntil, halfway } from '../lib/downloads.mjs';
import { test } from '../lib/test.mjs';
import { paired } from '../lib/user.mjs';
import { atShop, succeeded } from './shop.mjs';

/** Resolves once the agent's call, `reply`, has half of an attachment. `names` lists what is new in `folder`. */
async function halfDownloaded(t, headers) {
  const pair = await paired(t);
  const held = [];
  const shop = await atShop(t, pair, [], { '/': '<a href=/file>Get</a>', '/file': halfway(held, headers) });
  const folder = path.join(pair.user.browser.home, 'Downloads');
  fs.mkdirSync(folder, { recursive: true });
  const earlier = fs.readdirSync(folder);
  const names = () => fs.readdirSync(folder).filter((name) => !earlier.includes(name));
  t.defer(() => names().forEach((name) => fs.rmSync(path.join(folder, name))));
  const reply = shop.agent.call('browser_download', { name: 'Get' });
  await folderUntil(t, folder, () => names().some((name) => name.endsWith('.crdownload')));
  return { ...shop, held, folder, names, reply };
}

test("a download that is cut leaves no partial file in the user's folder", async (t) => {
  const { site, held, folder, names, reply } = await halfDownloaded(t, RESUMABLE);
  site.pages['/file'] = (request) => request.socket.destroy();
  held[0].destroy();
  assert.match((await reply).text, /^E_DOWNLOAD_FAILED: .*broke off/);
  await folderUntil(t, folder, () => !names().length);
});

test("the user's download of the same address is not taken for the agent's", async (t) => {
  const { site, user, held, folder, names, reply } = await halfDownloaded(t);
  await user.cdp.send('Target.createTarget', { url: `${site.url}/file`, background: true });
  await site.until(() => site.requests.filter(({ url }) => url === '/file').length === 2);
  held[1].end('u'.repeat(4000));
  await folderUntil(t, folder, () => names().some((name) => name.endsWith('.txt')));
  held[0].end('a'.repeat(4000));
  const [, saved] = /bytes to "(.+)"/.exec(succeeded(await reply));
  const lastOf = (file) => fs.readFileSync(file, 'utf8').at(-1);
  assert.deepEqual([lastOf(saved), names().map((name) => lastOf(path.join(folder, name)))], ['a', ['u']]);
});
