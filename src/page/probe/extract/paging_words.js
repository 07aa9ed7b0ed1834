// What the words of a control or a caption say about paging, in ten languages. Words only help:
// pager.js also goes by structure.

/** @param {string} alternatives */
const wholly = (alternatives) => new RegExp(`^(${alternatives})$`, 'iu');

/** Tried in order, on a name with its marks and numbers taken out. */
const KINDS = /** @type {const} */ ([
  [
    'page',
    wholly(
      '(\\p{L}+ ){0,3}next page|下一[页頁]|下[页頁]|次のページへ?|次ページ|다음 ?페이지|nächste seite|page suivante|página siguiente|siguiente página|próxima página|página seguinte|pagina successiva|следующая страница',
    ),
  ],
  [
    'more',
    wholly(
      '(load|show|view|see) more( \\p{L}+){0,2}|more (results|items|rows)|(加载|查看|显示|載入|顯示)更多|もっと(見る|読み込む)|さらに(表示|読み込む)|더 ?보기|(mehr|weitere)( \\p{L}+)? (laden|anzeigen)|(voir|afficher|charger) plus( \\p{L}+){0,2}|(ver|cargar|mostrar) más|(ver|carregar|mostrar) mais|(carica|mostra) (altro|altri|di più)|(показать|загрузить) (ещ[её]|больше)',
    ),
  ],
  [
    'next',
    wholly(
      'next|older( \\p{L}+)?|more|weiter|nächste|vor|suivante?|siguiente|próxim[ao]|seguinte|successiv[ao]|avanti|далее|впер[её]д|следующая|次へ?|次の件|다음|后一?页|更多',
    ),
  ],
  [
    'last',
    wholly(
      '(\\p{L}+ ){0,3}last page|last|end|[末尾]页|最后一?页|最後へ?|마지막|letzte( seite)?|derni[eè]re?( page)?|última( página)?|ultima( pagina)?|последняя',
    ),
  ],
  [
    'back',
    wholly(
      '(\\p{L}+ ){0,3}prev(ious)? page|prev(ious)?|newer( \\p{L}+)?|上一?[页頁]|前へ|前のページへ?|이전|vorherige( seite)?|précédente?|page précédente|(página )?anterior|precedente|предыдущая',
    ),
  ],
  [
    'other',
    /^(add|new|create|save|apply|update|delete|remove|export|import|download|print|share|copy|edit|refresh|filter|search|sort|cancel|close|back to top|first|select|check all|go$|reply|submit|send|confirm|[上下]一步|提交|确[定认]|新建|添加|保存|删除|导出|打印|首页)/iu,
  ],
]);
/** @type {Record<string, 'next' | 'last' | 'back'>} */
const SIGNS = {
  '>': 'next',
  '›': 'next',
  '→': 'next',
  '❯': 'next',
  '▶': 'next',
  '▸': 'next',
  '►': 'next',
  '⏭': 'last',
  '◀': 'back',
  '◂': 'back',
  '◄': 'back',
  '»': 'last',
  '>>': 'last',
  '››': 'last',
  '>|': 'last',
  '<': 'back',
  '‹': 'back',
  '←': 'back',
  '❮': 'back',
  '«': 'back',
  '<<': 'back',
};

/** @typedef {(typeof KINDS)[number][0]} Kind */

