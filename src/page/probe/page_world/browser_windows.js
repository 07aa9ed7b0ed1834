// A window of the browser's own takes all input from its tab, and no tool can close it. While the
// agent acts, what would open one is answered here instead, and told. A person's own clicks are
// left alone. Like the hook, this runs in the page's own world.

/**
 * @param {ReturnType<typeof import('./hook.js').hook>} hooked
 * @param {boolean} isUsers whether this is the user's own browser
 */
export function guardWindows({ wrap, isAgents, hasPasskey, tell }, isUsers) {
  const { apply } = Reflect;
  /**
   * @param {object | undefined} owner
   * @param {string} name
   * @param {(proceed: () => any, ...args: any[]) => unknown} instead
   */
  const answer = (owner, name, instead) =>
    wrap(owner, name, (original, self, args) =>
      isAgents(!isUsers) ? instead(() => apply(original, self, args), ...args) : apply(original, self, args),
    );

  /** @param {string} url */
  function isForAnotherApplication(url) {
    const scheme = /^([a-z][\w+.-]*):/i.exec(url)?.[1] ?? 'http';
    const stops =
      isAgents(!isUsers) && !/^(https?|about|blob|data|javascript|file|chrome.*|view-source)$/i.test(scheme);
    if (stops) tell('application', url);
    return stops;
  }
  Reflect.get(window, 'navigation')?.addEventListener('navigate', (/** @type {any} */ event) => {
    if (event.cancelable && isForAnotherApplication(event.destination.url)) event.preventDefault();
  });
  addEventListener('click', (event) => {
    const link = event.composedPath().find((node) => node instanceof HTMLAnchorElement);
    if (link?.target && !event.defaultPrevented && isForAnotherApplication(link.href)) event.preventDefault();
  });
  answer(window, 'open', (proceed, url) => (isForAnotherApplication(`${url}`) ? null : proceed()));

  answer(window, 'print', () => tell('print', ''));

  for (const name of ['get', 'create']) {
    answer(window.CredentialsContainer?.prototype, name, (proceed, options) => {
      if (!options?.publicKey || options.mediation === 'conditional' || hasPasskey()) return proceed();
      tell('passkey', '');
      return Promise.reject(new DOMException('The prompt was dismissed.', 'NotAllowedError'));
    });
  }

  /** @type {[object | undefined, string, (options: any) => string][]} */
  const NEED_PERMISSION = [
    [window.Notification, 'requestPermission', () => 'notifications'],
    [Geolocation.prototype, 'getCurrentPosition', () => 'geolocation'],
    [Geolocation.prototype, 'watchPosition', () => 'geolocation'],
    [window.Clipboard?.prototype, 'readText', () => 'clipboard-read'],
    [window.Clipboard?.prototype, 'read', () => 'clipboard-read'],
    [window.MediaDevices?.prototype, 'getUserMedia', (wanted) => (wanted?.video ? 'camera' : 'microphone')],
  ];
  for (const [owner, method, permissionOf] of NEED_PERMISSION) {
    answer(owner, method, (proceed, options) => {
      const name = /** @type {PermissionName} */ (permissionOf(options));
      navigator.permissions.query({ name }).then(
        ({ state }) => state === 'granted' || tell('permission', name),
        () => {},
      );
      return proceed();
    });
  }
  // An editor may answer a paste by reading the clipboard, which would ask the user, or give it theirs.
  let pasted = { text: '', until: 0 };
  addEventListener(
    'paste',
    ({ isTrusted, clipboardData }) => {
      if (!isTrusted) pasted = { text: clipboardData?.getData('text/plain') ?? '', until: performance.now() + 2000 };
    },
    true,
  );
  answer(window.Clipboard?.prototype, 'read', (proceed) =>
    performance.now() < pasted.until ? Promise.resolve([]) : proceed(),
  );
  answer(window.Clipboard?.prototype, 'readText', (proceed) =>
    performance.now() < pasted.until ? Promise.resolve(pasted.text) : proceed(),
  );
  answer(window.Clipboard?.prototype, 'writeText', (proceed, text) => {
    tell('copied', text);
    return proceed();
  });

  answer(Document.prototype, 'execCommand', (proceed, command) => {
    const type = `${command}`.toLowerCase();
    if (type === 'copy' || type === 'cut') addEventListener(type, tellOfCopy);
    const done = proceed();
    removeEventListener(type, tellOfCopy);
    return done;
  });
  /** The browser copies nothing from a password field. @param {Event} event */
  function tellOfCopy(event) {
    const given = /** @type {ClipboardEvent} */ (event).clipboardData?.getData('text/plain');
    if (!document.activeElement?.matches('[type=password]')) tell('copied', given || `${getSelection()}`);
  }

  /** The inputs that wait for files, which nothing else would keep alive. @type {Set<HTMLInputElement>} */
  const choosing = new Set();
  // DevTools can give files only to an input, and take them only from a download.
  answer(
    window,
    'showOpenFilePicker',
    (_, options) =>
      new Promise((resolve, reject) => {
        const input = Object.assign(document.createElement('input'), { type: 'file', multiple: !!options?.multiple });
        choosing.clear();
        choosing.add(input);
        input.onchange = () =>
          resolve(
            [...(input.files ?? [])].map((file) => ({ kind: 'file', name: file.name, getFile: async () => file })),
          );
        input.oncancel = () => reject(new DOMException('No file was chosen.', 'AbortError'));
        input.click();
      }),
  );
  answer(window, 'showSaveFilePicker', async (_, options) => {
    const name = options?.suggestedName ?? 'download';
    async function createWritable() {
      /** @type {BlobPart[]} */
      const parts = [];
      /** @param {any} part */
      const write = async (part) => void parts.push(part?.type === 'write' ? part.data : part);
      const close = async () =>
        Object.assign(document.createElement('a'), {
          href: URL.createObjectURL(new Blob(parts)),
          download: name,
        }).click();
      return Object.assign(new WritableStream({ write, close }), { write, close });
    }
    return { kind: 'file', name, createWritable };
  });
}
