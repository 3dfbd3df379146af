import { mkdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { root } from './checkout.mjs';
import { buildInMemory, removeStale, writeIfChanged } from './output.mjs';

const web = join(root, 'dist/web');
const assets = join(web, 'assets');

/** The entry and all that it imports at once, so that the browser asks for them together. */
function linksFor({ outputs }) {
  const urlOf = (path) => `/assets/${basename(path)}`;
  const paths = Object.keys(outputs);
  const entry = paths.find((path) => outputs[path].entryPoint?.endsWith('/main.tsx'));
  const shared = outputs[entry].imports.filter(({ kind }) => kind === 'import-statement');
  return [
    `<link rel="icon" href="${urlOf(paths.find((path) => /\/icon-\w+\.svg$/.test(path)))}" />`,
    `<link rel="stylesheet" href="${urlOf(outputs[entry].cssBundle)}" />`,
    `<script type="module" src="${urlOf(entry)}"></script>`,
    ...shared.map(({ path }) => `<link rel="modulepreload" href="${urlOf(path)}" />`),
  ].join('\n    ');
}

/** The browser client, as static files. Each asset's name holds a hash of its content. */
export async function bundleWeb() {
  const { outputFiles, metafile } = await buildInMemory({
    entryPoints: ['services/web/src/main.tsx'],
    tsconfig: 'services/web/tsconfig.json',
    outdir: assets,
    entryNames: '[name]-[hash]',
    publicPath: '/assets',
    loader: { '.svg': 'file' },
    platform: 'browser',
    target: ['chrome111', 'firefox115', 'safari16.4'],
    splitting: true,
    minify: true,
    charset: 'utf8',
    metafile: true,
  });
  const files = outputFiles.flatMap(({ path, contents }) => [
    { path, contents },
    { path: `${path}.gz`, contents: gzipSync(contents, { level: 9 }) },
  ]);
  const page = readFileSync(join(root, 'services/web/src/index.html'), 'utf8');
  mkdirSync(assets, { recursive: true });
  files.forEach(writeIfChanged);
  writeIfChanged({
    path: join(web, 'index.html'),
    contents: Buffer.from(page.replace('<!-- assets -->', linksFor(metafile))),
  });
  removeStale(assets, files);
}
