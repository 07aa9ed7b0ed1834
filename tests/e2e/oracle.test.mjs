// Our roles, names and states against Chromium's own accessibility tree, for what is on screen.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from '../lib/test.mjs';

const CONTROLS = new Set(('button checkbox combobox link listbox menuitem menuitemcheckbox menuitemradio option radio ' +
  'searchbox slider spinbutton switch tab textbox treeitem').split(' '));
// Chromium's own words for roles that ARIA has no name for, or names otherwise.
const ROLES = {
  DisclosureTriangle: 'button', DisclosureTriangleGrouped: 'button', Date: 'textbox', InputTime: 'textbox', DateTime: 'textbox',
  'doc-backlink': 'link', 'doc-noteref': 'link', 'doc-biblioref': 'link',
};
const MANUALS = ['python3.11/html', 'postgresql-doc-15/html', 'sqlite3', 'git-doc', 'apache2-doc/manual/en'];
const PAGES_OF_EACH = 11;

/** Each element of a view that has coordinates, as {role, name, states, x, y}. */
function parseView(text) {
  const element = /e\d+ ([a-z]+)(?: ("(?:[^"\\]|\\.)*"))?((?: [\w=/.-]+(?:"(?:[^"\\]|\\.)*"|\[(?:[^\]"]|"(?:[^"\\]|\\.)*")*\])?)*?) @(-?\d+),(-?\d+)/g;
  return [...text.matchAll(element)].map(([, role, name, states, x, y]) => ({
    role, name: name ? JSON.parse(name) : '', states: states.replace(/"(?:[^"\\]|\\.)*"/g, '""').split(' '), x: Number(x), y: Number(y),
  }));
}

function statesOf(node) {
  const value = (name) => node.properties?.find((property) => property.name === name)?.value.value;
  return [
    ...['disabled', 'selected', 'readonly', 'required'].filter(value),
    ...['checked', 'pressed', 'expanded'].filter((name) => value(name) !== undefined).map((name) => `${name}=${value(name)}`),
  ];
}

/** Runs in the page on one element: its centre, if a person can see some of it. */
function placeOnScreen() {
  const box = this.getBoundingClientRect();
  const seen = [...this.getClientRects()].some(({ x, y, width, height }) => {
    const hit = width > 1 && height > 1 && this.getRootNode().elementFromPoint(x + width / 2, y + height / 2);
    return hit && (this.contains(hit) || [...this.labels ?? []].some((label) => label.contains(hit)));
  });
  return { x: box.x + box.width / 2, y: box.y + box.height / 2, seen: seen && this.checkVisibility({ opacityProperty: !this.labels }), html: this.outerHTML.slice(0, 200) };
}

class Comparison {
  compared = 0;
  missing = [];
  different = [];

  static async start(t, pages) {
    const comparison = new Comparison();
    comparison.site = await t.site(pages);
    comparison.mcp = await (await t.bh()).mcp();
    comparison.cdp = await t.observe(await t.sharedBrowser());
    return comparison;
  }

  async call(tool, args) {
    const reply = await this.mcp.call(tool, args);
    assert.ok(reply.ok, reply.text);
    return reply.text;
  }

  async open(address) {
    this.address = address;
    await this.call('browser_navigate', { url: this.site.url + address });
    if (this.send) return;
    const { targetInfos } = await this.cdp.send('Target.getTargets');
    const { targetId } = targetInfos.find(({ type, url }) => type === 'page' && url.startsWith(this.site.url));
    const { sessionId } = await this.cdp.send('Target.attachToTarget', { targetId, flatten: true });
    this.send = (method, params) => this.cdp.send(method, params, sessionId);
  }

  /** The nodes of `tree` that are controls or headings and lie in the viewport, with their places. */
  async onScreen(tree) {
    const { documents: [{ nodes, layout, scrollOffsetY }] } = await this.send('DOMSnapshot.captureSnapshot', { computedStyles: [] });
    const near = new Set(layout.nodeIndex.filter((_, at) => Math.abs(layout.bounds[at][1] - scrollOffsetY - 400) < 600)
      .map((index) => nodes.backendNodeId[index]));
    const wanted = tree.filter((node) => !node.ignored && near.has(node.backendDOMNodeId))
      .map((node) => ({ node, role: ROLES[node.role.value] ?? node.role.value })).filter(({ role }) => CONTROLS.has(role) || role === 'heading');
    return Promise.all(wanted.map(async ({ node, role }) => {
      const { object } = await this.send('DOM.resolveNode', { backendNodeId: node.backendDOMNodeId });
      const { result } = await this.send('Runtime.callFunctionOn', { objectId: object.objectId, functionDeclaration: `${placeOnScreen}`, returnByValue: true });
      // A native select is always closed to us, so the view spends no words on it.
      const states = statesOf(node).filter((state) => state !== 'expanded=false' || !result.value.html.startsWith('<select'));
      return { ...result.value, role, name: node.name?.value.replace(/\s+/g, ' ').trim() ?? '', states };
    }));
  }

