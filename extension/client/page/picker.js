// Two functions that the worker runs in a page, each by itself: neither can use anything outside it.

/** @returns {import('../assistant.js').Attachment | undefined} */
export function readSelection() {
  const text = getSelection()?.toString().trim().slice(0, 8000).toWellFormed();
  return text ? { text, url: location.href } : undefined;
}

/**
 * Lets the user point at an element. A sheet over the page takes the click, so the page does not.
 * @param {string} hint @returns {Promise<import('../assistant.js').Attachment | undefined>}
 */
export function pickElement(hint) {
  const [host, sheet, outline, label] = Array.from({ length: 4 }, () => document.createElement('div'));
  host.dataset.bhPanel = 'picker';
  host.style.cssText = 'display: contents !important';
  sheet.style.cssText = 'all: initial; position: fixed; inset: 0; cursor: crosshair';
  outline.style.cssText = 'position: fixed; border-radius: 4px; outline: 2px solid #2f5be0; background: #2f5be022; display: none';
  label.style.cssText = `position: fixed; top: 16px; left: 50%; translate: -50%; padding: 9px 16px; border-radius: 20px;
    color: #fff; background: #1c2128; font: 14px system-ui, sans-serif; box-shadow: 0 4px 16px #0005`;
  label.textContent = hint;
  label.role = 'alert';
  Object.assign(sheet, { popover: 'manual', tabIndex: -1 }).append(outline, label);
  host.attachShadow({ mode: 'closed' }).append(sheet);
  document.documentElement.append(host);
  sheet.showPopover();
  sheet.focus({ preventScroll: true });

  /** @type {Element | undefined} */
  let chosen;

  /** @param {Element | null | undefined} element */
  function choose(element) {
    if (!element || element === document.documentElement || element.hasAttribute('data-bh-panel')) return;
    chosen = element;
    const { left, top, width, height } = element.getBoundingClientRect();
    Object.assign(outline.style, { display: 'block', left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
  }

  /** @param {MouseEvent} event */
  function chooseUnder({ clientX, clientY }) {
    const hit = document.elementsFromPoint(clientX, clientY).find((element) => !element.hasAttribute('data-bh-panel'));
    choose(hit?.closest('a, button') ?? hit);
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

  /** Never a field's value. @param {Element} element */
  function describe(element) {
    const names = ['aria-label', 'alt', 'placeholder', 'title'].map((name) => element.getAttribute(name));
    const text = [element instanceof HTMLElement && element.innerText.trim(), ...names].find(Boolean) || element.localName;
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
    /** @type {Record<string, (() => void) | undefined>} */
    const keys = {
      Escape: () => end(),
      Enter: () => end(chosen),
      ArrowUp: () => choose(chosen?.parentElement),
      ArrowDown: () => choose(chosen?.firstElementChild),
    };
    /** @template {keyof WindowEventMap} Type @param {Type} type @param {(event: WindowEventMap[Type]) => void} listener */
    const on = (type, listener) => addEventListener(type, (event) => event.isTrusted && listener(event), { capture: true, signal: listening.signal });
    /** @param {Event} event */
    function swallow(event) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
    on('pointermove', chooseUnder);
    on('focusin', () => choose(document.activeElement));
    on('scroll', () => choose(chosen));
    on('pagehide', () => end());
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
