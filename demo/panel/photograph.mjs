// Usage: node demo/panel/photograph.mjs DIRECTORY en|zh light|dark. Saves each state of the panel; see
// scripts/screenshots.
import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { $ } from '../../tests/lib/assistant.mjs';
import { Context } from '../../tests/lib/test.mjs';
import { tour } from './tour.mjs';

const [directory, language, theme] = process.argv.slice(2);
const scene = (name, { browser }) =>
  execFileSync('import', [
    '-display',
    browser.display,
    '-window',
    'root',
    '-crop',
    '1200x800+0+0',
    '+repage',
    path.join(directory, `${language}-${theme}-${name}.png`),
  ]);

const t = new Context();
try {
  const { user, bh, model, tab, panel, show, words } = await tour(t, { language, dark: theme === 'dark', scene });
  await panel.press($('#show-history'));
  await panel.sees('#history');
  await panel.press($('#more'));
  await panel.sees('#menu');
  await show('history', panel);
  await panel.press($('#new'));
  await panel.sees('#welcome');

  await panel.press($('#pick'));
  await tab.until(`() => !!${$('[data-bh-panel=picker]')}`);
  await tab.send('Input.dispatchMouseEvent', { type: 'mouseMoved', ...(await tab.locate($('main p'))) });
  await show('picker', tab);
  await tab.press($('main p'));
  await panel.sees('#attachments .chip');
  await panel.prompt(words.title);
  await model.chat(words.title).fail(401, 'Authentication failed');
  await panel.sees('.notice');
  await show('failure', panel);

  const settings = await user.open(`${user.origin}/settings.html`);
  await settings.until(`() => !!${$('#fallback')}.value`);
  await settings.press($('#add-rule'));
  await settings.evaluate(
    `${$('[name=pattern]')}.value = 'shop.example/orders'; ${$('[name=dir]')}.value = '~/Documents/orders'`,
  );
  await show('settings', settings);
  await user.cdp.send('Target.closeTarget', { targetId: settings.targetId });

  await bh.ok('daemon', 'stop');
  await panel.sees('#link button');
  await show('offline', panel);
} finally {
  await t.end();
}
