// In a dry run, stops the writes of the page's scripts before they reach the network. It outlasts
// the daemon, and works while the tab closes. What follows a person's own input is left to the
// guard. Like the hook, this runs in the page's own world.

/** @param {ReturnType<typeof import('./hook.js').hook>} hooked @param {string} channel */
export function stopWrites({ wrap, isAgents }, channel) {
  const { apply } = Reflect;
  const PERSONS_MS = 3000;
  let [dry, wrapped, personAt] = [false, false, -Infinity];
  /** @type {((json: string) => void) | undefined} */
  let report;

  /** @param {Request} request @param {boolean} [beacon] */
  function stops(request, beacon) {
    if (!dry || /^(GET|HEAD|OPTIONS)$/.test(request.method) || performance.now() - personAt < PERSONS_MS) return false;
    const { method, url } = request;
    request
      .text()
      .then((postData) =>
        report?.(JSON.stringify({ method, url, beacon, postData: postData.slice(0, 100000).replaceAll('\0', '') })),
      );
    return true;
  }

  /** @param {any[]} args those of fetch */
  const requestOf = ([input, init]) => new Request(input instanceof Request ? input.clone() : input, init);

  function wrapSenders() {
    /** @type {WeakMap<XMLHttpRequest, any[]>} */
    const opened = new WeakMap();
    wrap(window, 'fetch', (fetch, self, args) =>
      dry && stops(requestOf(args)) ? Promise.reject(new TypeError('Failed to fetch')) : apply(fetch, self, args),
    );
    wrap(window, 'fetchLater', (fetch, self, args) =>
      dry && stops(requestOf(args), true) ? { activated: false } : apply(fetch, self, args),
    );
    wrap(
      Navigator.prototype,
      'sendBeacon',
      (send, self, args) =>
        (dry && stops(new Request(args[0], { method: 'POST', body: args[1] }), true)) || apply(send, self, args),
    );
    wrap(XMLHttpRequest.prototype, 'open', (open, self, args) => (opened.set(self, args), apply(open, self, args)));
    wrap(XMLHttpRequest.prototype, 'send', (send, self, args) => {
      const [method = 'GET', url] = opened.get(self) ?? [];
      // An address that no browser can load fails as a stopped request does.
      if (dry && !/^(GET|HEAD)$/i.test(method) && stops(new Request(url, { method, body: args[0] })))
        self.open('GET', 'blob:stopped');
      return apply(send, self, args);
    });
    for (const type of ['pointerdown', 'keydown'])
      addEventListener(type, ({ isTrusted }) => isTrusted && !isAgents(false) && (personAt = performance.now()), true);
  }

  addEventListener(`${channel}.dry`, (event) => {
    dry = !!(/** @type {CustomEvent} */ (event).detail);
    report = Reflect.get(window, channel) ?? report;
    Reflect.deleteProperty(window, channel);
    if (!wrapped) wrapSenders();
    wrapped = true;
  });
}
