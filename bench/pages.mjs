// The benchmark's pages. Each starts with the same button, so that a step has the same effect.
import fs from 'node:fs';

const MANUALS = '/usr/share/doc';
const BUTTON =
  '<button onclick="score.textContent = `Score ${++points}`">Add a point</button>' +
  '<p id=score>Score 0</p><script>points = 0</script>';

function fromManual(file, copies = 1) {
  const [, head, body] = /^(.*?<body[^>]*>)(.*)<\/body>/s.exec(fs.readFileSync(`${MANUALS}/${file}`, 'utf8'));
  return {
    path: `/doc/${file.replace('.html', `-${copies}.html`)}`,
    page: { raw: true, body: head + BUTTON + body.repeat(copies) },
  };
}

/** `sought` is a link near the end of the page. */
export const pages = {
  small: { path: '/small', page: `${BUTTON}<h1>Drafts</h1><p>None yet.</p><a href=#>Settings</a>`, sought: 'Settings' },
  medium: { ...fromManual('postgresql-doc-15/html/sql-select.html'), sought: '24.2' },
  large: { ...fromManual('python3.11/html/library/stdtypes.html'), sought: 'Found a bug' },
  tenfold: { ...fromManual('python3.11/html/library/stdtypes.html', 10), sought: 'Found a bug' },
};

export const site = {
  '/doc/': { dir: MANUALS },
  '/away': '<p>Another page</p>',
  ...Object.fromEntries(Object.values(pages).map(({ path, page }) => [path, page])),
};
