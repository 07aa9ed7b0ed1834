// Two functions that the worker runs in a page, each by itself: neither can use anything outside it.

/**
 * `place` is that of the page's frame which this document is in, or -1; `meant` that of the frame which the user was
 * last in.
 */
export function readSelection() {
  /** @type {Window} */
  let outer = window;
  while (outer.parent !== top) outer = outer.parent;
  const frames = Array.from({ length: outer.parent.length }, (_, i) => outer.parent[i]);
  const text = getSelection()?.toString().trim().slice(0, 8000).toWellFormed();
  const last =
    document.activeElement instanceof HTMLIFrameElement
      ? document.activeElement.contentWindow
      : Reflect.get(globalThis, 'lastFrame');
  return { text, url: location.href, place: frames.indexOf(outer), meant: frames.indexOf(last) };
}

/**
 * Lets the user point at an element. A sheet over the page takes the click, so the page does not.
 * @param {string} hint @returns {Promise<import('../chat/assistant.js').Attachment | undefined>}
 */
export function pickElement(hint) {
  const [host, sheet, outline, label] = Array.from({ length: 4 }, () => document.createElement('div'));
  host.dataset.bhPanel = 'picker';
  host.style.cssText = 'display: contents !important';
  sheet.style.cssText = 'all: initial; position: fixed; inset: 0; cursor: crosshair';
  outline.style.cssText =
    'position: fixed; border-radius: 4px; outline: 2px solid #2f5be0; background: #2f5be022; display: none';
  label.style.cssText = `position: fixed; top: 16px; left: 50%; translate: -50%; padding: 9px 16px; border-radius: 20px;
    color: #fff; background: #1c2128; font: 14px system-ui, sans-serif; box-shadow: 0 4px 16px #0005`;
  label.textContent = hint;
  label.role = 'alert';
  label.hidden = window !== top;
  Object.assign(sheet, { popover: 'manual', tabIndex: -1 }).append(outline, label);
  host.attachShadow({ mode: 'closed' }).append(sheet);
  document.documentElement.append(host);
  sheet.showPopover();
  if (window === top) sheet.focus({ preventScroll: true });

  /** @type {Element | undefined} */
  let chosen;

  /** @param {Element | null | undefined} element */
  function choose(element) {
    if (!element || element === document.documentElement || element.hasAttribute('data-bh-panel')) return;
    chosen = element;
    const { left, top, width, height } = element.getBoundingClientRect();
    Object.assign(outline.style, {
      display: 'block',
      left: `${left}px`,
      top: `${top}px`,
      width: `${width}px`,
      height: `${height}px`,
    });
  }

  /** @param {MouseEvent} event */
  function chooseUnder({ clientX, clientY }) {
    const hit = document.elementsFromPoint(clientX, clientY).find((element) => !element.hasAttribute('data-bh-panel'));
    choose(hit?.closest('a, button') ?? hit);
    // A frame has a picker of its own, so the sheet opens over it.
    const { left, top: above, width, height } = hit?.getBoundingClientRect() ?? new DOMRect();
    sheet.style.clipPath =
      hit instanceof HTMLIFrameElement && /^(http|about:|$)/.test(hit.src) && !hit.hasAttribute('sandbox')
        ? `path(evenodd, 'M0 0H99999V99999H0ZM${left} ${above}h${width}v${height}h${-width}Z')`
        : '';
  }

  /** By place, since class names may be scrambled. @param {Element} element @returns {string} */
  function selectorOf(element) {
    const id = `#${CSS.escape(element.getAttribute('id') ?? '')}`;
    if (id !== '#' && document.querySelectorAll(id).length === 1) return id;
    const parent = element.parentElement;
    if (!parent || element === document.body) return element.localName;
    let place = 1;
    for (let other = element.previousElementSibling; other; other = other.previousElementSibling) place++;
    return `${selectorOf(parent)} > ${CSS.escape(element.localName)}:nth-child(${place})`;
  }

  /** What is drawn of a node, shadow roots included. @param {Node} node @returns {string} */
  function textOf(node) {
    if (!(node instanceof HTMLElement)) return node instanceof Text ? node.data : '';
    if (!node.checkVisibility() && getComputedStyle(node).display !== 'contents') return '';
    if (node.matches('textarea, select')) return '';
    const shadow = chrome.dom.openOrClosedShadowRoot(node);
    const isPlain =
      !shadow &&
      !(node instanceof HTMLSlotElement) &&
      ![...node.querySelectorAll('*')].some(({ localName }) => /-|^slot$/.test(localName));
    if (isPlain) return node.innerText;
    const kids =
      node instanceof HTMLSlotElement && node.assignedNodes().length
        ? node.assignedNodes()
        : [...(shadow ?? node).childNodes];
    return kids
      .map((kid) => textOf(kid).trim())
      .filter(Boolean)
      .join(' ');
  }

  /** Never a field's value. @param {Element} element */
  function describe(element) {
    const labels = [
      ...(Reflect.get(element, 'labels') ?? []),
      ...(element
        .getAttribute('aria-labelledby')
        ?.split(' ')
        .map((id) => document.getElementById(id)) ?? []),
    ];
    const names = ['aria-label', 'alt', 'placeholder', 'title'].map((name) => element.getAttribute(name));
    const text =
      [
        textOf(element).trim(),
        labels
          .map((one) => (one ? textOf(one) : ''))
          .join(' ')
          .trim(),
        ...names,
      ].find(Boolean) || element.localName;
    return { text: text.slice(0, 8000).toWellFormed(), selector: selectorOf(element), url: location.href };
  }

  return new Promise((resolve) => {
    const listening = new AbortController();
    /** @param {Element} [element] */
    function end(element) {
      listening.abort();
      host.remove();
      resolve(element && describe(element));
    }
    Reflect.set(globalThis, 'endPicking', () => end());
    /** @type {Record<string, (() => void) | undefined>} */
    const keys = {
      Escape: () => end(),
      Enter: () => end(chosen),
      ArrowUp: () => choose(chosen?.parentElement),
      ArrowDown: () => choose(chosen?.firstElementChild),
    };
    /**
     * @template {keyof WindowEventMap} Type
     * @param {Type} type
     * @param {(event: WindowEventMap[Type]) => void} listener
     */
    const on = (type, listener) =>
      addEventListener(type, (event) => event.isTrusted && listener(event), {
        capture: true,
        signal: listening.signal,
      });
    /** @param {Event} event */
    function swallow(event) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
    on('pointermove', chooseUnder);
    on('focusin', () => choose(document.activeElement));
    on('scroll', () => choose(chosen));
    on('pagehide', () => window === top && end());
    sheet.onpointerleave = () => window === top || (outline.style.display = 'none');
    for (const type of /** @type {const} */ (['pointerdown', 'pointerup', 'mousedown', 'mouseup'])) on(type, swallow);
    on('click', (event) => {
      swallow(event);
      if (!chosen) chooseUnder(event);
      end(chosen);
    });
    on('keydown', (event) => {
      if (keys[event.key]) swallow(event);
      keys[event.key]?.();
    });
  });
}
