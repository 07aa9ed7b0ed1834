// Finds text and controls in the whole document, without scrolling it.
import {
  FRAMES,
  areaOf,
  boxOf,
  imageOf,
  isFrame,
  byId,
  contentRoot,
  cut,
  elementAt,
  holds,
  idOf,
  intersect,
  isInert,
  isLeftOfPage,
  isRendered,
  nearest,
  parentOf,
  squeeze,
  standIns,
  viewport,
  labelsOf,
} from '../dom.js';
import { innerAriaOf } from '../hook_channel.js';
import { factAlone, scrollOf, valueOf } from './facts.js';
import { showsOnHover } from './hover.js';
import { isTiny } from './ink.js';
import { findByHint } from './looks.js';
import { isAccessibilitySwitch, scrollButtonsOf } from './stand_ins.js';
import { usedText } from './text_runs.js';
import { drawnGenerated } from './generated.js';
import { UNSHOWN, nameOf, shownText } from './name.js';
import { CONTROLS, clickReasonOf, isControl, roleOf } from './role.js';
import { isSecret } from './sensitive_fields.js';
import { refresh, suspect } from '../document_index.js';

/** `rank` orders matches: see Rank in search.h. @typedef {{element: Element, rank: number, block?: Element}} Match */
const [EXACT, PART, EXACT_TEXT, TEXT] = [0, 1, 2, 3];
const MOST_STYLED = 3000;
const PARKED_PX = 5000;
const NAME_SOURCES = '[aria-label],[aria-labelledby],[title],[alt],[placeholder],input,textarea';

/** Markup may put any space, or none, between words, and between Chinese characters. @param {string} query */
const patternOf = (query) =>
  squeeze(query)
    .split(/ |(?<=\p{Script=Han})(?=\p{Script=Han})/u)
    .map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'))
    .join('[\\s\\u200b]*');

/**
 * Adds the innermost elements whose text matches. Testing a whole subtree at once is native work,
 * and rules most of the page out.
 * @param {Element | ShadowRoot} parent @param {RegExp} pattern @param {Element[]} found
 */
function collectText(parent, pattern, found) {
  let inChild = false;
  let own = '';
  for (let node = parent.firstChild; node; node = node.nextSibling) {
    if (node instanceof Text) {
      own += node.data;
    } else if (node instanceof Element) {
      own += '\0';
      if (!pattern.test(node.textContent ?? '')) continue;
      inChild = true;
      if (node.localName === 'title') found.push(node.parentElement ?? node);
      else if (!UNSHOWN.has(node.localName)) collectText(node, pattern, found);
    }
  }
  if (!inChild || pattern.test(own)) found.push(parent instanceof ShadowRoot ? parent.host : parent);
}

/** @param {Element} element */
const isBlock = (element) => !/^(inline|contents)/.test(getComputedStyle(element).display);

/** Inside a box that has been shrunk to nothing. @param {Element} element */
function isFolded(element) {
  // An editor may take its input through an element with no size.
  if (roleOf(element) === 'textbox' && !(element instanceof HTMLInputElement)) return false;
  if (!isControl(element) && isTiny(getComputedStyle(element))) return true;
  for (let at = /** @type {Element | null} */ (element); at && at !== document.body; at = at.parentElement) {
    if (at.clientHeight && at.clientWidth) continue;
    const { overflowY, display } = getComputedStyle(at);
    if (overflowY === 'visible' || display === 'inline' || display === 'contents' || at instanceof HTMLInputElement)
      continue;
    return nearest(element, (inner) => inner === at || getComputedStyle(inner).position === 'fixed') === at;
  }
  return false;
}

/** Drawn, or worked through a label that is. @param {Element} element */
const isReachable = (element) =>
  (isRendered(element) && (standIns.has(element) || !isFolded(element))) ||
  labelsOf(element).some(isRendered) ||
  showsOnHover(element);

