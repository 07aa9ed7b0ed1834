// The probe: it runs in an isolated world of each frame, where the page cannot change its
// built-ins, and collects facts for C. The build joins these modules into one script.
import { activate, aim, aimAt, aimThrough, controlInMiddle, forgetKeys, takeReceipt, watchInput } from './input/aim.js';
import { nameChannel, watchAnswers } from './hook_channel.js';
import { mayBeRestyled } from './report/restyling.js';
import { takeChanges } from './report/changes.js';
import {
  FRAMES,
  GONE,
  byId,
  elementAt,
  findById,
  frameOrigin,
  idOf,
  intersect,
  isFrame,
  isRendered,
  shadowOf,
  touches,
  viewport,
} from './dom.js';
import {
  chooseOptions,
  findField,
  focus,
  listOptions,
  readChecked,
  readFocus,
  readValue,
  selectText,
  setValue,
  copySelection,
} from './input/edit.js';
import { findTrack, readSlider } from './view/sliders.js';
import { endEntry, leaveAndReturn, readEntry } from './input/entry.js';
import { isRevealedByHover } from './view/hover.js';
import { areShown, findLikes, identify } from './view/identity.js';
import {
  findFileInput,
  awaitUpload,
  dropFiles,
  giveFiles,
  readTrial,
  saveShownFile,
  takeUpload,
  trialInput,
  watchDownloads,
  watchUpload,
} from './input/file_inputs.js';
import { locateElements, readIntent } from './input/intent.js';
import { readStakes } from './input/stakes.js';
import { drawLabels, removeLabels } from './view/ref_labels.js';
import { readAttributes, readOutline } from './extract/outline.js';
import { readContent, readPixelsOnly, readPresence } from './extract/document_text.js';
import { focusMayBeSecret, readLandmark } from './input/landmark.js';
import {
  drawMasks,
  enterSecret,
  focusHoldsSecret,
  holdsSecret,
  readOrigin,
  removeMasks,
} from './input/stored_secrets.js';
import { fetchText } from './extract/fetch_text.js';
import { readTimings } from './extract/timings.js';
import { findPager } from './extract/pager.js';
import { markRows, readRowState, showEnd } from './extract/row_progress.js';
import { beginRows, endRows, readRows, turnWheel } from './extract/rows.js';
import { findRowSets } from './extract/rowsets.js';
import { awaitSwipe, findStrip, scrollTowards, stripHiding } from './input/strips.js';
import { markLayers, readDrawnList } from './input/drawn_lists.js';
import { awaitScroll, findScroller, holdsMore, pagePosition, scrollBox, wheelShift } from './input/scroll.js';
import { paste } from './input/paste.js';
import { readMatches } from './locate/read.js';
import { PRYING } from './locate/select.js';
import { search } from './view/search.js';
import { arm, disarm, hasStarted, nextChange, nextFrame, settle, startsLate, watchActivity } from './report/settle.js';
import { readingGeneratedOnce } from './view/generated.js';
import { forgetRecords } from './view/records.js';
import { forgetTables } from './view/tables.js';
import { walkTree } from './view/walk.js';
import { adoptRoot, refresh, stopWatching, suspect, suspectCount, takeSuspects, watchRoot } from './document_index.js';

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

/** An application draws its outline first, and what is in it once that has come. */
function isMainHollow() {
  const CONTENT = `${FRAMES},img,canvas,svg,video,input,textarea,slot`;
  const main = document.querySelector('main,[role=main]');
  if (!main || main.clientHeight <= innerHeight / 2) return false;
  const inside = main.getElementsByTagName('*');
  if (inside.length >= 20 || main.textContent?.trim()) return false;
  const { left, top, right, bottom } = intersect(main.getBoundingClientRect(), viewport());
  const laidOver = elementAt((left + right) / 2, (top + bottom) / 2);
  return (
    ![main, ...inside].some((part) => part.matches(CONTENT) || shadowOf(part)?.firstChild) &&
    !laidOver?.matches(CONTENT)
  );
}

