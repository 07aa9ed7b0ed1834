// What the browser has noted of this document's speed. It keeps these entries by itself, so nothing
// runs before they are asked for.
import { factAlone } from '../view/facts.js';
import { nextFrame } from '../report/settle.js';

/** @param {string} type @returns {any[]} */
function buffered(type) {
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type, buffered: true });
  const entries = observer.takeRecords();
  observer.disconnect();
  return entries;
}

/** @param {Node | null | undefined} node */
function factOfNode(node) {
  const element = node instanceof Element ? node : node?.parentElement;
  return element?.isConnected ? factAlone(element) : undefined;
}

/** Pictures that take no room until they have come. */
function unsizedPictures() {
  return [...document.images]
    .filter((image) => {
      const style = image.computedStyleMap();
      return `${style.get('height')}${style.get('aspect-ratio')}` === 'autoauto' && image.height > 0;
    })
    .slice(0, 50)
    .map((image) => ({ url: image.currentSrc, fact: factAlone(image) }));
}

export async function readTimings() {
  await nextFrame();
  const largest = buffered('largest-contentful-paint').at(-1);
  return {
    now: performance.now(),
    firstByte: buffered('navigation')[0]?.responseStart,
    firstPaint: buffered('paint').find(({ name }) => name === 'first-contentful-paint')?.startTime,
    largest: largest && { at: largest.startTime, url: largest.url, fact: factOfNode(largest.element) },
    shifts: buffered('layout-shift').map(({ startTime, value, hadRecentInput, sources }) => ({
      at: startTime,
      value,
      expected: hadRecentInput,
      fact: factOfNode(sources[0]?.node),
    })),
    inputs: [...buffered('first-input'), ...buffered('event')]
      .filter(({ interactionId }) => interactionId)
      .map(({ name, startTime, duration, processingStart, processingEnd, target }) => ({
        name,
        at: startTime,
        ms: duration,
        handlerMs: processingEnd - processingStart,
        fact: factOfNode(target),
      })),
    frames: buffered('long-animation-frame').map(({ startTime, duration, scripts }) => ({
      at: startTime,
      ms: duration,
      scripts: scripts.map((/** @type {any} */ script) => ({
        ms: script.duration,
        invoker: script.invoker,
        name: script.sourceFunctionName,
        url: script.sourceURL,
      })),
    })),
    requests: buffered('resource').map((entry) => ({
      url: entry.name,
      at: entry.startTime,
      ms: entry.duration,
      bytes: entry.encodedBodySize,
      blocking: entry.renderBlockingStatus === 'blocking',
    })),
    unsized: unsizedPictures(),
  };
}
