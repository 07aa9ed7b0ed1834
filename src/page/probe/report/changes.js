// What mutations tell that two views cannot: which text changes by itself, and what changed out
// of sight or only in its looks.
import { noteAttribute, noteLooks } from './restyling.js';
import { askHook, askHookAbout } from '../hook_channel.js';
import { areaOf, cut, idOf, isRendered, nearest, squeeze, touches, viewport } from '../dom.js';
import { factAlone } from '../view/facts.js';
import { UNSHOWN, shownText } from '../view/name.js';

const MOST_KEPT = 200;
/** Each forces a layout in the middle of the page's own work, so an action gets only so many. */
const MOST_MEASURED = 60;
const URGENT = '[role=alert],[role=status],[aria-live],output';
const LOOKS =
  /^(class|style|hidden|src|srcset|d|fill|stroke|opacity|points|c?[xy][12]?|r|transform|open|width|height|data-(state|theme|active|selected))$/;

/**
 * Changes that no action made. `period` is that of the timer behind the last one, if known; `idle` counts those between
 * actions.
 * @typedef {{count: number, at: number, gap: number, period: number, idle: number, text: string}} Beats
 */
/** @type {WeakMap<Element, Beats>} */
const textBeats = new WeakMap();
/** @type {WeakMap<Element, Beats>} */
const lookBeats = new WeakMap();
/**
 * Changed by a repeating timer in this action, but not yet often enough to call it a ticker.
 * @type {Map<Element, Beats>}
 */
const doubtful = new Map();
/** @type {Set<Element>} */
const rewritten = new Set();
/** The value that each attribute had at the last look. @type {Map<Element, Map<string, string | null>>} */
const restyled = new Map();
/** Text that the action put on screen, which may be gone again by the look. @type {Map<string, Element>} */
const flashed = new Map();
/** The first field that failed the browser's validation in this action. @type {HTMLInputElement | undefined} */
let refused;
let removals = 0;
let measured = 0;
let acting = false;
let activity = 0;

/** @param {Beats} beats */
const hasRested = (beats) => performance.now() - beats.at >= 1.2 * beats.period + 30;

/** @param {boolean} value */
export function setActing(value) {
  acting = value;
  measured = 0;
  // It changed once and then rested, so the timer only drew what the action did.
  for (const [element, beats] of doubtful) if (!beats.idle && hasRested(beats)) textBeats.delete(element);

  doubtful.clear();
}

/** Grows with each change that is not a ticker's. */
export const activityCount = () => activity;
export const noteActivity = () => void activity++;

/** @param {Beats | undefined} beats @returns {0 | 1 | 2} 1: it has changed by itself; 2: it keeps doing so */
function strength(beats) {
  if (!beats || performance.now() - beats.at > 3 * Math.max(beats.gap, beats.period) + 200) return 0;
  if (beats.count >= 3) return 2;
  return beats.count === 2 || (beats.idle && beats.period) ? 1 : 0;
}

/** @param {Element} element */
export const tickerStrength = (element) => strength(textBeats.get(element));

/** Whether waiting a little would show if a change came from a ticker. */
export const inDoubt = () =>
  [...doubtful.values()].some((beats) => beats.count < (beats.period <= 400 ? 3 : 2) && !hasRested(beats));

/**
 * Counts a change, and says whether it came by itself.
 * @param {WeakMap<Element, Beats>} table @param {Element} element @param {string} text
 * @param {number} cause -1 for the action, the period of a repeating timer, or 0
 */
function beat(table, element, text, cause) {
  const old = table.get(element);
  if (cause < 0 || (acting && !cause && !strength(old))) {
    table.delete(element);
    return false;
  }
  if (old?.text === text) return true;
  const at = performance.now();
  const beats = old ?? { count: 0, at, gap: 0, period: 0, idle: 0, text };
  Object.assign(beats, {
    count: beats.count + 1,
    gap: at - beats.at,
    at,
    period: cause,
    idle: beats.idle + Number(!acting),
    text,
  });
  table.set(element, beats);
  if (acting && cause && cause <= 1100 && table === textBeats) doubtful.set(element, beats);
  return true;
}

/** @param {Event} event */
export function noteInvalid({ target, isTrusted }) {
  if (acting && isTrusted) refused ??= /** @type {HTMLInputElement} */ (target);
}

/** @param {Element} element */
function noteFlash(element) {
  if (flashed.size >= 8 || element.childElementCount > 8 || tickerStrength(element)) return;
  const length = element.textContent?.length ?? 0;
  if (length && length <= 300 && isRendered(element) && touches(element.getBoundingClientRect(), viewport()))
    flashed.set(shownText(element, 160), element);
}

