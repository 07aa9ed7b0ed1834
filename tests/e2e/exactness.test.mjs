// Text arrives exactly or the call fails, and a change of the screen is never reported as none.
import assert from 'node:assert/strict';
import { range } from '../lib/scratch.mjs';
import { seeded, seeds } from '../lib/seeded.mjs';
import { test } from '../lib/test.mjs';
import { seededTexts } from '../lib/texts.mjs';

const EDITORS = { Code: 'monaco', Five: 'code-editors', Six: 'code-editors', Body: 'editors' };

for (const [name, page] of Object.entries(EDITORS)) {
  test(`any text comes back from the editor ${name} of ${page} as given, or the fill fails`, async (t) => {
    const [site, mcp] = [await t.site({ '/': { dir: 'tests/widgets/dist' } }), await (await t.bh()).mcp()];
    await mcp.call('browser_navigate', { url: `${site.url}/${page}.html` });
    const texts = seededTexts(5);
    const refused = [];
    for (const text of [
      ...texts,
      range(1000)
        .map((n) => `line (${n})`)
        .join('\n'),
    ]) {
      const reply = await mcp.call('browser_act', { action: 'fill', name, role: 'textbox', text });
      const held = await mcp.call('browser_extract', {
        mode: 'js',
        expression: `held.${name}() === ${JSON.stringify(text)}`,
      });
      assert.equal(held.text, String(reply.ok), `${JSON.stringify(text.slice(0, 200))}: ${reply.text.slice(0, 300)}`);
      if (!reply.ok) refused.push(text.slice(0, 200));
    }
    if (process.env.VERBOSE) console.log(`${refused.length} of ${texts.length + 1} were refused`, refused.slice(0, 5));
    // Rich text has no way to hold some white space.
    if (name !== 'Body') assert.deepEqual(refused, []);
    assert.ok(refused.length < texts.length, JSON.stringify(refused));
  });
}

const THINGS = [
  '<p id=thing>Words</p>',
  '<div id=thing style="width:60px;height:60px;background:teal"></div>',
  '<svg width=90 height=90><rect id=thing x=10 y=10 width=50 height=40 fill=blue /></svg>',
  '<input id=thing value=Text>',
  '<input id=thing type=checkbox>',
  '<progress id=thing value=.2></progress>',
  '<ul><li id=thing>One<li>Two</ul>',
  '<canvas id=thing width=80 height=80 style="background:tan"></canvas>',
];
const CHANGES = [
  'thing.style.rotate = "20deg"',
  'thing.style.opacity = .4',
  'thing.className = "loud"',
  'thing.dataset.mood = "loud"',
  'thing.hidden = true',
  'thing.remove()',
  'thing.parentNode.append(thing)',
  'thing.replaceWith(Object.assign(thing.cloneNode(true), { style: "outline: 3px solid red" }))',
  'thing.setAttribute("width", 30)',
  'thing.value = .7',
  'thing.indeterminate = true',
  'thing.getContext?.("2d").fillRect(9, 9, 30, 30)',
  'document.body.style.background = "pink"',
  'document.styleSheets[0].insertRule("#thing { outline: 3px solid }")',
  'document.head.insertAdjacentHTML("beforeend", "<style>#thing { outline: 3px solid }</style>")',
  'thing.animate({ translate: "40px" }, { duration: 50, fill: "forwards" })',
  'thing.ariaInvalid = true',
  'thing.dir = "rtl"',
];

test('when the screen changes, the report is not empty', async (t) => {
  const [site, mcp] = [await t.site({}), await (await t.bh()).mcp()];
  async function picture() {
    const { ok, text, content } = await mcp.call('browser_screenshot');
    assert.ok(ok, text);
    return content.find(({ type }) => type === 'image').data;
  }
  const silent = [];
  let changed = 0;
  for (const seed of seeds(12)) {
    const random = seeded(seed * 7919);
    const [thing, change] = [THINGS[random(THINGS.length)], CHANGES[random(CHANGES.length)]];
    site.pages[`/${seed}`] =
      `<style>button { all: unset } .loud, [data-mood], [aria-invalid] { outline: 3px solid red }</style><button onclick='${change}'>Go</button><div>${thing}</div>`;
    await mcp.call('browser_navigate', { url: `${site.url}/${seed}` });
    const before = await picture();
    const { text } = await mcp.call('browser_act', { action: 'click', name: 'Go' });
    if (before === (await picture())) continue;
    changed++;
    if (/no visible change|nothing on screen changed/.test(text)) silent.push(`${seed}: ${change} on ${thing}`);
  }
  assert.equal(silent.join('\n'), '');
  assert.ok(changed > 0);
});
