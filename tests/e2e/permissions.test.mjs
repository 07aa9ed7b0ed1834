// A position and a permission are one tab's, and end when they should.
import assert from 'node:assert/strict';
import { ended } from '../lib/processes.mjs';
import { sendSignal } from '../lib/signals.mjs';
import { test } from '../lib/test.mjs';

const NAMES = 'camera clipboard-read geolocation microphone midi notifications persistent-storage'.split(' ');
const SCRIPT = `<script>
  const stateOf = async (name) => (await navigator.permissions.query({ name })).state;
  const granted = async () => (await Promise.all(${JSON.stringify(NAMES)}.map(async (name) => await stateOf(name) === 'granted' ? [name] : []))).flat();
  const words = (result) => result.coords ? result.coords.latitude + ',' + result.coords.longitude : 'error ' + result.code;
  const place = () => new Promise((resolve) => navigator.geolocation.getCurrentPosition(resolve, resolve)).then(words);
</script>`;
const PAGES = {
  '/': `${SCRIPT}<p>Map</p><script>report('loaded' + location.search)</script>`,
  '/early': `${SCRIPT}<script>place().then((at) => report(location.search + ' ' + at))</script>`,
  '/frames': `${SCRIPT}<iframe allow=geolocation src="{{other}}/early?allowed"></iframe><iframe src="{{other}}/early?barred"></iframe>`,
};
const at = (latitude, longitude) => ['context', 'emulate', '--latitude', `${latitude}`, '--longitude', `${longitude}`];

async function start(t, { pages, config, browser } = {}) {
  const site = await t.site({ ...PAGES, ...pages });
  const bh = await t.bh({ config, browser });
  const js = async (script, ...flags) => (await bh.json('js', script, ...flags)).value;
  t.defer(() => bh.ok('task', 'close'));
  return { site, bh, js };
}

/** Opens a tab of the user's, and gives its id and a way to evaluate in it. */
async function usersTab(t, site) {
  const user = await t.observe(await t.sharedBrowser());
  const { targetId } = await user.send('Target.createTarget', { url: `${site.url}/?user` });
  t.defer(() => user.send('Target.closeTarget', { targetId }));
  await site.reported('loaded?user');
  return { targetId, evaluate: (script) => user.evaluate(targetId, script) };
}

for (const isolation of ['shared', 'context']) {
  test(`no other tab of the origin gains a position or a grant (${isolation})`, async (t) => {
    const { site, bh, js } = await start(t, { config: { isolation } });
    const user = await usersTab(t, site);
    t.defer(() => bh.ok('task', 'close', '--lane', 'other'));
    await bh.ok('open', site.url, '--lane', 'other');
    const { targetId: sibling } = await bh.json('open', site.url);
    await bh.ok('open', site.url, '--new-tab');
    const others = async () => [
      await user.evaluate('granted()'),
      await js('granted()', '--lane', 'other'),
      await js('granted()', '--target-id', sibling),
    ];
    await bh.ok(...at(1, 2));
    assert.deepEqual([await js('granted()'), await js('place()')], [['geolocation'], '1,2']);
    assert.deepEqual(await others(), [[], [], []]);
    assert.equal(await js('place()', '--lane', 'other'), 'error 1');

    for (const name of NAMES) await bh.ok('context', 'grant', name);
    assert.deepEqual(await js('granted()'), NAMES);
    assert.deepEqual(await others(), [[], [], []]);
    assert.match(await bh.ok('context', 'status'), /granted camera to http/);
    await bh.ok('open', site.other);
    assert.deepEqual(await js('granted()'), ['geolocation']);
    await bh.ok('open', site.url);
    assert.deepEqual(await js('granted()'), NAMES);
    await bh.ok('context', 'reset');
    assert.deepEqual(await js('granted()'), []);
    await bh.ok('open', `${site.url}/?again`);
    assert.deepEqual(await js('granted()'), []);
  });
}

test('a position is there for the first script, in the frames that may have it', async (t) => {
  const { site, bh } = await start(t);
  await bh.ok(...at(1, 2));
  await bh.ok(...at(3, 4));
  await bh.ok('open', `${site.other}/early?page`);
  await bh.ok('open', `${site.url}/frames`);
  await site.until(() => site.reports.length === 3);
  assert.deepEqual(site.reports.sort(), ['?allowed 3,4', '?barred error 1', '?page 3,4']);
});

