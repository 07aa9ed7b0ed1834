// Finds what has rows: tables, ARIA grids, and lists of like cards. Also reads one row's cells.
import { areaOf, byId, childrenOf, holds, idOf, isRendered, nearest, squeeze } from '../dom.js';
import { factAlone } from '../view/facts.js';
import { UNSHOWN, nameOf, shownText } from '../view/name.js';
import { roleOf, words } from '../view/role.js';
import { TOGGLES, cellText } from './cell_values.js';
import { isOutOfView } from './drawn_text.js';
import { frozenPartsOf } from '../view/frozen_tables.js';
import { kindOfName, pagesIn, statedIn } from './paging_words.js';
import { refresh } from '../document_index.js';

/**
 * `tag` is the kind of card; a table has none. `across` is for a CSS grid whose children are cells:
 * how many make a row, for which its first cell then stands.
 * @typedef {{root: Element, tag?: string, across?: number}} RowSet
 */
/** @typedef {[column: number | string, text: string, link?: string]} Cell */

export const TABLES = 'table:not([role=presentation],[role=none]),[role=table],[role=grid],[role=treegrid]';
const TABLE_ROWS = 'tr,[role=row]';
const TABLE_CELLS = 'td,th,[role=cell],[role=gridcell],[role=columnheader],[role=rowheader]';
const PAGE_FURNITURE = 'nav,header,footer,aside,select,svg,[role=navigation],[role=menu],[role=menubar],[role=tablist]';
const NAMING_WORDS = words(
  'title name price amount total date time author owner user label labels tag tags status state description summary rating category sku stock badge location company',
);
/** What style sheets call their own parts, which says nothing of the content. */
const STYLING_WORDS = words(
  'flex grid row col item text body content inner left right muted bold small block inline wrap wrapper container link btn box cell main middle ellipsis truncate',
);
const MONEY = /^[^\d]{0,6}[\p{Sc}]\s?[\d.,\s]+$|^[\d.,\s]+[\p{Sc}元円]$/u;

/** @param {Element} element @param {string} name */
export const numberIn = (element, name) => Number(element.getAttribute(name)) || 0;

/** A grid may be drawn with tables, which are then only its parts. @param {Element} element */
function tableAround(element) {
  const table = element.closest(TABLES);
  const outer = table?.parentElement?.closest(`${TABLES},${TABLE_CELLS}`);
  return table && !table.hasAttribute('role') && outer?.hasAttribute('role') && outer.matches(TABLES) ? outer : table;
}

/** To keep a header in place, many kits draw it as a table of its own. @param {Element} root */
function detachedHeaderOf(root) {
  if (root.querySelector('th,[role=columnheader]')) return undefined;
  /** @type {Element | null} */
  let at = root;
  for (let levels = 0; at && levels < 5; levels++, at = at.parentElement) {
    const before = at.previousElementSibling;
    const table = before?.localName === 'table' ? before : before?.querySelector('table');
    if (table) return table.querySelector('th') && !table.querySelector('tbody td') ? table : undefined;
  }
  return undefined;
}

/** The row of titles over a list that is laid out as a table. @param {Element} root */
export function titleRowOf(root) {
  const isTitled = (/** @type {Element | null | undefined} */ row) => /head/i.test(row?.className ?? '');
  const first = root.firstElementChild;
  const apart = detachedHeaderOf(root)?.querySelector('tr:last-child');
  return [isTitled(first?.nextElementSibling) ? null : first, root.previousElementSibling, apart].find(
    (row) =>
      row &&
      (row === apart || isTitled(row)) &&
      root.lastElementChild &&
      row.childElementCount > 1 &&
      row.childElementCount === root.lastElementChild.childElementCount &&
      standsOver(row, root.lastElementChild),
  );
}

