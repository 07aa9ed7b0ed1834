import assert from 'node:assert/strict';
import { test } from '../lib/test.mjs';

const SHOP = {
  '/': '<form action=/results><input name=q aria-label=Search></form>',
  '/results': '<a href=/tea>Green tea</a>',
  '/tea': `<h1>Green tea</h1><select id=size aria-label=Size><option>Small<option>Large</select>
    <label><input id=gift type=checkbox> Gift wrap</label>
    <button onclick="report(size.value + ' ' + gift.checked); this.after('Added')">Add to basket</button>
    <table><tr><th>Grade<th>Price<tr><td>First<td>4<tr><td>Second<td>3</table>
    <div style="height:2000px"></div><h2>Returns policy</h2>`,
};

test('every example of the skill runs, and it names only real error codes', async (t) => {
  const site = await t.site(SHOP);
  const bh = await t.bh();
  const skill = await bh.ok('skill');
  const commands = [...skill.matchAll(/^bh (.*)/gm)].map(([, line]) => line.replace('https://shop.example', site.url));
  assert.ok(commands.length >= 10);
  for (const command of commands) {
    const reply = await bh.ok(...command.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', '')));
    assert.doesNotMatch(reply, /no match/, command);
  }
  await site.reported('Large true');
  await site.requested('/results?q=tea');

  const reference = await bh.ok('reference');
  for (const [code] of skill.matchAll(/E_[A-Z_]+/g)) assert.ok(reference.includes(`\`${code}\``), code);
});
