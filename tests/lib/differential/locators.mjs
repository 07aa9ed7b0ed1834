// Generates locators as source. Each is made for an element that the page has, and some are then made to miss narrowly.
import { survey } from './in-page.mjs';

export const quoted = JSON.stringify;

/** Only a guess at an element's role is needed, since Playwright decides what a locator finds. */
const TAGS_OF_ROLE = {
  article: 'article',
  banner: 'header',
  blockquote: 'blockquote',
  button: 'button :button :submit :reset :image :file',
  caption: 'caption',
  cell: 'td',
  checkbox: ':checkbox',
  code: 'code',
  columnheader: 'th',
  combobox: 'select',
  complementary: 'aside',
  contentinfo: 'footer',
  definition: 'dd',
  deletion: 'del',
  dialog: 'dialog',
  emphasis: 'em',
  figure: 'figure',
  form: 'form',
  group: 'fieldset details optgroup address',
  heading: 'h1 h2 h3 h4 h5 h6',
  img: 'img svg',
  link: 'a',
  list: 'ul ol menu',
  listbox: 'datalist',
  listitem: 'li',
  main: 'main',
  meter: 'meter',
  navigation: 'nav',
  option: 'option',
  paragraph: 'p',
  progressbar: 'progress',
  radio: ':radio',
  region: 'section',
  row: 'tr',
  rowgroup: 'thead tbody tfoot',
  search: 'search',
  searchbox: ':search',
  separator: 'hr',
  slider: ':range',
  spinbutton: ':number',
  status: 'output',
  strong: 'strong',
  table: 'table',
  term: 'dt',
  textbox: 'textarea :text :email :tel :url :date',
  time: 'time',
};
const ROLES = new Map(
  Object.entries(TAGS_OF_ROLE).flatMap(([role, tags]) => tags.split(' ').map((tag) => [tag, role])),
);
const roleOf = ({ tag, type, attributes }) =>
  attributes.role?.split(' ').at(-1) || ROLES.get(tag === 'input' ? `:${type}` : tag);

/** The states that may be asked of each role, besides `disabled`. */
const STATES = {
  checked: /^(checkbox|radio|switch|menuitemcheckbox|menuitemradio)$/,
  pressed: /^button$/,
  selected: /^(tab|option|row|treeitem|gridcell)$/,
  expanded: /^(button|link|combobox|treeitem|menuitem|tab)$/,
  level: /^(heading|treeitem)$/,
};

const ATTRIBUTE_GETTERS = {
  placeholder: 'getByPlaceholder',
  title: 'getByTitle',
  alt: 'getByAltText',
  'data-testid': 'getByTestId',
};
const SELECTABLE = /^(type|name|href|role|for|title|placeholder|alt|slot|aria-[a-z]+|data-[a-z-]+)$/;
const IDENTIFIER = /^[a-z][\w-]*$/i;

const tidy = (text) => text.replace(/\s+/g, ' ').trim();
const forPattern = (text) => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&').replace(/\s+/g, ' ');
const forCss = (text) => `"${text.replace(/["\\]/g, '\\$&').replace(/\n/g, '\\a ')}"`;
const forXpath = (text) => (text.includes('"') ? `'${text.split("'")[0]}'` : `"${text}"`);

/** The source of an object, from the sources of its members. Undefined ones are left out. */
export function optionsOf(members) {
  const given = Object.entries(members).filter(([, value]) => value !== undefined);
  return given.length ? `{ ${given.map((member) => member.join(': ')).join(', ')} }` : undefined;
}
export const call = (method, ...args) => `.${method}(${args.filter((one) => one !== undefined).join(', ')})`;

/** The roles and names in an ARIA snapshot, whose lines are YAML and so may be in single quotes. */
const namesIn = (snapshot) =>
  [...snapshot.matchAll(/^ *- ('?)(\w+) ("(?:[^"\\\n]|\\.)*")/gm)].map(([, inQuotes, role, name]) => ({
    role,
    name: JSON.parse(inQuotes ? name.replaceAll("''", "'") : name),
  }));

/**
 * What one document has: {root, elements, names}. `root` is the source that its locators start with. `frameId` names
 * a frame of Playwright's `page`.
 */
