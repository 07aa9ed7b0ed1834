// Runs in the page's own world, on one element. Development builds of React, Vue and Svelte leave on
// it where it was written, and the handlers that they call for it.

/**
 * Each key of the answer is for src/page/source/element_source.c.
 * @this {any}
 */
export function readComponent() {
  /** @param {any} node @param {string} start */
  const under = (node, start) => node[Reflect.ownKeys(node).find((key) => String(key).startsWith(start)) ?? ''];
  /** @param {any} type */
  const nameOf = (type) => type?.displayName ?? type?.__name ?? type?.name ?? type?.render?.name ?? type?.type?.name;

  /** @param {any} node */
  function origin(node) {
    const fiber = under(node, '__reactFiber$');
    const vue = node.__vueParentComponent?.type;
    const svelte = node.__svelte_meta?.loc;
    if (svelte) return { file: svelte.file, line: svelte.line };
    if (vue) return { component: nameOf(vue), file: vue.__file };
    if (!fiber) return undefined;
    // What a library's component drew was asked for by one of the page's own, further up.
    const owners = [];
    for (let at = fiber; at && owners.length < 8; at = at._debugOwner)
      owners.push({ component: nameOf(at._debugOwner?.type), stack: at._debugStack?.stack });
    const { fileName: file, lineNumber: line } = fiber._debugSource ?? {};
    return { component: owners[0].component, file, line, owners };
  }

  /** @type {Record<string, unknown>} */
  const answer = {};
  let found;
  for (let node = this, levels = 0; node instanceof Element; node = node.parentNode, levels++) {
    found ??= origin(node);
    const props = Object.entries(under(node, '__reactProps$') ?? {}).filter(([key]) => /^on[A-Z]/.test(key));
    const invokers = Object.entries(under(node, 'Symbol(_vei)') ?? Reflect.get(node, '_vei') ?? {});
    const delegated = Object.entries(under(node, 'Symbol(events)') ?? {});
    for (const [key, handler] of [...props, ...invokers, ...delegated]) {
      const type = key.replace(/^on(?=[A-Z])/, '').toLowerCase();
      if (levels < 8) answer[`${levels} ${type}`] = [handler?.value ?? handler].flat()[0];
    }
  }
  return { ...answer, origin: JSON.stringify(found ?? {}) };
}