/** What a person would take a piece of text to belong to. @param {Element} element */
function ownerOf(element) {
  let levels = 0;
  const near = (/** @type {(other: Element) => unknown} */ test) => {
    levels = 0;
    const found = nearest(element, (other) => levels++ > 8 || test(other));
    return levels > 9 ? null : found;
  };
  const owner = near(
    (other) =>
      (other instanceof HTMLLabelElement && other.control) ||
      (isControl(other) && !(other instanceof HTMLOptionElement)) ||
      roleOf(other) === 'heading',
  );
  if (owner) return owner instanceof HTMLLabelElement ? owner.control : owner;
  const block = nearest(element, isBlock);
  if ((block?.textContent?.length ?? 0) > 400) return element !== block && clickReasonOf(element) ? element : null;
  return near((other) => (other.textContent?.length ?? 0) < 400 && clickReasonOf(other));
}

/** @param {string} text */
const hasWords = (text) => /[\p{L}\p{N}]/u.test(text);

/** The nearest heading, term or legend above the element. @param {Element} element */
function titleAbove(element) {
  let looked = 0;
  for (let node = /** @type {Element | null} */ (element); node && looked < 300; node = parentOf(node)) {
    for (let other = node.previousElementSibling; other && looked++ < 300; other = other.previousElementSibling) {
      const isTerm = other.localName === 'dt' && node.localName === 'dd';
      if (isTerm || /^(h\d|legend|caption|summary)$/.test(other.localName) || other.role === 'heading')
        return shownText(other, 60);
      // A card keeps its title in a header of its own.
      const inner =
        !other.previousElementSibling &&
        other.childElementCount < 6 &&
        other.querySelector(':scope > :is(h1,h2,h3,h4,h5,h6)');
      if (inner && other.className !== node.className) return shownText(inner, 60);
    }
  }
  return '';
}

/** The sentence that an inline element stands in, with the element in its place. @param {Element} element */
function sentenceAround(element) {
  const block = nearest(element, isBlock);
  if (!block || block === element || !block.contains(element) || block.childNodes.length > 200) return '';
  if (![...block.childNodes].some((node) => node instanceof Text && hasWords(node.data))) return '';
  const [before, after] = [new Range(), new Range()];
  before.selectNodeContents(block);
  before.setEndBefore(element);
  after.selectNodeContents(block);
  after.setStartAfter(element);
  if (block.querySelector('script,style,textarea,[hidden]')) return '';
  return squeeze(
    `${squeeze(`${before}`)
      .slice(-40)
      .replace(/^\S* (?=.{25})/, '')} ${shownText(element, 20)} ${cut(squeeze(`${after}`), 20)}`,
  );
}

/** The nearest words that are no control's. @param {Element} element */
function textBeside(element) {
  let levels = 0;
  for (let node = /** @type {Element | null} */ (element); node && levels++ < 6; node = parentOf(node)) {
    for (const side of /** @type {const} */ (['previousSibling', 'nextSibling'])) {
      let tries = 0;
      for (let other = node[side]; other && tries++ < 12; other = other[side]) {
        const text = shownText(other, 60, true);
        if (hasWords(text) && !(other instanceof HTMLLabelElement)) return text;
      }
    }
  }
  return '';
}

/** Words near the element that tell it from its twins. @param {Element} element @param {boolean} isProse */
export function contextOf(element, isProse) {
  const row = nearest(parentOf(element), (other) => /^(row|listitem|article)$/.test(roleOf(other)));
  const own = shownText(element, 60);
  const sentence = isProse || element.matches('input,select,textarea') ? '' : sentenceAround(element);
  const inRow = row && !(sentence && roleOf(row) !== 'row') && (shownText(row, 60, true) || shownText(row, 60));
  if (inRow && inRow !== own && hasWords(inRow)) return inRow;
  if (sentence) return sentence;
  if (isProse || roleOf(element) === 'heading') return titleAbove(element);
  const [title, beside] = [titleAbove(element), textBeside(element)];
  return title && beside && title !== beside ? `${cut(title, 30)}: ${cut(beside, 40)}` : title || beside;
}

/** The words around a match. @param {Element} block @param {RegExp} pattern */
function snippetOf(block, pattern) {
  const held = block.matches('input,textarea') ? valueOf(block) : block instanceof HTMLElement && block.innerText;
  const written = squeeze(held || block.textContent);
  const text = pattern.test(written) ? written : squeeze(usedText(block)) || shownText(block, 600) || written;
  const at = Math.max(0, text.search(pattern));
  const start = at > 100 ? text.lastIndexOf(' ', at - 60) + 1 || at - 60 : 0;
  return (start ? '…' : '') + cut(text.slice(start), Math.max(200, at - start + 100));
}

