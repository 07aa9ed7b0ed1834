// Compares views with what Chromium itself knows, in both directions, and keeps the findings.
import assert from 'node:assert/strict';
import { controlsNearScreen } from './controls.mjs';
import { SNAPSHOT, judgeText } from './drawn-text.mjs';
import { readView, wordsOf } from './view.mjs';

const LEAST_AGREEMENT = 0.995;
const isAt = (one, other) => Math.abs(one.x - other.x) < 2 && Math.abs(one.y - other.y) < 2;

export class Comparison {
  screens = 0;
  controls = 0;
  texts = 0;
  faults = [];
  different = [];
  /** Set where no control has a name but the text that it draws. */
  namesAreText = false;

  /** `mcp` drives the shared browser, and `origin` is where it will go. */
  static async start(t, mcp, origin) {
    return Object.assign(new Comparison(), { mcp, origin, cdp: await t.observe(await t.sharedBrowser()) });
  }

  async call(tool, args) {
    const reply = await this.mcp.call(tool, args);
    assert.ok(reply.ok, reply.text);
    return reply.text;
  }

  async open(address) {
    this.address = address;
    await this.call('browser_navigate', { url: this.origin + address });
    if (this.send) return;
    const { targetInfos } = await this.cdp.send('Target.getTargets');
    const { targetId } = targetInfos.find(({ type, url }) => type === 'page' && url.startsWith(this.origin));
    const { sessionId } = await this.cdp.send('Target.attachToTarget', { targetId, flatten: true });
    this.send = (method, params) => this.cdp.send(method, params, sessionId);
    await this.send('Page.bringToFront'); // a tab behind another may draw no frame to picture
  }

  #compareControls(view, controls) {
    for (const theirs of controls.filter(({ seen, role, name }) => seen && (role !== 'heading' || name))) {
      this.controls++;
      const here = view.elements.filter((one) => isAt(one, theirs));
      const mine =
        here.find(({ role, name }) => role === theirs.role && name === theirs.name) ??
        here.find(({ role }) => role === theirs.role) ??
        here[0];
      const told = `${this.address}: ${theirs.role} "${theirs.name}" ${theirs.states} in ${theirs.html}`;
      if (!mine) {
        // A run of like things is one line, and a heading that is one link is that link.
        if (!view.hasRun && !(theirs.role === 'heading' && view.elements.some(({ name }) => name === theirs.name)))
          this.faults.push(`missing: ${told}`);
        continue;
      }
      // Chromium applies text-transform to a name; the view keeps the letters that the page wrote.
      const [ours, its] = [mine.name, theirs.name].map((name) => name.toLowerCase());
      // Where Chromium's name is an icon's glyph, the view goes on to the title.
      const sameName = !its || (ours.endsWith('…') ? its.startsWith(ours.slice(0, -1)) : ours === its);
      if (mine.role !== theirs.role || !sameName || !theirs.states.every((state) => mine.states.includes(state))) {
        this.different.push(`${told}\n    ours: ${mine.role} "${mine.name}" ${mine.states}`);
      }
    }
  }

  #compareText(view, lines) {
    const letters = (...verdicts) =>
      lines
        .filter(({ verdict }) => verdicts.includes(verdict))
        .map(({ text }) => wordsOf(text).join(''))
        .join('');
    for (const { text } of lines.filter(({ verdict }) => verdict === 'drawn')) {
      this.texts++;
      if (!wordsOf(text).every((word) => view.all.includes(word)))
        this.faults.push(`missing: ${this.address}: the text "${text}"`);
    }
    const shown = letters('drawn', 'unsure');
    const proved = [
      ...view.prose,
      ...view.elements
        .filter(({ role, marked }) => this.namesAreText && !marked && /link|button/.test(role))
        .map(({ name }) => name),
    ];
    for (const text of proved) {
      const unseen = wordsOf(text.replace(/\S*…$/, '')).filter((word) => !shown.includes(word));
      if (unseen.length) this.faults.push(`not drawn: ${this.address}: ${unseen.join(' ')} of "${text.slice(0, 80)}"`);
    }
  }

  /** `tree` is an earlier answer, for a page that has only been scrolled since. */
  async compare(tree) {
    const look = () => this.call('browser_snapshot', { boxes: true, maxTokens: 20000, limit: 400 });
    const text = await look();
    const view = { ...readView(text), hasRun: /\(holds \d+ like/.test(text) };
    tree ??= (await this.send('Accessibility.getFullAXTree')).nodes;
    const snapshot = await this.send('DOMSnapshot.captureSnapshot', SNAPSHOT);
    const controls = await controlsNearScreen(this.send, tree, snapshot.documents[0]);
    const lines = await judgeText(this.send, snapshot);
    // A clock has ticked meanwhile, so the two sides saw different screens.
    if (readView(await look()).all !== view.all) return this.compare();
    this.screens++;
    this.#compareControls(view, controls);
    // What an overlay dims is left out, with a line that says so.
    this.#compareText(view, /behind the overlay/.test(text) ? await this.#inFront(lines) : lines);
    return tree;
  }

  async #inFront(lines) {
    const hits = lines.map(({ box: [x, y, width, height], text }) => [
      x + width / 2,
      y + height / 2,
      text.trim().toLowerCase(),
    ]);
    const expression = `${JSON.stringify(hits)}.map(([x, y, text]) => { const hit = document.elementFromPoint(x, y);
      return !!hit && [...hit.childNodes].some((node) => node.data?.toLowerCase().includes(text)) })`;
    const { result } = await this.send('Runtime.evaluate', { expression, returnByValue: true });
    return lines.map((line, at) =>
      line.verdict === 'drawn' && !result.value[at] ? { ...line, verdict: 'unsure' } : line,
    );
  }

  conclude(atLeast) {
    const agreement = 1 - this.different.length / this.controls;
    if (process.env.VERBOSE) {
      console.log(
        `${this.screens} screens, ${this.texts} lines of text, ${this.controls} controls, of which ${(100 * agreement).toFixed(2)}% agree`,
      );
      console.log(this.different.join('\n'));
    }
    assert.equal(this.faults.length, 0, [...new Set(this.faults)].join('\n'));
    assert.ok(agreement >= LEAST_AGREEMENT, this.different.join('\n'));
    assert.ok(
      this.controls >= atLeast && this.texts >= atLeast,
      `only ${this.controls} controls and ${this.texts} lines were compared`,
    );
  }
}
