// What a control is known by, so that the person's own press on it can be matched with a step of the agent's that they
// denied. The probe imports this. Where there is no probe, the daemon and the extension put the function's own text in
// the page, so it may use nothing from outside itself.

export function controlMarks() {
  const CONTROL = `a,button,input,select,textarea,label,summary,canvas,[contenteditable],[onclick],[role=button],
    [role=link],[role=checkbox],[role=switch],[role^=menuitem],[role=option]`;
  const FIELD = 'textarea,select,[contenteditable],input:not([type=button],[type=submit],[type=image])';
  const CHOICE = 'select,[type=checkbox],[type=radio],[role=checkbox],[role=switch],[role=option]';

  /** A control keeps its mark when its label changes, as to "Retry". @type {WeakMap<Element, string>} */
  const marks = new WeakMap();

  /** The button that Enter in a field of this form presses. @param {HTMLFormElement | null | undefined} form */
  const submitterOf = (form) =>
    form
      ? [.../** @type {ParentNode} */ (form.getRootNode()).querySelectorAll('button,input')].find(
          (other) => Reflect.get(other, 'form') === form && /^(submit|image)$/.test(Reflect.get(other, 'type')),
        )
      : undefined;

  /** Through shadow roots. @param {Element} element @param {string} selector @returns {Element | null} */
  function around(element, selector) {
    const root = element.getRootNode();
    return element.closest(selector) ?? (root instanceof ShadowRoot ? around(root.host, selector) : null);
  }

  /** A number, so that no words of the page go to the daemon once the tab is the user's again. @param {string} text */
  const digest = (text) => String([...text].reduce((sum, one) => Math.imul(sum ^ one.charCodeAt(0), 16777619), 1));

  /** Empty for an element that is in no control. @param {Element} element */
  function markOfControl(element) {
    const control = around(element, CONTROL) ?? (getComputedStyle(element).cursor === 'pointer' ? element : null);
    if (control && !marks.has(control)) {
      const text = control.matches(FIELD) ? '' : control.textContent;
      const names = ['id', 'name', 'aria-label'].map((name) => control.getAttribute(name));
      // Each row has a "Delete" of its own.
      const row = around(control, 'tr,li,[role=row]')?.textContent;
      const words = [control.localName, ...names, text, row].map((part) => part?.replace(/\s+/g, '').slice(0, 80));
      marks.set(control, digest(words.join()));
    }
    return (control && marks.get(control)) ?? '';
  }

  /** "e" for a press that edits a field and "p" for any other, and then its control's mark. @param {Event} event */
  function describePress(event) {
    const [element] = event.composedPath();
    const key = Reflect.get(event, 'key');
    if (!(element instanceof Element) || /^(Tab|Escape|Shift|Control|Alt|Meta|Arrow.*|Page.*)$/.test(key)) return 'p';
    const submitter = key === 'Enter' && element instanceof HTMLInputElement && submitterOf(element.form);
    const control = around(element, 'label,input,select') ?? element;
    const edits = around((control instanceof HTMLLabelElement && control.control) || element, key ? FIELD : CHOICE);
    return (edits ? 'e' : 'p') + markOfControl(submitter || element);
  }

  /** @param {string} binding the name of the function that is told of each press */
  function watchPresses(binding) {
    if (Reflect.has(globalThis, 'watchesPresses')) return;
    Reflect.set(globalThis, 'watchesPresses', true);
    for (const type of ['pointerdown', 'keydown'])
      addEventListener(
        type,
        (event) => event.isTrusted && Reflect.get(globalThis, binding)?.(describePress(event)),
        true,
      );
  }

  return { submitterOf, markOfControl, describePress, watchPresses };
}
