// Runs in the page's own world. It tells the probe which timers and errands an
// action started and which elements have listeners, and changes nothing that the page does (but see
// browser_windows.js and stand_ins.js). The page could forge its answers, so they are hints.

/**
 * @typedef {(owner: object | undefined, name: string, call: (original: Function, self: any, args: any[]) => unknown) =>
 *   void} Wrap
 */

/**
 * @param {string} channel the type of the events that the probe asks with
 * @param {(target: EventTarget) => Record<string, unknown>} listenersOf DevTools' getEventListeners
 */
export function hook(channel, listenersOf) {
  // Taken before the page can replace them.
  const { apply, ownKeys } = Reflect;
  const { addEventListener: listen, dispatchEvent: dispatch } = EventTarget.prototype;
  const { composedPath, stopImmediatePropagation } = Event.prototype;
  const { setTimeout: later, queueMicrotask: soon, CustomEvent: Answer } = window;
  const sourceOf = Function.prototype.toString;
  const now = performance.now.bind(performance);

  /**
   * Why code runs. `action` is the number of the action behind it, or 0; `period` is set when it
   * repeats; `since` is when a chain of repeats began.
   * @typedef {{action: number, period: number, key: string, since: number, repeats: number}} Cause
   */
  /** @type {Cause | null} */
  let running = null;
  // Loading the document is the first action.
  let action = 1;
  let armed = document.readyState === 'loading';
  let longestMs = 500;
  /** While a harvest scrolls, longer timers count: a feed may rest before it asks for more. */
  let scrollingMs = 0;
  /**
   * The timers that were set while a harvest scrolled, and are too long even for that; and the late ones of loading.
   * @type {Set<string>}
   */
  const putOff = new Set();
  /** @type {Map<string, Cause>} */
  const pending = new Map();
  /**
   * How often and when each kind of timer was set with no action behind it.
   * @type {Map<string, {count: number, at: number}>}
   */
  const habits = new Map();

  /** Promise reactions inherit a cause: it ends a few microtasks after its callback. @param {Cause} cause */
  function leave(cause, hops = 12) {
    if (hops) soon(() => leave(cause, hops - 1));
    else if (running === cause) running = null;
  }

  /** @param {string} key @param {number} delay @returns {Cause} */
  function causeFor(key, delay) {
    const again = running?.key === key ? running : null;
    // After a response or a message the cause is lost. It is the action's, unless this is a poll.
    const habit = habits.get(key);
    const count = habit && now() - habit.at < 3000 ? habit.count : 0;
    const caused = armed && (running ? running.action === action : count < 2);
    if (!armed && !running && delay >= 50) {
      if (habits.size > 200) habits.clear();
      habits.set(key, { count: count + 1, at: now() });
    } else if (!caused && habit && count) {
      habit.at = now();
    }
    return {
      action: caused ? action : 0,
      period: again ? Math.max(delay, 16) : 0,
      key,
      since: again?.since ?? now(),
      repeats: again ? again.repeats + 1 : 0,
    };
  }

  /** A timer that keeps setting itself is a ticker, sooner when loading started it. @param {Cause} cause */
  const isEndless = (cause) => (action === 1 ? cause.repeats >= 1 : cause.repeats >= 2 && now() - cause.since > 1200);

  /**
   * An application may sit out a debounce, and set that once more, before it fills its frame.
   * @param {Cause} cause @param {number} delay
   */
  const mayEndLoading = (cause, delay) => action === 1 && cause.repeats <= 1 && delay >= 100 && delay <= 1500;

  /** What each of our wrappers stands for. @type {WeakMap<object, Function>} */
  const originals = new WeakMap();
  const { get: originalOf } = WeakMap.prototype;

  /** Replaces a function, if it is there, with one that has its name and its source. @type {Wrap} */
  function wrap(owner, name, call) {
    const original = owner && Reflect.get(owner, name);
    if (!owner || !original) return;
    const wrapper = new Proxy(original, { apply: call });
    originals.set(wrapper, originals.get(original) ?? original);
    Reflect.set(owner, name, wrapper);
  }
  wrap(Function.prototype, 'toString', (toString, self, args) =>
    apply(toString, apply(originalOf, originals, [self]) ?? self, args),
  );

  /** @param {'setTimeout' | 'setInterval' | 'requestAnimationFrame'} name @param {string} kind */
  function watchSetter(name, kind) {
    wrap(window, name, (set, self, args) => {
      const callback = args[0];
      if (typeof callback !== 'function') return apply(set, self, args);
      const delay = typeof args[1] === 'number' && args[1] > 0 ? args[1] : 0;
      const cause = causeFor(`${kind}${delay} ${apply(sourceOf, callback, []).length}`, delay);
      if (name === 'setInterval') cause.period = Math.max(delay, 16);
      if (isEndless(cause) || (name === 'setInterval' && (action === 1 || delay > longestMs))) cause.action = 0;
      /** @param {unknown} receiver @param {unknown[]} values */
      const run = (receiver, values) => {
        if (name === 'setInterval' && cause.action) {
          cause.repeats++;
          if (isEndless(cause) || cause.action !== action) cause.action = 0;
        }
        if (name !== 'setInterval' || !cause.action) pending.delete(kind + id);
        putOff.delete(kind + id);

        running = cause;
        try {
          return apply(callback, receiver, values);
        } finally {
          leave(cause);
        }
      };
      // C looks for the first two names in the stack of a request. An interval outlives its action.
      const wrappers = {
        /** @param {unknown[]} values */
        bhCaused(...values) {
          return run(this, values);
        },
        /** @param {unknown[]} values */
        bhBackground(...values) {
          return run(this, values);
        },
        /** @param {unknown[]} values */
        bhUndecided(...values) {
          return run(this, values);
        },
      };
      args[0] = !cause.action
        ? wrappers.bhBackground
        : name === 'setInterval'
          ? wrappers.bhUndecided
          : wrappers.bhCaused;
      const id = apply(set, self, args);
      if (cause.action && delay <= Math.max(longestMs, scrollingMs)) pending.set(kind + id, cause);
      else if ((cause.action && scrollingMs) || (name === 'setTimeout' && mayEndLoading(cause, delay)))
        putOff.add(kind + id);
      return id;
    });
  }

  /** @param {'clearTimeout' | 'clearInterval' | 'cancelAnimationFrame'} name @param {string} kind */
  function watchClearer(name, kind) {
    wrap(window, name, (clear, self, args) => {
      if (typeof args[0] === 'number') for (const timers of [pending, putOff]) timers.delete(kind + args[0]);
      return apply(clear, self, args);
    });
  }

  watchSetter('setTimeout', 't');
  watchSetter('setInterval', 't');
  watchSetter('requestAnimationFrame', 'f');
  watchClearer('clearTimeout', 't');
  watchClearer('clearInterval', 't');
  watchClearer('cancelAnimationFrame', 'f');

  let errands = 0;
  /** Workers that have let a message go unanswered. @type {WeakSet<EventTarget>} */
  const silent = new WeakSet();

  /**
   * The action goes on until one of the events `ends` comes, or for 0.8 s.
   * @param {EventTarget} target
   * @param {string[]} ends
   */
  function awaitErrand(target, ends) {
    if (!armed || silent.has(target) || ++errands > 50) return;
    const key = `e${action} ${errands}`;
    pending.set(key, { action, period: 0, key, since: 0, repeats: 0 });
    for (const type of ends) apply(listen, target, [type, () => pending.delete(key), { once: true }]);
    later(() => pending.delete(key) && silent.add(target), 800);
  }

  /** @param {object} prototype @param {string} name @param {(self: EventTarget, result: EventTarget) => void} after */
  function watchMethod(prototype, name, after) {
    wrap(prototype, name, (method, self, args) => {
      const result = apply(method, self, args);
      after(self, result);
      return result;
    });
  }

  const mayBeCaused = () => !running || running.action === action;
  watchMethod(IDBFactory.prototype, 'open', (_, request) => {
    if (mayBeCaused()) awaitErrand(request, ['success', 'error']);
  });
  watchMethod(IDBDatabase.prototype, 'transaction', (_, work) => {
    if (mayBeCaused()) awaitErrand(work, ['complete', 'abort']);
  });
  // Some workers are talked to all the time, so here the cause must be known.
  watchMethod(Worker.prototype, 'postMessage', (worker) => {
    if (running?.action === action) awaitErrand(worker, ['message']);
  });

  /** @param {Event} event */
  function onInput(event) {
    if (!armed || !event.isTrusted) return;
    const cause = (running = { action, period: 0, key: 'input', since: 0, repeats: 0 });
    later(() => leave(cause, 0));
  }

  /** @type {WeakMap<EventTarget, ElementInternals>} */
  const internalsOf = new WeakMap();
  watchMethod(HTMLElement.prototype, 'attachInternals', (element, internals) =>
    internalsOf.set(element, /** @type {never} */ (internals)),
  );

  /** What the page has asked of the browser. @type {{kind: string, detail: string}[]} */
  const asked = [];
  let hasPasskey = false;

  /** Each answers a question about one node, or gives nothing. @type {Record<string, (node: any) => unknown>} */
  const ABOUT = {
    listens(node) {
      const types = listenersOf(node);
      // A framework's root listens for everything, and marks the elements that really react.
      if (ownKeys(types).length > 24) return undefined;
      if (
        types.click ||
        types.dblclick ||
        types.mousedown ||
        types.mouseup ||
        types.pointerdown ||
        types.pointerup ||
        types.contextmenu
      )
        return 'press';
      return (types.mouseover || types.mouseenter || types.pointerover || types.pointerenter) && 'hover';
    },
    wheels: (node) => (listenersOf(node).wheel || listenersOf(node).mousewheel) && 'yes',
    awaitsChange: (node) => listenersOf(node).change && 'yes',
    asked: () => JSON.stringify(asked.splice(0)),
    aria(node) {
      const internals = internalsOf.get(node);
      if (!internals) return undefined;
      const names = ownKeys(ElementInternals.prototype)
        .map(String)
        .filter((name) => /^(role|aria)/.test(name));
      const given = names.map((name) => [name.replace('aria', 'aria-').toLowerCase(), Reflect.get(internals, name)]);
      const labels = [...(Reflect.get(internals, 'ariaLabelledByElements') ?? [])];
      if (labels.length) given.push(['aria-label', labels.map((label) => label.textContent).join(' ')]);
      return JSON.stringify(Object.fromEntries(given.filter(([, value]) => typeof value === 'string')));
    },
    /** Editor libraries draw only the lines on screen, but leave their model on an element or in a global. */
    editor(node) {
      for (let at = node, levels = 0; at && levels < 5; at = at.parentElement, levels++) {
        const view = (at.cmView ?? at.cmTile)?.view;
        const model = at.CodeMirror ?? at.env?.editor;
        if (view || model) return view ? `${view.state.doc}` : model.getValue();
      }
      return Reflect.get(window, 'monaco')
        ?.editor?.getEditors?.()
        .find((/** @type {any} */ one) => one.getDomNode()?.contains(node))
        ?.getValue();
    },
  };

  /** @param {Event} event */
  function onQuestionAbout(event) {
    apply(stopImmediatePropagation, event, []);
    const node = /** @type {FocusEvent} */ (event).relatedTarget ?? apply(composedPath, event, [])[0];
    let answer;
    try {
      answer = ABOUT[event.type.slice(channel.length + 1)](node);
    } catch {
      return; // the page's objects are not what their names suggest
    }
    if (typeof answer === 'string') apply(dispatch, window, [new Answer(`${channel}.answer`, { detail: answer })]);
  }

  /** @param {EventTarget} root */
  function answerAt(root) {
    for (const question in ABOUT) apply(listen, root, [`${channel}.${question}`, onQuestionAbout, true]);
  }

  /** @param {Event} event */
  function onQuestion(event) {
    const question = /** @type {CustomEvent} */ (event).detail;
    let answer = '';
    if (question === 'pending') {
      answer = `${pending.size}`;
    } else if (question === 'putOff') {
      answer = `${putOff.size}`;
    } else if (question === 'passkey') {
      hasPasskey = true;
    } else if (question === 'scrolling' || question === 'scrolled') {
      scrollingMs = question === 'scrolling' ? 5000 : 0;
    } else if (question === 'cause') {
      answer = running ? `${running.action === action && armed ? -1 : running.period}` : '0';
    } else if (typeof question === 'number') {
      armed = question > 0;
      longestMs = question;
      action++;
      errands = scrollingMs = 0;
      pending.clear();
      putOff.clear();
    }
    apply(stopImmediatePropagation, event, []);
    apply(dispatch, window, [new Answer(`${channel}.answer`, { detail: answer })]);
  }

  /** C hands over closed roots, whose events the window cannot follow. @param {CustomEvent} event */
  const onRoot = (event) => answerAt(event.detail);

  /** @type {[string, (event: any) => void][]} */
  const others = [];

  function listenToWindow() {
    for (const [type, listener] of others) apply(listen, window, [type, listener, true]);
    apply(listen, window, [channel, onQuestion, true]);
    answerAt(window);
    apply(listen, window, [`${channel}.root`, onRoot, true]);
    for (const type of ['pointerout', 'pointerover', 'pointerdown', 'pointerup', 'keydown', 'keyup', 'beforeinput']) {
      apply(listen, window, [type, onInput, { capture: true, passive: true }]);
    }
  }
  listenToWindow();
  // document.open() drops every listener along with the root element.
  new MutationObserver(listenToWindow).observe(document, { childList: true });

  return {
    wrap,
    /** Listens on the window for good. @param {string} type @param {(event: any) => void} listener */
    on(type, listener) {
      others.push([type, listener]);
      apply(listen, window, [type, listener, true]);
    },
    hasPasskey: () => hasPasskey,
    /** A load that nobody has touched yet may be the agent's too. @param {boolean} orLoad */
    isAgents: (orLoad) => armed && (action > 1 || (orLoad && now() < 5000 && !navigator.userActivation.hasBeenActive)),
    /** @param {string} kind @param {string} detail */
    tell: (kind, detail) => void (asked.length < 5 && asked.push({ kind, detail: `${detail}`.slice(0, 300) })),
  };
}
