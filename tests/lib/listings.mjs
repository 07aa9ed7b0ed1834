// Listings made at random: their rows, their pager's kind and language, and how slowly they answer.
import { range } from './scratch.mjs';
import { seeded } from './seeded.mjs';

const LANGUAGES = [
  { next: 'Next', more: 'View more', of: (from, to, total) => `${from}–${to} of ${total}` },
  { next: 'Weiter', more: 'Mehr laden', of: (from, to, total) => `${from} bis ${to} von ${total}` },
  { next: '次へ', more: 'もっと見る', of: (from, to, total) => `全${total}件` },
  { next: '下一頁', more: '查看更多', of: (from, to, total) => `共 ${total} 条` },
  { next: '다음', more: '더 보기', of: (from, to, total) => `${from}-${to} / ${total}` },
  { next: 'Suivant', more: 'Voir plus', of: (from, to, total) => `${from} à ${to} sur ${total}` },
  { next: 'Siguiente', more: 'Cargar más', of: (from, to, total) => `${from}-${to} de ${total}` },
  { next: 'Далее', more: 'Показать ещё', of: (from, to, total) => `${from}–${to} из ${total}` },
  { next: '>>', more: 'Load more', of: (from, to, total) => `(${from}-${to}/${total})` },
  // No list of words has this one.
  { next: 'Seuraava', more: 'Näytä lisää', of: (from, to, total) => `${from}–${to} / ${total}` },
];
const PAGERS = ['link', 'link', 'button', 'icon', 'numbers', 'more', 'more', 'scroll', 'virtual', 'none'];

/** Runs in the page. */
function show(plan) {
  /* global document, location */
  const { total, size, pager, words, layout, delayMs, restMs, hidesLast, inside, twice, captions } = plan;
  const pages = Math.ceil(total / size);
  let page = Number(new URLSearchParams(location.search).get('page') ?? 1);
  let busy = false;
  const sale = (n) => plan.optional && n % 3 === 1;
  const rowOf = (n) =>
    layout === 'table'
      ? `<tr><td>Item ${n}<td>$${n}.50<td>${sale(n) ? 'Sale' : ''}</tr>`
      : `<div class=card style="height:40px"><b>Item ${n}</b> ${sale(n) ? '<span>Sale</span>' : ''} <span>$${n}.50</span></div>`;
  function controls() {
    const last = page === pages;
    if (pager === 'numbers')
      return Array.from({ length: pages }, (_, at) =>
        at + 1 === page ? `<b>${page}</b>` : `<a href="?page=${at + 1}">${at + 1}</a>`,
      ).join(' ');
    if (pager === 'link') return last ? '' : `<a href="?page=${page + 1}">${words.next}</a>`;
    if (!/button|icon|more/.test(pager) || (last && hidesLast)) return '';
    const face =
      pager === 'icon'
        ? '<svg class=chevron-right width=16 height=16></svg>'
        : pager === 'more'
          ? words.more
          : words.next;
    return `<button type=button onclick="turn()" ${last || busy ? 'disabled' : ''}>${face}</button>`;
  }
  function draw() {
    const grows = pager === 'more' || pager === 'scroll';
    const [from, to] = [grows ? 0 : (page - 1) * size, Math.min(total, page * size)];
    const bar = `<span>${captions?.[page - 1] ?? ''}</span> <span>${controls()}</span>`;
    const rows = document.getElementById('rows');
    if (!grows) rows.replaceChildren();
    if (rows.childElementCount < to - from)
      rows.insertAdjacentHTML(
        'beforeend',
        Array.from({ length: to - from }, (_, at) => rowOf(from + at))
          .slice(rows.childElementCount)
          .join(''),
      );
    for (const place of document.querySelectorAll('.bar')) place.innerHTML = bar;
  }
  globalThis.turn = () => {
    if (busy || page === pages) return;
    busy = true;
    fetch(`/slow?ms=${delayMs}`)
      .then((response) => response.text())
      .then(() => {
        page++;
        busy = restMs > 0;
        draw();
        if (busy)
          setTimeout(() => {
            busy = false;
            draw();
          }, restMs);
      });
  };
  const bar = '<div class=bar></div>';
  const list =
    layout === 'table'
      ? `<table><thead><tr><th>Name<th>Price<th>Offer</thead><tbody id=rows></tbody>${inside ? '<tfoot><tr><td colspan=3 class=bar></tfoot>' : ''}</table>`
      : '<div id=rows></div>';
  document.body.innerHTML = `<h1>Stock</h1>${twice ? bar : ''}${pager === 'scroll' || pager === 'virtual' ? `<div id=box style="height:120px;overflow:auto">${list}</div>` : list}${inside ? '' : bar}
    <p><button>Export</button><footer><a href=/about>About us</a></footer>`;
  const box = document.getElementById('box');
  if (pager !== 'virtual') {
    box?.addEventListener('scroll', () => box.scrollTop + 130 >= box.scrollHeight && globalThis.turn());
    return draw();
  }
  const track = Object.assign(document.getElementById('rows'), { style: `position:relative;height:${total * 40}px` });
  box.onscroll = () => {
    const first = Math.floor(box.scrollTop / 40);
    track.innerHTML = Array.from({ length: Math.min(5, total - first) }, (_, at) =>
      rowOf(first + at).replace('style="', `style="position:absolute;top:${(first + at) * 40}px;`),
    ).join('');
  };
  return box.onscroll();
}

/** {html, total, plan}. Row n has "Item n" and "$n.50". */
export function generateListing(seed) {
  const random = seeded(seed * 7919);
  const pick = (list) => list[random(list.length)];
  const [pager, words, size] = [pick(PAGERS), pick(LANGUAGES), pick([7, 10, 10, 20, 25])];
  const total = pager === 'none' ? 3 + random(size - 2) : size + 3 + random(2 * size);
  const layout = pager === 'virtual' ? 'cards' : pick(['table', 'cards']);
  const grows = pager === 'more' || pager === 'scroll';
  const captioned = pager === 'icon' || (pager !== 'virtual' && random(2));
  const plan = {
    total,
    size: pager === 'none' ? total : size,
    pager,
    words,
    layout,
    optional: random(2),
    hidesLast: random(2),
    delayMs: pick([0, 0, 50, 300]),
    restMs: pager === 'scroll' ? 0 : pick([0, 0, 0, 0, 1500]),
    inside: layout === 'table' && !random(3),
    twice: !grows && !random(4),
    captions: captioned
      ? range(Math.ceil(total / size)).map((at) =>
          words.of(grows ? 1 : at * size + 1, Math.min(total, (at + 1) * size), total),
        )
      : undefined,
  };
  return { html: `<body><script>(${show})(${JSON.stringify(plan)})</script>`, total, plan };
}
