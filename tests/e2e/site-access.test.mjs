// What stands between a tab and a site: a server's login, extra headers, and certificates.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import https from 'node:https';
import { writeFile } from '../lib/scratch.mjs';
import { test } from '../lib/test.mjs';
import { enter } from '../lib/user.mjs';

function guarded(request, response) {
  if (request.headers.authorization === `Basic ${btoa('demo:letmein')}`)
    response.writeHead(200, { 'content-type': 'text/html' }).end('<h1>Status</h1>');
  else response.writeHead(401, { 'www-authenticate': 'Basic realm="Router"' }).end();
}

for (const headful of [false, true]) {
  test(`a server's login is a dialog, and no window of the browser's blocks the tab, ${headful ? 'with' : 'without'} a window`, async (t) => {
    const site = await t.site({
      '/': `<a href=/router>Router</a> <a href="meetapp://join">App</a> <a href=/join>Join</a> <button onclick="print()">Print</button> <button onclick="report('free')">Free</button>
        <button onclick="navigator.credentials.get({ publicKey: { challenge: new Uint8Array(16) } }).catch(() => {})">Passkey</button>
        <button onclick="Notification.requestPermission()">Notify</button> <button>Idle</button>`,
      '/router': guarded,
      '/join': { status: 302, headers: { location: 'meetapp://join' } },
    });
    const bh = await t.bh({ browser: await t.browser({ headful }) });
    await bh.ok('open', site.other);
    for (const name of ['App', 'Print', 'Passkey', 'Notify'])
      assert.match(await bh.ok('click', name), /the page asked/);
    await bh.ok('click', 'Free');
    await site.reported('free');
    assert.match(await bh.ok('click', 'Join'), /the server asked to open another application/);
    // The browser asks only once it has looked the application up, and leaving the page closes no question that is yet
    // to come.
    let idle;
    do idle = await bh.start(['click', 'Idle']).done;
    while (!idle.status);
    assert.match(idle.output, /^E_CLICK_INTERCEPTED/);
    await bh.ok('open', 'about:blank');
    await bh.ok('open', site.other);
    await bh.ok('click', 'Free');
    await site.until(() => site.reports.length === 2);

    assert.match(await bh.ok('click', 'Router'), /login dialog/);
    assert.match(
      await bh.fails('dialog', '--username', 'demo', '--text', 'wrong'),
      /^E_EXPECTATION_FAILED: the server refused/,
    );
    const setting = bh.start(['secret', 'set', 'router', '--origin', site.other]);
    setting.stdin.end('letmein');
    assert.equal((await setting.done).status, 0);
    assert.match(await bh.ok('dialog', '--username', 'demo', '--secret', 'router'), /heading "Status"/);
  });
}

for (const [kind, host, headful] of [
  ['same-site', 'url', false],
  ['same-site', 'url', true],
  ['cross-site', 'other', false],
]) {
  test(`a server's login in a ${kind} frame is a dialog too, ${headful ? 'with' : 'without'} a window`, async (t) => {
    const source = `${host === 'url' ? '{{site}}' : '{{other}}'}/router`;
    const site = await t.site({
      '/': `<input aria-label=Draft><button onclick="report('free')">Free</button>
        <iframe src="${source}?left"></iframe><iframe src="${source}?right"></iframe>`,
      '/router': guarded,
    });
    const bh = await t.bh({ browser: await t.browser({ headful }) });
    assert.ok((await bh.ok('open', site.url)).includes(`login dialog "Router": in a frame, ${site[host]} asks`));
    await bh.ok('fill', 'Draft', 'unsaved');
    await bh.ok('click', 'Free');
    await site.reported('free');

    for (const [name, origin] of Object.entries({ stranger: 'http://127.0.0.1:9', router: site[host] })) {
      const setting = bh.start(['secret', 'set', name, '--origin', origin]);
      setting.stdin.end('letmein');
      assert.equal((await setting.done).status, 0);
    }
    assert.match(await bh.fails('dialog', '--username', 'demo', '--secret', 'stranger'), /^E_POLICY_DENIED/);
    assert.match(await bh.fails('dialog', '--username', 'demo', '--text', 'wrong'), /the server refused/);
    assert.match(await bh.ok('dialog', '--username', 'demo', '--secret', 'router'), /heading "Status"/);
    assert.match(await bh.ok('snapshot'), /value="unsaved"[^]*heading "Status"[^]*heading "Status"/);
    assert.match(await bh.fails('dialog', '--username', 'demo', '--text', 'letmein'), /^E_NO_DIALOG/);
  });
}