/** @param {Element} titles @param {Element} row */
function standsOver(titles, row) {
  const lefts = (/** @type {Element} */ one) => [...one.children].map((cell) => cell.getBoundingClientRect().left);
  const below = lefts(row);
  return lefts(titles).every((left, at) => Math.abs(left - below[at]) < 20);
}

/** @param {RowSet} set @returns {Element[]} */
export function rowsOf({ root, tag, across }) {
  if (across) return [...root.children].filter((_, at) => at % across === 0).slice(gridTitlesOf(root) ? 1 : 0);
  if (tag) {
    const titles = titleRowOf(root);
    return /** @type {Element[]} */ (
      [...childrenOf(root)].filter((child) => child instanceof Element && child.localName === tag && child !== titles)
    );
  }
  const rows = [...root.querySelectorAll(TABLE_ROWS)];
  return [
    ...(detachedHeaderOf(root)?.querySelectorAll(TABLE_ROWS) ?? []),
    ...(root.querySelector(TABLES) ? rows.filter((row) => tableAround(row) === root) : rows),
  ];
}

/** @param {Element} row */
export const cellsOf = (row) =>
  [...row.querySelectorAll(TABLE_CELLS)].filter((cell) => cell.closest(TABLE_ROWS) === row && cell.checkVisibility());

/** @param {Element} row */
export function isHeaderRow(row) {
  if (row.parentElement?.localName === 'thead' || row.querySelector('[role=columnheader]')) return true;
  if (row.firstElementChild?.nextElementSibling?.localName === 'td' || !row.querySelector(':scope > th')) return false;
  return cellsOf(row).every((cell) => cell.localName === 'th' || !cell.textContent?.trim());
}

/** @param {Node} node @param {Node[]} parts @returns {string} */
const textOutside = (node, parts) =>
  node instanceof Text
    ? node.data
    : parts.includes(node)
      ? ' '
      : [...node.childNodes].map((one) => textOutside(one, parts)).join('');

/** Holds a pager or a "Load more", in place of a record. @param {Element} row @param {boolean} isCard */
function isPagingRow(row, isCard) {
  if ((!isCard && !row.querySelector(':scope > [colspan]')) || (row.textContent?.length ?? 0) > 200) return false;
  const control = [row, ...row.querySelectorAll('a,button,[role=button]')].filter((one) =>
    one.matches('a,button,[role=button]'),
  );
  const kinds = control.map((one) => kindOfName(nameOf(one, roleOf(one))));
  const rest = textOutside(row, control);
  const counts = rest.length < 60 && !!(statedIn(squeeze(rest)) ?? pagesIn(squeeze(rest)));
  const onlyCounts = counts || !/\p{L}/u.test(rest);
  if (onlyCounts && kinds.some((kind) => kind && kind !== 'other')) return true;
  // Across a whole table, a count or bare controls are no record, whatever they are called.
  const isBare = onlyCounts && control.length > (row.parentElement?.localName === 'tfoot' ? 0 : 1);
  return !isCard && cellsOf(row).length === 1 && (counts || isBare);
}

/** How many rows at the top of a table are its header. @param {Element[]} rows */
export function countHeaderRows(rows) {
  const isDeclared = (/** @type {Element} */ row) =>
    row.parentElement?.localName === 'thead' || !!row.querySelector('[role=columnheader]');
  const declared = rows.length > 0 && isDeclared(rows[0]);
  const first = rows.findIndex((row) => !(declared ? isDeclared(row) : isHeaderRow(row)));
  return first < 0 ? (declared ? rows.length : Math.min(rows.length, 1)) : first;
}

