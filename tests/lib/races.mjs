// The tests in which the daemon's threads meet, for ThreadSanitizer. Since CI runs them here, the long
// ones are marked slow.

const CONCURRENT = [
  /^daemon: .*(cold first calls|stops reading|overlap|in the order|unanswered|disconnect cancels)/,
  /^tasks: .*(a lease keeps|close waits|hung tab)/,
  /^files: two tasks and the user/,
  /^approvals: (a slow answer|a write that comes between)/,
  /^pending: (a look runs beside|a client that is killed|a batch that outlasts.*repeated)/,
  /^scripts: (pages load side by side|a cancel ends|a pending script)/,
  /^writes: writes: deny holds/,
  /^groups: (ten tasks|a group has)/,
  /^launch-pipe: (settings that differ|a late reply)/,
  /^processes: (clients are killed|tabs are closed|the extension's worker)/,
  /^sockets: the socket is cut/,
  /^pages: a page floods (the console|popups)/,
  /^lanes: (twelve lanes|a short soak)/,
  /^mcp-http: (sessions that start at once|progress)/,
  /^acp: a newer DSH/,
  /^lasting: (a running DSH lists the chat|a reload withdraws)/,
];

export function concurrent(tests) {
  const stale = CONCURRENT.filter((pattern) => !tests.some(({ name }) => pattern.test(name)));
  if (stale.length) throw new Error(`no test matches ${stale.join(', ')}`);
  return tests.filter(({ name }) => CONCURRENT.some((pattern) => pattern.test(name)));
}
