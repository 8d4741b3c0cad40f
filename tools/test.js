// npm test

import { readdirSync } from 'node:fs';
import { build } from './build/all.js';
import { announce, inRepo, main, run } from './shell.js';

/** @param {string} folder */
const testsIn = (folder) =>
  readdirSync(inRepo(folder))
    .filter((name) => name.endsWith('.test.js'))
    .map((name) => `${folder}/${name}`);

await main(async () => {
  await build();
  const { ensureChromium } = await import('./setup/browser.js');
  ensureChromium();

  announce('Testing the physics');
  run('cargo', 'test', '--workspace', '--locked');

  const nodeTest = ['--test', '--test-reporter=spec', '--test-concurrency=1'];
  announce('Testing in Node');
  run(process.execPath, ...nodeTest, ...testsIn('tests/unit'));
  announce('Testing in Chromium');
  run(process.execPath, ...nodeTest, ...testsIn('tests/browser'));
  announce('Testing the package and the crate, installed elsewhere');
  run(process.execPath, ...nodeTest, ...testsIn('tests/package'));
});
