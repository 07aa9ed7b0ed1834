// What an action has started in this document and is not yet over.
import { askHook } from '../hook_channel.js';
import { activityCount, inDoubt, noteActivity, noteInvalid, setActing } from './changes.js';
import { findById, squeeze } from '../dom.js';
import { drawnGenerated } from '../view/generated.js';
import { distrustAround, flushMutations, knownRoots, onNextMutation } from '../document_index.js';

import { beginRestyling, noteLooks } from './restyling.js';

const COSMETIC =
  /^(offset|computedOffset|easing|composite|color|fill|stroke|caretColor|filter|(background|border|outline|boxShadow|textDecoration|textShadow).*)$/;
// Without the hook timers cannot be seen, and a quiet spell stands in for them.
const QUIET_MS = 150;
// A DOM that never rests, for no cause that can be seen, is not waited for beyond this.
const RESTLESS_MS = 600;

// A scroll whose end is never announced is over after this long without a move.
const SCROLL_GAP_MS = 300;
// A smooth scroll shows no sign of itself for this many frames.
const FRAMES_TO_START = 3;

// The longest timer of loading that the hook tells of.
const LATE_START_MS = 1500;

const DRAIN_TURNS = 4;
const DRAIN_TURN_MS = 12;

let activityAtStart = -1;
let addressAtStart = '';
/** @type {Set<Animation>} */
let oldAnimations = new Set();
/** @type {{id: number, generated: string} | undefined} */
let target;

/** A frame that is out of sight draws nothing, hence the timer. @returns {Promise<void>} */
const frameDrawn = () =>
  new Promise((resolve) => {
    const timer = setTimeout(resolve, 100);
    requestAnimationFrame(() => resolve(clearTimeout(timer)));
  });

/**
 * Resolves once the tasks that the page has queued have run, and those that they queue. A page that
 * is never idle gets a few turns instead: one timer would be due first after any stall of the thread.
 * @returns {Promise<void>}
 */
const tasksDrained = () =>
  new Promise((resolve) => {
    let turns = 0;
    const timer = setInterval(() => ++turns === DRAIN_TURNS && done(), DRAIN_TURN_MS);
    const done = () => resolve(clearInterval(timer));
    Reflect.get(globalThis, 'scheduler').postTask(done, { priority: 'background' });
  });

export const nextFrame = () => frameDrawn().then(tasksDrained);

/** The frame that follows a click, which is often drawn before C asks for one. @type {Promise<void> | undefined} */
let frameOfClick;
const onClick = () => void (frameOfClick = target && frameDrawn());

/** Resolves a frame after the DOM next changes, or after `waitMs`. @param {{waitMs: number}} options */
export async function nextChange({ waitMs }) {
  await new Promise((resolve) => {
    const timer = setTimeout(resolve, waitMs);
    onNextMutation(() => resolve(clearTimeout(timer)));
  });
  await nextFrame();
}

let hasAwaitedStart = false;

/**
 * Whether loading has left timers that settling does not wait for. They are waited for once, as a poll is never done.
 * @param {{waits: boolean}} options
 */
export async function startsLate({ waits }) {
  if (hasAwaitedStart || !askHook('putOff')) return false;
  hasAwaitedStart = waits;
  for (const end = performance.now() + LATE_START_MS; waits && askHook('putOff') && performance.now() < end;)
    await frameDrawn();
  return true;
}

const animations = () => [...knownRoots()].flatMap((root) => root.getAnimations());

/** @param {Element} element */
const generatedBy = (element) => squeeze(drawnGenerated(element, '::before') + drawnGenerated(element, '::after'));

/** When something last moved in a scroll that has not ended. */
let scrolledAt = -Infinity;

/** @param {Event} event */
function onScroll({ type }) {
  scrolledAt = type === 'scroll' ? performance.now() : -Infinity;
  noteActivity();
}

/** The action has had an effect that is no mutation. */
let wasStirred = false;
const onStir = () => void (wasStirred = true);

/** @param {AbortSignal} signal */
export function watchActivity(signal) {
  for (const type of ['input', 'focusin', 'toggle', 'submit', 'invalid'])
    addEventListener(type, onStir, { capture: true, signal });
  addEventListener('click', onClick, { capture: true, signal });
  addEventListener('invalid', noteInvalid, { capture: true, signal });
  for (const type of ['scroll', 'scrollend'])
    addEventListener(type, onScroll, { capture: true, passive: true, signal });
}

