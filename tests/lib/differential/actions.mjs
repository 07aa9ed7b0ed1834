// Generates what is done with a locator, as source: reads and actions.
import { call, optionsOf, quoted } from './locators.mjs';

const ATTRIBUTES = ['id', 'class', 'href', 'title', 'type', 'value', 'role', 'aria-label', 'disabled', 'data-testid'];

/** Reads for a locator that finds the elements at `paths`. One that needs a single element is narrowed to one. */
export function readsOf(paths, { below, pick }) {
  if (!paths.length) return [pick(['.allInnerTexts()', '.allTextContents()', '.isVisible()'])];
  const index = below(paths.length);
  const one = paths.length > 1 ? call('nth', index) : '';
  const reads = [
    '.allInnerTexts()',
    '.allTextContents()',
    ...['innerText', 'textContent', 'innerHTML', 'isVisible', 'isEnabled', 'boundingBox'].map(
      (method) => one + call(method),
    ),
    one + call('getAttribute', quoted(pick(ATTRIBUTES))),
  ];
  // A label is read as its field, and a `div` may have a role that is ticked.
  const isField = /^(input|textarea|select|label|div)@/.test(paths[index]);
  return [pick(reads), ...(isField ? [one + pick(['.inputValue()', '.isChecked()'])] : [])];
}

const TEXTS = ['tea', 'Two words', '', ' padded ', 'say "hi" \\ there', '订单', 'Café 😀', '42'];
const TEXTS_BY_TYPE = {
  number: ['7', '-1.5', ''],
  date: ['2031-02-03', ''],
  range: ['0', '35'],
  textarea: [...TEXTS, 'one\ntwo'],
};
const EDITING_KEYS = ['a', 'Z', 'Shift+KeyB', 'Space', 'Backspace', 'Delete', 'End', 'Home', 'ArrowLeft', 'Control+a'];
const LEAVING_KEYS = ['Enter', 'Tab', 'Shift+Tab', 'Escape'];

const isEditor = ({ tag, attributes }) => tag === 'textarea' || 'contenteditable' in attributes;
const isInput = (types) => (element) => element.tag === 'input' && types.includes(element.type);
const isTyped = (element) => isEditor(element) || isInput(['text', 'search', 'tel', 'url', 'email'])(element);
const isFilled = (element) => isTyped(element) || isInput(['number', 'date', 'range'])(element);
const isTicked = (element) => isInput(['checkbox', 'radio'])(element) || 'aria-checked' in element.attributes;
const isPressed = (element) => /^(button|link|tab|menuitem)$/.test(element.role) || element.tag === 'summary';
const isClicked = (element) => isPressed(element) || isTicked(element) || element.tag === 'label';
const isFocused = (element) => isFilled(element) || isPressed(element) || isTicked(element);
const hasText = ({ ownText, tag }) => ownText && tag !== 'option';
const hasClass = (name) => (element) => element.classes.includes(name);

/**
 * Each kind of action, as {fits, make, onto?, after?}. `make` gives the call for an element that `fits`. With `onto`,
 * it is also given the locator of a second element, which fits that. `after` is a call to make on the element first.
 */
export function actionKinds({ below, pick, oneIn, some, shuffled }) {
  const modifiers = () => quoted(shuffled(['Alt', 'Control', 'Meta', 'Shift']).slice(0, 1 + below(2)));
  const button = () => quoted(pick(['right', 'right', 'middle']));
  const position = (most) => optionsOf({ x: 1 + below(most), y: 1 + below(most) });
  const kind = (fits, make, onto) => ({ fits, make, onto });
  const selecting = (describe) =>
    kind(
      ({ tag, options }) => tag === 'select' && options.length,
      ({ type, options }) => {
        const one = () => describe(pick(options));
        return call('selectOption', quoted(type === 'select-multiple' ? some(0, 3, one) : one()));
      },
    );
  const filling = ({ type }) => call('fill', quoted(pick(TEXTS_BY_TYPE[type] ?? TEXTS)));
  return [
    kind(isClicked, () => '.click()'),
    kind(hasText, () => '.click()'),
    kind(isPressed, () => call('click', optionsOf({ modifiers: modifiers() }))),
    kind(hasText, () => call('click', optionsOf({ button: button(), modifiers: oneIn(3) ? modifiers() : undefined }))),
    kind(hasClass('pad'), () => call(pick(['click', 'dblclick', 'hover']), optionsOf({ position: position(46) }))),
    kind(isClicked, () => call('click', optionsOf(oneIn(2) ? { position: position(8) } : { force: true }))),
    kind(isClicked, () => call('dblclick', optionsOf({ modifiers: oneIn(3) ? modifiers() : undefined }))),
    kind(hasText, () => '.hover()'),
    kind(isFilled, filling),
    kind(isTyped, filling),
    kind(isTyped, () => call('pressSequentially', quoted(pick(TEXTS)))),
    kind(isTyped, () => call('press', quoted(pick(EDITING_KEYS)))),
    kind(isTyped, () => call('press', quoted(pick(LEAVING_KEYS)))),
    kind(isClicked, () => call('press', quoted(pick(['Enter', 'Space'])))),
    kind(isTicked, () => '.check()'),
    kind(
      (element) => isTicked(element) && element.type !== 'radio',
      () => '.uncheck()',
    ),
    kind(isTicked, ({ type }) => call('setChecked', type === 'radio' || oneIn(2))),
    selecting(({ value, label }) => pick([value, label])),
    selecting(({ value, label, index }) => pick([{ value }, { label }, { index }])),
    kind(isFocused, () => '.focus()'),
    { ...kind(isFocused, () => '.blur()'), after: '.focus()' },
    kind(
      ({ attributes }) => attributes.draggable,
      (_, bin) => call('dragTo', bin),
      hasClass('bin'),
    ),
  ];
}
