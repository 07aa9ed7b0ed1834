// How far the set that is being read has come: whether its rows are there, have been replaced, or are at their end.
import { isRendered } from '../dom.js';
import { askHook } from '../hook_channel.js';
import { shownText } from '../view/name.js';
import { kindOfNotice, saysNoMore } from './paging_words.js';
import { hasRoomCutOff, isPendingRow, isUnderSpinner, showsLoading, textOfRow, whatFollows } from './row_states.js';
import { asScrolling, reading, recordRows, rootScroller } from './rows.js';
import { dataRowsOf } from './rowsets.js';

const LONGEST_FRAME_MS = 2000;

/** @type {ReturnType<typeof rowsNow> | undefined} */
let markedRows;

/**
 * Whether the page's observers have been told how it is scrolled now, which takes a frame.
 * @returns {Promise<boolean>}
 */
const observersTold = () =>
  new Promise((resolve) => {
    const observer = new IntersectionObserver(() => end(true));
    const timer = setTimeout(() => end(false), LONGEST_FRAME_MS);
    /** The page's may be told after ours, in the same task. @param {boolean} told */
    function end(told) {
      observer.disconnect();
      clearTimeout(timer);
      setTimeout(() => resolve(told));
    }
    observer.observe(reading.set.root);
  });

/**
 * A feed hears only that its end has come into view. If that was in view at the last frame too, as when rows came and
 * we scrolled between two frames, it hears nothing. So this leaves the end, and comes back, with a frame at each stop.
 */
export async function showEnd() {
  const { down, set } = reading;
  const lastRow = () => dataRowsOf(set).findLast(isRendered) ?? set.root;
  const isPage = down === rootScroller();
  if (!isPage && down.getBoundingClientRect().bottom > innerHeight)
    scrollBy({ top: down.getBoundingClientRect().bottom - innerHeight, behavior: 'instant' });
  const { scrollTop: home, clientHeight: height } = down;
  const bottom = home + lastRow().getBoundingClientRect().bottom - (isPage ? 0 : down.getBoundingClientRect().top);
  const stops = [bottom - 4 * height, bottom - height / 2, home].map((top) => Math.max(0, Math.min(top, home)));
  const drawn = await asScrolling(async () => {
    for (const top of stops.filter((stop, at) => stop !== stops[at - 1])) {
      down.scrollTo({ top, behavior: 'instant' });
      if (!(await observersTold())) return false;
    }
    return true;
  });
  down.scrollTo({ top: home, behavior: 'instant' });
  const under = whatFollows(lastRow());
  return {
    drawn,
    putOff: askHook('putOff') !== 0,
    busy: showsLoading(under),
    saysEnd: under.some((element) => saysNoMore(shownText(element, 200))),
  };
}

function rowsNow() {
  const { set, down } = reading;
  const all = dataRowsOf(set).filter(isRendered);
  const { records, rows } = recordRows();
  const count = all.length - rows.length + records.length;
  const first = count > records.length ? all[0] : records[0];
  return {
    first: first ? textOfRow(first, set) : '',
    count,
    texts: `${records.map((row) => textOfRow(row, set))}`,
    height: down === rootScroller() ? 0 : down.scrollHeight,
  };
}

/** Before a control that brings more is pressed. */
export const markRows = () => void (markedRows = rowsNow());

/** What that control has done to the rows that hold records. @returns {'same' | 'grew' | 'replaced'} */
function changeSinceMark() {
  if (!reading.set.root.isConnected) return 'replaced';
  const [was, now] = [markedRows, rowsNow()];
  if (!was || !now.count) return 'same';
  // A virtual list may only have made room for more.
  if (now.texts === was.texts && now.count === was.count) return now.height > was.height + 200 ? 'grew' : 'same';
  return now.first === was.first && now.count > was.count ? 'grew' : 'replaced';
}

export function readRowState() {
  const { set, down } = reading;
  const { rows, records, notice } = recordRows();
  const last = records.at(-1);
  const text = notice && shownText(notice, 80);
  const line = last ? whatFollows(last).find((one) => kindOfNotice(shownText(one, 200)) === 'failed') : undefined;
  return {
    change: changeSinceMark(),
    hasRows: !!last,
    loading: rows.some((row) => isPendingRow(row, set)) || isUnderSpinner(set, rows),
    empty: kindOfNotice(text ?? '') === 'empty',
    notice: text ?? (line && shownText(line, 80)),
    cutOff: !!last && hasRoomCutOff(last, down),
  };
}
