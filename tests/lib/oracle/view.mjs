// Reads a view that was taken with boxes.

const QUOTED = String.raw`"(?:[^"\\]|\\.)*"`;
const ELEMENT = new RegExp(
  String.raw`e\d+ ([a-z]+)(?: (${QUOTED}))?((?: (?!e\d+ )[\w=/.-]+(?:${QUOTED}|\[(?:[^\]"]|${QUOTED})*\])?)*?) @(-?\d+),(-?\d+)`,
  'g',
);
const MARKED = / (invisible|covered|on-hover)\b/;
const unquote = (text) => text.replace(new RegExp(QUOTED, 'g'), '""');

/** Words as they are compared: letters and digits in lower case. */
export const wordsOf = (text) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/**
 * `elements` are {role, name, states, x, y, marked}; `all` is every letter and digit that the view
 * quotes; `prose` is the text that it gives as drawn: no name, no value, and with no mark.
 */
export function readView(text) {
  const view = { elements: [], all: '', prose: [] };
  for (const line of text.split('\n').slice(1)) {
    const marked = MARKED.test(unquote(line));
    for (const [, role, name, states, x, y] of line.matchAll(ELEMENT)) {
      view.elements.push({
        role,
        name: name ? JSON.parse(name) : '',
        states: unquote(states).split(' '),
        x: Number(x),
        y: Number(y),
        marked,
      });
    }
    for (const { 0: quoted, index } of line.matchAll(new RegExp(QUOTED, 'g'))) {
      view.all += wordsOf(JSON.parse(quoted)).join('');
      if (!marked && !line.startsWith('(') && /(^ *|\| )$/.test(line.slice(0, index)))
        view.prose.push(JSON.parse(quoted));
    }
  }
  return view;
}
