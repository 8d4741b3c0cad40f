// Writes every file of dist/ and lib/.

import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import { experiments } from '../../lab.js';
import { PROBLEMS } from '../../www/core/problems.js';
import { wasmStarter } from '../../www/runtime/start.js';
import { inRepo } from '../shell.js';
import { bundleScript, bundleStyles } from './bundle.js';
import { IS_DRAFT } from './cache.js';
import { measureFacts } from './facts.js';
import { checkTexts } from './languages.js';
import { licenses } from './licenses.js';
import { buildOffline } from './offline.js';
import { packageFiles } from './package.js';
import { buildArticle, buildPlainPage } from './pages.js';
import { readSources } from './regions.js';

/** Chromium then compiles the script while it arrives, and not when each function is first called. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad';

export async function writeSite() {
  const sources = await readSources();
  checkTexts({ experiments, PROBLEMS });
  for (const path of sources.keys()) {
    if (path.endsWith('/words.js')) checkTexts(await import(`../../${path}`), path);
  }
  const startWasm = wasmStarter(() => readFile(inRepo('build/wasm/pendulum_bg.wasm')));
  await startWasm();

  const { whole, labNotice, fitNotice } = await licenses();
  const [withLabNotice, withFitNotice] = [labNotice, fitNotice].map(
    (notice) => /** @type {const} */ ({ legalComments: 'none', footer: { js: notice } }),
  );
  const lab = await bundleScript('www/main.js', { ...withLabNotice, banner: { js: COMPILE_HINT } });
  const article = await buildArticle(await readFile(inRepo('index.html'), 'utf8'), {
    sources,
    facts: await measureFacts(startWasm, lab),
  });

  const files = {
    'index.html': article.html,
    'article.css': (await bundleStyles('www/page/article/article.css')) + article.css,
    'article.js': await bundleScript('www/page/article/article.js'),
    'figures.js': await bundleScript('www/page/article/figures.js'),
    'maths.woff2': article.font,
    ...(await plainPage('embed')),
    ...(await plainPage('lab')),
    ...(await plainPage('teach')),
    ...(await plainPage('worksheet')),
    ...(await plainPage('fit', withFitNotice)),
    ...(await plainPage('fit-sheet')),
    'preview.png': await readFile(inRepo('docs/first-screen.png')),
    'pendulum-lab.js': lab,
    'icon.svg': await readFile(inRepo('www/page/icon.svg')),
    'set-up.svg': await readFile(inRepo('www/page/set-up.svg')),
    'licenses.txt': whole,
  };

  if (IS_DRAFT) return files;
  await writeFolder('dist', { ...files, 'offline.html': buildOffline(files) });
  await writeFolder('lib', await packageFiles(withLabNotice, withFitNotice));
}

/**
 * @param {string} name Of its folder in www/page/, and of three files there.
 * @param {import('esbuild').BuildOptions} [options] For its script.
 */
async function plainPage(name, options) {
  const { html, css } = await buildPlainPage(
    await readFile(inRepo(`www/page/${name}/${name}.html`), 'utf8'),
    name,
  );
  return {
    [`${name}.html`]: html,
    [`${name}.css`]: (await bundleStyles(`www/page/${name}/${name}.css`)) + css,
    [`${name}.js`]: await bundleScript(`www/page/${name}/${name}.js`, options),
  };
}

/**
 * @param {string} folder
 * @param {Record<string, string | Buffer>} files
 */
async function writeFolder(folder, files) {
  await rm(inRepo(folder), { recursive: true, force: true });
  await mkdir(inRepo(folder));
  for (const [name, content] of Object.entries(files)) {
    const isCommand = String(content).startsWith('#!');
    await writeFile(inRepo(folder, name), content, { mode: isCommand ? 0o755 : 0o644 });
    const kilobytes = (gzipSync(content).length / 1000).toFixed(1);
    console.error(`  ${`${folder}/${name}`.padEnd(24)}${kilobytes.padStart(6)} kB gzipped`);
  }
}