/** @param {Element} element */
function isUnderSomething(element) {
  const shown = intersect(element.getBoundingClientRect(), viewport());
  const hit = areaOf(shown) > 4 && elementAt((shown.left + shown.right) / 2, (shown.top + shown.bottom) / 2);
  const cover = hit && nearest(hit, (other) => holds(other, element) || getComputedStyle(other).position === 'fixed');
  return (!!cover && !holds(cover, element)) || isInert(element);
}

/** As a closed submenu may be, where no scrolling brings it. @param {Element} element @param {DOMRect} box */
const isParkedAbove = (element, box) =>
  box.bottom + scrollY < -PARKED_PX &&
  !!nearest(element, (outer) => parseFloat(getComputedStyle(outer).top) < -PARKED_PX);

/** @param {Iterable<Document | ShadowRoot>} roots @param {string} selector */
const queryAll = (roots, selector) => [...roots].flatMap((root) => [...root.querySelectorAll(selector)]);

/**
 * What is drawn by CSS or by an SVG's symbols, or named by a custom element's internals. That takes a look at each
 * element, so only so many are tried.
 * @param {Set<Document | ShadowRoot>} roots
 * @param {RegExp} pattern
 */
function findOutsideDom(roots, pattern) {
  return queryAll(roots, 'body *, :host *')
    .slice(0, MOST_STYLED)
    .flatMap((element) => {
      if (!element.checkVisibility()) return [];
      if (
        pattern.test(
          usedText(element) ||
            innerAriaOf(element)['aria-label'] ||
            drawnGenerated(element, '::before') + drawnGenerated(element, '::after'),
        )
      )
        return [element];
      const scroll = scrollOf(element, getComputedStyle(element));
      return scroll ? scrollButtonsOf(element, scroll).filter((button) => pattern.test(button.ariaLabel ?? '')) : [];
    });
}

/**
 * @param {Set<Document | ShadowRoot>} roots
 * @param {string} name
 * @param {(element: Element, rank: number, block?: Element) => void} add
 */
function matchName(roots, name, add) {
  const pattern = new RegExp(patternOf(name), 'i');
  const whole = new RegExp(`^\\s*${pattern.source}[\\s:：*]*$`, 'i');
  /** @type {Element[]} */
  const found = [];
  for (const root of roots) {
    const top = root instanceof Document ? contentRoot() : root;
    if (top && pattern.test(top.textContent ?? '')) collectText(top, pattern, found);
  }
  for (const element of queryAll(roots, NAME_SOURCES)) {
    const labelled = element.hasAttribute('aria-labelledby') || 'labels' in element;
    const text = [
      labelled && nameOf(element, roleOf(element)),
      'value' in element && !isSecret(element) && element.value,
      ...['aria-label', 'title', 'alt', 'placeholder'].map((source) => element.getAttribute(source)),
    ]
      .filter(Boolean)
      .join('\0');
    if (pattern.test(text)) found.push(element);
  }
  // A name may be pieced together from slots, images and CSS, and an icon may have only a hint.
  /** @type {Element[]} */
  const nameless = [];
  for (const element of found.length
    ? []
    : queryAll(roots, 'button,a[href],summary,[role],[onclick],input,select,textarea')) {
    const text = squeeze(element.textContent).toLowerCase();
    if (text && !element.querySelector('slot') && !name.toLowerCase().includes(text)) continue;
    const label = nameOf(element, roleOf(element));
    if (pattern.test(label)) found.push(element);
    else if (!label && !text) nameless.push(element);
  }
  for (const element of findByHint(name, nameless)) add(element, EXACT_TEXT);
  if (!found.length) found.push(...findOutsideDom(roots, pattern));
  for (const element of found) {
    const owner = ownerOf(element) ?? (pattern.test(nameOf(element, roleOf(element))) ? element : null);
    if (owner) {
      const role = roleOf(owner);
      const label = nameOf(owner, role) || shownText(owner, 200);
      const exact = whole.test(label) || (!CONTROLS.has(role) && whole.test(element.textContent ?? ''));
      const acts = CONTROLS.has(role) || clickReasonOf(owner);
      // A row that can be clicked is named by all of its text, of which a part says little.
      const isProse = role === 'row' || role === 'listitem';
      if (acts && (exact || (!isProse && pattern.test(label)))) add(owner, exact ? EXACT : PART);
      else add(owner, exact || whole.test(element.textContent ?? '') ? EXACT_TEXT : TEXT);
    } else if (!/^(input|textarea)$/.test(element.localName)) {
      add(element, whole.test(element.textContent ?? '') ? EXACT_TEXT : TEXT, nearest(element, isBlock) ?? element);
    }
  }
  return pattern;
}

