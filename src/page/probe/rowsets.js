// Finds what has rows: tables, ARIA grids, and lists of like cards. Also reads one row's cells.
import { areaOf, byId, childrenOf, holds, idOf, isRendered, nearest, squeeze } from './dom.js';
import { factAlone } from './facts.js';
import { UNSHOWN, nameOf, shownText } from './name.js';
import { isSecret } from './secret.js';
import { refresh } from './watch.js';

/** @typedef {{root: Element, tag?: string}} RowSet `tag` is the kind of card; a table has none */
/** @typedef {[column: number | string, text: string, link?: string]} Cell */

const TABLES = 'table:not([role=presentation],[role=none]),[role=table],[role=grid],[role=treegrid]';
const TABLE_ROWS = 'tr,[role=row]';
const TABLE_CELLS = 'td,th,[role=cell],[role=gridcell],[role=columnheader],[role=rowheader]';
const PAGE_FURNITURE =
  'nav,header,footer,aside,select,svg,[role=navigation],[role=menu],[role=menubar],[role=tablist]';
const WHOLE_TEXT = 1e6;

/** @param {Element} element @param {string} name */
export const numberIn = (element, name) => Number(element.getAttribute(name)) || 0;

/** A grid may be drawn with tables, which are then only its parts. @param {Element} element */
function tableAround(element) {
  const table = element.closest(TABLES);
  const outer = table?.parentElement?.closest(`${TABLES},${TABLE_CELLS}`);
  return table && !table.hasAttribute('role') && outer?.hasAttribute('role') && outer.matches(TABLES)
    ? outer
    : table;
}

