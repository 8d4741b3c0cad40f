// Writes every file of dist/.

import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import { experiments } from '../../lab.js';
import { PROBLEMS } from '../../www/core/problems.js';
import { engineFrom } from '../../www/engine/wasm.js';
import { PAGE_WORDS } from '../../www/page/words.js';
import { WORDS } from '../../www/ui/words.js';
import { inRepo } from '../shell.js';
import { buildArticle } from './article.js';
import { bundleScript, bundleStyles } from './bundle.js';
import { measureFacts } from './facts.js';
import { checkTexts } from './languages.js';
import { licenses } from './licenses.js';
import { readSources } from './regions.js';

export async function writeSite() {
  checkTexts({ experiments, PROBLEMS, WORDS, PAGE_WORDS });
  const startEngine = engineFrom(() => readFile(inRepo('build/wasm/pendulum_bg.wasm')));
  await startEngine();

  const lab = await bundleScript('www/main.js');
  const article = await buildArticle(await readFile(inRepo('index.html'), 'utf8'), {
    sources: await readSources(),
    facts: await measureFacts(startEngine, lab),
  });

  const files = {
    'index.html': article.html,
    'article.css': (await bundleStyles('www/page/article.css')) + article.css,
    'article.js': await bundleScript('www/page/article.js'),
    'maths.woff2': article.font,
    'pendulum-lab.js': lab,
    'icon.svg': await readFile(inRepo('www/page/icon.svg')),
    'licenses.txt': await licenses(),
  };

  await rm(inRepo('dist'), { recursive: true, force: true });
  await mkdir(inRepo('dist'));
  for (const [name, content] of Object.entries(files)) {
    await writeFile(inRepo('dist', name), content);
    const kilobytes = (gzipSync(content).length / 1000).toFixed(1);
    console.error(`  ${name.padEnd(18)}${kilobytes.padStart(6)} kB gzipped`);
  }
}