/** @param {Node} node */
const isWordless = (node) =>
  node instanceof Element && !UNSHOWN.has(node.localName) && !node.matches('input,link') && !node.textContent?.trim();

/** It may have shrunk to nothing by now. @param {Element | null} element */
function isNearScreen(element) {
  const box = element?.checkVisibility() && element.getBoundingClientRect();
  return !!box && box.bottom >= 0 && box.top <= innerHeight;
}

/**
 * The texts of the first elements that went, and were no news. One that comes with such a text is only drawn again.
 * @param {MutationRecord[]} records
 */
function knownTextsRemoved(records) {
  const removed = records.slice(0, 20).flatMap(({ removedNodes }) => [...removedNodes].slice(0, 20));
  const known = removed.filter((node) => node instanceof Element && !rewritten.has(node));
  return new Set(known.map(({ textContent }) => textContent).filter((text) => text?.trim()));
}

/** @param {MutationRecord[]} records */
export function noteChanges(records) {
  if (!records.length) return;
  const cause = askHook('cause') ?? 0;
  /** @type {Set<Element>} */
  const written = new Set();
  /** @type {Set<string | null> | undefined} */
  let gone;
  const redrawn = () => (gone ??= knownTextsRemoved(records));
  for (const { target, addedNodes, removedNodes, attributeName, oldValue } of records.slice(0, 2000)) {
    const element =
      target instanceof Element ? target : target instanceof ShadowRoot ? target.host : target.parentElement;
    if (!element || UNSHOWN.has(element.localName)) continue;
    if (attributeName) {
      if (!LOOKS.test(attributeName)) {
        if (acting && cause <= 0 && oldValue !== element.getAttribute(attributeName)) noteAttribute(attributeName);
        continue;
      }
      if (!beat(lookBeats, element, `${element.getAttribute(attributeName)}`, cause)) activity++;
      const old = restyled.get(element) ?? new Map();
      if (!old.has(attributeName)) old.set(attributeName, oldValue);
      if (restyled.size < MOST_KEPT) restyled.set(element, old);
      continue;
    }
    // Setting a text to what it was already is no change.
    const isOneText = (/** @type {NodeList} */ nodes) => nodes.length === 1 && nodes[0] instanceof Text;
    if (
      oldValue === null
        ? isOneText(addedNodes) && isOneText(removedNodes) && addedNodes[0].nodeValue === removedNodes[0].nodeValue
        : oldValue === target.nodeValue
    )
      continue;
    written.add(element);
    const isRedrawnOtherwise = () =>
      addedNodes.length === removedNodes.length &&
      [...addedNodes].some((node, index) => !node.isEqualNode(removedNodes[index]));
    if (acting && cause <= 0 && written.size < 20 && element.firstElementChild && isRedrawnOtherwise()) noteLooks();
    if (
      acting &&
      cause <= 0 &&
      written.size < 20 &&
      removedNodes.length === 1 &&
      isWordless(removedNodes[0]) &&
      (measured++ >= MOST_MEASURED || isNearScreen(element))
    )
      noteLooks();
    const added = [...addedNodes].filter((node) => node instanceof Element);
    if (!addedNodes.length && removedNodes.length) removals += Number(isRendered(element));
    else if (rewritten.size < MOST_KEPT)
      for (const part of added.length ? added.slice(0, 20) : [element]) {
        if (redrawn().has(part.textContent) && !part.closest(URGENT)) continue;
        rewritten.add(part);
        if (acting && cause <= 0 && rewritten.size <= 20) noteFlash(part);
      }
  }
  for (const element of written) {
    // Only something small is a ticker: a growing log or a redrawn page is news.
    const isSmall = element.childElementCount <= 8 && (!textBeats.has(element) || element.scrollHeight < 400);
    const text = isSmall ? (element.textContent ?? '') : null;
    const alone = text !== null && text.length <= 200 ? beat(textBeats, element, text, cause) : cause > 0;
    if (!alone) activity++;
  }
}

/** @param {Element} element @param {Map<string, string | null>} old */
export function wasRevealed(element, old) {
  const [before, after] = [old.get('class') ?? '', element.getAttribute('class') ?? ''];
  return (
    element.matches('[role=alert],[role=status],[aria-live]') ||
    typeof old.get('hidden') === 'string' ||
    /none|hidden/.test(old.get('style') ?? '') ||
    (old.has('class') &&
      ((/hid|none|invisible/.test(before) && !/hid|none|invisible/.test(after)) ||
        (/show|visible|open/.test(after) && !/show|visible|open/.test(before))))
  );
}