/** @param {string} name @returns {Kind | undefined} */
export function kindOfName(name) {
  const words = name
    .replace(/[^\p{L}\s]/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
  return words ? KINDS.find(([, pattern]) => pattern.test(words))?.[0] : SIGNS[name.replace(/\s/g, '')];
}

/** Whether it is as often the name of a menu. @param {string} name */
export const isVagueName = (name) => /^\P{L}*(more|更多|forward)\P{L}*$/iu.test(name);

/** Whether the name is only a sign that means the next page as often as the last. @param {string} name */
export const isDoubleArrow = (name) => /^(»|>>|››)$/.test(name.replace(/\s/g, ''));

/** For an icon, by its classes and ids. @param {string} clues @returns {Kind | undefined} */
export const kindOfClues = (clues) =>
  /\blast|double.?(angle|chevron|arrow)?.?right|chevrons/i.test(clues)
    ? 'last'
    : /next|right|forward/i.test(clues)
      ? 'next'
      : /prev|left/i.test(clues)
        ? 'back'
        : undefined;

const NUMBER = String.raw`(\d{1,3}(?:[,. \u202f]\d{3})+(?!\d)|\d+)`;
const RANGE = String.raw`${NUMBER} ?(?:[-–—~〜]|to|bis|à|a) ?${NUMBER}`;
const RANGE_OF_TOTAL = new RegExp(
  String.raw`${RANGE}(?: ?\p{L}{1,9})?? ?(?:of|von|sur|de|di|из|/|\(|[,，]? ?共|中) ?[全총]? ?${NUMBER}`,
  'iu',
);
const TOTAL = new RegExp(
  String.raw`(?:共|全|총|total:?|gesamt:?|всего:?) ?${NUMBER} ?(?:[条件건개項项筆]|items|results|records|rows|entries|$)|${NUMBER} (?:items|results|records|entries|rows in all|einträge|ergebnisse|résultats|éléments|resultados|elementos|risultati|записей)`,
  'iu',
);

/** @param {string | undefined} digits */
const countOf = (digits) => Number(digits?.replace(/\D/g, ''));

/** From "1–10 of 30" or "46 items". `from` and `to` come only with a range. @param {string} text */
export function statedIn(text) {
  const range = RANGE_OF_TOTAL.exec(text)?.slice(1).map(countOf);
  if (range && range[0] <= range[1] && range[1] <= range[2]) return { from: range[0], to: range[1], total: range[2] };
  const [, before, after] = TOTAL.exec(text) ?? [];
  return (before ?? after) ? { total: countOf(before ?? after) } : undefined;
}

/** From "Page 2 of 5" or "第 2 / 5 页". @param {string} text */
export function pagesIn(text) {
  const [, at, of] =
    /(?:page|seite|página|pagina|страница|第) ?(\d+) ?页? ?(?:of|von|sur|de|di|из|\/) ?共? ?(\d+)/i.exec(text) ?? [];
  return at ? { at: Number(at), of: Number(of) } : undefined;
}

const NO_MORE =
  /\bno more\b|nothing (more|else)|\bthe end\W*$|\bend of (the )?(list|results|feed)|that.s (all|everything)|all caught up|没有更多|沒有更多|到底[了啦]|全部加载|これ以上|すべて表示しました|더 이상|keine weiteren|\bende der (liste|ergebnisse)|\bfi[nm] d\S+ (la )?(list|r[eé]sul)|no hay más|não há mais|nessun altro|больше нет/iu;

/** Whether a line under a list says that it ends there. @param {string} text */
export const saysNoMore = (text) => text.length < 80 && NO_MORE.test(text);

/** Tried in order, on the letters of a line. */
const NOTICES = /** @type {const} */ ([
  [
    'loading',
    wholly(
      '((loading|fetching)( (data|more|rows|items|results|page))* ?|please wait ?|(正在|数据|努力|拼命)*(加载|載入|读取)(中|数据|更多)* ?|请稍[候后等] ?|読み込み中|로딩 ?중|wird geladen|lädt|chargement( en cours)?|cargando|carregando|caricamento|загрузка)+',
    ),
  ],
  [
    'failed',
    /^error\b|\berror( occurred)?$|failed to|loading failed|could ?not|couldnt|unable to|went wrong|try again|\bretry$|失[败敗]|出错|异常|重试|エラー|오류|fehler beim|^erreur|ошибка/iu,
  ],
  [
    'empty',
    /^no (more |matching )?(data|rows|records|results|items|entries)\b|^nothing (found|to show)|^暂?无(相关)?(数据|记录)|^没有(更多|数据|找到)|データがありません|^keine (daten|einträge)|^aucune? (donnée|résultat)|^(sin|no hay) (datos|resultados)|^нет данных/iu,
  ],
]);

/** What a line says that stands where rows are expected. @param {string} text */
export function kindOfNotice(text) {
  if (text.length > 200) return undefined;
  const letters = text
    .replace(/[^\p{L}\p{N}\s]/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
  return NOTICES.find(([, pattern]) => pattern.test(letters))?.[0];
}
