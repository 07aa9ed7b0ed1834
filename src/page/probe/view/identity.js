// What C asks in order to tell whether a ref still holds, and which element has taken its node's place.
import { byId, findById } from '../dom.js';
import { flushMutations, refresh } from '../document_index.js';
import { isReachable, queryAll } from './by_name.js';
import { factAlone, lastingNameOf } from './facts.js';
import { fitsHint } from './looks.js';
import { excerptOf } from './name.js';
import { recordOf } from './records.js';
import { shownRoleOf } from './toggles.js';

const MOST_LIKES = 20;

/** The name that a ref is bound to. @param {Element} element @param {boolean} byText */
const boundName = (element, byText) =>
  lastingNameOf(element, shownRoleOf(element)) || (byText ? excerptOf(element) : '');

/** @param {{id: number, byText: boolean}} options */
export function identify({ id, byText }) {
  flushMutations();
  const element = byId(id);
  return { name: boundName(element, byText), fact: factAlone(element) };
}

/** @param {{ids: number[]}} options */
export const areShown = ({ ids }) => ids.map(findById).map((element) => !!element && isReachable(element));

/**
 * The first few shown elements of a tag and a name, in records whose words start with `words` if that is given.
 * @param {{tag: string, name: string, byText: boolean, words?: string, hint?: string}} options
 */
export function findLikes({ tag, name, byText, words, hint }) {
  const likes = [];
  for (const element of queryAll(refresh().roots, CSS.escape(tag))) {
    if (words && !recordOf(element, true)?.words.startsWith(words)) continue;
    if (hint && (element.textContent?.trim() || !fitsHint(element, hint))) continue;
    if (boundName(element, byText) === name && isReachable(element)) likes.push(factAlone(element));
    if (likes.length === MOST_LIKES) break;
  }
  return likes;
}