/** The rows that hold records: no header, however often it is repeated, and no pager. @param {RowSet} set */
export function dataRowsOf(set) {
  const rows = rowsOf(set);
  const heads = set.tag ? 0 : countHeaderRows(rows);
  const wordsOf = (/** @type {Element} */ row) => row.textContent?.replace(/\s/g, '');
  const titles = new Set(rows.slice(0, heads).map(wordsOf).filter(Boolean));
  const repeatsHeader = (/** @type {Element} */ row) =>
    titles.has(wordsOf(row)) ||
    (row.role === 'row' && !!row.querySelector('[role=columnheader]')) ||
    row.parentElement?.localName === 'thead';
  const isAtEdge = (/** @type {number} */ at) => at < heads + 2 || at >= rows.length - 3;
  return rows.filter(
    (row, at) =>
      at >= heads && (set.tag || !repeatsHeader(row)) && !(isAtEdge(at) && !set.across && isPagingRow(row, !!set.tag)),
  );
}

/** The cells of a CSS grid's row. @param {Element} first @param {number} across */
export function gridCellsOf(first, across) {
  const cells = [first];
  for (let next = first.nextElementSibling; next && cells.length < across; next = next.nextElementSibling)
    cells.push(next);
  return cells;
}

/** The first cell of a CSS grid, if its first row looks like titles. @param {Element} root */
export function gridTitlesOf(root) {
  const [first, last] = [root.firstElementChild, root.lastElementChild];
  const looks = (/** @type {Element} */ cell) =>
    `${getComputedStyle(cell.firstElementChild ?? cell).fontWeight} ${/head|^th$/i.test(cell.className)}`;
  return first && last && looks(first) !== looks(last) && looks(first) === looks(first.nextElementSibling ?? last)
    ? first
    : undefined;
}

/** How many columns a CSS grid has, if its children are cells and not cards. @param {Element} root */
function gridWidthOf(root) {
  const { display, gridTemplateColumns } = getComputedStyle(root);
  const across = display.includes('grid')
    ? gridTemplateColumns
        .replace(/\[.*?\]/g, '')
        .trim()
        .split(/\s+/).length
    : 0;
  const cells =
    across > 1 && root.childElementCount % across === 0 && root.childElementCount >= 2 * across
      ? [...root.children].slice(0, 6 * across)
      : [];
  if (!cells.length || cells.some((cell) => fieldsOf(cell).length > 1)) return undefined;
  const isNumeric = (/** @type {number} */ column) =>
    cells.slice(across).every((cell, at) => at % across !== column || !/\p{L}{2}/u.test(cell.textContent ?? ''));
  return gridTitlesOf(root) || new Set(cells.slice(0, across).map((_, column) => isNumeric(column))).size > 1
    ? across
    : undefined;
}

/** @param {Element | null} link */
export const addressOf = (link) =>
  link instanceof HTMLAnchorElement && /^(https?|mailto|tel):/.test(link.href) && link.getAttribute('href') !== '#'
    ? link.href
    : undefined;

/** What a reader would call a card's field; '' if nothing says. @param {Element} element @param {Element} card */
function fieldNameOf(element, card) {
  for (
    let at = /** @type {Element | null} */ (element), levels = 0;
    at && at !== card && levels < 3;
    at = at.parentElement, levels++
  ) {
    const given = at.getAttribute('itemprop') ?? at.getAttribute('data-label') ?? at.getAttribute('data-field');
    const only =
      at.classList.length === 1 &&
      /^[a-z]{3,20}$/.test(at.className) &&
      !STYLING_WORDS.has(at.className) &&
      at.className;
    const word = [...at.classList]
      .flatMap((name) => name.toLowerCase().split(/[-_]+/).slice(-1))
      .find((one) => NAMING_WORDS.has(one));
    const byTag = /^h\d$/.test(at.localName)
      ? 'title'
      : at.localName === 'img'
        ? 'image'
        : at.hasAttribute('datetime') && 'time';
    const name = given || only || word || byTag;
    if (name) return name;
    if ((at.parentElement?.childElementCount ?? 0) > 1) break;
  }
  return element.closest('a[href]') === card.querySelector('a[href]') &&
    card.contains(element.closest('a[href]')) &&
    card.localName !== 'a'
    ? 'title'
    : '';
}

