// Stands in for DevTools' getEventListeners, which an extension's session is not given. Like the
// hook, it runs in the page's own world, and what it says is a hint.

/** @param {string} channel the hook's */
export function trackListeners(channel) {
  const { apply } = Reflect;
  const HANDLERS = ['click', 'dblclick', 'mousedown', 'mouseup', 'pointerdown', 'pointerup', 'contextmenu'];
  /** @type {WeakMap<EventTarget, Map<string, Set<unknown>>>} */
  const known = new WeakMap();

  /** @param {EventTarget} target @param {string} type @param {unknown} listener */
  function add(target, type, listener) {
    const types = known.get(target) ?? new Map();
    known.set(target, types.set(type, (types.get(type) ?? new Set()).add(listener)));
  }

  // listeners.c tells of those that were added before we came.
  addEventListener(`${channel}.listened`, (event) => {
    const [target, types] = /** @type {CustomEvent} */ (event).detail;
    for (const type of types) add(target, type, null);
  });

  const { prototype } = EventTarget;
  for (const name of /** @type {const} */ (['addEventListener', 'removeEventListener'])) {
    prototype[name] = new Proxy(prototype[name], {
      apply(change, target, args) {
        const result = apply(change, target, args);
        if (!target || typeof args[0] !== 'string' || !args[1]) return result;
        if (name === 'addEventListener') add(target, args[0], args[1]);
        else known.get(target)?.get(args[0])?.delete(args[1]);
        return result;
      },
    });
  }

  return (/** @type {EventTarget} */ target) => Object.fromEntries([
    ...[...known.get(target) ?? []].filter(([, listeners]) => listeners.size),
    ...HANDLERS.filter((type) => Reflect.get(target, `on${type}`)).map((type) => [type, true]),
  ]);
}
