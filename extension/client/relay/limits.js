// What the daemon may ask of a tab. It holds whatever the daemon, or a model behind it, wants.
// Nothing here reads cookies or files, changes a response, or reaches another target.

const METHODS = new Set(
  Object.entries({
    CSS: 'disable enable getComputedStyleForNode getMatchedStylesForNode',
    DOM: 'describeNode disable enable getDocument requestNode resolveNode',
    Debugger: 'disable enable setSkipAllPauses',
    DOMDebugger: 'getEventListeners',
    Emulation: `clearDeviceMetricsOverride clearGeolocationOverride setCPUThrottlingRate setDeviceMetricsOverride setEmulatedMedia
    setFocusEmulationEnabled setGeolocationOverride setLocaleOverride setScriptExecutionDisabled setTimezoneOverride
    setTouchEmulationEnabled setUserAgentOverride`,
    IO: 'close read',
    Input:
      'cancelDragging dispatchDragEvent dispatchKeyEvent dispatchMouseEvent dispatchTouchEvent imeSetComposition insertText setInterceptDrags',
    Inspector: 'enable',
    Log: 'enable',
    Network: `emulateNetworkConditions emulateNetworkConditionsByRule enable getRequestPostData getResponseBody
    overrideNetworkState setBypassServiceWorker`,
    Overlay: 'enable hideHighlight highlightNode',
    Page: `addScriptToEvaluateOnNewDocument captureScreenshot createIsolatedWorld enable getFrameTree getLayoutMetrics
    getNavigationHistory handleJavaScriptDialog navigate navigateToHistoryEntry printToPDF reload screencastFrameAck
    setInterceptFileChooserDialog startScreencast stopLoading stopScreencast`,
    Profiler: 'disable enable start stop',
    Runtime: `addBinding callFunctionOn enable evaluate getProperties queryObjects releaseObjectGroup
    runIfWaitingForDebugger setMaxCallStackSizeToCapture`,
    Target: 'getTargetInfo setAutoAttach',
    WebMCP: 'cancelInvocation enable invokeTool',
  }).flatMap(([domain, names]) => names.split(/\s+/).map((name) => `${domain}.${name}`)),
);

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
  if ('uniqueContextId' in params || (context !== undefined && !contexts.has(context)))
    refuse("a context that is not the page's");
  if (method === 'Page.navigate' && !isWeb(params.url)) refuse('a URL that is not http(s)');
  if (method === 'Input.dispatchDragEvent' && params.data?.files?.length) refuse('a drag of local files');
  // Naming a world here would give it the universal access that is dropped below.
  if (method === 'Page.addScriptToEvaluateOnNewDocument' && 'worldName' in params) refuse('a script for another world');
  if (method === 'Page.createIsolatedWorld') return { frameId: params.frameId, worldName: params.worldName };
  if (method === 'DOM.getDocument') return { depth: 0 };
  if (method === 'Target.getTargetInfo') return {};
  // Unfiltered, it would attach to service workers, ours included.
  if (method === 'Target.setAutoAttach')
    return { ...params, flatten: true, filter: [{ type: 'iframe' }, { type: 'worker' }, { type: 'worklet' }] };
  return params;
}

/** These carry the raw Cookie and Set-Cookie headers, or a paused script's variables. @param {string} method */
export const isWithheld = (method) => method.endsWith('ExtraInfo') || method.startsWith('Debugger.');
