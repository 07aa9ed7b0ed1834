// A person orders tea through the panel. Everything is real but the model, whose moves are written here.
import { $, enterFloating, pressBubble, shellBox, startAssistant } from '../../tests/lib/assistant.mjs';
import { startShop } from './shop.mjs';

const WORDS = {
  en: {
    title: 'Order a tea under ¥70',
    prompt: 'Find me a tea under ¥70 and order one tin',
    thought: 'The feed loads as it is scrolled, so I should go to its end before I compare prices.',
    found: (count) => `${count} teas cost less than ¥70:`,
    columns: 'Tea | Price',
    question: 'Which one shall I order?',
    done: ({ number, name, price }) => `Done. Order **${number}** is for one tin of ${name}, at ¥${price}.`,
    scripted:
      "This demo's model is a script, and it has come to its end. With DSH and a model key, the same panel does what you ask.",
  },
  zh: {
    title: '买一罐 70 元以内的茶',
    prompt: '帮我挑一款 70 元以内的茶，买一罐',
    thought: '商品是边滚动边加载的，应该先滚到底，再比较价格。',
    found: (count) => `70 元以内的茶有 ${count} 款：`,
    columns: '茶 | 价格',
    question: '要买哪一款？',
    done: ({ number, name, price }) => `已下单。订单 **${number}**：${name}一罐，¥${price}。`,
    scripted: '演示里的模型只是一段脚本，已经演完了。配好 DSH 和模型密钥后，这个面板就能按你说的去做。',
  },
};

const controlsIn = (reply) => JSON.parse(reply).elements;

/** `scene(name, user)` is awaited whenever there is something to look at. `env` goes to the browser. */
export async function tour(t, { language, dark, env, scene }) {
  const words = WORDS[language];
  const all = await startAssistant(t, {
    bar: true,
    env: { LANGUAGE: language === 'zh' ? 'zh_CN' : 'en', ...env },
    args: dark ? ['--force-dark-mode'] : [],
  });
  const { user, model } = all;
  model.title = words.title;
  const shop = await startShop(t, language);
  const tab = await user.open(`${shop.url}/login`);
  for (const { targetId } of await user.cdp.tabs())
    if (targetId !== tab.targetId) await user.cdp.send('Target.closeTarget', { targetId });
  async function show(name, page) {
    await page.drawn();
    await scene(name, user);
  }

  await shellBox(tab, '.bubble');
  await show('bubble', tab);
  await pressBubble(tab);
  const panel = await enterFloating(user, tab);
  await show('welcome', panel);
  await panel.prompt(words.prompt);
  const chat = model.chat(words.prompt);
  await chat.think(words.thought);
  await panel.sees('.reasoning');
  await show('thinking', panel);

  const seen = [];
  for (const y of [0, 600, 1200]) {
    if (y) await chat.ok('page_scroll', { y });
    seen.push(...controlsIn(await chat.ok('page_snapshot')));
  }
  const cheap = [
    ...new Map(
      seen.flatMap(({ ref, label }) => {
        const [, name, price] = /^(.*) ¥(\d+)$/.exec(label) ?? [];
        return price < 70 ? [[name, { ref, name, price }]] : [];
      }),
    ).values(),
  ];
  await chat.write(
    `${words.found(cheap.length)}\n\n${words.columns}\n--- | --:\n${cheap.map(({ name, price }) => `${name} | ¥${price}`).join('\n')}`,
  );
  await panel.sees('table');
  await show('table', panel);

  let result = await chat.begin('ask_user_question', {
    questions: [{ id: 'tea', question: words.question, options: cheap.map(({ name }) => ({ label: name })) }],
  });
  await panel.press($('.option:last-of-type'));
  await panel.locate($('.question button'));
  await show('question', panel);
  await panel.press($('.question button'));
  const [chosen] = JSON.parse(await result()).answers[0].selected;
  const product = await chat.ok('page_act', { action: 'click', ref: cheap.find(({ name }) => name === chosen).ref });
  result = await chat.begin('page_act', {
    action: 'click',
    ref: controlsIn(product).find(({ role }) => role === 'button').ref,
  });
  await panel.sees('.card');
  await show('request', panel);

  await panel.press($('.card .primary'));
  const side = await user.enterSide();
  await side.locate($('.card .primary'));
  await tab.drawn();
  await show('review', side);
  await user.answer('once');
  const [, number] = /(\d{4}) ·/.exec(await result());
  await user.cdp.send('Target.closeTarget', { targetId: side.targetId });
  await shellBox(tab, 'iframe');
  await chat.ok('page_screenshot');
  await chat.say(words.done({ number, ...cheap.find(({ name }) => name === chosen) }));
  await panel.sees('.reply strong', number);
  await panel.idle();
  await show('done', panel);
  return { ...all, shop, tab, panel, show, words };
}