/**
 * The best `limit` matches, with the frames that remain to be searched.
 * @param {{id?: number, name?: string, role?: string, selector?: string, limit: number, precise?: boolean, boxes?:
 *   boolean}} query
 *   `precise` gives text its innermost element, not its block
 */
export function search({ id, name, role, selector, limit, precise, boxes }) {
  const within = id ? byId(id) : undefined;
  const { roots, hosts } = refresh();
  for (const host of hosts) suspect(host, host.getBoundingClientRect());
  /** @type {Map<Element, Match>} */
  const matches = new Map();
  const hidden = new Set();
  /** @param {Element} found @param {number} rank @param {Element} [block] */
  const add = (found, rank, block) => {
    const fits = (/** @type {Element} */ other) =>
      roleOf(other) === role ||
      (role === 'clickable' && !isControl(other) && clickReasonOf(other)) ||
      (role === 'text' && block) ||
      (role === 'textbox' && roleOf(other) === 'searchbox');
    const element = !role
      ? precise
        ? found
        : (block ?? found)
      : name && role !== 'clickable'
        ? nearest(found, fits)
        : fits(found) && found;
    if (!element || (within && !holds(within, element))) return;
    if (!isReachable(found)) hidden.add(element);
    else if (rank < (matches.get(element)?.rank ?? Infinity))
      matches.set(element, { element, rank, block: role && role !== 'text' ? undefined : block });
  };
  const pattern = name ? matchName(roots, name, add) : /^/;
  if (!name) for (const element of queryAll(roots, selector ?? '*')) add(element, EXACT);

  const ranked = [...matches.values()].sort((a, b) => a.rank - b.rank).slice(0, limit);
  // A menu's item that listens for clicks is no rival of the link inside it.
  const onlyHolds = (/** @type {Match} */ { element, rank }) =>
    !CONTROLS.has(roleOf(element)) &&
    ranked.some((other) => other.element !== element && other.rank === rank && holds(element, other.element));
  const best = precise && name ? ranked.filter((match) => !onlyHolds(match)) : ranked;
  const frames = queryAll(roots, FRAMES)
    .filter(isFrame)
    .filter(
      (frame) => (!within || holds(within, frame)) && isRendered(frame) && areaOf(frame.getBoundingClientRect()) > 4,
    );
  for (const frame of frames) suspect(frame);
  const unloaded = frames.filter(
    (frame) => frame.loading === 'lazy' && /^http/.test(frame.src) && frame.contentDocument?.URL === 'about:blank',
  );
  return {
    matches: best.map(({ element, rank, block }) => {
      const box = boxOf(element);
      const fact = factAlone(element);
      const onHover = showsOnHover(element);
      // The line shows only the start of a long value.
      const isInValue =
        !!fact.length && !pattern.test(fact.value?.slice(0, 200) ?? '') && pattern.test(valueOf(element));
      return {
        ...fact,
        rank,
        leadsTo: precise ? leadsTo(element) : undefined,
        onHover: onHover || undefined,
        quote:
          name &&
          (isInValue ||
            (!block &&
              !pattern.test(`${fact.name} ${fact.excerpt} ${fact.value}`) &&
              pattern.test(element.textContent ?? '')))
            ? snippetOf(element, pattern)
            : undefined,
        snippet: block && snippetOf(block, pattern),
        context: contextOf(element, (block?.textContent?.length ?? 0) > 60),
        side:
          window !== top
            ? undefined
            : box.bottom <= 0 && box.height
              ? 'above'
              : box.top >= innerHeight
                ? 'below'
                : undefined,
        covered: isUnderSomething(element) || undefined,
        faint:
          (!(element instanceof HTMLInputElement) &&
            element.isConnected &&
            !onHover &&
            !isAccessibilitySwitch(element) &&
            (!(imageOf(element) ?? element).checkVisibility({ opacityProperty: true }) ||
              isLeftOfPage(element, box, 500) ||
              isParkedAbove(element, box) ||
              (box.width <= 1 && box.height <= 1) ||
              (Math.min(box.width, box.height) < 1 &&
                element instanceof HTMLElement &&
                Math.min(element.offsetWidth, element.offsetHeight) > 1))) ||
          undefined,
        box: boxes ? [box.left + box.width / 2, box.top + box.height / 2] : undefined,
      };
    }),
    total: matches.size,
    hidden: hidden.size,
    firstHidden: selector && hidden.size ? factAlone([...hidden][0]) : undefined,
    frames: frames.filter((frame) => !unloaded.includes(frame)).map(idOf),
    unloaded: unloaded.slice(0, 5).map(factAlone),
    pdf: document.contentType === 'application/pdf',
    virtual: isVirtual(roots),
  };
}