  async compare(tree) {
    const ours = parseView(await this.call('browser_snapshot', { boxes: true, maxTokens: 20000, limit: 400 }));
    tree ??= (await this.send('Accessibility.getFullAXTree')).nodes;
    for (const theirs of await this.onScreen(tree)) {
      if (!theirs.seen || (theirs.role === 'heading' && !theirs.name)) continue;
      this.compared++;
      const here = ours.filter(({ x, y }) => Math.abs(x - theirs.x) < 2 && Math.abs(y - theirs.y) < 2);
      const mine = here.find(({ role, name }) => role === theirs.role && name === theirs.name) ??
        here.find(({ role }) => role === theirs.role) ?? here[0];
      const told = `${this.address}: ${theirs.role} "${theirs.name}" ${theirs.states} in ${theirs.html}`;
      if (!mine) {
        this.missing.push(told);
        continue;
      }
      const sameName = mine.name.endsWith('…') ? theirs.name.startsWith(mine.name.slice(0, -1)) : mine.name === theirs.name;
      if (mine.role !== theirs.role || !sameName || !theirs.states.every((state) => mine.states.includes(state))) {
        this.different.push(`${told}\n    ours: ${mine.role} "${mine.name}" ${mine.states}`);
      }
    }
    return tree;
  }

  conclude(atLeast) {
    const agreement = 1 - this.different.length / this.compared;
    if (process.env.VERBOSE) console.log(`${this.compared} compared, ${(100 * agreement).toFixed(2)}% agree\n${this.different.join('\n')}`);
    assert.deepEqual(this.missing, []);
    assert.ok(agreement >= 0.99, this.different.join('\n'));
    assert.ok(this.compared >= atLeast, `only ${this.compared} elements were compared`);
  }
}

/** Pages spread evenly over a manual, leaving out the biggest, whose whole tree takes seconds. */
function samplePages(manual) {
  const root = path.join('/usr/share/doc', manual);
  const list = (dir) => fs.readdirSync(dir, { withFileTypes: true }).flatMap((entry) =>
    (entry.isDirectory() ? list(path.join(dir, entry.name)) : path.join(dir, entry.name)));
  const files = list(root).filter((file) => file.endsWith('.html') && fs.statSync(file).size > 8000 && fs.statSync(file).size < 90000).sort();
  return Array.from({ length: PAGES_OF_EACH }, (_, n) => files[Math.floor(n * files.length / PAGES_OF_EACH)].replace('/usr/share', ''));
}

for (const manual of MANUALS) {
  test(`the view agrees with the accessibility tree on ${PAGES_OF_EACH} pages of ${manual}`, async (t) => {
    const comparison = await Comparison.start(t, { '/doc/': { dir: '/usr/share/doc' } });
    for (const address of samplePages(manual)) {
      await comparison.open(address);
      const tree = await comparison.compare();
      for (const part of [0.45, 1]) {
        const expression = `scrollTo({ top: document.documentElement.scrollHeight * ${part}, behavior: 'instant' })`;
        await comparison.call('browser_extract', { mode: 'js', expression });
        await comparison.compare(tree);
      }
    }
    comparison.conclude(100);
  });
}

test('the view agrees with the accessibility tree on real widgets', async (t) => {
  const comparison = await Comparison.start(t, { '/': { dir: 'tests/widgets/dist' } });
  const clicks = {
    'react-form': ['Create account'],
    antd: ['Book', 'City', 'Day', 'Files', 'Orders', 'Export'],
    'element-plus': ['Owner', 'Sales', 'Due', 'Title', 'Review'],
    editors: ['Insert'],
    monaco: [],
    'ag-grid': ['Stock'],
  };
  for (const [page, names] of Object.entries(clicks)) {
    await comparison.open(`/${page}.html`);
    await comparison.compare();
    for (const name of names) {
      await comparison.call('browser_act', { action: 'click', name });
      await comparison.compare();
    }
  }
  comparison.conclude(150);
});