export async function surveyOf(page, frameId) {
  const body = (frameId ? page.frameLocator(`#${frameId}`) : page).locator(':root > body');
  const elements = JSON.parse(await body.evaluate((_, source) => JSON.stringify((0, eval)(source)), survey));
  for (const element of elements) {
    Object.assign(element, { parent: elements[element.parent], children: [], role: roleOf(element) });
    element.parent?.children.push(element);
  }
  const root = frameId ? `page.frameLocator("#${frameId}")` : 'page';
  return { root, elements, names: namesIn(await body.ariaSnapshot()) };
}

const ancestorsOf = ({ parent }) => (parent ? [parent, ...ancestorsOf(parent)] : []);
const descendantsOf = ({ children }) => children.flatMap((child) => [child, ...descendantsOf(child)]);

/** Gives `locatorOf(element)`, which is likely to find that element among others, and `anyLocator()`. */
export function locatorMakers({ root, elements, names }, { below, pick, oneIn, oneOf }) {
  const texts = elements.map(({ ownText }) => ownText).filter(Boolean);
  const byRole = [...new Set(elements.map(({ role }) => role))].map((role) =>
    elements.filter((element) => element.role === role),
  );
  // Half are drawn by role, so that the rare roles are not drowned.
  const anyElement = () => pick(oneIn(2) ? elements : pick(byRole));
  const anyText = () => pick(texts) ?? 'Nothing';
  const near = (element) => pick(ancestorsOf(element).slice(0, 4));
  const sometimes = (count, value) => (oneIn(count) ? value : undefined);

  function partOf(text) {
    const letters = [...tidy(text)];
    const start = below(Math.ceil(letters.length / 2));
    return letters.slice(start, start + 3 + below(12)).join('');
  }
  const whole = (text) => pick([tidy(text), tidy(text), tidy(text), text, ` ${tidy(text)} `, tidy(text).toLowerCase()]);
  const loose = (text) => pick([whole(text), tidy(text), partOf(text), tidy(text).toUpperCase()]);
  const pattern = (text) =>
    oneOf(
      () => `/${forPattern(partOf(text)) || '.'}/`,
      () => `/${forPattern(tidy(text).toLowerCase()) || '.'}/i`,
      () => `/^${forPattern(tidy(text))}$/`,
      () => `/^\\s*${forPattern(tidy(text)).replaceAll(' ', '\\s+').replace(/\d+/g, '\\d+')}/i`,
      () => `/${forPattern(partOf(text))}|${forPattern(tidy(anyText()))}$/`,
    );
  const looseOrPattern = (text) => (oneIn(3) ? pattern(text) : quoted(loose(text)));
  /** The sources of a text and of `exact`. */
  const matcher = (text) => (oneIn(3) ? [quoted(whole(text)), true] : [looseOrPattern(text), sometimes(8, false)]);

  function byText(method, text) {
    const [source, exact] = matcher(text);
    return call(method, source, optionsOf({ exact }));
  }

  function statesOf(element) {
    const stateOf = (state) => {
      if (state === 'level') return Number(element.attributes['aria-level'] ?? /\d/.exec(element.tag)?.[0] ?? 2);
      return Boolean(element[state] || element.attributes[`aria-${state}`] === 'true') !== oneIn(5);
    };
    const asked = Object.keys(STATES).filter((state) => STATES[state].test(element.role) && oneIn(3));
    if (oneIn(element.disabled || element.attributes['aria-disabled'] ? 2 : 10)) asked.push('disabled');
    return Object.fromEntries(asked.map((state) => [state, stateOf(state)]));
  }

  function nameOf({ role, labels, text, attributes }) {
    const showsName = /button|link|heading|cell|^row$|header|tab$|option|item$|checkbox|switch|tooltip/.test(role);
    return labels[0] ?? (showsName ? text : undefined) ?? attributes.alt ?? attributes.title ?? attributes.placeholder;
  }

  function getByRole(element) {
    const [name, exact] = nameOf(element) && !oneIn(4) ? matcher(nameOf(element)) : [];
    const includeHidden = sometimes(element.shown ? 8 : 2, true);
    return call('getByRole', quoted(element.role), optionsOf({ name, exact, ...statesOf(element), includeHidden }));
  }

  function roleSelector(element) {
    const name = nameOf(element) && !oneIn(3) && tidy(nameOf(element));
    const states = Object.entries(statesOf(element)).map(([state, value]) =>
      value === true && oneIn(2) ? `[${state}]` : `[${state}=${value}]`,
    );
    const named = name ? `[name=${oneIn(4) ? pattern(name) : forCss(name) + pick(['', '', 'i', 's'])}]` : '';
    return `role=${element.role}${named}${states.join('')}${oneIn(6) ? '[include-hidden]' : ''}`;
  }

  function plainCss({ tag, classes, attributes, position }) {
    const usable = classes.filter((name) => IDENTIFIER.test(name));
    const [name, value] = pick(Object.entries(attributes).filter(([one]) => SELECTABLE.test(one))) ?? [];
    return oneOf(
      () => tag,
      () => tag,
      () => `${tag}:${position === 1 ? 'first-child' : `nth-child(${position})`}`,
      IDENTIFIER.test(attributes.id ?? '') && (() => `#${attributes.id}`),
      usable.length && (() => `${pick([tag, ''])}.${pick(usable)}`),
      name && (() => `${pick([tag, ''])}[${name}${oneIn(4) ? '' : `=${forCss(value)}`}]`),
      value && (() => `${tag}[${name}${pick(['*', '^', '$'])}=${forCss(partOf(value))}${pick(['', ' i'])}]`),
    );
  }

  /** A selector with no combinator at its top. Playwright misjudges :has() in :has(), which CSS does not allow. */
  function compound(element, isInHas = false) {
    const { text, ownText, children } = element;
    const start = plainCss(element);
    if (oneIn(2)) return start;
    return oneOf(
      () => `${start}:visible`,
      () => `${start}:not(${pick([plainCss(anyElement()), ':visible', `:has-text(${forCss(partOf(anyText()))})`])})`,
      () => `:is(${compound(element, isInHas)}, ${plainCss(anyElement())})`,
      () => `${start}:${pick(['enabled', 'not(:checked)', 'last-child', 'first-of-type', 'not(:empty)'])}`,
      text && (() => `${start}:has-text(${forCss(loose(text))})`),
      text && (() => `${start}:has-text('${partOf(text).replace(/['\\]/g, '\\$&')}')`),
      ownText && (() => `${pick([start, ''])}:text(${forCss(loose(ownText))})`),
      ownText && (() => `${pick([start, ''])}:text-is(${forCss(whole(ownText))})`),
      !isInHas && children.length && (() => `${start}:has(${compound(pick(descendantsOf(element)), true)})`),
      !isInHas && children.length && (() => `${start}:has(> ${compound(pick(children), true)})`),
    );
  }

  /** `scope` is the element that the search is meant to start from, if any. */
  function css(element, scope) {
    const { parent } = element;
    const earlier = parent?.children.slice(0, parent.children.indexOf(element)) ?? [];
    const own = compound(element);
    return oneOf(
      () => own,
      () => `${pick(['', 'css='])}${own}`,
      () => `${own}, ${compound(anyElement())}`,
      parent && (() => `${compound(parent)} > ${own}`),
      parent && (() => `${compound(near(element))} ${own}`),
      earlier.length && (() => `${compound(earlier.at(-1))} + ${own}`),
      earlier.length && (() => `${compound(pick(earlier))} ~ ${own}`),
      // After :scope, Playwright finds nothing for :has(> …), against CSS.
      scope && !own.includes(':has(>') && (() => `:scope ${own}`),
      scope && !own.includes(':has(>') && scope === parent && (() => `${pick([':scope ', ''])}> ${own}`),
    );
  }

  function xpath({ tag, ownText, attributes, parent, position }, scope) {
    const start = `${scope ? pick(['xpath=.', 'xpath=', '']) : pick(['xpath=', ''])}//`;
    const name = pick(Object.keys(attributes).filter((one) => SELECTABLE.test(one)));
    return oneOf(
      () => `${start}${tag}`,
      () => `xpath=(${scope ? '.' : ''}//${tag})[${pick([1, 2, 'last()'])}]`,
      parent && (() => `${start}${parent.tag}/*[${position}]`),
      name && (() => `${start}*[@${name}=${forXpath(attributes[name])}]`),
      ownText && (() => `${start}${tag}[contains(., ${forXpath(partOf(ownText))})]`),
      ownText && (() => `${start}*[normalize-space(text())=${forXpath(tidy(ownText))}]`),
    );
  }

  const textSelector = (text) =>
    pick([`text=${loose(text)}`, `text=${forCss(whole(text))}`, `text=${pattern(text)}`, forCss(whole(text))]);

  const selector = (element, scope) =>
    oneOf(
      () => css(element, scope),
      () => css(element, scope),
      () => css(element, scope),
      () => xpath(element, scope),
      element.ownText && (() => textSelector(pick([element.ownText, element.text ?? element.ownText]))),
      element.role && (() => roleSelector(element)),
    );

  /** The source of a filter's options, of which `locator` takes all but `visible`. */
  function conditions(element, withVisible) {
    const inner = pick(descendantsOf(element));
    const text = pick([element.text, inner?.text]) ?? element.text;
    const condition = () =>
      oneOf(
        () => ({ hasNotText: looseOrPattern(anyText()) }),
        () => ({ hasNot: `page${step(anyElement())}` }),
        text && (() => ({ hasText: looseOrPattern(text) })),
        text && (() => ({ hasText: quoted(tidy(text)) })),
        inner && (() => ({ has: `page${step(inner, element)}` })),
        withVisible && (() => ({ visible: element.shown !== oneIn(5) })),
      );
    return optionsOf({ ...condition(), ...(oneIn(5) && condition()) });
  }

  /** One call that looks for `element`. */
  function step(element, scope) {
    const { role, text, ownText, labels, attributes } = element;
    const getters = Object.entries(ATTRIBUTE_GETTERS)
      .filter(([name]) => attributes[name])
      .map(([name, method]) => () => {
        const value = attributes[name];
        return name === 'data-testid' ? call(method, oneIn(4) ? pattern(value) : quoted(value)) : byText(method, value);
      });
    const labelGetter = labels.length && (() => byText('getByLabel', pick(labels)));
    return oneOf(
      () => call('locator', quoted(selector(element, scope))),
      () => call('locator', quoted(selector(element, scope)), oneIn(4) ? conditions(element) : undefined),
      role && (() => getByRole(element)),
      role && (() => getByRole(element)),
      ownText && (() => byText('getByText', pick([ownText, text ?? ownText]))),
      labelGetter,
      labelGetter,
      ...getters,
      ...getters,
    );
  }

  function locatorOf(element, depth = 0) {
    const direct = () => root + step(element);
    if (depth > 1) return direct();
    const [outer, child] = [near(element), pick(element.children)];
    const other = (one) => locatorOf(one, depth + 1);
    const joined = (...parts) => root + call('locator', quoted(parts.join(' >> ')));
    if (oneIn(3)) return direct();
    return oneOf(
      () => other(element) + call('filter', conditions(element, true)),
      () => other(element) + call('filter', conditions(element, true)),
      () => other(element) + call('and', direct()),
      () => other(element) + call('or', other(anyElement())),
      () => other(element) + pick(['.first()', '.last()', '.nth(0)', '.nth(1)', '.nth(-1)']),
      () => joined(selector(element), pick(['nth=0', 'nth=1', 'nth=-1', `visible=${element.shown}`])),
      outer && (() => other(outer) + step(element, outer)),
      outer && (() => other(outer) + step(element, outer)),
      outer && (() => joined(selector(outer), selector(element, outer))),
      child &&
        (() => other(child) + call('locator', quoted(pick(['..', 'xpath=..', `xpath=ancestor::${element.tag}`])))),
    );
  }

  /** By a name as Playwright computes it, which a guess from the markup would often miss. */
  function byComputedName() {
    const { role, name: text } = pick(names);
    const [name, exact] = oneIn(2) ? [quoted(text), true] : matcher(text);
    return root + call('getByRole', quoted(role), optionsOf({ name, exact }));
  }

  return { locatorOf, anyLocator: () => (names.length && oneIn(6) ? byComputedName() : locatorOf(anyElement())) };
}
