// npm test [-- --ci | --slow]

import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { build } from './build/all.js';
import { ensureEngines, missingEngines } from './setup/engines.js';
import { ensureFfmpeg } from './setup/ffmpeg.js';
import { announce, inRepo, main, run } from './shell.js';

/** No file of tests takes this long, unless its browser has hung. */
const HUNG_MS = 15 * 60_000;

/** @param {string} flag PowerShell may drop the `--`, and npm then puts it in the environment. */
const asked = (flag) =>
  process.argv.includes(`--${flag}`) || process.env[`npm_config_${flag}`] === 'true';

/** @param {string} suite */
const filesOf = (suite) =>
  readdirSync(inRepo('tests', suite))
    .filter((name) => name.endsWith('.test.js'))
    .map((name) => `tests/${suite}/${name}`);

await main(async () => {
  const [slow, ci] = [asked('slow'), asked('ci')];
  const quick = !slow && !ci;
  // tests/support.js reads these.
  if (quick) process.env.SKIP_CI = '1';
  if (!slow) process.env.SKIP_SLOW = '1';

  await build();
  const { ensureChromium } = await import('./setup/chromium.js');
  ensureChromium();
  if (ci) ensureEngines();
  if (ci) ensureFfmpeg();

  announce('Testing in Rust');
  run('cargo', 'test', '--workspace', '--locked', ...(slow ? ['--', '--include-ignored'] : []));

  announce('Testing in Node and in browsers');
  const suites = quick ? ['unit', 'browser'] : ['unit', 'browser', 'engines', 'package'];
  run(
    process.execPath,
    '--test',
    '--test-reporter=spec',
    `--test-concurrency=${availableParallelism()}`,
    `--test-timeout=${HUNG_MS}`,
    ...suites.flatMap(filesOf),
  );

  if (quick) announce('These were the quick tests. `npm test -- --ci` and `-- --slow` run more.');
  else if (missingEngines()) announce(`Skipped ${missingEngines()}: not installed.`);
});
