// Bundles scripts and style sheets, each into one file that fetches nothing.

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

/** @type {esbuild.Plugin} `bundled:PATH` imports a bundle as text, to start a worker from. */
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

/**
 * Escapes every non-ASCII character, since a host page may read the script in any encoding.
 * esbuild does that for strings, but not for regular expressions or tagged templates.
 * This would change the result of `String.raw`, so the lab gives that only ASCII.
 * @param {string} script
 */
const inAscii = (script) =>
  script.replace(/[\u0080-\uffff]/g, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, '0')}`);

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
    plugins: [scriptsAsText, stylesAsText],
    ...options,
  }).then(inAscii);

/** @param {string} entry */
export const bundleStyles = (entry) => bundle({ entryPoints: [entry], external: ['*.woff2'] });
