// Vite's own development server on this project, at its defaults, with the shop's faulty back end.
import { svelte } from '@sveltejs/vite-plugin-svelte';
import react from '@vitejs/plugin-react';
import vue from '@vitejs/plugin-vue';
import { createServer } from 'vite';

const BACK_END = {
  '/fonts.css': [400, 200, 'text/css', 'body { font-family: sans-serif }'],
  '/banner.svg': [
    300,
    200,
    'image/svg+xml',
    '<svg xmlns="http://www.w3.org/2000/svg" width="900" height="300"><rect width="900" height="300" fill="teal"/></svg>',
  ],
  '/api/orders': [0, 500, 'application/json', '{"error":"count must be a number"}'],
  '/api/rates': [0, 200, 'application/json', '{}'],
};

function backEnd(request, response, next) {
  const [delayMs, status, type, body] = BACK_END[request.url] ?? [];
  if (!status) return next();
  response.removeHeader('access-control-allow-origin');
  return setTimeout(() => response.writeHead(status, { 'content-type': type }).end(body), delayMs);
}

process.chdir(import.meta.dirname);
const server = await createServer({
  root: import.meta.dirname,
  cacheDir: `${process.env.HOME}/node_modules/.vite`,
  configFile: false,
  logLevel: 'error',
  server: { host: '127.0.0.1', port: 0, watch: null },
  // Or else it would find these after the first page, and reload that.
  optimizeDeps: { include: ['react', 'react-dom/client', 'react/jsx-dev-runtime', 'vue', 'svelte'] },
  plugins: [
    react(),
    vue(),
    svelte({ configFile: false }),
    { name: 'back-end', configureServer: ({ middlewares }) => void middlewares.use(backEnd) },
  ],
});
await server.listen();
console.log(`serving ${server.resolvedUrls.local[0]}`);
