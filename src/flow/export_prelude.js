/** A name, whatever icons and blanks stand in it. @param {string} name */
export const named = (name) => {
  const words = name
    .replace(/…$/, '')
    .split(/\s+/)
    .map((word) => word.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'));
  return new RegExp(
    `^[\\s\\uE000-\\uF8FF]*${words.join('[\\s\\uE000-\\uF8FF]*')}${name.endsWith('…') ? '' : '[\\s\\uE000-\\uF8FF]*$'}`,
  );
};

/** A URL's path and hash route, to match against a pattern where * is anything. @param {string} url */
export const placeOf = (url) => new URL(url).pathname.split(';')[0] + (/#\/[^?]*/.exec(url)?.[0] ?? '');

/** @param {string} pattern */
export const like = (pattern) => new RegExp(`^${pattern.replace(/[\\^$.+?()[\]{}|]/g, '\\$&').replaceAll('*', '.*')}$`);

/** Of several elements, the one that stands closest to those words. @param {any} all @param {string} text */
export async function nearest(all, text) {
  await all.first().waitFor({ state: 'attached' });
  const distances = await all.evaluateAll(
    (/** @type {HTMLElement[]} */ elements, /** @type {string[]} */ words) =>
      elements.map((element) => {
        let holder = element;
        while (holder.parentElement && !words.every((word) => holder.textContent?.includes(word)))
          holder = holder.parentElement;
        return holder.textContent?.length;
      }),
    text.replace(/\S*…/g, '').match(/[\p{L}\p{N}]+/gu) ?? [],
  );
  return all.nth(distances.indexOf(Math.min(...distances)));
}

/**
 * Through a file input, or through the chooser that a button opens.
 * @param {any} page
 * @param {any} control
 * @param {string[]} files
 */
export const upload = (page, control, files) =>
  Promise.all([page.waitForEvent('filechooser'), control.click({ force: true })]).then(([chooser]) =>
    chooser.setFiles(files),
  );