/** It has no words by which a view could tell that it is new. @param {Element} element */
const isPicture = (element) =>
  !squeeze(element.textContent) &&
  element.checkVisibility({ opacityProperty: true }) &&
  !element.closest('defs') &&
  areaOf(element.getBoundingClientRect()) > 4;

/** As the one is that a terminal keeps under its cursor. @param {Element} element */
const isClearField = (element) =>
  element.localName === 'textarea' && !element.checkVisibility({ opacityProperty: true });

/** No scrolling would bring it into sight, as in a closed drawer. @param {Element} element */
function isShutAway(element) {
  const box = element.getBoundingClientRect();
  const stop = nearest(element.parentElement, (outer) => {
    const { overflow, position } = getComputedStyle(outer);
    return (
      outer === document.body ||
      position === 'fixed' ||
      (overflow !== 'visible' && !touches(box, outer.getBoundingClientRect()))
    );
  });
  return !!stop && stop !== document.body && !/auto|scroll/.test(getComputedStyle(stop).overflow);
}

/** What changed since this was last called. @param {Element | undefined} target the element acted on */
export function takeChanges(target) {
  const screen = viewport();
  const isTicker = (/** @type {Element} */ element) => nearest(element, tickerStrength);
  const isSeen = (/** @type {Element} */ element) => touches(element.getBoundingClientRect(), screen);
  const looks = [];
  let unseen = 0;
  for (const [element, old] of restyled) {
    const names = [...old.keys()].filter(
      (name) =>
        (old.get(name) ?? '') !== (element.getAttribute(name) ?? '') ||
        (name === 'hidden' && (old.get(name) === null) === element.hasAttribute(name)),
    );
    // A timer may also be how the page draws what the action did.
    const beats = lookBeats.get(element);
    if (names.length && !beats && !isRendered(element) && isWordless(element) && isNearScreen(element.parentElement))
      noteLooks();
    const movesAlone = beats && beats.idle > 1 && strength(beats);
    if (!names.length || movesAlone || !element.isConnected || !isRendered(element) || isClearField(element)) continue;
    if (!isSeen(element)) {
      if (wasRevealed(element, old)) rewritten.add(element);
      else unseen++;
    } else if (looks.length < 4 || element === target) {
      looks.push({
        id: idOf(element),
        tag: element.localName,
        text: shownText(element, 30),
        attributes: names,
        onTarget: element === target,
        ...(names.includes('class') && {
          was: cut(old.get('class') ?? '', 500),
          now: cut(element.getAttribute('class') ?? '', 500),
        }),
      });
    }
  }
  const elsewhere = [];
  for (const element of rewritten) {
    if (!element.isConnected || !isRendered(element) || isTicker(element)) continue;
    if (isSeen(element)) {
      if (looks.length < 4 && (isPicture(element) || element.hasAttribute('style')))
        looks.push({ id: idOf(element), tag: element.localName, text: '', attributes: ['picture'], onTarget: false });
      continue;
    }
    if (isShutAway(element)) continue;
    if (nearest(element.parentElement, (outer) => rewritten.has(outer) && !isSeen(outer))) continue;
    const urgent = !!nearest(element, (outer) => outer.matches(URGENT));
    // A virtual list draws a few rows beyond its edge, which are no message.
    if (!urgent && (elsewhere.length >= 12 || element.closest('[aria-rowindex],[aria-posinset]'))) unseen++;
    else if (squeeze(element.textContent)) elsewhere.push({ text: shownText(element, 160), urgent });
  }
  const flashes = [...flashed]
    .filter(([text, element]) => text && !isTicker(element))
    .filter(([text, element]) => !isRendered(element) || shownText(element, 160) !== text)
    .map(([text]) => text);
  const invalid = refused && {
    fact: factAlone(refused),
    message: cut(refused.validationMessage ?? '', 160),
    hidden: !isRendered(refused),
  };
  /** @type {{kind: string, detail: string}[]} */
  const told = JSON.parse(askHookAbout(document, 'asked') ?? '[]');
  const asked = told.map(({ kind, detail }) => ({ kind: `${kind}`, detail: `${detail}` }));
  const changes = { asked, looks, elsewhere, unseen, removals, flashes, invalid };
  flashed.clear();
  refused = undefined;
  rewritten.clear();
  restyled.clear();
  removals = 0;
  return changes;
}