/** Labels and the like are one field, however many a card has. @param {Element} element */
const isBunch = (element) =>
  element.childElementCount > 0 &&
  (/^[uo]l$/.test(element.localName) ||
    /(label|tag|badge|chip|topic|categorie)s\b/i.test(element.getAttribute('class') ?? ''));

/** A card's fields are its pieces of text, each known by the path to it. @param {Element} card @returns {Cell[]} */
export function fieldsOf(card) {
  /** @type {Cell[]} */
  const fields = [];
  /** @param {Element} element @param {string} path */
  const visit = (element, path) => {
    const children = [...childrenOf(element)];
    const link = element === card ? undefined : addressOf(element.closest('a[href]'));
    if (element instanceof HTMLImageElement) {
      if (/^https?:/.test(element.src)) fields.push([`${path}|${fieldNameOf(element, card)}`, element.src]);
    } else if (element !== card && isBunch(element)) {
      const text = [...element.children].filter(isRendered).map(cellText).filter(Boolean).join(', ');
      if (text) fields.push([`${path}|${fieldNameOf(element, card)}`, text]);
    } else if (
      element.hasAttribute('datetime') ||
      element.matches(TOGGLES) ||
      children.some((child) => child instanceof Text && child.data.trim()) ||
      /^h\d$/.test(element.localName)
    ) {
      const text = cellText(element);
      if (text)
        fields.push([
          `${path}|${fieldNameOf(element, card) || (MONEY.test(text) ? 'price' : '')}`,
          text,
          addressOf(element.querySelector('a[href]')) ?? (card.localName === 'a' ? undefined : link),
        ]);
    } else {
      /** @type {Map<string, number>} */
      const seen = new Map();
      for (const child of children) {
        if (
          !(child instanceof Element) ||
          UNSHOWN.has(child.localName) ||
          !isRendered(child) ||
          isOutOfView(child, getComputedStyle(child))
        )
          continue;
        // With no class to go by, a price must not take the place of a word that only some cards have.
        const step = `${child.localName}.${child.getAttribute('itemprop') ?? child.classList[0] ?? (MONEY.test(child.textContent ?? '') ? '$' : '')}`;
        seen.set(step, (seen.get(step) ?? 0) + 1);
        visit(child, `${path}>${step}#${seen.get(step)}`);
      }
    }
  };
  visit(card, '');
  const own = addressOf(card);
  return own && fields.length ? [...fields, ['>a|link', own]] : fields;
}

/** The kind of child that `root` has three or more of, if they are built alike. @param {Element} root */
function cardTagOf(root, fewest = 3) {
  if (root.childElementCount < fewest || (fewest > 1 && root.closest(`${PAGE_FURNITURE},${TABLES}`))) return undefined;
  const kinds = Map.groupBy(
    [...root.querySelectorAll(':scope > *')]
      .slice(0, 40)
      .filter((child) => child.textContent?.trim() && !UNSHOWN.has(child.localName)),
    (child) => `${child.localName} ${child.classList[0] ?? ''}`,
  );
  const most = [...kinds.values()].sort((a, b) => b.length - a.length)[0] ?? [];
  const items = /^(ul|ol)$/.test(root.localName) || /^(list|feed|listbox)$/.test(root.getAttribute('role') ?? '');
  if (items && kinds.size) return most[0].localName;
  return most.length >= fewest && (fewest === 1 || most[0].localName !== 'p') && !most[0].querySelector(TABLES)
    ? most[0].localName
    : undefined;
}

/**
 * What a list has in common with itself on its next page.
 * @param {Element} root
 * @param {Element | null | undefined} card
 */
const listShapeOf = (root, card) =>
  `${card?.localName}.${card?.classList[0] ?? ''} in ${root.localName}.${root.classList[0] ?? root.id.replace(/\d/g, '')}`;

