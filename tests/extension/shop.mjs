// A shop at which the user is signed in, and what the scenarios ask of a reply.
import assert from 'node:assert/strict';

export const SHOP = {
  '/login': { status: 303, headers: { 'set-cookie': 'shop=ada-secret; HttpOnly', location: '/' } },
  '/': `<title>Tea shop</title><style>body { font: 16px sans-serif; margin: 40px } button { padding: 8px 16px }</style>
    <h1>Your basket</h1><p>Jasmine tea, 12.00</p>
    <p><label>Note <input id=note></label>
    <p><button id=save onclick="fetch('/save?trusted=' + event.isTrusted, { method: 'POST', body: note.value }); this.after('Saved')">Save</button>
    <button id=pay onclick="fetch('/paid', { method: 'POST' })"><b>Pay now</b></button>
    <button onclick="fetch('/deleted', { method: 'POST' })">删 除</button>
    <form method=post action=/sent><label>Message <input name=message></label><button>Go</button></form>
    <p><input type=file aria-label=Receipt onchange="this.files[0].text().then(report)">
    <p><a href="{{other}}/away">Partner</a> <a href="/hop">Offer</a> <a href="{{other}}/window" target=_blank>Help</a>
    <a href="/same" target=_blank>Terms</a>`,
  '/hop': { status: 302, headers: { location: '{{other}}/away' } },
  '/away': '<h1>Partner site</h1>',
  '/window': '<h1>Help site</h1>',
  '/same': '<h1>Terms of sale</h1>',
  '/sent': 'Sent',
  '/save': 'ok',
  '/paid': 'ok',
};

export const click = (name) => ['browser_act', { action: 'click', name }];
export const count = (site, start) => site.requests.filter(({ url }) => url.startsWith(start)).length;

export function succeeded({ ok, text }) {
  assert.ok(ok, text);
  return text;
}

/** Makes a call and gives the answers in turn. Resolves to the reply, with the `cards` that were shown. */
export async function asked(user, agent, call, ...answers) {
  const reply = agent.call(...call);
  const cards = [];
  for (const answer of answers) cards.push(await user.answer(answer));
  return { ...(await reply), cards };
}

/** Shares the shop, and lets a new agent use it for its task. */
export async function atShop(t, { user, mcp }, flags = [], pages = {}) {
  const site = await t.site({ ...SHOP, ...pages });
  const tab = await user.share(`${site.url}/login`);
  const agent = await mcp(...flags);
  succeeded(await asked(user, agent, [flags.includes('page') ? 'page_snapshot' : 'browser_snapshot'], 'task'));
  return { site, tab, agent, user };
}
