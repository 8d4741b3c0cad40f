// Bundles scripts and style sheets, each into one file that fetches nothing.

import { readFile } from 'node:fs/promises';
import { gzipAsync as zopfli } from '@gfx/zopfli';
import * as esbuild from 'esbuild';
import { ROOT } from '../shell.js';

/** @type {esbuild.BuildOptions} */
const SHARED = {
  absWorkingDir: ROOT,
  bundle: true,
  minify: true,
  target: ['chrome111', 'firefox121', 'safari16.4'],
};

/** @type {esbuild.Plugin} An imported style sheet becomes its minified text. */
const stylesAsText = {
  name: 'styles-as-text',
  setup(build) {
    build.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: await bundleStyles(path),
      loader: 'text',
    }));
  },
};

/** @type {Map<string, Promise<Uint8Array>>} */
const packings = new Map();

/** @param {string} path Zopfli is slow, and several bundles carry the same file. */
function packed(path) {
  const packing = packings.get(path) ?? readFile(path).then((bytes) => zopfli(bytes, {}));
  packings.set(path, packing);
  return packing;
}

/** @type {esbuild.Plugin} Base64 hides a module's patterns from gzip, so it is packed first. */
const wasmAsGzip = {
  name: 'wasm-as-gzip',
  setup(build) {
    build.onLoad({ filter: /\.wasm$/ }, async ({ path }) => ({
      contents: await packed(path),
      loader: 'binary',
    }));
  },
};

/** @type {esbuild.Plugin} A worker's script travels as text, to be started from a blob. */
const scriptsAsText = {
  name: 'scripts-as-text',
  setup(build) {
    build.onResolve({ filter: /^bundled:/ }, ({ path }) => ({
      path: path.replace('bundled:', ''),
      namespace: 'bundled',
    }));
    build.onLoad({ filter: /./, namespace: 'bundled' }, async ({ path }) => ({
      contents: await bundleScript(path),
      loader: 'text',
    }));
  },
};

/** @type {esbuild.Plugin} A minifier leaves the indents inside templates of HTML and WGSL. */
const unindented = {
  name: 'unindented',
  setup(build) {
    build.onLoad({ filter: /www[\\/](ui|engine)[\\/].*\.js$/ }, async ({ path }) => ({
      contents: (await readFile(path, 'utf8')).replace(/^ +/gm, ''),
    }));
  },
};

/** @param {esbuild.BuildOptions} options */
async function bundle(options) {
  const { outputFiles } = await esbuild.build({ ...SHARED, ...options, write: false });
  return outputFiles[0].text;
}

/**
 * A classic script by default: a module would not load from a file or a sandbox.
 * @param {string} entry
 * @param {esbuild.BuildOptions} [options]
 */
export const bundleScript = (entry, options) =>
  bundle({
    entryPoints: [entry],
    format: 'iife',
    plugins: [scriptsAsText, stylesAsText, unindented, wasmAsGzip],
    ...options,
  });

/** @param {string} entry */
export const bundleStyles = (entry) => bundle({ entryPoints: [entry], external: ['*.woff2'] });
