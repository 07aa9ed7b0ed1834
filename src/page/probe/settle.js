// What an action has started in this document and is not yet over.
import { askHook } from './ask.js';
import { activityCount, inDoubt, noteActivity, setActing } from './changes.js';
import { findById } from './dom.js';
import { generatedText } from './name.js';
import { distrustAround, flushMutations, knownRoots, onNextMutation } from './watch.js';

const COSMETIC = /^(offset|computedOffset|easing|composite|color|fill|stroke|caretColor|filter|(background|border|outline|boxShadow|textDecoration|textShadow).*)$/;
// Without the hook timers cannot be seen, and a quiet spell stands in for them.
const QUIET_MS = 150;
// A DOM that never rests, for no cause that can be seen, is not waited for beyond this.
const RESTLESS_MS = 600;

/** @type {Set<Animation>} */
let oldAnimations = new Set();
/** @type {{id: number, generated: string} | undefined} */
let target;

/** A frame that is out of sight draws nothing, hence the timer. @returns {Promise<void>} */
export const nextFrame = () => new Promise((resolve) => {
  const timer = setTimeout(resolve, 100);
  requestAnimationFrame(() => {
    clearTimeout(timer);
    // A message runs after the frame, and after what the page's own scheduler has posted.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
});

/** Resolves a frame after the DOM next changes, or after `waitMs`. @param {{waitMs: number}} options */
export async function nextChange({ waitMs }) {
  await new Promise((resolve) => {
    const timer = setTimeout(resolve, waitMs);
    onNextMutation(() => resolve(clearTimeout(timer)));
  });
  await nextFrame();
}

const animations = () => [...knownRoots()].flatMap((root) => root.getAnimations());

/** @param {Element} element */
const generatedBy = (element) => generatedText(element, '::before') + generatedText(element, '::after');

/** @param {AbortSignal} signal */
export function watchScrolling(signal) {
  addEventListener('scroll', noteActivity, { capture: true, passive: true, signal });
}

/** From now on, what starts is the action's. @param {{timerMs: number, id?: number}} options */
export function arm({ timerMs, id }) {
  flushMutations();
  askHook(timerMs);
  setActing(true);
  oldAnimations = new Set(animations());
  const element = id ? findById(id) : undefined;
  target = id && element ? { id, generated: generatedBy(element) } : undefined;
}

/** Ends the action. Gives its element, and text that CSS newly draws on it. */
export function disarm() {
  flushMutations();
  askHook(0);
  setActing(false);
  oldAnimations.clear();
  const element = target && findById(target.id);
  const generated = element && generatedBy(element);
  const drawn = generated !== target?.generated ? generated : undefined;
  if (element) distrustAround(element);
  target = undefined;
  return { element, drawn };
}

/** Finite animations that the action began and that move, show or hide something. */
const newAnimations = () => animations().filter((animation) =>
  !oldAnimations.has(animation) && animation.playState === 'running' && animation.timeline === document.timeline &&
  animation.effect instanceof KeyframeEffect && Number(animation.effect.getComputedTiming().endTime) <= 2500 &&
  animation.effect.getKeyframes().some((frame) => Object.keys(frame).some((property) => !COSMETIC.test(property)))).length;

/**
 * Resolves after a frame in which nothing changed and nothing was pending, or after `waitMs`.
 * @param {{waitMs: number, loading?: boolean}} options
 */
export async function settle({ waitMs, loading }) {
  const start = performance.now();
  let [lastCause, lastChange] = [start, start];
  for (;;) {
    const before = activityCount();
    const hadTimers = askHook('pending');
    await nextFrame();
    flushMutations();
    const now = performance.now();
    const timers = askHook('pending');
    const pending = { timers: timers ?? 0, animations: loading ? 0 : newAnimations() };
    if (pending.timers || pending.animations) lastCause = now;
    // A timer that has just run may have posted work that is still to come.
    if (activityCount() !== before || (hadTimers && !timers)) lastChange = now;
    const resting = now - lastChange >= (timers === null ? QUIET_MS : 1) || now - lastCause > RESTLESS_MS;
    if ((lastCause < now && resting && !inDoubt()) || now - start >= waitMs) return pending;
  }
}
