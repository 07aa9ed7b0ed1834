// What is kept about a document between looks: its shadow roots, its positioned elements (which
// a walk that skips off-screen parents would miss), and the hosts that may hide a closed root.
import { noteChanges } from './report/changes.js';
import { closedRoots, idOf, isFrame, isPanel, shadowOf } from './dom.js';
import { forgetCounts } from './view/generated.js';
import { forgetRecords } from './view/records.js';
import { words } from './view/role.js';
import { wasPassword } from './view/sensitive_fields.js';

const MAY_HOST = words('article aside blockquote body div footer h1 h2 h3 h4 h5 h6 header main nav p section span');

/** @type {Set<Document | ShadowRoot>} */
const roots = new Set();
/** @type {Set<Element>} */
const positioned = new Set();
/** Elements that may yet show a shadow root, which no mutation announces. @type {Set<Element>} */
const hosts = new Set();
/** Subtrees to scan again. @type {Set<Element>} */
const dirty = new Set();
/** Hidden subtrees, whose positions have not been read. @type {Set<Element>} */
const dormant = new Set();
/** The last of them that this pass has met. @type {Element | undefined} */
let hiddenPart;
/** How each possible host looked when C last inspected it. @type {WeakMap<Element, string>} */
const inspected = new WeakMap();
/** @type {Set<Element>} */
const uninspected = new Set();
let scannedStyles = '';
let scannedHash = '';

/** @type {(() => void) | undefined} */
let waiter;

/** @param {() => void} callback */
export const onNextMutation = (callback) => void (waiter = callback);

const observer = new MutationObserver(onMutations);

/** @param {MutationRecord[]} records */
function onMutations(records) {
  for (const { type, target, addedNodes, attributeName, oldValue } of records) {
    const element = target instanceof Element ? target : target.parentElement;
    if (element?.localName === 'style') scannedStyles = '';
    if (!scannedStyles) {
      dirty.clear();
    } else if (type === 'childList') {
      for (const node of addedNodes) if (node instanceof Element) dirty.add(node);
    } else if (element && attributeName === 'style') {
      if (element.getAttribute('style')?.includes('position')) positioned.add(element);
    } else if (element && attributeName) {
      dirty.add(element);
    }
    if (element && attributeName === 'type' && oldValue?.toLowerCase() === 'password') wasPassword.add(element);
  }
  if (dirty.size > 5000) scannedStyles = '';
  if (records.some(({ type, attributeName }) => type === 'childList' || (attributeName && attributeName !== 'style')))
    forgetCounts();
  if (records.some(({ type }) => type !== 'attributes')) forgetRecords();
  noteChanges(records);
  if (records.length) waiter?.();
}

/** @param {Document | ShadowRoot} root */
export function watchRoot(root) {
  if (roots.has(root)) return;
  roots.add(root);
  observer.observe(root, {
    subtree: true,
    childList: true,
    characterData: true,
    characterDataOldValue: true,
    attributes: true,
    attributeOldValue: true,
  });
  if (root instanceof ShadowRoot) scanAll(root);
}

export const stopWatching = () => observer.disconnect();
export const discardMutations = () => void observer.takeRecords();
export const flushMutations = () => onMutations(observer.takeRecords());

/**
 * The style of what is not drawn has to be worked out on the spot, which is most of a pass. So such a part waits
 * until it is shown.
 * @param {Element} element
 */
function notePosition(element) {
  if (hiddenPart?.contains(element)) return;
  const { position } = getComputedStyle(element);
  if (position === 'fixed' || position === 'absolute' || position === 'sticky') positioned.add(element);
  else if (positioned.size) positioned.delete(element);
  if (element.firstElementChild && !element.checkVisibility() && getComputedStyle(element).display === 'none')
    dormant.add((hiddenPart = element));
}

