// The applications, each started once for a run, and signed in to in the shared browser.
import { shared } from '../lib/test.mjs';

const started = new Map();

export async function signIn(bh, { url, login }) {
  await bh.ok('open', url + login.path);
  for (const [name, text] of Object.entries(login.fields)) await bh.ok('fill', name, text);
  await bh.ok('click', login.button, '--role', 'button');
}

/** What `servers/NAME.mjs` gives, for as long as `owner` lasts. */
export const startOwnApp = async (owner, name) => (await import(`./servers/${name}.mjs`)).start(owner);

/** The same, shared by a run, with a `bh` of the test's own. */
export async function useApp(t, name) {
  const bh = await t.bh();
  t.defer(() => bh.ok('task', 'close'));
  if (!started.has(name)) {
    started.set(
      name,
      startOwnApp(shared, name).then(async (app) => {
        await signIn(bh, app);
        await bh.ok('close');
        return app;
      }),
    );
  }
  return { ...(await started.get(name)), bh };
}