/** To keep a header in place, many kits draw it as a table of its own. @param {Element} root */
function detachedHeaderOf(root) {
  if (root.localName !== 'table' || root.querySelector('th')) return undefined;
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
  return [isTitled(first?.nextElementSibling) ? null : first, root.previousElementSibling].find(
    (row) =>
      row &&
      isTitled(row) &&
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
export function rowsOf({ root, tag }) {
  if (tag) {
    const titles = titleRowOf(root);
    return /** @type {Element[]} */ (
      [...childrenOf(root)].filter(
        (child) => child instanceof Element && child.localName === tag && child !== titles,
      )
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
  [...row.querySelectorAll(TABLE_CELLS)].filter(
    (cell) => cell.closest(TABLE_ROWS) === row && cell.checkVisibility(),
  );

/** @param {Element} row */
export function isHeaderRow(row) {
  if (row.parentElement?.localName === 'thead' || row.querySelector('[role=columnheader]')) return true;
  if (row.firstElementChild?.nextElementSibling?.localName === 'td' || !row.querySelector(':scope > th'))
    return false;
  return cellsOf(row).every((cell) => cell.localName === 'th' || !cell.textContent?.trim());
}

/** @param {Element} field */
function fieldText(field) {
  if (field instanceof HTMLSelectElement)
    return [...field.selectedOptions].map((option) => option.label).join(', ');
  const { type, checked, value } = /** @type {HTMLInputElement} */ (field);
  if (type === 'checkbox' || type === 'radio') return String(checked);
  return isSecret(field) || /^(hidden|button|submit|reset|image)$/.test(type) ? '' : value;
}

/** @param {Element} cell */
export function cellText(cell) {
  if (!cell.firstElementChild && !cell.shadowRoot) return squeeze(cell.textContent);
  const fields = [...cell.querySelectorAll('input,select,textarea')].filter(isRendered);
  const text = shownText(cell, WHOLE_TEXT);
  const values = fields
    .filter((field) => !text || !field.matches('[type=checkbox],[type=radio]'))
    .map(fieldText);
  return squeeze([text, ...values].join(' ')) || squeeze(cell.querySelector('img[alt]')?.getAttribute('alt'));
}

/** @param {Element | null} link */
export const addressOf = (link) =>
  link instanceof HTMLAnchorElement &&
  /^(https?|mailto|tel):/.test(link.href) &&
  link.getAttribute('href') !== '#'
    ? link.href
    : undefined;

/** A card's fields are its pieces of text, each known by the path to it. @param {Element} card @returns {Cell[]} */
export function fieldsOf(card) {
  /** @type {Cell[]} */
  const fields = [];
  /** @param {Element} element @param {string} path */
  const visit = (element, path) => {
    const children = [...childrenOf(element)];
    const link = element === card ? undefined : addressOf(element.closest('a[href]'));
    if (element instanceof HTMLImageElement) {
      if (/^https?:/.test(element.src)) fields.push([path, element.src]);
    } else if (
      children.some((child) => child instanceof Text && child.data.trim()) ||
      /^h\d$/.test(element.localName)
    ) {
      const text = cellText(element);
      if (text)
        fields.push([
          path,
          text,
          addressOf(element.querySelector('a[href]')) ?? (card.localName === 'a' ? undefined : link),
        ]);
    } else {
      /** @type {Map<string, number>} */
      const seen = new Map();
      for (const child of children) {
        if (!(child instanceof Element) || UNSHOWN.has(child.localName) || !isRendered(child)) continue;
        const step = `${child.localName}.${child.getAttribute('itemprop') ?? child.classList[0] ?? ''}`;
        seen.set(step, (seen.get(step) ?? 0) + 1);
        visit(child, `${path}>${step}#${seen.get(step)}`);
      }
    }
  };
  visit(card, '');
  const own = addressOf(card);
  return own && fields.length ? [...fields, ['>a.link#1', own]] : fields;
}

/** The kind of child that `root` has three or more of, if they are built alike. @param {Element} root */
function cardTagOf(root, fewest = 3) {
  if (root.childElementCount < fewest || (fewest > 1 && root.closest(`${PAGE_FURNITURE},${TABLES}`)))
    return undefined;
  const kinds = Map.groupBy(
    [...root.querySelectorAll(':scope > *')]
      .slice(0, 40)
      .filter((child) => child.textContent?.trim() && !UNSHOWN.has(child.localName)),
    (child) => `${child.localName} ${child.classList[0] ?? ''}`,
  );
  const most = [...kinds.values()].sort((a, b) => b.length - a.length)[0] ?? [];
  const items =
    /^(ul|ol)$/.test(root.localName) || /^(list|feed|listbox)$/.test(root.getAttribute('role') ?? '');
  if (items && kinds.size) return most[0].localName;
  return most.length >= fewest &&
    (fewest === 1 || most[0].localName !== 'p') &&
    !most[0].querySelector(TABLES)
    ? most[0].localName
    : undefined;
}

/** @param {RowSet} set */
function describeSet(set) {
  const { root, tag } = set;
  const rows = rowsOf(set);
  const heads = tag ? [] : rows.slice(0, 8).filter(isHeaderRow);
  const sample = rows.at(-1);
  const width = !sample
    ? 0
    : tag
      ? fieldsOf(rows[rows.length >> 1]).length
      : Math.max(...[rows[0], sample].map((row) => cellsOf(row).length));
  const count = Math.max(rows.length, numberIn(root, 'aria-rowcount')) - heads.length;
  const layout = !tag && !heads.length && !!root.querySelector(TABLES);
  const weight = layout ? 0.01 : !tag ? 4 : width > 1 ? 1 : 0.2;
  return {
    id: idOf(root),
    tag,
    count,
    width,
    fact: { ...factAlone(root), excerpt: undefined },
    title: nameOf(root, 'table') || shownText(heads.at(-1) ?? rows[0] ?? root, 40),
    shape: tag
      ? `${tag}.${sample?.classList[0] ?? ''} in ${root.localName}.${root.classList[0] ?? ''}`
      : `table ${heads[0] ? cellText(cellsOf(heads[0])[0] ?? heads[0]) : width}`,
    score:
      weight *
      Math.sqrt(areaOf(root.getBoundingClientRect()) * Math.min(count + 0.1, 200) * Math.min(width, 8)),
  };
}

/** The sets in the document or in one element, best first. @param {{id?: number}} options */
export function findRowSets({ id }) {
  const within = id ? byId(id) : undefined;
  /** @type {RowSet[]} */
  const sets = [];
  for (const tree of refresh().roots) {
    for (const root of tree.querySelectorAll('*')) {
      if (root.childElementCount < 3 && !root.matches(TABLES)) continue;
      if ((within && !holds(within, root)) || !isRendered(root)) continue;
      const tag = root.matches(TABLES) ? undefined : cardTagOf(root);
      if (tag || tableAround(root) === root) sets.push({ root, tag });
    }
  }
  if (within) {
    const table = nearest(within, (outer) => outer.matches(TABLES));
    const tag = cardTagOf(within, 1);
    const own =
      sets.find(({ root }) => root === within) ??
      (sets.length
        ? undefined
        : table
          ? { root: tableAround(table) ?? table }
          : tag && { root: within, tag });
    if (own) return [describeSet(own)];
  }
  const cards = new Set(sets.filter(({ tag }) => tag).map(({ root }) => root));
  // The pieces of a card may repeat too, but a list of lists is rarer than that.
  const isPiece = (/** @type {RowSet} */ { root, tag }) =>
    tag &&
    root.childElementCount < 12 &&
    nearest(
      root.parentElement,
      (outer) => cards.has(outer) && outer.childElementCount >= root.childElementCount,
    );
  const headers = new Set(sets.map(({ root }) => detachedHeaderOf(root)));
  return sets
    .filter((set) => !isPiece(set) && !headers.has(set.root))
    .slice(0, 300)
    .map(describeSet)
    .filter(({ width }) => width)
    .sort((a, b) => b.score - a.score)
    .slice(0, 6);
}
