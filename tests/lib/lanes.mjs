// Standing in for other tasks, and for the user.

/** `bh`'s ways to run a command, in that lane. */
export function inLane(bh, lane) {
  const withLane =
    (method) =>
    (...args) =>
      bh[method]('--lane', lane, ...args);
  return {
    ok: withLane('ok'),
    json: withLane('json'),
    fails: withLane('fails'),
    start: (...args) => bh.start(['--lane', lane, ...args]),
  };
}

/** Opens a tab that no task made, until the test ends. `user` observes its browser. */
export async function openAsUser(t, url, browser = undefined) {
  const user = await t.observe(browser ?? (await t.sharedBrowser()));
  const { targetId } = await user.send('Target.createTarget', { url });
  t.defer(() => user.send('Target.closeTarget', { targetId }));
  await user.event(
    'Target.targetInfoChanged',
    ({ targetInfo }) => targetInfo.targetId === targetId && targetInfo.title,
  );
  return { targetId, user };
}

/** Evaluates `expression` in the worker of the tab-group extension, once all grouping is done. */
export async function inExtension(bh, user, expression) {
  const { tabGroups } = await bh.json('groups');
  if (!tabGroups.available) throw new Error(`no tab groups: ${tabGroups.error}`);
  const { targetInfos } = await user.send('Target.getTargets');
  const worker = targetInfos.find(({ url }) => url.startsWith(`chrome-extension://${tabGroups.extensionId}/`));
  return user.evaluate(worker.targetId, expression);
}
