// Parses the .case format, which docs/internals/testing.md describes.
import fs from 'node:fs';
import path from 'node:path';

/** Splits as a shell does with '...', "..." and backslashes, but expands nothing. */
export function splitWords(line) {
  const WORD = /(?:'[^']*'|"(?:\\.|[^"\\])*"|\\.|[^\s'"\\])+/g;
  if (line.replace(WORD, '').trim()) throw new Error(`unbalanced quotes in: ${line}`);
  return (line.match(WORD) ?? []).map((word) =>
    word.replace(
      /\$'([^']*)'|'([^']*)'|"((?:\\.|[^"\\])*)"|\\(.)/g,
      (_, escaped, single, double, one) =>
        single ??
        one ??
        double?.replace(/\\(["\\$`])/g, '$1') ??
        escaped.replaceAll('\\n', '\n').replaceAll('\\t', '\t'),
    ),
  );
}

function readPage(lines) {
  const page = { headers: {} };
  const body = lines.map(({ text }) => text);
  for (let match; (match = /^@(status|header|delay|raw|dir)\b *(.*)/.exec(body[0])); body.shift()) {
    const [, directive, value] = match;
    if (directive === 'status') page.status = Number(value);
    else if (directive === 'delay') page.delayMs = Number(value);
    else if (directive === 'raw') page.raw = true;
    else if (directive === 'dir') page.dir = value;
    else (page.headers[value.split(':')[0].toLowerCase()] ??= []).push(value.replace(/^[^:]*: */, ''));
  }
  return { ...page, body: body.join('\n').trimEnd() };
}

/** Groups `lines` under those that match `heading`; what comes first has no `head`. */
function sections(lines, heading) {
  const found = [{ lines: [] }];
  for (const line of lines) {
    if (heading.test(line.text)) found.push({ head: line, lines: [] });
    else found.at(-1).lines.push(line);
  }
  return found;
}

const isContent = ({ text }) => text.trim() && !/^#( |$)/.test(text);

function readCase(name, lines, common) {
  const result = { name, pages: { ...common.pages }, files: { ...common.files }, steps: [...(common.steps ?? [])] };
  for (const { head, lines: body } of sections(lines, /^--- /)) {
    const [, kind, argument] = head ? head.text.trim().split(/\s+/) : [];
    if (kind === 'page') {
      result.pages[argument ?? '/'] = readPage(body);
    } else if (kind === 'file') {
      result.files[argument] = `${body
        .map(({ text }) => text)
        .join('\n')
        .trimEnd()}\n`;
    } else if (kind === 'run' || !head) {
      const [stray, ...steps] = sections(body.filter(isContent), /^\$ /);
      if (stray.lines.length) throw new Error(`${stray.lines[0].place}: expected "$ bh ..." or "--- page"`);
      result.steps.push(...steps.map((step) => ({ command: step.head, checks: step.lines })));
    } else {
      throw new Error(`${head.place}: expected "--- page", "--- file" or "--- run"`);
    }
  }
  return result;
}

/** Each case is {name, pages, files, steps: [{command, checks}]}; a line is {text, place}. */
export function parseCases(file) {
  const lines = fs
    .readFileSync(file, 'utf8')
    .split('\n')
    .map((text, i) => ({ text, place: `${path.relative('.', file)}:${i + 1}` }));
  const [preamble, ...cases] = sections(lines, /^=== /);
  const common = readCase('', preamble.lines, {});
  return cases.map(({ head, lines: body }) => {
    const one = readCase(head.text.slice(4).trim(), body, common);
    if (!one.steps.some(({ checks }) => checks.length)) throw new Error(`${head.place}: the case expects nothing`);
    return one;
  });
}
