// The controls and headings of Chromium's accessibility tree that lie near the screen.
/* global ShadowRoot */

const CONTROLS = new Set(
  (
    'button checkbox combobox link listbox menuitem menuitemcheckbox menuitemradio option radio ' +
    'searchbox slider spinbutton switch tab textbox treeitem'
  ).split(' '),
);
// Chromium's own words for roles that ARIA has no name for, or names otherwise.
const ROLES = {
  DisclosureTriangle: 'button',
  DisclosureTriangleGrouped: 'button',
  Date: 'textbox',
  InputTime: 'textbox',
  DateTime: 'textbox',
  'doc-backlink': 'link',
  'doc-noteref': 'link',
  'doc-biblioref': 'link',
};

function statesOf(node) {
  const value = (name) => node.properties?.find((property) => property.name === name)?.value.value;
  return [
    ...['disabled', 'selected', 'readonly', 'required'].filter(value),
    ...['checked', 'pressed', 'expanded']
      .filter((name) => value(name) !== undefined)
      .map((name) => `${name}=${value(name)}`),
  ];
}

/** Runs in the page on one element: its centre, and whether a hit test finds it. */
function placeOnScreen() {
  const box = this.getBoundingClientRect();
  const root = this.getRootNode();
  // The view tells these on the line of the field that they are parts of.
  const isOwnPart =
    this.localName === 'option' || (root instanceof ShadowRoot && root.host.matches('input, video, audio, select'));
  const seen =
    !isOwnPart &&
    [...this.getClientRects()].some(({ x, y, width, height }) => {
      const hit = width > 2 && height > 2 && root.elementFromPoint(x + width / 2, y + height / 2);
      return hit && (this.contains(hit) || [...(this.labels ?? [])].some((label) => label.contains(hit)));
    });
  return {
    x: box.x + box.width / 2,
    y: box.y + box.height / 2,
    seen: seen && this.checkVisibility({ opacityProperty: !this.labels }),
    html: this.outerHTML.slice(0, 200),
  };
}

/** Each as {role, name, states, x, y, seen, html}. `layout` is the main document's snapshot. */
export function controlsNearScreen(send, tree, { nodes, layout, scrollOffsetY }) {
  const near = new Set(
    layout.nodeIndex
      .filter((_, at) => Math.abs(layout.bounds[at][1] - scrollOffsetY - 400) < 600)
      .map((index) => nodes.backendNodeId[index]),
  );
  const wanted = tree
    .filter((node) => !node.ignored && near.has(node.backendDOMNodeId))
    .map((node) => ({ node, role: ROLES[node.role.value] ?? node.role.value }))
    .filter(({ role }) => CONTROLS.has(role) || role === 'heading');
  return Promise.all(
    wanted.map(async ({ node, role }) => {
      const { object } = await send('DOM.resolveNode', { backendNodeId: node.backendDOMNodeId });
      const { result } = await send('Runtime.callFunctionOn', {
        objectId: object.objectId,
        functionDeclaration: `${placeOnScreen}`,
        returnByValue: true,
      });
      // A native select is always closed to us, so the view spends no words on it.
      const states = statesOf(node).filter(
        (state) => state !== 'expanded=false' || !result.value?.html.startsWith('<select'),
      );
      // The glyphs of icon fonts say nothing, so the view leaves them out.
      const name =
        node.name?.value
          .replace(/[\ue000-\uf8ff\u200b]/g, '')
          .replace(/\s+/g, ' ')
          .trim() ?? '';
      return { ...result.value, role, name, states };
    }),
  );
}