/** @param {Protocol['look']['options']} options */
function look({ id, changes, ...options }) {
  const { element, drawn } = changes ? disarm() : {};
  const tree = readingGeneratedOnce(() => walkTree({ root: id ? byId(id) : undefined, ...options }));
  const { fact, selected } = readFocus();
  const hollow = isMainHollow();
  return {
    ...tree,
    summary: summary(),
    scroll: pagePosition(),
    scripted: document.scripts.length > 0,
    hollow,
    animated:
      tree.texts && !hollow ? undefined : document.getAnimations().some(({ playState }) => playState === 'running'),
    pdf: document.contentType === 'application/pdf' || undefined,
    focus: fact,
    selected,
    changes: changes ? { ...takeChanges(element), drawn } : undefined,
  };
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
    scrollTowards(first, { block, inline: 'nearest' }, true);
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
        seen: box.height > 0 && touches(box, viewport()) && !(reveal && stripHiding(byId(id))?.isSlid),
      }
    );
  });
}

/** Does what the first look needs, whenever the page has nothing else to do. */
function prepare() {
  for (const work of [refresh, () => document.body && isRevealedByHover(document.body)])
    Reflect.get(globalThis, 'scheduler').postTask(work, { priority: 'background' });
}

/** The frames of this document, for C to learn their ids. */
function listFrames() {
  const frames = [...refresh().roots].flatMap((root) => [...root.querySelectorAll(FRAMES)]).filter(isFrame);
  for (const frame of frames) suspect(frame);
  return { frames: frames.map(idOf) };
}

/** @typedef {import('./protocol.js').Protocol} Protocol */

/**
 * @type {{[M in keyof Protocol]: (options: Protocol[M]['options']) => Protocol[M]['answer'] |
 *   Promise<Protocol[M]['answer']>}}
 */
const METHODS = {
  activate,
  aim,
  aimAt,
  controlInMiddle,
  aimThrough,
  awaitScroll,
  chooseOptions,
  findField,
  findScroller,
  awaitSwipe,
  findStrip,
  markLayers,
  readDrawnList,
  holdsMore,
  focus,
  blur: ({ id }) => byId(id).blur(),
  identify,
  findLikes,
  areShown,
  listFrames,
  listOptions,
  locate: readMatches,
  look,
  measure,
  startsLate,
  nextChange,
  outOfSight,
  drawLabels,
  removeLabels,
  readChecked,
  readContent,
  readFocus,
  readPresence,
  readValue,
  readEntry,
  leaveAndReturn,
  scrollBox,
  search,
  selectText,
  setValue,
  settle,
  hasStarted,
  prepare,
  summary,
  takeReceipt,
  copySelection,
  findTrack,
  readSlider,
  paste,
  mayBeRestyled,
  wheelShift,
  findFileInput,
  readAttributes,
  readOutline,
  readPixelsOnly,
  takeUpload,
  watchUpload: (input) => watchUpload(/** @type {HTMLInputElement} */ (input)),
  awaitUpload,
  dropFiles,
  giveFiles,
  readTrial,
  saveShownFile,
  locateElements,
  readIntent,
  readStakes,
  arm: (options) => void (listen(), forgetKeys(), arm(options)),
  drawMasks,
  enterSecret,
  focusMayBeSecret,
  focusHoldsSecret,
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
  readRowState,
  showEnd,
  turnWheel,
  fetchText,
  readTimings,
  frameOrigin: ({ id }) => frameOrigin(byId(id)),
  frameIdentity: () => ({ url: location.href, name: window.name }),
  standDown: () => void (takeReceipt(), endEntry(), disarm()),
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
    stop: () => Reflect.get(globalThis, 'stopProbe')(),
    adoptRoot,
    takeSuspects,
    /** upload.c asks for -1. @param {number} id */
    findById: (id) => (id < 0 ? trialInput() : findById(id)),
    /**
     * One string crosses the protocol faster than a tree of values.
     * @param {keyof Protocol} method
     * @param {never} options
     */
    async call(method, options) {
      forgetRecords();
      forgetTables();
      try {
        return JSON.stringify({ value: (await METHODS[method](options)) ?? null, suspects: suspectCount() });
      } catch (error) {
        if (error === GONE) return '{"gone":true}';
        if (error === PRYING) return '{"prying":true}';
        if (error instanceof Error && error.name === 'SyntaxError') return '{"badSelector":true}';
        throw error;
      }
    },
  };
}
