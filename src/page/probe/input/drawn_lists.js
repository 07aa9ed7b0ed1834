// Selects that a page draws by itself: what the field shows, and the options of the list that it opens.
import {
  areaOf,
  byId,
  findById,
  holds,
  idOf,
  intersect,
  isRendered,
  nearest,
  parentOf,
  squeeze,
  viewport,
} from '../dom.js';
import { refresh } from '../document_index.js';
import { dialogAround, takesText } from './intent.js';
import { isDisabled, valueOf } from '../view/facts.js';
import { cluesOf, stateByLooks } from '../view/looks.js';
import { shownText } from '../view/name.js';
import { clickReasonOf, isPageRoot, roleOf } from '../view/role.js';
import { isSecret } from '../view/sensitive_fields.js';
import { shownCheckedOf, isToggleRole, shownRoleOf } from '../view/toggles.js';

const CHOICE_ROLES = /^(option|menuitem\w*|treeitem|radio|gridcell)$/;
const MOST_CHOICES = 3000;

/** The layers that were drawn before the field was pressed. @type {Set<Element>} */
let layersBefore = new Set();

const shownLayers = () =>
  [...refresh().positioned].filter(
    (layer) =>
      areaOf(layer.getBoundingClientRect()) > 400 &&
      layer.checkVisibility({ visibilityProperty: true, opacityProperty: true }),
  );

export const markLayers = () => void (layersBefore = new Set(shownLayers()));

/** The box that a person takes for the field, with its chosen tags and without its label. @param {Element} field */
function frameOfField(field) {
  let frame = field;
  for (
    let outer = parentOf(field), level = 0;
    outer && level < 5 && !isPageRoot(outer);
    outer = parentOf(outer), level++
  ) {
    const others = [
      ...outer.querySelectorAll('label,[role=combobox],input:not([type=hidden],[aria-hidden=true]),select'),
    ];
    const box = frame.getBoundingClientRect();
    const isBeside = (/** @type {Element} */ other) => {
      const { left, right, top, bottom } = other.getBoundingClientRect();
      return (
        isRendered(other) &&
        (other.localName === 'label' ||
          left >= box.right ||
          right <= box.left ||
          top >= box.bottom ||
          bottom <= box.top)
      );
    };
    if (outer.getBoundingClientRect().height > 120 || others.some((other) => !holds(other, field) && isBeside(other)))
      break;
    frame = outer;
  }
  return frame;
}

/** @param {Element} layer */
const isRemark = (layer) => /^(tooltip|alert|status)$/.test(roleOf(layer)) && !layer.querySelector('li,td,[role]');

/** The lists that the field names, or else those that have opened since markLayers. @param {Element} field */
function listsOf(field) {
  if (/^(listbox|radiogroup)$/.test(roleOf(field))) return [field];
  const named = [field, field.closest('[role=combobox]')]
    .flatMap((one) => ['aria-controls', 'aria-owns'].flatMap((name) => one?.getAttribute(name)?.split(' ') ?? []))
    .flatMap((id) => /** @type {Document} */ (field.getRootNode()).getElementById(id) ?? []);
  const layers = shownLayers().filter(
    (layer) => !holds(layer, field) && (!layersBefore.has(layer) || named.some((list) => holds(layer, list))),
  );
  const frame = frameOfField(field).getBoundingClientRect();
  const lists = layers.filter((layer) => {
    const { top, bottom } = layer.getBoundingClientRect();
    return (
      ((top < frame.top - 8 || bottom > frame.bottom + 8) && !isRemark(layer)) ||
      named.some((list) => holds(layer, list))
    );
  });
  const all = lists.length ? lists : named.filter((list) => isRendered(list) && list.clientHeight);
  return all.filter((list) => !all.some((outer) => outer !== list && holds(outer, list)));
}

/**
 * What a click on these words works, unless that is a button or a link.
 * @param {Element} holder @param {Element} list
 */
function choiceAround(holder, list) {
  const choice = nearest(
    holder,
    (outer) =>
      outer === list || CHOICE_ROLES.test(shownRoleOf(outer)) || outer.matches('li,td,dd,label,button,a[href]'),
  );
  if (!choice || choice === list) return nearest(holder, (outer) => outer === list || clickReasonOf(outer)) ?? holder;
  return choice.matches('button,a[href]:not([href^="#"],[href^=javascript])') && !CHOICE_ROLES.test(roleOf(choice))
    ? null
    : choice;
}

/** The choices that have words, each with the element that holds them. @param {Element} list */
function choicesIn(list) {
  /** @type {Map<Element, Element[]>} */
  const holders = new Map();
  const walker = document.createTreeWalker(list, NodeFilter.SHOW_TEXT);
  while (holders.size < MOST_CHOICES && walker.nextNode()) {
    const holder = walker.currentNode.parentElement;
    if (!holder || !/[^\s\ue000-\uf8ff\u200b]/.test(walker.currentNode.nodeValue ?? '') || !isRendered(holder))
      continue;
    // A list that draws only some rows keeps others, of no size, for a screen reader.
    if (areaOf(holder.getBoundingClientRect()) <= 1) continue;
    const found = choiceAround(holder, list);
    const choice = found === list ? holder : found;
    if (choice) holders.set(choice, [...(holders.get(choice) ?? []), holder]);
  }
  return holders;
}

/** @param {Element} choice */
function isChosen(choice) {
  const box = choice instanceof HTMLLabelElement ? choice.control : isToggleRole(shownRoleOf(choice)) && choice;
  if (box) return shownCheckedOf(box) === 'true';
  const stated = choice.ariaChecked ?? choice.ariaSelected;
  return stated ? stated === 'true' : /checked|selected/.test(stateByLooks(choice, 'option') ?? '');
}

