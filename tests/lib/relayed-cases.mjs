// The engine's cases in the user's browser, through the extension, with a user who allows all.
import { runCaseOn } from './case-run.mjs';
import { shared } from './test.mjs';
import { startPaired } from './user.mjs';

/** The start of a case's name, and why it cannot pass there. docs/guide/extension.md has the same limits. */
const IMPOSSIBLE = {
  'act/windows: a virtual passkey': "a passkey is the user's to give",
  'act/windows: a permission is named': "a permission is the user's to give",
  'files/pickers: a directory reaches': 'an extension cannot read a directory',
  'files/diagnose: a failure saves': "nothing of the user's page is saved unasked",
  'files/upload: only regular files': 'a directory is refused for another reason',
  'context/data: ': 'cookies, storage and saved logins are refused',
  'context/emulate: requests are mocked': 'mocks are refused',
  'context/emulate: a mock does not': 'mocks are refused',
  'context/emulate: a mock of a local': 'mocks are refused',
  'context/emulate: overrides are there before': 'an extension cannot grant the geolocation permission',
  'context/emulate: overrides reach a frame': 'an extension cannot grant the geolocation permission',
  'files/download: an isolated task': 'an extension cannot make a browser context',
  'task/tabs: an isolated task': 'an extension cannot make a browser context',
  'files/upload: a visible input gets a file': 'it wants a trusted change event',
  'report/changes: a page that loops': 'an extension cannot stop a running script',
  'view/documents: a page that redirects itself, and one that loops': 'an extension cannot stop a running script',
};

let pair;

export async function runRelayedCase(t, one) {
  const { bh } = await (pair ??= startPaired(shared).then((started) => started.user.allowAll().then(() => started)));
  await runCaseOn(bh, t, one);
}

/** Those of `cases` that can pass there. */
export function overRelay(cases) {
  const starts = Object.keys(IMPOSSIBLE);
  const stale = starts.find((start) => !cases.some(({ name }) => name.startsWith(start)));
  if (stale) throw new Error(`no case's name starts with "${stale}"`);
  return cases
    .filter(({ name }) => !starts.some((start) => name.startsWith(start)))
    .map(({ name, run }) => ({ name: `relay ${name}`, run }));
}
