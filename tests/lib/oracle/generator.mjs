// Pages that combine features of HTML and CSS at random. Each cell holds one word that no other
// has, under a few wrappers; its `data-recipe` says which.
import { range } from '../scratch.mjs';
import { seeded } from '../seeded.mjs';

const [COLUMNS, ROWS] = [5, 3];

const STYLES = [
  'opacity:0',
  'opacity:.6',
  'visibility:hidden',
  'visibility:visible',
  'display:none',
  'display:contents',
  'display:flex',
  'display:inline-block',
  'display:table',
  'display:grid',
  'display:inline',
  'transform:scale(0)',
  'transform:scaleY(0)',
  'transform:rotate(90deg)',
  'rotate:-20deg',
  'scale:.8',
  'scale:0',
  'transform:translate(20px,30px)',
  'translate:-3000px',
  'transform:rotateY(180deg);backface-visibility:hidden',
  'transform:rotateX(90deg)',
  'overflow:hidden;height:0',
  'overflow:hidden;width:0',
  'overflow:hidden;height:60px',
  'overflow:clip;max-height:0',
  'overflow:auto;height:50px',
  'height:0',
  'width:0',
  'contain:paint;height:0',
  'contain:strict',
  'contain:layout',
  'content-visibility:hidden',
  'content-visibility:auto',
  'clip-path:inset(50%)',
  'clip-path:circle(0)',
  'clip-path:inset(0)',
  'clip-path:polygon(0 0,0 0,0 0)',
  'position:absolute;clip:rect(0,0,0,0)',
  'position:absolute;width:1px;height:1px;overflow:hidden',
  'position:absolute',
  'position:relative;top:20px',
  'position:fixed',
  'position:sticky;top:0',
  'position:absolute;left:-9999px',
  'float:left',
  'writing-mode:vertical-rl',
  'writing-mode:vertical-lr',
  'direction:rtl',
  'font-size:0',
  'font-size:15px',
  'color:transparent',
  'color:white',
  'color:navy',
  'text-indent:-9999px',
  'filter:opacity(0)',
  'filter:grayscale(1)',
  'zoom:1.2',
  'columns:2',
  'text-transform:uppercase',
  'text-decoration:line-through',
  'white-space:pre',
  'background:navy;color:orange',
  'margin-top:30px',
  'line-height:0',
];

const WRAPPERS = {
  closed: (inner) => `<details><summary></summary>${inner}</details>`,
  opened: (inner) => `<details open><summary></summary>${inner}</details>`,
  popover: (inner, place) => `<div popover=manual style="margin:0;inset:auto;${place}">${inner}</div>`,
  dialog: (inner) => `<dialog open style="margin:0;inset:auto;padding:0">${inner}</dialog>`,
  shadow: (inner) => `<div><template shadowrootmode=open>${inner}</template></div>`,
  slotted: (inner) =>
    `<div><template shadowrootmode=open><p style="margin:4px"><slot></slot></p></template>${inner}</div>`,
  unslotted: (inner) => `<div><template shadowrootmode=open><hr></template>${inner}</div>`,
  foreign: (inner) => `<svg width=150 height=70><foreignObject width=150 height=70>${inner}</foreignObject></svg>`,
  hidden: (inner) => `<div hidden>${inner}</div>`,
  unspoken: (inner) => `<div aria-hidden=true>${inner}</div>`,
  cell: (inner) => `<table><tr><td>${inner}</table>`,
};

const LEAVES = {
  text: (word) => word,
  paragraph: (word) => `<p style="margin:0"><b>${word}</b></p>`,
  button: (word) => `<button>${word}</button>`,
  link: (word) => `<a href=#>${word}</a>`,
  checkbox: (word) => `<label><input type=checkbox checked>${word}</label>`,
  before: (word) =>
    `<span data-before=${word}><style>[data-before]::before { content: attr(data-before) }</style></span>`,
  after: (word) => `<div data-after=${word}><style>[data-after]::after { content: attr(data-after) }</style></div>`,
  marker: (word) => `<ul style="padding-left:70px;margin:0"><li style="list-style-type:'${word} '">&nbsp;</ul>`,
  drawing: (word) => `<svg width=90 height=30><text y=20>${word}</text></svg>`,
  frame: (word) => `<iframe width=90 height=40 srcdoc="${word}"></iframe>`,
};

export function generatePage(seed) {
  const random = seeded(seed * 7919);
  const pick = (list) => list[random(list.length)];
  const cells = range(COLUMNS * ROWS).map((at) => {
    const [left, top] = [40 + (at % COLUMNS) * 240, 50 + Math.floor(at / COLUMNS) * 220];
    const recipe = [
      pick(Object.keys(LEAVES)),
      ...range(1 + random(3)).map(() => (random(4) ? pick(STYLES) : pick(Object.keys(WRAPPERS)))),
    ];
    const html = recipe
      .slice(1)
      .reduce(
        (inner, step) =>
          WRAPPERS[step]?.(inner, `left:${left}px;top:${top}px`) ?? `<div style="${step}">${inner}</div>`,
        LEAVES[recipe[0]](`word${String.fromCharCode(97 + at)}x`),
      );
    return `<div data-recipe="${recipe.join(' < ')}" style="position:absolute;left:${left}px;top:${top}px;width:160px;height:120px">${html}</div>`;
  });
  return `${cells.join('\n')}<script>(function show(root) {
    for (const one of root.querySelectorAll('*')) {
      if (one.popover) one.showPopover();
      if (one.shadowRoot) show(one.shadowRoot);
    }
  })(document)</script>`;
}
