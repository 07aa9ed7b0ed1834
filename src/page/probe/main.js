// The probe: it runs in an isolated world of each frame, where the page cannot change its
// built-ins, and collects facts for C. document.c joins these modules and calls `start`.
import { aim, aimAt, aimThrough, forgetKeys, takeReceipt, watchInput } from './aim.js';
import { nameChannel, watchAnswers } from './ask.js';
import { takeChanges } from './changes.js';
import { GONE, byId, findById, frameOrigin, idOf, isFrame, isRendered, touches, viewport } from './dom.js';
import {
  chooseOptions,
  commitValue,
  findField,
  focus,
  listOptions,
  readChecked,
  readFocus,
  readValue,
  selectText,
  setValue,
  copySelection,
  endComposition,
} from './edit.js';
import { factAlone } from './facts.js';
import {
  findFileInput,
  giveFiles,
  readTrial,
  saveShownFile,
  takeUpload,
  trialInput,
  watchDownloads,
  watchUpload,
} from './files.js';
import { locateElements, readIntent } from './intent.js';
import { excerptOf, nameOf } from './name.js';
import { drawLabels, removeLabels } from './labels.js';
import { readAttributes, readOutline } from './outline.js';
import { readContent, readPresence } from './read.js';
import { roleOf } from './role.js';
import { focusMayBeSecret, readLandmark } from './landmark.js';
import { drawMasks, enterSecret, holdsSecret, readOrigin, removeMasks } from './vault.js';
import { findPager } from './pager.js';
import { beginRows, endRows, markRows, readRows, sinceMark } from './rows.js';
import { findRowSets } from './rowsets.js';
import { awaitScroll, findScroller, pagePosition, scrollBox } from './scroll.js';
import { search } from './search.js';
import { arm, disarm, nextChange, nextFrame, settle, watchActivity } from './settle.js';
import { walkTree } from './walk.js';
import { adoptRoot, refresh, stopWatching, suspect, suspectCount, takeSuspects, watchRoot } from './watch.js';

const life = new AbortController();

/** Harmless to repeat, which is needed because document.open() drops every listener. */
function listen() {
  watchAnswers(life.signal);
  watchInput(life.signal);
  watchActivity(life.signal);
  watchDownloads(life.signal);
}

function summary() {
  const { scrollWidth, scrollHeight } = document.scrollingElement ?? document.documentElement ?? {};
  return {
    url: location.href,
    title: document.title,
    readyState: document.readyState,
    viewport: { width: innerWidth, height: innerHeight, dpr: devicePixelRatio },
    scroll: { x: Math.round(scrollX), y: Math.round(scrollY) },
    page: { width: scrollWidth, height: scrollHeight },
  };
}

/** @param {{id?: number, whole?: boolean, clip?: number[], boxes?: boolean, changes?: boolean}} options */
function look({ id, changes, ...options }) {
  const { element, drawn } = changes ? disarm() : {};
  const tree = walkTree({ root: id ? byId(id) : undefined, ...options });
  const { fact, selected } = readFocus();
  return {
    ...tree,
    summary: summary(),
    scroll: pagePosition(),
    pdf: document.contentType === 'application/pdf' || undefined,
    focus: fact,
    selected,
    changes: changes ? { ...takeChanges(element), drawn } : undefined,
  };
}

/** The name that a ref is bound to. @param {{id: number, byText: boolean}} options */
function identify({ id, byText }) {
  const element = byId(id);
  const name = nameOf(element, roleOf(element));
  return { name: name || (byText ? excerptOf(element) : ''), fact: factAlone(element) };
}

/**
 * Which of these elements are still drawn, but outside the screen.
 * @param {{ids: number[], scrolled: boolean}} options after scrolling, partly outside will do
 */
function outOfSight({ ids, scrolled }) {
  return ids.map((id) => {
    const element = findById(id);
    if (!element || !isRendered(element)) return false;
    const box = element.getBoundingClientRect();
    const cutOff = box.top < 0 || box.bottom > innerHeight || (window !== top && scrolled);
    return box.height > 0 && (!touches(box, viewport()) || (scrolled && cutOff));
  });
}

/** Boxes in this frame's viewport. @param {{ids: number[], reveal?: boolean}} options */
async function measure({ ids, reveal }) {
  if (reveal) {
    const first = byId(ids[0]);
    const { top, bottom, height } = first.getBoundingClientRect();
    const block = top >= 0 && bottom <= innerHeight ? 'nearest' : height > innerHeight ? 'start' : 'center';
    first.scrollIntoView({ block, inline: 'nearest', behavior: 'instant' });
    await nextFrame();
  }
  return ids.map((id) => {
    const box = findById(id)?.getBoundingClientRect();
    return (
      box && {
        x: box.x,
        y: box.y,
        width: box.width,
        height: box.height,
        seen: box.height > 0 && touches(box, viewport()),
      }
    );
  });
}

/** The frames of this document, for C to learn their ids. */
function listFrames() {
  const frames = [...refresh().roots]
    .flatMap((root) => [...root.querySelectorAll('iframe,frame,object')])
    .filter(isFrame);
  for (const frame of frames) suspect(frame);
  return { frames: frames.map(idOf) };
}

/** @type {Record<string, (options: any) => unknown>} */
const METHODS = {
  aim,
  aimAt,
  aimThrough,
  awaitScroll,
  chooseOptions,
  commitValue,
  findField,
  findScroller,
  focus,
  identify,
  listFrames,
  listOptions,
  look,
  measure,
  nextChange,
  outOfSight,
  drawLabels,
  removeLabels,
  readChecked,
  readContent,
  readFocus,
  readPresence,
  readValue,
  scrollBox,
  search,
  selectText,
  setValue,
  settle,
  summary,
  takeReceipt,
  copySelection,
  endComposition,
  findFileInput,
  readAttributes,
  readOutline,
  takeUpload,
  watchUpload,
  giveFiles,
  readTrial,
  saveShownFile,
  locateElements,
  readIntent,
  arm: (options) => void (listen(), forgetKeys(), arm(options)),
  drawMasks,
  enterSecret,
  focusMayBeSecret,
  holdsSecret,
  readLandmark,
  readOrigin,
  removeMasks,
  beginRows,
  endRows,
  findPager,
  findRowSets,
  markRows,
  readRows,
  sinceMark,
  frameOrigin: ({ id }) => frameOrigin(byId(id)),
  frameIdentity: () => ({ url: location.href, name: window.name }),
  standDown: () => void (takeReceipt(), disarm()),
  stop: () => Reflect.get(globalThis, 'stopProbe')(),
};

/** @param {string} channel the hook's */
export function start(channel) {
  // A document from the back-forward cache, or of a restarted daemon, still has an old probe.
  Reflect.get(globalThis, 'stopProbe')?.();
  Reflect.set(globalThis, 'stopProbe', () => {
    life.abort();
    stopWatching();
  });
  nameChannel(channel);
  listen();
  watchRoot(document);
  return {
    adoptRoot,
    takeSuspects,
    /** upload.c asks for -1. @param {number} id */
    findById: (id) => (id < 0 ? trialInput() : findById(id)),
    /** One string crosses the protocol faster than a tree of values. @param {string} method @param {unknown} options */
    async call(method, options) {
      try {
        return JSON.stringify({ value: (await METHODS[method](options)) ?? null, suspects: suspectCount() });
      } catch (error) {
        if (error === GONE) return '{"gone":true}';
        if (error instanceof DOMException && error.name === 'SyntaxError') return '{"badSelector":true}';
        throw error;
      }
    },
  };
}
