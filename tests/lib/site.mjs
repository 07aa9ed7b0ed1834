// A web server on loopback that remembers what it saw.
import { EventEmitter, once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { until } from './scratch.mjs';

const TYPES = {
  '': 'text/html; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.csv': 'text/csv',
};
const typeOf = (name) => TYPES[path.extname(name)] ?? 'text/plain; charset=utf-8';

const REPORT = `<script>{
  const send = fetch.bind(window);
  window.report = (v) => void send('/report?v=' + encodeURIComponent(v), { keepalive: true }).then((r) => r.text());
}</script>`;

function asDocument(html) {
  const title = /<title/i.test(html) ? '' : '<title>Case</title>';
  return `<!doctype html><meta charset=utf-8>${title}${REPORT}${html}`;
}

/**
 * `pages` maps a path to HTML, to {body, status, headers, delayMs, raw, dir}, or to a handler
 * (request, response, body). A `dir` serves that directory under a path that ends with a slash.
 */
export async function startSite(pages = {}) {
  const events = new EventEmitter();
  const expand = (text) => text.replaceAll('{{site}}', site.url).replaceAll('{{other}}', site.other);
  const later = (response, ms, work) => {
    const timer = setTimeout(work, ms);
    response.once('close', () => clearTimeout(timer));
  };

  function servePage(response, pathname, { body = '', status = 200, headers = {}, delayMs = 0, raw = false }) {
    response.statusCode = status;
    response.setHeader('content-type', typeOf(pathname));
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, [value].flat().map(expand));
    const isHtml = !raw && String(response.getHeader('content-type')).startsWith('text/html');
    const text = typeof body === 'string' ? expand(isHtml ? asDocument(body) : body) : body;
    if (delayMs) later(response, delayMs, () => response.end(text));
    else response.end(text);
  }

  function serveFile(response, pathname) {
    const [prefix, mount] = Object.entries(pages).find(([start, page]) => page.dir && pathname.startsWith(start)) ?? [];
    if (!mount) return servePage(response, '', { status: 404, body: 'Not found' });
    const name = pathname.slice(prefix.length).replace(/(^|\/)$/, '$1index.html');
    return fs.readFile(path.join(mount.dir, name), (error, bytes) => {
      response.writeHead(error ? 404 : 200, { 'content-type': typeOf(name) }).end(bytes);
    });
  }

  function serve(request, response, body) {
    const { pathname, searchParams } = new URL(`http://site${request.url}`);
    const page = pages[pathname];
    if (pathname === '/report') site.reports.push(searchParams.get('v'));
    else if (pathname !== '/favicon.ico')
      site.requests.push({ method: request.method, url: request.url, headers: request.headers, body });
    events.emit('request');

    if (typeof page === 'function') page(request, response, body);
    else if (page !== undefined && !page.dir)
      servePage(response, pathname, typeof page === 'string' ? { body: page } : page);
    else if (pathname === '/report' || pathname === '/favicon.ico') response.end();
    else if (pathname === '/drop') request.socket.destroy();
    else if (pathname === '/slow')
      later(response, Number(searchParams.get('ms')), () => response.end(searchParams.get('text') ?? ''));
    else if (pathname !== '/never') serveFile(response, pathname);
  }

  const server = http.createServer((request, response) => {
    const chunks = [];
    request.on('data', (chunk) => chunks.push(chunk));
    request.on('end', () => serve(request, response, Buffer.concat(chunks).toString()));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const { port } = server.address();
  const seen = () =>
    `reports: ${JSON.stringify(site.reports)}\nrequests: ${JSON.stringify(site.requests.map(requestLine))}`;
  const site = {
    pages,
    port,
    url: `http://127.0.0.1:${port}`,
    other: `http://localhost:${port}`,
    reports: [],
    requests: [],
    /** Resolves to the first truthy `check()`, which is tried after each request. */
    until: (check, what = check, patienceMs = undefined) =>
      until(events, 'request', check, () => `the server never saw ${what}\n${seen()}`, patienceMs),
    reported: (value) => site.until(() => site.reports.includes(value), `the report "${value}"`),
    requested: (start) =>
      site.until(() => site.requests.find(({ url }) => url.startsWith(start)), `a request for ${start}`),
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
  return site;
}

export const requestLine = ({ method, url, body }) => `${method} ${url} ${body.replace(/\s+/g, ' ')}`.trim();
