// Stands in for DevTools' getEventListeners, which an extension's session is not given. Like the
// hook, it runs in the page's own world, and what it says is a hint.

/** @param {string} channel the hook's */
export function trackListeners(channel) {
  // Taken before the page can replace them; below, no method of a built-in is looked up.
  const { apply, get } = Reflect;
  const { get: recall, set: remember } = WeakMap.prototype;
  const HANDLERS = [
    'click',
    'dblclick',
    'mousedown',
    'mouseup',
    'pointerdown',
    'pointerup',
    'contextmenu',
    'mouseover',
    'mouseenter',
    'change',
    'wheel',
  ];
  /** How many listeners each target has, by type. @type {WeakMap<EventTarget, Record<string, number>>} */
  const known = new WeakMap();

  /** @param {EventTarget} target @param {string} type @param {number} more */
  function count(target, type, more) {
    /** @type {Record<string, number>} */
    const types = apply(recall, known, [target]) ?? { __proto__: null };
    apply(remember, known, [target, types]);
    types[type] = (types[type] ?? 0) + more;
    if (types[type] < 1) delete types[type];
  }

  // listeners.c tells of those that were added before we came.
  addEventListener(`${channel}.listened`, (event) => {
    const { target, types } = /** @type {CustomEvent} */ (event).detail;
    for (let i = 0; i < types.length; i++) count(target, types[i], 1);
  });

  const { prototype } = EventTarget;
  for (const name of /** @type {const} */ (['addEventListener', 'removeEventListener'])) {
    prototype[name] = new Proxy(prototype[name], {
      apply(change, target, args) {
        const result = apply(change, target, args);
        if (target && typeof args[0] === 'string' && args[1])
          count(target, args[0], name === 'addEventListener' ? 1 : -1);
        return result;
      },
    });
  }

  return (/** @type {EventTarget} */ target) => {
    const types = { ...apply(recall, known, [target]) };
    for (let i = 0; i < HANDLERS.length; i++) if (get(target, `on${HANDLERS[i]}`)) types[HANDLERS[i]] = 1;
    return types;
  };
}
