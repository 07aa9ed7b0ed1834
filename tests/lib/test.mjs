// Registering a scenario, and the context `t` that it starts things with. All that a context
// started is stopped when its test ends, last first.
import { startBh } from './bh.mjs';
import { observe, startBrowser, startDisplay } from './browser.mjs';
import { makeScratch, removeScratch } from './scratch.mjs';
import { startSite } from './site.mjs';

export { refOf } from './bh.mjs';

const registered = [];
export const test = (name, run) => void registered.push({ name, run });
/** For a long repeat of what other tests sample. It runs in `scripts/test all`, or when its suite is named. */
test.slow = (name, run) => void registered.push({ name, run, slow: true });
export const takeRegistered = () => registered.splice(0);

let sharedBrowser;

export class Context {
  #cleanups = [];

  defer(cleanup) {
    this.#cleanups.push(cleanup);
  }

  async #keep(starting) {
    const thing = await starting;
    this.defer(() => thing.stop());
    return thing;
  }

  scratch() {
    const dir = makeScratch();
    this.defer(() => removeScratch(dir));
    return dir;
  }

  site(pages) {
    return this.#keep(startSite(pages));
  }
  display() {
    return this.#keep(startDisplay());
  }
  browser(options) {
    return this.#keep(startBrowser(options));
  }
  observe(browser) {
    return this.#keep(observe(browser));
  }

  /** The headless browser that the whole run shares. Leave it as you found it. */
  sharedBrowser() {
    return (sharedBrowser ??= shared.browser());
  }

  /** On the shared browser, unless `browser` is given; `browser: null` for none. */
  async bh(options = {}) {
    const browser = options.browser === undefined ? await this.sharedBrowser() : options.browser;
    return this.#keep(startBh({ ...options, browser }));
  }

  /** Resolves to the errors of the clean-ups. */
  async end() {
    const errors = [];
    while (this.#cleanups.length) {
      try {
        await this.#cleanups.pop()();
      } catch (error) {
        errors.push(error);
      }
    }
    return errors;
  }
}

/** Lasts for the whole run. */
export const shared = new Context();