test('a watch and a status follow the position until it is reset', async (t) => {
  const { site, bh, js } = await start(t);
  await bh.ok('open', site.url);
  await js(`navigator.permissions.query({ name: 'geolocation' }).then((status) => {
    status.onchange = () => report(status.state);
  })`);
  await bh.ok(...at(1, 2));
  await site.reported('granted');
  await js(`navigator.geolocation.clearWatch(navigator.geolocation.watchPosition(() => report('cleared'))),
    navigator.geolocation.watchPosition(...Array(2).fill((result) => report(words(result))))`);
  await site.reported('1,2');
  await bh.ok(...at(3, 4));
  await site.reported('3,4');
  assert.deepEqual(
    await js(`new Promise((resolve) => navigator.geolocation.getCurrentPosition(resolve))
      .then((found) => [found instanceof GeolocationPosition, JSON.parse(JSON.stringify(found)).coords.accuracy])`),
    [true, 10],
  );
  await bh.ok('context', 'reset');
  await Promise.all(['prompt', 'error 1'].map(site.reported));
  assert.ok(!site.reports.includes('cleared'));
});

test('a page from the back-forward cache has what the tab has now', async (t) => {
  const { site, bh, js } = await start(t);
  await bh.ok(...at(1, 2));
  await bh.ok('open', site.url);
  await js('window.kept = true');
  for (const [change, expected] of [
    [at(3, 4), '3,4'],
    [['context', 'reset'], 'error 1'],
  ]) {
    await bh.ok('open', site.other);
    await bh.ok(...change);
    await bh.ok('back');
    assert.deepEqual([await js('window.kept'), await js('place()')], [true, expected]);
  }
});

test('a returned tab keeps nothing, nor does one whose daemon was killed', async (t) => {
  const { site, bh, js } = await start(t);
  const user = await usersTab(t, site);
  await bh.ok('tabs', 'use', user.targetId, '--borrow');
  await bh.ok('context', 'grant', 'notifications');
  assert.deepEqual(await user.evaluate('granted()'), ['notifications']);
  await bh.ok('tabs', 'return');
  await bh.ok('status');
  assert.deepEqual(await user.evaluate('granted()'), []);

  await bh.ok('open', site.url);
  await bh.ok(...at(1, 2));
  assert.equal(await js('place()'), '1,2');
  const { pid } = await bh.daemon();
  sendSignal(pid, 'SIGKILL');
  await ended(pid);
  assert.deepEqual(await js('granted()'), []);
});

test('each grant gives a stand-in that works, and never the real position', async (t) => {
  const { site, bh, js } = await start(t);
  await bh.ok('open', site.url);
  for (const name of NAMES) await bh.ok('context', 'grant', name);
  assert.deepEqual(
    await js(`Promise.all([
      place(),
      Notification.permission,
      Notification.requestPermission(),
      new Promise((resolve) => Object.assign(new Notification('Tea'), { onshow: resolve, onerror: resolve })).then(({ type }) => type),
      navigator.mediaDevices.getUserMedia({ video: true, audio: true }).then(async (srcObject) => {
        const video = Object.assign(document.createElement('video'), { srcObject, muted: true });
        await video.play();
        return [video.videoWidth, srcObject.getAudioTracks().length];
      }),
      navigator.requestMIDIAccess().then(({ inputs }) => inputs.size),
      navigator.storage.persist(),
    ])`),
    ['error 2', 'granted', 'granted', 'show', [640, 1], 0, true],
  );
});

test("a tab reads what was copied in it, and not another task's copy", async (t) => {
  const { site, bh, js } = await start(t, {
    pages: {
      '/copy': `<input id=field value=Selected>
        <button onclick="navigator.clipboard.writeText('Written' + location.search)">Write</button>
        <button onclick="field.select(); document.execCommand('copy')">Select</button>
        <button oncopy="event.clipboardData.setData('text/plain', 'Set'); return false" onclick="getSelection().selectAllChildren(this); document.execCommand('copy')">Handle</button>`,
    },
  });
  await bh.ok('open', `${site.other}/copy`);
  await bh.ok('click', 'Write');
  t.defer(() => bh.ok('task', 'close', '--lane', 'other'));
  await bh.ok('open', `${site.url}/copy?other`, '--lane', 'other');
  await bh.ok('click', 'Write', '--lane', 'other');
  await bh.ok('open', `${site.url}/copy`);
  await bh.ok('context', 'grant', 'clipboard-read');
  assert.equal(await js('navigator.clipboard.readText()'), 'Written');
  await bh.ok('click', 'Select');
  assert.equal(await js('navigator.clipboard.readText()'), 'Selected');
  await bh.ok('click', 'Handle');
  assert.equal(await js("(await (await navigator.clipboard.read())[0].getType('text/plain')).text()"), 'Set');
  assert.deepEqual(await js('Object.keys(window).filter((name) => /^x[0-9a-f]{16}/.test(name))'), []);
});

test('what a mocked local page needs ends with its rule', async (t) => {
  const { site, bh, js } = await start(t);
  const state = () => js("navigator.permissions.query({ name: 'local-network-access' }).then(({ state }) => state)");
  await bh.ok('context', 'mock', '--url', '/app', '--body', '<p>Mocked');
  await bh.ok('open', `${site.url}/app`);
  assert.equal(await state(), 'granted');
  await bh.ok('context', 'reset');
  await bh.ok('open', site.url);
  assert.equal(await state(), 'prompt');
});