/** As the days of a picker do while it shows its times. @param {Element} choice @param {Element[]} lists */
function liesUnder(choice, lists) {
  const box = choice.getBoundingClientRect();
  const isInSight = lists.some((list) => areaOf(intersect(box, list.getBoundingClientRect())));
  const stack = isInSight ? document.elementsFromPoint(box.x + box.width / 2, box.y + box.height / 2) : [];
  return stack.includes(choice) && !holds(choice, stack[0]);
}

/**
 * The arrow before the words of a branch, unless that is known to be open.
 * @param {Element} words @param {Element} list
 */
function unfolderOf(words, list) {
  const { left, top, bottom, height } = words.getBoundingClientRect();
  const item = words.closest('[role=treeitem]');
  if (item && item.ariaExpanded !== 'false') return undefined;
  let row = words;
  while (!item && row.parentElement && row.parentElement !== list && row.parentElement.clientHeight < height + 32)
    row = row.parentElement;
  return [...(item ?? row).querySelectorAll('*')].slice(0, 12).find((part) => {
    const box = part.getBoundingClientRect();
    const isBefore = box.right <= left + 1 && box.top < bottom && box.bottom > top && box.width > 4 && box.width < 48;
    if (!isBefore || part.matches('label,input,[role=checkbox],:has(input)') || !isRendered(part)) return false;
    return (
      getComputedStyle(part).cursor === 'pointer' &&
      (!!item || /caret|chevron|arrow|expand|switcher/i.test(cluesOf(part)))
    );
  });
}

/** Where the wheel moves the list, if it holds more than it draws. @param {Element} list @param {Element[]} choices */
function wheelOver(list, choices) {
  const last = choices.at(-1);
  const box =
    last &&
    nearest(
      parentOf(last),
      (outer) =>
        outer === parentOf(list) ||
        (getComputedStyle(outer).overflowY !== 'visible' && outer.scrollHeight > outer.clientHeight + 4),
    );
  if (!box || !holds(list, box)) return undefined;
  const { left, top, right, bottom } = intersect(box.getBoundingClientRect(), viewport());
  const drawn = last.getBoundingClientRect().bottom - choices[0].getBoundingClientRect().top;
  return {
    x: (left + right) / 2,
    y: (top + bottom) / 2,
    step: Math.max(0.8 * drawn, 0.5 * box.clientHeight),
    top: box.scrollTop,
  };
}

/** The runs of text that the field shows. @param {Element} field @param {Element[]} lists */
function shownIn(field, lists) {
  const runs = [];
  const walker = document.createTreeWalker(frameOfField(field), NodeFilter.SHOW_TEXT);
  while (runs.length < 100 && walker.nextNode()) {
    const holder = walker.currentNode.parentElement;
    if (
      holder?.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
      !lists.some((list) => holds(list, holder))
    )
      runs.push(walker.currentNode.nodeValue ?? '');
  }
  return runs.map((run) => squeeze(run.replace(/[\ue000-\uf8ff\u200b]/g, ''))).filter(Boolean);
}

/**
 * @param {{id: number, after?: number}} options `after` is the choice that was made last
 * @returns {import('../protocol.js').DrawnList}
 */
export function readDrawnList({ id, after }) {
  const target = byId(id);
  const field = (roleOf(target) === 'combobox' && target.querySelector('input:not([type=hidden])')) || target;
  const lists = listsOf(field);
  const holders = new Map(lists.flatMap((list) => [...choicesIn(list)]));
  const last = after ? findById(after) : undefined;
  const column = last?.parentElement;
  const choices = [...holders].map(([choice, words]) => {
    const unfolder = unfolderOf(words[0], lists.find((list) => holds(list, choice)) ?? choice);
    const texts = [...new Set(words)].map((holder) => shownText(holder, 200));
    const whole = choice.querySelector('[role=group],ul') ? texts[0] : shownText(choice, 200);
    return {
      id: idOf(words[0]),
      choice: idOf(choice),
      column: idOf(
        choice.closest('ul,ol,table,dl,[role=listbox],[role=menu],[role=tree]') ?? choice.parentElement ?? choice,
      ),
      text: whole,
      title: texts[0],
      disabled: isDisabled(choice) || getComputedStyle(choice).cursor === 'not-allowed',
      selected: isChosen(choice),
      covered: liesUnder(choice, lists),
      isBranch: !!unfolder || !!choice.closest('[role=treeitem]')?.ariaExpanded,
      unfolder: unfolder && idOf(unfolder),
      inNextColumn:
        !!column &&
        !column.contains(choice) &&
        !!(column.compareDocumentPosition(choice) & Node.DOCUMENT_POSITION_FOLLOWING),
    };
  });
  return {
    choices,
    value: takesText(field) && !isSecret(field) ? valueOf(field) : '',
    isInline: lists[0] === field,
    shows: shownIn(field, lists),
    hasClosed: [...layersBefore].some((layer) => !holds(layer, field) && !isRendered(layer)),
    // What a plain field holds is not typed over.
    filters:
      takesText(field) &&
      !field.matches('[readonly]') &&
      (choices.length > 0 || roleOf(target) === 'combobox' || !valueOf(field)),
    inDialog: !!dialogAround(field),
    wheel: lists.length ? wheelOver(lists[lists.length - 1], [...holders.keys()]) : undefined,
  };
}