/** @param {RowSet} set */
function describeSet(set) {
  const { root, tag, across } = set;
  const rows = rowsOf(set);
  const heads = tag ? [] : rows.slice(0, countHeaderRows(rows.slice(0, 8)));
  const sample = rows.at(-1);
  const width = !sample
    ? 0
    : tag
      ? (across ?? fieldsOf(rows[rows.length >> 1]).length)
      : Math.max(...[rows[0], sample].map((row) => cellsOf(row).length));
  const count = Math.max(rows.length, numberIn(root, 'aria-rowcount')) - heads.length;
  const layout = !tag && !heads.length && !!root.querySelector(TABLES);
  const weight = layout ? 0.01 : !tag ? 4 : width > 1 ? 1 : 0.2;
  return {
    id: idOf(root),
    tag,
    across,
    count,
    width,
    fact: { ...factAlone(root), excerpt: undefined },
    title: nameOf(root, 'table') || shownText(heads.at(-1) ?? rows[0] ?? root, 40),
    shape: tag
      ? listShapeOf(root, rows[rows.length >> 1])
      : `table ${heads[0] && isRendered(heads[0]) ? cellText(cellsOf(heads[0])[0] ?? heads[0]) : width}`,
    score: weight * Math.sqrt(areaOf(root.getBoundingClientRect()) * Math.min(count + 0.1, 200) * Math.min(width, 8)),
  };
}

/**
 * The sets in the document or in one element, best first.
 * @param {{id?: number, like?: string}} options `like` is the shape of an earlier page's list; a last page may have
 *   only one card of it
 */
export function findRowSets({ id, like }) {
  const within = id ? byId(id) : undefined;
  /** @type {RowSet[]} */
  const sets = [];
  for (const tree of refresh().roots) {
    for (const root of tree.querySelectorAll('*')) {
      const isShort = root.childElementCount < 3 && !root.matches(TABLES);
      if (isShort && !(like && listShapeOf(root, root.firstElementChild) === like)) continue;
      if ((within && !holds(within, root)) || !isRendered(root)) continue;
      const across = root.matches(TABLES) || root.closest(PAGE_FURNITURE) ? undefined : gridWidthOf(root);
      const tag = root.matches(TABLES) ? undefined : across ? 'cell' : cardTagOf(root, isShort ? 1 : 3);
      if (tag || tableAround(root) === root) sets.push({ root, tag, across });
    }
  }
  if (within) {
    const table = nearest(within, (outer) => outer.matches(TABLES));
    const tag = cardTagOf(within, 1);
    const own =
      sets.find(({ root }) => root === within) ??
      (sets.length ? undefined : table ? { root: tableAround(table) ?? table } : tag && { root: within, tag });
    if (own) return [describeSet(own)];
  }
  const cards = new Set(sets.filter(({ tag }) => tag).map(({ root }) => root));
  // The pieces of a card may repeat too, but a list of lists is rarer than that.
  const isPiece = (/** @type {RowSet} */ { root, tag }) =>
    tag &&
    root.childElementCount < 12 &&
    nearest(root.parentElement, (outer) => cards.has(outer) && outer.childElementCount >= root.childElementCount);
  const headers = new Set(
    sets.map(({ root, tag }) => (tag ? titleRowOf(root)?.closest('table') : detachedHeaderOf(root))),
  );
  const described = sets
    .filter((set) => (like || !isPiece(set)) && !headers.has(set.root))
    .slice(0, 300)
    .map(describeSet)
    .filter(({ width }) => width)
    .filter(({ shape }) => !like || shape === like)
    .sort((a, b) => b.score - a.score)
    .slice(0, 8);
  const frozen = new Set();
  for (const set of described.filter(({ tag }) => !tag))
    if (!frozen.has(set.id)) for (const { table } of frozenPartsOf(byId(set.id), TABLES)) frozen.add(idOf(table));
  return described.filter((set) => !frozen.has(set.id));
}
