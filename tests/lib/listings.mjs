// Listings made at random: their rows, their pager's kind and language, what goes wrong with their pages,
// and the controls beside them that must not be pressed.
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
const PAGERS = [
  'link',
  'link',
  'button',
  'button',
  'icon',
  'numbers',
  'more',
  'more',
  'scroll',
  'virtual',
  'wheel',
  'none',
];
/** Each does something other than paging, and reports it. */
const DECOYS = [
  '<p><button>Back</button> <button>Next</button>',
  '<p><button>Next</button>',
  '<p><button>上一步</button> <button>下一步</button>',
  '<p><button>Reply</button> <button class=forward><svg class=arrow-right width=16 height=16></svg></button>',
  '<p><a href=#>More</a>',
  '<p><button aria-haspopup=menu>Show more</button>',
  '<p><b>1</b> <span>2</span> <span>3</span> <button>Weiter</button>',
];

/** Runs in the page. */
function show(plan) {
  /* global document, location, report */
  const { total, size, pager, words, layout, restMs, hidesLast, inside, twice, captions, trouble } = plan;
  const pages = Math.ceil(total / size);
  const grows = pager === 'more' || pager === 'scroll';
  let page = Number(new URLSearchParams(location.search).get('page') ?? 1);
  let busy = false;
  const sale = (n) => plan.optional && n % 3 === 1;
  const fold = (n) => (trouble === 'folded' && n % 4 === 1 ? plan.folder : '');
  const rowOf = (n) =>
    layout === 'table'
      ? `<tr><td>${fold(n)}Item ${n}<td>$${n}.50<td>${sale(n) ? 'Sale' : ''}</tr>`
      : `<div class=card style="height:40px">${fold(n)}<b>Item ${n}</b> ${sale(n) ? '<span>Sale</span>' : ''} <span>$${n}.50</span></div>`;
  const notice = (text) =>
    layout === 'table' ? `<tr class=notice><td colspan=3>${text}</tr>` : `<div class="card notice">${text}</div>`;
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
  function drawBar() {
    const bar = `<span>${captions?.[page - 1] ?? ''}</span> <span>${controls()}</span>`;
    for (const place of document.querySelectorAll('.bar')) place.innerHTML = bar;
  }
  function drawRows(html) {
    const rows = document.getElementById('rows');
    for (const old of [...(grows ? rows.querySelectorAll('.notice') : rows.children)]) old.remove();
    rows.insertAdjacentHTML('beforeend', html);
  }
  /** From the second page on, the records may have moved by one. */
  function drawPage() {
    const first = (page - 1) * size + (page > 1 ? plan.shift : 0);
    drawRows(Array.from({ length: Math.min(size, total - first) }, (_, at) => rowOf(first + at)).join(''));
    drawBar();
  }
  async function load() {
    const isTroubled = page === 2;
    if (plan.waiting) drawRows(notice(plan.waiting).repeat(plan.waiting.startsWith('<') ? 3 : 1));
    const delayMs = isTroubled && trouble === 'slow' ? plan.slowMs : plan.delayMs;
    const response = await fetch(
      isTroubled && trouble === 'failing' && plan.failsAloud ? '/missing' : `/slow?ms=${delayMs}`,
      plan.posts ? { method: 'POST', body: `page=${page}` } : {},
    );
    await response.text();
    busy = restMs > 0;
    if (isTroubled && trouble === 'failing') drawRows(notice(plan.failure));
    else drawPage();
    setTimeout(() => drawBar((busy = false)), restMs);
  }
  globalThis.turn = () => {
    if (busy || page === pages) return;
    busy = true;
    page++;
    load();
  };

  const bar = `<div class="bar ${plan.barClass}"></div>`;
  const list =
    layout === 'table'
      ? `<table><thead><tr><th>Name<th>Price<th>Offer</thead><tbody id=rows></tbody>${inside ? `<tfoot><tr><td colspan=3 class="bar ${plan.barClass}"></tfoot>` : ''}</table>`
      : '<div id=rows></div>';
  const boxed = /scroll|virtual|wheel/.test(pager)
    ? `<div id=box style="height:120px;overflow:${pager === 'wheel' ? 'hidden' : 'auto'}">${list}</div>`
    : list;
  const decoy = (place) => (plan.decoyPlace === place ? `<div id=decoy>${plan.decoy}</div>` : '');
  document.body.innerHTML = `<h1>Stock</h1>${decoy('above')}<div style="display:flex"><div style="width:600px">${twice ? bar : ''}${boxed}${inside ? '' : bar}
    ${decoy('below')}<p><button>Export</button></div>${decoy('beside')}</div><footer><a href=/about>About us</a></footer>`;
  document.getElementById('decoy')?.addEventListener('click', () => report(`decoy ${plan.seed}`));
  const [box, track] = ['box', 'rows'].map((id) => document.getElementById(id));
  if (pager !== 'virtual' && pager !== 'wheel') {
    box?.addEventListener('scroll', () => box.scrollTop + 130 >= box.scrollHeight && globalThis.turn());
    return page === 2 && trouble ? load() : drawPage();
  }

  // The wheel moves the box's own position, or the track by a transform, or only which rows are drawn.
  const moves = pager === 'wheel' ? plan.wheel : 'position';
  let offset = 0;
  function drawWindow() {
    const first = Math.floor(offset / 40);
    track.innerHTML = Array.from({ length: Math.min(5, total - first) }, (_, at) =>
      rowOf(first + at).replace('style="', moves === 'rows' ? '$&' : `$&position:absolute;top:${(first + at) * 40}px;`),
    ).join('');
    if (moves === 'transform') track.style.transform = `translateY(${-offset}px)`;
  }
  track.style = moves === 'rows' ? '' : `position:relative;height:${total * 40}px`;
  box.onscroll = () => drawWindow((offset = box.scrollTop));
  function onWheel(event) {
    event.preventDefault();
    offset = Math.max(0, Math.min(total * 40 - 120, offset + event.deltaY * plan.wheelGain));
    if (moves === 'position') box.scrollTop = offset;
    else drawWindow();
  }
  if (pager === 'wheel') box.addEventListener('wheel', onWheel, { passive: false });
  drawBar();
  return drawWindow();
}