test('an extra header goes to its origin alone', async (t) => {
  const seen = [];
  const note = (request, response) => {
    seen.push(`${request.headers.host.split(':')[0]} ${request.headers['x-team']} ${request.headers['x-stage']}`);
    response.writeHead(204, { 'access-control-allow-origin': '*' }).end();
  };
  const site = await t.site({
    '/': `<button onclick="fetch('/api').then(() => fetch('{{other}}/api?{{site}}')).then(() => report('done'))">Call</button>`,
    '/api': note,
  });
  const bh = await t.bh();
  await bh.ok('open', site.url);
  await bh.ok('context', 'header', 'X-Team', 'tea');
  assert.doesNotMatch(await bh.ok('context', 'header', 'X-Stage', 'private-value'), /private-value/);
  await bh.ok('click', 'Call');
  await site.reported('done');
  assert.deepEqual(seen, ['127.0.0.1 tea private-value', 'localhost undefined undefined']);
});

async function serveTls(t, options = {}) {
  const dir = t.scratch();
  execFileSync(
    'openssl',
    [
      'req',
      '-x509',
      '-newkey',
      'rsa:2048',
      '-nodes',
      '-subj',
      '/CN=localhost',
      '-keyout',
      `${dir}/key`,
      '-out',
      `${dir}/cert`,
    ],
    { stdio: 'ignore' },
  );
  const server = https.createServer(
    { key: fs.readFileSync(`${dir}/key`), cert: fs.readFileSync(`${dir}/cert`), ...options },
    (_, response) => response.end('Inside'),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.defer(() => server.close());
  return ['127.0.0.1', 'localhost'].map((host) => `https://${host}:${server.address().port}`);
}

test("a bad certificate is named, and only config.json can accept one; a wish for a client's is named too", async (t) => {
  // With TLS 1.3 or a cipher that allows False Start, Chromium ends its handshake before the refusal, and may see only
  // a closed socket.
  const [[listed, other], [demanding]] = [
    await serveTls(t),
    await serveTls(t, { requestCert: true, maxVersion: 'TLSv1.2', ciphers: 'ECDHE-RSA-AES128-SHA' }),
  ];
  const plain = await t.bh({ env: { BH_ACCEPT_CERTIFICATES: listed } });
  assert.match(await plain.fails('open', listed), /^E_NAVIGATION: the site's certificate is not trusted/);
  const bh = await t.bh({ browser: await t.browser(), config: { acceptCertificates: [listed, demanding] } });
  assert.match(await bh.ok('open', listed), /Inside/);
  assert.match(await bh.fails('open', other), /^E_NAVIGATION/);
  assert.match(await bh.fails('open', demanding), /^E_NAVIGATION: the site asks for a client certificate/);
});

test('the launched browser loads the extensions that config.json lists, and has no password manager', async (t) => {
  const dir = t.scratch();
  writeFile(
    `${dir}/manifest.json`,
    JSON.stringify({
      manifest_version: 3,
      name: 'Stamp',
      version: '1',
      content_scripts: [{ matches: ['http://*/*'], js: ['stamp.js'] }],
    }),
  );
  writeFile(`${dir}/stamp.js`, "document.body.append('Stamped')");
  const [site, bh] = [
    await t.site({ '/': '<p>Page</p>' }),
    await t.bh({ browser: null, config: { launch: true, loadExtensions: [dir] } }),
  ];
  await bh.ok('open', site.url);
  await bh.ok('wait', 'text', '--text', 'Stamped');
  const browser = await t.observe(bh);
  const settings = await enter(browser, (await browser.send('Target.createTarget', { url: 'about:blank' })).targetId);
  const { loaderId } = await settings.send('Page.navigate', { url: 'chrome://settings' });
  await browser.event('Page.lifecycleEvent', (event) => event.loaderId === loaderId && event.name === 'load');
  assert.equal(
    await settings.evaluate('chrome.settingsPrivate.getPref("credentials_enable_service").then(({ value }) => value)'),
    false,
  );
});
