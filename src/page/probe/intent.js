// What an action on an element would set off, for C to judge; and where elements are.
import { byId, cut, findById, isFrame, nearest, parentOf, shadowOf, squeeze } from './dom.js';
import { cluesOf, factAlone } from './facts.js';
import { excerptOf, nameOf, shownText } from './name.js';
import { CONTROLS, clickReasonOf, isEditor, roleOf } from './role.js';

/** All that a control says of itself: its name may be an aria-label that hides its text. @param {Element} element */
function wordsOf(element) {
  const words = [nameOf(element, roleOf(element)), excerptOf(element), element.getAttribute('title')]
    .filter(Boolean)
    .join(' ');
  return /\p{L}/u.test(words) ? words : cluesOf(element);
}

/** @param {Element} element */
const takesText = (element) =>
  isEditor(element) ||
  element.matches(
    'textarea,input:not([type=button],[type=submit],[type=image],[type=reset],[type=checkbox],[type=radio],[type=file])',
  );

const MOST_INNER_CONTROLS = 30;

/** A click on a box may land on any of these. @param {Element} box @returns {Element[]} */
const controlsIn = (box) =>
  [box, shadowOf(box)]
    .flatMap((root) => [...(root?.querySelectorAll('*') ?? [])])
    .flatMap((inner) =>
      CONTROLS.has(roleOf(inner)) || isFrame(inner) ? [inner] : shadowOf(inner) ? controlsIn(inner) : [],
    );

/** @param {{id: number}} options `id` is 0 for the document alone */
export function readIntent({ id }) {
  const place = { site: origin, url: location.href };
  if (!id) return place;
  const element = byId(id);
  // A click on an icon or a label is a click on the control that it belongs to.
  const control =
    nearest(element, (other) => CONTROLS.has(roleOf(other)) || other.localName === 'label') ??
    nearest(element, (other) => other !== document.body && !!parentOf(other) && !!clickReasonOf(other));
  const labelled = control instanceof HTMLLabelElement ? control.control : null;
  const form = /** @type {HTMLInputElement} */ (labelled ?? control ?? element).form;
  const submitter =
    form &&
    [...(form.getRootNode() instanceof Document ? document.querySelectorAll('button,input') : [])].find(
      (other) =>
        /** @type {HTMLInputElement} */ (other).form === form &&
        /^(submit|image)$/.test(Reflect.get(other, 'type')),
    );
  const dialog = nearest(element, (other) => /dialog$/.test(roleOf(other))) ?? form;
  const isField = takesText(element);
  const inner = isField || element.matches('select') ? [] : controlsIn(element);
  const parts = new Set([element, control, labelled, ...inner.slice(0, MOST_INNER_CONTROLS)]);
  return {
    ...place,
    words: isField ? '' : [...parts].flatMap((part) => (part ? cut(wordsOf(part), 300) : [])).join(' '),
    opaque: inner.length > MOST_INNER_CONTROLS || [element, ...inner].some(isFrame),
    around: dialog ? shownText(dialog, 600) : '',
    link: control instanceof HTMLAnchorElement ? control.href : '',
    field: isField,
    searches:
      isField &&
      (roleOf(element) === 'searchbox' ||
        !!element.closest('search,[role=search]') ||
        (!!form &&
          element.localName === 'input' &&
          form.hasAttribute('action') &&
          !/post/i.test(form.getAttribute('method') ?? ''))),
    submit: submitter ? wordsOf(submitter) : '',
  };
}

/** Short, and not always unique. @param {Element} element */
function selectorOf(element) {
  const id = element.getAttribute('id');
  if (id) return `#${CSS.escape(id)}`;
  const mark = ['data-testid', 'data-test', 'name'].find((name) => element.getAttribute(name));
  if (mark)
    return `${mark === 'name' ? element.localName : ''}[${mark}=${CSS.escape(element.getAttribute(mark) ?? '')}]`;
  const classes = squeeze(element.getAttribute('class') ?? '')
    .split(' ')
    .filter(Boolean)
    .slice(0, 2);
  return [element.localName, ...classes.map((name) => CSS.escape(name))].join('.');
}

/** Boxes are in this frame's viewport. @param {{ids: number[]}} options */
export function locateElements({ ids }) {
  const elements = ids.map((id) => {
    const element = findById(id);
    const box = element?.getBoundingClientRect();
    return (
      element &&
      box && {
        x: box.x,
        y: box.y,
        width: box.width,
        height: box.height,
        selector: selectorOf(element),
        fact: factAlone(element),
      }
    );
  });
  return { language: document.documentElement?.getAttribute('lang') ?? '', elements };
}
