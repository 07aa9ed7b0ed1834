// The browser can give a permission only to every tab of an origin. So it is never asked to: this
// tab's pages are told here that they have it, and get a stand-in for what it would open, never the
// real thing. stand_ins.c says what is given. Like the hook, this runs in the page's own world.

/**
 * @typedef {object} Given
 * @property {{latitude: number, longitude: number, accuracy: number}} [position] for every origin
 * @property {{origin: string, name: string}[]} grants by the origin of the tab's page
 */

/** @param {ReturnType<typeof import('./hook.js').hook>} hooked @param {string} channel */
export function standIn({ wrap, on }, channel) {
  const { apply } = Reflect;
  const { setTimeout: later } = window;
  /** @type {Given} */
  const NOTHING = { grants: [] };
  let given = NOTHING;
  /** @type {((message: string) => void) | undefined} */
  let binding;

  /** A frame has what the page has and passes on to it. @param {string} name */
  function has(name) {
    if (given === NOTHING || !isSecureContext) return false;
    const top = [...location.ancestorOrigins].at(-1) ?? origin;
    const pageHas =
      (name === 'geolocation' && !!given.position) ||
      given.grants.some((grant) => grant.name === name && grant.origin === top);
    const policy = Reflect.get(document, 'permissionsPolicy') ?? Reflect.get(document, 'featurePolicy');
    return pageHas && (policy?.features().includes(name) ? policy.allowsFeature(name) : origin === top);
  }

  /**
   * @param {object | undefined} owner
   * @param {string} method
   * @param {string} name
   * @param {(...args: any[]) => unknown} instead
   */
  const answer = (owner, method, name, instead) =>
    wrap(owner, method, (original, self, args) => (has(name) ? instead(...args) : apply(original, self, args)));

  /** @param {object | undefined} owner @param {string} property @param {(self: any) => string | undefined} nameOf */
  function readAsGranted(owner, property, nameOf) {
    const descriptor = owner && Reflect.getOwnPropertyDescriptor(owner, property);
    if (!descriptor) return;
    wrap(descriptor, 'get', (get, self) => (has(nameOf(self) ?? '') ? 'granted' : apply(get, self, [])));
    Reflect.defineProperty(owner, property, descriptor);
  }

  /** @type {WeakMap<PermissionStatus, string>} */
  const names = new WeakMap();
  /** @type {Set<WeakRef<PermissionStatus>>} */
  const statuses = new Set();
  const collected = new FinalizationRegistry((/** @type {WeakRef<PermissionStatus>} */ ref) => statuses.delete(ref));
  readAsGranted(window.PermissionStatus?.prototype, 'state', (status) => names.get(status));
  wrap(window.Permissions?.prototype, 'query', (query, self, args) =>
    apply(query, self, args).then((/** @type {PermissionStatus} */ status) => {
      const ref = new WeakRef(status);
      names.set(status, args[0].name);
      statuses.add(ref);
      collected.register(status, ref);
      return status;
    }),
  );

  /**
   * An object of one of the browser's classes, which have no constructors.
   * @param {Function} type
   * @param {object} values
   */
  const instanceOf = (type, values) =>
    Object.create(type.prototype, Object.getOwnPropertyDescriptors({ ...values, toJSON: () => values }));

  /** @typedef {[PositionCallback, PositionErrorCallback?]} Callbacks */
  /** @param {Callbacks} callbacks */
  function locate([succeed, fail]) {
    const [code, message] = has('geolocation') ? [2, 'No position is emulated'] : [1, 'User denied Geolocation'];
    if (code === 1 || !given.position) return fail?.(instanceOf(GeolocationPositionError, { code, message }));
    const unknown = { altitude: null, altitudeAccuracy: null, heading: null, speed: null };
    const coords = instanceOf(GeolocationCoordinates, { ...given.position, ...unknown });
    return succeed(instanceOf(GeolocationPosition, { coords, timestamp: Date.now() }));
  }

  /** @type {Map<number, Callbacks>} */
  const watches = new Map();
  // Far from the browser's own ids, which count from 1.
  let lastWatch = 2 ** 30;
  /** @param {number} id */
  const tellWatch = (id) =>
    later(() => {
      const callbacks = watches.get(id);
      if (!has('geolocation')) watches.delete(id);
      if (callbacks) locate(callbacks);
    });
  answer(Geolocation.prototype, 'getCurrentPosition', 'geolocation', (succeed, fail) => {
    later(() => locate([succeed, fail]));
  });
  answer(Geolocation.prototype, 'watchPosition', 'geolocation', (succeed, fail) => {
    watches.set(++lastWatch, [succeed, fail]);
    tellWatch(lastWatch);
    return lastWatch;
  });
  wrap(Geolocation.prototype, 'clearWatch', (clear, self, args) =>
    watches.delete(args[0]) ? undefined : apply(clear, self, args),
  );

  readAsGranted(window.Notification, 'permission', () => 'notifications');
  answer(window.Notification, 'requestPermission', 'notifications', async (callback) => {
    if (callback) later(() => callback('granted'));
    return 'granted';
  });
  answer(window.ServiceWorkerRegistration?.prototype, 'showNotification', 'notifications', async () => {});
  let quietsNotifications = false;
  /** The browser shows none, and says so with an error. */
  function quietNotifications() {
    quietsNotifications = true;
    window.Notification = new Proxy(Notification, {
      construct(type, args, subtype) {
        const notification = Reflect.construct(type, args, subtype);
        notification.addEventListener('error', (/** @type {Event} */ event) => {
          if (!has('notifications')) return;
          event.stopImmediatePropagation();
          notification.dispatchEvent(new Event('show'));
        });
        return notification;
      },
    });
  }

  function greyPicture() {
    const canvas = Object.assign(document.createElement('canvas'), { width: 640, height: 480 });
    const paint = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
    const [track] = canvas.captureStream().getTracks();
    paint.fillStyle = 'grey';
    (function draw() {
      paint.fillRect(0, 0, canvas.width, canvas.height);
      if (track.readyState === 'live') later(draw, 200);
    })();
    return track;
  }
  const silence = () => new AudioContext().createMediaStreamDestination().stream.getTracks()[0];
  wrap(window.MediaDevices?.prototype, 'getUserMedia', (original, self, args) => {
    const wanted = [args[0]?.video && 'camera', args[0]?.audio && 'microphone'].filter(Boolean);
    if (!wanted.length || !wanted.every(has)) return apply(original, self, args);
    return Promise.resolve(new MediaStream(wanted.map((name) => (name === 'camera' ? greyPicture() : silence()))));
  });
  answer(Navigator.prototype, 'requestMIDIAccess', 'midi', async (options) =>
    Object.assign(new EventTarget(), { inputs: new Map(), outputs: new Map(), sysexEnabled: !!options?.sysex }),
  );
  for (const method of ['persist', 'persisted'])
    answer(window.StorageManager?.prototype, method, 'persistent-storage', async () => true);

  // The tab has a clipboard of its own, which C keeps: the text that was last copied in it.
  /** @param {string} text */
  const copy = (text) => binding?.(`copy ${text}`);
  /** @param {string} method @param {(data: any) => Promise<string>} textOf */
  const noteWriting = (method, textOf) =>
    wrap(window.Clipboard?.prototype, method, async (write, self, args) => {
      await apply(write, self, args).catch((/** @type {Error} */ error) => {
        if (error.name !== 'NotAllowedError' || !has('clipboard-write')) throw error;
      });
      copy(await textOf(args[0]).catch(() => ''));
    });
  noteWriting('writeText', async (text) => `${text}`);
  noteWriting('write', async ([item]) => (await item.getType('text/plain')).text());
  /** @type {DataTransfer | null} */
  let copying = null;
  for (const type of ['copy', 'cut'])
    on(type, (/** @type {ClipboardEvent} */ { isTrusted, clipboardData }) => {
      if (!isTrusted || document.activeElement?.matches('[type=password]')) return;
      copying = clipboardData;
      if (`${getSelection()}`) copy(`${getSelection()}`);
    });
  wrap(DataTransfer.prototype, 'setData', (set, self, args) => {
    if (self === copying && /^text(\/plain)?$/i.test(args[0])) copy(`${args[1]}`);
    return apply(set, self, args);
  });
  /** @type {((text: string) => void)[]} */
  const readers = [];
  const readText = () => new Promise((resolve) => readers.push(resolve) && binding?.('read'));
  on(`${channel}.clipboard`, (/** @type {CustomEvent} */ { detail }) => readers.shift()?.(detail));
  answer(window.Clipboard?.prototype, 'readText', 'clipboard-read', readText);
  answer(window.Clipboard?.prototype, 'read', 'clipboard-read', async () => {
    const text = await readText();
    return text ? [new ClipboardItem({ 'text/plain': new Blob([text], { type: 'text/plain' }) })] : [];
  });

  /** @param {Given} next */
  function change(next) {
    const watched = [...statuses].flatMap((ref) => ref.deref() ?? []).map((status) => ({ status, was: status.state }));
    const place = () => `${has('geolocation')} ${given.position?.latitude} ${given.position?.longitude}`;
    const before = place();
    given = next.position || next.grants.length ? next : NOTHING;
    if (!quietsNotifications && window.Notification && has('notifications')) quietNotifications();
    if (place() !== before) for (const id of watches.keys()) tellWatch(id);
    if (!has('clipboard-read')) for (const resolve of readers.splice(0)) resolve('');
    for (const { status, was } of watched)
      if (status.state !== was) later(() => status.dispatchEvent(new Event('change')));
  }

  // A document that comes back from the back-forward cache is told anew, unless the task has left.
  const TOLD_WITHIN_MS = 1000;
  let tellings = 0;
  on('pageshow', (/** @type {PageTransitionEvent} */ { persisted }) => {
    const before = tellings;
    if (persisted && given !== NOTHING) later(() => tellings === before && change(NOTHING), TOLD_WITHIN_MS);
  });

  // A daemon that was killed took nothing back, and its channel is not known to the next.
  const REPLACED = 'standinsreplaced';
  let replaced = false;
  dispatchEvent(new Event(REPLACED));
  on(REPLACED, () => {
    replaced = true;
    binding = undefined;
    change(NOTHING);
  });

  on(`${channel}.given`, (/** @type {CustomEvent} */ { detail }) => {
    if (replaced) return;
    binding = Reflect.get(window, `${channel}clipboard`) ?? binding;
    Reflect.deleteProperty(window, `${channel}clipboard`);
    tellings++;
    change(detail);
  });
}
