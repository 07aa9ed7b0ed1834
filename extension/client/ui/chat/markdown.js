// A reply's Markdown, which the daemon has parsed, as DOM nodes.
import { saveAs } from './files.js';
import { ask, complain } from './worker_requests.js';
import { button, make, say } from '../common.js';

/** @typedef {string | {tag: string, kids?: Block[], href?: string, start?: number, align?: string}} Block */

const TAGS = /^(p|h[1-6]|blockquote|ul|ol|li|pre|code|em|strong|del|a|br|hr|table|tr|th|td)$/;
const COPIED_MS = 1500;

/** A page can forbid its frames the newer clipboard API. @param {() => string | Promise<string>} read */
function copyButton(read) {
  const element = button(
    say('copy'),
    () =>
      Promise.resolve(read())
        .then((text) => {
          document.addEventListener(
            'copy',
            (event) => {
              event.clipboardData?.setData('text/plain', text);
              event.preventDefault();
              element.textContent = say('copied');
              setTimeout(() => (element.textContent = say('copy')), COPIED_MS);
            },
            { once: true },
          );
          document.execCommand('copy');
        })
        .catch(complain),
    'quiet small',
  );
  return element;
}

/** @param {HTMLTableElement} table */
function withTableTools(table) {
  const text = (/** @type {boolean} */ tabs) =>
    ask('table', { tabs, rows: [...table.rows].map(({ cells }) => [...cells].map((cell) => cell.innerText)) });
  const save = async () => saveAs(await text(false), `${say('tableFile')}.csv`);
  return make(
    'figure',
    '',
    Object.assign(make('div', 'wide', table), { tabIndex: 0 }),
    make(
      'div',
      'tools',
      copyButton(() => text(true)),
      button(say('saveCsv'), () => save().catch(complain), 'quiet small'),
    ),
  );
}

/**
 * A tab that the frame opened would count as the page's popup, and so as the agent's.
 * @param {HTMLAnchorElement} link
 * @param {string} url
 */
function linkTo(link, url) {
  Object.assign(link, { href: url, title: url, rel: 'noreferrer' });
  link.onclick = link.onauxclick = (event) => {
    if (event.button > 1) return;
    event.preventDefault();
    chrome.tabs.create({ url: link.href, active: !event.button && !event.ctrlKey && !event.metaKey }).catch(complain);
  };
}

/** @param {Block} block @returns {Node} */
export function drawBlock(block) {
  if (typeof block === 'string') return new Text(block);
  const { tag, kids = [], href = '', start = 1, align = '' } = block;
  const element = document.createElement(TAGS.test(tag) ? tag : 'span');
  for (const kid of kids) element.append(drawBlock(kid));
  if (element instanceof HTMLAnchorElement && /^https?:\/\//i.test(href)) linkTo(element, href);
  if (element instanceof HTMLOListElement) element.start = start;
  if (align) element.style.textAlign = align;
  if (element instanceof HTMLTableElement) return withTableTools(element);
  return tag === 'pre'
    ? make(
        'figure',
        '',
        element,
        make(
          'div',
          'tools',
          copyButton(() => element.textContent ?? ''),
        ),
      )
    : element;
}
