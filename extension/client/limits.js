// What the daemon may ask of a tab. It holds whatever the daemon, or a model behind it, wants.
// Nothing here reads cookies or files, changes a response, or reaches another target.

const METHODS = new Set(Object.entries({
  DOM: 'describeNode enable resolveNode',
  DOMDebugger: 'getEventListeners',
  Emulation: `clearDeviceMetricsOverride clearGeolocationOverride setDeviceMetricsOverride setEmulatedMedia
    setFocusEmulationEnabled setGeolocationOverride setLocaleOverride setScriptExecutionDisabled setTimezoneOverride
    setTouchEmulationEnabled setUserAgentOverride`,
  IO: 'close read',
  Input: 'cancelDragging dispatchDragEvent dispatchKeyEvent dispatchMouseEvent imeSetComposition insertText setInterceptDrags',
  Inspector: 'enable',
  Log: 'enable',
  Network: 'emulateNetworkConditions enable getRequestPostData getResponseBody',
  Overlay: 'enable hideHighlight highlightNode',
  Page: `addScriptToEvaluateOnNewDocument captureScreenshot createIsolatedWorld enable getLayoutMetrics getNavigationHistory
    handleJavaScriptDialog navigate navigateToHistoryEntry printToPDF reload screencastFrameAck
    setInterceptFileChooserDialog startScreencast stopLoading stopScreencast`,
  Runtime: 'addBinding callFunctionOn enable evaluate releaseObjectGroup runIfWaitingForDebugger',
  Target: 'getTargetInfo setAutoAttach',
}).flatMap(([domain, names]) => names.split(/\s+/).map((name) => `${domain}.${name}`)));

/** @param {string | undefined} url */
export const isWeb = (url) => /^(https?:\/\/|about:blank($|[#?]))/i.test(url ?? '');

/** What a frame of a web page may show. An empty URL is one that has not committed yet. @param {string} url */
export const isWebContent = (url) => /^($|https?:|about:|data:|blob:(https?:|null)|chrome-error:)/i.test(url);

/** @param {string} why @returns {never} */
export function refuse(why) {
  throw new Error(`the extension refuses ${why}`);
}

/**
 * The parameters to send, or an exception.
 * @param {string} method
 * @param {Record<string, any>} params
 * @param {Set<number>} contexts the script contexts that belong to the page, or that the daemon made
 */
export function admit(method, params, contexts) {
  if (!METHODS.has(method)) refuse(`${method}, which is not on its list`);
  const context = params.contextId ?? params.executionContextId;
  if ('uniqueContextId' in params || (context !== undefined && !contexts.has(context))) refuse('a context that is not the page\'s');
  if (method === 'Page.navigate' && !isWeb(params.url)) refuse('a URL that is not http(s)');
  if (method === 'Input.dispatchDragEvent' && params.data?.files?.length) refuse('a drag of local files');
  if (method === 'Page.createIsolatedWorld') return { frameId: params.frameId, worldName: params.worldName };
  if (method === 'Target.getTargetInfo') return {};
  // Unfiltered, it would attach to service workers, ours included.
  if (method === 'Target.setAutoAttach') return { ...params, flatten: true, filter: [{ type: 'iframe' }, { type: 'worker' }, { type: 'worklet' }] };
  return params;
}

/** These carry the raw Cookie and Set-Cookie headers. @param {string} method */
export const isWithheld = (method) => method.endsWith('ExtraInfo');
