// Usage: node demo/panel/run.mjs [en|zh]. scripts/demo panel installs what it needs.
import { setTimeout as pause } from 'node:timers/promises';
import { Context } from '../../tests/lib/test.mjs';
import { tour } from './tour.mjs';

const SCENES = {
  bubble: 'A shop at which you are signed in has a bubble in its corner.',
  welcome: 'The bubble opens the panel.',
  thinking: 'You say what you want.',
  table: 'The agent scrolls through the feed, and lists what fits.',
  question: 'It asks which one.',
  request: 'Placing the order needs your approval.',
  review: 'You give it in the side panel, where no page can press it.',
  done: 'The agent confirms the order.',
};
const SCENE_MS = 2500;

const { DISPLAY, XAUTHORITY = `${process.env.HOME}/.Xauthority`, LANG } = process.env;
const language = (process.argv[2] ?? LANG)?.startsWith('zh') ? 'zh' : 'en';
const t = new Context();
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => t.end().then(() => process.exit(130)));

console.log("THE MODEL IS SCRIPTED, and so are the person's clicks. No key is needed and nothing leaves this machine.");
console.log(
  `Chromium, the extension, bh and DSH are real.${DISPLAY ? ' Just watch, until it says that it is done.' : ' There is no DISPLAY, so the window is not shown.'}\n`,
);
try {
  const { shop, panel, model, user, words } = await tour(t, {
    language,
    env: DISPLAY && { DISPLAY, XAUTHORITY },
    scene: (name) => console.log(SCENES[name]) ?? (DISPLAY && pause(SCENE_MS)),
  });
  console.log(
    `\nThe panel shows:\n${(await panel.texts('#log > :not([hidden])')).map((text) => `  ${text.replace(/\s+/g, ' ')}`).join('\n')}`,
  );
  console.log(`\nThe shop's server has: ${JSON.stringify(shop.orders)}`);
  if (DISPLAY) {
    console.log('\nDone. Try the panel yourself, and close the window to end.');
    model.alwaysSay(words.scripted);
    await user.cdp.closed;
  }
} finally {
  await t.end();
}