/** From now on, what starts is the action's. @param {{timerMs: number, id?: number, hasPasskey?: boolean}} options */
export function arm({ timerMs, id, hasPasskey }) {
  if (hasPasskey) askHook('passkey');
  flushMutations();
  askHook(timerMs);
  setActing(true);
  oldAnimations = new Set(animations());
  beginRestyling();
  wasStirred = false;
  activityAtStart = activityCount();
  addressAtStart = location.href;
  const element = id ? findById(id) : undefined;
  target = id && element ? { id, generated: generatedBy(element) } : undefined;
}

/** Whether anything has changed, or is about to, since the action began. */
export function hasStarted() {
  flushMutations();
  return activityCount() !== activityAtStart || location.href !== addressAtStart || !!askHook('pending');
}

/** Ends the action. Gives its element, and text that CSS newly draws on it. */
export function disarm() {
  flushMutations();
  askHook(0);
  setActing(false);
  if (target && animations().some((one) => one.playState === 'finished' && !oldAnimations.has(one))) noteLooks();
  oldAnimations.clear();
  const element = target && findById(target.id);
  const generated = element && generatedBy(element);
  const drawn = generated !== target?.generated ? generated : undefined;
  if (element) distrustAround(element);
  target = frameOfClick = undefined;

  return { element, drawn };
}

/** Finite animations that the action began and that move, show or hide something. */
const newAnimations = () =>
  animations().filter(
    (animation) =>
      !oldAnimations.has(animation) &&
      animation.playState === 'running' &&
      animation.timeline === document.timeline &&
      animation.effect instanceof KeyframeEffect &&
      Number(animation.effect.getComputedTiming().endTime) <= 2500 &&
      animation.effect.getKeyframes().some((frame) => Object.keys(frame).some((property) => !COSMETIC.test(property))),
  );

/**
 * Moves the action's animations on to where the first of `awaited` ends. All move alike, so that they end in the same
 * order and with the same events.
 * @param {Animation[]} awaited
 */
function skipAhead(awaited) {
  const isPlain = (/** @type {Animation} */ one) => one.playbackRate === 1 && one.timeline === document.timeline;
  if (!awaited.length || !awaited.every(isPlain)) return;
  const leftMs = Math.min(
    ...awaited.map((one) => Number(one.effect?.getComputedTiming().endTime) - Number(one.currentTime)),
  );
  for (const one of animations())
    if (!oldAnimations.has(one) && one.playState === 'running' && isPlain(one))
      one.currentTime = Number(one.currentTime) + leftMs;
}

/**
 * Resolves after a frame in which nothing changed and nothing was pending, or after `waitMs`.
 * @param {{waitMs: number, loading?: boolean, hastens?: boolean}} options
 */
export async function settle({ waitMs, loading, hastens }) {
  const start = performance.now();
  let [lastCause, lastChange] = [start - 1, start - 1];
  for (let frames = 1; ; frames++) {
    const before = activityCount();
    const hadTimers = askHook('pending');
    await (frameOfClick ?? frameDrawn());
    frameOfClick = undefined;
    await tasksDrained();
    flushMutations();
    const now = performance.now();
    const timers = askHook('pending');
    const moving = loading ? [] : newAnimations();
    wasStirred ||= moving.length > 0;
    // A timer may be meant to run before an animation has ended.
    if (hastens && timers === 0) skipAhead(moving);
    const pending = {
      timers: timers ?? 0,
      animations: loading ? 0 : moving.length + Number(now - scrolledAt < SCROLL_GAP_MS),
    };
    if (pending.timers || pending.animations) lastCause = now;
    // A timer that has just run may have posted work that is still to come.
    if (activityCount() !== before || (hadTimers && !timers)) lastChange = now;
    const resting = now - lastChange >= (timers === null ? QUIET_MS : 1) || now - lastCause > RESTLESS_MS;
    const mayStart =
      !loading && frames < FRAMES_TO_START && (activityCount() === activityAtStart || location.href !== addressAtStart);
    if ((lastCause < now && resting && !mayStart && !inDoubt()) || now - start >= waitMs) {
      const idle = !wasStirred && activityCount() === activityAtStart && location.href === addressAtStart;
      activityAtStart = -1;
      addressAtStart = location.href;
      return { ...pending, idle };
    }
  }
}
