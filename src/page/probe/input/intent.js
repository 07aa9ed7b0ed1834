// What an action on an element would set off, for C to judge; and where elements are.
import { markOfControl, submitterOf } from './presses.js';
import { byId, cut, findById, idOf, isFrame, nearest, parentOf, shadowOf, squeeze } from '../dom.js';
import { isSecret } from '../view/sensitive_fields.js';
import { factAlone } from '../view/facts.js';
import { cluesOf } from '../view/looks.js';
import { excerptOf, nameOf, shownText, tooltipIn } from '../view/name.js';
import { CONTROLS, clickReasonOf, isEditor, roleOf } from '../view/role.js';
import { shownRoleOf } from '../view/toggles.js';

/** All that a control says of itself: its name may be an aria-label that hides its text. @param {Element} element */
function wordsOf(element) {
  const words = [nameOf(element, roleOf(element)), excerptOf(element), element.getAttribute('title')];
  return [...new Set(words.filter(Boolean))].join(' ') || tooltipIn(element);
}

/** @param {Element} element */
export const takesText = (element) =>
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

/** Any other link is a script's button. @param {Element} link */
function leadsSomewhere(link) {
  const href = link.getAttribute('href');
  if (href === null || href.startsWith('javascript:') || link.hasAttribute('data-method')) return false;
  return !href.startsWith('#') || !!document.getElementById(href.slice(1))?.checkVisibility();
}

/** @param {Element} control @returns {import('../protocol.js').Intent['kind']} */
function kindOf(control) {
  const role = shownRoleOf(control);
  if (takesText(control)) return 'field';
  if (role === 'tab' || control.matches('summary,[aria-expanded],[aria-haspopup]:not([aria-haspopup=false])'))
    return 'opener';
  // A folder may well be called Trash.
  if (role === 'link' && control.matches('[role=treeitem] > a:first-of-type')) return 'opener';
  if (control.matches('select') || /^(checkbox|radio|switch|option)$/.test(role)) return 'choice';
  return /^(treeitem|row|listitem|(grid)?cell)$/.test(role) || (role === 'link' && leadsSomewhere(control))
    ? 'link'
    : 'button';
}

/** Many dialogs have no role, and are known by a class and by lying over the page. @param {Element} element */
export const dialogAround = (element) =>
  nearest(element, (outer) => /dialog$/.test(roleOf(outer))) ??
  nearest(
    nearest(
      element,
      (outer) => outer !== document.body && /modal|dialog|popconfirm/i.test(outer.getAttribute('class') ?? ''),
    ),
    (outer) => /fixed|absolute/.test(getComputedStyle(outer).position),
  );

/** The button beside a field that has no form, as in a chat. @param {Element} field */
function buttonBeside(field) {
  let levels = 0;
  const box = nearest(parentOf(field), (outer) => ++levels > 3 || !!outer.querySelector('button,[role=button]'));
  return levels <= 3 ? [...(box?.querySelectorAll('button,[role=button]') ?? [])].at(-1) : undefined;
}

/** @param {Element} field */
const isSearch = (field) =>
  roleOf(field) === 'searchbox' ||
  !!field.closest('search,[role=search]') ||
  (roleOf(field) !== 'combobox' &&
    /search|filter/i.test(['name', 'id', 'placeholder', 'aria-label'].map(field.getAttribute, field).join()));

const NOTHING = /** @type {const} */ ({
  kind: 'none',
  label: '',
  words: '',
  icon: '',
  around: '',
  link: '',
  submit: '',
  dialog: 0,
  opaque: false,
  multiline: false,
  searches: false,
  isSearch: false,
  isTab: false,
  inForm: false,
  secret: false,
});

/** @param {{id: number}} options `id` is 0 for the document alone @returns {import('../protocol.js').Intent} */
export function readIntent({ id }) {
  const place = { site: origin, url: location.href, serviceWorker: hasServiceWorker() };
  if (!id) return { ...place, ...NOTHING, marks: [] };
  const element = byId(id);
  // A click on an icon or a label is a click on the control that it belongs to.
  const found =
    nearest(element, (other) => CONTROLS.has(roleOf(other)) || other.localName === 'label') ??
    nearest(element, (other) => other !== document.body && !!parentOf(other) && !!clickReasonOf(other));
  const control = (found instanceof HTMLLabelElement && found.control) || found || element;
  const form = /** @type {HTMLInputElement} */ (control).form;
  const kind = takesText(element) ? 'field' : kindOf(control);
  const submitter = submitterOf(form) ?? (kind === 'field' ? buttonBeside(element) : undefined);
  const dialog = dialogAround(element);
  const inner = kind === 'field' || element.matches('select') ? [] : controlsIn(element);
  const parts =
    kind === 'field' ? [] : [...new Set([element, found ?? element, control, ...inner.slice(0, MOST_INNER_CONTROLS)])];
  return {
    ...place,
    // A box is pressed in its middle, where any of its controls may be.
    kind: inner.length && kind !== 'opener' && !element.matches('a[href]') ? 'button' : kind,
    label:
      kind === 'field' ? '' : cut(nameOf(control, roleOf(control)) || excerptOf(control) || tooltipIn(control), 300),
    words: [...new Set(parts.map((one) => cut(wordsOf(one), 300)))].join(' '),
    icon: kind === 'field' ? '' : cluesOf(control),
    opaque: inner.length > MOST_INNER_CONTROLS || [element, ...inner].some(isFrame),
    around: dialog || form ? shownText(dialog ?? /** @type {Element} */ (form), 600) : '',
    dialog: dialog ? idOf(dialog) : 0,
    link: control instanceof HTMLAnchorElement ? control.href : '',
    multiline: kind === 'field' && element.localName !== 'input',
    inForm: !!submitterOf(form),
    secret: kind === 'field' && isSecret(element),
    searches:
      kind === 'field' &&
      (isSearch(element) ||
        roleOf(element) === 'combobox' ||
        (!!form &&
          element.localName === 'input' &&
          form.hasAttribute('action') &&
          !/post/i.test(form.getAttribute('method') ?? ''))),
    isSearch: kind === 'field' && isSearch(element),
    isTab: roleOf(control) === 'tab',
    submit: submitter ? wordsOf(submitter) || cluesOf(submitter) : '',
    marks: [markOfControl(element), kind === 'field' && submitter ? markOfControl(submitter) : ''],
  };
}

/** A sandboxed frame may not even ask. */
function hasServiceWorker() {
  try {
    return !!navigator.serviceWorker?.controller;
  } catch {
    return false;
  }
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
