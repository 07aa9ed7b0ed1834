import assert from 'node:assert/strict';
import fs from 'node:fs';
import { readPng } from '../lib/png.mjs';
import { test } from '../lib/test.mjs';

const [RED, GREEN, BLUE, WHITE] = ['255,0,0', '0,255,0', '0,0,255', '255,255,255'];
const box = (id, colour, top, more = '') =>
  `<div id=${id} style="position:absolute;left:100px;top:${top}px;width:120px;height:80px;background:rgb(${colour});${more}"></div>`;
const corners = ({ width, height, at }) => [at(0, 0), at(width - 1, 0), at(0, height - 1), at(width - 1, height - 1)];

async function open(t, pages, emulate = {}) {
  const site = await t.site(pages);
  const mcp = await (await t.bh()).mcp();
  await mcp.call('browser_context', { action: 'emulate', width: 800, height: 600, ...emulate });
  await mcp.call('browser_navigate', { url: site.url });
  return async (args) => {
    const { ok, text, content } = await mcp.call('browser_screenshot', args);
    assert.ok(ok, text);
    const sent = readPng(Buffer.from(content.find(({ type }) => type === 'image').data, 'base64'));
    return { ...readPng(fs.readFileSync(text.split(' ')[0])), text, sent };
  };
}

for (const dpr of [1, 2]) {
  test(`elements are cut exactly, below the fold and in a cross-site frame, at scale factor ${dpr}`, async (t) => {
    const shoot = await open(
      t,
      {
        '/': `${box('near', RED, 50)}${box('far', GREEN, 3000)}${box('tall', BLUE, 4000, 'height:1500px')}
        <iframe src="{{other}}/inner" style="position:absolute;left:300px;top:1500px;height:300px"></iframe>`,
        '/inner': box('framed', BLUE, 700),
      },
      { dpr },
    );
    const view = await shoot({});
    assert.deepEqual([view.width, view.height, view.at(101, 51), view.at(98, 48)], [800, 600, RED, WHITE]);
    for (const [selector, colour, height] of [
      ['#far', GREEN, 80],
      ['#framed', BLUE, 80],
      ['#tall', BLUE, 1500],
      ['#near', RED, 80],
    ]) {
      const shot = await shoot({ selector });
      assert.deepEqual(
        [selector, shot.width, shot.height, ...corners(shot)],
        [selector, 120, height, colour, colour, colour, colour],
      );
    }
    const page = await shoot({ fullPage: true });
    assert.deepEqual([page.height, page.at(150, 90), page.at(150, 3040), page.at(150, 5490)], [5500, RED, GREEN, BLUE]);
  });
}

test('a very tall page is cut, and a model is sent only its top', async (t) => {
  const shoot = await open(
    t,
    { '/': `${box('a', RED, 0)}${box('b', GREEN, 15900)}${box('c', BLUE, 60000)}` },
    { width: 300 },
  );
  const page = await shoot({ fullPage: true });
  assert.deepEqual([page.height, page.at(150, 15950), page.sent.at(150, 40)], [16000, GREEN, RED]);
  assert.ok(page.sent.height <= 2000);
  assert.match(page.text, /the page goes on below it.*only its top/s);
});

test('a wide viewport is scaled down, and says by how much', async (t) => {
  const shot = await (await open(t, { '/': box('a', RED, 100) }, { width: 2560 }))({});
  assert.deepEqual([shot.width, shot.height, shot.at(80, 70)], [1280, 300, RED]);
  assert.match(shot.text, /scale 0.5/);
});

test('annotate draws on a control for that one screenshot', async (t) => {
  const shoot = await open(t, { '/': '<button style="position:absolute;left:100px;top:100px">Save</button>' });
  assert.equal((await shoot({ annotate: true })).at(100, 90), '221,0,0');
  assert.equal((await shoot({})).at(100, 90), WHITE);
});
