// The text that layout has placed, judged by pixels: the screen is pictured with its text and
// without, and text is drawn where the two differ.
/* global document */
import { readPng } from '../png.mjs';

export const SNAPSHOT = { computedStyles: ['overflow-x', 'overflow-y'], includeDOMRects: true };
/** Readable text inks more of its box than this; a sliver, or a neighbour's edge, inks less. */
const READABLE_SHARE = 0.08;

/** Runs in the page. */
function hideText(hidden) {
  const paint = (root) => {
    root.bareSheet ??= new (root.ownerDocument ?? root).defaultView.CSSStyleSheet();
    root.bareSheet
      .replaceSync(`* { caret-color: transparent !important; transition: none !important; animation-play-state: paused !important }
      ${hidden ? '*, ::before, ::after { -webkit-text-fill-color: transparent !important } text, tspan { fill: transparent !important }' : ''}`);
    root.adoptedStyleSheets = [
      ...root.adoptedStyleSheets.filter((sheet) => sheet !== root.bareSheet),
      ...(hidden === undefined ? [] : [root.bareSheet]),
    ];
    for (const element of root.querySelectorAll('*')) {
      const inner = element.shadowRoot ?? element.contentDocument;
      if (inner) paint(inner);
    }
  };
  paint(document);
}

async function pictures(send) {
  const taken = [];
  for (const hidden of [false, true]) {
    await send('Runtime.evaluate', { expression: `(${hideText})(${hidden})` });
    taken.push(readPng(Buffer.from((await send('Page.captureScreenshot', { optimizeForSpeed: true })).data, 'base64')));
  }
  await send('Runtime.evaluate', { expression: `(${hideText})()` });
  return taken;
}

/** Each line of text as {text, box, isCutAway, scrolls, isDrawing}, in the coordinates of the screen. */
function linesOf({ documents, strings }, index = 0, [dx, dy] = [0, 0], turnedBox = undefined) {
  const { nodes, layout, textBoxes, scrollOffsetX, scrollOffsetY } = documents[index];
  const placed = ([x, y, width, height]) => [x + dx - scrollOffsetX, y + dy - scrollOffsetY, width, height];
  const layoutOf = new Map(layout.nodeIndex.map((node, at) => [node, at]));
  const scrolls = (node) =>
    node >= 0 &&
    (scrolls(nodes.parentIndex[node]) ||
      (layoutOf.has(node) &&
        layout.styles[layoutOf.get(node)].some(
          (style, axis) =>
            /auto|scroll/.test(strings[style]) &&
            layout.scrollRects[layoutOf.get(node)][2 + axis] > layout.clientRects[layoutOf.get(node)][2 + axis],
        )));
  const isCutAway = (node) =>
    node >= 0 &&
    (isCutAway(nodes.parentIndex[node]) ||
      (layoutOf.has(node) &&
        strings[layout.styles[layoutOf.get(node)][0]] === 'hidden' &&
        layout.bounds[layoutOf.get(node)].slice(2).every((side) => side <= 1)));
  const own = textBoxes.layoutIndex.map((at, box) => ({
    text: strings[layout.text[at]]?.substr(textBoxes.start[box], textBoxes.length[box]) ?? '',
    box: turnedBox ?? placed(textBoxes.bounds[box]),
    get isCutAway() {
      return isCutAway(layout.nodeIndex[at]);
    },
    get scrolls() {
      return index > 0 || scrolls(layout.nodeIndex[at]);
    },
    // The snapshot does not scale an SVG's text as its view box does.
    isDrawing: strings[nodes.nodeName[nodes.parentIndex[layout.nodeIndex[at]]]] === 'text',
  }));
  return own.concat(
    nodes.contentDocumentIndex.index.flatMap((node, at) => {
      const frame = layoutOf.get(node);
      if (frame === undefined) return [];
      const [box, [, , width], [left, top]] = [
        placed(layout.bounds[frame]),
        layout.offsetRects[frame],
        layout.clientRects[frame],
      ];
      return linesOf(
        { documents, strings },
        nodes.contentDocumentIndex.value[at],
        [box[0] + left, box[1] + top],
        Math.abs(box[2] - width) > 1 ? box : undefined,
      );
    }),
  );
}

const overlaps = ([x, y, width, height], [left, top, across, down]) =>
  Math.min(x + width, left + across) - Math.max(x, left) > 2 &&
  Math.min(y + height, top + down) - Math.max(y, top) > Math.min(height, down) / 3;

/** Each line as {text, box, verdict}: `drawn`, `hidden`, or `unsure`, as for what scrolling would show. */
export async function judgeText(send, snapshot) {
  const [inked, bare] = await pictures(send);
  const lines = linesOf(snapshot).filter(({ text }) => text.trim());
  const onScreen = lines.filter(({ box }) => overlaps(box, [0, 0, inked.width, inked.height]));
  return lines.map((line) => {
    const [x, y, width, height] = line.box;
    let ink = 0;
    for (let row = Math.max(0, Math.round(y)); row < Math.min(inked.height, y + height); row++) {
      for (let column = Math.max(0, Math.round(x)); column < Math.min(inked.width, x + width); column++)
        ink += inked.at(column, row) !== bare.at(column, row);
    }
    const isWithin = x + width > -500 && y >= 0 && x + width <= inked.width && y + height <= inked.height;
    const isAlone = () => !onScreen.some((other) => other !== line && overlaps(other.box, line.box));
    const verdict =
      ink > READABLE_SHARE * width * height && Math.min(width, height) >= 6 && !line.isCutAway && isAlone()
        ? 'drawn'
        : !ink && (isWithin || x + width <= -500) && !line.scrolls && !line.isDrawing
          ? 'hidden'
          : 'unsure';
    return { text: line.text, box: line.box, verdict };
  });
}
