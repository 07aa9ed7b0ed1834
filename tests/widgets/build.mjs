// Bundles each of pages/*.js into dist/, beside a page that loads it.
import fs from 'node:fs';
import { build } from 'esbuild';

process.chdir(new URL('.', import.meta.url).pathname);
const names = fs.readdirSync('pages').flatMap((file) => /^(.*)\.js$/.exec(file)?.[1] ?? []);

/** Vue with its template compiler: version 2 for Element UI, and version 3 for the rest. */
const vue = {
  name: 'vue',
  setup: (bundler) =>
    bundler.onResolve({ filter: /^vue2?$/ }, ({ path, importer }) => {
      const old = path === 'vue2' || importer.includes('/node_modules/element-ui/');
      return {
        path: `${process.cwd()}/node_modules/${old ? 'vue2/dist/vue.common.prod.js' : 'vue/dist/vue.esm-bundler.js'}`,
      };
    }),
};

await build({
  absWorkingDir: process.cwd(), // esbuild noted the one before the chdir
  entryPoints: names.map((name) => `pages/${name}.js`),
  outdir: 'dist',
  bundle: true,
  minify: true,
  logLevel: 'error',
  loader: Object.fromEntries(['.ttf', '.woff', '.woff2', '.eot', '.svg'].map((kind) => [kind, 'dataurl'])),
  plugins: [vue],
  define: { 'process.env.NODE_ENV': '"production"', __VUE_OPTIONS_API__: 'true', __VUE_PROD_DEVTOOLS__: 'false' },
});
for (const name of names) {
  const styles = fs.existsSync(`dist/${name}.css`) ? `<link rel=stylesheet href=${name}.css>` : '';
  fs.writeFileSync(
    `dist/${name}.html`,
    `<!doctype html><meta charset=utf-8><title>${name}</title>${styles}
<script>window.report = (v) => void fetch('/report?v=' + encodeURIComponent(v)).then((r) => r.text())</script>
<div id=app></div><script src=${name}.js></script>`,
  );
}
