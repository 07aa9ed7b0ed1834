// Reads a file, such as a source map, under the page's own rules for what it may read.

/** Nothing if it is refused or too large. @param {{url: string, mostBytes: number}} options */
export async function fetchText({ url, mostBytes }) {
  let bytes = 0;
  const limit = new TransformStream({
    transform: (chunk, out) => ((bytes += chunk.length) > mostBytes ? out.error() : out.enqueue(chunk)),
  });
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(5000) });
    return response.ok ? await new Response(response.body?.pipeThrough(limit)).text() : undefined;
  } catch {
    return undefined;
  }
}
