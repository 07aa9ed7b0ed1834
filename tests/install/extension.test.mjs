// The extension's packages, installed in a fresh profile and paired by hand.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { createHash, createPublicKey } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { root, writeFile } from '../lib/scratch.mjs';
import { test } from '../lib/test.mjs';
import { enter } from '../lib/user.mjs';

const { version } = JSON.parse(fs.readFileSync(path.join(root, 'package.json')));
const made = (type) => path.join(root, `build/packages/bh-extension-${version}.${type}`);

async function pairByHand(t, browser) {
  const bh = await t.bh({ browser: null, config: { browser: 'user', extPort: 0 } });
  const cdp = await t.observe(browser);
  const { targetInfo: worker } = await cdp.event('Target.targetCreated', ({ targetInfo }) =>
    targetInfo.url.endsWith('/worker.js'),
  );
  const settings = await enter(cdp, (await cdp.tabs())[0].targetId);
  const { loaderId } = await settings.send('Page.navigate', { url: new URL('settings.html', worker.url).href });
  await cdp.event('Page.lifecycleEvent', (event) => event.loaderId === loaderId && event.name === 'load');
  await settings.until('() => !!document.querySelector(".state.unpaired")');
  await settings.evaluate(`{ const field = document.querySelector('[name=pasted]');
    field.value = ${JSON.stringify(await bh.ok('pair', '--json'))}; field.form.requestSubmit(); }`);
  await settings.until('() => !!document.querySelector(".state.connected")');
  assert.equal((await bh.json('daemon', 'status')).extension.connected, true);
}

test('the zip holds the icons and no secret, loads unpacked, and pairs', async (t) => {
  const folder = t.scratch();
  execFileSync('unzip', ['-q', made('zip'), '-d', folder]);
  const manifest = JSON.parse(fs.readFileSync(path.join(folder, 'manifest.json')));
  assert.equal(manifest.version, version);
  for (const [size, icon] of Object.entries(manifest.icons)) {
    assert.equal(fs.readFileSync(path.join(folder, icon)).readUInt32BE(16), Number(size));
  }
  assert.doesNotMatch(String(execFileSync('unzip', ['-Z1', made('zip')])), /\.pem$|pairing\.json/m);
  await pairByHand(t, await t.browser({ args: [`--load-extension=${folder}`] }));
});

test('the crx installs under the id of its key, and pairs', async (t) => {
  const key = createPublicKey(fs.readFileSync(process.env.CRX_KEY ?? path.join(root, 'build/extension-key.pem')));
  const digest = createHash('sha256')
    .update(key.export({ type: 'spki', format: 'der' }))
    .digest('hex');
  const id = [...digest.slice(0, 32)].map((digit) => String.fromCharCode(97 + parseInt(digit, 16))).join('');
  const profile = t.scratch();
  writeFile(
    path.join(profile, `External Extensions/${id}.json`),
    JSON.stringify({ external_crx: made('crx'), external_version: version }),
  );
  await pairByHand(t, await t.browser({ profile }));
});