/** @param {Element} element */
function scan(element) {
  notePosition(element);
  const shadow = shadowOf(element);
  const tag = element.localName;
  if (shadow && roots.has(shadow)) scanAll(shadow);
  else if (shadow) watchRoot(shadow);
  else if (tag.includes('-') || (tag === 'div' && !element.firstChild)) hosts.add(element);
  else if (tag === 'input' && element.getAttribute('type') === 'password') wasPassword.add(element);
}

/** @param {ParentNode} parent */
function scanAll(parent) {
  const elements = parent.querySelectorAll('*');
  for (let index = 0, { length } = elements; index < length; index++) scan(elements[index]);
}

/** Changes when a rule that positions something may have come or gone. */
function styleSignature() {
  const sizes = [...document.styleSheets, ...document.adoptedStyleSheets].map((sheet) => {
    try {
      return sheet.disabled ? 0 : sheet.cssRules.length;
    } catch {
      return sheet.href; // another origin's rules cannot be read, or changed
    }
  });
  return `${innerWidth}x${innerHeight} ${sizes}`;
}

/** Hover, focus and :checked restyle an element's neighbours with no mutation. @param {Element} element */
export function distrustAround(element) {
  let around = element;
  for (let level = 0; level < 3; level++) {
    const parent = around.parentElement;
    if (!parent || parent === document.body || parent.childElementCount > 30 || parent.scrollHeight > 3 * innerHeight)
      break;
    around = parent;
  }
  dirty.add(around);
}

/** Brings the lists up to date. Only a change of styles costs a pass over the whole document. */
export function refresh() {
  flushMutations();
  const signature = styleSignature();
  // A :target rule may position the element that the fragment names.
  const named = location.hash !== scannedHash && document.querySelector(':target');
  if (named) dirty.add(named);
  scannedHash = location.hash;

  hiddenPart = undefined;
  for (const element of dormant) {
    if (element.isConnected && getComputedStyle(element).display === 'none') continue;
    dormant.delete(element);
    dirty.add(element);
  }
  if (signature !== scannedStyles) {
    forgetCounts();
    scanAll(document);
  } else {
    for (const element of dirty) {
      let ancestor = element.parentElement;
      while (ancestor && !dirty.has(ancestor)) ancestor = ancestor.parentElement;
      if (ancestor || !element.isConnected) continue;
      scan(element);
      scanAll(element);
    }
  }
  scannedStyles = signature;
  dirty.clear();
  for (const host of hosts) {
    const shadow = shadowOf(host);
    if (shadow) watchRoot(shadow);
    if (shadow || !host.isConnected) hosts.delete(host);
    else if (host.localName !== 'div') suspect(host);
  }
  for (const root of roots) if (!root.isConnected) roots.delete(root);
  for (const element of positioned) if (!element.isConnected) positioned.delete(element);
  return { roots, positioned, hosts };
}

/** Changes when a style sheet does. */
export const styleEpoch = () => scannedStyles;

export const knownRoots = () => roots;

/**
 * Asks C to inspect a frame, or an element that could hide a closed shadow root.
 * @param {Element} element @param {DOMRect} [box]
 */
export function suspect(element, box) {
  const custom = element.localName.includes('-');
  if (isFrame(element)) {
    uninspected.add(element);
  } else if (custom || (MAY_HOST.has(element.localName) && !isPanel(element))) {
    // A root may come later: with the definition, or giving an empty element a size.
    const state = custom ? `${element.matches(':defined')}` : element.firstChild ? '' : `${!!box?.height}`;
    if (inspected.get(element) !== state) uninspected.add(element);
    inspected.set(element, state);
  }
}

export const suspectCount = () => uninspected.size;

/** Numbers and nodes in turn, for DevTools to describe. */
export function takeSuspects() {
  const list = [...uninspected].flatMap((element) => [idOf(element), element]);
  uninspected.clear();
  return list;
}

/** @param {ShadowRoot} root */
export function adoptRoot(root) {
  closedRoots.set(root.host, root);
  watchRoot(root);
}