/** What goes wrong with a listing, if anything. All but `slow` keep some of its rows from any reader. */
function pickTrouble(random, pager) {
  const turns = !/virtual|wheel|none/.test(pager);
  const lot = random(100);
  if (lot < 1) return 'folded';
  return !turns ? undefined : lot < 3 ? 'failing' : lot < 5 ? 'shifting' : lot < 17 ? 'slow' : undefined;
}

/**
 * {html, total, plan, canBeWhole}. Row n has "Item n" and "$n.50". `forced` takes the place of what is drawn by lot,
 * and may have a `pager` and a `trouble`.
 */
export function generateListing(seed, forced = {}) {
  const random = seeded(seed * 7919);
  const pick = (list) => list[random(list.length)];
  const [drawn, words, size] = [pick(PAGERS), pick(LANGUAGES), pick([7, 10, 10, 20, 25])];
  const pager = forced.pager ?? drawn;
  const trouble = forced.trouble ?? pickTrouble(random, pager);
  const total = pager === 'none' ? 3 + random(size - 2) : size + 3 + random(2 * size);
  const isWindow = pager === 'virtual' || pager === 'wheel';
  const perPage = isWindow || pager === 'none' ? total : size;
  const layout = isWindow ? 'cards' : pick(['table', 'cards']);
  const grows = pager === 'more' || pager === 'scroll';
  const captioned = pager === 'icon' || random(2);
  // A record that is removed leaves no trace but in the total.
  const shift = trouble !== 'shifting' ? 0 : captioned ? pick([-1, 1]) : -1;
  const plan = {
    seed,
    total,
    size: perPage,
    pager,
    words,
    layout,
    trouble,
    shift,
    optional: random(2),
    hidesLast: random(2),
    posts: !random(3),
    delayMs: pick([0, 0, 50, 300]),
    slowMs: pick([3500, 4500]),
    restMs: pager === 'scroll' ? 0 : pick([0, 0, 0, 0, 1500]),
    waiting: pick(['', 'Loading…', '加载中...', '<div class=skeleton style="height:20px"></div>']),
    failure: pick(['Could not load', '请求失败', 'Something went wrong']),
    failsAloud: random(2),
    folder: pick(['<button aria-expanded=false></button>', '<i style="cursor:pointer" class=icon-expand>&emsp;</i>']),
    wheel: pick(['position', 'transform', 'rows']),
    wheelGain: pick([1, 1, 0.5, 3]),
    decoy: pick(DECOYS),
    decoyPlace: pick([undefined, undefined, undefined, 'above', 'beside', 'below']),
    barClass: pick(['', 'pagination', 'pagination', 'pager']),
    inside: layout === 'table' && !random(3),
    twice: !grows && !random(4),
    captions: captioned
      ? range(Math.ceil(total / perPage)).map((at) => {
          const now = total - (at ? shift : 0);
          return words.of(grows ? 1 : at * perPage + 1, Math.min(now, (at + 1) * perPage), now);
        })
      : undefined,
  };
  return {
    html: `<body><script>(${show})(${JSON.stringify(plan)})</script>`,
    total,
    plan,
    canBeWhole: !trouble || trouble === 'slow',
  };
}
