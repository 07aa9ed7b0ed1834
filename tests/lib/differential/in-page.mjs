// Functions that run in the page. They are sent as source, so they use nothing from outside but what they are given.
/* global window, document, ShadowRoot */

/** Names each element by its tag and its place: the index at each level, with `s` for a shadow root. */
export function pathsOf(elements) {
  const place = (node) => {
    if (node instanceof ShadowRoot) return `${place(node.host)}.s`;
    if (!node.parentNode) return window === window.top ? '' : window.location.pathname;
    return `${place(node.parentNode)}.${[...node.parentNode.children].indexOf(node)}`;
  };
  return elements.map((element) => `${element.localName}@${place(element)}`);
}

/** Each element at or under `root`, through open shadow roots, parents first. */
function elementsOf(root) {
  const children = [...(root.shadowRoot?.children ?? []), ...root.children];
  return [root, ...children.flatMap(elementsOf)];
}

/** What locators can be made from, for each element of the body. `parent` is an index into the result. */
function describeElements(pathsOf, elementsOf) {
  const elements = elementsOf(document.body).filter((one) => !one.matches('script, style, link, template'));
  const indexes = new Map(elements.map((element, index) => [element, index]));
  const paths = pathsOf(elements);
  const short = (text) => (text?.trim() && text.length < 200 ? text : undefined);
  return elements.map((element, index) => {
    const labellers = (element.getAttribute('aria-labelledby') ?? '')
      .split(' ')
      .map((id) => element.getRootNode().getElementById(id));
    const field = element.matches('form') ? {} : element; // a form has a member for the name of each field
    const labels = [...labellers, ...(field.labels ?? [])].map((label) => label?.textContent);
    const box = element.getBoundingClientRect();
    return {
      path: paths[index],
      parent: indexes.get(element.parentElement ?? element.parentNode.host),
      position: [...element.parentNode.children].indexOf(element) + 1,
      tag: element.localName,
      type: field.type,
      classes: [...element.classList],
      attributes: Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value])),
      text: short(element.matches('input[type=button], input[type=submit]') ? element.value : element.textContent),
      ownText: short([...element.childNodes].find((node) => node.nodeType === 3 && node.data.trim())?.data),
      labels: [...labels, element.getAttribute('aria-label')].filter(short),
      options: [...(element.matches('select') ? element.options : [])]
        .map(({ value, label, index, disabled }) => ({ value, label, index, disabled }))
        .filter(({ disabled }) => !disabled),
      checked: field.checked,
      selected: field.selected,
      disabled: element.matches(':disabled'),
      shown: box.width > 1 && box.height > 1 && box.right > 0 && element.checkVisibility({ visibilityProperty: true }),
    };
  });
}

/**
 * Defines `news()`, which gives what the page has seen since the last call: events, and new values and focus.
 * It also keeps actions from leaving the page or opening the browser's own menus.
 */
function startWatching(pathsOf, elementsOf) {
  const pathOf = (element) => element && pathsOf([element])[0];
  const on = (type, listener) => window.addEventListener(type, (event) => listener(event, event.composedPath()), true);
  const within = (path, selector) => path.find((node) => node.matches?.(selector));
  let events = [];
  let dragged;
  let before;
  let focusBefore;

  for (const type of ['click', 'dblclick', 'auxclick', 'contextmenu', 'submit']) {
    on(type, (event, path) => {
      const keys = ['alt', 'ctrl', 'meta', 'shift'].filter((key) => event[`${key}Key`]);
      events.push([type, pathOf(path[0]), ...keys].join(' '));
      if (type !== 'click' || within(path, 'a[href]')) event.preventDefault();
    });
  }
  on('click', (_, path) => {
    const box = within(path, '[aria-checked]');
    if (box) box.ariaChecked = box.ariaChecked !== 'true';
  });
  on('mousedown', (event, path) => (event.button === 1 || path[0].type === 'select-one') && event.preventDefault());
  // On Linux the middle button pastes whatever was selected last, in any page.
  on('mouseup', (event) => event.button === 1 && event.preventDefault());
  on('dragstart', (_, path) => (dragged = pathOf(path[0])));
  on('dragover', (event, path) => within(path, '.bin') && event.preventDefault());
  on('drop', (event, path) => {
    events.push(`drop ${pathOf(path[0])} of ${dragged}`);
    event.preventDefault();
  });

  function valueOf(element) {
    if (element.matches('select')) return [...element.selectedOptions].map(({ index }) => index).join();
    if (element.matches('[type=checkbox], [type=radio]')) return element.checked;
    if (element.matches('input, textarea')) return element.value;
    if (element.matches('[contenteditable]')) return element.innerText;
    return element.matches('details') ? element.open : element.ariaChecked;
  }
  const values = () => new Map(elementsOf(document.body).map((element) => [element, valueOf(element)]));
  const focusIn = ({ activeElement }) =>
    activeElement?.shadowRoot?.activeElement ? focusIn(activeElement.shadowRoot) : activeElement;

  on('DOMContentLoaded', () => (before = values()));
  window.news = (withHover) => {
    const now = values();
    const changed = [...now].filter(([element, value]) => value !== (before.get(element) ?? null));
    const focus = focusIn(document);
    const news = {
      events,
      values: changed.map(([element, value]) => [pathOf(element), value]),
      ...(focus !== (focusBefore ?? document.body) && { focus: pathOf(focus) }),
      ...(withHover && { hover: pathsOf([...now.keys()].filter((element) => element.matches(':hover'))) }),
    };
    [events, before, focusBefore] = [[], now, focus];
    return news;
  };
}

const callOf = (main) => `(${main})(${pathsOf}, ${elementsOf})`;
export const survey = callOf(describeElements);
export const watch = callOf(startWatching);
