// npm test [-- --all-engines]

import { readdirSync } from 'node:fs';
import { build } from './build/all.js';
import { ensureEngines, missingEngines } from './setup/engines.js';
import { announce, inRepo, main, run } from './shell.js';

/** @param {string} folder */
const testsIn = (folder) =>
  readdirSync(inRepo(folder))
    .filter((name) => name.endsWith('.test.js'))
    .map((name) => `${folder}/${name}`);

await main(async () => {
  await build();
  const { ensureChromium } = await import('./setup/chromium.js');
  ensureChromium();
  if (process.argv.includes('--all-engines')) ensureEngines();

  announce('Testing the physics');
  run('cargo', 'test', '--workspace', '--locked');

  const nodeTest = ['--test', '--test-reporter=spec', '--test-concurrency=1'];
  announce('Testing in Node');
  run(process.execPath, ...nodeTest, ...testsIn('tests/unit'));
  announce('Testing in Chromium');
  run(process.execPath, ...nodeTest, ...testsIn('tests/browser'));
  announce('Testing in three browser engines');
  run(process.execPath, ...nodeTest, ...testsIn('tests/engines'));
  announce('Testing the package and the crate, installed elsewhere');
  run(process.execPath, ...nodeTest, ...testsIn('tests/package'));
  if (missingEngines())
    announce(`Skipped ${missingEngines()}: not installed. See docs/testing.md.`);
});