/**
 * Equal for two controls only if they do the same: links to one address, or like buttons of pagers.
 * @param {Element} element
 */
function leadsTo(element) {
  const wiring = element
    .getAttributeNames()
    .filter((name) => /^(data-|on|target)/.test(name))
    .map((name) => `${name}=${element.getAttribute(name)}`);
  if (element instanceof HTMLAnchorElement && /^(?!#$|javascript:)./i.test(element.getAttribute('href') ?? ''))
    return `${element.href} ${wiring}`;
  if (
    !(element instanceof HTMLButtonElement || element instanceof HTMLInputElement) ||
    !/^(submit|button)$/.test(element.type)
  )
    return undefined;
  const { form } = element;
  // A form with nothing to fill in sends the same whichever of its copies is used.
  if (
    element.type === 'submit' &&
    form?.querySelector('[type=hidden]') &&
    !form.querySelector('input:not([type=hidden],[type=submit]),select,textarea')
  )
    return `${form.getAttribute('action')} ${element.name}=${element.value} ${[...form.querySelectorAll('input')].map(({ name, value }) => `${name}=${value}`)} ${wiring}`;
  const pager = element.closest('nav,[role=navigation],[class*=pagina i],[class*=pager i]');
  return pager && pager.childElementCount > 1 && /^[^\p{L}]*$|next|prev|last|first/iu.test(nameOf(element, 'button'))
    ? `${pager.textContent} ${wiring}`.slice(0, 4000)
    : undefined;
}

/** Whether some list or grid draws only part of its rows. @param {Set<Document | ShadowRoot>} roots */
function isVirtual(roots) {
  return (
    queryAll(roots, '[aria-rowcount],[aria-setsize]')
      .slice(0, 50)
      .filter(isReachable)
      .some((element) => {
        const rows = Number(element.getAttribute('aria-rowcount'));
        if (rows) return rows < 0 || rows > element.querySelectorAll('[role=row],tr').length;
        const size = Number(element.getAttribute('aria-setsize'));
        return (
          size < 0 || size > (element.parentElement?.parentElement?.querySelectorAll('[aria-setsize]').length ?? size)
        );
      }) ||
    [...refresh().positioned].slice(0, 300).some((row) => {
      // Without ARIA: a few placed rows in a track many times taller than they are.
      const track = row.parentElement;
      const holder = track?.parentElement;
      return (
        !!track &&
        !!holder &&
        row === track.firstElementChild &&
        track.childElementCount > 2 &&
        holder.scrollHeight > 2 * holder.clientHeight &&
        /auto|scroll/.test(getComputedStyle(holder).overflowY) &&
        track.clientHeight > 3 * track.childElementCount * row.clientHeight
      );
    })
  );
}
