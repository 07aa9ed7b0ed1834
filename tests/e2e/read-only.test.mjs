import assert from 'node:assert/strict';
import path from 'node:path';
import { writeFile } from '../lib/scratch.mjs';
import { test } from '../lib/test.mjs';

const each = (key, words, more) => words.split(' ').map((word) => ({ [key]: word, ...more }));

/** For each tool: the calls that readOnly lets through, and those that it refuses. */
const rows = (url) => ({
  status: [[{}], []],
  navigate: [[{ url }, { action: 'reload' }], []],
  snapshot: [[{}], []],
  act: [
    [],
    each('action', 'click fill type press selectOption check uncheck scroll hover drag selectText highlight dialog', {
      selector: 'input',
      text: 'x',
    }),
  ],
  run: [
    [{ code: "return page.locator('p').innerText()" }],
    [
      "locator('p').click()",
      "locator('input').first().fill('x')",
      "keyboard.press('a')",
      'mouse.wheel(0, 50)',
      "evaluate('report(1)')",
    ].map((call) => ({ code: `await page.${call}` })),
  ],
  wait: [[{ mode: 'text', text: 'Page' }], []],
  extract: [
    each('mode', 'markdown text html attributes network console frames', { selector: 'p' }),
    [{ mode: 'js', expression: "report('ran')" }],
  ],
  screenshot: [[{}], []],
  pdf: [[{}], []],
  diagnose: [[{}], []],
  upload: [[], [{ selector: '[type=file]', path: 'a.txt' }]],
  download: [[], [{ selector: 'p' }, { url }]],
  context: [
    each('action', 'status cookies storage save'),
    each('action', 'emulate block mock reset setCookie clearCookies setStorage clearStorage load', {
      url,
      name: 'a',
      value: 'b',
      width: 500,
    }),
  ],
  tabs: [[{ action: 'list' }, { action: 'use', targetId: url }], each('action', 'new close')],
  task: [[{ action: 'status' }], each('action', 'pause resume start close')],
});

test('readOnly lets every tool look, and none change anything', async (t) => {
  const site = await t.site({
    '/': `<p>Page</p><input><input type=file>
      <script>for (const type of ['pointermove', 'pointerdown', 'keydown', 'input', 'wheel']) addEventListener(type, () => report(type), true)</script>`,
  });
  const bh = await t.bh({ config: { readOnly: true } });
  writeFile(path.join(bh.stateDir, 'uploads/a.txt'), 'a');
  const mcp = await bh.mcp();
  const table = rows(site.url);
  assert.deepEqual(
    (await mcp.listTools()).tools.map(({ name }) => name).sort(),
    Object.keys(table)
      .map((name) => `browser_${name}`)
      .sort(),
  );
  for (const [name, [allowed, refused]] of Object.entries(table)) {
    for (const args of [...allowed, ...refused]) {
      const { ok, text } = await mcp.call(`browser_${name}`, args);
      assert.ok(
        allowed.includes(args) ? ok : text.startsWith('E_READ_ONLY'),
        `${name} ${JSON.stringify(args)}: ${text}`,
      );
    }
  }
  assert.deepEqual(site.reports, []);
});
