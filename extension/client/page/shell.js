// The content script: the bubble, and the window around the panel's frame. It knows nothing of any
// chat. Its one element takes no room, and draws in the top layer from a closed shadow root.
(() => {
  const STYLE = `
    :host { all: initial !important; display: contents !important; }
    :host::before, :host::after { content: none !important; }
    @media print { .layer { display: none !important; } }
    [hidden] { display: none !important; }
    .layer { all: initial; position: fixed; top: 0; left: 0; width: 0; height: 0; color-scheme: light dark; }
    .layer.unseen { opacity: .001; }
    .dragging iframe { pointer-events: none !important; }
    button { all: unset; touch-action: none; }
    button:focus-visible { outline: 2px solid #6b93ff; outline-offset: 2px; }
    .bubble { position: fixed; display: grid; place-items: center; width: 52px; height: 52px; border-radius: 50%; cursor: pointer;
      background: #2f5be0; box-shadow: 0 4px 14px #0004; }
    .bubble:hover { background: #2449bd; }
    .bubble::after { position: absolute; top: -2px; right: -2px; width: 14px; height: 14px; border: 2px solid #fff; border-radius: 50%;
      color: #fff; font: 700 11px/14px sans-serif; text-align: center; }
    .busy::after { content: ''; background: #1a9a4a; }
    .asking::after { content: '!'; background: #c5221f; }
    .window { position: fixed; border-radius: 14px; background: light-dark(#fff, #1b1e24);
      box-shadow: 0 0 0 1px light-dark(#0002, #fff3), 0 12px 40px #0004; }
    iframe { display: block; width: 100%; height: 100%; border: 0; border-radius: inherit; outline: 0; }
    .grip { position: absolute; top: 4px; left: 4px; right: 210px; height: 40px; border-radius: 10px; cursor: move; }
    .edge { position: absolute; inset: -5px; touch-action: none; }
    .n { bottom: auto; height: 9px; cursor: ns-resize; } .s { top: auto; height: 9px; cursor: ns-resize; }
    .w { right: auto; width: 9px; cursor: ew-resize; } .e { left: auto; width: 7px; cursor: ew-resize; }
    .n.w, .s.e { width: 18px; height: 18px; cursor: nwse-resize; } .n.e, .s.w { width: 18px; height: 18px; cursor: nesw-resize; }`;
  const ICON = [
    [
      'M7.5 4h9A3.5 3.5 0 0 1 20 7.5v6a3.5 3.5 0 0 1-3.5 3.5H12l-4.5 3.3V17A3.5 3.5 0 0 1 4 13.5v-6A3.5 3.5 0 0 1 7.5 4z',
      '#fff',
    ],
    ['m9.2 7.2 6.6 2.8-2.8 1.1-1.2 2.9z', '#2f5be0'],
  ];
  const LEAST = { width: 320, height: 360 };
  const BUBBLE_PX = 52;
  const MARGIN_PX = 8;
  const STEP_PX = 20;
  /** A tab in the background draws no frames. */
  const FRAME_MS = 150;
  /** In case the worker is stopped before it says that the way is clear. */
  const LONGEST_ASIDE_MS = 60_000;
  /** The agent's presses under the panel are this far into their pixel, which tells them from a person's. */
  const AGENTS_FRACTION = 0.375;

  if (!(document.documentElement instanceof HTMLHtmlElement)) return;
  const layout = { bubbleRight: 20, bubbleBottom: 20, right: 20, bottom: 20, width: 420, height: 640 };
  /** @typedef {typeof layout} Layout */

  /** @template {keyof HTMLElementTagNameMap} Tag @param {Tag} tag @param {string} className */
  const make = (tag, className) => Object.assign(document.createElement(tag), { className });
  const [host, layer, bubble, pane, grip] = [
    document.createElement('div'),
    make('div', 'layer'),
    make('button', 'bubble'),
    make('div', 'window'),
    make('button', 'grip'),
  ];
  const root = host.attachShadow({ mode: 'closed' });
  /** Made at the first opening. @type {HTMLIFrameElement | undefined} */
  let frame;
  let wanted = false;
  /** @type {number | undefined} */
  let clearing;
  /** The pixel under the panel at which the agent may reach the page. @type {{x: number, y: number} | undefined} */
  let pinhole;
  /** Whether the user has said where the bubble goes. */
  let placed = false;

  /** @param {number} value @param {number} least @param {number} most */
  const clamp = (value, least, most) => Math.max(least, Math.min(value, most));

  /** What of `layout` fits in the viewport. */
  function fitted() {
    const [across, down] = [visualViewport?.width ?? innerWidth, visualViewport?.height ?? innerHeight].map(
      (length) => length * (visualViewport?.scale ?? 1),
    );
    const [width, height] = [
      Math.min(Math.max(layout.width, LEAST.width), across),
      Math.min(Math.max(layout.height, LEAST.height), down - 2 * MARGIN_PX),
    ];
    return {
      width,
      height,
      right: clamp(layout.right, 0, across - width),
      bottom: clamp(layout.bottom, MARGIN_PX, down - height - MARGIN_PX),
      bubbleRight: clamp(layout.bubbleRight, 0, across - BUBBLE_PX),
      bubbleBottom: clamp(layout.bubbleBottom, 0, down - BUBBLE_PX),
    };
  }

  function place() {
    const { width, height, right, bottom, bubbleRight, bubbleBottom } = fitted();
    // The page's CSS zoom is inherited.
    layer.style.zoom = String(1 / (host.parentElement?.currentCSSZoom ?? 1));
    pane.style.cssText = `width: ${width}px; height: ${height}px; right: ${right}px; bottom: ${bottom}px`;
    bubble.style.cssText = `right: ${bubbleRight}px; bottom: ${bubbleBottom}px`;
  }

  /** Many sites have a button of their own in that corner. */
  function avoidSitesButton() {
    if (placed || bubble.hidden || bubble.matches(':hover') || !host.isConnected) return;
    const { left, top } = bubble.getBoundingClientRect();
    const under = document
      .elementsFromPoint(left + BUBBLE_PX / 2, top + BUBBLE_PX / 2)
      .find((element) => element !== host);
    for (let element = under; element; element = element.parentElement ?? undefined) {
      const box = element.getBoundingClientRect();
      if (box.height > 3 * BUBBLE_PX) return;
      if (getComputedStyle(element).position === 'fixed') move({ bubbleBottom: innerHeight - box.top + MARGIN_PX });
    }
  }

  /** Some pages replace all that is in the root element. Outside a modal dialog, nothing takes input. */
  function mount() {
    if (!wanted) return host.remove();
    const parent = (!pane.hidden && [...document.querySelectorAll('dialog:modal')].at(-1)) || document.documentElement;
    if (parent && host.parentNode !== parent) {
      // Unlike append, moveBefore leaves the frame's document as it is.
      if (host.isConnected && 'moveBefore' in parent) /** @type {any} */ (parent).moveBefore(host, null);
      else parent.append(host);
      if (layer.matches(':popover-open')) layer.hidePopover();
      remounter.observe(parent.parentNode ?? parent, { childList: true });
    }
    if (host.isConnected && !layer.matches(':popover-open')) layer.showPopover();
    return undefined;
  }

  /** @param {{bubble: boolean, open: boolean, key?: string, status: string, layout?: Layout}} state */
  function show(state) {
    const hadFocus = !!root.activeElement;
    // A sandboxed page lets no frame run a script.
    const open = state.open && origin !== 'null';
    const toggled = pane.hidden === open;
    wanted = state.bubble || open;
    placed ||= !!state.layout;
    if (!layer.classList.contains('dragging')) Object.assign(layout, state.layout);
    if (open && !frame) {
      frame = Object.assign(make('iframe', ''), {
        src: chrome.runtime.getURL(`panel.html?${state.key}`),
        title: chrome.i18n.getMessage('assistant'),
      });
      // Focus that it was given while empty does not pass to the document that loads.
      frame.onload = () => root.activeElement === frame && frame?.contentWindow?.focus();
      grip.after(frame);
    }
    bubble.className = `bubble ${state.status}`;
    bubble.ariaLabel = chrome.i18n.getMessage(`bubble_${state.status}`);
    bubble.hidden = open;
    pane.hidden = !open;
    mount();
    place();
    avoidSitesButton();
    if (hadFocus && toggled) (open ? frame : bubble)?.focus({ preventScroll: true });
  }

  /** @param {string} command */
  async function ask(command) {
    try {
      show(await chrome.runtime.sendMessage({ command, layout }));
    } catch {
      // The extension was reloaded or removed, which leaves this script behind.
      wanted &&= !!chrome.runtime?.id;
      mount();
    }
  }

  /** @param {Partial<Layout>} news */
  function move(news) {
    Object.assign(layout, news);
    place();
  }

  /**
   * @param {HTMLElement} handle
   * @param {(from: Layout, dx: number, dy: number) => Partial<Layout>} change
   * @param {() => void} [onClick]
   */
  function draggable(handle, change, onClick) {
    let dragged = false;
    // That keeps the page's selection, which the user may want to attach.
    handle.onmousedown = (event) => event.preventDefault();
    handle.onclick = ({ isTrusted, detail }) => isTrusted && !(dragged && detail) && onClick?.();
    handle.onpointerdown = (start) => {
      if (start.button || !start.isTrusted) return;
      const from = fitted();
      dragged = false;
      handle.setPointerCapture(start.pointerId);
      layer.classList.add('dragging');
      handle.onpointermove = ({ clientX, clientY }) => {
        const [dx, dy] = [clientX - start.clientX, clientY - start.clientY];
        dragged ||= Math.hypot(dx, dy) > 4;
        if (dragged) move(change(from, dx, dy));
      };
    };
    handle.onlostpointercapture = () => {
      handle.onpointermove = null;
      layer.classList.remove('dragging');
      if (dragged) ask('layout');
    };
  }

  /** @param {Layout} from @param {number} dx @param {number} dy */
  const shifted = (from, dx, dy) => ({ right: from.right - dx, bottom: from.bottom - dy });

  /** @param {string} sides @returns {(from: Layout, dx: number, dy: number) => Partial<Layout>} */
  const resized = (sides) => (from, dx, dy) => {
    const width = Math.max(LEAST.width, from.width + (sides.includes('w') ? -dx : sides.includes('e') ? dx : 0));
    const height = Math.max(LEAST.height, from.height + (sides.includes('n') ? -dy : sides.includes('s') ? dy : 0));
    return {
      width,
      height,
      ...shifted(from, sides.includes('e') ? width - from.width : 0, sides.includes('s') ? height - from.height : 0),
    };
  };

  function drawIcon() {
    const svg = document.createElementNS('http://www.w3.org/2000/svg', 'svg');
    svg.setAttribute('viewBox', '0 0 24 24');
    svg.setAttribute('width', '32');
    for (const [d, fill] of ICON) {
      const path = svg.appendChild(document.createElementNS('http://www.w3.org/2000/svg', 'path'));
      path.setAttribute('d', d);
      path.setAttribute('fill', fill);
    }
    return svg;
  }

  /** Input is routed, and a screenshot taken, by the last frame drawn. */
  async function redrawn() {
    for (let frames = 0; frames < 3; frames++) {
      await new Promise((resolve) => {
        requestAnimationFrame(resolve);
        setTimeout(resolve, FRAME_MS);
      });
    }
  }

  /**
   * The panel never lets a press through, so the agent gets three pixels of it. Resolves to the point to use.
   * @param {{x: number, y: number}} point
   */
  async function pierce({ x, y }) {
    layer.style.clipPath = '';
    pinhole = document.elementFromPoint(x, y) === host ? { x: Math.floor(x), y: Math.floor(y) } : undefined;
    if (!pinhole) return { x, y };
    const { x: left, y: top } = pinhole;
    layer.style.clipPath = `path(evenodd, 'M-99 -99H99999V99999H-99ZM${left - 1} ${top - 1}h3v3h-3Z')`;
    await redrawn();
    return { x: left + AGENTS_FRACTION, y: top + AGENTS_FRACTION };
  }

  /** A person's press that meets the pinhole was aimed at the panel, which is told of it instead. */
  function guardPinhole() {
    let strayed = false;
    /** @param {MouseEvent} event */
    function passOn({ clientX, clientY }) {
      const { left, top } = pane.getBoundingClientRect();
      chrome.runtime.sendMessage({ command: 'strayed', x: clientX - left, y: clientY - top }).catch(() => {});
    }
    // The browser sends a press here, and not into the frame, when it goes by a pinhole that has just closed.
    pane.addEventListener('pointerdown', (event) => event.isTrusted && event.target === frame && passOn(event));
    for (const type of /** @type {const} */ ([
      'pointerdown',
      'mousedown',
      'pointerup',
      'mouseup',
      'click',
      'auxclick',
      'dblclick',
      'contextmenu',
    ])) {
      addEventListener(
        type,
        (event) => {
          const { clientX: x, clientY: y, isTrusted, target } = event;
          if (!isTrusted || (type === 'click' && !event.detail)) return;
          if (type === 'pointerdown') {
            const { left = 0, right = 0, top = 0, bottom = 0 } = (pane.hidden ? bubble : pane).getBoundingClientRect();
            strayed =
              !!pinhole &&
              target !== host &&
              x >= left &&
              x < right &&
              y >= top &&
              y < bottom &&
              [x, y].some((length) => Math.abs((length % 1) - AGENTS_FRACTION) > 0.05);
            if (strayed) passOn(event);
          }
          if (!strayed) return;
          event.preventDefault();
          event.stopImmediatePropagation();
        },
        true,
      );
    }
  }

  /** @type {Record<string, (message: any) => unknown>} */
  const ORDERS = {
    refresh: () => ask('state'),
    focus: () => ask('state').then(() => pane.hidden || frame?.focus()),
    pointer: pierce,
    hide() {
      layer.classList.add('unseen');
      return host.isConnected && redrawn();
    },
    pick() {
      layer.inert = true;
      layer.classList.add('unseen');
    },
    keys() {
      // Without this, Tab would lead in from the page's last control.
      for (const element of [bubble, grip, frame]) element?.setAttribute('tabindex', '-1');
      if (!(root.activeElement instanceof HTMLElement)) return false;
      root.activeElement.blur();
      window.focus();
      return redrawn();
    },
    clear() {
      layer.classList.remove('unseen');
      layer.inert = false;
      layer.style.clipPath = '';
      pinhole = undefined;
      for (const element of [bubble, grip, frame]) element?.removeAttribute('tabindex');
    },
  };

  chrome.runtime.onMessage.addListener((message, _, respond) => {
    clearTimeout(clearing);
    if (message.kind !== 'clear' && !layer.inert && message.kind !== 'pick')
      clearing = setTimeout(ORDERS.clear, LONGEST_ASIDE_MS);
    Promise.resolve(ORDERS[message.kind](message)).then((answer) => respond(answer || true));
    return true;
  });

  const sheet = new CSSStyleSheet();
  sheet.replaceSync(STYLE);
  root.adoptedStyleSheets = [sheet];
  host.dataset.bhPanel = '';
  layer.popover = 'manual';
  grip.ariaLabel = chrome.i18n.getMessage('grip');
  grip.onkeydown = (event) => {
    const [dx, dy] = [
      ['ArrowLeft', 'ArrowRight'],
      ['ArrowUp', 'ArrowDown'],
    ].map(([less, more]) => STEP_PX * (Number(event.key === more) - Number(event.key === less)));
    if (!dx && !dy) return;
    event.preventDefault();
    move((event.shiftKey ? resized('n w') : shifted)(fitted(), dx, dy));
    ask('layout');
  };
  draggable(grip, shifted);
  draggable(
    bubble,
    (from, dx, dy) => ({ bubbleRight: from.bubbleRight - dx, bubbleBottom: from.bubbleBottom - dy }),
    () => (origin === 'null' ? ask('side') : ask('open').then(() => frame?.focus())),
  );
  pane.append(
    grip,
    ...['n', 's', 'w', 'e', 'n w', 'n e', 's w', 's e'].map((sides) => {
      const edge = make('div', `edge ${sides}`);
      draggable(edge, resized(sides));
      return edge;
    }),
  );
  bubble.append(drawIcon());
  layer.append(bubble, pane);
  root.append(layer);
  // The page's own handlers have no business with these.
  for (const type of ['click', 'pointerdown', 'pointerup', 'mousedown', 'mouseup', 'keydown', 'keyup'])
    layer.addEventListener(type, (event) => event.stopPropagation());

  for (const left of document.querySelectorAll(':is(:root, dialog) > [data-bh-panel]')) left.remove();
  // A page that keeps removing it must not be fought in a loop of microtasks.
  const remounter = new MutationObserver(() => {
    if (document.documentElement) remounter.observe(document.documentElement, { childList: true });
    if (wanted && !host.isConnected) setTimeout(() => chrome.runtime?.id && mount(), FRAME_MS);
  });
  for (const parent of [document, document.documentElement]) remounter.observe(parent, { childList: true });
  addEventListener('toggle', ({ target }) => target instanceof HTMLDialogElement && mount(), true);
  addEventListener('resize', place);
  // A site's own button often comes seconds after the page.
  for (const ms of [1000, 4000, 12_000]) setTimeout(avoidSitesButton, ms);
  // For picker.js: each frame keeps a selection, and the user means that of the frame which they were last in.
  addEventListener('blur', () =>
    setTimeout(
      () =>
        document.activeElement instanceof HTMLIFrameElement &&
        Reflect.set(globalThis, 'lastFrame', document.activeElement.contentWindow),
    ),
  );
  document.addEventListener('selectstart', () => Reflect.deleteProperty(globalThis, 'lastFrame'));
  guardPinhole();
  addEventListener('pageshow', ({ persisted }) => persisted && ask('state'));
  ask('state');
})();
